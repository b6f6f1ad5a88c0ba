# Model-written. Every example is invented.
theme: ownership
title: Ownership
questions:
  - id: behavioural/resume-claim
    level: mid
    form: claim
    question: Pick one achievement from your CV. What exactly did you do, and how was the result measured?
    plainly: Choose something that you claim on your résumé, and take me through your own part and the evidence for it.
    about:
      - I achieved something at work.
      - I did a particular part of the work myself.
      - The result was measured.
    hint: >-
      Choose the line that you could defend in most detail: the starting figure, your part and the final figure.
    probe: How do you know that your change, and nothing else, moved that number?
    example: >-
      My CV says that I cut search latency by sixty per cent. That was at a second-hand book marketplace, where the
      slowest one in twenty searches took over 1.5 seconds. Three of us worked on search, but the diagnosis and the fix
      were mine; a colleague built the load test. I traced a thousand slow requests and found that we fetched each
      seller's rating in a separate query. I copied the rating into the search index and wrote a job to refresh it
      hourly. I considered a cache, but most sellers appeared too rarely for it to help. Then I sent half the traffic
      down each path for a week, so that seasonal changes couldn't flatter me. The old path stayed at 1.5 seconds and
      the new one took 600 milliseconds. The cost is that a rating can be an hour old. I learnt to record the baseline
      before touching anything, because it can't be recovered afterwards.
  - id: behavioural/beyond-your-task
    level: junior
    question: Tell me about a time when you fixed something that wasn't your job.
    plainly: When did you deal with a problem that nobody had assigned to you?
    about:
      - I noticed a problem outside my assigned work.
      - Nobody asked me to fix it.
      - I chose to solve the problem myself.
    hint: Think of something that everyone else had learnt to step around.
    probe: How did you make sure that your assigned work didn't suffer?
    example: >-
      In my second month at a veterinary software firm, I noticed that our receptionist spent every Monday morning
      retyping the weekend's demo requests from emails into the sales system. I was on the mobile team, so it had
      nothing to do with me. I sat with her for twenty minutes and saw that the website form had lost its connection to
      that system a year earlier. I asked my lead for a Friday afternoon, found an expired access token and replaced it.
      I also added a message to the support channel whenever a submission failed, and wrote down who should renew the
      token. She got about three hours a week back, and weekend enquiries were answered on Monday morning instead of
      Tuesday. When the token next expired, it was replaced within an hour. Since then, whenever I see someone copying
      data by hand, I ask whether it used to be automatic.
  - id: behavioural/proudest-project
    level: junior
    question: Which project are you proudest of, and what was your part in it?
    plainly: Describe your best piece of work and what you yourself contributed.
    about:
      - I worked on a project that I am proud of.
      - I built an important part of it.
      - The project was useful to people.
    hint: A small project with real users beats a large one in which your part is unclear.
    probe: What was the hardest decision that you made on it?
    example: >-
      It's a rota tool that I built for a food bank in my final year at university. The coordinator filled forty shifts
      a week by telephone, and about eight usually went empty. A friend designed the screens, and I wrote the back end
      and ran the trial. My first version needed a login, and only six of the sixty volunteers signed up. So I worked a
      Saturday shift and asked people why. Many were retired and had no smartphone. I rebuilt it around text messages:
      you got an offer of a shift and replied yes or no. I added a waiting list so that a cancellation went straight to
      the next person. Within two months, empty shifts were down to one or two a week, and the coordinator still uses
      it. I'm proud of it because I threw away code that I liked. It taught me to meet the users before choosing the
      interface.
  - id: behavioural/bug-to-the-root
    level: junior
    question: Describe a difficult bug that you followed all the way to its cause.
    plainly: When did you keep investigating a fault until you really understood it?
    about:
      - I investigated a difficult bug.
      - I found the underlying cause.
      - I fixed the fault.
    hint: Pick a bug whose first explanation was wrong, and show how you narrowed it down.
    probe: What did you rule out first, and how?
    example: >-
      A handful of members at our gym chain were being locked out a day before their passes expired. The ticket had been
      closed twice as impossible to reproduce, and it came to me during my placement. I asked support for every example
      and put all nineteen into a spreadsheet. I suspected the door readers, but the cases were spread across eleven
      sites. Then I sorted by purchase time and saw that everyone had joined between midnight and one in the morning, in
      summer. I set my laptop's clock to match and reproduced it at once. We converted to universal time before dropping
      the time of day, which moved the date back. I wrote a failing test, corrected the conversion and searched for the
      same pattern, which turned up in refunds too. Support had no more reports that summer, after about five a month
      before. Now I list what the failing cases share before I open the code.
  - id: behavioural/kept-a-commitment
    level: junior
    question: Tell me about a time when it was hard to keep a promise that you had made at work.
    plainly: When did you deliver what you had committed to, despite an obstacle?
    about:
      - I committed to delivering some work.
      - An obstacle made it hard to finish.
      - I found a way to deliver it.
    hint: Look for an obstacle that would have made a good excuse, and say what you did instead.
    probe: At what point would you have said that it couldn't be done?
    example: >-
      I had promised our museum client that the audio guide would be ready for a preview on a Thursday. On the Monday, I
      tested it in the actual gallery and found that the basement had no signal at all. Streaming was useless for nine
      of the twenty exhibits. I told my manager that afternoon, and gave her a fallback of lending out preloaded
      tablets. Then I measured the recordings, and found that re-encoding them for speech brought the whole tour down to
      eighteen megabytes. I changed the app to download everything in the entrance hall, and asked a senior colleague to
      review the storage code, which was new to me. On Wednesday I walked the whole route in flight mode with three
      different phones. Eighty guests used it at the preview, and nobody needed a spare tablet. These days I try a
      feature where it will be used before I promise a date.
  - id: behavioural/production-incident
    level: mid
    question: Walk me through a production incident in which you took charge.
    plainly: When did you lead the response to a live outage?
    about:
      - A live system stopped working properly.
      - I took charge of the response.
      - I helped to restore the service.
    hint: Cover how you limited the harm, who you kept informed and what changed afterwards.
    probe: What did you decide before you knew the cause?
    example: >-
      At six one morning, the scanners in our parcel depot stopped accepting labels, with thirty vans waiting to load. I
      was on call, and found three people trying different fixes at once. I said that I would coordinate, asked everyone
      to stop changing things, and gave one person the job of updating the depot every ten minutes. The database was out
      of connections. I could see that a reporting job had started just before the trouble, so I stopped it without
      waiting to understand why; a late report was cheap. Scanning resumed twenty-two minutes after the first alert, and
      all but two vans left on time. That afternoon I traced the leak to a retry loop, moved reporting to a replica and
      capped its connections. It misbehaved again a month later and the depot never noticed. I learnt that the first
      useful act in an incident is often to say aloud who is doing what.
  - id: behavioural/inherited-system
    level: mid
    question: Tell me about a neglected system that you inherited. What did you do with it?
    plainly: When did you become responsible for someone else's poorly maintained code?
    about:
      - I took over a system that someone else had built.
      - The system was in poor condition.
      - I made it easier to maintain.
    hint: Say how you learnt its behaviour and chose what to repair first.
    probe: What did you deliberately leave alone?
    example: >-
      When a colleague retired from our music publisher, I got his royalty calculator: nine thousand lines, no tests,
      and a quarterly run that took four days of nursing. I wanted to rewrite it, but nobody could tell me what the
      rules were. Instead, I collected three years of inputs and statements and built a check that compared any new
      version with what we had really paid. Next I sat through one run with the accountant and logged every manual
      intervention. Eleven of the fourteen came from malformed sales files, so I added validation at the door, with
      errors that she could send straight back to the distributor. I left the ugly rate calculations alone, since they
      were right. The next run took five hours, and the one after that happened while I was on holiday. What I took from
      it is that the code I dislike most isn't necessarily the code that costs most.
  - id: behavioural/end-to-end-feature
    level: mid
    question: Describe a feature that you owned from the first idea until after its launch.
    plainly: When were you responsible for the whole life of a piece of work?
    about:
      - I was responsible for a feature from start to finish.
      - I built and released it.
      - I checked how it performed after launch.
    hint: Include what happened after release, which is the part that most people skip.
    probe: What did you change once real people were using it?
    example: >-
      At a meal kit company, I read through our cancellation comments and noticed that a fifth mentioned holidays. There
      was no way to pause. I wrote a one-page proposal, agreed the cut-off times with the kitchen, and built the pause
      feature over three weeks, including the billing changes. I released it to a tenth of customers and put a reminder
      in my calendar to read their support tickets each morning. That's how I found that people forgot when their pause
      ended, and came home to a warm box on the doorstep. I added a reminder three days before the restart, with a link
      to extend, and only then opened it to everybody. Over the summer, cancellations were twelve per cent lower than in
      the group that we held back. I now reserve a week after every launch for the fix that I can't predict yet, because
      there has always been one.
  - id: behavioural/customer-problem
    level: mid
    question: Tell me about a time when you went out of your way to solve a customer's problem.
    plainly: When did you take personal responsibility for a user who was stuck?
    about:
      - A customer had a problem with our product.
      - I made an extra effort to help them.
      - I got their problem resolved.
    hint: Find a case in which you understood the need behind the complaint.
    probe: How did you decide that one customer was worth that much time?
    example: >-
      A dairy farmer had reported three times that our herd app was losing his records, and each time we had replied
      that the logs looked fine. I saw the third ticket and rang him. He mentioned that it only happened at morning
      milking, so I asked to join a video call at five the next day. I watched him enter a cow, lock the phone and drop
      it in his pocket in one movement. We saved after a two-second delay, and his phone suspended the app before that.
      I changed it to write each entry immediately, sent him a test build, and typed in his missing fortnight from
      photographs of his paper notes. He lost nothing further and renewed that autumn. Across all farms, gaps in the
      daily records fell by a third, so he had been speaking for many. When logs and a user disagree, I now ask to
      watch.
  - id: behavioural/unowned-risk
    level: senior
    question: Tell me about a serious risk that you spotted and dealt with before it caused harm.
    plainly: When did you prevent a problem that others had overlooked?
    about:
      - I noticed a risk that others had missed.
      - I acted before it caused damage.
      - I reduced the risk.
    hint: Show how you proved that the risk was real, since the disaster never happened.
    probe: How did you judge how urgent it was?
    example: >-
      While adding a column at a ticketing company, I noticed that our bookings table used a 32-bit key and was at 1.7
      billion. I plotted the growth, and it would run out in about five months, in the middle of festival season. The
      database belonged to no particular team. I set the counter near its limit in staging and recorded a video of every
      purchase failing, which got me four weeks from my director. I added a wider column, copied the values in small
      batches overnight, and searched every consumer for the same assumption. Two had it, including the gate scanners,
      so I sent both teams patches. I rehearsed the switch twice, and the real one blocked writes for four seconds. We
      passed the old limit in July with no failed bookings. I also added an alert on every sequence. My lesson was that
      a demonstration gets a risk funded faster than a forecast does.
  - id: behavioural/rescued-project
    level: senior
    question: Describe a time when you took over a project that was in trouble.
    plainly: When did you step in and turn round work that was failing?
    about:
      - A project was going badly.
      - I took responsibility for it.
      - I changed the approach to get it delivered.
    hint: Explain your diagnosis before your remedy, and be fair to those who came before you.
    probe: How did the people already on the project take your arrival?
    example: >-
      Our new admissions portal for a group of colleges was four months late when its lead left, and I offered to take
      it. Every component was reported as ninety per cent done. I spent two days trying to submit one application from
      beginning to end, and couldn't. The five engineers were good, but each had built against a different guess at the
      data model. I stopped feature work, got them to agree on one schema, and set a single goal: one applicant, one
      course, in production. I told the client the true position and gave a new date ten weeks out. Each Friday I had
      their registrar drive the demonstration herself. The first application went through after twelve days, and we
      opened in week nine, taking six thousand applications that term. I no longer accept percentages as progress; I ask
      what a user can do today that they couldn't do last week.
  - id: behavioural/quality-under-pressure
    level: senior
    question: Tell me about a time when you refused to cut a corner, even though it cost you.
    plainly: When did you hold to a standard under pressure to release?
    about:
      - There was pressure to take a shortcut.
      - I insisted on doing the work properly.
      - I accepted a cost to protect quality.
    hint: Choose a standard that protected someone, and be honest about the price.
    probe: Which corners were you willing to cut?
    example: >-
      Two days before we moved a chain of pharmacies to our new system, my reconciliation showed that forty out of
      300,000 patient records differed. The programme manager called that a rounding error, and a delay meant paying
      again for weekend staff. I opened all forty. In each, the patient had more than ten allergies and the list had
      been cut short. I told him that I wouldn't sign off the migration, showed one record to the clinical lead, and
      took responsibility for the delay on the client call. Then I fixed the export, and extended the comparison from a
      few fields to every field. I was happy to leave the broken report layouts until later, and said so. We moved a
      week late, at a cost of nine thousand pounds, with no differences at all. Since then I agree in advance which
      errors stop a release, so that nobody is negotiating it on the night.
  - id: behavioural/problem-between-teams
    level: staff
    question: Tell me about a problem that spanned several teams and that nobody owned until you did.
    plainly: When did you take responsibility for something that fell between the parts of an organisation?
    about:
      - A problem affected several teams.
      - No team was responsible for it.
      - I took it on and organised a lasting solution.
    hint: Look for a case in which each team was doing its job and the whole still failed.
    probe: Who owns it now, and how did you hand it over?
    example: >-
      At a broadband provider, one house move in eight left the customer without service. Orders, billing, networks and
      field engineering all had green dashboards, because each measured only its own step. I asked the operations
      director for a quarter to own the whole journey. I traced fifty failed moves by hand and found that most stalled
      when one system rejected an address and told nobody. I brought the four leads together with those cases, and
      proposed one tracking identifier and an explicit acknowledgement at each handover. I built the first view of stuck
      orders myself, and chaired a weekly review of the oldest ten. In six months, failures fell from twelve per cent to
      two. Before stepping away, I got the measure written into the orders team's goals, with an extra engineer to
      support it. I learnt to look at handovers first whenever every team is succeeding and the customer isn't.
