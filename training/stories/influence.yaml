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
