# Model-written. Every example is invented.
theme: mentoring
title: Mentoring
questions:
  - id: behavioural/helped-a-peer
    level: junior
    question: Tell me about a time when you helped a classmate or a colleague who was stuck.
    plainly: When did you help a peer to get past a difficulty?
    about:
      - A peer was struggling with something.
      - I spent time helping them to understand it.
      - They were then able to do it themselves.
    hint: Show that they could manage without you afterwards.
    probe: How did you avoid simply doing it for them?
    example: >-
      On my coding course, the woman next to me, a former chef, had failed the exercise on asynchronous code twice and
      was talking about leaving. I had already sent her my solution, which hadn't helped at all. So I asked her to
      predict, line by line, what a short program would print. That showed me that she believed each request finished
      before the next line ran. I asked how she would handle three orders in a kitchen, and of course she wouldn't stand
      watching the oven. We wrote each step on a ticket and moved the tickets about the desk. I kept my hands off her
      keyboard, and set her one small puzzle each lunchtime for a week. She passed with eighty-five per cent, and I
      later overheard her teaching it to someone else with the same tickets. I learnt to find out what a person already
      believes before I start explaining.
  - id: behavioural/welcomed-newcomer
    level: junior
    question: Describe a time when you helped someone new to settle into your team.
    plainly: What have you done to get a new starter up to speed?
    about:
      - A new person joined my team.
      - I helped them to get started.
      - They became productive.
    hint: >-
      Being recently new yourself is an advantage: say how you used it.
    probe: What did they need that you hadn't expected?
    example: >-
      I had been at a mapping company for eight months when another graduate joined, working remotely. My own first
      change had taken three weeks, mostly because I was too shy to ask things, so I volunteered to look after him.
      Before he arrived, I followed our setup guide on a clean laptop and corrected the seven steps that were wrong. I
      saved a small, real bug for him, and booked fifteen minutes every afternoon so that he never had to decide whether
      a question deserved a call. On the second day I realised that our abbreviations were losing him, and we began a
      glossary together. I also introduced him to one person from each neighbouring team. His first fix was live on day
      four, and he looked after the next starter using the same list. I learnt that 'ask me anything' does very little,
      and that a fixed time in the diary does a lot.
  - id: behavioural/shared-knowledge
    level: junior
    question: Tell me about a time when you taught your team something that you had learnt.
    plainly: When did you pass on knowledge so that others could use it?
    about:
      - I learnt something useful.
      - I shared it with my colleagues.
      - They used it in their own work.
    hint: Look for evidence that someone did something differently afterwards.
    probe: How did you know that it had sunk in?
    example: >-
      After spending a week on a slow page at a lettings website, I had learnt to read database query plans, and I
      realised that only one other person on our team of seven could. I wrote a long page about it, which got two views.
      So I tried again with a lunchtime workshop. I took three slow queries from our own logs, prepared a database that
      everyone could start with one command, and had people race in pairs to speed them up. I spoke for only ten
      minutes, and asked our senior engineer to check my material and take the hard questions. Afterwards I cut my page
      down to five things to look for. In the following month, colleagues fixed four slow queries without me, one of
      them from eight seconds to a fifth of a second. I learnt that people remember what they've done with their own
      hands, so I now write the exercise first.
  - id: behavioural/mentored-a-junior
    level: mid
    question: Tell me about someone you have mentored.
    plainly: How have you helped a less experienced engineer to grow?
    about:
      - I mentored a less experienced colleague.
      - I gave them guidance over time.
      - Their skills improved.
    hint: Name one thing that they couldn't do before and could do after.
    probe: What did you get wrong as a mentor?
    example: >-
      I mentored a junior developer at a shipping insurer who wrote good code, but came to me the moment anything broke.
      For the first month I made it worse by answering at once, because it felt helpful. When I noticed the same
      question for the third time, I told her what I'd seen, and we agreed on a goal: handling a support day alone by
      the summer. I began by debugging aloud in front of her, dead ends included. Then we swapped, and I allowed myself
      only to ask what she expected to see and how she could check. Each Friday we went over a log that she kept of her
      guesses. By June she was closing eight in ten support tickets unaided, and she found a rounding fault that I had
      missed twice. I learnt that my quick answers had been taking away her practice, so now I ask what someone has
      tried before I say anything.
  - id: behavioural/gave-hard-feedback
    level: mid
    question: Tell me about a time when you had to give a colleague difficult feedback.
    plainly: When did you tell someone something that they didn't want to hear about their work?
    about:
      - A colleague's work or behaviour was causing a problem.
      - I gave them direct feedback.
      - They changed as a result.
    hint: Give the words that you used, and their reaction.
    probe: What did you do when they became defensive?
    example: >-
      A friend on my team at a camera retailer had a habit of finishing other people's sentences in planning, and our
      two newest members had stopped speaking. I put off mentioning it for a fortnight. Then I asked him for a walk, and
      said, 'This morning you cut in three times while she was explaining the returns bug, and we never heard her fix.'
      He said that he was only keeping things moving, and went quiet. I didn't argue or soften it. I said that I was
      telling him because I'd want to be told. The next day he asked what to do, and I suggested that he write his
      thought down and speak last; we agreed that I'd tap my pen if he slipped. Within a month both newcomers were
      presenting their own tickets, and I had stopped tapping. I learnt that one recent, exact example is easier to
      accept than any general description.
  - id: behavioural/taught-through-review
    level: mid
    question: Describe a time when you used code review to help someone improve.
    plainly: When did your reviews teach a colleague something lasting?
    about:
      - I reviewed a colleague's code.
      - I explained the reasons behind my comments.
      - Their later work improved.
    hint: Explain how you chose what to comment on and what to let go.
    probe: How did you keep from discouraging them?
    example: >-
      A physicist joined our battery testing team, and I left forty-six comments on his first change. He fixed every
      one, and his second change had all the same problems. I saw that I had given him corrections with no principle
      behind them. For the third, I rang him and picked a single theme, which was that his calculations were tangled up
      with reading files. I asked him to write a test for one formula, and let him discover how awkward it was. We
      separated one function together, and he did the others. After that I kept to one theme a review, marked everything
      minor as optional, and asked him to review my work, where he promptly found a mistake in my units. In two months
      his changes went from five rounds of review to one or two. I now ask myself what one thing I want the author to
      remember next week.
  - id: behavioural/supervised-an-intern
    level: mid
    question: Tell me about a time when you were responsible for an intern or an apprentice.
    plainly: How did you plan and guide a beginner's project?
    about:
      - I supervised a beginner.
      - I shaped their work to suit their ability.
      - They completed something useful.
    hint: Say how you sized the work, and what you did when the plan met reality.
    probe: How did you balance it with your own work?
    example: >-
      I had a ten-week intern at a radio station, and I'd planned for him to build a tool for searching our programme
      archive. After two weeks he had a beautiful diagram and no code. I realised that I had handed him a goal when he
      needed a first step. I recut the project into five pieces, each useful alone, beginning with a search of titles
      only. I introduced him to a producer who wanted the tool, and had him show her something every Thursday. To
      protect my own work, I agreed with my manager to drop one ticket a sprint, and kept a fixed half-hour for him each
      morning. By week seven he was choosing the next piece himself. He finished four of the five, twenty producers use
      the tool, and he came back as a graduate. I now make sure that a beginner ships something, however small, in the
      first week.
  - id: behavioural/adapted-teaching
    level: mid
    question: Tell me about a time when your way of helping someone wasn't working.
    plainly: When did you have to change your approach to teach a particular person?
    about:
      - I was trying to teach someone.
      - My first approach did not work.
      - I changed my approach to suit them.
    hint: Say how you noticed, and whether you asked them.
    probe: What do you now do at the start with someone new?
    example: >-
      I was helping a manual tester at a rail company to learn automation, and I did it the way that I like to learn, by
      pairing. After six sessions she could follow along but couldn't begin a test alone. I asked her frankly whether
      the sessions were helping. She said that she was translating my English and the code at once, and that with me
      watching she just agreed to everything. So I stopped pairing. I wrote three worked examples, each with more left
      blank than the last, and recorded short videos that she could pause. She tried them privately and sent written
      questions, which turned out to be far sharper than anything she had asked aloud. In six weeks she had automated
      thirty fare checks, cutting a day from every release. I had been mistaking nodding for understanding. Now I ask
      people at the outset how they last learnt something difficult.
  - id: behavioural/struggling-teammate
    level: senior
    question: Tell me about a time when you helped someone who was underperforming.
    plainly: What did you do when a member of your team was falling short?
    about:
      - A colleague was not meeting expectations.
      - I talked to them to find the cause.
      - I supported them with a plan to improve.
    hint: Show both the support and the clear expectation.
    probe: What would you have done if nothing had changed?
    example: >-
      An experienced engineer moved to my team at a payments firm, and finished two tickets in his first two months.
      People had begun routing work round him. I told him privately that this was well below what the role needed, and
      asked what was happening. After fifteen years of desktop software, he was lost among queues and retries, and felt
      too senior to say so. With his manager's knowledge, I wrote a six-week plan with him, which named three
      deliverables of rising difficulty. I spent two hours a week tracing real messages through the system with him, and
      gave him a memory leak to solve, where he was the expert and the team could see it. Every Friday I told him
      plainly whether he was on track. He missed the first date and met the other two, and by autumn was on call alone.
      I learnt that being clear early is kinder than being patient silently.
  - id: behavioural/delegated-stretch-work
    level: senior
    question: Describe a time when you gave someone a task that you could have done better yourself.
    plainly: When did you delegate important work so that someone else could grow?
    about:
      - I delegated an important task.
      - It was a stretch for the other person.
      - I supported them without taking over.
    hint: Include a moment at which you wanted to step in.
    probe: How did you limit the risk?
    example: >-
      We needed to replace the seat reservation service at a cinema chain, which was work that I'd done before and would
      have enjoyed. I gave it to a mid-level engineer who had never led a design. I wrote down the fixed points, no
      double bookings and done by November, and told her that everything else was her decision. We met twice a week, and
      I redirected to her every question that people brought to me. Her design used a locking scheme that I wouldn't
      have chosen. I asked myself whether it was wrong or just different, and only requested a load test. That exposed
      one deadlock, which she fixed herself. It shipped two weeks later than I would have managed, and sold 200,000
      seats on its first big weekend without a clash. She led the next project with no help from me. I learnt to state
      the constraints at the start, so that I can keep quiet afterwards.
  - id: behavioural/helped-to-promotion
    level: senior
    question: Tell me about a time when you helped someone to reach the next level in their career.
    plainly: How have you sponsored or coached a colleague towards promotion?
    about:
      - A colleague wanted to advance.
      - I helped them to find opportunities and close gaps.
      - Their career progressed.
    hint: Distinguish the advice that you gave from the doors that you opened.
    probe: Which part of the achievement was theirs alone?
    example: >-
      A colleague at a biotechnology firm had been refused promotion twice, with the comment that he needed more impact.
      He had no idea what that meant, so I asked two of the panel. They'd seen no evidence of him leading beyond his own
      team. I went through the criteria with him, and we found that half of that gap was real, while half was work that
      he had never written down. I put his name forward to lead the sample tracking migration across three teams, and
      gave him my place at the architecture meeting. I rehearsed his first presentation with him, and then stayed away
      from it. Each month we added to a record of what he had done. He delivered the migration, which ended about ten
      lost samples a month, and was promoted at the next round. I learnt that advice wasn't what he lacked. I now ask
      which of my own opportunities someone else needs more.
  - id: behavioural/grew-technical-leaders
    level: staff
    question: Tell me about how you have developed other technical leaders.
    plainly: When did you help senior engineers to take over responsibilities that had been yours?
    about:
      - I coached experienced engineers to lead.
      - I handed real responsibility to them.
      - They came to lead without me.
    hint: Show what now happens without you.
    probe: Which decision of theirs did you disagree with and let stand?
    example: >-
      At a logistics company of ninety engineers, every significant design came to me, and the wait had reached three
      weeks. I had made myself the bottleneck and left our seniors nothing to grow into. I chose four, with their
      managers, and gave each a domain. For two months they sat in on my reviews, and we compared notes afterwards on
      what each of us had noticed. Then they led and I listened, and then I stopped attending. I wrote down the few
      kinds of decision that I still wanted to see, and held a fortnightly hour for them to bring problems to one
      another. When a director tried to appeal one of their rulings to me, I backed it, although I'd have chosen
      differently. The wait fell to four days, and two of them reached staff level within eighteen months. I learnt that
      authority hasn't really been handed over until someone tests it and it holds.
  - id: behavioural/learning-culture
    level: staff
    question: Describe something that you built to help engineers grow across an organisation.
    plainly: When did you improve mentoring or training beyond your own team?
    about:
      - Engineers across the organisation lacked support to grow.
      - I set up a programme to help them.
      - It benefited many people.
    hint: Give evidence beyond attendance, and say who runs it now.
    probe: What did you change after the first round?
    example: >-
      Our consultancy was losing a third of its junior engineers within two years. I read the exit interviews and rang
      eight leavers, and found that their growth had depended entirely on which client they landed with. I proposed a
      mentoring scheme across accounts, and my first version flopped: half the pairs stopped meeting, because the hours
      weren't billable. So I took the cost of replacing a leaver to the finance director, and won two protected hours a
      fortnight. I got mentoring added to the promotion criteria, trained twenty mentors using recorded practice
      conversations, and had each pair choose one skill to demonstrate within a quarter. After two rounds I handed the
      scheme to a pair of its own mentors. Two years on, junior departures were at fourteen per cent, though a slower
      job market surely helped. I learnt that goodwill starts a programme, but it only lasts if the time is paid for and
      the work is recognised.
