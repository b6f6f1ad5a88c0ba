# Model-written. Every example is invented.
theme: failure
title: Failure
questions:
  - id: behavioural/mistake-at-work
    level: junior
    question: Tell me about a mistake that you made at work.
    plainly: When did you get something wrong, and what did you do about it?
    about:
      - I made a mistake.
      - I admitted it and put it right.
      - I changed how I work as a result.
    hint: Choose a real error with a real cost, and spend most of the time on what followed.
    probe: Who did you tell first, and how soon?
    example: >-
      Three months into my job at a theatre booking service, I sent a test email to 2,400 real customers, telling them
      that their show was cancelled. I had copied a settings file from production to reproduce a bug, and forgotten that
      it included the mail server. I saw the replies arriving, stopped the job and told my lead within five minutes. I
      pulled the exact list of recipients so that the box office could send a correction, which went out in half an
      hour, and I spent the afternoon helping with the calls. Eleven people had already asked for refunds. The next day
      I changed our mailer so that outside production it only delivers to our own addresses, and wrote up what I'd done
      for the team. That guard caught a colleague's identical slip in the spring. Before I run anything in bulk now, I
      print what it would do and read the count.
  - id: behavioural/critical-feedback
    level: junior
    question: Tell me about some criticism that was hard to hear.
    plainly: When were you told of a shortcoming, and how did you respond?
    about:
      - Someone gave me critical feedback.
      - It was uncomfortable to hear.
      - I changed my behaviour because of it.
    hint: Quote the feedback, and give evidence that you changed.
    probe: Was there any part of it that you didn't accept?
    example: >-
      At my six-month review at a cycling app, my lead told me that people put off reviewing my code. I had thought of
      myself as the productive one, so I was hurt, and I said very little. The next morning I asked her for examples.
      She showed me a change of 1,400 lines that mixed a feature, a rename and a library upgrade, with the description
      'route stuff'. I tried reviewing it myself and gave up after ten minutes. From then on I set myself a limit of
      about three hundred lines, put tidying in separate changes and wrote down how I had tested each. I asked two
      teammates to tell me whenever I slipped, and one did, twice. My typical wait for a review fell from four days to
      under one, so I actually shipped more. I learnt that my work includes the time that it costs other people to check
      it.
  - id: behavioural/asked-for-help-late
    level: junior
    question: Describe a time when you should have asked for help sooner.
    plainly: When did struggling alone make things worse?
    about:
      - I was stuck on a task.
      - I waited too long to ask for help.
      - I now ask for help earlier.
    hint: Be honest about why you kept quiet.
    probe: How do you decide now when it is time to ask?
    example: >-
      On my internship at a weather data company, I was given two days to add a new file format to an importer. My
      output was nonsense, and for six days I told the stand-up that I was nearly there. I was afraid that asking would
      cost me a job offer. When a customer demonstration had to be moved, I finally went to my mentor, admitted where I
      really was and showed him what I'd tried. He saw in ten minutes that the supplier's documentation had the byte
      order wrong, which the whole team knew. I finished that day, apologised to the account manager and put the quirk
      in our notes, with a test. I also agreed a rule with my mentor: after ninety minutes without a new idea, I write
      up what I've tried and post it. My remaining five tasks all landed on time. I still use that rule, and I say
      'stuck' when I am.
  - id: behavioural/bug-reached-users
    level: junior
    question: Tell me about a bug of yours that reached users.
    plainly: When did you release faulty code, and how did you handle it?
    about:
      - I wrote code that had a bug.
      - The bug affected users.
      - I fixed it and improved my testing.
    hint: Explain why your checks missed it, as well as how you fixed it.
    probe: Which test would have caught it?
    example: >-
      I wrote the validation for a charity's donation form, and my rule for surnames allowed only the letters A to Z.
      Anyone with an apostrophe, a hyphen or an accent was told that their name was invalid. It was live for four days
      before a donor complained. I had tested it with my own name and little else. I told my lead that it was my change,
      and had a fix out within the hour that only required the field not to be empty. Then I searched the logs and found
      sixty-three people who had been turned away, and gave that figure to the fundraising manager, who put an apology
      in the newsletter. I built a shared list of awkward but real names and addresses, and ran it against our other
      forms, which uncovered two more faults. Rejections on that field dropped to almost none. Now I ask who a
      validation rule would wrongly exclude before I write it.
  - id: behavioural/missed-deadline
    level: mid
    question: Tell me about a time when you missed a deadline.
    plainly: When did you fail to deliver on the date that you had given?
    about:
      - I failed to finish work on time.
      - I told the people who depended on it.
      - I changed how I plan my work.
    hint: Say when you first knew, and when you first said so.
    probe: What was the earliest sign that you would be late?
    example: >-
      I told a wine merchant that their new stock system would be ready by the first of October, and I delivered it on
      the twentieth. I had built the enjoyable screens first and left the link to their tills until last, assuming that
      the documented interface worked. It turned out to need a certification that took three weeks. I found that out in
      mid-September and wasted four days hunting for a way round before I rang the owner. I told him that the planning
      error was mine, and offered a nightly file import so that he could do his Christmas ordering regardless. I ran
      that import myself each morning until the link was approved. His orders went in on time, but he paid for an extra
      month of the old system, which we refunded. On the four projects since, I have connected to every outside system
      in the first week, and all four have met their dates.
  - id: behavioural/caused-an-outage
    level: mid
    question: Have you ever brought down production? Tell me what happened.
    plainly: Describe an outage that was caused by something you did.
    about:
      - My change caused an outage.
      - I helped to restore the service.
      - I took steps to stop it happening again.
    hint: Give the cause without excuses, then the recovery and the prevention.
    probe: Why was it possible for one person to do that?
    example: >-
      Yes, for seventeen minutes, at lunchtime, at a takeaway ordering company. I added an index to the orders table. It
      had taken a second in staging, but production had eighty million rows and the command blocked writes while it ran.
      When the alerts fired, I said in the incident channel that it was probably me, which saved everyone from
      searching. I hesitated over cancelling, because I didn't know whether that was safe, and that cost five minutes
      until I rang our database specialist. We lost roughly nine hundred orders. I wrote the review myself. Then I added
      a build check that rejects blocking migrations, set a lock timeout, and wrote a page on how to abort one, which I
      had the team practise. The check has stopped six such migrations in a year, with no repeat. My own habit now is to
      know how I would stop a change before I start it.
  - id: behavioural/wrong-assumption
    level: mid
    question: Tell me about a time when you built the wrong thing.
    plainly: When did a mistaken assumption waste your work?
    about:
      - I made an assumption that was wrong.
      - What I built did not meet the real need.
      - I corrected my approach.
    hint: Identify the question that you failed to ask.
    probe: How could you have found out in a day?
    example: >-
      The nurses' manager at a care home group asked for a better view of overdue medication, and I spent five weeks on
      a dashboard with filters and trends. A month after launch it had been opened nine times, mostly by me. I had
      assumed that nurses sat at a computer. I told my lead that I'd got it wrong, and asked to shadow a shift. They
      were on their feet for twelve hours, and the only computer was in a locked office. What they relied on was a
      printed sheet at handover. I kept my query, threw away the interface, and in three days added an overdue section
      to the top of that sheet. Late doses across the six homes fell from about forty a week to fifteen. I deleted the
      dashboard so that nobody would have to maintain it. Before building anything, I now ask where the person will be
      standing when they need it.
  - id: behavioural/bad-estimate
    level: mid
    question: Describe a time when your estimate was badly wrong.
    plainly: When did work turn out far larger than you had predicted?
    about:
      - I underestimated a piece of work.
      - The wrong estimate affected other people's plans.
      - I changed how I estimate.
    hint: Work out what kind of thing you left out, and whether you still leave it out.
    probe: How accurate have your estimates been since?
    example: >-
      Asked in a corridor how long it would take to support euros in our invoicing product, I said two weeks. It took
      nine. I had pictured a currency column, and overlooked exchange rate dates, credit notes and every report that
      added amounts together. Worse, sales had already repeated my figure to a prospect. On day four I stopped coding
      and listed every place that touched money, which came to seventy. I took the list to my manager, said that my
      estimate had been a guess, and gave a range of eight to ten weeks. I joined the call with the prospect and offered
      invoices first, with reports to follow. They accepted, though they got two months free for it. Since then I don't
      give figures on the spot; I ask for half a day to read the code and reply with a range. Ten of my last twelve
      pieces of work have finished inside it.
  - id: behavioural/failed-project
    level: senior
    question: Tell me about a project of yours that failed.
    plainly: When did something that you led fall short of its goal altogether?
    about:
      - I led a project that did not succeed.
      - My own decisions contributed to the failure.
      - I learnt something that I applied later.
    hint: Pick a true failure, and separate your decisions from bad luck.
    probe: At what point should you have stopped?
    example: >-
      I led four engineers for seven months on automatic tagging for a newspaper's photo archive, and it was switched
      off six weeks after launch. Our model was right nine times in ten, which I had declared good enough. But a wrong
      name on a news photograph can mean a libel claim, so the librarians checked every tag, and that was slower than
      typing them. I had shown them accuracy charts and never timed them at work. When I finally did, I recommended
      closing the project, and told both the editor and my team that choosing the measure had been my mistake. I
      salvaged the duplicate detection, which freed a fifth of the storage. On my next project, for transcription, I had
      staff work with faked output in the first week, and timed them. It showed that we needed a different editing
      screen, before we'd built anything. I now measure the person's task, and only then the model.
  - id: behavioural/regretted-design
    level: senior
    question: Tell me about a technical decision that you came to regret.
    plainly: When did a design that you chose turn out to be a poor one?
    about:
      - I made a technical decision.
      - It caused problems later.
      - I acknowledged it and changed course.
    hint: Explain why it looked right then, and what it cost to undo.
    probe: What did you know at the time that should have warned you?
    example: >-
      At a property management start-up, I split our application into eleven services when we had five engineers. I was
      expecting the team to triple, and it never did. A year later, adding a field to a tenancy meant four deployments,
      and I was still defending the design. Then a new colleague asked me, quite innocently, which service had ever
      needed to scale alone. I went through six months of changes and found that seventy per cent touched three or more
      services. I wrote a note headed 'I got this wrong', with those figures, and proposed merging nine of them. I did
      the first merge myself and fitted the rest around feature work over a quarter. A typical change went from five
      days to two, and hosting costs fell by a third. My design documents now list the assumptions that they rest on,
      with a date on which I check whether each came true.
  - id: behavioural/delivered-bad-news
    level: senior
    question: Describe a time when you had to tell people that your team had got something badly wrong.
    plainly: When did you have to break bad news about a failure for which you were responsible?
    about:
      - My team made a serious error.
      - I told the affected people honestly.
      - I took responsibility for putting it right.
    hint: Cover what you said, how soon, and what you didn't yet know.
    probe: Was there any pressure to keep quiet?
    example: >-
      One Wednesday I discovered that my team's pension calculator had been overstating forecasts for part-time workers
      for eight months. I had approved the change. No customer had noticed, and someone suggested that we simply fix it.
      I took two hours to confirm the fault, turned the calculator off for that group, and went to our director and the
      compliance officer that afternoon. I told them what I knew, what I didn't, and when I would know more. By Friday I
      had identified 3,100 people. I drafted the letter in plain words, and rang the five largest employers myself. I
      kept the name of the code's author out of all of it. Every corrected forecast went out within ten days, and all
      five employers stayed, though one audited us. An actuary now supplies independent test cases for each formula. I
      learnt not to wait for the full picture: an early, partial account gave everyone time to act.
  - id: behavioural/let-someone-down
    level: senior
    question: Tell me about a time when you let a colleague or your team down.
    plainly: When did you fail someone who was relying on you?
    about:
      - Someone at work was relying on me.
      - I failed to support them properly.
      - I apologised and changed my behaviour.
    hint: Think of a failure of attention or leadership, with a person on the other end.
    probe: How did you find out how they felt?
    example: >-
      While leading a team at a streaming service, I kept giving the urgent work to one engineer, because she always
      coped. I also cancelled four of our one-to-ones in a row. I found out what I'd done when she asked for a transfer.
      I looked at the records, and she had handled sixty per cent of our night-time pages that quarter and had none of
      the design work that I'd promised her. I apologised without explaining myself, and supported the transfer, since
      she had earned it. I also wrote up her incident work for her promotion case. Then I set up a proper rota, trained
      three others on the encoder, and began reviewing each month who gets the unpleasant jobs. By the next quarter
      nobody had more than a quarter of the pages. She was promoted in her new team, and I lost my best engineer. Now I
      check most carefully on whoever never complains.
  - id: behavioural/strategy-that-failed
    level: staff
    question: Tell me about a large technical bet of yours that didn't pay off.
    plainly: When did a direction that you set for many teams prove wrong?
    about:
      - I set a direction that affected many teams.
      - It did not bring the expected benefits.
      - I admitted that and changed the plan.
    hint: Show how you noticed, how you unwound it and what changed in the way that bets are made.
    probe: What made it hard to stop?
    example: >-
      I persuaded a retail bank to fund one workflow platform for all fourteen product teams. After a year and six
      engineers, three teams had moved, and I kept blaming the rest for being slow. Then I joined the mortgage team for
      a fortnight to do their migration myself, and couldn't. I had generalised from two simple products, whereas their
      cases ran for months and changed rules halfway. I calculated that finishing would cost more than five years of the
      promised savings. I took that to the executive who had backed me and recommended stopping. I explained it to the
      platform engineers in person, and found each a place before the announcement. We kept the audit log, which eleven
      teams adopted voluntarily, and released about half a million pounds of the next year's budget. Every proposal that
      I sponsor now starts with the hardest customer, and states in advance the result that would make us stop.
