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
- theme: ambiguity
  quality: strong
  sentences:
    - "S: Some customers said the app felt slow, and that was all we had, since every dashboard was green."
    - "A: I wrote down four guesses and the cheapest way to rule out each."
    - "A: I asked support for the names of the complainers and looked at what their accounts shared."
    - "S: All of them had more than five hundred projects, which our averages were hiding."
    - "A: I paginated the sidebar query and asked three of them to try it."
    - "R: Their load time dropped from eleven seconds to one."
    - "L: I look at the worst accounts before the average now whenever a complaint is fuzzy."
- theme: ambiguity
  quality: strong
  sentences:
    - "S: The chief executive came back from a conference and asked me to do something with machine learning."
    - "A: I spent a week shadowing claims handlers and noted each repetitive judgement they made."
    - "A: I picked sorting incoming email, because a wrong guess there was cheap and we had years of history."
    - "A: I agreed with him in advance that I'd stop if it couldn't match the humans after a month."
    - "R: It matched them in three weeks, and the morning sorting shift was dropped."
    - "L: Setting the stopping rule up front is how I start any open-ended project now."
- theme: ambiguity
  quality: strong
  sentences:
    - "S: i had to turn off an old server and nobody knew what it did, guy who built it retired"
    - "A: i logged every inbound connection for two weeks and traced the addresses to teams"
    - "A: couldnt account for one so i announced a two hour switch off on a wednesday and sat by the phone"
    - "R: the canteen rang within ten minutes, it ran their tills"
    - "A: moved that over and did a second test"
    - "R: nobody called and we unracked it that month"
    - "L: when i cant find out by asking i do a small test i can undo"
- theme: ambiguity
  quality: middling
  sentences:
    - "S: We were told to prepare the product for Japan, with no more detail than that."
    - "W: We brainstormed what might differ, such as addresses, name order and payment."
    - "W: We interviewed a reseller there and wrote our assumptions in a shared page."
    - "W: Then we did addresses first."
    - "V: The launch was seen as a success."
- theme: ambiguity
  quality: middling
  sentences:
    - "S: The ticket said add export, and the product owner was off sick."
    - "A: I looked at the customer emails linked to it and guessed they wanted a spreadsheet."
    - "A: I built the simplest version behind a flag and left a note of my assumptions."
    - "R: She changed one column when she got back and released it."
- theme: ambiguity
  quality: middling
  sentences:
    - "S: For my master thesis the professor gave only the topic, anomalies in sensor data."
    - "A: I have read around twenty papers and made a table of what they did not test."
    - "A: I selected missing values as my question and sent him a two page plan."
    - "E: It was interesting experience for me."
- theme: ambiguity
  quality: weak
  sentences:
    - "E: I prefer having clear requirements, to be honest."
    - "E: If I don't have them I wait until my lead tells me."
    - "E: No point building the wrong thing."
- theme: ambiguity
  quality: weak
  sentences:
    - "E: So there was a project and it wasn't clear what they wanted."
    - "E: We had a bunch of meetings and stuff."
    - "E: And we sort of went from there."
    - "V: I think it turned out alright."
- theme: ambiguity
  quality: bluff
  sentences:
    - "E: Situation: a greenfield opportunity with no playbook."
    - "E: Task: define the undefined."
    - "E: Action: I zoomed out to see the big picture, then zoomed in to execute."
    - "E: I de-risked the unknowns with a hypothesis-led approach."
    - "E: Result: clarity went up 80% and we hit every KPI."
    - "E: Change is the only constant."
- theme: ambiguity
  quality: bluff
  sentences:
    - "E: I'm a zero-to-one person."
    - "E: Give me a whiteboard and an impossible problem and I'm happy."
    - "E: At my startup I built the plane while flying it."
    - "E: I synthesised disparate signals into an actionable strategy."
    - "V: It completely changed the trajectory of the business."
    - "E: You have to trust the process."
- theme: ambiguity
  quality: bluff
  sentences:
    - "E: uncertainty is honestly my comfort zone"
    - "E: i broke the problem down into manageable chunks and tackled them strategically"
    - "E: stayed nimble, stayed curious, kept the customer at the centre"
    - "V: we crushed it"
    - "E: roi was easily 600%"
- theme: ambiguity
  quality: strong
  sentences:
    - "S: Two executives gave me opposite descriptions of the partner portal, one a sales tool and the other a support tool."
    - "A: I mocked up a single screen for each and got them both into a half-hour meeting."
    - "S: They hadn't known that they disagreed."
    - "A: I asked which one they'd be embarrassed not to have by June, and sent the answer round in writing."
    - "R: We built order tracking first, and partner phone calls dropped by a third."
    - "L: I draw things early now, because people can nod at the same sentence and mean different products."
- theme: ambiguity
  quality: strong
  sentences:
    - "S: At two in the morning payments were failing for some users, and I couldn't tell if it was us, the bank, or an attack."
    - "A: I gave myself ten minutes to look, and found only that the failures clustered in one region."
    - "A: I shifted traffic out of it, since that was easy to undo, and told the channel how unsure I was."
    - "R: Success rates recovered within five minutes."
    - "R: The cause, a bad network card, wasn't found until the next afternoon."
    - "L: I learned that I can act on where a problem is before I know what it is."
- theme: ambiguity
  quality: strong
  sentences:
    - "S: I was hired as the first security person in a startup, and my job description was practically empty."
    - "A: I asked every founder what loss would kill the company."
    - "A: From the answers I wrote five risks and marked which are my guesses."
    - "A: I started from the shared admin password and reviewed the list with them monthly."
    - "R: After half a year we passed our first customer security review, which earlier had blocked a deal."
    - "L: A rough list that people can correct is now my first deliverable in any new role."
- theme: ambiguity
  quality: strong
  sentences:
    - "S: we had to pick a sync approach for the app before product had decided if there'd be shared lists"
    - "A: i asked the pm for odds and she said fifty fifty"
    - "A: so i spiked both for two days each and found only the id scheme was hard to change later"
    - "A: went with the simple sync but client generated ids"
    - "R: sharing got approved in the autumn and we added it with no data migration"
    - "L: now i hunt for the one irreversible bit and only sweat that"
- theme: ambiguity
  quality: middling
  sentences:
    - "S: We received ten years of lab results with no data dictionary."
    - "W: We profiled each column and took the odd ones to a retired technician."
    - "W: We flagged anything we still weren't sure about."
    - "R: In the end about four fifths of the records were usable for the study."
- theme: ambiguity
  quality: middling
  sentences:
    - "S: My lead asked me to look into improving the build, without saying how."
    - "A: I timed each step and wrote up three options."
    - "A: I picked dependency caching since it looked cheapest."
    - "V: It helped a fair bit."
- theme: ambiguity
  quality: weak
  sentences:
    - "E: Requirements are never clear, are they."
    - "E: I just use common sense."
    - "E: And if it's wrong they tell you."
- theme: ambiguity
  quality: weak
  sentences:
    - "E: I think in such case is important to communicate."
    - "E: I would make a meeting with stakeholders."
    - "E: And after I would follow agile."
- theme: ambiguity
  quality: weak
  sentences:
    - "E: At uni some assignments were pretty vague."
    - "E: I just did what I thought they meant."
    - "V: Got through it."
- theme: ambiguity
  quality: bluff
  sentences:
    - "E: In today's volatile world, adaptability is table stakes."
    - "E: I was handed a nebulous mandate with enormous strategic significance."
    - "E: I asked the right questions, connected the dots and charted a course."
    - "E: I gave the team a north star and the confidence to follow it."
    - "E: We overachieved our targets by 160%."
    - "E: Done is better than perfect."
- theme: ambiguity
  quality: bluff
  sentences:
    - "E: The situation was highly ambiguous, and my task was to reduce the ambiguity."
    - "E: I took a structured approach by identifying the knowns and the unknowns."
    - "E: I then took the necessary steps to move forward."
    - "V: The result was a clear and successful outcome."
    - "E: I learned a great deal about dealing with ambiguity."
- theme: ambiguity
  quality: strong
  sentences:
    - "S: I was asked to flag fraudulent sellers, and we had no labelled examples."
    - "A: I read two hundred refund disputes and wrote three crude rules from them."
    - "A: I had an agent review the flagged accounts daily, which gave me labels."
    - "R: In two months we'd removed ninety sellers and had enough data for a model."
    - "L: I start with something crude that produces information now."
- theme: ambiguity
  quality: strong
  sentences:
    - "S: A school asked me, as a student volunteer, to sort out their computers."
    - "A: I asked each teacher what had last gone wrong in a lesson."
    - "A: Most said logins, so I ignored the hardware and trimmed the roaming profiles."
    - "R: Logging in dropped from nine minutes to one."
    - "L: Asking about the last time is my opening question now."
- theme: ambiguity
  quality: strong
  sentences:
    - "S: spec said the app should work offline and that was the whole spec"
    - "A: i listed every screen with my guess, read only, queued or blocked"
    - "A: sent it to the pm saying i'd start thursday unless she objected"
    - "R: she changed two rows and we shipped with no rework"
    - "L: i send guesses instead of open questions these days"
- theme: ambiguity
  quality: strong
  sentences:
    - "S: We had to order servers for a product which had no customers yet."
    - "A: I made low, middle and high scenario and compared cost of being wrong in each."
    - "A: I bought for the low one and prepared cloud overflow for the rest."
    - "R: Demand came near the low, and we avoided eighty thousand of idle hardware."
    - "L: I plan by cost of error, not by best guess."
- theme: ambiguity
  quality: strong
  sentences:
    - "S: Our funding round was uncertain, and I didn't know if I'd have eight engineers or three by June."
    - "A: I told the team exactly what I knew and cut the plan into pieces that were each useful alone."
    - "R: When we did shrink to five, nothing half built had to be thrown away."
    - "L: I've planned in shippable months ever since."
- theme: ambiguity
  quality: middling
  sentences:
    - "S: A bug report just said the numbers look off."
    - "A: I rang the reporter and had her share her screen."
    - "A: I traced it to a time zone filter."
    - "V: She was pleased."
- theme: ambiguity
  quality: middling
  sentences:
    - "S: We were exploring voice control with no idea who would want it."
    - "W: We put a dummy button in the app and counted taps."
    - "R: Hardly anyone tapped, so the idea was dropped."
- theme: ambiguity
  quality: middling
  sentences:
    - "S: After the reorg nobody knew who owned the search index."
    - "W: We drafted an ownership table and circulated it."
    - "W: We looked after the index in the meantime."
- theme: ambiguity
  quality: weak
  sentences:
    - "E: I'd search online and see what others do."
    - "E: Then try something."
- theme: ambiguity
  quality: weak
  sentences:
    - "E: Yes it happens often that task is not clear."
    - "E: Somehow I always find the way."
- theme: ambiguity
  quality: weak
  sentences:
    - "E: Nothing springs to mind."
    - "E: Our tickets are usually pretty detailed."
- theme: ambiguity
  quality: bluff
  sentences:
    - "E: I bring order to chaos."
    - "E: With only 10% of the information I made a bold, high-conviction call."
    - "V: It proved to be exactly right."
    - "E: Leaders decide while others deliberate."
- theme: ambiguity
  quality: bluff
  sentences:
    - "E: I used design thinking to explore the problem space."
    - "E: I diverged, converged and ideated toward a minimum lovable product."
    - "E: Uncertainty was reduced by 93%."
    - "E: Fall in love with the problem."
- theme: ambiguity
  quality: bluff
  sentences:
    - "E: Situation: shifting goalposts."
    - "E: Action: I embraced agility and over-communicated."
    - "E: I turned unknown unknowns into known knowns."
    - "V: Result: a resounding success."
- theme: ambiguity
  quality: bluff
  sentences:
    - "E: There was no map, so I drew one."
    - "E: I triangulated inputs from across the ecosystem and crystallised a way forward."
    - "V: It set the direction for years to come."
    - "E: Ambiguity is opportunity in disguise."
