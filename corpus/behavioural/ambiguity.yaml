# Model-written. Every example is invented.
theme: ambiguity
title: Ambiguity
questions:
  - id: behavioural/vague-task
    level: junior
    question: Tell me about a time when you were given a task with unclear requirements.
    plainly: When did you have to work out what somebody actually wanted?
    about:
      - I was given an unclear task.
      - I asked questions to find out what was needed.
      - I delivered something that met the need.
    hint: Show the steps between the vague request and a definition of finished.
    probe: Which question turned out to matter most?
    example: >-
      My first solo ticket at a garden supplies wholesaler said, in full, 'Make the export better'. Its author had left.
      I could think of five things that it might mean, so I checked the logs to see who used the export, and found that
      it was nearly all one person in accounts. I asked her to show me what she did with the file. She opened it,
      repaired the product codes, which had lost their leading zeros, and split it by depot, every single day. Speed,
      which I had been about to work on, didn't bother her at all. I wrote those two changes on the ticket, got my
      lead's agreement and sent her a sample made by hand before coding anything. The work took two days, and her
      forty-minute routine dropped to five. Now, when a ticket is vague, I find the user and write down what finished
      means before I start.
  - id: behavioural/unfamiliar-technology
    level: junior
    question: Describe a time when you had to learn an unfamiliar technology quickly.
    plainly: When did you have to deliver with a tool that you had never used?
    about:
      - I had to use a technology that I did not know.
      - I learnt it in a short time.
      - I used it to complete the work.
    hint: Say how you chose what to learn, and how you checked your understanding.
    probe: What did you decide not to learn?
    example: >-
      I was a web developer at a bike hire company when our only firmware engineer broke his wrist, three weeks before a
      new batch of locks shipped. They needed to report battery level, and I had never used Bluetooth. I decided against
      reading the whole specification. I spent the first day getting the manufacturer's smallest example running on a
      spare lock, and the second changing one thing at a time to see what broke. I kept a list of questions and took it
      to him for twenty minutes each morning. Then I copied the pattern of an existing reading, and checked my values
      against a multimeter, which showed that I had a scaling error. The feature shipped on time in five hundred locks,
      accurate to within three per cent. My notes became the team's starter guide. I found that I learn fastest from
      something tiny that works, so that is where I always begin.
  - id: behavioural/undocumented-code
    level: junior
    question: Tell me about a time when you had to change code that nobody could explain to you.
    plainly: How did you find your way in a system with no documentation and no expert?
    about:
      - I had to work on unfamiliar code.
      - There was no documentation or expert to rely on.
      - I worked out how it behaved.
    hint: Describe how you turned guesses into knowledge.
    probe: How did you know that your change was safe?
    example: >-
      At the council where I trained, I was asked to add food waste to the bin collection calendar. A contractor had
      written it eight years earlier and left no notes. I started with my own address, and stepped through one request
      in the debugger, drawing each function on paper. One table of numbers made no sense until I read the commit dates,
      noticed that it changed every December, and rang the depot, who recognised their holiday shifts. Before editing, I
      saved a year of output for two thousand addresses. My first attempt altered garden collections for some flats,
      which that comparison caught at once. The second changed nothing but food waste. It went live for sixty thousand
      homes without one report of a wrong date, and I left a two-page guide beside the code. I learnt to record what a
      system does before changing it, and that the explanation may lie with someone who isn't a programmer.
  - id: behavioural/nobody-to-ask
    level: junior
    question: Tell me about a decision that you had to make when the person you would normally ask was away.
    plainly: When did you have to use your own judgement without guidance?
    about:
      - The person who usually guided me was unavailable.
      - I had to decide without instructions.
      - I made a decision and explained it afterwards.
    hint: Show how you judged what was safe for you to decide.
    probe: What would have made you wait instead?
    example: >-
      My lead was on a walking holiday with no signal when a supplier's feed began sending some furniture prices as
      zero. I was four months into the job and the only developer in. Our shop would import the feed again at noon. I
      could pause the import, which would leave stock levels stale, or guess the prices, or skip the bad rows. I asked
      myself which would be easiest to undo. I chose to skip any row with a zero price and hide those products, behind a
      setting that could be turned off. I checked with the shop manager that she could live without eighty items for a
      while, emailed the supplier and left my lead a note of the options. Nothing was sold for free, the other four
      thousand products kept updating, and the feed was repaired two days later. He kept the check. When I'm unsure now,
      I take the reversible option and write down why.
  - id: behavioural/incomplete-information
    level: mid
    question: Tell me about a time when you had to decide without all the information that you wanted.
    plainly: When did you make a call despite important unknowns?
    about:
      - I had to make a decision.
      - Important information was missing.
      - I weighed the risks and went ahead.
    hint: Say what you didn't know, and why waiting would have been worse.
    probe: What would have made you reverse the decision?
    example: >-
      We had to reserve database capacity for exam results day, and it was our first year serving schools, so there was
      no history. The order had to go in by Friday, and the schools couldn't say how many pupils would log in. I knew
      that we had 90,000 accounts. I rang a teacher, who said that practically everyone looks in the first ten minutes,
      often with a parent on a second phone. That gave me a range of 150 to 900 requests a second. Buying too much would
      waste two thousand pounds, while buying too little would lose us the contract, so I sized for the top. I also
      prepared a static results page in case even that was wrong, and wrote down my assumptions for my manager. The peak
      was 740, and pages stayed under a second. I learnt that when I can't narrow an estimate, I can still compare the
      costs of being wrong in each direction.
  - id: behavioural/changing-requirements
    level: mid
    question: Describe a project whose requirements changed halfway through.
    plainly: What did you do when the goal moved after you had started?
    about:
      - I was partway through a project.
      - The requirements changed.
      - I adapted the plan.
    hint: Explain what you kept, what you dropped and how you reset expectations.
    probe: How did you prepare for the next change?
    example: >-
      I was five weeks into an eight-week project, building permits for a city's scooter scheme, when the council
      replaced fixed parking bays with zones that could change daily. The details were still being debated. I took a day
      to sort my work into what survived, what was dead and what depended on the debate. About half survived. I showed
      that list to our product manager and said that we could keep the date only by dropping the map editor. Then I rang
      the council's officer to ask which points were settled, and built those first. For the rest, I put the boundaries
      and hours in a data file instead of the code. We launched on the original day. The rules changed twice more that
      autumn, and each change took under an hour. Since then I ask at the start which requirements are still being
      argued about, and keep those cheap to alter.
  - id: behavioural/conflicting-requests
    level: mid
    question: Tell me about a time when different people gave you contradictory requirements.
    plainly: What did you do when stakeholders described the same work in incompatible ways?
    about:
      - Different people asked for incompatible things.
      - It was unclear what was correct.
      - I got them to agree on what was needed.
    hint: Show how you brought the contradiction into the open.
    probe: Who had the final say, and how did you know?
    example: >-
      I was asked for a count of active subscribers at a magazine publisher. Finance told me to exclude anyone in
      arrears, marketing told me to include free trials, and each said that theirs was the official definition. The
      answers were eighteen thousand apart. Instead of picking one, I wrote out eight sample customers, such as someone
      whose card had failed yesterday, and asked both heads to mark each as active or not. They differed on three. I put
      those three in front of them in one meeting and asked what decision each number fed. One was forecasting cash and
      the other was selling advertising. I proposed two measures with different names, paying subscribers and readers,
      and turned the eight examples into tests. The next board pack was the first in a year whose figures reconciled,
      which saved an analyst two days a month. I've used concrete examples ever since, as people agree on words far too
      easily.
  - id: behavioural/no-clear-cause
    level: mid
    question: Tell me about a problem where you had no idea at first where to start.
    plainly: When did you bring order to a confusing problem with few clues?
    about:
      - I faced a problem with no obvious cause.
      - I broke it down and tested possible explanations.
      - I narrowed it down to an answer.
    hint: Your method matters more here than the answer.
    probe: How did you choose which explanation to test first?
    example: >-
      All I had was a remark from our sales director that dentists thought our software felt slow lately. Every server
      graph was flat, and nobody could name a screen. I gave myself a week, and began by ringing six practices. Four had
      no complaint, and two said that it was worse after lunch. I listed the explanations that would fit, which were
      their network, our afternoon load, or something building up in the browser, and ordered them by how cheap they
      were to check. I added timing in the browser, along with how long the tab had been open. Delay rose steadily with
      the tab's age, and only where X-rays were viewed. We were never releasing the images from memory. After my fix,
      opening a record at four o'clock took half a second instead of six. I learnt to turn a feeling into a measurement
      first, and to ask who doesn't have the problem.
  - id: behavioural/open-ended-goal
    level: senior
    question: Describe a time when you turned a broad business goal into a concrete plan.
    plainly: When were you given an outcome to achieve with no instructions on how?
    about:
      - I was given a broad goal with no plan.
      - I worked out which problem to solve.
      - I turned it into concrete work.
    hint: Explain how you picked a measure and discarded options.
    probe: Which promising idea did you reject, and why?
    example: >-
      Our founder's whole brief was 'do something about waste'. We supplied forty bakeries, and I had two engineers and
      a quarter. Everyone assumed that this meant a forecasting model. I first asked what we would count, and agreed
      with finance on the cost of unsold goods as a share of sales, which was eleven per cent. Then I visited five shops
      and broke the figure down by day and product. Over half came from standing orders that managers never revised,
      because doing so meant a phone call before noon. I wrote a one-page plan with three options, and recommended the
      cheapest: an evening message suggesting tomorrow's order, accepted with one tap. I tried it in eight shops against
      eight similar ones. Waste there fell to seven per cent with no loss of sales, and we extended it to all forty. I
      now spend the first tenth of any open brief finding out where the number comes from.
  - id: behavioural/prototype-to-learn
    level: senior
    question: Tell me about a time when you didn't know whether something was even feasible.
    plainly: How did you reduce the uncertainty in a risky project before committing to it?
    about:
      - It was uncertain whether an idea could work.
      - I ran an experiment to find out.
      - The findings guided our decision.
    hint: Name the riskiest assumption, and the cheapest test of it.
    probe: What result would have made you give up?
    example: >-
      A water company asked whether we could read their old meters from a customer's photograph, and our sales team
      wanted to quote for a six-month build. I had no idea whether it would work, and said so. I asked for two weeks,
      and agreed beforehand that we needed nineteen correct readings in twenty. The biggest unknown was the pictures, so
      I built no app. I had their field staff collect six hundred photographs from real cupboards and pavement pits, and
      ran an existing recogniser over them. Indoor meters scored ninety-seven per cent. Outdoor ones scored sixty, and I
      couldn't read many of those myself for the condensation. I recommended bidding for indoor meters only, which
      covered two thirds of their customers. We won that smaller contract and met the target in the first month. It
      taught me to set the pass mark before the experiment, since I'd have been tempted to argue with it afterwards.
  - id: behavioural/leading-through-change
    level: senior
    question: Tell me about leading a team through a period of uncertainty.
    plainly: How did you keep people working well when nobody knew what would happen next?
    about:
      - My team faced an uncertain future.
      - I was honest about what was unknown.
      - I gave the team a direction in the meantime.
    hint: Say what you told people, and how you chose work that would be worth doing either way.
    probe: What did you say when you were asked something that you couldn't answer?
    example: >-
      When our travel company was bought, it took three months to learn whether our booking engine would be kept. My six
      engineers stopped finishing things, and rumours filled the gap. I started a page with three headings, known,
      unknown and when we expect to hear, and updated it every Monday even when nothing had changed. Asked whether jobs
      were safe, I said that I didn't know, and offered references to anyone who wanted one. Then I went through the
      roadmap with them and kept only work that paid off either way: cleaning the customer data, documenting supplier
      contracts and fixing refunds. I also asked the buyer's architect what he needed for his decision, and sent it. In
      the end our engine was retired, but the clean data let us migrate in seven weeks instead of the planned sixteen,
      and five of the six stayed. I learnt that a regular 'no news' calms people more than reassurance does.
  - id: behavioural/unclear-regulation
    level: staff
    question: >-
      Describe a time when you had to set a course for several teams while the outside rules were still unsettled.
    plainly: When did you plan major work around a regulation, a market or a partner that you couldn't predict?
    about:
      - External requirements were uncertain.
      - Several teams needed a direction.
      - I made a plan that allowed for different outcomes.
    hint: Separate the decisions that had to be made early from those that could wait.
    probe: What did keeping your options open cost?
    example: >-
      Our telemedicine firm was entering a country whose health data law was still in draft. It might require only
      records to stay in the country, or all processing too, and we would get six months to comply with a job of twelve.
      Seven teams were each guessing differently. I sat with our lawyer and reduced the possibilities to three, then
      mapped the work that each needed. About sixty per cent was common, chiefly labelling patient data and routing by
      region. I got the executive team to fund that at once. For each remaining decision I recorded the last date on
      which we could make it, and I paid a small fee to reserve local hosting. The final law took the middle course,
      with one surprise about backups. We complied with five weeks to spare, and wasted only the reservation fee. I now
      ask of each unknown when we really need the answer, which is usually later than people fear.
  - id: behavioural/direction-from-nothing
    level: staff
    question: Tell me about a time when you had to create a technical strategy where there was none.
    plainly: When did you define a long-term direction for an area that lacked one?
    about:
      - An organisation had no clear technical direction.
      - I investigated what it needed.
      - I defined a strategy that teams followed.
    hint: >-
      A strategy rules things out: say what yours did.
    probe: How did you know that teams were using it to make decisions?
    example: >-
      I joined a maker of farm machinery as its first principal software engineer, with the instruction to 'sort out
      connected products'. Five teams had five ways of getting data off a machine, and no two executives described the
      goal alike. I interviewed thirty people, including dealers, and read two years of warranty claims. One need kept
      recurring: knowing what was broken before a mechanic drove out. I wrote four pages that put remote diagnosis
      first, chose one gateway and one message format, and explicitly shelved live video and a data marketplace. I sent
      the draft to the likeliest critics, and changed the offline design because of them. Then I worked with the
      harvester team to prove it in one season. Repeat visits for those machines fell by twenty-eight per cent, and four
      teams had converged within eighteen months. I learnt that the list of things we wouldn't do was the page that
      people really used.
