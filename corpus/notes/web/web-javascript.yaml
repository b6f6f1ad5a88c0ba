web/var-let-const:
  plainly: >-
    There are three ways to declare a variable. Where can each be seen from, and which can be given a new value?
  assume: >-
    Modern JavaScript, with the declarations inside a function.
  why: >-
    Narrow scope stops a loop's or a branch's variable from leaking into the rest of the function. `const` protects the
    name and not the value, so an object held in one can still be changed. `Object.freeze` deals with that, one level
    deep.
  example: |-
    ```javascript
    if (true) { var a = 1; let b = 2; }
    console.log(typeof a, typeof b);
    // => number undefined
    ```

web/loose-vs-strict-equality:
  plainly: >-
    What does the third equals sign change, and which form is the better habit?
  assume: >-
    The general rule is enough, without every special case.
  why: >-
    Loose equality is not even transitive, so you cannot reason from one comparison to the next. The one common
    deliberate use is `x == null`, which matches `undefined` as well. Both operators compare two objects by identity,
    never by contents.
  example: |-
    ```javascript
    console.log("" == 0, 0 == "0", "" == "0");
    // => true true false
    ```

web/null-vs-undefined:
  plainly: >-
    JavaScript has two ways to say "nothing". When is each used, and what type does each claim to be?
  assume: >-
    Any modern runtime. Give the exact strings for the types.
  why: >-
    The language treats them differently in two places that matter. Default parameters apply only to `undefined`, and
    JSON drops such properties while keeping `null`. An update API can thus tell "leave this alone" from "clear this".
  example: |-
    ```javascript
    const patch = { a: undefined, b: null };
    console.log(JSON.stringify(patch));
    // => {"b":null}
    ```

web/closure-private-state:
  plainly: >-
    What does the word closure mean, and how would you use one to keep a count that no other code can tamper with?
  assume: >-
    Plain functions, with no classes or `#` fields.
  why: >-
    Variables live for as long as something can reach them, not just until their function returns. What is kept is the
    variable itself, so functions made in the same call see each other's changes. A forgotten listener can keep large
    data alive in the same way.
  example: |-
    ```javascript
    const make = (n = 0) => () => ++n;
    const a = make(), b = make();
    console.log(a(), a(), b()); // => 1 2 1
    ```

web/nullish-vs-or:
  plainly: >-
    Someone mutes the sound and gets the default volume back. What causes that, and how should the default be written?
  assume: >-
    ES2020 or later. The volume is a number, or absent if it was never set.
  why: >-
    One operator asks whether a value is truthy, and the other whether it is there at all. For settings you nearly
    always mean the second. Note that `NaN` counts as present, so a failed number conversion still needs its own check.
  example: |-
    ```javascript
    console.log(false || true); // => true
    console.log(false ?? true); // => false
    ```

web/default-array-sort:
  plainly: >-
    You sort three numbers without saying how. What order do you get, for what reason, and how do you get smallest
    first?
  assume: >-
    An ordinary array, not a typed one.
  why: >-
    An array may hold anything, so the default uses a form that nearly every value has: text, compared by UTF-16 code
    unit. Tests with single digits hide the problem. A comparator must return a negative, zero or positive number, so `a
    > b` is not enough.
  example: |-
    ```javascript
    console.log(["a", "Z"].sort().join()); // => Z,a
    console.log([5, 25].sort().join()); // => 25,5
    ```

web/for-in-vs-for-of:
  plainly: >-
    The two loops differ by one word. What lands in the loop variable with each, and which is right for an array?
  assume: >-
    Modern JavaScript, and an array such as `["a", "b"]`.
  why: >-
    The older loop inspects any object's properties and has no idea what an array is. The newer one asks the object for
    its iterator, so it also works on maps, sets and strings. If you need the position too, loop over `array.entries()`.
  example: |-
    ```javascript
    for (const i in ["a"]) console.log(i + 1);
    // => 01
    ```

web/var-in-timer-loop:
  plainly: >-
    A loop sets three timers that each log the counter. What do they show, why, and what tiny edit makes them count up?
  assume: >-
    Any modern browser or Node.js.
  why: >-
    A callback holds on to a variable, not to the value that it had at the time. The language gives a `for` header with
    `let` special treatment, copying the value into a fresh variable for each pass. Declare it above the loop and the
    bug returns.
  example: |-
    ```javascript
    let i;
    const fs = [];
    for (i = 0; i < 2; i++) fs.push(() => i);
    console.log(fs[0](), fs[1]()); // => 2 2
    ```

web/temporal-dead-zone:
  plainly: >-
    Two variables are each used a line before they are declared. How does that go for each, and why?
  assume: >-
    A fresh script, with no other `a` or `b` around.
  why: >-
    Failing loudly is deliberate: an early read is nearly always a bug, and a `const` should never be seen with two
    values. The zone is about time and not position. A function written above the declaration can use the variable if it
    is called later.
  example: |-
    ```javascript
    const x = 1;
    try { console.log(x); let x = 2; }
    catch (e) { console.log(e.name); }
    // => ReferenceError
    ```

web/detached-method-this:
  plainly: >-
    A method works on its object, but breaks once you put it in a variable and call that. What has changed, and how do
    you repair it?
  assume: >-
    `greet` uses ordinary method syntax, in an ES module.
  why: >-
    Think of `this` as a hidden argument, filled in by whatever stands before the dot. Unlike Python, reading a method
    does not attach it to its object. It usually bites when you hand over a callback, as in `setTimeout(user.greet)`.
  example: |-
    ```javascript
    const a = { n: 1, get() { return this.n; } };
    const b = { n: 2, get: a.get };
    console.log(b.get(), a.get.bind(a)()); // => 2 1
    ```

web/arrow-function-this:
  plainly: >-
    What does `this` mean inside an arrow function, and why is that handy in one place and a trap in another?
  assume: >-
    An ES module, with the object literal at its top level.
  why: >-
    An arrow has no `this` of its own, so the word is looked up outwards like any variable, and even `bind` cannot
    change it. An arrow in a class field does get the instance, because fields are evaluated during construction, at the
    cost of one function for each object.
  example: |-
    ```javascript
    const cart = {
      rate: 2,
      scale(xs) { return xs.map(x => x * this.rate); },
    };
    console.log(cart.scale([1, 2]).join()); // => 2,4
    ```

web/prototype-chain:
  plainly: >-
    You ask an object for something that was never put on it. Where does JavaScript look, what if it finds nothing, and
    where do classes fit in?
  assume: >-
    Ordinary objects, with no proxies or getters.
  why: >-
    The link is live, so a method added to a prototype appears on objects that already exist. That is how polyfills
    work, and why prototype pollution is dangerous. An ordinary write does not travel up: it makes an own property that
    hides the inherited one.
  example: |-
    ```javascript
    const base = { n: 1 };
    const o = Object.create(base);
    base.n = 2;
    console.log(o.n, Object.hasOwn(o, "n"));
    // => 2 false
    ```

web/map-vs-plain-object:
  plainly: >-
    You want to look things up by all sorts of keys, even whole objects. What goes wrong with `{}` that does not with a
    `Map`?
  assume: >-
    Modern JavaScript. The table stays in memory and need not become JSON.
  why: >-
    Plain objects are designed as records with known field names, so even an empty one answers to `"constructor"`. A
    `Map` keeps data apart from properties. It matches objects by identity, so an equal-looking object will not find the
    entry.
  example: |-
    ```javascript
    const table = {};
    table[{ id: 1 }] = "Ana";
    console.log(Object.keys(table)[0]);
    // => [object Object]
    ```

web/spread-is-shallow:
  plainly: >-
    You copy an object with three dots and change the copy twice. What does the original show now, and how do you make a
    copy that cannot affect it?
  assume: >-
    A current runtime, and plain data with no functions.
  why: >-
    Spread copies each property's value, and for a nested object that value is a reference. Sharing is often what you
    want: immutable updates copy only the path that changes. `structuredClone` handles dates and cycles, but throws on
    functions.
  example: |-
    ```javascript
    const a = { tags: ["x"] };
    const b = { ...a, tags: [...a.tags, "y"] };
    console.log(a.tags.length); // => 1
    ```

web/plus-minus-coercion:
  plainly: >-
    You add a number to a piece of text, and also subtract one from it. What comes out each time, and by what rule?
  assume: >-
    Any JavaScript runtime. Say what type each result has.
  why: >-
    Plus has two jobs and picks one from its operands, while minus has only one. The choice is made afresh at each
    operator, from left to right. A single string in a sum therefore turns the rest of it into text.
  example: |-
    ```javascript
    console.log(1 + 2 + "3"); // => 33
    console.log("1" + 2 + 3); // => 123
    ```

web/debounce-vs-throttle:
  plainly: >-
    These are two ways to tame a function that is called too often. How does each behave, and which fits searching as
    someone types?
  assume: >-
    The usual form of each, with a 300 ms setting. No code is needed.
  why: >-
    One restarts its timer on every call, so continuous input can put it off for ever. That is why autosave often adds a
    maximum wait. The other guarantees progress, but needs a trailing call or it may miss the final value.
  example: >-
    Someone types a key every 100 ms for three seconds. A 300 ms debounce sends one request, just after they finish. A
    300 ms throttle sends about ten along the way.

web/esm-vs-commonjs:
  plainly: >-
    At what point does each of `import` and `require` work out what it loads, and how does that affect trimming a
    bundle?
  assume: >-
    A production build with a bundler such as Rollup or webpack. Leave `import()` aside.
  why: >-
    Import declarations must be at the top level and name a literal path, so a tool can map the program without running
    it. Side effects still get in the way, since a module that does something on load has to stay. The `sideEffects`
    field in `package.json` tells bundlers what is safe.
  example: >-
    `import { debounce } from "lodash-es"` ships that function and what it needs. `require("lodash").debounce` typically
    ships the whole library.

web/map-parseint:
  plainly: >-
    Three identical strings are converted by handing `parseInt` straight to `map`. What is in the result, and how does
    it get there?
  assume: >-
    Any modern runtime. Explain all three elements.
  why: >-
    JavaScript never checks how many arguments a function is given, so optional parameters soak up whatever a caller
    supplies. Passing a function by name can even break later, when it gains a parameter. A small arrow makes the
    hand-over explicit.
  example: |-
    ```javascript
    const xs = ["10", "10", "10"];
    console.log(xs.map(s => parseInt(s, 10)).join());
    // => 10,10,10
    ```

web/weakmap-metadata:
  plainly: >-
    Elements have left the page, but your cache of them keeps using memory. What does the weak kind of map change, and
    what can it not do?
  assume: >-
    The nodes are the keys, and no other code refers to them after removal.
  why: >-
    The collector frees what is unreachable, and leaving the document is not the same as being unreachable. A weak entry
    behaves like a hidden property on its key and goes when the key does. Only keys are weak, so it is no use for a
    cache keyed by strings.
  example: >-
    A table redraws 1,000 rows every minute. After an hour, a `Map` holds 60,000 rows and their children, while a
    `WeakMap` lets all but the current 1,000 go.

web/large-integer-ids:
  plainly: >-
    A long id changes its last digit just by being read in JavaScript. How does that happen, and what is the cure?
  assume: >-
    The server uses 64-bit integer ids, and you can change both it and the client.
  why: >-
    Above 2 to the power of 53, the representable numbers are two apart, then four, and so on. JSON sets no limit of its
    own, so the rounding happens silently in the parser. Small test ids never show it, while Snowflake-style ids do at
    once.
  example: |-
    ```javascript
    console.log(2 ** 53 === 2 ** 53 + 1); // => true
    console.log(Number.MAX_SAFE_INTEGER);
    // => 9007199254740991
    ```

web/constructor-returns-object:
  plainly: >-
    This constructor sets a field and also has a `return`. What do you end up holding, and what steps does `new` take?
  assume: >-
    Any modern runtime, with nothing else altering `Box`.
  why: >-
    The rule lets a constructor hand back a cached instance or a proxy. It applies only to objects, so a returned
    primitive is ignored here. `instanceof` inspects the prototype chain and keeps no record of which function was
    called.
  example: |-
    ```javascript
    function Box() { this.size = 1; return 2; }
    console.log(new Box().size); // => 1
    ```

web/make-object-iterable:
  plainly: >-
    How do you make your own object loopable like an array, and how does `function*` cut down the work?
  assume: >-
    Synchronous iteration in ES2015 or later. A sketch is enough.
  why: >-
    One small protocol serves loops, spread, destructuring and `new Set`. Return a fresh iterator each time, or the
    object can be walked only once. Leaving a loop early calls the iterator's `return`, which runs a generator's
    `finally` block.
  example: |-
    ```javascript
    const pair = {
      *[Symbol.iterator]() { yield 1; yield 2; },
    };
    console.log([...pair].join()); // => 1,2
    ```

web/truthy-empty-values:
  plainly: Which of these values would pass an `if`?
  assume: Standard modern JavaScript.
  why: Conversion to a boolean never looks inside an object, whereas loose equality may convert it to a primitive first.
  example: >-
    `if (results)` runs even when a search returned `[]`.

web/call-apply-bind:
  plainly: What does each of these three function methods do?
  assume: The target is an ordinary function.
  why: >-
    `bind` can also fix leading arguments, which gives partial application.
  example: >-
    `Math.max.apply(null, [1, 5])` returns 5.

web/function-hoisting:
  plainly: Can each function be used above where it is written?
  assume: This is the whole script.
  why: The engine creates a scope's bindings before it runs the statements; no code is moved.
  example: A file can call `main()` at the top and declare `function main` below.

web/freeze-vs-const:
  plainly: What can still change in each case?
  assume: Plain objects with data properties.
  why: A write to a frozen property throws in strict mode and is silently ignored otherwise.
  example: After `Object.freeze(config)`, `config.hosts.push("a")` still works.

web/fill-shares-object:
  plainly: What is in the grid after one push?
  assume: The rows are meant to be independent.
  why: Arguments are evaluated once, before the call. Sharing is harmless for primitives because they cannot be mutated.
  example: A board built like this marks a whole column when you set one cell.

web/json-clone-losses:
  plainly: What goes wrong when you copy an object by way of text?
  assume: A current browser or Node.js 20.
  why: Structured cloning supports maps and sets too, but does not keep the prototypes of your own classes.
  example: After the JSON copy, `copy.createdAt.getTime()` throws.

web/object-as-property-key:
  plainly: What is stored after the two assignments?
  assume: No prototypes have been altered.
  why: Numbers are converted too, so `seen[1]` and `seen["1"]` are one property.
  example: >-
    `Object.keys(seen)` has just one entry here.

web/write-curry:
  plainly: What does it mean to curry a function, and why do it?
  assume: The function has a fixed number of parameters.
  why: Generic helpers often read `fn.length`, which stops counting at a default or rest parameter.
  example: With `const add = a => b => a + b`, `add(1)` is an increment function.

web/proxy-reactivity:
  plainly: How can a wrapper tell that some code needs to run again?
  assume: State is held in plain objects.
  why: Frameworks usually wrap nested objects lazily and cache the wrappers in a `WeakMap`.
  example: In Vue 3, setting `state.count` on a reactive object updates the views that read it.

web/global-regex-state:
  plainly: Do these two identical calls agree?
  assume: The aim is to check each string independently.
  why: A failed match resets the position to zero, so a third call succeeds again.
  example: A shared validator with `g` rejects every second valid input.
