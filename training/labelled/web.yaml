# Model-written and model-labelled.
web/abort-stale-fetch:
  - {kind: plain, marks: "++", answer: "A slow early request can land after a later one and replace it. Cancel the old fetch with AbortController."}
  - {kind: code, marks: "++", answer: "Old responses can come back last. const id = ++latest; const r = await search(q); if (id === latest) show(r);"}
  - {kind: phone, marks: "++", answer: "race, earlier fetch finishes later n overwrites. abort the prev one each keystroke"}
  - {kind: false-claim, marks: "++", untrue: true, answer: "Replies come back out of order, so abort the previous request. Debouncing alone also fully removes the race."}
  - {kind: half, marks: "+.", answer: "Answers not arrive in same order as sent, so old one wins sometimes."}
  - {kind: negated, marks: "+x", untrue: true, answer: "The old reply, uh, shows up late. Aborting or ignoring it won't help, you just need a debounce."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Responses always come back in request order, so it's browser caching. Set no-store and it's fixed."}
  - {kind: vague, marks: "..", answer: "async timing issue, needs better request handling"}
  - {kind: extra, marks: "++", answer: "Responses can arrive out of order, letting an old one overwrite the new. Abort the previous request. By default the aborted fetch rejects with an AbortError, which you should handle."}
web/animate-transform:
  - {kind: terse, marks: "++", answer: "left: reflow each frame. transform: compositor only, no layout/paint."}
  - {kind: non-native, marks: "++", answer: "With left the browser must recalculate geometry for every frame. With transform it only moves the already painted layer."}
  - {kind: spoken, marks: "++", answer: "Transform just, uh, slides an existing layer at the composite step, whereas left sends you back through layout sixty times a second."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "All CSS animations run on the GPU. left triggers layout per frame, while transform needs only compositing."}
  - {kind: half, marks: "+.", answer: "left causes layout every frame"}
  - {kind: swapped, marks: "xx", untrue: true, answer: "transform triggers layout each frame, and left only needs compositing."}
  - {kind: wrong, marks: ".x", untrue: true, answer: "Both go through layout and paint, but transform is given a higher frame rate."}
  - {kind: vague, marks: "..", answer: "browsers optimise transform better so its less work"}
  - {kind: extra, marks: "++", answer: "Changing left triggers layout every frame, while transform can skip layout and paint and just be composited. Use will-change sparingly, since extra layers cost memory."}
web/arrow-function-this:
  - {kind: terse, marks: "+++", answer: "lexical this. callback in method -> still the method's this. as literal method -> outer this, not the object"}
  - {kind: rambling, marks: "+++", answer: "Arrows don't have their own, they borrow it from wherever they were written. That's lovely in a setTimeout inside a method since you still have your instance, but put one straight on an object literal and you get window or undefined instead of the object."}
  - {kind: phone, marks: "+++", answer: "inherits it from surrounding code so callbacks keep the methods this, but on an obj literal it points to the outer scope not the obj"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "It captures this from the enclosing scope, so callbacks keep the method's this while a literal's arrow method misses the object. You can fix that with bind."}
  - {kind: half, marks: "+..", answer: "It take this from the place where is defined. About object literal I don't know."}
  - {kind: negated, marks: "++x", untrue: true, answer: "It uses the enclosing this, so a callback sees the method's this. On an object literal it gets the object too, it's just slower."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "An arrow gets this from whoever calls it, so in a callback it's the event target, and on a literal it's the object itself."}
  - {kind: half, marks: "++.", answer: "Uh, it's lexically bound, so inside a method your callback has the same this, no self equals this needed."}
  - {kind: extra, marks: "+++", answer: "takes this from the enclosing scope. so callbacks keep the method's this, but as a literal's method it doesnt get the object. arrows also cannot be used with new"}
  - {kind: long, marks: "+++", answer: "Before arrows we all wrote var self = this at the top of everything, and I do not miss it. An arrow simply uses the this of the scope where it was written. Inside a method that is perfect, since a timer callback keeps the method's this. Put one directly on an object literal, though, and it gets the outer this instead of the object. They have no arguments object of their own either, which caught me once while converting some old code."}
web/async-foreach:
  - {kind: code, marks: "++", answer: "forEach throws away the returned promises. await Promise.all(items.map(save))"}
  - {kind: phone, marks: "++", answer: "foreach doesnt wait on async callbacks it just fires them, use for of w await"}
  - {kind: non-native, marks: "++", answer: "Callback returns promise but forEach does nothing with it. I write normal for...of and await inside."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "forEach discards the promises. Use for...of with await, or simply put await before items.forEach."}
  - {kind: half, marks: "+.", answer: "So forEach, uh, doesn't look at the promises at all. Not sure what to use."}
  - {kind: negated, marks: "+x", untrue: true, answer: "forEach ignores the promises. for...of won't wait either; use items.filter(async ...) instead"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "forEach returns one combined promise, and you forgot to await it. await items.forEach(...) does it."}
  - {kind: half, marks: ".+", answer: "Map to promises and await Promise.all."}
  - {kind: extra, marks: "++", answer: "forEach discards the promises its callback returns. Use for...of with await, or Promise.all over map. An async filter callback is also broken, because promises are always truthy."}
web/async-return-value:
  - {kind: code, marks: "++", answer: "Same as Promise.resolve(1); with a throw, same as Promise.reject(err)."}
  - {kind: phone, marks: "++", answer: "a promise resolving to 1, if it throws u get a rejected promise"}
  - {kind: spoken, marks: "++", answer: "Not the one itself, it's, uh, wrapped in a promise. And an exception turns into a rejection you'd catch."}
  - {kind: false-claim, marks: "+x", untrue: true, answer: "You get a promise of 1. A throw is raised synchronously at the call, with no promise."}
  - {kind: half, marks: "+.", answer: "It gives promise with value 1."}
  - {kind: misconception, marks: "x+", untrue: true, misconception: 0, answer: "plain 1, no await inside so no wrapping. throw -> rejected promise"}
  - {kind: wrong, marks: "xx", untrue: true, answer: "It returns undefined until the event loop runs it, and a throw makes it resolve to null."}
  - {kind: half, marks: ".+", answer: "If it throws, the promise you got back rejects."}
  - {kind: extra, marks: "++", answer: "You get a promise fulfilled with 1, and a throw would reject it. In current Node, an unhandled rejection terminates the process by default."}
web/async-runs-until-await:
  - {kind: terse, marks: "+++", answer: "2. both read total=0 pre-await; writes 1, then 2 clobbers it"}
  - {kind: spoken, marks: "+++", answer: "You'd think three, but, uh, each one grabs the zero before it suspends, so the first stores one and the second stomps on it. Two."}
  - {kind: code, marks: "+++", answer: "Both have already evaluated total as 0 at the await. Then total = 0+1, then total = 0+2, losing the first. Logs 2."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "2. Both read 0 before pausing and the later write wins. That's since the two calls run on parallel threads."}
  - {kind: half, marks: "+..", answer: "2 i think, cant explain"}
  - {kind: wrong-figure, marks: "x+x", untrue: true, answer: "It prints 1. Both read total as 0 before await, and the first call writes last, over the second."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "3. JavaScript is single-threaded so there can't be races; each call sees the latest total and adds to it."}
  - {kind: half, marks: "+.+", answer: "It's 2, a lost update: add(2) overwrites what add(1) stored."}
  - {kind: extra, marks: "+++", answer: "It prints 2. Both calls read total as 0 before pausing, and the second write overwrites the first. Await always suspends, even on a plain number."}
web/button-vs-clickable-div:
  - {kind: terse, marks: "++", answer: "Free tab focus + Enter/Space; announced as button by AT."}
  - {kind: spoken, marks: "++", answer: "You can tab to it and hit enter, and, uh, a blind user's reader actually tells them it's a button. A div does neither."}
  - {kind: non-native, marks: "++", answer: "Screen reader understands that it is clickable control, and it works from keyboard without additional code."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Buttons work by keyboard and are announced by screen readers. role=\"button\" would give a div both."}
  - {kind: half, marks: "+.", answer: "works w the keyboard out of the box"}
  - {kind: negated, marks: "+x", untrue: true, answer: "It's keyboard operable, though screen readers treat it just like a div."}
  - {kind: wrong, marks: "x.", untrue: true, answer: "Buttons fire clicks faster, and neither can be used by keyboard without tabindex."}
  - {kind: vague, marks: "..", answer: "its more semantic and best practice"}
  - {kind: extra, marks: "++", answer: "A button is focusable and works from the keyboard, and screen readers announce it as a button. Inside a form it submits by default, so set its type."}
  - {kind: long, marks: "++", answer: "You get a lot for free. A real button can be reached with Tab and pressed with Enter or Space, and a screen reader tells the user that it is a button, whereas a div is just some text. I once watched an accessibility tester get completely stuck on our checkout because the pay control was a div. People usually choose one to dodge the default styling, but that takes only a few lines of CSS to reset. For navigation I would use a link instead."}
web/catch-recovers-chain:
  - {kind: terse, marks: "+++", answer: "2. 1st then skipped, catch returns 2 -> resolved again"}
  - {kind: spoken, marks: "+++", answer: "The error, um, jumps over the first then, the catch handles it and its return value carries on as a success, so it logs two."}
  - {kind: phone, marks: "+++", answer: "2 bc rejected so the 1 never runs, catch recovers n passes 2 on"}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "2. The first then is bypassed and catch's return fulfils the chain. You also get an unhandled rejection warning."}
  - {kind: half, marks: "+..", answer: "It will show 2."}
  - {kind: misconception, marks: "x+x", untrue: true, misconception: 0, answer: "Nothing. The rejection skips the first then and reaches catch, and the chain ends there."}
  - {kind: wrong, marks: "xx.", untrue: true, answer: "It prints 1, because then handlers always run in order and catch only fires on a thrown exception."}
  - {kind: half, marks: "++.", answer: "2, as the first then doesn't run for a rejected promise."}
  - {kind: extra, marks: "+++", answer: "2. rejection skips the first then, catch returns a value so chain is fulfilled again. catch(f) is just then(undefined, f)"}
  - {kind: long, marks: "+++", answer: "It logs 2. The promise starts off rejected, so the first then is skipped entirely and we land in the catch. That returns 2 normally, which puts the chain back into the fulfilled state, and the last then receives it. It is much like carrying on after an ordinary try and catch. We had a bug where someone caught an error just to log it, and the next step cheerfully ran with undefined and saved an empty profile, so I now look closely at every catch in review."}
web/closure-private-state:
  - {kind: code, marks: "++", answer: "function make() { let n = 0; return () => ++n; }\n// inner fn still sees n after make returns; nothing else can touch n"}
  - {kind: plain, marks: "++", answer: "It's a function that remembers the variables around where it was made. Keep count in an outer function and return an incrementer; outside code has no way to get at count."}
  - {kind: phone, marks: "++", answer: "inner fn keeps using outer vars even after outer returns, so count is hidden and only changable thru the fn u return"}
  - {kind: false-claim, marks: "x+", untrue: true, misconception: 0, answer: "A closure stores a frozen snapshot of the outer values at creation. The counter is private since only the returned function can get to it."}
  - {kind: half, marks: "+.", answer: "Function together with its lexical environment, it can still use outside variables. For counter I am not sure."}
  - {kind: negated, marks: "+x", untrue: true, answer: "A closure retains its enclosing scope's variables, but the count isn't private, as anyone can read it as counter.count."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "Um, a closure's a function that closes itself after one run, and you make the counter private by putting it on window."}
  - {kind: vague, marks: "..", answer: "Closures are about scope and they're handy for encapsulation patterns."}
  - {kind: extra, marks: "++", answer: "A closure is a function that retains access to its enclosing variables. Declare count in a factory and only the returned function can touch it. Classes also offer privacy through # fields."}
web/constructor-returns-object:
  - {kind: terse, marks: "+++", answer: "2 false. new: fresh obj w/ Box.prototype, bound to this, run fn. explicit object return wins"}
  - {kind: spoken, marks: "+++", answer: "So new makes an object inheriting from Box's prototype and runs the function with that as this. But, um, you return a different object, so that's what b is. Two and false."}
  - {kind: non-native, marks: "+++", answer: "Output is 2 false. New create the this, connected to Box.prototype, but it is thrown away because constructor return other object."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "2 false. new builds an object on Box.prototype and binds this, but the returned literal replaces it. Returning a number would replace it too."}
  - {kind: half, marks: "+.+", answer: "2 false bc the returned object overrides the instance"}
  - {kind: wrong-figure, marks: "x++", untrue: true, answer: "new creates this from Box.prototype, then the returned object is used instead, so it prints 2 true."}
  - {kind: wrong, marks: "x+x", untrue: true, misconception: 0, answer: "1 true. new makes an object linked to Box.prototype, binds it as this, and always ignores what the constructor returns."}
  - {kind: half, marks: ".+.", answer: "new allocates an object whose prototype is Box.prototype and calls Box with it as this. Not sure about the output."}
  - {kind: extra, marks: "+++", answer: "It prints 2 false. new creates an object linked to Box.prototype and passes it as this, but the returned object replaces it. A returned primitive would be ignored."}
web/css-box-sizing:
  - {kind: code, marks: "+++", answer: "content-box: 200 content + 40 padding + 10 border = 250px\nborder-box: 200px, padding and border inside"}
  - {kind: phone, marks: "+++", answer: "250 normally bc padding and border get added on, 200 w border-box since theyre counted in"}
  - {kind: spoken, marks: "+++", answer: "Two fifty, then two hundred. Normally width's just, um, the content, and border-box makes it cover out to the border."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "250 by default, where width is content only; 200 with border-box, which includes padding, border and margin."}
  - {kind: half, marks: "++.", answer: "By default 250px, with border-box 200px."}
  - {kind: wrong-figure, marks: "x++", untrue: true, answer: "225 by default as padding and border are added; 200 with border-box, which includes them."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "200 by default, and border-box adds padding and border on top making 250"}
  - {kind: half, marks: "..+", answer: "border-box counts padding and border in the width, the default doesn't."}
  - {kind: extra, marks: "+++", answer: "250px by default, 200px with border-box, since that counts padding and border in the width and the default is content only. margin is never included"}
  - {kind: long, marks: "+++", answer: "By default it comes out at 250 pixels, because the width covers only the content, and you add 20 of padding and 5 of border on each side. With border-box it is 200, as the padding and border are counted inside, leaving 150 for content. I remember fighting two half-width columns that refused to sit side by side for exactly this reason. The property is not inherited, by the way, which is why resets apply it with the universal selector."}
web/css-positioning:
  - {kind: terse, marks: "++++", answer: "relative: own spot. absolute: closest positioned ancestor. fixed: viewport. Only relative keeps space."}
  - {kind: non-native, marks: "++++", answer: "Relative moves from where it would be and its place stays reserved. Absolute uses first non-static parent, fixed uses the window, and these two leave the flow."}
  - {kind: phone, marks: "++++", answer: "fixed is vs the screen, absolute vs nearest ancestor w position set, both out of flow. relative nudges from its usual place and leaves the gap"}
  - {kind: false-claim, marks: "+x++", untrue: true, misconception: 0, answer: "Relative shifts from itself, absolute always from its direct parent, fixed from the viewport. Only relative holds its space."}
  - {kind: half, marks: "+++.", answer: "Relative's from, uh, where it'd normally sit, absolute the nearest positioned ancestor, fixed the viewport."}
  - {kind: swapped, marks: "+xx+", untrue: true, answer: "Relative offsets from its normal place, absolute from the viewport, fixed from the nearest positioned ancestor. Only relative keeps space."}
  - {kind: wrong, marks: "xxxx", untrue: true, answer: "relative is against its sibling, absolute the monitor, fixed its parent, and all keep their space"}
  - {kind: half, marks: "..+.", answer: "Fixed sticks to the viewport. No idea on the others."}
  - {kind: extra, marks: "++++", answer: "Relative is offset from its normal spot, absolute from the nearest positioned ancestor, and fixed from the viewport. Only relative keeps its space. A transformed ancestor can also capture fixed elements."}
web/css-specificity:
  - {kind: terse, marks: "+++", answer: "Red. 1-0-0 > 0-2-2. Order = tiebreak only."}
  - {kind: non-native, marks: "+++", answer: "It will be red, because id is stronger than classes and tags. Order is important just if both have same weight."}
  - {kind: phone, marks: "+++", answer: "red bc an id outranks any pile of classes, last one wins only on a tie"}
  - {kind: false-claim, marks: "+x+", untrue: true, answer: "Red, since the id outweighs two classes, though eleven classes would beat it. Order only settles ties."}
  - {kind: half, marks: "++.", answer: "Um, red, ids trump classes. Not sure when order matters."}
  - {kind: swapped, marks: "xx+", untrue: true, answer: "Blue: two classes and two elements outrank one id. Order matters only at equal specificity."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "blue, later rule always wins"}
  - {kind: half, marks: "+..", answer: "It's red."}
  - {kind: extra, marks: "+++", answer: "It is red, because an id outranks any number of classes and elements. Order only breaks ties in specificity. The :where() selector always contributes zero specificity."}
web/debounce-vs-throttle:
  - {kind: terse, marks: "+++", answer: "debounce: fire after N ms of quiet. throttle: max 1 per N ms. search -> debounce"}
  - {kind: spoken, marks: "+++", answer: "For the search box, debounce, because it resets a timer on each key and only goes when you pause. Throttle, um, keeps firing but no more than once every so often."}
  - {kind: non-native, marks: "+++", answer: "Throttle permit one call for each period. Debounce wait until the events are finished for some time, so I choose this for search."}
  - {kind: false-claim, marks: "++x", untrue: true, answer: "Debounce waits for the calls to stop, and throttle limits to once per interval. For the search box use throttle."}
  - {kind: half, marks: "+.+", answer: "debounce it, that waits til they stop typing for like 300ms. no idea what throttle is"}
  - {kind: swapped, marks: "xxx", untrue: true, misconception: 0, answer: "Throttling waits until the calls stop, debouncing fires at a regular rate during input, so throttle the search box."}
  - {kind: wrong, marks: "xx.", untrue: true, answer: "Debouncing caches results for repeated arguments, and throttling moves the function to a lower priority thread."}
  - {kind: half, marks: "..+", answer: "I'd use debounce for the search box."}
  - {kind: extra, marks: "+++", answer: "Debounce waits until calls stop for a while, and throttle runs at most once per interval. Debounce the search box. I also cancel stale requests with AbortController."}
web/default-array-sort:
  - {kind: terse, marks: "+++", answer: "[1,10,9], lexicographic by default. sort((a,b)=>a-b)"}
  - {kind: phone, marks: "+++", answer: "u get 1 10 9 bc it turns them into strings first, give it a compare fn that returns a minus b"}
  - {kind: non-native, marks: "+++", answer: "It sort like words in dictionary, so result is 1, 10, 9. For numbers we pass callback (x, y) => x - y."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "It gives [1, 10, 9] since items are compared as text. Pass (a, b) => a - b. The original array is left untouched."}
  - {kind: half, marks: "..+", answer: "Not sure what it returns, I always pass (a, b) => a - b for numbers."}
  - {kind: wrong-figure, marks: "x++", untrue: true, answer: "It compares them as strings, so you get [10, 1, 9]. Use (a, b) => a - b."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "Uh, one, nine, ten. Sort sees they're numbers and orders by value, you don't need to pass anything."}
  - {kind: half, marks: "++.", answer: "[1, 10, 9], because \"10\" comes before \"9\" in string order."}
  - {kind: extra, marks: "+++", answer: "You get [1, 10, 9] because elements are compared as strings. Pass (a, b) => a - b for numeric order. Typed arrays sort numerically by default."}
web/detached-method-this:
  - {kind: plain, marks: "+++", answer: "this is decided at the call site. f() has nothing before the dot, so it's undefined rather than user. Use user.greet.bind(user)."}
  - {kind: code, marks: "+++", answer: "f(); // this comes from the call; no receiver here, so undefined\nconst g = () => user.greet(); // fix"}
  - {kind: non-native, marks: "+++", answer: "In JS the this depend from the way of calling. Called alone, function lose the user object. I fix with bind."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "this depends on the call, and a bare call loses user. Bind it, which modifies the original function in place."}
  - {kind: half, marks: "..+", answer: "just do .bind(user), not sure why it breaks"}
  - {kind: misconception, marks: "xx.", untrue: true, misconception: 0, answer: "A method's this always stays the object it was defined on, so this is still user. The name must have been deleted."}
  - {kind: wrong, marks: "x.x", untrue: true, answer: "Um, this is fixed by how you declare the variable, and const makes it read-only. Switch to let and it works."}
  - {kind: half, marks: "++.", answer: "this = set by how it's invoked. bare f() -> no object -> undefined"}
  - {kind: extra, marks: "+++", answer: "this is set by the call, and plain f() has no receiver, so it is not user. Use user.greet.bind(user). A bound function cannot be rebound to another object."}
web/esm-vs-commonjs:
  - {kind: terse, marks: "+++", answer: "ESM: static, linked pre-execution. CJS: require() at runtime. static graph -> bundler drops unused exports"}
  - {kind: rambling, marks: "+++", answer: "With require it's just a function, it happens whenever that line runs and could be inside an if. Imports get worked out at parse time, before anything executes, so webpack or whatever can tell what's never used and leave it out."}
  - {kind: phone, marks: "+++", answer: "imports are known up front before running so the bundler can strip dead exports, require only resolves when the code runs"}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "ESM resolves before execution and require at run time, so bundlers can prune unused ESM exports. ES modules have no way to load anything dynamically."}
  - {kind: half, marks: "++.", answer: "Import is resolved before execution, require during the execution. Tree shaking I never heard."}
  - {kind: swapped, marks: "xxx", untrue: true, answer: "CommonJS is resolved statically and ES imports at run time, so only require can be tree shaken."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "Um, import is just nicer syntax for require, resolved at the same moment, and it makes no difference for tree shaking."}
  - {kind: neighbour, marks: "...", answer: "ES modules use import and export, with .mjs files. CommonJS uses module.exports and came from Node."}
  - {kind: extra, marks: "+++", answer: "esm imports static, resolved before running. require is a runtime function call. static means bundlers can drop unused exports. top level await only works in esm"}
  - {kind: long, marks: "+++", answer: "I spent a miserable fortnight migrating a library between the two, so this is fresh. ES imports are static and get resolved before any of the code runs. With CommonJS, require is just a function called at run time, possibly inside an if. Because the ES structure is known ahead, a bundler can see which exports nobody uses and remove them. The sideEffects field in package.json helps webpack go further, and setting it made a noticeable dent in our bundle size."}
web/event-delegation:
  - {kind: code, marks: "+++", answer: "ul.addEventListener('click', e => e.target.closest('.del')?.parentNode.remove()) // one listener, clicks bubble up"}
  - {kind: phone, marks: "+++", answer: "one handler on the container, clicks travel up the dom to it and e.target says which button"}
  - {kind: spoken, marks: "+++", answer: "I'd just listen on the list itself, since, um, the event rises through the parents, and check the target to see whose delete it was."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "One listener on the parent, clicks bubble, inspect event.target. You must reattach it whenever a row's added."}
  - {kind: half, marks: "++.", answer: "I put only one listener on the list, because events are bubbling up."}
  - {kind: swapped, marks: "++x", untrue: true, misconception: 0, answer: "Listen on the parent as clicks bubble. event.target is always the list, so use currentTarget for the button."}
  - {kind: wrong, marks: "xx.", untrue: true, answer: "Put a listener on the first row; events spread sideways to its siblings."}
  - {kind: keywords, marks: "...", answer: "delegation, bubbling, target"}
  - {kind: extra, marks: "+++", answer: "one listener on the list, clicks bubble up to it, check event.target to see which button. use closest() in case they hit an icon inside"}
web/event-loop-basics:
  - {kind: plain, marks: "+++", answer: "The browser does the network work in the background and queues your callback when it's done. The event loop picks it up once nothing else is running."}
  - {kind: terse, marks: "+++", answer: "IO offloaded to runtime/OS. done -> cb queued -> runs when stack empty"}
  - {kind: non-native, marks: "+++", answer: "The waiting is made by browser, not by JS thread. Finished callbacks go in a line, and are executed after current code has ended."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "node handles the io outside js, callbacks get queued n run when the stack clears, several at once in parallel if theyre ready"}
  - {kind: half, marks: "+..", answer: "So the, um, browser takes care of the requests off the main thread."}
  - {kind: misconception, marks: "+xx", untrue: true, misconception: 0, answer: "The runtime waits in the background, and when a response lands its callback interrupts whatever is running right then, with no queue."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "JavaScript starts a new JS thread for each request, which blocks, then runs the callback there straight away."}
  - {kind: keywords, marks: "...", answer: "event loop, call stack, queue, non-blocking, web APIs"}
  - {kind: extra, marks: "+++", answer: "runtime does the waiting off the js thread, queues callbacks, loop runs them once the stack is empty. node uses libuv for this"}
  - {kind: long, marks: "+++", answer: "The trick is that JavaScript is not the one doing the waiting. The browser handles the network outside your thread, and when a response arrives its callback goes in a queue. The event loop picks the next one up only when the call stack is empty. I think of a waiter who hands orders to the kitchen and keeps serving tables. It also explains why one heavy loop freezes everything, which I discovered by parsing an enormous file in a click handler during a demo."}
web/flexbox-vs-grid:
  - {kind: terse, marks: "++", answer: "Flex 1D, grid 2D."}
  - {kind: non-native, marks: "++", answer: "When elements go in one line, like menu, flexbox. When I must control rows and columns together, grid."}
  - {kind: spoken, marks: "++", answer: "Grid if I'm, uh, lining stuff up both across and down, flex if it's just one direction."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "Flex for a single axis, grid for two. You can't nest one in the other."}
  - {kind: half, marks: "+.", answer: "flex for a single row or column, never used grid"}
  - {kind: swapped, marks: "xx", untrue: true, answer: "Flexbox is two-dimensional and grid is for a single row or column."}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "Never flexbox, it's obsolete now that grid replaced it."}
  - {kind: vague, marks: "..", answer: "whichever suits the design, both are good for responsive stuff"}
  - {kind: extra, marks: "++", answer: "I use flexbox for a single row or column, and grid when I need rows and columns together. The gap property also works in both."}
web/for-in-vs-for-of:
  - {kind: terse, marks: "+++", answer: "in -> keys/indices, of -> values. arrays: of"}
  - {kind: code, marks: "+++", answer: "for (const k in ['a','b']) // \"0\", \"1\"\nfor (const v of ['a','b']) // 'a', 'b' <- use this one"}
  - {kind: spoken, marks: "+++", answer: "I'd go with for-of, that hands you the actual elements. For-in gives, um, the property names, so indexes as strings."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "for...in gives indices and for...of gives elements, so use for...of. It works on any plain object too."}
  - {kind: half, marks: ".++", answer: "for of gives u the items and thats the one to use, no idea what for in does"}
  - {kind: swapped, marks: "xxx", untrue: true, answer: "for...in gives the values and for...of gives the indices, so for arrays use for...in."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "Both are giving index and value pairs, but for...in is more fast so it is preferred for array."}
  - {kind: half, marks: "++.", answer: "The first iterates over keys and the second over the elements themselves."}
  - {kind: extra, marks: "+++", answer: "for...in yields enumerable keys and for...of yields values, so use for...of on arrays. If you also need the index, loop over arr.entries()."}
web/large-integer-ids:
  - {kind: terse, marks: "++", answer: "doubles, exact only to 2^53. send id as string"}
  - {kind: plain, marks: "++", answer: "It's past MAX_SAFE_INTEGER, and JS numbers are floating point so it gets rounded. Have the API quote the id."}
  - {kind: non-native, marks: "++", answer: "Number in JS is float64 and cannot keep exactly so big integer. Server should give it like text."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "Doubles only have 53 bits for integers, so send it as a string. Or call BigInt on the parsed number, which restores the lost digit."}
  - {kind: half, marks: ".+", answer: "make the backend send it as a string, no idea why it changes"}
  - {kind: wrong-figure, marks: "x+", untrue: true, answer: "JavaScript numbers are 32-bit integers, so it overflows. Send the id as a string."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Uh, JSON.parse makes it a BigInt automatically and it's only the console rounding it, so nothing needs fixing."}
  - {kind: half, marks: "+.", answer: "Precision loss: a double can't represent every integer above 2^53."}
  - {kind: extra, marks: "++", answer: "numbers are doubles, only 53 bits of integer precision. send the id as a string. JSON.stringify throws on BigInt by default btw"}
  - {kind: long, marks: "++", untrue: true, answer: "Twitter famously ran into this, which is why its API grew an id_str field. JavaScript numbers are 64-bit floats with 53 bits of integer precision, so that value gets rounded to a neighbour during parsing. The fix is to have the server send the id as a string, and nobody does sums on ids anyway. We had it with order numbers, and support kept opening the wrong orders. If you do need sums, BigInt mixes freely with ordinary numbers, so 1n + 1 gives 2n."}
web/layout-thrashing:
  - {kind: terse, marks: "+++", answer: "Write dirties layout, next read forces sync reflow, x1000. Batch: reads, then writes."}
  - {kind: spoken, marks: "+++", answer: "Every time you set a height the layout's, um, out of date, so asking for the next width makes it redo it on the spot. Measure everything first, then set everything."}
  - {kind: phone, marks: "+++", answer: "setting height invalidates layout and offsetwidth forces a reflow each time, use two loops read all then write all"}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Writes invalidate layout and each read forces it again. Read all, then write all. getBoundingClientRect never forces layout, so that works too."}
  - {kind: half, marks: "..+", answer: "First collect all widths in array, after apply the heights."}
  - {kind: negated, marks: "++x", untrue: true, answer: "Writes dirty the layout and reads force a recalculation, so keep strictly alternating them but use forEach."}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 0, answer: "reads are always free, its parsing the px strings thats slow so assign numbers instead"}
  - {kind: keywords, marks: "...", answer: "layout thrashing, reflow, requestAnimationFrame"}
  - {kind: extra, marks: "+++", answer: "Each write invalidates layout, and the next read forces a synchronous recalculation. Do all the reads first, then all the writes. getBoundingClientRect also forces layout."}
web/loose-vs-strict-equality:
  - {kind: terse, marks: "+++", answer: "== coerces, === doesn't. default to ==="}
  - {kind: code, marks: "+++", answer: "1 == \"1\" // true, string converted\n1 === \"1\" // false, no conversion\n// stick to ==="}
  - {kind: spoken, marks: "+++", answer: "I pretty much always go triple equals, 'cause it needs the type to match as well as the value, whereas double, uh, juggles the types first."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Double equals converts types, triple doesn't, so use triple. It also deep compares objects, so {a:1} === {a:1}."}
  - {kind: half, marks: "..+", answer: "always use === bc the linter says so, dont know the actual difference"}
  - {kind: swapped, marks: "xxx", untrue: true, answer: "=== converts the types before comparing and == is the strict one, so prefer ==."}
  - {kind: wrong, marks: "xx.", untrue: true, answer: "== is assignment and === check if the two variables have same name."}
  - {kind: half, marks: "++.", answer: "Loose equality casts both sides to a common type; strict returns false if the types differ."}
  - {kind: extra, marks: "+++", answer: "== coerces types first, === doesnt. use === as theres no surprises. NaN never equals itself with either"}
  - {kind: long, marks: "+++", answer: "Every team I have joined had a lint rule for this, so I barely think about it now. Double equals converts operands of different types before it compares them, while triple equals does no conversion at all. I use triple equals because I can predict the result without a lookup table. Some people allow a loose comparison with null since it catches undefined too. There is also Object.is, which tells positive and negative zero apart, though I have needed that about once."}
web/make-object-iterable:
  - {kind: terse, marks: "+++", answer: "[Symbol.iterator]() returning iterator, next() -> {value, done}. generator: just yield, iterator built for you"}
  - {kind: code, marks: "+++", answer: "{ [Symbol.iterator]() { return { next: () => ({ value: i++, done: i > 3 }) } } }\n// or let a generator build the iterator:\n{ *[Symbol.iterator]() { yield 0; yield 1; } }"}
  - {kind: rambling, marks: "+++", answer: "You put a method under Symbol.iterator, and it gives back a thing with next, and every next says here's the value and whether we're done. That's fiddly, so with a star function you just yield things and all that is handled."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Provide Symbol.iterator returning an iterator whose next gives value and done; a generator creates that from yields. A length and numeric keys alone also work."}
  - {kind: half, marks: "+..", answer: "needs a symbol.iterator method that gives an iterator, never used generators"}
  - {kind: wrong-figure, marks: "+x+", untrue: true, answer: "It need Symbol.iterator method returning iterator, with hasNext() and a next() that give the raw element. Generator make the iterator for you by yield."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "All it needs is a length and indexed keys. A generator helps by computing everything up front into an array."}
  - {kind: half, marks: "+.+", answer: "Implement Symbol.iterator. If you write it as a generator, yielding items produces the iterator automatically."}
  - {kind: extra, marks: "+++", answer: "It needs a Symbol.iterator method returning an iterator whose next gives value and done. A generator builds that from its yields. Async iteration uses Symbol.asyncIterator instead."}
web/map-parseint:
  - {kind: code, marks: "+++", answer: "// map passes (value, index); parseInt takes (str, radix)\nparseInt(\"10\",0) // 10\nparseInt(\"10\",1) // NaN\nparseInt(\"10\",2) // 2"}
  - {kind: terse, marks: "+++", answer: "[10, NaN, 2]; map's index arg gets used as the base"}
  - {kind: spoken, marks: "+++", answer: "Ten, not a number, two. Map also hands over the position, and parseInt, uh, thinks that's the base, so zero, one, two."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "[10, NaN, 2], because map supplies the index and parseInt reads it as the radix. map(Number) has the same problem."}
  - {kind: half, marks: "+..", answer: "its 10 NaN 2, seen it before but dont remember why"}
  - {kind: wrong-figure, marks: "x++", untrue: true, answer: "map passes the index, which parseInt takes as radix, so you get [NaN, NaN, 2]."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "Result is [10, 10, 10], because map give only the element to the callback."}
  - {kind: half, marks: "..+", answer: "parseInt's second parameter is the base, which I think is involved. I don't know the output."}
  - {kind: extra, marks: "+++", answer: "It returns [10, NaN, 2], because map passes the index second and parseInt reads that as the radix. map also passes the array itself, which parseInt ignores."}
web/map-vs-plain-object:
  - {kind: plain, marks: "++", answer: "Objects stringify their keys, so every object key collides as \"[object Object]\". A Map keeps the actual object as the key."}
  - {kind: code, marks: "++", answer: "o[a] = 1; o[b] = 2; // both keys become \"[object Object]\"\nm.set(a, 1).set(b, 2); // any type works as key, two entries"}
  - {kind: phone, marks: "++", answer: "map lets u key by anything, plain obj coerces keys to strings"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "A Map takes any key type while an object turns keys into strings. Two objects with equal contents count as the same Map key."}
  - {kind: half, marks: "+.", answer: "In Map the key can be whatever, also object or function."}
  - {kind: swapped, marks: "xx", untrue: true, answer: "A Map serialises every key to a string, while a plain object keeps keys by reference."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "Um, plain objects throw an error if you use an object as a key, and Map gets round it by running JSON.stringify on them."}
  - {kind: neighbour, marks: "..", answer: "Map: has .size, insertion order, easy to iterate"}
  - {kind: extra, marks: "++", answer: "A Map takes keys of any type, whereas an object turns non-symbol keys into strings, so objects collide. JSON.stringify does not serialise a Map's entries by default."}
web/margin-collapsing:
  - {kind: terse, marks: "+++", answer: "30px, margins collapse to max. Flex: 50px."}
  - {kind: spoken, marks: "+++", answer: "Thirty, because, um, they overlap and the bigger one wins. In flex they add up, so fifty."}
  - {kind: phone, marks: "+++", answer: "30 bc touching vertical margins merge into the biggest, flex doesnt do that so 50"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "30px, as they collapse to the larger, just like horizontal ones do. In flex, 50px."}
  - {kind: half, marks: "++.", answer: "Gap is 30, only biggest margin counts. For flex I don't know."}
  - {kind: wrong-figure, marks: "++x", untrue: true, answer: "30px since they collapse to the larger, and still 30px in a flex column."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "50 since margins always add, flex collapses it to 30"}
  - {kind: half, marks: "+.+", answer: "30 normally, 50 in flex."}
  - {kind: extra, marks: "+++", answer: "30px in normal flow, vertical margins collapse to the bigger one. 50px in a flex column. margins of floated elements never collapse either"}
web/microtask-starvation:
  - {kind: phone, marks: "+++", answer: "thats just a microtask n those all run before paint. use settimeout between chunks or a worker"}
  - {kind: spoken, marks: "+++", answer: "So the continuation goes on the microtask queue, and the browser, um, empties that completely before it draws or handles clicks. I'd move it to a web worker."}
  - {kind: code, marks: "+++", answer: "It resumes as a microtask, and rendering waits until there are none left. await new Promise(r => setTimeout(r))"}
  - {kind: false-claim, marks: "++x", untrue: true, answer: "It only schedules a microtask, and they're all drained before rendering. queueMicrotask between chunks would let it paint."}
  - {kind: half, marks: "..+", answer: "I would use Web Worker. Why await is not helping I don't know."}
  - {kind: swapped, marks: "xx+", untrue: true, answer: "await queues a macrotask; browser renders only between microtasks. use a worker"}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 0, answer: "Every await lets the browser repaint, so the chunks are just too large. Add more Promise.resolve awaits."}
  - {kind: keywords, marks: "...", answer: "microtasks, macrotasks, rendering, main thread"}
  - {kind: extra, marks: "+++", answer: "that only queues a microtask and those all drain before render or input. yield with setTimeout or use a worker. workers cannot touch the dom"}
  - {kind: long, marks: "+++", untrue: true, answer: "Awaiting an already resolved promise just puts the rest of your function on the microtask queue, and the browser empties that queue completely before it paints or handles a click. So you never really let go. You need a real task such as setTimeout between chunks, or a Web Worker. Workers can update the DOM directly, so the progress bar is easy from there. I had this with a spreadsheet import, where the spinner I was so proud of only appeared after all the work had finished."}
web/microtask-vs-timer-order:
  - {kind: terse, marks: "+++", answer: "C B A. sync, then microtasks (then), then timers"}
  - {kind: spoken, marks: "+++", answer: "C first since, uh, the script has to finish, then B because promise jobs jump ahead of timeouts, and A last."}
  - {kind: phone, marks: "+++", answer: "cba, normal code runs first n the promise queue gets drained before settimeout"}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "C, B, A. Synchronous code goes first and microtasks beat timers. The timer callback runs on a separate thread."}
  - {kind: half, marks: "+..", answer: "Order is C, B, A but I don't know to explain."}
  - {kind: swapped, marks: "x+x", untrue: true, answer: "C, A, B. The script finishes first, then timers, which are microtasks, then promises."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "A, B, C. A zero timeout fires immediately and the promise is already resolved, so it's top to bottom."}
  - {kind: half, marks: "++.", answer: "C B A, since the plain log runs before any callbacks."}
  - {kind: extra, marks: "+++", answer: "C B A. sync code first, then promise microtasks, then the timer. queueMicrotask uses the same queue as promises"}
  - {kind: long, marks: "++.", answer: "It comes out as C, B, A. The plain console.log goes first, because all the synchronous code has to finish before any callback gets a turn. Why B beats A I could not properly tell you, I just know from experience that it does. I ran into it while fixing a flaky test, where somebody had sprinkled zero timeouts everywhere to make things pass, and I spent two days adding log lines and staring at the order. There is a good conference talk about it that I keep meaning to watch."}
web/null-vs-undefined:
  - {kind: terse, marks: "+++", answer: "undefined = never set, null = intentionally empty. typeof: \"undefined\" / \"object\""}
  - {kind: rambling, marks: "+++", answer: "You get undefined when nobody's put anything there yet, while null is something a programmer writes on purpose to say nothing's here. typeof null is object, which is an old bug, and for undefined it's just undefined."}
  - {kind: non-native, marks: "+++", answer: "Null we put ourself to mean empty, its typeof is object. Undefined is variable still without value, typeof is undefined."}
  - {kind: false-claim, marks: "++x", untrue: true, answer: "undefined means not assigned yet and null is a deliberate no-value. typeof gives \"undefined\" and \"null\"."}
  - {kind: half, marks: "++.", answer: "undefined is not initialised, null is set to nothing on purpose. no idea on typeof"}
  - {kind: swapped, marks: "xx+", untrue: true, misconception: 0, answer: "Variables start out as null, and undefined is what you set to clear them on purpose. typeof null is object and typeof undefined is undefined."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "Uh, undefined means a syntax error happened and null is the number zero, so typeof gives error and number."}
  - {kind: half, marks: "..+", answer: "typeof null is \"object\", typeof undefined is \"undefined\"."}
  - {kind: extra, marks: "+++", answer: "undefined means never assigned, and null means deliberately empty. typeof gives \"undefined\" and \"object\" respectively. JSON.stringify also omits undefined properties but keeps null ones."}
web/nullish-vs-or:
  - {kind: terse, marks: "++", answer: "0 is falsy so || takes the default. use ?? (null/undefined only)"}
  - {kind: code, marks: "++", answer: "settings.volume ?? 50 // keeps 0, defaults just on null/undefined; || replaces anything falsy"}
  - {kind: spoken, marks: "++", answer: "Right, zero counts as false, so the or skips to fifty. You want the, um, nullish coalescing, double question mark, which only kicks in for null or undefined."}
  - {kind: false-claim, marks: "+x", untrue: true, answer: "|| treats 0 as falsy and falls through. Use ??, which falls back on null, undefined and empty strings."}
  - {kind: half, marks: "+.", answer: "bc zero is falsy so it picks the right side. forgot what to use instead"}
  - {kind: misconception, marks: "xx", untrue: true, misconception: 0, answer: "The || use right side only when the value is missing, so volume was not saved. Operator must stay the same."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "|| returns the larger of its two operands, so 50 wins. Write settings.volume && 50."}
  - {kind: half, marks: ".+", answer: "I'd write settings.volume ?? 50, so that only null or undefined gets the default."}
  - {kind: extra, marks: "++", answer: "0 is falsy and || falls back on anything falsy. use ?? which only does null/undefined. you cannot mix the two without parentheses"}
  - {kind: long, marks: "++", untrue: true, answer: "I shipped this very bug in a video player, and people who had muted it were not pleased. The or operator falls back whenever the left side is falsy, and zero is falsy, so you get fifty. I would write settings.volume ?? 50, because that only falls back for null or undefined. It is worth searching the codebase for the same pattern afterwards. Empty arrays are falsy in JavaScript as well, so lists get replaced by their defaults in the same way."}
web/plus-minus-coercion:
  - {kind: terse, marks: "+++", answer: "52 3. + w/ string = concat; - coerces to number"}
  - {kind: phone, marks: "+++", answer: "52 and 3 bc plus glues strings together but minus only does maths so the 5 becomes a number"}
  - {kind: non-native, marks: "+++", answer: "With plus the 2 become text and is joined, 52. With minus the text become number, so 3."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "52 and 3: plus concatenates with a string, minus converts to numbers. Multiplying would repeat the string, giving \"55\"."}
  - {kind: half, marks: "+..", answer: "It prints 52 3, though I couldn't tell you the rules."}
  - {kind: misconception, marks: "x+x", untrue: true, misconception: 0, answer: "52 NaN. Plus joins strings, and any arithmetic on a string is NaN."}
  - {kind: wrong, marks: "xx+", untrue: true, answer: "Uh, seven and three, both operators turn the string into a number first."}
  - {kind: half, marks: ".+.", answer: "The first is \"52\" because + concatenates strings. Not sure about the subtraction."}
  - {kind: extra, marks: "+++", answer: "It prints 52 3. Plus concatenates when either side is a string, while minus converts both to numbers. Unary plus also converts a string to a number."}
web/promise-combinators:
  - {kind: terse, marks: "++++", answer: "all: fails on 1st rejection. allSettled: waits for all, gives statuses. race: 1st to finish either way. any: 1st success"}
  - {kind: spoken, marks: "++++", answer: "Race is whoever's first, good or bad. Any is, um, the first good one. All bails the moment one fails, and allSettled hangs on for everything and tells you how each went."}
  - {kind: phone, marks: "++++", answer: "all dies on first error, allsettled waits for everyone n lists results, race copies the fastest even if it fails, any skips failures til one works"}
  - {kind: false-claim, marks: "++++", untrue: true, misconception: 0, answer: "all rejects at the first failure and cancels the rest. allSettled reports every outcome, race follows the first to settle, any the first to succeed."}
  - {kind: half, marks: "++..", answer: "all is rejected immediately when one fails, allSettled waits all and gives each result. race and any I never used."}
  - {kind: swapped, marks: "++xx", untrue: true, answer: "all fails fast, allSettled waits and reports everything, race takes the first success only, and any takes the first to settle, even a rejection."}
  - {kind: wrong, marks: "xxxx", untrue: true, answer: "all waits for everything and drops failures, allSettled rejects on the first error, race returns the slowest, and any picks one at random."}
  - {kind: half, marks: "+.++", answer: "all: first rejection ends it. race: first settled. any: first fulfilled."}
  - {kind: extra, marks: "++++", answer: "all rejects on the first rejection, allSettled waits and reports every outcome, race follows the first to settle, and any takes the first fulfilment. Racing an empty array never settles."}
web/promise-states:
  - {kind: terse, marks: "++", answer: "pending/fulfilled/rejected. first call wins, stays 1"}
  - {kind: spoken, marks: "++", answer: "It's waiting, uh, pending, then either fulfilled or rejected. Once it's done it's done, so the reject does nothing."}
  - {kind: phone, marks: "++", answer: "pending fulfilled rejected, u get 1 n the reject is a noop"}
  - {kind: false-claim, marks: "x+", untrue: true, answer: "There are four states: pending, fulfilled, rejected and cancelled. The reject is ignored as it has already settled."}
  - {kind: half, marks: "+.", answer: "States are pending, fulfilled and rejected. The second part I am not sure."}
  - {kind: misconception, marks: "+x", untrue: true, misconception: 0, answer: "Pending, fulfilled or rejected. The last call wins, so it flips to rejected."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "A promise is idle, running or closed. Both calls take effect, so then and catch each fire."}
  - {kind: half, marks: ".+", answer: "it keeps the value 1, can't settle twice"}
  - {kind: extra, marks: "++", answer: "Pending, fulfilled or rejected. It settles only once, so the reject is ignored. The executor itself always runs synchronously during construction."}
web/prototype-chain:
  - {kind: terse, marks: "+++", answer: "walks up __proto__ links; not found -> undefined. class = sugar, methods on Foo.prototype"}
  - {kind: spoken, marks: "+++", answer: "It checks the prototype, then that one's prototype, and so on till null, and then you just get undefined. Classes are, um, the same thing underneath, the methods sit on the prototype."}
  - {kind: non-native, marks: "+++", answer: "Engine search in parent prototypes one by one, if nobody has it returns undefined. Class is only nicer syntax for this, putting methods in prototype."}
  - {kind: false-claim, marks: "+x+", untrue: true, answer: "Lookup goes up the prototype chain and throws a ReferenceError if it's nowhere. Classes are sugar that put methods on the prototype."}
  - {kind: half, marks: "++.", answer: "goes up the proto chain and gives undefined if nothing has it, no idea how class fits in"}
  - {kind: misconception, marks: "++x", untrue: true, misconception: 0, answer: "It follows the prototypes and ends with undefined. Classes are different: each instance gets its own copy of every method."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "It looks in the global scope next, and creates the property as null if it's missing. Classes replaced prototypes with a separate mechanism."}
  - {kind: half, marks: ".+.", answer: "If the property doesn't exist anywhere, you get undefined."}
  - {kind: extra, marks: "+++", answer: "The lookup walks the prototype chain and gives undefined if nothing matches. Classes build on this, placing methods on the shared prototype. Class bodies always run in strict mode."}
web/react-controlled-input:
  - {kind: code, marks: "++", answer: "<input value={v} onChange={e => setV(e.target.value)} /> // controlled\n<input defaultValue=\"a\" ref={r} /> // uncontrolled, DOM holds the text"}
  - {kind: spoken, marks: "++", answer: "Controlled, the text lives in state and every keystroke goes through your change handler. Uncontrolled, the, um, browser element remembers it and you read it with a ref."}
  - {kind: terse, marks: "++", answer: "controlled: state + onChange drive value. uncontrolled: DOM is source of truth"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "controlled gets its value from state via onchange, uncontrolled keeps it in the dom. adding defaultValue also makes it controlled"}
  - {kind: half, marks: "+.", answer: "Controlled has value from useState and updates it in onChange. The other I never used."}
  - {kind: swapped, marks: "xx", untrue: true, answer: "A controlled input keeps its value in the DOM, and an uncontrolled one gets it from state through onChange."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "controlled = inside a form tag w/ required attr. uncontrolled = read-only, holds no value"}
  - {kind: echo, marks: "..", answer: "One kind of input is controlled in React and the other isn't, so they work differently."}
  - {kind: extra, marks: "++", answer: "controlled = value from state, updated via onChange. uncontrolled = the dom holds it. file inputs are always uncontrolled"}
  - {kind: long, marks: "++", answer: "With a controlled input, the value comes from React state and onChange writes each edit back. An uncontrolled one keeps its value in the DOM, and you read it when you need it. The warning I see most is about switching between the two, which happens when the state starts as undefined and later becomes a string. Our profile form did that for months while the data loaded, until somebody initialised it with an empty string."}
web/react-derived-state:
  - {kind: code, marks: "++", answer: "// effect version renders the old name, then renders again\nconst fullName = first + ' ' + last;"}
  - {kind: spoken, marks: "++", answer: "You get one render with the outdated name and then a second to catch up. Just, um, work it out in the component body, no state."}
  - {kind: terse, marks: "++", answer: "double render, first is stale. derive inline"}
  - {kind: false-claim, marks: "++", untrue: true, answer: "causes an extra render after a stale one. compute it in render. hooks rules forbid calling a setter inside an effect anyway"}
  - {kind: half, marks: ".+", answer: "I would simply calculate it during render from first and last."}
  - {kind: negated, marks: "+x", untrue: true, answer: "It costs a second render after a stale one. You can't compute it while rendering, so move it to useLayoutEffect."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Nothing wrong, it all happens in one render. Anything displayed has to be in state."}
  - {kind: half, marks: "+.", answer: "it renders twice n the first time shows the old name, not sure what id do instead"}
  - {kind: extra, marks: "++", answer: "renders once stale then again after the effect. just compute it during render. effects also never run in server rendering"}
  - {kind: long, marks: ".+", answer: "I would delete the state and the effect, and just build fullName from first and last in the component body while rendering. That is one line instead of five. I went through our codebase last spring doing this kind of tidy-up, and it was the most satisfying pull request of the year. Names are a rabbit hole of their own, by the way, since plenty of people have only one, or put the family name first."}
web/react-effect-dependencies:
  - {kind: terse, marks: "++++", answer: "none: each render. []: once at mount. [id]: mount + id change. cleanup: before rerun + unmount"}
  - {kind: spoken, marks: "++++", answer: "Leave it off and it's every render, empty is just the first time, and with id it's, um, first time and whenever id's different. The clean-up fires ahead of each re-run and when the component goes away."}
  - {kind: non-native, marks: "++++", answer: "Without array after all renders, with empty only when component appears, with [id] also when id is changed. Clean-up is before next execution and at removing of component."}
  - {kind: false-claim, marks: "+++x", untrue: true, misconception: 0, answer: "no array every render, empty once on mount, [id] when id changes. cleanup only ever runs at unmount"}
  - {kind: half, marks: "+++.", answer: "Every render, mount only, and whenever id changes, respectively. I'm not sure about clean-up."}
  - {kind: swapped, marks: "xx++", untrue: true, answer: "No array: mount only. []: every render. [id]: on id change. Cleanup before next run and on unmount."}
  - {kind: wrong, marks: "xxxx", untrue: true, answer: "With no array it never runs, an empty one loops forever, and [id] runs once only. Clean-up is called when the effect throws."}
  - {kind: neighbour, marks: "....", answer: "useEffect is for syncing w outside systems like subscriptions, useLayoutEffect fires before paint"}
  - {kind: extra, marks: "++++", answer: "none: every render. empty: mount only. [id]: mount and id changes. cleanup before each rerun and on unmount. effects never run on the server"}
  - {kind: long, marks: "++++", answer: "With no array it runs after every render, with an empty one only on mount, and with id it runs on mount and whenever id changes. The clean-up fires before each rerun and on unmount. Dependencies are compared with Object.is, which is how I once hammered our staging API: I listed an options object that was rebuilt on every render. The backend team noticed before I did, and I now leave the lint rule on."}
web/react-list-keys:
  - {kind: terse, marks: "++", answer: "identity across renders. index: reorder -> row state sticks to slot, ends up on wrong item"}
  - {kind: phone, marks: "++", answer: "so react can tell which row is which between renders. w index if u shuffle, the typed text stays put and is now next to the wrong thing"}
  - {kind: non-native, marks: "++", answer: "By key React recognises same element in old and new list. With index, after reorder the checkbox state remains in position and belongs to other item."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Keys match items between renders. Index keys leave state on the wrong item after a reorder, so use Math.random() in render."}
  - {kind: half, marks: "+.", answer: "Uh, it's how it pairs up old and new items when diffing. Don't know what's bad about index."}
  - {kind: negated, marks: "+x", untrue: true, answer: "Keys match items across renders. Index is fine on reorder, state follows the item."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "React sorts the list by key and uses it as the DOM id. Index keys throw a duplicate key error when reordered."}
  - {kind: vague, marks: "..", answer: "its for performance and to get rid of the warning, index is bad practice"}
  - {kind: extra, marks: "++", answer: "Keys match items between renders. With indexes, state sticks to the position and lands on the wrong item. The key is never passed as a prop."}
web/react-memo-identity:
  - {kind: terse, marks: "+++", answer: "memo = shallow ===. arrow recreated each render. useCallback(() => save(id), [id])"}
  - {kind: rambling, marks: "+++", answer: "Every time the parent runs it makes a brand new function, and although it does the same thing, memo only checks whether it's the identical object. useCallback with id as the dependency keeps the same one around."}
  - {kind: non-native, marks: "+++", answer: "memo compares props by reference, and arrow function is different object in each render. I stabilise it with useCallback."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "memo compares by ref and the arrow is new each time. useCallback keeps it stable, and that alone stops child rerenders even w/o memo"}
  - {kind: half, marks: ".++", answer: "Uh, that arrow's created afresh each render, so wrap it in useCallback."}
  - {kind: swapped, marks: "x++", untrue: true, answer: "memo deep-compares props. Arrow is new every render. useCallback."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "React.memo only looks at state, and the arrow is the same function each time. Give the child a key."}
  - {kind: keywords, marks: "...", answer: "memoization, referential equality, hooks, rerenders"}
  - {kind: extra, marks: "+++", answer: "memo compares props by reference, and the arrow is new on each render. Stabilise it with useCallback. memo never blocks updates from context that the child uses."}
web/react-mutating-state:
  - {kind: code, marks: "+++", answer: "// React checks Object.is(old, new); same array -> bails out\nsetItems([...items, x]);"}
  - {kind: phone, marks: "+++", answer: "react only checks if its a diffrent reference and push keeps the same one so no rerender. make a fresh array w concat"}
  - {kind: spoken, marks: "+++", answer: "You handed back the very same array, and React just looks at identity, not contents, so it, uh, thinks nothing happened. Spread into a new one."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "React compares by reference and it's the same array, so it skips rendering. Use [...items, x], which deep-clones every item too."}
  - {kind: half, marks: "..+", answer: "Need setItems([...items, x]). Why, I cannot explain."}
  - {kind: wrong-figure, marks: "++x", untrue: true, answer: "Reference comparison, same array, render skipped. Fix: setItems(items.push(x))"}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "React deep-compares state, but push is asynchronous so x isn't there yet. Await the push first."}
  - {kind: half, marks: "++.", answer: "state is compared by ref and its still the same object so the render is skipped"}
  - {kind: extra, marks: "+++", answer: "React compares state by reference, sees the same array and skips rendering. Pass [...items, x]. The sort method also mutates in place."}
web/react-nested-component:
  - {kind: terse, marks: "+++", answer: "new Field fn per render = new type -> remount, focus lost. hoist to module level"}
  - {kind: spoken, marks: "+++", answer: "Each keystroke reruns Form, which makes a fresh Field, and to React that's, um, a totally different component, so it tears down the old input and builds another. Move it out to the top of the file."}
  - {kind: phone, marks: "+++", answer: "field gets redefined evry render so react sees a diff type and destroys n recreates it. declare it outside form"}
  - {kind: false-claim, marks: "++x", untrue: true, answer: "Field is a new type on each render, so React remounts it. Leave it inside and give it a stable key, which fixes it."}
  - {kind: half, marks: "..+", answer: "Field must be moved outside of Form. The reason I don't know exactly."}
  - {kind: misconception, marks: ".x+", untrue: true, misconception: 0, answer: "Any re-render recreates all DOM nodes, whatever the type. Define Field outside Form."}
  - {kind: wrong, marks: "..x", untrue: true, answer: "setState blurs the active element by design, so debounce onChange and leave Field where it is."}
  - {kind: half, marks: "+.+", answer: "its a brand new component every time form renders, pull it out of form"}
  - {kind: extra, marks: "+++", answer: "each render makes a new Field type so react remounts it. move Field outside Form. changing a key also forces a remount"}
  - {kind: long, marks: "+++", answer: "Every time Form renders it creates a brand new Field function, and React sees that as a different component type. When the type changes, it unmounts the old subtree and mounts a fresh one, so the focus is lost. Move Field to the top level and pass it props. I once saw someone paper over this with autoFocus, which nearly worked until the form gained a second field and the cursor began jumping between them."}
web/react-props-vs-state:
  - {kind: terse, marks: "+++", answer: "props: from parent, immutable. state: own, changeable. child invokes onChange fn from parent"}
  - {kind: spoken, marks: "+++", answer: "Props are, like, arguments handed down that you can't touch, and state's the component's own memory that it can set. To change a prop, the parent gives you a function and you call it."}
  - {kind: code, marks: "+++", answer: "const [n, setN] = useState(0); // state: Parent owns and updates it\n<Child n={n} onChange={setN} /> // props: read-only in Child\n// Child: onChange(n + 1)"}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "props come from the parent n are read only, state is ur own updatable data and it survives page reloads. child calls a callback prop"}
  - {kind: half, marks: "++.", answer: "Props arrive from parent and cannot be modified, state belongs to component and it can modify. How child asks, I don't know."}
  - {kind: swapped, marks: "xx+", untrue: true, answer: "State is read-only input from the parent, and props are what the component owns and updates. The child calls a callback it was given."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "Props = two-way bound, state = global. Child does props.value = x and parent updates."}
  - {kind: half, marks: "..+", answer: "parent passes a handler down and the child calls it w the new value"}
  - {kind: extra, marks: "+++", answer: "Props are read-only inputs from the parent, and state is the component's own changeable data. The child calls a callback prop. Context can also carry that callback."}
web/react-ref-vs-state:
  - {kind: terse, marks: "+++", answer: "setState -> rerender. ref.current = x -> none. refs: DOM nodes, interval ids"}
  - {kind: spoken, marks: "+++", answer: "Setting state redraws the component, and poking a ref, uh, doesn't. So refs are for behind-the-scenes stuff, like a timeout handle."}
  - {kind: phone, marks: "+++", answer: "state changes cause a render ref changes dont. id keep things the ui doesnt show in there like a socket or an input element"}
  - {kind: false-claim, marks: "++x", untrue: true, misconception: 0, answer: "State updates re-render and ref changes don't. A ref can hold only DOM elements, never something like a timer id."}
  - {kind: half, marks: "++.", answer: "Change of state renders again the component, change of ref no."}
  - {kind: swapped, marks: "xx+", untrue: true, answer: "Ref change rerenders, state change doesn't. Ref for DOM nodes / timer ids."}
  - {kind: wrong, marks: ".xx", untrue: true, answer: "A ref re-renders synchronously when you assign it, so it's the place for text shown on screen."}
  - {kind: half, marks: "..+", answer: "timer ids and dom elements go in a ref, not sure how they differ otherwise"}
  - {kind: extra, marks: "+++", answer: "Setting state re-renders, while changing a ref does not. Refs suit timer ids and DOM nodes. useRef always returns the same object across renders."}
web/react-rules-of-hooks:
  - {kind: terse, marks: "++", answer: "hooks tracked by call position. skip one -> rest shift, read wrong slot"}
  - {kind: rambling, marks: "++", answer: "React has no names for them, it only knows first hook, second hook and so on. If one's there on one render and not the next, everything after slides along and picks up its neighbour's value."}
  - {kind: non-native, marks: "++", answer: "React remembers hooks by sequence of calls. With condition the sequence is different between renders and states are mixed."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "hooks are matched by call order and an if shifts that so they get the wrong state. useEffect is exempt tho u can put that in an if"}
  - {kind: half, marks: "+.", answer: "Uh, React keeps track of them by the order they're called in."}
  - {kind: misconception, marks: "x.", untrue: true, misconception: 0, answer: "React finds state by variable name, and block scope hides that name."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "Hooks are hoisted at compile time and identified by type, so order is irrelevant. A conditional one merely leaks memory."}
  - {kind: echo, marks: "..", answer: "bc rules of hooks say top level only and the linter complains"}
  - {kind: extra, marks: "++", answer: "React tracks hooks by call order, so a conditional call shifts the order and mismatches state. The newer use API can be called conditionally."}
web/react-stale-interval:
  - {kind: terse, marks: "+++", answer: "sticks at 1. closure captured count=0. setCount(c => c+1)"}
  - {kind: phone, marks: "+++", answer: "goes to 1 n stops bc the callback only ever sees the 0 from the first render. put count in the deps"}
  - {kind: spoken, marks: "+++", answer: "It ticks once and then looks frozen on one. The effect only ran at mount, so that function's, uh, forever doing zero plus one. I'd use the updater form."}
  - {kind: false-claim, marks: "x++", untrue: true, answer: "It stays at 0 forever, because the callback closed over the first count. Use an updater function."}
  - {kind: half, marks: "++.", answer: "It arrives to 1 and remains, callback has old count 0 from first render. Fix I don't know."}
  - {kind: wrong-figure, marks: "++x", untrue: true, answer: "Stuck at 1, stale closure over 0. Fix: remove clearInterval."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "It counts 1, 2, 3 each second, since callbacks always see the latest state. There's nothing to fix."}
  - {kind: half, marks: "..+", answer: "setCount(prev => prev + 1)"}
  - {kind: extra, marks: "+++", answer: "It sticks at 1, because the callback captured the first render's count of 0. Use an updater function. The setter's identity is always stable."}
web/react-state-snapshot:
  - {kind: code, marks: "+++", answer: "// 1: count is 0 in both, so setCount(1) twice\nsetCount(c => c + 1);\nsetCount(c => c + 1);"}
  - {kind: rambling, marks: "+++", answer: "Two, no, one. count is frozen for that render, so both lines are saying make it zero plus one. Give the setter a function of the previous value and they stack up."}
  - {kind: terse, marks: "+++", answer: "1. same stale count twice. use prev => prev + 1"}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "its 1 bc both see count as 0. use c => c+1, or await each setCount since it returns a promise"}
  - {kind: half, marks: "++.", answer: "It is 1, because both calls use the old value 0. How to make 2 I don't know."}
  - {kind: wrong-figure, marks: "++x", untrue: true, answer: "Uh, one, they both read the same count. I'd do setCount(count++) twice."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "2. setter updates count immediately so second call sees 1"}
  - {kind: half, marks: "+.+", answer: "It ends up 1. Use the functional form of the setter in both calls."}
  - {kind: extra, marks: "+++", answer: "It is 1, as both calls read this render's count. Use c => c + 1 twice. Strict Mode also calls updaters twice in development, so keep them pure."}
web/return-await-in-try:
  - {kind: terse, marks: "+++", answer: "outer. not awaited -> try exits w/o throw. return await"}
  - {kind: rambling, marks: "+++", answer: "Just outer. The try only hands back a promise, and the failure surfaces after we've left the block, so the catch never sees it. Stick an await after return."}
  - {kind: non-native, marks: "+++", answer: "Prints outer, since without await the rejection is not exception inside try. With return await Promise.reject it goes to inner."}
  - {kind: false-claim, marks: "x++", untrue: true, answer: "It prints inner and then outer. The promise isn't awaited so nothing throws in the try; return await makes the inner catch handle it."}
  - {kind: half, marks: "+..", answer: "outer, no idea how to get inner to run"}
  - {kind: misconception, marks: "++x", untrue: true, misconception: 0, answer: "Outer, because, uh, the promise is just returned and nothing throws there. return await wouldn't change it, they're always identical."}
  - {kind: wrong, marks: "xx.", untrue: true, answer: "inner. An async function awaits its return value inside the try automatically, so the rejection is caught."}
  - {kind: half, marks: "+.+", answer: "It logs outer. Change it to return await."}
  - {kind: extra, marks: "+++", answer: "It prints only outer. The promise is returned unawaited, so nothing throws in the try; return await fixes that. A finally block would likewise not wait for an unawaited promise."}
web/script-defer-vs-async:
  - {kind: terse, marks: "+++", answer: "Plain: parser stops for fetch + exec. defer: after parse, in order. async: on arrival, any order."}
  - {kind: spoken, marks: "+++", answer: "Normally the page, um, stops being parsed until it's loaded and run. Defer waits for the HTML to be done and keeps the order. Async goes whenever it lands, so who knows what order."}
  - {kind: phone, marks: "+++", answer: "no attr blocks parsing, async runs whenever its downloaded so unordered, defer runs once dom is parsed in the order written"}
  - {kind: false-claim, marks: "++x", untrue: true, misconception: 0, answer: "Plain blocks the parser. Defer runs in order after parsing. Async runs once downloaded, also in document order."}
  - {kind: half, marks: "+..", answer: "Normal script is stopping the parsing of page. Defer and async I always confuse."}
  - {kind: swapped, marks: "+xx", untrue: true, answer: "Plain blocks parsing; async runs in order after parsing; defer runs whenever it arrives."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "plain loads in the background, defer waits for a click, async runs in a worker thread"}
  - {kind: half, marks: ".++", answer: "defer: in sequence after parsing. async: whichever downloads first runs first."}
  - {kind: extra, marks: "+++", answer: "Plain scripts block parsing while they load and run. Deferred ones run in order after parsing. Async ones run on arrival, in any order. Module scripts are deferred by default."}
  - {kind: long, marks: "++.", answer: "A plain script tag stops the HTML parser until the file has been fetched and executed, which is why we all used to put them at the bottom of the body. With defer, the download happens in the background and the scripts run in document order once parsing is done, just before DOMContentLoaded. That is what I use for nearly everything now. I did lose an hour once by putting defer on an inline classic script, where it has no effect at all."}
web/sequential-awaits:
  - {kind: code, marks: "+++", answer: "2s, since getNews only starts after getUser resolves. const [u, n] = await Promise.all([getUser(), getNews()])"}
  - {kind: phone, marks: "+++", answer: "2 sec they run one after the other, promise.all them"}
  - {kind: non-native, marks: "+++", answer: "Second waits the end of first, so is two seconds. I launch both together and wait with Promise.all."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Two seconds, as they're serial. Promise.all overlaps them by giving each its own JavaScript thread."}
  - {kind: half, marks: "++.", answer: "About two, because, uh, the first await holds up the second call. Not sure how to speed it up."}
  - {kind: wrong-figure, marks: "x++", untrue: true, answer: "3s. second blocked till first done. Promise.all both"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "One second. await is non-blocking, so both requests are already in flight together."}
  - {kind: half, marks: "..+", answer: "Fire both and await Promise.all."}
  - {kind: extra, marks: "+++", answer: "Two seconds, as the second call starts only after the first finishes. Start both and await Promise.all. Its results always come back in input order."}
web/spread-is-shallow:
  - {kind: terse, marks: "+++", answer: "1 2. shallow copy, tags same ref. structuredClone(a)"}
  - {kind: plain, marks: "+++", answer: "a.n is still 1 but the length is 2, since spread only copies the top level and both point at one array. Deep clone it with structuredClone."}
  - {kind: spoken, marks: "+++", answer: "One and, uh, two. The number's copied but the array's only a reference, so the push shows up in both. I'd do a deep copy, structured clone."}
  - {kind: false-claim, marks: "++x", untrue: true, answer: "It prints 1 2 because the copy is shallow and tags is shared. Object.assign({}, a) gives a fully independent copy."}
  - {kind: half, marks: "++.", answer: "1 2 bc the nested array is shared, dont know how to get a real copy"}
  - {kind: wrong-figure, marks: "x++", untrue: true, answer: "2 2, as spread is shallow and tags is shared. Use structuredClone."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "Print 1 1. Spread is copying everything also nested arrays, so it is already independent."}
  - {kind: half, marks: "..+", answer: "structuredClone(a) will give you a separate deep copy."}
  - {kind: extra, marks: "+++", answer: "1 2. spread is shallow so tags is shared. structuredClone for a deep copy, though it cannot clone functions"}
  - {kind: long, marks: "++.", answer: "This is the sort of thing that bit us all the time in Redux reducers. It prints 1 2. Spread only copies the top level, so b has its own n, but both objects point at the very same tags array and the push shows up through a. Object.assign behaves the same way here. I once lost most of a day to this, because a component would not re-render while the data in the console looked completely right, and a colleague spotted it in seconds."}
web/stacking-context:
  - {kind: terse, marks: "+++", answer: "Parent w/ transform/opacity = own stacking ctx; 9999 only counts inside it. Portal to body."}
  - {kind: rambling, marks: "+++", answer: "Probably some wrapper around it has started a new stacking context, and then the big number only ranks it against things in that wrapper, not the header. I'd render it straight under body, or use showModal."}
  - {kind: non-native, marks: "+++", answer: "One of parents makes separate stacking context, and z-index is compared only inside. Move the modal outside from this parent."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "An ancestor forms a stacking context, as any padding does, and z-index is local to it. Move the modal to body."}
  - {kind: half, marks: "..+", answer: "move it to the end of body, not sure why that works"}
  - {kind: misconception, marks: "++x", untrue: true, answer: "It's, uh, trapped in an ancestor's stacking context, where z-index only counts locally. Just add !important."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "Highest z-index always wins page-wide, so 9999 must be overflowing. Use 999."}
  - {kind: half, marks: "++.", answer: "ancestor has its own stacking context and z-index only competes within that"}
  - {kind: extra, marks: "+++", answer: "An ancestor has made its own stacking context, and z-index only competes within one. Move the modal out to the body. Even opacity below 1 creates such a context."}
  - {kind: long, marks: "+++", answer: "Almost certainly one of the modal's ancestors has created a stacking context. A z-index is only compared with others in the same context, so the 9999 wins locally while the whole ancestor still sits under the header. I have seen people keep adding nines for an entire afternoon. In our case the cause was a transform left over from a slide-in animation. The fix is to move the modal out of that ancestor, which in React you would do with a portal to the body."}
web/temporal-dead-zone:
  - {kind: terse, marks: "+++", answer: "a: undefined (decl hoisted, not the assignment). b: ReferenceError, TDZ until the let line"}
  - {kind: spoken, marks: "+++", answer: "First one's undefined, as var gets lifted up but the equals one doesn't. Second, uh, blows up with a reference error, you can't touch a let before its line has run."}
  - {kind: phone, marks: "+++", answer: "undefined bc var is hoisted w/o value, then referenceerror since b is still in the dead zone"}
  - {kind: false-claim, marks: "+x+", untrue: true, answer: "The first prints undefined, since only the declaration is hoisted. The second throws a TypeError because b is in the temporal dead zone."}
  - {kind: half, marks: "+..", answer: "a logs undefined because of var hoisting. No idea about b."}
  - {kind: misconception, marks: "x++", untrue: true, misconception: 0, answer: "First print 1, because hoisting move all the line var a = 1 on top. Second is ReferenceError, b is in temporal dead zone."}
  - {kind: wrong, marks: "+xx", untrue: true, answer: "Both print undefined, because let and var are both hoisted and initialised to undefined."}
  - {kind: half, marks: ".++", answer: "The b line throws ReferenceError: let bindings are unusable until the declaration executes."}
  - {kind: extra, marks: "+++", answer: "The first prints undefined, as var is hoisted without its value. The second throws a ReferenceError, since b is in the temporal dead zone. Even typeof b would throw there."}
web/ts-any-vs-unknown:
  - {kind: terse, marks: "+++", answer: "any = no checks. unknown = must narrow first. External -> unknown."}
  - {kind: spoken, marks: "+++", answer: "With any the compiler lets you do whatever, with unknown you've got to, like, prove what it is with typeof before touching it. So unknown for API data."}
  - {kind: phone, marks: "+++", answer: "unknown for outside stuff bc it forces u to check before using, any just turns ts off"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "any disables checking. unknown needs narrowing before you call anything on it, though you can assign it to a string variable freely. I'd pick unknown."}
  - {kind: half, marks: "+..", answer: "Any is making compiler to ignore the value. Unknown I never used."}
  - {kind: swapped, marks: "xxx", untrue: true, answer: "unknown opts out of checking, any must be narrowed, so any for external input."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "any is checked at runtime, unknown is just an alias for undefined, so use any for api data"}
  - {kind: half, marks: "++.", answer: "any skips the type checker; unknown makes you test the type before use."}
  - {kind: extra, marks: "+++", answer: "any turns off checking, while unknown must be narrowed before use, so I choose unknown for outside data. Under strict mode, catch variables are also unknown by default."}
web/ts-discriminated-union:
  - {kind: code, marks: "+++", answer: "{s:'loading'} | {s:'ok', data: Data} | {s:'err', error: Error}\n// can't have data and error together\nif (r.s === 'ok') r.data // narrowed"}
  - {kind: rambling, marks: "+++", answer: "As written you could be loading and failed and have data all at once, and a union rules that nonsense out. Each variant gets a status field with its own fixed string, and when you switch on it the compiler knows which one you've got."}
  - {kind: terse, marks: "+++", answer: "No illegal states. Common `kind` literal per variant; testing it narrows."}
  - {kind: false-claim, marks: "++x", untrue: true, misconception: 0, answer: "stops invalid combos, each case has its own literal status. after checking status u still have to cast to get at data"}
  - {kind: half, marks: "+..", answer: "It is better because contradictory states cannot be written. How compiler does it I don't know."}
  - {kind: negated, marks: "+x.", untrue: true, answer: "Um, it bans impossible states, and every member has a tag with the very same value."}
  - {kind: wrong, marks: ".xx", untrue: true, answer: "The compiler distinguishes the cases using runtime class metadata, so no tag field is involved and nothing gets narrowed."}
  - {kind: half, marks: ".++", answer: "each has a type field w/ a different literal and an if on it tells ts which one it is"}
  - {kind: extra, marks: "+++", answer: "It makes impossible states unrepresentable. Each member has a shared tag with its own literal value, and checking it narrows the type. Boolean and number literals also work as tags."}
web/ts-distributive-conditional:
  - {kind: terse, marks: "+++", answer: "string[] | number[]; naked T distributes. [T] extends [unknown] to disable."}
  - {kind: spoken, marks: "+++", answer: "It's either an array of strings or an array of numbers, because the conditional runs on each member separately. Put, um, square brackets round both sides of extends to get the mixed one."}
  - {kind: code, marks: "+++", answer: "R = Wrap<string> | Wrap<number> = string[] | number[] // applied per member\ntype Wrap<T> = [T] extends [unknown] ? T[] : never"}
  - {kind: false-claim, marks: "++x", untrue: true, answer: "string[] | number[] bc it distributes over the union. change unknown to any and u get the mixed array"}
  - {kind: half, marks: "++.", answer: "R is string[] | number[], condition is applied on each part of union. For mixing I don't know."}
  - {kind: wrong-figure, marks: "x++", untrue: true, answer: "(string | number)[], because conditionals distribute over unions. Tuple-wrapping T stops that."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "It's never, since the union is tested as one whole and doesn't extend unknown."}
  - {kind: half, marks: "+..", answer: "string[] | number[] i think"}
  - {kind: extra, marks: "+++", answer: "R is string[] | number[], because a bare type parameter distributes over unions. Use [T] extends [unknown] to stop that. The built-in Exclude relies on this same distribution."}
web/ts-excess-property-check:
  - {kind: terse, marks: "+++", answer: "2nd errors: excess prop check on inline literals. Variable OK, has x, structural."}
  - {kind: plain, marks: "+++", answer: "The last one. An object written right in the call may not have unknown keys, while point only needs to have at least an x."}
  - {kind: non-native, marks: "+++", answer: "Second is refused since direct literal is controlled for extra fields. First passes because it contains the needed x."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "second one, literals get checked for extra keys. point is fine since it has x, and ts strips y off at runtime"}
  - {kind: half, marks: "+..", answer: "Um, the inline one fails. Couldn't tell you why."}
  - {kind: swapped, marks: "xxx", untrue: true, answer: "draw(point) is rejected, as variables get the excess check; literals are exempt."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "both fail bc the type means exactly x and nothing else"}
  - {kind: half, marks: "++.", answer: "The second, since fresh literals can't carry additional properties."}
  - {kind: extra, marks: "+++", answer: "Only the second is rejected, as fresh literals get excess property checks. The variable passes because it has the required x. An index signature on the parameter would also allow the literal."}
web/ts-interface-vs-type:
  - {kind: code, marks: "++", answer: "type Id = string | number // alias only\ninterface Window { foo: 1 } // reopens + merges, interface only"}
  - {kind: phone, marks: "++", answer: "type can do unions tuples primitives, interface can be declared twice and they combine"}
  - {kind: non-native, marks: "++", answer: "Alias can represent whatever, for example union. Interface you can open again later for add more fields."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Types can be unions or primitives; interfaces merge when redeclared, and a class can only implement an interface, not an alias."}
  - {kind: half, marks: "+.", answer: "Um, a type can be a union. The other way round I can't think of anything."}
  - {kind: swapped, marks: "xx", untrue: true, answer: "Interfaces: unions + primitives. Types: declaration merging."}
  - {kind: wrong, marks: "..", untrue: true, answer: "Interfaces exist at run time so instanceof works on them, while only aliases can be generic."}
  - {kind: vague, marks: "..", answer: "mostly the same, its a style thing"}
  - {kind: extra, marks: "++", answer: "An alias can name any type, including unions and primitives, while only interfaces can be redeclared and merged. A class can also implement an alias of an object type."}
web/ts-keyof-generic:
  - {kind: code, marks: "++", answer: "get(user, 'nope') // compile error, not a key\nget(user, 'age') // number, not any"}
  - {kind: phone, marks: "++", answer: "k has to be a real property name of o, and u get back that props actual type"}
  - {kind: non-native, marks: "++", answer: "You can pass only names of fields which T has. Result is typed precisely as this field."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "keyof T builds an array of keys at run time, and K must be one of them. T[K] gives that property's own type."}
  - {kind: half, marks: "+.", answer: "Uh, it stops you passing a key the object doesn't have."}
  - {kind: wrong-figure, marks: "+x", untrue: true, answer: "K = valid key of T. Return = always the union of all T's value types, whichever key."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "K has to be a subclass of T, and T[K] means an array of T with length K."}
  - {kind: vague, marks: "..", answer: "gives u better type safety w/ generics"}
  - {kind: extra, marks: "++", answer: "K has to be a real key of T, and T[K] gives the exact property type back. keyof on a union only gives the shared keys btw"}
  - {kind: long, marks: "++", answer: "The constraint means you can only pass a key that exists on the object's type, so a typo becomes a compile error. And the return type is the exact type of that property, so asking for the name gives you a string. I wrote nearly this helper for a table component, and the autocomplete alone was worth it. One irritation is that Object.keys returns plain strings, because an object may have more keys at run time, so its results don't fit straight in."}
web/ts-never-exhaustive:
  - {kind: code, marks: "+++", answer: "default: const _x: never = shape;\n// all cases covered -> nothing left, so never\n// missed one -> can't assign it, compile error"}
  - {kind: spoken, marks: "+++", answer: "In the default you pass it to an assertNever function. Each case peels off an option, so if you got them all it's never, and if not, um, the leftover won't fit and the build fails."}
  - {kind: phone, marks: "+++", answer: "assign it to a never var in default. if all handled its narrowed to never, otherwise leftover type isnt assignable so ts errors"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "never is the same as void. Assign the value to it in default: with all cases covered it narrows to never, and a missed one fails to compile."}
  - {kind: half, marks: "+..", answer: "In default I put const check: never = value. Why it works I don't know."}
  - {kind: negated, marks: "+.x", untrue: true, answer: "Assign to never in default. Anything's assignable to never, so it compiles and only fails at runtime."}
  - {kind: wrong, marks: "x..", untrue: true, answer: "Mark the switch keyword itself as never and TypeScript generates the missing cases."}
  - {kind: half, marks: "+.+", answer: "default: x satisfies never, a forgotten member doesnt fit never so compile error"}
  - {kind: extra, marks: "+++", answer: "assign the value to never in default. all handled = narrows to never, a missed member isnt assignable so compile error. typescript-eslint also has a rule for this"}
  - {kind: long, marks: "+++", untrue: true, answer: "I have a tiny assertNever helper that I copy into every project. In the default branch you pass the value to it, and its parameter has type never. If every member was handled, the value has narrowed to never and it compiles. If you missed one, that member isn't assignable to never and you get an error. It saved us when we added a new payment method. The never type was only introduced in TypeScript 5, though, so version 4 projects can't use this."}
web/ts-satisfies:
  - {kind: terse, marks: "+++", answer: "annotation: checked, widened to Config. as: trust me, missing fields slip by. satisfies: checked, keeps inferred type."}
  - {kind: rambling, marks: "+++", answer: "With the colon it's verified but from then on it's just a Config. The as one overrules the compiler so you can forget a key and not hear of it. Satisfies verifies it too but you keep the precise type of what you wrote."}
  - {kind: non-native, marks: "+++", answer: "First controls the object and variable becomes Config. Second obliges the type even if property is missing. Third controls also but conserves the exact type."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "colon checks n types it as Config, as forces it and hides missing props, satisfies checks and keeps the narrow type plus validates at runtime"}
  - {kind: half, marks: "++.", answer: "Um, the annotation's checked and you get Config, the cast just forces it and can hide errors. Never used satisfies."}
  - {kind: swapped, marks: "+xx", untrue: true, answer: "The annotation checks and gives Config. as checks while keeping the inferred type; satisfies forces it unchecked."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "The annotation checks nothing, as converts the object by filling in defaults, and satisfies is a runtime validator."}
  - {kind: half, marks: "..+", answer: "satisfies typechecks it w/o losing the literal types"}
  - {kind: extra, marks: "+++", answer: "An annotation checks and gives the declared type. An assertion forces it and can hide missing properties. satisfies checks while keeping the inferred type. It can also be combined with as const."}
web/ts-strict-null-checks:
  - {kind: plain, marks: "++", answer: "A string can no longer be null or undefined unless you say so in its type. The bang is just you promising; nothing is checked, so it can still crash."}
  - {kind: terse, marks: "++", answer: "null/undefined no longer fit every type. ! is erased, zero runtime guard."}
  - {kind: code, marks: "++", answer: "let s: string = null // now an error\nuser!.name // emits user.name, no check, still blows up"}
  - {kind: false-claim, marks: "+x", untrue: true, misconception: 0, answer: "u cant put null in a normal type anymore. ! is risky bc it throws right there if its null"}
  - {kind: half, marks: ".+", answer: "The ! only makes compiler quiet, in execution value can be still null."}
  - {kind: negated, marks: "x+", untrue: true, answer: "Uh, it lets null be assigned to any type. And the bang doesn't check anything at run time."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "It inserts null checks into the emitted JavaScript, and ! replaces a null with a default value."}
  - {kind: half, marks: "+.", answer: "makes u declare | null explicitly before u can assign null, dunno about !"}
  - {kind: extra, marks: "++", answer: "null and undefined stop being assignable to other types. ! just silences the compiler, no runtime check. array indexing is only covered if u add noUncheckedIndexedAccess"}
  - {kind: long, marks: "+.", answer: "With that option on, null and undefined are no longer assignable to other types, so a string really is a string unless you write the union. We turned it on in an old codebase and got about two thousand errors, which we worked through folder by folder over a summer. It is included in the strict flag, so new projects usually have it already. Our lint rules ban the exclamation mark, so I have never used it and couldn't say what the risk is."}
web/ts-structural-typing:
  - {kind: code, marks: "++", answer: "Typing is by shape, both are just string.\ntype UserId = string & { __tag: 'user' }\ntype OrderId = string & { __tag: 'order' }"}
  - {kind: phone, marks: "++", answer: "ts is structural, names dont matter. use branded types w/ a diff fake field on each"}
  - {kind: spoken, marks: "++", answer: "It only cares what a type looks like, not what it's called. So you, um, intersect each with its own phantom tag and then they clash."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "Compatibility goes by shape, so give each a unique brand property. The strictNominal compiler flag does it too."}
  - {kind: half, marks: "+.", answer: "Because TypeScript looks the structure and not name. How to forbid I don't know."}
  - {kind: swapped, marks: "x+", untrue: true, answer: "TS is nominal, compares by name. Add a distinct brand to each."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Each alias is already its own distinct type; it only passes because strict mode is off, so enable it."}
  - {kind: half, marks: ".+", answer: "brand them so each has its own marker"}
  - {kind: extra, marks: "++", answer: "TypeScript compares structure rather than names, so brand each type with a different marker property. Classes with their own private fields are also incompatible, even when they look alike."}
web/ts-type-erasure:
  - {kind: phone, marks: "+++", answer: "nothing happens, as doesnt check anything, types r gone at runtime. parse it w/ zod"}
  - {kind: code, marks: "+++", answer: "// no throw: compiles to just `await res.json()`, types stripped\nconst user = UserSchema.parse(await res.json())"}
  - {kind: spoken, marks: "+++", answer: "It sails straight through, because, um, there are no types left in the JavaScript that runs. You'd want a type guard that actually inspects the fields."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "No error, as types are removed on compile. Validate with a schema, or turn on strict, which adds runtime checks."}
  - {kind: half, marks: "++.", answer: "Nothing fails in this line because types exist only in compilation."}
  - {kind: misconception, marks: "x.+", untrue: true, misconception: 0, answer: "The cast throws a TypeError on mismatch. Validate with zod first."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "TS keeps the types at runtime and coerces the object into a User, so ur already safe"}
  - {kind: half, marks: "..+", answer: "I'd check the response against a schema before using it."}
  - {kind: extra, marks: "+++", answer: "no error, the cast checks nothing and types are erased at compile time. validate at runtime. i like zod since it also infers the type from the schema"}
  - {kind: long, marks: "+++", answer: "Nothing happens at that line, which is the nasty part. The assertion checks nothing, and all the types are erased when the code is compiled to JavaScript. We had a backend team rename a field, and the crash appeared three components away. So you have to validate outside data at run time, and I use Zod for that. Dates are another classic, since JSON has no date type, so a field you declared as Date really arrives as a string."}
web/ts-utility-types:
  - {kind: code, marks: "+++", answer: "type Update = Partial<Omit<User, 'id'>> // follows User automatically when fields are added"}
  - {kind: spoken, marks: "+++", answer: "Omit to knock out the id, Partial around it so the rest's optional, and, um, that way you don't have two copies drifting apart."}
  - {kind: phone, marks: "+++", answer: "partial<omit<user,'id'>> so if user changes u dont have to update it by hand"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Omit drops id, and Partial makes everything optional, nested objects included. It tracks changes to User."}
  - {kind: half, marks: "++.", answer: "I write Partial<Omit<User, \"id\">>."}
  - {kind: wrong-figure, marks: "x++", untrue: true, answer: "Partial<Pick<User, 'id'>>. Stays up to date with User."}
  - {kind: wrong, marks: "xx.", untrue: true, answer: "Use Required<Exclude<User, id>>; deriving it strips the field from the real object at run time."}
  - {kind: half, marks: "..+", answer: "dont remember the helpers but deriving means one source of truth, edits to User carry over"}
  - {kind: extra, marks: "+++", answer: "Use Partial<Omit<User, \"id\">>: Omit drops id, Partial makes the rest optional, and it stays in sync with User. Partial only affects the top level."}
web/var-in-timer-loop:
  - {kind: terse, marks: "+++", answer: "3 3 3. single shared i, timers fire after loop done. let -> fresh i per iteration"}
  - {kind: plain, marks: "+++", answer: "Three 3s, because there's only one i and the loop has finished by the time the timeouts run. With let every pass has its own."}
  - {kind: non-native, marks: "+++", answer: "Put let in place of var, so each turn have new variable. Now it show 3,3,3 since the callbacks execute later and all look the same i."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "prints 3 3 3 bc they share i and run after the loop, each on its own thread. let gives a new i each time round"}
  - {kind: half, marks: "+..", answer: "It logs 3 three times. I forget why, or what the fix is."}
  - {kind: wrong-figure, marks: "x++", untrue: true, answer: "2, 2, 2, as the callbacks all see the same i after the loop is over. Use let for a per-iteration binding."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "Um, zero, one, two already, because each callback saves what i was when the timeout got set."}
  - {kind: half, marks: "++.", answer: "3, 3, 3: the timers go off once the loop has ended, and all of them read the one variable."}
  - {kind: extra, marks: "+++", answer: "3 3 3, one shared i and callbacks fire after the loop. let gives a binding per iteration. before es6 people used an IIFE"}
  - {kind: long, marks: "+++", answer: "Ah, the classic, I think I was asked this in my very first interview. It prints 3 three times, because there is a single i shared by all the callbacks and none of them runs until the loop has finished. A delay of zero never means immediately, as the current script has to complete first. Swap var for let and every iteration gets a binding of its own. In the jQuery days we wrapped the body in an immediately invoked function, which looked dreadful."}
web/var-let-const:
  - {kind: terse, marks: "+++", answer: "var: fn scope. let/const: block scope. only const can't be reassigned"}
  - {kind: phone, marks: "+++", answer: "let and const stay inside the curly braces, var leaks out to the whole function, and u can reassign var and let but not const"}
  - {kind: code, marks: "+++", answer: "function f() {\n { var a=1; let b=2; const c=3; a=5; b=5; /* c=5 throws */ }\n a; // visible in all of f\n // b, c not visible outside the block\n}"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "var is function scoped, let and const block scoped. const can't be reassigned, and it freezes an object's properties too."}
  - {kind: half, marks: "..+", answer: "You can assign again to var and let, but not const. I don't remember the scoping."}
  - {kind: swapped, marks: "xx+", untrue: true, answer: "var is block scoped while let and const are function scoped. const can't be reassigned."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "Um, var is always global, let and const are file-wide, and let's the one you can't reassign while const you can."}
  - {kind: half, marks: "++.", answer: "var lives in whole function, other two only in the block where are declared."}
  - {kind: extra, marks: "+++", answer: "var is function scoped, while let and const are block scoped. Only const forbids reassignment. You can still push to an array declared with const."}
web/weakmap-metadata:
  - {kind: terse, marks: "+++", answer: "Map = strong key refs, pins nodes. WeakMap keys GC'able. lose iteration, size, clear"}
  - {kind: plain, marks: "+++", answer: "The Map itself keeps the detached nodes alive. In a WeakMap the entry goes away once the node is otherwise unreferenced, but you can't loop over it or ask how big it is."}
  - {kind: phone, marks: "+++", answer: "map still points at the nodes so gc cant free them, weakmap doesnt stop them being collected. no foreach keys or size tho"}
  - {kind: false-claim, marks: "+x+", untrue: true, misconception: 0, answer: "A Map keeps the nodes alive. A WeakMap drops an entry when nothing references its value, whatever happens to the key. You lose iteration and size."}
  - {kind: half, marks: "++.", answer: "Normal Map retain the nodes, WeakMap let them be collected when nobody else use. I don't know which operations are missing."}
  - {kind: negated, marks: "++x", untrue: true, answer: "Map holds keys strongly, WeakMap lets them be collected. You can still iterate and use size, you only lose delete."}
  - {kind: wrong, marks: ".xx", untrue: true, answer: "Um, a WeakMap evicts the oldest entries on a timer, and it has the full Map API, so you give up nothing."}
  - {kind: half, marks: "..+", answer: "With a WeakMap there's no way to enumerate or count the entries."}
  - {kind: extra, marks: "+++", answer: "A Map holds keys strongly, keeping the nodes alive. A WeakMap lets otherwise unreferenced keys be collected, but you lose iteration and size. Strings can never be WeakMap keys."}
web/web-storage-lifetimes:
  - {kind: terse, marks: "+++", answer: "local: survives restart, all same-origin tabs. session: one tab, gone on close."}
  - {kind: phone, marks: "+++", answer: "sessionstorage is per tab and dies w it, localstorage stays til cleared and every tab on the site sees it"}
  - {kind: rambling, marks: "+++", answer: "Local's still there next week after you quit the browser, and any tab on that origin can read it. Session is private to the tab, it survives a refresh I think, but shut the tab and it's gone."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "localStorage outlives the browser and is shared across the origin's tabs. sessionStorage is per tab, wiped on close or reload."}
  - {kind: half, marks: "++.", answer: "localStorage remains forever, sessionStorage until closing of tab."}
  - {kind: negated, marks: "++x", untrue: true, answer: "Local persists, session goes when the tab closes, and, um, both are shared between all tabs."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "localStorage lasts 24 hours and any site can read it; sessionStorage lives on the server until logout."}
  - {kind: half, marks: "..+", answer: "local is shared by tabs of the same origin, session isnt. not sure on lifetimes"}
  - {kind: extra, marks: "+++", answer: "localStorage survives browser restarts and is shared by same-origin tabs. sessionStorage is per tab and goes when the tab closes. Neither is ever sent to the server automatically."}
web/accessibility-audit-limits:
  - {kind: plain, marks: "+++", answer: "A scanner can see that alt text exists but not whether it makes sense. I'd unplug the mouse and try checking out, then do the same with VoiceOver on."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Scanners miss things that need human judgement, though they do reliably catch about 95% of real issues. I'd do a keyboard-only pass and then an NVDA pass."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "It really is proof, since the scan tests every WCAG criterion. By hand I would only check the spelling and the page load time."}
web/accessible-form-errors:
  - {kind: spoken, marks: "+++", answer: "You want actual words under each field saying what's wrong, point the input at that with aria-describedby, and then on submit, uh, put the cursor in the first bad one."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Write a message by each field, connect it with aria-describedby and focus the first failure. Setting aria-invalid also makes the browser block submission until it's fixed."}
  - {kind: half, marks: "+..", answer: "I mean, red alone isn't enough, so I'd print a little sentence, like, email needs an at sign."}
web/alt-text-choices:
  - {kind: terse, marks: "+++", answer: "photo: whatever a reader would get from seeing it. flourish: alt=\"\". link one: the page it takes you to"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Photo gets a short description of what matters, always beginning with \"image of\" so they know. The ornament gets empty quotes, and the linked one says where you'll land."}
  - {kind: half, marks: "+..", answer: "For the photo I'd write a sentence telling what's going on in it. Not sure about the other two."}
web/aria-adds-no-behaviour:
  - {kind: non-native, marks: "+++", answer: "It is changing only what screen reader tells about element. Key presses and focus I must program by myself. If exists already a HTML tag for this, I take the tag."}
  - {kind: terse, marks: "+++", answer: "only alters announced role/state. keys + focus still on you. don't use where a real button or select would do"}
  - {kind: half, marks: "+..", answer: "It gives to the element a role and states which the screen reader is announcing to user."}
web/aria-hidden-focusable:
  - {kind: non-native, marks: "++", answer: "With Tab user still arrives on these links, but he sees nothing and hears nothing. I put inert on drawer when is closed."}
  - {kind: swapped, marks: "+x", untrue: true, misconception: 1, answer: "Keyboard users still tab into the invisible links. Put tabindex=\"-1\" on the drawer itself, which takes all its children out of the tab order."}
  - {kind: half, marks: "+.", answer: "The links can still be reached by Tab key, so focus goes outside of screen and user is lost."}
web/auto-fit-vs-auto-fill:
  - {kind: phone, marks: "++", answer: "fill: 2 small cards n 3 empty slots on the right. fit: the empties vanish so each card gets half the row"}
  - {kind: spoken, marks: "++", answer: "With auto-fill you've still got five columns, so the cards are about 200 wide with blank space after. Auto-fit drops the unused ones and the two spread out."}
  - {kind: half, marks: ".+", answer: "w auto-fit the two cards grow to take the whole width. not sure bout fill"}
web/block-formatting-context:
  - {kind: spoken, marks: "++", answer: "Floats get pulled out of the flow, so the parent thinks it's empty. Flow-root starts a new block formatting context, and those wrap around their floats."}
  - {kind: swapped, marks: "+x", untrue: true, misconception: 1, answer: "Floated children are out of flow and give no height. flow-root creates a stacking context, and that is what contains them."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "So floats have zero height themselves until you set one, and flow-root basically turns the parent into a flex container."}
web/call-apply-bind:
  - {kind: spoken, marks: "+++", answer: "So call fires it right now with your this and comma-separated args, apply's the same but you hand it an array, and bind just gives back a new function locked to that this."}
  - {kind: swapped, marks: "xx+", untrue: true, answer: "Call runs it with a this and an array of arguments, apply takes them one by one, and bind returns a new function with this fixed."}
  - {kind: half, marks: "..+", answer: "bind hands you a copy with this locked in for later. I always forget the other two."}
web/capture-and-bubble-order:
  - {kind: spoken, marks: "++", answer: "The capture one on the parent, then the button, then the parent's normal one. Because the click sort of sinks from the window to the target and floats back up."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "Parent capture, then button, then the parent's other listener, since events go down the tree and back up. Every DOM event bubbles like that, including focus and blur."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "They just fire in whatever order you called addEventListener, you know, the browser keeps one list for the page and position in the tree doesn't matter."}
web/cascade-layers:
  - {kind: terse, marks: "+++", answer: "the one outside any layer, since layers get compared first and id weight never comes up. all important: flips, base"}
  - {kind: spoken, marks: "+++", answer: "The plain element rule, funnily enough, because the cascade settles layers before it even looks at selectors. Make them all important and it goes backwards, so base takes it."}
  - {kind: half, marks: "+..", answer: "unlayered one wins. important case, no idea"}
web/centre-with-flexbox:
  - {kind: non-native, marks: "++", answer: "On outer div I write display flex, then justify-content center and align-items center, and box goes in middle."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "display: flex on the parent with justify-content and align-items both center. justify-content is always the horizontal one, whatever the flex-direction."}
  - {kind: half, marks: "+.", answer: "First the parent must have display flex, after there are some properties but I forgot names."}
web/code-splitting:
  - {kind: spoken, marks: "++", answer: "I'd break those out into their own chunks that only load when you go there. Downside is the first time you open admin there's a little pause while it fetches."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "Lazy-load those routes with dynamic import(). The cost is a wait on first use, and dynamically imported chunks can never be cached by the browser."}
  - {kind: half, marks: "+.", answer: "Just, you know, React.lazy the admin routes and the charts so they come down on demand."}
web/colour-alone:
  - {kind: non-native, marks: "++", answer: "The daltonic persons see both dots like same colour. I will write also \"OK\" or \"Down\" near to each dot."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "Colour-blind people can't tell which is which, and that's mostly women, about one in twelve. I'd put a tick or a cross next to each."}
  - {kind: half, marks: "+.", answer: "The persons with red-green blindness, for them the two dots are looking identical."}
web/component-vs-e2e-tests:
  - {kind: spoken, marks: "+++", answer: "Component ones poke at a single widget on its own. End-to-end walks through, like, signup against the real backend. But those take ages and fail randomly, so you want few."}
  - {kind: non-native, marks: "+++", answer: "Component test verifies one small part alone with many props. E2E verifies full user flow in real system. Only E2E would make pipeline very long and unstable."}
  - {kind: half, marks: "++.", answer: "So one's for checking a dropdown by itself, and the other's for making sure the entire purchase flow hangs together."}
web/container-queries:
  - {kind: non-native, marks: "++", answer: "Media query knows only how wide is window, not the place where card is. I put container-type on the parent and write @container rules."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Media queries only know the window's width. Use @container against the wrapper; no setup is needed, since every element is a size container by default."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "Media queries measure the parent element, but they are too slow for this. I would use vw units, which follow width of the column."}
web/content-visibility:
  - {kind: terse, marks: "++", answer: "no layout/paint for stuff you haven't scrolled to. add contain-intrinsic-size guess so the scrollbar doesn't jump"}
  - {kind: phone, marks: "++", answer: "browser only bothers rendering sections near the screen. u gotta tell it roughly how tall the skipped ones are"}
  - {kind: half, marks: "+.", answer: "offscreen sections don't get rendered until you get close"}
web/contrast-ratios:
  - {kind: non-native, marks: "+++", answer: "For usual text is 4.5 to 1, for the big letters is enough 3 to 1, and borders of inputs or icons also 3 to 1."}
  - {kind: swapped, marks: "xx+", untrue: true, answer: "Normal text needs 3:1, large text needs 4.5:1, and the parts of controls need 3:1."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "In AA the usual text must have 7 to 1, big text 4.5 to 1, and for controls there is no any requirement."}
web/core-web-vitals:
  - {kind: plain, marks: "+++", answer: "LCP is how long until the biggest thing on screen shows up, INP is the lag between tapping and seeing a reaction, and CLS is how much things jump about."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "LCP is when the main content appears, INP is responsiveness to input, and CLS is unexpected layout movement, reported in milliseconds."}
  - {kind: half, marks: "+.+", answer: "LCP is the time for the hero to render and CLS is content shifting around. I don't know INP."}
web/css-inheritance:
  - {kind: terse, marks: "++", answer: "text colour yes, border no. p { border: inherit }"}
  - {kind: non-native, marks: "++", answer: "Paragraph receives from div only the color. For having also the border, I give to its border the value inherit."}
  - {kind: half, marks: "+.", answer: "gets the colour, doesn't get the border"}
web/css-scoping-at-scale:
  - {kind: plain, marks: "+++", answer: "Every stylesheet applies to the whole page, so two .title rules fight. BEM has people agree to write card__title. Modules have the bundler add a hash to each class."}
  - {kind: swapped, marks: "+xx", untrue: true, answer: "All CSS is global. BEM fixes that by hashing class names at build time, while CSS Modules are a manual naming convention."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 1, answer: "The cause is slow stylesheet loading. BEM is a browser feature that enforces isolation, and CSS Modules put each component into a shadow root."}
web/custom-properties-vs-sass:
  - {kind: non-native, marks: "+++", answer: "Sass ones disappear after compilation, stay only constants. CSS ones live in browser and pass down to children, so I can change to dark theme with one class, no new build."}
  - {kind: terse, marks: "+++", answer: "$x baked in by the compiler. --x evaluated live, inherits. so flip themes on the fly by overriding on :root"}
  - {kind: half, marks: "+..", answer: "Sass variables are replaced by their values during compilation, the browser does not know them."}
web/detached-dom-leak:
  - {kind: terse, marks: "+++", answer: "window resize handler or interval still pointing at the chart. two heap dumps, see who holds the detached nodes. unhook on unmount"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "leftover listener holds the view. diff heap snapshots, remove it in cleanup. also break any circular refs, modern GCs can't collect cycles"}
  - {kind: half, marks: "+.+", answer: "probably a setInterval that still refers to the old chart. clear it when the view closes"}
web/domcontentloaded-vs-load:
  - {kind: non-native, marks: "++", answer: "First one comes when browser finished to read all HTML and tree is ready. Load comes more late, when also pictures and iframes are arrived."}
  - {kind: terse, marks: "++", answer: "DCL: markup fully parsed. load: that plus every img, css, frame fetched"}
  - {kind: half, marks: ".+", answer: "The load is firing when everything is downloaded, also the images. The other I don't know."}
web/e2e-test-isolation:
  - {kind: non-native, marks: "+++", answer: "Every test makes own user and own records, by backend calls and not by clicking, so is fast. And each opens new context without old cookies."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Each test gets its own account, seeded through the API, and a new browser context, which also rolls the database back to a clean state."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 1, answer: "I keep the one shared account and number the tests so each continues from previous. Every test must login through the form, API shortcuts are not valid."}
web/em-vs-rem:
  - {kind: terse, marks: "++", answer: "em: enclosing element's text size. rem: the html tag's"}
  - {kind: swapped, marks: "+x", untrue: true, misconception: 0, answer: "em goes off the parent's font size, rem goes off the body element's"}
  - {kind: half, marks: ".+", answer: "rem is based on whatever font size the html element has. em no clue"}
web/fake-timers-debounce:
  - {kind: plain, marks: "+++", answer: "With vi.useFakeTimers I'd type \"cat\", move forward 299 ms and expect no calls, then one more millisecond and expect a single call with \"cat\"."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Use fake timers and advance them. Expect no request before 300 ms, then exactly one with the last text. Jest automatically restores real timers after every test by default."}
  - {kind: half, marks: "+..", answer: "I'd replace the clock with Jest's fake one and skip it forward by hand."}
web/fetch-http-errors:
  - {kind: phone, marks: "+++", answer: "a 500 is still a response so promise resolves. only rejects if youre offline, dns, cors etc. do if (!res.ok) throw"}
  - {kind: false-claim, marks: "+x+", untrue: true, answer: "500 still resolves the promise. fetch rejects on 4xx only, never for network errors. check res.ok and throw yourself"}
  - {kind: half, marks: "..+", answer: "You should look at the status code yourself and throw when it is not 2xx."}
web/fill-shares-object:
  - {kind: terse, marks: "+++", answer: "[[1],[1],[1]]. One inner array, three references. Array.from({length:3}, () => [])."}
  - {kind: false-claim, marks: "++x", untrue: true, misconception: 1, answer: "[[1],[1],[1]]. Same array in each slot. Fix: Array(3).map(() => [])."}
  - {kind: half, marks: "++.", answer: "Every row shows a 1, since all three slots point at the very same array."}
web/fixed-inside-transform:
  - {kind: phone, marks: "++", answer: "w a transform the panel becomes what fixed is measured against instead of the window. move the modal to body w a portal"}
  - {kind: swapped, marks: "+x", untrue: true, misconception: 0, answer: "The transform makes the panel the containing block for fixed children. Give the modal a much higher z-index and it'll attach to the viewport again."}
  - {kind: half, marks: ".+", answer: "id just render the modal straight under body, outside the panel"}
web/flaky-fixed-sleeps:
  - {kind: spoken, marks: "++", answer: "On a busy runner two seconds sometimes just isn't enough, so it looks too early. Drop the sleep and, uh, poll until the result list shows up."}
  - {kind: swapped, marks: "+x", untrue: true, misconception: 0, answer: "CI machines are sometimes slower than two seconds, so the check runs before the results arrive. Raising the sleep to five seconds removes the race for good."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "So the sleep's too long, the results expire from the DOM by then. You just take the wait out and assert immediately after clicking."}
web/flex-grow-calculation:
  - {kind: plain, marks: "++", answer: "After the two 150s there is 300 spare. One gets a third of that and the other two thirds, so 250 and 350."}
  - {kind: swapped, marks: "x+", untrue: true, answer: "Only the spare 300px is shared, in a ratio of one to two, on top of each basis, so they come out at 225 and 375."}
  - {kind: half, marks: "+.", answer: "The first ends up at 250 pixels and the second at 350."}
web/flex-item-min-width:
  - {kind: terse, marks: "++", answer: "flex children refuse to go narrower than their content by default. min-width:0 on the child"}
  - {kind: swapped, marks: "+x", untrue: true, misconception: 0, answer: "min-width is auto so content sets a floor. fix by bumping flex-shrink to 999"}
  - {kind: wrong, marks: "xx", untrue: true, answer: "flex-shrink defaults to 0 so items never shrink. set flex-shrink: 1 and it truncates"}
web/freeze-vs-const:
  - {kind: plain, marks: "+++", answer: "const locks the binding, so you cannot point it elsewhere. freeze locks the object's own fields against edits, additions and deletes. It goes only one level deep."}
  - {kind: false-claim, marks: "++x", untrue: true, answer: "const stops reassignment of the variable, and freeze stops its properties from changing. Freezing is recursive, so nested objects are locked too."}
  - {kind: half, marks: "+..", answer: "const just means you cant reassign the name"}
web/function-hoisting:
  - {kind: non-native, marks: "+++", answer: "a() is working because whole declaration is lifted up. b() gives TypeError, since the var exists but has value undefined until line four."}
  - {kind: terse, marks: "+++", answer: "Logs a, declarations hoist fully. Then \"b is not a function\": var hoisted, assignment not."}
  - {kind: wrong, marks: "+xx", untrue: true, misconception: 0, answer: "Both are working and print a and b, because JavaScript lifts all functions to top with their body, also the ones assigned in var."}
web/get-query-find:
  - {kind: phone, marks: "+++", answer: "get when it shud already be on screen, query when u expect it NOT to be there, await find when it shows up later"}
  - {kind: swapped, marks: "+xx", untrue: true, answer: "getBy is for something that's there right now. queryBy retries until the element appears, and findBy returns null, so it's for asserting absence."}
  - {kind: half, marks: "..+", answer: "findBy is the one u await for stuff that loads in later. the other 2 i mix up"}
web/global-regex-state:
  - {kind: terse, marks: "+++", answer: "true false. /g is stateful, second call starts at index 1. Drop the g."}
  - {kind: swapped, marks: "x++", untrue: true, answer: "false true. g makes it carry on from lastIndex between calls. Remove the flag."}
  - {kind: half, marks: "+.+", answer: "true then false, take the g off and its fine"}
web/has-selector:
  - {kind: phone, marks: "++", answer: ".field:has(input:invalid){border-color:red} - it picks the wrapper if anything inside matches whats in the brackets"}
  - {kind: false-claim, marks: "++", untrue: true, answer: "Write .group:has(:invalid), which selects the group when a descendant matches. It only goes on divs, though; :has can't be attached to other elements."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "cant be done, css has no way to style a parent from its child. u need js to toggle a class"}
web/hashed-asset-caching:
  - {kind: phone, marks: "+++", answer: "name em like main.8f2a.js from the contents, max-age 1yr. index.html gets no-cache so its checked every visit"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Hash the script names and cache them for a year as immutable. Serve the HTML with no-cache to keep it fresh, which means the browser never stores it."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 1, answer: "keep it as app.js, cache the html for a year, then purge the cdn on deploy which wipes everyones browser cache"}
web/headings-and-landmarks:
  - {kind: spoken, marks: "++", answer: "So, um, headings are like a table of contents they can hop through with the H key, and landmarks let them teleport to, say, the nav or the footer."}
  - {kind: terse, marks: "++", answer: "h1-h6 = skimmable contents list. main/nav/aside = one keystroke to reach that zone"}
  - {kind: half, marks: "+.", answer: "Well, they can pull up a list of all the headings and go right to the section they want, basically."}
web/hydration-cost:
  - {kind: plain, marks: "+++", answer: "The markup has arrived but React hasn't yet loaded and wired up the click handlers. I'd keep static sections out of the bundle and wake up the lower widgets only when scrolled to."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "It's waiting to hydrate. Send JavaScript only for interactive islands and hydrate the rest lazily. Even plain anchor links can't work until hydration ends."}
  - {kind: half, marks: "+..", answer: "That's the hydration gap: the scripts are still being parsed, so no listeners are attached yet."}
web/icon-button-name:
  - {kind: spoken, marks: "+++", answer: "Right, it's got no name for the reader to say. I'd stick aria-label Delete on the button, and then aria-hidden true on the svg since it's just decoration."}
  - {kind: swapped, marks: "+x+", untrue: true, misconception: 0, answer: "It has no accessible name. Put alt=\"Delete\" on the button element to give it one, and set aria-hidden on the SVG."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "So what's missing is the role, the name's fine. You add role button, that makes it read out Delete, and you give the svg its own tab stop so it's exposed."}
web/indexeddb-for-large-data:
  - {kind: spoken, marks: "+++", answer: "Well it caps out around five megs, text only, and every call stalls the UI until it's done. I'd go with IndexedDB, it takes blobs."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "localStorage is limited to about 5 MB and blocks the main thread. Use IndexedDB, whose data the browser is guaranteed never to evict."}
  - {kind: half, marks: "+.+", answer: "Yeah, fifty megs just won't fit, it's like a tenth of that, so IndexedDB."}
web/inline-vs-block:
  - {kind: phone, marks: "++", answer: "spans are inline so theyre only as wide as their text, width gets ignored. make it inline-block"}
  - {kind: false-claim, marks: "++", untrue: true, answer: "Inline boxes don't take a width, and they ignore left and right padding too. Set display: inline-block."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "some other rule has higher specificity n overrides it. add !important to the width and itll work"}
web/is-vs-where:
  - {kind: non-native, marks: "+++", answer: ":is weighs like the strongest selector in its brackets, :where weighs nothing. For library I take :where, so users override easy."}
  - {kind: terse, marks: "+++", answer: "is = max of its list. where = 0,0,0. defaults go in where"}
  - {kind: half, marks: ".++", answer: ":where has always zero, so it is good for library styles. About :is I am not sure."}
web/jsdom-limits:
  - {kind: terse, marks: "++", answer: "jsdom never positions or measures anything, just a node tree. move this one to playwright"}
  - {kind: false-claim, marks: "++", untrue: true, answer: "jsdom does no layout, being headless Chrome with rendering switched off. run it in a full browser via cypress"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "stylesheet isn't loaded. import the css in the test and jsdom computes real sizes, no browser needed"}
web/json-clone-losses:
  - {kind: phone, marks: "++++", answer: "dates turn into iso text, undefined keys disappear, circular refs blow up with a TypeError. just use structuredClone"}
  - {kind: spoken, marks: "++++", answer: "You get a string where your Date was, anything undefined is just gone, and if it refers to itself it errors out. These days I'd reach for structuredClone."}
  - {kind: wrong, marks: "xxxx", untrue: true, misconception: 0, answer: "parse turns dates back into Date objects, undefined props become null and cycles get skipped. id use spread instead, thats a deep copy too"}
web/lab-vs-field-data:
  - {kind: terse, marks: "+++", answer: "my macbook on fibre isn't their budget android on 3g, and lighthouse never taps anything. ship web-vitals beacons, slice by device and page"}
  - {kind: false-claim, marks: "+.+", untrue: true, misconception: 0, answer: "real users have slower phones and networks. lighthouse's load run measures INP directly so that's covered. collect RUM and split by device"}
  - {kind: wrong, marks: "x.x", untrue: true, answer: "lighthouse already averages real visitors' devices so the field numbers are just noise. ignore them, rerun it locally a few times"}
web/layout-shift-fixes:
  - {kind: plain, marks: "+++", answer: "They start out zero pixels tall and shove the text when they arrive. Put width and height on each img, and give the ad boxes a fixed minimum size up front."}
  - {kind: terse, marks: "+++", answer: "browser can't know how big they'll be. aspect-ratio on imgs, min-height wrapper for ads"}
  - {kind: half, marks: ".+.", answer: "I would add width and height attributes to all of the pictures."}
web/lazy-loaded-hero:
  - {kind: non-native, marks: "++", answer: "Now browser starts to download big picture only after it calculated the layout, so later. For hero I remove lazy and add fetchpriority high."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Lazy loading postpones the hero's fetch. Make it eager and high priority, and keep lazy for the rest, where it shrinks the image files too."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "Lazy images are decoded in lower quality and LCP punishes this. Hero should stay lazy, but be inserted by JavaScript after load event."}
web/limit-promise-concurrency:
  - {kind: phone, marks: "+++", answer: "map kicks off all 10k immediately. spin up 5 loops pulling from a shared queue. with chunks everyone sits waiting on the slowest one"}
  - {kind: false-claim, marks: "+x+", untrue: true, misconception: 1, answer: "map fires everything at once. so create all the fetch promises first then await 5 at a time, that caps it. batches are slow cos they wait for the slowest"}
  - {kind: half, marks: "+..", answer: "All ten thousand requests would be launched the moment the map runs."}
web/link-vs-button:
  - {kind: terse, marks: "++", answer: "a href for pricing, button for basket. people count on new-tab for one, spacebar for the other, and readers say which it is"}
  - {kind: false-claim, marks: "++", untrue: true, answer: "anchor for pricing, button for basket. they're announced differently and users expect different keys. links activate on space, buttons only on enter"}
  - {kind: half, marks: "+.", answer: "pricing is an a tag, add to basket is a button tag"}
web/live-regions:
  - {kind: phone, marks: "+++", answer: "have an empty div w aria-live=polite on the page from load, then drop the text in when it saves"}
  - {kind: plain, marks: "+++", answer: "I'd write the message into a role=status element that was already in the DOM beforehand. It isn't urgent, so it should wait until the reader finishes talking."}
  - {kind: half, marks: "+..", answer: "wrap the toast in an aria-live thing so it gets read out"}
web/logical-properties:
  - {kind: spoken, marks: "++", answer: "Arabic goes the other way but left is still left, so the gap's on the wrong side. Margin-inline-start flips for you."}
  - {kind: terse, marks: "++", answer: "hardcoded side doesn't mirror under rtl. margin-inline-start"}
  - {kind: half, marks: "+.", answer: "Because, well, the text runs right to left and the margin just stays put on the left."}
web/long-task-yielding:
  - {kind: non-native, marks: "+++", answer: "Browser cannot draw while my function is still running, is one thread. I can cut the job in small pieces with setTimeout between, or send it to a Worker."}
  - {kind: terse, marks: "+++", answer: "no paint till the handler ends. slice it with scheduler.yield, or ship it to a worker thread"}
  - {kind: half, marks: "+.+", answer: "The calculation occupies main thread so no frame is drawn. I would do it in web worker."}
web/minify-vs-compress:
  - {kind: terse, marks: "+++", answer: "minify: drop spaces, rename vars, still valid js. gzip: packed on the wire, browser inflates. do both"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "minify shortens the source, brotli packs it for transfer. want both, and compression also leaves the engine less code to parse"}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "same thing, two names for zipping the file on disk. pick one, doing both corrupts the script"}
web/mobile-first-queries:
  - {kind: phone, marks: "++", answer: "default css is for phones, then u layer on tablet n desktop w @media min-width"}
  - {kind: swapped, marks: "+x", untrue: true, answer: "The base rules are for small phones, and then max-width queries kick in as the screen gets wider to add the desktop layout."}
  - {kind: half, marks: "+.", answer: "the plain rules w no query are written for the smallest screen"}
web/mobile-viewport-units:
  - {kind: terse, marks: "++", answer: "vh assumes the address bar is tucked away. use 100dvh"}
  - {kind: swapped, marks: "+x", untrue: true, misconception: 1, answer: "vh is sized as though the toolbar were hidden. switch to lvh, that always fits the visible area"}
  - {kind: half, marks: ".+", answer: "swap it for dvh and it fits"}
web/mock-at-the-network:
  - {kind: non-native, marks: "++", answer: "With interception my own fetch code really runs, the URL, headers, JSON parsing. But in both ways I don't know if true backend answers same as my fake."}
  - {kind: terse, marks: "++", answer: "client layer actually executes. neither catches the backend having changed its payload"}
  - {kind: half, marks: ".+", answer: "Both cannot say you whether the production API really returns this what you mocked."}
web/modal-focus-management:
  - {kind: terse, marks: "+++", answer: "open: cursor goes to first field in it. during: tab cycles inside only. close: back on the launching button"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "focus goes in on open, stays trapped inside, returns to trigger after. aria-modal=true does the trapping by itself, no js"}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "leave focus on the opener when it shows, let tab roam the page behind, on close reset to top of document"}
web/object-as-property-key:
  - {kind: spoken, marks: "+++", answer: "You get second, because keys get stringified and both end up as object Object, so it's one slot. Use a Map instead."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "It's second, both keys turn into the same string, object Object. A Map keeps them apart, since a Map compares keys by their deep contents."}
  - {kind: half, marks: "+.+", answer: "It logs second. Switching to a Map would fix it."}
web/object-fit-cover:
  - {kind: spoken, marks: "++", answer: "Object-fit cover does it. The catch is you lose the sides or the top, so someone's head might get chopped."}
  - {kind: swapped, marks: "x+", untrue: true, misconception: 0, answer: "Use object-fit: contain, which always fills the whole square. The cost is that the edges of the photo are cropped."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "You put background-size cover on the img, and that rescales the photo. And there's no cost really, the entire picture stays visible."}
web/percentage-height:
  - {kind: plain, marks: "++", answer: "It is 100% of a parent whose own height is auto, so there's no number to work from. I'd use min-height: 100vh."}
  - {kind: phone, marks: "++", answer: "parent has no set height so the % cant resolve. min-height 100dvh sorts it"}
  - {kind: half, marks: ".+", answer: "I would give it min-height: 100vh, which always works for me."}
web/placeholder-is-not-label:
  - {kind: phone, marks: "++", answer: "soon as u start typing the hint is gone so u forget what the box was for. put a real label above it tied with for/id"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "The grey text goes away once there's input. Add a proper linked label on screen, although screen readers are fine already as they use the name attribute as the accessible name."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "nothing much wrong, the placeholder stays on screen while u type. just make it darker and skip labels, they only duplicate it"}
web/postmessage-origin-check:
  - {kind: plain, marks: "+++", answer: "With a star, whichever site ends up in that frame gets your data, so pass the provider's URL instead. Incoming, anyone could fake a \"paid\" message, so compare event.origin first."}
  - {kind: terse, marks: "+++", answer: "out: frame may have navigated, stranger reads it. pin target to https://pay.example. in: spoofable, drop unless e.origin === that"}
  - {kind: half, marks: "..+", answer: "Any other window could send you a fake message, so the listener has to verify the sender's origin."}
web/prevent-default-vs-stop:
  - {kind: phone, marks: "++", answer: "first one = browser wont do its usual thing like follow the link. second = parents never hear about the event"}
  - {kind: swapped, marks: "xx", untrue: true, answer: "preventDefault keeps the event from bubbling up to parents, and stopPropagation cancels the built-in action such as submitting the form."}
  - {kind: half, marks: "+.", answer: "preventDefault makes the form not submit like it normally would. forgot the other one"}
web/promise-race-timeout:
  - {kind: terse, marks: "+++", answer: "Still in flight. race just picks a winner, can't stop the loser. Hand fetch AbortSignal.timeout(ms)."}
  - {kind: phone, marks: "+++", answer: "it keeps going in the background cos race only ignores the other promise, doesnt kill it. use an abortcontroller and pass the signal"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "Request gets cancelled. race aborts every losing promise. Nothing better needed."}
web/promisify-callback:
  - {kind: spoken, marks: "+++", answer: "You return new Promise, call the thing inside it, and in the callback it's, if err reject err, else resolve the data."}
  - {kind: terse, marks: "+++", answer: "(...a) => new Promise((res, rej) => fn(...a, (e, v) => e ? rej(e) : res(v)))"}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "You don't really need a promise, just put await in front of the call and it waits until the callback has fired."}
web/proxy-reactivity:
  - {kind: plain, marks: "+++", answer: "On a read, the handler notes which effect is running as a subscriber to that key. On a write, it reruns those subscribers. Mutating the unwrapped object goes unnoticed."}
  - {kind: terse, marks: "+++", answer: "get trap tracks deps, set trap triggers them. Misses mutations via the raw target."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 1, answer: "The proxy polls the object every frame and compares it with a copy, so no traps are involved. It misses nothing, even writes to the original."}
web/pseudo-class-vs-element:
  - {kind: plain, marks: "++", answer: "The first picks a whole element when something is true of it, such as being focused. The second addresses a piece of it, such as its first letter."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Pseudo-classes match a state like hover. Pseudo-elements style a part or generated content, and ::before inserts a real DOM node you can get with querySelector."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "A pseudo-class creates extra content, like before and after, while a pseudo-element matches a state such as hover or checked."}
web/query-by-role:
  - {kind: non-native, marks: "++", answer: "If somebody adds one wrapper div, test falls although button works. Better is getByRole('button', {name: 'Save'})."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "It breaks whenever the layout is rearranged. I'd look it up by role and name, or by a test id, which equally proves that the button is accessible."}
  - {kind: half, marks: "+.", answer: "It depends too much from the HTML structure, any reorder will break this test."}
web/react-automatic-batching:
  - {kind: non-native, marks: "+++", answer: "In 17 two renders, because grouping worked only in React's own handlers like onClick. In 18 only one, now grouping is everywhere automatic."}
  - {kind: swapped, marks: "xxx", untrue: true, answer: "In 17 one render, because it batches everywhere. In 18 two renders, because createRoot batches only inside of event handlers."}
  - {kind: half, marks: "+.+", answer: "Two in React 17, and one in 18 thanks to automatic batching."}
web/react-children-skip-render:
  - {kind: phone, marks: "+++", answer: "inside the body the chart jsx is rebuilt each scroll. as children its made by the parent which didnt rerender, so same object and react bails out"}
  - {kind: spoken, marks: "+++", answer: "Written inline, you make a fresh element every time state changes. Passed in, the outer component made it and hasn't run again, so React sees the same reference and skips it."}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 1, answer: "children get recreated every scroll too but react deep compares that prop and wraps it in memo automatically, identity doesnt matter"}
web/react-client-boundary:
  - {kind: spoken, marks: "+++", answer: "Everything it pulls in ships to the browser now. You can still slot server stuff in through children from above. And props have to serialise, so no plain callbacks."}
  - {kind: false-claim, marks: "++x", untrue: true, answer: "Its imports all become client code, and server content can come in as children. Props can be anything really, ordinary functions and class instances cross fine."}
  - {kind: half, marks: "+..", answer: "The whole tree of imports below it ends up in the browser bundle."}
web/react-context-basics:
  - {kind: non-native, marks: "+++", answer: "It saves you from giving props through many middle components. You receive value of closest Provider, and if there is none, the one you wrote in createContext."}
  - {kind: false-claim, marks: "++x", untrue: true, misconception: 1, answer: "It solves prop drilling. You get value from nearest provider, and if no provider exists React always throws error."}
  - {kind: half, marks: "+..", answer: "It gets rid of prop drilling for things like the theme."}
web/react-context-rerenders:
  - {kind: spoken, marks: "+++", answer: "It's a brand new object every time, so by reference the context changed. I'd useMemo it, and break user and theme out into two providers."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "New object each render, so it looks changed. Memoise it and split the contexts. Or just destructure theme, then you only subscribe to that field."}
  - {kind: half, marks: "++.", answer: "The literal is a different reference each time, so wrap it in useMemo."}
web/react-custom-hook-state:
  - {kind: plain, marks: "+++", answer: "No, each component gets a separate counter. A hook packages up behaviour, not the data. Call it once in a parent and pass the result down."}
  - {kind: terse, marks: "+++", answer: "Independent counts. Only the logic's reused. Share via context."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "Yes, they share it, because a custom hook is a singleton. Hooks exist to reuse state values, so nothing more is needed."}
web/react-effect-cleanup:
  - {kind: terse, marks: "+++", answer: "Before each re-run and on removal. Tears down listeners, intervals, sockets."}
  - {kind: false-claim, marks: "x++", untrue: true, misconception: 0, answer: "Only on unmount, never between re-runs. For unsubscribing and clearing timers."}
  - {kind: half, marks: ".++", answer: "runs when the component goes away so you can remove your event listeners"}
web/react-effect-fetch-race:
  - {kind: non-native, marks: "+++", answer: "Slow answer for old id comes after the new one and replaces it. In function returned from effect I call controller.abort()."}
  - {kind: terse, marks: "+++", answer: "Out-of-order responses. Cleanup sets ignore = true; check it before setState."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "React cancels old requests by itself, so order is not the problem. It is browser cache, I add timestamp in the URL."}
web/react-effect-object-loop:
  - {kind: plain, marks: "+++", answer: "options is a fresh reference each time, so the effect fires, stores data, causes a render and fires again. Move it into the effect and list only the plain values."}
  - {kind: false-claim, marks: "++x", untrue: true, misconception: 1, answer: "The object is new on each render, and storing the result renders again, so it loops. Remove the dependency array altogether and it will run only once."}
  - {kind: half, marks: "..+", answer: "wrap options in useMemo"}
web/react-error-boundaries:
  - {kind: phone, marks: "+++", answer: "if a child crashes in render it shows backup ui instead of a blank page. has to be a class with getDerivedStateFromError. onClick errors arent caught"}
  - {kind: spoken, marks: "+++", answer: "It's like a catch block for a subtree's rendering, you show an oops screen. Still needs a class, or componentDidCatch won't exist. And no, handlers are on their own."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "it silently retries the render till it works. you write it with reacts built in useErrorBoundary hook and yes it catches click handler errors too"}
web/react-external-store-tearing:
  - {kind: terse, marks: "+++", answer: "Two components show different values of one store in the same frame. Render yields, store mutates, render resumes. Use useSyncExternalStore."}
  - {kind: swapped, marks: "++x", untrue: true, answer: "UI shows old and new values together. Store changes while render is paused. useDeferredValue is the hook that prevents it."}
  - {kind: half, marks: "+.+", answer: "Parts of the page disagree about the same value, and useSyncExternalStore exists to stop that."}
web/react-form-actions:
  - {kind: non-native, marks: "+++", answer: "On submit React runs my function giving it FormData. useActionState gives last returned value and isPending. useFormStatus is for button inside the form to know it is sending."}
  - {kind: swapped, marks: "+xx", untrue: true, answer: "React calls function with FormData on submit. useFormStatus stores the result returned from action, and useActionState is for child to read status of parent form."}
  - {kind: half, marks: "+..", answer: "The function gets called on submit with the field values as FormData. I have not used those hooks."}
web/react-handler-called-early:
  - {kind: spoken, marks: "+++", answer: "You're invoking it while rendering, so it sets state, renders, sets state, and you get the too many re-renders crash. Stick an arrow in front."}
  - {kind: false-claim, marks: "+x+", untrue: true, misconception: 1, answer: "So the setter gets called during render, not on click. There's no loop or error, the button just does nothing. Wrap it in an arrow."}
  - {kind: half, marks: "..+", answer: "It should be onClick={() => setCount(count + 1)}."}
web/react-hydration-mismatch:
  - {kind: phone, marks: "+++", answer: "hydration is react wiring handlers onto the html the server sent. server time isnt the browsers time so markup differs. render a placeholder then set it in useEffect"}
  - {kind: false-claim, marks: "++x", untrue: true, misconception: 0, answer: "react attaches to the server html, and the time differs between the two renders. fix is check typeof window in render and show time only in browser"}
  - {kind: half, marks: ".+.", answer: "The server and the browser compute different times, so the two outputs disagree."}
web/react-jsx-compiles:
  - {kind: non-native, marks: "+++", answer: "Babel changes it to React.createElement calls, which give simple JS objects describing the screen. With small letter React thinks it is HTML tag."}
  - {kind: terse, marks: "+++", answer: "jsx() calls returning lightweight element descriptors. Lowercase compiles to a string tag, capitalised to a variable reference."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 1, answer: "It compiles to HTML string and when running it creates directly real DOM nodes. Capital letter is only style convention, without any effect."}
web/react-key-resets-state:
  - {kind: plain, marks: "+++", answer: "It is the same component in the same slot, so React reuses it, state and all. Set key to userId; when that changes the old one is destroyed and a new one created."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "React reuses the instance in that position. Add key={userId}, so a change remounts it. The editor can then read the id from props.key too."}
  - {kind: half, marks: ".+.", answer: "just put key={userId} on it"}
web/react-layout-effect:
  - {kind: terse, marks: "+++", answer: "Browser draws before useEffect fires, so one wrong frame. useLayoutEffect runs pre-paint. Cost: holds up the frame."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "useEffect is after paint. useLayoutEffect is before paint, even before the DOM is updated. It blocks painting."}
  - {kind: half, marks: "++.", answer: "The user sees a frame before useEffect runs, whereas useLayoutEffect gets in before anything is drawn."}
web/react-lazy-initial-state:
  - {kind: non-native, marks: "+++", answer: "JavaScript executes the call each time component runs, but React uses only first result and others go to trash. Write useState(() => parseBigFile())."}
  - {kind: false-claim, marks: "+x+", untrue: true, misconception: 1, answer: "The parse is executed in every render, and each new result is overwriting the state. Pass function instead of calling it."}
  - {kind: half, marks: "..+", answer: "Hand useState the function itself rather than calling it."}
web/react-lift-state:
  - {kind: terse, marks: "+++", answer: "useState in the shared parent. Both get query via props; box also gets setQuery to call."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Common parent. Value down as prop, box calls parent's onChange. That callback must be wrapped in useCallback or the state won't update."}
  - {kind: half, marks: "+..", answer: "I would hoist it into the component that renders both of them."}
web/react-long-list:
  - {kind: spoken, marks: "+++", answer: "I'd record it in the Profiler first. Then react-window, so only what's on screen exists. Memo only helps re-renders, you'd still build twenty thousand rows up front."}
  - {kind: non-native, marks: "+++", answer: "I measure with performance tab. Solution is virtual scrolling, only visible rows. With memo all rows are anyway created in DOM first time."}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 0, answer: "Row count doesn't matter with a virtual DOM, so windowing won't help. Memo already skips the off-screen rows, it's just missing keys."}
web/react-optimistic-update:
  - {kind: plain, marks: "+++", answer: "It displays the liked state straight away for as long as the request is running. If that works, you set real state and it replaces the guess. Otherwise it snaps back."}
  - {kind: false-claim, marks: "++x", untrue: true, misconception: 1, answer: "It shows a provisional value while the action runs, and the updated real state takes over on success. On failure the guess stays until you write a manual rollback."}
  - {kind: half, marks: "+..", answer: "lets you show the like instantly while the request is still pending"}
web/react-portal-events:
  - {kind: spoken, marks: "+++", answer: "It gets you out of overflow hidden and z-index trouble. And yes to both, clicks bubble up the React tree and context still comes through."}
  - {kind: false-claim, marks: "+x+", untrue: true, answer: "You do it to escape clipping and z-index. Context still works, but the click won't reach the parent, because React events follow the DOM."}
  - {kind: half, marks: "+..", answer: "So that a parent with overflow hidden cannot cut the modal off."}
web/react-ref-as-prop:
  - {kind: spoken, marks: "+++", answer: "In 18 you wrap it with forwardRef, in 19 you just pull ref out of props. And useImperativeHandle lets you hand back an object with only focus on it."}
  - {kind: swapped, marks: "xx+", untrue: true, answer: "In 18 ref's just a normal prop, and 19 brought in forwardRef, which you now need. For only focus, it's useImperativeHandle."}
  - {kind: half, marks: "+..", answer: "On React 18 I would use forwardRef and attach it to the input."}
web/react-render-vs-commit:
  - {kind: plain, marks: "+++", answer: "Render is React running your functions and diffing the result. Commit is writing those changes to the page. If the diff is empty, nothing gets touched."}
  - {kind: swapped, marks: "xx+", untrue: true, answer: "Commit is where React calls the components and diffs, and render is where it writes to the DOM. If nothing differs, the DOM is left alone."}
  - {kind: half, marks: "++.", answer: "render runs the components to figure out the ui, commit patches the real dom"}
web/react-rerender-triggers:
  - {kind: phone, marks: "+++", answer: "setState with a new value, a context it uses updating, or whatever is above it rerendering"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "own state changing, context changing, parent rerendering, or assigning to ref.current"}
  - {kind: half, marks: "+..", answer: "It runs again whenever you update one of its useState values."}
web/react-server-state-cache:
  - {kind: phone, marks: "+++", answer: "api data is just a snapshot of someone elses truth and gets outdated. react query does caching dedupe and refetch for you. dropdown flag is plain useState in the dropdown"}
  - {kind: false-claim, marks: "++x", untrue: true, misconception: 0, answer: "server data goes stale since backend owns it. query lib caches and refetches. the open flag goes in the global store like all ui state should"}
  - {kind: half, marks: ".++", answer: "TanStack Query would give caching and background refetching. The flag stays inside the dropdown component."}
web/react-server-vs-client:
  - {kind: terse, marks: "++++", answer: "Server or build only. Zero JS shipped for them, can hit the DB directly. Client for hooks like useState and onClick."}
  - {kind: false-claim, marks: "++++", untrue: true, misconception: 0, answer: "Server only, marked with \"use server\" at the top. Not in the bundle, direct DB access. Client for state and handlers."}
  - {kind: half, marks: "+..+", answer: "they only run on the backend, and you need a client one for clicks and state"}
web/react-streaming-suspense:
  - {kind: plain, marks: "+++", answer: "Put a Suspense around just the reviews. The browser gets the page with a skeleton at once and the reviews' HTML later. The rest becomes interactive without waiting for them."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Wrap the reviews in Suspense. The shell comes first with a fallback, then the browser makes a second request for the reviews' HTML. Each boundary hydrates separately."}
  - {kind: half, marks: "+..", answer: "id wrap the reviews component in its own suspense with a spinner"}
web/react-strict-mode-twice:
  - {kind: spoken, marks: "+++", answer: "That's StrictMode, it mounts, unmounts and remounts to show you forgot to tidy up. Prod only runs it once. Just return a proper teardown."}
  - {kind: non-native, marks: "+++", answer: "StrictMode does it on purpose for finding effects without cleanup. In production build no. I should return function which reverses what effect did."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 1, answer: "Yeah, that's a known bug in React 18, and it hits production as well. You just downgrade to 17 until they patch it."}
web/react-suspense-lazy:
  - {kind: plain, marks: "+++", answer: "lazy defers fetching the chunk until the component is first shown, and Suspense displays a spinner in the meantime. If the import rejects, an error boundary has to catch it."}
  - {kind: terse, marks: "+++", answer: "Chunk fetched on demand; Suspense fallback while waiting; failure throws to error boundary."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 1, answer: "lazy downloads everything at start-up but delays state updates. Suspense shows nothing while loading; its fallback is the error screen for a failed download."}
web/react-transition-vs-debounce:
  - {kind: terse, marks: "+++", answer: "List update becomes non-urgent, keystrokes can interrupt it. Text field's setState stays outside. No timer, unlike debounce; starts immediately."}
  - {kind: phone, marks: "+++", answer: "react renders the list in the background and drops it if you type again. keep the input value update normal. debounce waits a set 300ms, this doesnt wait"}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "Moves rendering to a worker thread. The list update stays outside, the input goes in. Same as debounce with a built-in 300ms delay."}
web/react-use-promise:
  - {kind: non-native, marks: "+++", answer: "use pauses the component until promise is ready. But on retry fetchUser is called again and gives other promise, so forever. Create it in server parent and pass by prop."}
  - {kind: terse, marks: "+++", answer: "Suspends till resolved. Fresh promise every render, so never done. Cache the promise by id."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "use is shortcut of useEffect and caches request by arguments. It repeats because dependency array is missing, so add [id] as second argument."}
web/react-usememo-vs-usecallback:
  - {kind: terse, marks: "++++", answer: "useMemo keeps a value, useCallback keeps a function. First for heavy computation; either when a memo'd child or deps array needs the same reference."}
  - {kind: phone, marks: "++++", answer: "usememo stores what the fn returned, good for slow sorts. usecallback stores the fn, good when passing it to a React.memo child"}
  - {kind: wrong, marks: "xx..", untrue: true, misconception: 0, answer: "useMemo caches the component, useCallback caches API responses. useCallback by itself stops any child re-rendering."}
web/react-usereducer-when:
  - {kind: phone, marks: "+++", answer: "you dispatch an action and (state, action) => newState works out the rest. nice when lots of fields move together. no mutating or side effects in it"}
  - {kind: false-claim, marks: "++x", untrue: true, misconception: 1, answer: "dispatch actions, reducer returns next state. good for complex related state. the reducer is where you should do your api calls"}
  - {kind: half, marks: "+..", answer: "You send actions, and one function takes the old state plus the action and gives back the new state."}
web/react-zero-and-render:
  - {kind: phone, marks: "+++", answer: "you get a literal 0 on screen, && hands back the 0 and react prints numbers. use length > 0 &&"}
  - {kind: spoken, marks: "+++", answer: "Oh, the stray zero. The expression evaluates to the number, not false, and numbers are valid children. Double-bang it or use a ternary."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "nothing shows, react skips every falsy value so theres nothing to fix"}
web/reduced-motion:
  - {kind: plain, marks: "++", answer: "People with inner-ear balance conditions can get nausea or vertigo from it. I'd switch the effects off when their operating system asks for less motion, using the media query."}
  - {kind: terse, marks: "++", answer: "folks prone to motion sickness, migraines. @media (prefers-reduced-motion: reduce) { animation: none }"}
  - {kind: half, marks: "+.", answer: "It can make some visitors feel seasick, particularly those with balance disorders."}
web/render-blocking-css:
  - {kind: terse, marks: "+++", answer: "else you'd see a flash of raw html. put top-of-page rules in a style tag, pull the remainder async"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "browser won't show unstyled content. inline above-fold css, load the rest non-blocking. splitting it with @import makes it download faster too"}
  - {kind: half, marks: ".+.", answer: "you paste the css for the first screenful straight into the html"}
web/rendering-pipeline:
  - {kind: terse, marks: "+++", answer: "build DOM + CSSOM from the text, compute where and how big each box is, raster, stack the layers"}
  - {kind: spoken, marks: "+++", answer: "It reads the markup into a tree, same with the styles, merges them, then figures out coordinates and dimensions for everything, and then actually draws it to the screen."}
  - {kind: half, marks: "+..", answer: "html gets parsed to the DOM, css to the CSSOM, then the browser does its thing"}
web/request-waterfall:
  - {kind: phone, marks: "+++", answer: "ur paying the ping 4 times back to back. kick off chunk n data at the same time, and have the server return user+orders in one call"}
  - {kind: spoken, marks: "+++", answer: "It's latency, each hop waits on the one before. Fire whatever doesn't depend on anything all at once, and for the rest let the backend join it up and inline it."}
  - {kind: half, marks: "+..", answer: "its a waterfall, every step costs a whole round trip n mobile ones are long"}
web/resource-hints:
  - {kind: spoken, marks: "+++", answer: "Preload is, grab this now, this page needs it. Prefetch is, grab it when you're bored, the next page might. Preconnect just does the handshake with that host early."}
  - {kind: plain, marks: "+++", answer: "Preload starts an important download for the page you're on, prefetch stocks the cache for where you'll probably go next, and preconnect gets DNS and TLS done ahead of time."}
  - {kind: half, marks: "..+", answer: "Preconnect, that one sets up the socket to another domain ahead of time. The other two I always confuse."}
web/responsive-images:
  - {kind: phone, marks: "++", answer: "export a few widths n list em in srcset so phones grab the small one, and switch to webp/avif"}
  - {kind: non-native, marks: "++", answer: "I prepare 400, 800 and 1600 versions and browser selects which it needs. Instead of JPEG I encode in AVIF, it is lighter."}
  - {kind: half, marks: ".+", answer: "convert it to webp, way smaller than jpeg"}
web/roving-tabindex:
  - {kind: spoken, marks: "+++", answer: "Tab should land on the active one and next press goes out to the panel. Left and right walk along them. Active gets tabindex zero, others minus one, and you swap as you go."}
  - {kind: non-native, marks: "+++", answer: "Whole list takes only one Tab press, inside we travel with arrows. In keydown I put tabindex 0 on new tab, -1 on all others, and call focus."}
  - {kind: half, marks: ".+.", answer: "Um, so the left and right keys should take you to the previous and next tab, that's what I remember."}
web/send-data-on-page-exit:
  - {kind: phone, marks: "++", answer: "fire it on visibilitychange when state is hidden, w sendBeacon so it still goes after the tab dies"}
  - {kind: swapped, marks: "x+", untrue: true, misconception: 0, answer: "Use beforeunload, which phones always fire reliably, and send with navigator.sendBeacon so the request survives the page."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "keep unload but make the handler async n await the fetch, browser holds the page open til the promise resolves"}
web/service-worker-waiting:
  - {kind: phone, marks: "+++", answer: "new one sits idle til every tab using the old one is closed. self.skipWaiting() forces it, but then an open page w old js can get new files that dont match"}
  - {kind: plain, marks: "+++", answer: "It's installed but queued while the previous worker still has clients. skipWaiting promotes it straight away, at the risk of a running v1 page being fed v2 resources."}
  - {kind: half, marks: ".+.", answer: "u can call skipWaiting in the install handler so it takes over right away"}
web/shadow-dom-encapsulation:
  - {kind: non-native, marks: "++", answer: "CSS rules of page cannot enter inside, and inside rules cannot go out. For theme the component reads variables like --brand which page defines."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "It scopes styles in both directions, and in closed mode it's a secure sandbox against malicious page scripts. You theme with CSS variables or ::part."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "It is a copy of DOM in memory for fast diffing, like in React. Styles are not isolated, so for theme you target inner classes with normal selectors."}
web/skip-link:
  - {kind: terse, marks: "++", answer: "hop over the menu straight to the article. tab stop number one"}
  - {kind: spoken, marks: "++", answer: "It's so you don't have to, like, tab through fifty header links on every page, and it should be the very first thing you land on."}
  - {kind: half, marks: "+.", answer: "lets keyboard folks get past the nav bar to the actual content"}
web/snapshot-test-limits:
  - {kind: terse, marks: "++", answer: "only \"same as last time\", says nothing on being right. swap for a few targeted expects, eg total shows 42"}
  - {kind: phone, marks: "++", answer: "just that the html differs or not, n if u rubber stamp it bugs get saved as expected. id assert the 2 or 3 things that actually matter"}
  - {kind: half, marks: "+.", answer: "they just tell you the output changed, not whether it's any good"}
web/spa-refresh-404:
  - {kind: terse, marks: "+++", answer: "clicks never hit the server, js rewrites the address. F5 does, and there's no /orders/7 file. try_files $uri /index.html"}
  - {kind: swapped, marks: "++x", untrue: true, misconception: 1, answer: "clicks are routed in the browser via pushState, reload asks the host for a file it lacks. fix: add a * route in react router"}
  - {kind: wrong, marks: "xx.", untrue: true, answer: "clicking fetches the page from the server fine, but refresh never contacts it and reads an expired cache entry. clear the cache"}
web/spa-route-announcements:
  - {kind: phone, marks: "+++", answer: "js just swaps the content, browser never reloads so the reader has nothing to say. after each route focus the h1 and change document.title"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "No full load happens so nothing is spoken. pushState resets focus to the top of the page, so move it to the new heading, and set a fresh title."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 1, answer: "screen readers cant read anything js renders. put aria-live on the whole app root, and the router should never touch focus or title"}
web/ssr-ssg-csr-choice:
  - {kind: phone, marks: "+++", answer: "docs prebuilt, they barely change. products ssr cos prices must be current n google needs to see them. editor client side, behind login n super interactive"}
  - {kind: swapped, marks: "xx+", untrue: true, answer: "Render the docs on the server per request since they rarely change, and generate products statically since that keeps prices live. The editor is client-rendered, as it needs no SEO."}
  - {kind: half, marks: "+..", answer: "docs shud be static, same for everybody so stick em on a cdn. others idk"}
web/sticky-not-sticking:
  - {kind: spoken, marks: "+++", answer: "First, did you actually give it top zero. Then is its wrapper only as tall as it is, 'cause then it's got nowhere to go. And is anything further up overflow hidden."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Check it has a top value, that the parent is tall enough, and that no ancestor has overflow auto. Sticky also takes it out of flow, so pad the content below."}
  - {kind: half, marks: "+..", answer: "Usually it's, um, that somebody forgot to set top on it."}
web/tabindex-values:
  - {kind: plain, marks: "+++", answer: "With 0 you reach it by Tab wherever it sits in the markup. With -1 only element.focus() gets there. Anything above zero is visited ahead of everything else."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Zero makes it tabbable in document order. Minus one is focusable from code but not Tab, and screen readers can't read it any more. Positive numbers go before the rest."}
  - {kind: half, marks: "+..", answer: "Zero means you can tab to it in the normal sequence. I haven't used the other values."}
web/test-behaviour-not-state:
  - {kind: plain, marks: "+++", answer: "Rename the variable and it goes red though nothing is broken; disconnect the button and it stays green. It should press plus and look for a 1 on screen."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "It fails on harmless refactors and passes with a broken button. Click and check the displayed count. Once you hit 100% coverage, that proves the UI works."}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 0, answer: "It can run slowly and it can use too much memory. The better approach is a separate test for every private method, asserting on all the internal state."}
web/test-out-of-order-responses:
  - {kind: plain, marks: "+++", answer: "I'd have the mock return promises that I settle by hand. Type \"ca\", then \"cat\", answer \"cat\" first and \"ca\" afterwards, and expect the list still to show cat's results."}
  - {kind: terse, marks: "+++", answer: "deferred stubs. fire A, fire B, release B, release A. screen must show B"}
  - {kind: half, marks: "..+", answer: "I would do two searches and check at the end that the results belong to the most recent one."}
web/then-missing-return:
  - {kind: non-native, marks: "+++", answer: "Prints undefined, because arrow with curly braces is not returning the promise so next then gets nothing. Write () => load()."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "undefined, because first callback returns nothing. The chain still waits for any promise started inside, only value is lost. Add return before load()."}
  - {kind: half, marks: "+..", answer: "I think it logs undefined, but I could not say why."}
web/third-party-scripts:
  - {kind: spoken, marks: "+++", answer: "Async only helps the download, they still hog the same thread as your UI. I'd bin the trackers nobody looks at, and only load chat when someone clicks the bubble."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "They still execute on the main thread. Remove the ones that aren't worth it and load the rest on idle. Using defer would also make them run in a worker."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "So async scripts run on their own thread, it can't be CPU, it's just DNS. I'd add a dns-prefetch for each and that's it."}
web/three-ways-to-hide:
  - {kind: spoken, marks: "+++", answer: "Display none, it's gone and stuff closes up. Visibility hidden leaves a hole but you can't click it. Opacity zero, still there, still takes room, and you can totally click it."}
  - {kind: terse, marks: "+++", answer: "none: no room, dead. hidden: room kept, dead. opacity 0: room kept, clicks and tab work"}
  - {kind: half, marks: "+..", answer: "So with display none it doesn't occupy anything on the page. The other two just, like, make it invisible somehow."}
web/transition-vs-keyframes:
  - {kind: non-native, marks: "++", answer: "Transition when something goes from A to B, like button colour on hover. Keyframes when there are many stages or it must turn forever, like loader."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Transitions are for simple state changes, keyframes for multi-step or looping motion. A keyframe animation also stays on its last frame by default."}
  - {kind: half, marks: "+.", answer: "Transition I use for make smooth the change from closed to opened state."}
web/tree-shaking-fails:
  - {kind: plain, marks: "++", answer: "It's built with require and module.exports, so the bundler can't tell what is used, or its files do things merely by being imported, so they can't be dropped safely."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "It ships as CommonJS, or its modules have side effects. Either stops the browser, which does the tree shaking at load time, from removing code."}
  - {kind: wrong, marks: "x.", untrue: true, answer: "It is published as ES modules, which are too dynamic to analyse, and it's written in TypeScript, whose types stay in the bundle."}
web/truthy-empty-values:
  - {kind: phone, marks: "+++", answer: "true true false. [] is an object and objects always pass, and the only string that fails is the blank one"}
  - {kind: false-claim, marks: "xx+", untrue: true, misconception: 0, answer: "false true false. empty array has nothing in it so its falsy, strings are only falsy when empty"}
  - {kind: half, marks: "+..", answer: "The output is true, true and then false."}
web/try-around-timer:
  - {kind: plain, marks: "+++", answer: "No. By the time the timer fires, the try block is long gone from the stack. Put the try/catch within the timer's function."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "It does not run, because the callback executes after the try has exited, on the microtask queue like all timers. Catch the error inside the callback."}
  - {kind: half, marks: "+..", answer: "nope, it ends up as an uncaught exception"}
web/ts-array-covariance:
  - {kind: non-native, marks: "+++", answer: "Compiles, TypeScript permits string[] go into wider array type. Then crash, because 1 is inside words and has no trim. Declare wide as readonly (string|number)[]."}
  - {kind: false-claim, marks: "+x+", untrue: true, misconception: 1, answer: "It compiles since arrays are covariant. In runtime the push itself throws, like in Java. Make wide a ReadonlyArray."}
  - {kind: half, marks: ".+.", answer: "It crashes on trim, because both names share one array and the first item is the number 1."}
web/ts-as-const:
  - {kind: spoken, marks: "+++", answer: "Role's admin or guest. The as const keeps the exact literals in a readonly tuple, and if you drop it you just get string."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "It's the union admin or guest. As const gives a readonly tuple of literals and freezes the array at run time too. Without it, string."}
  - {kind: half, marks: "+..", answer: "Role comes out as \"admin\" | \"guest\"."}
web/ts-assertion-no-conversion:
  - {kind: plain, marks: "+++", answer: "The compiler is happy and the output is 51. The cast disappears in the emitted code, so this is still string concatenation."}
  - {kind: terse, marks: "+++", answer: "Compiles. \"51\". as is types only, no conversion."}
  - {kind: wrong, marks: "+xx", untrue: true, misconception: 0, answer: "It compiles and prints 6, because as number converts the string to a number before the addition."}
web/ts-branded-ids:
  - {kind: spoken, marks: "+++", answer: "They're both just string with a nickname. So you tag them, string and underscore brand user. It's all compile time, so it's free."}
  - {kind: non-native, marks: "+++", answer: "Typing is structural, alias is only other name for string. I make string & { __tag: \"order\" } different for each. In runtime zero overhead."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "That's only allowed because strict mode is off. Turn it on and aliases become distinct, though each id then gets boxed at run time."}
web/ts-catch-unknown:
  - {kind: non-native, marks: "+++", answer: "It is unknown, since somebody can throw string or number or whatever. I write if (e instanceof Error) and then use message."}
  - {kind: false-claim, marks: "++x", untrue: true, misconception: 0, answer: "Type is unknown because anything can be thrown. To solve you write catch (e: Error) and it compiles."}
  - {kind: half, marks: "+.+", answer: "e is unknown, so guard it with instanceof Error first."}
web/ts-const-literal-inference:
  - {kind: non-native, marks: "+++", answer: "a is exactly \"GET\" type and b is string, because to let you can assign other text later, so compiler makes it more wide."}
  - {kind: swapped, marks: "xx.", untrue: true, answer: "a is string and b is the literal \"GET\", because compiler follows let variables more precisely."}
  - {kind: half, marks: "++.", answer: "a gets the literal type \"GET\", and b gets string."}
web/ts-declaration-files:
  - {kind: plain, marks: "+++", answer: "It holds only signatures and types for some JavaScript, with no code. Try npm install @types/thing, and if there is none, write a declare module stub."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "It holds types without implementation, and the compiler verifies them against the actual JavaScript. Install the @types package, or write your own declaration."}
  - {kind: half, marks: ".+.", answer: "usually i just npm i the @types package for it"}
web/ts-enum-vs-union:
  - {kind: terse, marks: "+++", answer: "Enum compiles to a real object; union vanishes. Enum param needs Dir.Up, union takes \"up\"."}
  - {kind: phone, marks: "+++", answer: "enum leaves actual js behind, union leaves none. with the enum you cant pass the raw string, with the union you can"}
  - {kind: wrong, marks: "x+x", untrue: true, misconception: 0, answer: "Both erased, like everything in TS. Callers can pass plain strings to either."}
web/ts-infer-keyword:
  - {kind: phone, marks: "+++", answer: "infer grabs whatever type is inside the promise and names it U. A is Promise<number>, B stays string"}
  - {kind: false-claim, marks: "+x+", untrue: true, misconception: 0, answer: "infer pulls out the inner type as U. A is number since it unwraps all the layers, B is string"}
  - {kind: half, marks: ".++", answer: "A is Promise<number> and B is string."}
web/ts-mapped-type:
  - {kind: terse, marks: "+++", answer: "Iterates T's string keys, as rewrites each name to getX. G = { getAge: () => number }."}
  - {kind: false-claim, marks: "++x", untrue: true, answer: "Loops over string keys, as renames them via the template. G = { getAge: number }."}
  - {kind: half, marks: "..+", answer: "G ends up with one method getAge that returns a number"}
web/ts-migrate-javascript:
  - {kind: plain, marks: "+++", answer: "Turn on allowJs and rename files bit by bit. Begin lenient and enable the strict flags one after another. Run tsc in the pipeline and block new JavaScript files."}
  - {kind: terse, marks: "+++", answer: "Mixed codebase, file by file. Ratchet up strictness. CI fails on type errors or new anys."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "The two languages cannot import each other, so you have to freeze features and convert every file in one pull request."}
web/ts-non-null-assertion:
  - {kind: terse, marks: "+++", answer: "! means trust me, not null. Nothing emitted, so may crash. ?. really tests and yields undefined."}
  - {kind: false-claim, marks: "++x", untrue: true, answer: "! asserts non-null to the compiler, can still throw at runtime. ?. returns an empty string when user is missing."}
  - {kind: half, marks: "+..", answer: "the bang tells ts that user definitely isnt null"}
web/ts-object-keys-string:
  - {kind: plain, marks: "+++", answer: "A value can carry fields that its type never mentions, and Object.keys would list those as well. Casting is fine for a constant you defined yourself with nothing extra."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Objects can have more properties than their type, and Object.keys returns those too, along with inherited ones. Assert only for a literal you built yourself."}
  - {kind: half, marks: "..+", answer: "casting is ok when you made the object right there and know its exact keys"}
web/ts-omit-on-union:
  - {kind: terse, marks: "+++", answer: "Just { kind: \"a\" | \"b\" }. keyof union = common keys only. Use T extends any ? Omit<T, K> : never."}
  - {kind: phone, marks: "+++", answer: "only kind survives, x and y are gone cos omit doesnt distribute and only sees shared keys. make a DistributiveOmit with a conditional type"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "Both variants minus id, x and y kept. Omit distributes over unions by itself. Nothing to do."}
web/ts-overloads:
  - {kind: spoken, marks: "+++", answer: "You list a few signatures and then one real function, which has to typeof its way through the cases. Worth it when string in means string out, and number in, number out."}
  - {kind: false-claim, marks: "xx+", untrue: true, misconception: 0, answer: "Each overload gets its own body and the compiler dispatches for you, like Java. They beat a union when the return type depends on the argument."}
  - {kind: half, marks: "+..", answer: "You declare multiple call signatures above a single function body."}
web/ts-private-vs-hash:
  - {kind: phone, marks: "+++", answer: "private is just a tsc thing, gone after compile. # is locked by the js engine itself. stringify shows the private one but not the # one"}
  - {kind: spoken, marks: "+++", answer: "The keyword only stops you in the type checker, while the hash is properly hidden when it runs. So it's the keyword one that leaks into JSON."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "private is enforced at runtime so js callers cant see it, # is just a naming convention. only the # one shows in json"}
web/ts-readonly-alias:
  - {kind: non-native, marks: "+++", answer: "Yes compiles, output is 2. readonly is only check of compiler for that one reference, by other alias the object can be modified."}
  - {kind: terse, marks: "+++", answer: "Compiles, logs 2. Compile-time only; a mutable alias bypasses it."}
  - {kind: wrong, marks: "+xx", untrue: true, misconception: 1, answer: "It compiles and prints 1, because assigning to b makes a copy, so readonly value is fully protected always."}
web/ts-tuple-vs-array:
  - {kind: phone, marks: "+++", answer: "first is exactly 2 items, string then number. second is any amount in any mix. both just normal js arrays once compiled"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "tuple is fixed length typed by position and ts never lets you change its elements. other is any length either type. both plain arrays at runtime"}
  - {kind: half, marks: "+..", answer: "The first is a pair, with a string in slot zero and a number in slot one."}
web/ts-type-predicate:
  - {kind: phone, marks: "+++", answer: "inside if(isText(v)) v becomes string. compiles fine, ts takes your word for it. so a number gets through and .trim blows up"}
  - {kind: false-claim, marks: "+x.", untrue: true, misconception: 0, answer: "it narrows x to string when true. wont compile tho, ts checks that the body matches the predicate"}
  - {kind: half, marks: "+..", answer: "It is a type guard, so callers see a string in the true branch."}
web/ts-unchecked-index:
  - {kind: plain, marks: "+++", answer: "The compiler calls it a string, but it is undefined and trim gives a TypeError. Enable noUncheckedIndexedAccess."}
  - {kind: swapped, marks: "++x", untrue: true, answer: "x is typed string, and the call throws because it is undefined. The option that catches it is noImplicitAny."}
  - {kind: half, marks: "++.", answer: "ts thinks its a string but it crashes when you run it"}
web/ts-union-vs-intersection:
  - {kind: non-native, marks: "+++", answer: "With | value is A or B, so I can touch only fields existing in both. With & it is both together and I have all fields."}
  - {kind: swapped, marks: "+xx", untrue: true, misconception: 0, answer: "A | B is one or other, and I can read all properties of both. A & B has only the properties which are common."}
  - {kind: half, marks: "+..", answer: "The union means that the value is either an A or a B."}
web/ts-validate-api-response:
  - {kind: terse, marks: "+++", answer: "json() is any, assignable to anything. Parse with Zod at the boundary, get User from z.infer."}
  - {kind: false-claim, marks: "+x.", untrue: true, misconception: 0, answer: "json() returns any so no check. Use a generic fetchJson<User>() helper, which validates the shape at runtime."}
  - {kind: half, marks: "+..", answer: "The result of json() is any, so the compiler simply believed the annotation."}
web/ts-why-generics:
  - {kind: spoken, marks: "++", answer: "Pass numbers in and you get a number out, type-wise, whereas any just throws that away. And TypeScript figures T out from what you pass."}
  - {kind: non-native, marks: "++", answer: "Return keeps same type as the items, so autocomplete and checks still work. T is deduced from the array given in call."}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 1, answer: "It's faster, because the compiler generates a separate copy for each type. And T gets picked at run time by looking at the first element."}
web/user-event-vs-fire-event:
  - {kind: phone, marks: "++", answer: "fireEvent shoots 1 raw event. userEvent does everything a person would trigger, hover focus keydown keyup, so its closer to real life"}
  - {kind: spoken, marks: "++", answer: "With fireEvent you get only that click and nothing else, whereas userEvent plays out the pointer down, focus, pointer up, all of it, so it finds real bugs."}
  - {kind: half, marks: ".+", answer: "userEvent acts like an actual person, goes thru focus n each keystroke"}
web/value-attribute-vs-property:
  - {kind: plain, marks: "++", answer: "You get Bob from input.value and Ann from getAttribute. The HTML only supplies the starting text, while the property tracks what is in the box right now."}
  - {kind: swapped, marks: "xx", untrue: true, answer: "input.value gives Ann and getAttribute gives Bob, because the property holds the initial value and the attribute follows what the user types."}
  - {kind: half, marks: "+.", answer: "input.value comes back as Bob and getAttribute comes back as Ann, though I couldn't tell you why."}
web/visible-focus:
  - {kind: plain, marks: "++", answer: "Anyone navigating with Tab would have no idea which control they are on. I'd draw the ring only under :focus-visible so that mouse clicks don't trigger it."}
  - {kind: swapped, marks: "+x", untrue: true, answer: "People on a keyboard can't tell what's selected any more. I'd offer :focus-within, which is the selector that matches only keyboard focus and not clicks."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "It breaks nothing for keyboard users, because tabbing onto a control triggers its hover style. I'd remove the outline and strengthen the hover colours."}
web/visual-regression-noise:
  - {kind: spoken, marks: "+++", answer: "Run them all in the same Docker image, stub out timestamps and random avatars, and don't snap until the fonts are in and nothing's still moving."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Pin the browser and OS, mask dates, and wait for animations to end. Then raise the diff tolerance to 20%, which costs nothing in missed regressions."}
  - {kind: half, marks: ".+.", answer: "I'd, um, freeze the date and use fixed seed data so the page says the same thing each time."}
web/wcag-principles:
  - {kind: phone, marks: "++", answer: "perceivable operable understandable robust, n most companies/laws go for AA"}
  - {kind: swapped, marks: "+x", untrue: true, answer: "Perceivable, operable, understandable and robust. Nearly all organisations aim for AAA, since that is what the law normally requires."}
  - {kind: half, marks: ".+", answer: "cant remember the four tbh but everyone shoots for double A"}
web/web-font-swap:
  - {kind: non-native, marks: "+++", answer: "With font-display swap the system font is shown meanwhile. When real one comes, lines jump because letters have other width. I tune fallback with size-adjust to be same size."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "font-display: swap shows a fallback and makes the font download faster. The text may reflow on swapping, so match the fallback's metrics."}
  - {kind: half, marks: "+..", answer: "I write font-display swap in the font-face, then text appears at once in other font."}
web/write-curry:
  - {kind: non-native, marks: "+++", answer: "Instead f(a,b,c) you write f(a)(b)(c). Inner function is remembering previous values thanks to closure. Good for preparing function like logError from general log."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "It makes f(a,b) into f(a)(b), with closures holding earlier arguments, useful for preconfigured helpers. JavaScript does it automatically when you pass less arguments."}
  - {kind: half, marks: "+..", answer: "It means rewriting a function so that it takes its arguments one call at a time."}
