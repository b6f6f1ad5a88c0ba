# Model-written and model-labelled.
"What is the contrapositive of \"if p then q\"?":
  - reference: "If not q then not p."
    answers:
      - ["5", "~q -> ~p"]
      - ["5", "The contrapositive of \"if p then q\" is \"if not q then not p\", and it is logically equivalent to the original."]
      - ["5", "swap the two sides and negate both"]
      - ["5", "q false implies p false"]
      - ["4", "like no wet grass means no rain"]
      - ["3", "you negate both of them"]
      - ["1!", "If not p then not q."]
      - ["1!", "It is the reversed statement, if q then p."]
      - ["2", "It is another statement that is formed from the original one."]
      - ["0", "logic isnt my thing"]
"How does a proof by induction work?":
  - reference: "Prove a base case. Then show that if the claim holds for k it holds for k + 1."
    answers:
      - ["5", "base case, then k implies k+1"]
      - ["5", "A proof by induction works by showing the statement for the first value, assuming it for some n and deriving it for n + 1, so it holds for all n."]
      - ["5", "knock over the first domino and show each one topples the next"]
      - ["5", "show P(0) and P(n) => P(n+1)"]
      - ["4", "assume its true for k and prove k+1"]
      - ["3", "start by proving it for n=1"]
      - ["1!", "Check several examples and conclude that it always holds."]
      - ["1!", "Assume that the claim is false and derive a contradiction."]
      - ["2", "It is a powerful method for proving things inductively."]
      - ["2", "base case claim k holds"]
"How many subsets does a set of n elements have?":
  - reference: "2^n"
    answers:
      - ["5", "2**n"]
      - ["5", "A set of n elements has 2^n subsets, since each element is either in or out, counting the empty set."]
      - ["5", "two to the power of its size"]
      - ["5", "2x2x...x2, n times"]
      - ["4", "it doubles with each element, 3 gives 8"]
      - ["3!", "2^n - 1"]
      - ["1!", "n^2"]
      - ["1!", "It has n! subsets, one for each arrangement."]
      - ["2", "As many as there are in its power set."]
      - ["0", "lots lol"]
"State the pigeonhole principle.":
  - reference: "With more items than boxes, some box holds at least two."
    answers:
      - ["5", "n+1 objects, n holes, one shares"]
      - ["5", "The pigeonhole principle states that if you put more than n objects into n containers, at least one container gets more than one."]
      - ["5", "a function from a bigger finite set to a smaller cant be one to one"]
      - ["5", "too many pigeons for the holes means some double up"]
      - ["4", "out of 13 people two share a birth month"]
      - ["3!", "with more items than boxes, every box holds at least two"]
      - ["1!", "With more boxes than items, some box holds at least two."]
      - ["1!", "Every item has exactly one box where it belongs."]
      - ["2", "It is a counting principle involving pigeons and holes."]
      - ["2", "items boxes two of the least"]
"List the properties of an equivalence relation.":
  - reference: "Reflexive, symmetric, transitive"
    answers:
      - ["5", "symmetric transitive reflexive"]
      - ["5", "An equivalence relation has to be reflexive, symmetric and transitive, and it then partitions the set into classes."]
      - ["5", "a~a, a~b gives b~a, a~b and b~c gives a~c"]
      - ["5", "reflexivity, symetry, transitivity"]
      - ["4", "symmetric and transitive"]
      - ["3!", "reflexive, antisymmetric, transitive"]
      - ["1!", "Commutative, associative, distributive"]
      - ["2!", "injective, reflexive, total, antisymmetric, onto"]
      - ["2", "It has three properties that make things equivalent."]
      - ["0", "blanking on this"]
"What does it mean for a function to be injective?":
  - reference: "Different inputs always give different outputs."
    answers:
      - ["5", "one-to-one"]
      - ["5", "A function is injective if f(a) = f(b) implies a = b, so each value in the codomain is hit at most once."]
      - ["5", "no two things land on the same result"]
      - ["5", "each output comes from at most one input"]
      - ["4", "passes the horizontal line test"]
      - ["3!", "one to one, and every element of the codomain is hit"]
      - ["1!", "Every element of the codomain is the output of some input."]
      - ["1!", "Different inputs always give the same output."]
      - ["2", "It means that the function is an injection."]
      - ["2", "inputs outputs different the"]
"Compare permutations with combinations.":
  - reference: "Order matters in permutations but not in combinations."
    answers:
      - ["5", "only permutations care about order"]
      - ["5", "Permutations count ordered arrangements, n!/(n-r)!, while combinations count unordered selections, so you also divide by r!."]
      - ["5", "AB and BA are two for the first and just one for the second"]
      - ["5", "arranging vs just choosing"]
      - ["4", "the difference is whether order matters"]
      - ["3", "there are more permutations than combinations"]
      - ["1!", "Order matters in combinations but not in permutations."]
      - ["1!", "Permutations are for numbers and combinations are for letters."]
      - ["2", "Both are ways of counting and they use factorials."]
      - ["2", "order combinations permutations of and"]
"What is a tautology?":
  - reference: "An always-true formula"
    answers:
      - ["5", "always true"]
      - ["5", "A tautology is a proposition that is true under every assignment of its variables, like p or not p."]
      - ["5", "its truth table column is all T"]
      - ["5", "cant ever be false"]
      - ["4", "something like p or not p"]
      - ["3", "a true statement"]
      - ["1!", "An always-false formula"]
      - ["1!", "A formula that is true for some assignments and false for the rest."]
      - ["2", "It is a special kind of statement in propositional logic."]
      - ["0", "study of tauts"]
"By De Morgan's law, what is not (A and B) equal to?":
  - reference: "(not A) or (not B)"
    answers:
      - ["5", "!A || !B"]
      - ["5", "By De Morgan's law not (A and B) equals not A or not B, since the negation moves inside and flips the operator."]
      - ["5", "at least one of them is false"]
      - ["5", "A' + B'"]
      - ["4", "negate each and flip the operator"]
      - ["3", "the and becomes an or"]
      - ["1!", "(not A) and (not B)"]
      - ["1!", "It equals A or B, because the not cancels the and."]
      - ["2", "It equals an equivalent expression given by De Morgan."]
      - ["0", "who is morgan"]
"How does proof by contradiction work?":
  - reference: "Assume the statement is false and derive something impossible. So the statement must be true."
    answers:
      - ["5", "assume the opposite, reach absurdity"]
      - ["5", "Proof by contradiction works by supposing the negation of the claim and reasoning until you hit a contradiction, as in showing root 2 is irrational."]
      - ["5", "pretend its wrong and show that breaks maths, so it has to be right"]
      - ["5", "show the negation leads to something false"]
      - ["4", "assume the opposite and show it doesnt work"]
      - ["3", "you start by assuming its false"]
      - ["1!", "Assume the statement is true and derive something true, so it holds."]
      - ["1!", "You give one example in which the statement works."]
      - ["2", "You prove the statement by using a contradiction."]
      - ["2", "statement false true impossible assume"]
"Why is the sum of degrees in an undirected graph even?":
  - reference: "Each edge adds 2, one for each endpoint."
    answers:
      - ["5", "every edge counts twice"]
      - ["5", "The sum of degrees is even because each edge touches two ends and is counted at both, so the total is twice the number of edges."]
      - ["5", "a handshake always involves two hands"]
      - ["5", "sum = 2|E|"]
      - ["4", "edges have two ends"]
      - ["3", "handshaking lemma"]
      - ["1!", "Every vertex has an even degree."]
      - ["1!", "A graph always has an even number of edges."]
      - ["2", "Because adding up all the degrees gives a multiple of two."]
      - ["2", "edge endpoint each of the"]
"When does a connected graph have an Euler circuit?":
  - reference: "All degrees even"
    answers:
      - ["5", "no odd-degree vertices"]
      - ["5", "A connected graph has an Euler circuit exactly when every vertex has even degree, since each visit enters and leaves."]
      - ["5", "each node has 2, 4, 6... edges touching it"]
      - ["5", "iff every vertex is even"]
      - ["4", "when the degrees are even I think, or mostly"]
      - ["3!", "when zero or two vertices have odd degree"]
      - ["1!", "All degrees odd"]
      - ["1!", "When there is a cycle that visits each vertex once."]
      - ["2", "When you can go round it in the way that Euler described."]
      - ["0", "something about bridges in germany"]
"What is a bipartite graph?":
  - reference: "Its vertices split into two sets. Every edge joins a vertex in one set to a vertex in the other."
    answers:
      - ["5", "2-colourable graph"]
      - ["5", "A bipartite graph is one whose vertices can be divided in two groups with no edges inside a group, like students and courses."]
      - ["5", "it has no odd cycles"]
      - ["5", "two sides, links only go across"]
      - ["4", "two groups of vertices with edges between them"]
      - ["3", "the vertices are in two sets"]
      - ["1!", "Its vertices split into two sets and every edge stays within one set."]
      - ["1!", "A graph in which each vertex has exactly two edges."]
      - ["2", "It is a graph that has the bipartite property."]
      - ["2", "vertices sets edge two other"]
"What is the negation of \"for all x, P(x)\"?":
  - reference: "There exists an x such that not P(x)."
    answers:
      - ["5", "exists x, ~P(x)"]
      - ["5", "The negation of \"for all x, P(x)\" is that there is at least one x for which P(x) is false, since the quantifier flips."]
      - ["5", "theres a counterexample"]
      - ["5", "P fails for some x"]
      - ["4", "not every x has P"]
      - ["3", "the for all turns into there exists"]
      - ["1!", "For all x, not P(x)."]
      - ["1!", "There exists an x such that P(x)."]
      - ["2", "It is the opposite of what the statement says."]
      - ["0", "cant do the upside down A on here"]
"When is p implies q false?":
  - reference: "p true, q false"
    answers:
      - ["5", "T -> F"]
      - ["5", "p implies q is false only when p is true and q is false. In the other three rows it's true."]
      - ["5", "the premise holds but the conclusion doesnt"]
      - ["5", "p and not q"]
      - ["4", "only one row, the one where true leads to false I think"]
      - ["3", "when q is false"]
      - ["1!", "p false, q true"]
      - ["1!", "It is false whenever both of them are false."]
      - ["2", "It is false when p does not imply q."]
      - ["0", "pass"]
"What does it mean for a set to be countable?":
  - reference: "It is finite or can be paired one-to-one with the natural numbers. The rationals are countable; the reals are not."
    answers:
      - ["5", "injects into the naturals"]
      - ["5", "A set is countable if it's finite or has a bijection with N, which is true of the integers and rationals but not of the reals."]
      - ["5", "you can put it in a list, 1st 2nd 3rd, and every member shows up eventually"]
      - ["5", "no bigger than N"]
      - ["4", "same size as the natural numbers"]
      - ["3", "like the integers but not the reals"]
      - ["1!", "It must have a finite number of elements."]
      - ["1!", "It can be paired one-to-one with the real numbers."]
      - ["2", "It means that the set is able to be counted."]
      - ["2", "finite natural rationals reals numbers"]
"How does Euclid's algorithm find gcd(a, b)?":
  - reference: "Replace (a, b) with (b, a mod b) until b is 0. Then a is the gcd."
    answers:
      - ["5", "repeat remainders until zero"]
      - ["5", "Euclid's algorithm finds the gcd by dividing the larger by the smaller and continuing with the divisor and remainder. The last nonzero remainder is the answer."]
      - ["5", "keep subtracting the smaller from the bigger till they match"]
      - ["5", "gcd(a,b)=gcd(b,a%b), stop at b=0"]
      - ["4", "keep taking a mod b"]
      - ["3", "it uses division and remainders"]
      - ["1!", "It factors both numbers into primes and multiplies them all."]
      - ["1!", "Replace (a, b) with (b, a + b) until b is 0."]
      - ["2", "It is an ancient and efficient way to get the greatest common divisor."]
      - ["2", "mod gcd a b until replace"]
"Why do we subtract the intersection when counting the union of two sets?":
  - reference: "Elements in both would otherwise be counted twice."
    answers:
      - ["5", "avoids double counting"]
      - ["5", "We subtract the intersection because adding |A| and |B| includes the shared elements once for each set, so one copy must be removed."]
      - ["5", "the middle of the venn diagram got added two times"]
      - ["5", "overlap is counted in both"]
      - ["4", "because the sets overlap"]
      - ["3", "inclusion exclusion"]
      - ["1!", "Elements in both sets are not part of the union."]
      - ["1!", "Elements in both would otherwise never be counted."]
      - ["2", "We subtract it since the formula needs it to give the right answer."]
      - ["2", "elements both counted the of"]
"What is binary 1011 in decimal?":
  - reference: "11"
    answers:
      - ["5", "eleven"]
      - ["5", "Binary 1011 in decimal is 11, because it is 8 + 0 + 2 + 1."]
      - ["5", "8+2+1 = 11"]
      - ["5", "its 11"]
      - ["4", "8+2+1"]
      - ["3!", "8 + 2 + 1 = 12"]
      - ["1!", "13"]
      - ["1!", "It is one thousand and eleven."]
      - ["2", "You get it by converting from base two to base ten."]
      - ["0", "no calculator on me"]
"How do you negate a two's complement number?":
  - reference: "Invert the bits and add 1."
    answers:
      - ["5", "flip, plus one"]
      - ["5", "To negate a two's complement number you invert every bit and then add one, so 0011 becomes 1101."]
      - ["5", "keep everything up to the rightmost 1 and toggle the rest"]
      - ["5", "~x + 1"]
      - ["4", "take the ones complement and adjust by one"]
      - ["3", "flip all the bits"]
      - ["1!", "Just change the sign bit."]
      - ["2!", "Invert the bits and subtract 1."]
      - ["2", "You convert it to its negative using two's complement."]
      - ["2", "bits of the and 1"]
"Give an advantage of two's complement over sign-magnitude.":
  - reference: "There is only one zero. The same adder also works for signed addition and subtraction."
    answers:
      - ["5", "single zero"]
      - ["5", "An advantage of two's complement is that ordinary binary addition works for negative numbers too, so hardware is simpler, and there's no negative zero."]
      - ["5", "you dont need a seperate circuit for subtracting"]
      - ["5", "no +0 and -0"]
      - ["4", "arithmetic is easier"]
      - ["3!", "one zero, and it can never overflow"]
      - ["1!", "It has two zeros, a positive and a negative one."]
      - ["1!", "It can store twice as many numbers in the same bits."]
      - ["2", "It is the better system and nearly all computers use it."]
      - ["2", "zero adder signed addition subtraction"]
"What does the program counter hold?":
  - reference: "Next instruction's address"
    answers:
      - ["5", "address of next instruction"]
      - ["5", "The program counter holds the memory address of the next instruction to fetch, and it's incremented or changed by a jump."]
      - ["5", "where in the code the cpu goes next"]
      - ["5", "pointer to the upcoming instruction"]
      - ["4", "an instruction address"]
      - ["3", "the next instruction"]
      - ["1!", "The number of programs that are currently running."]
      - ["1!", "The result of the last ALU operation"]
      - ["2", "It is a register that holds an important value for the program."]
      - ["0", "dont know this one"]
"List the basic steps of the instruction cycle.":
  - reference: "Fetch, decode, execute"
    answers:
      - ["5", "fetch decode execute"]
      - ["5", "The basic steps are fetching the instruction from memory, decoding it in the control unit, executing it and storing the result."]
      - ["5", "get it, figure out what it means, do it"]
      - ["5", "IF ID EX MEM WB"]
      - ["4", "fetch and execute"]
      - ["3!", "fetch, compile, execute"]
      - ["1!", "Edit, compile, link"]
      - ["2!", "boot, fetch, encrypt, print, delete"]
      - ["2", "The CPU goes through a cycle of steps for each instruction."]
      - ["0", "I cycle to campus"]
"Why does a cache speed up a processor?":
  - reference: "Programs tend to reuse recent and nearby data. Keeping it in small fast memory avoids most slow trips to RAM."
    answers:
      - ["5", "hot data in faster memory"]
      - ["5", "A cache speeds up a processor because of locality. Most accesses hit in fast memory near the core, so it rarely waits for main memory."]
      - ["5", "stuff you keep needing is on your desk instead of at the library"]
      - ["5", "recently used data is close so fewer RAM accesses"]
      - ["4", "its faster than ram"]
      - ["3", "it stores data near the cpu"]
      - ["1!", "It increases the clock frequency of the processor."]
      - ["1!", "It is bigger than RAM so more programs fit."]
      - ["2", "It improves performance by making the processor work faster."]
      - ["2", "data memory RAM recent nearby fast"]
"Compare temporal and spatial locality.":
  - reference: "Temporal: a location just used is likely to be used again soon. Spatial: locations near it are likely to be used soon."
    answers:
      - ["5", "same address again vs nearby addresses"]
      - ["5", "Temporal locality is reusing the same data within a short time, like a loop counter, and spatial locality is accessing neighbouring data, like walking an array."]
      - ["5", "youll want that thing again, versus youll want whats next to it"]
      - ["5", "temporal = recently used, spatial = adjacent"]
      - ["4", "one is closeness in time and the other closeness in memory"]
      - ["3", "temporal means you reuse the same data"]
      - ["1!", "Spatial: a location just used is likely to be used again. Temporal: locations near it are likely to be used."]
      - ["1!", "Temporal is for temporary variables and spatial is about free disk space."]
      - ["2", "They are the two types of locality and both matter for caches."]
      - ["2", "location soon near used again"]
"How does pipelining improve performance?":
  - reference: "It overlaps the stages of several instructions, raising throughput."
    answers:
      - ["5", "overlaps instructions"]
      - ["5", "Pipelining improves performance by fetching one instruction while decoding and executing earlier ones, so about one finishes per cycle."]
      - ["5", "assembly line, next job starts before the last is done"]
      - ["5", "different instructions in different stages at once"]
      - ["4", "higher throughput"]
      - ["3!", "it overlaps instructions so each one has lower latency"]
      - ["1!", "It adds more cores so that more programs can run."]
      - ["1!", "It finishes each instruction fully before starting the next."]
      - ["2", "It uses a pipeline to make the processor more efficient."]
      - ["2", "stages of the instructions and several"]
"List the three kinds of pipeline hazard.":
  - reference: "Structural, data, control"
    answers:
      - ["5", "data control structural"]
      - ["5", "The three kinds are structural hazards from shared hardware, data hazards from dependencies and control hazards from branches."]
      - ["5", "resource clashes, waiting on a result, and branches"]
      - ["5", "data, branch, resource"]
      - ["4", "data and control"]
      - ["3!", "data, control, thermal"]
      - ["1!", "Compulsory, capacity, conflict"]
      - ["2!", "syntax, logic, data, power, network"]
      - ["2", "There are three hazards that can hold up a pipeline."]
      - ["0", "fire, flood and my lab partner"]
"Compare RISC and CISC.":
  - reference: "RISC has few, simple, fixed-length instructions. CISC has many complex, variable-length ones that can do several steps each."
    answers:
      - ["5", "simple vs complex instructions"]
      - ["5", "RISC, like ARM, uses a small set of simple load/store instructions that pipeline well, while CISC, like x86, has richer ones so programs need fewer."]
      - ["5", "first does lots of tiny quick operations, second packs more work in each"]
      - ["5", "risc small uniform instruction set, cisc big with multi step ops"]
      - ["4", "RISC has fewer instructions"]
      - ["3", "ARM is RISC and x86 is CISC"]
      - ["1!", "CISC has few, simple, fixed-length instructions. RISC has many complex ones."]
      - ["1!", "RISC is 32-bit and CISC is 64-bit."]
      - ["2", "They are two competing philosophies of processor design."]
      - ["2", "simple complex fixed variable length instructions"]
"What does the ALU do?":
  - reference: "Arithmetic and logic operations"
    answers:
      - ["5", "maths and logic"]
      - ["5", "The ALU is the part of the CPU that performs arithmetic such as addition and logical operations such as AND, OR and comparisons."]
      - ["5", "adds, subtracts, ands, ors, compares"]
      - ["5", "the cpu's calculator, also does boolean ops"]
      - ["4", "calculations"]
      - ["3!", "does arithmetic and decodes the instructions"]
      - ["1!", "It fetches instructions and directs the other components."]
      - ["1!", "Stores programs long term"]
      - ["2", "It is a very important unit inside of the processor."]
      - ["0", "short for aluminium"]
"What defines the von Neumann architecture?":
  - reference: "Instructions and data share the same memory."
    answers:
      - ["5", "stored program, one memory"]
      - ["5", "The von Neumann architecture is defined by keeping both program and data in a single memory, reached by the CPU over a shared bus."]
      - ["5", "code sits in the same ram as the values it works on"]
      - ["5", "unified memory for code and data"]
      - ["4", "the program is stored in memory"]
      - ["3", "it has a cpu, memory and IO"]
      - ["1!", "Instructions and data have separate memories."]
      - ["1!", "It uses many processors that work in parallel."]
      - ["2", "It is a classic architecture named after John von Neumann."]
      - ["2", "memory of the data and instructions"]
"Compare write-through and write-back caches.":
  - reference: "Write-through updates main memory on every write. Write-back updates only the cache and writes the dirty block out on eviction."
    answers:
      - ["5", "memory updated immediately vs on eviction"]
      - ["5", "A write-through cache sends each store to memory as well, which is simple, while write-back marks the line dirty and saves it when replaced, cutting traffic."]
      - ["5", "first keeps ram in sync all the time, second puts it off until the line is kicked out"]
      - ["5", "through writes both at once, back delays the memory write"]
      - ["4", "write back waits before writing to memory"]
      - ["3", "write back is faster and has a dirty bit"]
      - ["1!", "Write-back updates main memory on every write. Write-through writes the block out on eviction."]
      - ["1!", "Write-through writes forwards and write-back writes in reverse order."]
      - ["2", "They are two policies for dealing with writes in a cache."]
      - ["2", "dirty block eviction memory cache write"]
"When does an XOR gate output 1?":
  - reference: "When the inputs differ"
    answers:
      - ["5", "exactly one input is 1"]
      - ["5", "An XOR gate outputs 1 when its two inputs are different, and 0 when they are the same."]
      - ["5", "one or the other but not both"]
      - ["5", "01 or 10"]
      - ["4", "when one input is 1"]
      - ["3!", "for 01, 10 and 11"]
      - ["1!", "When the inputs match"]
      - ["1!", "Only when both of its inputs are 1."]
      - ["2", "It outputs 1 when the XOR condition is satisfied."]
      - ["0", "sounds like a pokemon"]
"Why is NAND called a universal gate?":
  - reference: "Any Boolean function can be built from NAND gates alone."
    answers:
      - ["5", "it can make every gate"]
      - ["5", "NAND is called universal because you can construct NOT, AND and OR from it, and so any logic circuit."]
      - ["5", "with enough of them you never need another kind"]
      - ["5", "functionally complete"]
      - ["4", "you can make AND and NOT from it"]
      - ["3", "it can be used to build lots of things"]
      - ["1!", "It works at any voltage and in any country."]
      - ["1!", "NAND can't be built from any other gates."]
      - ["2", "It is called that because it is universal in digital logic."]
      - ["2", "Boolean gates function NAND the"]
"How does sequential logic differ from combinational logic?":
  - reference: "Combinational output depends only on the current inputs. Sequential logic has memory, so its output also depends on stored state."
    answers:
      - ["5", "sequential has memory"]
      - ["5", "Sequential logic differs in that it holds state in flip-flops, usually clocked, while a combinational circuit is purely a function of its present inputs."]
      - ["5", "a counter cares what happened before, an adder doesnt"]
      - ["5", "combinational is stateless, sequential isnt"]
      - ["4", "sequential uses flip flops and a clock"]
      - ["3", "an adder is combinational and a counter sequential"]
      - ["1!", "Sequential output depends only on the current inputs. Combinational logic has memory."]
      - ["1!", "Sequential gates are wired in series and combinational ones in parallel."]
      - ["2", "They are the two main families of digital circuit."]
      - ["2", "inputs memory state output current"]
"What does a multiplexer do?":
  - reference: "Passes one of several inputs to the output, chosen by select lines."
    answers:
      - ["5", "selects one input"]
      - ["5", "A multiplexer uses n select bits to choose which of 2^n inputs is connected to its single output."]
      - ["5", "a switch where control bits decide which signal gets through"]
      - ["5", "many in, one out, picked by the selector"]
      - ["4", "many inputs to one output"]
      - ["3", "it routes signals"]
      - ["1!", "Passes one input to one of several outputs, chosen by select lines."]
      - ["1!", "It multiplies two binary numbers together."]
      - ["2", "It is a component that performs multiplexing in a circuit."]
      - ["0", "shows movies on many screens"]
"What does little-endian mean?":
  - reference: "The least significant byte is stored at the lowest address."
    answers:
      - ["5", "low byte first"]
      - ["5", "Little-endian means a multi-byte value is stored starting from its least significant byte, as on x86."]
      - ["5", "0x1234 sits in memory as 34 12"]
      - ["5", "LSB at the smallest address"]
      - ["4", "the bytes are stored backwards"]
      - ["3", "its a byte order"]
      - ["1!", "The most significant byte is stored at the lowest address."]
      - ["1!", "The processor can only deal with small numbers."]
      - ["2", "It is the opposite of big-endian."]
      - ["2", "byte address significant lowest the"]
"Compare SRAM and DRAM.":
  - reference: "SRAM is fast and expensive and is used for caches. DRAM is denser and cheaper, needs refreshing, and is used for main memory."
    answers:
      - ["5", "SRAM faster, DRAM cheaper, refreshed"]
      - ["5", "SRAM stores bits in flip-flops, so it is quick but costly and used in caches, while DRAM uses capacitors that need refresh and makes up main memory."]
      - ["5", "the static kind is speedy and pricey, the dynamic kind leaks but you get way more per dollar"]
      - ["5", "sram for cache, no refresh. dram for main memory, slower, refresh"]
      - ["4", "DRAM needs refreshing and SRAM doesnt"]
      - ["3!", "SRAM is faster and keeps its data with the power off"]
      - ["1!", "DRAM is fast and expensive and is used for caches. SRAM needs refreshing."]
      - ["1!", "SRAM is read only whereas DRAM can be written."]
      - ["2", "They are both types of RAM that are found in computers."]
      - ["2", "caches refreshing memory fast cheaper denser"]
"What does Amdahl's law tell us?":
  - reference: "Overall speedup is limited by the part that isn't improved (e.g. the serial fraction)."
    answers:
      - ["5", "serial part limits speedup"]
      - ["5", "Amdahl's law tells us the gain from an improvement depends on the fraction of time it affects, so 10% serial code caps the speedup at 10x."]
      - ["5", "piling on cores stops helping because some of the job cant be shared"]
      - ["5", "speedup = 1/((1-p)+p/s)"]
      - ["4", "more processors give diminishing returns"]
      - ["3", "its a formula for speedup"]
      - ["1!", "The number of transistors doubles about every two years."]
      - ["1!", "Overall speedup always equals the number of processors."]
      - ["2", "It is an important law concerning computer performance."]
      - ["2", "fraction serial speedup part overall"]
"Why do processors predict branches?":
  - reference: "The outcome isn't known until later in the pipeline. Guessing lets fetching continue instead of stalling."
    answers:
      - ["5", "to avoid pipeline stalls"]
      - ["5", "Processors predict branches so they can keep fetching before the condition is resolved, and only flush if the guess was wrong."]
      - ["5", "better to bet on which way the if goes than sit idle waiting"]
      - ["5", "keeps the pipeline full"]
      - ["4", "so they dont have to wait"]
      - ["3", "for speed"]
      - ["1!", "So that the condition never has to be evaluated."]
      - ["1!", "To detect infinite loops before they happen."]
      - ["2", "Modern processors are advanced and have a unit that predicts branches."]
      - ["2", "pipeline outcome fetching stalling guessing"]
"List the fields of an IEEE 754 floating-point number.":
  - reference: "Sign, exponent, mantissa"
    answers:
      - ["5", "sign exponent fraction"]
      - ["5", "An IEEE 754 number has a sign bit, a biased exponent and a significand, which are 1, 8 and 23 bits in single precision."]
      - ["5", "a plus/minus bit, the power of two, and the significant digits"]
      - ["5", "mantisa, exponent and sign bit"]
      - ["4", "exponent and mantissa"]
      - ["3!", "sign, exponent, parity"]
      - ["1!", "Opcode, register, offset"]
      - ["1!", "The whole number part, the decimal point and the remainder."]
      - ["2", "It is split in three fields which together represent the number."]
      - ["0", "floating away on this one"]
