# Model-written and model-labelled.
python/any-vs-object:
  - each: ["0: Any = checker «lets u do anything¦blocks everything»,", "1: object = «gotta isinstance first¦any method is allowed»", "+: safer one is «object¦Any»"]
  - each: ["1: With object, calling something like upper is «rejected until you narrow the type¦accepted without any narrowing».", "0: With Any, checking of that value is «switched off¦deferred to run-time checks».", "+: Values derived from Any are «unchecked too¦checked strictly».", "~: TypeScript has the same split with unknown."]
  - swap: ["0: «Any¦object» disables checking for the value;", "1: «object¦Any» makes you narrow before using it."]
python/args-and-kwargs:
  - each: ["0: *args = leftover «positionals¦defaults»", "2: as a «tuple¦list»", "1: **kwargs = leftover «name=value args¦global vars»", "3: as a «dict¦set»"]
  - each: ["~: You mostly see these in wrappers, where you want to forward a call without caring what is in it.", "0: One star sweeps up «any additional arguments given by position¦only the first argument given by position»,", "1: and two stars sweep up «the named ones that match no parameter¦the named ones that do match a parameter».", "2: Once you are inside the body, args is «an ordinary tuple¦a lazy generator»,", "3: and kwargs is «a plain dictionary¦a list of pairs».", "+: The names themselves are «just a convention¦required by the language»."]
  - swap: ["0: «*args¦**kwargs» gathers extra positional arguments", "2: into a tuple;", "1: «**kwargs¦*args» gathers extra keyword arguments", "3: into a dict."]
python/asyncio-vs-threads:
  - each: ["0: Task give control only at «await¦timer interrupt».", "1: Thread can be interrupted «any moment¦only when it yields».", "2: Task take much «less¦more» memory, so 10k is OK."]
  - each: ["~: I moved a chat server over once and the main surprise was how careful you have to be about blocking calls.", "1: With threads you have no say, because «they get suspended at nearly any point¦they run until they choose to give way».", "0: With asyncio a task keeps going until «it reaches an await and gives way itself¦the loop forcibly ends its time slice».", "2: And ten thousand of them is fine since each is «a small object, much lighter than a thread¦a full OS stack, as heavy as a thread».", "+: They all run on «one loop's thread¦a thread apiece»."]
  - swap: ["0: «Tasks¦Threads» switch only at awaits,", "1: «threads¦tasks» are pre-empted anywhere,", "2: and «tasks¦threads» need far less memory."]
python/bare-except:
  - each: ["0: bare except «also eats¦lets through» Ctrl-C + SystemExit", "1: pass → bugs «invisible¦still logged»", "2: catch «just the expected types¦BaseException instead»"]
  - each: ["1: Real defects «disappear without a trace¦still print a traceback» when you pass on everything.", "0: It even traps «KeyboardInterrupt and SystemExit¦SIGKILL and power loss».", "2: I would name «the particular errors I expect¦no types but add a comment».", "+: It is «broader than¦identical to» except Exception."]
  - swap: ["0: «A bare except¦except Exception» catches KeyboardInterrupt and SystemExit, unlike «except Exception¦a bare except».", "1: Passing hides bugs,", "2: so catch only the specific errors you expect."]
python/circular-import:
  - each: ["0: a is «only half loaded, no f yet¦reimported forever til stack overflow» when b asks.", "1: move shared stuff to «a third module¦__all__»"]
  - each: ["0: So a starts, jumps into b, and b wants f, but a «hasn't got as far as defining it¦has already finished and deleted it».", "1: You can, uh, «import inside the function that needs it¦add a star to both imports».", "+: What you see is «ImportError¦RecursionError»."]
  - swap: ["0: «a¦b» is only partly initialised when «b¦a» asks it for f.", "1: Defer the import or extract a third module."]
python/context-manager-protocol:
  - each: ["0: «__enter__¦__open__» on the way in", "1: __exit__ on the way out, «error or not¦success only»", "2: return «True¦False» from it → suppressed"]
  - each: ["1: __exit__ runs at the end «even if the body raised¦unless the body raised»,", "0: and __enter__ runs «before the body¦after the first statement».", "2: To swallow the error, __exit__ «returns something truthy¦returns None».", "+: By default the exception «propagates¦is swallowed».", "~: contextlib offers a generator shortcut."]
  - swap: ["0: «__enter__¦__exit__» runs before the block,", "1: «__exit__¦__enter__» after it, even on error,", "2: and a true return from «__exit__¦__enter__» suppresses the exception."]
python/contextvars-vs-thread-local:
  - each: ["0: All requests are on «same thread, so overwrite one value¦different threads, so lose the value».", "1: Use «contextvars.ContextVar¦a module global»."]
  - each: ["1: Keep the id in, uh, «a ContextVar¦a class attribute».", "0: Thread-local storage is one slot «that every task on the loop's thread shares¦per coroutine that's wiped at each await».", "+: A task gets «a copy of the context¦an empty context» when it's created."]
  - swap: ["0: Tasks share one thread, so they share one «threading.local¦ContextVar» value.", "1: Use a «ContextVar¦threading.local» instead."]
python/coroutine-never-awaited:
  - each: ["0: calling it «just makes a coroutine obj, body never ran¦starts it in the background».", "1: do «await save(user)¦async save(user)»"]
  - each: ["1: You have to, um, await it or hand it to «asyncio.run¦time.sleep».", "0: The bare call gives you a coroutine and runs «none of the body¦the body up to its first await».", "+: Python «warns¦stays silent» when one's dropped unstarted.", "~: JavaScript's different there."]
  - each: ["0: What you get back is «an unstarted coroutine¦a running thread».", "1: It executes once «an event loop drives it, say through await¦the garbage collector reaches it, say at exit»."]
python/create-task-order:
  - each: ["0: «A B C¦B A C»", "1: create_task «just queues child¦runs child at once»", "2: child starts when main hits «await task¦print(\"C\")»"]
  - each: ["~: I like this one because it shows that there is only ever one thing running, however concurrent it looks on the page.", "1: When you call create_task, the child is «put on the loop's list for later¦started on a thread of its own», and main goes on to its next line.", "2: The child gets its turn when main «awaits and hands control back to the loop¦has returned and the loop is closing».", "0: So on the screen you have «A, B and then C¦A, C and then B».", "+: Once the child is done, the loop «resumes¦restarts» main."]
  - swap: ["0: «A¦B», «B¦A», C.", "1: create_task only schedules the child,", "2: which runs when main awaits."]
python/dataclass-basics:
  - each: ["0: It write «__init__, __repr__, __eq__¦to_json, from_json, validate» from fields.", "1: With frozen you «cannot assign field later¦cannot create second instance»."]
  - each: ["~: I use these for nearly any bag of values now, where I once would have used a namedtuple.", "0: You list the annotated fields and it produces «the constructor, a repr and equality¦the getters, the setters and a database table» for you.", "+: It «does not check¦also checks» the types when you build one.", "1: If you add frozen, then trying to set a field after construction «raises an error¦quietly returns a modified copy», which is what you want for something like a configuration object."]
  - each: ["1: Frozen, uh, «blocks reassigning fields¦blocks subclassing»,", "+: and a list inside «can still change¦is frozen too».", "0: The decorator itself «generates init, repr and eq¦generates only a docstring»."]
python/decorator-with-arguments:
  - each: ["0: retry(times) returns «the decorator¦the result»,", "1: that takes «fn¦times» n returns wrapper,", "2: wrapper calls fn again on «exception¦success».", "3: «functools.wraps¦functools.partial» keeps name/doc"]
  - each: ["~: I always have to count the layers on my fingers, and in real code I would probably use tenacity.", "0: The outermost function receives «only the settings¦the function and the settings together» and hands back a decorator.", "1: The middle one gets the function being decorated and returns «the wrapper¦the function's result».", "2: The innermost one does the work, calling the original and «having another go if it raises¦giving up at the first error».", "3: To keep the name and docstring you put functools.wraps on «the wrapper¦the outer retry».", "+: After the last attempt it should «re-raise¦swallow» the error."]
  - swap: ["0: retry takes the «settings¦function» and returns a decorator,", "1: which takes the «function¦settings» and returns a wrapper", "2: that calls the original again on failure.", "3: functools.wraps keeps name and docstring."]
python/descriptors:
  - each: ["0: obj on a class that hooks attr access w «__get__ etc¦__getitem__ etc».", "1: data ones have «__set__ or __delete__¦only __get__».", "2: «only data ones beat¦neither kind beats» the instance dict"]
  - each: ["0: A descriptor's, um, an object that «steps in when an attribute's accessed, through __get__¦documents an attribute for help, through __doc__».", "1: It's a data descriptor if it «defines __set__ or __delete__¦stores a value in a field».", "2: Those win over the instance dict, and non-data ones «lose to it¦win as well».", "+: A property is «a data¦a non-data» descriptor."]
  - swap: ["0: Descriptors control attribute access via __get__ and friends.", "1: A «data¦non-data» descriptor defines __set__ or __delete__,", "2: and only a «data¦non-data» one beats the instance dict."]
python/eafp-file-check:
  - each: ["0: Other process «can delete file after check¦cannot delete file after check».", "1: Better only open it and catch «FileNotFoundError¦KeyError»."]
  - each: ["~: Security people call this time of check to time of use, and it shows up in every language I have used.", "0: The answer from exists «can be stale, as the file may vanish before you open it¦is cached for a minute, as Python remembers old lookups».", "+: Checking «does not reserve¦reserves» the file for your process.", "1: So what I would write is «a try around the open, handling the not-found error¦a second exists check, right before the open», and then do whatever the missing case needs, like falling back to defaults."]
  - swap: ["0: The file can disappear after the «check¦open» and before the «open¦check».", "1: Skip the test and catch FileNotFoundError."]
python/eq-and-hash:
  - each: ["0: __eq__ alone → __hash__ «= None¦= id»", "1: rule: «equal ⇒ same hash¦unequal ⇒ different hash»", "2: fix: hash «the compared fields¦id(self)»"]
  - each: ["1: Sets need, um, things that are equal to «hash the same¦hash differently»,", "0: so if you write __eq__ and no __hash__, Python «makes the class unhashable¦makes the class immutable».", "2: Add a __hash__ over «the same fields as the comparison¦fields the comparison ignores».", "+: Those fields should «never change¦be free to change»."]
  - swap: ["0: Defining «__eq__¦__hash__» without «__hash__¦__eq__» makes it unhashable,", "1: as equal objects need equal hashes.", "2: Add «__hash__¦__eq__» over the fields that «__eq__¦__hash__» compares."]
python/equal-dict-keys:
  - each: ["0: «{1: 'c'}¦{1.0: 'c'}»", "1: 1 == True == 1.0 so «its one key¦its three keys»,", "2: later writes swap «the value only¦key and value»"]
  - each: ["1: So one, True and one point oh «are equal and hash alike, so same slot¦have different types, so separate slots».", "2: Storing again, um, «keeps the first key and updates the value¦keeps the first value and updates the key».", "0: You end up with «{1: 'c'}¦{True: 'a'}».", "~: bool's a subclass of int."]
  - swap: ["0: It prints {1: 'c'}.", "1: The three are equal, so count as one entry,", "2: and reassigning replaces the «value¦key» but keeps the «key¦value»."]
python/executor-map-vs-as-completed:
  - each: ["0: map gives em in «submit¦finish» order,", "1: as_completed «whichever is done first¦only once all are done».", "2: progress bar = «as_completed¦map»"]
  - each: ["2: For a progress bar, uh, «as_completed¦executor.map» is the one.", "1: as_completed hands you futures «the moment each one ends¦in the order you submitted»,", "0: and map, like, «sticks to input order¦shuffles them randomly».", "+: map still runs the calls «concurrently¦one after another»."]
  - swap: ["0: «map¦as_completed» keeps input order;", "1: «as_completed¦map» yields as each finishes,", "2: so use «as_completed¦map» for the bar."]
python/floor-division-negative:
  - each: ["0: «-4 1¦-3 -1»", "1: // rounds toward «minus infinity¦zero»,", "2: % gets the sign of the «right¦left» operand"]
  - each: ["1: So minus three and a half, um, gets «floored, so downwards¦truncated, so upwards»,", "2: and the remainder «follows the divisor's sign¦is always negative here»,", "0: giving «minus four and one¦minus four and minus one».", "~: C does it differently."]
  - swap: ["0: It shows -4 1.", "1: Division rounds towards negative infinity,", "2: and the remainder has the sign of the «divisor¦dividend», not the «dividend¦divisor»."]
python/fork-with-threads:
  - each: ["0: Fork copy memory but «only calling thread¦all threads».", "1: Lock held by other thread «stay locked forever¦is released» in child.", "2: Use «spawn¦daemon=True»."]
  - each: ["1: Some other thread, uh, held a lock, and in the child «nobody will ever release it¦it's still shared with the parent».", "0: That's since fork brings the memory and «just the one thread that called it¦every thread that was running».", "2: Switch the start method to «forkserver or spawn¦vfork or clone».", "~: Logging locks used to be the usual culprit."]
  - swap: ["0: «fork¦spawn» copies memory but only the calling thread,", "1: so another thread's lock stays held in the child.", "2: Use «spawn¦fork» instead."]
python/gather-vs-taskgroup:
  - each: ["0: gather: first error raised «immediately¦after all finish»,", "1: other two «carry on¦cancelled»", "2: TaskGroup: siblings «cancelled¦left running»,", "3: caller gets «ExceptionGroup¦a list of results»"]
  - each: ["~: This is the structured concurrency idea that came over from Trio, and I use it for anything new.", "2: In a TaskGroup, as soon as one task fails the others «get cancelled¦get restarted»,", "3: and what comes out of the block is «an ExceptionGroup holding the failures¦only the last failure on its own».", "0: With plain gather, whoever is awaiting «gets the first exception right then¦gets the exception as a return value»,", "1: and the remaining two «just go on running in the background¦are stopped for you on the spot».", "+: No task «outlives¦is awaited by» the group's block."]
  - swap: ["0: «gather¦TaskGroup» raises the first error at once", "1: and leaves the others running.", "2: «TaskGroup¦gather» cancels the rest", "3: and raises an ExceptionGroup."]
python/generator-send:
  - each: ["0: Output «5 7¦5 2».", "1: Sent number become «value of yield expression¦new function argument».", "2: First next run it «until first yield¦until the end»."]
  - each: ["2: The initial next «moves it to the yield so it can receive¦resets the total so it can restart».", "1: Whatever you send is what «the paused yield evaluates to¦send returns unchanged»,", "0: so it prints «5 and 7¦0 and 5».", "+: Calling running_total() runs «none of the body¦the body up to yield»."]
  - swap: ["0: It prints 5 7.", "2: «next¦send(5)» advances to the first yield,", "1: and «send(5)¦next» makes its number the value of that yield."]
python/generator-vs-list:
  - each: ["0: parens one «makes values on demand¦builds a tuple»,", "1: so way «less¦more» ram,", "2: but «one pass only n no indexing¦u can loop twice, just no appending»"]
  - each: ["0: The first one's, um, a generator, it computes «each square when you ask¦all the squares up front».", "1: You save «memory, since they're never all held¦CPU, since it uses every core».", "2: But you «can't rewind or index it¦can still rewind and index it».", "+: And len «won't work¦works fine»."]
  - swap: ["0: The «generator¦list» is lazy,", "1: so it uses less memory than the «list¦generator»,", "2: but the «generator¦list» is single-pass with no indexing."]
python/getattr-vs-getattribute:
  - each: ["0: getattr only fires if attr is «missing¦present»,", "1: getattribute fires on «every access¦writes only».", "2: using self.x inside it = «infinite recursion¦a memory leak»"]
  - each: ["1: So __getattribute__ runs, like, «for every dot lookup¦only for private names»,", "0: and __getattr__ is «the fallback when that finds nothing¦the first thing tried each time».", "2: The bug's reading self.something in __getattribute__, which «calls itself forever¦always returns None».", "+: You delegate to «super().__getattribute__¦self.__dict__» to avoid it."]
  - swap: ["0: «__getattr__¦__getattribute__» runs only when lookup fails;", "1: «__getattribute__¦__getattr__» runs on every access,", "2: so reading self's attributes inside it recurses endlessly."]
python/gil-threads-vs-processes:
  - each: ["0: GIL allow «one thread¦one thread per core» run bytecode at a time.", "1: When wait network, thread «release¦keep» it.", "2: For the loop use «multiprocessing¦asyncio»."]
  - each: ["1: Downloads overlap because, um, the GIL's «dropped during blocking I/O¦duplicated for each socket».", "0: For the maths, «only one thread gets to run Python at once¦Python threads aren't real OS threads».", "2: So I'd go for «a process pool or NumPy¦a bigger thread pool».", "~: There's a free-threaded build now."]
  - swap: ["0: The GIL lets one thread run bytecode at a time,", "1: but is released for I/O.", "2: For the loop use «processes¦threads» rather than «threads¦processes»."]
python/hints-at-runtime:
  - each: ["0: prints «44¦8»,", "1: hints are «ignored¦enforced» when it runs.", "2: «mypy¦black» wouldve caught it"]
  - each: ["1: Python, um, «doesn't check or convert anything¦converts the argument to int» because of annotations,", "0: so you get «the string four four¦a TypeError».", "2: «A static checker like Pyright¦Running python with -O» would've warned you.", "+: Pydantic «can choose to read¦has no way to read» the hints."]
  - swap: ["0: It prints 44.", "1: «The interpreter¦mypy» ignores type hints,", "2: but «mypy¦the interpreter» would flag the call."]
python/is-vs-equals:
  - each: ["0: is → same «object¦type»", "1: == → same «value¦address»", "2: use is for «None / sentinels¦ints / strings»"]
  - each: ["1: Double equals asks whether «the contents match¦the ids match»,", "0: and is asks whether «both names point at one object¦both objects print the same».", "2: I keep is for «singletons like None¦comparing long strings».", "+: Equal integers «need not be¦are always» the same object.", "~: Classes can override __eq__."]
  - swap: ["0: «is¦==» tests identity,", "1: «==¦is» tests equal values,", "2: and «is¦==» is right for None."]
python/iterable-vs-iterator:
  - each: ["0: Iterable is thing where «iter()¦next()» give you iterator.", "1: Iterator give «one item¦all items» for each __next__.", "2: Loop end on «StopIteration¦None»."]
  - each: ["2: A for loop stops when «StopIteration is raised¦it has counted up to len».", "1: The iterator «tracks its place and hands out the next value from __next__¦restarts from the beginning on each __next__»,", "0: and an iterable is anything that «can supply an iterator¦can be hashed».", "+: Calling next on a list «fails¦works»."]
  - swap: ["0: An «iterable¦iterator», like a list, produces an «iterator¦iterable»,", "1: and the «iterator¦iterable» yields items via __next__", "2: until StopIteration ends the loop."]
python/keyword-only-parameters:
  - each: ["0: image is «positional only¦optional» cos of the /,", "1: crop «has to be named¦cant be named» cos of the *.", "+: width goes «either way¦by keyword only»"]
  - each: ["1: Everything after the star «must be given as name=value¦is collected into a tuple».", "0: Everything «before¦after» the slash can only be given by position.", "~: The slash arrived in Python 3.8."]
  - swap: ["0: Before the slash is «positional¦keyword»-only;", "1: after the star is «keyword¦positional»-only."]
python/lambda-vs-def:
  - each: ["0: lambda: «one expression¦one statement» only; def: any statements", "1: good for «tiny inline key= callbacks¦hot loops, as it's faster»"]
  - each: ["1: I'd use a lambda for, like, «a quick one-off you pass to sorted¦a long routine that needs a docstring».", "0: It «can't hold¦can also hold» statements like try or while the way def can, it's one expression.", "+: Speed's «the same¦better with lambda»."]
  - swap: ["0: A «lambda¦def» holds one expression while a «def¦lambda» can hold statements.", "1: Use a «lambda¦def» for a short throwaway argument."]
python/late-binding-closures:
  - each: ["0: «[2, 2, 2]¦[0, 1, 2]»", "1: they all read the same i when «called¦created».", "2: fix w «lambda i=i: i¦lambda: int(i)»"]
  - each: ["~: I first met this wiring up a row of buttons, where every one of them opened the last item.", "1: What a closure holds on to is «the variable, which it reads at call time¦a snapshot, which it takes at creation time», and the loop is long over by then.", "0: So the result is «three twos¦three threes».", "2: To give each its own number you «pass i through a factory function or a default argument¦declare i as global inside the comprehension».", "+: Using def instead «changes nothing¦also solves it»."]
  - swap: ["0: It prints [2, 2, 2],", "1: since i is looked up when each lambda is «called¦created», not when «created¦called».", "2: Bind it with i=i."]
python/list-invariance:
  - each: ["0: Function «could append Cat¦could read a Dog» in your dog list, that is the danger.", "1: For only reading use «Sequence[Animal]¦MutableSequence[Animal]»."]
  - each: ["~: Java allowed this for arrays and pays for it with a check at run time, so it is an old trap.", "0: It feels as if it should be fine, but the function «is entitled to put a cat in, spoiling your list of dogs¦receives a copy of the list, losing the dogs' methods».", "+: That is why list is «invariant¦covariant» in its item type.", "1: If all it does is look at the items, I would declare the parameter as «Iterable[Animal]¦list[object]», and then the dogs go through without complaint."]
  - swap: ["0: Given a «list¦Sequence», the function could add a cat to the dogs.", "1: A reader should take «Sequence¦list»[Animal]."]
python/list-vs-tuple:
  - each: ["0: lists can change, tuples «cant¦can too».", "1: tuple works as key «if its items are hashable¦even with a list inside»,", "2: list «never does¦does if its short»"]
  - each: ["~: I mostly reach for tuples when I have something like a pair of coordinates, where each position has its own meaning.", "0: The real difference is that you can edit a list in place, whereas a tuple «is fixed once you have made it¦can only be appended to».", "2: If you try a list as a dictionary key, «you get a TypeError¦Python converts it for you».", "1: A tuple is fine there, «provided that everything in it can be hashed¦no matter what you have put inside it».", "+: A key's hash must «never change¦be unique»."]
  - swap: ["0: A «list¦tuple» is mutable and a «tuple¦list» is not.", "1: A «tuple¦list» of hashables can be a key;", "2: a «list¦tuple» cannot."]
python/lock-file-vs-ranges:
  - each: ["0: Lock file fix «exact version of everything¦only minimum versions», so each install is same.", "1: Library give range for «live together with other packages¦install many versions at once»."]
  - each: ["1: Libraries stay loose so that «the resolver can satisfy everyone's requirements¦pip can download them faster».", "0: Applications lock «every package, to get the same install each time¦nothing, to get the newest install each time».", "+: Pinning only direct dependencies «is not enough¦is enough»."]
  - swap: ["0: «Applications¦Libraries» pin everything for reproducible installs;", "1: «libraries¦applications» use ranges to coexist with other packages' requirements."]
python/lock-vs-rlock:
  - each: ["0: Lock → «hangs on itself forever¦raises RuntimeError»", "1: RLock → «owner¦any thread» can re-acquire", "+: release «once per acquire¦once in total»"]
  - each: ["1: An RLock «lets its holder take it again¦lets many readers hold it together».", "0: With an ordinary Lock the second acquire «blocks for good, waiting on its own thread¦succeeds at once, being the same thread».", "~: The R stands for re-entrant."]
  - swap: ["0: With «Lock¦RLock» the thread deadlocks on itself;", "1: «RLock¦Lock» lets the owner acquire again."]
python/lru-cache-limits:
  - each: ["0: It remember result and reuse when «arguments are same¦caller is same».", "1: Arguments must be «hashable¦picklable», they are key.", "2: Function should be «pure¦async»."]
  - each: ["~: The textbook demo is Fibonacci, which goes from hopeless to instant with a single line.", "0: It memoises, so a repeat call with the same inputs «returns the saved answer without running the body¦runs the body again and compares the answers».", "1: Those inputs become a dictionary key, so «they have to be hashable, and lists will fail¦they can be anything, and lists will work».", "2: It only makes sense if the output depends on «nothing but the inputs¦the time of the call».", "+: When full, it drops the «least¦most» recently used entry."]
  - swap: ["0: It caches results for repeated calls.", "1: The «arguments¦function» must be hashable to form the key,", "2: and the «function¦arguments» should be pure."]
python/main-guard:
  - each: ["0: So script code «not run¦also run» on import.", "1: Run directly, __name__ is «\"__main__\"¦the file path»,", "2: imported it is «module name¦None»."]
  - each: ["2: On import, __name__ holds «that module's own name¦the importing module's name»,", "1: and when executed as a script it holds «\"__main__\"¦\"__init__\"».", "0: The check therefore keeps the script part from firing «when someone imports the file¦when someone runs the file».", "+: Python «does not need¦needs» it to find an entry point."]
  - swap: ["0: The guarded code is skipped when the file is «imported¦run».", "1: When «run¦imported», __name__ is \"__main__\";", "2: when «imported¦run», it is the module's name."]
python/metaclass-vs-init-subclass:
  - each: ["0: metaclass = «type of a class, builds classes¦parent of a class, lends methods»", "1: registry: «__init_subclass__¦__subclasscheck__» on Plugin"]
  - each: ["~: I have needed a real one perhaps once in ten years, though Django's models and the enum module both use them.", "0: Classes are objects too, and a metaclass is «what they are instances of, so it governs their creation¦what they inherit from, so it is simply their base class».", "+: Unless you say otherwise it is «type¦object».", "1: For plugins I would skip all that and put __init_subclass__ on the base, which fires each time a subclass is «defined¦instantiated», and append to a list there."]
  - swap: ["0: A «metaclass¦class» is the type of a «class¦metaclass» and controls its creation.", "1: For registering, use __init_subclass__ on the base."]
python/method-kinds:
  - each: ["0: Normal method get «the object, self¦the module, self».", "1: classmethod get «the class¦a new instance».", "2: staticmethod get «nothing automatic¦the class also»."]
  - each: ["2: A static method is passed «no hidden argument¦self when one exists».", "1: A class method's first argument is «the class it was called on¦always the metaclass»,", "0: and an ordinary method's is «the instance¦a copy of the instance».", "+: You «can¦cannot» call a static method on an instance."]
  - swap: ["0: An instance method gets self,", "1: a «class¦static» method gets the class,", "2: a «static¦class» method gets nothing implicit."]
python/mutable-default-argument:
  - each: ["0: «['a', 'b']¦['b']»", "1: [] built «once at def, reused¦fresh per call»", "2: fix: «tags=None, then tags = [] inside¦tags=list() in the signature»"]
  - each: ["1: So that default list is, uh, «made one time and every call shares it¦made again each time you call»,", "0: and you get «a and b¦b twice».", "2: Default to None and make the list «in the body¦at module level».", "~: Linters flag this."]
  - swap: ["0: It prints ['a', 'b'],", "1: as one default list is created at «definition¦call» time, not «call¦definition» time.", "2: Default to None and build the list inside."]
python/new-vs-init:
  - each: ["0: __new__ «builds the object¦resets the object»", "1: __init__ «fills in an existing one¦allocates and returns it»", "2: upper str → override «__new__¦__init__»", "3: str «immutable, set at birth¦mutable, set any time»"]
  - each: ["3: A string's value «cannot change once it exists¦can change until __init__ ends»,", "2: so I would override «__new__¦__call__».", "0: __new__ is what «makes and returns the instance¦makes and returns the class»,", "1: and __init__ sets up the object «afterwards¦beforehand»."]
  - swap: ["0: «__new__¦__init__» creates the instance,", "1: «__init__¦__new__» initialises it afterwards.", "2: Override «__new__¦__init__»,", "3: since strings are immutable."]
python/optional-vs-default:
  - each: ["0: means «str or None¦str or any type».", "1: u «still have to pass it, no default¦can skip it, defaults to None»"]
  - each: ["~: It is an unfortunate name, and I think the newer spelling with the vertical bar has confused fewer people.", "0: All that the annotation says is that name «may be a string or may be None¦must be a string and never None».", "1: Calling find with nothing at all «is a TypeError, because no default was given¦is perfectly fine, because Optional supplies one».", "+: And a type checker will «make you rule out None¦let you ignore None» before you call any string methods on it in the body."]
  - each: ["1: No, it's «required until you add = None¦optional even without = None».", "0: The hint is just «Union[str, None]¦Union[str, bytes]»."]
python/or-returns-operand:
  - each: ["0: «3 b¦0 b»", "1: and/or give back «one of the operands¦a bool»,", "2: 0 counts as «false¦true»"]
  - each: ["2: Zero is, um, «falsy¦truthy»,", "1: and these operators «don't convert to bool, they return an operand¦always convert to bool, True or False»,", "0: so it's «3 and then b¦3 and then a».", "+: That's a «risky¦safe» default when zero is valid."]
  - swap: ["0: It prints 3 b.", "1: Both return an operand: «or¦and» the first truthy one, «and¦or» the first falsy one, else the last.", "2: Zero is falsy."]
python/paramspec-decorator:
  - each: ["0: signature «erased → bad calls pass¦kept → bad calls flagged»", "1: params: «ParamSpec P¦Literal P»", "2: return: «TypeVar R¦NewType R»"]
  - each: ["0: The checker, um, «can't see their arguments any more, so mistakes slip by¦still sees their arguments, they just run slower».", "2: You carry the result type with «a TypeVar¦a ClassVar»,", "1: and the parameter list with «a ParamSpec¦a TypedDict».", "+: functools.wraps «doesn't override¦overrides» that annotation for the checker."]
  - swap: ["0: They lose their signatures, so bad calls go unchecked.", "1: Use a «ParamSpec¦TypeVar» for the parameters", "2: and a «TypeVar¦ParamSpec» for the return type."]
python/patch-where-looked-up:
  - each: ["0: from-import → billing holds «its own ref to the original¦a live link to mailer's name»", "1: patch(«\"billing.send\"¦\"mailer.send\"»)"]
  - each: ["1: Patch it, uh, where it's «used, so billing.send¦defined, so mailer.send».", "0: At import billing «bound its own name to the real function¦compiled the real function inline».", "+: Calling mailer.send() through the module «would have¦wouldn't have» picked up the patch."]
  - swap: ["0: The import gave «billing¦mailer» its own reference to the function from «mailer¦billing»,", "1: so patch «billing¦mailer».send."]
python/property-validation:
  - each: ["0: make limit a «@property¦@staticmethod»,", "1: «setter¦deleter» raises if its < 0.", "2: callers «still write account.limit = 5¦switch to account.limit(5)»"]
  - each: ["2: Nobody changes, um, because «it still looks like a plain attribute¦Python rewrites their source on import».", "0: I'd turn limit into «a property¦a class variable»,", "1: with a setter that throws ValueError for anything «below¦above» zero.", "+: The real value lives under «another name like _limit¦the same name, self.limit»."]
  - swap: ["0: Make limit a property", "1: whose «setter¦getter» rejects negatives and whose «getter¦setter» returns the value.", "2: Callers keep plain attribute syntax."]
python/protocol-vs-abc:
  - each: ["0: protocol: «just have the methods¦must inherit it»,", "1: abc: u «subclass it¦just match names».", "2: protocol gaps found by «mypy¦the interpreter»,", "3: abc gaps = TypeError on «instantiation¦import»"]
  - each: ["~: I think of one as Go interfaces and the other as closer to Java, which is rough but helps me.", "1: With an abstract base class you normally opt in by «deriving from it¦naming your methods alike»,", "3: and if you forget a method you get a TypeError when you «try to create an object¦first call that method».", "0: With a protocol «the right shape is enough, with no inheritance¦you have to register the class explicitly»,", "2: and a missing method is reported by «the type checker before anything runs¦Python itself when the class is defined»."]
  - swap: ["0: «A protocol¦An ABC» is met by having the methods,", "1: «an ABC¦a protocol» by inheriting.", "2: A type checker catches gaps for «a protocol¦an ABC»;", "3: instantiation raises TypeError for «an ABC¦a protocol»."]
python/pytest-fixture-scope:
  - each: ["0: Test put fixture name «as argument¦in docstring».", "1: Cleanup is code «after¦before» yield.", "2: Session scope: «one object for all, state can leak¦new object each test, it is slow»."]
  - each: ["2: With session scope «one test's changes can affect the next¦each test gets an isolated copy».", "0: Pytest injects a fixture by matching «the parameter's name¦the parameter's type hint»,", "1: and teardown is whatever follows its «yield¦return».", "+: By default a fixture is made «for each test¦once per run»."]
  - swap: ["0: A test names the fixture as a parameter.", "1: Code «after¦before» the yield is teardown, code «before¦after» it setup.", "2: Session fixtures are shared, so state leaks."]
python/pytest-parametrize:
  - each: ["0: @pytest.mark.«parametrize¦foreach»(\"x\", cases)", "1: → «20 separate results¦1 combined result»"]
  - each: ["0: I'd, um, move the inputs into «the parametrize decorator¦the skipif decorator».", "1: Then each one «passes or fails as its own test¦is merged into a single test».", "+: A loop «stops at¦carries on after» the first failed assert.", "~: You can give cases ids."]
  - swap: ["0: Use «parametrize¦a loop» rather than «a loop¦parametrize»,", "1: since «parametrize¦a loop» reports each case as a separate test."]
python/recursion-limit-tail-calls:
  - each: ["1: hits the depth limit, about «1000¦32000» frames.", "0: cpython «doesnt¦does» optimise tail calls.", "2: best fix is «a while loop¦a huge setrecursionlimit»"]
  - each: ["0: So CPython, uh, «makes a new frame even for a tail call¦reuses the frame for a tail call»,", "1: and it errors when «the depth passes the default limit of a thousand¦the machine runs out of physical memory».", "2: Just «rewrite it iteratively¦add lru_cache to it».", "+: Raising the limit «only moves¦removes» the ceiling."]
  - swap: ["0: CPython has no tail-call optimisation,", "1: so depth passes the default limit of 1,000.", "2: Replace the «recursion¦loop» with a «loop¦recursion»."]
python/reference-cycles:
  - each: ["0: freed when «refcount = 0¦next GC sweep runs»", "1: a↔b → counts «never hit 0¦drop to 0»", "2: cycles: «gc module's collector frees them¦leak till exit»"]
  - each: ["1: Two objects pointing at each other «hold each other's count at one or more¦cancel each other's count down to zero».", "0: Ordinarily an object goes «when its last reference does¦whenever del is used on any name».", "2: A separate collector «periodically finds and frees such unreachable groups¦merely reports such groups without freeing them».", "+: The timing of that is «unpredictable¦immediate»."]
  - swap: ["0: «Reference counting¦The cyclic collector» frees an object the moment its count is zero.", "1: A cycle keeps counts above zero,", "2: so «the cyclic collector¦reference counting» finds and frees those."]
python/reflected-operators:
  - each: ["0: First Python try «int.__mul__(3, v)¦Vector.__mul__(v, 3)»,", "1: int give back «NotImplemented¦None».", "2: You must add «__rmul__¦__imul__» in Vector."]
  - each: ["2: Give Vector «an __rmul__¦an __lmul__» method.", "0: Python starts with __mul__ on «the left operand, the 3¦the right operand, the vector»,", "1: and int, knowing nothing of vectors, «returns NotImplemented¦raises NotImplementedError».", "+: It «never retries¦automatically retries» __mul__ with the operands swapped."]
  - swap: ["0: Python first tries the left operand's «__mul__¦__rmul__»;", "1: int returns NotImplemented.", "2: Define «__rmul__¦__mul__» on Vector."]
python/remove-while-iterating:
  - each: ["0: «[4, 8]¦[]»", "1: remove shifts items «left¦right» → next one skipped", "2: fix: for n in «nums[:]¦iter(nums)»"]
  - each: ["1: After each removal the rest slide down, so the loop «jumps over an element¦visits an element twice».", "0: You are left with «[4, 8]¦[2, 6]».", "2: I would «build a new list with a comprehension¦use del inside the same loop».", "+: Python raises «no error¦RuntimeError» here."]
  - swap: ["0: «4 and 8¦2 and 6» get printed while «2 and 6¦4 and 8» are removed,", "1: as each removal shifts the next item past the index.", "2: Loop over a copy."]
python/repeated-inner-list:
  - each: ["0: It print «[[7, 0], [7, 0]]¦[[7, 0], [0, 0]]»,", "1: because two rows are «one same list¦independent copies»."]
  - each: ["1: The outer multiplication «repeats a reference to one row¦makes a deep copy of the row»,", "0: so the output is «[[7, 0], [7, 0]]¦[[7, 7], [7, 7]]».", "+: A comprehension would give «separate rows¦the same sharing».", "~: Everyone hits this in grid puzzles."]
  - each: ["0: Uh, you get seven, zero in «both rows¦the first row only»,", "1: since grid[0] is grid[1] would be «True¦False»."]
python/semaphore-limit-requests:
  - each: ["0: gather fires «all 10k at once¦one per cpu core».", "1: wrap each request in async with a shared «Semaphore(20)¦Event(20)»"]
  - each: ["1: I would have every download acquire «one shared semaphore of twenty¦its own new semaphore of twenty» first.", "0: gather itself puts «no cap¦a cap of a hundred» on how many run together.", "+: For huge inputs, workers reading a queue use «less¦more» memory.", "~: aiohttp has a connector limit too."]
  - each: ["0: So, um, gather «launches everything together¦runs them one by one»,", "1: and a semaphore set to twenty, held «during¦after» each download, makes the rest wait.", "+: The loop «doesn't limit¦limits» tasks to the core count."]
python/set-vs-list-membership:
  - each: ["0: banned = «set(banned)¦tuple(banned)» before the loop", "1: list in: «O(n)¦O(log n)»", "2: set in: «O(1) avg¦O(log n) avg»"]
  - each: ["1: So on a list, in «walks through every item¦does a binary search».", "0: I'd, um, turn it into «a set, once, up front¦a deque, once, up front»,", "2: and a set lookup's «a hash, so roughly constant time¦a tree walk, so logarithmic time».", "+: Sorting the list «wouldn't make¦would make» in use bisection."]
  - swap: ["0: Store the ids in a «set¦list».", "1: «List¦Set» membership is linear,", "2: «set¦list» lookup is constant on average."]
python/shallow-vs-deep-copy:
  - each: ["0: copy: new dict, «same¦new» inner lists", "1: deepcopy: inner lists «cloned¦shared»", "2: append shows in «shallow only¦both»"]
  - each: ["2: The appended item turns up in «the shallow copy alone¦neither of the copies».", "0: copy.copy gives «a new dictionary pointing at the old lists¦another name for the same dictionary»,", "1: while deepcopy «recursively rebuilds the lists too¦stops after the top level».", "+: A new key in the original affects «neither copy¦the shallow copy»."]
  - swap: ["0: The «shallow¦deep» copy shares the nested lists,", "1: the «deep¦shallow» copy duplicates them,", "2: so only the «shallow¦deep» one sees the append."]
python/shared-class-attribute:
  - each: ["0: Print «['tea'] 0¦['tea'] 1».", "1: items is «one list on class for everybody¦copied for each cart».", "2: a.count += 1 «make new attribute only on a¦change the class value»."]
  - each: ["2: The augmented assignment «gives a its own count, shadowing the class's¦updates count on the class for both».", "1: The list belongs to «the class, so both carts see the append¦each instance, so only a sees the append».", "0: The output is «['tea'] 0¦[] 0».", "~: I would create both in __init__."]
  - swap: ["0: It prints ['tea'] 0.", "1: items is a shared «class¦instance» attribute,", "2: while assigning a.count creates a separate «instance¦class» attribute."]
python/slots-trade-off:
  - each: ["0: each obj takes «less¦more» ram", "1: cos theres «no __dict__¦a compressed __dict__» per instance.", "2: u cant «add undeclared attrs¦change any attr»"]
  - each: ["1: So with slots, um, instances «don't carry a dictionary¦all share one dictionary»,", "0: which «shrinks every object¦moves every object to disk».", "2: The catch is setting a name you didn't list «fails¦is silently ignored».", "+: A subclass without its own slots «gets a dict back¦stays dict-free»."]
  - each: ["2: You lose «ad hoc new attributes¦the ability to have methods».", "+: Instances «stay mutable¦become immutable».", "0: You gain «a smaller footprint per object¦thread safety per object»,", "1: since fields sit «at fixed offsets with no __dict__¦in a second, faster __dict__»."]
python/sort-vs-sorted:
  - each: ["0: .sort() «mutates the list¦copies the list»", "1: returns «None¦[]» → now in names", "2: sorted() → «new list¦lazy iterator»"]
  - each: ["1: You assigned sort's return value, which is «None¦the sorted list».", "0: The method rearranges «the list you call it on¦a hidden temporary copy».", "2: sorted «builds a fresh ordered list¦reorders the original too».", "~: Both are stable."]
  - swap: ["0: «sort¦sorted» works in place", "1: and returns None, which you stored;", "2: «sorted¦sort» gives back a new list."]
python/src-layout:
  - each: ["0: tests imported from «the checkout dir¦the built wheel».", "1: w src/ its not on the path so u «have to install it¦never need to install it» to test"]
  - each: ["1: Moving the code under src means tests «can only import an installed package¦automatically rebuild the wheel».", "0: Before, Python found it in «the current directory, not site-packages¦site-packages, not the current directory».", "+: An editable install «can still hide¦always reveals» the fault.", "~: tox automates this."]
  - swap: ["0: The tests imported the «working directory's¦installed» copy.", "1: A src layout forces them to use the «installed¦working directory's» copy."]
python/stacked-decorators:
  - each: ["0: «16¦10»", "1: «plus_one¦square» wraps first, i.e. «bottom-up¦top-down»"]
  - each: ["1: The decorator «nearest the def¦at the top» is applied first, and the other wraps that.", "0: The output is «sixteen¦nine».", "+: Swapping the lines would give «10¦the same result»."]
  - swap: ["0: It prints 16,", "1: as decorators apply from the «bottom¦top» to the «top¦bottom»."]
python/str-vs-bytes:
  - each: ["0: str is «Unicode text¦ASCII only», bytes is raw octets.", "1: «s.encode() give bytes, b.decode() give str¦str(b) decode it, int(s) give bytes»."]
  - each: ["~: This was the great pain of moving from Python 2, where the two were mixed up silently until somebody typed an accent.", "0: In Python 3 a str is «a sequence of characters¦a sequence of UTF-8 bytes», and bytes is just binary data with no meaning attached.", "1: To cross over you encode the text and decode the bytes, «using an encoding such as UTF-8¦using a cipher such as AES».", "+: One character «can take several bytes¦always takes one byte», which matters as soon as you start counting lengths."]
  - swap: ["0: str is text and bytes is binary data.", "1: You «encode¦decode» a str into bytes and «decode¦encode» bytes into a str."]
python/str-vs-repr:
  - each: ["0: __str__: «friendly, for users¦binary, for pickling»", "1: __repr__: «unambiguous, for debugging¦vague, for customers»", "2: only repr → print «uses it¦raises TypeError»"]
  - each: ["~: A datetime is the example that I keep in my head, because the two forms look so different there.", "1: The repr is for «programmers, and should say exactly what the object is¦end users, and should hide what the object is».", "0: The str is «the nice readable version you would show a person¦the exact version you would feed to eval».", "2: If you have written only the repr, print «falls back on that¦shows the default memory address».", "+: The fallback «does not work¦also works» in the other direction."]
  - swap: ["0: «__str__¦__repr__» is readable text for users,", "1: «__repr__¦__str__» is unambiguous for developers,", "2: and print falls back to «__repr__¦__str__» if the other is missing."]
python/super-in-a-diamond:
  - each: ["0: Result «BCA¦BA».", "1: Lookup order is «D, B, C, A¦D, B, A, C».", "2: super() go to «next in this order¦direct parent always»."]
  - each: ["~: The name super is rather misleading, and the algorithm underneath is called C3 linearisation, which I could not write from memory.", "1: For an instance of D, Python lines the classes up as «D, then B, then C, then A¦D, then C, then B, then A».", "2: Each super call moves on to «whatever follows in the instance's MRO¦the base named in that class's own header»,", "0: so the string that comes out is «BCA¦BACA».", "+: Each class comes «before¦after» its parents in that line."]
  - swap: ["0: It prints «BCA¦CBA».", "1: The MRO is D, «B¦C», «C¦B», A,", "2: and super() calls the next class in it."]
python/task-cancellation:
  - each: ["0: throws «CancelledError¦KeyboardInterrupt» into it at an await.", "1: cleanup in finally or catch n «reraise¦swallow it»"]
  - each: ["0: The coroutine «receives CancelledError where it is awaiting¦is killed instantly wherever it is».", "1: Release resources in «a finally block so the error still propagates¦an except block that returns normally».", "+: Code that never awaits «cannot¦can still» be interrupted."]
  - each: ["1: Um, if you catch it to tidy up, «always¦never» raise it again.", "0: All cancel does is make «the next await¦the next line» throw CancelledError.", "+: Swallowing it «breaks¦is fine for» timeouts.", "~: It's a BaseException these days."]
python/thread-counter-race:
  - each: ["0: Get and set are «two steps, not atomic¦one atomic step».", "1: Two threads read same old number and «one update is lost¦both updates count twice».", "2: Put lock around «whole line¦only the get»."]
  - each: ["2: Hold one shared lock across «both the read and the write¦just the final assignment».", "0: The statement is «several operations, with switches possible between them¦a single bytecode, with no switch possible»,", "1: so two threads can «start from the same total and clobber each other¦each get a private dictionary and never merge».", "+: The GIL protects «interpreter internals¦each line of Python»."]
  - each: ["+: Well, the GIL «doesn't make¦does make» a line atomic.", "0: You read, then write «separately¦simultaneously»,", "1: and, um, another thread's addition in between gets «overwritten¦queued up».", "2: Wrap it all in «one shared threading.Lock¦a new Lock for each call»."]
python/try-else-finally:
  - each: ["0: else = «try didnt raise¦no except matched»,", "1: finally = «always¦only on errors».", "2: errors in else «arent¦are also» caught by those excepts"]
  - each: ["~: Hardly anybody I have worked with uses the else, which is a shame, as it keeps the try nice and small.", "1: Finally is the easy one, since it runs «whether things went well or badly¦only when nothing went wrong».", "+: A return in the try «does not skip¦skips» it.", "0: Else runs when the try body «got to the end with no exception¦raised something that was handled».", "2: The reason to bother is that whatever goes wrong in there «bypasses the handlers above, so is not masked¦goes to the handlers above, so is covered»."]
  - swap: ["0: «else¦finally» runs only if nothing was raised;", "1: «finally¦else» runs regardless.", "2: The except clauses don't catch errors raised in else."]
python/tuple-augmented-assignment:
  - each: ["0: Print error, then «([1, 3], 2)¦([1], 2)».", "1: First += «extend list in place¦build new list»,", "2: after, storing in tuple give «TypeError¦IndexError»."]
  - each: ["1: The list «is mutated first¦is never touched» by the in-place add.", "2: Then the write back to t[0] fails because «tuples reject item assignment¦lists cannot be added».", "0: You see «error followed by ([1, 3], 2)¦only ([1, 3], 2) with no error».", "+: The exception «undoes nothing¦rolls everything back»."]
  - swap: ["0: It prints error, then ([1, 3], 2).", "1: The «list¦tuple» is extended in place,", "2: then assigning into the immutable «tuple¦list» raises TypeError."]
python/unbound-local-counter:
  - each: ["0: → «UnboundLocalError¦prints 1»", "1: += makes count «local to step¦global»", "2: fix: «nonlocal¦global» count"]
  - each: ["1: Because step, um, «assigns to count, it's treated as step's own variable¦is nested, it can never read outer variables»,", "0: so you get «an UnboundLocalError¦a TypeError».", "2: Put nonlocal count in «step¦make_counter».", "~: Python 2 didn't have that keyword."]
  - swap: ["0: It raises UnboundLocalError,", "1: since assignment makes count local to step.", "2: Declare it «nonlocal¦global»; «global¦nonlocal» would not work."]
python/underscore-names:
  - each: ["0: _x: «convention, \"internal\"¦enforced protected»", "1: __x: «renamed _Cls__x¦unreachable from outside»"]
  - each: ["1: Two underscores make Python «prefix the name with the class's name¦encrypt the value in memory».", "0: One underscore «merely hints that it is not public¦makes outside access raise an error».", "+: The aim of the first is «avoiding subclass clashes¦real security»."]
  - swap: ["0: A «single¦double» underscore is just a convention for internal;", "1: a «double¦single» one mangles the name with the class."]
python/virtual-environments:
  - each: ["0: It is «folder with own packages¦virtual machine with own kernel» for one project.", "1: So two projects «can have different¦must have same» Django version."]
  - each: ["1: It solves the case where two projects «need conflicting releases of one library¦need different operating systems».", "0: Each gets «a private directory of installed packages¦a security sandbox like a container».", "+: The system Python «is left alone¦is upgraded to match».", "~: uv creates them very quickly."]
  - each: ["0: Basically, uh, a «per-project¦machine-wide» site-packages,", "1: so upgrading a library here «doesn't change¦also changes» the version over there.", "+: You make one with «python -m venv¦pip freeze»."]
python/what-is-a-decorator:
  - each: ["0: It take function and give back «other function, usually wrapper¦the result of calling it».", "1: Same as «load = timed(load)¦load = timed(load())»."]
  - each: ["1: Python defines load and then «rebinds the name to timed(load)¦calls timed() with no arguments».", "0: A decorator is a callable that «accepts a function and returns its replacement¦annotates a function and cannot replace it».", "+: That happens «once, at definition¦again on every call».", "~: Classes can be decorated too."]
  - swap: ["0: A decorator takes a function and returns a wrapper in its place.", "1: The line means load = «timed¦load»(«load¦timed»)."]
python/wheel-vs-sdist:
  - each: ["0: wheel: «prebuilt, just unzip¦compiled on install»", "1: sdist: «needs a build step¦ready to copy»", "2: «no wheel for your platform¦any pure-Python package» → pip compiles the C"]
  - each: ["2: You need a compiler when, um, there's C code and «no wheel fits your machine¦a wheel fits your machine».", "1: An sdist «has to be built first¦already holds the binaries»,", "0: whereas a wheel's «already built and gets unpacked¦a script that runs setup.py».", "+: A wheel «may be tied to one¦always works on every» operating system."]
  - swap: ["0: «A wheel¦An sdist» is pre-built and just unpacked;", "1: «an sdist¦a wheel» must be built.", "2: Pip compiles C when it can't find «a wheel¦an sdist» for your platform."]
