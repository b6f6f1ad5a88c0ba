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
