# Invented answers, model-written and model-labelled.
- theme: ambiguity
  quality: strong
  sentences:
    - "S: The whole brief from our director was one line, make onboarding better."
    - "A: I pulled the signup funnel and phoned eight people who had abandoned it."
    - "S: Most had stalled at the bank details page because they didn't have them to hand."
    - "A: I wrote a one-page proposal to postpone that step and listed what I was deliberately leaving alone."
    - "R: Completed signups rose from 41 to 58 percent."
    - "L: With a vague request I write down my reading of it first, since people find it easier to correct than to specify."
- theme: ambiguity
  quality: strong
  sentences:
    - "S: A new data retention law was due in the spring, and our lawyers couldn't yet say whether chat transcripts counted."
    - "A: I split the design into what held under either reading and what didn't."
    - "A: I built the deletion job with a period per record type and set a date by which I'd assume the stricter one."
    - "R: When the guidance arrived a week before the deadline, complying took one configuration change."
    - "L: I learned to make the unknown part cheap to change instead of waiting on it."
- theme: ambiguity
  quality: strong
  sentences:
    - "S: first week of my internship my supervisor went on leave and all i had was a ticket saying fix the report"
    - "S: there were like nine reports"
    - "A: i looked up who filed it and walked over to her desk in accounts"
    - "A: she showed me refunds being counted twice so i wrote down the totals she expected and fixed the join"
    - "R: her month end matched the bank for the first time that year"
    - "L: i always find the person behind a ticket now"
- theme: ambiguity
  quality: strong
  sentences:
    - "S: I was asked to count the active customers, but three departments had three different meaning of active."
    - "A: I calculated all three and showed on one page which accounts are making the difference."
    - "A: I asked to finance director what decision she will take with this number."
    - "A: Because it was for revenue forecast, I proposed paid in last ninety days."
    - "R: The board report uses this definition until today."
    - "L: From that time I ask about the decision before I write the query."
- theme: ambiguity
  quality: middling
  sentences:
    - "S: We had to integrate with a freight carrier whose API had no documentation."
    - "W: We captured traffic from their demo client and built up a table of the fields."
    - "W: We started with domestic parcels only."
    - "V: The integration went pretty well."
- theme: ambiguity
  quality: middling
  sentences:
    - "S: Nobody knew how much traffic the ticket sale would bring."
    - "A: I took last year's mailing list size, assumed a third would arrive in the first minute, and load tested at double that."
    - "R: The site stayed up and the show sold out in twenty minutes."
- theme: ambiguity
  quality: weak
  sentences:
    - "E: When requirements are unclear I would ask questions."
    - "E: Then I'd probably do some research and make a start."
    - "E: It depends on the situation."
- theme: ambiguity
  quality: weak
  sentences:
    - "E: honestly everything at my job is ambiguous lol"
    - "E: you just kind of figure it out as you go"
- theme: ambiguity
  quality: bluff
  sentences:
    - "E: I thrive in ambiguity."
    - "E: Faced with a complex, fast-moving landscape, I went back to first principles."
    - "E: I built a framework that turned chaos into clarity and rallied the organisation behind it."
    - "E: Time to value improved by 400%."
    - "E: Where others see fog, I see a blank canvas."
- theme: ambiguity
  quality: bluff
  sentences:
    - "E: At my last company we had a project with many unknowns and a tight timeline."
    - "E: I proactively gathered requirements, validated assumptions and iterated in an agile manner."
    - "E: I kept all the relevant parties in the loop throughout."
    - "V: We delivered tremendous business value."
    - "E: It taught me to be comfortable being uncomfortable."
- theme: ambiguity
  quality: strong
  sentences:
    - "S: After the merger my team of five had no roadmap and, for a month, no director."
    - "A: I listed the services we ran and asked each consumer which they'd still need in a year."
    - "A: I put everyone on the two that all of them named, and mailed that plan upward with a date for objections."
    - "R: The new director kept it unchanged, and both services survived the consolidation."
    - "L: Announcing a default with a deadline gets me answers that open questions never did."
- theme: ambiguity
  quality: middling
  sentences:
    - "S: Our capstone client, a food bank, only said they wanted some kind of app."
    - "W: We volunteered for a shift and saw stock being counted on paper."
    - "W: So we sketched a barcode scanner and showed it to them every other week."
    - "L: I learned that watching people work tells you more than asking what they want."
