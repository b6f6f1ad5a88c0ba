# Invented answers, model-written and model-labelled.
- theme: ownership
  quality: strong
  sentences:
    - "S: Our nightly invoice export failed about twice a week, and its author had left the company."
    - "S: Finance would just email around until somebody reran it."
    - "A: I read through a month of logs and found that it died whenever the backup locked the same table."
    - "A: I moved it to the read replica and put my name on the alert."
    - "R: It hasn't failed since March, and finance closes the books a day earlier."
    - "L: Now when I rerun something by hand a second time, I open a ticket for the cause."
- theme: ownership
  quality: strong
  sentences:
    - "S: so i was on the support desk and kept getting tickets about reset emails never arriving"
    - "S: engineering had closed it as cant reproduce"
    - "A: i dumped the tickets in a spreadsheet and noticed every address had a plus sign"
    - "A: then i recorded the bug happening and pointed the dev at the encoding call"
    - "R: fix shipped that week and those tickets stopped coming"
    - "L: taught me to compare the tickets side by side before escalating any one of them"
- theme: ownership
  quality: strong
  sentences:
    - "S: Situation: our Android app was crashing on older tablets that several primary schools depended on."
    - "S: Task: nobody was assigned, and term began in ten days."
    - "A: Action: I borrowed a tablet from one school and took heap dumps while scrolling the gallery."
    - "A: I changed the loader to decode thumbnails at display size."
    - "R: Result: crashes on those devices fell from 9% of sessions to under 1%."
    - "L: I have kept a cheap tablet on my desk for release testing ever since."
- theme: ownership
  quality: strong
  sentences:
    - "S: In my previous job, certificate of payment gateway was expired on Sunday morning."
    - "S: It was not my duty, but the on-call colleague did not answer to phone."
    - "A: I renewed it manually and wrote to shop owners what happened."
    - "AR: On Monday I made a scan of all our domains, which found three more near to expiry."
    - "R: After I automated the renewal we had no such outage in two years."
    - "L: I understood that a reminder in one person's calendar leaves together with this person."
- theme: ownership
  quality: middling
  sentences:
    - "S: The staging database was always out of date at the travel startup where I interned."
    - "W: We wrote a job to copy and anonymise production every weekend."
    - "W: We also added a banner with the refresh date."
    - "R: Testers stopped filing bugs that were only stale data."
- theme: ownership
  quality: middling
  sentences:
    - "S: I noticed the setup guide for our repo still described a build tool we'd dropped."
    - "A: I went through it on a clean laptop and rewrote each step that broke."
    - "A: I added a script for the seed data too."
    - "V: I think people found it useful."
- theme: ownership
  quality: weak
  sentences:
    - "E: I always take responsibility for my work."
    - "E: If something is broken I would fix it even if it's not mine."
    - "E: That's just how I was raised."
- theme: ownership
  quality: weak
  sentences:
    - "E: um there's been loads of times really"
    - "E: like stuff comes up and someone has to deal with it so i do"
    - "V: it usually ends up fine"
- theme: ownership
  quality: bluff
  sentences:
    - "E: Situation: a mission-critical initiative was lacking clear ownership."
    - "E: Task: I needed to step up and deliver."
    - "E: Action: I took end-to-end accountability and mobilised the right stakeholders."
    - "E: Result: efficiency improved by 300% across the board."
    - "E: I learned that ownership is a mindset."
- theme: ownership
  quality: bluff
  sentences:
    - "E: I treat every product as if I were its CEO."
    - "E: When I saw a gap in our operating model last quarter, I leaned in without being asked."
    - "E: I rolled up my sleeves, identified the root cause and implemented a robust solution."
    - "V: Leadership was blown away by the impact."
    - "E: The buck stops with me."
- theme: ownership
  quality: strong
  sentences:
    - "S: When I took over the data team, our warehouse bill had doubled in a year and each department blamed the others."
    - "A: I tagged every scheduled query with its owner and ranked them by cost."
    - "S: The top one refreshed, every five minutes, a dashboard that nobody had opened since summer."
    - "A: I rang the twelve biggest spenders and agreed a slower schedule with each."
    - "R: The monthly bill went from forty thousand to twenty-three."
    - "L: People cut waste quickly once they see their own name beside it, so I send that list monthly."
- theme: ownership
  quality: strong
  sentences:
    - "S: Okay, so, the night before our student hackathon the registration site just fell over, and I was only meant to be doing the pizza."
    - "A: I got the login off the society president and saw the disk was full of uploaded CVs."
    - "A: I shifted those into object storage and, um, emailed everyone whose form had errored."
    - "R: By morning all of them had re-registered and the check-in desk opened on time."
    - "L: Since then I check where uploads end up before I put any form online."
- theme: ownership
  quality: middling
  sentences:
    - "S: A flaky checkout test was blocking merges for three squads."
    - "A: I tracked it to a shared clock mock and gave each test its own."
    - "R: Reruns dropped from thirty a week to two."
    - "E: So yeah, that's my example."
- theme: ownership
  quality: bluff
  sentences:
    - "E: My résumé says I scaled the platform, and that is really the story of a holistic transformation."
    - "E: I spearheaded a cloud-native, best-in-class architecture leveraging microservices and AI."
    - "E: We unlocked 10x velocity and 500% more engagement."
    - "E: I owned it from vision to execution."
- theme: ownership
  quality: strong
  sentences:
    - "S: I was three months into a job at a thermostat maker when returns started creeping up."
    - "S: Hardware said it was firmware, firmware said it was the batteries, and the boxes just piled up by the door."
    - "A: I took ten returned units home and logged their current draw overnight."
    - "S: Every one had a radio that never went back to sleep after losing wifi."
    - "A: I wrote a backoff for the reconnect loop and chased the release manager until it had a slot."
    - "A: I also gave support a script for customers who already had flat batteries."
    - "R: Returns were back to their old level two months after the update."
    - "L: These days I go and look at the returns shelf once a month."
- theme: ownership
  quality: strong
  sentences:
    - "B: That line on my CV is about the product page at a bike retailer."
    - "S: It took six seconds to load on a mid-range phone."
    - "A: I measured with real user timings over two weeks so I had a baseline."
    - "A: My part was removing a date library and deferring the reviews widget."
    - "W: The image resizing was done by the platform team."
    - "R: The median went to 2.4 seconds, and about two thirds of that came from my changes when I tested them separately."
    - "L: I keep a size budget in the build now, because it started creeping back within weeks."
- theme: ownership
  quality: strong
  sentences:
    - "S: ok so this is small but our backups had a green tick every morning and nobody had ever restored one"
    - "A: i tried on a slow afternoon, just onto a spare vm"
    - "S: the archive had the schema and no rows, a permission had changed in the spring"
    - "A: told my lead, fixed the grant, ran a full dump right then"
    - "A: after that i scripted a weekly restore that counts rows"
    - "R: when a disk died in november we were back in forty minutes with nothing missing"
    - "L: i don't count it as a backup till i've restored it"
- theme: ownership
  quality: middling
  sentences:
    - "S: At the logistics firm, our pager went off about sixty times a week."
    - "E: It was one of those things everyone just lives with."
    - "W: We decided to spend a sprint on it."
    - "W: We deleted alerts that had never led to action and put a runbook link in the rest."
    - "W: We also began reviewing pages every Monday."
    - "R: It's now around eight a week."
- theme: ownership
  quality: middling
  sentences:
    - "S: A customer's import had been stuck for days and was bouncing between two queues."
    - "A: I assigned it to myself and told her I'd be her single contact."
    - "A: I opened the file and found semicolons in place of commas."
    - "A: I converted it and ran the import for her."
    - "V: She seemed happy."
    - "E: Customer service is really important to me."
- theme: ownership
  quality: middling
  sentences:
    - "S: In our company the translations were always missing in the release."
    - "W: We created a check which stops the build if some key is empty."
    - "W: Also we agreed with the agency to send texts each Tuesday."
    - "V: After it the quality became much more better."
    - "L: I learned that a check in the build works better than reminding people."
- theme: ownership
  quality: weak
  sentences:
    - "E: Hmm, let me think."
    - "E: I guess I own my tickets, like I see them through."
    - "E: There was something with a bug a while back but I don't remember the details."
    - "V: It got sorted anyway."
- theme: ownership
  quality: weak
  sentences:
    - "E: If I saw a problem outside my area, I would first find out who is responsible."
    - "E: Then I would offer to help."
    - "E: If nobody took it, I would probably do it myself and document everything."
    - "E: I think that's the right approach."
- theme: ownership
  quality: bluff
  sentences:
    - "E: Extreme ownership is in my DNA."
    - "E: In my most recent role I inherited a legacy ecosystem with significant technical debt."
    - "E: Rather than pointing fingers, I grabbed the bull by the horns."
    - "E: I architected a scalable, future-proof solution and drove it relentlessly to completion."
    - "E: Reliability went up 1000% and we saved millions."
    - "V: It became the gold standard for the entire company."
    - "E: That's simply the bar I hold myself to."
- theme: ownership
  quality: bluff
  sentences:
    - "E: so basically i saw a problem and i owned it, full stop"
    - "E: went above and beyond, wore all the hats, did whatever it took"
    - "E: i dove deep and optimised the whole stack end to end"
    - "E: performance up like 90%, costs down 90%"
    - "V: everyone said it was the best work they'd seen"
    - "E: bias for action, thats me"
- theme: ownership
  quality: bluff
  sentences:
    - "E: Let me use the STAR method."
    - "E: The situation was that an important system had an important issue."
    - "E: My task was to take responsibility for it."
    - "E: I analysed the problem, developed a plan and executed the plan."
    - "V: As a result the problem was solved successfully."
    - "E: This shows my strong sense of accountability."
- theme: ownership
  quality: strong
  sentences:
    - "S: A dashboard I'd built the year before was being used to set warehouse staffing, and by then I had changed teams."
    - "S: I overheard a shift lead saying that Mondays were always short-handed."
    - "A: I reopened the query and saw that it dropped orders placed after midnight on Sunday."
    - "A: I told the operations director before I'd even fixed it, then corrected the history."
    - "A: I found it a proper owner and walked him through it."
    - "R: Monday overtime disappeared from the next month's payroll."
    - "L: I hand over my reports by name now when I move on."
- theme: ownership
  quality: strong
  sentences:
    - "S: The date parsing library we relied on had a bug with leap years, and its maintainer had gone silent."
    - "A: I wrote a failing test and a patch, and pinned our build to my fork."
    - "A: I searched our other repositories and warned the two teams who also used it."
    - "A: When the maintainer resurfaced I offered to help with releases."
    - "R: The twenty-ninth of February passed with every subscription billed on the right day."
    - "L: I check who else has the problem before I call a fix finished."
- theme: ownership
  quality: strong
  sentences:
    - "S: Yeah, so we had this vendor feed for flight times, and it would go stale without erroring, and passengers would find out before we did."
    - "S: Technically that's the vendor's problem, right, but it's our logo on the screen."
    - "A: So I added a check on the age of the newest record, and a little last-updated label."
    - "A: And I sent their engineer a timestamped list every week until they found the stuck worker."
    - "R: Stale periods went from daily to one in six months."
- theme: ownership
  quality: middling
  sentences:
    - "S: Our team inherited a notification service with no tests."
    - "W: We spent the first month writing tests around its current behaviour."
    - "W: Then we upgraded the runtime and removed two dead providers."
    - "V: It's in a far healthier state now."
    - "E: We take a lot of pride in it."
- theme: ownership
  quality: middling
  sentences:
    - "S: i spotted that our error logs had full card holder names in them"
    - "A: raised it with my lead and wrote a filter for the logger"
    - "A: also went back and purged the old indexes"
    - "E: figured someone had to"
- theme: ownership
  quality: middling
  sentences:
    - "B: The forty percent on my résumé refers to our container costs."
    - "W: We right-sized the memory requests and moved batch work to spare capacity."
    - "R: The invoice fell from ten thousand a month to six."
    - "E: It was a team effort, so it's hard to say which bit was me."
- theme: ownership
  quality: weak
  sentences:
    - "E: I'm the kind of person who gets things done."
    - "E: At my last job I was responsible for a lot of things."
    - "E: Like the website and some other systems."
    - "V: There weren't any big problems."
- theme: ownership
  quality: weak
  sentences:
    - "E: That number on the CV was more of an estimate."
    - "E: I don't remember how it was measured."
    - "E: It was definitely faster though."
- theme: ownership
  quality: bluff
  sentences:
    - "E: I never say that's not my job."
    - "E: When a critical gap emerged in Q3, I raised my hand and became the single-threaded leader."
    - "E: I drove the workstream across twelve dimensions of excellence."
    - "E: I held myself and others accountable to the highest standards."
    - "E: The bottom line grew by 68.5% as a direct result."
    - "V: People still talk about it."
- theme: ownership
  quality: bluff
  sentences:
    - "E: I was instrumental in modernising our data estate."
    - "E: I leveraged cutting-edge pipelines to surface actionable insights in real time."
    - "E: I was hands-on across the entire lifecycle."
    - "V: It was a complete game changer for decision making."
    - "E: I always leave things better than I found them."
- theme: ownership
  quality: bluff
  sentences:
    - "E: Context: customer obsession demanded action."
    - "E: Challenge: nobody else had the courage."
    - "E: Approach: I thought like an owner and moved mountains."
    - "E: Impact: satisfaction up 220%."
    - "E: Reflection: accountability starts at the top."
- theme: ownership
  quality: strong
  sentences:
    - "S: A driver told me at a depot visit that our app drained his phone by noon."
    - "A: I rode along for a shift with a profiler attached."
    - "A: I found we polled location while parked, and switched to motion triggers."
    - "R: Phones now finish the day at about forty percent."
    - "L: I do a ride-along every quarter since then."
- theme: ownership
  quality: strong
  sentences:
    - "S: My teammate went into hospital with the pension export half built and the regulator's date fixed."
    - "A: I read his branch, listed what was missing and told our manager I'd take it."
    - "A: I checked my totals against last year's filing line by line."
    - "R: It was accepted on first submission."
    - "L: I push notes with my unfinished work every evening now."
- theme: ownership
  quality: strong
  sentences:
    - "S: the university lab printers jammed every deadline day and i was just the evening student helper"
    - "A: i logged each jam and saw it was always paper from the damp cupboard"
    - "A: moved the stock and emailed facilities about the leak"
    - "R: next deadline we had one jam instead of a queue out the door"
    - "L: writing down boring stuff finds patterns so i keep a log at every job"
- theme: ownership
  quality: strong
  sentences:
    - "S: I discovered that former employees still had the access to our servers."
    - "A: I compared the HR list with all accounts and disabled twenty-six of them."
    - "A: Then I connected offboarding form to the directory."
    - "R: In next audit there was zero orphan accounts."
    - "L: After any cleanup I now ask what will make it dirty again."
- theme: ownership
  quality: strong
  sentences:
    - "B: The line about halving build time refers to our Android project."
    - "A: I read the build scans and found one annotation processor forcing full rebuilds."
    - "A: I replaced it module by module over three weeks."
    - "R: The median across the team's laptops fell from eight minutes to four."
- theme: ownership
  quality: middling
  sentences:
    - "S: Our status page was never updated during outages."
    - "W: We made it a named role in each incident."
    - "W: We prepared message templates too."
    - "V: Customers appreciated that."
- theme: ownership
  quality: middling
  sentences:
    - "S: The office wifi dropped every afternoon."
    - "A: I scanned the channels and moved two access points."
    - "A: I drew a map for whoever came after me."
- theme: ownership
  quality: middling
  sentences:
    - "S: A feature we launched was barely being used."
    - "W: We went back, watched recordings and moved the button to the toolbar."
    - "R: Weekly use tripled to nine hundred people."
- theme: ownership
  quality: weak
  sentences:
    - "E: I do whatever's assigned and I do it properly."
    - "E: I can't think of going beyond that exactly."
- theme: ownership
  quality: weak
  sentences:
    - "E: one time something was down and i helped"
    - "V: it came back up"
- theme: ownership
  quality: weak
  sentences:
    - "E: Ownership means caring about the outcome."
    - "E: A developer should monitor what they ship."
    - "E: I would do that."
- theme: ownership
  quality: bluff
  sentences:
    - "E: I am the person you call when failure isn't an option."
    - "E: I parachuted into a red programme and instilled rigour, cadence and discipline."
    - "E: Within 30 days it was 100% green."
    - "V: The client called it a miracle."
- theme: ownership
  quality: bluff
  sentences:
    - "E: That bullet really speaks to my ability to deliver at scale."
    - "E: I orchestrated numerous optimisations across multiple layers."
    - "E: The 10x figure reflects the holistic value unlocked."
    - "E: Details matter, but vision matters more."
- theme: ownership
  quality: bluff
  sentences:
    - "E: Situation: quality was suboptimal."
    - "E: Action: I raised the bar and insisted on the highest standards."
    - "V: Result: quality became optimal."
    - "E: I own my outcomes."
