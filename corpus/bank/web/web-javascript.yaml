track: web
topic: web-javascript
title: JavaScript language
questions:
  - id: web/var-let-const
    difficulty: easy
    question: >-
      How do `var`, `let` and `const` differ in scope and in what you may reassign?
    answer: >-
      A `var` variable is scoped to the whole enclosing function. Variables declared with `let` and `const` are scoped
      to their block. A `const` variable cannot be reassigned, unlike the other two. I use `const` by default, and `let`
      when the binding has to change.
    key_points:
      - text: A `var` variable is scoped to the whole enclosing function.
        also:
          - "`var` is function-scoped."
          - "`var` ignores blocks and is visible throughout the function."
      - text: Variables declared with `let` and `const` are scoped to their block.
        also:
          - "`let` and `const` are block-scoped."
          - The newer two exist only inside their braces.
      - text: A `const` variable cannot be reassigned, unlike the other two.
        also:
          - "`const` forbids reassignment."
          - Only `var` and `let` can be given a new value.
    misconceptions:
      - claim: Declaring an object with `const` makes its contents immutable.
        correction: Only the binding is fixed, and the object's properties can still change.
      - claim: A `var` is always global, wherever it is declared.
        correction: A `var` declared inside a function is local to that function.
      - claim: You can redeclare a `let` variable in the same scope.
        correction: That is a `SyntaxError`; a `let` can be reassigned but not redeclared.
      - claim: Reading a `let` before its declaration gives `undefined`.
        correction: It throws a `ReferenceError`, because the variable is in the temporal dead zone.
    hint: Declare each inside an `if`, and then try to use it afterwards.

  - id: web/loose-vs-strict-equality
    difficulty: easy
    question: >-
      What is the difference between `==` and `===` in JavaScript, and which should you normally use?
    answer: >-
      The `==` operator coerces operands of different types before comparing them. The `===` operator compares without
      any type conversion. You should normally use `===`, because it is predictable. For example, `0 == ""` is true,
      while `0 === ""` is false.
    key_points:
      - text: The `==` operator coerces operands of different types before comparing them.
        also:
          - Loose equality does type coercion.
          - Double equals converts the values first.
      - text: The `===` operator compares without any type conversion.
        also:
          - Strict equality needs the same type and value.
          - Triple equals is false whenever the types differ.
      - text: You should normally use `===`, because it is predictable.
        also:
          - Prefer strict equality.
          - Stick to triple equals by default.
    misconceptions:
      - claim: The `===` operator compares objects by their contents.
        correction: Two objects are equal only if they are the same object.
      - claim: "`NaN === NaN` is true, since type and value match."
        correction: "`NaN` is unequal to itself with both operators; use `Number.isNaN`."
      - claim: All falsy values are equal to each other under `==`.
        correction: "They are not: `null == 0` and `undefined == false` are both false."
      - claim: "`==` always converts both sides to strings."
        correction: The conversion depends on the types, and mixed primitives are usually compared as numbers.
    hint: Try both on the number 1 and the string "1".

  - id: web/null-vs-undefined
    difficulty: easy
    question: >-
      What is the difference in meaning between `undefined` and `null`, and what does `typeof` give for each?
    answer: >-
      The value `undefined` means that no value has been assigned. The value `null` marks a deliberate absence of a
      value. The `typeof` operator gives `"undefined"` for `undefined`, but `"object"` for `null`. That last result is a
      historical quirk, since both are primitives.
    key_points:
      - text: The value `undefined` means that no value has been assigned.
        also:
          - "`undefined` means not set."
          - You get `undefined` for missing properties and uninitialised variables.
      - text: The value `null` marks a deliberate absence of a value.
        also:
          - "`null` is intentionally empty."
          - A programmer sets `null` to say that nothing is there.
      - text: The `typeof` operator gives `"undefined"` for `undefined`, but `"object"` for `null`.
        also:
          - "`typeof null` is `\"object\"`, and the other is `\"undefined\"`."
          - "`null` reports itself as an object, while `undefined` reports undefined."
    misconceptions:
      - claim: A declared variable starts out as `null`.
        correction: It holds `undefined` until something is assigned.
      - claim: "`null === undefined` evaluates to true."
        correction: They are different types, so only the loose `==` treats them as equal.
      - claim: Passing `null` triggers a default parameter value too.
        correction: Defaults apply only when the argument is missing or `undefined`.
      - claim: You cannot assign `undefined` to a variable yourself.
        correction: "`undefined` is an ordinary value that any code can assign."
    hint: Ask who usually puts each one there.

  - id: web/closure-private-state
    difficulty: easy
    question: >-
      What is a closure in JavaScript, and how can one give a counter private state?
    answer: >-
      A closure is a function that keeps access to the variables of its enclosing scope. A factory can declare `let
      count = 0` and return a function that increments it. The count is private because only the returned function can
      reach it. Each call to the factory creates a separate count.
    key_points:
      - text: A closure is a function that keeps access to the variables of its enclosing scope.
        also:
          - A function plus its lexical environment.
          - An inner function remembers outer variables after the outer call returns.
      - text: The count is private because only the returned function can reach it.
        also:
          - Outside code cannot access the variable.
          - Keep the count local to the outer function and expose only an inner one.
    misconceptions:
      - claim: A closure takes a snapshot of the values when it is created.
        correction: It refers to the variables themselves, so it sees later changes.
      - claim: All counters made by the factory share the same count.
        correction: Each call to the factory creates its own `count` variable.
      - claim: A function becomes a closure only when it is returned.
        correction: A function closes over its scope when created, whether or not it is returned.
      - claim: Variables captured by a closure can never be garbage collected.
        correction: They can be collected once nothing that uses them is reachable.
    hint: Think about a function that returns another function.

  - id: web/nullish-vs-or
    difficulty: easy
    question: >-
      A user sets their volume to 0, but `settings.volume || 50` gives 50. Why, and what would you write instead?
    answer: >-
      The `||` operator falls back on any falsy value, including zero. The `??` operator should be used, as it falls
      back only on `null` or `undefined`. So I would write `settings.volume ?? 50`. The same bug affects empty strings
      and `false`, which are often valid settings too.
    key_points:
      - text: The `||` operator falls back on any falsy value, including zero.
        also:
          - Zero is falsy.
          - Logical or treats 0 as if it were missing.
      - text: The `??` operator should be used, as it falls back only on `null` or `undefined`.
        also:
          - Use `settings.volume ?? 50`.
          - Switch to nullish coalescing, which keeps zero.
    misconceptions:
      - claim: The `||` operator uses its right side only when the left is missing.
        correction: It does so for every falsy value, such as `0`, `""` and `false`.
      - claim: "`??` also falls back on an empty string."
        correction: "`??` keeps an empty string, falling back only on `null` or `undefined`."
      - claim: "`??` replaces `NaN` with the default too."
        correction: "`NaN` is not nullish, so `??` keeps it."
      - claim: Empty arrays and objects are falsy too.
        correction: Empty arrays and objects are truthy, so `||` keeps them.
    hint: What would `if (0)` do?

  - id: web/default-array-sort
    difficulty: easy
    question: >-
      What does `[10, 9, 1].sort()` return, and why? How do you get numeric order?
    answer: >-
      The call returns the array `[1, 10, 9]`. By default, `sort` compares the elements as strings. Passing a comparator
      such as `(a, b) => a - b` gives numeric order. Note that `sort` also changes the original array, while `toSorted`
      returns a copy.
    key_points:
      - text: The call returns the array `[1, 10, 9]`.
        also:
          - The result is `[1, 10, 9]`.
          - You get 1, then 10, then 9.
      - text: By default, `sort` compares the elements as strings.
        also:
          - The default order is lexicographic.
          - The numbers are turned into text and ordered like words.
      - text: Passing a comparator such as `(a, b) => a - b` gives numeric order.
        also:
          - Supply a numeric compare function.
          - Give `sort` a callback that subtracts one number from the other.
    misconceptions:
      - claim: The `sort` method orders numbers by value automatically.
        correction: An ordinary array needs a comparator for that.
      - claim: "`sort` returns a new array and leaves the original unchanged."
        correction: "`sort` works in place and returns the same array; `toSorted` makes a copy."
      - claim: The comparator `(a, b)
        correction: a > b` reliably gives numeric order. => A comparator must return a negative, zero or positive number, and a boolean is never negative.
      - claim: The sorted array ends up holding strings instead of numbers.
        correction: Strings are used only for comparing; the elements remain numbers.
    hint: The method has to cope with arrays of any type.

  - id: web/for-in-vs-for-of
    difficulty: easy
    question: >-
      What does `for...in` give you when looping over a JavaScript array, what does `for...of` give you, and which
      should you use?
    answer: >-
      A `for...in` loop gives the enumerable property keys, such as the indices. A `for...of` loop gives the values of
      an iterable. You should use `for...of` to loop over arrays. The keys from `for...in` are strings, and can include
      inherited properties that are not elements at all.
    key_points:
      - text: A `for...in` loop gives the enumerable property keys, such as the indices.
        also:
          - "`for...in` iterates keys."
          - With `in` you get the indexes as strings.
      - text: A `for...of` loop gives the values of an iterable.
        also:
          - "`for...of` iterates values."
          - With `of` you get the elements themselves.
      - text: You should use `for...of` to loop over arrays.
        also:
          - Prefer `for...of` here.
          - The `of` form is the right one for an array.
    misconceptions:
      - claim: A `for...of` loop works on any plain object.
        correction: Plain objects are not iterable, so use `Object.entries` first.
      - claim: The indices from `for...in` have the type number.
        correction: The keys are strings, such as `"0"` and `"1"`.
      - claim: You cannot use `break` inside a `for...of` loop.
        correction: Both `break` and `continue` work in `for...of`; it is `forEach` that lacks them.
      - claim: "`for...in` visits only the object's own properties."
        correction: It also visits enumerable properties inherited through the prototype chain.
    hint: Log the loop variable for `["a", "b"]`.

  - id: web/var-in-timer-loop
    difficulty: medium
    question: |-
      What does this print, and why? What one-word change gives 0, 1 and 2?

      ```javascript
      for (var i = 0; i < 3; i++) {
        setTimeout(() => console.log(i), 0);
      }
      ```
    answer: >-
      The code prints 3 three times. All the callbacks share one `i` and run after the loop ends. Changing `var` to
      `let` gives each iteration its own binding. Each callback then closes over a different variable, which keeps that
      iteration's number.
    key_points:
      - text: The code prints 3 three times.
        also:
          - The output is 3, 3, 3.
          - Every callback logs three.
      - text: All the callbacks share one `i` and run after the loop ends.
        also:
          - "`var` makes a single shared binding."
          - The timers fire later and read the same variable's final value.
      - text: Changing `var` to `let` gives each iteration its own binding.
        also:
          - Use `let`.
          - Declare the counter with `let` so that each pass has a fresh variable.
    misconceptions:
      - claim: Each callback stores the value that `i` had when the timer was set.
        correction: A callback refers to the variable, and reads it when it runs.
      - claim: Changing `var` to `const` in this loop works as well.
        correction: With `const`, the `i++` throws a `TypeError`.
      - claim: The result varies, depending on how fast the loop runs.
        correction: Timer callbacks cannot interrupt the loop, so it always prints 3 three times.
      - claim: Using a regular function instead of an arrow fixes it.
        correction: Both kinds of function close over the same shared `i`.
    hint: Count how many variables exist.

  - id: web/temporal-dead-zone
    difficulty: medium
    question: |-
      What happens at each `console.log`, and why?

      ```javascript
      console.log(a);
      var a = 1;
      console.log(b);
      let b = 2;
      ```
    answer: >-
      The first log prints `undefined`, because the `var` declaration is hoisted without its value. The second log
      throws a `ReferenceError`. A `let` variable is in the temporal dead zone until its declaration runs. Both bindings
      exist from the start of the scope, but only `var` is initialised then.
    key_points:
      - text: The first log prints `undefined`, because the `var` declaration is hoisted without its value.
        also:
          - "`a` is hoisted as `undefined`."
          - "`a` already exists but is unassigned, so you see `undefined`."
      - text: The second log throws a `ReferenceError`.
        also:
          - Reading `b` is a `ReferenceError`.
          - The program crashes when it tries to log `b`.
      - text: A `let` variable is in the temporal dead zone until its declaration runs.
        also:
          - "`b` is still in the TDZ."
          - A `let` binding cannot be used before it is initialised.
    misconceptions:
      - claim: Hoisting moves the assignment to the top along with the declaration.
        correction: The assignment stays where it was written.
      - claim: "`const` has no temporal dead zone; only `let` does."
        correction: "`let`, `const` and `class` declarations all have a temporal dead zone."
      - claim: Using `typeof b` before the declaration safely gives `"undefined"`.
        correction: Even `typeof` throws a `ReferenceError` in the temporal dead zone.
      - claim: The temporal dead zone applies only in strict mode.
        correction: It applies in both strict and non-strict code.
    hint: Separate creating a variable from giving it a value.

  - id: web/detached-method-this
    difficulty: medium
    question: >-
      `user.greet()` works, but after `const f = user.greet`, calling `f()` fails to read `this.name`. Why, and how
      would you fix it?
    answer: >-
      The value of `this` depends on how an ordinary function is called. A plain call has no receiver, so `this` is no
      longer the user. The fix is to bind the method or wrap the call in an arrow function. In strict mode, `this` is
      `undefined` in such a call.
    key_points:
      - text: The value of `this` depends on how an ordinary function is called.
        also:
          - "`this` is set at the call site."
          - A method does not remember the object it came from.
      - text: A plain call has no receiver, so `this` is no longer the user.
        also:
          - "`this` is `undefined` or the global object in `f()`."
          - Detaching the method loses its object.
      - text: The fix is to bind the method or wrap the call in an arrow function.
        also:
          - Use `user.greet.bind(user)`.
          - Write `() => user.greet()` instead.
    misconceptions:
      - claim: A method's `this` is permanently the object on which it was defined.
        correction: An ordinary function gets a new `this` for each call.
      - claim: "`bind` changes the original function in place."
        correction: "`bind` returns a new function and leaves the original unchanged."
      - claim: Methods declared in a class are bound to the instance automatically.
        correction: Ordinary class methods also lose `this` when detached.
      - claim: In strict mode, a plain call's `this` is `window`.
        correction: In strict mode, a plain call's `this` is `undefined`.
    hint: Compare what is to the left of the brackets in the two calls.

  - id: web/arrow-function-this
    difficulty: medium
    question: >-
      How does an arrow function get its `this`? Why does that make it good for a callback inside a method, but poor as
      a method of an object literal?
    answer: >-
      An arrow function takes `this` from the scope in which it is defined. An arrow callback inside a method keeps that
      method's `this`. An arrow method on an object literal does not get the object as `this`. An object literal's
      braces do not create a scope.
    key_points:
      - text: An arrow function takes `this` from the scope in which it is defined.
        also:
          - Arrows have lexical `this`.
          - An arrow has no `this` of its own and uses the surrounding one.
      - text: An arrow callback inside a method keeps that method's `this`.
        also:
          - The callback needs no `bind`.
          - The callback can still reach the instance.
      - text: An arrow method on an object literal does not get the object as `this`.
        also:
          - As a method it sees the outer `this`.
          - "`this` would point outside the object rather than at it."
    misconceptions:
      - claim: You can change an arrow function's `this` with `bind` or `call`.
        correction: Arrow functions ignore the `this` that those methods supply.
      - claim: An arrow function's `this` is always the global object.
        correction: It is the enclosing scope's `this`, which inside a method is that method's receiver.
      - claim: Arrow functions still get their own `arguments` object.
        correction: They have none of their own; use rest parameters instead.
      - claim: You can call an arrow function with `new`.
        correction: Arrow functions are not constructors, so `new` throws a `TypeError`.
    hint: Look at where the function is written.

  - id: web/prototype-chain
    difficulty: medium
    question: >-
      What happens when you read a property that a JavaScript object does not have itself, and what if it exists
      nowhere? How does `class` syntax relate to that?
    answer: >-
      JavaScript looks for the property along the object's prototype chain. The result is `undefined` if no object in
      the chain has the property. Class syntax is built on prototypes, with methods stored on the shared prototype. The
      `extends` keyword links one prototype to another.
    key_points:
      - text: JavaScript looks for the property along the object's prototype chain.
        also:
          - Lookup walks the prototype chain.
          - It checks the prototype, then that object's prototype, and so on.
      - text: The result is `undefined` if no object in the chain has the property.
        also:
          - A miss gives `undefined`.
          - When the search reaches `null`, you get `undefined`.
      - text: Class syntax is built on prototypes, with methods stored on the shared prototype.
        also:
          - Classes are mostly sugar over prototypes.
          - A class puts its methods on the object that instances delegate to.
    misconceptions:
      - claim: Each instance receives its own copy of the class's methods.
        correction: Instances share the methods through their prototype.
      - claim: "`extends` copies the parent's methods into the child class."
        correction: "`extends` links the prototypes, so methods are looked up rather than copied."
      - claim: "`hasOwnProperty` searches the whole prototype chain too."
        correction: It checks only the object itself; the `in` operator includes inherited properties.
    hint: Where does `[].map` actually live?

  - id: web/map-vs-plain-object
    difficulty: medium
    question: >-
      You need a lookup table with arbitrary keys, some of them objects. Why is a `Map` better than a plain object for
      that?
    answer: >-
      A `Map` accepts keys of any type, including objects. A plain object converts its keys to strings, unless they are
      symbols. Two different objects would therefore usually overwrite each other's entry. A `Map` also has a `size`,
      keeps insertion order and has no inherited keys.
    key_points:
      - text: A `Map` accepts keys of any type, including objects.
        also:
          - "`Map` keys can be anything."
          - A `Map` keeps object keys distinct by identity.
      - text: A plain object converts its keys to strings, unless they are symbols.
        also:
          - Object keys are stringified.
          - Different object keys would collide as `[object Object]`.
    misconceptions:
      - claim: A `Map` treats two objects with the same contents as the same key.
        correction: It compares object keys by identity.
      - claim: A `Map` keeps its entries sorted by key.
        correction: A `Map` iterates in insertion order.
      - claim: A `Map` holds object keys weakly, so they can be garbage collected.
        correction: A `Map` holds its keys strongly; a `WeakMap` holds them weakly.
      - claim: Using an object as a plain object's key throws an error.
        correction: An ordinary object is silently converted to a string, usually `"[object Object]"`.
    hint: Try `table[a] = 1` and `table[b] = 2`, and then list the keys.

  - id: web/spread-is-shallow
    difficulty: medium
    question: |-
      What does this print, and why? How would you get a fully independent copy?

      ```javascript
      const a = { n: 1, tags: ["x"] };
      const b = { ...a };
      b.n = 2;
      b.tags.push("y");
      console.log(a.n, a.tags.length);
      ```
    answer: >-
      The code prints `1 2` on one line. Spread makes a shallow copy, so both objects share the `tags` array. A deep
      copy with `structuredClone` would be fully independent. Assigning to `b.n` changes only the new object, whereas
      `push` changes the shared array.
    key_points:
      - text: The code prints `1 2` on one line.
        also:
          - The output is `1 2`.
          - "`a.n` is still 1, but `a` has two tags."
      - text: Spread makes a shallow copy, so both objects share the `tags` array.
        also:
          - Spread copies only the top level.
          - The nested array is the same one in both.
      - text: A deep copy with `structuredClone` would be fully independent.
        also:
          - Use `structuredClone(a)`.
          - Deep-clone it, so that the nested array is copied too.
    misconceptions:
      - claim: Spreading an object copies its nested objects too.
        correction: It copies each property's value, which for an object is a reference.
      - claim: "`Object.assign({}, a)` would make a deep copy."
        correction: "`Object.assign` is shallow too, so `tags` would still be shared."
      - claim: "`structuredClone` copies functions as well."
        correction: It throws a `DataCloneError` when it meets a function.
      - claim: A JSON round trip faithfully copies any object, including dates.
        correction: It turns dates into strings and drops properties holding functions or `undefined`.
    hint: Count the arrays that exist after the second line.

  - id: web/plus-minus-coercion
    difficulty: medium
    question: >-
      What does `console.log("5" + 2, "5" - 2)` print, and why?
    answer: >-
      The code prints `52 3` on one line. The plus operator concatenates when either operand is a string. The minus
      operator converts its operands to numbers. This often bites with form fields, whose values are strings, so I
      convert them with `Number` first.
    key_points:
      - text: The code prints `52 3` on one line.
        also:
          - The output is `52 3`.
          - You get the string 52 and the number 3.
      - text: The plus operator concatenates when either operand is a string.
        also:
          - Plus turns the 2 into a string.
          - Adding to text joins the two together.
      - text: The minus operator converts its operands to numbers.
        also:
          - Minus coerces the string to a number.
          - Subtraction is only numeric, so the text becomes 5.
    misconceptions:
      - claim: Arithmetic on a string always gives `NaN`.
        correction: A numeric string is converted, and only an unparseable one gives `NaN`.
      - claim: The left operand alone decides whether `+` concatenates.
        correction: A string on either side causes concatenation, so `2 + "5"` is `"25"`.
      - claim: Subtracting from a non-numeric string throws a `TypeError`.
        correction: The string converts to `NaN`, so the result is `NaN` with no error.
      - claim: The result of `"5" - 2` is converted back to a string.
        correction: The subtraction returns the number 3.
    hint: One of the two operators has a second job.

  - id: web/debounce-vs-throttle
    difficulty: medium
    question: >-
      How does debouncing a function differ from throttling it, and which suits a search box that should query once the
      user stops typing?
    answer: >-
      Debouncing runs the function only after calls have stopped for a set time. Throttling runs the function at most
      once in each interval. Debouncing is the right choice for the search box. Throttling suits things that need steady
      updates, such as tracking the scroll position.
    key_points:
      - text: Debouncing runs the function only after calls have stopped for a set time.
        also:
          - Debounce waits for a pause.
          - Each new event resets the timer, so only the last one fires.
      - text: Throttling runs the function at most once in each interval.
        also:
          - Throttle caps the rate.
          - A throttled function fires regularly while events keep coming.
      - text: Debouncing is the right choice for the search box.
        also:
          - Debounce the search.
          - The search input should use a debounce.
    misconceptions:
      - claim: A debounced function fires at regular intervals during continuous input.
        correction: With a plain debounce, continuous input keeps postponing the call.
      - claim: Debouncing queues every call and runs them all later.
        correction: Earlier calls are discarded, and only the latest one runs.
      - claim: Debouncing also cancels requests that have already been sent.
        correction: It only resets a pending timer; requests in flight need aborting separately.
      - claim: JavaScript has built-in `debounce` and `throttle` functions.
        correction: Neither is built in; you write them with timers or use a library.
    hint: Sketch a timeline of a five-second burst of events.

  - id: web/esm-vs-commonjs
    difficulty: medium
    question: >-
      How do ES modules and CommonJS differ in when imports are resolved, and why does that matter for tree shaking?
    answer: >-
      ES module imports are static, and are resolved before the code runs. CommonJS `require` is an ordinary function
      call evaluated at run time. Static imports let a bundler find and remove unused exports. With computed paths or
      exports, it must keep more code to be safe.
    key_points:
      - text: ES module imports are static, and are resolved before the code runs.
        also:
          - "`import` is statically analysable."
          - ES imports are known just from parsing the file.
      - text: CommonJS `require` is an ordinary function call evaluated at run time.
        also:
          - "`require` is dynamic."
          - CommonJS loads a module only when execution reaches the call.
      - text: Static imports let a bundler find and remove unused exports.
        also:
          - Static structure enables tree shaking.
          - The bundler can tell which code is never imported and drop it.
    misconceptions:
      - claim: An `import` statement is just new syntax for `require`.
        correction: It is linked before execution and gives live bindings, which `require` does not.
      - claim: "`require` loads modules asynchronously, in the background."
        correction: "`require` is synchronous and returns once the module has loaded."
      - claim: Browsers tree-shake unused exports automatically when loading ES modules.
        correction: Browsers load whole modules; tree shaking is done by build tools.
    hint: Which of the two can go inside an `if`?

  - id: web/map-parseint
    difficulty: hard
    question: >-
      What does `["10", "10", "10"].map(parseInt)` return, and why?
    answer: >-
      The call returns the array `[10, NaN, 2]`. The `map` method passes each element's index as the second argument.
      The `parseInt` function treats its second argument as the radix. Radix 0 falls back to decimal here, radix 1 is
      invalid, and radix 2 is binary. Use `map(Number)` instead.
    key_points:
      - text: The call returns the array `[10, NaN, 2]`.
        also:
          - The result is `[10, NaN, 2]`.
          - You get ten, not-a-number and two.
      - text: The `map` method passes each element's index as the second argument.
        also:
          - "`map` also passes the index."
          - The callback receives the position as well as the value.
      - text: The `parseInt` function treats its second argument as the radix.
        also:
          - The index becomes the radix.
          - The strings are parsed in bases 0, 1 and 2.
    misconceptions:
      - claim: The `map` method calls its callback with only the element.
        correction: It passes the element, the index and the array.
      - claim: Without a radix, `parseInt` reads a leading zero as octal.
        correction: Modern JavaScript reads such strings as decimal, so `parseInt("010")` is 10.
      - claim: "`map(parseFloat)` suffers from the same index problem."
        correction: "`parseFloat` takes no radix, so it ignores the index."
      - claim: "`Number` and `parseInt` convert every string identically."
        correction: "They differ: `parseInt(\"10px\")` is 10, whereas `Number(\"10px\")` is `NaN`."
    hint: Check the full signatures of both functions.

  - id: web/weakmap-metadata
    difficulty: hard
    question: >-
      You cache data for DOM nodes in a `Map`, and memory grows although the nodes are removed from the page. Why does a
      `WeakMap` help, and which `Map` operations do you give up?
    answer: >-
      A `Map` holds its keys strongly, so the removed nodes cannot be collected. A `WeakMap` lets a key be garbage
      collected once nothing else references it. A `WeakMap` cannot be iterated or counted. That restriction keeps the
      timing of garbage collection invisible to the program.
    key_points:
      - text: A `Map` holds its keys strongly, so the removed nodes cannot be collected.
        also:
          - The `Map` keeps the nodes alive.
          - The cache still references each node, so it is never freed.
      - text: A `WeakMap` lets a key be garbage collected once nothing else references it.
        also:
          - "`WeakMap` keys are held weakly."
          - The entry disappears along with its node.
      - text: A `WeakMap` cannot be iterated or counted.
        also:
          - It has no iteration or `size`.
          - You cannot list the keys that it holds.
    misconceptions:
      - claim: A `WeakMap` drops an entry when nothing else references its value.
        correction: It is the key's reachability that decides.
      - claim: A `WeakMap` accepts strings and numbers as keys too.
        correction: Its keys must be objects or non-registered symbols.
      - claim: The entry disappears the instant the node is removed from the page.
        correction: It goes only after the node is unreachable and garbage collection runs.
      - claim: A `WeakMap` has no `delete` method.
        correction: It supports `get`, `set`, `has` and `delete`, but not `clear`.
    hint: Trace the path from a global variable to a removed node.

  - id: web/large-integer-ids
    difficulty: hard
    question: >-
      An API sends the JSON number `9007199254740993` as an id, and after `JSON.parse` it ends in 2. Why, and how would
      you fix it?
    answer: >-
      JavaScript numbers are 64-bit floats, with only 53 bits of integer precision. The fix is to send the id as a
      string. The client can turn that string into a `BigInt` if it needs arithmetic. Converting after an ordinary parse
      is too late, as the digit is already lost.
    key_points:
      - text: JavaScript numbers are 64-bit floats, with only 53 bits of integer precision.
        also:
          - The id exceeds `Number.MAX_SAFE_INTEGER`.
          - A double cannot represent every integer that large, so it rounds.
      - text: The fix is to send the id as a string.
        also:
          - Serialise ids as strings.
          - Keep the digits as text, or use a parser that reads them straight into a `BigInt`.
    misconceptions:
      - claim: "`JSON.parse` switches to `BigInt` for large integers."
        correction: By default it produces an ordinary number, rounding if it must.
      - claim: Calling `BigInt` on the parsed number recovers the original id.
        correction: The number is already rounded, so build the `BigInt` from a string.
      - claim: The JSON format itself forbids integers above 53 bits.
        correction: JSON's grammar sets no size limit; the rounding comes from JavaScript's number type.
      - claim: "`JSON.stringify` serialises `BigInt` values automatically."
        correction: By default it throws a `TypeError`, so convert them to strings first.
    hint: How many numeric types does the parser produce?

  - id: web/constructor-returns-object
    difficulty: hard
    question: |-
      What does this print, and why? Say what `new` does along the way.

      ```javascript
      function Box() {
        this.size = 1;
        return { size: 2 };
      }
      const b = new Box();
      console.log(b.size, b instanceof Box);
      ```
    answer: >-
      The code prints `2 false` on one line. The `new` operator creates an object linked to `Box.prototype` and passes
      it as `this`. An object returned by a constructor replaces the newly created one. The literal does not inherit
      from `Box.prototype`, so `instanceof` is false.
    key_points:
      - text: The code prints `2 false` on one line.
        also:
          - The output is `2 false`.
          - The size is 2, and `b` is not an instance of `Box`.
      - text: The `new` operator creates an object linked to `Box.prototype` and passes it as `this`.
        also:
          - "`new` makes a fresh instance and binds `this`."
          - It builds an object from the prototype and runs the function on it.
      - text: An object returned by a constructor replaces the newly created one.
        also:
          - The explicitly returned object wins.
          - "`b` is the returned literal, and `this` is thrown away."
    misconceptions:
      - claim: The `new` operator always ignores a constructor's return value.
        correction: It ignores only primitive return values.
      - claim: Returning a primitive from a constructor also replaces the new instance.
        correction: A primitive return value is ignored, and `new` gives the created instance.
      - claim: "`new` sets the returned literal's prototype to `Box.prototype`."
        correction: The returned object is left unchanged, so it inherits from `Object.prototype`.
      - claim: "`instanceof` works by checking the object's `constructor` property."
        correction: It checks whether `Box.prototype` is in the object's prototype chain.
    hint: Two objects are made here, so follow both.

  - id: web/make-object-iterable
    difficulty: hard
    question: >-
      What must a custom JavaScript object provide to work with `for...of` and array spread, and how does a generator
      make that easier?
    answer: >-
      The object needs a `Symbol.iterator` method that returns an iterator. The iterator's `next` method returns objects
      with `value` and `done`. A generator function builds that iterator automatically from its `yield` expressions. It
      also keeps its position between calls, so values are produced lazily.
    key_points:
      - text: The object needs a `Symbol.iterator` method that returns an iterator.
        also:
          - Implement `[Symbol.iterator]`.
          - It must hand out an iterator under the well-known iterator symbol.
      - text: The iterator's `next` method returns objects with `value` and `done`.
        also:
          - "`next()` gives `{ value, done }`."
          - Each step reports an item and whether the sequence has finished.
      - text: A generator function builds that iterator automatically from its `yield` expressions.
        also:
          - A generator implements the protocol for you.
          - You just yield each item, without writing `next` by hand.
    misconceptions:
      - claim: Having a `length` and numeric keys is enough for `for...of`.
        correction: That makes an array-like, which `Array.from` accepts but `for...of` does not.
      - claim: Calling a generator function runs its body immediately.
        correction: The call returns a generator object, and the body starts at the first `next`.
      - claim: A finished generator object restarts when you loop over it again.
        correction: It stays exhausted; call the generator function again for a fresh one.
      - claim: "`for...of` also includes the generator's `return` value."
        correction: "`for...of` and spread ignore the value that comes with `done: true`."
    hint: What do arrays, strings and sets have in common?

  - id: web/truthy-empty-values
    difficulty: easy
    question: |-
      What does this print, and why?

      ```js
      console.log(Boolean([]), Boolean("0"), Boolean(""));
      ```
    answer: >-
      It prints `true true false`. Every array is truthy, even an empty one, because it is an object. A string is falsy
      only when it is empty.
    key_points:
      - text: It prints `true true false`.
        also:
          - The first two are true and the last is false.
      - text: An empty array is truthy because it is an object.
        also:
          - Arrays count as true whatever they hold.
      - text: A string is falsy only when it is empty.
        also:
          - Any string with characters in it is truthy.
    misconceptions:
      - claim: An empty array is falsy.
        correction: Arrays are always truthy, so check their length.
      - claim: The string "0" is falsy.
        correction: The number 0 is falsy, but that string is not empty.
    hint: Think about the short list of falsy values.

  - id: web/call-apply-bind
    difficulty: easy
    question: How do `call`, `apply` and `bind` differ?
    answer: >-
      `call` runs a function at once with a chosen `this` and separate arguments. `apply` does the same but takes the
      arguments as an array. `bind` returns a new function with `this` fixed, to be called later.
    key_points:
      - text: >-
          `call` runs the function at once with a chosen `this` and separate arguments.
        also:
          - With call you invoke it now, passing the receiver and then each argument.
      - text: >-
          `apply` takes the arguments as an array.
        also:
          - Apply is call with the arguments in one list.
      - text: >-
          `bind` returns a new function with `this` fixed.
        also:
          - Bind gives you a function to run later on that receiver.
    misconceptions:
      - claim: >-
          `bind` changes the original function.
        correction: It returns a new one and leaves the original alone.
      - claim: >-
          `call` can change the `this` of an arrow function.
        correction: An arrow keeps the `this` of its enclosing scope.
    hint: Think about when each runs the function.

  - id: web/function-hoisting
    difficulty: easy
    question: |-
      What happens at each of the two calls, and why?

      ```js
      a();
      b();
      function a() { console.log("a"); }
      var b = function () { console.log("b"); };
      ```
    answer: >-
      The first call prints `a`, because a function declaration is hoisted with its body. The second throws a
      `TypeError`, because `b` is hoisted as a variable and is still `undefined`.
    key_points:
      - text: The first call works because a function declaration is hoisted with its body.
        also:
          - It prints a, since declared functions are ready from the start of the scope.
      - text: The second call throws a `TypeError`.
        also:
          - It fails, saying b is not a function.
      - text: >-
          `b` is still `undefined` when it is called.
        also:
          - Only the var is hoisted, not its assignment.
    misconceptions:
      - claim: Function expressions are hoisted with their bodies.
        correction: The function is created only when the assignment runs.
      - claim: Calling `b` throws a `ReferenceError`.
        correction: That would happen with `let` or `const`; a `var` already exists.
    hint: Think about what each name holds before line one runs.

  - id: web/freeze-vs-const
    difficulty: easy
    question: >-
      What does `const` prevent for an object, what does `Object.freeze` prevent, and what happens to nested objects?
    answer: >-
      `const` only prevents reassigning the variable. `Object.freeze` prevents adding, removing or changing the object's
      own properties. Freezing is shallow, so nested objects remain mutable.
    key_points:
      - text: >-
          `const` only prevents reassigning the variable.
        also:
          - The name cannot be pointed at something else.
      - text: >-
          `Object.freeze` prevents changes to the object's own properties.
        also:
          - You cannot add, delete or overwrite fields of a frozen object.
      - text: Nested objects remain mutable.
        also:
          - Freezing is shallow.
    misconceptions:
      - claim: >-
          `const` makes an object immutable.
        correction: Its properties can still change.
      - claim: >-
          `Object.freeze` returns a frozen copy.
        correction: It freezes and returns the same object.
    hint: Think about the variable and the value separately.

  - id: web/fill-shares-object
    difficulty: medium
    question: |-
      What does this print, why, and how would you fix it?

      ```js
      const rows = Array(3).fill([]);
      rows[0].push(1);
      console.log(JSON.stringify(rows));
      ```
    answer: >-
      It prints `[[1],[1],[1]]`. `fill` puts the same array reference in every slot. Create a new array for each slot
      with `Array.from({ length: 3 }, () => [])`.
    key_points:
      - text: It prints `[[1],[1],[1]]`.
        also:
          - All three rows contain 1.
      - text: >-
          `fill` puts the same array reference in every slot.
        also:
          - There is only one inner array, shared by all rows.
      - text: Create a new array for each slot, as with `Array.from` and a callback.
        also:
          - Build each row separately in a loop.
    misconceptions:
      - claim: >-
          `fill` copies its argument for each slot.
        correction: It stores the same value each time.
      - claim: >-
          `Array(3).map(() => [])` fixes it.
        correction: >-
          `map` skips empty slots, so the callback never runs.
    hint: Count how many arrays are created.

  - id: web/json-clone-losses
    difficulty: medium
    question: >-
      A colleague deep-copies with `JSON.parse(JSON.stringify(value))`. What happens to dates, `undefined` properties
      and cycles, and what would you use instead?
    answer: >-
      Dates become strings, and properties holding `undefined` are dropped. A cycle makes `JSON.stringify` throw. The
      built-in `structuredClone` handles all three.
    key_points:
      - text: Dates become strings.
        also:
          - A date comes back as ISO text.
      - text: Properties holding `undefined` are dropped.
        also:
          - Undefined fields vanish.
      - text: A cycle makes it throw.
        also:
          - Circular references cause a TypeError.
      - text: Use `structuredClone` instead.
        also:
          - The built-in structured clone keeps these.
    misconceptions:
      - claim: >-
          `JSON.parse` restores dates by itself.
        correction: It leaves strings unless you supply a reviver.
      - claim: >-
          `structuredClone` copies functions.
        correction: It throws when it meets one.
    hint: Think about which types JSON can express.

  - id: web/object-as-property-key
    difficulty: medium
    question: |-
      What does this print, why, and what would keep the two entries apart?

      ```js
      const seen = {}, a = { id: 1 }, b = { id: 2 };
      seen[a] = "first";
      seen[b] = "second";
      console.log(seen[a]);
      ```
    answer: >-
      It prints `second`. Both objects are converted to the same string key, `[object Object]`. A `Map` keeps them apart
      because it compares object keys by identity.
    key_points:
      - text: It prints `second`.
        also:
          - The later value overwrites the earlier.
      - text: Both objects are converted to the same string key.
        also:
          - Each key becomes [object Object].
      - text: A `Map` would keep them apart.
        also:
          - Use a Map, which keys on identity.
    misconceptions:
      - claim: Plain objects compare keys by reference.
        correction: Their keys are only strings or symbols.
      - claim: Object keys are turned into JSON.
        correction: Ordinary string conversion is used.
    hint: Think about which types a property name can have.

  - id: web/write-curry
    difficulty: medium
    question: What is currying, what language feature makes it work in JavaScript, and when is it useful?
    answer: >-
      Currying turns a function of several arguments into a chain of functions that take one each. Closures remember the
      earlier arguments. It is useful for making specialised functions by fixing some arguments in advance.
    key_points:
      - text: Currying turns a many-argument function into a chain of one-argument functions.
        also:
          - You call f(a)(b) rather than f(a, b).
      - text: Closures remember the earlier arguments.
        also:
          - Each inner function captures the values already passed.
      - text: It makes specialised functions by fixing arguments in advance.
        also:
          - You configure once and reuse the result.
    misconceptions:
      - claim: JavaScript curries a function when you omit arguments.
        correction: Missing arguments are just `undefined`.
      - claim: Currying caches results.
        correction: That is memoisation.
    hint: Think about what a call can return besides a final result.

  - id: web/proxy-reactivity
    difficulty: hard
    question: >-
      How can a framework use `Proxy` to rerun code when the state that it read changes? Which writes would it miss?
    answer: >-
      A `get` trap records which running computation read each property. A `set` trap reruns the computations that
      depend on the changed property. Writes made straight to the original object bypass the proxy and are missed.
    key_points:
      - text: A `get` trap records which computation read each property.
        also:
          - Reads are intercepted to track dependencies.
      - text: A `set` trap reruns the dependent computations.
        also:
          - Writes are intercepted to notify subscribers.
      - text: Writes straight to the original object are missed.
        also:
          - Changing the raw target triggers no trap.
    misconceptions:
      - claim: A proxy watches nested objects automatically.
        correction: Each nested object needs its own proxy.
      - claim: A proxy polls for changes.
        correction: Traps run synchronously during each operation.
    hint: Think about which operations a handler can intercept.

  - id: web/global-regex-state
    difficulty: hard
    question: |-
      What does this print, why, and how would you fix it?

      ```js
      const re = /a/g;
      console.log(re.test("a"), re.test("a"));
      ```
    answer: >-
      It prints `true false`. A global regular expression keeps `lastIndex` between calls, so the second search starts
      after the first match. Remove the `g` flag for a simple yes-or-no test.
    key_points:
      - text: It prints `true false`.
        also:
          - The first test matches and the second fails.
      - text: A global regular expression resumes from `lastIndex`.
        also:
          - It remembers where the previous match ended.
      - text: Remove the `g` flag.
        also:
          - Use a non-global pattern.
          - Reset lastIndex to zero before each test.
    misconceptions:
      - claim: >-
          `test` has no side effects.
        correction: With `g` or `y` it updates `lastIndex`.
      - claim: Passing a different string resets the position.
        correction: The position belongs to the regular expression.
    hint: Think about what the flag changes.
