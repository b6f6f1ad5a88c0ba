# Model-written and model-labelled.
web/abort-stale-fetch:
  - each: ["0: Slow «old reply lands last, overwrites new¦new reply lands last, overwrites old».", "1: Fix: abort «previous¦newest» fetch per keystroke.", "+: Debounce «only makes it rarer¦fully fixes it»."]
  - each: ["1: I'd tag each request and «discard any response that isn't for the latest one¦display whichever response comes in last».", "0: Replies «don't always come back in order, so a stale one can win¦always come back in order, but React renders them backwards».", "~: Throttling the network in devtools reproduces it."]
  - swap: ["0: An «older¦newer» response can arrive late and overwrite the «newer¦older» one.", "1: Abort the «older¦newer» request."]
web/animate-transform:
  - each: ["0: Left makes «reflow each frame¦reflow only once».", "1: Transform need only «composite, no layout or paint¦layout, no composite».", "+: Same for «opacity¦width»."]
  - each: ["~: You really notice it on a cheap Android phone, where you've only got about sixteen milliseconds per frame and not much CPU to spend in it.", "0: Changing left is a geometry change, so the browser «has to run layout again for every frame¦has to reparse the HTML for every frame».", "1: With a transform it can «just slide an already painted layer at the compositing step¦do the layout step on the GPU instead».", "+: The compositor «has its own thread¦shares the main thread», and that matters when scripts are busy."]
  - swap: ["0: «left¦transform» triggers layout every frame;", "1: «transform¦left» needs only compositing."]
web/arrow-function-this:
  - each: ["0: this = from «where it's written¦whoever calls it».", "1: Callback in method → «keeps method's this¦gets window».", "2: As literal's method → this «≠¦=» the object."]
  - each: ["~: I'm old enough to remember writing var self equals this at the top of every function, and I don't miss it one bit.", "0: An arrow «borrows this from the surrounding code¦gets this from the call site».", "1: So if you pass one to setTimeout inside a method, «it still points at the same instance¦it's reset to the timer object».", "2: But as a property of an object literal, this is «whatever was outside, not the object¦the object itself, just read-only».", "+: And bind «can't¦can» change it."]
  - swap: ["0: «An arrow¦A regular» function takes this from its defining scope.", "1: So «an arrow¦a regular» callback keeps the method's this,", "2: but «an arrow¦a regular» method on a literal doesn't get the object."]
web/async-foreach:
  - each: ["0: foreach «throws away¦awaits» the promises", "1: use await Promise.all(items.«map¦forEach»(save))", "+: awaiting the foreach «does nothing¦works too»"]
  - each: ["0: So each callback hands back a promise and forEach, uh, «just never looks at it¦waits for it but only briefly».", "1: I'd use «a for-of loop¦a filter callback» with the await inside.", "+: That saves them «one at a time¦all at once».", "~: ESLint plugins can catch this."]
  - swap: ["0: «forEach¦for...of» ignores the returned promises,", "1: so await each save in «for...of¦forEach»."]
web/async-return-value:
  - each: ["0: f() // «Promise {1}¦1» \n", "1: with throw: // «rejected promise¦synchronous exception»"]
  - each: ["1: If the body throws, the caller «gets a promise that rejects with the error¦gets a promise that resolves to undefined».", "0: Normally you get «a promise resolving to 1¦the bare 1, as there's no await».", "+: A try around the await «catches¦misses» failures.", "~: Async arrows behave the same."]
  - swap: ["0: You get a promise «fulfilled¦rejected» with 1;", "1: a throw makes it «rejected¦fulfilled»."]
web/async-runs-until-await:
  - each: ["0: Logs «2¦3».", "1: Both grab total=0 «before¦after» the await.", "2: 0+2 «clobbers¦adds to» 0+1.", "+: One thread «can still race¦can't race»."]
  - each: ["1: Both calls «capture total as zero and then pause¦pause first and read total on resuming».", "2: When they resume, the later assignment «wipes out the earlier one¦is dropped in favour of the earlier one»,", "0: so it prints «2¦1».", "+: Awaiting into a local first «fixes it¦changes nothing»."]
  - swap: ["0: It prints 2.", "1: Each call reads 0 before pausing,", "2: and the «second¦first» write overwrites the «first¦second»."]
web/button-vs-clickable-div:
  - each: ["0: Tab + Enter/Space «work for free¦need a tabindex».", "1: Screen reader says «\"button\"¦nothing, like plain text».", "+: role=button «adds no¦adds» key handling."]
  - each: ["1: Um, assistive tech «tells people it's something you can press¦skips over it to reduce noise»,", "0: and you can tab to it and trigger it «from the keyboard with no extra code¦from the keyboard once you add key handlers».", "+: A div «has no¦has the same» disabled state.", "~: Inside forms it defaults to submit."]
  - swap: ["0: A «button¦div» is keyboard focusable and operable by default, unlike a «div¦button»,", "1: and screen readers announce the «button¦div» as a control."]
web/catch-recovers-chain:
  - each: ["0: It print «2¦1».", "1: First then is «jumped because of error¦run before the error».", "2: Catch return value, so chain «is OK again¦stays rejected»."]
  - each: ["~: I find it easiest to picture two railway tracks, one for success and one for failure, with the handlers acting as points between them.", "1: We start out rejected, so the handler returning 1 «never gets called¦gets called with the error».", "2: The catch returns normally, and that «puts the chain back on the fulfilled track¦ends the chain so nothing after it runs».", "0: What you see logged is «2¦undefined».", "+: To stay failed it would have to «rethrow¦return null»."]
  - swap: ["0: It prints 2.", "1: The rejection skips the first «then¦catch»,", "2: and the «catch¦then» returns a value, fulfilling the chain again."]
web/closure-private-state:
  - each: ["0: Function «remembers outer variables¦copies outer values once», even after outer returns.", "1: Count is touched by «only returned function¦any code in module»."]
  - each: ["0: A closure is a function with «live access to the variables around its definition¦a frozen snapshot of the variables around it».", "1: Declare count in a factory and return an incrementer, and «nothing else can get at it¦callers can read it as a property».", "+: Each factory call makes «its own¦the same shared» count."]
  - swap: ["0: The «inner¦outer» function keeps access to the «outer¦inner» function's variables.", "1: Only the returned function can reach the count."]
web/constructor-returns-object:
  - each: ["0: «2 false¦1 true».", "1: new make object linked to «Box.prototype¦Function.prototype», it is this.", "2: Returned object «replace it¦is ignored»."]
  - each: ["~: You hardly see this now that everyone writes classes, but it does turn up in older libraries and the occasional singleton.", "1: What new does is build a fresh object «inheriting from Box.prototype¦with no prototype at all» and run the function with that as this.", "2: If the function hands back an object, though, «that one is used instead¦the two are merged together».", "0: So it logs «2 and false¦2 and true».", "+: The literal «doesn't inherit¦also inherits» from Box's prototype."]
  - swap: ["0: 2 false.", "1: new creates an object linked to Box.prototype as this,", "2: but the «returned¦newly created» object replaces the «newly created¦returned» one."]
web/css-box-sizing:
  - each: ["0: Default: «250¦225»px.", "1: border-box: «200¦150»px.", "2: It counts «padding + border¦padding + margin» in width; default = content only."]
  - each: ["2: So normally width is just the content, and border-box, uh, folds «the padding and border¦the margin as well» into it.", "0: That's «two fifty¦two forty» by default", "1: and «two hundred¦two ten» with border-box.", "~: Outlines never take up space."]
  - swap: ["0: By default it's «250¦200»px,", "1: with border-box «200¦250»px,", "2: since border-box includes padding and border while the default is content only."]
web/css-positioning:
  - each: ["0: relative shifts from «where itd normally be¦its parents corner»", "1: absolute from «closest positioned ancestor¦direct parent always»", "2: fixed from «viewport¦body»", "3: «only relative keeps¦all three keep» its spot"]
  - each: ["2: So fixed is pinned to, uh, «the browser window¦its nearest sibling»,", "1: absolute goes by the nearest ancestor «that's positioned¦that's static»,", "0: and relative is nudged from «its own usual place¦the top of the page».", "3: Only «relative¦fixed» still takes up room.", "~: Sticky's sort of a hybrid."]
  - swap: ["0: «Relative¦Absolute» is offset from its normal position,", "1: «absolute¦relative» from its nearest positioned ancestor,", "2: fixed from the viewport.", "3: Only «relative¦absolute» keeps its space."]
web/css-specificity:
  - each: ["0: its «red¦blue»", "1: one id «beats any pile of classes¦is worth two classes»", "2: order «only breaks ties¦always decides»"]
  - each: ["1: An id «outranks however many classes and tags you stack¦loses once you stack enough classes and tags»,", "0: so the text is «red¦blue».", "2: Which comes later matters only if «they're equally specific¦they're in the same file».", "+: The second rule scores «0-2-2¦0-4-0»."]
  - swap: ["0: Red,", "1: because «ids¦classes» outrank any number of «classes¦ids».", "2: Order matters only at equal specificity."]
web/debounce-vs-throttle:
  - each: ["0: Debounce: fire «after a quiet gap¦at regular beats».", "1: Throttle: «max¦min» once per interval.", "2: Search → «debounce¦throttle»."]
  - each: ["2: For the search box I'd «debounce¦throttle».", "0: Debouncing «holds off until the calls have paused for a while¦fires steadily while the calls keep coming»,", "1: whereas throttling «allows one run per time window at most¦queues every call and runs them all later».", "+: Scroll tracking suits «throttling¦debouncing»."]
  - swap: ["0: «Debouncing¦Throttling» waits until calls stop;", "1: «throttling¦debouncing» runs at most once per interval.", "2: The search box wants «debouncing¦throttling»."]
web/default-array-sort:
  - each: ["0: «[1, 10, 9]¦[1, 9, 10]»", "1: compared as «text¦numbers» \n", "2: .sort((a, b) => «a - b¦a > b»)"]
  - each: ["~: This caught me out on a leaderboard once, and it passed every test because the test scores were all single digits.", "1: With no arguments, sort «turns everything into strings and orders those¦orders by how many digits each has»,", "0: so what comes back is «1, 10, 9¦9, 1, 10».", "2: For ascending numbers you hand it a function returning «a minus b¦a plus b».", "+: Also be aware that it «changes the original array¦leaves the original array alone», which surprises people."]
  - swap: ["0: [1, 10, 9],", "1: since elements are compared as «strings¦numbers», not «numbers¦strings».", "2: Pass (a, b) => a - b."]
web/esm-vs-commonjs:
  - each: ["0: import is worked out «before anything runs¦when the line is hit»", "1: require is «just a fn call at runtime¦resolved at compile time»", "2: static means bundler can «drop unused exports¦drop only comments»"]
  - each: ["1: Require is, um, «a normal function that runs when you reach it¦a keyword hoisted before execution».", "0: Imports are «fixed and linked up front¦just new syntax for require»,", "2: so a bundler «can see what's unused and cut it¦has to run the app to see what's unused».", "+: Computed paths make it keep «more¦less» code."]
  - swap: ["0: «ESM¦CommonJS» is static and resolved before running,", "1: «CommonJS¦ESM» loads by a run-time call.", "2: So with «ESM¦CommonJS» bundlers can remove unused exports."]
web/event-delegation:
  - each: ["0: «list¦eachRow».addEventListener('click', e =>", "2: e.«target¦currentTarget».closest('button')) finds which one.", "1: Clicks «bubble up¦spread to siblings»."]
  - each: ["~: Back in the jQuery days this was one of the first tricks anybody taught you, and React does something similar under the hood.", "0: I'd put just one handler on «the list that contains them¦the first row's button».", "1: It works since a click «travels up through the ancestors¦is broadcast to every element on the page».", "2: Inside, I look at event.target, which is «the thing actually clicked¦always the element with the listener», to find the button.", "+: Rows added later «work straight away¦need binding again»."]
  - swap: ["0: One listener on the list.", "1: Clicks bubble from the «button¦list» up to the «list¦button»,", "2: and event.target tells which button it was."]
web/event-loop-basics:
  - each: ["0: «browser¦js thread» does the waiting in background", "1: done ones «get queued¦interrupt ur code»", "2: loop runs em when stack is «empty¦full»"]
  - each: ["~: There's a well-known conference talk with little animations that finally made this click for me, after I'd been faking it for about a year.", "0: Your code doesn't do the waiting, it «hands the requests to the runtime, off your thread¦spawns a new JavaScript thread for each request».", "1: As each response lands, its callback «joins a queue¦is pushed straight on top of the running code»,", "2: and the loop picks one up «only once nothing else is executing¦every 16 ms whatever is executing».", "+: A callback «always runs to the end¦can be pre-empted by the next»."]
  - swap: ["0: The runtime waits off the JS thread.", "1: Finished callbacks go in the «queue¦call stack»,", "2: and run when the «call stack¦queue» is empty."]
web/flexbox-vs-grid:
  - each: ["0: flex for stuff along «one line¦two axes» like a navbar", "1: grid when u need «rows and cols together¦a single row only»", "+: grid «doesnt replace¦replaces» flex"]
  - each: ["~: Honestly I'm just glad we're done with floats and clearfix hacks, because I spent the first few years of my career fighting those.", "1: If I need things to line up «both across and down, like a gallery¦in depth, one layer above another, as it can't do rows», that's grid.", "0: If it's «a single run of items in one direction¦a matrix with aligned rows and columns», like a toolbar, I reach for flexbox.", "+: And you «can happily nest¦can't nest» one inside the other."]
  - swap: ["0: «Flexbox¦Grid» is for one dimension,", "1: «grid¦flexbox» for rows and columns together."]
web/for-in-vs-for-of:
  - each: ["0: in gives «the indexes/keys¦the elements»", "1: of gives «the actual items¦key value pairs»", "2: for arrays use «of¦in»", "+: those keys r «strings¦numbers»"]
  - each: ["2: For arrays I'd always pick «for...of¦for...in».", "1: The of form yields «each element in turn¦each index in turn»,", "0: while the in form walks «enumerable property names¦the stored values».", "+: A plain object «can't¦can» be looped with of.", "~: entries() is handy too."]
  - swap: ["0: «for...in¦for...of» gives keys,", "1: «for...of¦for...in» gives values.", "2: Use «for...of¦for...in» on arrays."]
web/large-integer-ids:
  - each: ["0: js numbers r doubles, exact only to «2^53¦2^32»", "1: have the api send it «in quotes¦as a float»", "+: BigInt after parsing is «too late¦fine too»"]
  - each: ["0: So every number's, uh, «a 64-bit float with 53 bits of precision¦a 64-bit integer that overflows», and that one gets rounded.", "1: I'd «send ids as strings¦call parseInt on the result».", "+: JSON.parse «won't¦will» switch to BigInt for you.", "~: Twitter ran into this."]
  - swap: ["0: Numbers are «64¦53»-bit floats with «53¦64» bits of integer precision.", "1: Send the id as a string."]
web/layout-thrashing:
  - each: ["0: setting height «dirties layout¦reloads the css»", "1: next offsetWidth «forces a reflow right then¦just uses the cache»", "2: «measure all first then write all¦keep alternating but use forEach»"]
  - each: ["0: Every time you set a height, um, the layout's «marked out of date¦still perfectly valid»,", "1: so the next measurement makes the browser «redo it on the spot¦wait for the next frame».", "2: I'd do «one pass of reads, then one of writes¦each write just before each read».", "+: DOM reads «aren't always¦are always» cheap."]
  - swap: ["0: Each «write¦read» invalidates layout,", "1: and the next «read¦write» forces a synchronous recalculation.", "2: Batch all reads, then all writes."]
web/loose-vs-strict-equality:
  - each: ["0: \"1\" == 1 // «true, coerced¦false, no coercion» \n", "1: \"1\" === 1 // «false, no conversion¦true, converted» \n", "2: default to «===¦==», fewer surprises"]
  - each: ["0: Double equals, like, «converts the types first¦compares memory addresses only»,", "1: triple «never converts anything¦converts both to strings».", "2: I stick with «triple¦double» since it's predictable.", "+: On objects, triple «doesn't compare¦compares» the contents.", "~: NaN isn't equal to itself either way."]
  - swap: ["0: «==¦===» coerces types,", "1: «===¦==» doesn't.", "2: Normally use «===¦==», as it's predictable."]
web/make-object-iterable:
  - each: ["0: [«Symbol.iterator¦Symbol.species»]() returns an iterator;", "1: next() → {value, «done¦hasNext»}.", "2: function* + «yield¦await» builds it for you."]
  - each: ["0: It needs «a Symbol.iterator method that gives back an iterator¦only a length and numeric keys»,", "1: whose next returns «an object with value and done¦the bare item, or null at the end».", "2: A generator «writes that machinery for you from your yields¦collects all your yields into an array».", "+: Values come «lazily¦all up front»."]
  - swap: ["0: «Symbol.iterator¦next» returns an iterator,", "1: whose «next¦Symbol.iterator» method returns value and done.", "2: A generator builds it from yields."]
web/map-parseint:
  - each: ["0: [10, NaN, «2¦10»]", "1: map give also «index¦length» as second argument,", "2: parseInt read it as «base¦digit count»."]
  - each: ["~: It looks so innocent, and I'm fairly sure I shipped this once in a date parser before a colleague spotted it.", "1: The thing is that map calls your function with «the element and then its position¦the element and nothing else».", "2: And parseInt takes a second parameter, which is «the radix to parse in¦a fallback value on failure».", "0: So you end up with «10, NaN and 2¦NaN, NaN and 2».", "+: Mapping with Number «avoids the problem¦has the same problem», for what it's worth."]
  - swap: ["0: [10, NaN, 2].", "1: map passes the «index¦radix» second,", "2: which parseInt treats as the «radix¦index»."]
web/map-vs-plain-object:
  - each: ["0: m.set(obj, 1) // key can be «anything¦strings only» \n", "1: o[obj] = 1 // key becomes «\"[object Object]\"¦its memory address»"]
  - each: ["1: A plain object «stringifies its keys, symbols aside¦stores object keys by reference»,", "0: whereas a Map «takes any value as a key, objects too¦takes objects by turning them into JSON».", "+: Two lookalike objects are «different keys¦the same key» in a Map."]
  - swap: ["0: A «Map¦plain object» accepts keys of any type;", "1: a «plain object¦Map» turns them into strings."]
web/margin-collapsing:
  - each: ["0: Normal is «30¦50»px,", "1: vertical margins merge and «bigger¦smaller» one wins.", "2: In flex column «50¦30»px.", "+: Horizontal ones «never merge¦merge also»."]
  - each: ["~: This is one of those CSS things that feels like a bug until someone explains it was designed for paragraphs of text, and these days I mostly use gap.", "1: When two vertical margins touch, they «fold into one, the size of the larger¦are averaged into a single margin»,", "0: so in ordinary flow you measure «30¦25» pixels.", "2: Make the parent a flex column and you get «the full 50¦just 20».", "+: Between grid items it «doesn't happen either¦happens as usual»."]
  - swap: ["0: «30¦50»px in normal flow,", "1: as vertical margins collapse to the larger.", "2: «50¦30»px in a flex column."]
web/microtask-starvation:
  - each: ["0: This await make only «microtask¦macrotask».", "1: Browser finish all of them «before¦after» paint or clicks.", "2: Yield with «setTimeout¦queueMicrotask», or use worker."]
  - each: ["~: I tried exactly this on a CSV importer once and was baffled that the spinner wouldn't spin, so I sympathise with whoever wrote it.", "0: Awaiting something already resolved «just schedules the rest as a microtask¦schedules the rest for the next frame».", "1: And the browser «empties that whole queue before it paints or takes input¦paints between each entry in that queue».", "2: What works is «a timer between chunks or a Web Worker¦a longer chain of thens between chunks».", "+: So «not every await¦any await» lets it repaint."]
  - swap: ["0: That await only queues a «microtask¦macrotask»,", "1: and all «microtasks¦macrotasks» drain before rendering.", "2: Yield with a «macrotask¦microtask»."]
web/microtask-vs-timer-order:
  - each: ["0: «C B A¦C A B».", "1: Sync code «first¦last».", "2: then = microtask → «ahead of¦behind» timers.", "+: 0 ms «≠¦=» immediate."]
  - each: ["~: This is a favourite in interviews, and I have to admit I still trace it through with my finger each time rather than trusting my gut.", "1: The script itself «runs right to the end before any callback gets a look in¦is paused whenever a callback becomes ready».", "2: Then the promise handler goes, since «microtasks are drained before the next timer¦it runs on a separate, faster thread».", "0: So the console shows «C, B, A¦B, C, A».", "+: Zero is only «the earliest it may fire¦a way to run it immediately»."]
  - swap: ["0: C, B, A.", "1: Synchronous code finishes first.", "2: The promise callback is a «microtask¦macrotask», which runs before the timer's «macrotask¦microtask»."]
web/null-vs-undefined:
  - each: ["0: undefined = «never set¦was deleted on purpose»", "1: null = «u emptied it on purpose¦not declared yet»", "2: typeof gives \"undefined\" and «\"object\"¦\"null\"»"]
  - each: ["~: JavaScript is unusual in having two kinds of nothing, and teams I've been on have argued for hours about whether to use both.", "0: Undefined is what you find when «nobody has given the thing a value yet¦a calculation has produced an invalid number».", "1: Null is «a programmer saying there's intentionally nothing here¦what every declared variable starts out as».", "2: With typeof, undefined reports undefined and null reports «object¦undefined too»,", "+: and null is really «a primitive¦a true object»."]
  - swap: ["0: «undefined¦null» means never assigned,", "1: «null¦undefined» is a deliberate absence.", "2: typeof gives \"object\" for «null¦undefined» and \"undefined\" for the other."]
web/nullish-vs-or:
  - each: ["0: 0 is «falsy¦nullish», so || falls through.", "1: volume «??¦&&» 50 → only null/undefined.", "+: Same bug with «\"\"¦[]»."]
  - each: ["0: So the or, it, uh, takes the right side for «anything falsy, and zero is¦missing values only, and zero is missing».", "1: I'd use the double question mark, which kicks in for «just null or undefined¦null, undefined or empty strings».", "~: That came in with ES2020."]
  - swap: ["0: «||¦??» falls back on any falsy value, zero included.", "1: Use «??¦||», which falls back only on null or undefined."]
web/plus-minus-coercion:
  - each: ["0: Output «52 3¦7 3».", "1: Plus with a string «glue as text¦make numbers».", "2: Minus «convert to number¦gives NaN on string»."]
  - each: ["~: This is the sort of thing that ends up in those talks making fun of JavaScript, though the rules are consistent once you know them.", "1: If either side of a plus is a string, it «joins them together as text¦parses it and adds them up».", "2: Subtraction «turns both sides into numbers first¦removes characters from the end of the string».", "0: So the line reads «52 and then 3¦52 and then NaN».", "+: It bites with form fields as their values are «strings¦numbers»."]
  - swap: ["0: 52 3.", "1: «Plus¦Minus» concatenates with a string,", "2: «minus¦plus» converts to numbers."]
web/promise-combinators:
  - each: ["0: all: fails on «first¦last» rejection.", "1: allSettled: waits, reports «everything¦successes only».", "2: race: first «to finish either way¦success only».", "3: any: first «success¦failure»."]
  - each: ["3: Any gives you «the earliest one that succeeds¦the earliest one, even a failure».", "2: Race copies «whichever settles first¦whichever is listed first».", "0: All «rejects the moment one fails¦waits for the rest before rejecting»,", "1: and allSettled «waits and lists every outcome¦rejects if any has failed».", "+: The leftover work «keeps running¦is cancelled»."]
  - swap: ["0: all rejects on the first rejection.", "1: allSettled waits and reports each outcome.", "2: «race¦any» follows the first to settle,", "3: «any¦race» the first to fulfil."]
web/promise-states:
  - each: ["0: pending → fulfilled or «rejected¦cancelled».", "1: Settles once: the «first¦last» call wins, the other is a no-op."]
  - each: ["1: So, uh, it can only settle once, and that reject «does nothing¦flips it to rejected».", "0: The states are pending, «fulfilled¦running» and rejected.", "+: A handler you attach later «still gets the 1¦never gets called».", "~: Settled just means either of the final ones."]
  - swap: ["0: Pending, fulfilled or rejected.", "1: It settles once, so the «resolve¦reject» counts and the «reject¦resolve» is ignored."]
web/react-controlled-input:
  - each: ["0: Controlled: value come from «state, onChange update it¦DOM, onChange only log it».", "1: Uncontrolled: «DOM¦Redux» keep the value.", "+: defaultValue «doesn't make¦makes» it controlled."]
  - each: ["~: I've gone back and forth on this over the years, and libraries like React Hook Form have made me less dogmatic than I used to be.", "0: With a controlled one you «pass value from state and set that state on every change¦pass defaultValue once and never handle changes».", "1: With an uncontrolled one «the browser's element holds the text itself¦React holds the text in a hidden state hook», and you just go and fetch it when needed.", "+: Live validation is easier with the «controlled¦uncontrolled» kind."]
  - swap: ["0: «A controlled¦An uncontrolled» input gets its value from state via onChange;", "1: «an uncontrolled¦a controlled» one keeps it in the DOM."]
web/react-effect-dependencies:
  - each: ["0: no array «every render¦never»", "1: [] «just mount¦just unmount»", "2: [id] mount + when id «changes¦is truthy»", "3: cleanup «before each rerun and on unmount¦only on unmount»"]
  - each: ["~: I lean on the exhaustive-deps lint rule for this, because left to myself I will forget something about half the time.", "1: An empty array means it fires «once, when the component appears¦on each update of the component».", "0: Leave the array off and it fires «after every single render¦only on the first render».", "2: Put id in and it also reruns «when id is different from last time¦when any prop is different from last time».", "3: The function you return runs «ahead of each rerun and at removal¦straight after the effect finishes».", "+: Strict Mode adds an extra cycle in «development¦production»."]
  - swap: ["0: With «no¦an empty» array it runs every render,", "1: with «an empty¦no» array only on mount,", "2: with [id] also when id changes.", "3: Clean-up runs before reruns and on unmount."]
web/react-list-keys:
  - each: ["0: so react knows «which item is which between renders¦what order to sort them»", "1: w index, state sticks to «the slot, wrong row gets it¦the item, so its fine»", "+: random keys r «bad too¦a good fix»"]
  - each: ["0: Keys are, um, how React «pairs up items with last render's¦sets each element's DOM id».", "1: Use the index and reorder, and typed text «stays in position, on the wrong item¦is wiped from every item».", "+: They need to be unique «only among siblings¦across the whole app»."]
  - swap: ["0: Keys match items across renders.", "1: With index keys, state follows the «position¦item» rather than the «item¦position»."]
web/react-memo-identity:
  - each: ["0: memo checks props «by ref¦deeply»", "1: that arrow is «a new fn each render¦the same fn each render»", "2: wrap it in «useCallback¦useEffect»"]
  - each: ["~: I'd check in the profiler that it's actually worth fixing first, since plenty of re-renders are cheap and nobody would ever notice them.", "1: But each time the parent runs, that inline arrow «is created afresh as a different object¦is called immediately, changing the state».", "0: And memo only does «a shallow identity check on each prop¦a comparison of each prop's source text».", "2: So I'd use useCallback with id as a dependency, which «keeps the same function between renders¦caches the function's return value».", "+: Without memo, that hook alone «wouldn't¦would still» stop the child rendering."]
  - swap: ["0: «React.memo¦useCallback» compares the child's props by reference,", "1: and the arrow is new each render.", "2: Wrap the function in «useCallback¦React.memo» to keep it stable."]
web/react-mutating-state:
  - each: ["0: React check «only reference¦deep content».", "1: After push it is «same array, so no render¦new array, but render is late».", "2: Do setItems(«[...items, x]¦items.push(x)»)."]
  - each: ["1: Pushing leaves you with «the very same array, so React bails out¦a frozen array, so React throws».", "0: It detects change by «identity¦comparing lengths».", "2: The handler should «build a fresh array with x added¦call the setter a second time».", "~: Immer makes this less tedious."]
  - swap: ["0: React compares by «reference¦contents», not «contents¦reference».", "1: It's the same array, so the render is skipped.", "2: Pass [...items, x]."]
web/react-nested-component:
  - each: ["0: Each Form render make «new Field type¦same Field type».", "1: Other type means React «destroy and mount again¦only patch props».", "2: Move Field «outside of Form¦into a useEffect»."]
  - each: ["2: Declare Field «at module level¦lower down inside Form».", "0: Right now every keystroke produces «a brand new function, so a different component¦a new key prop on the same component»,", "1: and when the type differs React «tears down the subtree and rebuilds it¦keeps the nodes and just blurs them».", "+: Ordinary re-renders «keep¦recreate» DOM nodes."]
  - swap: ["0: Each «Form¦Field» render creates a new «Field¦Form» type,", "1: so React remounts the subtree.", "2: Define «Field¦Form» outside «Form¦Field»."]
web/react-props-vs-state:
  - each: ["0: Props: from parent, «read-only¦writable».", "1: State: «own, changeable¦global, fixed».", "2: Child «calls parent's onChange¦assigns props.value»."]
  - each: ["1: State is «a component's own memory, which it can update¦a store shared by all components automatically».", "0: Props are «handed down from above and can't be edited¦handed up from children and can't be edited».", "2: To ask for a change, the child «invokes a function the parent gave it¦mutates the prop directly».", "+: The new value then flows «down¦up»."]
  - swap: ["0: «Props are¦State is» read-only input from the parent;", "1: «state is¦props are» owned and updated by the component.", "2: The child calls a callback passed down."]
web/react-ref-vs-state:
  - each: ["0: setX() → «re-render¦no re-render».", "1: ref.current = y → «silent¦re-render».", "2: Refs for «timer ids, DOM nodes¦on-screen text»."]
  - each: ["1: Writing to a ref «never causes a render¦causes a delayed render»,", "0: whereas setting state «makes the component draw again¦reloads the whole page».", "2: So I use refs for «things nobody sees, like an interval handle¦things users see, like a counter label».", "+: They can hold «any value¦only DOM elements»."]
  - swap: ["0: Updating «state¦a ref» re-renders,", "1: changing «a ref¦state» doesn't.", "2: Keep timer ids and DOM nodes in «a ref¦state»."]
web/react-stale-interval:
  - each: ["0: «Sticks at 1¦Climbs forever».", "1: Closure holds «first render's 0¦latest count».", "2: Fix: setCount(«c => c + 1¦() => count + 1»)."]
  - each: ["0: So it, um, «ticks to one and freezes¦never leaves zero»,", "1: because that callback «captured count from the first render¦gets cleared after one tick».", "2: You'd add «count¦setCount» to the dependency array.", "+: Callbacks «don't always¦always» see the newest state."]
  - each: ["1: Callback remember «only old count 0¦always the new count»,", "0: so screen «stays on 1¦goes 1, 2, 3».", "2: Solution is «updater function¦shorter interval»."]
web/react-state-snapshot:
  - each: ["0: «1¦2».", "1: Both calls see «this render's 0¦the latest value».", "2: setCount(«c => c + 1¦count++») twice."]
  - each: ["0: It ends up as, uh, «one¦zero»,", "1: because count «is the same frozen value in both calls¦changes right after the first call».", "2: To get two you «pass a function of the previous value¦await each of the calls».", "+: React feeds each updater «the last one's result¦the original value»."]
  - each: ["1: both lines use «the same old count¦different counts»", "0: so u get «1¦2»", "2: do prev => «prev+1¦count+1» in each", "+: setter «doesnt change¦changes» the variable right away"]
web/return-await-in-try:
  - each: ["0: just «outer¦inner»", "1: its returned unawaited so «try sees no throw¦try swallows the throw»", "2: write «return await¦return void» to get inner"]
  - each: ["1: The promise, um, leaves the function without being awaited, so «nothing actually throws in the try¦it throws straight away in the try».", "0: You see «only outer¦inner and then outer».", "2: Stick an await «after the return keyword¦in front of the load call» and the inner one fires.", "+: So the two forms «aren't always¦are always» equivalent."]
  - swap: ["0: It prints only «outer¦inner»,", "1: since the promise isn't awaited and nothing throws in the try.", "2: With return await the «inner¦outer» handler runs instead."]
web/script-defer-vs-async:
  - each: ["0: Plain: parser «halts¦continues» for fetch + run.", "1: defer: after parse, «in page order¦smallest first».", "2: async: on arrival, «any order¦page order»."]
  - each: ["2: An async one executes «whenever its download ends, so order is unpredictable¦after the load event, in the order written».", "1: Deferred ones wait until «the HTML is parsed¦the user interacts» and keep their order.", "0: A bare tag «stops the parser until it has loaded and run¦loads quietly while parsing goes on».", "+: Both attributes download «during¦only after» parsing."]
  - swap: ["0: A plain script blocks parsing.", "1: «defer¦async» runs in order after parsing,", "2: «async¦defer» runs on download in no fixed order."]
web/sequential-awaits:
  - each: ["0: Take «two seconds¦one second».", "1: News start «only after user finish¦same time as user».", "2: Start both and await «Promise.all¦Promise.race»."]
  - each: ["1: Well, the news call «isn't even sent till the user's back¦goes out right away alongside it»,", "0: so, um, about «two¦four» seconds.", "2: I'd kick both off and Promise.all them so they «overlap¦run in turn».", "+: Then it costs «the slower¦the faster» of the two."]
  - swap: ["0: About two seconds,", "1: as «getNews¦getUser» doesn't start until «getUser¦getNews» finishes.", "2: Promise.all overlaps them."]
web/spread-is-shallow:
  - each: ["0: «1 2¦1 1»", "1: spread copies «top level only, tags is shared¦everything, tags is cloned»", "2: use «structuredClone¦Object.assign» for a real copy"]
  - each: ["1: So spread's only one level deep, and both, uh, «point at the same tags array¦share the same n as well».", "0: It logs «one and two¦two and two».", "2: For a totally separate one I'd call «structuredClone¦Object.freeze».", "~: The JSON trick mangles dates."]
  - swap: ["0: 1 2.", "1: Spread is a «shallow¦deep» copy, so tags is shared.", "2: structuredClone gives an independent «deep¦shallow» copy."]
web/stacking-context:
  - each: ["0: Some «ancestor¦sibling» traps it in own stacking context.", "1: 9999 counts «only in there¦page-wide».", "2: Fix: «portal to body¦go to 99999»."]
  - each: ["1: Z-index values are compared «only within one stacking context¦across the whole page, capped at 999»,", "0: and a wrapper around the modal has probably made its own, through «a transform or opacity¦a margin or padding».", "2: I'd «render the modal outside that wrapper¦add !important to its z-index».", "+: A dialog reaches the top layer via «showModal¦a high z-index»."]
  - swap: ["0: An ancestor of the «modal¦header» creates a stacking context,", "1: and z-index competes only within one.", "2: Move the «modal¦header» out of it so it can cover the «header¦modal»."]
web/ts-any-vs-unknown:
  - each: ["0: any = checker «off¦stricter»", "1: unknown u gotta «narrow first¦just use directly»", "2: outside data, go «unknown¦any»", "+: both accept «every value¦only objects»"]
  - each: ["~: I've worked on a codebase migrated from JavaScript in a hurry, so I have fairly strong feelings about this one, and a lint rule to match.", "0: With any, the compiler «stops checking and lets you do what you like¦infers the real type and checks against that».", "1: With unknown, it «won't let you touch it until you've proved what it is¦lets you assign it to a variable of any type».", "2: So for an API response or parsed JSON I'd pick «unknown, as it's safer¦any, as it's safer»."]
  - swap: ["0: «any¦unknown» turns checking off,", "1: «unknown¦any» must be narrowed first.", "2: Use «unknown¦any» for outside data."]
web/ts-discriminated-union:
  - each: ["0: «cant¦can still» have data and error at once", "1: each case has status w «its own literal¦type string»", "2: switch on it and ts «narrows¦still needs a cast»"]
  - each: ["1: Every variant carries the same field, holding «a different literal¦the same literal».", "2: Test that field and the compiler «knows which variant you have¦widens the value to any».", "0: Nonsense like loading with an error «can't even be written¦is caught only at run time».", "+: On success, data is «definitely there¦still optional»."]
  - swap: ["0: Impossible combinations can't be represented.", "1: Members share a tag «property¦value» with a different literal «value¦property»,", "2: and checking it narrows the type."]
web/ts-distributive-conditional:
  - each: ["0: R is «string[] | number[]¦(string | number)[]»", "1: naked T gets applied «per union member¦to the whole union»", "2: use «[T] extends [unknown]¦T extends any» to stop it"]
  - each: ["~: I'll admit this is the corner of TypeScript where I open the playground and hover over things rather than trust myself.", "1: When the thing being tested is a bare type parameter, the conditional «is run separately on each member of the union¦always tests the union as one whole».", "0: So R comes out as «either an array of strings or an array of numbers¦a tuple of one string and one number».", "2: For a mixed array you put «square brackets¦parentheses» round both sides of extends, which turns that off."]
  - swap: ["0: R is «string[] | number[]¦(string | number)[]»,", "1: since a bare parameter distributes.", "2: Wrap it as [T] extends [unknown] to get «(string | number)[]¦string[] | number[]»."]
web/ts-excess-property-check:
  - each: ["0: «2nd call¦1st call» errors.", "1: Fresh literal → «extra keys flagged¦extra keys stripped».", "2: Variable «has x, so fits¦is any, so fits»."]
  - each: ["2: The variable passes because it «has everything required, and extras are fine¦loses its y when passed».", "1: Objects written in place get «an additional check for unknown properties¦no checking at all»,", "0: so «only the inline call fails¦both calls fail».", "+: An object type «doesn't rule out¦rules out» other properties."]
  - swap: ["0: Only the call with the «literal¦variable» is rejected,", "1: as a «literal¦variable» is checked for excess properties.", "2: The «variable¦literal» passes since it has all that's required."]
web/ts-interface-vs-type:
  - each: ["0: type Id = string | number // «alias only¦interface can too» \n", "1: interface declared twice // «merges¦is an error»"]
  - each: ["1: An interface can be reopened, and the declarations «get combined¦overwrite each other».", "0: An alias can name «anything, unions and primitives included¦only object shapes and nothing else».", "+: A class can implement «an object alias too¦only an interface».", "~: Neither exists at run time."]
  - swap: ["0: Only «an alias¦an interface» can name unions and primitives;", "1: only «an interface¦an alias» can be redeclared and merged."]
web/ts-keyof-generic:
  - each: ["0: get(user, \"nope\") // «compile error, not a key¦compiles fine» \n", "1: get(user, \"age\") // «number¦union of all field types»"]
  - each: ["0: K has to be, um, one of the object's «actual property names¦property values»,", "1: and you get back «precisely that property's type¦the whole object's type».", "+: The type parameters are «inferred¦always written by hand».", "~: Autocomplete works nicely too."]
  - swap: ["0: «keyof T¦T[K]» allows only existing keys,", "1: and «T[K]¦keyof T» is the exact type of that property."]
web/ts-never-exhaustive:
  - each: ["0: default: const _: «never¦unknown» = x;", "1: all handled → x is «never¦undefined»;", "2: one missed → not assignable, «compile error¦runtime warning»."]
  - each: ["0: In the default you, uh, assign the value to «a never variable¦a void variable».", "1: If you've covered everything, «there's nothing left, so it's never¦it widens back to the full union».", "2: Miss one and it «doesn't fit never, so the build fails¦fits never, so the build passes».", "~: People often call the helper assertNever."]
  - swap: ["0: Assign the value to never in default.", "1: With all cases handled it narrows to never.", "2: «A missed member¦never» isn't assignable to «never¦a missed member», so compilation fails."]
web/ts-satisfies:
  - each: ["0: Annotation check, and type become «Config¦the literal».", "1: as force it, missing field «can pass¦is always error».", "2: satisfies check and «keep narrow type¦widen to Config»."]
  - each: ["2: Satisfies verifies the object «and leaves its precise inferred type¦at run time and throws on a mismatch».", "0: The annotation «verifies it and makes the variable a Config¦skips checking and makes the variable a Config».", "1: The cast «just overrides the type and can mask omissions¦fills in any omitted properties».", "~: It pairs well with as const."]
  - swap: ["0: «An annotation¦satisfies» checks and gives the declared type.", "1: An assertion forces it and can hide mistakes.", "2: «satisfies¦An annotation» checks while keeping the specific inferred type."]
web/ts-strict-null-checks:
  - each: ["0: With it, null and undefined «cannot go¦can go» in a string type.", "1: The ! «only quiet compiler, no real check¦throw when value is null»."]
  - each: ["0: So it makes null and undefined, like, «their own types you can't assign elsewhere¦illegal anywhere in the program».", "1: And the bang «compiles to nothing, so you can still crash¦compiles to a null guard, which is slow».", "+: I'd rather «narrow with an if¦cast to any»."]
  - swap: ["0: It stops null and undefined being assigned to other types.", "1: The ! acts at «compile¦run» time only and checks nothing at «run¦compile» time."]
web/ts-structural-typing:
  - each: ["0: TS compares «shape, not name¦name, not shape».", "1: Brand: string & {__brand: «'UserId'¦string»}, likewise OrderId.", "+: At runtime «still a string¦a wrapper object»."]
  - each: ["~: I've seen this cause a real bug where two arguments were passed the wrong way round and everything compiled happily, so I think it's worth the effort.", "0: The compiler «only cares what a type looks like, not what it's called¦goes by type names, but skips that check in functions».", "1: The usual trick is to intersect each with «a different marker property¦the same marker property», so they no longer fit each other.", "+: An alias by itself «never creates¦always creates» a distinct type."]
  - swap: ["0: TypeScript compares by «structure¦name», not «name¦structure».", "1: Brand each with a distinct marker property."]
web/ts-type-erasure:
  - each: ["0: «Nothing; as checks nothing¦Throws a TypeError».", "1: Types «vanish at compile¦ship as runtime checks».", "2: Validate with «Zod at runtime¦a second cast»."]
  - each: ["0: Uh, that line «sails through, the cast doesn't check¦converts the data to fit»,", "1: since the types are «stripped out of the JavaScript¦kept in the JavaScript as metadata».", "2: I'd «check the response against a schema when it arrives¦turn on strict mode to check the response».", "+: Otherwise it blows up «later, somewhere else¦at build time»."]
  - swap: ["0: No error, as assertions check nothing.", "1: Types exist at «compile¦run» time and are gone at «run¦compile» time,", "2: so validate at «run¦compile» time."]
web/ts-utility-types:
  - each: ["0: «Omit¦Pick» take away id.", "1: «Partial¦Required» make the rest optional.", "2: When User change, it «follows alone¦must be regenerated»."]
  - each: ["~: I write this one nearly every time I add a PATCH endpoint, to the point where I keep a little generic helper for it.", "0: First I'd use Omit to «drop id from the type¦delete id from the real object»,", "1: then wrap that in Partial so «each remaining field may be left out¦each remaining field becomes read-only».", "2: The reason to derive it is that «new User fields show up automatically¦it's frozen against later User changes».", "+: Nested properties «aren't made¦are also made» optional, mind you."]
  - swap: ["0: «Omit¦Partial» removes id,", "1: «Partial¦Omit» makes the rest optional,", "2: and it stays in sync with User."]
web/var-in-timer-loop:
  - each: ["0: Print «3 3 3¦2 2 2».", "1: All callbacks see «same i, after loop end¦own copy of i».", "2: With «let¦const» each round has new i."]
  - each: ["1: There's, um, just the one i, and the timers fire «after the loop's done¦in the middle of the loop»,", "0: so you get «three, three times¦undefined, three times».", "2: Use let, and «every iteration gets its own variable¦the timers become synchronous».", "~: We used IIFEs for this once."]
  - swap: ["0: 3, 3, 3.", "1: With «var¦let» the callbacks share one i and run after the loop.", "2: «let¦var» gives each iteration its own binding."]
web/var-let-const:
  - each: ["0: var → «function¦block» scope.", "1: let/const → «nearest {}¦whole file».", "2: No rebinding: «const only¦let and const».", "+: const object «still mutable¦frozen»."]
  - each: ["1: Let and const exist only «inside their block¦at module level»,", "0: whereas var is visible «throughout its function¦globally wherever it's declared».", "2: You can assign again to «var and let but not const¦var but not let or const».", "~: There's also the temporal dead zone."]
  - swap: ["0: «var¦let» is function scoped,", "1: «let¦var» and const are block scoped,", "2: and only const can't be reassigned."]
web/weakmap-metadata:
  - each: ["0: Map keys «pin¦don't pin» detached nodes.", "1: WeakMap: entry collectable once «key¦value» otherwise unreachable.", "2: Lose «size + iteration¦get + has»."]
  - each: ["0: The Map «keeps a strong reference, so removed nodes stay alive¦keeps a deep copy of each removed node».", "1: A WeakMap lets a node be collected «when nothing else points to it¦after a fixed timeout».", "2: In return you can't «loop over it or count it¦delete entries from it».", "~: Heap snapshots show these leaks."]
  - swap: ["0: A «Map¦WeakMap» holds keys strongly, so nodes stay.", "1: A «WeakMap¦Map» lets unreferenced keys be collected,", "2: but a «WeakMap¦Map» can't be iterated or counted."]
web/web-storage-lifetimes:
  - each: ["0: Local «stay after¦is erased on» browser restart.", "1: Session die when tab «closes¦reloads».", "2: Local is common for «same-origin tabs¦all websites», session is per tab."]
  - each: ["2: Tabs on one origin all see the same localStorage, «but each gets a private sessionStorage¦and the same sessionStorage too».", "1: The session one lasts until «you close the tab¦the server session expires»,", "0: while the local one «outlives quitting the browser¦expires after 24 hours».", "+: Both hold «only strings¦any object»."]
  - swap: ["0: «localStorage¦sessionStorage» survives closing the browser,", "1: «sessionStorage¦localStorage» goes with its tab.", "2: Same-origin tabs share «localStorage¦sessionStorage» but not «sessionStorage¦localStorage»."]
