# Invented answers, model-written and model-labelled.
- theme: mentoring
  quality: strong
  sentences:
    - "S: A graduate on my team was getting forty comments on every pull request and had gone quiet in stand-ups."
    - "A: I asked her to talk me through one, and realised she started coding before she understood the ticket."
    - "A: I set up ten minutes at the start of each task where she sketched her plan and I only asked questions."
    - "R: Within two months her changes were merging in one round, and she led the refunds feature that autumn."
    - "L: I learned that help before the code is written costs much less confidence than help after."
- theme: mentoring
  quality: strong
  sentences:
    - "S: i was a TA for intro programming and one student was about to drop out over recursion"
    - "A: i'd explained it the same way three times so i stopped and had him act out the calls with sticky notes"
    - "A: then i made him predict each output before running anything"
    - "R: he passed the final with a B and signed up to tutor the next year"
    - "L: if an explanation fails twice i change the medium now"
- theme: mentoring
  quality: strong
  sentences:
    - "S: One colleague moved from helpdesk to our infrastructure team and he was very afraid of on-call."
    - "A: I prepared broken scenarios in test cluster, one for each Thursday."
    - "A: In the beginning I was taking the keyboard too fast, so I started to sit with hands behind my back."
    - "R: In June he solved a real database failover alone at night, and I knew about it only in the morning."
    - "L: I learned to wait through the silence, because there the person is thinking."
- theme: mentoring
  quality: strong
  sentences:
    - "S: I managed an engineer who had been turned down for senior twice, both times for lack of cross-team work."
    - "A: I gave him the billing migration that I had planned to lead myself."
    - "A: I reviewed his meeting agendas beforehand, stayed out of the meetings, and told him bluntly when his updates buried the point."
    - "R: He was promoted in the next cycle with references from two other teams."
    - "L: I now check which projects I'm hoarding before I tell anybody they need more scope."
- theme: mentoring
  quality: middling
  sentences:
    - "S: We had three interns last summer on the analytics team."
    - "W: We gave each a buddy and a small dashboard to own."
    - "W: We ran SQL workshops on Fridays."
    - "R: Two of them came back full time."
- theme: mentoring
  quality: middling
  sentences:
    - "S: A new tester asked me how to get into automation."
    - "A: I lent her my course notes and paired with her on a login test."
    - "A: I reviewed her next few scripts."
    - "V: She's doing great now, I believe."
- theme: mentoring
  quality: weak
  sentences:
    - "E: I like helping juniors."
    - "E: They can always come to me with questions."
    - "E: I would be patient and send them some links."
- theme: mentoring
  quality: weak
  sentences:
    - "E: haven't officially mentored anyone"
    - "E: but i think i'd be good at it, people say i explain well"
- theme: mentoring
  quality: bluff
  sentences:
    - "E: I am passionate about unlocking human potential."
    - "E: As a servant leader I meet people where they are and empower them to be their best selves."
    - "E: I took a struggling team member under my wing and provided tailored guidance."
    - "E: Their productivity rose 180%."
    - "E: Leaders don't create followers, they create more leaders."
- theme: mentoring
  quality: bluff
  sentences:
    - "E: The context was that a junior needed development."
    - "E: I designed a holistic growth journey with SMART goals and continuous feedback loops."
    - "E: I acted as a force multiplier."
    - "V: They absolutely flourished."
    - "E: In the end I learned as much from them as they did from me."
- theme: mentoring
  quality: strong
  sentences:
    - "S: A bootcamp graduate joined us and messaged me perhaps fifteen times a day."
    - "A: For a month I just answered, which I now think held him back."
    - "A: Then I asked him to send each question with what he'd tried and his best guess."
    - "A: I also let him watch me get stuck on a bug, thinking aloud, so he could see it was normal."
    - "R: By spring he was asking a couple of things a week, and answering the next newcomer's questions."
    - "L: Quick answers were mostly making me feel useful, so I ask for a guess first now."
- theme: mentoring
  quality: strong
  sentences:
    - "S: One of our support agents wanted to become a developer but had no degree and little spare time."
    - "A: I got her manager to release her on Friday afternoons."
    - "A: I chose bugs she had reported herself, since she already understood them from the customer's end."
    - "A: I reviewed each fix with her on a call and did a mock interview before the internal opening."
    - "R: She shipped nineteen fixes and got the junior post in October."
    - "L: I start from what somebody already knows now, rather than from a syllabus."
- theme: mentoring
  quality: strong
  sentences:
    - "S: So I had this really bright analyst whose presentations just, they lost the room every time, twenty slides of method."
    - "A: I told him straight after one, privately, that the director had left without knowing what he recommended."
    - "S: He was pretty hurt."
    - "A: I had him give me the next one in two sentences in the lift, and we built the slides backwards from that."
    - "R: That proposal was approved in the meeting, and the director started asking for him by name."
    - "L: I'd sat on that feedback for months, and now I give it within the day."
- theme: mentoring
  quality: strong
  sentences:
    - "S: Situation: a developer on my team had missed three sprints' commitments and HR suggested a formal plan."
    - "A: Action: I first spent a morning pairing with him and saw he had never used a debugger."
    - "A: I taught him breakpoints, cut his tickets to one-day pieces and checked in each afternoon for a month."
    - "R: Result: he finished everything he took on in the next four sprints, and the plan was never opened."
    - "L: Lesson: I watch someone work before I decide why they're slow."
- theme: mentoring
  quality: middling
  sentences:
    - "S: New hires on the mobile team were taking six weeks to ship anything."
    - "W: We wrote a starter guide and kept a list of small first bugs."
    - "W: We rotated who paired with them each day."
    - "R: The last three all shipped in their first week."
- theme: mentoring
  quality: middling
  sentences:
    - "S: I volunteer at a coding club for teenagers, and one girl wanted to make a platform game."
    - "A: I helped her cut it down to one level and drew the jump physics on paper with her."
    - "A: I checked her progress each Saturday."
    - "E: It's very rewarding to give back."
- theme: mentoring
  quality: middling
  sentences:
    - "S: My junior colleague wrote the SQL queries which were very slow."
    - "A: I showed him how to read the execution plan and gave three queries for exercise."
    - "V: He improved a lot."
    - "L: I noticed that explaining forces me to check my own habits, so I volunteer for it more."
- theme: mentoring
  quality: weak
  sentences:
    - "E: We had some new people and I showed them around and things."
    - "E: Just the usual stuff."
    - "V: They settled in okay."
- theme: mentoring
  quality: weak
  sentences:
    - "E: A good mentor should listen and not give the answer right away."
    - "E: I would set goals and meet regularly."
    - "E: Everybody learns differently."
    - "E: That's what I'd do."
- theme: mentoring
  quality: weak
  sentences:
    - "E: mostly im the one being mentored tbh"
    - "E: i might have helped a classmate once or twice"
    - "E: nothing big"
- theme: mentoring
  quality: bluff
  sentences:
    - "E: Growing talent is my greatest legacy."
    - "E: I have coached countless engineers into high performers."
    - "E: My approach blends radical empathy with a high bar."
    - "E: I gave one mentee stretch opportunities and the air cover to succeed."
    - "V: She went from strength to strength."
    - "E: My teams show 99% higher engagement than the industry."
    - "E: A rising tide lifts all boats."
- theme: mentoring
  quality: bluff
  sentences:
    - "E: Situation: a colleague had skill gaps."
    - "E: Task: close the skill gaps."
    - "E: Action: I shared my knowledge and provided constructive, actionable feedback."
    - "E: Result: their skills improved by 75%."
    - "E: I learned the importance of mentorship."
- theme: mentoring
  quality: bluff
  sentences:
    - "E: I don't give people fish, I teach them to fish."
    - "E: I fostered a learning culture where curiosity could thrive."
    - "E: We democratised knowledge and upskilled the entire function."
    - "V: The transformation was night and day."
    - "E: When they win, I win."
- theme: mentoring
  quality: strong
  sentences:
    - "S: I had just promoted an engineer to team lead, and she was working until ten every night doing everyone's hard tickets."
    - "A: I asked her to list what she had done that week and mark what only she could do."
    - "S: It was three items out of twenty."
    - "A: I role-played the handover conversations with her, and stopped sending her technical questions directly myself."
    - "R: By summer she was leaving at six, and two of her team had led their first releases."
    - "L: I realised I'd been rewarding the rescuing, so I watch what I praise."
- theme: mentoring
  quality: strong
  sentences:
    - "S: our intern barely spoke in meetings, english was her third language and everyone talks over each other"
    - "A: i noticed her written comments were the sharpest on the team"
    - "A: so i started sending her the agenda a day ahead and asked if she'd like me to call on her for one item"
    - "A: also did two dry runs of her final demo"
    - "R: she presented to forty people, took questions, and got a return offer"
    - "L: i ask people how they want to be helped now instead of guessing"
- theme: mentoring
  quality: strong
  sentences:
    - "S: A mainframe programmer twenty years my senior was moved onto our web team and I was asked to bring him up to speed."
    - "A: I began with beginner tutorials, which he rightly found insulting."
    - "A: I apologised and asked him to explain his batch system, then mapped each part to our queues and workers."
    - "R: He was shipping alone in five weeks and found a double-processing bug that we'd all missed."
    - "L: I now begin by having the learner teach me what they know."
- theme: mentoring
  quality: strong
  sentences:
    - "S: Situation: I was the only person who could do our app store releases."
    - "A: Action: I had a junior colleague watch one, drive the second while I watched, and do the third with me out of the room."
    - "A: I asked him to write the checklist, since he could see the steps I'd stopped noticing."
    - "R: Result: he has done the last eleven releases and trained two others."
    - "L: I use those same three rounds for anything I hand over."
- theme: mentoring
  quality: middling
  sentences:
    - "S: Our support team got five new starters at once."
    - "W: We paired them with veterans and did call reviews every afternoon."
    - "W: We built a quiz from real tickets."
    - "V: They all came on really well."
- theme: mentoring
  quality: middling
  sentences:
    - "S: A friend from my course was failing algorithms."
    - "A: I met her twice a week and set her past papers."
    - "A: I marked them and went over the graph questions she got wrong."
    - "R: She passed the resit."
- theme: mentoring
  quality: weak
  sentences:
    - "E: I do code reviews, which is kind of mentoring."
    - "E: I leave comments and they fix them."
    - "V: I assume it helps."
- theme: mentoring
  quality: weak
  sentences:
    - "E: There was an intern at some point."
    - "E: I answered his questions when I had time."
    - "E: Not sure what he's doing now."
- theme: mentoring
  quality: bluff
  sentences:
    - "E: I see myself as a gardener of talent."
    - "E: I create the conditions for people to bloom."
    - "E: With one rising star I used powerful questions to unlock her inner leader."
    - "E: Her impact grew tenfold in mere weeks."
    - "V: She says I changed her life."
    - "E: People first, always."
- theme: mentoring
  quality: bluff
  sentences:
    - "E: mentoring is literally my love language"
    - "E: i pour into my people, champion them, hold space for them"
    - "E: built a world class coaching flywheel from scratch"
    - "E: retention went up 400%"
    - "E: lift as you climb"
- theme: mentoring
  quality: bluff
  sentences:
    - "E: I took a junior engineer through a comprehensive development roadmap."
    - "E: I identified strengths and areas of opportunity, then addressed them systematically."
    - "E: I modelled best practices and led by example."
    - "V: The improvement was remarkable on every front."
    - "E: Investing in others pays dividends."
- theme: mentoring
  quality: strong
  sentences:
    - "S: A new agent froze whenever a caller got angry."
    - "A: I played her a recording of my own worst call, then acted the furious customer for ten minutes each morning."
    - "R: After three weeks she had stopped transferring those calls to me."
    - "L: Showing my own bad day first is now how I begin coaching."
- theme: mentoring
  quality: strong
  sentences:
    - "S: A mid-level engineer's design documents kept getting rejected."
    - "A: I resisted rewriting them and had him sit in on reviews of other people's, noting the questions."
    - "A: Then I asked him to review his own draft the same way."
    - "R: His next one was approved in a single meeting."
    - "L: I teach people to review before I teach them to write."
- theme: mentoring
  quality: strong
  sentences:
    - "S: apprentice on our team was scared to deploy after breaking the site once"
    - "A: i had her break staging on purpose and roll it back five times"
    - "A: then sat next to her for a real one and touched nothing"
    - "R: she deploys most days now and wrote our rollback guide"
    - "L: practising the recovery beats reassurance so i start there"
- theme: mentoring
  quality: strong
  sentences:
    - "S: Accountant in our firm wanted to learn Python, but the courses were boring for her."
    - "A: I asked what task she hates most, and I split this task to weekly exercises."
    - "A: I gave only hints, never the code."
    - "R: Her script now does in minutes the reconciliation which took two days."
    - "L: I always teach on the person's own problem since then."
- theme: mentoring
  quality: strong
  sentences:
    - "S: I was pushing a report toward management, and she kept missing the tasks I set."
    - "A: I finally asked whether she wanted it, and she didn't."
    - "A: I introduced her to our principal engineer and moved her onto the query planner."
    - "R: She made staff eighteen months later."
    - "L: I ask about the destination before planning anyone's route."
- theme: mentoring
  quality: middling
  sentences:
    - "S: We started a reading group for the junior developers."
    - "W: We covered a chapter on testing each week and tried it on our code."
    - "V: Their confidence grew."
- theme: mentoring
  quality: middling
  sentences:
    - "S: A summer student had never used the command line."
    - "A: I wrote her a cheat sheet and set small daily puzzles."
    - "R: By August she was scripting her own data loads."
- theme: mentoring
  quality: middling
  sentences:
    - "S: Our offshore testers were new to the insurance domain."
    - "W: We recorded walkthroughs of each policy type."
    - "W: We held a question hour on Wednesdays."
- theme: mentoring
  quality: weak
  sentences:
    - "E: My door's always open."
    - "E: People don't ask much though."
- theme: mentoring
  quality: weak
  sentences:
    - "E: I would tell them to read the documentation."
    - "E: And practice, practice is important."
- theme: mentoring
  quality: weak
  sentences:
    - "E: helped a new guy with some things"
    - "V: he got better i think"
- theme: mentoring
  quality: bluff
  sentences:
    - "E: I build leaders, plain and simple."
    - "E: I delegate outcomes and coach through a strengths-based lens."
    - "E: My mentees get promoted 300% faster."
    - "E: Talent is everywhere."
- theme: mentoring
  quality: bluff
  sentences:
    - "E: I was the go-to guru for the whole department."
    - "E: I imparted my wisdom and nurtured the next generation."
    - "V: They all became rock stars."
    - "E: Knowledge shared is knowledge squared."
- theme: mentoring
  quality: bluff
  sentences:
    - "E: Task: elevate an underperformer."
    - "E: Action: I set clear expectations and inspired intrinsic motivation."
    - "V: Result: a complete turnaround."
    - "E: Feedback is a gift."
- theme: mentoring
  quality: bluff
  sentences:
    - "E: I tailor my style to each individual's unique journey."
    - "E: In one case I unblocked someone's limiting beliefs and accelerated their trajectory."
    - "V: The ripple effects were profound."
