# Model-written. Every example is invented.
theme: influence
title: Influence
questions:
  - id: behavioural/suggested-improvement
    level: junior
    question: Tell me about a time when you persuaded your team to try an idea of yours.
    plainly: When did you get a suggestion adopted as a junior member?
    about:
      - I had an idea for an improvement.
      - I persuaded my teammates to try it.
      - The team adopted it.
    hint: Show how you made it easy to say yes.
    probe: Who was the most doubtful, and why?
    example: >-
      At the ticket machine supplier where I started, reviews were full of remarks about spacing. I suggested an
      automatic formatter and was told that it had been discussed before. So I asked the longest-serving developer what
      had stopped it. He relied on the line history, and didn't want every line to show the same author. I found that
      our tools could ignore a named commit, and showed him that on a copy. I also counted a month of review comments,
      and ninety of the 240 were about layout. At the retrospective I proposed a two-week trial on one small repository,
      using his preferred settings, and offered to undo it myself. Nobody asked me to. Within two months all five
      repositories had it, and reviews took one round fewer on average. I learnt that when an obvious idea hasn't
      happened, somebody usually has a reason, and I should go and ask them.
  - id: behavioural/explained-to-non-technical
    level: junior
    question: Describe a time when you explained something technical to someone without a technical background.
    plainly: When did you help a non-engineer to understand a technical matter?
    about:
      - I explained a technical subject to a non-technical person.
      - I adapted my explanation to them.
      - They understood enough to act.
    hint: Include how you checked that they had understood.
    probe: What did you leave out?
    example: >-
      The owner of a riding school whose website I maintained couldn't see why she should pay for backups, when her
      bookings already synchronised to two computers. My first attempt involved the word replication, and I watched her
      stop listening. So I asked what she'd done before computers. She had used a diary with carbon paper. I said that
      synchronising was the carbon copy, where a scribble lands on both sheets, and that a backup was last night's
      photocopy in another building. Then I made a dummy booking, deleted it, and let her watch it vanish from both
      screens. I asked how she would explain it to her business partner, and she did it better than I had. She approved
      twelve pounds a month that day, and in the spring I restored a deleted week of lessons in ten minutes. I now begin
      with something that the listener already knows, and ask them to say it back.
  - id: behavioural/spoke-up-as-newcomer
    level: junior
    question: Tell me about a time when you raised a concern with people more experienced than you.
    plainly: When did you speak up although you were the least senior person there?
    about:
      - I noticed a problem with a plan.
      - The others were more senior than me.
      - I spoke up and was heard.
    hint: Explain how you checked your concern and how you put it.
    probe: What if you had turned out to be wrong?
    example: >-
      Six weeks into my graduate job at a building society, I sat in on the sign-off for a new login keypad. I had
      noticed that its buttons were pictures, and my grandfather uses a screen reader. Everyone else had ten years on
      me, so I put it as a question: had anyone tried it without looking? They thought that the library handled that.
      After the meeting I tried it, and recorded forty seconds of my laptop saying 'button, button, button'. I sent that
      privately to the lead, with a small patch that added labels and an estimate of one day to test it. She played it
      to the team the next morning and held the release. It went out two days late and passed the outside accessibility
      audit, and a screen reader check joined our release list. I learnt that I don't need seniority if I bring
      something that people can hear or see for themselves.
  - id: behavioural/persuaded-with-data
    level: mid
    question: Tell me about a time when you used data to change someone's mind.
    plainly: When did evidence that you gathered alter a decision?
    about:
      - Someone held a view that I doubted.
      - I gathered data on the question.
      - The evidence changed the decision.
    hint: Say why that evidence mattered to that person.
    probe: What were the weaknesses of your data?
    example: >-
      Our head of product at a jobs board planned to drop the plain mobile site, because it had only four per cent of
      visits. I had a feeling that the figure was off, since our analytics needed scripts that old phones often failed
      to run. I asked her what number would change her mind, and she said ten per cent of applications. I counted from
      the server logs instead, removed the crawlers, and had an analyst check my query. The plain site produced
      seventeen per cent of applications, and nearly half of those for warehouse jobs, which our biggest client paid
      for. I sent her one chart privately before the planning meeting, noting that I could be a couple of points out.
      She presented the reversal herself, and we spent the sprint improving that site, which lifted its completed
      applications by a tenth. I now ask what evidence would count before I go and collect any.
  - id: behavioural/help-from-another-team
    level: mid
    question: Describe a time when you needed something from a team that had other priorities.
    plainly: How did you get help from people who had no obligation to give it?
    about:
      - I depended on another team.
      - They had different priorities.
      - I persuaded them to help.
    hint: Look at what your request cost them, and how you lowered that cost.
    probe: What was your plan if they refused?
    example: >-
      To launch family accounts at our audiobook service, I needed one new field in the login token. The identity team
      said next quarter. Instead of escalating, I asked their lead what made it expensive. The code was a day's work,
      but each token change needed a security review and a careful rollout, and they were buried in an audit. I offered
      to write the change and the review document myself, to their template. I also noticed that their audit required
      retiring an old endpoint, of which my team was the last user, so I moved us off it that week. He gave me two hours
      of a reviewer's time, and I watched the rollout dashboards so that they didn't have to. The field was live in nine
      days, and we launched before Christmas, selling three thousand plans. I learnt to ask which part of a request is
      the costly one, because it's seldom the code.
  - id: behavioural/introduced-a-practice
    level: mid
    question: Tell me about a time when you got a reluctant team to change how it worked.
    plainly: When did you introduce a practice that people resisted at first?
    about:
      - I proposed a change to how my team worked.
      - People resisted it.
      - I won them over.
    hint: Treat the resistance as information, and say what you changed because of it.
    probe: Did it last when you stopped pushing?
    example: >-
      My team at a laboratory supplier released once a month, on a Saturday, and my proposal to release weekly went down
      badly. When I asked people separately, I found that they'd heard it as four lost Saturdays. Our tester also feared
      repeating her two-day checklist every week. Both were fair, so I dropped the subject and spent my spare hours
      automating the twenty slowest checks with her. Then I scripted the rollback and invited the loudest sceptic to try
      to break it, which he did, and I fixed it. Only then did I ask for three Tuesday morning releases, followed by a
      vote. They took about twenty minutes each, and the vote was six to none. Over the next half-year, emergency fixes
      fell from nine to two, and nobody worked a weekend. The team has kept it up since I left. I learnt to remove the
      reason for an objection before asking again.
  - id: behavioural/gave-up-on-persuading
    level: mid
    question: Tell me about a time when you failed to convince people of something.
    plainly: When was a proposal of yours turned down, and what did you do next?
    about:
      - I proposed something that I believed in.
      - I failed to persuade the others.
      - I learnt why my case did not work.
    hint: Look at your own argument, and avoid blaming the audience.
    probe: How would you make the case today?
    example: >-
      At an auction house, I proposed moving our whole front end to a typed language. I gave a thirty-slide talk on its
      merits, and the team voted no. I was sore for a day, and then asked two of them why. One said that I hadn't
      mentioned a single problem that we actually had. The other pointed out that I'd asked for six weeks just before
      the autumn sales. I accepted the vote and read through our last fifty bugs. Only seven would have been caught by
      types, and all seven were in the code that read bids from the server. So I proposed checking just those responses,
      which took three days and was agreed in five minutes. We had no more bugs of that kind that season. The full
      migration never happened, and I no longer think that it should have. I now begin any proposal with our own
      incidents, and sometimes that ends it.
  - id: behavioural/without-authority
    level: senior
    question: Tell me about a time when you led people who didn't report to you.
    plainly: When did you get a group to deliver something without having any authority over them?
    about:
      - I needed work from people that I did not manage.
      - I won their cooperation.
      - We achieved a shared goal.
    hint: Say what was in it for each of them.
    probe: What did you do about the person who didn't come along?
    example: >-
      Our airline's app took nine seconds to open, and the delay was spread across six teams, none of them mine to
      direct. A general appeal achieved nothing. So I profiled the launch and gave each team its own number, with the
      likeliest fix. I cut my own team's share first, and wrote up how. Then I met each lead and connected it with
      something that they already wanted; the loyalty team, for instance, was losing people before its offer ever
      appeared. I posted a weekly chart that named whoever had made an improvement, and never who hadn't. One team
      really had no time, so I wrote their patch and asked only for a review. In ten weeks the launch took 3.5 seconds,
      and the leads agreed to a budget in the build that has held it there. I learnt that people ignore a shared
      problem, but will usually fix their own part once they can see it.
  - id: behavioural/case-for-investment
    level: senior
    question: Describe a time when you convinced management to invest in technical work with no visible feature.
    plainly: How did you win time or money for infrastructure or maintenance?
    about:
      - I saw a need for technical investment.
      - I explained its business value to management.
      - They agreed to fund it.
    hint: Translate the work into something that the budget holder already cares about.
    probe: Did the promised benefit arrive?
    example: >-
      I had twice asked for time to restructure the tariff code at an energy supplier, and twice been refused. The third
      time, I began by asking the commercial director what frustrated her. It was that competitors launched a tariff in
      a week and we took seven. I went through the last five launches, and showed her that five of those weeks went on
      editing and retesting the same rules in four places. With a finance analyst, I put the lost sign-ups at about
      £200,000 a year. I asked for two engineers for three months, in two stages, with the right to cancel after the
      first. She made the request to the board herself. We overran by a fortnight, but the next tariff took eight days,
      and I sent her that comparison unprompted. My following request was approved in one meeting. I've stopped saying
      technical debt to executives; I say what it delays.
  - id: behavioural/stopped-a-bad-plan
    level: senior
    question: Tell me about a time when you talked people out of a plan that had a lot of support.
    plainly: When did you persuade a group not to do something?
    about:
      - A popular plan seemed wrong to me.
      - I made the case against it.
      - The plan was dropped or changed.
    hint: Show that you offered another way to get what they wanted.
    probe: How did you let its supporters change course gracefully?
    example: >-
      Nearly everyone at our legal publisher wanted to build our own search engine, and the kick-off was booked. I
      thought that it would take two years and miss the point. I asked the sponsor for a week, and collected two hundred
      searches that customers had complained about. Then I invited the plan's two keenest supporters to classify them
      with me. Three quarters failed because we split case citations at the punctuation, which any engine would have
      done with our settings. One of the two wrote a citation parser in four days, and I suggested that he present the
      result. I raised with the sponsor, separately, that people were also hungry for harder work, and we gave them the
      ranking problem. The rebuild was shelved, and searches with no result fell from fourteen per cent to four. I
      learnt that people let go of a plan more readily when they uncover the evidence themselves.
  - id: behavioural/built-consensus
    level: senior
    question: Tell me about a time when you brought a group with many opinions to one decision.
    plainly: When did you build agreement among several stakeholders?
    about:
      - Several people had different opinions about a decision.
      - I gathered and addressed their concerns.
      - The group reached an agreement.
    hint: Describe the work that you did outside the meeting.
    probe: How did you know that the agreement was real?
    example: >-
      Four teams at our sports data company had debated a common player identifier for a year, in a document with three
      hundred comments. I volunteered to close it. I met each team alone and asked them to separate what would break
      their product from what they merely preferred. That left just three hard needs, including that published
      identifiers must never change. I wrote a fresh two-page proposal that met those three, listed the rejected options
      in their supporters' own words, and showed it to each lead before we met. In the meeting I asked whether anyone
      couldn't live with it. A quiet engineer raised duplicate players, and we added a rule for merging them. I then
      asked each team for a migration date, as the real test. All four had moved within the quarter, and mismatched
      records fell from about sixty a week to three. I learnt to seek what people can live with, since favourites never
      converge.
  - id: behavioural/organisation-wide-change
    level: staff
    question: Tell me about a change that you drove across a whole engineering organisation.
    plainly: When did you get many teams to adopt a new standard or way of working?
    about:
      - I wanted many teams to change how they worked.
      - I built support across the organisation.
      - The change was widely adopted.
    hint: Cover the first adopters, the reluctant middle and the last few.
    probe: What keeps it going without you?
    example: >-
      At an insurer with thirty teams, passwords for services lived in configuration files, and two mandates to change
      that had been ignored. I sat with three teams while they tried the approved vault, and saw that it took four days
      and two tickets. I persuaded the security director to hold off a third mandate and lend me two engineers. We got
      the move down to an hour, and I recruited a respected, rather sceptical team to go first and report honestly. Next
      I made it the default for new services, and had a script open ready-made changes for the old ones. Only when
      eighty per cent had moved did I ask for a deadline, and I worked personally with the mainframe group, whose
      objections were sound. After nine months, 212 of 220 services had moved, and rotating a leaked key took minutes
      instead of a week. I learnt that a mandate is for the last fifth.
  - id: behavioural/changed-executive-mind
    level: staff
    question: Describe a time when you changed an executive's mind on a major decision.
    plainly: When did you influence a company-level choice made by someone far above you?
    about:
      - An executive favoured a major decision.
      - I presented a different view with evidence.
      - The executive changed the decision.
    hint: Start from the executive's goal, and be clear about what you risked.
    probe: What would you have done if the answer had stayed the same?
    example: >-
      Our chief executive wanted to buy a small scheduling company, so that we could enter the hospital market by
      spring. I was asked for a routine technical check, and found that each of their twelve customers ran a separately
      modified copy. I knew that he had already told the board, and that a complaint about code quality would get
      nowhere. I had two of our leads estimate the merging work independently, and went through the figures with the
      finance director first. Then I asked him for twenty minutes alone. I said that buying would get us there in
      eighteen months, not six, and offered an alternative: license their rota engine, with an option to buy later. He
      challenged every figure, and I conceded one. A week later he took the licence to the board. We signed our first
      hospital in May, for a tenth of the outlay. I learnt to bring an executive another route to the same goal.
