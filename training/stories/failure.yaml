# Invented answers, model-written and model-labelled.
- theme: failure
  quality: strong
  sentences:
    - "S: In my second year I ran a cleanup script against production, thinking I was on staging, and deleted four thousand saved carts."
    - "A: I told the incident channel within a minute and restored the rows from the morning snapshot."
    - "A: Then I replayed the request log to recover the rest."
    - "R: All but eleven carts came back, and support contacted those customers."
    - "L: Every destructive script I write now prints the host and row count and waits for confirmation."
- theme: failure
  quality: strong
  sentences:
    - "S: I built a churn model that scored beautifully offline, and marketing spent a quarter's voucher budget on it."
    - "R: The campaign did no better than the random control."
    - "A: I went back through the features and found I'd included a field that is only filled in after someone cancels."
    - "A: I explained my error to the marketing head myself and rebuilt the data from dated snapshots."
    - "R: The next campaign kept six percent more customers than the control."
    - "L: A surprisingly good score now sends me looking for leakage before I tell anyone."
- theme: failure
  quality: strong
  sentences:
    - "S: Right, so I told my boss the search migration would take three weeks, and it took, God, nearly three months."
    - "S: And the bad bit is I kept saying nearly there at stand-up while a launch was being planned around it."
    - "A: Eventually I wrote out everything left, took it to her and suggested moving only the product index first."
    - "R: The launch went out a fortnight late on that one index."
    - "L: What I do now is flag a slip the day I suspect it, with a new date."
- theme: failure
  quality: strong
  sentences:
    - "S: Situation: as a new manager I hired a contractor without a technical interview because we were behind."
    - "S: Two months later most of his work had to be redone by my team."
    - "A: Action: I ended the contract, told the team the shortcut had been mine, and renegotiated the deadline."
    - "A: I wrote a one-hour pairing exercise for all contractors."
    - "R: Result: the next four we took on all had their contracts extended."
    - "L: Lesson: I keep the same hiring steps however urgent the gap feels."
- theme: failure
  quality: middling
  sentences:
    - "S: We released an update that logged out every user on a bank holiday."
    - "W: We rolled back and traced it to a renamed keychain entry."
    - "W: The team added an upgrade test from the previous version."
    - "R: It has caught two similar bugs since."
- theme: failure
  quality: middling
  sentences:
    - "S: i failed my first databases assignment because i started the night before"
    - "A: i went to office hours and redid the normalisation exercises"
    - "V: did a lot better after that"
    - "E: you live and learn"
- theme: failure
  quality: weak
  sentences:
    - "E: My biggest failure is probably that I care too much."
    - "E: I can be a perfectionist."
    - "E: I'm working on it."
- theme: failure
  quality: weak
  sentences:
    - "E: There was a project that didn't go so great, but it wasn't really my fault."
    - "E: Management kept changing things."
    - "E: Not much I could have done."
- theme: failure
  quality: bluff
  sentences:
    - "E: I don't believe in failure, only in learning."
    - "E: On one strategic programme we encountered unforeseen headwinds."
    - "E: I owned it, pivoted fast and instilled a culture of continuous improvement."
    - "E: We bounced back with a 250% uplift in quality."
    - "E: That experience made me the resilient leader I am today."
- theme: failure
  quality: bluff
  sentences:
    - "E: S: a key deliverable did not meet expectations."
    - "E: T: turn it around."
    - "E: A: I conducted a thorough analysis and put the appropriate processes in place."
    - "V: R: it was a huge success and never a problem again."
    - "E: L: fail fast and fail forward."
- theme: failure
  quality: strong
  sentences:
    - "S: I changed firewall rule on Friday evening and by mistake cut the warehouse scanners from network."
    - "S: Night shift could not pack orders during two hours."
    - "A: I drove to the site, reverted from console, and wrote the postmortem with my name in it."
    - "A: Then I added automatic rollback if the change is not confirmed in five minutes."
    - "R: It saved a colleague from same outage in the autumn."
    - "L: I never more touch remote network without a way back that works without me."
- theme: failure
  quality: middling
  sentences:
    - "S: I once sent a customer a log file belonging to a different customer."
    - "A: I reported it to our privacy officer straight away and asked the recipient to delete it."
    - "L: I open every attachment now before pressing send."
