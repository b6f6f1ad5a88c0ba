# Model-written. Every example is invented.
theme: conflict
title: Conflict
questions:
  - id: behavioural/design-disagreement
    level: mid
    question: Tell me about a time when you disagreed with a colleague about a design.
    plainly: When did you and a teammate want to build something in different ways?
    about:
      - I disagreed with a colleague about a technical decision.
      - We discussed our different views.
      - We reached a decision.
    hint: Pick a disagreement in which you can state the other side's case fairly.
    probe: What was the strongest argument on their side?
    example: >-
      A colleague and I were building live arrival boards for a bus operator. He wanted persistent connections, and I
      wanted the boards to poll. After two days of comments we were repeating ourselves, so I asked him over coffee what
      he most feared. It was a board saying two minutes as the bus drove off. My fear was the poor mobile signal at
      rural stops. I suggested that we agree on a measure first, the age of the information on screen, and I ran both
      versions on a spare board with a deliberately bad connection. His was fresher on a good link, but sometimes froze
      for minutes. Polling every ten seconds was never more than half a minute behind. We chose polling, with his idea
      of switching to timetable times when data went stale. It went to four hundred stops, and complaints about wrong
      times halved. Now I ask what would settle an argument before I continue it.
  - id: behavioural/harsh-code-review
    level: junior
    question: Tell me about a time when you disagreed with a comment in a code review.
    plainly: When did a reviewer ask for a change that you thought was wrong?
    about:
      - A reviewer criticised my code.
      - I disagreed with the reviewer.
      - I talked it through and we settled it.
    hint: Show how you found out what the reviewer was worried about.
    probe: What would you have done if they had still said no?
    example: >-
      In my first job, at a recipe website, a reviewer wrote just 'remove this cache' on a change that had taken me
      three days. I thought he was wrong, since it made the page twice as fast. I drafted a cross reply, deleted it, and
      asked for ten minutes instead. I showed him my timings and asked what he had seen that I hadn't. He explained that
      editors sometimes correct allergen information, and that it must appear at once. I hadn't known. I still thought
      the speed mattered, so I proposed caching only the ratings, which were the slow part, and added a test that an
      edited ingredient shows immediately. He approved it that afternoon, and the page went from 900 milliseconds to
      500. I also mentioned that one line of explanation would have helped, and he took that well. I've learnt to treat
      a blunt comment as a reason that I haven't heard yet.
  - id: behavioural/teammate-not-contributing
    level: junior
    question: Describe a time when someone on your team wasn't doing their share.
    plainly: What did you do when a teammate's missing work affected you?
    about:
      - A teammate was not delivering their work.
      - It affected me or the project.
      - I raised it with them.
    hint: Say what you said to the person themselves, before involving anyone else.
    probe: When would you have gone to someone in charge?
    example: >-
      Four of us had ten weeks to build a library booking app for our degree, and by week four the person doing the
      database had committed nothing. The others wanted to report him. I asked them for two days, and caught him after a
      lecture. I said that my screens were blocked without his tables, and asked how it was going. He had taken on
      evening shifts, so he kept missing our meetings, and he'd become too embarrassed to say that he couldn't get the
      project running. I spent an hour fixing his setup, moved our meetings to lunchtime and agreed three small tasks
      with dates. I was clear that if those slipped we would talk to the tutor together. He delivered the first in two
      days and ended up writing a fifth of the code, and we submitted on time. I'd fumed for a fortnight before asking.
      Now I ask at the first missed date.
  - id: behavioural/different-working-styles
    level: junior
    question: Tell me about working with someone whose style was very different from yours.
    plainly: When did you have to adjust to a colleague who worked in another way?
    about:
      - I worked with someone whose habits differed from mine.
      - The difference caused friction.
      - I adapted so that we could work together.
    hint: Describe the difference without making either style the wrong one.
    probe: What did you borrow from their way of working?
    example: >-
      I like to think aloud, and the tester on my first team, at a payroll firm, liked long silent stretches. I sent her
      a message whenever a question occurred to me, and her answers got shorter and slower until my tickets were waiting
      three days. I assumed that she disliked me. Eventually I said that I thought I might be making her job harder, and
      asked what would suit her. She told me that each interruption made her restart a pay calculation from the top. I
      explained that I got stuck without quick answers. I proposed a shared list, which we would go through at half past
      eleven each day, and I began writing test notes on each ticket. Half my questions answered themselves as I wrote
      them down. My tickets were soon clearing in a day, and she asked to work with me on the next release. I now ask
      new colleagues how they like to be interrupted.
  - id: behavioural/misunderstanding
    level: junior
    question: Tell me about a misunderstanding with a colleague, and how you cleared it up.
    plainly: When did crossed wires cause tension at work, and what did you do?
    about:
      - A colleague and I misunderstood each other.
      - It caused tension between us.
      - I spoke to them and cleared it up.
    hint: Find one in which you can own your half of the confusion.
    probe: What do you say or write differently now?
    example: >-
      During my apprenticeship at an estate agency, I told our designer that the new map was done. I meant that it was
      ready for review. She took it to mean live, announced it to thirty branches, and spent a morning fielding calls
      from people who couldn't find it. She then wrote in the team channel that engineering couldn't be trusted. That
      stung, but I reread my message and could see how she had understood it. I went to her desk, apologised for the
      wording and offered to write the correction to the branches myself. I also said that I would rather hear
      complaints directly, and she agreed and withdrew the remark. Then I added a separate 'live' column to our board,
      moved by the deployment itself. The map went out two days later, and we had no false announcements in my remaining
      year. I've stopped saying done; I say where the thing can be seen.
  - id: behavioural/disagreed-with-manager
    level: mid
    question: Tell me about a time when you disagreed with your manager.
    plainly: When did you tell your boss that you thought they were wrong?
    about:
      - My manager made a decision that I disagreed with.
      - I told my manager my concerns.
      - We settled on a way forward.
    hint: Show that you understood the pressure on your manager and offered an alternative.
    probe: How did you choose when and where to raise it?
    example: >-
      My manager at a hotel booking firm announced that every bug fix would need his approval, after two bad releases in
      a month. I thought that it would slow us down without making us safer. I said nothing in the meeting, and went
      through our last twelve incidents that evening. Nine came from configuration changes, which his rule didn't cover.
      In our one-to-one I said that I disagreed, showed him the list and asked what he needed. He had promised his
      director a visible control by Friday. I offered to build a validation step for configuration and a second-reviewer
      rule for it within that time. He accepted, but kept his approval for payment code, which I thought fair. The check
      rejected seven bad changes that quarter, and we had one incident instead of the usual four. I learnt to find out
      what my manager has promised to someone else before I propose an alternative.
  - id: behavioural/disagree-and-commit
    level: mid
    question: Describe a time when a decision went against you and you had to carry it out anyway.
    plainly: When did you lose an argument and then support the outcome?
    about:
      - I argued for a different option.
      - The decision went against me.
      - I supported the decision and helped to carry it out.
    hint: The interest lies in what you did after losing.
    probe: Looking back, who was right?
    example: >-
      At a language learning company, I argued for keeping our two native apps, and the team chose a shared framework.
      My worry was audio delay in the pronunciation exercises. I had written that up and been heard, and our lead
      decided that shipping each feature once mattered more. I asked for one thing, a delay limit at which we would
      think again. Then I volunteered for the audio module, since I knew best where it could go wrong. When a newer
      colleague came to grumble, expecting an ally, I explained the lead's reasons as well as I could. The first build
      did miss the limit, so I wrote a small native bridge that brought it from 210 milliseconds to 70. We shipped in
      five months, and releases went from monthly to fortnightly. My objection had been real, but it was a two-week
      problem. Now I put a price on an objection before deciding how hard to press it.
  - id: behavioural/product-manager-clash
    level: mid
    question: Tell me about a disagreement with a product manager or a designer.
    plainly: When did you and someone outside engineering want different things from a feature?
    about:
      - I disagreed with a product or design colleague.
      - I tried to understand their goal.
      - We agreed on what to build.
    hint: Separate what they asked for from what they wanted to achieve.
    probe: What did you give up?
    example: >-
      Our product manager wanted the car insurance quote to update on every keystroke. I objected, since each quote cost
      us four pence from an outside provider and took two seconds. I'm afraid I opened with 'that's impossible', and she
      replied that engineers always say so. The next day I apologised and asked to see her research. The recordings
      showed people going back and forth to try different excess amounts, then giving up. They hardly touched any other
      field. I checked the provider's interface and found that one request could return prices for all five amounts. I
      built a rough slider that afternoon and let her try it. She dropped the live updates elsewhere, and I agreed to
      postpone a tidy-up to fit it into the sprint. Completed purchases rose by six per cent in the trial, with no extra
      quote costs. Since then I ask to see the problem before I judge the request.
  - id: behavioural/mediated-dispute
    level: senior
    question: Tell me about a time when you helped two colleagues to resolve a conflict.
    plainly: When did you mediate between people who couldn't agree?
    about:
      - Two colleagues were in conflict.
      - I listened to both sides.
      - I helped them to reach an agreement.
    hint: Explain how you stayed fair, and what the dispute was really about.
    probe: What would you have done if one of them had refused to move?
    example: >-
      Two engineers on my games team had begun reverting each other's changes to the save system, and the others were
      avoiding that code altogether. On the surface it was binary files against readable ones. I spoke to each alone.
      One had been blamed for slow loading on consoles; the other handled corrupted saves from players and needed to
      inspect them. Neither knew about the other's problem. I got them into a room, said that the reverts had to stop,
      and asked each to present the other's requirements until the owner was satisfied. Then I asked for one joint
      proposal by Thursday, or I would choose. They came back with a binary format and a small tool for dumping it as
      text. Loading stayed under three seconds, and reviews in that area went from six days to one. I had waited three
      weeks hoping that it would pass, so now I step in at the first revert.
  - id: behavioural/cross-team-dispute
    level: senior
    question: Describe a conflict between your team and another team.
    plainly: When did your team's needs collide with those of another group?
    about:
      - My team was in conflict with another team.
      - The teams had different goals.
      - I worked with them to resolve it.
    hint: Consider what the other team was measured on.
    probe: How was the relationship six months later?
    example: >-
      The data team at our supermarket chain blocked one of our releases, after our schema changes had broken their
      reports for the third time. My team was furious, because we had never agreed to anyone reading our stock tables.
      Tickets were going back and forth with managers copied in. I asked their lead whether I could spend a morning with
      them, and watched an analyst repair a report that buyers needed by seven. I acknowledged that we had caused that,
      and explained why we couldn't freeze our tables. Going through their queries, I found that they used only fourteen
      of our two hundred columns. I offered a stable view of those, tested in our own build, if they would give up
      direct access and the veto. They moved over in three weeks. We made thirty schema changes in the next half-year
      without breaking a report. I learnt to visit the other team before writing the second angry ticket.
  - id: behavioural/difficult-stakeholder
    level: senior
    question: Tell me about a time when you had to deal with an angry client or stakeholder.
    plainly: When did you repair a working relationship with someone who had lost patience?
    about:
      - A client or stakeholder was unhappy with us.
      - I listened to their complaints.
      - I worked to regain their trust.
    hint: Include the part of their complaint that was justified.
    probe: What did you refuse to promise them?
    example: >-
      The operations chief of a ferry company opened my first call with her by threatening to end our contract. Check-in
      had frozen on two bank holidays, and she had shouted at one of my engineers. I let her finish, then read her
      complaints back to check that I had them. What angered her most was hearing about the failures from her own dock
      staff. I said that she was right about that. I also asked that complaints come to me in future, and not to the
      engineer. She wanted a guarantee of no more outages, which I declined; I promised a call within ten minutes and an
      offline passenger list within a fortnight. I delivered the list, and stood on the dock for the next holiday. There
      was one short failure, I rang her in four minutes, and boarding carried on. She renewed for two years. Small
      promises with dates, I found, rebuild trust faster than apologies.
  - id: behavioural/changed-your-mind
    level: senior
    question: Tell me about an argument in which you realised that the other person was right.
    plainly: When did a colleague persuade you to abandon a position that you had defended?
    about:
      - I disagreed with a colleague.
      - Their evidence showed that I was wrong.
      - I changed my position.
    hint: Name the evidence that moved you, and how you acknowledged it.
    probe: Why didn't you see it sooner?
    example: >-
      I had designed a streaming pipeline for our smart meter readings, and defended it rather firmly when a graduate
      said that a nightly batch would do. She came back a second time, which took some nerve, and I was short with her.
      That evening it bothered me that I had answered with experience and no facts. I asked her to show me her working.
      She had interviewed all four teams that used the data, and none looked at it before nine the next morning. I
      checked for myself and found something worse: a sixth of the readings arrived hours late, so my live totals would
      have been wrong anyway. I withdrew the design at the next review, said whose analysis had changed my mind, and
      apologised for my tone. Her version shipped in four weeks against my estimate of twelve, at a fifth of the running
      cost. I now give my opinion last in design reviews.
  - id: behavioural/leaders-at-odds
    level: staff
    question: Tell me about a time when senior leaders disagreed about technical direction and you had to resolve it.
    plainly: When did you break a deadlock between powerful people with opposing plans?
    about:
      - Senior leaders wanted opposing things.
      - The disagreement was holding up several teams.
      - I helped them to reach a decision.
    hint: Show how you made the trade-off explicit, and who finally decided.
    probe: What did the side that lost get from the process?
    example: >-
      After a merger of two freight firms, both engineering directors insisted that their own routing platform should
      survive. For five months, sixty engineers built every feature twice. The chief technology officer asked me for a
      recommendation. I came from one side, so I invited a principal engineer from the other to write it with me. I got
      both directors to sign the criteria before we measured anything, and replayed a month of real shipments through
      each system. The other firm's platform handled customs far better, and ours was only slightly cheaper, so I
      recommended theirs. I told my own director privately first. His real worry was his people's future, and I worked
      with him on a plan that gave them the pricing system. The decision took one meeting. We retired our platform in
      eleven months and lost two engineers, where we'd feared a dozen. I learnt to agree the criteria while nobody yet
      knows who will win.
