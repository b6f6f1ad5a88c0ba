# Model-written and model-labelled.
java/abstract-class-constructor:
  - each: ["0: yep it runs «whenever u new a subclass¦once when the class loads»", "1: sets up «the base classes own fields¦the subclasses extra fields»"]
  - each: ["0: Yeah, it can, and, um, it gets called «through super as a concrete child is being built¦by the JVM after the concrete child is finished».", "1: It's there to, like, «fill in the state the abstract class declares¦generate bodies for the abstract methods».", "+: That super call «can be implicit¦must be explicit»."]
  - each: ["1: It is for «give values to common fields¦create the abstract class alone»,", "0: and is executed when «child object is created¦child object is destroyed».", "~: Often it is protected."]
java/abstract-class-vs-interface:
  - each: ["0: Instance fields is possible «only in abstract class¦in both of them».", "1: You can implement many, extend «only one¦also many».", "+: Interface «has no¦can have» constructor."]
  - each: ["1: Um, you get one superclass but «as many interfaces as you like¦at most two interfaces»,", "0: and an abstract class can carry per-object fields, «whereas an interface just has constants¦and since Java 8 an interface can as well».", "~: AbstractList and List are a nice pair to compare."]
  - swap: ["0: Only an «abstract class¦interface» can hold instance state.", "1: A class may have many «interfaces¦superclasses» but one «superclass¦interface»."]
java/access-modifiers:
  - each: ["0: private: «own class¦class + children»", "1: none: «package¦everyone»", "2: protected: «package + subclasses¦subclasses only»", "3: public: «all¦same jar only»"]
  - each: ["3: Public is open to «any code¦subclasses alone».", "2: Protected reaches the package «and subclasses elsewhere¦but never subclasses elsewhere».", "1: Leave the modifier off and it is visible «throughout that package¦only in that file»,", "0: and private stays within «the declaring class¦the declaring method».", "+: Protected is «wider¦narrower» than the default."]
  - swap: ["0: private is class only,", "1: «no modifier¦protected» is package only,", "2: «protected¦no modifier» is package plus subclasses,", "3: public is everywhere."]
java/adapter-vs-facade:
  - each: ["0: adapter «makes an api fit the one u expect¦adds caching to the same api»", "1: facade is «one easy front for a messy subsystem¦one shared instance of a heavy class»"]
  - each: ["~: I've written both without calling them that, and in real code the line can blur, because a wrapper often does a bit of each job.", "1: A facade is there to «hide a pile of cooperating classes behind a few easy calls¦expose every one of the cooperating classes to the caller», like placeOrder.", "0: An adapter is more like a travel plug, in that it «translates what you've got into the interface the caller wants¦keeps the interface the same and checks who is calling».", "+: A facade «needn't¦must» implement the interface of what it wraps."]
  - swap: ["0: «Adapter¦Facade» converts an interface to the expected one;", "1: «Facade¦Adapter» simplifies a complex subsystem."]
java/annotation-retention:
  - each: ["0: default retention = «CLASS¦RUNTIME», «gone¦present» at run time.", "1: add «@Retention(RUNTIME)¦@Target(METHOD)»"]
  - each: ["~: I think everybody who writes their first custom annotation loses half an hour to this, since there's no error or warning of any kind.", "0: Unless you say otherwise, the annotation «goes into the class file but isn't available while running¦is available while running but only on public classes».", "1: So on the declaration you set the retention policy to «RUNTIME¦SOURCE», and then getAnnotation starts finding it.", "+: Target «has nothing to do with this¦is what lets reflection see it»."]
  - swap: ["0: The default is «CLASS¦RUNTIME» retention, invisible to reflection.", "1: Declare «RUNTIME¦CLASS» retention."]
java/array-equals-identity:
  - each: ["0: It is «false¦true».", "1: Array equals looks «only if same object¦at each element».", "2: For content use «Arrays.equals(a, b)¦Objects.equals(a, b)»."]
  - each: ["2: To compare what's inside, call «the static Arrays.equals¦a.deepEquals(b)».", "1: An array «just inherits Object's reference check¦overrides it to compare lengths»,", "0: so this shows «false¦true».", "+: Nested arrays need «Arrays.deepEquals¦nothing more than ==».", "~: Their toString is unhelpful too."]
  - swap: ["0: false.", "1: «a.equals(b)¦Arrays.equals(a, b)» checks identity;", "2: «Arrays.equals(a, b)¦a.equals(b)» checks the elements."]
java/array-vs-arraylist:
  - each: ["0: Array size is «fixed, ArrayList grow alone¦growing, same like ArrayList».", "1: Array can keep int, ArrayList «only objects like Integer¦also keep raw int»."]
  - each: ["1: So, uh, arrays can take primitives and an ArrayList «needs them boxed¦stores them unboxed too».", "0: And an array's length is set once, whereas the list «expands as you add¦throws when its capacity is reached».", "+: Underneath it's «an array¦a chain of nodes».", "~: I mostly use lists."]
  - swap: ["0: An «array¦ArrayList» has a fixed length, an «ArrayList¦array» grows.", "1: Only an «array¦ArrayList» can hold primitives."]
java/arraydeque-vs-stack:
  - each: ["0: Stack → «lock¦full array copy» on every call, wasted w/ 1 thread.", "1: is-a «Vector¦LinkedList», so insert-at-index leaks in.", "+: ArrayDeque «does LIFO fine¦is FIFO only»"]
  - each: ["~: Even the Javadoc steers you towards Deque.", "1: The old class inherits from Vector, so callers «can poke at any index¦can only ever touch the top».", "0: It also «takes a monitor on each operation, which buys you nothing here¦skips all locking, which makes it too risky here».", "+: ArrayDeque pushes in «amortised constant¦logarithmic» time."]
  - swap: ["0: «Stack¦ArrayDeque» pays for synchronisation you don't need,", "1: and «Stack¦ArrayDeque» is a Vector subclass with all the list methods showing."]
java/arraylist-vs-linkedlist:
  - each: ["0: ArrayList get(i) = «O(1)¦O(log n)».", "1: «less¦more» RAM, vs node + 2 ptrs per item.", "+: cache «friendly¦hostile» too"]
  - each: ["1: An ArrayList is «leaner, as it has no node per element¦heavier, as it has a node per element»,", "0: and it reaches any index «in constant time¦by walking from the start».", "+: LinkedList insertion at an index «needs a walk first¦is always constant time».", "~: For queues I use ArrayDeque."]
  - swap: ["0: «ArrayList¦LinkedList» reads any index in constant time,", "1: and uses less memory per element than «LinkedList¦ArrayList»."]
java/bigdecimal-equals-scale:
  - each: ["0: «false 0¦true 0».", "1: equals «cares about¦ignores» decimal places,", "2: compareTo looks at «the number only¦the scale too»"]
  - each: ["2: compareTo asks «only whether they're numerically the same¦which has more digits».", "1: equals wants the same value and «the same scale¦the same object».", "0: The result is «false 0¦false -1».", "+: A HashSet would keep «both¦only one».", "~: This often breaks assertEquals."]
  - swap: ["0: false 0.", "1: «equals¦compareTo» includes scale,", "2: «compareTo¦equals» is value only."]
java/blocked-vs-waiting-state:
  - each: ["0: BLOCKED = wants «a monitor¦socket data».", "1: WAITING = needs another thread, «no deadline¦30s deadline».", "2: TIMED_WAITING = with timeout, e.g. «sleep¦join()»"]
  - each: ["2: The timed one is paused «for at most a set duration¦until the scheduler gives it a core».", "0: The blocked one is «queued to enter a synchronized section¦stuck in a slow disk read».", "1: The plain waiting one sits there «for as long as it takes someone to signal it¦because start has not been called yet»."]
  - swap: ["0: «BLOCKED¦WAITING» is trying to get a monitor,", "1: «WAITING¦BLOCKED» is parked indefinitely until another thread acts,", "2: TIMED_WAITING has a time limit."]
java/blocking-queue-producer-consumer:
  - each: ["0: Empty, take «is waiting¦gives null».", "1: Full, put «is waiting¦drops oldest».", "2: Limit «makes quick producer slow down¦makes consumer work faster»."]
  - each: ["2: The cap's useful because it, um, «throttles whoever's producing too fast¦lets producers run ahead without limit».", "1: With no room, put «just parks till a slot opens¦throws straight away»,", "0: and with nothing there take, uh, «parks till something arrives¦throws straight away».", "+: You «don't need¦also need» your own locking."]
  - swap: ["0: take blocks when it's «empty¦full»,", "1: put blocks when it's «full¦empty».", "2: The bound gives back-pressure on producers."]
java/bounded-type-parameter:
  - each: ["0: Stats<Integer> ok, Stats<String> «no¦ok too»: «Number family only¦any class».", "1: inside: «t.doubleValue()¦t1 + t2» works"]
  - each: ["0: Um, users can only plug in Number or something «below¦above» it.", "1: And inside you get to, like, «call intValue and friends on a T¦use plus and times on two Ts».", "+: With no bound you'd have «only Object's methods¦no methods at all»."]
  - swap: ["0: T must be Number or a «subtype¦supertype», not a «supertype¦subtype»,", "1: so you can call Number's methods on it."]
java/bridge-class-explosion:
  - each: ["0: kinds, channels → «2 separate trees¦1 deeper tree»", "1: alert «has a Channel, calls send¦extends a Channel, inherits send»", "2: classes: «m+n¦m×n»"]
  - each: ["0: So you, uh, pull it apart into «an alert hierarchy and a channel hierarchy¦one subclass for each pairing».", "1: An alert «keeps a channel in a field and lets it do the sending¦checks the channel's name and does the sending itself».", "2: Then adding Slack is «one class, no combinations¦one class per alert kind».", "+: It's «not the same as¦another name for» Adapter."]
  - swap: ["0: Split kinds and channels into two hierarchies.", "1: Each «alert¦channel» holds its «channel¦alert» and delegates sending to it.", "2: Both sides grow without a class per combination."]
java/builder-pattern:
  - each: ["0: `builder().host(\"x\").port(80).build()` // values set «by name¦by position»", "1: // optional ones «just omitted, no overloads¦each need their own overload»"]
  - each: ["1: You «skip whatever you don't need¦still pass all nine values», so there is no ladder of telescoping constructors.", "0: Each value goes in through «its own clearly named method¦one shared varargs array».", "+: The finished object «can be immutable¦has to have setters».", "~: Lombok can generate one."]
  - each: ["0: Uh, you chain «a labelled call per setting¦an unlabelled argument per setting»,", "1: and the ones you don't care about you «leave out, no extra constructors¦pass as null, in the right order».", "+: Validation goes in «build¦finalize»."]
java/byte-vs-character-streams:
  - each: ["0: inputstream = «bytes, for images n zips¦chars, for text files».", "1: reader = «decoded chars, for text¦raw bytes, for video»"]
  - each: ["1: A Reader, um, gives you characters, so it's for «things like CSV or logs¦things like JPEGs or archives».", "0: An InputStream gives you «undecoded octets, so binary stuff¦whole lines, so textual stuff».", "+: One character «can take several bytes¦is always one byte».", "~: Both are abstract classes."]
  - swap: ["0: «InputStream¦Reader»: raw bytes, binary.", "1: «Reader¦InputStream»: characters, text."]
java/bytebuffer-flip:
  - each: ["0: 5, «3¦5».", "1: remaining = «limit − pos¦pos − limit».", "2: flip: «limit = pos, pos = 0¦reverses the bytes»"]
  - each: ["2: So flip, um, pulls the limit down to where you were and «rewinds you to the start¦leaves you where you are».", "1: Remaining is the gap from the position up to «the limit¦the mark».", "0: You get «five, then three¦three, then eight».", "~: Forgetting it is a classic bug."]
  - swap: ["0: 5 then 3.", "1: remaining is «limit¦position» minus «position¦limit».", "2: flip sets the «limit¦position» to the «position¦limit» and the «position¦limit» to zero."]
java/bytecode-portability:
  - each: ["0: javac → «OS-neutral bytecode¦x86 machine code».", "1: «each OS has own JVM¦one JVM binary everywhere» to run it"]
  - each: ["1: You install «a JVM built for that system, and it runs the classes¦nothing, as the kernel runs the classes directly».", "0: What's in the JAR is «instructions for a virtual machine, tied to no platform¦a native build for each platform, side by side».", "+: Native libraries «can still break¦never affect» portability."]
  - swap: ["0: The «bytecode¦JVM» is platform-independent;", "1: the «JVM¦bytecode» is specific to each platform and does the executing."]
java/cannot-instantiate-type-parameter:
  - each: ["0: T «is erased, runtime doesn't know it¦is known at runtime but is abstract».", "1: Use «a Supplier<T> from caller¦T.class.newInstance()»."]
  - each: ["1: I'd, uh, «have the caller hand me a factory or the Class¦just create an Object and cast it to T».", "0: Because once it's running, the class «has no idea what T was¦knows T but can't see its constructors».", "+: I like the supplier, as it's checked «by the compiler¦only at run time»."]
  - swap: ["0: T is known at «compile¦run» time but erased at «run¦compile» time.", "1: Pass in a Supplier or Class token."]
java/catch-block-order:
  - each: ["0: 2nd catch «dead code, parent already grabs it¦illegal, one catch per try».", "1: put «FileNotFound¦Exception» first"]
  - each: ["1: Order the handlers from «narrowest to broadest¦broadest to narrowest».", "0: As written the lower one can never run, because FileNotFoundException «is already an IOException¦is an unchecked exception».", "+: Java takes «the first match¦the best match, wherever it is».", "~: IDEs offer a quick fix."]
  - swap: ["0: «IOException¦FileNotFoundException» covers its subclass «FileNotFoundException¦IOException», so block two is unreachable.", "1: Catch «FileNotFoundException¦IOException» first."]
java/chain-of-responsibility:
  - each: ["0: req goes «down a line of handlers¦to all handlers at once»", "1: each «handles it or forwards it¦must handle it and forward it»", "2: eg «servlet filters¦jpa entities»"]
  - each: ["2: In a web app you meet it as «the servlet filter chain¦the JDBC connection pool».", "0: The request travels through handlers «one after another¦in parallel threads»,", "1: and each «may stop it there or hand it on¦is obliged to hand it on».", "+: The sender «needn't¦must» know which will act."]
  - each: ["0: Handlers are «linked in row, request move through¦kept in map, sender choose one».", "1: Each one «can answer or call next¦always call next».", "2: Example is «auth filter in servlets¦DTO class in servlets».", "~: Netty has similar."]
java/checked-vs-unchecked:
  - each: ["0: checked = «must catch or declare¦thrown at compile time», unchecked no need.", "1: unchecked if under RuntimeException or «Error¦IOException»"]
  - each: ["1: Um, look at the parents, anything descending from Error or «RuntimeException¦Exception» is unchecked.", "0: For checked ones «the compiler makes you¦the compiler merely advises you to» handle them or add throws, and the others, like, you can ignore.", "+: IOException is «checked¦unchecked».", "~: Kotlin dropped the distinction."]
  - swap: ["0: «Checked¦Unchecked» ones must be caught or declared, «unchecked¦checked» ones needn't.", "1: RuntimeException and Error subclasses are «unchecked¦checked»."]
java/choose-garbage-collector:
  - each: ["0: Parallel is for «max throughput, pauses long¦min pauses, throughput low».", "1: G1 is «compromise, with pause target¦single thread, for tiny heap».", "2: ZGC have tiny pauses because it «work beside the app¦never free memory»."]
  - each: ["2: ZGC does its work concurrently so pauses stay «around a millisecond or less¦around several seconds each».", "1: G1 trades some throughput to meet «a pause goal that you set¦a disk quota that you set».", "0: Parallel accepts long stops to get «the most work done¦the lowest latency».", "+: The server default is «G1¦ZGC»."]
  - swap: ["0: «Parallel¦ZGC»: top throughput, longer pauses.", "1: G1: balances throughput with a pause target.", "2: «ZGC¦Parallel»: concurrent, tiny pauses."]
java/class-init-constant:
  - each: ["0: just «5¦init 5»", "1: MAX gets baked into the caller by «javac¦the class loader»", "2: so the static block «never runs¦runs first»"]
  - each: ["1: Okay so MAX is, uh, a constant, and «its value gets copied in at compile time¦its value gets looked up by reflection».", "2: Config «doesn't get initialised at all¦gets initialised on any mention»,", "0: and you see «5, nothing else¦5, then init».", "+: Calling a static method «would¦wouldn't» trigger initialisation."]
  - each: ["0: The output is «5¦0».", "2: Initialisation of Config «is never triggered¦happens on another thread»,", "1: since a static final literal is «inlined at the use site¦fetched from the class on each use».", "~: Changing it means recompiling callers."]
java/classloader-delegation:
  - each: ["0: Loader ask the parent «before¦after» it try by itself.", "1: So your fake java.lang.String «cannot¦can» replace the real one.", "+: Top one is «bootstrap¦application» loader."]
  - each: ["1: The point is, um, «nobody can sneak in their own version of a JDK class¦any app can swap in its own version of a JDK class».", "0: And how it works, the request goes «up the chain first¦down to the children first», and you only load it yourself if that fails.", "~: Tomcat bends this a bit."]
  - swap: ["0: The «child¦parent» loader asks the «parent¦child» before trying itself,", "1: so application code cannot replace core classes."]
java/clone-two-dimensional-array:
  - each: ["0: «9 3¦1 3».", "1: clone = «outer only, rows shared¦deep, rows duplicated».", "2: copy[1] = … repoints «copy's slot only¦both arrays»"]
  - each: ["~: I got bitten by this writing a little sudoku solver, where my backtracking kept on corrupting the board I thought I had saved.", "1: Cloning only goes one level down, so «both grids point at the very same rows¦each grid gets its own separate rows».", "2: When you then drop a brand new row into the second slot of the copy, the original «keeps the row it had¦picks up that row too».", "0: Put that together and the line that's printed is «9 3¦9 7»."]
  - swap: ["0: 9 3.", "1: The clone is shallow, so «writing a cell¦replacing a row» shows through both,", "2: while «replacing a row¦writing a cell» changes only the copy."]
java/cloneable-vs-copy-constructor:
  - each: ["0: clone() «skips constructors¦calls the no-arg ctor»", "1: «shallow → lists shared¦deep → lists duplicated»", "2: copy ctor: «you decide per field¦JVM decides per field»"]
  - each: ["0: Cloning makes the object «without any constructor running¦by rerunning the original's constructor»,", "1: and by default the two end up «pointing at the same mutable objects¦with all their mutable fields set to null».", "2: A copy constructor «lets you choose how to copy each field¦deep-copies each field automatically».", "+: Cloneable «doesn't even declare¦is what declares» clone."]
  - swap: ["0: «clone¦A copy constructor» bypasses constructors", "1: and by default «clone¦a copy constructor» shares mutable fields;", "2: «a copy constructor¦clone» is ordinary code that controls each field."]
java/command-undo:
  - each: ["0: edit = obj w/ «do() + undo()¦lock() + unlock()»", "1: history stack, undo pops «newest¦oldest»", "2: undone → «redo stack, rerun from there¦thrown away, rebuilt from disk»", "+: new edit «clears¦keeps» redo"]
  - each: ["~: I built this once for a little diagram editor, and the fiddly part was merging single keystrokes into one step, not the pattern itself.", "0: Every change becomes an object that «knows how to apply itself and how to reverse itself¦has to hold a full copy of the document to work».", "1: After running, it goes on «a stack, and undo takes the most recent one off¦a queue, and undo takes the earliest one off».", "2: Whatever you've undone is pushed on to a second stack, and redo pops it and calls its «execute¦undo» method again."]
  - swap: ["0: Each edit is a command with execute and undo.", "1: Executed ones go on the «undo¦redo» stack; pop to reverse the latest.", "2: Undone ones move to the «redo¦undo» stack to run again."]
java/comparable-super-bound:
  - each: ["0: lets compareTo come from a «parent¦child» class.", "1: Dog extends Animal (Comparable<Animal>): strict one «wont take¦happily takes» Dog"]
  - each: ["1: Say, um, Animal's comparable and Dog extends it, then the tight version «refuses Dog as T at compile time¦takes Dog as T and fails at run time».", "0: The super bit allows types whose ordering «is defined higher up the hierarchy¦isn't defined anywhere at all».", "+: It's «just as safe¦less type-safe»."]
  - swap: ["0: The «wildcard¦plain» bound accepts types that inherit their comparison;", "1: the «plain¦wildcard» bound rejects Dog when Animal implements Comparable."]
java/comparable-vs-comparator:
  - each: ["0: Comparable is «inside class, its one default order¦only for equality check».", "1: Comparator is «separate object with own rule¦base class you must extend».", "2: For two screens, «two comparators¦two compareTo methods»."]
  - each: ["~: The names are so alike that I had to look them up for my whole first year of Java.", "1: A Comparator is an ordering that lives «outside the class, as an object you pass in¦inside the class, which can only have one».", "0: Comparable is what the class implements itself, to give it «its natural order through compareTo¦as many orders as it likes through compare».", "2: For the employees I would «write one Comparator for name and another for salary¦implement Comparable twice, for name and for salary».", "+: The class «need not¦must also» be Comparable for a Comparator to sort it."]
  - swap: ["0: «Comparable¦Comparator» is the class's own natural order,", "1: a «Comparator¦Comparable» orders it from outside.", "2: Use two «Comparators¦Comparables» for the screens."]
java/comparator-subtraction-overflow:
  - each: ["0: huge minus very negative «wraps round n flips sign¦throws ArithmeticException».", "1: use «Integer.compare(a.balance, b.balance)¦Math.abs(a.balance - b.balance)»"]
  - each: ["~: I've seen this pass every test for years, simply because the test data only had small amounts in it, and then go wrong on one odd account.", "1: What I would write there is «Comparator.comparingInt on the balance¦the same subtraction cast to long afterwards», and that is the end of the problem.", "0: The trouble with the original is that when the two numbers are «very far apart¦very close together» the difference doesn't fit in 32 bits, so it comes out with the opposite sign.", "+: A comparator «can return any negative or positive number¦has to return exactly -1, 0 or 1», for what it's worth."]
  - each: ["0: The difference can overflow, «reversing the sign¦though the sign always survives».", "1: «Integer.compare¦Integer.signum of the difference» is safe.", "+: Otherwise the sort «may even throw¦can never throw»."]
java/compare-and-swap:
  - each: ["0: CAS: atomically store «only if still the expected value¦whatever the current value is».", "1: lost the race → «reread, go again¦throw».", "2: hot counter «burns cpu on misses¦gets faster»"]
  - each: ["~: The way I picture it is a bit like optimistic locking in a database, only down at the level of one machine word.", "0: There's a processor instruction that, in one indivisible step, puts in your new number provided «the old one hasn't changed¦you hold the object's monitor».", "1: When it doesn't succeed, the thread «loops and recomputes from the fresh value¦gives up and drops its update».", "2: With lots of threads hammering the same variable, «most attempts are wasted work, so cores spin for nothing¦the losers are parked, so no CPU time is wasted».", "+: There is «no synchronized block¦a synchronized block» inside it."]
  - each: ["2: Contention «wastes cycles on failed tries¦has no cost».", "0: The atomic swap goes through only when the value «matches¦differs from» what you read;", "1: on failure you «retry¦block on a mutex».", "~: LongAdder scales better."]
java/composition-over-inheritance:
  - each: ["0: `class Car { Engine e; }` // «has-a, forwards calls¦is-a, inherits calls»", "1: // extends «ties you to¦shields you from» parent internals", "2: // e is «easy¦impossible» to replace"]
  - each: ["~: I learnt this from a five-level hierarchy of base controllers that nobody dared to edit.", "1: When you subclass, you «depend on how the parent works inside, so its changes can break you¦are isolated from how the parent works inside, so its changes can't affect you».", "0: The advice is to «keep the other object in a field and hand work to it¦paste the other class's code into yours and edit it» instead.", "2: That way the piece «can be exchanged for another, say a fake in a test¦is fixed for good at compile time, even in a test».", "+: I'd still extend for «a real is-a relationship¦any two classes sharing code»."]
  - swap: ["0: «Composition¦Inheritance» holds objects and delegates to them.", "1: «Inheritance¦Composition» couples you tightly to a parent's implementation.", "2: «Composition¦Inheritance» makes parts easy to swap."]
java/compound-assignment-cast:
  - each: ["0: «-126¦130».", "1: b + 10 is «an int¦a short».", "2: += means «b = (byte)(b + 10)¦just b = b + 10»"]
  - each: ["~: I hardly ever do maths on bytes outside of protocol parsing, so I had to count this one out on my fingers, more or less.", "1: Whenever you add to a byte, Java first «widens it to an int¦widens it to a long», which is why the spelled-out version is rejected.", "2: The shorthand gets away with it since «a narrowing cast is slipped in for you¦the variable's type is changed for you».", "0: And what comes out at the end is «minus 126¦127».", "+: The top bits are «simply dropped¦checked and clamped»."]
  - swap: ["0: -126.", "1: The sum is promoted from «byte¦int» to «int¦byte»,", "2: and += silently casts it back to «byte¦int»."]
java/concurrent-map-check-then-act:
  - each: ["0: «Not safe, hits go missing¦Safe, every hit is counted».", "1: Between get and put other thread «can¦cannot» enter.", "2: Better «hits.merge(page, 1, Integer::sum)¦hits.putIfAbsent(page, seen + 1)»."]
  - each: ["1: So, uh, the lookup and the store are «two separate steps with a gap¦fused into one atomic step».", "0: Under load you'd «undercount, so no, it isn't safe¦overcount, so no, it isn't safe».", "2: I'd, like, «do it all in one compute call¦mark the map field volatile».", "+: Each single call «is safe¦is unsafe» by itself."]
  - each: ["2: Switch to «merge¦get plus plain put».", "0: As written it «races and drops counts¦throws ConcurrentModificationException»,", "1: since the map «doesn't hold¦always holds» a lock from the read through to the write.", "~: LongAdder values are another option."]
java/container-oom-killed:
  - each: ["0: stacks and metaspace sit «outside¦inside» xmx", "1: so «total rss¦the heap alone» goes past 2gb", "2: «drop xmx to like 1.4g¦bump xmx to like 3g»"]
  - each: ["0: Right, so Xmx covers «only the heap, there's native stuff on top¦the whole process, native stuff included».", "1: The kernel kills it because, um, «everything together is over the cgroup limit¦the collector paused for too long».", "2: I'd give the heap «about seventy percent¦a full hundred percent» of the container.", "~: You'll see exit code 137."]
  - swap: ["0: The JVM needs native memory on top of its heap,", "1: so the process outgrows the container.", "2: Keep the «heap maximum¦container limit» well under the «container limit¦heap maximum»."]
java/copy-on-write-list:
  - each: ["0: each «write¦read» clones the array.", "1: iterators «stay on the old one¦jump to the new one».", "2: good for «read¦write» heavy stuff"]
  - each: ["~: The place I've really met it is a list of event listeners, where someone registers at start-up and occasionally unregisters from inside a callback.", "2: It pays off when «you traverse all the time and hardly ever change it¦you change it all the time and hardly ever traverse».", "0: That's since adding or removing «builds a whole fresh array¦edits the one array in place».", "1: Somebody who is halfway through a loop «goes on seeing the contents from when they began¦immediately sees what other threads have added».", "+: And you «never¦sometimes» get a ConcurrentModificationException from its iterator."]
  - swap: ["0: Every «write¦read» copies the array,", "1: iterators use the snapshot from their creation,", "2: so it suits many «reads¦writes» and few «writes¦reads»."]
java/coverage-vs-mutation:
  - each: ["0: Coverage say only line was «executed, not asserted¦asserted, not executed».", "1: PIT make little change in «your code¦your assertions» and look if test go red.", "2: Mutant is «surviving¦killed» mean test is missing."]
  - each: ["1: So, uh, PIT tweaks the «production code¦test inputs», like flips a condition, and sees if anything fails.", "2: If a mutant lives, your tests «have a hole¦are solid» there.", "0: And coverage, well, it «never tells you¦also tells you» whether results got checked, it counts lines run.", "+: Full line coverage «doesn't mean¦does mean» every path was tested."]
  - swap: ["0: «Coverage¦Mutation testing» only records that lines ran, checked or not.", "1: «Mutation testing¦Coverage» alters the code slightly to see whether a test fails,", "2: and an alteration nobody notices reveals a weak test."]
java/crash-safe-file-replace:
  - each: ["0: write to «a tmp file beside it¦the original in place»,", "1: «channel.force(true)¦just close()» so its on disk,", "2: then move over w/ «ATOMIC_MOVE¦COPY_ATTRIBUTES»"]
  - each: ["0: The new settings go «into a scratch file in the same folder¦straight over the truncated original».", "1: I fsync that «before¦only after» the switch.", "2: The switch itself is «one atomic rename onto the old name¦a delete followed by a plain copy».", "+: Closing a stream «doesn't guarantee¦guarantees» durability."]
  - swap: ["0: Write a temp file.", "1: Force it to disk first.", "2: Atomically rename the «temp file¦original» over the «original¦temp file»."]
java/custom-collector:
  - each: ["0: `ArrayList::new` // supplier: «fresh empty holder¦next stream element»", "1: `List::add` // accumulator: «puts one item in¦filters one item out»", "2: // combiner: «joins two partial lists¦sorts the final list»"]
  - each: ["0: The supplier «makes a blank container¦feeds in the source elements»,", "1: the accumulator «folds a single element into it¦counts the threads using it»,", "2: and the combiner «merges two half-built results¦converts it to the final type».", "+: The container «needn't¦must» be thread-safe for parallel use."]
  - swap: ["0: Supplier creates an empty container.", "1: «Accumulator¦Combiner» adds one element.", "2: «Combiner¦Accumulator» merges two containers."]
java/custom-exception-design:
  - each: ["0: Own class when caller «must react to that case specially¦will never look at the type».", "1: Checked only if caller «can recover¦made a programming bug»."]
  - each: ["~: I've worked on a codebase with something like two hundred exception classes, and hardly any of them were ever mentioned in a catch.", "0: So my test now is that I write one «if some caller will want to single that failure out¦for every method, since standard ones can't be thrown by us», like a declined card.", "1: Then I make it checked only where «the code above has a realistic way to put things right¦the code above can do nothing whatever about it».", "+: Custom ones «can perfectly well be unchecked¦are required to be checked»."]
  - swap: ["0: Define one when callers must handle that failure specifically.", "1: Make it «checked¦unchecked» if they can recover, otherwise «unchecked¦checked»."]
java/daemon-threads:
  - each: ["0: JVM «does not wait¦always waits» for daemon before exit.", "1: So it «can be cut in half of writing¦is allowed to finish the writing».", "+: Its finally «may not run¦always runs»."]
  - each: ["~: I use them for things like metrics reporters and cache cleaners, where I honestly don't mind what happens at the end, and you have to call setDaemon before you start the thread.", "0: The idea is that it's a background helper, and when only those are left «the process simply exits¦the process stays up for them».", "1: That's why saving from one is risky, because it «may be killed at any point with the file half written¦gets no permission to write to files on the disk».", "+: It «doesn't outlive¦keeps running after» the JVM."]
  - swap: ["0: «User¦Daemon» threads keep the JVM alive, «daemon¦user» threads don't,", "1: so a «daemon¦user» thread can be dropped mid-save."]
java/decorator-wrapping-order:
  - each: ["0: «a(b(hi))¦b(a(hi))»", "1: each layer «calls inner, wraps result¦skips inner, replaces result»", "2: = «Decorator¦Adapter»"]
  - each: ["2: That's, uh, «a decorator¦an observer».", "1: Every tag «asks the thing inside for its text and adds its own bit¦overwrites the thing inside with its own text»,", "0: so you get «a(b(hi))¦a(hi)b(hi)».", "+: They stack because the wrapper has «the same¦a different» interface."]
  - swap: ["0: «a¦b»(«b¦a»(hi)).", "1: Each wrapper calls the inner one and adds to it.", "2: Decorator."]
java/default-charset-garbled:
  - each: ["0: no charset given so it uses «whatever that box defaults to¦utf-16 on every box».", "1: «new String(bytes, UTF_8)¦new String(bytes).intern()»"]
  - each: ["~: The classic symptom is an e with an acute accent turning into two odd characters, and usually it's a container with no locale set up.", "0: On that version, the one-argument constructor «falls back on the machine's own encoding, which varies¦sniffs the encoding from the bytes, which is unreliable».", "1: The fix is «to name the real encoding yourself as the second argument¦to call toCharArray on the string after it is built».", "+: From Java «18¦11» onwards the default is UTF-8 everywhere, which helps a bit."]
  - each: ["1: «State the charset when decoding¦Normalise the string after decoding».", "0: Otherwise «the platform default¦plain ASCII, always,» is used.", "+: Encoding «still matters¦never matters» with Unicode strings."]
java/default-constructor-vanishes:
  - each: ["0: u only get the free ctor if u wrote «none urself¦no static methods»", "1: add User() that calls «this(\"guest\")¦super(\"guest\")»"]
  - each: ["0: Java generates the empty constructor «only for classes that declare no constructor¦for every class unless it has a String field», so it disappeared.", "1: Write one by hand and chain to the other using «this with a default name¦new User with a default name».", "+: So «not every¦every» class has a no-argument constructor."]
  - each: ["1: Add empty constructor which «forward to other one by this(...)¦forward to other one by User(...)».", "0: Automatic one «disappear when you declare any constructor¦become private when you declare any constructor».", "~: JPA needs it also."]
java/default-method-conflict:
  - each: ["0: clash → «compile error¦first listed wins»", "1: override + «A.super.greet()¦A.this.greet()»", "2: superclass method «beats¦loses to» defaults"]
  - each: ["0: Um, it «won't build as it stands¦builds but throws when called».", "1: You write your own greet and call, like, «InterfaceName dot super dot greet¦InterfaceName dot greet, statically».", "2: And if a parent class has one, «that just wins, no conflict¦it's a three-way conflict instead».", "~: It's the diamond problem, basically."]
  - swap: ["0: It does not compile.", "1: Override greet and call A.super.greet().", "2: A «superclass method¦default method» wins over a «default method¦superclass method»."]
java/design-immutable-class:
  - each: ["0: «final fields, no setters¦volatile fields, sync setters»", "1: ctor «copies¦just stores» the list", "2: getter → «unmodifiable¦the raw mutable» list", "+: class «final¦abstract» too"]
  - each: ["1: So on the way in I'd, uh, «take my own copy of the list¦keep the caller's list as it is»,", "2: on the way out give back «something read-only¦the internal ArrayList»,", "0: and every field's assigned «once, at construction¦whenever a setter's called».", "+: A record alone «wouldn't¦would» freeze the list."]
  - each: ["0: `private «final¦transient» List<String> xs;`", "1: `this.xs = «new ArrayList<>(in)¦in»;`", "2: `return Collections.«unmodifiableList¦synchronizedList»(xs);`"]
java/diagnose-heap-leak:
  - each: ["0: «jmap → .hprof¦jstack → .hprof»", "1: MAT, sort by «biggest retained¦smallest shallow» size", "2: path to «GC roots¦child threads» = who holds it", "+: more heap «only delays¦fixes» a leak"]
  - each: ["~: Every few days smells like a slow leak to me, and honestly these are tedious, because you can rarely reproduce them on a laptop.", "0: I'd get a snapshot of the heap from the real service, by turning on «HeapDumpOnOutOfMemoryError¦PrintCompilation»,", "1: then open it up and look at the dominator tree, which shows «what is keeping the most bytes alive¦which methods use the most CPU time».", "2: From the suspects I'd walk «the incoming references up to a GC root¦the outgoing references down to the primitives» to see who is hanging on to them.", "+: In the logs a leak shows as post-GC usage «creeping up¦staying flat»."]
  - each: ["0: grab a «heap¦thread» dump,", "1: see which objs retain the «most¦least» memory", "2: and trace em back to «the gc roots¦the bytecode verifier»", "~: visualvm works too"]
java/diagnose-high-cpu:
  - each: ["0: «top -H¦df -h» → hot thread id", "1: «jstack¦javap» → its stack", "+: GC threads hot = «memory pressure¦deadlock»"]
  - each: ["~: I'd try not to restart it straight away, tempting as that is, because then the evidence is gone and it'll only come back next week.", "0: The first job is narrowing it down to one thread, and «the per-thread view in top¦the output of netstat» tells you which is eating the core.", "1: After that I take a few «thread dumps¦class histograms» some seconds apart and read which method that thread keeps sitting in.", "+: The ones marked BLOCKED «are not burning any CPU¦are the ones burning the CPU», which is worth remembering when you read through it all."]
  - swap: ["0: «top -H¦jstack» shows CPU use per thread,", "1: then «jstack¦top -H» shows that thread's Java stack."]
java/diamond-vs-raw-constructor:
  - each: ["0: With <> type is inferred, integers «fail to compile¦become strings».", "1: Without is raw, «only warning¦compile error».", "+: Crash comes at «later read¦construction»."]
  - each: ["~: They look so alike that it's easy to miss in a review, especially in a project that already has hundreds of warnings scrolling past.", "1: If you leave the brackets off you've made a raw list, and the compiler «grumbles about an unchecked operation but lets it through¦still works out the type and refuses to let it through».", "0: With the empty brackets, it «figures out you mean strings and rejects the integer list¦treats them as decoration and accepts the integer list».", "+: Reading an integer as a string ends in «ClassCastException¦automatic conversion»."]
  - swap: ["0: The «diamond¦raw» form infers the type and rejects the integers;", "1: the «raw¦diamond» form compiles with just a warning."]
java/double-checked-locking:
  - each: ["1: ref store «may be reordered before¦always comes after» ctor writes.", "0: other thread gets «half-built Config¦a second Config».", "2: make field «volatile¦transient»"]
  - each: ["0: A caller on the unlocked path can receive an object «whose fields aren't initialised yet¦that has already been garbage collected».", "1: The compiler or CPU «is free¦is forbidden» to publish the pointer ahead of the constructor's stores.", "2: Adding «volatile to the field¦a third null check» repairs it.", "+: A static holder class «also works¦has the same bug»."]
  - swap: ["1: The «reference write¦constructor's writes» can get ahead of the «constructor's writes¦reference write»,", "0: so another thread sees an unfinished object.", "2: Declare it volatile."]
java/downcast-at-run-time:
  - each: ["0: `(Dog) pet` // compiles, then «ClassCastException¦gives null»", "1: guard: `if (pet «instanceof Dog¦!= null»)`"]
  - each: ["~: I try to avoid downcasts in general, since a lot of them usually means that the design is missing a method somewhere, but sometimes a framework leaves you no choice.", "0: The compiler «lets it through, and it blows up with a ClassCastException when that line runs¦refuses it outright, so there is never a ClassCastException when you run it».", "+: A cast «never changes the object itself¦converts the object to the new class», after all.", "1: To be safe you «ask instanceof Dog first¦cast to Object first» and only then do the cast to Dog."]
  - swap: ["0: Fine at «compile¦run» time, ClassCastException at «run¦compile» time.", "1: Check instanceof first."]
java/encapsulation:
  - each: ["0: fields «private¦public», everyone goes thru methods", "1: so the class «can refuse bad values¦no longer needs any checks»", "+: getters n setters on everything «isnt enough¦is all it takes»"]
  - each: ["~: The example I always reach for is a bank account, which is a bit of a cliché, but it does the job.", "0: The idea is that outside code «can't touch the data directly and has to call the operations you offer¦inherits the data directly and gets to override the operations you offer».", "1: What you get out of it is that you can rework how things are stored «without any caller noticing¦provided that every caller is rewritten», and rules like no overdraft are enforced in one place.", "~: It matters more as the team grows."]
  - each: ["0: It is «hide the data behind methods¦encrypt the data in memory».", "1: Benefit is the object «can protect own invariants¦can use less of memory»."]
java/enum-singleton:
  - each: ["0: «setAccessible¦a plain cast» gets round the private ctor", "1: «reading it back from a stream¦writing it out to a stream» makes another", "2: for enums java «blocks both¦blocks neither»"]
  - each: ["0: Um, you can «invoke the constructor reflectively¦just subclass it from another package»,", "1: or deserialise it, which makes a new one unless there's a «readResolve¦serialVersionUID».", "2: With enums, reflective construction «is refused¦is allowed» and deserialising just finds the constant by name.", "+: And enums «can¦can't» have fields."]
  - swap: ["0: «Reflection¦Deserialization» can call the private constructor,", "1: and «deserialization¦reflection» makes a copy unless readResolve exists.", "2: Java blocks both for enum constants."]
java/enummap-and-enumset:
  - each: ["0: EnumMap is only array, position come from «ordinal¦hash of the name».", "1: EnumSet keep one «bit¦node» for each constant.", "+: Iteration is in «declaration¦insertion» order."]
  - each: ["1: The set is really «a bitmask, usually fitting in one long¦a sorted tree, usually just a few nodes», with a flag for each constant.", "0: The map «skips hashing and uses the ordinal as an array slot¦is a HashMap with a better tuned hash function».", "~: Neither is thread-safe, by the way."]
  - swap: ["0: «EnumMap¦EnumSet» keeps values in an array indexed by ordinal;", "1: «EnumSet¦EnumMap» is a bit vector, a bit per constant."]
java/equals-hashcode-contract:
  - each: ["0: «a.equals(b) ⇒ same hash¦same hash ⇒ a.equals(b)».", "1: else HashSet «keeps dupes, map lookups miss¦throws on add»"]
  - each: ["1: If you skip it, um, a HashMap «goes to the wrong bucket and can't find your equal key¦scans all buckets and still finds your equal key».", "0: The rule's that things that are equal «must hash alike¦must hash differently».", "+: The default one is based on «identity¦the fields».", "~: Records generate both."]
  - swap: ["0: Matching «by equals¦by hash code» must imply matching «by hash code¦by equals».", "1: Otherwise hash collections don't recognise equal objects."]
java/equals-overloaded-by-mistake:
  - each: ["0: «false¦true»", "1: equals(Tag) is «just an overload¦a proper override»", "2: param shud be «Object¦Comparable»", "+: «@Override¦@Deprecated» wouldve caught it"]
  - each: ["0: It's, uh, «false¦true»,", "1: because that equals «sits beside the inherited one instead of replacing it¦replaces the inherited one but compares the ids by reference».", "2: You'd change it to «accept any Object and check the type¦be static and accept two Tags».", "~: A record would do it for you."]
  - swap: ["0: false.", "1: It «overloads¦overrides» equals rather than «overriding¦overloading» it.", "2: Take an Object parameter."]
java/equals-symmetry-subclass:
  - each: ["1: `m.equals(v)` true, `v.equals(m)` «false¦throws»", "0: // «symmetry¦reflexivity» broken", "2: // fix: «getClass() check, or wrap Money¦matching hashCode(), or clone Money»"]
  - each: ["~: I believe Effective Java does this with points and coloured points, and Date and Timestamp in the JDK have the same flaw, so it catches good programmers too.", "0: The rule being broken is that equals has to be «symmetric¦null-safe».", "1: Ask the plain Money and it says they match, but ask the Voucher and it «says they don't¦says so as well».", "2: My way out would be to «give Voucher a Money field rather than extending it¦have Voucher ignore the shop when it meets plain Money».", "+: The catch with getClass is that harmless subclasses become «unequal¦equal»."]
  - swap: ["0: Symmetry.", "1: The «Money¦Voucher» says it equals the «Voucher¦Money», but not the reverse.", "2: Use composition or getClass."]
java/equals-vs-double-equals:
  - each: ["0: == → «same object?¦same text?»", "1: equals → same «characters¦hash code»?", "+: equal text «can be two objects¦is always one object»"]
  - each: ["1: Uh, equals goes through and checks «the actual letters match¦just the lengths match».", "0: Double equals only tells you whether, like, «both variables point at one instance¦they match ignoring case».", "+: It can seem to work as «literals are pooled¦user input is pooled».", "~: Objects.equals handles nulls."]
  - swap: ["0: «==¦equals» compares references,", "1: «equals¦==» compares the text."]
java/erasure-same-class:
  - each: ["0: «true¦false»", "1: <String>/<Integer> «stripped by javac¦each get their own class»"]
  - each: ["1: So the bit in angle brackets, uh, «is checked and then thrown away when you compile¦is stored in each object while it runs».", "0: It prints «true¦false».", "+: That was done «for compatibility with old libraries¦to break with old libraries».", "~: C# went another way."]
  - swap: ["0: true.", "1: Type arguments exist at «compile¦run» time and are erased by «run¦compile» time."]
java/error-vs-exception:
  - each: ["0: Error is «grave problem, app should not recover¦small problem, app should retry».", "1: That catch «misses¦gets» StackOverflowError.", "+: Catching Error is «possible¦impossible»."]
  - each: ["~: I always picture the little family tree with Throwable at the top, because once you have that in your head the rest more or less follows.", "1: A handler for Exception «lets a stack overflow fly straight past, as it's on the other branch¦stops a stack overflow too, as it's on the same branch».", "0: Errors are meant for «fatal things like running out of heap, which ordinary code leaves alone¦mistakes that the compiler finds, like a missing semicolon in the code», whereas exceptions are things that you can sensibly deal with."]
  - swap: ["0: An «Error¦Exception» is serious and normally not handled, an «Exception¦Error» may be.", "1: catch (Exception e) misses StackOverflowError."]
java/escape-analysis:
  - each: ["0: checks: does obj «leave its method/thread¦have a null field»?", "1: if it stays local → «no heap alloc, fields in registers¦allocated straight in old gen»", "+: done by «JIT¦javac»"]
  - each: ["~: It's the reason I stopped worrying about little temporary objects like iterators or points in a tight loop, at least until a profiler tells me otherwise.", "0: Basically the compiler works out whether «anything beyond the current method or thread could ever see an object¦any exception thrown in the current method could go uncaught».", "1: When an object is purely local it can «skip allocating it and keep the fields as plain scalars¦allocate it as usual and run its finalizer straight away».", "+: Locks on such an object «can be dropped too¦must always be kept», and the whole thing leans on inlining."]
  - each: ["0: It finds if object «is visible outside of method¦contains special characters».", "1: Heap allocation can be removed for objects which «do not escape¦do escape».", "+: This is «never¦always» guaranteed."]
java/exception-cost:
  - each: ["0: cost = «fillInStackTrace¦entering try».", "1: bad fields are normal → «validate, return Optional¦throw checked ones instead»"]
  - each: ["0: Yeah, so most of it's, um, «recording all the frames whenever one's created¦setting up the try block every time».", "1: I'd «test the field first and return a status¦keep throwing but catch it further up».", "+: A deeper stack makes it «dearer¦cheaper».", "~: I'd profile to confirm."]
  - swap: ["0: «Capturing the stack trace¦Entering the try» is the expensive bit, «entering the try¦capturing the stack trace» is nearly free.", "1: Report bad input with a return value."]
java/factory-method-vs-abstract:
  - each: ["0: Factory Method is «child class override one method to choose product¦any static method which return object».", "1: Abstract Factory make «whole set of matching products¦one product step by step»."]
  - each: ["1: An abstract factory is an object producing «several products that belong together, like a theme's widgets¦copies of one existing object, like a document template».", "0: With Factory Method, the concrete class is chosen by «a subclass overriding a creation hook¦the garbage collector at allocation time».", "+: An example of the latter is «iterator¦Math.max»."]
  - swap: ["0: «Factory Method¦Abstract Factory»: a subclass decides what to instantiate.", "1: «Abstract Factory¦Factory Method»: an object creating a family of related products."]
java/field-defaults-vs-locals:
  - each: ["0: Fields get 0 and «null¦empty string».", "1: Local without value, reading it «does not compile¦gives garbage»."]
  - each: ["1: For a local, uh, «javac just refuses to build it¦you get an exception at run time».", "0: Fields are filled in for you, so the number's «zero¦minus one» and the string's, like, null.", "+: A local needs assigning on «every path¦at least one path».", "~: Booleans start false."]
  - swap: ["0: «Fields¦Locals» default to 0 and null;", "1: reading unassigned «locals¦fields» is a compile error."]
java/field-hiding:
  - each: ["0: «animal woof¦dog woof»", "1: fields go by «the variables type¦the real object»", "2: methods go by «the real object¦the variables type»"]
  - each: ["2: The call to sound is «virtual, so the Dog version runs¦static, so the Animal version runs».", "1: The name is looked up on «Animal, the type pet is declared with¦Dog, the class pet really has».", "0: You get «animal woof¦animal noise».", "+: Dog's field «hides¦overrides» the inherited one."]
  - swap: ["0: animal woof.", "1: «Fields¦Methods» follow the declared type,", "2: «methods¦fields» follow the actual class."]
java/final-keyword:
  - each: ["0: var: «assign once¦assign freely».", "1: method: no «override¦overload».", "2: class: no «subclasses¦instances».", "3: list.add «still ok¦throws»"]
  - each: ["3: You «can still¦can no longer» add to the list.", "0: The variable itself «can't be pointed at anything else¦can be reassigned within its class».", "2: Nobody can «inherit from¦instantiate» a final class,", "1: and subclasses can't «replace¦call» a final method.", "~: String is a final class."]
  - swap: ["0: Final variables can't be reassigned,", "1: a final «method¦class» can't be overridden,", "2: a final «class¦method» can't be extended.", "3: The list stays modifiable."]
java/finally-after-return-value:
  - each: ["0: Gives «1¦2».", "1: Value for return is copied «before¦after» finally.", "+: Finally «still runs¦is skipped»."]
  - each: ["~: It's the sort of thing I'd never want to see in real code, but it does make for a nice question about evaluation order.", "1: When execution hits the return, «the current number is stashed away, and only then does the cleanup block go¦only the variable is noted, and it is read once the cleanup block is over».", "0: So the caller receives «one¦two».", "+: Had it been a mutable object like a list, changes made to it in there «would show up¦would be lost» for the caller."]
  - swap: ["0: Returns «1¦2», not «2¦1».", "1: The «return value is saved¦finally block runs» first, then the «finally block runs¦return value is saved»."]
java/findfirst-vs-findany:
  - each: ["0: findFirst give «earliest in order¦smallest in value».", "1: findAny give «whichever it want¦always the last».", "2: It is better for «parallel, when no matter which¦parallel, when order is important»."]
  - each: ["1: findAny «may hand back any match¦picks a match uniformly at random»,", "0: while findFirst «respects the stream's order¦sorts the stream beforehand».", "2: I choose findAny when «running in parallel and any hit is fine¦I need the same answer on every run».", "~: Both return an Optional."]
  - swap: ["0: «findFirst¦findAny» follows encounter order,", "1: «findAny¦findFirst» may return any element,", "2: so prefer «findAny¦findFirst» in parallel when any match will do."]
java/flaky-async-test:
  - each: ["0: on a busy ci box the job «isnt always done¦is always done» in 200ms,", "1: block on «future.get w a timeout¦a 2 sec sleep» insted"]
  - each: ["1: I would wait on a latch that the task counts down «when it finishes¦before it starts», with a timeout.", "0: At present the sleep is racing «the worker, which can lose¦the compiler, which can lose».", "+: A longer sleep «cannot guarantee¦will guarantee» a pass.", "~: CI runners often share their cores."]
  - each: ["+: Well, if threads aren't the point, inject an executor using «the calling thread¦a bigger pool».", "0: It flakes since, uh, the work sometimes ends «after¦before» the sleep does.", "1: So «poll until it's really done, with a deadline¦just retry the test until it passes»."]
java/flyweight-state:
  - each: ["0: one mesh+texture obj per «species¦tree»", "1: x,y stays «outside it¦inside it»", "2: shared ones must be «read only¦mutable»"]
  - each: ["~: A million copies of the same texture is obviously where the memory is going, although I'd confirm that with a profiler before redesigning anything.", "0: I would create «just twenty objects with the heavy mesh and texture, and point every tree at one¦a pool of tree objects with the heavy mesh, each lent to one tree at a time».", "1: Things like position and height «stay with the individual tree and get passed in¦move into the species object and get stored there».", "+: That per-tree part is called «extrinsic¦intrinsic» state.", "2: And whatever is shared «must never be modified¦must be modified before each draw»."]
  - swap: ["0: Share one object per species holding the «mesh¦position»,", "1: keep the «position¦mesh» outside, per tree,", "2: and make the shared objects immutable."]
java/fork-join-work-stealing:
  - each: ["0: Free worker «steals from deque of busy one¦waits for a central dispatcher».", "1: Common pool is «small and shared, blocking hurts others¦private per caller, blocking hurts nobody»."]
  - each: ["1: So the common pool has, um, about «one thread per core¦a hundred threads per core» for the whole JVM, and tying those up stalls everybody else.", "0: For balance, a worker that runs dry «pinches tasks from someone else's queue¦shuts down and leaves the rest».", "+: It takes the «oldest¦newest» ones."]
  - swap: ["0: «Idle¦Busy» workers steal from the deques of «busy¦idle» ones.", "1: Blocking the few common threads starves unrelated work."]
java/functional-interface:
  - each: ["0: exactly 1 «abstract¦default» method", "1: annotation → «javac enforces that¦JVM speeds it up»", "+: lambdas work «without it too¦only with it»"]
  - each: ["0: It has «a single unimplemented method¦any number of unimplemented methods».", "1: With the annotation, adding a second one «breaks the build right there¦is only noticed at run time».", "+: Static and default methods «don't count¦count as well».", "~: Runnable is the oldest example I know."]
  - swap: ["0: Exactly one «abstract¦default» method, with any number of «default¦abstract» ones.", "1: The annotation has the compiler check it."]
java/g1-humongous-objects:
  - each: ["0: size ≥ «50%¦10%» of a region", "1: needs «adjacent¦scattered» regions → waste + more GCs", "2: chunk it or «↑¦↓» G1HeapRegionSize", "+: born in «old gen¦Eden»"]
  - each: ["~: We had this with a service that read whole uploads into byte arrays, and it took us an embarrassingly long time to connect the two things.", "0: G1 calls anything humongous once it reaches «half of one region¦half of the whole heap».", "1: Each of them «needs an unbroken run of regions, so the tail is wasted and collections start early¦gets split over any free regions, so nothing is wasted but reads are slower».", "2: What I'd do is «stream the data in small pieces or make the regions bigger¦merge the data into larger arrays or make the regions smaller»."]
  - each: ["0: «big arrays, half a region or more¦any objects, older than 15 gcs»", "1: they want «back to back regions¦native memory pages» which wastes room n forces gcs", "2: make them «smaller¦static»"]
java/gc-reachability-cycles:
  - each: ["0: eligible = «no path from any root¦refcount hits 0».", "1: isolated A↔B «gets collected¦leaks forever»"]
  - each: ["1: Yeah, a pair that just point at each other, um, «get cleaned up fine¦keep each other alive».", "0: An object can go once «you can't get to it from live stacks, statics and so on¦the method that created it returns, whoever holds it».", "+: Java «traces¦counts references»."]
  - swap: ["0: It's eligible when «unreachable¦reachable» from the roots and kept while «reachable¦unreachable».", "1: An isolated cycle can be collected."]
java/generational-heap:
  - each: ["0: most objs = «short¦long»-lived", "1: → minor GC «frees lots for little work¦frees little at great cost»", "2: tenured after «surviving N GCs¦living N seconds»"]
  - each: ["~: This is one of those things I only understood after staring at GC logs for a week.", "2: Anything that «is still alive after a number of collections¦has been read a certain number of times» gets moved over to the old space.", "+: Fresh objects begin life in «Eden¦a survivor space», by the way.", "0: The whole design rests on the observation that «nearly everything becomes garbage almost immediately¦nearly everything stays in use until shutdown»,", "1: and sweeping through just the young area regularly wins back loads of memory at low cost, because the work scales with «the handful of live objects¦the number of dead objects»."]
  - swap: ["0: Most objects die quickly,", "1: so collecting the «young¦old» generation frequently frees a lot cheaply.", "2: Repeated survivors are promoted to the «old¦young» generation."]
java/generic-method-syntax:
  - each: ["0: <T> «introduces the method's own type var¦is the return type».", "1: «compiler works out¦jvm works out at runtime» String from names"]
  - each: ["1: You «don't spell it out, as javac deduces String from what you pass¦must spell it out, as javac can't deduce it from what you pass».", "0: The prefix «declares T for just this method¦refers to the T of the enclosing class».", "+: The class «needn't¦must» be generic."]
  - swap: ["0: It declares a type parameter on the «method¦class», not the «class¦method».", "1: T is inferred from the argument on each call."]
java/generic-varargs-safety:
  - each: ["0: T... is «array, cannot check erased type¦List, checks type at runtime».", "1: Annotate if you «only read it, no store, no leak¦store into it or return it»."]
  - each: ["~: You mostly meet this when writing little helper methods in the style of Arrays.asList, and the annotation is only allowed on things that can't be overridden.", "0: The warning is there because the arguments get packed into an array, and that array «can't police an element type that has been erased¦is shared between all the threads calling the method».", "1: It's fair to add the annotation when you «never write to the array or hand it out¦return the array to the caller for reuse».", "+: The compiler «takes your word for it¦then proves the method is safe»."]
  - swap: ["0: Varargs are an array, which can't enforce an erased type.", "1: The annotation is «right¦wrong» if you only read the elements and «wrong¦right» if you store into or expose it."]
java/generics-are-invariant:
  - each: ["0: generics r «invariant¦covariant».", "1: else u could «shove an Integer in among the strings¦no longer add any strings».", "+: a cast «doesnt make¦makes» it safe"]
  - each: ["1: If it compiled, somebody could «put a Date into your strings through the alias¦turn your list read-only through the alias».", "0: Subtyping of the elements «doesn't carry over¦always carries over» to the lists.", "+: A read-only method can take «List<?>¦List<Object>» to accept it.", "~: Arrays do allow this."]
  - each: ["0: List<String> «is not¦is» a subtype of List<Object>.", "1: objs.add(42) would «pollute the original list¦be converted to \"42\"»,", "+: and a reader would hit «ClassCastException¦ArrayStoreException»."]
java/gradle-api-vs-implementation:
  - each: ["0: api → consumers «can¦can't» compile against it", "1: implementation → off their «compile¦runtime» classpath", "2: bump an implementation dep → «no consumer recompile¦all consumers recompile»"]
  - each: ["1: So implementation is, uh, «invisible¦visible» to your consumers' compiler,", "2: which means changing it «doesn't force¦always forces» them to recompile.", "0: And api «leaks onto their compile classpath¦only reaches their test classpath».", "+: At runtime implementation deps are «still there¦left out»."]
  - swap: ["0: «api¦implementation» dependencies show on consumers' compile classpath,", "1: «implementation¦api» ones are hidden from it,", "2: so changing an «implementation¦api» one spares consumers a recompile."]
java/happens-before-piggyback:
  - each: ["0: «42 only¦0 possible».", "1: write of ready «hb¦is unordered with» the read that sees it.", "2: earlier data write «rides along¦can stay stale»"]
  - each: ["1: Storing to a volatile happens-before «a load that observes it¦every load, even earlier ones».", "2: Everything the writer did «ahead of¦after» that store is published with it.", "0: So a zero «can never¦can sometimes» be printed.", "+: Swap the two assignments and the guarantee «is gone¦still holds»."]
  - swap: ["0: Only 42.", "1: The volatile «write¦read» happens-before the «read¦write» of ready,", "2: which makes the earlier store to data visible too."]
java/hashmap-internals:
  - each: ["0: «key¦value».hashCode() -> bucket.", "1: clash -> «chained there¦old entry overwritten».", "2: match via «equals¦==».", "3: >75% full -> «table doubles¦oldest evicted»"]
  - each: ["0: The key's «hash code¦insertion order» selects a bucket.", "1: Colliding entries «share it in a linked chain¦probe on to the next free bucket»,", "2: and get finds the right one using «equals¦toString».", "3: Past the load factor the array «grows and is redistributed¦stays the same size».", "+: Long chains become «red-black trees¦skip lists»."]
  - swap: ["0: «hashCode¦equals» chooses the bucket,", "1: collisions are chained in it,", "2: «equals¦hashCode» identifies the matching key there,", "3: and the array doubles when too full."]
java/hashmap-power-of-two:
  - each: ["0: index = hash «&¦^» (n-1), no division.", "1: h ^ h>>>16 folds top bits down → «fewer¦zero» collisions"]
  - each: ["1: The XOR lets the upper half of the hash influence the lower half, «so fewer keys clash¦so distinct keys can never clash».", "0: With a size of two to the k, choosing a bucket takes «a single AND rather than a modulo¦a single modulo rather than an AND».", "~: Hashtable uses a remainder instead."]
  - swap: ["0: A power of two lets a mask pick the index from the «low¦high» bits.", "1: The XOR mixes the «high¦low» bits into the «low¦high» ones to cut collisions."]
java/hashmap-presizing:
  - each: ["0: grows past «1024 × 0.75 = 768¦1024 × 0.5 = 512» entries.", "1: ask for 1000 «/¦×» 0.75.", "+: arg = «buckets, not entries¦entries, not buckets»"]
  - each: ["1: Size it as the expected count «divided by¦multiplied by» the load factor.", "0: The table doubles as soon as «the entry count passes three quarters of the capacity¦every one of its buckets is occupied».", "+: Since Java «19¦8» there is HashMap.newHashMap to help.", "~: Guava has a similar factory."]
  - swap: ["0: It resizes once size passes capacity «times¦divided by» the load factor,", "1: so request the expected size «divided by¦times» the load factor."]
java/hashmap-tree-bins:
  - each: ["0: long chain → «red-black tree¦nested hash table».", "1: Comparable: «O(log n)¦O(1)», otherwise maybe O(n).", "+: resizing «can't¦will» separate equal hashes"]
  - each: ["~: As far as I remember this was partly a response to hash flooding attacks on web servers, where someone sends lots of colliding parameter names on purpose.", "0: What the map does is take a bin that has become too crowded and «rebuild it as a self-balancing tree¦spill it into the neighbouring empty bins».", "+: That kicks in at around «eight¦eight hundred» entries.", "1: Now, if the keys can be ordered, it knows whether to go left or right and you get log n, and if they can't, «it may still have to visit every node¦it throws ClassCastException on insertion»."]
  - swap: ["0: The crowded bucket turns from a «linked list¦balanced tree» into a «balanced tree¦linked list».", "1: Lookup is «logarithmic¦linear» with Comparable keys and can be «linear¦logarithmic» without."]
java/hashmap-vs-hashtable:
  - each: ["1: hashmap takes null key n values, hashtable «throws on either¦takes null values only».", "0: «only hashtable locks¦both of them lock» so threads r «unsafe¦safe» on hashmap"]
  - each: ["0: Um, so Hashtable «synchronises its methods¦uses lock-free swaps», and HashMap, like, has no protection at all.", "1: With nulls, HashMap is fine with them as key or value, and Hashtable, uh, «blows up on both¦silently skips both».", "+: For sharing I'd grab «ConcurrentHashMap¦a plain HashMap», honestly."]
  - swap: ["0: «Hashtable¦HashMap» is synchronised and «HashMap¦Hashtable» isn't.", "1: Null keys and values work in «HashMap¦Hashtable» but throw in «Hashtable¦HashMap»."]
java/hashset-backed-by-map:
  - each: ["0: its a «hashmap with ur items as keys¦sorted arraylist of ur items»,", "1: dupes found by «hashcode then equals¦compareTo».", "+: adding one «returns false¦throws»"]
  - each: ["1: It spots a duplicate by hashing to a bucket and then comparing with «equals¦the == operator».", "0: Internally the elements are the «keys¦values» of a HashMap.", "+: Every entry has «the same dummy object¦an occurrence count» as its value.", "~: TreeSet wraps a TreeMap similarly."]
  - swap: ["0: Elements are the keys of an internal HashMap.", "1: «hashCode¦equals» picks the bucket and «equals¦hashCode» confirms the duplicate."]
java/heap-pollution-late-failure:
  - each: ["0: «1¦0», then CCE on last line.", "1: list «never checks¦checks» what goes in.", "2: hidden (String) cast sits at the «get¦add»"]
  - each: ["1: While running, the ArrayList «has no idea it's meant for strings¦knows it's meant for strings».", "2: javac puts «a cast¦a toString call» at the point where you take the element out.", "0: So you see 1, and then the final line «throws ClassCastException¦assigns \"42\"».", "+: It's called heap «pollution¦fragmentation»."]
  - swap: ["0: Prints 1, then ClassCastException at the «get¦add».", "1: The list does no type check on «add¦get»;", "2: the compiler's cast is on «get¦add»."]
java/implicit-super-call:
  - each: ["0: hidden «super()¦this()» inserted, no Vehicle() to match", "1: fix: `Car() { «super(4)¦Vehicle(4)»; }`", "+: ctors «aren't¦are» inherited"]
  - each: ["0: The compiler quietly adds a call to the parent's no-argument constructor, and «Vehicle has none¦Vehicle's is private».", "1: Begin Car's constructor with «super and a wheel count¦this and a wheel count».", "~: The error message is fairly cryptic the first time you meet it."]
  - swap: ["0: «Car¦Vehicle» implicitly calls a no-arg constructor that «Vehicle¦Car» lacks.", "1: Call super(4) in «Car¦Vehicle»."]
java/infinite-stream-sorted:
  - each: ["0: // «no output, then OOM¦prints 1 2 3»", "1: // sorted «waits for all input¦emits as it goes»", "2: fix: «`.limit(3).sorted()`¦`.sorted().parallel().limit(3)`»"]
  - each: ["1: So sorting, uh, «has to see everything before it lets anything out¦only looks at the three that limit asks for»,", "0: and you get «nothing printed and finally the heap runs out¦three numbers printed and then a stack overflow».", "2: Put the limit «ahead of the sort¦after the forEach»."]
  - swap: ["0: No output, then it runs out of memory.", "1: «sorted¦limit» must buffer every element first.", "2: Put «limit¦sorted» before «sorted¦limit»."]
java/initialisation-order:
  - each: ["0: Output is «13254254¦13245245».", "1: Static blocks go «one time¦every time», A then B.", "2: Block 5 go after A() and «before¦after» body of B()."]
  - each: ["~: Let me work through it slowly, because I always get these wrong when I rush, and I'd never write a class like this on purpose.", "1: The static initialisers fire a single time, «superclass and then subclass¦subclass and then superclass».", "2: For each object, the bare block runs «between the parent's constructor and the rest of B's constructor¦ahead of both the parent's constructor and B's constructor».", "+: Its being written below the constructor «makes no difference¦makes it run later».", "0: Putting all of that together, you get «13, then 254, then 254¦13, then 254, then 13254»."]
  - swap: ["0: 13254254.", "1: «Static¦Instance» blocks run once, parent first;", "2: «instance¦static» blocks run after the parent constructor and before the class's own constructor body."]
java/inner-vs-static-nested:
  - each: ["0: inner has a «secret pointer to¦private copy of» the outer obj", "1: static one «doesnt¦does too»", "2: so a lingering listener «keeps outer alive¦gets outer freed early»"]
  - each: ["1: So a static nested one, uh, «isn't tied to any outer object¦is tied to one shared outer object».", "0: An inner one carries «a strong¦a weak» reference to whatever created it.", "2: If it lives on, the outer «can't be collected¦gets cloned on each GC».", "+: You can have «many instances¦only one instance» of the static kind."]
  - swap: ["0: «Inner¦Static nested» instances reference an enclosing object,", "1: «static nested¦inner» ones have none,", "2: so a long-lived «inner¦static nested» object stops the outer being collected."]
java/instanceof-pattern:
  - each: ["0: checks its a string and «gives u s already cast¦fills s using toString»", "1: null «just doesnt match¦throws npe»"]
  - each: ["1: Uh, with null you «get false and skip the branch¦get true and enter the branch».", "0: Otherwise it's, you know, a type check and «a cast into s¦a deep copy into s» in one go.", "+: And s is usable «only where the test passed¦even where the test failed».", "~: Handy in equals."]
  - each: ["0: If obj is String, «it is bound to new variable s¦it is compared with old variable s».", "1: For null the condition is «false¦true».", "~: I like this feature."]
java/integer-division-to-double:
  - each: ["0: «3.0¦3.5»", "1: int/int «chops the .5¦keeps the .5»", "2: fix: «(double) total / count¦(double) (total / count)»"]
  - each: ["1: With whole numbers on both sides, the division «throws away the remainder¦rounds to the nearest».", "0: The output is «3.0¦4.0».", "2: Convert one side to double «before¦after» dividing to get the true average.", "+: The type of the target variable «doesn't affect¦decides» how it divides."]
  - each: ["2: Cast total to «double¦long» first for the exact answer.", "0: As is you see «3.0¦3»,", "1: because int division «truncates¦is floating point here».", "~: Modulo would give the leftover."]
java/java-time-instant-local:
  - each: ["0: Instant is «one same moment for all world¦a length of time, like 5 seconds».", "1: LocalDateTime is wall clock «without zone¦with machine zone».", "2: For payment I take «Instant¦LocalDateTime»."]
  - each: ["2: I would store the payment as «an Instant¦a LocalDate».", "0: An Instant pins down «one unambiguous moment in UTC¦a time of day without a date».", "1: LocalDateTime has a calendar date and clock time «but no zone or offset¦plus a fixed UTC offset».", "+: Apply the viewer's zone «for display¦before storing»."]
  - swap: ["0: «Instant¦LocalDateTime» = exact point on the timeline,", "1: «LocalDateTime¦Instant» = date and time, no zone.", "2: Payments: «Instant¦LocalDateTime»."]
java/java17-inaccessible-object:
  - each: ["0: 17 «blocks reflection into jdk internals¦removed reflection from the jdk»", "1: for now pass «--add-opens¦--illegal-access=permit»", "2: later «bump the lib¦make the jdk field public»"]
  - each: ["~: We went through exactly this with an old serialisation library, and it was the only real obstacle in the whole migration.", "0: The JDK's own packages are now «closed to deep reflection by default¦encrypted on disk by default».", "+: On 11 the same access «only printed a warning¦was already a hard error».", "1: To get running today you start the JVM with «--add-opens¦--add-modules» for java.base/java.lang, which is a one-line change in the launch script.", "2: The proper answer, though, is «moving to a library version that sticks to supported APIs¦keeping the library as it is, since internals never change»."]
  - swap: ["0: «17¦11» forbids reflection on JDK internals, which «11¦17» allowed.", "1: «Short¦Long» term: --add-opens.", "2: «Long¦Short» term: upgrade the library."]
java/jdbc-batch-updates:
  - each: ["0: Every row is own «trip to server¦new TCP connection».", "1: Use «addBatch + executeBatch¦setFetchSize».", "2: Auto-commit «off¦on», so many rows one commit."]
  - each: ["1: I'd «queue rows with addBatch and send them with executeBatch¦queue rows with executeQuery and send them with flush»,", "2: and «disable¦enable» auto-commit so a whole chunk is committed together.", "0: Right now you pay «network latency once per row¦a fresh login once per row».", "+: A batch alone «isn't necessarily¦is always» atomic."]
  - each: ["0: 50,000 inserts = «50,000 round trips¦one round trip».", "2: «Commit manually per chunk, auto-commit off¦Keep auto-commit, it commits once at the end».", "1: Send them «as JDBC batches¦with a bigger fetch size».", "~: MySQL has rewriteBatchedStatements."]
java/jdbc-connection-leak:
  - each: ["0: «conns borrowed n never returned¦db is overloaded».", "1: hikari «leakDetectionThreshold¦connectionTimeout» logs who took it.", "2: fix w/ «try-with-resources¦a bigger pool»"]
  - each: ["~: The restart helping is the giveaway for me, and a graph of active connections creeping up like a staircase would pretty much settle it.", "0: I'd suspect that some code path, probably an error one, «takes a connection and never gives it back¦gives its connection back far too early».", "1: To find the culprit I'd enable «the pool's leak detector, which logs the borrower's stack¦the slow query log, which shows the Java borrower's stack».", "2: Then I'd make sure each one is «opened in try-with-resources¦set to null so the collector returns it».", "+: A larger pool «only delays it¦cures it for good»."]
  - each: ["2: «Auto-close every connection with try (…)¦Close connections on the happy path only».", "0: It's a «connection leak¦lock contention problem in the database».", "1: «Pool leak detection¦GC logging» points at the guilty code."]
java/jdbc-core-interfaces:
  - each: ["0: Connection = «db session¦pool of sessions».", "1: PreparedStatement = runs SQL w/ «bound params¦params pasted in as text».", "2: ResultSet = «row cursor¦update count»"]
  - each: ["~: I usually have a framework on top, but it is worth knowing the plain version because that's what shows up in the stack traces.", "0: First you get a Connection, which is «your live conversation with the database¦the cached copy of the database's tables».", "1: From that you make a PreparedStatement, which «takes your values for the question marks and runs the query¦takes your login details and opens the network socket».", "2: And the ResultSet is «how you step through the rows that came back¦how you commit or roll back what you did».", "+: It starts out «before¦on» the first row."]
  - swap: ["0: The Connection is the session.", "1: The «PreparedStatement¦ResultSet» executes parameterised SQL,", "2: the «ResultSet¦PreparedStatement» is a cursor over rows."]
java/jdbc-dynamic-sort-column:
  - each: ["0: ? is for «values only, not column names¦any part of the sql».", "1: «look choice up in a whitelist¦just concat what they typed»"]
  - each: ["1: I'd, um, «translate their pick through a fixed map of columns I trust¦strip the quotes from their text and paste it in».", "0: A parameter's «always data, never an identifier¦able to be an identifier if you use setObject».", "+: The direction needs «the same treatment¦no checking at all»."]
  - swap: ["0: Placeholders bind «values¦identifiers», not «identifiers¦values».", "1: Map the choice to an allowed list of columns."]
java/jdbc-execute-methods:
  - each: ["0: executeQuery: select → «ResultSet¦List».", "1: executeUpdate → «rows touched¦new primary key».", "2: execute → true if «first result is a ResultSet¦it succeeded»"]
  - each: ["2: Plain execute gives a boolean telling you whether «the first thing back is a set of rows¦the statement ran without errors».", "1: executeUpdate is for writes and reports «how many rows changed¦the changed rows themselves».", "0: executeQuery is for «selects¦deletes» and gives a ResultSet.", "+: Schema changes report «zero¦minus one»."]
  - swap: ["0: «executeQuery¦executeUpdate» returns a ResultSet for selects,", "1: «executeUpdate¦executeQuery» a row count,", "2: execute a boolean for whether the first result is a ResultSet."]
java/jdbc-manual-transaction:
  - each: ["0: c.setAutoCommit(«false¦true»);", "1: try { u1; «u2; c.commit();¦c.commit(); u2;» }", "2: catch (SQLException e) { c.«rollback¦commit»(); }"]
  - each: ["0: First, um, you «switch off auto-commit¦call begin on the connection».", "2: If either one throws you «roll back¦just close, which is guaranteed to undo it»,", "1: and you commit «once, when both have worked¦after each of the two».", "+: They have to use «the same connection¦separate connections»."]
  - swap: ["0: Disable auto-commit.", "1: «Commit¦Roll back» when both succeed,", "2: «roll back¦commit» if either fails."]
java/jdbc-null-int:
  - each: ["0: «0¦null».", "1: getInt gives «primitive, cant hold null¦an Integer, can hold null».", "2: check «rs.wasNull() right after¦rs.isNull(1) just before»"]
  - each: ["~: We once had missing ages showing up as newborn customers in a report, so this one has stuck with me ever since.", "1: The method's return type is «a bare int, which has no way of saying nothing¦a boxed Integer, which the driver leaves empty».", "0: What you actually see is «a zero¦a NullPointerException».", "2: To tell the difference you ask wasNull «immediately after¦immediately before» fetching that column.", "+: Or you use getObject with Integer.class, which gives «a real null¦zero as well» when it's missing."]
  - swap: ["0: Prints «0¦null», not «null¦0»,", "1: as getInt's primitive can't be null.", "2: Call wasNull straight afterwards."]
java/jdbc-prepared-statement:
  - each: ["0: Values travel as data, so no «SQL injection¦cross-site scripting».", "1: Same text, DB can reuse the «plan¦result rows» for other values."]
  - each: ["1: Speed-wise, um, the database «can parse it once and run it with new values¦has to parse it afresh for each new value».", "0: And a quote in the input «can't turn into SQL¦still runs as SQL».", "+: Concatenating into a prepared statement is, like, «still unsafe¦safe as well»."]
  - swap: ["0: «Placeholders¦Concatenated strings» stop injection, unlike «concatenated strings¦placeholders»,", "1: and «placeholders¦concatenated strings» let the database reuse the statement."]
java/jdbc-stream-large-result:
  - each: ["0: pg driver «buffers all rows up front¦pulls one row per next()».", "1: «setFetchSize¦setMaxRows»(1000) for chunks", "2: + setAutoCommit(«false¦true») or it's ignored"]
  - each: ["1: Give the statement a «fetch size¦query timeout» so the data comes in portions.", "2: That only works with auto-commit «disabled¦enabled».", "0: Otherwise the driver «has pulled everything into the heap before your loop starts¦opens a new connection for each row in your loop».", "+: The result set must be «forward-only¦scrollable»."]
  - swap: ["0: The driver loads the whole result by default.", "1: Set a fetch size,", "2: which works with auto-commit «off¦on» and is ignored with it «on¦off»."]
java/jit-warm-up:
  - each: ["0: at first bytecode is «just interpreted so slow¦run directly by the cpu so slow»", "1: then «hot methods¦rarely used methods» get jitted to native"]
  - each: ["0: Early on the JVM is «stepping through bytecode in an interpreter¦parsing your source files line by line», which is slow.", "1: Once a method proves hot, «the JIT¦javac» turns it into optimised native code.", "+: It «never compiles¦always compiles» the whole program up front.", "~: That is why teams warm instances before sending traffic."]
  - swap: ["0: It starts out in the slow «interpreter¦JIT»,", "1: then the «JIT¦interpreter» turns hot code into optimised machine code."]
java/jpa-batch-inserts:
  - each: ["0: every N rows: «flush() + clear()¦flush() alone frees memory».", "1: set «hibernate.jdbc.batch_size¦hibernate.jdbc.fetch_size» to group inserts.", "2: → SEQUENCE, IDENTITY «kills batching¦can't reach a million»"]
  - each: ["2: First, um, move to sequences, since identity columns «force the inserts out one by one¦lock the whole table on each read».", "1: Then «enable¦disable» JDBC batching so they travel in groups.", "0: And every thousand or so, flush and «empty the context¦call System.gc» to let go of them."]
  - swap: ["0: Flush and clear periodically,", "1: turn on JDBC batching,", "2: and use «SEQUENCE¦IDENTITY» ids, as «IDENTITY¦SEQUENCE» disables batching."]
java/jpa-bulk-update-stale:
  - each: ["0: «10¦20».", "1: bulk jpql «goes straight to db, skips loaded objs¦updates loaded objs too».", "2: «em.refresh(b)¦em.flush()» for the new one"]
  - each: ["1: An update query «works on the rows and leaves the session's objects alone¦works on the session's objects and leaves the rows alone».", "0: You see «the old ten¦the new twenty».", "2: To get the current price, «clear the EntityManager and load it again¦simply call find one more time».", "+: Spring Data has «clearAutomatically¦no option» for this."]
  - swap: ["0: Prints 10.", "1: The bulk update changes the «database¦persistence context» and bypasses the «persistence context¦database».", "2: Refresh or clear."]
java/jpa-dirty-checking:
  - each: ["0: row «gets the new title¦stays the same».", "1: hibernate «diffs managed objs at flush¦sends sql inside the setter»"]
  - each: ["1: So Hibernate, uh, «compares the entity with a snapshot when it flushes¦only notices entities you pass to save»,", "0: and the title «does end up in the database¦never reaches the database».", "+: Committing «triggers¦skips» the flush.", "~: It surprises a lot of people."]
  - swap: ["0: The row is updated.", "1: Dirty checking at flush covers «managed¦detached» entities, not «detached¦managed» ones."]
java/jpa-entity-equality:
  - each: ["0: persist sets id → hash «changes¦stays same».", "1: contains() now «false¦throws».", "2: use «natural key or ctor UUID¦every field»"]
  - each: ["~: Lombok's generated methods make this really easy to walk into, and it usually shows up first in a collection on a parent entity.", "0: Saving fills in the id, and so the object «suddenly hashes to something else¦keeps the hash it had before».", "1: The set «looks in another bucket and says it isn't there¦rehashes it for you and still finds it there».", "2: I'd compare on «something fixed from the moment it's constructed, like an ISBN¦all of the columns together, including mutable ones»."]
  - each: ["2: Equality should rest on «an unchanging business key¦the version column».", "0: The hash shifts «when the id is generated¦when the set is iterated»,", "1: and the set «loses track of¦deletes the row of» the entity."]
java/jpa-entity-states:
  - each: ["0: transient = «just new'd, never saved¦saved, then deleted».", "1: managed = «context watches it¦row is locked».", "2: detached = «saved once, now untracked¦row deleted»"]
  - each: ["1: A managed one is «being watched by the EntityManager¦read-only until you call save».", "2: A detached one has a row, but the context «has stopped following it¦still saves its changes».", "0: A transient one «has only been constructed and never stored¦has been stored but not yet committed».", "+: The fourth state is «removed¦cached»."]
  - swap: ["0: «Transient¦Detached» is new and never persisted,", "1: managed is tracked by the context,", "2: «detached¦transient» was persisted but is no longer tracked."]
java/jpa-fetch-join-paging:
  - each: ["0: Join gives «one row per book¦exactly one row per author».", "1: Hibernate «reads all, cuts page in RAM¦puts LIMIT in the SQL».", "2: «First page ids, then fetch books¦Just add DISTINCT»."]
  - each: ["2: I'd «select twenty author ids, then load those with their books¦keep the one query and mark the books eager».", "0: In the joined result an author «is repeated for every book¦appears only once»,", "1: and Hibernate «fetches the lot and slices it in the JVM¦lets the database apply the limit».", "+: It «logs a warning¦logs nothing» about that."]
  - swap: ["0: The join gives several rows per author,", "1: so paging happens in «memory¦SQL», not in «SQL¦memory».", "2: Page ids first, then fetch books."]
java/jpa-flush-vs-commit:
  - each: ["0: flush = SQL out, tx «still open¦ended».", "1: commit = «permanent¦still undoable».", "2: auto: pre-commit + «before affected queries¦after every setter»"]
  - each: ["2: Hibernate does it for you at commit and «ahead of a query that touches pending changes¦on a timer every few seconds».", "0: Flushing pushes the statements to the database, «but you can still roll back¦and you can no longer roll back».", "1: Committing «makes them stick for good¦only clears the cache»."]
  - swap: ["0: «Flush¦Commit» sends SQL and leaves the transaction open;", "1: «commit¦flush» makes it permanent.", "2: Hibernate auto-flushes before commits and affected queries."]
java/jpa-hibernate-spring-data:
  - each: ["0: JPA is «only the ORM standard¦a database driver».", "1: Hibernate «implements¦competes with» it.", "2: Spring Data «makes repositories above it¦is provider replacing Hibernate»."]
  - each: ["~: It confused me for ages when I started, since one Boot starter pulls in all three and you can't see where each of them ends.", "2: At the top, Spring Data «writes repository classes from your interfaces, using JPA¦writes the SQL itself, with no JPA provider involved».", "0: JPA is «a set of interfaces and rules for mapping objects to tables¦a complete engine that maps objects to tables by itself».", "1: And Hibernate is «the best-known library that fulfils those rules¦the connection pool that sits under all that».", "~: EclipseLink is another name you hear."]
  - swap: ["0: «JPA¦Hibernate» is the mapping spec,", "1: «Hibernate¦JPA» implements it,", "2: Spring Data generates repositories on top."]
java/jpa-inheritance-strategies:
  - each: ["0: SINGLE: «all types, 1 table¦1 table per leaf»,", "1: child cols «must allow NULL¦must be NOT NULL».", "2: JOINED: table per «class¦instance»,", "3: reads «slower, joins¦faster, no joins»"]
  - each: ["~: I tend to decide by how different the subclasses really are, and quite often the honest answer is to avoid inheritance altogether.", "2: With JOINED, «every class in the hierarchy has a table for its own fields¦only leaf classes have tables, repeating the parent's fields»,", "3: and you pay for that with «extra joins whenever you load something¦duplicated data but never any joins».", "0: The other strategy keeps «the entire family in one wide table¦each subclass in a separate schema»,", "1: and there the catch is that fields specific to one subclass «can't be declared NOT NULL¦can't be indexed or queried»."]
  - swap: ["0: «SINGLE_TABLE¦JOINED» puts the hierarchy in one table,", "1: and «SINGLE_TABLE¦JOINED» needs nullable subclass columns.", "2: «JOINED¦SINGLE_TABLE» has a table per class,", "3: and «JOINED¦SINGLE_TABLE» is slowed by joins."]
java/jpa-jpql-vs-native:
  - each: ["0: JPQL speaks about «classes and properties¦tables and columns».", "1: Native is «real SQL on tables¦HQL on entities».", "2: Take it for «vendor features JPQL lacks¦portability between databases»."]
  - each: ["~: In most projects I've been on, nearly everything was the first kind, with a handful of the second tucked away in the reporting code.", "0: With JPQL the names you write are «your entities and their attributes¦the physical tables and their columns».", "1: A native query is «ordinary SQL aimed at the actual schema¦Java code compiled into the database».", "2: I reach for that when I need «something like an optimiser hint that JPQL can't say¦a join or a group by, as JPQL has neither».", "+: JPQL is «translated first¦sent as written» on its way to the database."]
  - swap: ["0: «JPQL¦Native» uses entities and fields,", "1: «native¦JPQL» is plain SQL on tables.", "2: Choose «native¦JPQL» for vendor features the other can't express."]
java/jpa-lazy-init-exception:
  - each: ["0: «session was already closed when u touched lines¦order has no lines in the db».", "1: «load them inside the tx¦catch it and retry»"]
  - each: ["1: Get the lines «within the service's transaction, with a fetch join or a DTO¦after the service returns, by calling size on them».", "0: The collection is a placeholder, and you used it «after its persistence context had gone¦while another session had it locked».", "+: Making it eager would «burden every other query¦cost other queries nothing»."]
  - swap: ["0: The lazy lines were read with the session «closed¦open».", "1: Fetch them while it is «open¦closed»."]
java/jpa-lazy-vs-eager:
  - each: ["0: lazy = load «on first touch¦in a background thread», eager = up front.", "1: @ManyToOne/@OneToOne: «EAGER¦LAZY».", "2: @OneToMany/@ManyToMany: «LAZY¦EAGER»"]
  - each: ["2: Out of the box, collections «wait until needed¦come with their owner»,", "1: and single references «are fetched immediately¦are lazy as well».", "0: Lazy means the query is put off until «you access the association¦the transaction commits».", "+: Many teams make everything «lazy¦eager» and fetch per query."]
  - swap: ["0: «Lazy¦Eager» defers loading until use.", "1: To-one defaults to «eager¦lazy»,", "2: collections to «lazy¦eager»."]
java/jpa-n-plus-one:
  - each: ["0: 1 for authors + 1 per «author's lazy books¦single book».", "1: select a from Author a «join fetch¦join» a.books"]
  - each: ["0: Yeah, so every time the loop touches someone's books, um, «that fires another select¦all the authors get reloaded».", "1: You'd «pull both in at once with a fetch join¦mark it eager, which reliably joins them».", "+: An entity graph «works too¦can't help here»."]
  - each: ["1: «JOIN FETCH the books¦Enlarge the connection pool» to get one query.", "0: Now each «lazy collection loads separately¦author's name loads separately».", "+: It's the «N+1¦Cartesian product» problem."]
java/jpa-open-in-view:
  - each: ["0: One «EntityManager¦transaction» stays open for all request.", "1: JSON rendering «fires surprise selects¦can never query».", "2: Connection «may be held until the end¦is always returned early»."]
  - each: ["0: So it keeps, um, «the Hibernate session¦one big transaction» alive until the response is done.", "2: That can «hog a pooled connection the whole time¦never hold a connection past the service»,", "1: and touching lazy stuff in a controller «quietly runs more SQL¦throws LazyInitializationException»."]
  - swap: ["0: It keeps the «persistence context¦transaction» open all request, not the «transaction¦persistence context».", "1: Lazy loads in the web layer hide extra queries,", "2: and a connection may be held to the end."]
java/jpa-owning-side:
  - each: ["0: Owner is «line.order¦the mappedBy list».", "1: FK is written «only from owner¦from either side».", "2: Also call «line.setOrder(order)¦em.flush()»."]
  - each: ["2: You need to, um, «point the line back at its order too¦add the line to the list twice».", "0: The relationship's owned by «the many-to-one on the line¦the side that says mappedBy»,", "1: and for that column Hibernate looks «at the owner and nothing else¦at whichever side changed last»."]
  - swap: ["0: The line's many-to-one is the «owning¦inverse» side.", "1: Only the «owning¦inverse» side writes the key.", "2: Set the order on the line too."]
java/jpa-persist-vs-merge:
  - each: ["0: «false¦true».", "1: merge «copies into another managed obj¦reattaches the argument».", "2: db gets «A¦B»"]
  - each: ["~: The name is a bit misleading, I think, and Spring Data's save has the same catch because it calls this underneath for existing entities.", "1: What merge does is «pour your object's values into a different, tracked instance¦start tracking the very instance that you gave it».", "0: The comparison on the last line therefore prints «false¦true».", "2: After the commit, the row's title is «A¦B».", "+: The lesson is to carry on with «the returned object¦the original argument» from then on."]
  - swap: ["0: false.", "1: Merge copies the state of «book¦other» onto the managed «other¦book».", "2: A is saved."]
java/jpa-second-level-cache:
  - each: ["0: L1 per «session¦JVM».", "1: L2 «common to all sessions¦private to one transaction».", "2: risk: «outdated data if db changes elsewhere¦none, it sees outside writes»"]
  - each: ["1: The second level, um, «is seen by every session¦is wiped as each session closes».", "0: The first one «lives and dies with one EntityManager¦is shared by the whole application».", "2: And if another app edits the rows, you «keep getting the old values¦get the new values at once».", "+: Level two is «optional¦always on»."]
  - swap: ["0: The «first¦second» level is per session,", "1: the «second¦first» is shared across sessions,", "2: and the shared one can go stale."]
java/jpa-version-field:
  - each: ["1: UPDATE … SET version = «version + 1¦version - 1»", "0: WHERE id = ? AND version = «:loaded¦:newVersion»", "2: -- loser «gets OptimisticLockException¦silently overwrites»"]
  - each: ["~: I like it for edit screens, where somebody might leave a form open over lunch and two people changing one record is fairly rare.", "0: Every update statement gets an extra condition, that the version «is still the one you read¦is higher than the one you read».", "1: When it goes through, the number «goes up by one¦is reset to zero».", "2: So with two editors, the slower one «fails with an optimistic locking error¦has its changes merged in automatically».", "+: The row «isn't locked¦is locked» when you read it."]
  - swap: ["0: The WHERE clause checks the loaded version,", "1: and each update bumps it.", "2: The «first¦second» writer wins and the «second¦first» gets an optimistic lock exception."]
java/junit-assert-throws:
  - each: ["0: `var e = «assertThrows(Bad.class, () -> f())¦assertThrows(Bad.class, f())»;`", "1: `assertEquals(\"boom\", «e.getMessage()¦e.getClass()»);`"]
  - each: ["~: In JUnit 4 I used the expected attribute or a rule for this, and I don't miss either of them, since they made it hard to tell which line was meant to fail.", "0: Now you «give assertThrows the exception type and a lambda wrapping the call¦give the Test annotation the exception type and a lambda wrapping the call».", "1: For the text, «it hands the caught exception back, so you assert on its message¦you pass it as the third argument, and JUnit compares it for you».", "+: If nothing is thrown the test «fails¦passes», and I keep the setup outside."]
  - each: ["0: «assertThrows¦assertFails» with the class n a lambda", "1: it returns «the exception¦a boolean» so check getMessage on that"]
java/junit-instance-per-test:
  - each: ["0: output: «1, 1¦1, 2»", "1: fresh CounterTest object per «@Test method¦test run»", "+: static n → «shared¦reset each time»"]
  - each: ["1: JUnit constructs the class «again for every test method¦once for all its test methods».", "0: So you see «a one from each test¦a zero from each test».", "+: The per-class life cycle would «share¦isolate» that field.", "~: Method order is deterministic but deliberately not obvious."]
  - each: ["+: Um, the idea is order «shouldn't matter¦should decide the result»,", "0: so it's, like, «one and then one again¦one and then two»,", "1: because a and b «don't run on the same object¦run on the very same object»."]
java/lambda-effectively-final:
  - each: ["0: Captured local «must never be reassigned¦must be declared volatile».", "1: Lambda get «only copy of value¦pointer to the stack slot».", "+: Captured object «can¦cannot» be modified."]
  - each: ["1: So the lambda, uh, «takes a snapshot of the value¦shares the actual variable» when it's created,", "0: and Java insists that the local is «final, or at least effectively final¦static, or at least a boxed type».", "+: It «might run¦never runs» after the method returns."]
  - each: ["0: `int n = 0; run(() -> n++);` // error: «not effectively final¦not initialised»", "1: // captured «by value¦by reference»", "~: // AtomicInteger is a workaround"]
java/lambda-this-vs-anonymous:
  - each: ["0: lambda: this = «surrounding obj¦the lambda»", "1: anon class: this = «the anon instance¦surrounding obj»", "+: so «not¦just» syntactic sugar"]
  - each: ["~: It's easy to miss, because the IDE makes the two look interchangeable, and most of the time the body never mentions this at all.", "1: Inside an anonymous class you are in a new object, and this means «that new object¦the thread running it».", "0: Inside a lambda it means «exactly what it meant in the method around it¦the functional interface instance that was made for it».", "+: So a listener that removes itself by passing this «breaks¦keeps working» when you convert it."]
  - swap: ["0: In «a lambda¦an anonymous class», this is the enclosing instance;", "1: in «an anonymous class¦a lambda», it is that object itself."]
java/latch-vs-barrier:
  - each: ["0: latch: await till count «hits 0¦climbs to N».", "1: barrier: «everyone waits for everyone¦only the last one waits».", "2: «latch one-shot, barrier resets¦both reset for reuse»"]
  - each: ["2: You «can't rearm a latch¦can rearm a latch with reset», while a barrier goes round again.", "1: At a barrier each party stops until «all the others have arrived¦any one other has arrived».", "0: At a latch the waiters are let through when the counter «has run out¦first changes».", "+: Calling countDown «never blocks¦blocks» the caller."]
  - swap: ["0: A «latch¦barrier» holds waiters until others count it down to zero.", "1: At a «barrier¦latch» all threads wait for each other.", "2: The «latch¦barrier» is single use, the «barrier¦latch» reusable."]
java/linkedhashmap-lru-cache:
  - each: ["0: new LinkedHashMap<>(16, .75f, «true¦false») for recency order;", "1: override «removeEldestEntry¦evictOldest» → size() > 100;", "2: get «relinks the node¦rehashes the table», so it's a write"]
  - each: ["2: So, uh, reads need the lock because a lookup «shifts that entry to the tail¦deletes the oldest entry», it's a mutation.", "0: The map itself is a «LinkedHashMap¦TreeMap» switched to access ordering,", "1: and, you know, you override removeEldestEntry to say «true¦false» past a hundred so the stalest goes."]
  - swap: ["0: Use LinkedHashMap in «access¦insertion» order rather than «insertion¦access» order.", "1: Override removeEldestEntry to drop the stalest past 100.", "2: In «access¦insertion» order a get moves the entry, so it mutates."]
java/liskov-square-rectangle:
  - each: ["0: breaks «lsp¦srp»", "1: callers assume setWidth «leaves height alone¦also changes height»", "2: make both «just implement Shape¦extend each other»"]
  - each: ["0: That violates «Liskov substitution¦dependency inversion».", "1: Someone holding a Rectangle sets 4 and 5 and expects «20, since the sides are independent¦25, since the sides are linked».", "2: I would «make them siblings under a Shape interface¦keep the inheritance and make the setters throw».", "+: The maths «doesn't justify¦fully justifies» the subclass."]
  - swap: ["0: Liskov substitution.", "1: Users of «Rectangle¦Square» expect the sides to vary independently, and «Square¦Rectangle» breaks that.", "2: Use separate classes behind a Shape interface."]
java/list-remove-index-or-value:
  - each: ["0: Output is «[3, 1]¦[3, 2]».", "1: Plain int «is taken like position¦is boxed and taken like value».", "2: For delete the value, give «Integer.valueOf(1)¦(int) 1»."]
  - each: ["~: This one catches nearly everybody once, and I remember staring at a failing unit test for most of an afternoon because of it.", "1: There are two methods with the same name, and with a bare number the compiler goes for «the positional one, as no boxing is needed¦the Object one, as boxing is preferred».", "0: So what you end up seeing on the console is «[3, 1]¦[2, 1]».", "2: If you want to get rid of the element that equals one, «hand it a boxed Integer¦call removeValue on the list».", "~: With a list of strings the confusion never comes up, of course."]
  - swap: ["0: Prints [3, 1].", "1: An int argument removes by «index¦value»,", "2: an Integer argument removes by «value¦index»."]
java/list-set-map:
  - each: ["0: List keep «order, with index¦no order».", "1: Set «not allow¦allow» same element twice.", "2: Map is «key to value¦single values without key»."]
  - each: ["2: A Map, uh, «looks up a value by its key¦transforms each element with a function».", "0: A List is «a sequence where things have positions¦a bag with no positions»,", "1: and a Set holds each thing «only once¦as often as you add it».", "+: Sets «aren't always¦are always» sorted."]
  - swap: ["0: A «List¦Set» is an ordered sequence,", "1: a «Set¦List» has no duplicates,", "2: a Map pairs keys with values."]
java/livelock-vs-starvation:
  - each: ["0: livelock = «endlessly dodging each other, no progress¦all asleep on locks, no cpu».", "1: starvation = «one always loses the resource to others¦the whole system halts»"]
  - each: ["1: A starved thread never gets its turn because «others keep grabbing the resource first¦it holds a lock in a circular wait».", "0: Livelocked threads «stay busy responding to one another and get nowhere¦are blocked and do nothing at all».", "+: «Random back-off¦Retrying in exact step» cures the latter.", "~: Think of two people in a corridor."]
  - swap: ["0: «Livelock¦Starvation» is threads reacting to each other without progress;", "1: «starvation¦livelock» is one thread always beaten to a resource."]
java/localdate-plus-months:
  - each: ["0: «2023-02-28¦2023-03-01»", "1: plusDays «returns a new date, dropped¦mutates d in place»", "2: no Feb 31 → «clamped to month end¦rolls into March»"]
  - each: ["1: Okay, the plusDays line does nothing, um, because «LocalDate can't be mutated¦the 31st can't be incremented».", "2: Then a month on, it «falls back to February's last day¦spills the extra days into March»,", "0: so it's February «28th¦29th», 2023.", "+: That «isn't¦is» a leap year."]
  - swap: ["0: 2023-02-28.", "1: The «plusDays¦plusMonths» result is discarded, as dates are immutable,", "2: and «plusMonths¦plusDays» clamps to the end of February."]
java/lock-on-changing-reference:
  - each: ["0: ++ «swaps in another Integer¦mutates the same Integer»,", "1: threads hold «diffrent monitors¦the same monitor».", "2: lock on «a private final Object¦new Object() each call»"]
  - each: ["2: I'd synchronise on «a separate final lock field¦the same field made volatile».", "0: Every increment «points count at another boxed object¦changes the number inside the box»,", "1: and callers «don't all lock the same thing¦all lock the variable itself».", "+: An AtomicInteger «would work too¦would lose updates too»."]
  - swap: ["0: Incrementing makes count a different Integer.", "1: Locks belong to the «object¦variable», not the «variable¦object», so threads hold different ones.", "2: Use a dedicated final lock."]
java/log-exception-stack-trace:
  - each: ["0: You lose «stack trace¦only timestamp».", "1: Write «log.error(\"Failed\", e)¦log.error(\"Failed\" + e)» for have it."]
  - each: ["1: Hand the logger the throwable itself as «the final argument¦part of the format string».", "0: As written, the log «never shows¦still shows» the stack trace.", "+: The message «can even be¦can never be» null.", "~: I would add an order id for context."]
  - each: ["0: Uh, «the trace is gone¦the message is gone», so no line numbers.", "1: You want, like, «e itself¦e.toString()» as the last parameter,", "+: and log it «once, where it's handled¦again at every layer»."]
java/log-level-threshold:
  - each: ["0: u get «warn + error¦debug + info» only,", "1: its a threshold, that level and «more¦less» severe.", "2: unlike println u can turn it up «in config¦only by recompiling»"]
  - each: ["1: A logger lets through «its own level and anything higher¦exactly its own level and no other»,", "0: so «just the warn and error calls appear¦just the warn call appears».", "2: With levels, verbosity is «a configuration setting¦fixed in the compiled code».", "+: A print statement has «no severity¦info severity».", "~: Loggers inherit levels from their parents."]
  - swap: ["0: «Warn and error¦Debug and info» are written, «debug and info¦warn and error» dropped,", "1: since the level is a minimum severity.", "2: Levels let config control how much you log."]
java/log-mdc-thread-pools:
  - each: ["0: mdc is per «thread¦request»,", "1: pooled workers «keep the old id¦start out blank».", "2: copy the map into the task «on submit¦after it ends»", "3: and «MDC.clear()¦MDC.flush()» in finally"]
  - each: ["1: The wrong id appears because recycled threads «still hold earlier values¦swap values with each other».", "0: It goes missing since the MDC is «thread-local¦one global map».", "2: Wrap each task with a copy of «the submitter's¦the worker's» context,", "3: and wipe it «after every task or request¦only at application shutdown».", "+: It «never follows¦automatically follows» a request across threads."]
  - swap: ["0: Each thread has its own MDC,", "1: and reused threads retain stale ids.", "2: «Copy in¦Clear» the context on submitting a task", "3: and «clear¦copy in» the context when it ends."]
java/lost-update-counter:
  - each: ["0: ++ is «three steps: read, add, write¦one indivisible step».", "1: Both see 5, both store 6, «one is lost¦nothing is lost».", "2: Use «AtomicInteger¦volatile»."]
  - each: ["~: I actually like running this as a demo for juniors, because the number comes out different nearly every time and nobody believes it at first.", "2: The cure is to «put the increment under one shared lock¦give each thread its own lock for the increment».", "0: Although it looks like a single operation in the source, it «is not atomic underneath¦is atomic underneath as well».", "1: What goes wrong is that «one thread writes over what the other has just stored¦the JVM deliberately skips iterations when it is busy», so some of the counting simply disappears.", "+: Marking the field volatile «would not be enough¦would be enough too»."]
  - swap: ["0: count++ isn't atomic,", "1: so threads clobber each other's writes.", "2: «AtomicInteger¦Volatile» fixes it, «volatile¦AtomicInteger» does not."]
java/map-get-null-ambiguity:
  - each: ["0: no entry, or entry whose «value is null¦value was garbage collected».", "1: check «containsKey¦containsValue»"]
  - each: ["0: Well, either nobody ever put that key in, or, um, «somebody stored null under it¦another key collided with it».", "1: You ask containsKey, and true means «the entry really is there¦the entry is missing».", "+: HashMap «does allow¦doesn't allow» null values, see.", "~: Map.of rejects them."]
  - swap: ["0: The key is absent or mapped to null.", "1: containsKey is «true¦false» for a stored null and «false¦true» for a missing key."]
java/map-iteration-order:
  - each: ["0: hashmap «no promises¦order added»,", "1: linked «order u put them in¦reverse of insertion»,", "2: tree sorted by «key¦value»"]
  - each: ["~: I once had a test that passed for years and then broke on a JDK upgrade over precisely this.", "0: A plain HashMap gives you the keys in «whatever order it likes, with no guarantee¦ascending order, which is guaranteed».", "2: TreeMap walks them «sorted, naturally or by your comparator¦level by level from the tree's root».", "+: You pay for that with «logarithmic¦linear» lookups.", "1: And LinkedHashMap, unless you configure it otherwise, hands them back «in the order that you inserted them¦in the order you last accessed them»."]
  - swap: ["0: HashMap has no guaranteed order,", "1: «LinkedHashMap¦TreeMap» uses insertion order,", "2: «TreeMap¦LinkedHashMap» uses sorted key order."]
java/map-keyset-live-view:
  - each: ["0: {b=2, c=3} «[b, c]¦[b]»", "1: bcos keySet is «wired to the map both ways¦a copy made at call time»"]
  - each: ["1: The set you get «has no storage of its own and reflects the map¦is a frozen snapshot detached from the map».", "0: The output is therefore «{b=2, c=3} [b, c]¦{a=1, b=2, c=3} [b]».", "+: Removing a key from it «also removes¦doesn't remove» the mapping.", "~: Calling add on it is unsupported."]
  - swap: ["0: {b=2, c=3} [b, c].", "1: keySet gives a «live view¦snapshot» of the map, not a «snapshot¦live view»."]
java/mark-sweep-compact:
  - each: ["0: Mark is walk from roots for find «alive objects¦objects with zero count».", "1: Sweep is free the «not marked¦already marked» ones.", "2: Compact is «push survivors together, no holes¦zip the survivors, less bytes»."]
  - each: ["0: First the collector «traces pointers out from the roots¦checks each object's last access time» to flag what is live.", "1: The sweep «frees everything left unflagged¦writes everything unflagged to disk».", "2: Compaction slides the survivors together to «close the gaps¦sort them by class».", "+: An object's address «can change¦never changes» during its life."]
  - swap: ["0: Mark: trace live objects from roots.", "1: «Sweep¦Compact»: free the unmarked ones.", "2: «Compact¦Sweep»: move live ones together to close gaps."]
java/maven-dependency-scopes:
  - each: ["0: compile: «build + run¦build only»", "1: provided: build, then «container supplies it¦bundled in the war»", "2: runtime: «run, not build¦build, not run»", "3: test: «tests only¦tests + prod»"]
  - each: ["3: Okay, test is «only for test code¦for main code as well».", "2: Runtime, um, you need to run but «can't¦can also» compile against.", "1: Provided you compile against and «the server brings it¦Maven packages it» later.", "0: Compile is there «when building and when running¦only while javac is running».", "+: The default is «compile¦runtime»."]
  - swap: ["0: Compile is there for building and running.", "1: «Provided¦Runtime» is compiled against but comes from the environment.", "2: «Runtime¦Provided» is for running, not compiling.", "3: Test is for tests alone."]
java/maven-lifecycle-phases:
  - each: ["0: package → «jar in target/¦jar on Central»", "1: install → copy to «~/.m2¦/usr/bin»", "2: deploy → «push to Nexus¦start the app»", "3: unit tests: «all three¦package only»"]
  - each: ["~: I type these so often that I rarely think about what they do, and usually with clean in front out of habit.", "3: Unit tests run «for every one of them¦for none of them» unless you say otherwise.", "2: Going backwards, deploy «publishes the artefact to a shared remote repository¦launches the application on a remote server»,", "1: install puts it in «the repository on your own machine¦the company's remote repository»,", "0: and package «produces the jar or war¦only downloads the dependencies».", "+: Naming a phase runs all the «earlier¦later» phases as well."]
  - swap: ["0: package builds the jar,", "1: «install¦deploy» copies it to the local repo,", "2: «deploy¦install» uploads it to a remote repo,", "3: and each runs the unit tests first."]
java/maven-version-conflict:
  - each: ["0: Maven take version «most near to root¦with highest number».", "1: I look who brings it with «mvn dependency:tree¦mvn clean:tree»,", "2: then fix good version in «dependencyManagement¦distributionManagement»."]
  - each: ["~: This is the classic diamond, and in my experience it is Guava or Jackson about half of the time.", "1: The first thing I do is run dependency:tree, which shows «which path pulls in each version¦which methods are missing from each jar».", "0: What you find is that Maven went with the one «fewest hops from your project¦most recently published», whether or not it suits the other dependency.", "+: When depths tie, the «first¦last» declaration wins.", "2: Then I choose a version that works for both and pin it under «dependencyManagement¦pluginRepositories» in the pom."]
  - swap: ["0: The «shallowest¦deepest» version in the tree beats the «deepest¦shallowest».", "1: Trace them with mvn dependency:tree,", "2: then pin a compatible one in dependencyManagement."]
java/maven-vs-gradle:
  - each: ["0: maven is a declarative «xml¦yaml» pom,", "1: gradle is «kotlin/groovy¦python/ruby» scripts,", "2: faster cos it skips «tasks where nothing changed¦all the tests by default»"]
  - each: ["2: Gradle wins on rebuilds because a task with unchanged inputs and outputs «is not run again¦is rerun on the GPU».", "1: Its builds are «Groovy or Kotlin code¦plain JSON files»,", "0: whereas Maven's are «declared in XML¦scripted in Java».", "+: Gradle «can¦cannot» use Maven repositories.", "~: Both offer wrapper scripts."]
  - swap: ["0: «Maven¦Gradle» uses declarative XML,", "1: «Gradle¦Maven» uses Kotlin or Groovy scripts,", "2: and «Gradle¦Maven» skips up-to-date tasks."]
java/memory-leak-with-gc:
  - each: ["1: `static Map cache` with «put() and never remove()¦every put() followed by remove()»", "0: // dead data «still referenced¦no longer referenced», so GC keeps it", "+: // cycles alone «don't leak¦leak too»"]
  - each: ["0: So, uh, you're done with something but «there's still a path to it from a root¦you forgot to call its destructor», so it stays.", "1: Like, you know, «a static list you keep adding listeners to¦a local list that dies when the method returns».", "~: Usually takes days to show up."]
  - each: ["+: The cure is «bounding caches¦calling System.gc regularly».", "1: Classic case: «a ThreadLocal left on a pool thread, or a global cache with no eviction¦two unreachable objects pointing at each other, or any circular structure».", "0: Unwanted objects «remain reachable¦become unreachable» and so are never freed."]
java/metaspace-vs-permgen:
  - each: ["0: holds «class metadata¦object instances»", "1: in «native mem, off-heap¦the old gen, on-heap»", "2: default cap: «none¦64 MB»", "+: limit via «MaxMetaspaceSize¦MaxPermSize»"]
  - each: ["~: I remember the PermGen errors from redeploying on old app servers, so this change was a relief, although a class loader leak can of course still hurt you.", "2: Out of the box the new area «just keeps expanding as needed¦stops at a quarter of the heap size»,", "1: and it is carved out of «the process's native memory rather than the heap¦the ordinary heap rather than native memory».", "0: What goes in there is «the JVM's description of each loaded class, bytecode and so on¦the string pool, with every interned literal and so on».", "+: Space comes back when «classes are unloaded¦a method returns»."]
  - swap: ["0: It stores class metadata.", "1: «Metaspace¦PermGen» is in native memory, outside the heap,", "2: and «Metaspace¦PermGen» is unbounded by default, whereas «PermGen¦Metaspace» had a fixed maximum."]
java/method-reference-eager-receiver:
  - each: ["0: «OLD NEW¦NEW NEW»", "1: the :: grabs name «when its made¦when its called»", "2: lambda «rereads it on get()¦copied it at creation»"]
  - each: ["~: I'd have said that these two were identical until a refactoring changed the behaviour of some code of mine, and I had to go and read the language specification.", "1: With the method reference, the part before the colons is «evaluated right away and that string is remembered¦evaluated afresh whenever somebody calls the supplier».", "2: The lambda body «looks at the static field only when it runs¦freezes the static field when it is declared».", "0: So what's printed is «OLD NEW¦OLD OLD».", "+: With a null receiver, the reference fails «immediately¦only when invoked»."]
  - swap: ["0: «OLD¦NEW» «NEW¦OLD».", "1: The «method reference¦lambda» evaluates name at creation,", "2: the «lambda¦method reference» reads it on each call."]
java/method-reference-receiver:
  - each: ["0: «`s -> s.length()`¦`s -> String.length(s)`»", "1: and «`x -> System.out.println(x)`¦`x -> x.println(System.out)`»", "+: // first is «unbound¦static»"]
  - each: ["0: The first one, um, takes a string and «calls length on that very string¦passes it to a static length method».", "1: The second takes a value and «hands it to println on System.out¦ignores it and prints a blank line».", "~: IntelliJ converts between the forms for you."]
  - swap: ["0: In «String::length¦System.out::println» the argument becomes the receiver;", "1: in «System.out::println¦String::length» it is passed to a method on a fixed object."]
java/microbenchmark-pitfalls:
  - each: ["0: unused result so jit «can delete the loop¦must run it twice»", "1: cold start = «part interpreted part compiled¦fully optimised from call one»", "2: use «jmh¦junit»"]
  - each: ["1: With no warm-up you are timing «a blend of interpreter and JIT output¦nothing but peak compiled code».", "0: Values that nobody reads may be «optimised away as dead code¦written to disk by the JVM».", "2: I would use «JMH¦currentTimeMillis instead».", "+: More iterations alone «won't¦will» make it reliable."]
  - each: ["2: Um, I'd go with «a proper harness, JMH¦a proper harness, Mockito»,", "0: because, like, «the JIT¦the garbage collector» throws out computations you ignore,", "1: and at the start of main the code's «still switching from interpreted to compiled¦still switching from compiled to source».", "~: A nanosecond is only a few cycles."]
java/mockito-spy-stubbing:
  - each: ["0: line 2 → «IndexOutOfBoundsException¦NullPointerException»", "1: unstubbed spy = «real get() runs¦returns null»", "2: fix: «doReturn(\"a\").when(list).get(0)¦when(list.get(0)).thenAnswer(i -> \"a\")»"]
  - each: ["~: I have been caught by this one while wrapping some legacy class that I could not easily construct, and it took me an embarrassing while to see it.", "1: The thing about a spy is that anything you have not stubbed yet goes to «the real object¦a do-nothing default»,", "0: so the stubbing line «blows up with an index out of bounds¦finishes quietly without any exception».", "+: Java evaluates the argument «before¦after» it calls when.", "2: I would switch to the doReturn form, which «skips¦still performs» the actual call while setting up the stub."]
  - swap: ["0: Stubbing throws IndexOutOfBoundsException,", "1: as a spy runs the real unstubbed method.", "2: Use «doReturn¦thenReturn», which avoids the real call, rather than «thenReturn¦doReturn»."]
java/module-exports-requires:
  - each: ["0: requires = «modules i depend on¦jars to download»", "1: exports = «packages others can use¦packages others cant see»", "2: the rest is «hidden outside even if public¦usable outside if its public»"]
  - each: ["~: I'll admit most applications I've worked on still run on the plain class path, so I have mainly met this when writing libraries.", "2: Being public «is no longer enough: other modules can't touch the class if its package isn't listed¦is still enough: other modules can use the class even if its package isn't listed».", "1: With exports you hand «a package¦a single method» over for other modules to use,", "0: and with requires you state «which other module yours needs¦which Java version yours needs».", "+: A missing module is reported «at start-up¦only on first use», and you still need Maven for versions."]
  - swap: ["0: «requires¦exports» names a module you depend on,", "1: «exports¦requires» opens a package to others.", "2: Public classes in other packages are inaccessible from outside."]
java/money-in-double:
  - each: ["0: In binary 0.1 «has no exact form¦is stored exactly».", "1: Better «BigDecimal or long of cents¦float for prices».", "+: new BigDecimal(0.1) is «not exact¦exact»."]
  - each: ["~: I had to chase one of these through an invoicing report once, and the finance people were not at all amused by a missing penny.", "1: What we moved to, and what I'd use again, is «counting whole pennies in a long¦the Double wrapper class with strictfp».", "0: The root of it is that doubles work in «base two, so most decimal amounts are only approximated¦base ten, but hold just two digits after the point».", "+: Those little errors «pile up¦always cancel out» as you add more and more lines together."]
  - swap: ["0: «double¦BigDecimal» can't hold most decimal fractions exactly,", "1: so keep money in «BigDecimal¦double»."]
java/monitor-reentrancy:
  - each: ["0: «no hang, owner can re-enter¦it hangs, owner cant re-enter».", "1: freed when the «outer¦inner» method returns"]
  - each: ["~: If you think about it, an awful lot of ordinary code depends on this, for example a synchronized override that calls the super version of itself.", "0: Nothing gets stuck, and the reason is that «a thread may take a monitor it already owns¦each method has a monitor of its very own».", "+: Behind the scenes the JVM keeps «a count of the entries¦no count of the entries».", "1: As for when other threads get their turn, that happens «only after the first method you entered has finished too¦as soon as the nested call has come back to its caller»."]
  - swap: ["0: No deadlock, monitors are reentrant.", "1: The lock goes when the «outer¦inner» method exits, not the «inner¦outer» one."]
java/mutable-hash-key:
  - each: ["0: «null 1¦found 1»,", "1: adding 2 «changes¦doesnt change» the lists hashcode,", "2: use «immutable keys¦a final variable» to avoid it"]
  - each: ["1: Um, a list hashes by «its contents, so the add changes its hash¦its identity, so the add keeps its hash»,", "0: and you get «null and one¦null and zero».", "2: The way round it is «keys that can't be modified¦switching to ConcurrentHashMap».", "+: The entry «stays under the old hash¦moves to the right bucket»."]
  - swap: ["0: It prints null 1.", "1: Mutating the «key¦value» changes the hash used for lookup, unlike the «value¦key».", "2: Use immutable «keys¦values»."]
java/nan-comparison:
  - each: ["0: «false true¦true true».", "1: NaN == NaN «never¦always» holds.", "2: boxed equals says NaNs «match¦differ»"]
  - each: ["1: With the primitive operator, NaN «differs from everything, itself included¦matches itself like any number».", "2: The wrapper's equals «deliberately counts two NaNs as the same¦follows IEEE and rejects two NaNs».", "0: Hence «false true¦false false».", "+: Floating-point zero over zero «doesn't throw¦throws ArithmeticException»."]
  - swap: ["0: «false true¦true false».", "1: «==¦Double.equals» says NaN isn't itself,", "2: «Double.equals¦==» says it is."]
java/nested-task-starvation:
  - each: ["0: «stuck forever, no output¦prints done».", "1: outer «hogs¦gives up» the one worker while waiting on inner.", "2: use «a second pool¦a bigger queue»"]
  - each: ["~: I've seen a version of this in production, and it took a couple of thread dumps before anybody on the team worked out what was going on.", "1: There's a single worker, and the first task «sits on it while waiting for the second, which is still queued¦lends it to the second, which runs inline during get».", "0: From the outside, the program «just never ends and you see nothing¦dies with RejectedExecutionException».", "2: I'd restructure it «with thenCompose so nothing blocks¦with a sleep before the inner get».", "+: A larger pool «can still hit this¦can never hit this»."]
  - swap: ["0: It hangs silently.", "1: The «outer¦inner» task holds the only thread waiting for the queued «inner¦outer» task.", "2: Use separate pools."]
java/nio-selector-vs-blocking:
  - each: ["0: Blocking: each client «holds one thread even idle¦frees its thread when idle».", "1: Selector: «one thread watches many, serves who is ready¦starts hidden thread for every channel»."]
  - each: ["1: A single thread asks the selector «which channels are ready and handles only those¦to block on each channel in turn until it has data».", "0: In the classic model, a quiet connection «still pins a whole thread¦costs no thread at all».", "+: You «must never¦can freely» block the loop.", "~: On Linux it's epoll underneath."]
  - swap: ["0: With «blocking sockets¦a selector» each connection ties up a thread;", "1: with «a selector¦blocking sockets» one thread serves many ready channels."]
java/object-stream-back-reference:
  - each: ["0: same list twice, «just [a]¦both [a, b]».", "1: 2nd write is only «a handle to the 1st¦a diff of changes».", "2: «out.reset()¦out.flush()» in between"]
  - each: ["1: The stream, uh, remembers what it's seen, and next time it «only sends a pointer back to it¦sends all of the contents again».", "0: So you read «one list twice, with no b¦two lists, the second with b».", "2: Call reset «before¦after» the second write.", "+: That's how it copes with «cycles¦encodings»."]
  - swap: ["0: Both reads give the same [a].", "1: A repeated object is written as a back-reference.", "2: «reset¦flush» between the writes fixes it, «flush¦reset» doesn't."]
java/observer-pattern:
  - each: ["0: listeners subscribe, subject «calls them on change¦gets polled for change»", "1: subject knows «only an interface¦each concrete class»", "+: «not necessarily¦always» async"]
  - each: ["0: So, like, interested objects sign up with the source, and «it pings them all when something happens¦they keep checking it on a timer».", "1: The nice bit is the source «has no idea what classes they are¦is hard-wired to the classes they are».", "~: Swing is full of it."]
  - swap: ["0: The «observer¦subject» registers with the «subject¦observer», which notifies it of changes.", "1: The publishing side only knows a listener interface."]
java/optional-orelse-eager:
  - each: ["0: // «load hit¦hit»", "1: // orElse arg runs «always¦only if empty»", "2: lazy: «`.orElseGet(() -> load())`¦`.orElseGet(load())`»"]
  - each: ["0: You get, um, «load and then hit¦load and then db»,", "1: because it's a normal argument, so «it's evaluated even though there's a value¦it's skipped whenever there's a value».", "2: I'd use «orElseGet¦ifPresent» with a supplier.", "+: The fallback's result is «thrown away¦stored in the Optional»."]
  - swap: ["0: load hit.", "1: «orElse¦orElseGet» evaluates its fallback even with a value present;", "2: use «orElseGet¦orElse» to do so only when needed."]
java/optional-proper-use:
  - each: ["0: It is for «return value which maybe is missing¦every field and parameter».", "1: Better use «map, orElse, ifPresent¦get alone, catching exception»."]
  - each: ["~: I'd raise it gently, because the code isn't wrong as such, and I wrote it that way myself when Java 8 first came out.", "0: The type exists so that a method can «say in its signature that there might be no answer¦say in its signature that it might run asynchronously».", "1: Rather than checking and unwrapping, I'd show them how to «chain map and finish with orElse or ifPresent¦compare it with null and then call get directly».", "+: An Optional variable «can still¦can never» be null itself, by the way."]
  - swap: ["0: It is meant for «return types¦parameters» that may be absent, not for «parameters¦return types».", "1: Prefer map, orElse and ifPresent."]
java/over-mocked-tests:
  - each: ["0: Tests are tied to «how code works inside¦what code gives outside».", "1: Mock «can act unlike¦always act like» real class.", "2: Better check «outcomes, with real objects or fakes¦call order, with stricter mocks»."]
  - each: ["2: I would assert on «what comes out, using real collaborators or fakes¦every internal call, using more mocks».", "0: Refactorings hurt because the tests pin «the internal call sequence¦only the public behaviour».", "1: Bugs escape since a mock «need not match¦is guaranteed to match» the real dependency.", "+: A unit test «need not¦has to» mock every other class."]
  - swap: ["0: The tests check «implementation¦behaviour» instead of «behaviour¦implementation»,", "1: and mocks may not act like the real thing.", "2: Assert on visible results with real objects or fakes."]
java/overflow-before-widening:
  - each: ["0: right side is all done in «32¦64» bits, widened after.", "1: 2.6bn «wraps past int max¦is too big for a long».", "2: write «30L¦(long)(…) round it all»"]
  - each: ["2: Put «an L on the first number¦a cast around the finished product» and it's fixed.", "0: The type of the variable «plays no part, so the literals multiply as ints¦decides it, so the literals multiply as longs».", "1: The answer is above «about 2.1 billion, the int limit¦about 65 thousand, the int limit», and wraps.", "+: That happens «silently¦with an exception»."]
  - swap: ["0: The maths is done as «int¦long» and then converted to «long¦int».", "1: It overflows the «int¦long» range.", "2: Make one operand «long¦int»."]
java/overload-erasure-clash:
  - each: ["0: both become «save(List)¦save(Object)».", "1: «rename: saveNames / saveIds¦change one return type»"]
  - each: ["0: Once the type arguments are stripped, the two «look identical¦still differ, but overloading is banned on void methods».", "1: The simple way out is different «method names¦parameter names».", "+: Different return types «wouldn't help¦would also do».", "~: Constructors hit the same wall."]
  - each: ["1: Call them «two different things¦the same but make one static».", "0: «Erasure¦Autoboxing» leaves them with one signature.", "+: If the logic matches, one generic method «will do¦is illegal»."]
java/overload-widening-vs-boxing:
  - each: ["0: «long¦box».", "1: order: «widen > box > varargs¦box > widen > varargs».", "2: delete it → «box¦many»"]
  - each: ["1: Overload resolution tries «a wider primitive before any wrapping or varargs¦varargs before any wrapping or wider primitive».", "0: The output is «long¦many».", "2: With that method gone, «the Integer version takes over¦the call becomes ambiguous».", "+: The order kept «pre-Java 5 code unchanged¦no old code working»."]
  - swap: ["0: Prints «long¦box».", "1: «Widening¦Boxing» beats «boxing¦widening» and varargs.", "2: Remove the winner and it prints «box¦long»."]
java/overloading-vs-overriding:
  - each: ["0: overload = same name, diff «params¦return type only»", "2: → picked by «javac¦JVM at runtime».", "1: override = «subclass¦same class» redefines method", "3: → picked «at runtime¦when compiling»"]
  - each: ["1: So overriding is, uh, a child class «supplying its own body for an inherited method¦adding a method with a brand new name»,", "3: and that's decided «while running, by the real object¦up front, by the variable's type».", "0: Overloading's one name with «different argument lists¦different throws clauses»,", "2: and that's settled «during compilation¦during garbage collection»."]
  - swap: ["0: «Overloading¦Overriding»: same name, different parameters,", "2: with «overloads¦overrides» resolved at compile time.", "1: «Overriding¦Overloading»: a subclass replaces an inherited method,", "3: with «overrides¦overloads» resolved at run time."]
java/override-in-constructor:
  - each: ["0: It print «0¦5».", "2: Parent constructor call «the Child show¦its own show»,", "1: and in this moment size = 5 «is not executed yet¦is already executed»."]
  - each: ["~: This is a nasty one, and I have seen it in real code with a null list rather than an int, which was far more confusing to track down.", "1: Construction goes top down, so Parent's constructor finishes «before Child's initialisers get their turn¦after Child's initialisers have had their turn».", "2: The show call inside it «still dispatches to the overriding method¦always sticks to the parent's own method».", "0: What appears on screen is therefore «a zero¦the word parent».", "+: The lesson is that constructors «shouldn't call¦can safely call» anything overridable."]
  - swap: ["0: 0.", "1: «Parent's constructor¦Child's field initialiser» runs before «Child's field initialiser¦Parent's constructor»,", "2: and it is Child's show that gets called."]
java/override-return-and-access:
  - each: ["0: legal: return may be «narrower¦broader»", "1: access may only «open up¦tighten»", "2: so code written for parent «keeps working¦must be rewritten»"]
  - each: ["0: Yes, because the return type «can be a subclass of the original¦can be any type whatsoever»,", "1: and visibility «can grow but never shrink¦can grow or shrink freely».", "2: Anyone using the parent type «must still get what was promised¦must downcast before each call».", "+: The term is «covariant¦contravariant» return."]
  - swap: ["0: Yes. The «return type¦visibility» may get narrower,", "1: the «visibility¦return type» may only get wider,", "2: so that callers of the parent still work."]
java/override-throws-clause:
  - each: ["0: same, subclass or none; «nothing wider or new that's checked¦or wider, e.g. Exception».", "1: callers via parent «only expect IOException¦already expect anything»"]
  - each: ["~: It's basically the substitution principle applied to exceptions, and it's also why lambdas for Runnable are so annoying around file code.", "1: Somebody holding a reference of the base type wrote their handlers against «what the base method promises, and nothing more¦what each subclass promises, as the compiler checks them all».", "0: So in the child you «can narrow the checked list or drop it, but never add to it¦have to repeat the checked list exactly, and never drop it».", "+: Runtime exceptions are «not restricted at all¦restricted in the same way»."]
  - swap: ["0: An override may declare «narrower¦broader» checked exceptions, never «broader¦narrower» or new ones,", "1: since callers of the parent are ready only for the parent's."]
java/parallel-foreach-shared-list:
  - each: ["0: many threads, n arraylist «isnt threadsafe¦locks on each add»", "1: u get «missing items or a crash¦a deadlock every time»", "2: use «boxed().toList()¦peek(out::add)»"]
  - each: ["~: The annoying part is that it will often pass a small test, so it gets merged and only misbehaves once there's a realistic amount of data.", "0: The adds come from several workers at once, and «nothing in ArrayList protects against that¦the stream synchronises each of them for you».", "1: As a result «the list may come up short, or you hit an index exception¦the list is always complete, just in a different order».", "2: I would «let the stream build the result with a collector¦keep the forEach and declare the list final».", "+: You «may even see¦will never see» nulls in there."]
  - each: ["1: Some elements «can be lost¦are sorted wrong only»,", "0: because «many threads write¦one thread writes» in unsafe list.", "2: Better «collect(toList())¦a LinkedList»."]
java/parallel-stream-when:
  - each: ["0: 200 adds «≪¦≫» fork/join cost", "1: LinkedList: «bad¦ideal» to split", "2: good for «big + CPU-heavy¦small + blocking I/O»"]
  - each: ["0: Um, with so few numbers «farming out tasks costs more than the adding¦the adding costs more than farming out tasks».", "1: A linked list «has to be walked to be divided¦gets locked by each thread in turn».", "2: You want «lots of data and real computation¦short lists and shared state».", "+: It's «not always¦always» faster on multicore."]
  - swap: ["0: Coordination overhead outweighs so little work.", "1: «LinkedList¦ArrayList» splits poorly, unlike «ArrayList¦LinkedList».", "2: Parallel suits large CPU-bound jobs."]
java/pass-by-value:
  - each: ["0: Prints «ab¦x».", "1: append touches «same builder as caller¦a clone of builder».", "2: s = new … moves «only local pointer¦also caller's pointer»."]
  - each: ["~: People argue about the terminology for this endlessly, and I find it easiest to draw two arrows and a box on a whiteboard.", "1: When the method starts, «both arrows lead to one builder, so the caller sees the appended letter¦the builder has been duplicated, so the caller misses the appended letter».", "2: The next line points the parameter somewhere else, and that «has no effect on text back in main¦redirects text back in main as well».", "0: In the end the console shows «ab¦a».", "+: Java passes objects' references «by value, always¦by reference, always»."]
  - swap: ["0: ab.", "1: «Appending¦Reassigning» affects the object the caller sees;", "2: «reassigning¦appending» affects only the method's own copy of the reference."]
java/path-files-vs-file:
  - each: ["0: Files «throws n tells u why¦returns false n hides why».", "1: plus it «adds¦drops» symlinks, copy, atomic move, walk"]
  - each: ["1: The newer API «covers much more, such as attributes and tree walking¦covers far less, with no copying or tree walking».", "0: When a delete fails you get «an exception naming the reason¦a numeric error code to look up».", "+: Making a Path «doesn't touch the disk¦creates the file».", "~: It arrived in Java 7."]
  - swap: ["0: «Files¦File» throws descriptive exceptions where «File¦Files» returns false,", "1: and «Files¦File» supports more operations."]
java/pattern-families:
  - each: ["0: creational = «making objs¦deleting objs»", "1: structural = «fitting em together¦laying out folders»", "2: behavioural = «how they talk n split work¦how much memory they use»"]
  - each: ["~: The grouping comes from the Gang of Four book, and I'm not sure that anyone thinks about it much day to day, but it helps for remembering them.", "2: The behavioural ones are about «who does what and how objects message each other¦how to write tests in a given-when-then style».", "0: The creational ones cover «ways of getting instances built¦ways of getting projects set up»,", "1: and the structural ones cover «assembling objects into bigger wholes¦choosing loops and branches in a method».", "+: Adapter, for instance, is «structural¦creational», while Observer belongs with Strategy."]
  - swap: ["0: Creational: how objects get made.", "1: «Structural¦Behavioural»: how they are composed.", "2: «Behavioural¦Structural»: how they communicate."]
java/pattern-switch-dominance-null:
  - each: ["0: It «not compile¦only warn», because CharSequence already cover every String.", "1: Null give NPE if you have no «case null¦default branch»."]
  - each: ["0: The compiler «rejects it, since the wider case leaves the String one unreachable¦accepts it, since the most specific case is always chosen».", "1: A null selector «throws NullPointerException¦skips the whole switch» unless you write case null.", "+: A plain default «does not catch¦also catches» it."]
  - swap: ["0: Compile error: «CharSequence¦String» is broader and dominates «String¦CharSequence».", "1: Null throws NPE without a case null."]
java/period-vs-duration-dst:
  - each: ["0: `plus(Period)` // next day «12:00¦11:00»", "1: `plus(Duration)` // next day «13:00¦12:00»", "2: // that's «exactly 24h¦one calendar day»"]
  - each: ["2: A one-day Duration is «always 86,400 real seconds¦only 23 hours on that date».", "1: Adding it lands on «1 pm¦11 am» tomorrow,", "0: while the Period lands on «midday¦midnight» tomorrow.", "+: For daily schedules use «periods¦durations»."]
  - swap: ["0: «Period¦Duration» gives noon next day,", "1: «Duration¦Period» gives 1 pm,", "2: as a «Duration¦Period» day is exactly 24 hours."]
java/plus-left-to-right:
  - each: ["0: «3345¦12345».", "1: goes «L→R¦R→L».", "2: once a string is involved, + «glues¦parses it and sums»"]
  - each: ["1: So it works, um, «from the left, one plus at a time¦on all the numbers first, wherever they are».", "2: And a plus joins text when «either side is¦only both sides are» a string.", "0: You end up with «3345¦339».", "+: Brackets round four plus five «would add them first¦would make no difference»."]
  - swap: ["0: 3345.", "1: It runs left to right.", "2: Plus «adds¦concatenates» two numbers but «concatenates¦adds» once a string is there."]
java/polymorphism-benefit:
  - each: ["0: `pm.pay()` // runs the version of «the actual object¦the declared type»", "1: `class Crypto implements PaymentMethod` // checkout «untouched¦needs a new branch»"]
  - each: ["~: I have maintained the if-else version, and the same chain had been pasted into refunds, receipts and reporting, each slightly different from the others.", "0: With the method call, the JVM looks at «what the object really is at the moment of the call¦what the variable was declared as in the source» and runs that class's code.", "1: And when the business wants gift cards next quarter, you write one more class and «leave the checkout exactly as it was¦add one more case to the checkout as well».", "+: It's called «run-time polymorphism¦method overloading»."]
  - swap: ["0: The «object's actual class¦variable's declared type» picks the code, not the «variable's declared type¦object's actual class».", "1: New payment types need no checkout changes."]
java/post-increment-self-assign:
  - each: ["0: «5¦6».", "1: i++ yields «what i was before¦the bumped value»,", "2: then = «writes that over the increment¦is skipped by the compiler»"]
  - each: ["1: So, um, the postfix form hands back «the original number¦the new number».", "2: The variable does go up, but the assignment comes «last and puts the old one back¦first and the increment survives».", "0: It prints «five¦six».", "+: That's «the same on every JVM¦undefined behaviour»."]
  - swap: ["0: 5.", "1: i++ evaluates to the «old¦new» value,", "2: and the assignment replaces the «new¦old» value with the «old¦new» one."]
java/predicate-supplier-consumer:
  - each: ["0: Predicate: T → «boolean¦int»", "1: Supplier: «() → T¦T → T»", "2: Consumer: T → «void¦R»"]
  - each: ["2: So a consumer, uh, takes something and «gives nothing back¦gives it back changed».", "0: A predicate takes something and says «true or false¦less, equal or greater».", "1: And a supplier produces a value from «no input¦two inputs».", "+: It «doesn't cache¦caches» the result."]
  - swap: ["0: Predicate: value in, boolean out.", "1: «Supplier¦Consumer»: nothing in, value out.", "2: «Consumer¦Supplier»: value in, nothing out."]
java/primitive-streams:
  - each: ["0: «no boxing¦no overflow» with raw ints", "1: get one via «mapToInt¦boxed»", "+: «has¦lacks» sum n average"]
  - each: ["~: For a dozen elements it makes no difference that you could measure, but I've seen it matter in a hot loop over millions of values.", "0: Generics only work with objects, so the specialised stream exists to «avoid wrapping every single number in an Integer¦run every single operation on several threads».", "1: Coming from a stream of, say, people, you call «mapToInt with the age getter¦plain map with the age getter» and that hands you one.", "+: Its sum returns «an int, so it can overflow¦a long, so it can't overflow»."]
  - swap: ["0: «IntStream¦Stream<Integer>» avoids the boxing of «Stream<Integer>¦IntStream».", "1: «mapToInt¦boxed» gets you there and «boxed¦mapToInt» goes back."]
java/primitives-vs-wrappers:
  - each: ["0: int raw value, Integer «object around it¦only an alias».", "1: «Only Integer¦Both» can be null.", "2: List<int> «is not allowed, needs Integer¦compiles just fine»"]
  - each: ["~: Most days I barely notice the difference, since autoboxing does the conversions for me, and it tends to come up when I'm mapping database columns.", "1: If the value might be missing you want the wrapper, because «it can hold null and int can't¦it turns null into zero for you».", "2: You're also forced into it for «collections and other generics¦arrays and method parameters».", "0: Underneath, int is a bare primitive, whereas Integer is «a proper object holding one¦a wider 64-bit primitive».", "+: Unboxing a null «throws¦gives zero», so be careful."]
  - swap: ["0: «int¦Integer» is the primitive, «Integer¦int» the object.", "1: Only «Integer¦int» can be null,", "2: and generics need «Integer¦int»."]
java/priorityqueue-iteration-order:
  - each: ["0: «heap¦hash table» inside, only min-at-front promised.", "1: sorted output: «while (!q.isEmpty()) print(q.poll());¦for (int x : q) print(x);»"]
  - each: ["1: To see them in order you keep «polling¦peeking» until it's drained.", "0: The structure is a binary heap, so «only the first slot is known to be the minimum¦the whole backing array is kept fully sorted».", "+: Each removal costs «logarithmic¦constant» time.", "~: Pass a reversed comparator for largest first."]
  - swap: ["0: It's a heap, so just the head is sure to be smallest, and «iterating¦polling» gives raw array order.", "1: «Polling¦Iterating» through it gives sorted order."]
java/private-method-not-overridden:
  - each: ["0: It print «plain¦sales»,", "1: because private method «is not possible to override¦is overridden by same signature».", "+: With «protected¦static» the child could replace it."]
  - each: ["1: So, um, Report's title is private, which means Sales «is just declaring a separate method, not overriding¦is overriding it and just widening the access»,", "0: and what comes out is «plain¦sales».", "~: An Override annotation there would fail to compile."]
  - swap: ["0: It prints «plain¦sales», not «sales¦plain».", "1: «Private¦Public» methods can't be overridden, unlike «public¦private» ones."]
java/proxy-vs-decorator:
  - each: ["0: proxy = «gatekeeper, lazy load or auth¦converter, old api to new»", "1: decorator = «bolts on extra features¦picks which class to create»"]
  - each: ["~: On paper they really are the same shape, one object holding another, so I think of the names as a message to the next reader more than anything else.", "0: A proxy stands in front and «decides whether and when you reach the real thing¦translates the real thing into a different interface», as with lazy loading.", "1: A decorator is there to «layer extra abilities on, such as buffering¦make sure only one instance exists, such as a cache».", "+: With a proxy the client «often has no idea¦always has to know» that it's there."]
  - swap: ["0: A «proxy¦decorator» controls access,", "1: a «decorator¦proxy» adds behaviour."]
java/queue-offer-poll-vs-add-remove:
  - each: ["0: full: add → exception, offer → «false¦overwrites oldest».", "1: empty: remove → exception, poll → «null¦waits forever».", "+: poll «takes the head out¦leaves the head in»"]
  - each: ["~: There's a third pair as well, element and peek.", "1: With nothing queued, poll hands back null whereas remove «raises NoSuchElementException¦quietly returns false».", "0: With no room left, offer just says false whereas add «raises IllegalStateException¦blocks until a slot frees up»."]
  - swap: ["0: At capacity «add¦offer» throws and «offer¦add» gives false.", "1: With no elements «remove¦poll» throws and «poll¦remove» gives null."]
java/raw-vs-unbounded-wildcard:
  - each: ["0: List<?>: can add «only null¦any Object».", "1: raw: «checks off, anything goes in¦checked at run time».", "+: wildcard «≠¦=» immutable"]
  - each: ["~: At the call site you wouldn't notice any difference, since both will take whatever list you have lying around, so it's all about the method body.", "1: With the bare type, the compiler «stops policing the elements, so you can corrupt the caller's list¦keeps policing the elements, so wrong inserts fail to build».", "0: With the question mark, it doesn't know the element type and so «refuses every insertion other than null¦refuses every read and every removal».", "+: The bare form is only there for «old code¦extra speed»."]
  - swap: ["0: The «wildcard¦raw type» blocks adding anything but null;", "1: the «raw type¦wildcard» switches generic checks off."]
java/read-huge-file:
  - each: ["0: readAllLines = «all 20GB in heap¦lazy but slow».", "1: «Files.lines(p)¦Files.readString(p).lines()».filter(…).count(), line by line"]
  - each: ["1: I'd loop with «a BufferedReader, holding just the current line¦readAllBytes, holding just the current line».", "0: readAllLines «builds a list of the entire file, which won't fit¦stops after ten thousand lines, which undercounts».", "+: The stream from Files.lines «has to be closed by you¦closes itself at the end»."]
  - swap: ["0: «readAllLines¦Files.lines» loads everything into memory;", "1: use «Files.lines¦readAllLines» to go line by line."]
java/read-lock-upgrade:
  - each: ["0: «Hangs for ever, no upgrade exists¦Sole reader is promoted».", "1: «Unlock read, then lock write¦Lock write, then unlock read».", "2: After, «look again in cache¦no need to look again»."]
  - each: ["1: So you've got to, um, «drop¦keep» the read lock before you ask for the write one,", "2: and then «recheck, as somebody may have loaded it meanwhile¦skip rechecking, as nobody can get in meanwhile».", "0: As written it, uh, «waits on itself for ever, since you can't upgrade¦throws IllegalStateException, since you can't upgrade».", "~: Downgrading is allowed, though."]
  - swap: ["0: It hangs, as a «read¦write» lock can't become a «write¦read» lock.", "1: Release the «read¦write» lock, take the «write¦read» lock,", "2: and check the cache again."]
java/record-basics:
  - each: ["0: short way to write «an immutable¦a mutable» data holder", "1: u get a ctor and «x() accessors¦setX() setters»", "2: plus «equals hashcode tostring¦compareto clone finalize»"]
  - each: ["0: It's, like, a compact class for plain data «that can't be reassigned¦that you update in place».", "2: Equals, hashCode and toString come «generated from the components¦inherited unchanged from Object»,", "1: and, um, you get «the all-args constructor¦a no-args constructor» and a reader method per component.", "+: The fields are «private final¦public volatile»."]
  - each: ["0: `record P(int x) {}` // «read-only data carrier¦mutable JavaBean»", "1: gives `new P(1)`, «`p.x()`¦`p.getX()`»", "2: and «value-based¦identity-based» equals/hashCode, plus toString", "~: // can implement interfaces"]
java/record-compact-constructor:
  - each: ["0: `Name { s = s.trim(); }` // for «checking or tidying args¦declaring extra fields»", "1: // fields set «implicitly at the end¦implicitly at the start»"]
  - each: ["0: So it's where you, um, «reject bad input or clean it up¦make the record take less memory».", "1: And then «the compiler copies the parameters into the fields afterwards¦you write this.x equals x for each field yourself».", "+: It's written «without¦with» a parameter list."]
  - swap: ["0: It validates or normalises arguments.", "1: After the body, the «fields¦parameters» are assigned automatically from the «parameters¦fields»."]
java/record-patterns:
  - each: ["0: `if (obj instanceof Line l)` // «type test first¦blind cast first»", "1: // then pulls out x, y, end «via accessors¦via setters»", "+: // null first point «fails the match¦throws NPE»"]
  - each: ["0: So it, uh, matches only if obj is «a Line¦a Point»,", "1: and then it «unpacks the components, so you get x, y and end as variables¦builds a new record out of your existing x, y and end variables».", "+: Works for «records only¦any class with getters»."]
  - swap: ["0: It tests that obj is a «Line¦Point»,", "1: then takes it apart, binding x and y from the «first¦second» point and end to the «second¦first»."]
java/record-shallow-immutability:
  - each: ["0: → «2¦1»", "1: record «shares the same¦keeps its own» ArrayList", "2: fix: «List.copyOf¦requireNonNull» in ctor", "+: records are «shallowly¦deeply» immutable"]
  - each: ["1: The record stores «a pointer to the very list that the caller goes on changing¦a snapshot of the list taken when it was constructed»,", "0: so the size printed is «two¦one».", "2: To protect it, «copy the list in a compact constructor¦mark the caller's variable as final».", "~: Arrays have the same problem."]
  - each: ["0: prints «2¦3»", "1: cos team and names «point at one list¦are synced by a listener»", "2: take ur own copy «when constructing¦inside toString»"]
java/reduce-identity-parallel:
  - each: ["0: 10 is added «per chunk¦per CPU cycle»", "1: seed must be neutral: «0¦1» for +", "2: op must be «associative¦commutative»"]
  - each: ["0: In parallel «every piece starts from 10¦only the first piece starts from 10».", "1: The seed has to «leave any value unchanged when combined with it¦be smaller than every value in the stream»,", "2: and the operator must give the same answer «however you bracket it¦whichever operand comes first».", "+: Add the 10 «afterwards¦in the combiner»."]
  - swap: ["0: The start value is used once per chunk.", "1: The «start value¦operation» must be an identity,", "2: and the «operation¦start value» must be associative."]
java/reentrantlock-vs-synchronized:
  - each: ["0: «tryLock(1, SECONDS)¦lock()» // can bail out instead of waiting", "1: try { … } «finally¦catch (Exception e)» { lock.unlock(); }"]
  - each: ["0: Um, mainly you «can stop waiting, with a timeout or an interrupt¦can steal the lock from whoever holds it».", "1: The care bit is, like, «you unlock it yourself in a finally¦nothing, it unlocks when the method ends».", "+: Re-entering works with «both of them¦ReentrantLock only».", "~: It's been around since Java 5."]
  - swap: ["0: «ReentrantLock¦synchronized» lets you abandon the wait, unlike «synchronized¦ReentrantLock»,", "1: but «ReentrantLock¦synchronized» needs a manual release in finally."]
java/remove-while-iterating:
  - each: ["0: «ConcurrentModificationException¦IndexOutOfBoundsException» \n", "1: «iterator sees list changed under it¦another thread touched the list» \n", "2: `names.«removeIf(\"a\"::equals)¦forEach(names::remove)»`"]
  - each: ["1: So the for-each, um, has a hidden iterator that «notices you changed the list¦works on its own copy of the list»,", "0: and it «throws ConcurrentModificationException¦finishes without any error».", "2: Use «the iterator's own remove¦a synchronized block» to fix it.", "+: It «doesn't take¦always takes» multiple threads to get that exception."]
  - swap: ["0: It throws ConcurrentModificationException.", "1: The «iterator¦list» detects that the «list¦iterator» was modified mid-loop.", "2: Call remove on the «iterator¦list» instead."]
java/return-in-finally:
  - each: ["0: «just gives \"ok\"¦throws IllegalStateException».", "1: finally's return «eats¦rethrows» the exception"]
  - each: ["1: So, um, returning out of a finally «throws away whatever was in flight¦only delays whatever was in flight».", "0: The caller «gets ok and no error¦gets null and no error».", "+: And the failure «isn't logged anywhere¦is logged by the JVM».", "~: Linters flag it."]
  - swap: ["0: It returns ok.", "1: The «return in finally¦exception from try» wipes out the «exception from try¦return in finally»."]
java/runnable-vs-callable:
  - each: ["0: call() gives a result, run() «is void¦gives a boolean».", "1: call «can¦cant» throw checked stuff.", "2: submit then «future.get()¦future.run()» for the answer"]
  - each: ["2: So you, um, submit it, get a «Future¦Thread» back, and get on that hands you the outcome.", "0: Callable «produces a value and Runnable doesn't¦and Runnable both produce a value»,", "1: and it's, like, «allowed¦not allowed» to throw IOException and such.", "+: The submit itself «returns straight away¦blocks until it's done»."]
  - swap: ["0: «Callable¦Runnable» returns something, «Runnable¦Callable» doesn't.", "1: «Callable¦Runnable» may throw checked exceptions.", "2: Submit it and call get on the Future for the result."]
java/same-class-two-loaders:
  - each: ["0: Type identity is name plus «loader¦file checksum».", "1: Here User was loaded «two times, by host and plugin loader¦one time, but by two threads».", "2: Keep it «only in shared parent¦copied in each plugin»."]
  - each: ["1: So, uh, «the host's loader and the plugin's each defined their own User¦the User object got garbage collected halfway through»,", "0: and the same name under different loaders counts as «different types¦the same type».", "2: Let «one common parent loader¦each child loader» supply it.", "+: Mark the dependency as «provided¦compile» in the plugin."]
  - swap: ["0: A runtime class is name plus loader,", "1: and two loaders each loaded User.", "2: Load it once, in the «parent¦plugin» loader, and remove it from the «plugin¦parent»."]
java/sealed-classes:
  - each: ["0: `sealed class S permits A, B` // «only A and B¦nobody at all» may extend", "1: // each is final, sealed or «non-sealed¦static»"]
  - each: ["0: Sealing lets the author «list exactly which classes can inherit¦list exactly which classes can instantiate it».", "1: Every direct child «has to pick¦is free to omit» one of final, sealed or non-sealed.", "+: The list goes in a «permits¦throws» clause.", "~: Interfaces can be sealed too."]
  - swap: ["0: The «parent¦subclass» names who may extend it,", "1: and each «subclass¦parent» must be final, sealed or non-sealed."]
java/sealed-switch-no-default:
  - each: ["0: «javac¦the gc» already checks all subtypes are handled", "1: add a new one n «the build breaks¦its silently skipped» at each switch"]
  - each: ["~: It feels wrong at first, because for years every linter nagged us to put a default on everything, and I still have to explain it in code review.", "0: With a sealed type the compiler «knows the full list of implementations and verifies that you covered them¦can't see the list of implementations and simply trusts that you covered them».", "1: So when somebody adds another variant next year, each switch that forgot about it «stops compiling¦compiles fine and returns null».", "+: A catch-all branch would «hide the new case¦flag the new case» for you."]
  - swap: ["0: The compiler verifies that every permitted subtype is covered.", "1: «Without¦With» a default a new subtype is a compile error; «with¦without» one it slips through."]
java/semaphore-limit-calls:
  - each: ["0: shared «new Semaphore(10)¦new CountDownLatch(10)», take one before call.", "1: release() «in finally¦only on success».", "+: limits calls «in flight¦per second»"]
  - each: ["~: We had almost exactly this with an old billing system that fell over whenever it got busy, and libraries call the pattern a bulkhead.", "0: I'd have «one semaphore for all the threads¦a separate semaphore for each thread», holding ten permits, and you must get one before making the request.", "1: The important bit is giving it back, which goes «in a finally block, so exceptions are covered¦at the end of the try, since exceptions return it automatically».", "+: If you'd rather fail fast than queue up, there is «tryAcquire with a timeout¦plain acquire for that»."]
  - swap: ["0: Ten-permit Semaphore, «acquire¦release» before calling,", "1: and «release¦acquire» in finally."]
java/sequenced-collections:
  - each: ["0: one shared type for «ordered¦thread-safe» collections", "1: ends: «getFirst()/getLast()¦head()/tail()»", "2: reversed() = backwards «view¦copy»"]
  - each: ["0: Before 21, lists, deques and linked sets «had no common interface for being ordered¦had no way of keeping any order».", "1: Now you read «either end with the same methods¦any index in constant time» on all of them,", "2: and reversed «gives a live back-to-front view¦flips the original in place».", "+: «LinkedHashSet¦HashSet» is covered."]
  - each: ["2: For go backward there is «reversed()¦backwards()» view.", "1: First and last element are taken «in same way everywhere¦only by an iterator».", "0: It is one interface for all collections «which have order¦which have hashing».", "~: Maps got similar one."]
java/serial-version-uid:
  - each: ["0: It checks saved bytes fit «this class version¦this JVM vendor».", "1: If missing, is «derived from class shape¦random each run».", "2: Small edit «can break¦never breaks» old data."]
  - each: ["1: If you leave it out, um, Java «hashes the fields and methods to get one¦just uses one as the value»,", "2: and adding a helper method «can make yesterday's files unreadable¦can never make old files unreadable».", "0: It's a stamp «compared on load to see that data and class agree¦that identifies each separate object instance».", "+: It «needn't¦must» be globally unique."]
  - each: ["2: Harmless refactors «can stop old data loading¦always load fine».", "0: The id is a «version check between stream and class¦key that encrypts the stream».", "1: Undeclared, it's computed from «the class's structure¦the compile timestamp».", "+: A mismatch gives «InvalidClassException¦ClassCastException»."]
java/serializable-basics:
  - each: ["0: Object and all it points to become «bytes¦Java source».", "1: Class needs implements «Serializable¦Cloneable».", "+: writeObject is «optional¦mandatory»."]
  - each: ["~: I have to say I've mostly met it through HTTP session replication and older RMI systems, since newer services tend to use other formats.", "1: To opt in, a class «implements Serializable, which is an empty marker¦implements Serializable and its two required methods».", "0: What it then does is flatten «the object, along with everything reachable from it,¦only the object's primitives, never what it refers to,» into a byte stream you can save or send.", "+: If one of the saved fields holds something that can't be serialized, «you get an exception¦it is quietly skipped»."]
  - swap: ["0: Serializing turns «an object graph¦bytes» into «bytes¦an object graph».", "1: The class implements Serializable."]
java/servlet-async-requests:
  - each: ["0: `ctx = req.startAsync();` // thread «goes back to pool¦sleeps until the event»", "1: later, other thread: `write(data); ctx.«complete¦destroy»();`"]
  - each: ["~: Long polling is nearly all waiting, so a couple of hundred idle clients are enough to fill Tomcat's default pool while the CPU sits doing nothing.", "0: Once you go async your method returns and «the worker is free for other requests while the connection stays open¦the worker stays reserved for that client while the connection is closed».", "1: When there is finally something to say, «some other thread writes it through the AsyncContext and calls complete¦the container calls doGet again from the top and closes the session».", "+: Blocking calls «still block¦become non-blocking», mind you."]
  - each: ["0: waiting clients «dont hold¦each still hold» a thread", "1: «any thread can reply later¦only the original thread can reply» then complete()", "+: filters «must¦neednt» support async too"]
java/servlet-attribute-scopes:
  - each: ["0: request = «this one call¦until logout»", "1: session = «one user many calls¦all users one call»", "2: context = «whole app everyone¦one per user»"]
  - each: ["~: I think of them as three boxes of increasing size, and my rule of thumb is to use the smallest one that does the job.", "2: Whatever goes on the ServletContext is seen by «every user and servlet for as long as the app is up¦just the servlet that put it there until it returns».", "1: The session belongs to one visitor and «carries over from page to page until it times out¦is wiped each time they move to another page».", "0: Request data is gone «as soon as that response is done¦only when the browser is closed».", "+: A shopping basket belongs in the «session¦context»."]
  - swap: ["0: Request scope lasts one request.", "1: «Session¦Context» scope spans one user's requests.", "2: «Context¦Session» scope is shared by the whole app."]
java/servlet-body-read-once:
  - each: ["0: body stream = «one-shot¦rewinds on each call»", "1: filter «saves the bytes¦discards the bytes»", "2: chain gets «wrapper replaying them¦the original request»", "+: «cap¦no need to cap» size"]
  - each: ["0: Yeah, so your filter «drained the input stream, and there's no second read¦locked the input stream, and it's just waiting for a close».", "1: You, um, «buffer it into a byte array¦call reset on the raw stream»,", "2: and pass on «an HttpServletRequestWrapper¦an HttpServletResponseWrapper» that serves the body again."]
  - swap: ["0: The body can be read only once.", "1: The «filter¦servlet» should keep a copy of the bytes", "2: and pass the «servlet¦filter» a wrapper that replays them."]
java/servlet-filter-chain:
  - each: ["0: runs «before n after the servlet¦only once at app startup», for auth or logs", "1: skip the call n the servlet «never runs¦runs anyway»"]
  - each: ["~: I once lost an afternoon to this, because an early return had slipped into a logging filter and nothing at all showed up in the error logs.", "0: A filter is a hook that «wraps the servlet, seeing the request going in and the response coming out¦wraps the database, seeing the query going in and the rows coming out».", "1: If it returns without calling on down the chain, «processing stops there and your servlet isn't invoked¦the container moves to the next filter automatically».", "+: Done by accident, the client typically sees «an empty 200¦a 500 with a stack trace»."]
  - swap: ["0: A «filter¦servlet» intercepts requests and responses around the «servlet¦filter».", "1: Without chain.doFilter the request never reaches the «servlet¦filter»."]
java/servlet-forward-vs-redirect:
  - each: ["0: Forward stay «inside server, same request¦inside browser, new request».", "1: Redirect make «browser ask again¦server call itself».", "2: URL change «only for redirect¦for both of them»."]
  - each: ["1: With a redirect, um, the client gets «a 302 and fires off a second request¦a 200 and the other page's content».", "0: A forward hands «the very same request¦a brand new request» to something else server-side.", "2: The address bar «only moves on the redirect¦only moves on the forward».", "+: Request attributes «are lost on¦survive» a redirect."]
  - swap: ["0: «Forward¦Redirect» passes the same request on within the server;", "1: «redirect¦forward» has the browser make a new one.", "2: Only «redirect¦forward» changes the URL shown."]
java/servlet-lifecycle:
  - each: ["0: init() «×1 at start¦before each request»", "1: service() «per request¦per session»", "2: destroy() «×1 at shutdown¦after each response»"]
  - each: ["0: The container sets it up by calling «init a single time¦start a single time»,", "1: then sends each request through «service¦main»,", "2: and finally calls «destroy¦finalize» once when taking it out of use.", "+: Creation happens at startup or «on the first request¦on every request».", "~: Frameworks hide most of this."]
  - swap: ["0: «init¦service» once before any request,", "1: «service¦init» for each request,", "2: destroy once at shutdown."]
java/servlet-redeploy-leak:
  - each: ["0: live thread → pins «old classloader¦old HTTP sessions»", "1: → its classes «never unload¦move to the stack»", "2: stop it in «contextDestroyed¦finalize»", "+: daemon flag «won't help¦fixes it»"]
  - each: ["0: The thread «still references the previous deployment's class loader¦copies its own stack into Metaspace on each deployment»,", "1: so every class from that version «stays in memory¦is unloaded at once».", "2: «Shut the thread down on undeploy¦Mark the thread as a daemon».", "~: Tomcat logs a warning about it."]
  - each: ["2: You must «interrupt and end it¦lower its priority» when app is stopped.", "0: Otherwise old loader is «still reachable¦reused by new app»,", "1: and JVM «cannot free¦must recompile» the old classes."]
java/servlet-response-committed:
  - each: ["0: Buffer was full so response «already started going out¦was thrown away».", "1: Sent headers «cannot¦can still» be changed.", "2: Check errors «before¦after» write the body."]
  - each: ["0: The response was «already committed when the buffer overflowed¦still held back until the method returned».", "1: A redirect needs a new status line and headers, which «are fixed once on the wire¦are sent after the body».", "2: So «do the risky work first and render last¦call flush first and redirect afterwards».", "~: A larger buffer only postpones it."]
  - each: ["1: no way to «take back the status once sent¦send a 302 from any servlet»", "0: and urs was «flushed already¦never opened».", "2: pick redirect or page «b4 any output¦halfway thru output»"]
java/servlet-session-tracking:
  - each: ["1: `Cookie: JSESSIONID=ab12` // sent «on every request¦only at login»", "0: // the data lives «in a server-side map¦inside that cookie»"]
  - each: ["0: So the actual attributes, uh, sit «in the container, on the server¦in the browser's local storage»,", "1: and it knows it's you from «an id cookie that comes back each time¦the IP address that you connect from».", "+: Without cookies the id can go in «the URL¦the DNS record»."]
  - swap: ["0: The «server¦browser» stores the session data;", "1: the «browser¦server» sends an id cookie with every request."]
java/servlet-threading-model:
  - each: ["0: unsafe: «1 servlet obj total¦1 servlet obj per request»", "1: threads «race on¦take turns at» count++", "2: → «AtomicInteger¦volatile int»"]
  - each: ["0: No. All requests go through «the same servlet object¦their own servlet copy»,", "1: and «many threads can write the field simultaneously¦only one thread can write the field at once».", "2: I would use «an AtomicLong or a lock¦a plain static long».", "+: Local variables are «private to a thread¦shared between threads»."]
  - each: ["2: Use «LongAdder or synchronized¦transient keyword».", "0: Container create «only one instance¦new instance each time»,", "1: and parallel requests «can lose increments¦cannot lose increments».", "~: In local test you rarely see it."]
java/shared-simpledateformat:
  - each: ["0: SDF «has mutable state, threads trample it¦is thread-safe, the clock drifts».", "1: → DateTimeFormatter, «immutable¦internally synchronised».", "+: volatile «won't help¦also works»"]
  - each: ["1: I would replace it with «DateTimeFormatter, which never changes once built¦DateFormat.getInstance, which is safe to share».", "0: The old class «can't be used by two threads at once¦is fine with many threads at once».", "+: If it must stay, use one instance per «thread¦application».", "~: The java.time package came with Java 8."]
  - swap: ["0: «SimpleDateFormat¦DateTimeFormatter» isn't thread-safe;", "1: move to the immutable «DateTimeFormatter¦SimpleDateFormat»."]
java/short-circuit-vs-bitwise-and:
  - each: ["0: && «stops at a false left side¦swallows the exception».", "1: & «runs both sides regardless¦runs only the right side» → NPE"]
  - each: ["1: The single ampersand «evaluates the second test whatever the first said¦can't be used on booleans at all».", "0: The double one doesn't bother with the right side when the left is «false¦true».", "+: What gets thrown is «a NullPointerException¦an ArithmeticException».", "~: The or operators pair up similarly."]
  - swap: ["0: «&&¦&» skips the right side after a false left;", "1: «&¦&&» always evaluates both."]
java/shutdown-vs-shutdownnow:
  - each: ["0: shutdown: backlog «still runs¦is discarded».", "1: shutdownNow: «interrupts¦force-kills» workers, backlog handed back.", "2: wait via «awaitTermination¦isShutdown»"]
  - each: ["2: To block until it's done you call «awaitTermination with a timeout¦join on the executor».", "0: The gentle version completes «everything already submitted¦only what is currently running».", "1: The abrupt one interrupts active work and «never starts¦still runs» what was queued.", "+: «Neither accepts¦The gentle one still accepts» new tasks."]
  - swap: ["0: «shutdown¦shutdownNow» drains running and queued work;", "1: «shutdownNow¦shutdown» interrupts and skips the queue.", "2: Then awaitTermination to wait."]
java/singleton-drawbacks:
  - each: ["0: Exactly one object «for the class¦for each thread».", "1: But it is global state and dependency is «hidden¦explicit».", "2: In tests it is «hard¦easy» to replace."]
  - each: ["0: It guarantees «a single instance¦thread-safe methods».", "1: The static accessor is «a global in disguise that never shows in a constructor¦a local in disguise that always shows in a constructor»,", "2: and tests «struggle to swap in a fake¦each get a fresh one automatically».", "~: Spring's singleton scope is a different thing."]
  - each: ["2: «cant easily¦can easily» mock it in tests,", "1: its «shared global state n invisible deps¦isolated state n visible deps».", "0: all it promises is «one instance¦immutability»", "+: better to «pass one obj in¦make everything static»"]
java/slf4j-facade:
  - each: ["0: SLF4J = «just the API in front¦the engine writing files»", "1: Logback/Log4j2 = «do the actual output¦interfaces with no output»", "2: lib on SLF4J only → «app¦lib» picks the backend"]
  - each: ["2: So if a library sticks to SLF4J, um, the application «gets to pick¦no longer gets to pick» the logging implementation.", "0: SLF4J is, like, «an abstraction over¦a faster fork of» the logging frameworks,", "1: and Logback or Log4j 2 «sit behind it and write the lines¦sit in front and let it write the lines».", "~: There are bridges for java.util.logging too."]
  - swap: ["0: «SLF4J¦Logback» is the facade,", "1: while «Logback¦SLF4J» and Log4j 2 are backends doing the writing.", "2: A library using only the facade leaves the choice of backend to the app."]
java/soft-vs-weak-reference:
  - each: ["0: `System.gc(); weak.get()` // «likely null already¦never null yet»", "1: `soft.get()` // still there until «memory gets tight¦the method returns»"]
  - each: ["1: A soft referent normally survives «until the heap is under pressure¦until the JVM exits, whatever happens»,", "0: whereas a weak one can go «on the very next GC¦only after ten GC cycles».", "+: Neither is cleared «while a strong reference exists¦before an OutOfMemoryError is thrown».", "~: Phantom references are a third kind."]
  - swap: ["0: «weak¦soft» = gone at next GC,", "1: «soft¦weak» = kept till memory is low"]
java/split-on-dot:
  - each: ["0: «0¦3».", "1: arg is «regex, dot = any char¦plain text, dot = dot».", "2: use «Pattern.quote(\".\")¦the char '.'»"]
  - each: ["~: Version numbers and file names are where everybody runs into this, and the pipe character gives people a very similar kind of surprise.", "1: The argument is treated as a pattern, and there a full stop stands for «any character at all¦the end of the input».", "0: The length you get is «zero¦one».", "+: Empty pieces at the end are «thrown away¦always kept».", "2: To get your three numbers you «escape the dot with backslashes¦pass a limit of three as well», and then it behaves as you expected."]
  - each: ["2: «split(\"\\\\.\")¦split(\".*\")» gives the three.", "0: Here it prints «0¦5»,", "1: as the regex dot matches «everything¦only digits»."]
java/spring-actuator:
  - each: ["0: gives u «/health and /metrics¦crud routes for entities»", "1: «lock down¦open up» heapdump n env in prod", "+: default exposes «only health¦everything»"]
  - each: ["~: We wire it into Kubernetes probes and Prometheus on every service, and it's about the first dependency that I add to a new project.", "0: It provides ready-made URLs that «tell you whether the app is healthy and how it's performing¦generate and run the app's unit tests for you on demand».", "1: The thing to watch is that some of them leak a lot, so they «belong behind authentication or on an internal port¦are fine on the internet as long as they're read-only».", "+: A heap dump «can contain¦never contains» passwords and tokens."]
  - each: ["1: Dangerous endpoints «must not¦should» be public.", "0: It add endpoints for «monitoring, like health and metrics¦login, like signup and reset»."]
java/spring-aop-terms:
  - each: ["0: pointcut = «which methods¦which thread»", "1: advice = «the code that runs there¦a hint to the compiler»", "2: timing wants «@Around¦@Before» with proceed()"]
  - each: ["2: I'd write, um, an aspect with «around advice, clock before and after proceed¦after-throwing advice, clock before and after proceed».", "0: The pointcut's «the expression that picks the methods¦the breakpoint that pauses the methods»,", "1: and advice is «what actually executes on a match¦what gets printed as a warning».", "+: It works on «Spring beans only¦any object in the JVM»."]
  - swap: ["0: The «pointcut¦advice» selects the methods,", "1: the «advice¦pointcut» is the code that runs.", "2: Time them by wrapping the call with @Around."]
java/spring-async-transaction:
  - each: ["0: @Async = other thread, «not in¦still in» caller's tx", "1: may read «before commit¦after cache expiry»", "2: fire it «AFTER_COMMIT¦after flush()»"]
  - each: ["~: These are horrible to reproduce, because on a laptop the timing nearly always works out and it only fails in production under load.", "0: The background method is on a different thread, and the transaction «doesn't travel with it¦is carried over to it».", "1: So it's a race, and sometimes the lookup happens «while the insert is still uncommitted¦after the insert has been garbage collected».", "+: Flushing «won't make¦will make» the row visible over there.", "2: I'd publish an event and kick off the work from «a TransactionalEventListener, once the commit is done¦a plain EventListener, while the transaction is open»."]
  - swap: ["0: The async method is on another thread, outside the transaction.", "1: The «load¦commit» can happen before the «commit¦load», hence not found.", "2: Trigger the «load¦commit» only after the «commit¦load»."]
java/spring-auto-configuration:
  - each: ["0: jars «list config classes in an imports file¦get fully component scanned»", "1: each kicks in «if eg the driver class is there¦always, no conditions»", "2: define urs n «boots steps aside¦startup fails»"]
  - each: ["0: So Boot, uh, reads «a list of auto-configurations shipped in the jars¦a list of auto-configurations downloaded at startup»,", "1: and they're guarded by things like «ConditionalOnClass¦SuppressWarnings».", "2: If you've got your own DataSource, «the default just isn't created¦the default overwrites it».", "+: «--debug¦--quiet» prints what matched."]
  - swap: ["0: Boot loads the auto-configurations listed in its jars.", "1: «@ConditionalOnClass¦@ConditionalOnMissingBean» applies them when a class is on the classpath,", "2: and «@ConditionalOnMissingBean¦@ConditionalOnClass» backs off when you define your own."]
java/spring-boot-vs-framework:
  - each: ["0: It make beans automatically from «what jars you have¦what tables you have».", "1: Starters are «bundles of matching libraries¦scripts for launch».", "2: Tomcat is «inside the jar¦installed separately»."]
  - each: ["~: I started out on XML configuration and WAR files, so I probably appreciate it more than people who have never had to do that by hand.", "+: It «sits on top of¦completely replaces» the ordinary framework.", "2: Your application «carries its own web server, so java -jar is enough¦must be deployed to an external server, so java -jar won't do».", "1: You add one starter and get «a whole set of libraries at versions that work together¦a whole set of generated controllers that you then edit»,", "0: and Boot «sets up sensible beans according to the libraries it finds¦sets up no beans until you list each one in XML»."]
  - swap: ["0: «Auto-configuration¦A starter» creates beans based on the classpath,", "1: «a starter¦auto-configuration» pulls in compatible dependencies,", "2: and the server is embedded."]
java/spring-checked-rollback:
  - each: ["0: row «stays¦gone»", "1: default rollback = «RuntimeException/Error only¦any exception»", "2: → «rollbackFor¦noRollbackFor» = IOException.class"]
  - each: ["0: Surprisingly, um, the insert «gets committed¦gets undone»,", "1: because checked exceptions «don't trigger a rollback by default, only unchecked ones do¦trigger a rollback by default, just as unchecked ones do».", "2: You'd add «rollbackFor¦readOnly» to the annotation.", "+: Wrapping it in a runtime exception «works too¦makes no difference»."]
  - swap: ["0: The row stays.", "1: Only «unchecked¦checked» exceptions roll back by default, and IOException is «checked¦unchecked».", "2: Set rollbackFor."]
java/spring-circular-dependency:
  - each: ["0: startup «fails, cycle error¦succeeds, cycle auto-resolved»", "1: each needs the other «built first¦destroyed first»", "2: «extract shared bit → bean C¦mark both @Primary»", "+: @Lazy injects «a proxy¦null»"]
  - each: ["0: Um, the context «refuses to start and reports a cycle¦starts fine and injects a null»,", "1: it's chicken and egg, «you can't construct either without the other¦Spring can't hold two beans at once».", "2: I'd «move what they both need into a third bean¦reorder them so A is declared before B».", "~: It's usually a design smell."]
  - each: ["1: A «cant be made till B exists and vice versa¦can be made empty and get B later»", "0: so «app dies on boot with a circular ref error¦app boots and only warns».", "2: pull common logic into «a new bean¦both constructors»"]
java/spring-component-vs-bean:
  - each: ["0: @Component: on «class, found by scan¦field, found by name»", "1: @Bean: on method, «return value¦each parameter» registered", "2: needed for «library classes¦all your own classes»"]
  - each: ["1: Bean goes on a factory method, and what it returns «is managed by Spring¦stays outside Spring's control».", "0: Component goes on a class so that «scanning picks it up¦the compiler instantiates it».", "2: You need the former when «you can't edit the source, as with ObjectMapper¦the class has any dependencies, as with a service»."]
  - swap: ["0: «@Component¦@Bean» marks a class for scanning.", "1: «@Bean¦@Component» marks a method whose result is registered.", "2: Third-party classes need «@Bean¦@Component»."]
java/spring-configuration-proxy:
  - each: ["0: «1 pool¦3 pools»", "1: cos «a cglib subclass intercepts pool()¦the jit caches pool()»", "2: with @Component u get «3¦2»"]
  - each: ["~: It looks as though it should be obvious from reading the code, which is exactly why it makes a good interview question, and I had to see it in a debugger to believe it.", "0: As written there is «a single Pool¦one Pool per Repo».", "1: Spring «generates a subclass of Config whose bean methods check the container first¦rewrites the Pool constructor so that it hands back the same object».", "2: Switch the annotation to Component and you end up with «three of them¦still just the one».", "+: Taking the pool as a method parameter works in «both modes¦neither mode»."]
  - swap: ["0: «@Configuration¦@Component»: one Pool,", "1: because Spring subclasses a «@Configuration¦@Component» class to intercept the calls.", "2: «@Component¦@Configuration»: three."]
java/spring-constructor-injection:
  - each: ["0: Object «cannot exist without its dependencies¦get its dependencies on first use».", "1: In test I «just call new with mocks¦must start Spring context».", "+: Autowired is «not always¦always» needed there."]
  - each: ["~: I used field injection for years because it looks tidier, and only changed my mind after inheriting a service with fourteen injected fields.", "1: For unit tests you can «build the thing by hand with stubs and no container¦only build the thing through reflection or a container».", "0: And everything that it requires is «there from the moment it's constructed, so it's never half wired¦filled in shortly after it's constructed, so it starts half wired».", "+: A huge parameter list is also a hint that the class does «too much¦too little»."]
  - swap: ["0: «Constructor¦Field» injection guarantees dependencies at creation,", "1: and «constructor¦field» injection lets tests build the class without Spring."]
java/spring-dependency-injection:
  - each: ["0: «spring builds stuff n hands it in¦each class looks up n builds its own»", "1: ur «not tied¦locked» to one impl", "2: tests «can use mocks¦need the real db»"]
  - each: ["0: So, um, you say what you need and «the container constructs it and wires it in¦the compiler generates it and inlines it».", "2: In a test you «just hand over a fake¦have to boot the real payment provider»,", "1: and swapping implementations «doesn't touch the class¦means editing the class».", "+: You «can¦can't» do DI without a framework."]
  - swap: ["0: The «container¦class» creates the dependencies and supplies them to the «class¦container».", "1: «Injection¦Calling new» loosens coupling to concrete types,", "2: and with «injection¦new» tests can pass fakes."]
java/spring-disable-csrf:
  - each: ["0: session cookie login → «keep it on¦turn it off»", "1: only «`Authorization: Bearer`¦JWT in a cookie» → safe to disable"]
  - each: ["0: Um, if the browser logs in with cookies «you really need it¦it's redundant over HTTPS».", "1: It's fine to turn off when «every client sends a token in a header¦every client sends POST instead of GET».", "+: Browsers «never add¦always add» a bearer header by themselves."]
  - swap: ["0: Needed with «cookie¦bearer header» authentication,", "1: safe to disable with only «bearer header¦cookie» authentication."]
java/spring-dispatcher-servlet:
  - each: ["0: req → «DispatcherServlet¦controller's own servlet»", "1: → «HandlerMapping¦ViewResolver» picks method", "2: → «Jackson converter¦JSP engine» writes result as JSON"]
  - each: ["0: Everything enters through «one front servlet, the DispatcherServlet¦a separate servlet for each controller».", "1: It asks a handler mapping which method fits «the path and verb¦the client's IP address».", "2: The returned object is serialised into the body by «an HttpMessageConverter¦its own toString method».", "+: Filters run «before¦after» all this."]
  - swap: ["0: The DispatcherServlet receives it,", "1: a «handler mapping¦message converter» finds the controller method,", "2: and a «message converter¦handler mapping» writes the result to the body."]
java/spring-exception-advice:
  - each: ["0: Make one class with «@RestControllerAdvice¦@Repository».", "1: Inside, «@ExceptionHandler¦@GetMapping» method for this exception return 404.", "+: It «not catch¦also catch» filter errors."]
  - each: ["1: I would write a handler method that is «selected by the exception's type¦selected by the exception's message» and returns a 404,", "0: and put it in a controller advice class, which applies to «every controller¦only its own methods».", "+: The body «should omit¦should include» the stack trace."]
  - swap: ["0: One class annotated «@RestControllerAdvice¦@ExceptionHandler»,", "1: with a method annotated «@ExceptionHandler¦@RestControllerAdvice» mapping the exception to a 404."]
java/spring-jdk-vs-cglib:
  - each: ["0: JDK: «same interfaces¦extends the class»", "1: CGLIB: «runtime subclass¦edits your bytecode»", "2: can't advise «final/private¦public/inherited»", "+: Boot default = «CGLIB¦JDK»"]
  - each: ["1: CGLIB generates «a child class of your bean¦a parent class for your bean»,", "2: so anything «it cannot override, meaning final or private methods¦that returns nothing, meaning any void method», goes unadvised.", "0: The JDK kind «only implements the bean's interfaces¦works with no interface at all».", "~: AspectJ weaving avoids these limits."]
  - swap: ["0: A «JDK¦CGLIB» proxy implements the interfaces,", "1: a «CGLIB¦JDK» proxy subclasses the class.", "2: Subclass proxies miss final and private methods."]
java/spring-mvc-vs-webflux:
  - each: ["0: mvc is a thread per «request¦controller»", "1: webflux is «a few event loops¦one process per request»", "2: jdbc there «freezes everyone on that loop¦only slows that one call»"]
  - each: ["~: Honestly, with virtual threads around I would think hard before choosing the reactive stack today, because debugging it is no fun at all.", "0: In classic MVC each request «occupies its own thread from start to finish¦shares a single thread with all the others».", "1: WebFlux juggles lots of connections on «a handful of threads that are never meant to wait¦thousands of threads that each wait on a socket».", "2: Call JDBC on one of those and «every other request assigned to it is stuck too¦Reactor moves the call elsewhere automatically».", "+: Wrapping it in Mono.just «changes nothing¦makes it non-blocking»."]
  - swap: ["0: «MVC¦WebFlux» uses a thread per request,", "1: «WebFlux¦MVC» a few non-blocking event loops.", "2: Blocking JDBC stalls other requests on that loop."]
java/spring-post-construct:
  - each: ["0: Fields are filled «after¦before» constructor, there it is null.", "1: Put the code in «@PostConstruct¦@PreDestroy» method."]
  - each: ["0: Spring «has to build the object first and only then sets its fields¦sets the fields first, but on a different thread», so it is still null.", "1: The setup belongs in «a PostConstruct method¦a static initialiser block».", "+: Taking it as a constructor parameter «also works¦fails the same way»."]
  - swap: ["0: «The constructor¦Field injection» happens first, «field injection¦the constructor» afterwards.", "1: Move the setup to @PostConstruct."]
java/spring-post-processors:
  - each: ["0: BFPP: edits «definitions, pre-instantiation¦instances, post-startup»", "1: BPP: hooks «each created bean¦the context, once»", "2: Spring uses it for «AOP proxies¦classpath scanning»"]
  - each: ["0: The factory one alters «bean metadata before normal beans exist¦live beans after they all exist».", "1: The other is called «for every object once it has been instantiated¦a single time once the context has started»,", "2: which is how Spring «wraps beans in transactional proxies¦reads the properties files».", "+: It «may¦may never» return a different object."]
  - swap: ["0: A «BeanFactoryPostProcessor¦BeanPostProcessor» changes definitions before beans are created.", "1: A «BeanPostProcessor¦BeanFactoryPostProcessor» works on each instance.", "2: Spring makes proxies with a «BeanPostProcessor¦BeanFactoryPostProcessor»."]
java/spring-profiles:
  - each: ["0: They give «different beans and config for dev, prod¦CPU and memory reports for dev, prod».", "1: You set «spring.profiles.active¦spring.application.name».", "+: «Many¦Only one» can be on together."]
  - each: ["1: You select one by setting «spring.profiles.active, for instance as an environment variable¦spring.main.environment, for instance as an environment variable».", "0: Their purpose is to «vary configuration and beans between environments¦vary permissions and roles between logged-in users».", "~: I keep the number of them small."]
  - each: ["0: «per env beans n properties¦per user prefs n avatars»", "1: run with «--spring.profiles.active=dev¦--enable-preview=dev»", "+: application-dev.properties «layers over¦disables» the common file"]
java/spring-property-precedence:
  - each: ["0: `--server.port` «wins over all¦loses to all»", "1: `SERVER_PORT` «beats¦yields to» the file", "2: // «same jar everywhere¦one rebuild per environment»"]
  - each: ["~: The full list in the documentation has more than a dozen entries, and I couldn't recite it, but these three are the ones that matter in practice.", "1: What's baked into the jar «gets replaced by an environment variable¦takes priority over an environment variable»,", "0: and a flag on the command line «trumps both of them¦is used only if both are missing».", "2: That is handy because you «ship one artifact and just vary the settings between staging and production¦compile a separate artifact with fixed settings for staging and production».", "+: So the file is really for «defaults¦final overrides»."]
  - swap: ["0: The «command line¦packaged file» ranks highest.", "1: The environment variable overrides the «packaged file¦command line».", "2: One build can then serve every environment."]
java/spring-prototype-in-singleton:
  - each: ["0: // «true¦false»", "1: // wired «once, when Desk is built¦again on each field read»", "2: use «`ObjectProvider<Ticket>.getObject()`¦`Optional<Ticket>.get()`» per call"]
  - each: ["~: This surprises nearly everybody the first time, me included, because the name of the scope sounds like a stronger promise than it really is.", "1: Desk is only constructed one time, and «that's the only moment when Spring is asked for a Ticket¦Spring swaps a new Ticket into the field after each call».", "0: So the two calls give «the same object and the comparison is true¦different objects and the comparison is false».", "2: For a new one every time, I would «inject a provider and ask it inside next¦drop the final and use field injection».", "+: A lookup method «would work too¦would not help»."]
  - swap: ["0: True.", "1: The «prototype¦singleton» is injected once, when the «singleton¦prototype» is created.", "2: Ask an ObjectProvider on each call."]
java/spring-request-binding:
  - each: ["0: pathvariable for «/orders/42¦cookies»", "1: requestparam for «?page=2¦fields in json»", "2: requestbody for «json payload to obj¦headers to obj»"]
  - each: ["~: It comes down to where in the HTTP request the value is sitting, and I tend to design the URL first and let the annotations follow from that.", "2: RequestBody takes «whatever was posted and deserialises it into your class¦whatever you return and serialises it for the client».", "0: PathVariable picks out «a piece of the URL itself, like the id after orders¦a piece of the server's environment, like the PATH setting».", "1: RequestParam is for «the bits after the question mark¦the bits in the Authorization header».", "+: That last one «also reads¦cannot read» form fields."]
  - swap: ["0: «@PathVariable¦@RequestParam» reads a path segment,", "1: «@RequestParam¦@PathVariable» reads the query string,", "2: @RequestBody turns the body into an object."]
java/spring-requires-new:
  - each: ["0: required «rides on the orders tx¦always opens its own tx»", "1: requires_new «commits by itself¦is just a savepoint»", "2: but «2 conns each can drain the pool¦2 threads each can drain the cpu»"]
  - each: ["0: With REQUIRED the audit write «is part of the order's transaction and is undone with it¦is outside the order's transaction and outlives it».", "1: REQUIRES_NEW gets «its own transaction and its own commit¦a nested one that commits with the outer».", "2: Each call «takes an extra connection, so the pool may run dry¦reuses the same connection, so the pool is safe».", "+: The outer one is «suspended¦committed» meanwhile."]
  - swap: ["0: «REQUIRED¦REQUIRES_NEW» joins the caller's transaction;", "1: «REQUIRES_NEW¦REQUIRED» commits independently.", "2: The second connection can exhaust the pool."]
java/spring-rest-controller:
  - each: ["0: `@Controller` // «renders the home template¦redirects to /home»", "1: `@RestController` // body is «the text home¦the home.html page»"]
  - each: ["1: So in the REST one, uh, the client «literally gets the word home¦gets a 404 for a missing view».", "0: In the normal one it's taken as «the name of a view to render¦the name of a method to call».", "+: The difference is the implied «ResponseBody¦RequestBody»."]
  - swap: ["0: «@Controller¦@RestController» treats it as a view name,", "1: «@RestController¦@Controller» writes it to the response body."]
java/spring-scan-root-package:
  - each: ["0: scan = «com.shop.app.** only¦whole classpath, minus services»", "1: move main class → «com.shop¦com.shop.app.main»"]
  - each: ["0: Scanning starts at the application class's package and goes «only downwards¦only upwards», so billing is missed.", "1: Put that class in «com.shop, above both¦com.shop.config, beside both».", "+: You could also set «scanBasePackages¦spring.profiles.active»."]
  - swap: ["0: Only «com.shop.app¦com.shop» and below is scanned.", "1: Move the main class to «com.shop¦com.shop.app»."]
java/spring-security-filter-chain:
  - each: ["0: its a bunch of «servlet filters¦mvc interceptors» up front", "1: user goes in the «SecurityContext¦ServletContext»", "+: «threadlocal¦one global» by default"]
  - each: ["0: Every request first goes through «a series of servlet filters¦a series of controller advice classes».", "1: Once authenticated, the principal is available from «SecurityContextHolder¦the DispatcherServlet's fields».", "+: The checks come «before¦after» the DispatcherServlet.", "~: Their order matters a great deal."]
  - each: ["1: Logged user is kept in «security context¦application properties».", "0: Request pass «filter chain before controller¦filter chain after controller»."]
java/spring-self-invocation:
  - each: ["0: // prints «false¦true»", "1: `this.inner()` // «skips¦goes through» the proxy", "2: fix: «`otherBean.inner()`¦make inner() `private`»"]
  - each: ["~: I think this is the most common Spring bug that I've seen in code review, and caching and async annotations have the very same trap.", "1: The transaction logic lives in a wrapper around the bean, and «a call from one of its own methods never passes through that wrapper¦a call to a method that returns void never passes through that wrapper».", "0: So you see «false, as there is no transaction¦true, as a transaction is open».", "2: The cleanest fix is to «put inner in a separate bean and inject that¦switch inner to REQUIRES_NEW and leave it there».", "+: Annotating outer «would also work¦would not work»."]
  - swap: ["0: false.", "1: «Internal¦External» calls bypass the proxy, «external¦internal» ones go through it.", "2: Move the method to another bean."]
java/spring-singleton-state:
  - each: ["0: theres «one service obj for the app¦one service obj per user»", "1: parallel reqs «overwrite that field¦each get a copy of that field»", "2: «pass customer as an arg¦make the field volatile»"]
  - each: ["0: Right, the default scope is, uh, «singleton¦prototype»,", "1: so threads handling different people «all read and write the one variable¦each work on a private variable».", "2: Keep the customer in «a local or a parameter¦a static field instead».", "+: Spring «adds no locking¦locks each bean» for you."]
  - swap: ["0: Beans are singletons by default,", "1: so concurrent requests share «fields¦local variables».", "2: Keep the customer in «local variables¦fields» instead."]
java/spring-test-context-cache:
  - each: ["0: context is reused «only if config matches¦only within one class»", "1: every diff «mockbean or profile combo¦test method name» boots another", "2: «share one base setup¦add dirtiescontext everywhere»"]
  - each: ["0: Spring caches contexts, keyed on «the exact test configuration¦the test class's name».", "1: Each different set of mocks or properties «costs another startup¦is patched into the running one».", "2: I would «standardise on a few shared setups¦give each class its own profile».", "+: DirtiesContext «discards¦preserves» a cached context."]
  - swap: ["0: Tests with «identical¦differing» configuration reuse a cached context;", "1: «differing¦identical» configuration starts a new one.", "2: Share a few common configurations."]
java/spring-test-slices:
  - each: ["0: WebMvcTest: «controllers + MVC bits only¦controllers + real repositories»", "1: SpringBootTest: «every bean¦no beans»", "2: slice for «quick controller checks¦end-to-end DB checks»"]
  - each: ["~: My rough habit is lots of small tests and only a few big ones, mainly because I get impatient when the build takes more than a couple of minutes.", "1: SpringBootTest brings up «the entire application, all wired together¦only the persistence layer and nothing else».", "0: WebMvcTest gives you «just the web side, with the services left for you to mock¦the web side and the services, on a real server port».", "2: So I pick the slice when I want «a speedy check of one controller's routes and JSON¦a thorough check of the real wiring and SQL».", "+: You drive it with «MockMvc¦a real browser»."]
  - swap: ["0: «@WebMvcTest¦@SpringBootTest» loads only the web layer,", "1: «@SpringBootTest¦@WebMvcTest» the whole context.", "2: Use «@WebMvcTest¦@SpringBootTest» for fast, focused controller tests."]
java/spring-transactional-basics:
  - each: ["0: Before method it «open or join transaction¦lock the method for other threads».", "1: Commit is «on normal return¦after each statement».", "2: Service because there is «full business action¦only one SQL query»."]
  - each: ["2: A service method is «one complete use case spanning several repositories¦the only place where Spring allows the annotation».", "0: On the way in the proxy «begins a transaction or reuses the current one¦always suspends the current transaction»,", "1: and it commits «when the method finishes cleanly¦when the application shuts down».", "+: A runtime exception causes «a rollback¦a retry»."]
  - swap: ["0: A transaction is started or joined first.", "1: Normal return «commits¦rolls back», an unchecked exception «rolls back¦commits».", "2: A service method is one whole business operation."]
java/spring-unexpected-rollback:
  - each: ["0: There is «only one transaction¦two transactions».", "1: Inner exception set flag «rollback-only¦read-only».", "2: At end, commit «turn into rollback¦save half of work»."]
  - each: ["0: So it's, uh, «one transaction, the inner just joins¦two transactions, the inner starts its own».", "1: When the exception left the inner method, Spring «flagged the whole thing as doomed¦closed the database connection».", "2: Then the outer tries to commit and «gets rolled back instead¦succeeds, with a warning».", "+: Catching «doesn't clear¦clears» that."]
  - swap: ["0: One shared transaction.", "1: The «inner¦outer» method's failure marks it rollback-only,", "2: so the «outer¦inner» method's final commit becomes a rollback."]
java/spring-valid-request-body:
  - each: ["0: «@Valid¦@Autowired» on param?", "1: «starter-validation¦starter-actuator» present?", "2: then → «400¦500»", "+: Jackson «ignores¦enforces» constraints"]
  - each: ["1: First, um, is «Hibernate Validator actually on the classpath¦Lombok actually on the classpath»,", "0: and second, did you put Valid on «the controller's argument¦the main application class».", "2: After that a blank name gets «a Bad Request¦a Forbidden».", "+: The web starter «doesn't include¦already includes» a validator."]
  - each: ["2: shud be a «400¦404».", "0: check the body param has «@Valid¦@NonNull»", "1: n that «a validator impl¦a jdbc driver» is in the pom", "~: easy to forget"]
java/spring-value-vs-properties:
  - each: ["0: mail.* → «1 typed object¦8 loose strings»", "1: + @Validated → bad config fails «at boot¦at first send»", "+: «any property source¦YAML only»"]
  - each: ["0: Um, you get all eight «mapped on to one class with real types¦encrypted into one file with a password»,", "1: and you can put constraints on, so a missing host «stops the app from starting¦stops the code from compiling».", "+: It «can¦can't» be a record."]
  - swap: ["0: «@ConfigurationProperties¦@Value» binds the group to one typed object, unlike «@Value¦@ConfigurationProperties»,", "1: and the settings can be validated at startup."]
java/stack-overflow-vs-oom:
  - each: ["0: SO → «runaway recursion, too many frames¦too many threads started at once»", "1: OOM → «new can't find space¦too many files are open»", "+: bigger -Xmx «won't help¦also cures» SO"]
  - each: ["1: The heap one means the JVM «could not fit another object¦could not fit another call frame» even after collecting.", "~: Both are Errors rather than Exceptions.", "0: The overflow happens when «methods keep calling without returning¦a while loop spins without ending», like with a missing base case."]
  - swap: ["0: «StackOverflowError¦The heap error» is very deep recursion,", "1: «the heap error¦StackOverflowError» is no memory left to allocate an object."]
java/stack-vs-heap:
  - each: ["0: stack: «call frames n locals¦static fields».", "1: heap: «objects, arrays¦return addresses».", "2: heap shared, stack «per thread¦shared too»"]
  - each: ["~: Leaving aside clever things like escape analysis, which the JIT does without telling you, the picture is really quite a simple one.", "1: Anything you create with new, arrays included, goes «on the heap¦into metaspace».", "0: Each call pushes a frame on the stack, holding «that method's local variables¦that method's bytecode».", "2: As for threads, they each have «a private stack but all see one heap¦a private heap but all see one stack».", "+: A primitive that is a field «lives inside its object¦still lives on the stack»."]
  - swap: ["0: Frames and locals are on the «stack¦heap»,", "1: objects and arrays on the «heap¦stack».", "2: Threads share the «heap¦stack» and each has its own «stack¦heap»."]
java/state-vs-strategy:
  - each: ["0: I choose «State¦Strategy».", "1: There the delegate «is replaced itself when event come, new to paid¦is fixed forever when order is created».", "2: In Strategy «caller pick¦previous strategy pick» the algorithm."]
  - each: ["2: A strategy is «handed in by the client¦selected by its predecessor»,", "1: whereas a state object «gives way to the next as events like payment occur¦never changes once the order exists».", "0: So the order calls for «State¦Strategy».", "+: Strategies know «nothing¦everything» about each other."]
  - swap: ["0: Use «State¦Strategy».", "1: In «State¦Strategy» the current object transitions as events happen;", "2: in «Strategy¦State» the client picks an algorithm from outside."]
java/static-field-type-parameter:
  - each: ["0: «one field for¦separate field for» Box<String> and Box<Integer>.", "1: method «brings own: static <U> Box<U> of(U u)¦reuses class's: static Box<T> of(T t)»"]
  - each: ["~: People coming over from C# or C++ are usually surprised by this one, as those languages behave rather differently here.", "0: In Java there is «a single Box class, so every kind of box would share that one slot¦a Box class per type argument, so each kind of box has its own slot».", "1: A static method gets around it by «introducing a type variable of its own before the return type¦borrowing the T of the most recently created instance», which is just what factory methods like List.of are doing."]
  - swap: ["0: «Static¦Instance» fields are shared by all parameterisations, unlike «instance¦static» fields.", "1: A static method can declare its own type parameter."]
java/static-initialiser-failure:
  - each: ["0: 1st: «ExceptionInInitializerError¦the raw RuntimeException».", "1: after that: «NoClassDefFoundError¦ClassNotFoundException».", "2: jvm «flags it broken, no retry¦reruns the init each time»"]
  - each: ["2: Initialisation gets «one attempt, after which the class is marked unusable¦three attempts, after which the class is unloaded».", "0: Whoever triggers it first sees «ExceptionInInitializerError¦InstantiationException»,", "1: and everyone afterwards sees «NoClassDefFoundError¦the same error again».", "+: That «needn't mean¦always means» a jar is missing."]
  - swap: ["0: First «ExceptionInInitializerError¦NoClassDefFoundError»,", "1: later «NoClassDefFoundError¦ExceptionInInitializerError»,", "2: as the class is marked failed and never retried."]
java/static-members:
  - each: ["0: one copy per «class, all objects share it¦object, never shared».", "1: static method: «no this¦runs on another thread» → no fields.", "+: value «can¦can't» change"]
  - each: ["1: A static method «isn't called on any object, so whose fields would it read?¦does have a this, but the fields are private to it.»", "0: A static field is a single slot that «every instance sees¦each thread gets a copy of».", "+: It exists «even before¦only after» an instance is created.", "~: Math.PI is an example."]
  - swap: ["0: «Static¦Instance» fields are shared by the whole class, «instance¦static» fields are per object.", "1: «Static¦Instance» methods have no this."]
java/static-method-hiding:
  - each: ["0: «base¦sub»", "1: statics «hide, no overriding¦override as usual»", "2: bound by «variable's type¦runtime object»"]
  - each: ["2: The compiler picks the method from «how item is declared¦what item points to»,", "1: since Sub's id «merely hides¦fully overrides» the parent's.", "0: The output is «base¦sub».", "+: With a null item it would «still work¦throw an NPE»."]
  - swap: ["0: Prints base.", "1: Statics are «hidden¦overridden», not «overridden¦hidden»,", "2: and are resolved from the declared type."]
java/static-vs-instance-synchronized:
  - each: ["0: «Yes, both run¦No, second one waits».", "1: static → synchronized(«Foo.class¦this»),", "2: instance → synchronized(«this¦the method»)"]
  - each: ["1: The static method takes the monitor of «the Class object¦every existing instance».", "2: The other one takes the monitor of «the object it was called on¦the calling thread».", "0: The two threads «don't block each other¦have to take turns».", "+: If both update one static field, that «is a race¦is still safe»."]
  - swap: ["0: Yes, they can overlap.", "1: The «static¦instance» method locks the Class,", "2: the «instance¦static» method locks this."]
java/strategy-pattern:
  - each: ["0: Every shipping rule become «own class with same interface¦own subclass of checkout».", "1: Checkout «only call the one it received¦still test the type with if».", "2: New rule need «no¦an» edit in checkout."]
  - each: ["0: I would move each branch into «a separate implementation of ShippingCost¦a separate case of one big switch».", "1: The checkout simply «calls the one passed in¦runs all of them in turn»,", "2: so another carrier means «new code but no checkout change¦another branch inside the checkout».", "+: A small one «can¦cannot» be a lambda."]
  - swap: ["0: One class per calculation behind a common interface.", "1: The «checkout¦strategy» delegates to the «strategy¦checkout» it is given,", "2: and new calculations leave the checkout alone."]
java/stream-filter-map-sum:
  - each: ["0: «20¦56»", "1: evens left r «2 and 4¦2 4 and 6»", "2: «squared¦doubled» then added up"]
  - each: ["1: The filter lets through «just 2 and 4¦just 1, 3 and 5».", "2: Each is «multiplied by itself and the results are totalled¦totalled first and the result is squared»,", "0: which prints «20¦36».", "+: The upper bound of range is «exclusive¦inclusive»."]
  - swap: ["0: 20.", "1: «filter¦map» keeps 2 and 4,", "2: «map¦filter» squares them, and sum adds them."]
java/stream-lazy-order:
  - each: ["0: «p1 p2 q2¦p1 p2 p3 p4 q2»", "1: «each item goes all the way b4 the next¦each stage does all items b4 the next»", "2: findFirst «quits at 2¦reads to the end»"]
  - each: ["1: Elements are pulled through «individually, top to bottom¦in batches, stage by stage»,", "2: and findFirst «short-circuits once something passes the filter¦keeps going until everything has been filtered».", "0: The output is «p1 p2 q2¦p1 q1 p2 q2».", "+: 3 and 4 are «never touched¦still peeked»."]
  - swap: ["0: «p¦q»1 «p¦q»2 «q¦p»2.", "1: Elements flow through one at a time,", "2: and findFirst stops at the first match."]
java/stream-map-vs-flatmap:
  - each: ["0: map is one in, «one out¦many out».", "1: flatMap make stream from each and «join them¦sort them».", "2: For items use «flatMap¦map».", "+: It flatten «one level¦any depth»."]
  - each: ["2: For all the items you want «flatMap over each order's items¦filter over each order's items».", "1: That operation expands every element into a stream and «concatenates the results¦keeps only the first result»,", "0: whereas map yields «precisely one output per input¦zero or more outputs per input»."]
  - swap: ["0: «map¦flatMap» gives one result per element,", "1: «flatMap¦map» merges a stream per element into one.", "2: Use «flatMap¦map» for the items."]
java/stream-reuse:
  - each: ["0: 2, then «IllegalStateException¦0»", "1: streams = «single use¦emptied but reusable»", "+: fix: «make a new stream¦call reset()»"]
  - each: ["~: I've been caught by this when I stored a stream in a variable just to log its size, and then tried to carry on with the real processing underneath.", "1: The thing is that «one terminal operation uses a stream up for good¦a stream allows two terminal operations only if it's parallel».", "0: So the first line prints 2 quite happily, and the next one «fails with an IllegalStateException¦fails with a NoSuchElementException».", "+: If you need two passes, «collect it into a list first¦close it between the calls»."]
  - each: ["1: u «cant run¦can run» a stream twice", "0: so 2nd count «throws illegalstate¦prints 2 again»"]
java/stream-tolist-java16:
  - each: ["0: new one gives a «read only¦linked» list so sort blows up", "1: «put sorted() in the pipeline¦cast it to ArrayList»", "+: u get «UnsupportedOperationException¦ConcurrentModificationException»"]
  - each: ["~: This is the classic one where the IDE offers a harmless-looking quick fix, you accept it across the whole project, and something breaks a week later in code you never touched.", "0: What comes back from the new method «can't be changed at all, and sorting in place is a change¦is lazily filled, and sorting starts before it is complete».", "+: The old collector happened to hand you «an ArrayList¦a LinkedList».", "1: So I would either sort before the terminal step or ask for a mutable list with «toCollection(ArrayList::new)¦toUnmodifiableList()»."]
  - swap: ["0: «Stream.toList¦Collectors.toList» is unmodifiable, while «Collectors.toList¦Stream.toList» gives a mutable list in practice.", "1: Sort in the stream instead."]
java/stream-vs-collection:
  - each: ["0: a list «actually holds the data¦computes items on demand»", "1: stream «just pipes it thru steps¦keeps its own copy of it»", "+: filter «leaves the list alone¦removes from the list»"]
  - each: ["~: The picture I have in my head is a warehouse and a conveyor belt, which isn't perfect, but it has worked when I've explained it to juniors.", "0: A collection is the warehouse, in that «all the elements really are sitting there in memory¦the elements are only fetched from disk when asked for».", "1: A stream «keeps nothing itself and just pulls items from a source through a series of operations¦stores everything itself and saves a full copy after each one of its operations».", "+: You can run through it «only once¦as often as you like»."]
  - swap: ["0: A «collection¦stream» stores elements;", "1: a «stream¦collection» processes them from a source without storing them."]
java/stream-word-frequency:
  - each: ["0: `words.stream().collect(«groupingBy(w -> w¦partitioningBy(w -> w»,`", "1: `«counting()¦toSet()»))`", "+: // values are «Long¦Integer»"]
  - each: ["0: I'd, uh, collect with groupingBy, keyed on «the word itself, so identity¦the word's length, so String length»,", "1: and downstream pass «Collectors.counting¦Collectors.joining» for the tally.", "+: The keys «aren't¦are always» sorted."]
  - swap: ["0: Collect with «groupingBy¦counting» keyed on the word,", "1: with «counting¦groupingBy» as the downstream collector."]
java/string-concat-in-loop:
  - each: ["0: strings «cant be changed¦are mutable»,", "1: every += «recopies the whole thing¦copies just the new bit».", "2: use «StringBuilder¦String.concat»"]
  - each: ["2: I'd, um, «append to a StringBuilder¦call intern on each pass» instead.", "1: Each time round you're «allocating a new string with everything so far copied in¦taking a global lock on the string pool»,", "0: and a String, you know, «is fixed once it's made¦can be edited in place».", "+: It adds up to «quadratic¦logarithmic» time."]
  - swap: ["0: «String¦StringBuilder» is immutable,", "1: so each += copies it all into a new one.", "2: Build with «StringBuilder¦String» instead."]
java/string-constant-folding:
  - each: ["0: true, «false¦true».", "1: final a → folded by «javac¦the GC» into pooled literal.", "2: b+\"va\" → «fresh object at runtime¦auto interned»"]
  - each: ["2: The one with b, uh, gets built while running, so it's «a brand new string¦taken from the pool».", "1: The one with a is «a constant, the very same pooled object as the literal¦a heap copy, a different object from the literal».", "0: So «true then false¦false both times»."]
  - swap: ["0: «true¦false» then «false¦true».", "1: The «first¦second» is a compile-time constant sharing the pooled literal;", "2: the «second¦first» makes a new string at run time."]
java/string-length-code-points:
  - each: ["0: length counts «UTF-16 units¦UTF-8 bytes».", "1: This emoji is «surrogate pair¦one char plus terminator».", "2: Loop with «codePoints()¦chars()»."]
  - each: ["1: So that smiley's stored as, um, «two chars, a high and a low surrogate¦one char plus a colour modifier»,", "0: and length is telling you «sixteen-bit units¦visible symbols».", "2: Walk it «by code point¦with charAt» and it stays whole.", "+: Flags, like, span «several code points¦just one char»."]
  - swap: ["0: length counts «code units¦code points»,", "1: the emoji is a surrogate pair,", "2: so iterate over «code points¦code units»."]
java/stringbuilder-vs-stringbuffer:
  - each: ["0: buffer «locks, builder doesnt¦and builder both lock».", "1: local var → «builder¦buffer, its faster».", "+: «both r mutable¦buffer is immutable»"]
  - each: ["~: Honestly I can't remember the last time I typed the older one on purpose, it mostly turns up in legacy code and in some of the regex APIs.", "1: For something that lives inside a single method I'd go with «StringBuilder, as no other thread can see it¦StringBuffer, as locals are shared by threads».", "0: The real difference between them is that StringBuffer «has synchronized methods and the builder has none¦is immutable and the builder can be changed».", "+: Their method lists are «almost the same¦completely different»."]
  - swap: ["0: «StringBuffer¦StringBuilder» is synchronised, «StringBuilder¦StringBuffer» is not.", "1: For a local, pick «StringBuilder¦StringBuffer»."]
java/strip-isblank:
  - each: ["0: «false, true¦true, true»", "1: isEmpty ⇔ «length 0¦no visible chars»", "2: isBlank ⇔ «nothing but whitespace¦null reference»"]
  - each: ["~: I always have to stop and think about these two, because the Apache Commons helpers have the same names and I used those for years before moving on.", "1: The first check asks «whether there are no characters at all, and there are three¦whether the reference is null, and here it is not».", "2: The second one «is happy with a string made purely of spaces¦demands a string of exactly one space».", "0: So on the console you end up with «false followed by true¦false followed by false».", "+: That second method came in with Java «11¦8», along with strip."]
  - swap: ["0: Prints false, then true.", "1: «isEmpty¦isBlank» needs length zero,", "2: «isBlank¦isEmpty» also accepts whitespace only."]
java/stub-mock-fake:
  - each: ["0: stub = «fixed replies¦real network calls»", "1: mock = «asserts on calls¦the class under test»", "2: fake = «lightweight but working¦never called at all»"]
  - each: ["2: A fake «really works but takes shortcuts, like an in-memory repository¦has no logic and only fills a parameter, like a null».", "0: A stub «gives back whatever you told it to¦computes answers from the live database».", "1: A mock «checks that the right interactions happened¦measures how many lines were covered».", "+: Mockito can do «both stubs and mocks¦mocks but never stubs»."]
  - swap: ["0: A «stub¦mock» returns canned answers,", "1: a «mock¦stub» verifies calls,", "2: a fake is a simple working implementation."]
java/sublist-is-a-view:
  - each: ["0: «[1, 4]¦[1, 2, 3, 4]» then ConcurrentModificationException.", "1: part is «a window onto¦a seperate copy of» all,", "2: adding to all directly «breaks¦just refreshes» part"]
  - each: ["1: What subList gives you «is backed by the same list¦is an independent snapshot».", "2: Once the parent changes size behind its back, the sublist «is no longer valid¦adjusts itself and stays valid».", "0: So you see [1, 4], followed by «a ConcurrentModificationException¦an IndexOutOfBoundsException».", "~: The check is done with a modCount field."]
  - each: ["~: Classic trap.", "0: It shows [1, 4] and the last line «dies with a CME¦prints 0».", "2: The view is invalidated by «the structural change to the original¦printing the original».", "1: subList «doesn't copy, it shares storage¦doesn't share, it copies the range»."]
java/submit-hides-exception:
  - each: ["0: its «sitting in the future¦thrown at the submit caller».", "1: get() rethrows it wrapped in «ExecutionException¦InterruptedException»"]
  - each: ["~: This cost me a day once with a nightly job that just seemed to do nothing at all, and there wasn't a single line in any log file.", "0: What happens is that the pool catches it and «stores it in the Future you were handed¦passes it to the uncaught exception handler».", "1: You only find out when you ask for the result with get, which «throws ExecutionException with yours as the cause¦returns null and prints yours to the console».", "+: For fire-and-forget jobs, execute «lets it reach the handler¦hides it in just the same way»."]
  - swap: ["0: «submit¦execute» traps it in the returned Future, unlike «execute¦submit».", "1: get throws ExecutionException around it."]
java/super-type-token:
  - each: ["0: {} = «anonymous subclass¦empty lambda».", "1: its extends clause, args included, «stays in¦is wiped from» the .class.", "2: lib reflects via «getGenericSuperclass¦getSimpleName»"]
  - each: ["2: The library looks the type up «reflectively¦by parsing your source code».", "0: Those braces «define a nameless class extending TypeReference¦are only an empty constructor body»,", "1: and a class's full generic parent «is written into its bytecode¦is erased from its bytecode».", "~: Gson's TypeToken works the same way."]
  - swap: ["0: The braces make an anonymous «subclass¦superclass» of TypeReference,", "1: whose generic «superclass¦subclass» is kept in the class file,", "2: and reflection reads it."]
java/suppressed-exceptions:
  - each: ["0: caller sees «body's¦close's» one.", "1: close's is tucked in «getSuppressed()¦getCause()».", "2: plain finally: close's «overwrites it¦is ignored»"]
  - each: ["~: This is really one of the main reasons the construct was added in Java 7, apart from saving a lot of tedious typing.", "2: In the old hand-written style, if closing failed, «that new exception took over and the first was lost¦both exceptions were merged into a single one».", "0: With try-with-resources, what propagates is «the one your own block threw¦whichever one was thrown last».", "1: The failure from closing «is hung on it as a suppressed exception¦is silently dropped and can't be retrieved», which is worth knowing when you read logs."]
  - swap: ["0: The caller gets the «body's¦close» exception,", "1: with the «close¦body's» exception suppressed.", "2: In a plain finally the «close¦body's» exception replaces the other."]
java/swallowed-exception-review:
  - each: ["0: errors «vanish silently¦still get logged by jvm».", "1: too wide, «also eats NPEs n other bugs¦even eats OutOfMemoryError».", "2: catch «just what u can handle¦Throwable instead»"]
  - each: ["1: Exception is a net that «also picks up programming mistakes you never meant to catch¦picks up only checked exceptions and never runtime ones».", "0: With nothing in the braces, a failure «leaves no sign at all¦is rethrown automatically».", "2: I'd ask for «narrow types that we can really recover from¦the same catch around the whole of main».", "+: Never crashing «isn't¦is» the same as being reliable."]
  - swap: ["0: The empty block hides failures.", "1: A «broad¦specific» catch traps unrelated bugs,", "2: so use a «specific¦broad» catch for what you can handle."]
java/switch-expression-arrows:
  - each: ["0: `int n = switch (d) {...};` // «evaluates to a result¦always evaluates to void»", "1: `case A -> 1;` // «never runs on¦runs on» into next case", "+: // blocks use «yield¦return»"]
  - each: ["1: With arrows «only the matching branch runs, so break is unnecessary¦execution carries on downwards, so break is essential».", "0: The whole switch «gives back a value you can assign¦gives back a lambda you call later».", "+: It «must cover¦may omit» the remaining possible inputs."]
  - swap: ["0: The «expression¦statement» produces a value, the «statement¦expression» does not.", "1: «Colon¦Arrow» labels fall through, «arrow¦colon» labels don't."]
java/switch-fall-through:
  - each: ["0: «BC¦just B»", "1: no break after case 2 so it «runs on into 3¦stops there anyway»"]
  - each: ["1: Right, so when a case has no break, uh, control «carries on into the one below¦jumps straight to the default».", "0: So you get «B then C¦B then D».", "+: The default «is never reached¦always runs at the end».", "~: Arrow-style cases were added later."]
  - swap: ["0: BC.", "1: A case «without¦with» a break falls into the next one, a case «with¦without» a break leaves the switch."]
java/synchronized-list-iteration:
  - each: ["0: lock is «per call, not per loop¦held for the whole loop».", "1: `synchronized («list¦new Object()») { for (x : list) ... }`"]
  - each: ["~: The Javadoc does warn about this, although hardly anybody reads that far down the page.", "0: The wrapper takes its lock «for each single call and lets go in between¦only for writes and never for any reads», so another thread can slip in a change halfway through your loop.", "1: The fix is to put a synchronized block on «the wrapper itself around the entire loop¦the iterator around each single step», so that writers have to wait.", "+: CopyOnWriteArrayList is another option when writes are «rare¦very frequent»."]
  - swap: ["0: The wrapper locks «each call¦the whole loop», not «the whole loop¦each call».", "1: Synchronise on it around «the whole loop¦each call»."]
java/system-gc-request:
  - each: ["0: It is «only hint, JVM can ignore¦order, JVM must obey».", "1: Bad, usually «full stop-the-world¦tiny free young» collection."]
  - each: ["~: I'd want to ask what problem they were seeing in the first place, since a sawtooth on the memory graph is perfectly normal.", "0: As for guarantees, «there are none, it's a suggestion and can even be switched off¦it frees every unused object before the call comes back».", "1: And when it does act, it typically «freezes the application for a costly whole-heap collection¦runs in the background without ever pausing anything», so I would take it out.", "+: It «can't free¦also frees» things that are still referenced."]
  - each: ["1: Don't: each one tends to «cause a long full pause¦shrink the maximum heap».", "0: And the JVM «needn't honour it¦has to honour it».", "+: The collector «runs by itself when needed¦only runs when you ask»."]
java/template-method:
  - each: ["0: `final void run() { read(); parse(); save(); }` // outline in «parent¦each child»", "1: // children «fill in parse()¦rewrite run()»", "2: // final «locks the order¦caches the result»"]
  - each: ["0: So the parent has, um, one method that «lays out the overall procedure¦declares the generic type parameters»,", "1: and subclasses «plug in the individual steps¦call the steps from their own main».", "2: It's final so «they can't reshuffle the sequence¦they can't override any of the steps»."]
  - swap: ["0: The «base class¦subclass» defines the algorithm's skeleton,", "1: the «subclass¦base class» overrides individual steps,", "2: and final keeps the order from being changed."]
java/ternary-unboxing-null:
  - each: ["0: «NPE¦prints null».", "1: int : Integer → whole ternary is «int¦Integer».", "2: missing key's null gets «unboxed¦turned into 0»"]
  - each: ["~: This is one of those puzzlers that looks completely harmless in a review, and I'd probably have approved it myself on a busy day.", "1: Because one arm is a primitive zero and the other is the wrapper, the compiler types the expression as «the primitive¦plain Object».", "2: There are no pens in the map, so you get null, and Java «calls intValue on it¦passes it through untouched».", "0: When you run it, you see «a NullPointerException¦a ClassCastException».", "+: Using Integer.valueOf(0) in the first arm «avoids it¦changes nothing»."]
  - swap: ["0: NullPointerException.", "1: The conditional has type «int¦Integer» rather than «Integer¦int»,", "2: so the null from the map is unboxed."]
java/test-time-with-clock:
  - each: ["0: pass a «Clock¦Timer» into the constructor n ask it for the time,", "1: tests give it «Clock.fixed¦Clock.systemUTC» frozen at whatever moment u want"]
  - each: ["~: Time is really just another dependency.", "1: In the test I hand over a clock «pinned to¦that sleeps until» the instant I care about.", "0: The class takes an injected Clock and reads it with «Instant.now(clock)¦plain Instant.now()».", "+: Mocking the static method is «not needed¦still required»."]
  - swap: ["0: Inject a Clock and get the time from that.", "1: «Tests¦Production builds» supply one fixed at a chosen instant, while «production builds¦tests» supply the system one."]
java/text-blocks:
  - each: ["0: multi-line literals «w/o \\n or +¦w/ ${var} interpolation»", "1: common indent «stripped¦preserved»", "+: type = «plain String¦TextBlock»"]
  - each: ["~: I mostly use them in tests, where the expected JSON used to be an unreadable mess that nobody wanted to touch or review.", "0: You can paste several lines straight into the source «without gluing pieces together or escaping quotes¦as long as each line ends in a plus and quotes are escaped».", "+: They open and close with «three double quotes¦a single backtick».", "1: As for the whitespace on the left, the compiler removes «only the margin that every line has in common¦every leading space from each line, however deep», so it sits nicely in your code."]
  - each: ["1: Shared left spaces are «removed by compiler¦converted to tabs».", "0: It is for write string on «many lines with no concatenation¦one line with no length limit».", "+: Variables «are not¦are also» substituted inside."]
java/thenapply-vs-thencompose:
  - each: ["0: thenApply ≈ «map, T → U¦forEach, T → void».", "1: thenCompose ≈ «flatMap, T → CF<U>¦zip of two parallel CFs».", "2: wrong one → «CF<CF<U>>¦flat CF<U>»"]
  - each: ["1: Compose is for when, um, the next step «is itself async and gives you a future¦is independent and should run in parallel».", "0: Apply is for «turning the result into some ordinary value¦recovering when the stage has failed».", "2: Use apply on the async one and you get, like, «a future inside a future¦a runtime exception»."]
  - swap: ["0: «thenApply¦thenCompose» maps to a plain value,", "1: «thenCompose¦thenApply» chains and flattens a future-returning function.", "2: «thenApply¦thenCompose» with that function leaves a nested future."]
java/thread-join-result:
  - each: ["0: «42 every time¦0 or 42, depends».", "1: join holds «main till worker is done¦worker till main is done».", "+: volatile «not needed¦still needed»"]
  - each: ["1: Okay, so join, uh, «doesn't return until that thread has ended¦only hints that the thread should run».", "0: You get «forty-two on every run¦zero on every run».", "+: And the worker's writes «are guaranteed¦aren't guaranteed» to be visible afterwards.", "~: The array's there since lambdas can't assign locals."]
  - swap: ["0: Always 42.", "1: join makes the «main thread¦worker» wait for the «worker¦main thread» to finish."]
java/thread-pool-sizing:
  - each: ["0: number crunching: «~8¦~800».", "1: network: «well above¦below» 8,", "2: a thread that waits «leaves its core free¦keeps its core busy»"]
  - each: ["2: A thread blocked on a socket «consumes no processor time¦spins at full processor load».", "1: The network pool should be «several times¦no larger than» the core count.", "0: For computation I'd «match the number of cores¦use ten threads per core».", "+: Adding threads «doesn't always raise¦always raises» throughput.", "~: Watch container CPU limits."]
  - swap: ["0: «CPU¦I/O»-bound: about eight.", "1: «I/O¦CPU»-bound: many more than the cores,", "2: since waiting threads use no CPU."]
java/thread-pool-unbounded-queue:
  - each: ["0: extra threads only spawn when queue is «full¦empty».", "1: memory = «backlog of tasks¦46 idle thread stacks».", "2: «put a cap on the queue¦just raise max to 500»"]
  - each: ["1: Right, the memory is, um, «all the jobs stacking up in that endless queue¦finished jobs the pool keeps for ever».", "0: The pool goes past four «only once the queue refuses a task¦first, and queues only after that».", "2: So I'd use «an ArrayBlockingQueue with a limit¦an unlimited PriorityBlockingQueue».", "+: CallerRunsPolicy then «slows producers down¦discards the task»."]
  - swap: ["0: It goes beyond the «core¦maximum» size towards the «maximum¦core» size only when the queue is full.", "1: Tasks heap up in memory in the queue.", "2: Bound the queue."]
java/thread-start-vs-run:
  - each: ["0: t.start() // body goes to «a fresh thread¦the caller's thread»", "1: t.run() // «inline, same thread¦on a pooled thread»", "+: // second start() «is illegal¦reruns it»"]
  - each: ["~: Okay, so, easy to mix up.", "1: Calling run is, like, any other method, «you do the work yourself and wait¦it goes off in the background».", "0: Whereas start, uh, «gets the JVM to spawn another thread for it¦only marks it ready and spawns nothing»."]
  - swap: ["0: «start¦run» runs the task on another thread;", "1: «run¦start» does it right there on yours."]
java/threadlocal-in-pool:
  - each: ["0: «same thread serves many requests¦each request gets a new thread».", "1: old user «is still stuck on the thread¦is copied to all threads».", "2: «remove() in finally¦make it volatile»"]
  - each: ["2: Clear it in a filter after «every request, whatever the outcome¦server shutdown, and no sooner».", "1: Whatever you set «lives as long as the thread does¦is wiped when the response is sent»,", "0: and the container «hands its workers to one request after another¦never gives a worker a second request».", "~: Logging MDC has the same trap."]
  - swap: ["0: Pooled threads are reused.", "1: The value belongs to the «thread¦request» and not to the «request¦thread», so it lingers.", "2: Remove it when each request ends."]
java/throw-vs-throws:
  - each: ["0: throw new X(); // «raises it now¦only declares it»", "1: void f() throws X // «warns callers it may escape¦handles it for callers»"]
  - each: ["1: The one with the s sits in the signature and «lists what might come out of the method¦raises those exceptions on every call».", "0: The other is a statement that «actually fires an exception¦catches a pending exception».", "+: Callers «must still deal with¦can then ignore» the checked ones listed."]
  - swap: ["0: «throw¦throws» raises one;", "1: «throws¦throw» declares what a method may pass on."]
java/tomap-duplicate-key:
  - each: ["0: «IllegalStateException¦last value wins»", "1: ant + «ape¦bee» → same key", "2: add «merge fn (a,b)->a¦distinct() first»"]
  - each: ["1: Both ant and ape «map to the key a¦have the same hash code»,", "0: so it «fails at run time with IllegalStateException¦fails at compile time with a type error».", "2: Supply «a third argument that merges clashes¦a third argument that sets the capacity», or group instead.", "+: groupingBy keeps «all the values¦only the last value»."]
  - each: ["0: it «throws illegalstate¦prints a=ape b=bee»", "1: cos 2 words «start with a¦have 3 letters»", "2: use «groupingBy¦toConcurrentMap» instead", "~: seen it in prod"]
java/transfer-deadlock:
  - each: ["0: «deadlock¦livelock».", "1: A→B holds A wants B, B→A «holds B wants A¦holds nothing and spins».", "2: always lock «lower id¦the sender» first"]
  - each: ["1: When two people pay each other at once, each thread has grabbed one account and «is stuck waiting for the other¦keeps releasing it and retrying».", "0: That is a textbook «deadlock¦memory leak».", "2: Take the monitors in «one agreed order, say by account number¦a random order, say by coin toss».", "+: The JVM «won't break it for you¦eventually aborts one thread»."]
  - each: ["2: Fix: «sort the accounts by id before locking¦make the account fields volatile».", "0: The threads are «deadlocked¦merely slow»,", "1: as transfers in «opposite directions¦the same direction» each own a lock the other needs.", "~: jstack shows it."]
java/transient-after-round-trip:
  - each: ["0: Ann, «0¦30».", "1: transient → «not written¦written encrypted».", "2: ctor + initialisers «skipped¦rerun» on read"]
  - each: ["~: This tends to bite with things like loggers and caches, which people mark that way and then trip over after a session gets restored.", "2: When the object is rebuilt, «neither User's constructor nor its field initialisers are executed¦User's no-argument constructor and initialisers are executed».", "1: And the keyword on age means it «never goes into the stream in the first place¦goes into the stream like any other field».", "0: So the copy comes back with «Ann and zero¦null and zero».", "+: To restore it you can add a private «readObject¦finalize» method."]
  - swap: ["0: name Ann, age 0.", "1: «age¦name» is transient and left out while «name¦age» is saved,", "2: and no constructor or initialiser runs on reading."]
java/treemap-floor-lookup:
  - each: ["0: «TreeMap¦HashMap»<Instant, Rate> rates;", "1: rates.«floorEntry¦ceilingEntry»(t) // last change up to t", "2: // «O(log n)¦O(1)»"]
  - each: ["0: Yeah, I'd, um, put them in a «TreeMap¦LinkedHashMap» with the timestamp as key.", "1: Then floorEntry gets you the «newest one that's not after¦oldest one that's not before» your moment,", "2: and that's, like, «log n¦linear» per query.", "+: If there isn't one it «returns null¦throws an exception»."]
  - swap: ["0: Key a «TreeMap¦HashMap» by time, as a «HashMap¦TreeMap» only finds exact matches.", "1: Call floorEntry for the latest key at or before the moment.", "2: The «TreeMap¦HashMap» lookup is logarithmic."]
java/treeset-comparator-duplicates:
  - each: ["0: «[fig, pear]¦[fig, plum]» \n", "1: «compare == 0¦same hashCode» means duplicate \n", "2: add `.«thenComparing(Comparator.naturalOrder())¦reversed()»`"]
  - each: ["~: This one has caught me in real code, with people sorted by age quietly going missing from a report.", "1: A TreeSet decides that two things are the same «whenever the comparator gives zero¦by calling equals and hashCode».", "0: So what you see printed is «just fig and pear¦fig, pear and plum».", "2: To hang on to all of the words and still have them by length, I would «break ties alphabetically in the comparator¦override equals on the elements».", "+: The set «never consults¦falls back on» equals for a tie."]
  - swap: ["0: It prints [fig, «pear¦plum»].", "1: A comparator result of zero means duplicate, so «plum¦pear» is dropped.", "2: Add a tie-breaker."]
java/try-catch-finally-flow:
  - each: ["0: «ACDE¦ACBDE».", "1: parseInt blows up so B «never happens¦runs after the catch».", "2: finally runs «no matter what¦only on errors»"]
  - each: ["1: Okay, so \"ten\" won't parse, it throws, and «we leave the try right there¦we finish the try first».", "2: The finally, uh, happens «exception or not¦only if nothing was caught».", "0: So «A, C, D, E¦A, C, E».", "+: NumberFormatException «is¦isn't» a kind of IllegalArgumentException."]
  - swap: ["0: ACDE.", "1: The parse throws, skipping the rest of the try.", "2: «catch¦finally» runs only on a match, «finally¦catch» runs either way."]
java/try-with-resources-order:
  - each: ["0: «BACF¦ABCF».", "1: «last¦first» opened, first closed.", "2: closing comes «before¦after» catch + finally"]
  - each: ["2: By the time the catch and finally run, both resources «have already been shut¦are still open».", "1: They are closed «backwards from how they were declared¦in the order they were declared».", "0: The output is «BACF¦CFBA».", "+: Closing happens «even if¦unless» the body throws."]
  - swap: ["0: «BACF¦ABCF».", "1: «b¦a» closes before «a¦b»,", "2: and both close ahead of catch and finally."]
java/uml-aggregation-composition:
  - each: ["0: composition: parts «die with¦outlive» owner", "1: aggregation: parts «live on alone¦inherit from whole»", "2: «solid vs empty diamond¦solid vs empty triangle» respectively", "+: drawn at «whole's¦part's» end"]
  - each: ["1: With aggregation the pieces «survive without the container, like players of a team¦vanish with the container, like lines of an order».", "0: With composition the owner «takes them with it when deleted¦only borrows them for one call».", "2: Composition's diamond is «black, aggregation's white¦white, aggregation's black».", "~: Many teams skip aggregation entirely."]
  - swap: ["0: «Composition¦Aggregation»: parts are deleted with the whole.", "1: «Aggregation¦Composition»: parts exist independently.", "2: Filled diamond for «composition¦aggregation», hollow for «aggregation¦composition»."]
java/uml-class-box:
  - each: ["0: name / «fields / methods¦imports / comments»", "1: + = «public¦static»", "2: - = «private¦optional»", "+: # = «protected¦final»"]
  - each: ["0: Um, top is the name, then «the attributes, then the operations¦the superclasses, then the subclasses».", "2: A minus means «only that class can see it¦it's been deprecated»,", "1: and a plus means «anyone can see it¦it's newly added».", "~: I mostly sketch these on whiteboards."]
  - swap: ["0: Name, attributes, operations.", "1: «Plus¦Minus» is public,", "2: «minus¦plus» is private."]
java/uml-class-vs-sequence:
  - each: ["0: sequence = «who calls who in what order¦the states of one object»", "1: class = «types n how theyre related¦steps n when they run»", "+: time goes «down¦up» the page"]
  - each: ["~: Of all the UML diagrams these are the only two I still draw, usually in PlantUML so that they can live in the repository next to the code.", "1: The class diagram is «the fixed picture, which types exist and how they connect¦the deployment picture, which servers exist and how they connect».", "0: The sequence diagram takes one scenario, say a login, and shows «the calls going between the objects, one after another¦the inheritance between the objects, one level after another».", "+: Every participant gets a vertical line called «a lifeline¦an association»."]
  - swap: ["0: A «sequence¦class» diagram shows messages in time order;", "1: a «class¦sequence» diagram shows static structure and relationships."]
java/unit-vs-integration-test:
  - each: ["0: Unit test check «one small piece alone¦anything written in JUnit».", "1: Integration check «real parts together¦only mocks together».", "2: Wrong SQL or wiring is found «only by second¦only by first»."]
  - each: ["0: A unit test is, like, «one class with nothing else involved¦the whole app through the browser».", "1: Integration is, um, «your repository against an actual database¦one method against a stubbed database».", "2: You need both as the quick ones «can't see¦already catch» mistakes in how things connect.", "~: Testcontainers helps."]
  - swap: ["0: «Unit¦Integration» tests check a small piece in isolation,", "1: «integration¦unit» tests check real components together,", "2: and «integration¦unit» tests catch wiring faults the others miss."]
java/unmodifiable-view-vs-copy:
  - each: ["0: «3 2¦2 2».", "1: a = «live view of¦frozen copy of» source,", "2: b = «snapshot¦alias»"]
  - each: ["2: List.copyOf «takes its own copy of the elements¦just wraps the original list»,", "1: while unmodifiableList is a wrapper that «still shows changes to the source¦can never change its contents».", "0: The output is «3 2¦3 3».", "+: Adding through the wrapper «is refused¦works fine»."]
  - swap: ["0: It prints 3 2.", "1: «unmodifiableList¦List.copyOf» is a view that follows the source,", "2: «List.copyOf¦unmodifiableList» is an independent copy."]
java/unsupported-class-version:
  - each: ["0: ur laptop built it with a «newer¦older» jdk than the server has", "1: so «update java there¦raise the heap there»", "+: a jvm refuses «later¦earlier» class versions"]
  - each: ["~: Um, yeah, I've hit this on deploys.", "0: So the bytecode, like, targets «a later Java release¦a different operating system» than the server's.", "1: You'd rebuild with, uh, «--release set to the server's version¦-Xlint set to ignore the version».", "+: Java 17 is class version «61¦52», I think."]
  - swap: ["0: The «compiler's¦server's» Java is newer than the «server's¦compiler's».", "1: Upgrade the «server's¦compiler's» Java to match."]
java/untrusted-deserialization:
  - each: ["0: gadget chains → «RCE¦at worst a parse error».", "1: switch to «JSON + fixed DTOs¦Base64 of the same stream».", "2: stuck? allowlist via «ObjectInputFilter¦a cast afterwards»"]
  - each: ["~: I'd block the pull request over this one, since it has been behind some well-known incidents involving common libraries like Commons Collections.", "0: Whoever sends the body picks which classes get built, so «they may end up executing code on your server¦they can waste time but can never execute code».", "1: I would rather accept «something inert like JSON mapped to known types¦XMLDecoder input, which is safe from anybody».", "2: If we really can't change it, I'd «set a serialization filter that permits just the classes we expect¦declare a serialVersionUID, which keeps out unexpected classes».", "+: Casting the result «comes too late¦makes it safe»."]
  - swap: ["0: «Native deserialization¦JSON binding» of untrusted input can run attacker code;", "1: use «JSON binding¦native deserialization» instead.", "2: Failing that, allowlist with ObjectInputFilter."]
java/var-inference:
  - each: ["0: `var n = \"hi\";` // «compiler¦JVM at run time» works out String", "1: // «locals only¦fields as well»", "+: `n = 3;` // «compile error¦fine, now an int»"]
  - each: ["0: The compiler takes the type from «the right-hand side of the declaration¦the first later use of the variable».", "1: It is limited to «variables inside methods, loop variables included¦fields and return types of private members».", "~: I avoid it when the type isn't obvious to a reader."]
  - swap: ["0: The type is inferred from the initialiser.", "1: Allowed for «locals¦fields», not for «fields¦locals»."]
java/virtual-thread-pinning:
  - each: ["0: normally: «unmounts, carrier freed¦sleeps on its own OS thread»", "1: in synchronized: «pinned, carrier stuck¦monitor released, carrier freed»", "2: → «ReentrantLock¦volatile»", "+: fixed in «24¦17»"]
  - each: ["0: Usually it, um, «hops off the carrier so another one can run¦spins on the carrier until data arrives».", "1: But holding a monitor it «can't get off, so the OS thread blocks too¦gets killed, so the socket call throws».", "2: So I'd switch to «a ReentrantLock¦a synchronized method».", "~: JFR has an event for this."]
  - swap: ["0: Blocking normally frees the carrier.", "1: Under «synchronized¦ReentrantLock» it stays pinned,", "2: so switch to «ReentrantLock¦synchronized»."]
java/visitor-double-dispatch:
  - each: ["0: `accept(v) { v.visit(this); }` // dispatch on «both types¦the return type»", "1: // new op: «one class¦edit all elements»", "2: // new node: «edit all visitors¦edit no visitors»"]
  - each: ["~: I've only really used it on syntax trees, and these days sealed types with a pattern switch cover a lot of the same ground with less ceremony.", "+: Java picks overloads from the «static¦runtime» type of the argument.", "0: So accept gives you two hops, «one selecting on the element's real class and one on the visitor's¦one locking the element and one locking the visitor».", "1: Another operation is «cheap, just one more visitor¦costly, a change in every element»,", "2: while another kind of element «forces a change in every visitor you have¦is picked up by every visitor for free»."]
  - swap: ["0: accept provides double dispatch.", "1: New «operations¦element types» are easy,", "2: new «element types¦operations» are hard since every visitor changes."]
java/volatile-vs-synchronized:
  - each: ["0: volatile → others «see latest write¦may still read old value».", "1: synchronized → «one thread¦many readers» inside at a time.", "+: volatile «never locks¦locks the field»"]
  - each: ["1: So synchronized, um, keeps «everyone else out of the block until you leave¦only writers out, readers walk right in».", "0: Volatile is just, you know, when I write it, «other threads reading it get that value¦each thread keeps a private copy».", "+: That's enough for «a stop flag¦check then update»."]
  - swap: ["0: «volatile¦synchronized» only makes writes visible to other threads;", "1: «synchronized¦volatile» adds mutual exclusion."]
java/wait-vs-sleep:
  - each: ["0: wait lets go of monitor, sleep «hangs on to it¦does too».", "1: ends when someone calls «notify¦resume».", "2: loop cos condition «may not hold¦is guaranteed» on waking"]
  - each: ["~: I mostly use the java.util.concurrent classes these days, so I have to think back a little to the low-level version of all this.", "2: The loop is there because «you can wake up spuriously, with the thing you wanted still not true¦each wait times out after a second and has to be renewed».", "1: Normally you get woken when another thread calls «notify or notifyAll¦yield or join» on that same object.", "0: And the big difference is that waiting hands the monitor back, while a sleeping thread «never lets go of it¦gives it up as well», which matters a lot to everybody else."]
  - swap: ["0: «wait¦sleep» frees the lock, «sleep¦wait» holds it.", "1: A notify from another thread ends the «wait¦sleep».", "2: Loop because the condition may still be false afterwards."]
java/why-buffered-streams:
  - each: ["0: bare: 1 «syscall¦file open» per byte.", "1: buffered: grabs «a few KB¦the entire file», later reads come from RAM"]
  - each: ["1: The wrapper «fetches a big chunk and hands out bytes from an array¦compresses the data so that less has to be read».", "0: On its own, the file stream «goes to the kernel on every read¦reopens the file on every read».", "+: If you already read large arrays it helps «very little¦even more»."]
  - swap: ["0: «FileInputStream¦BufferedInputStream» makes a system call per read;", "1: «BufferedInputStream¦FileInputStream» reads a block and serves from memory."]
java/why-strings-are-immutable:
  - each: ["0: pass around, any thread, «no copies or locks needed¦as long as you lock it».", "1: hash «stable → good key¦changes on each call»"]
  - each: ["1: As a key it's dependable, since its hash «stays the same for life¦is unique to each string».", "0: Many owners can hold one instance because «none can alter it under the others¦its methods are all synchronised».", "+: Marking the class final «isn't what makes it so¦is all that makes it so»."]
  - each: ["0: Sharing is «safe, nobody can edit it¦unsafe without a defensive copy»,", "1: and the hash «never moves, so it's cached¦can move, so it's never cached».", "~: Passwords often go in char arrays instead."]
java/why-thread-pools:
  - each: ["0: threads costly to make, pool «recycles them¦makes a fresh one per task».", "1: also «caps¦removes the cap on» how many run.", "+: extras «wait in a queue¦get thrown away»"]
  - each: ["1: A fixed pool «puts a ceiling on concurrency¦grows without limit» during a burst.", "0: The same workers serve task after task, so you pay for thread creation «just once¦on every submit».", "+: More threads «don't always¦always» mean more speed.", "~: Virtual threads change this trade-off."]
  - each: ["0: Workers are «kept and reused, saving start-up cost¦destroyed after each job, saving memory»,", "1: and «at most N¦all submitted» tasks run simultaneously."]
java/wildcard-extends-super:
  - each: ["0: extends: read Number, «no adds¦add any Number».", "1: super: add «Integer¦any Object» ok,", "2: get gives «Object¦Integer».", "3: why: real element type «unknown¦is immutable»"]
  - each: ["0: The extends list gives you Numbers and «accepts nothing but null¦accepts any subclass of Number»,", "3: because «the compiler cannot know its exact element type¦wildcard lists are frozen at runtime».", "1: The super list «accepts¦rejects» Integers,", "2: and reads come back as «Object¦Number».", "+: Producer «extends, consumer super¦super, consumer extends»."]
  - swap: ["0: With «extends¦super» you read Numbers but can't add.", "1: With «super¦extends» you can add Integers,", "2: but «super¦extends» reads give only Object.", "3: The exact element type is unknown."]
java/wrap-and-keep-cause:
  - each: ["0: Only text is kept, old trace «is lost¦is linked automatically».", "1: Do «new StorageException(msg, e)¦new StorageException(e.toString())».", "2: Wrap so callers «not depend on¦depend directly on» JDBC."]
  - each: ["2: Wrapping's good because, um, upper layers «needn't know there's SQL underneath¦get their transaction retried automatically».", "0: But here you «lose where it originally blew up¦lose the message but keep the old trace».", "1: So hand «e itself in as the cause¦e's class name in as the cause»."]
  - each: ["1: Chain it: «give the caught exception to the constructor¦call fillInStackTrace on the new one».", "0: getMessage alone «drops¦preserves» the original trace.", "2: Translating «hides storage details from callers¦makes throwing much faster».", "~: Spring does this with DataAccessException."]
java/writer-not-flushed:
  - each: ["0: line «never left the buffer¦was too short for the OS to store».", "1: «close it, try-with-resources¦call System.exit at the end»"]
  - each: ["0: So the text was, uh, «still sitting in memory in the writer¦written and then rolled back by the OS» when the program quit.", "1: You «close the writer, which pushes it out¦make the buffer bigger, which pushes it out».", "+: The JVM «doesn't flush¦flushes» writers on exit."]
  - swap: ["0: The text was still in the «buffer¦file», not the «file¦buffer».", "1: Close the writer to flush it."]
java/xms-xmx:
  - each: ["0: «heap starts at¦each thread stack is» 512mb,", "1: «heap¦whole process» capped at 2gb"]
  - each: ["1: Xmx is the ceiling for «the heap¦metaspace», two gigabytes here.", "0: Xms is «how much heap you begin with¦how big the young generation may get», half a gigabyte.", "+: If live data outgrows the limit you get «OutOfMemoryError¦StackOverflowError».", "~: In containers I use MaxRAMPercentage."]
  - swap: ["0: «-Xms¦-Xmx» is the initial heap,", "1: «-Xmx¦-Xms» the maximum heap."]
