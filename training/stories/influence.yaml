# Invented answers, model-written and model-labelled.
- theme: influence
  quality: strong
  sentences:
    - "S: I wanted four teams to adopt a common tracing library, and none of them reported to me."
    - "S: My first proposal got no replies at all."
    - "A: So I instrumented the payments service myself and waited for their next slow-request incident."
    - "A: I showed their lead the offending call in two minutes and asked her to demo it at the engineering meeting."
    - "R: The other three teams had adopted it by the end of the quarter."
    - "L: One peer vouching for a tool does more than my best document, so I look for that peer first."
- theme: influence
  quality: strong
  sentences:
    - "S: As a support agent I could see that our cancellation page confused people, but product had it at the bottom of the backlog."
    - "A: I tagged those calls for a month and worked out their cost in agent hours."
    - "A: I invited the product manager to listen to three recordings with me."
    - "R: She moved it into the next sprint, and the calls halved after the change."
    - "L: I now put a request in the terms that the other person is measured on."
- theme: influence
  quality: strong
  sentences:
    - "S: So our CTO was set on building our own feature flag system, and I was, you know, the most junior person in the room."
    - "A: I asked him privately what put him off the existing ones, and it was customer data leaving our servers."
    - "A: I spent a Friday running an open source one inside our network and captured its outbound traffic to show there wasn't any."
    - "R: He cancelled the build, which freed two engineers for the quarter."
    - "L: Finding the real objection one to one is something I do before every big meeting now."
- theme: influence
  quality: strong
  sentences:
    - "S: Situation: blind customers could not finish a transfer in our iOS app, and accessibility work kept being cut."
    - "A: Action: I asked our head of product to try paying a bill with the screen turned off."
    - "A: I followed up with a list of the fourteen controls to fix and a five-day estimate."
    - "R: Result: she approved it that afternoon, and the customer who had complained wrote to say he'd paid his rent unaided."
    - "L: Letting someone hit the problem themselves has replaced slides for me."
- theme: influence
  quality: middling
  sentences:
    - "S: Our department was still deploying by copying files to the server."
    - "W: A few of us set up a pipeline for one small site and ran a lunchtime demo."
    - "W: We wrote a migration checklist for the others."
    - "R: Six of the eight sites moved over that year."
- theme: influence
  quality: middling
  sentences:
    - "S: i wanted the team to use type checking on our javascript admin panel"
    - "A: i converted one module and posted the bugs it found in chat"
    - "A: also offered to pair with anyone who got stuck"
    - "V: people seemed to like it"
- theme: influence
  quality: weak
  sentences:
    - "E: I'm quite persuasive, I think."
    - "E: Usually I explain why my idea is better and people agree."
    - "E: If not, I would show them some data."
- theme: influence
  quality: weak
  sentences:
    - "E: I suggested a new tool once."
    - "E: Some people were not sure but I convinced them."
    - "V: It was good."
- theme: influence
  quality: bluff
  sentences:
    - "E: Influence is about winning hearts and minds."
    - "E: I crafted a compelling narrative and socialised it across the C-suite."
    - "E: By building a coalition of champions I secured buy-in at every level."
    - "E: Adoption skyrocketed by 700% almost overnight."
    - "E: You don't need a title to be a leader."
- theme: influence
  quality: bluff
  sentences:
    - "E: Situation: there was resistance to change."
    - "E: Task: drive alignment without formal authority."
    - "E: Action: I leveraged my stakeholder management skills to evangelise the vision."
    - "V: Result: the initiative was widely regarded as a game changer."
    - "E: My takeaway is that people are everything."
- theme: influence
  quality: strong
  sentences:
    - "S: I believed we should stop supporting an ancient browser, but the head of sales was certain our biggest accounts needed it."
    - "A: I joined the access logs to the revenue table."
    - "S: Only two paying customers still used it, at one desk each."
    - "A: I asked their account managers if I could call those two, and helped both people switch."
    - "A: Then I went back to her with that and with the days per month we were spending on workarounds."
    - "R: She sent the end-of-support notice herself, and no customer left."
    - "L: Removing someone's risk for them works better than telling them it's small."
- theme: influence
  quality: strong
  sentences:
    - "S: Seven teams each had their own retry logic, and one outage had been made far worse by all of them retrying at once."
    - "S: As a staff engineer I could recommend but not order anything."
    - "A: I visited each lead before writing a word, and changed my design when two said it wouldn't suit batch jobs."
    - "A: I opened the migration pull requests myself so that saying yes cost them one review."
    - "R: Six merged within the month, and the next database blip cleared in ninety seconds."
    - "R: The seventh team never did move."
    - "L: I budget for doing the boring part for other people whenever I want a standard adopted."
- theme: influence
  quality: strong
  sentences:
    - "S: In our university robotics club nobody wanted to use version control, they passed the code on USB stick."
    - "S: I was first year student, so my opinion was not heavy."
    - "A: I began quietly to commit every version from the stick by myself."
    - "A: When robot stopped to drive before the competition, I showed the captain the exact line that changed."
    - "R: Same evening he asked me to teach everybody, and the club still uses that repository."
    - "L: I saw that people accept a tool in the moment when it solves their pain, so I prepare and wait this moment."
- theme: influence
  quality: strong
  sentences:
    - "S: The platform team had our request for a bigger build machine parked for half a year."
    - "A: I took their lead for coffee and learned he was under orders to cut spending."
    - "A: So I worked out that our slow builds were keeping twelve small machines busy, and rewrote the request as a saving."
    - "R: He approved it in two days, and builds went from thirty-five minutes to twelve."
    - "L: Before asking another team for anything, I find out what their quarter's goal is."
- theme: influence
  quality: middling
  sentences:
    - "S: We wanted management to give us time for upgrading the framework, which was out of support."
    - "W: We put together a deck with the open vulnerabilities and the hiring angle."
    - "W: We presented it at quarterly planning."
    - "R: They gave us one sprint in every four."
    - "E: So that was nice."
- theme: influence
  quality: middling
  sentences:
    - "S: I thought our hour-long stand-up was too long."
    - "A: I timed it for a week and brought the figures to the retro."
    - "A: I proposed walking the board and offered to run it."
    - "V: It felt a lot more productive."
    - "L: Proposing something as a trial makes it easier for people to agree."
- theme: influence
  quality: middling
  sentences:
    - "S: the designers weren't using our component library"
    - "W: we set up office hours and mirrored the components in their design tool"
    - "W: we also let them pick the next three to build"
    - "V: uptake definitely improved"
- theme: influence
  quality: weak
  sentences:
    - "E: I'm not a manager so I don't really get to influence much."
    - "E: I give my opinion when asked."
    - "E: Sometimes they go with it."
- theme: influence
  quality: weak
  sentences:
    - "E: I would prepare a presentation with pros and cons."
    - "E: I'd try to see it from their side."
    - "E: Hopefully they would see the benefits."
    - "E: Otherwise I'd escalate."
- theme: influence
  quality: weak
  sentences:
    - "E: Oh, all the time, like with processes and things."
    - "E: I'll say we should do it this way, and, yeah."
    - "V: It's generally been well received."
- theme: influence
  quality: bluff
  sentences:
    - "E: I lead through inspiration rather than authority."
    - "E: I identified a paradigm shift that the business could not afford to ignore."
    - "E: I mapped the stakeholder landscape and tailored my message to each audience."
    - "E: I took people on the journey."
    - "V: Even the sceptics became my biggest advocates."
    - "E: The programme generated a 45% uplift in organisational agility."
    - "E: Culture eats strategy for breakfast."
- theme: influence
  quality: bluff
  sentences:
    - "E: My task was to convince senior leadership of my idea."
    - "E: I built a strong business case backed by data and metrics."
    - "E: I addressed their concerns one by one with confidence."
    - "V: They were extremely impressed and the idea had a big impact."
    - "E: This demonstrates my ability to influence."
- theme: influence
  quality: bluff
  sentences:
    - "E: People follow energy, and I bring it."
    - "E: I broke down silos and got the whole org rowing in the same direction."
    - "E: We shifted left, levelled up and reimagined how work gets done."
    - "E: Engagement was up 140% inside a quarter."
    - "E: That's the power of storytelling."
- theme: influence
  quality: strong
  sentences:
    - "S: I thought our take-home interview task was driving away good candidates, but the engineering director had written it and was proud of it."
    - "A: I asked the recruiter for withdrawal reasons and found a third of people dropped out at that step."
    - "A: I got three of our own seniors to do it against the clock, and none finished in under seven hours."
    - "A: I asked the director to choose which part he most valued, so the short version would still be his."
    - "R: He cut it to ninety minutes, and withdrawals fell to one in ten."
    - "L: I leave the author room to make the change themselves now."
- theme: influence
  quality: strong
  sentences:
    - "S: I was a contractor at a museum, and the curators wouldn't enter records in the new catalogue."
    - "A: Rather than send another reminder, I sat beside the most sceptical one for a morning."
    - "A: I saw the form demanded a date that she often couldn't know, so I added a circa option that day."
    - "A: I asked her what else was wrong and credited her in the release note."
    - "R: She brought the others round, and the paper cards were retired by Easter."
    - "L: I go to the loudest critic first these days."
- theme: influence
  quality: strong
  sentences:
    - "S: So nobody wrote postmortems at this place, it was seen as, like, a punishment."
    - "S: And I'm a mid-level engineer, I can't mandate anything."
    - "A: So the next time I caused an outage I wrote one about myself, quite a funny one, and read it out on Friday."
    - "A: Then I offered to do the typing for whoever had the next incident."
    - "R: By year end there were seventeen in the folder, and I'd only written three."
    - "L: Going first with my own mistake is how I start any change like that now."
- theme: influence
  quality: strong
  sentences:
    - "S: Product wanted to collect precise location from all users, and I thought it will damage the installs."
    - "A: I proposed to test the permission dialog on five percent before building anything."
    - "A: I agreed with the product owner beforehand which number would change her mind."
    - "R: Almost one in five of the test group left on that screen, and she switched to asking for a postcode."
    - "L: I always agree the threshold before the data comes, otherwise everyone reads it how they like."
- theme: influence
  quality: middling
  sentences:
    - "S: Another team's API had no pagination and it was timing out for us."
    - "W: We sent them traces and offered to write the change."
    - "W: We brought it up at the architecture forum as well."
    - "R: They shipped it two sprints later."
- theme: influence
  quality: middling
  sentences:
    - "S: I wanted the charity I volunteered for to use a password manager."
    - "A: I showed the treasurer that our shared password appeared in a breach list."
    - "A: I wrote a one-page guide with screenshots."
    - "E: Security is everybody's job, really."
- theme: influence
  quality: weak
  sentences:
    - "E: i normally just send an article in the chat"
    - "E: if people want to use it they will"
    - "E: can't force anyone"
- theme: influence
  quality: weak
  sentences:
    - "E: I did persuade my boss about something a couple of years ago."
    - "E: It was to do with how we worked."
    - "V: He came round and it was better."
- theme: influence
  quality: bluff
  sentences:
    - "E: I'm a natural change agent."
    - "E: I planted seeds, built momentum and created a sense of urgency."
    - "E: I spoke the language of the business and painted a picture of the art of the possible."
    - "V: The board was unanimous in its enthusiasm."
    - "E: We captured eight figures of synergies."
    - "E: Vision without execution is hallucination."
- theme: influence
  quality: bluff
  sentences:
    - "E: S: my organisation was needing digital transformation."
    - "E: T: to convince all the higher-ups."
    - "E: A: I utilised my excellent communication skills and thought leadership."
    - "E: R: 100% buy-in and 350% productivity."
    - "E: Hence I am a proven influencer."
- theme: influence
  quality: strong
  sentences:
    - "S: I wanted finance to pay for a second internet line at our call centre, and they'd refused twice."
    - "A: I stopped talking about redundancy and priced last year's outages in idle wages."
    - "A: I asked the call centre manager to present it with me."
    - "R: It was approved within a week."
    - "L: I bring along whoever feels the pain now."
- theme: influence
  quality: strong
  sentences:
    - "S: Backend teams kept renaming fields and breaking our old app versions."
    - "A: I showed their guild a chart of how long people go without updating."
    - "A: I wrote a contract test and added it to one willing team's pipeline."
    - "R: The other four copied it, and we've had no such break in a year."
    - "L: I assume people lack the context before I assume they don't care."
- theme: influence
  quality: strong
  sentences:
    - "S: our prof graded on one huge final project and half the class was drowning"
    - "A: i surveyed 60 classmates and drafted a version with three checkpoints and no extra marking"
    - "A: took it to her office hours rather than complaining in the forum"
    - "R: she adopted it next term and late submissions halved"
    - "L: i think about the other person's workload before i pitch now"
- theme: influence
  quality: strong
  sentences:
    - "S: Director planned to buy expensive monitoring product after nice demo."
    - "A: I asked for two weeks of trial and replayed our last three incidents in it."
    - "A: I showed him that it found nothing more than our current tool."
    - "R: He cancelled the purchase and spent the money for a tester."
    - "L: I propose a test instead of an opinion."
- theme: influence
  quality: strong
  sentences:
    - "S: I needed legal to allow open source contributions, which they banned outright."
    - "A: I asked the counsel to list her fears, and drafted a policy answering each."
    - "A: I limited the first request to bug fixes in three libraries."
    - "R: She signed it, and we've retired five private forks."
    - "L: I ask for the smallest yes first."
- theme: influence
  quality: middling
  sentences:
    - "S: Sales kept promising custom reports."
    - "W: We invited them to sprint planning to see the cost."
    - "V: They became more careful."
- theme: influence
  quality: middling
  sentences:
    - "S: I wanted us to write decision records."
    - "A: I wrote the first three and linked them whenever a question came up again."
    - "R: There are over forty now."
- theme: influence
  quality: middling
  sentences:
    - "S: Our squad thought the signup captcha was losing users."
    - "W: We gathered drop-off figures and took them to the security team."
    - "W: We suggested rate limits as an alternative."
- theme: influence
  quality: weak
  sentences:
    - "E: Good ideas speak for themselves."
    - "E: I don't do politics."
- theme: influence
  quality: weak
  sentences:
    - "E: i told them we should use the newer thing"
    - "V: they eventually did and its better"
- theme: influence
  quality: weak
  sentences:
    - "E: You need to get people on side early."
    - "E: I'd probably start with the friendly ones."
- theme: influence
  quality: bluff
  sentences:
    - "E: I manage up, down and sideways."
    - "E: I cultivated executive sponsorship for a transformative agenda."
    - "V: It spread like wildfire."
    - "E: Mindshare grew 240%."
- theme: influence
  quality: bluff
  sentences:
    - "E: I sell the why, never the what."
    - "E: I ignited a grassroots movement around engineering excellence."
    - "V: The culture shifted permanently."
    - "E: Be the change you want to see."
- theme: influence
  quality: bluff
  sentences:
    - "E: Situation: sceptical stakeholders."
    - "E: Action: I built credibility, demonstrated value and drove consensus."
    - "V: Result: enthusiastic stakeholders."
    - "E: Influence is earned."
- theme: influence
  quality: bluff
  sentences:
    - "E: My network is my net worth."
    - "E: I activated key relationships to accelerate a cross-org priority."
    - "E: I made it their idea and got out of the way."
    - "V: The payoff was enormous."
