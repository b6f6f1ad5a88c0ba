# Model-written. Every example is invented.
theme: prioritising
title: Prioritising
questions:
  - id: behavioural/several-deadlines
    level: junior
    question: Tell me about a time when you had several things due at once.
    plainly: How did you decide what to do first when you had too much on?
    about:
      - I had several tasks competing for my time.
      - I decided which mattered most.
      - I told people what would have to wait.
    hint: Give the reason for your order, and say what slipped.
    probe: Who was disappointed, and how did you tell them?
    example: >-
      In one week at a print shop's web team, three people each gave me something for Friday: a voucher bug, a sales
      report and new banners. I estimated seven days of work, and I had four. I had been doing a bit of each and
      finishing none, so I asked each person what would happen if theirs came on Tuesday. The bug was overcharging about
      ten customers a day. The banners were tied to an advert that had already been paid for. The report was for a
      meeting that, it turned out, only needed one figure. I sent my proposed order to my lead, who agreed, and told the
      sales manager straight away. I fixed the bug on Tuesday, finished the banners on Thursday and pulled his figure by
      hand in twenty minutes. He never did need the full report. Since then I ask what happens if it's late, because
      everybody's first answer is Friday.
  - id: behavioural/good-enough
    level: junior
    question: Describe a time when you had to settle for good enough.
    plainly: When did you stop polishing something in order to deliver it?
    about:
      - I wanted to improve my work further.
      - Time was limited.
      - I delivered a simpler version that met the need.
    hint: Explain how you knew what was enough.
    probe: What did you leave undone, and did it matter?
    example: >-
      For a charity fun run, I was building a page to show finishing times, and with five days left I was still
      perfecting an animated map of the course. The import from the timing mats wasn't written. A teammate asked what a
      runner would do first, and the answer was obviously to look up their own time. I listed everything left, marked
      the three things without which the day would fail, and put the map on a branch. I built a plain table with a
      search box, and spent the time that I'd saved testing with last year's file. That revealed that some runners
      crossed the mat twice, which would have given them the wrong time. On the day, 1,200 people looked up results, and
      we had two corrections to make. Nobody asked for a map. Now I write down what has to be true before I begin, and I
      do the enjoyable part last.
  - id: behavioural/constant-interruptions
    level: junior
    question: Tell me about a time when interruptions kept you from your main work.
    plainly: How did you protect important work from a stream of small requests?
    about:
      - Small requests kept interrupting me.
      - My main work was falling behind.
      - I changed how I managed my time.
    hint: Show how you stayed helpful while making room.
    probe: How did you recognise the requests that really couldn't wait?
    example: >-
      As the newest developer at a language school, I became the person whom the office asked for small data fixes, and
      my timetable project fell two weeks behind. I liked being useful, so I hadn't noticed the cost. I kept a tally for
      a week, and it came to thirty-one requests and about fourteen hours. I showed my manager, and proposed dealing
      with them at three each afternoon, unless a student was actually waiting at the desk. I explained that to the
      office staff in person. The tally also showed that over half were the same thing, moving a student between
      classes, so I spent a day adding a button for it. Requests fell to about ten a week, and I finished the timetable
      the next month with no further slip. I learnt to count before I complain, and I still keep a tally whenever a week
      seems to vanish.
  - id: behavioural/tight-deadline
    level: mid
    question: Tell me about a time when you had to cut scope to meet a deadline.
    plainly: When did you decide what to leave out so as to deliver on time?
    about:
      - There was too much work for a fixed deadline.
      - I chose what to leave out.
      - The essential part was delivered on time.
    hint: Say how you chose the cuts, and who agreed to them.
    probe: What happened to the things that you cut?
    example: >-
      Our ski pass shop had to open on the first of November, and with four weeks left I could see seven weeks of work.
      I told the resort's manager that day, and brought last season's sales. Adult, child and family passes made up
      ninety-three per cent of orders, while group bookings and mid-season upgrades accounted for half the remaining
      effort. I proposed a simple enquiry form for groups, and pointed out that nobody could need an upgrade before
      January. She wanted gift vouchers kept, so we traded them for saved cards. I refused to trim the payment testing.
      I wrote the cuts down with dates and sent them to the ticket office too. We opened on the day and sold four
      thousand passes in a week, with thirty groups handled by email. Upgrades shipped in December. I learnt to ask when
      each feature is first needed, as launch day is often not the answer.
  - id: behavioural/said-no
    level: mid
    question: Tell me about a time when you said no to a request.
    plainly: When did you turn down work because something else mattered more?
    about:
      - Someone asked me to take on some work.
      - I declined because of other priorities.
      - I explained my reasons.
    hint: A good refusal gives its reason and offers something.
    probe: How did they take it?
    example: >-
      A salesman at our fleet tracking company asked me to build a custom fuel report for a prospect by the end of the
      week. It would have taken four days, and I was midway through replacing a map provider whose service ended in a
      fortnight, for every customer. I told him no, and why, and said that if he thought I had it wrong we could go to
      my manager together. Then I asked what the prospect was trying to learn. They wanted to know which vans idled
      most. I showed him in half an hour how to get that from our existing export, and logged the request with our
      product manager. He was annoyed, but used the spreadsheet, and the prospect signed the next month. The maps moved
      with three days to spare. I used to say 'I'll try' in those situations, and I've learnt that a prompt no leaves
      people more options.
  - id: behavioural/urgent-versus-planned
    level: mid
    question: Describe a time when something urgent forced you to change your plans.
    plainly: When did you drop planned work for an emergency, and how did you decide?
    about:
      - I was working on planned tasks.
      - Something urgent came up.
      - I changed my priorities and told those affected.
    hint: Show that you checked the urgency, and looked after the displaced work.
    probe: What would have made you leave it until later?
    example: >-
      Two days before I was due to demonstrate a new gradebook, a serious flaw was announced in an image library that we
      used. I took half an hour to see whether it really applied. Of our five services, only one passed uploaded files
      to that library, but it held pupils' photographs. That settled it. I turned off uploads there, told our product
      manager that the demonstration would lose its export feature, and left myself a note of exactly where I had
      stopped. I patched that service the same day and checked the logs for signs of misuse, finding none. The other
      four went into the next sprint, although a colleague wanted them all done that night. Uploads were back within six
      hours, the demonstration went ahead, and the export followed three days late. I learnt that a short assessment
      usually shrinks an emergency, so I always do one before dropping everything.
  - id: behavioural/deliberate-shortcut
    level: mid
    question: Tell me about a time when you took a technical shortcut on purpose.
    plainly: When did you trade quality for speed, knowing the cost?
    about:
      - I needed to deliver quickly.
      - I knowingly chose a less thorough solution.
      - I managed the cost of that choice.
    hint: Say how you contained the shortcut, and when you meant to revisit it.
    probe: Did you ever go back to it?
    example: >-
      Our flower delivery firm wanted to try same-day orders before Mother's Day, three weeks away. Proper courier
      allocation would have taken two months, and we didn't know whether anyone wanted the service. I chose to hard-code
      twelve postcodes and send each order to a shared sheet, where a dispatcher assigned it by hand. I kept payments on
      the normal, tested path, and put the shortcut behind one interface. I told my manager in writing that it would
      break down at about eighty orders a day, and set an alert at sixty. We launched on time and took £19,000 that
      week. The alert fired in June, and because the limit had been agreed, I got the time to replace it without any
      argument. By then the dispatcher had taught me rules that I would never have guessed. I learnt that a shortcut is
      safe enough when it comes with a number at which it ends.
  - id: behavioural/debt-versus-features
    level: senior
    question: Tell me about a time when you had to balance technical debt against new features.
    plainly: How did you divide a team's time between maintenance and product work?
    about:
      - My team had both technical debt and feature demands.
      - I weighed their costs and benefits.
      - I decided how to divide the effort.
    hint: Show how you chose which debt to pay and which to keep.
    probe: Which debt did you decide to live with?
    example: >-
      My team at a recruitment platform had a list of sixty debt items and wanted a quarter off features, while our
      product manager had five launches planned. I thought that both were unrealistic. I compared the list with a year
      of incidents and with the files that the coming features would touch. Three items stood out, chiefly a permissions
      module that lay behind half our bugs and in the path of three launches. I proposed fixing those first, over five
      weeks, and dropping the weakest feature to pay for it. I also closed forty items outright, including an ugly but
      stable importer that one engineer longed to rewrite, and explained that to him myself. We shipped four features
      that quarter, and permission bugs fell from seven a month to one. I now rank debt by how often we'll have to walk
      through it, which makes the conversation with product much shorter.
  - id: behavioural/competing-stakeholders
    level: senior
    question: Describe a time when several stakeholders each thought that their request should come first.
    plainly: How did you choose between important people's competing demands?
    about:
      - Several stakeholders wanted my team's time.
      - We could not do everything.
      - I set an order using clear criteria.
    hint: Explain the basis for your order, and how the loser heard about it.
    probe: Did anyone go over your head?
    example: >-
      I led a data team of three at a hospital trust, and finance, theatres and pharmacy each believed that they were
      next. I had caused some of that by being encouraging to all of them separately. I invited the three heads to one
      meeting, showed them that we had thirty working weeks for seventy weeks of requests, and proposed an order of
      tests: patient safety, legal dates, then hours saved for each week of effort. They agreed to that before we scored
      anything. Pharmacy's recall tracing came first, and one statutory finance return second. Theatres got nothing that
      quarter, so I visited their head afterwards, gave her a firm start date and trained her analyst on our existing
      tables. Both projects landed on time, and tracing a recalled batch went from two days to ten minutes. Escalations
      to my director stopped. I learnt to make people's competing requests visible to one another.
  - id: behavioural/stopped-own-work
    level: senior
    question: Tell me about a time when you stopped a piece of work because something else mattered more.
    plainly: When did you abandon a project in which you had already invested?
    about:
      - We had invested effort in a project.
      - I judged that other work was more valuable.
      - I stopped the project and redirected the effort.
    hint: Show that you judged by the cost still to come.
    probe: How did you handle the people who had worked on it?
    example: >-
      We were two months into a recommendation feature for a craft marketplace, my own proposal, when I noticed in a
      routine report that a quarter of new sellers never finished identity checks. I spent two days sizing both.
      Recommendations needed three more months, for perhaps two per cent more sales. Repairing seller sign-up looked
      like six weeks, for about three times that. I left the time already spent out of the sum, though it was hard to. I
      took the comparison to our product lead, then told the two engineers myself, making clear that their work had been
      good and the original choice was mine. We spent two days leaving it in a state that could be resumed. Completed
      sign-ups rose from seventy-five to ninety-one per cent, and we have never gone back to recommendations. Each month
      I now ask whether we would start our current project today.
  - id: behavioural/overloaded-team
    level: senior
    question: Tell me about a time when your team had taken on more than it could do.
    plainly: What did you do when your team was overcommitted?
    about:
      - My team had too much work.
      - I reduced or reordered our commitments.
      - The workload became manageable.
    hint: Say which promises you withdrew, and how.
    probe: How did you stop it from building up again?
    example: >-
      When I became lead of a six-person team at a telephone company, it had eleven projects under way and had finished
      none in three months. People were working evenings. I put everything on one wall, including four favours that no
      manager knew about, and asked my director to rank the top three with me. Then I rang the sponsors of the other
      eight, and told each that their work was paused and when I would review it. Two admitted that they no longer
      needed it. I put two engineers on each remaining project, and made a rule that nothing started until something
      finished, with all requests coming through me. One sponsor escalated, and my director held firm because she had
      done the ranking. We completed seven projects in the next four months, and the evening commits disappeared. I
      learnt that sponsors cope better with an honest later date than with permanent, invisible progress.
  - id: behavioural/roadmap-across-teams
    level: staff
    question: Tell me about a time when you had to decide where several teams should spend their effort.
    plainly: How have you set technical priorities for a whole department?
    about:
      - Several teams had more proposals than capacity.
      - I set priorities according to business goals.
      - Some valuable work was deliberately dropped.
    hint: Name a good project that you turned down.
    probe: What would have made you revisit the plan?
    example: >-
      After a funding round fell through, our eight teams at an online grocer had a plan written for twenty more
      engineers than we would have. The first instinct was to trim every project by a quarter. I argued that this would
      make everything late, and was asked for something better. I got the executives to name one goal, which was profit
      on each order, and had each lead estimate their proposals against it, with finance checking. Mapping the
      dependencies showed that the three best all needed accurate stock data, which nobody had proposed. I recommended
      moving two teams on to that, and cancelling both a new app and a platform upgrade that I had championed. I
      explained the reasoning to every team in person. Within nine months substitutions had halved, and the average
      order went from losing a pound to making forty pence. I learnt that cutting evenly is a way of avoiding a
      decision.
  - id: behavioural/short-versus-long-term
    level: staff
    question: >-
      Describe a time when you had to choose between a short-term business win and the long-term health of your systems.
    plainly: When did you weigh immediate revenue against lasting technical cost for the company?
    about:
      - A short-term gain conflicted with a long-term goal.
      - I weighed the consequences for the company.
      - I recommended a trade-off.
    hint: Put a price on both sides, and admit what was lost.
    probe: Under what conditions would you have chosen the other way?
    example: >-
      A government department offered our document signing company its largest contract ever, provided that we ran a
      customised copy on their premises within four months. Sales saw a fifth of our annual revenue. I saw a second
      product, and had to price it. I spoke to two engineering heads who had accepted such deals, and estimated that it
      would absorb five engineers indefinitely, overtaking the income in year three. But I also knew that we needed the
      cash. I met the department's security officer, and found that her real requirements were isolation and control of
      the keys. I proposed a dedicated hosted instance, from the same code, in six months, and postponed our analytics
      work to build it. They signed for fifteen per cent less. We've since sold that arrangement to four more customers,
      and still have one release. I learnt to ask of any special request whether we would want to sell it ten times.
