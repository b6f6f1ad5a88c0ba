behavioural/unfamiliar-technology:
  strong: >-
    Our only Elixir developer broke his wrist three weeks before a carrier switched off the API our SMS gateway used.
    I'd only written Java. I gave myself two days with the official guide, then traced one message through the running
    service and drew every process it touched. I wrote the new adapter against recorded responses and asked him for
    twenty minutes of review each morning. He caught me funnelling everything through a single process, which I
    replaced with a pool. We switched four days early, and the carrier's receipts matched all 60,000 messages that
    week. Following one real request taught me more than the guide, so I start there now.
  middling: >-
    We had to move to Terraform for a client and none of us knew it. We did a course, split up the modules and paired
    on the networking. State files confused us for a while, but we got staging up.
  weak: >-
    I pick things up pretty fast. Usually YouTube, or the docs if they're any good.
  bluff1: >-
    Situation: a new technology had entered our landscape and the timeline was demanding. Task: I needed to become
    proficient, and I needed to do it quickly. Action: I immersed myself fully, identified the most relevant
    resources, and applied what I was learning in a structured and deliberate way, always checking my understanding as
    I went. Result: I reached the required level of proficiency and the work was delivered to everyone's satisfaction.
    Learning: with the right approach any technology can be mastered, and I have carried that confidence into
    everything I have done since.
  bluff2: >-
    Learning velocity is really my core differentiator. I'm a stack-agnostic, T-shaped engineer with a growth mindset,
    so when the paradigm shifts I lean into the white space and ramp holistically. I leverage best-in-class knowledge
    ecosystems, triangulate the key mental models and operationalise them straight into the value stream. Cloud
    native, AI first, event driven, it's all one continuous upskilling journey. That agility lets me compress time to
    impact while future-proofing the wider organisation, and it is why I tend to be seen as a force multiplier
    wherever there is transformation on the agenda.
behavioural/changed-your-mind:
  strong: >-
    I wanted Kafka for order events and Dalia wanted a Postgres table with a poller. I argued for two meetings, not
    very graciously. Then she asked who would be fixing the brokers at three in the morning, and I had no answer. That
    night I load tested her version, honestly hoping to break it. It handled forty times our Christmas peak. I posted
    the numbers in the team channel, said she was right, and wrote the poller myself. It's run for two years with one
    page. I'd been arguing for what I wanted to learn. Now I write down what evidence would change my mind before a
    design review.
  middling: >-
    A colleague wanted strict mode in TypeScript and I thought it would slow us down. We went back and forth on the
    pull request. Eventually he showed me a null bug it would have caught, so I approved it.
  weak: >-
    I'm sure that has happened, although I generally research things before I argue about them.
  bluff1: >-
    Realising that the other person is right is such an important moment in an argument. And I have certainly been in
    arguments where I began with one view, the other person had a different view, and as the argument went on I came
    to realise that theirs was the right one. What made that argument stand out was precisely that realisation.
    Because once you see that somebody is right, you can no longer really maintain that they are wrong. So yes, I
    changed my mind, and I'd say that is a very good example of it.
  bluff2: >-
    To me, leadership begins where ego ends. The best idea should win, whoever happens to be holding it, and a
    leader's job is to make the room safe enough for that to happen. I believe in strong opinions, loosely held. I
    believe we have two ears and one mouth for a reason. People don't follow someone who is always right, they follow
    someone who is always curious. When you treat every disagreement as a gift, you stop keeping score and start
    building trust, and trust is the only currency that a team really has.
behavioural/rescued-project:
  strong: >-
    The billing migration was five months late when its lead resigned and I got it. I spent the first week talking to
    each engineer and found eleven branches, none of them deployed. I told the finance director that her June date was
    impossible, and offered monthly plans by July with annual contracts later. Then I froze new work, merged the
    branches one at a time and set up a nightly comparison of old and new invoices. Mismatches fell from 900 to zero
    in seven weeks, and we moved 8,000 customers on July 12th. I learnt that the team already knew what was wrong.
    Nobody had asked them privately.
  middling: >-
    I inherited a mobile rewrite after the agency left. There were no tests and the backlog was a mess. We dropped
    some screens, fixed the build and began weekly demos. It was still going when I changed teams.
  weak: >-
    If I got a project like that I would probably reset the deadline and see what needed rewriting.
  bluff1: >-
    The numbers on that turnaround speak for themselves. Within a single quarter of my taking over, velocity was up
    340 percent, defects were down 92 percent and stakeholder confidence had tripled. Team morale rose by 85 percent.
    We went from the bottom of the portfolio to the top one percent on practically every measure that matters, and we
    did it at 60 percent of the expected cost. People still quote those figures. I'm a results person, and when you
    deliver improvement on that kind of scale, the details of how become almost secondary to the impact.
  bluff2: >-
    So the situation was a troubled project, with all the usual signs of trouble. My task was to turn it around. The
    action I took was to assess where things stood, determine where they needed to be, and then close the gap between
    the two. I engaged the right people and addressed the right issues in the right order. As a result the project
    moved into a much better place, and that was widely recognised. My takeaway was that projects can be recovered
    when somebody is prepared to step up and do what the situation requires.
behavioural/greatest-weakness:
  strong: >-
    I stay stuck too long before asking for help. Last March I spent four days on a certificate error, saying "nearly
    there" at standup, and our release slipped. When I finally asked Omar, he recognised it in ten minutes. So I made
    a rule: after ninety minutes without progress, I write up what I've tried and post it. I also asked my manager to
    challenge me whenever I give the same update twice. My tickets have carried over once in the last twelve sprints,
    against five times in the twelve before. It still feels embarrassing, but I've learnt that my silence costs other
    people far more than my questions do.
  middling: >-
    Public speaking. I rushed a sprint demo last year so badly that the client asked for it again. I've since joined a
    speaking club and been to a couple of the meetings.
  weak: >-
    Probably perfectionism. I just care too much about the code.
  bluff1: >-
    I think the question of one's greatest weakness really has two parts, the weakness itself and what one is doing
    about it. On the first, I absolutely have areas that are less strong than my strengths, and the greatest of those
    would be the one I focus on most. On the second, I'm doing a great deal, actively and continuously. It's not
    enough to know your weakness, you have to be working on it, and I am. So I'd say that it's a weakness I am very
    aware of and one that is very much being addressed.
  bluff2: >-
    I prefer to frame it as a growth edge. I'm so outcome-obsessed that I can over-index on excellence, and my bias
    for action sometimes outpaces the ambient operating cadence. To mitigate that I've doubled down on intentional
    self-leadership, building three-sixty feedback loops into my personal operating system and calibrating my
    bandwidth against north star priorities. It's an iterative journey of radical self-awareness. The unlock has been
    pivoting from a deficit narrative to a strengths-based lens, which empowers me to show up authentically and drive
    sustainable high performance across every touchpoint in the organisation.
behavioural/quality-under-pressure:
  strong: >-
    In my previous company we made software for pharmacies. Two days before release, my manager asked me to skip the
    rehearsal of data migration, because it needs three days. I said I cannot sign this, and I explained that the
    script touches dosage fields. I offered to call the customer myself. We missed the quarter and I lost my delivery
    bonus, about two thousand euros. In the rehearsal I found 214 prescriptions where the decimal comma was read
    wrongly. I fixed the parser and we migrated one week later with zero differences. I learned to raise such risk at
    planning, so now rehearsal is a line in my every estimate.
  middling: >-
    I was asked to ship a login change without tests to make a demo. I said no and stayed late two nights writing
    them, and it missed the demo. My lead was fairly annoyed with me.
  weak: >-
    I never cut corners really. Quality is important and I think everyone should do things properly.
  bluff1: >-
    Quality is what you do when nobody is watching. I've always held that a leader gets the standard they walk past,
    and that there is no such thing as a shortcut, only a loan at a terrible rate of interest. Principles aren't
    principles until they cost you something. That's the culture I try to embody: craftsmanship over convenience, the
    long term over the loud term. Deadlines come and go, but reputation compounds. If you give engineers permission to
    be proud of their work, they will repay you many times over, and the business will always thank you eventually.
  bluff2: >-
    My refusal to compromise has paid off enormously. Code that I own has 99.9 percent fewer defects than the industry
    average, and my standards have cut rework by 78 percent across the board. Yes, there may be a five percent cost up
    front, but the return is easily 1,000 percent over the lifetime of a product. Customer trust went up by two
    thirds, audit readiness doubled, and maintainability improved fourfold. When you can point to millions in avoided
    losses, as I can, nobody remembers the pressure. They simply remember that the quality metrics were outstanding.
behavioural/shared-knowledge:
  strong: >-
    After losing a weekend to a slow report I finally learnt to read Postgres query plans, and noticed everyone else
    was guessing at indexes just like I had. So I pulled our five slowest queries into a sandbox and ran a lunch
    session where pairs had to predict the plan before running it. I kept my hands off the keyboard. Afterwards I
    wrote a one-page crib sheet. Within a month Jo had taken search from four seconds to 200 milliseconds without me,
    and our slow query alerts went from about twenty a week to three. My earlier slide talks never changed anything.
    People learn on their own broken stuff.
  middling: >-
    I went to an accessibility workshop and gave the team a talk about it afterwards. I showed them a screen reader on
    our signup page and shared the slides. People said that it was interesting.
  weak: >-
    I post links in Slack quite often when I see a good article.
  bluff1: >-
    Situation: I had acquired some valuable knowledge that the rest of my team did not yet have. Task: transfer that
    knowledge effectively. Action: I considered my audience, selected an appropriate format, and delivered the key
    points in an engaging manner, making sure to leave room for questions and to follow up where appropriate. Result:
    the team came away with the knowledge, and was consequently more knowledgeable as a whole. Reflection: sharing
    what you learn is a powerful thing to do, and this experience confirmed my commitment to doing so at every
    available opportunity in the future.
  bluff2: >-
    I'm passionate about democratising tribal knowledge. I act as a connective tissue across the squad, evangelising
    best practice and cross-pollinating insights so that we break down silos and de-risk the bus factor. My enablement
    model is snackable, async first and fully learner-centric, creating a flywheel of continuous capability uplift. By
    socialising thought leadership at the point of need, I turn individual learnings into scalable intellectual
    capital. That's how you move the needle from a know-it-all culture to a learn-it-all culture, and the synergies it
    unlocks for the team are honestly game changing.
behavioural/mediated-dispute:
  strong: >-
    Two of our seniors, Pete and Anika, had stopped reviewing each other's code after an eighty-comment thread about
    error handling. I had coffee with each. Pete had been paged for swallowed exceptions; Anika felt he only ever
    blocked her changes. Neither knew the other's reason. I asked permission to share that, got them in a room with
    the last three incidents, and had them draft one rule together. Pete apologised for his tone without my asking.
    They were reviewing again that week, and our median review wait dropped from three days to one. I'd watched it for
    a month first, which I regret. These things don't cool off by themselves.
  middling: >-
    Our tester and a backend developer kept arguing about reopened tickets. We had a meeting where both gave their
    side, and we wrote a definition of done. Things seemed a bit calmer afterwards.
  weak: >-
    I try to stay out of drama. That's more something for the manager.
  bluff1: >-
    Conflict is simply passion without a bridge, and I see the leader as the bridge builder. My philosophy is to seek
    first to understand, to separate the people from the problem, and to remember that everyone is the hero of their
    own story. Harmony isn't the absence of disagreement, it's the presence of respect. I never take sides, except the
    side of the mission. When people feel truly heard, walls come down on their own. Great teams are forged in those
    moments, and holding that space for others is among the real privileges of a career.
  bluff2: >-
    Yes, helping two colleagues resolve a conflict is something I've definitely done. You had one colleague on one
    side and another colleague on the other, and between them there was this conflict, which really did need
    resolving. That's where I came in. My role was to help, and the help I gave was very much directed at reaching a
    resolution. It's never easy when two colleagues are in conflict, because by definition they don't agree. But
    having helped them through it, I can say that the resolution was what brought the conflict to an end.
behavioural/suggested-improvement:
  strong: >-
    we had one staging server and people literally queued for it in slack. i suggested preview environments per PR and
    got a no, mostly from Ben, who expected a huge cloud bill. so i counted the waiting for two weeks (31 hours),
    built it for just the frontend repo, and asked for a one month trial with Ben choosing the spending cap. i added
    auto teardown overnight to stay under it. bill came to $140, waiting dropped to 4 hours a fortnight, and the team
    voted to keep it. what stuck with me is that people will agree to a trial with an exit way faster than to a
    change.
  middling: >-
    I proposed an automatic formatter because reviews were full of style comments. A couple of people objected, so I
    demonstrated it on one folder at the retro. They agreed and I added it to the build.
  weak: >-
    I have lots of ideas, and people normally go along with them if they make sense.
  bluff1: >-
    That idea ended up being worth a 250 percent gain in productivity. I achieved 100 percent buy-in, adoption grew
    tenfold month over month, and engineering happiness went up by 73 percent. Waste fell by nine tenths. If you
    extrapolate across the company you are looking at tens of thousands of hours every year, conservatively. In fact
    about 95 percent of the ideas I bring forward get adopted, which is roughly five times the norm. I put that down
    to being relentlessly data driven, because once people see impact of that magnitude they persuade themselves.
  bluff2: >-
    I'll use the STAR format here. The situation was that there was room for improvement in how the team worked. The
    task was to get them on board with an idea I'd had. For the action, I articulated the benefits, anticipated the
    concerns and communicated persuasively, tailoring my message to each individual as needed. The result was that the
    idea was tried and the anticipated benefits were realised. What I learnt is that a good idea needs good
    communication behind it, and that bringing people with you is every bit as important as the idea itself.
behavioural/production-incident:
  strong: >-
    Friday, ten past six, checkout errors hit forty percent and five people were all changing things at once. I said,
    I'm running this, hands off production. I put Mei on the database, Tom on recent deploys, and asked support to
    post updates every fifteen minutes. Mei found the connections exhausted by a new export job. Tom wanted to fail
    over; I decided to kill the job first, since that was reversible. Errors cleared at 6:38, with 310 orders failed,
    and we emailed each customer. I wrote the postmortem and moved exports to a replica. We lost ten minutes to having
    no leader, so now I name one before anything else.
  middling: >-
    Our API went down when a certificate expired. We got on a call, worked out which load balancer had it and renewed
    it. We were back in about an hour and we told the customers.
  weak: >-
    We've had a few outages. I stay calm, check the logs and restart whatever needs it.
  bluff1: >-
    When a sev one lands I immediately pivot into command posture. I spin up a cross-functional swarm, establish a
    single pane of glass and drive full-stack situational awareness across the blast radius. From there it's about
    leveraging observability, the golden signals and our resilience playbooks to accelerate mean time to value. I keep
    stakeholders aligned through a high-fidelity communications cadence, and I close the loop with blameless,
    actionable learnings. That SRE-native, antifragile mindset is what turns operational headwinds into reliability
    tailwinds, and it's exactly how I took charge on that occasion as well.
  bluff2: >-
    A crisis doesn't build character, it reveals it. I have always believed that when production is burning the leader
    must be the thermostat, never the thermometer. People borrow your calm. They need to know that somebody has the
    wheel and that nobody will be blamed for the weather. Taking charge is not about having the loudest voice, it's
    about creating clarity where there is fear. Systems will always fail, but teams don't have to. Look after the
    humans and the humans will look after the servers. That conviction has guided me through every incident of my
    career.
behavioural/let-someone-down:
  strong: >-
    I promised Sara an endpoint by Wednesday for her first client demo. I got pulled into something more interesting,
    kept thinking I'd catch up, and told her only on Wednesday night. She demoed with screenshots and looked
    unprepared. I apologised the next morning, told her manager that the failure was mine, and finished it by Friday.
    Then I joined the repeat demo to handle any problems. The client signed off, but it was months before she stopped
    double-checking my dates. Since then I flag a slip the day I suspect it, three times this year, and each time we
    replanned. The late warning hurt her more than the late code.
  middling: >-
    I forgot I'd swapped an on-call shift and went camping, so my teammate got paged all Saturday. I felt awful,
    apologised and took his next weekend for him.
  weak: >-
    I can't think that I have. Sometimes things are late, but that's usually down to dependencies.
  bluff1: >-
    Letting a colleague or a team down is something nobody wants to do, and I think it's a really fair thing to ask
    about. There have been times when what was expected and what was delivered weren't quite the same, and in those
    times you could say that somebody was let down. Whether it's one colleague or the whole team, the feeling is
    similar. What matters about such a time is recognising it as such a time. I did recognise it, I owned that fully,
    and I think that says a lot about the teammate I am.
  bluff2: >-
    Situation: during a busy period, certain expectations were not completely met. Task: it fell to me to restore
    confidence among those affected. Action: I took accountability, had the necessary conversations and put suitable
    measures in place to ensure a better alignment going forward. I was transparent throughout and I made sure to
    listen. Result: the relationships concerned emerged stronger than they had ever been, and my maturity was
    commented upon. Lesson: setbacks are a natural part of professional life, and it is the way in which we respond to
    them that ultimately defines us.
behavioural/failed-project:
  strong: >-
    I spent five months leading a recommendations feature for a grocery app. Offline accuracy looked great, so I kept
    putting off a live test. When we finally ran one, on 50,000 shoppers, basket size didn't move at all. I sat in on
    six customer calls and discovered that people simply reorder last week's list and never reach our carousel. I
    recommended shutting it down, wrote up my part in the waste, and removed the service, saving three thousand a
    month. A hard-coded carousel could have told us that in a week. On my next project I ran the fake version first,
    and it killed two of our three ideas.
  middling: >-
    We built an internal dashboard tool for about six months, but the other teams stayed with their spreadsheets. We
    tried some training sessions. In the end it was cancelled and we moved on to other things.
  weak: >-
    One got cancelled because management changed their minds. Nothing wrong with the code.
  bluff1: >-
    I don't believe in failure, only in feedback. If none of your projects fail then you aren't reaching far enough,
    and I tell every team I lead that I would rather they fell forward than stood still. Innovation and failure are
    two sides of a single coin. The role of a leader is to absorb the blame, distribute the credit and keep the flame
    of experimentation alive. Edison understood that, and so do all the great companies. So I wear my scars with
    pride, because each one of them is tuition paid towards the next success.
  bluff2: >-
    Even my failures tend to overdeliver. That project technically reached only 97 percent of its target, but it
    generated a 400 percent increase in organisational learning and made subsequent initiatives 65 percent more likely
    to succeed. Around 80 percent of the value was recaptured elsewhere, risk exposure halved, and our innovation
    index climbed by thirty points. On a net basis the return was something like seven to one. So if you look at the
    whole picture quantitatively, as I always do, it outperformed nine out of ten projects that other people would
    call successes.
behavioural/debt-versus-features:
  strong: >-
    Product wanted three new discount types before Black Friday, and our pricing code was one 2,000-line function. I
    went through the tickets and showed our PM that the last four changes there had each caused a refund bug. I
    proposed eight days to put tests around it and extract only the discount rules, leaving the equally ugly tax code
    alone. The price was postponing gift bundles. She agreed. The two remaining discounts took two days each, against
    nine for the previous one, and we had no pricing refunds that weekend. I learnt to pay down only the debt that
    lies in the path of the next feature. The tax code's still ugly.
  middling: >-
    Our Angular version was out of support while the roadmap was full. We agreed with product to give every Friday to
    the upgrade, and we worked through the modules that way, though some Fridays got taken back.
  weak: >-
    It's always a balance. Ideally you would spend about twenty percent on debt.
  bluff1: >-
    I view debt and features through a holistic portfolio lens. It's about harmonising run-the-business and
    change-the-business workstreams so that architectural runway stays ahead of the value pipeline. I champion a
    shift-left, evolutionary approach, strategically right-sizing remediation while relentlessly protecting
    customer-centric throughput. By embedding engineering excellence into our agile DNA, we transcend the false binary
    and unlock sustainable velocity at scale. Stakeholders love it, because the modernisation narrative ladders
    directly up to their objectives, and the platform becomes a composable enabler of innovation rather than a legacy
    drag on our go-to-market motion.
  bluff2: >-
    Technical debt against new features, that's the classic balance, and I've had to strike it many times. On the one
    hand you have the debt, which is technical and needs paying down. On the other you have the features, which are
    new and need building. If you only do the debt you get no features, and if you only do the features you get more
    debt. So at the time in question I weighed the one against the other, very carefully, and arrived at a balance
    that gave each of them the weight it deserved.
behavioural/vague-task:
  strong: >-
    The ticket said only "add export for finance". I did not know what to export, so I asked to sit with Marta from
    accounting during month closing. I saw that she copies refunds from our admin page one by one, to compare with the
    bank file. I wrote five lines about what I will build and what not, and made a sample file by hand. She noticed at
    once that the bank reference was missing. I delivered in four days, and her reconciliation went from two days to
    one hour. My first idea had been a general report builder. Since then I always ask to watch the work before I
    design.
  middling: >-
    I was told to make search better, with no detail. I asked the PM some questions and we settled on typo tolerance.
    I wrote that in the ticket and implemented it over the next sprint.
  weak: >-
    I'd send it back to the product owner. You can't work without requirements.
  bluff1: >-
    The situation was one of considerable ambiguity, in which the requirements had not been clearly defined. My task
    was to deliver regardless. In terms of action, I asked the relevant questions of the relevant stakeholders,
    gathered the necessary information and converted uncertainty into clarity through a methodical process. I then
    executed against that clarity. The result was a solution that met the requirements, including the ones which had
    initially been unclear. From this I learnt the value of clarification, and it is a skill that I continue to apply
    to tasks of every kind today.
  bluff2: >-
    Ambiguity is where I post my best numbers. I typically eliminate 90 percent of the uncertainty in the first ten
    percent of a project, which drives scope creep down by about 70 percent and makes delivery three times as
    predictable. On unclear tasks specifically, my first-time-right rate is 98 percent. Stakeholder satisfaction has
    gone up by half in every team I've joined, and requirements churn has dropped by 83 percent. Those aren't marginal
    gains. Give me the vaguest thing on your backlog and you can expect that same order of improvement within the
    quarter.
behavioural/case-for-investment:
  strong: >-
    Our builds took 48 minutes and my first request to fix them was refused, fairly, because all I'd said was that it
    was annoying. I went back with three months of CI data: thirty engineers, about ninety hours a week blocked, and
    one hotfix that sat in the queue while customers couldn't pay. I asked the VP for two people for five weeks, with
    a checkpoint at two where she could cancel. I did the caching, a colleague split the tests. Builds fell to eleven
    minutes and weekly deploys rose from nine to 26. It was the hotfix that convinced her. I now find out what worries
    the budget holder before I pitch.
  middling: >-
    Our database version was approaching end of life. I wrote a document listing the security risks and presented it
    to my director, who gave us a month for the upgrade in the following quarter.
  weak: >-
    Management never really gets that stuff, so we tend to sneak it into the estimates.
  bluff1: >-
    Great leaders plant trees whose shade they will never sit in. I've always felt that the most important work is the
    work nobody sees, like the foundations of a cathedral. Convincing management isn't about slides, it's about
    belief. You have to start with why, speak to hearts as well as minds, and have the courage to be the voice of the
    future in a room obsessed with the present. Executives are people too, and people invest in people. When you have
    earned credibility through integrity, you'll find that the budget conversation takes care of itself.
  bluff2: >-
    I positioned it as a strategic enabler for digital transformation. By mapping foundational capabilities onto
    C-suite imperatives, I crafted a compelling value narrative around scalability, resilience and total cost of
    ownership. I then socialised that across the leadership ecosystem, securing air cover and top-down sponsorship for
    a platform-first investment thesis. The key was reframing the cost centre as an innovation engine with significant
    downstream optionality. Once we had alignment on the art of the possible, it was a no-brainer, and it has been
    paying dividends in enterprise agility and operational leverage ever since then.
behavioural/stopped-own-work:
  strong: >-
    I was three weeks into a GraphQL gateway, my own proposal and the centrepiece of my promotion case, when I noticed
    in the support channel that customers' imports were silently dropping rows. Nobody owned the importer. I checked
    and found fourteen accounts affected, two up for renewal. I told my manager I thought the gateway should stop,
    wrote down where I'd got to, and warned the mobile team. It took me a month to fix the parser and restore 22,000
    rows. Both accounts renewed. The gateway never restarted, which stung. But I learnt to ask whether I'd start this
    work today, and to ignore how much I've already put in.
  middling: >-
    We were redesigning the settings page when a GDPR deletion deadline came up. We parked the branch and all moved
    over to the deletion work. We went back to settings a couple of months later.
  weak: >-
    Priorities change all the time. I just do whatever's at the top of the board.
  bluff1: >-
    There absolutely was a time when I stopped a piece of work because something else mattered more. The work I was
    doing did matter, I want to be clear on that. But the other thing mattered more, and when something matters more,
    it follows that the first thing matters less. So the question became whether to carry on with what mattered less
    or to stop and turn to what mattered more. I chose to stop. And looking back, given how much more the other thing
    mattered, I'm confident that stopping was the correct decision to make.
  bluff2: >-
    Situation: I was progressing an initiative when a higher priority emerged. Task: determine the best use of my
    time. Action: I evaluated both items against appropriate criteria, consulted as necessary, and made the tough call
    to pause the former in favour of the latter, communicating this to all of the parties concerned. Result: the
    higher priority received the attention that it required and the business benefited accordingly. Learning:
    prioritisation is an essential competency for the modern engineer, and being able to let go is just as valuable as
    being able to see things through.
behavioural/explained-to-non-technical:
  strong: >-
    Our head of sales kept promising customers instant stock figures and couldn't see why we said no. My first go
    involved the words "cache invalidation" and I lost her. So I tried again: the warehouse posts us a printed
    catalogue every fifteen minutes, and we can phone about one item but not all of them. I asked her to explain it
    back as if I were a customer. She did, then said, why not phone just at checkout? We built precisely that. She
    changed the sales deck, and oversell complaints fell from twelve a month to one. Having someone say it back is now
    how I check that I've been understood.
  middling: >-
    I had to explain to a client why moving their domain would take a day. I compared DNS to phone books that get
    reprinted at different times, and drew a picture. He seemed okay with it.
  weak: >-
    I avoid jargon and use analogies. I do it with my parents all the time.
  bluff1: >-
    If you can't explain it simply, you don't understand it. I've built my whole leadership style on that.
    Communication is not what you say, it's what the other person hears, and so empathy must always come before
    expertise. I don't believe there are non-technical people, only people whose language we haven't yet learnt. Our
    duty as engineers is to be translators and storytellers, to meet people where they are and walk beside them. Do
    that with humility and you don't merely transfer information, you build a partnership that can carry a whole
    company forward.
  bluff2: >-
    My explanations get measurable results. Business audiences come out of my sessions with comprehension up by 200
    percent, and follow-up questions drop by 88 percent. I routinely remove 95 percent of the complexity while
    retaining 100 percent of the meaning. That has made decisions four times faster and lifted cross-departmental
    trust by over 60 percent, year on year. Nine in ten executives would rank me as the clearest engineer they have
    worked with. Add it all up and the communication efficiency alone is worth well into seven figures to any
    organisation that I join.
behavioural/overloaded-team:
  strong: >-
    Last spring the five of us had seven projects going and had finished nothing in two months. Two people were
    working weekends. I listed every commitment with its remaining estimate: 41 person-weeks, against 24 left in the
    quarter. I'd said yes to three of them myself. I took the sheet to our director with a proposal to keep three,
    hand one over and defer the others, then told each disappointed requester in person. We shipped all three by June,
    and weekend commits stopped entirely. I learnt that each yes had looked reasonable because no one saw the total,
    so I keep that sheet public and new requests have to displace something.
  middling: >-
    We committed to two integrations and a redesign in the same quarter. Halfway through we realised it wouldn't fit,
    so we talked to product and moved the redesign. We still did a fair bit of overtime.
  weak: >-
    That's every team, isn't it? You drink more coffee and push through.
  bluff1: >-
    We were facing significant capacity headwinds, so I drove a ruthless prioritisation motion anchored in lean
    portfolio principles. That meant rationalising the demand funnel, optimising flow efficiency and realigning our
    bandwidth to the highest-leverage value streams. I empowered the squad to work smarter, not harder, while
    proactively managing expectations up, down and across the matrix. We double-clicked on the must-win battles and
    stopped boiling the ocean. The net-net was a right-sized, outcome-oriented operating rhythm, with wellbeing baked
    in by design and a real step change in our overall execution maturity as a unit.
  bluff2: >-
    A team taking on more than it can do is a situation I know well. What happens is that there's a certain amount the
    team can do, and then there's the amount it has taken on, and the second is larger than the first. That was
    exactly our position. We had taken on a lot, more in fact than we could do, and I was very conscious of it. It had
    to be handled, because you can't do more than you can do. So I handled it, and that is how we got through that
    time.
behavioural/gave-hard-feedback:
  strong: >-
    Raj was our best reviewer technically, but a junior told me she delayed opening pull requests until he was off.
    With her permission I raised it with him privately. I read out three of his comments, including "did you even run
    this", and told him the effect. He got defensive and said he was protecting quality. I agreed with the substance
    of all three and asked him to reword one with me. Two days later he asked me to check his drafts for a fortnight.
    By autumn she was requesting him by name, and her PRs opened days earlier. I learnt that exact quotes work where
    my earlier hints about tone hadn't.
  middling: >-
    A teammate kept merging without running the tests and broke the build three times. I took him aside and said it
    was blocking the rest of us. It was awkward, and he said he'd be more careful.
  weak: >-
    I would use the sandwich method, something nice, then the problem, then something nice.
  bluff1: >-
    Feedback is a gift, and withholding it is a form of selfishness. I live by the idea that clear is kind. You have
    to care personally and challenge directly, praise in public and correct in private, and always address the
    behaviour rather than the human being. Too many leaders choose their own comfort over someone else's growth. I
    choose growth, every time. In my experience people are hungry for the truth, provided that it arrives wrapped in
    respect, and the conversations we most want to avoid are invariably the ones that our teams most need us to have.
  bluff2: >-
    Situation: a colleague was displaying some behaviours that had an impact. Task: I had to deliver feedback that
    might be difficult to hear. Action: I prepared thoroughly, chose a suitable time and place, and shared specific
    examples in a constructive way. I listened to their perspective and we agreed on next steps. Result: the feedback
    was taken on board and improvements were seen in the relevant areas. Learning: difficult conversations become
    easier when they are approached properly, and I now regard giving them as one of the strongest tools in my
    professional toolkit.
behavioural/helped-to-promotion:
  strong: >-
    Lena had been turned down for senior with the comment "needs more scope". I went through the ladder with her and
    we found the real gap: she had never led work across teams. I was due to lead the notifications migration, so I
    asked our manager to give it to her. I reviewed her design, rehearsed the kickoff with her, and then stayed out of
    the meetings, because people kept addressing me. She moved four teams over on schedule. I collected statements
    from their leads, and she was promoted next cycle, with the panel citing that project. I learnt that giving up a
    good assignment does more than a year of advice.
  middling: >-
    I mentored a junior for a year. We met every two weeks, went over his code and I suggested some books. He did get
    promoted to mid-level eventually, after he'd moved to another team.
  weak: >-
    I'm always happy to answer questions, and some people I've worked with are senior now.
  bluff1: >-
    People I mentor get promoted 3.5 times faster than their peers. I have a 100 percent success rate, with an average
    uplift of 150 percent in leadership capability and 120 percent in visibility. Retention among my mentees runs
    forty points above benchmark. In one case, the person's overall impact grew sixfold within the year, and their
    confidence at least doubled. Across my career I estimate that I've added several million in talent value to my
    employers. Developing people is a numbers game in the end, and my numbers have consistently been in the top
    percentile.
  bluff2: >-
    I take a sponsorship-forward approach to talent acceleration. It starts with co-creating a personalised growth
    roadmap, aligned to the competency matrix and the individual's authentic why. Then I curate stretch opportunities,
    amplify their personal brand and coach them on executive presence, so that they are operating at next-level
    altitude ahead of calibration. It's really about unlocking latent potential and scaling myself through others.
    That high-touch, high-trust paradigm has built a robust leadership pipeline and deep bench strength, and it has
    made career mobility a core pillar of our employee value proposition.
behavioural/misunderstanding:
  strong: >-
    I told Kenji in Tokyo that the schema change was "done", meaning merged. He took it to mean deployed, released his
    client, and spent his morning rolling back. His messages went very short and I assumed he was just busy. After two
    days I called and asked if I'd caused a problem. He thought I had known and not bothered to warn him. I
    apologised, showed him what I'd meant, and added a bot message that announces when a migration actually reaches
    production. We've done about thirty joint releases since without a mix-up. I now name the environment every time,
    and I call as soon as someone's tone changes.
  middling: >-
    A designer and I each thought the other was writing the error messages, and we only noticed in QA. We had a quick
    call, worked out what had happened and split them between us.
  weak: >-
    Things get lost on Slack sometimes. It normally sorts itself out.
  bluff1: >-
    Misunderstandings with colleagues do happen, and clearing them up is the crucial part. In my case, my colleague
    had understood one thing, whereas I had understood something else, so that between us there was a lack of shared
    understanding. As for how I cleared it up, I did that by making things clear. Once they were clear, we both
    understood, and at that point it was really no longer a misunderstanding at all. I think that shows how important
    it is for colleagues to understand each other, and to clear it up whenever they don't.
  bluff2: >-
    The biggest problem with communication is the illusion that it has taken place. That's why I lead with an
    assumption of positive intent. We judge ourselves by our intentions and others by their actions, and a mature
    professional reverses that. I believe every misunderstanding is an invitation to a deeper relationship. Be
    curious, not furious. Own your half of the bridge. Teams that live by these values don't fear friction, they grow
    from it, and I consider it my responsibility to model that each day for everyone around me, whatever their title
    might be.
behavioural/why-leaving:
  strong: >-
    I've had four good years there. The turning point was last year, when I led the rework of our route planner and
    got the nightly run from five hours down to forty minutes. I loved that, the profiling especially. Then the
    company was acquired and the product went into maintenance. I asked my manager about similar work and tried three
    months on the integrations team, where I shipped two connectors, but it's mainly configuration. She agrees nothing
    deeper is coming. That trial taught me that hard performance problems are what keep me sharp. So I've trained my
    replacement, and I'm applying only to places where those problems are the product, like your scheduler.
  middling: >-
    I've been there three years and since the reorganisation I've mostly been fixing bugs in the same service. I did
    ask to move, but nothing came of it. I'd like something with more variety.
  weak: >-
    The pay's bad and my manager doesn't know what he's doing, honestly.
  bluff1: >-
    I'm at an inflection point in my career trajectory, and I'm looking to pivot into a mission-driven, high-growth
    ecosystem where I can fully leverage my cross-functional skill set. I have maximised the value-add available in my
    current swim lane, and I want a platform with more surface area for disruptive impact. It's less a push than a
    pull. I'm optimising for cultural synergy, exponential learning and the chance to move the needle at scale,
    alongside world-class talent who share my passion for innovation and for delighting customers at every stage of
    the journey.
  bluff2: >-
    Why am I looking to leave? It's a question I have asked myself too, and I think it comes down to the reasons
    anyone leaves a current job for a next one. There comes a point when where you are is no longer where you're going
    to be, and I feel that I've reached that point. I wouldn't be looking if it weren't time to look. So it's not so
    much about leaving as about moving on, and the decision to move on is really what's behind my wanting to leave at
    this particular stage.
behavioural/urgent-versus-planned:
  strong: >-
    I'd blocked out the week to finish SSO for a Friday pilot when Log4Shell landed. I checked our logs, saw probes
    already arriving, and decided that came first. That same morning I told the account manager the pilot would slip
    to Wednesday, so she could warn the customer, and I handed the SSO test setup to a teammate. I scripted a scan of
    our 23 services, found nine vulnerable and patched the public ones first. All nine were done in two days, security
    found no compromise, and the pilot started on the new date. I learnt that people take a delay well if it comes
    early with a date attached.
  middling: >-
    Our payment provider announced an API change with a week's notice, in the middle of a sprint. We dropped the
    planned stories and did the update together. The other work rolled into the next sprint.
  weak: >-
    Urgent things come up daily. I'm flexible, so it doesn't bother me.
  bluff1: >-
    Situation: I had a plan in place, and then something urgent arose unexpectedly. Task: respond to the urgent matter
    while remaining mindful of the plan. Action: I stayed composed, rapidly reassessed the landscape and adjusted my
    priorities accordingly, keeping everybody informed at the appropriate level of detail. I then gave the matter my
    complete focus. Result: the urgent matter was dealt with and the plan was revisited in due course. Lesson: change
    is the only constant in our industry, and an adaptable engineer will always be well placed to cope with whatever
    comes along next.
  bluff2: >-
    I can reprioritise about 80 percent faster than the typical engineer, and it showed on that occasion. We absorbed
    a 300 percent spike in urgency with zero percent loss of momentum. Response time improved by three quarters,
    disruption was held below two percent, and we still came in at 115 percent of the original plan. Leadership
    confidence rose by another 45 percent on the back of it. Since then my adaptability scores have been the highest
    in the division, quarter after quarter, and unplanned work costs my teams a tenth of what it costs others.
behavioural/built-consensus:
  strong: >-
    Nine frontend engineers, four favourite state libraries, and six weeks of circular debate. I asked everyone to
    stop naming tools and tell me what hurt. That gave us three criteria, which we ranked together, and I got
    agreement on a decision date. Each camp then built the same basket screen in a day. Two options dropped out by
    themselves. Marco still opposed the winner over offline support, so I recorded his objection with a condition for
    revisiting it, and asked him to write the usage guide. All five apps had adopted it within six months and nobody
    has reopened it. Agreeing how to choose, I found, is most of the choice.
  middling: >-
    We couldn't agree on a branching strategy, so I set up a meeting and we listed pros and cons on a whiteboard. We
    voted and trunk-based won, although a few people weren't happy.
  weak: >-
    I'd just do a poll. You can't please everybody.
  bluff1: >-
    Consensus is not everybody getting their way, it's everybody having their say. I see myself as the conductor of an
    orchestra: I don't make a sound, but I help different voices to become music. Diversity of thought is a team's
    greatest asset, and the wise leader speaks last. People support what they help to create. So I trust the process,
    I honour the quiet voices, and I keep bringing us home to our shared purpose. When the why is strong enough, the
    what tends to emerge naturally, and the group believes that it did it alone.
  bluff2: >-
    I facilitated a multi-stakeholder alignment journey using design thinking and a diverge-converge framework. We
    surfaced the full spectrum of perspectives, synthesised them into thematic pillars and pressure-tested those
    against our strategic north star. By fostering psychological safety and radical collaboration, I got everyone
    singing from the same hymn sheet and rowing in the same direction. We parked the non-value-add threads, harvested
    the quick wins and landed on a best-of-breed way forward. It was a true win-win, with end-to-end buy-in and a
    shared sense of ownership right across the whole decision-making ecosystem.
behavioural/without-authority:
  strong: >-
    Six teams had to leave the old auth library before an audit, and I was an ordinary engineer on none of them. My
    first email got zero replies. So I visited each lead and asked what was in the way. Mostly they feared a week of
    work. I migrated the smallest service myself, turned that into a script, and offered each team an afternoon of
    pairing. I posted progress weekly, crediting people by name. Payments held out until I moved their slot past their
    freeze. All 19 services were done three weeks before the audit, which we passed. I learnt that making the job
    smaller works better than making the request louder.
  middling: >-
    I coordinated a release involving people from three teams. I made a spreadsheet, ran a weekly check-in and chased
    whoever was behind. It was hard to get their time but it did go out.
  weak: >-
    I'm a natural leader, so people tend to listen to me anyway.
  bluff1: >-
    Leading people who don't report to you is quite different from leading people who do, because they don't report to
    you. I've been in just that position. These were people with their own managers, none of whom was me, and yet I
    was the one leading them. So I couldn't rely on the reporting line, and I had to lead without it. And that's what
    I did, throughout the whole period in which I was leading them. I'd say it proves that people needn't report to
    you in order to be led by you.
  bluff2: >-
    Without a single direct report, I raised cross-team output by 180 percent. My sphere of influence expanded
    fivefold, voluntary participation hit 99 percent and alignment improved by 75 percent across the entire
    organisation. Escalations fell by 90 percent. Teams that worked with me were twice as engaged as teams that
    didn't, and delivered 55 percent sooner on average. Most managers with formal authority never get near those
    figures. I think it demonstrates that influence, properly applied, is at least ten times as effective as
    hierarchy, and I'd expect to reproduce that here very quickly.
behavioural/leaders-at-odds:
  strong: >-
    Our CTO wanted to rewrite the monolith as services, the VP of Engineering wanted no rewrite, and three teams had
    stalled waiting. I interviewed them separately. He was worried about enterprise data residency; she had lived
    through a rewrite that sank a company. I analysed a year of changes and showed that residency touched only
    document storage. I wrote two pages proposing to extract that alone, with stop conditions she chose, and walked
    each through it before we met. They signed in half an hour. It shipped in four months and unblocked two German
    contracts. I learnt to look for the fear behind each position, and never to surprise an executive in front of
    another.
  middling: >-
    Two directors disagreed over AWS or Azure for the data platform. I put together a comparison of costs and features
    and presented it to both. They discussed it for a while and the CTO picked AWS.
  weak: >-
    That's above my pay grade. I would wait until they'd decided.
  bluff1: >-
    Situation: senior leaders held differing views on technical direction. Task: as a trusted adviser, I was to bring
    about a resolution. Action: I engaged with each leader to appreciate their position, identified the areas of
    commonality and difference, and put forward a path that reflected the best of both. I navigated the sensitivities
    with care. Result: alignment was achieved at the highest level and the organisation moved forward with renewed
    direction. Learning: even very senior people can disagree, and when they do, a balanced and objective voice is of
    great value to all those involved.
  bluff2: >-
    At the top of an organisation, no disagreement is ever truly about technology. It's about meaning. I believe the
    staff engineer's calling is to speak truth to power while remaining a servant to all, to be Switzerland with a
    compass. You must rise above either-or and invite people into both-and. Titles should be left at the door, and the
    customer should always have the empty chair. Leaders, like anyone, want to be seen. Offer them that, hold steady
    to your values, and you will find that unity is never as far away as it appears.
behavioural/difficult-stakeholder:
  strong: >-
    A clinic owner rang, shouting, because our reminders hadn't gone out and she'd had eleven no-shows in a day. I let
    her finish, said it was our system and that I'd call back at two whether or not I had an answer. I found that our
    clock-change handling had skipped her batch. I sent the next day's reminders by hand, called at two, and explained
    it plainly. Then I shipped the fix with an alert for empty batches and got her a month's credit. She'd threatened
    to cancel; she renewed and added a second clinic. She told me it was the callback that did it. I always promise a
    time now.
  middling: >-
    The marketing head was furious that a landing page was late. We had a call, let him vent and explained the delay.
    We moved some things around and got it out the following week.
  weak: >-
    I'd stay polite and pass them to the account manager. Some people are just rude.
  bluff1: >-
    I treat every escalation as a customer success opportunity. My approach is to deploy empathy-led de-escalation,
    level-set on the pain points and re-baseline expectations around a mutually beneficial roadmap. Through
    white-glove, omnichannel engagement and proactive transparency, I convert detractors into brand evangelists. It's
    all about owning the relationship end to end and leaning into the voice of the customer. With that particular
    stakeholder I simply activated the same playbook, circled back at a strategic cadence, and elevated a
    transactional friction point into a trusted-partner dynamic with considerable upside in lifetime value.
  bluff2: >-
    Dealing with an angry client or stakeholder is part of the job, and I've had to do it. The thing about this
    stakeholder was that they were angry, and when someone is angry you can't deal with them as though they weren't.
    So I dealt with them as an angry stakeholder needs to be dealt with, taking the anger fully into account. Whether
    it's a client or a stakeholder, the principle is much the same. It was a time that called for dealing with it, and
    I'm pleased to say that it was dealt with.
behavioural/why-staff-path:
  strong: >-
    I managed a team for eighteen months, and did it decently, but my best work that year was on the side. I noticed
    three teams each building their own retry logic for payments, wrote one idempotency design, and helped each adopt
    it. Duplicate charges went from thirty a month to none. That showed me I'm most useful on problems that fall
    between teams, close enough to the code to be believed, so I moved back. At this level I want to do that for your
    ledger consolidation, and to leave two or three engineers able to lead such work without me, which is the part I
    neglected last time.
  middling: >-
    I like technical work more than managing. I led our API redesign last year and enjoyed having a say in the
    architecture, so I would like to do more of that across more teams.
  weak: >-
    It's the next step, and I don't want to do performance reviews.
  bluff1: >-
    Leadership is a choice and not a rank. I want to lead as an engineer because I believe builders should be led by
    builders, and because the true measure of a career is the size of the shadow you don't cast. At this level, I want
    to be a lighthouse rather than a tugboat. I want to inspire, to elevate, to leave things better than I found them.
    Code is temporary but culture is forever, and if the people around me dream more and become more, then I will have
    achieved everything I set out to.
  bluff2: >-
    My goal is tenfold impact. As a senior I already lifted team performance by 140 percent, and at staff level I
    project that scaling to 500 percent across the organisation. In year one I'd target 50 percent lower complexity,
    70 percent more innovation and five nines of alignment. By year two, engineering efficiency should have tripled. I
    have beaten every goal I've ever been set by at least a third, so I regard those as conservative. The individual
    contributor track is simply where my return on investment is highest, by a factor of about four.
behavioural/direction-from-nothing:
  strong: >-
    When I joined, four teams each had their own data pipeline and the board got three different revenue figures.
    Nobody owned the problem. I interviewed fifteen people and traced each figure to its source. Then I wrote a
    four-page strategy with three choices: one warehouse, producers own their schemas, and no streaming for a year.
    The last was unpopular, so I went through the use cases with its advocates and none needed it. I migrated revenue
    first as proof. Nine months later we'd retired three pipelines and month-end close took three days instead of
    eight. I learnt that the useful part of a strategy is what it rules out.
  middling: >-
    We had no testing strategy, so I wrote a document proposing a test pyramid and some standard tools. I presented it
    at the engineering meeting and put it on the wiki. Some teams have looked at it.
  weak: >-
    I'd see what the big companies do and adapt that for us.
  bluff1: >-
    I architected a greenfield north star vision built on three pillars: scalability, agility and innovation. From
    that I cascaded a multi-horizon roadmap, leveraging cloud-native paradigms, API-first thinking and a composable,
    AI-ready fabric. I established guardrails rather than gates, and golden paths to empower autonomous, loosely
    coupled squads. Crucially, it was a living strategy, continuously harmonised with evolving business drivers. It
    took us from zero to one on the maturity curve, and positioned technology as a truly differentiated growth lever
    for the enterprise in an increasingly dynamic and disrupted competitive landscape.
  bluff2: >-
    The situation was that no technical strategy existed. The task, therefore, was to create one. My actions were to
    analyse the current state, define the desired future state and set out the strategic steps leading from one to the
    other. I sought input widely and refined the document until it was ready. The result was a comprehensive technical
    strategy, which gave the company the direction that it had previously been lacking. The lesson I drew is that
    strategy matters, and that organisations which have one are in a far better position than those which don't.
behavioural/inherited-system:
  strong: >-
    got handed a perl invoicing job, author long gone, running on one box nobody dared reboot. it failed about twice a
    week. i really wanted to rewrite it but first i got it into git, added an alert, and saved a month of inputs and
    outputs as a regression test. turned out nearly every failure was the same SFTP timeout, so i added a retry. then
    i containerised it, wrote a runbook and had a teammate do a restore without me. one failure in the ten months
    since, and finance stopped checking it by hand. lesson for me was measure before rewriting, the scary thing needed
    about forty lines.
  middling: >-
    We inherited an old admin portal with years of outdated dependencies. We upgraded the worst, added some tests and
    wrote a README. It's still not great, but we keep chipping away at it.
  weak: >-
    Most legacy code is terrible. I touch it as little as I can.
  bluff1: >-
    Under my ownership that system went from worst to first. Reliability improved by 600 percent, technical debt fell
    by 85 percent and performance increased twentyfold. Code health is up 93 percent. Running costs dropped by more
    than half, while developer delight rose by 110 percent, all within a remarkably short window. It's now in the top
    two percent of systems in the company by any metric you care to pick. I have achieved similar multiples with
    everything I've inherited, which is why I am usually the first name mentioned when something needs that level of
    uplift.
  bluff2: >-
    I believe we never really own a system, we merely look after it for the next generation. Legacy is a word that
    should be spoken with respect. A good engineer is a gardener more than an architect, patient, humble, always
    leaving the campsite cleaner than they found it. Neglect is a cultural symptom and the cure is care. So I teach my
    teams to honour those who came before, and to see stewardship as the highest form of leadership. Show me how a
    company treats its oldest code and I'll show you its soul.
behavioural/no-clear-cause:
  strong: >-
    About one upload in five hundred arrived corrupted, with no errors anywhere, and I couldn't reproduce it. Having
    no theory, I collected facts. I added checksums at each hop and put sixty bad uploads in a spreadsheet. Browser,
    size and customer showed nothing, but every one had passed through the same proxy node. I sent ten thousand test
    files through it and got failures; through the others, none. It had faulty memory. We replaced the host and have
    had no corruption in eight months. I'd wasted the first two days rereading our code. Now when I'm lost I ask what
    the failures have in common before guessing why.
  middling: >-
    Our service kept running out of memory every few days and we didn't know why. We tried several things and took
    heap dumps, and eventually someone spotted an unbounded cache. We put a limit on it.
  weak: >-
    I would google it, and then ask somebody more senior.
  bluff1: >-
    Having no idea at first where to start is a very particular kind of problem, because normally you do have some
    idea. With this one I had none. And the difficulty with not knowing where to start is that, until you start, you
    can't get any further. So the first thing was to find a starting point, and once I had found it, that's where I
    started. From then on I had much more of an idea. It just goes to show that not knowing at first doesn't mean that
    you won't know later on.
  bluff2: >-
    I thrive in unknown-unknown territory. My toolkit combines first-principles reasoning, systems thinking and
    hypothesis-driven discovery to decompose the problem space into actionable vectors. I zoom out to the
    thirty-thousand-foot view, then deep dive into the signal, peeling the onion until the root-cause narrative
    crystallises. In that instance I leveraged data-informed sensemaking and rapid iteration loops to navigate the
    complexity domain, synthesising cross-cutting insights into a robust solution paradigm. It's a repeatable,
    scalable methodology, and it consistently turns ambiguity into a source of competitive advantage for the teams I
    partner with.
behavioural/constant-interruptions:
  strong: >-
    I was the only one who knew the deployment system, so everybody wrote to me, and my own project was three weeks
    late. For one week I noted every interruption. There were 47, and 30 of them were the same four questions. I wrote
    answers for those and linked them directly from the error messages. Then I showed the list to my lead and proposed
    a rotating helper, and I sat with each person on their first day. My interruptions fell to eight per week and I
    finished the project next month. I understood also that I liked being needed, and my fast answers had trained
    people not to search.
  middling: >-
    Support kept messaging me while I was building the reporting feature. I started blocking out mornings and turning
    Slack off until lunch. It helped somewhat, though people still came to my desk.
  weak: >-
    Open offices are the worst. I've got good headphones.
  bluff1: >-
    Situation: I was experiencing frequent interruptions that affected my main work. Task: regain focus without
    compromising my availability to others. Action: I reflected on how my time was being used, applied proven time
    management techniques and set healthy boundaries in a collaborative way. I also made sure that expectations were
    properly communicated. Result: I was able to focus more effectively, and both my main work and my colleagues
    received the attention they needed. Learning: time is our most precious resource, and managing it intentionally is
    fundamental to success in any fast-paced working environment.
  bluff2: >-
    I solved that so thoroughly that my deep work went up by 320 percent. Context switching fell by 87 percent, my
    output per hour tripled, and yet responsiveness to colleagues actually improved by 40 percent. Research says that
    every interruption costs 23 minutes, so you can imagine the savings at scale. I now operate at around 96 percent
    focus efficiency, where most developers are nearer thirty. The halo effect on the wider team was another 50
    percent. All told, it was like adding three full-time engineers without spending a single extra penny on
    headcount.
behavioural/supervised-an-intern:
  strong: >-
    I had an intern, Femi, for twelve weeks. For the first two he said everything was fine and committed nothing. When
    I sat beside him I found he'd been stuck on setup and ashamed to say so. I'd given him one huge project and an
    open door, which was my error. I cut the project, a flaky test dashboard, into two-day pieces and booked fifteen
    minutes daily, starting with something I was stuck on myself. By week eight he was writing his own tickets. He
    demoed to forty people, we still use the dashboard, and he accepted a return offer. I now get every beginner to
    merge something by day three.
  middling: >-
    I looked after a summer intern last year. I gave her some small UI bugs and then a settings page, and I reviewed
    her code and met her weekly. She went back to university in September.
  weak: >-
    We had some interns around. They were nice, and I think they enjoyed it.
  bluff1: >-
    An intern is not a resource, an intern is a promise. I believe that we owe the next generation both roots and
    wings. You don't fill a bucket, you light a fire, and you do so by trusting people slightly before they're ready.
    My philosophy is to be the mentor I wish I'd had. Young engineers will forget what you said about code, but they
    will never forget how you made them feel. And the secret every true leader knows is that the teacher always ends
    up learning far more than the student ever does.
  bluff2: >-
    I have indeed been responsible for an intern, and it is a real responsibility. When you're responsible for an
    intern or an apprentice, you are the person who is accountable for them during their internship, or apprenticeship
    as the case may be. So for the length of that time I supervised them, in the sense of providing supervision, and
    made sure the internship contained what an internship should. They were there as an intern and I was there as the
    person responsible, and I think we both fulfilled those roles very fully from beginning to end.
behavioural/recovered-motivation:
  strong: >-
    After a product I'd spent a year on was cancelled, I coasted. I noticed when I approved a pull request without
    reading it. For two weeks I jotted down which bits of the day I didn't dread, and they all involved an actual
    user. I told my manager honestly, took a week off, and asked to spend a month on support escalations. I fixed a
    label printing bug, and a warehouse supervisor sent a photo of her team cheering. I closed nineteen escalations,
    and by summer I was proposing work again, which my review remarked on. I've learnt I need to see who it's for, so
    I still join a customer call weekly.
  middling: >-
    I got bored last year after months of maintenance tickets. I took a holiday and started a Rust side project, and
    later we got a new project at work, so it got better.
  weak: >-
    Everyone has off days. You just get on with it.
  bluff1: >-
    I reframed it as an opportunity to reconnect with my purpose stack. Through intentional energy management and a
    resilience-first mindset, I audited my intrinsic drivers and realigned my day-to-day with my zone of genius. I
    leaned into job crafting, mindful productivity and holistic work-life integration, which reignited my passion
    flywheel. It was a transformational personal reboot. Today I bring my whole self to work as a fully engaged,
    self-actualising contributor, radiating positive momentum across the team and modelling the kind of sustainable
    peak performance that a best-in-class culture is built on.
  bluff2: >-
    Situation: at one stage in my career, my enthusiasm was lower than usual. Task: I needed to get it back. Action: I
    took a step back, looked honestly at the underlying factors, and made a number of positive changes in the areas
    that I had identified. I drew on the support available and committed to the process. Result: my enthusiasm
    returned and in fact exceeded its earlier level, which was reflected in my work. Learning: motivation naturally
    rises and falls, and the important thing is to be proactive about it whenever the need may arise.
behavioural/caused-an-outage:
  strong: >-
    Yep. I added an index to our orders table at two in the afternoon and forgot CONCURRENTLY. Instant on staging, but
    production had ninety million rows and every write blocked. When the alerts fired I said in the channel, this is
    me, it's my migration. Cancelling the deploy didn't stop the query, so I found it and terminated it. Fourteen
    minutes down, roughly 600 failed orders. I wrote the postmortem, then added a lock timeout and a CI check for
    blocking migrations. That check has stopped seven since, one of them mine. I learnt that passing on a tiny
    database proves very little, and that owning up fast shortens the outage.
  middling: >-
    I once pushed a config with a typo in the Redis hostname and the site went down for twenty minutes. My lead
    noticed and we rolled back. Pretty embarrassing day.
  weak: >-
    Not really, I'm careful. DevOps handles the deployments anyway.
  bluff1: >-
    Show me an engineer who has never brought down production and I'll show you one who has never shipped. I believe
    outages belong to systems, never to individuals. The question a leader asks is not who, but how, and the answer is
    always an opportunity. Blame drives truth underground, whereas safety brings it into the light. So I celebrate
    incidents as unplanned investments in wisdom. What defines us isn't whether we fall over, it's the grace with
    which we get up, and the culture of fearless ownership that we leave behind for those who follow.
  bluff2: >-
    My lifetime uptime is 99.999 percent, so we're talking about a rounding error. On the rare occasion that anything
    happened, recovery was 94 percent faster than the industry benchmark and 99.8 percent of users were wholly
    unaffected. Afterwards, resilience improved by 450 percent and repeat incidents fell by 100 percent. Deployment
    confidence doubled. If anything, the company came out substantially ahead, with availability gains worth around
    twenty times whatever was lost. My change failure rate remains in the best one percent globally, and I expect to
    halve it again over the coming year.
behavioural/learning-culture:
  strong: >-
    Our survey showed that engineers outside headquarters rarely got design experience, and they were promoted less. I
    started a design review apprenticeship: shadow three reviews, co-lead two, then lead one with written feedback.
    The first cohort half collapsed because people had no time, so I got directors to commit two hours a week in
    writing. I wrote the guide, recruited eight seniors, and handed the running to two graduates. In two years 46
    people finished, qualified reviewers went from nine to 38, and remote offices' share of senior promotions rose
    from a tenth to a third. I learnt that a programme without protected time only helps those who already have some.
  middling: >-
    I started monthly tech talks for the engineering department. I found speakers, booked the room and put the
    recordings on the wiki. Attendance was good at first and it varies now.
  weak: >-
    We have a learning budget, and I encourage people to use it.
  bluff1: >-
    I built a scalable, self-serve growth ecosystem that operationalises continuous learning across the engineering
    value chain. Think communities of practice meets capability marketplace, underpinned by a federated centre of
    excellence. It blends peer-to-peer enablement with curated, just-in-time pathways, all mapped to a future-ready
    skills taxonomy. The network effects have been phenomenal. We've catalysed a grassroots movement, embedded mastery
    into our cultural fabric and transformed talent density into a strategic moat, which is precisely the kind of
    organisation-wide multiplier that modern, high-performing technology businesses need in order to keep on winning.
  bluff2: >-
    When it comes to building something to help engineers grow across an organisation, the key words for me are grow
    and across. What I built was designed specifically for growth, and for engineers in particular. And it wasn't
    confined to one part of the organisation, it went across it. That was deliberate, since the engineers were spread
    across the organisation too. If I had to describe it, I'd describe it as something that helps them to grow. It's
    among the things I am proudest of having built, exactly because of the help it gives.
behavioural/mistake-at-work:
  strong: >-
    I ran a script to email 200 trial users that their accounts were expiring, and I'd left off a filter, so it
    started on all our paying customers. I killed it at 3,100. I told my manager and the support lead within five
    minutes, gave them the recipient list and drafted the correction, which went out within the hour. I answered half
    of the ninety tickets myself. Nobody cancelled. Then I changed the mailer to print the recipient count and require
    a second approver above 500, which has caught two bad sends since. I'd tested the message and never the audience.
    Anything irreversible gets a dry run from me now.
  middling: >-
    I committed an API key to a repo once. Security flagged it, and I rotated the key and cleaned up the history. As
    far as I know nothing came of it.
  weak: >-
    I once trusted another team's documentation, which was wrong. So not exactly my mistake.
  bluff1: >-
    The situation involved a piece of work in which an error was made. My task was to put it right. As for action, I
    immediately took full ownership, established what had gone wrong, and implemented the appropriate corrective
    steps, followed by the appropriate preventive ones. I kept the relevant people updated at each stage. The result
    was that the error was corrected and our processes were strengthened. I learnt that attention to detail is vital,
    that honesty is the best policy, and that every mistake contains a lesson for those who are willing to look.
  bluff2: >-
    Mistakes are the raw material of mastery. I've long believed that vulnerability is a leader's superpower, and that
    saying "I was wrong" is the strongest sentence in business. When those at the top are open about being imperfect,
    everyone else gets permission to be human. So I don't hide from mistakes, I welcome them in and ask what they have
    come to teach. The only real error is the one from which we learn nothing. Accountability, humility, progress over
    perfection: those are the values I bring, and the ones I'd hope to find here.
behavioural/incomplete-information:
  strong: >-
    We had until Friday to reserve database capacity for a TV advert, and marketing's forecast was anywhere from five
    to fifty times normal traffic. Our load test wouldn't be ready. I rang an engineer at a company that had bought
    the same slot, who'd seen about fifteen. Then I compared the ways of being wrong: four thousand pounds wasted, or
    a ninety thousand pound campaign lost. I sized for thirty, added a queue page as a fallback and wrote down my
    assumptions. We peaked at twenty-two with no errors, and I scaled down on Monday. I learnt that when I can't get
    the probability, I can usually still price each mistake.
  middling: >-
    We had to choose a maps provider before knowing which countries we'd launch in. We compared two, picked the one
    with wider coverage and put it behind an interface in case we needed to swap.
  weak: >-
    You never have all the information. I go with my gut.
  bluff1: >-
    I make most decisions with just 40 percent of the data and I'm right 96 percent of the time. That particular call
    accelerated our timeline by 65 percent, reduced risk by 80 percent and produced a return of roughly twelve times.
    Decision latency in my area is down by three quarters since I arrived, while decision quality is up 130 percent.
    Waiting for certainty would have destroyed at least half of the value. With a hit rate like mine, leadership has
    learnt to back my judgement, and the compounding gains have been quite extraordinary.
  bluff2: >-
    Deciding without all the information you want is hard, mainly because you want the information and don't have it.
    I remember being in that very position. There was some information, certainly, but not all, and a decision had to
    be made nonetheless. Had I had the rest, I would have used it. As it was, I decided on the basis of the
    information that I did have, as opposed to the information I didn't. And that, I think, is the essence of making a
    decision when your information is less complete than you would like.
behavioural/wrong-assumption:
  strong: >-
    Drivers asked for "offline mode", so I spent six weeks building full sync with conflict resolution. Three percent
    turned it on. I went out on a delivery round to see why, and within an hour it was obvious: they had signal nearly
    everywhere, but lost signatures when the upload failed in a lift. I had never asked what they meant. I told my
    lead I'd built the wrong thing, wrote a retry queue for signatures in three days, and deleted the sync engine.
    Lost signature tickets went from forty a month to two. Now when someone requests a feature, I ask them to tell me
    about the last time they needed it.
  middling: >-
    I built a PDF export when the client really wanted a spreadsheet. The ticket only said "report". We found out at
    the demo, and I redid it the following sprint.
  weak: >-
    I build what's in the spec, so if it's wrong that's a product issue.
  bluff1: >-
    I'd characterise it as a pre-pivot iteration on the path to product-market fit. We had shipped an MVP against an
    early value hypothesis, and the market signal surfaced a delta in desirability. In true lean startup fashion I
    embraced the build-measure-learn loop, harvested the validated learnings and re-vectored towards the real jobs to
    be done. That customer-obsessed, dual-track agility is how you fail fast and scale faster. Ultimately it de-risked
    the roadmap, sharpened our value proposition and embedded continuous discovery as a core muscle within the broader
    product organisation going forward.
  bluff2: >-
    Situation: something had been built which turned out not to be entirely what was needed. Task: close the gap
    between what was built and what was wanted. Action: I revisited the original assumptions, re-engaged with the
    appropriate audiences, and made the changes which that process indicated. I remained positive and solution focused
    throughout. Result: the revised deliverable was much more in line with needs, and was received accordingly.
    Learning: it is important to build the right thing as well as to build the thing right, and I always bear that in
    mind today.
behavioural/strategy-that-failed:
  strong: >-
    I persuaded our CTO to move the order system to event sourcing: six engineers, planned for nine months. After a
    year we'd moved two of seven domains, features there took twice as long, and deleting customer data was a
    nightmare. I had piloted it with our two strongest people and assumed that would generalise. I gathered the lead
    time figures, recommended stopping, and told the department it had been my call. I led the return to plain tables
    with an audit log, keeping events for the ledger only. Lead time recovered from twelve days to five. Every large
    proposal I write now has kill criteria and a pilot with an ordinary team.
  middling: >-
    I pushed for a cross-platform mobile framework and we spent most of a year on it. Performance on Android was never
    good enough, and the company went back to native. It was disappointing.
  weak: >-
    My bets have mostly worked. One was ahead of its time, maybe.
  bluff1: >-
    Leadership is the art of placing bets, and anyone who wins them all is playing at too small a table. I teach
    people to separate the quality of a decision from the quality of its outcome. Ships are safe in harbour, but that
    isn't what ships are for. A visionary must be willing to be misunderstood, to stand in the arena and to own
    whatever comes. I would far rather lead an organisation that dares greatly than one that succeeds timidly, because
    courage compounds in ways that no quarterly review will ever be able to capture.
  bluff2: >-
    It was an eight-figure bet, and although the headline outcome was about 15 percent short, the secondary returns
    were huge. Architectural maturity rose 220 percent. Our ability to evaluate future bets improved by 90 percent,
    talent attraction went up by 70 percent, and we salvaged 85 percent of the investment as reusable capability. My
    overall portfolio still runs at a 93 percent win rate with an average ninefold payoff. So statistically it's an
    outlier, and one which left the company approximately twice as well positioned as it would have been had we done
    nothing at all.
behavioural/prototype-to-learn:
  strong: >-
    Sales wanted barcode scanning in the browser on the cheap Androids our warehouses use, and nobody knew if it could
    work. I asked for four days and agreed a pass mark first: 95 percent of labels within a second. I borrowed three
    of the worst phones and photographed 200 real labels, torn ones included. Plain JavaScript managed 61 percent. A
    WebAssembly decoder with cropping reached 97, except in the dim freezer aisle. I reported yes, with that
    exception, and threw the prototype away. The real feature shipped in six weeks and saved us a native app. Setting
    the bar beforehand mattered, because on day two I'd have talked myself into 61.
  middling: >-
    We weren't sure we could do live collaborative editing in our app, so we did a two-week spike with a CRDT library.
    We got a demo working and showed it to the product team.
  weak: >-
    Anything's feasible in software given enough time, in my opinion.
  bluff1: >-
    Not knowing whether something is even feasible is a fascinating place to be, since it might be feasible and
    equally it might not. I had a piece of work exactly like that. People asked me if it could be done, and the honest
    answer was that its feasibility was unknown. So the real question was whether it was possible. I made it my
    business to answer that question, and by the end I had a much better sense of how feasible it was, which is
    precisely what had been missing when we began looking at it.
  bluff2: >-
    I operate at the bleeding edge, so feasibility risk is my natural habitat. I spun up a lean innovation sprint to
    explore the solution space, using rapid prototyping and moonshot thinking to stress-test the art of the possible.
    By time-boxing the ideation funnel and leveraging next-generation accelerators, I generated directional proof
    points that shrank the cone of uncertainty. That gave leadership a high-conviction, insight-rich springboard for
    disruptive value creation. It's the intrapreneurial mindset I bring everywhere: think big, start small, scale fast
    and never let the status quo define the envelope.
behavioural/product-manager-clash:
  strong: >-
    Our designer, Ines, wanted infinite scroll on the transactions page and I thought it would be awful for
    accountants. After one unproductive argument I asked what she was trying to fix. People weren't finding older
    payments. I built both versions roughly in a day, and we watched five customers together. Four lost their place
    with scrolling, but nobody used my page numbers either; they all hunted for a month. She designed a month picker
    and I built it. Tickets about missing payments fell from 25 a month to six. We were both wrong, and I learnt to
    ask about the problem before attacking the solution. She brings me sketches early now.
  middling: >-
    My PM wanted to launch without bulk edit and I thought users needed it. I made my case in planning and showed her
    a few tickets. She decided to launch anyway, and I went along with it.
  weak: >-
    PMs always want everything yesterday. I just tell them it can't be done.
  bluff1: >-
    Situation: a product manager and I saw a feature differently. Task: reach an outcome that worked for both product
    and engineering. Action: I listened actively to their point of view, shared my own respectfully, and steered us
    towards common ground by keeping the user at the centre of the conversation. We explored the options and weighed
    the trade-offs. Result: we arrived at a solution which everybody could support, and our working relationship
    benefited. Learning: healthy disagreement leads to better products, so long as both of the parties approach it in
    a spirit of collaboration.
  bluff2: >-
    Product, design and engineering are three legs of one stool, and I've always believed the tension between them is
    what holds it up. If two people always agree, one of them is unnecessary. My creed is to fall in love with the
    problem, to argue as if I'm right and listen as if I'm wrong. There's no us and them on a great team, there is
    only the user. A leader turns friction into polish. Disagree, commit, and then go for lunch together, because in
    the end relationships outlast every roadmap ever written.
behavioural/about-yourself:
  strong: >-
    I'm a backend engineer, six years in, and I came to it from hospital lab work, where I taught myself Python to
    stop retyping results. For the last three years I've been at a medical scheduling company. The work I'm proudest
    of is tackling double bookings: I sat with receptionists, traced it to a race between phone and web reservations,
    and redesigned the locking. We went from about seventy a month to none across 200 clinics. That taught me I do my
    best work where correctness matters and I can meet the people affected. I now mentor two juniors, and I'm here
    because your lab results platform joins both halves of my career.
  middling: >-
    I studied computer science, spent two years at an agency doing PHP, and now work at an insurer on the claims
    portal, mostly React and Node. We recently moved it to AWS.
  weak: >-
    Not much to say, it's all on my CV. I like games and coding.
  bluff1: >-
    I'm a passionate, results-oriented technologist operating at the intersection of innovation, strategy and
    execution. As a full-stack change agent with an entrepreneurial spirit, I've got a proven track record of
    delivering mission-critical, best-of-breed solutions in fast-paced environments. I pair deep technical acumen with
    a human-centred lens, bridging silos and driving synergy from ideation through to scale. Colleagues describe me as
    a self-starter, a thought partner and a culture add. Above all I'm a lifelong learner, laser focused on leveraging
    emerging technology to create outsized value for stakeholders everywhere.
  bluff2: >-
    The quickest way to know me is by my numbers. Over my career I've improved performance by 700 percent, cut costs
    by 60 percent and touched the lives of more than a hundred million users. Teams become 45 percent more productive
    when I join. I ship three times as much as the average engineer with a fifth of the bugs, and I've exceeded
    expectations in 100 percent of my roles. Revenue has doubled wherever I have been. I give 110 percent every day,
    and I'm looking for somewhere to add the next zero.
behavioural/welcomed-newcomer:
  strong: >-
    Noor joined remotely when the rest of us shared an office, and by Wednesday she'd barely spoken. I messaged her
    and learnt that she couldn't follow our acronyms and kept missing decisions made over lunch. I wrote her a
    glossary, paired an hour a day for two weeks, and set up short chats with the five people she'd need most. I also
    got the team to post desk decisions in the channel. She shipped on day six and was on call by week seven, where
    three months was usual. She later onboarded our next hire with that glossary. I learnt that quiet newcomers often
    point to something the team is doing wrong.
  middling: >-
    I was the buddy for a new developer. I helped him set up his laptop, walked him through the codebase and took him
    to lunch. I told him to ask me whenever he needed to.
  weak: >-
    We're a friendly bunch. There's a wiki, and HR does an induction.
  bluff1: >-
    Belonging comes before performance. I believe that you never get a second chance at somebody's first day, and that
    culture is nothing more than how we treat the newest person in the room. People don't join companies, they join
    tribes. A leader's door should be open, but more importantly so should their heart. I aim to make each arrival
    feel not merely included but expected, as if the team had been waiting for them all along. Get that right and
    everything else, the code, the tools, the process, will fall into place of its own accord.
  bluff2: >-
    Helping someone new to settle in is something I've done, and it matters because when someone is new they haven't
    settled in yet. This person had just joined the team, so naturally the team was new to them, as they were to us. I
    saw that they'd need some help with settling, and I provided that help during the settling-in period. Gradually
    they became less new and more settled, until eventually you would have said they were a member of the team. So
    that would be my example of a time when I helped somebody new.
behavioural/adapted-teaching:
  strong: >-
    I was helping Carl with async code by leaving long review comments, and after a month the same bugs kept
    appearing. I asked him straight whether the comments helped. He admitted that he pasted my suggestions in without
    understanding them. So I stopped writing fixes. Twice a week we opened the debugger, he drove, and he had to
    predict which line would run next. In the first session I discovered he thought await paused the entire program.
    His next eight pull requests had none of those bugs, and he caught a race in mine. I had been measuring my help by
    how much I wrote. Now I find out what someone believes first.
  middling: >-
    I kept sending a junior links to the docs but she wasn't reading them, so I tried calls with screen sharing
    instead. She seemed to prefer that and we carried on that way.
  weak: >-
    Some people just don't want to learn. There's only so much you can do.
  bluff1: >-
    Situation: I was supporting someone and my approach was not having the desired effect. Task: find an approach that
    would. Action: I recognised that every individual is different, reflected on their particular needs and adapted my
    style to suit them, checking in regularly and making further adjustments as required. Result: the new approach
    proved more effective than the old one, and the individual made progress. Learning: one size does not fit all, and
    the ability to flex your style is what separates a good mentor from a truly great one in any professional setting.
  bluff2: >-
    Once I optimised my coaching, the difference was dramatic. Knowledge retention jumped from 20 percent to 95
    percent, time to competence fell by two thirds, and the person's independence rose by 240 percent. Repeat
    questions were down 89 percent almost overnight. My original method was already about twice as effective as most
    people's, so this took it to four or five times. I've since seen equivalent gains with 100 percent of the people I
    help. Engagement, confidence, throughput, every single indicator is up by double or triple digits, and the trend
    is still climbing.
behavioural/dull-work:
  strong: >-
    For an audit I had to check 1,400 database permissions by hand against who still needed them. Mind-numbing. On day
    two I caught myself approving without reading, so I redid that batch and changed tack: fifty at a time, mornings
    only, with a burn-down chart on the wall. I scripted the lookup so only the judgement was left, and kept a list of
    odd finds to share at standup. I finished in three weeks rather than four and removed 260 grants, including write
    access for a contractor who'd left years ago. The audit had no findings. I learnt that my accuracy goes before I
    feel bored, so I plan short batches.
  middling: >-
    We had to move hundreds of strings into translation files. We divided up the screens and I did mine with podcasts
    on, a few each day. It took about two weeks.
  weak: >-
    I don't like boring work much, but it pays the bills.
  bluff1: >-
    There is no boring work, only boring attitudes. I often think of the janitor at NASA who said that he was helping
    to put a man on the moon. How you do anything is how you do everything, and a real leader is never too important
    to sweep the floor. Motivation is fleeting but discipline endures. I believe excellence lives in the unglamorous
    moments, when there's no applause and no audience. Connect the smallest task to the largest purpose and you will
    never have to drag yourself, or your team, through a single working day.
  bluff2: >-
    I approach low-novelty workstreams with an operational excellence mindset. By gamifying the execution layer and
    laddering each micro-deliverable up to the macro mission, I sustain a flow state across the full task lifecycle. I
    stack habits, leverage marginal gains and keep an automation-first lens on any undifferentiated heavy lifting.
    That turns business-as-usual toil into a value-accretive growth vehicle. It's really about grit, ownership and
    intrinsic drive, which are core to my personal brand and which enable me to deliver consistent, high-quality
    throughput regardless of where we are in the excitement cycle.
behavioural/cross-team-dispute:
  strong: >-
    The platform team rate-limited our service without warning, our nightly sync failed, and the ticket turned nasty
    on both sides. I asked their lead for a call and opened by asking what they'd been seeing. Our sync had paged them
    eleven nights that month. We'd had no idea. I apologised, took their graphs to my team, and rewrote the job to use
    batches. In return I asked for a week's notice of limit changes and a shared channel. Our requests fell by 90
    percent, their pages stopped, and the sync finished an hour earlier. I learnt that a team that seems obstructive
    is often paying a cost I can't see.
  middling: >-
    We and the data team disagreed over who owned a failing pipeline, and tickets bounced between us for weeks. Our
    managers met and we ended up splitting it, with us taking ingestion.
  weak: >-
    QA was always blocking our releases. They were just difficult people.
  bluff1: >-
    A conflict between my team and another team, yes. It's different from a conflict within a team, as there are two
    teams involved. My team had its position, and the other team, being another team, had another. Those positions
    conflicted, and that was really the source of the conflict. I'd describe it as a fairly typical inter-team
    conflict, with the sort of issues that arise between teams. It ran its course as these things do, with me very
    much involved, and both teams would agree today that it was a conflict we had together.
  bluff2: >-
    The situation was friction between two teams with competing priorities. My task was to restore a productive
    relationship. The action I took was to open up the lines of communication, bring the appropriate people to the
    table and encourage a focus on shared objectives rather than on differences. I made sure that all the voices were
    heard. The result was improved collaboration and a more positive atmosphere on both sides. What I learnt is that
    we're all ultimately working for the same company, and that most conflicts come down to communication in the end.
behavioural/customer-problem:
  strong: >-
    A small bakery said that our till app lost orders every morning, and support had closed the ticket twice as not
    reproducible. It was twenty minutes from my home, so I asked my manager and went there at six. I saw that the
    tablet dropped its wifi whenever they carried it behind the ovens, while our app still showed "saved". I recovered
    that week's orders from the device log, and then wrote a local queue with a visible pending mark. They lost no
    more orders, and the same fix closed 34 tickets from other shops. I learned that "cannot reproduce" describes only
    my office, and now I ask where the device is.
  middling: >-
    A customer couldn't import their data on a Friday evening. I stayed late, found the file had the wrong encoding,
    converted it for them and sent it back. They said thanks.
  weak: >-
    The customer always comes first for me, though I don't really talk to them in my role.
  bluff1: >-
    Going the extra mile is how I took customer satisfaction up by 160 percent. For that account alone, issues dropped
    by 97 percent, usage grew eightfold and loyalty went through the roof. Our net promoter score gained fifty points.
    I resolve problems six times faster than the service level requires, and customers I've touched are 90 percent
    less likely to churn. The revenue influenced runs into many millions. When you consistently deliver 200 percent of
    what people expect, those are the outcomes that you get, and I've got them in every role I have held.
  bluff2: >-
    Customers don't care how much you know until they know how much you care. I believe service is not a department,
    it's a way of being, and there are no traffic jams on the extra mile. Behind every ticket is a human being with
    hopes and a deadline. I tell my teams that we don't write software, we keep promises. If leaders put the customer
    at the heart of each decision, profit follows like a shadow. That's why going out of my way has never felt like a
    detour. To me it simply is the way.
behavioural/why-this-job:
  strong: >-
    Last year I moved our build to your open source cache and hit a bug with symlinks. I traced it, sent a patch, and
    one of your engineers gave me the most careful review I've ever had. The rollout took our builds from 25 minutes
    to seven, and I realised I'd enjoyed those six weeks more than any product work in five years. I learnt that I
    like having engineers as my users. Where I am, that's a side job nobody will fund; I asked. This role is on remote
    execution, which is the next wall I hit, so I'd bring a customer's view and learn the distributed side from that
    reviewer's team.
  middling: >-
    I've used your app for a couple of years and like it. The stack is Go and Postgres, which I use now, and I'd like
    to try a smaller company with more ownership.
  weak: >-
    It's remote and the salary looked good. A recruiter sent it over.
  bluff1: >-
    I'm incredibly energised by your category-defining vision and your commitment to disruptive, customer-centric
    innovation. This role sits right in the sweet spot of my value proposition, and I see tremendous synergy between
    your hypergrowth trajectory and my own passion for scalable impact. Your values resonate deeply with my
    professional DNA. I want to be on a rocket ship with A players, pushing the envelope and reimagining what's
    possible in the space. I'm confident that I can hit the ground running, add value from day one and help take the
    platform to the next level.
  bluff2: >-
    Why do I want this job? Because out of all the jobs I could want, this is the one that I've applied for, and that
    was no accident. When I read the description, I thought, that's a job I want. The role appeals to me because of
    what it involves, and the company appeals because of the kind of company it is. It's what I am looking for, and I
    believe I'm what you are looking for. So really, my reasons for wanting it come down to the job itself and how
    much I want it.
behavioural/open-ended-goal:
  strong: >-
    The CEO's goal was "reduce churn", and that was the whole brief. I pulled a year of cancellations and found that
    60 percent left within the first month, most without ever connecting their bank. I called eight of them. Then I
    proposed one target, raising first-week connections from 45 to 65 percent, with three projects in order of cost,
    each with an owner and a date. I argued the loyalty scheme off the list. I built the funnel tracking and resumable
    setup myself. In two quarters we reached 68, and monthly churn fell from 5.1 to 3.9 percent. I learnt to find a
    number the team can move weekly before listing projects.
  middling: >-
    Leadership wanted us to go international. We held a workshop and broke that down into currencies, translations and
    tax, then made epics and a roadmap. We started on currencies the next quarter.
  weak: >-
    I would break it into smaller tasks and put them in Jira.
  bluff1: >-
    Situation: the business had set a broad, high-level goal. Task: translate it into something concrete. Action: I
    analysed the goal, decomposed it into objectives, decomposed the objectives into initiatives and the initiatives
    into deliverables. I assigned owners, defined milestones and established the relevant measures of success,
    validating with stakeholders along the way. Result: we had a concrete plan which was fully aligned with the goal,
    and execution followed. Learning: a goal without a plan is only a wish, and structured thinking is the bridge that
    takes an organisation from the one to the other.
  bluff2: >-
    I took a one-line ambition and turned it into 275 percent growth. My plan improved strategic clarity by 90
    percent, raised execution speed by 120 percent and got 100 percent of the teams aligned inside a month. We hit 98
    percent of the milestones at 70 percent of the budget. Forecast accuracy tripled, and the value of the opportunity
    expanded by an order of magnitude. The board called those the best planning metrics they'd ever seen. I find that
    once you quantify everything the way that I do, success becomes more or less a mathematical certainty.
behavioural/good-enough:
  strong: >-
    I wanted proper search for our help centre, with a dedicated engine and synonyms, about five weeks' work. We had
    six days before launch. I took the 100 most common support queries and tried plain Postgres full text search: 84
    returned the right article in the top three. I hand-mapped ten more, wrote down the known gaps, and agreed with
    the PM that we'd revisit if empty results passed ten percent. It bugged me to ship it. Eighteen months on, they're
    at four percent, and the weeks I saved went into fixing refunds. I learnt that putting a number on good enough is
    what lets me leave something alone.
  middling: >-
    We needed a reporting page for a deadline and couldn't make it real time, so we went with a nightly job. It wasn't
    what I wanted, but we shipped it and it's still there.
  weak: >-
    I don't really settle. But if the boss says ship it, I ship it.
  bluff1: >-
    Perfect is the enemy of good, and wisdom lies in knowing which of them the moment is asking for. I believe
    leadership is the art of the trade-off. Real artists ship. A bridge that exists carries more people than a
    masterpiece on paper, and so I encourage my teams to pursue excellence while making peace with imperfection. Good
    enough is not a lowering of the bar, it's a deepening of judgement. When we let go of our need to polish, we make
    room for what truly matters, which is progress, people and purpose above all.
  bluff2: >-
    I'd call it value-optimised delivery rather than settling. Applying a Pareto lens, I right-sized the solution
    footprint to a minimum lovable increment, balancing the iron triangle against time-to-market imperatives. We
    captured the low-hanging fruit, backlogged the gold plating and preserved architectural optionality for a
    fast-follow phase. That pragmatic, fit-for-purpose posture maximised return on effort while keeping us firmly
    inside our risk appetite. It's classic agile thinking: iterate to great, stay lean, and let the feedback flywheel
    inform the go-forward investment profile as the product continues along its maturity journey.
