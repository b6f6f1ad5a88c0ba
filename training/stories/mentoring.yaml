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
