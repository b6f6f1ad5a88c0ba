# Model-written messages, by the tool that each asks for. `tuning` shaped the examples and cues; `held_out` did not.
tuning:
  save_interview:
  - Got a call from Stripe, they want to interview me on Thursday
  - interviewing at Goldman Sachs on 12 Feb for a backend role
  - please note my Zalando onsite is on the 20th
  - Globex interview tomorrow
  - new interview with Initech, recruiter Dana on 020 7946 0958
  - I landed an interview!
  - the recruiter at Hooli is on +44 20 7946 0958
  - Netflix scheduled my technical screen for next Wednesday
  - I'm meeting Shopify for an interview on 3 March
  - can you add Datadog, interview is in two weeks
  - just booked a final round with Monzo on Monday
  - my interview with Bank of America is on 2027-02-01
  - Airbnb wants to see me on Tuesday
  - put down an interview at Canva for the 15th, contact Priya on +61 2 9374 4000
  - there's a Spotify interview coming up on Friday
  look_up:
  - who's the recruiter at Stripe
  - what number do I call for Globex?
  - whose is +1 415 555 0132?
  - get me the contact for Goldman Sachs
  - Initech contact details please
  - what's the phone number of the Netflix recruiter
  - who do I talk to at Shopify?
  - I got a missed call from +44 20 7946 0958, who is it
  - show my Datadog contact
  - search for Monzo
  - remind me who the recruiter for Canva is
  list_interviews:
  - what's coming up
  - show me all the interviews I saved
  - when's the Stripe one?
  - any interviews next week?
  - do I have anything lined up?
  - tell me my interview dates
  - how long until the Netflix interview
  - my interviews
  - what day is my Monzo interview
  practise:
  - ask me something about kafka
  - I'd like to practice dynamic programming
  - throw me a hard SQL question
  - can we do some java
  - hit me with a question
  - give me a whiteboard problem on graphs
  - fire some python questions at me
  - I should work on system design
  - check how well I know indexes
  - one more question please
  - got any easy questions on recursion?
  - let me try a coding exercise
  - I want to study operating systems
  explain_grade:
  - how come that's incorrect
  - what was I missing there
  - I thought that was right, why not?
  - why only partly right
  - what was the mistake
  - why didn't I get full marks
  - can you explain the grade
  - which part did I get wrong?
  - that seemed right to me, what's the problem with it
  remove_interview:
  - remove the Globex interview
  - get rid of the Netflix interview
  review:
  - anything due?
  - time for my reviews
  - I want to revise my cards
  - what do I need to review today
  - run through my due questions
  - let's do my flashcards
  progress:
  - how's my progress looking
  - where am I weakest
  - show stats
  - have I improved
  - how well have I been doing lately
  - which areas need work
  - what's my score so far
  mock:
  - can we do a mock
  - I want to try a full practice interview
  - give me a simulated interview
  - let's rehearse the real thing
  - set up a timed mock for me
  help:
  - what are you able to do
  - what commands are there
  - how do I begin
  - what is this bot for
  - I don't know how to use this
  - what are my options
  end_conversation:
  - ok that's it for me
  - thanks, see you later
  - gotta run
  - done for today
  - we can finish here
  - I think I'll stop now
  - that will be all
  - signing off, cheers
  - all done here
  - talk to you tomorrow
  - enough for tonight
  none:
  - hey
  - Bananas are yellow, and they grow in warm countries.
  - what's the difference between a process and a thread?
  - lol
  - A queue is first in, first out
  - who won the world cup
  - good afternoon
  - how does garbage collection work
  - I like turtles
  - the index makes reads faster but writes slower
  - I hate interviews
  - what time is it in Tokyo
  - nice one
  - should I send a thank-you note?
  - asdfgh
held_out:
  save_interview:
  - Figma set up a call with me for the 9th, it's a first-round interview
  - I'm due to interview at Revolut next Thursday
  - good news, Palantir onsite on 2 Feb
  - log an interview with Wise in 10 days
  - second round at Cisco is on Wednesday
  - they rescheduled my Adobe interview to Monday
  - I've an interview with Klarna, hiring manager is Jo on 020 7946 0001
  - Uber is interviewing me tomorrow morning
  look_up:
  - who was my recruiter at Figma again
  - I need the number for Revolut
  - which company is 020 7946 0001
  - fetch the Cisco contact
  - how can I get in touch with Adobe?
  - give me the info on Klarna
  list_interviews:
  - which interviews are saved
  - remind me when the Uber interview is
  - what have I got this month
  - list everything I have scheduled
  - how many interviews are left?
  remove_interview:
  - take Wise off my list
  - Cisco cancelled the interview
  practise:
  - could you ask me about transactions
  - I fancy some networking questions
  - let's go through concurrency
  - new question
  - challenge me on git
  - time to practise python, something hard
  - I'm rusty on B-trees, question me
  explain_grade:
  - why did that count as a miss
  - what did my answer lack
  - I don't get why I lost points
  - tell me what I left out
  - how is that not correct?
  review:
  - are there reviews waiting
  - start today's revision
  - bring back the ones that are due
  progress:
  - how am I getting on
  - show me my numbers
  - what am I bad at
  - how prepared am I
  mock:
  - mock me please
  - I'd like a dry run of a real interview
  - put me through a mock screen
  help:
  - how do you work
  - list your features
  - I'm new here, what now?
  end_conversation:
  - right, I'm finished for the day
  - bye for now
  - let's wrap up
  - no more today thanks
  - I need to head out
  - catch you later
  none:
  - morning!
  - what does ACID stand for
  - a mutex lets only one thread in at a time
  - you're funny
  - is Rust better than Go
  - hmm
  - my cat is on the keyboard
  - how much should I ask for as a senior
  - wow that was hard
  - TCP retransmits lost packets
