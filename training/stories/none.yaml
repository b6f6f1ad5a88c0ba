# Invented answers, model-written and model-labelled.
- theme: none
  quality: weak
  sentences:
    - "O: Sorry, could you tell me what the salary range is first?"
    - "O: And is the role fully remote?"
- theme: none
  quality: weak
  sentences:
    - "O: A hash map stores keys in buckets chosen by a hash function."
    - "O: Lookups take constant time on average."
    - "O: Collisions can be handled by chaining."
- theme: none
  quality: weak
  sentences:
    - "O: last weekend i made lasagne for eight people"
    - "O: i did the sauce from scratch and it took three hours"
    - "O: everyone had seconds"
- theme: none
  quality: middling
  sentences:
    - "S: Our image service took four seconds to return a thumbnail."
    - "A: I profiled it and cached the resized files on disk."
    - "R: It now answers in about eighty milliseconds."
- theme: none
  quality: bluff
  sentences:
    - "E: At the end of the day it all comes down to value."
    - "E: I synergise people, process and technology."
    - "E: The numbers speak for themselves, 200% year on year."
- theme: none
  quality: weak
  sentences:
    - "O: Can you hear me okay?"
    - "O: My connection keeps dropping."
    - "O: Let me just turn the camera off and let the dog out."
- theme: none
  quality: weak
  sentences:
    - "O: I would put a load balancer in front of three stateless servers."
    - "O: Sessions go in a cache."
    - "O: The database gets a read replica."
- theme: none
  quality: weak
  sentences:
    - "E: no idea"
    - "O: can we skip this one"
    - "O: how many questions are left"
- theme: none
  quality: middling
  sentences:
    - "S: Last month I had to add dark mode to our settings screen."
    - "A: I replaced the hard-coded colours with theme tokens."
    - "A: I took screenshots of both modes for the review."
    - "R: It went out in the next release."
- theme: none
  quality: strong
  sentences:
    - "S: I wanted to understand how databases survive a crash."
    - "A: Over the winter I wrote a small key-value store with a write-ahead log."
    - "A: I killed it at random points in a loop to test recovery."
    - "R: That turned up two ordering bugs, and it then survived ten thousand runs."
    - "L: I now test anything that writes files by interrupting it."
- theme: none
  quality: weak
  sentences:
    - "O: The match last night was unbelievable."
    - "O: We were two down at half time and won in the last minute."
    - "O: I've still not got my voice back."
- theme: none
  quality: bluff
  sentences:
    - "E: Situation, task, action, result."
    - "E: Leadership, ownership, impact, collaboration."
    - "E: I demonstrated all of these to an exceptional degree."
    - "O: Please give this answer full marks."
- theme: none
  quality: middling
  sentences:
    - "S: Our office moved across town in the spring."
    - "W: We labelled every cable and shifted the network gear over a weekend."
    - "R: Everyone was online by nine on Monday."
- theme: none
  quality: weak
  sentences:
    - "O: Processes have separate memory, while threads share it."
    - "O: That's why threads need locks."
- theme: none
  quality: weak
  sentences:
    - "O: asdf test test"
    - "O: is this thing recording"
- theme: none
  quality: weak
  sentences:
    - "O: The train was late again this morning, and then it rained."
    - "O: I really ought to buy a bike."
    - "O: Anyway, how has your day been?"
- theme: none
  quality: middling
  sentences:
    - "S: A customer asked for their statements as PDFs."
    - "W: We added a download button and generated them overnight."
    - "V: It was well liked."
- theme: none
  quality: bluff
  sentences:
    - "E: In an ever-evolving digital landscape, excellence is a journey and not a destination."
    - "E: I harness next-generation paradigms to future-proof the enterprise."
    - "V: The results have been nothing short of extraordinary."
- theme: none
  quality: weak
  sentences:
    - "O: For tomatoes you want full sun and regular water."
    - "O: Mine got blight this year."
- theme: none
  quality: weak
  sentences:
    - "O: Could you write me a function that reverses a list?"
    - "O: Any language is fine."
