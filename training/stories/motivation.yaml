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
