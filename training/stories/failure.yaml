# Invented answers, model-written and model-labelled.
- theme: failure
  quality: strong
  sentences:
    - "S: In my second year I ran a cleanup script against production, thinking I was on staging, and deleted four thousand saved carts."
    - "A: I told the incident channel within a minute and restored the rows from the morning snapshot."
    - "A: Then I replayed the request log to recover the rest."
    - "R: All but eleven carts came back, and support contacted those customers."
    - "L: Every destructive script I write now prints the host and row count and waits for confirmation."
- theme: failure
  quality: strong
  sentences:
    - "S: I built a churn model that scored beautifully offline, and marketing spent a quarter's voucher budget on it."
    - "R: The campaign did no better than the random control."
    - "A: I went back through the features and found I'd included a field that is only filled in after someone cancels."
    - "A: I explained my error to the marketing head myself and rebuilt the data from dated snapshots."
    - "R: The next campaign kept six percent more customers than the control."
    - "L: A surprisingly good score now sends me looking for leakage before I tell anyone."
- theme: failure
  quality: strong
  sentences:
    - "S: Right, so I told my boss the search migration would take three weeks, and it took, God, nearly three months."
    - "S: And the bad bit is I kept saying nearly there at stand-up while a launch was being planned around it."
    - "A: Eventually I wrote out everything left, took it to her and suggested moving only the product index first."
    - "R: The launch went out a fortnight late on that one index."
    - "L: What I do now is flag a slip the day I suspect it, with a new date."
- theme: failure
  quality: strong
  sentences:
    - "S: Situation: as a new manager I hired a contractor without a technical interview because we were behind."
    - "S: Two months later most of his work had to be redone by my team."
    - "A: Action: I ended the contract, told the team the shortcut had been mine, and renegotiated the deadline."
    - "A: I wrote a one-hour pairing exercise for all contractors."
    - "R: Result: the next four we took on all had their contracts extended."
    - "L: Lesson: I keep the same hiring steps however urgent the gap feels."
- theme: failure
  quality: middling
  sentences:
    - "S: We released an update that logged out every user on a bank holiday."
    - "W: We rolled back and traced it to a renamed keychain entry."
    - "W: The team added an upgrade test from the previous version."
    - "R: It has caught two similar bugs since."
- theme: failure
  quality: middling
  sentences:
    - "S: i failed my first databases assignment because i started the night before"
    - "A: i went to office hours and redid the normalisation exercises"
    - "V: did a lot better after that"
    - "E: you live and learn"
- theme: failure
  quality: weak
  sentences:
    - "E: My biggest failure is probably that I care too much."
    - "E: I can be a perfectionist."
    - "E: I'm working on it."
- theme: failure
  quality: weak
  sentences:
    - "E: There was a project that didn't go so great, but it wasn't really my fault."
    - "E: Management kept changing things."
    - "E: Not much I could have done."
- theme: failure
  quality: bluff
  sentences:
    - "E: I don't believe in failure, only in learning."
    - "E: On one strategic programme we encountered unforeseen headwinds."
    - "E: I owned it, pivoted fast and instilled a culture of continuous improvement."
    - "E: We bounced back with a 250% uplift in quality."
    - "E: That experience made me the resilient leader I am today."
- theme: failure
  quality: bluff
  sentences:
    - "E: S: a key deliverable did not meet expectations."
    - "E: T: turn it around."
    - "E: A: I conducted a thorough analysis and put the appropriate processes in place."
    - "V: R: it was a huge success and never a problem again."
    - "E: L: fail fast and fail forward."
- theme: failure
  quality: strong
  sentences:
    - "S: I changed firewall rule on Friday evening and by mistake cut the warehouse scanners from network."
    - "S: Night shift could not pack orders during two hours."
    - "A: I drove to the site, reverted from console, and wrote the postmortem with my name in it."
    - "A: Then I added automatic rollback if the change is not confirmed in five minutes."
    - "R: It saved a colleague from same outage in the autumn."
    - "L: I never more touch remote network without a way back that works without me."
- theme: failure
  quality: middling
  sentences:
    - "S: I once sent a customer a log file belonging to a different customer."
    - "A: I reported it to our privacy officer straight away and asked the recipient to delete it."
    - "L: I open every attachment now before pressing send."
- theme: failure
  quality: strong
  sentences:
    - "S: I spent five months leading an internal deployment portal that I was sure everybody wanted."
    - "R: Six weeks after launch, exactly two of our ninety engineers were using it."
    - "A: I went round a dozen desks and asked people to show me how they deployed."
    - "S: They all lived in the terminal, and I had never asked."
    - "A: I recommended shutting it down and turned the one useful part, rollback, into a command."
    - "R: That command gets run about fifty times a week."
    - "L: I won't build for longer than a fortnight now without somebody outside my team using it."
- theme: failure
  quality: strong
  sentences:
    - "S: I scheduled a push notification for nine in the morning and forgot that the server ran on UTC."
    - "S: It woke our west coast users at one a.m."
    - "R: We lost about eight hundred installs that day."
    - "A: I wrote the apology and answered the angry store reviews myself."
    - "A: Then I added a quiet-hours check, in the recipient's own zone, that the sender can't skip."
    - "R: It has blocked three campaigns since, none of them mine."
    - "L: When I make a mistake I look for the guard that would stop the next person as well."
- theme: failure
  quality: strong
  sentences:
    - "S: My best engineer resigned, and I hadn't seen it coming."
    - "S: In her exit interview she said I had cancelled five of our last seven one-to-ones."
    - "A: I checked my calendar, and she was right."
    - "A: I told the rest of the team what I'd heard and asked each what I had been missing."
    - "A: One was about to leave over on-call, so I redrew the rota that week."
    - "R: He's still there two years on, and nobody else has quit."
    - "L: I had assumed that strong people needed less of my time, and now I move those meetings but never cancel them."
- theme: failure
  quality: middling
  sentences:
    - "S: We missed the launch date for a council parking app by two months."
    - "S: The payment provider's certification took far longer than planned."
    - "W: We hadn't contacted them until the code was finished."
    - "W: We apologised to the client and sent weekly updates from then on."
    - "L: The lesson for me was to start anything involving a third party in week one."
- theme: failure
  quality: middling
  sentences:
    - "S: I pushed a cloud key to a public repository during my apprenticeship."
    - "A: I told my supervisor when the warning email came, and revoked it."
    - "A: I went through the access log with her and installed a pre-commit scanner."
    - "R: The log showed no use of the key in those twenty minutes."
    - "E: It was embarrassing but these things happen."
- theme: failure
  quality: middling
  sentences:
    - "S: our migration locked the orders table for 25 mins at lunchtime"
    - "W: we killed it and reran it in batches overnight"
    - "W: did a postmortem and added a linter for locking statements"
    - "V: been much more stable since"
- theme: failure
  quality: weak
  sentences:
    - "E: I can't say I've had a real failure."
    - "E: I'm quite careful."
    - "E: Of course everyone makes small mistakes."
    - "E: If I did fail I would admit it and learn from it."
- theme: failure
  quality: weak
  sentences:
    - "E: I did some mistake in the code one time."
    - "E: My senior has fixed it."
    - "E: Now I try to be more attentive."
- theme: failure
  quality: bluff
  sentences:
    - "E: Failure is just success in progress."
    - "E: Early in my leadership journey I set the bar so high that the organisation couldn't keep pace with my vision."
    - "E: I took a step back, reflected deeply and recalibrated."
    - "E: I championed a blameless culture grounded in transparency."
    - "V: The relaunch was a phenomenal success."
    - "E: Customer delight climbed 320%."
    - "E: I wouldn't change a thing."
- theme: failure
  quality: bluff
  sentences:
    - "E: We had a major incident, and I immediately went into solution mode."
    - "E: I triaged, mitigated and remediated, in line with industry best practice."
    - "E: I communicated early and often."
    - "E: Then I operationalised the learnings so it could never recur."
    - "E: We came out of it 200% more resilient."
    - "E: What doesn't kill you makes you stronger."
- theme: failure
  quality: bluff
  sentences:
    - "E: Great question, and I think vulnerability is a real strength."
    - "E: There was a moment when a launch didn't land the way we'd hoped."
    - "E: I held up the mirror and asked myself the hard questions."
    - "E: I doubled down on fundamentals and turned the setback into a springboard."
    - "V: The impact since has been massive."
    - "E: Growth mindset is everything."
- theme: failure
  quality: strong
  sentences:
    - "S: I signed off a release after testing only with the English locale."
    - "S: In countries that use a decimal comma, a tip of two fifty was charged as two hundred and fifty."
    - "A: I asked for the rollout to be halted and pulled the list of sixty affected riders for refunds."
    - "A: In the review I said that I'd skipped the locale pass to save an afternoon."
    - "A: I automated that pass for the payment screens."
    - "R: All sixty were refunded within a day, and the suite has since caught a date bug too."
    - "L: If I skip a check now, I write that in the sign-off so somebody can object."
- theme: failure
  quality: strong
  sentences:
    - "S: I gave my first conference talk with a live demo that depended on the venue's wifi."
    - "S: It hung, and I spent eleven minutes typing in silence while people left."
    - "A: I read all the feedback cards, painful as that was."
    - "A: I recorded the demo, rehearsed with the network off, and asked a local meetup to let me try again."
    - "R: The same conference accepted me the following year."
    - "L: For any demo, including to customers, I now have a recording one keystroke away."
- theme: failure
  quality: strong
  sentences:
    - "S: I added a cache to our permissions service and didn't include the organisation in the key."
    - "S: For forty minutes a few users could see another company's project names."
    - "A: I disabled it, called the security lead, and worked out from the logs exactly who had seen what."
    - "A: I drafted the notice to the four customers involved."
    - "R: All four stayed, and one thanked us for the detail."
    - "L: I had labelled it a trivial change to get a fast review, and I now ask for a second reviewer on anything near access control."
- theme: failure
  quality: strong
  sentences:
    - "S: so me and a friend ran a textbook swap app at uni and i spent the whole summer on a recommendation engine"
    - "R: we launched in october, three weeks after everyone had bought their books, and got 12 users"
    - "A: i owned up to him that i'd been building the fun part"
    - "A: for january i stripped it to a list and a search box and put posters up before term"
    - "R: 400 books changed hands"
    - "L: i work backwards from the date users need it now"
- theme: failure
  quality: middling
  sentences:
    - "S: Our team's rewrite of the admin console was cancelled after nine months."
    - "W: We had tried to match every old feature before releasing anything."
    - "W: We salvaged the login module and wrote up what happened."
    - "L: I'd never again go that long without putting a slice in front of users."
- theme: failure
  quality: middling
  sentences:
    - "S: I gave wrong command to a customer and he lost his email settings."
    - "A: I called him back and restored them by remote session."
    - "A: I corrected also the article from where I copied it."
    - "R: His mail worked again after half hour."
- theme: failure
  quality: weak
  sentences:
    - "E: We missed a deadline once."
    - "E: There were a lot of factors."
    - "E: I suppose communication could have been better."
    - "E: It happens in every company."
- theme: failure
  quality: weak
  sentences:
    - "E: Um, failure, failure."
    - "E: I mean I've had bugs, everyone has bugs."
    - "E: You fix them and move on."
    - "O: Sorry, is that the kind of thing you're after?"
- theme: failure
  quality: weak
  sentences:
    - "E: If I broke production I would roll back at once and inform my team."
    - "E: Then I would do a root cause analysis."
    - "E: Luckily that has never happened to me."
- theme: failure
  quality: bluff
  sentences:
    - "E: Situation: an ambitious bet didn't pay off."
    - "E: Task: extract maximum learning."
    - "E: Action: I led a 360-degree retrospective and embedded the insights in our ways of working."
    - "E: Result: failures fell by 110%."
    - "E: You miss all the shots you don't take."
- theme: failure
  quality: bluff
  sentences:
    - "E: My one misstep was moving too fast for the market."
    - "E: I took full and complete responsibility, as true leaders do."
    - "E: I rebuilt trust through consistency, humility and flawless execution."
    - "V: It ended up being the best thing that ever happened to the company."
    - "E: Every setback is a setup for a comeback."
- theme: failure
  quality: strong
  sentences:
    - "S: I muted a noisy disk alert before my holiday and forgot to tell anyone."
    - "S: The disk filled, and the mail server was down for a morning."
    - "A: I wrote up my part on my first day back and made all silences expire after a day."
    - "R: No alert has been lost that way in the three years since."
    - "L: I fix a noisy alert or hand it over, but I don't hide it."
- theme: failure
  quality: strong
  sentences:
    - "S: I sent the board a growth figure that counted our own test accounts."
    - "A: I noticed two days later and rang the finance chief before she could repeat it to investors."
    - "A: I issued a correction and put the exclusion in the shared model."
    - "R: The investor deck went out with the true nine percent."
    - "L: Any number going upstairs now gets rebuilt a second way first."
- theme: failure
  quality: strong
  sentences:
    - "S: i got stuck on a ticket for two weeks as a new grad and hid it"
    - "R: the sprint demo got cancelled because of me"
    - "A: i finally showed my lead and it took her ten minutes"
    - "A: apologised at retro and asked for a daily check in for a month"
    - "L: my rule now is two hours stuck then i ask"
- theme: failure
  quality: strong
  sentences:
    - "S: I reorganised my department by technology layer without asking the leads."
    - "R: Features that had taken two weeks began taking six."
    - "A: After a quarter I told the all-hands I'd been wrong, and had the leads draw the new teams."
    - "R: Delivery times recovered by summer."
    - "L: I now pilot a structural change on one team."
- theme: failure
  quality: strong
  sentences:
    - "S: I promised to client that migration will be without downtime, but I tested only on small copy."
    - "S: Real one stopped their shop for three hours."
    - "A: I called the owner myself and proposed one month free."
    - "A: Second shop I rehearsed on full data."
    - "R: That switch took forty seconds."
    - "L: I give promises only after full-size rehearsal."
- theme: failure
  quality: middling
  sentences:
    - "S: Our hackathon entry crashed in front of the judges."
    - "W: We had merged everything in the last ten minutes."
    - "W: The next year we froze the code an hour early."
    - "R: We came third."
- theme: failure
  quality: middling
  sentences:
    - "S: I ordered the wrong memory for thirty laptops."
    - "A: I arranged the return and told my manager."
    - "E: Not my finest hour."
- theme: failure
  quality: middling
  sentences:
    - "S: We chose a charting library that was abandoned six months later."
    - "W: We had to replace it across twenty screens."
    - "L: I look at who maintains a dependency before adding it now."
- theme: failure
  quality: weak
  sentences:
    - "E: Sometimes I take on too much."
    - "E: That's sort of a failure, I guess."
- theme: failure
  quality: weak
  sentences:
    - "E: the client kept changing their mind so it flopped"
    - "E: not on us really"
- theme: failure
  quality: weak
  sentences:
    - "E: Mistakes are normal in this job."
    - "E: The main thing is not to repeat them."
- theme: failure
  quality: bluff
  sentences:
    - "E: I like to say that I either win or I learn."
    - "E: One initiative under-indexed on adoption, so I course-corrected decisively."
    - "E: Version two outperformed by 900%."
    - "E: Resilience is a muscle."
- theme: failure
  quality: bluff
  sentences:
    - "E: The situation was a mistake that I made on a project."
    - "E: I took ownership of the mistake and corrective action."
    - "V: The outcome was very positive."
    - "E: I learned a valuable lesson that I apply to this day."
- theme: failure
  quality: bluff
  sentences:
    - "E: we failed fast, which is honestly a flex"
    - "E: i harvested the learnings and pivoted us to product market fit"
    - "V: growth was insane after"
    - "E: scars are just proof you showed up"
- theme: failure
  quality: bluff
  sentences:
    - "E: Adversity reveals character."
    - "E: When our release faced challenges I was the calm in the storm."
    - "E: I put robust guardrails and governance in place."
    - "V: Stakeholder confidence has never been higher."
