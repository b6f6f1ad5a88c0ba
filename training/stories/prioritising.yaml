# Invented answers, model-written and model-labelled.
- theme: prioritising
  quality: strong
  sentences:
    - "S: In one week I had an audit deadline, a demo for a prospect, and a memory leak restarting our API each night."
    - "A: I asked what would happen if each slipped, and only the audit carried a fine."
    - "A: I scheduled a restart for the quiet hour as a stopgap and told sales on Monday that the demo would use recorded data."
    - "R: The audit evidence went in a day early, the demo went ahead, and I fixed the leak the week after."
    - "L: Telling people early what they won't get has become the first thing I do in a crunch."
- theme: prioritising
  quality: strong
  sentences:
    - "S: My dissertation was due the same fortnight as two exams, and I was working weekends in a café."
    - "A: I checked the marking scheme and saw that the web interface I'd been polishing was worth five percent."
    - "A: I dropped it, swapped two shifts, and spent mornings on the evaluation chapter."
    - "R: I handed in on time and got a first for it."
    - "L: I look at how work will be judged before I decide where the hours go."
- theme: prioritising
  quality: strong
  sentences:
    - "S: So, being the only analyst, I had something like thirty open requests, all apparently urgent."
    - "A: I put them on one sheet everybody could see and asked each requester what date they'd be acting on the answer."
    - "R: About half couldn't name one and withdrew."
    - "A: I did the pricing analysis first since a contract hung on it, and told the head of HR no, which was awkward."
    - "R: Typical waiting time went from three weeks to four days."
    - "L: I've kept the queue public since, because people bargain with each other once they can see it."
- theme: prioritising
  quality: strong
  sentences:
    - "S: Situation: with a month until the app store cutoff, my team had nine weeks of work left."
    - "A: Action: I ranked the features by how many beta users had touched them, and cut offline mode and the tablet layout."
    - "A: I took that decision to the founder in person, since offline mode was her idea."
    - "R: Result: we were approved before the cutoff with no weekend work, and only a handful of users asked for offline."
    - "L: I now agree the cut list at kickoff, while nobody is attached to anything."
- theme: prioritising
  quality: middling
  sentences:
    - "S: Our backlog had grown to four hundred bugs before the version three release."
    - "W: We scored them by severity and customers affected."
    - "W: We closed anything untouched for a year and split the top twenty among us."
    - "V: The release was much better for it."
- theme: prioritising
  quality: middling
  sentences:
    - "S: Two managers gave me tasks for the same Friday, a printer rollout and a licence report."
    - "A: I put both in one email and asked them to agree the order."
    - "R: The report was moved to Tuesday and I finished both by their dates."
- theme: prioritising
  quality: weak
  sentences:
    - "E: I make a to-do list and do the important things first."
    - "E: If there is too much I would stay late."
    - "E: Time management is important."
- theme: prioritising
  quality: weak
  sentences:
    - "E: it gets busy sometimes yeah"
    - "E: i just multitask and get through it"
    - "V: never had complaints really"
- theme: prioritising
  quality: bluff
  sentences:
    - "E: I prioritise ruthlessly through the lens of impact."
    - "E: With multiple competing demands on my plate, I applied the 80/20 rule and focused on what moves the needle."
    - "E: I aligned the roadmap to our strategic pillars."
    - "E: We delivered 150% of everything with zero trade-offs."
    - "E: If everything is a priority, nothing is."
- theme: prioritising
  quality: bluff
  sentences:
    - "E: Situation: numerous urgent deliverables and limited bandwidth."
    - "E: Action: I deployed a best-practice prioritisation matrix to harvest the low-hanging fruit."
    - "E: I managed expectations and executed flawlessly."
    - "V: Result: all stakeholders were delighted."
    - "E: I learned to work smarter, not harder."
- theme: prioritising
  quality: strong
  sentences:
    - "S: Halfway through a quarter, our largest customer demanded single sign-on while we were rebuilding the reporting module."
    - "S: I had four engineers and couldn't do both."
    - "A: I asked the account director what was really at stake, and it was a renewal worth a fifth of our revenue."
    - "A: I paused reporting at a point where it could be picked up, and wrote to the three customers waiting for it with a new date."
    - "A: I refused to split the team, although that would have looked more diplomatic."
    - "R: The renewal was signed, and reporting arrived five weeks late with no cancellations."
    - "L: I'd rather finish one thing and disappoint someone clearly, so I no longer run two half-staffed projects."
- theme: prioritising
  quality: strong
  sentences:
    - "S: monday after a storm i was alone on the helpdesk with 70 tickets and a director shouting about his monitor"
    - "A: i skimmed the lot first and saw about forty were the same vpn fault at one depot"
    - "A: told the director he'd be after lunch and lent him my own screen"
    - "A: fixed the depot router and bulk replied"
    - "R: drivers were back on the road by ten and the queue was under ten by close"
    - "L: i read the whole queue before touching anything now, loudest isnt biggest"
- theme: prioritising
  quality: strong
  sentences:
    - "S: The security scan gave us three hundred findings, two weeks before a customer audit."
    - "A: I sorted them by whether the code is reachable from internet, not by the scanner's score."
    - "S: Only twelve were reachable."
    - "A: I fixed those, and for the rest I wrote a schedule and asked our security officer to sign it."
    - "R: The auditor accepted this with no major remarks."
    - "L: Since then I always write down what I decided not to do and who agreed."
- theme: prioritising
  quality: strong
  sentences:
    - "S: I had been enjoying a refactor of our sync engine for a week when I noticed two teammates were blocked on an endpoint I owed them."
    - "A: I parked the branch that morning and gave them a stub within the hour."
    - "A: I finished the real endpoint by Thursday and told my lead the refactor would wait until after the release."
    - "R: They both made the release, which they'd been about to miss."
    - "L: Each morning I now start with whatever someone else is waiting on."
- theme: prioritising
  quality: middling
  sentences:
    - "S: Before the holiday freeze we had to choose between a database upgrade and gift cards."
    - "W: We estimated the revenue from one and the outage risk from the other."
    - "W: We went with gift cards and added disk space as a stopgap."
    - "R: They sold about sixty thousand in December and the database held."
- theme: prioritising
  quality: middling
  sentences:
    - "S: I was on call during the same week my design document was due."
    - "A: I blocked out mornings for writing and muted everything but the pager."
    - "A: I asked a colleague to take my two interviews."
    - "V: It all worked out."
    - "E: Balance is key, I suppose."
- theme: prioritising
  quality: middling
  sentences:
    - "S: There wasn't time to run the whole regression suite before a hotfix."
    - "W: We picked the payment and login cases since they touched the changed code."
    - "W: We left the admin screens for the following day."
    - "L: It made me start tagging tests by the area they cover."
- theme: prioritising
  quality: weak
  sentences:
    - "E: I usually do whatever is at the top of the board."
    - "E: The product owner sorts that out."
    - "E: If two things were urgent I guess I'd ask."
- theme: prioritising
  quality: weak
  sentences:
    - "E: I had many deadlines in same time."
    - "E: It was very stress."
    - "E: I worked hard."
    - "V: Finally I managed all."
- theme: prioritising
  quality: weak
  sentences:
    - "E: Probably I'd do the quick ones first to get them out of the way."
    - "E: Or the hardest, it depends."
    - "E: I'm fairly organised in general."
- theme: prioritising
  quality: bluff
  sentences:
    - "E: Focus is my competitive advantage."
    - "E: I distinguish the urgent from the important and the signal from the noise."
    - "E: During a period of hypergrowth I juggled a portfolio of top-priority workstreams."
    - "E: I streamlined, delegated and optimised for maximum leverage."
    - "E: Throughput soared 275%."
    - "V: Nothing was dropped and everyone was thrilled."
    - "E: Strategy is the art of saying no."
- theme: prioritising
  quality: bluff
  sentences:
    - "E: I ran everything through RICE, MoSCoW and our OKRs."
    - "E: That gave me a single source of truth for value creation."
    - "E: I made the tough calls and communicated them transparently."
    - "V: We shipped the right things at the right time."
    - "E: Outcomes over outputs, always."
- theme: prioritising
  quality: bluff
  sentences:
    - "E: pressure makes diamonds and i'm at my best with ten things on fire"
    - "E: i locked in, got laser focused on the big rocks and just executed"
    - "E: ended up 5x more productive than the rest of the team"
    - "V: leadership definitely noticed"
- theme: prioritising
  quality: strong
  sentences:
    - "S: On the morning of a release I had two bugs and time for one, a crash on a settings page and a wrong tax total."
    - "S: The crash looked worse and the founder had hit it personally."
    - "A: I checked the analytics and saw that about ten people a week opened that page, whereas every invoice carried the total."
    - "A: I fixed the tax, hid the settings link, and messaged the founder with my reasoning."
    - "R: No wrong invoices went out, and the crash fix followed on Thursday."
    - "L: I rank silent wrong answers above loud failures now."
- theme: prioritising
  quality: strong
  sentences:
    - "S: My platform team was spending so long on drop-in requests that our cluster upgrade had slipped three quarters running."
    - "A: I had everyone log interruptions for two weeks, and they came to sixty percent of our time."
    - "A: I put one person a week on requests and told the other managers that anything else would wait."
    - "A: I also killed our custom dashboard project, which I had started myself."
    - "R: The upgrade finished in seven weeks, a month before support ended."
    - "L: I measure where the time goes before I make a plan for it."
- theme: prioritising
  quality: strong
  sentences:
    - "S: So I'd said yes to three different people, which, that's on me, and by Wednesday it was obvious I'd land maybe one and a half."
    - "A: I wrote down who was stuck without each thing."
    - "A: The translation files had an agency waiting at a day rate, so I did those, and I rang the other two and gave them honest dates."
    - "R: One of them said, oh, I don't need it till next month anyway."
    - "R: Everything arrived by the new dates."
    - "L: I ask when it's really needed before I say yes now."
- theme: prioritising
  quality: strong
  sentences:
    - "S: I had budget of GPU only for about ten training runs before the paper deadline, and list of thirty ideas."
    - "A: I tried each idea on a tiny model overnight and kept the four which moved the loss."
    - "A: I reserved three runs for repeating the baseline, although my coauthor wanted more variants."
    - "R: We submitted on time, and reviewers accepted it with special mention of the error bars."
    - "L: Now I first reserve for what is mandatory and explore only with the rest."
- theme: prioritising
  quality: middling
  sentences:
    - "S: We had a pile of technical debt and a full feature roadmap at the ticketing company."
    - "W: We mapped which files caused the most incidents and cleaned only those."
    - "W: We postponed the seating chart redesign to pay for it."
    - "R: Incidents dropped from five a month to two."
- theme: prioritising
  quality: middling
  sentences:
    - "S: had three client sites due the same week when i was freelancing"
    - "A: did the wedding venue first because they had ads booked"
    - "A: emailed the other two for a few extra days"
    - "V: they were cool about it"
- theme: prioritising
  quality: weak
  sentences:
    - "E: Everything's a priority where I work."
    - "E: You just do your best."
    - "E: I use a calendar and sticky notes."
- theme: prioritising
  quality: weak
  sentences:
    - "E: I'd look at urgency and importance."
    - "E: Then I'd probably talk to my manager."
    - "E: I might delegate if there was someone to delegate to."
- theme: prioritising
  quality: weak
  sentences:
    - "E: Well, there was a period when it was really hectic, with, you know, various things going on."
    - "E: And I had to sort of juggle."
    - "V: But we got there."
- theme: prioritising
  quality: bluff
  sentences:
    - "E: I operate with a maniacal focus on ROI."
    - "E: When the business threw us competing imperatives, I stack-ranked them by strategic value."
    - "E: I protected the team's energy and eliminated waste at every turn."
    - "E: We did twice the work in half the time with 99.9% alignment."
    - "E: Keep the main thing the main thing."
- theme: prioritising
  quality: bluff
  sentences:
    - "E: The situation involved several tasks with conflicting deadlines."
    - "E: I carefully evaluated each one against relevant criteria."
    - "E: I allocated resources optimally and monitored progress closely."
    - "V: Every objective was achieved ahead of schedule and under budget."
    - "E: It reinforced the value of prioritisation."
- theme: prioritising
  quality: strong
  sentences:
    - "S: I had a week of leave booked and eleven tickets open."
    - "A: I finished the two that only I understood, handed over four with notes, and told their requesters that five would wait."
    - "R: Nobody had to ring me, and three of the five had become unnecessary by my return."
    - "L: I let low-value requests age a little now."
- theme: prioritising
  quality: strong
  sentences:
    - "S: Our game ran badly on cheap phones, and the artists wanted a new lighting system for the same update."
    - "A: I counted the one-star reviews by complaint, and two thirds were about stutter."
    - "A: I deferred the lighting and explained the count to the art lead."
    - "R: The rating rose from 3.4 to 4.1."
    - "L: I show the losing side my evidence before announcing anything."
- theme: prioritising
  quality: strong
  sentences:
    - "S: after a flood we had 30 systems down and every head of department calling"
    - "A: i asked the duty manager what hurt patients first, she said pharmacy"
    - "A: restored that, then the lab, and put the order on the door so people stopped asking"
    - "R: pharmacy was up in two hours and payroll waited till sunday"
    - "L: i keep an agreed restore order on paper now"
- theme: prioritising
  quality: strong
  sentences:
    - "S: I was working full time and in evenings finishing diploma, and both began to suffer."
    - "A: I asked my chief to remove me from on-call for six weeks, in exchange for the holidays shifts."
    - "A: I also dropped one optional course."
    - "R: I defended in June and missed no sprint goal."
    - "L: I negotiate early instead of sleeping less."
- theme: prioritising
  quality: strong
  sentences:
    - "S: Three regions each wanted their payment method added first."
    - "A: I divided abandoned baskets by estimated weeks of work for each, and published the sheet."
    - "A: I told the loudest region that they were last."
    - "R: The first method paid for the whole project in a quarter."
    - "L: I share the formula before the ranking, so the argument is about inputs."
- theme: prioritising
  quality: middling
  sentences:
    - "S: We couldn't migrate all ninety reports before the licence ended."
    - "W: We checked the view counts and moved the top thirty."
    - "R: Only two of the others were ever asked for."
- theme: prioritising
  quality: middling
  sentences:
    - "S: A production bug arrived while I was preparing a workshop."
    - "A: I fixed the bug first and shortened the slides."
    - "V: Both went okay."
- theme: prioritising
  quality: middling
  sentences:
    - "S: Our four-person startup had requests from every pilot customer."
    - "W: We agreed to build only what at least three had asked for."
    - "W: We reviewed the list on Mondays."
- theme: prioritising
  quality: weak
  sentences:
    - "E: First come, first served, mostly."
    - "E: Unless someone shouts."
- theme: prioritising
  quality: weak
  sentences:
    - "E: i work well under pressure"
    - "E: deadlines dont really bother me"
- theme: prioritising
  quality: weak
  sentences:
    - "E: I try not to overcommit."
    - "E: Ideally you'd plan ahead so it doesn't happen."
- theme: prioritising
  quality: bluff
  sentences:
    - "E: I eat the frog every morning."
    - "E: My productivity system lets me operate at 400% of normal capacity."
    - "V: No deadline has ever beaten me."
    - "E: Discipline equals freedom."
- theme: prioritising
  quality: bluff
  sentences:
    - "E: I balanced short-term wins against long-term bets."
    - "E: I rationalised the portfolio and doubled down on high-leverage initiatives."
    - "V: The value created was immense."
    - "E: Less is more."
- theme: prioritising
  quality: bluff
  sentences:
    - "E: Situation: too much to do."
    - "E: Task: do what matters."
    - "E: Action: I triaged strategically and aligned cross-functionally."
    - "E: Result: efficiency gains of 65% in all areas."
- theme: prioritising
  quality: bluff
  sentences:
    - "E: Capacity is a mindset."
    - "E: When resources were constrained I galvanised the team around mission-critical deliverables."
    - "V: We knocked it out of the park."
