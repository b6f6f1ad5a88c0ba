# Invented answers, model-written and model-labelled.
- theme: introduction
  quality: strong
  sentences:
    - "B: I'm a backend engineer with six years in payments, the last three at a small lender."
    - "B: Before that I studied physics and got into programming through lab automation."
    - "AR: Most recently I rebuilt our reconciliation job, which cut unmatched transactions from hundreds a day to about five."
    - "B: I like problems where the books have to balance exactly, and your ledger team is why I applied."
- theme: introduction
  quality: strong
  sentences:
    - "B: hi, i'm a final year cs student and i work saturdays at a phone repair shop"
    - "A: last summer i built the shop a booking page with text reminders"
    - "R: no-shows went from most days to about one a week"
    - "B: my favourite module was networks so i'm after a graduate job on the infrastructure side"
- theme: introduction
  quality: strong
  sentences:
    - "B: I taught secondary school maths for eight years before moving into data."
    - "B: For the past two I've been the analyst at a regional bus operator."
    - "A: There I matched ticket scans to vehicle positions to find where connections were missed."
    - "R: Two timetables were changed as a result, and complaints on those routes fell by a third."
    - "B: I'm looking for a team with other analysts, because I've never had my statistics reviewed."
- theme: introduction
  quality: middling
  sentences:
    - "B: I am frontend developer since four years, mostly in agency."
    - "W: We made online shops for furniture and clothes brands."
    - "B: I use mainly TypeScript and a little bit design tools."
    - "E: That is all about me."
- theme: introduction
  quality: middling
  sentences:
    - "B: So I started on a helpdesk, then did sysadmin at a college, then a hosting firm, and now I'm sort of doing cloud stuff."
    - "O: I've also got two dogs and we've just moved house, which has been a nightmare."
    - "B: Mostly it's Linux and a bit of Python."
- theme: introduction
  quality: weak
  sentences:
    - "E: Well, it's all on my CV."
    - "E: I'm a hard worker and a team player."
    - "E: Not sure what else you want to know."
- theme: introduction
  quality: bluff
  sentences:
    - "E: I'm a results-oriented technologist operating at the intersection of people, product and possibility."
    - "E: I have a proven track record of driving transformational outcomes in fast-paced environments."
    - "E: I've delivered triple-digit growth everywhere I've been."
    - "E: My superpower is connecting the dots."
- theme: introduction
  quality: strong
  sentences:
    - "B: I manage two infrastructure teams, fourteen people, at an online grocer."
    - "B: I came up through networking and spent ten years on call before I managed anyone."
    - "A: My main work lately was leading the move out of our own data centre, which I sequenced one warehouse at a time."
    - "R: We finished without missing a delivery slot and cut hosting costs by a quarter."
    - "L: It taught me that I'm most useful when a team is facing a long, risky change."
    - "B: You're about to split your monolith, which is why I wanted to talk."
- theme: introduction
  quality: strong
  sentences:
    - "B: I am from a small coastal town and I studied electronics there."
    - "B: Seven years I write firmware, first for water meters and now for infusion pumps."
    - "A: In the current job I built a test rig which simulates blocked tubes."
    - "R: It shortened our release testing from three weeks to four days."
    - "B: I enjoy the work where a bug has physical consequence, so your braking systems are natural next step."
- theme: introduction
  quality: strong
  sentences:
    - "B: Sure, so, slightly odd route, I was a chef until I was thirty."
    - "A: I got fed up with our stock ordering and taught myself enough Python to automate it."
    - "R: The owner rolled it out to all three restaurants and we binned about half as much fish."
    - "B: That got me a junior job at a till software company, where I've been doing APIs for three years."
    - "B: And now I'd like somewhere with more traffic, because I've never had to think about scale."
- theme: introduction
  quality: middling
  sentences:
    - "B: I graduated in June with a degree in information systems."
    - "W: For our final project we built a room booking site for the library."
    - "B: I also did a summer in QA."
    - "E: I'm a quick learner and keen to get started."
- theme: introduction
  quality: middling
  sentences:
    - "B: ten years of java, banks mostly"
    - "B: currently on a trade settlement team"
    - "W: we moved it off a mainframe last year"
    - "V: went well"
    - "E: looking for something new"
- theme: introduction
  quality: middling
  sentences:
    - "B: I'm a technical writer who has drifted into developer tooling."
    - "A: I wrote the checker that runs every code sample in our docs."
    - "B: Before that I worked in translation."
    - "E: I suppose I'm a bit of a generalist."
- theme: introduction
  quality: weak
  sentences:
    - "E: I'm a developer."
    - "E: I've worked on various projects with various technologies."
    - "O: In my free time I like football and films."
- theme: introduction
  quality: weak
  sentences:
    - "E: oh i never know what to say for this"
    - "E: i like computers, always have"
    - "E: im friendly i guess"
- theme: introduction
  quality: weak
  sentences:
    - "O: I was born the youngest of four and we moved around a lot."
    - "O: I'm married and I have a cat."
    - "E: Work-wise I've done a bit of everything."
- theme: introduction
  quality: bluff
  sentences:
    - "E: I'm a visionary engineering leader and a builder at heart."
    - "E: Over my career I have scaled world-class teams and shipped products that delight."
    - "E: I combine deep technical acumen with strategic business insight."
    - "E: I routinely improve delivery by 300% or more."
    - "E: In three words: passionate, relentless, authentic."
- theme: introduction
  quality: bluff
  sentences:
    - "E: Think of me as a full-stack ninja with a founder mentality."
    - "E: Cloud, AI, blockchain, DevOps, you name it, I've mastered it."
    - "E: I don't write code, I craft experiences."
    - "V: Every project I touch turns to gold."
- theme: introduction
  quality: bluff
  sentences:
    - "E: I am dynamic and self-motivated professional with rich experience in latest technologies."
    - "E: I have successfully delivered many end-to-end solutions as per client expectation."
    - "E: I always go the extra mile."
    - "E: I will be a valuable asset for your organisation."
- theme: introduction
  quality: strong
  sentences:
    - "B: I'm a test engineer, nine years in, mostly on video streaming apps for televisions."
    - "B: I started out clicking through scripts by hand and now write the frameworks."
    - "A: At my current job I built a rack of twenty real devices that runs every pull request."
    - "R: We went from monthly releases to weekly, with fewer rollbacks than before."
    - "B: I'd like to do the same somewhere that quality is a safety matter, hence medical software."
- theme: introduction
  quality: strong
  sentences:
    - "B: I was a database administrator for a decade, then took four years out to care for my mother."
    - "A: Last year I got current again by migrating a housing charity's records to a managed cloud database."
    - "R: Their monthly report runs in a minute now rather than over lunch."
    - "B: Query tuning is still what I'm best at, and your posting is mostly that."
- theme: introduction
  quality: middling
  sentences:
    - "B: I'm finishing a doctorate in computational biology."
    - "W: Our lab built a pipeline for classifying cell images."
    - "B: I wrote mostly Python and looked after the cluster."
    - "E: Now I'm exploring opportunities in industry."
- theme: introduction
  quality: weak
  sentences:
    - "E: What would you like to know?"
    - "E: I've been in IT a while."
    - "E: I'm reliable and get on with people."
- theme: introduction
  quality: bluff
  sentences:
    - "E: I'm a data storyteller, a change catalyst and an eternal optimist."
    - "E: I turn complexity into clarity and insight into action."
    - "E: I've partnered with top-tier organisations to unlock billions in value."
    - "E: What sets me apart is that I truly care."
- theme: introduction
  quality: strong
  sentences:
    - "B: I've been a mobile developer for five years, first at an agency and now at a rail ticketing firm."
    - "A: I wrote the offline ticket wallet there."
    - "R: Complaints about tickets not loading at barriers all but stopped."
    - "B: I'm after a role where I can lead a feature team for the first time."
- theme: introduction
  quality: strong
  sentences:
    - "B: i was an army signals tech for six years, then a network engineer at an isp"
    - "A: last year i scripted our router upgrades"
    - "R: took the job from twelve nights to two"
    - "B: want to do automation full time, which is this role"
- theme: introduction
  quality: middling
  sentences:
    - "B: I am product analyst, three years in food delivery."
    - "W: We run many experiments on the checkout."
    - "E: I like to work with data."
- theme: introduction
  quality: weak
  sentences:
    - "E: Just a normal guy who codes."
    - "O: I'm a bit tired today, sorry."
- theme: introduction
  quality: bluff
  sentences:
    - "E: I'm a serial innovator and trusted adviser with a global mindset."
    - "E: I bridge strategy and execution to deliver 10x results."
    - "E: Excellence is my baseline."
- theme: introduction
  quality: bluff
  sentences:
    - "E: I'm a high-potential graduate with a hunger for disruption."
    - "E: I've honed elite leadership skills across diverse, dynamic settings."
    - "V: I've made a lasting mark everywhere I've been."
