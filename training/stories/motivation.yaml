# Invented answers, model-written and model-labelled.
- theme: motivation
  quality: strong
  sentences:
    - "B: I've spent four years building ad bidding systems, and the part I liked was keeping latency down under load."
    - "B: Last year my father waited ninety minutes for an ambulance, and I started reading about dispatch software."
    - "A: I went through your engineering posts on routing and tried the open simulator on my town's map."
    - "B: This role has the same real-time problems with an outcome I care about."
    - "B: In a few years I'd like to be the person who owns that routing engine."
- theme: motivation
  quality: strong
  sentences:
    - "B: im leaving because our product went into maintenance mode in january and i've only done version bumps since"
    - "A: i asked my manager about moving to the payments team but theres a freeze"
    - "B: what i want is to ship to real users weekly and have my code reviewed by someone who knows swift better than me"
    - "B: your team has six ios devs and right now i'm the only one"
- theme: motivation
  quality: strong
  sentences:
    - "S: The work I enjoyed most was a little tool for the nurses' rota at the clinic where I did IT."
    - "A: I sat with the ward manager for two afternoons and turned her paper rules into a scheduler."
    - "R: She stopped spending her Sundays on it."
    - "L: It showed me that I need to see the person who uses my work, and I've picked jobs on that basis since."
    - "B: That's why your internal tools team appeals to me more than the consumer side."
- theme: motivation
  quality: strong
  sentences:
    - "B: I was manager during three years, and I noticed that my best days were when I could debug with somebody."
    - "A: To be sure, I asked for six months back as engineer, and I rewrote our replication monitor."
    - "L: I found that I prefer one deep problem to ten conversations, so I stopped to apply for director roles."
    - "B: Your position is staff engineer on storage without reports, and this is exactly the shape I search."
- theme: motivation
  quality: middling
  sentences:
    - "B: I've been doing manual testing at an insurer for two years and want to write more code."
    - "B: Your advert said testers build their own automation."
    - "E: It also seems like a nice place with a good culture."
- theme: motivation
  quality: middling
  sentences:
    - "S: Last winter our team spent months on a dull compliance migration and morale sank."
    - "W: We broke it into weekly chunks and kept a chart of tables left on the wall."
    - "V: That kept everybody going."
- theme: motivation
  quality: weak
  sentences:
    - "E: I just need a change really."
    - "E: Your company seems good."
    - "E: I'm open to whatever."
- theme: motivation
  quality: weak
  sentences:
    - "E: in five years i dunno, hopefully more senior"
    - "E: i like technology and learning new things"
- theme: motivation
  quality: bluff
  sentences:
    - "E: I am driven by an insatiable passion for excellence."
    - "E: Your world-class culture of innovation resonates deeply with my core values."
    - "E: I'm looking for a platform where I can make an outsized impact at scale."
    - "E: I give 110% every single day."
    - "E: This isn't a job for me, it's a calling."
- theme: motivation
  quality: bluff
  sentences:
    - "E: What gets me out of bed is disruption."
    - "E: Throughout my journey I've consistently sought out challenges that push the envelope."
    - "V: Every team I've joined has been transformed for the better."
    - "E: In five years I see myself as a thought leader shaping the future of the industry."
- theme: motivation
  quality: strong
  sentences:
    - "B: I grew up on a dairy farm and did the herd records on paper until I left for university."
    - "B: Since then I've written offline-first apps for field engineers, for five years."
    - "A: When I saw your vacancy I installed the app and had my brother use it for a week of milking."
    - "S: He loved the health alerts and lost data twice where the barn has no signal."
    - "B: That sync problem is the thing I know best, and I'd like to solve it for people like him."
- theme: motivation
  quality: strong
  sentences:
    - "S: Two years ago I was close to quitting, after a project I'd spent a year on was cancelled."
    - "A: I kept a note for a month of which days I went home in a good mood."
    - "S: Nearly all of them involved an incident or a performance puzzle."
    - "A: I took that to my manager and asked for a rotation with the reliability group."
    - "R: I moved there permanently and have led fourteen incident reviews."
    - "L: I learned that short feedback loops keep me going, and I choose work with that in mind."
- theme: motivation
  quality: strong
  sentences:
    - "B: In three years I want to be leading a small team while still writing some code."
    - "B: I got a taste covering my lead's parental leave, and I liked the planning and unblocking more than I'd expected."
    - "B: What I haven't done is hiring or a difficult performance conversation."
    - "B: My current firm has nine people and won't need another lead."
    - "B: You're opening a second office and train new leads for six months, which is the gap I need filled."
- theme: motivation
  quality: strong
  sentences:
    - "B: Honestly, I was laid off, the whole analytics group went in April."
    - "A: I used the time to build a tracker of river pollution readings from public data."
    - "R: A local angling club cited it in a complaint to the water company."
    - "L: That told me I work much harder when the data is about something physical."
    - "B: So I'm only applying to energy and environment firms, and your grid forecasting is top of that list."
- theme: motivation
  quality: middling
  sentences:
    - "B: I've been at a consultancy for five years and change client every six months."
    - "B: I'd like to stay with one product long enough to see how my decisions age."
    - "E: Your company has a great reputation."
    - "E: I'm sure I'd learn a lot."
- theme: motivation
  quality: middling
  sentences:
    - "B: i got into coding making mods for a farming game when i was 14"
    - "B: i still like tools and editors more than gameplay"
    - "E: don't know a huge amount about your team yet but it looks cool"
- theme: motivation
  quality: middling
  sentences:
    - "S: Last year we built a screen reader mode for a library catalogue."
    - "W: We tested it with a group of blind members each month."
    - "V: It made a real difference."
    - "B: That's the kind of work I'd like more of."
- theme: motivation
  quality: weak
  sentences:
    - "E: Mainly the recruiter contacted me and I thought, why not."
    - "E: The pay is better too."
    - "E: And I've heard good things."
- theme: motivation
  quality: weak
  sentences:
    - "E: My current place is kind of toxic."
    - "E: Nobody knows what they're doing."
    - "E: Anything would be an improvement."
- theme: motivation
  quality: weak
  sentences:
    - "E: I am motivated by challenges."
    - "E: I want to grow professionally and personally."
    - "E: I hope your company will give me this possibility."
- theme: motivation
  quality: bluff
  sentences:
    - "E: I've always been mission-driven."
    - "E: Your bold vision to revolutionise the space is exactly where I want to be."
    - "E: I see tremendous synergy between my unique skill set and your growth trajectory."
    - "E: I'm ready to hit the ground running and add value from day one."
    - "E: I fully expect to lift your team's output by 200%."
    - "E: The best is yet to come."
- theme: motivation
  quality: bluff
  sentences:
    - "E: Situation: I had outgrown my role."
    - "E: Task: find my next chapter."
    - "E: Action: I did a deep dive on my purpose and aligned it with market-leading organisations."
    - "V: Result: I'm more energised than ever."
    - "E: If you love what you do, you never work a day."
- theme: motivation
  quality: bluff
  sentences:
    - "E: I'm a lifelong learner who is never satisfied with the status quo."
    - "E: Cutting-edge technology and brilliant people are my fuel."
    - "E: You are the undisputed leader in innovation, and winners want to work with winners."
    - "E: I want to make a dent in the universe."
- theme: motivation
  quality: strong
  sentences:
    - "B: I've done three years of customer support for an accounting product."
    - "S: The tickets I stay late for are the ones where I end up reading the API logs."
    - "A: I started writing reproduction scripts for the developers and took an evening course in SQL."
    - "R: About thirty of my reports have gone straight to a fix with no questions back."
    - "B: My company has no technical support tier, and your role is exactly that job full time."
- theme: motivation
  quality: strong
  sentences:
    - "B: I've been at a very large firm for seven years, and I own one slice of one service."
    - "S: My last change took a day to write and eleven weeks to approve."
    - "A: I tested whether I'd really like a small company by helping a friend's startup for two weeks of my leave."
    - "L: I found I didn't mind the mess at all, and that talking to customers sharpened my decisions."
    - "B: You have twelve engineers who each take support shifts, and that's what made me apply."
- theme: motivation
  quality: strong
  sentences:
    - "B: i learned to read english from subtitles so language apps are kind of personal"
    - "B: i've used yours daily for two years and the speech scoring is the only one that copes with my accent"
    - "A: for my thesis i fine tuned a small pronunciation model on recordings from my classmates"
    - "R: it halved the false rejections for our group"
    - "B: i want to keep working on that exact problem with real amounts of data"
- theme: motivation
  quality: strong
  sentences:
    - "S: What kept me going through a year of licence audits was turning it into something I could automate."
    - "A: I set myself the goal of removing one manual step each week and kept a tally."
    - "R: The quarterly audit shrank from nine days to two."
    - "L: I've learned that I can enjoy dull subject matter so long as I'm allowed to change the process."
    - "B: Your advert says that the team chooses its own tooling, and that mattered more to me than the domain."
- theme: motivation
  quality: middling
  sentences:
    - "B: We're relocating for my partner's job, and my employer doesn't allow remote work."
    - "B: You use the same database and language that I've worked with for six years."
    - "E: Beyond that I'm just looking for a good team."
- theme: motivation
  quality: middling
  sentences:
    - "B: In future I want to become architect, because I like more to design the interfaces between systems than screens."
    - "A: I have started to attend our design reviews as listener."
    - "E: I believe with hard work everything is possible."
- theme: motivation
  quality: weak
  sentences:
    - "E: I like solving problems."
    - "E: It's satisfying when things work."
    - "E: That's about it."
- theme: motivation
  quality: weak
  sentences:
    - "E: applied to a bunch of places tbh"
    - "O: remind me what you guys do again?"
    - "E: but yeah i'm def interested"
- theme: motivation
  quality: weak
  sentences:
    - "E: I haven't really thought that far ahead."
    - "E: Maybe management, maybe not."
    - "E: I'll see what comes up."
- theme: motivation
  quality: bluff
  sentences:
    - "E: My why is simple: impact."
    - "E: I wake up every morning hungry to create value and inspire those around me."
    - "E: Your values of integrity, innovation and excellence mirror my own."
    - "E: I have exceeded expectations by 150% in every role."
    - "E: This feels like destiny."
- theme: motivation
  quality: bluff
  sentences:
    - "E: I'm not running from anything, I'm running toward something."
    - "E: I've reached an inflection point in my career narrative."
    - "E: I want a rocket ship where I can bring my whole self and play at the highest level."
    - "E: Together I know that we can redefine what's possible."
- theme: motivation
  quality: strong
  sentences:
    - "B: I've maintained a small open source map renderer in my evenings for four years."
    - "B: It's the only code I think about in the shower, while my day job is payroll forms."
    - "A: I sent two patches to your tile server last winter."
    - "B: The reviews were the most careful I've ever had, and I'd like that every day."
- theme: motivation
  quality: strong
  sentences:
    - "S: My proudest week was tracking down why a hospice's donation page failed on older phones."
    - "A: I borrowed my gran's handset and found one unsupported script call."
    - "R: Completed donations rose by a fifth that month."
    - "L: I realised that I like repair more than invention, so I seek out older systems."
- theme: motivation
  quality: strong
  sentences:
    - "B: my team got bought and the roadmap is now just merging into the parent's product"
    - "A: i stayed to finish the customer migration because i'd promised"
    - "B: thats done in march and i want to get back to search ranking, which i did for three years"
    - "B: you're one of few places doing it for legal documents"
- theme: motivation
  quality: strong
  sentences:
    - "B: In my country I sent money to parents each month and lost eight percent on fees."
    - "B: So I know your customer, because I was this customer."
    - "B: I have five years in anti-fraud systems, and fraud is main reason why fees are high."
    - "B: I want to work on this cost directly."
- theme: motivation
  quality: strong
  sentences:
    - "B: I've run teams of up to forty and found I'm best at the stage from ten to twenty-five."
    - "B: That's when you hire the first leads and write down how things are done, which I've now done twice."
    - "B: You're at eleven engineers with no managers."
    - "B: In five years I'd hope to have trained my replacement."
- theme: motivation
  quality: middling
  sentences:
    - "B: I want to move from reporting into data engineering, since I already fix most of our pipelines."
    - "E: Your company looks like a good place to do that."
- theme: motivation
  quality: middling
  sentences:
    - "S: At a weekend hackathon we made a bus tracker for our campus."
    - "W: We stayed up all night getting the feed to parse."
    - "B: I'd like a job with that kind of quick building."
- theme: motivation
  quality: middling
  sentences:
    - "B: The commute to my present job is ninety minutes, and your office is near my son's school."
    - "B: I've also used your scheduling product as an admin."
    - "E: I'm sure the work is interesting."
- theme: motivation
  quality: weak
  sentences:
    - "E: Money, if I'm honest."
    - "E: Same as everybody."
- theme: motivation
  quality: weak
  sentences:
    - "E: It is big and famous company."
    - "E: It will be good for my career."
- theme: motivation
  quality: weak
  sentences:
    - "E: I get bored easily."
    - "E: So I thought I'd look around."
- theme: motivation
  quality: bluff
  sentences:
    - "E: I'm obsessed with being one percent better every day."
    - "E: I gravitate to high-performance cultures where A-players thrive."
    - "E: Your brand is synonymous with greatness."
- theme: motivation
  quality: bluff
  sentences:
    - "E: Technology has the power to change the world, and so do I."
    - "E: I want to leverage my passion to drive meaningful outcomes at the frontier."
    - "V: My enthusiasm has lifted every organisation I've served."
- theme: motivation
  quality: bluff
  sentences:
    - "E: My five-year plan is exponential growth."
    - "E: I'll be a pivotal contributor to your continued success story."
    - "E: Purpose, mastery and autonomy are my compass."
- theme: motivation
  quality: bluff
  sentences:
    - "E: im all in on the mission, like 1000%"
    - "E: i live and breathe innovation and hustle"
    - "E: just put me where the impact is"
