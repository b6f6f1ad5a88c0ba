track: web
topic: web-typescript
title: TypeScript
questions:
  - id: web/ts-type-erasure
    difficulty: easy
    question: >-
      You write `const user = (await res.json()) as User` in TypeScript, and the server sends a different shape. What
      happens at that line, why, and how would you be safe?
    answer: >-
      No error is raised at that line, because an assertion checks nothing. TypeScript types are erased during
      compilation to JavaScript. External data should be validated at run time. Otherwise the failure appears later,
      wherever a missing field is first used.
    key_points:
      - text: No error is raised at that line, because an assertion checks nothing.
        also:
          - The cast passes silently.
          - "`as` just tells the compiler to trust you."
      - text: TypeScript types are erased during compilation to JavaScript.
        also:
          - Types do not exist at run time.
          - The running code has no type information left.
      - text: External data should be validated at run time.
        also:
          - Parse it with a schema library such as Zod.
          - Check the response's fields in real code before using it.
    misconceptions:
      - claim: A type assertion converts the value or throws if it does not fit.
        correction: An assertion emits no code at all.
      - claim: "Annotating `const user: User` instead would check the response's shape."
        correction: Annotations are erased too, so neither form checks the data.
      - claim: "`user instanceof User` works even when `User` is an interface."
        correction: An interface does not exist at run time, so `instanceof` cannot use it.
      - claim: Turning on `strict` mode would catch the mismatched response.
        correction: "`strict` adds only compile-time type checks, which cannot see what the server sends."
    hint: Look at the compiler's output for that line.

  - id: web/ts-any-vs-unknown
    difficulty: easy
    question: >-
      How do `any` and `unknown` differ in TypeScript, and which would you choose for a value from outside your program?
    answer: >-
      The `any` type switches off type checking for a value. An `unknown` value must be narrowed before it can be used.
      The `unknown` type is the safer choice for outside data. Both accept every value, so the difference lies in what
      you may do next.
    key_points:
      - text: The `any` type switches off type checking for a value.
        also:
          - "`any` allows every operation."
          - With `any`, the compiler lets anything through.
      - text: An `unknown` value must be narrowed before it can be used.
        also:
          - "`unknown` forces a type check first."
          - You have to prove what an `unknown` is before touching it.
      - text: The `unknown` type is the safer choice for outside data.
        also:
          - Choose `unknown`.
          - I would type external input as `unknown`.
    misconceptions:
      - claim: An `unknown` value can be assigned to a variable of any type.
        correction: Without narrowing, it is assignable only to types such as `unknown` and `any`.
      - claim: "`unknown` adds type checks at run time automatically."
        correction: Both types are erased; you write the run-time checks yourself.
      - claim: Asserting an `unknown` with `as` is as safe as narrowing.
        correction: An assertion verifies nothing, whereas narrowing tests the actual value.
      - claim: "`JSON.parse` returns `unknown` by default."
        correction: Its standard return type is `any`, so assign the result to `unknown` yourself.
    hint: Try calling a method on each.

  - id: web/ts-interface-vs-type
    difficulty: easy
    question: >-
      In TypeScript, what can a `type` alias do that an `interface` cannot, and the other way round?
    answer: >-
      A type alias can name any type, including unions and primitives. An interface can be declared again, and its
      declarations are merged. Merging is how you add a property to a library's type or to `Window`. For ordinary object
      shapes, either works, so I follow the codebase's convention.
    key_points:
      - text: A type alias can name any type, including unions and primitives.
        also:
          - Only `type` can express a union.
          - Aliases are not limited to object shapes.
      - text: An interface can be declared again, and its declarations are merged.
        also:
          - Interfaces support declaration merging.
          - You can reopen an interface to add members.
    misconceptions:
      - claim: A class can implement only an interface, never a type alias.
        correction: A class can implement an alias of an object type too.
      - claim: Interfaces exist at run time, whereas type aliases are erased.
        correction: Both are erased during compilation.
      - claim: An interface can never extend a type alias.
        correction: An interface can extend an alias of an object type with statically known members.
      - claim: Interfaces cannot describe a function's type.
        correction: An interface can describe a function with a call signature.
    hint: Try writing "string or number" with each, and try using one name twice.

  - id: web/ts-strict-null-checks
    difficulty: easy
    question: >-
      What does TypeScript's `strictNullChecks` option change, and why is silencing its errors with the `!` operator
      risky?
    answer: >-
      The option stops `null` and `undefined` from being assignable to other types. The `!` operator only silences the
      compiler, and adds no run-time check. I would rather narrow with an `if`, use optional chaining, or throw a clear
      error where the value must exist.
    key_points:
      - text: The option stops `null` and `undefined` from being assignable to other types.
        also:
          - Nullable values must be declared and handled.
          - You have to check for a missing value before using it.
      - text: The `!` operator only silences the compiler, and adds no run-time check.
        also:
          - The non-null assertion is unchecked.
          - If the value really is null, the code still crashes.
    misconceptions:
      - claim: The `!` operator throws as soon as the value is null.
        correction: It is removed during compilation, and does nothing at run time.
      - claim: "`strictNullChecks` inserts null checks into the compiled JavaScript."
        correction: It affects only type checking and adds no run-time code.
      - claim: "`user!.name` is just as safe as `user?.name`."
        correction: "`?.` checks at run time, whereas `!` is erased and the access can still throw."
      - claim: The `strict` flag does not include `strictNullChecks`.
        correction: "`strict` turns on `strictNullChecks` along with several other checks."
    hint: Think about what `document.querySelector` may return.

  - id: web/ts-structural-typing
    difficulty: medium
    question: >-
      `UserId` and `OrderId` are both aliases of `string`, and TypeScript lets you pass one for the other. Why, and how
      can you make that an error?
    answer: >-
      TypeScript compares types by their structure, not by their names. Branding each type with a distinct marker
      property makes them incompatible. For example, `string & { readonly brand: "UserId" }` is still a plain string at
      run time. One parsing function then applies the brand with an assertion.
    key_points:
      - text: TypeScript compares types by their structure, not by their names.
        also:
          - Typing is structural.
          - Both aliases are simply `string` to the compiler.
      - text: Branding each type with a distinct marker property makes them incompatible.
        also:
          - Use branded types.
          - Intersect `string` with a unique tag for each kind of id.
    misconceptions:
      - claim: A type alias creates a new, distinct type.
        correction: An alias is only another name for an existing type.
      - claim: Two identical interfaces with different names would be incompatible.
        correction: Interfaces are compared structurally too, so identical shapes are interchangeable.
      - claim: You can check a string's brand property at run time.
        correction: The brand exists only in the type, and the value stays a plain string.
      - claim: A branded id can no longer be passed where `string` is expected.
        correction: A branded string is still a subtype of `string`, so that remains allowed.
    hint: What does the compiler look at when it decides that two types fit?

  - id: web/ts-discriminated-union
    difficulty: medium
    question: >-
      A request's state is typed `{ loading: boolean; data?: Data; error?: Error }`. Why is a discriminated union
      better, and how does the compiler tell its cases apart?
    answer: >-
      A discriminated union makes impossible combinations of fields unrepresentable. Each member has a shared tag
      property with a different literal value. Checking the tag narrows the value to the matching member. In the success
      branch, `data` is then known to be present.
    key_points:
      - text: A discriminated union makes impossible combinations of fields unrepresentable.
        also:
          - It rules out invalid states.
          - You can no longer have data and an error at once.
      - text: Each member has a shared tag property with a different literal value.
        also:
          - A literal `status` field is the discriminant.
          - Every variant carries its own label in a common field.
      - text: Checking the tag narrows the value to the matching member.
        also:
          - A `switch` on the tag narrows the type.
          - After you test the label, the compiler knows which fields exist.
    misconceptions:
      - claim: You need a cast to reach a union member's own fields.
        correction: Control-flow narrowing makes them available after a check.
      - claim: A tag typed as plain `string` narrows just as well.
        correction: Narrowing by tag needs literal types that tell the members apart.
      - claim: The tag property must be named `kind` or `type`.
        correction: Any shared property name works.
      - claim: The tag property is erased at run time, like the types.
        correction: The tag is a real property, which your code checks at run time.
    hint: Count the combinations that the original type allows.

  - id: web/ts-keyof-generic
    difficulty: medium
    question: |-
      What does the constraint on `K` enforce, and what does the return type give the caller that `any` would not?

      ```typescript
      function get<T, K extends keyof T>(o: T, k: K): T[K] {
        return o[k];
      }
      ```
    answer: >-
      The constraint allows only keys that exist on the object's type. The return type is the exact type of the chosen
      property. The compiler infers both type parameters from the arguments, so `get(user, "age")` is a number, with no
      cast or annotation at the call.
    key_points:
      - text: The constraint allows only keys that exist on the object's type.
        also:
          - "`K` must be a property name of `T`."
          - A misspelt key is a compile error.
      - text: The return type is the exact type of the chosen property.
        also:
          - "`T[K]` preserves the property's type."
          - Asking for a string field gives you back a string.
    misconceptions:
      - claim: "`keyof T` produces an array of the object's keys at run time."
        correction: It is a compile-time union of the key types.
      - claim: Passing an invalid key makes the function throw at run time.
        correction: The check is compile-time only; at run time a missing key gives `undefined`.
      - claim: Returning `T[keyof T]` would be just as precise.
        correction: That is the union of all the property types, not the chosen one's type.
      - claim: "`extends` here means that `K` inherits from the class `T`."
        correction: Here `extends` only requires `K` to be assignable to the union of keys.
    hint: Substitute a concrete object and key by hand.

  - id: web/ts-utility-types
    difficulty: medium
    question: >-
      From a `User` type, how would you derive the type of an update in which `id` is not included and every other field
      is optional? Why derive it instead of writing it out?
    answer: >-
      I would write `Partial<Omit<User, "id">>`. The `Omit` utility removes the `id` property from the type. The
      `Partial` utility makes the remaining properties optional. A derived type stays in sync when `User` changes.
      Neither utility removes anything from a real object, so input still needs validating.
    key_points:
      - text: The `Omit` utility removes the `id` property from the type.
        also:
          - Drop `id` with `Omit`.
          - Use `Omit` or `Pick` to leave the id out.
      - text: The `Partial` utility makes the remaining properties optional.
        also:
          - Wrap it in `Partial`.
          - "`Partial` lets each field be left out."
      - text: A derived type stays in sync when `User` changes.
        also:
          - There is a single source of truth.
          - New fields carry over without editing two definitions.
    misconceptions:
      - claim: "`Partial` makes nested properties optional as well."
        correction: It affects only the top level.
      - claim: "`Omit` strips `id` from the actual object at run time."
        correction: "`Omit` changes only the type, so the object may still contain `id`."
      - claim: "`Exclude<User, \"id\">` does the same job as `Omit`."
        correction: "`Exclude` removes members from a union, not properties from an object type."
      - claim: "`Omit` reports an error if you misspell the key."
        correction: "`Omit` accepts keys that the type lacks, so a typo silently removes nothing."
    hint: Two built-in helpers can be nested.

  - id: web/ts-excess-property-check
    difficulty: medium
    question: |-
      Which call does TypeScript reject, and why is the other one accepted?

      ```typescript
      function draw(p: { x: number }) {}
      const point = { x: 1, y: 2 };
      draw(point);
      draw({ x: 1, y: 2 });
      ```
    answer: >-
      TypeScript rejects only the second call, with the inline object literal. Fresh object literals are checked for
      excess properties. The variable is accepted because it has all the required properties. The extra check exists
      because an unknown key in a literal is usually a typo.
    key_points:
      - text: TypeScript rejects only the second call, with the inline object literal.
        also:
          - The second call fails.
          - Passing the literal directly is the error.
      - text: Fresh object literals are checked for excess properties.
        also:
          - The excess property check applies to literals.
          - An inline object may not have unknown fields such as `y`.
      - text: The variable is accepted because it has all the required properties.
        also:
          - Structural typing allows extra fields on a variable.
          - "`point` has an `x`, which is all that is needed."
    misconceptions:
      - claim: An object type guarantees that a value has no other properties.
        correction: Object types are open, so a value may have more.
      - claim: TypeScript strips the extra `y` when `point` is passed.
        correction: The same object is passed unchanged, so `y` is still there.
      - claim: The first call passes because `point` is inferred as `any`.
        correction: "`point` is inferred as `{ x: number; y: number }`, which is structurally compatible."
      - claim: With `strict` on, the variable would be rejected as well.
        correction: "`strict` does not change excess property checks, so the variable is still accepted."
    hint: The values are identical, so look at how each arrives.

  - id: web/ts-never-exhaustive
    difficulty: hard
    question: >-
      How can you use `never` to make TypeScript report a `switch` that misses a member of a union, and why does it
      work?
    answer: >-
      In the `default` branch, assign the value to something of type `never`. When every member is handled, the value
      narrows to `never`. An unhandled member is not assignable to `never`, which causes a compile error. I also throw
      there, in case bad data arrives at run time.
    key_points:
      - text: In the `default` branch, assign the value to something of type `never`.
        also:
          - Call `assertNever(value)` in `default`.
          - Make the fallback case require a `never`.
      - text: When every member is handled, the value narrows to `never`.
        also:
          - Full coverage leaves `never`.
          - Each case removes one option until nothing remains.
      - text: An unhandled member is not assignable to `never`, which causes a compile error.
        also:
          - A leftover case fails to type-check.
          - Adding a variant makes the compiler complain at that line.
    misconceptions:
      - claim: "`never` is just another name for `void`."
        correction: "`void` marks a result to be ignored, while `never` has no values at all."
      - claim: Assigning to `never` throws an error at run time by itself.
        correction: The type is erased, so only an explicit `throw` fails at run time.
      - claim: Any `default` branch that throws gives the same compile-time check.
        correction: A plain `throw` accepts missing cases; the assignment to `never` is what reports them.
      - claim: A value of type `any` is assignable to `never`.
        correction: Not even `any` is assignable to `never`.
    hint: Hover over the value's type after each case.

  - id: web/ts-distributive-conditional
    difficulty: hard
    question: |-
      What is the type `R`, and why? How would you get one array that may mix both kinds of item?

      ```typescript
      type Wrap<T> = T extends unknown ? T[] : never;
      type R = Wrap<string | number>;
      ```
    answer: >-
      The type `R` is `string[] | number[]`. A conditional type on a bare type parameter distributes over a union.
      Wrapping the parameter in a tuple, as `[T] extends [unknown]`, stops the distribution. The result is then `(string
      | number)[]`, whose items may be of either kind.
    key_points:
      - text: The type `R` is `string[] | number[]`.
        also:
          - It is `string[] | number[]`.
          - It is either an array of strings or an array of numbers.
      - text: A conditional type on a bare type parameter distributes over a union.
        also:
          - Conditional types are distributive.
          - The condition is applied to each member separately.
      - text: Wrapping the parameter in a tuple, as `[T] extends [unknown]`, stops the distribution.
        also:
          - Use `[T] extends [unknown]`.
          - Put square brackets around both sides, or just write `T[]` with no condition.
    misconceptions:
      - claim: A conditional type always tests a union as a single whole.
        correction: With a bare type parameter, it tests each member and unites the results.
      - claim: "`string[] | number[]` is the same type as `(string | number)[]`."
        correction: The first holds only one kind of item, whereas the second may mix them.
      - claim: A plain `type Wrap<T> = T[]` would distribute as well.
        correction: Without the conditional, it simply gives `(string | number)[]`.
      - claim: Changing `extends unknown` to `extends any` stops the distribution.
        correction: The bare parameter on the left causes distribution, so `extends any` distributes too.
    hint: Think about how `Exclude` manages to work.

  - id: web/ts-satisfies
    difficulty: hard
    question: >-
      For a config object in TypeScript 4.9 or later, how do `const c: Config = {...}`, `{...} as Config` and `{...}
      satisfies Config` differ in what is checked and in the resulting type?
    answer: >-
      An annotation checks the value and gives the variable the declared type. An assertion forces the type, and can
      hide mistakes such as missing properties. The `satisfies` operator checks the value while keeping its more
      specific inferred type. That makes it a good fit for lookup tables.
    key_points:
      - text: An annotation checks the value and gives the variable the declared type.
        also:
          - The annotation checks but widens to `Config`.
          - With a colon, it is validated and the specific details are forgotten.
      - text: An assertion forces the type, and can hide mistakes such as missing properties.
        also:
          - "`as` skips most checking."
          - The cast makes the compiler take your word for it.
      - text: The `satisfies` operator checks the value while keeping its more specific inferred type.
        also:
          - "`satisfies` validates without widening."
          - With `satisfies`, you get the check and still know the exact keys.
    misconceptions:
      - claim: The `satisfies` operator validates the object at run time.
        correction: All three forms are erased during compilation.
      - claim: "`satisfies` makes the object readonly, like `as const`."
        correction: "`satisfies` adds no `readonly` modifiers; combine it with `as const` for that."
      - claim: "`satisfies` allows required properties to be missing."
        correction: It reports missing required properties, just as an annotation does.
    hint: Leave out a required field, and then try autocomplete on each.
