# Model-written and model-labelled.
"What is a closure?":
  - reference: "A function that keeps access to variables from the scope where it was defined, even after that scope returns."
    answers:
      - ["5", "function plus captured variables"]
      - ["5", "A closure is a function bundled with its lexical environment, so it can use outer variables after the outer function ends. It's often used for private state."]
      - ["5", "inner code remembers the stuff that was around it when it was made"]
      - ["5", "fn that captures it's enclosing scope"]
      - ["4", "A function that uses outer variables."]
      - ["3", "a function inside another function"]
      - ["2", "An important JavaScript concept that often comes up in interviews."]
      - ["1!", "A function that loses access to the variables of the scope where it was defined."]
      - ["1!", "The step where a file or socket is closed after use."]
      - ["1", "function scope variables defined returns"]
"== vs === in JavaScript?":
  - reference: "== coerces types before comparing; === doesn't."
    answers:
      - ["5", "=== has no coercion"]
      - ["5", "In JavaScript, double equals converts the operands to a common type first, while triple equals needs both type and value to match and is usually preferred."]
      - ["5", "\"1\" and 1 count as the same with two signs but not with three"]
      - ["5", "tripple also checks the type"]
      - ["4", "loose vs strict"]
      - ["3", "=== is the safer one"]
      - ["2", "They're both operators which are used for comparing two values."]
      - ["1!", "=== coerces types before comparing; == doesn't."]
      - ["1!", "== assigns a value and === compares it."]
      - ["1", "types comparing coerces"]
"Which HTTP status means a resource was created?":
  - reference: "201"
    answers:
      - ["5", "201 Created"]
      - ["5", "The status that means a resource was created is 201, usually sent with a Location header after a POST."]
      - ["5", "two oh one"]
      - ["5", "http 201"]
      - ["4", "the one right after 200"]
      - ["3", "one of the 2xx codes"]
      - ["2", "The status code that a server sends when creation succeeded."]
      - ["1!", "301"]
      - ["1!", "The server returns 404 when it's created."]
      - ["0", "teapot lol"]
"List the parts of the CSS box model.":
  - reference: "Content, padding, border, margin"
    answers:
      - ["5", "margin border padding content"]
      - ["5", "The parts of the box model, from the inside out, are the content, the padding, the border and the margin."]
      - ["5", "the stuff itself, inner spacing, the edge line, outer spacing"]
      - ["5", "content, pading, boarder, margin"]
      - ["4", "padding, border, margin"]
      - ["3", "margin and padding"]
      - ["2!", "font, colour, margin, flex, shadow"]
      - ["1!", "Header, body, sidebar, footer"]
      - ["2", "Every element is a box which is made of several different parts."]
      - ["0", "css hates me"]
"How does the JavaScript event loop work?":
  - reference: "JS runs on one call stack. Callbacks from finished async work wait in queues, and the loop runs the next one whenever the stack is empty."
    answers:
      - ["5", "runs queued callbacks when stack is empty"]
      - ["5", "The event loop works by letting synchronous code finish, then draining microtasks, then taking the next task, so one thread can handle async I/O."]
      - ["5", "slow jobs are handed off, their follow-ups line up, and get done one by one when nothing else is running"]
      - ["5", "single thread, picks next task from the que once current code is done"]
      - ["4", "It takes callbacks from a queue and runs them."]
      - ["3", "it lets single-threaded JS do async things"]
      - ["2", "It's a loop that goes round and round dealing with the events."]
      - ["1!", "Each callback gets a new thread and interrupts the running code."]
      - ["1", "stack queue callbacks async empty loop"]
      - ["1!", "It runs the next callback only while the stack is full."]
"Why does React need keys on list items?":
  - reference: "To identify items between renders, so it can match, reorder or remove the right ones."
    answers:
      - ["5", "stable identity for diffing"]
      - ["5", "React needs keys so that reconciliation can tell which items were added, moved or removed, keeping state with the right one. Indexes make poor keys."]
      - ["5", "so it knows which row is which when the order changes"]
      - ["5", "to track elements accross rerenders"]
      - ["4", "For efficient list updates."]
      - ["3", "otherwise you get a warning and it can be buggy"]
      - ["2", "Because each item in a list is supposed to have a key."]
      - ["1!", "To encrypt the items so other components can't read them."]
      - ["1", "renders items reorder match of the"]
      - ["1!", "Keys are the CSS selectors used for styling each item."]
"Python list vs tuple?":
  - reference: "Mutable vs immutable"
    answers:
      - ["5", "tuples can't be changed"]
      - ["5", "A Python list is mutable, whereas a tuple is immutable, which means it can be used as a dict key if its items are hashable."]
      - ["5", "you can add to and edit the first, the second is fixed once made"]
      - ["5", "list mutible, tuple not"]
      - ["4", "lists can grow"]
      - ["3", "Square brackets vs round brackets."]
      - ["2", "Both are sequences which can hold a number of different values."]
      - ["1!", "Immutable vs mutable"]
      - ["1!", "A tuple always has exactly two items and a list has more."]
      - ["1", "list tuple python mutable"]
"What is CORS?":
  - reference: "A mechanism where a server uses headers to tell the browser which other origins may read its responses. It relaxes the same-origin policy."
    answers:
      - ["5", "server headers allowing cross-origin reads"]
      - ["5", "CORS is cross-origin resource sharing, by which a server opts in to requests from other sites with Access-Control-Allow-Origin. Browsers enforce it, sometimes with a preflight."]
      - ["5", "how an API says which other websites' scripts are allowed to call it"]
      - ["5", "browser checks if server permits a diffrent origin"]
      - ["4", "Browser rules about requests to other domains."]
      - ["3", "cross-origin resource sharing"]
      - ["2", "An annoying error that shows up in the console during development."]
      - ["1!", "A firewall that blocks curl and other servers from reaching your API."]
      - ["1", "origin headers browser policy server"]
      - ["1!", "A way of splitting JavaScript across CPU cores."]
"What is the advantage of static typing?":
  - reference: "Type errors are caught at compile time (also better tooling)."
    answers:
      - ["5", "catches bugs before running"]
      - ["5", "The advantage of static typing is that the compiler rejects mismatches early, and it also helps autocomplete, refactoring and optimisation."]
      - ["5", "you find out you passed a string for a number while writing it and not in production"]
      - ["5", "compile time error checkng"]
      - ["4", "Better autocomplete."]
      - ["3!", "catches type errors early so there can be no bugs at runtime"]
      - ["2", "The types are static, which many developers feel is preferable."]
      - ["1!", "Type errors are only caught at run time."]
      - ["1", "compile type tooling errors time"]
      - ["1!", "Variables can change their type whenever you like."]
"localStorage vs sessionStorage?":
  - reference: "localStorage persists across browser restarts; sessionStorage is cleared when the tab closes."
    answers:
      - ["5", "session dies with the tab, local stays"]
      - ["5", "Both store strings per origin, but localStorage lasts until it's cleared while sessionStorage belongs to one tab and ends with it."]
      - ["5", "first one's still there tomorrow, second is gone once you close the page"]
      - ["5", "local is permanant, session per tab"]
      - ["4", "localStorage lasts longer."]
      - ["3!", "local persists, and sessionStorage is kept on the server"]
      - ["2", "They're two storage options that the browser offers to developers."]
      - ["1!", "sessionStorage persists across restarts; localStorage is cleared when the tab closes."]
      - ["1", "tab browser cleared restarts persists"]
      - ["1!", "Both are sent to the server with every request."]
"What is Python's GIL?":
  - reference: "A lock in CPython that lets only one thread run bytecode at a time. Threads therefore don't speed up CPU-bound code."
    answers:
      - ["5", "only one thread runs Python at once"]
      - ["5", "The GIL is the global interpreter lock, a mutex that stops threads from executing bytecode in parallel. It's released for I/O, and multiprocessing avoids it."]
      - ["5", "threads have to take turns in the interpreter, so extra cores don't help"]
      - ["5", "interpeter mutex, no true thread parallelism"]
      - ["4", "A lock that limits multithreading."]
      - ["3", "global interpreter lock"]
      - ["2", "A controversial part of Python's internals that people want removed."]
      - ["1!", "A lock that lets all threads run bytecode at the same time."]
      - ["1", "CPython thread bytecode CPU-bound lock"]
      - ["1!", "The graphics library that ships with Python."]
"Why keep heavy work off a mobile app's main thread?":
  - reference: "It draws the UI and handles input, so blocking it freezes the app (ANR)."
    answers:
      - ["5", "UI would freeze"]
      - ["5", "Heavy work is kept off the main thread because that thread renders frames and processes touches. Blocking it causes jank and the OS may kill the app."]
      - ["5", "the screen stops reacting to taps until the job's done"]
      - ["5", "keeps the interface responsve"]
      - ["4", "To avoid lag."]
      - ["3!", "the UI freezes, since the main thread runs on the slowest core"]
      - ["2", "Because heavy work belongs on other threads according to the guidelines."]
      - ["1!", "The main thread has no access to the UI, so results couldn't be shown."]
      - ["1", "UI input ANR blocking app"]
      - ["1!", "It makes the download size of the app smaller."]
"What are the three states of a Promise?":
  - reference: "Pending, fulfilled, rejected"
    answers:
      - ["5", "pending resolved rejected"]
      - ["5", "The three states of a Promise are pending, then either fulfilled or rejected, after which it never changes."]
      - ["5", "still waiting, succeeded, failed"]
      - ["5", "pendng, fullfilled, rejected"]
      - ["4", "pending, done, rejected"]
      - ["3", "resolved and rejected"]
      - ["2!", "pending, paused, cancelled, looping"]
      - ["1!", "Try, catch, finally"]
      - ["2", "A promise moves through three states as the async work goes on."]
      - ["0", "I promise I'll study this"]
"Stack vs heap memory?":
  - reference: "The stack holds call frames and locals and is freed automatically on return. The heap holds dynamically allocated data, which lives until freed or collected."
    answers:
      - ["5", "stack: automatic locals. heap: dynamic allocation"]
      - ["5", "Stack memory is allocated and released with function calls, so it's fast but small, while heap memory is requested at run time and can outlive the function."]
      - ["5", "first is scratch space that goes when the function ends, second is for things that stick around till cleaned up"]
      - ["5", "local vars on stack, malloc/new objects on the heap"]
      - ["4", "The stack is fast and short-lived, the heap is bigger and longer-lived."]
      - ["3", "the stack holds local variables"]
      - ["2", "They're two areas of memory that a program uses for storing things."]
      - ["1!", "The heap holds call frames and is freed on return. The stack holds dynamically allocated data."]
      - ["1", "frames locals allocated freed return"]
      - ["1!", "The stack is in RAM and the heap is on the disk."]
"What does debouncing do?":
  - reference: "Delays a function until events have stopped for a set time."
    answers:
      - ["5", "fires once after input pauses"]
      - ["5", "What debouncing does is reset a timer on every event and run the handler only when it expires, which is useful for search boxes."]
      - ["5", "wait till the user's finished typing before you search"]
      - ["5", "only calls after x ms of no more evnts"]
      - ["4", "It collapses lots of rapid calls into one."]
      - ["3", "limits how often a function is called"]
      - ["2", "It's a performance technique that is commonly used in front ends."]
      - ["1!", "It runs the function immediately on every single event."]
      - ["1", "function events time delays set"]
      - ["1!", "It lowers the number of visitors who leave after one page."]
"What are the advantages of server-side rendering?":
  - reference: "Faster first paint and better SEO, since the HTML arrives ready."
    answers:
      - ["5", "SEO, quicker first load"]
      - ["5", "The advantages of server-side rendering are that users see content before the JavaScript loads and that crawlers can index it. Weak devices benefit too."]
      - ["5", "page shows up sooner and google can read it"]
      - ["5", "faster inital render + search engines get real html"]
      - ["4", "Better SEO."]
      - ["3!", "good for SEO and it lowers the load on the server"]
      - ["2", "The rendering is done on the server side, which has many benefits."]
      - ["1!", "The browser gets an empty page and builds it all with JavaScript."]
      - ["1", "HTML paint first of the ready"]
      - ["1!", "The site works without any server."]
"Are Java strings mutable?":
  - reference: "No, immutable"
    answers:
      - ["5", "no"]
      - ["5", "Java strings are not mutable; methods like concat return a new String, and StringBuilder is there for editing."]
      - ["5", "once made they can't be altered, you get a fresh one"]
      - ["5", "imutable"]
      - ["4", "I don't believe so"]
      - ["3!", "No, except through toUpperCase, which edits in place."]
      - ["2", "Strings in Java are objects with a lot of useful methods."]
      - ["1!", "Yes, mutable"]
      - ["1!", "They are, because you can append to them with +=."]
      - ["1", "java strings mutable or not"]
"How does a tracing garbage collector decide what to free?":
  - reference: "It follows references from the roots (stack, globals) and marks what it reaches. Anything unreachable is freed."
    answers:
      - ["5", "frees what's unreachable from roots"]
      - ["5", "A tracing collector decides by walking the object graph from the roots, marking live objects and sweeping the rest. This handles cycles too."]
      - ["5", "if the program has no path to get at an object any more, it goes"]
      - ["5", "mark reachable, sweep the others"]
      - ["4", "It frees objects nothing refers to."]
      - ["3", "objects that aren't used any more"]
      - ["2", "It traces the garbage and then collects it when it's appropriate."]
      - ["1!", "It follows references from the roots and frees everything it reaches."]
      - ["1!", "It deletes the oldest and largest objects first."]
      - ["1", "roots references stack globals marks"]
"PUT vs PATCH?":
  - reference: "PUT replaces the whole resource; PATCH updates part of it."
    answers:
      - ["5", "full vs partial update"]
      - ["5", "PUT sends a complete replacement for the resource and is idempotent, whereas PATCH sends only the changes."]
      - ["5", "with the first you resend the entire record, with the second only the fields that differ"]
      - ["5", "put overwrites, patch modifys some fields"]
      - ["4", "PATCH is for partial updates."]
      - ["3", "both update a resource"]
      - ["2", "They're HTTP methods that are used in the design of REST APIs."]
      - ["1!", "PATCH replaces the whole resource; PUT updates part of it."]
      - ["1", "resource whole part replaces"]
      - ["1!", "PUT reads a resource and PATCH deletes it."]
"Props vs state in React?":
  - reference: "Props are passed in by the parent and are read-only. State is owned by the component and can change."
    answers:
      - ["5", "props from parent, state internal"]
      - ["5", "In React, props are inputs that a component receives and must not modify, while state is data it manages itself. A change in either re-renders it."]
      - ["5", "props are like arguments handed to you, state is your own memory"]
      - ["5", "props passed down + immutible, state local + updatable"]
      - ["4", "State can be changed by the component and props can't."]
      - ["3", "props come from the parent"]
      - ["2", "Both are ways of dealing with data in a React application."]
      - ["1!", "State is passed in by the parent and is read-only. Props are owned by the component."]
      - ["1", "parent component read-only owned change"]
      - ["1!", "Props hold the CSS and state holds the HTML."]
"Which keyword makes a Python function a generator?":
  - reference: "yield"
    answers:
      - ["5", "yield"]
      - ["5", "The keyword that makes a function a generator is yield, which pauses it and hands back one value at a time."]
      - ["5", "put yield (or yield from) in the body"]
      - ["5", "yeild"]
      - ["4", "the one used instead of return, starts with y"]
      - ["3!", "yield, which builds the entire list up front"]
      - ["2", "A special keyword that lets it generate values."]
      - ["1!", "lambda"]
      - ["1!", "You declare it with the gen keyword."]
      - ["0", "I only know Java"]
"What is event delegation?":
  - reference: "Putting one listener on a parent to handle events that bubble up from its children."
    answers:
      - ["5", "one parent listener via bubbling"]
      - ["5", "Event delegation is attaching a single handler to an ancestor and checking event.target, which also covers children added later."]
      - ["5", "listen on the whole list rather than each row and see which got clicked"]
      - ["5", "parent handles it's childrens events"]
      - ["4", "Using bubbling so you need fewer listeners."]
      - ["3", "events bubble up the DOM"]
      - ["2", "It's when events are delegated to somewhere else in the code."]
      - ["1!", "Putting a listener on every child to handle events from the parent."]
      - ["1", "listener parent bubble children events"]
      - ["1!", "Sending events to a web worker for processing."]
"Overloading vs overriding?":
  - reference: "Overloading is the same name with different parameters. Overriding is a subclass replacing an inherited method with the same signature."
    answers:
      - ["5", "different params vs subclass redefinition"]
      - ["5", "Overloading defines several methods of one name with different argument lists, resolved at compile time, while overriding redefines a parent's method and is resolved at run time."]
      - ["5", "first: add(int) and add(float) side by side. second: Dog supplies its own version of Animal's speak"]
      - ["5", "overload = same name diff args, overide = child changes parents method"]
      - ["4", "Overloading is compile-time polymorphism and overriding is run-time."]
      - ["3", "overriding is when a subclass replaces a method"]
      - ["2", "They're both object oriented features concerning methods."]
      - ["1!", "Overriding is the same name with different parameters. Overloading is a subclass replacing a method."]
      - ["1", "name parameters subclass signature method"]
      - ["1!", "Overloading is when a method gets too many calls."]
"What is the advantage of WebSockets over polling?":
  - reference: "One persistent two-way connection, so the server can push instantly with less overhead."
    answers:
      - ["5", "real-time push, no repeated requests"]
      - ["5", "The advantage of WebSockets over polling is that the connection stays open and either side can send at once, saving latency and headers."]
      - ["5", "you get told when something happens rather than asking again and again"]
      - ["5", "full duplex persistant connection"]
      - ["4", "Lower latency."]
      - ["3!", "the server can push, because they use UDP"]
      - ["2", "WebSockets are a newer technology and better suited to the modern web."]
      - ["1!", "A new connection is opened for every message, so the server stays stateless."]
      - ["1", "connection server overhead persistent of the"]
      - ["1!", "They keep working when the device is offline."]
"What is a pure function?":
  - reference: "Same input, same output, and no side effects."
    answers:
      - ["5", "deterministic, no side effects"]
      - ["5", "A pure function is one whose result depends only on its arguments and which changes nothing outside itself, so it's easy to test and memoise."]
      - ["5", "always gives the same answer for the same args and touches nothing else"]
      - ["5", "output only depends on input, doesnt mutate anything"]
      - ["4", "One without side effects."]
      - ["3!", "same output for the same input, and it may update globals"]
      - ["2", "A function that is written in a clean and pure style."]
      - ["1!", "A function that takes no arguments and returns nothing."]
      - ["1", "input output effects side and"]
      - ["1!", "A virtual method with no body in the base class."]
"What does the HttpOnly cookie flag do?":
  - reference: "Hides it from JavaScript"
    answers:
      - ["5", "no JS access"]
      - ["5", "The HttpOnly flag stops scripts from reading the cookie through document.cookie, which limits session theft by XSS."]
      - ["5", "browser sends it to the server but page code can't see it"]
      - ["5", "scripts cant read the cookie"]
      - ["4", "protects the cookie from XSS"]
      - ["3!", "Hides it from JavaScript and encrypts it."]
      - ["2", "It is a flag that makes your cookies more secure."]
      - ["1!", "It sends the cookie only over HTTPS"]
      - ["1!", "Exposes it to JavaScript"]
      - ["0", "now I'm hungry"]
"How does Rust get memory safety without a garbage collector?":
  - reference: "Ownership and borrowing, checked at compile time. Each value has one owner and is dropped when the owner goes out of scope."
    answers:
      - ["5", "ownership and the borrow checker"]
      - ["5", "Rust gets memory safety by having the compiler enforce single ownership and lifetimes, so values are freed at scope end and references can't dangle."]
      - ["5", "the compiler tracks who holds each value and for how long, and inserts the cleanup itself"]
      - ["5", "owner ship rules + lifetimes at compile time"]
      - ["4", "Values get dropped when they leave scope."]
      - ["3", "the compiler is very strict"]
      - ["2", "It was designed from the start to be a safe and fast language."]
      - ["1!", "A background thread scans the heap and frees unused values."]
      - ["1", "scope value compile dropped of the time"]
      - ["1!", "The programmer has to call free on every value by hand."]
"Give a pro and a con of cross-platform mobile frameworks.":
  - reference: "Pro: one codebase for iOS and Android. Con: worse performance or access to native features."
    answers:
      - ["5", "shared code; less native"]
      - ["5", "One pro of cross-platform frameworks is that a single team ships both apps, and one con is that new platform APIs need bridges and can lag."]
      - ["5", "write it once for both phones, but it may feel slower and a bit off"]
      - ["5", "cheaper to build, bigger and slower app's"]
      - ["4", "One codebase, but there are some limitations."]
      - ["3", "You only write the app once."]
      - ["2", "They have pros and cons, so it depends on the needs of the business."]
      - ["1!", "Pro: best native performance. Con: separate codebases for iOS and Android."]
      - ["1", "iOS Android codebase native performance"]
      - ["0", "I have an iPhone"]
"What does a service worker do?":
  - reference: "Background script that intercepts network requests, enabling offline caching and push."
    answers:
      - ["5", "proxies requests for offline use"]
      - ["5", "A service worker runs separately from the page and can answer fetches from a cache, so the app works offline. It also receives push messages."]
      - ["5", "sits between the site and the network and serves saved copies when you've no signal"]
      - ["5", "background js for caching, ofline and notifications"]
      - ["4", "It makes a PWA work offline."]
      - ["3!", "caches requests and edits the DOM directly"]
      - ["2", "It's a worker that provides services to the web application."]
      - ["1!", "A process on the server that takes jobs from a queue."]
      - ["1", "script network push background requests"]
      - ["1!", "It restarts the web server after a crash."]
"Which is more specific in CSS, an ID or a class selector?":
  - reference: "ID"
    answers:
      - ["5", "the id"]
      - ["5", "Of the two, the ID selector is more specific, and it beats any number of classes."]
      - ["5", "the # one wins"]
      - ["5", "id's"]
      - ["4", "probably ID"]
      - ["3!", "ID, it even beats inline styles"]
      - ["2", "Whichever one has the higher specificity will be applied."]
      - ["1!", "Class"]
      - ["1!", "They're equal, so the later one wins."]
      - ["1", "ID or class selector"]
"What is dependency injection?":
  - reference: "An object is given its dependencies from outside instead of creating them. This loosens coupling and makes testing easier."
    answers:
      - ["5", "pass dependencies in"]
      - ["5", "Dependency injection is a pattern in which collaborators are supplied, usually through the constructor, so they can be swapped for mocks."]
      - ["5", "rather than the class building its own db client you hand it one"]
      - ["5", "deps are provided externaly not new'd inside"]
      - ["4", "A way to decouple classes so you can swap in mocks."]
      - ["3", "something Spring does to wire up objects"]
      - ["2", "It's a design pattern in which the dependencies are injected."]
      - ["1!", "An object creates its own dependencies instead of being given them."]
      - ["1!", "Installing packages with npm or pip."]
      - ["1", "object coupling testing outside dependencies"]
"What is tree shaking?":
  - reference: "Removing unused code from the bundle at build time."
    answers:
      - ["5", "dead code elimination"]
      - ["5", "Tree shaking is when the bundler analyses ES module imports and drops exports nobody uses, making the download smaller."]
      - ["5", "library functions you never call don't get shipped"]
      - ["5", "strips unsued exports"]
      - ["4", "A bundler step that makes the bundle smaller."]
      - ["3!", "removing unused code in the browser while the page runs"]
      - ["2", "An optimisation technique which is used by modern web tooling."]
      - ["1!", "Rebalancing the DOM tree after an update."]
      - ["1", "bundle code build time of the"]
      - ["1!", "Splitting the bundle into chunks that load on demand."]
"let vs var?":
  - reference: "let is block-scoped; var is function-scoped (and hoisted as undefined)."
    answers:
      - ["5", "block vs function scope"]
      - ["5", "The difference is that let is limited to its block and can't be used before its declaration, whereas var is visible in the whole function."]
      - ["5", "var leaks out of ifs and loops, let stays inside the braces"]
      - ["5", "let block scoped var funtion scoped"]
      - ["4", "let is block-scoped."]
      - ["3", "var is the old one and gets hoisted"]
      - ["2", "Both are keywords that you can use to declare variables."]
      - ["1!", "var is block-scoped; let is function-scoped."]
      - ["1!", "let can't be reassigned and var can."]
      - ["1", "block function hoisted scoped undefined"]
"What does every recursive function need in order to terminate?":
  - reference: "A base case"
    answers:
      - ["5", "base case"]
      - ["5", "To terminate, a recursive function needs a base case, and each call must move closer to it or the stack overflows."]
      - ["5", "some input where it answers directly and stops calling itself"]
      - ["5", "a stoping condition"]
      - ["4", "an if that returns"]
      - ["3!", "A base case and a global counter."]
      - ["2", "It needs to be written properly so it doesn't go on forever."]
      - ["1!", "A while loop"]
      - ["1!", "It needs to call itself with the same arguments."]
      - ["0", "see: recursion"]
"Shallow vs deep copy?":
  - reference: "A shallow copy duplicates the top level and shares nested objects. A deep copy duplicates everything recursively."
    answers:
      - ["5", "shallow shares nested refs, deep doesn't"]
      - ["5", "A shallow copy makes a new container pointing at the same inner objects, while a deep copy clones those too, so it is fully independent."]
      - ["5", "edit an inner list after a shallow one and the original changes too, after a deep one it won't"]
      - ["5", "shallow one level, deep all levles"]
      - ["4", "A deep copy also copies the nested objects."]
      - ["3", "a deep copy is independent"]
      - ["2", "They're two ways of copying, and one goes deeper than the other."]
      - ["1!", "A deep copy shares nested objects. A shallow copy duplicates everything recursively."]
      - ["1", "nested top level objects recursively"]
      - ["1!", "A shallow copy is in RAM and a deep copy is saved to disk."]
"Why use semantic HTML?":
  - reference: "Conveys meaning to screen readers and search engines."
    answers:
      - ["5", "accessibility and SEO"]
      - ["5", "We use semantic HTML because tags like nav and button tell assistive tech and crawlers what things are, and the markup is easier to read."]
      - ["5", "blind users' software and google can understand the page's structure"]
      - ["5", "better a11y, search ranking, readablity"]
      - ["4", "For SEO."]
      - ["3!", "it helps accessibility, and divs are no longer valid"]
      - ["2", "Because it's the proper and modern way of writing HTML."]
      - ["1!", "It hides the meaning from screen readers and search engines."]
      - ["1", "readers engines screen search meaning"]
      - ["1!", "It compiles to machine code so the page runs faster."]
"What is a deep link in a mobile app?":
  - reference: "A URL that opens a specific screen in the app."
    answers:
      - ["5", "link straight to in-app content"]
      - ["5", "A deep link is a URI that launches the app at a particular place instead of its home screen, such as a universal link on iOS."]
      - ["5", "tap it in an email and you land right on that product inside the app"]
      - ["5", "url to a particuler page of an app"]
      - ["4", "A link that opens the app."]
      - ["3!", "a URL to a specific screen, which only works offline"]
      - ["2", "It is a link that goes deep, used a lot in mobile marketing."]
      - ["1!", "A link to a site on the dark web."]
      - ["1", "URL screen app specific"]
      - ["1!", "The binding between app code and a native library."]
"What problem does GraphQL solve compared with REST?":
  - reference: "Over- and under-fetching. The client asks for exactly the fields it needs in one request."
    answers:
      - ["5", "over/underfetching"]
      - ["5", "Compared with REST, GraphQL lets clients specify the shape of the data, so they avoid unneeded fields and multiple round trips."]
      - ["5", "you get just what you asked for in one go rather than calling five endpoints"]
      - ["5", "client picks the feilds, single query"]
      - ["4", "Fewer requests."]
      - ["3!", "stops overfetching and makes HTTP caching easier"]
      - ["2", "It solves several of the problems that developers have with REST."]
      - ["1!", "It lets you draw graphs and charts from API data."]
      - ["1", "client fields request fetching of the"]
      - ["1!", "The server fixes the fields, so clients can't choose them."]
"What happens by default to an Android Activity on rotation?":
  - reference: "Destroyed and recreated"
    answers:
      - ["5", "it's recreated"]
      - ["5", "By default on rotation the Activity is destroyed and created again, so state should be kept in a ViewModel or saved bundle."]
      - ["5", "torn down and built from scratch"]
      - ["5", "restarts, onDestroy then onCreate"]
      - ["4", "it loses its unsaved state"]
      - ["3!", "It's recreated, and the app's database is wiped."]
      - ["2", "It goes through some lifecycle events as the phone turns."]
      - ["1!", "Nothing, the same instance is kept"]
      - ["1!", "It's paused until the phone is turned back."]
      - ["0", "I keep rotation locked"]
"Compiler vs interpreter?":
  - reference: "A compiler translates the whole program before it runs; an interpreter executes it as it goes."
    answers:
      - ["5", "translate ahead vs run directly"]
      - ["5", "A compiler turns source into machine code in advance, whereas an interpreter executes it statement by statement at run time. Many languages mix both."]
      - ["5", "first is translating the entire book beforehand, second is translating live as someone speaks"]
      - ["5", "compiler all at once to a binary, interpeter line by line"]
      - ["4", "A compiler produces an executable and an interpreter doesn't."]
      - ["3", "compiled is faster"]
      - ["2", "Both are tools that let the computer understand a program."]
      - ["1!", "An interpreter translates the whole program before it runs; a compiler executes it as it goes."]
      - ["1", "program translates executes whole runs"]
      - ["1!", "A compiler finds the bugs and an interpreter fixes them."]
