# Invented answers, model-written and model-labelled.
- theme: conflict
  quality: strong
  sentences:
    - "S: A colleague wanted to rewrite our booking service around event sourcing six weeks before the summer peak, and I thought it too risky."
    - "A: After two sour review threads I asked him to lunch and had him explain what worried him most."
    - "S: It turned out he kept being asked who had changed a reservation and couldn't answer."
    - "A: I prototyped an audit table and ran his last five investigations against it."
    - "R: He agreed it covered them, and we shipped it before the peak."
    - "L: I now ask what problem a proposal solves before I argue with the proposal."
- theme: conflict
  quality: strong
  sentences:
    - "S: our designer wanted swipe to delete with no confirm in the notes app and i was dead against it"
    - "A: i built both versions behind a flag and asked her to pick the test tasks"
    - "A: i sat in on the sessions and kept my mouth shut"
    - "R: nobody lost a note with her version as long as there was an undo, so i said she was right and we shipped it"
    - "L: i'd been treating my own habits as user research, now i test before digging in"
- theme: conflict
  quality: strong
  sentences:
    - "S: Two of my senior engineers had stopped reviewing each other's code after a row about error handling."
    - "S: Pull requests were sitting for a week."
    - "A: I met each alone, then had each write the other's position until the other accepted it."
    - "A: I made the call on the one point left over and recorded why."
    - "R: Review time came back to a day, and they co-wrote the next design."
    - "L: I had waited a month hoping it would pass, and these days I step in the first week."
- theme: conflict
  quality: strong
  sentences:
    - "S: The tester in my team was rejecting my tickets again and again, and I answered her rude in the public channel."
    - "A: Next day I apologised in same channel and asked to watch how she is testing."
    - "S: She had the older specification, because product manager sent changes only to developers."
    - "A: I moved acceptance criteria inside the ticket, where we both see them."
    - "R: In next sprint only one ticket came back instead of seven."
    - "L: When I feel angry on a message, now I call first."
- theme: conflict
  quality: middling
  sentences:
    - "S: The backend and mobile teams disagreed over who should format currency."
    - "W: We held a meeting and listed the locales each approach got wrong."
    - "W: We settled on sending minor units and formatting on the phone."
    - "V: Things were a lot smoother afterwards."
- theme: conflict
  quality: middling
  sentences:
    - "S: My lab partner wanted to write our compiler project in C and I wanted Python."
    - "A: I made a list of the deadlines and showed him how little time there was for the parser."
    - "A: I offered to do the report if he'd switch."
- theme: conflict
  quality: weak
  sentences:
    - "E: I don't really have conflicts with people."
    - "E: I'm pretty easygoing."
    - "E: If I did I'd probably just talk to them or get the manager."
- theme: conflict
  quality: weak
  sentences:
    - "E: One time a coworker and me had different opinion about something."
    - "E: We discussed it."
    - "V: In the end all was okay."
- theme: conflict
  quality: bluff
  sentences:
    - "E: I see conflict as an opportunity for growth."
    - "E: In one high-stakes situation, key stakeholders had divergent perspectives."
    - "E: I practised active listening, led with empathy and found common ground."
    - "E: We turned friction into fuel and boosted collaboration by 85%."
    - "V: The relationship came out stronger than ever."
    - "E: It's never me versus you, it's us versus the problem."
- theme: conflict
  quality: bluff
  sentences:
    - "E: The situation was a disagreement with a colleague about a technical decision."
    - "E: My task was to resolve the disagreement professionally."
    - "E: The action I took was a data-driven conversation that got us aligned."
    - "V: The result was a win-win for everybody."
    - "E: The lesson is that communication is key."
- theme: conflict
  quality: strong
  sentences:
    - "S: Sales had promised a hospital client direct access to our production database, and I was the administrator who had to say no."
    - "S: The account manager complained to my director."
    - "A: I asked to join her next client call and asked what they'd actually query."
    - "A: Since it was just yesterday's appointments, I set up a nightly file drop."
    - "R: The client signed that month, and she now brings me in before making technical promises."
    - "L: A refusal goes down far better when I arrive with another route to the same thing."
- theme: conflict
  quality: middling
  sentences:
    - "S: security wanted every deploy signed off by hand and we were shipping ten times a day"
    - "W: we went through their audit requirement together and added automatic approval records to the pipeline"
    - "R: the auditor accepted it and the manual step was dropped"
- theme: conflict
  quality: bluff
  sentences:
    - "E: Strong opinions, loosely held, is my whole philosophy."
    - "E: When my principal engineer and I saw things differently, I created psychological safety and elevated the dialogue."
    - "E: I brought radical candour to the table and anchored us on our north star."
    - "V: The outcome exceeded all expectations."
    - "E: Great teams disagree and commit."
