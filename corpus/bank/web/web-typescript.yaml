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

  - id: web/ts-const-literal-inference
    difficulty: easy
    question: |-
      What types are inferred for `a` and `b`, and why do they differ?

      ```ts
      const a = "GET";
      let b = "GET";
      ```
    answer: >-
      `a` has the literal type `"GET"`, while `b` has type `string`. A `let` can be reassigned, so its type is widened.
    key_points:
      - text: >-
          `a` has the literal type `"GET"`.
        also:
          - The const is typed as exactly that value.
      - text: >-
          `b` has type `string`.
        also:
          - The let can be any string.
      - text: A `let` is widened because it can be reassigned.
        also:
          - A const can never change, so it stays narrow.
    misconceptions:
      - claim: Variables without annotations are `any`.
        correction: The type is inferred from the initialiser.
      - claim: Properties of a `const` object keep literal types.
        correction: They are mutable, so they widen.
    hint: Think about what later lines could do.

  - id: web/ts-assertion-no-conversion
    difficulty: easy
    question: |-
      Does this compile, what does it print, and why?

      ```ts
      const raw: unknown = "5";
      console.log((raw as number) + 1);
      ```
    answer: >-
      It compiles and prints `51`. A type assertion is erased and converts nothing, so the value is still a string.
    key_points:
      - text: It compiles.
        also:
          - The compiler accepts the assertion.
      - text: It prints `51`.
        also:
          - The 1 is concatenated onto the string.
      - text: An assertion converts nothing at run time.
        also:
          - The as keyword only affects the type checker.
    misconceptions:
      - claim: >-
          `as number` converts the value.
        correction: Use `Number(raw)` for that.
      - claim: A wrong assertion throws.
        correction: No check is emitted.
    hint: Think about the emitted JavaScript.

  - id: web/ts-non-null-assertion
    difficulty: easy
    question: What does the `!` in `user!.name` do, what is the risk, and how does `user?.name` differ?
    answer: >-
      The `!` tells the compiler that `user` is not null or undefined. It adds no run-time check, so the access can
      still throw. `?.` does check, and gives `undefined` when the value is missing.
    key_points:
      - text: >-
          `!` tells the compiler that the value is not null or undefined.
        also:
          - It strips null from the type.
      - text: It adds no check, so the access can still throw.
        also:
          - If you are wrong it crashes at run time.
      - text: >-
          `?.` gives `undefined` when the value is missing.
        also:
          - Optional chaining really checks and short-circuits.
    misconceptions:
      - claim: >-
          `!` inserts a null check.
        correction: It is erased.
      - claim: >-
          `?.` is erased too.
        correction: It is a JavaScript operator.
    hint: Think about which one survives compilation.

  - id: web/ts-tuple-vs-array
    difficulty: easy
    question: How does `[string, number]` differ from `(string | number)[]`, and what is each at run time?
    answer: >-
      The tuple has a fixed length with a type for each position. The array has any length, and any element may be
      either type. Both are ordinary arrays at run time.
    key_points:
      - text: The tuple has a fixed length with a type for each position.
        also:
          - It is exactly a string followed by a number.
      - text: The array allows either type anywhere, at any length.
        also:
          - It holds any mix of strings and numbers.
      - text: Both are ordinary arrays at run time.
        also:
          - JavaScript sees no difference.
    misconceptions:
      - claim: Tuples are immutable.
        correction: They are mutable unless marked `readonly`.
      - claim: >-
          `["a", 1]` is inferred as a tuple by default.
        correction: It is inferred as an array of a union.
    hint: Think about what the compiler knows of element zero.

  - id: web/ts-why-generics
    difficulty: easy
    question: |-
      Why is this better than taking `any[]` and returning `any`, and how is `T` chosen?

      ```ts
      function first<T>(items: T[]): T | undefined {
        return items[0];
      }
      ```
    answer: >-
      The generic links the result's type to the element type, so callers keep type checking. With `any` that
      information is lost. The compiler infers `T` from the argument at each call.
    key_points:
      - text: The generic links the result's type to the element type.
        also:
          - Callers get back the type they put in, which any would lose.
      - text: >-
          `T` is inferred from the argument.
        also:
          - The compiler works it out from the array passed.
    misconceptions:
      - claim: Callers must always write the type argument.
        correction: It is usually inferred.
      - claim: A copy of the function is emitted for each type.
        correction: There is one function.
    hint: Think about what the caller can do with the result.

  - id: web/ts-union-vs-intersection
    difficulty: easy
    question: >-
      For object types `A` and `B`, what do `A | B` and `A & B` mean, and which properties can you read from each
      without narrowing?
    answer: >-
      `A | B` is a value that fits at least one type, so you can read only the properties they share. `A & B` fits both,
      so you can read the properties of both.
    key_points:
      - text: A union value fits at least one of the types.
        also:
          - The bar means A or B.
      - text: A union exposes only shared properties.
        also:
          - You can read just what both have in common.
      - text: An intersection fits both types and has all their properties.
        also:
          - The ampersand combines every member of the two.
    misconceptions:
      - claim: An intersection has only the common properties.
        correction: It has all of them.
      - claim: A union value cannot fit both types.
        correction: Unions are not exclusive.
    hint: Think of types as sets of values.

  - id: web/ts-declaration-files
    difficulty: easy
    question: What is a `.d.ts` file, and what can you do when a JavaScript package ships without one?
    answer: >-
      A declaration file describes the types of code without implementing it. Install the matching `@types` package if
      there is one. Otherwise write your own module declaration.
    key_points:
      - text: It describes types without any implementation.
        also:
          - It tells the compiler the shape of JavaScript code.
      - text: Install the matching `@types` package.
        also:
          - Get community typings from DefinitelyTyped.
      - text: Otherwise write your own declaration.
        also:
          - Add a declare module block yourself.
    misconceptions:
      - claim: An `@types` package includes the library.
        correction: It holds only declarations.
      - claim: The compiler checks declarations against the JavaScript.
        correction: It trusts them.
    hint: Think about how the compiler learns of code it did not compile.

  - id: web/ts-enum-vs-union
    difficulty: medium
    question: >-
      How does a string `enum` differ from a union of string literals, both at run time and in what callers may pass?
    answer: >-
      An enum emits a real object at run time, whereas a union is erased. A string enum requires its own members, while
      a union accepts plain matching strings.
    key_points:
      - text: An enum emits an object at run time.
        also:
          - Enums generate JavaScript.
      - text: A union is erased.
        also:
          - The literal union leaves no code.
      - text: A string enum requires its members, while a union accepts plain strings.
        also:
          - You must write Colour.Red rather than the raw text.
    misconceptions:
      - claim: All TypeScript features are erased.
        correction: Regular enums emit code.
      - claim: String enums have reverse mappings.
        correction: Only numeric members do.
    hint: Think about the compiled output.

  - id: web/ts-type-predicate
    difficulty: medium
    question: |-
      What does this return type do for callers, does it compile, and what is the danger?

      ```ts
      function isText(x: unknown): x is string {
        return typeof x === "number";
      }
      ```
    answer: >-
      The predicate narrows the argument to `string` where the call returns true. It compiles, because the compiler does
      not check the body against the claim. Callers will treat numbers as strings and fail at run time.
    key_points:
      - text: It narrows the argument to `string` when it returns true.
        also:
          - It is a user-defined type guard.
      - text: It compiles because the body is not checked against the claim.
        also:
          - The compiler just trusts the predicate.
      - text: Callers will treat numbers as strings.
        also:
          - A wrong guard causes run-time errors.
    misconceptions:
      - claim: The compiler proves that a guard is right.
        correction: It needs only a boolean result.
      - claim: A predicate converts its argument.
        correction: It changes only the static type.
    hint: Think about who is responsible for the claim.

  - id: web/ts-as-const
    difficulty: medium
    question: |-
      What is `Role`, what does `as const` do here, and what would `Role` be without it?

      ```ts
      const roles = ["admin", "guest"] as const;
      type Role = (typeof roles)[number];
      ```
    answer: >-
      `Role` is `"admin" | "guest"`. `as const` makes the array a readonly tuple of literal types. Without it `Role`
      would be `string`.
    key_points:
      - text: >-
          `Role` is `"admin" | "guest"`.
        also:
          - It is the union of the two literals.
      - text: >-
          `as const` makes a readonly tuple of literal types.
        also:
          - It stops the elements from widening.
      - text: Without it `Role` would be `string`.
        also:
          - Otherwise you get plain string.
    misconceptions:
      - claim: >-
          `as const` freezes the array at run time.
        correction: It affects only types.
      - claim: Declaring with `const` has the same effect.
        correction: The elements would still widen.
    hint: Work out the type of `roles` first.

  - id: web/ts-readonly-alias
    difficulty: medium
    question: |-
      Does this compile, what does it print, and what does that show about `readonly`?

      ```ts
      const a: { readonly n: number } = { n: 1 };
      const b: { n: number } = a;
      b.n = 2;
      console.log(a.n);
      ```
    answer: >-
      It compiles and prints 2. `readonly` only blocks writes through that type at compile time, so a mutable alias can
      change the object.
    key_points:
      - text: It compiles.
        also:
          - A readonly property is assignable to a mutable one.
      - text: It prints 2.
        also:
          - The value becomes two.
      - text: >-
          `readonly` only blocks writes through that type.
        also:
          - It is a compile-time check, not real immutability.
    misconceptions:
      - claim: >-
          `readonly` freezes the property.
        correction: It is erased.
      - claim: Assigning to `b` copies the object.
        correction: Both names share it.
    hint: Think about what assignability compares.

  - id: web/ts-unchecked-index
    difficulty: medium
    question: |-
      With only `strict` on in TypeScript 5, what is the type of `x`, what happens at run time, and which option would catch it?

      ```ts
      const names: string[] = [];
      const x = names[0];
      x.trim();
      ```
    answer: >-
      `x` is typed as `string`. It is really `undefined`, so the call throws. `noUncheckedIndexedAccess` adds
      `undefined` to such reads.
    key_points:
      - text: >-
          `x` is typed as `string`.
        also:
          - The compiler assumes the element exists.
      - text: The call throws at run time.
        also:
          - It crashes because x is undefined.
      - text: >-
          `noUncheckedIndexedAccess` would catch it.
        also:
          - Turn on the unchecked indexed access option.
    misconceptions:
      - claim: >-
          `strict` checks array bounds.
        correction: That option is separate.
      - claim: Reading past the end throws.
        correction: The read gives `undefined`; using it throws.
    hint: Think about what the array's type says of its length.

  - id: web/ts-validate-api-response
    difficulty: medium
    question: >-
      Code annotates the result of `response.json()` as `User`, yet crashes on a missing field. Why did it compile, and
      how would you make it safe without defining the shape twice?
    answer: >-
      `json()` yields `any`, which is assignable to `User` unchecked. Validate the data at run time where it enters.
      Infer the static type from the validation schema so that there is one definition.
    key_points:
      - text: >-
          `json()` yields `any`, which is accepted unchecked.
        also:
          - The annotation is simply trusted.
      - text: Validate the data at run time where it enters.
        also:
          - Parse the response with a schema library.
      - text: Infer the type from the schema.
        also:
          - Generate the validator and type from one source.
    misconceptions:
      - claim: A generic fetch helper validates the response.
        correction: Type arguments are erased.
      - claim: >-
          `instanceof User` works for an interface.
        correction: Interfaces do not exist at run time.
    hint: Think about what the compiler can know of a server.

  - id: web/ts-private-vs-hash
    difficulty: medium
    question: >-
      How do a `private` field and a `#private` field differ in enforcement, and which appears in `JSON.stringify`?
    answer: >-
      `private` is checked only by the compiler. A `#` field is enforced by JavaScript at run time. Only the `private`
      field is serialised, since it is an ordinary property.
    key_points:
      - text: >-
          `private` is checked only at compile time.
        also:
          - The keyword is erased.
      - text: A `#` field is enforced at run time.
        also:
          - The engine really hides hash fields.
      - text: Only the `private` field is serialised.
        also:
          - Hash fields are left out of the JSON.
    misconceptions:
      - claim: >-
          `private` hides data from JavaScript callers.
        correction: They see a normal property.
      - claim: Casting to `any` exposes a `#` field.
        correction: It stays inaccessible.
    hint: Think about which language owns each feature.

  - id: web/ts-overloads
    difficulty: medium
    question: How do function overloads work in TypeScript, and when are they better than a union parameter?
    answer: >-
      You write several signatures over one implementation. The body must tell the cases apart itself. Overloads help
      when the return type depends on the argument types.
    key_points:
      - text: Several signatures share one implementation.
        also:
          - There are many declarations but a single body.
      - text: The body must tell the cases apart itself.
        also:
          - You inspect the arguments at run time.
      - text: They help when the return type depends on the arguments.
        also:
          - Each kind of input gets its own result type.
    misconceptions:
      - claim: Each overload has its own body.
        correction: Only one function is emitted.
      - claim: Callers can use the implementation signature.
        correction: They see only the overloads.
    hint: Think about what is emitted.

  - id: web/ts-catch-unknown
    difficulty: easy
    question: >-
      In strict TypeScript 5, reading `e.message` inside `catch (e)` does not compile. What is the type of `e`, why, and
      what should you write?
    answer: >-
      `e` is `unknown`, because JavaScript can throw any value. Narrow it with `e instanceof Error` before reading the
      message.
    key_points:
      - text: >-
          `e` is `unknown`.
        also:
          - The caught value has the unknown type.
      - text: JavaScript can throw any value.
        also:
          - What was thrown need not be an Error.
      - text: Narrow it before reading the message.
        also:
          - Check instanceof Error first.
    misconceptions:
      - claim: >-
          You can write `catch (e: Error)`.
        correction: Only `any` and `unknown` are allowed there.
      - claim: Signatures record what a function throws.
        correction: Exceptions are not typed.
    hint: Think about what `throw` accepts.

  - id: web/ts-migrate-javascript
    difficulty: medium
    question: >-
      How would you move a large JavaScript codebase to TypeScript while the team keeps shipping, and stop it from
      sliding back?
    answer: >-
      Let both languages coexist with `allowJs`, and convert a module at a time. Tighten the strictness options
      gradually. Have CI run the type check and reject new untyped code.
    key_points:
      - text: Convert a module at a time while both languages coexist.
        also:
          - Use allowJs and migrate incrementally.
      - text: Tighten strictness gradually.
        also:
          - Start loose and work towards strict mode.
      - text: Enforce progress in CI.
        also:
          - Fail the build on type errors or new uses of any.
    misconceptions:
      - claim: Everything must be converted at once.
        correction: The two can import each other.
      - claim: A successful bundle proves the types are right.
        correction: Many bundlers strip types without checking.
    hint: Think about the months in the middle.

  - id: web/ts-mapped-type
    difficulty: hard
    question: |-
      Explain how this type is built, and say what `G` is.

      ```ts
      type Getters<T> = {
        [K in keyof T & string as `get${Capitalize<K>}`]: () => T[K];
      };
      type G = Getters<{ age: number }>;
      ```
    answer: >-
      It is a mapped type that visits each string key of `T`. The `as` clause renames each key with a template literal
      type. `G` is `{ getAge: () => number }`.
    key_points:
      - text: It maps over each string key of `T`.
        also:
          - A mapped type loops through the property names.
      - text: The `as` clause renames each key.
        also:
          - A template literal builds the new name.
      - text: >-
          `G` is `{ getAge: () => number }`.
        also:
          - It has a getAge function returning a number.
    misconceptions:
      - claim: It generates getter functions.
        correction: It only describes them.
      - claim: This `as` is a type assertion.
        correction: Here it remaps keys.
    hint: Substitute the one key by hand.

  - id: web/ts-infer-keyword
    difficulty: hard
    question: |-
      What does `infer` do here, and what are `A` and `B`?

      ```ts
      type Unwrap<T> = T extends Promise<infer U> ? U : T;
      type A = Unwrap<Promise<Promise<number>>>;
      type B = Unwrap<string>;
      ```
    answer: >-
      `infer` captures the matched part of a type in a new variable. `A` is `Promise<number>`, since only one layer is
      removed. `B` is `string`.
    key_points:
      - text: >-
          `infer` captures part of the matched type.
        also:
          - It binds U to whatever the promise holds.
      - text: >-
          `A` is `Promise<number>`.
        also:
          - Only the outer promise is unwrapped.
      - text: >-
          `B` is `string`.
        also:
          - The non-promise passes through unchanged.
    misconceptions:
      - claim: It unwraps every layer.
        correction: That needs recursion, as in `Awaited`.
      - claim: A failed match is a compile error.
        correction: It selects the false branch.
    hint: Think of it as pattern matching.

  - id: web/ts-branded-ids
    difficulty: hard
    question: >-
      `UserId` and `OrderId` are both aliases of `string`, and get swapped by mistake. Why does the compiler allow it,
      how would you stop it, and at what run-time cost?
    answer: >-
      An alias creates no new type, so both are just strings. Brand each by intersecting `string` with a distinct marker
      property. The brand is erased, so it costs nothing at run time.
    key_points:
      - text: An alias creates no distinct type.
        also:
          - Structurally they are the same string type.
      - text: Brand each with a distinct marker.
        also:
          - Intersect string with a unique tag to imitate nominal types.
      - text: The brand costs nothing at run time.
        also:
          - The values stay plain strings.
    misconceptions:
      - claim: Different alias names are incompatible.
        correction: Compatibility depends on structure.
      - claim: A brand validates the value.
        correction: Only the code that creates it can.
    hint: Think about how two types are compared.

  - id: web/ts-array-covariance
    difficulty: hard
    question: |-
      Does this compile in strict mode and why, what happens when it runs, and how would you type `wide` to be safe?

      ```ts
      const words: string[] = [];
      const wide: (string | number)[] = words;
      wide.push(1);
      words[0].trim();
      ```
    answer: >-
      It compiles, because TypeScript treats arrays as covariant. It throws at run time, since a number is now in
      `words`. Declaring `wide` as a readonly array forbids the push.
    key_points:
      - text: It compiles because arrays are covariant.
        also:
          - A narrower array is assignable to a wider one.
      - text: It throws because a number is in `words`.
        also:
          - The shared array holds 1, which has no trim.
      - text: Make `wide` a readonly array.
        also:
          - Use ReadonlyArray so nothing can be pushed.
    misconceptions:
      - claim: Strict TypeScript is sound.
        correction: It keeps some holes for convenience.
      - claim: The push throws, as a Java array store would.
        correction: JavaScript arrays have no element type.
    hint: Count the arrays.

  - id: web/ts-object-keys-string
    difficulty: hard
    question: >-
      Why does `Object.keys(obj)` return `string[]` rather than `(keyof T)[]`, and when is asserting the narrower type
      safe?
    answer: >-
      Structural typing lets an object have more properties than its type lists. `Object.keys` returns those too, so the
      narrower type could be false. Asserting is safe when you control the object's creation and know that it has no
      extras.
    key_points:
      - text: An object may have more properties than its type lists.
        also:
          - Object types are not exact.
      - text: >-
          `Object.keys` returns those extra keys too.
        also:
          - It sees the real object, so keyof would lie.
      - text: Asserting is safe when you know there are no extra keys.
        also:
          - It is fine for a literal you built yourself.
    misconceptions:
      - claim: It is an oversight in the typings.
        correction: It is deliberate.
      - claim: Assigning to a narrower type strips properties.
        correction: The object is unchanged.
    hint: Think about which values a parameter accepts.

  - id: web/ts-omit-on-union
    difficulty: hard
    question: |-
      What is `R`, why, and how would you keep each variant's own fields?

      ```ts
      type E = { id: 1; kind: "a"; x: 1 } | { id: 2; kind: "b"; y: 1 };
      type R = Omit<E, "id">;
      ```
    answer: >-
      `R` is just `{ kind: "a" | "b" }`. `Omit` uses `keyof` on the whole union, which gives only the shared keys. Wrap
      `Omit` in a distributive conditional type to apply it to each member.
    key_points:
      - text: >-
          `R` has only `kind`.
        also:
          - The x and y fields are lost.
      - text: >-
          `keyof` a union gives only the shared keys.
        also:
          - Omit does not distribute over the members.
      - text: Apply `Omit` to each member with a distributive conditional type.
        also:
          - Write a distributive version of Omit.
    misconceptions:
      - claim: >-
          `Omit` keeps a union's variants.
        correction: It collapses them into one object type.
      - claim: >-
          `keyof` a union gives every member's keys.
        correction: It gives the common ones.
    hint: Think about how `Omit` is defined.
