# Model-written. Every example is invented.
theme: motivation
title: Motivation
questions:
  - id: behavioural/about-yourself
    level: junior
    form: introduction
    question: Tell me about yourself.
    plainly: Give me a short account of your background, what you do now and what you want next.
    about:
      - I describe my professional background.
      - I have worked on software.
      - I say what I want to do next.
    hint: >-
      Take about a minute: where you are now, one thing that you achieved, and why you are here.
    probe: Which part of that would you most like to do more of?
    example: >-
      I'm a back-end developer with two years' experience, currently at a company that makes booking software for
      swimming pools. I came to it sideways. I studied geography, wrote scripts to clean up river data for my
      dissertation, and found that I liked the scripts more than the rivers. In my present job I look after payments and
      waiting lists. The piece of work that says most about me came last spring, when lesson bookings kept crashing on
      the morning that they opened. I reproduced the rush with a load test, found that we locked a whole timetable for
      each booking, and changed it to lock one class. The next term, five thousand parents booked in an hour without an
      error. That taught me to reproduce a problem before theorising, and showed me that reliability is what I enjoy.
      We're only three developers, so I'm now looking for a team with heavier traffic and experienced people to learn
      from.
  - id: behavioural/walk-through-career
    level: senior
    form: introduction
    question: Walk me through your career so far.
    plainly: Take me through the jobs that you have had, and why you moved between them.
    about:
      - I describe the roles that I have held.
      - My responsibilities grew over time.
      - I explain why I changed jobs.
    hint: Find the thread that joins your moves, and give most of the time to recent years.
    probe: Which move taught you the most?
    example: >-
      The thread through my eleven years is getting data to people who have to act on it. I began in support at an
      accounting software firm, where I learnt how much a wrong number frightens a customer. After moving into
      development there, I wanted larger systems, so I spent four years at an advertising exchange building pipelines. I
      learnt scale, but didn't much care about the product, and that took me to a wind farm operator, where I now lead
      five engineers. There, I found that technicians ignored our fault alerts because most were false. I spent a week
      on site, rebuilt the rules with them and added a way to rate each alert. False alarms fell from two hundred a week
      to thirty, and turbine downtime by eight per cent. I've learnt that I do my best work near the people using it.
      That platform is now mature, and I'd like to build one from an earlier stage.
  - id: behavioural/why-software
    level: junior
    form: reasons
    question: Why did you choose software engineering?
    plainly: What drew you to this kind of work?
    about:
      - I explain how I became interested in software.
      - I enjoy particular things about programming.
      - I chose it as a career.
    hint: Give the real moment, and what has kept you at it since.
    probe: What do you like least about it?
    example: >-
      I was a dispatcher at a taxi firm, and every Sunday I spent three hours working out the drivers' pay from paper
      slips. One winter I followed a tutorial and wrote a script to do it. It took me six weekends, and it cut the job
      to ten minutes. It also showed that we had been underpaying two drivers for airport runs, and they got about three
      hundred pounds each. What hooked me was that I had to understand the rules more exactly than anyone ever had, and
      that the effort kept paying off every week. I wanted to be sure that it wasn't a passing enthusiasm, so I took
      evening classes for a year and fixed bugs in an open timetable project before resigning. I found that I even like
      debugging, which is most of the job. I've learnt that I need to see who benefits, so I look for teams that talk to
      their users.
  - id: behavioural/why-this-job
    level: mid
    form: reasons
    question: Why do you want this job?
    plainly: What attracts you to this role and this company in particular?
    about:
      - I am interested in this particular role.
      - I give specific reasons why the company appeals to me.
      - My experience fits the work.
    hint: Give reasons that wouldn't be true of every other employer.
    probe: What reservations do you have about it?
    example: >-
      There are two reasons. The first is the problem. Your app has to work for surveyors on building sites with no
      signal, and offline synchronisation is the most interesting thing that I've worked on. At my current firm, which
      makes stocktaking tools, I noticed that counts were being overwritten when two people reconnected. I redesigned
      the merge to keep each person's changes, and lost counts went from about twenty a month to none. But that was one
      project in three years, and here it would be the heart of the job. The second is how you work. I tried your trial
      version in flight mode, and read your account of last year's data loss, which was franker than most. It said that
      engineers visit a site every quarter. I learnt from my own warehouse visits that an hour of watching saves me
      weeks, and I want to be somewhere that expects it.
  - id: behavioural/why-leaving
    level: mid
    form: reasons
    question: Why are you looking to leave your current job?
    plainly: What is prompting you to move on now?
    about:
      - I explain why I want to change jobs.
      - My current role lacks something that I want.
      - I am looking for a new opportunity.
    hint: Be truthful without bitterness, and say what you are moving towards.
    probe: What did you try in order to get that where you are?
    example: >-
      I've had four good years at a digital agency, and launched fourteen sites, which taught me to start quickly and
      talk to clients. But we hand each one over at launch, so I never find out whether my decisions were right. Last
      year a furniture client kept us on for six months, and I got a taste of it. I watched their checkout figures,
      found that my own address form was losing people, and rewrote it, which raised completed orders by nine per cent.
      I learnt more from living with that one mistake than from the previous three launches. I asked my director whether
      we could take on more long-term work, and she was honest that it isn't the business that she wants to run. So I'm
      looking for a product team where I can stay with one system for years. I'll finish my current project first, which
      means that I could start in March.
  - id: behavioural/where-next
    level: senior
    form: reasons
    question: Where do you want your career to be in a few years?
    plainly: What are your longer-term goals, and how does this role serve them?
    about:
      - I describe my career goals.
      - I want to develop particular skills.
      - This role fits my plans.
    hint: A direction with a reason is better than a job title.
    probe: What is the largest gap between you and that goal?
    example: >-
      In three or four years I'd like to be the engineer whom a company trusts with its storage and data architecture,
      across several teams. I'm fairly sure that I want the technical path, because I tried the other. I covered for my
      manager for nine months at a photo printing firm, and did it adequately, but the part that I looked forward to was
      a database migration. I planned that one, rehearsed it and moved four terabytes with six minutes of downtime. I
      learnt that I like developing people through the work itself more than through appraisals. I have two gaps. I've
      never run anything in more than one region, and I have only influenced teams that sit near me. I've started on the
      second by writing proposals for our other office, one of which was adopted. This role covers both, since you're
      expanding abroad and the platform group serves six teams.
  - id: behavioural/what-energises-you
    level: mid
    form: reasons
    question: What kind of work do you find most motivating?
    plainly: Which parts of the job give you energy, and why?
    about:
      - I describe the work that I enjoy most.
      - I explain why it motivates me.
      - I give an example from my experience.
    hint: Back your answer with something that you chose to do when you didn't have to.
    probe: How do you cope when there is none of that work?
    example: >-
      I like removing the small daily miseries of other engineers. I only noticed it when I looked back at what I'd
      chosen in three successive hack weeks, and every one was a tool. At the animation studio where I work, the tests
      took twenty-five minutes, and people had stopped running them. I timed each stage, found that we rebuilt the same
      sample scenes for every test, and shared them. That brought it down to six minutes, and broken builds dropped from
      about five a week to one. What I enjoyed was that my users sat ten feet away and told me at once when I'd got
      something wrong. I'm less excited by visual polish, although I do it carefully when it's needed. I've learnt that
      short feedback matters more to me than the size of the audience, so on long projects I arrange to show somebody
      something every week.
  - id: behavioural/self-taught-skill
    level: junior
    question: Tell me about something that you taught yourself because you wanted to.
    plainly: When did curiosity lead you to learn or build something on your own?
    about:
      - I was curious about a subject.
      - I learnt it on my own initiative.
      - I put what I learnt to use.
    hint: Anything counts, provided that you went past the tutorial.
    probe: What was the hardest part to understand?
    example: >-
      I used version control every day in my first job, at a toy distributor, and was frightened of it. I had a list of
      commands, and deleted the folder whenever they failed. So I decided to write a tiny version of my own on the train
      to work. I began by storing files under their hashes, then added commits and branches, comparing my output with
      the real tool's at each step. Merging defeated me for two weeks, until I drew the histories on paper and saw why
      you need the common ancestor. It ended up as six hundred lines that nobody should use. But a month later a
      colleague lost three days of work in a bad rebase, and I knew that the commits must still exist, and recovered
      them in five minutes. I found that building a toy is how I get over a fear, and I'm now doing the same with a
      database.
  - id: behavioural/dull-work
    level: junior
    question: Tell me about a time when you had to stay motivated through tedious work.
    plainly: How did you keep going, and keep your standards, on a boring task?
    about:
      - I had a long and tedious task.
      - I found a way to stay motivated.
      - I finished it properly.
    hint: Admit that it was dull, and say what you did about that.
    probe: How did you keep mistakes from creeping in?
    example: >-
      My first assignment at a seed merchant was to move 340 help articles into a new system, checking each by hand. By
      the second day I was skimming, and a reviewer found three broken tables. I asked the support lead which articles
      mattered, and she showed me that thirty of them took most of the traffic, and that a wrong sowing date meant a
      failed crop for somebody. That helped more than I'd expected. I did those thirty first, in the mornings, when I
      was sharpest. I worked in batches of ten, kept a chart on my desk, and allowed myself half an hour a day to
      automate one check, starting with links and tables. I finished in three weeks instead of four, and a sample of
      fifty turned up no errors. I learnt that I can do dull work well once I know who it's for, so that's now my first
      question.
  - id: behavioural/greatest-weakness
    level: mid
    form: reasons
    question: What is your greatest weakness, and what are you doing about it?
    plainly: Which part of your work most needs to improve?
    about:
      - I describe a real weakness of mine.
      - It has affected my work.
      - I am taking steps to improve.
    hint: Choose one that has cost something, and avoid a strength in disguise.
    probe: When did it last show?
    example: >-
      I hold on to work for too long before showing it. I want it to be defensible first, and that makes my mistakes
      expensive. Last year, at a car hire firm, I spent three weeks on a damage reporting service before anybody saw it,
      and the first reviewer pointed out that another team already had half of it. About eight days were wasted. Since
      then I've made myself share a one-page sketch before any task longer than a week, and open a draft change by the
      second day. I told my lead about the rule so that she could hold me to it. Of my last nine projects, I kept to it
      on seven, and two of those changed direction early because of comments. I still slip when the subject is new to me
      and I feel exposed. I've learnt that the urge to wait one more day is my signal to send it.
  - id: behavioural/recovered-motivation
    level: senior
    question: Tell me about a time when you lost your enthusiasm for your work. What did you do?
    plainly: When did you have to recover from a period of low motivation?
    about:
      - I lost motivation at work.
      - I worked out the cause.
      - I made changes that restored my interest.
    hint: Show that you noticed, found the cause and acted; share only what you are comfortable with.
    probe: What are your early warning signs now?
    example: >-
      About a year into leading a team at a tax software company, I noticed that I was dreading Mondays, and that my
      reviews had shrunk to 'looks fine'. A holiday changed nothing. So for three weeks I noted after each task whether
      it had left me better or worse. I had assumed that I missed coding, but the notes said otherwise. I was spending
      fourteen hours a week relaying status, and hadn't spoken to a customer in eight months. I took that to my manager.
      I replaced three meetings with a written update, passed one to a colleague who wanted the exposure, and joined
      support calls every Thursday. One of those calls led me to a fix for receipt imports that removed a tenth of our
      tickets. Within two months I was proposing things again, and I stayed two more years. I now treat my own lazy
      reviews as an alarm, and repeat the diary when they appear.
  - id: behavioural/ideal-team
    level: senior
    form: reasons
    question: In what kind of team do you do your best work?
    plainly: What do you need from a working environment, and what doesn't suit you?
    about:
      - I describe the environment that suits me.
      - I explain why it helps me to work well.
      - I draw on teams that I have been in.
    hint: State a preference that some good employers wouldn't meet.
    probe: What do you do to create that environment yourself?
    example: >-
      I do best in a small team that runs what it builds and argues in writing. I know because I've had both kinds. At a
      large broadcaster, my code went to a separate operations group, and decisions were made by whoever was quickest in
      the meeting. I think slowly, so my best objections arrived on the way home. At my present firm, which monitors
      cold storage, I introduced two-page proposals with two days for comments, and joined the on-call rota. In the
      first quarter, our quietest engineer caught a flaw in my alerting design that would have hidden freezer failures,
      and being woken by my own code led me to cut night pages from twelve a month to three. I've learnt that writing
      can drag, so I call a meeting after two rounds of comments. I would probably be a poor fit somewhere that settles
      most things in the corridor.
  - id: behavioural/why-staff-path
    level: staff
    form: reasons
    question: Why do you want to lead as an engineer, and what do you want to achieve at this level?
    plainly: What draws you to a staff role, as opposed to management or a senior role in one team?
    about:
      - I explain why I want technical leadership.
      - I want to have an effect across several teams.
      - My experience has shown me where I am most useful.
    hint: Say which problems need this role, and what you give up to do it.
    probe: Which part of the role do you enjoy least?
    example: >-
      The problems that hold my attention are the ones that no single team can see. At a hotel group, three teams were
      each building retries to cope with wrong room availability. I had the time to read all three designs, and traced
      the trouble to two systems that both believed they owned the inventory. I wrote the proposal for a single owner,
      built the first slice and spent six months helping the teams across. Overbookings fell by seventy per cent, and we
      deleted all three workarounds. A manager could have sponsored that, but somebody had to be deep enough in the code
      to notice it. I managed for two years and respect the job, but it left me no such depth. I've learnt to accept
      writing less code, and waiting a year to know whether I was right. You're joining three acquired products
      together, which is that kind of problem, and I'd like to leave behind people who can solve the next one.
