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
- theme: conflict
  quality: strong
  sentences:
    - "S: My product manager wanted to launch the savings feature on the first of the month, and I'd found that interest rounded wrongly on some balances."
    - "S: He thought a penny didn't matter, and we both got fairly heated."
    - "A: That evening I ran the calculation over a copy of real accounts to see who was right."
    - "A: I showed him that nine thousand statements would be off and that each needed a correction letter."
    - "A: I also proposed launching on the day to new customers only, where the bug couldn't occur."
    - "R: He kept his date, and everyone else got it eight days later with no corrections sent."
    - "L: I try to arrive at a disagreement with an option that saves what the other person cares about."
- theme: conflict
  quality: strong
  sentences:
    - "S: I argued for a relational database on our catalogue project and the tech lead chose a document store."
    - "A: I wrote my two concerns in the decision record and asked that we look again after a quarter."
    - "A: Then I volunteered for the data layer, so nobody could wonder whether I was dragging my feet."
    - "R: At the review, one concern had never materialised and the other had cost us a single extra index."
    - "A: I said so in front of the team."
    - "L: I'd overrated how much that choice mattered, and I now save my stubbornness for things that can't be reversed."
- theme: conflict
  quality: strong
  sentences:
    - "S: Um, so in our group project there was this guy who kept rewriting my code overnight, without saying anything."
    - "S: And I was fuming, honestly, I nearly went to the lecturer."
    - "A: But I caught him after class and said, look, when I find my stuff gone I don't know what I did wrong."
    - "S: And it came out that he had a scholarship riding on the mark and was panicking."
    - "A: So I suggested we split by module and only touch each other's through pull requests."
    - "R: He never overwrote anything again, and we actually chose each other for the next project."
    - "L: I ask why before I complain upwards now."
- theme: conflict
  quality: middling
  sentences:
    - "S: The data scientists kept handing us notebooks and expecting them in production within a week."
    - "S: There was a fair amount of sniping in retros."
    - "W: We got both groups in a room and wrote down what ready meant."
    - "W: We made a project template with tests and pinned dependencies."
    - "R: Handover now takes about four days where it used to take a month."
- theme: conflict
  quality: middling
  sentences:
    - "S: A reviewer blocked my change over naming, with twenty or so comments."
    - "A: I rang him rather than replying to each."
    - "A: I accepted most and explained why I wanted to keep two."
    - "V: We got on fine after."
    - "E: It's best not to take these things personally."
- theme: conflict
  quality: middling
  sentences:
    - "S: my manager wanted us back on weekend releases and i disagreed"
    - "A: i pulled the incident list and showed her weekend ones took longer to fix cos nobody was around"
    - "A: asked for a one month trial of tuesday mornings"
    - "E: so that's how i handled it"
- theme: conflict
  quality: weak
  sentences:
    - "E: People disagree all the time in software."
    - "E: Normally we just vote or the senior person decides."
    - "E: I don't mind either way."
    - "E: I can't think of a specific one."
- theme: conflict
  quality: weak
  sentences:
    - "E: I had a colleague who was really difficult."
    - "E: He was wrong about most things, to be honest."
    - "E: I mostly avoided him."
    - "V: Eventually it stopped being an issue."
- theme: conflict
  quality: bluff
  sentences:
    - "E: I'm known as a bridge builder."
    - "E: There was a time when cross-functional tensions threatened a key objective."
    - "E: I stepped in as a trusted partner and facilitated a series of courageous conversations."
    - "E: I made sure that every voice was heard and valued."
    - "E: Together we co-created a shared path forward."
    - "E: Team harmony increased by 95%."
    - "E: Seek first to understand, then to be understood."
- theme: conflict
  quality: bluff
  sentences:
    - "E: I am having very strong skills of conflict resolution."
    - "E: In my esteemed organisation there was one conflict between team members."
    - "E: I have handled the same with utmost professionalism and emotional intelligence."
    - "E: I did the needful to bring all on the same page."
    - "V: Management highly appreciated my efforts."
    - "E: Teamwork makes the dream work."
- theme: conflict
  quality: bluff
  sentences:
    - "E: Situation: engineering and product were misaligned on priorities."
    - "E: Task: bridge the gap."
    - "E: Action: I took the ego out of it, let the data speak and reframed the debate around the customer."
    - "E: Result: 3x faster decisions and 100% stakeholder satisfaction."
    - "E: Learning: healthy tension drives innovation."
- theme: conflict
  quality: strong
  sentences:
    - "S: Our team in another time zone kept reverting my schema changes while I slept, and I'd started to take it as an insult."
    - "A: I got up at five one morning to join their stand-up."
    - "S: They were the ones being paged when my migrations ran during their peak."
    - "A: I apologised, moved migrations to the hour when we overlap, and asked one of them to review each."
    - "R: There wasn't another revert that year."
    - "L: When a remote team seems unreasonable, I now check what my work looks like on their clock."
- theme: conflict
  quality: strong
  sentences:
    - "S: My manager rated me below expectations, and I thought it was unfair."
    - "A: I asked for two days before responding, then requested the examples behind it."
    - "A: I conceded the one about late reviews, and brought the incident timeline for the one where he'd confused me with a colleague."
    - "R: He corrected the write-up and raised the rating a level."
    - "A: I began sending him a short note of my work every Friday."
    - "L: I had assumed that he saw what I did, and I no longer assume that of any manager."
- theme: conflict
  quality: strong
  sentences:
    - "S: Senior data scientist wanted to stop the experiment after three days because it already looked winning."
    - "S: I was new there and I was not agree."
    - "A: Instead of arguing in meeting, I ran his stopping rule on old tests where both groups were identical."
    - "A: I showed him privately that it finds a winner in one of four cases."
    - "R: He let it run two weeks, the effect disappeared, and he put fixed duration into our template."
    - "L: For a senior person it is easier to change mind without audience, so I go privately first."
- theme: conflict
  quality: strong
  sentences:
    - "S: i shared a desk pod with a dev who merged without waiting for ci and broke main most weeks"
    - "A: i'd been making snarky comments which did nothing so i asked him straight why he skipped it"
    - "S: ci took 40 mins and he had a school pickup at three"
    - "A: i split the suite so the required part ran in six and asked him to wait for that"
    - "R: main stayed green for two months straight"
    - "L: sarcasm was me avoiding the conversation, i ask the direct question now"
- theme: conflict
  quality: middling
  sentences:
    - "S: Half the team wanted a single repository and half wanted to keep them separate."
    - "S: It dragged on for weeks."
    - "W: We finally wrote down criteria and trialled it with two services."
    - "W: We voted afterwards and merged the rest."
    - "R: Changes across services now take one pull request rather than four."
- theme: conflict
  quality: middling
  sentences:
    - "S: A client insisted that a change was a bug fix, and I considered it new work."
    - "A: I sent her the signed scope and offered to do half free."
    - "A: I asked my boss to join the call as well."
    - "V: We reached an understanding."
- theme: conflict
  quality: weak
  sentences:
    - "E: There's always some tension between dev and ops."
    - "E: You just have to be professional."
    - "E: I try to see both sides."
    - "V: It tends to blow over."
- theme: conflict
  quality: weak
  sentences:
    - "E: i'd listen to them first and then explain my view"
    - "E: and if we still didnt agree maybe compromise"
    - "E: hasn't really come up"
- theme: conflict
  quality: bluff
  sentences:
    - "E: I welcome pushback, because iron sharpens iron."
    - "E: A senior stakeholder once challenged my approach in a very visible forum."
    - "E: I stayed calm, assumed positive intent and sought the why behind the what."
    - "E: I then articulated my rationale so clearly that consensus emerged organically."
    - "V: Today he's my biggest sponsor."
- theme: conflict
  quality: bluff
  sentences:
    - "E: We had what I'd call a creative difference around the architecture."
    - "E: I applied a proven de-escalation framework to separate the people from the problem."
    - "E: We unpacked the pain points and landed on a best-of-both-worlds solution."
    - "E: Friction dropped by 70% and morale by all accounts tripled."
    - "E: Trust is the currency of teams."
- theme: conflict
  quality: bluff
  sentences:
    - "E: honestly conflict is just misalignment in disguise"
    - "E: so i got everyone synced, set the vibe, cleared the air"
    - "E: brought high EQ and low ego"
    - "V: total turnaround, best team dynamic ever"
- theme: conflict
  quality: strong
  sentences:
    - "S: Marketing added six tracking scripts to my checkout page, I removed them, and their manager was furious."
    - "A: I admitted I should have asked, and restored them that day."
    - "A: Then I ran a split test with her to see what the slowdown cost."
    - "R: She dropped four scripts herself on seeing the lost orders."
    - "L: I don't undo someone's work without a conversation any more."
- theme: conflict
  quality: strong
  sentences:
    - "S: Another manager and I both wanted the same engineer for the spring."
    - "A: I suggested that we stop lobbying our director and ask the engineer."
    - "A: When she chose his project, I negotiated two weeks of handover and cut a feature from mine."
    - "R: Both projects shipped, and he lent me someone unprompted in the autumn."
    - "L: I now consult the person being argued over first."
- theme: conflict
  quality: strong
  sentences:
    - "S: my pair kept grabbing the keyboard and i was dreading work"
    - "A: i told him over coffee that i hadn't typed since tuesday"
    - "A: suggested a 15 minute timer for swapping"
    - "R: he laughed, he hadn't noticed, and we've swapped on the timer ever since"
    - "L: i raise small things the same week now"
- theme: conflict
  quality: strong
  sentences:
    - "S: Architect demanded message queue, and I thought simple cron job is enough."
    - "A: I asked him which load he expects, and he showed me a contract I did not know about."
    - "A: I withdrew my objection in the review and built the consumer myself."
    - "R: When that client came with million events daily, nothing fell."
    - "L: Now I ask what the other person knows before I defend my idea."
- theme: conflict
  quality: strong
  sentences:
    - "S: A colleague presented my forecasting work to the board as his own."
    - "A: I waited a day, then told him exactly which slides were mine and that it had stung."
    - "A: I asked him to send a correction."
    - "R: He emailed the board that afternoon, and I presented the next update."
    - "L: I agree who presents at the start of joint work now."
- theme: conflict
  quality: middling
  sentences:
    - "S: Reviews kept turning into arguments about formatting."
    - "W: We adopted an automatic formatter with default settings."
    - "R: Those comments disappeared entirely."
- theme: conflict
  quality: middling
  sentences:
    - "S: A developer closed my bug as working as intended."
    - "A: I attached the customer's video and asked him to watch it with me."
    - "V: We sorted it out amicably."
- theme: conflict
  quality: middling
  sentences:
    - "S: Day shift and night shift were blaming each other for unfinished tickets."
    - "W: We introduced a ten-minute overlap call."
    - "W: We agreed on a format for notes."
    - "L: It showed me that many feuds come from missing information."
- theme: conflict
  quality: weak
  sentences:
    - "E: I tend to just give in."
    - "E: Life's too short to argue about code."
- theme: conflict
  quality: weak
  sentences:
    - "E: Me and my boss didn't see eye to eye on some stuff."
    - "E: We had a chat about it."
    - "V: It's fine now."
- theme: conflict
  quality: weak
  sentences:
    - "E: It depends who it is."
    - "E: With a peer I'd be direct, and with a boss more careful."
- theme: conflict
  quality: bluff
  sentences:
    - "E: I turn adversaries into allies."
    - "E: Facing entrenched opposition, I deployed principled negotiation and expanded the pie."
    - "V: Everyone left feeling like a winner."
    - "E: Escalations fell 120%."
- theme: conflict
  quality: bluff
  sentences:
    - "E: Diversity of thought is our greatest asset."
    - "E: When viewpoints clashed I held space, validated feelings and steered us toward synergy."
    - "V: The solution was better than anyone had imagined."
    - "E: That is inclusive leadership."
- theme: conflict
  quality: bluff
  sentences:
    - "E: Task: handle a difficult personality."
    - "E: Action: I took the high road and built rapport."
    - "E: I kept it objective and solution-oriented."
    - "V: Result: seamless collaboration going forward."
- theme: conflict
  quality: bluff
  sentences:
    - "E: I had a disagreement with my manager on an important matter."
    - "E: I respectfully presented compelling evidence."
    - "E: We reached the optimal decision for the business."
    - "E: Backbone and humility go hand in hand."
