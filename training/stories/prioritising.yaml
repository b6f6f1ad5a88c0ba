# Invented answers, model-written and model-labelled.
- theme: prioritising
  quality: strong
  sentences:
    - "S: In one week I had an audit deadline, a demo for a prospect, and a memory leak restarting our API each night."
    - "A: I asked what would happen if each slipped, and only the audit carried a fine."
    - "A: I scheduled a restart for the quiet hour as a stopgap and told sales on Monday that the demo would use recorded data."
    - "R: The audit evidence went in a day early, the demo went ahead, and I fixed the leak the week after."
    - "L: Telling people early what they won't get has become the first thing I do in a crunch."
- theme: prioritising
  quality: strong
  sentences:
    - "S: My dissertation was due the same fortnight as two exams, and I was working weekends in a café."
    - "A: I checked the marking scheme and saw that the web interface I'd been polishing was worth five percent."
    - "A: I dropped it, swapped two shifts, and spent mornings on the evaluation chapter."
    - "R: I handed in on time and got a first for it."
    - "L: I look at how work will be judged before I decide where the hours go."
- theme: prioritising
  quality: strong
  sentences:
    - "S: So, being the only analyst, I had something like thirty open requests, all apparently urgent."
    - "A: I put them on one sheet everybody could see and asked each requester what date they'd be acting on the answer."
    - "R: About half couldn't name one and withdrew."
    - "A: I did the pricing analysis first since a contract hung on it, and told the head of HR no, which was awkward."
    - "R: Typical waiting time went from three weeks to four days."
    - "L: I've kept the queue public since, because people bargain with each other once they can see it."
- theme: prioritising
  quality: strong
  sentences:
    - "S: Situation: with a month until the app store cutoff, my team had nine weeks of work left."
    - "A: Action: I ranked the features by how many beta users had touched them, and cut offline mode and the tablet layout."
    - "A: I took that decision to the founder in person, since offline mode was her idea."
    - "R: Result: we were approved before the cutoff with no weekend work, and only a handful of users asked for offline."
    - "L: I now agree the cut list at kickoff, while nobody is attached to anything."
- theme: prioritising
  quality: middling
  sentences:
    - "S: Our backlog had grown to four hundred bugs before the version three release."
    - "W: We scored them by severity and customers affected."
    - "W: We closed anything untouched for a year and split the top twenty among us."
    - "V: The release was much better for it."
- theme: prioritising
  quality: middling
  sentences:
    - "S: Two managers gave me tasks for the same Friday, a printer rollout and a licence report."
    - "A: I put both in one email and asked them to agree the order."
    - "R: The report was moved to Tuesday and I finished both by their dates."
- theme: prioritising
  quality: weak
  sentences:
    - "E: I make a to-do list and do the important things first."
    - "E: If there is too much I would stay late."
    - "E: Time management is important."
- theme: prioritising
  quality: weak
  sentences:
    - "E: it gets busy sometimes yeah"
    - "E: i just multitask and get through it"
    - "V: never had complaints really"
- theme: prioritising
  quality: bluff
  sentences:
    - "E: I prioritise ruthlessly through the lens of impact."
    - "E: With multiple competing demands on my plate, I applied the 80/20 rule and focused on what moves the needle."
    - "E: I aligned the roadmap to our strategic pillars."
    - "E: We delivered 150% of everything with zero trade-offs."
    - "E: If everything is a priority, nothing is."
- theme: prioritising
  quality: bluff
  sentences:
    - "E: Situation: numerous urgent deliverables and limited bandwidth."
    - "E: Action: I deployed a best-practice prioritisation matrix to harvest the low-hanging fruit."
    - "E: I managed expectations and executed flawlessly."
    - "V: Result: all stakeholders were delighted."
    - "E: I learned to work smarter, not harder."
