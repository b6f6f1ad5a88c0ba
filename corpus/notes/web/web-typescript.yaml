web/ts-type-erasure:
  plainly: >-
    You told TypeScript that a reply is a `User`, and it is not. Does anything notice, and how do you protect yourself?
  assume: >-
    Strict mode, and a successful response with valid JSON.
  why: >-
    The compiler reasons about your source and never sees the data. `as` is you taking responsibility for a claim that
    it cannot prove. A schema library such as Zod lets one definition give both the check and the type, so they cannot
    drift apart.
  example: >-
    The server renames `name` to `fullName`. The build passes and so does the fetch. Three components away,
    `user.name.trim()` throws a `TypeError`.

web/ts-any-vs-unknown:
  plainly: >-
    Two types both mean "could be anything". How does the compiler treat each, and which is right for data that you did
    not create?
  assume: >-
    TypeScript 5 in strict mode.
  why: >-
    `any` is contagious: its properties and results are `any` too, and it can be assigned to nearly every type, so one
    can undermine distant code. `JSON.parse` returns it, so annotate that result yourself. In strict mode, caught errors
    are already `unknown`.
  example: |-
    ```typescript
    const v: unknown = JSON.parse(text);
    v.trim(); // compile error
    if (typeof v === "string") v.trim(); // fine
    ```

web/ts-interface-vs-type:
  plainly: >-
    There are two ways to name a type. What is possible with only one or only the other?
  assume: >-
    TypeScript 5. One real difference in each direction is enough.
  why: >-
    An interface is an open description of an object, and an alias is a fixed name for any type expression. They also
    combine differently: `extends` reports a conflicting property straight away, while `&` can silently turn it into
    `never`.
  example: |-
    ```typescript
    type Id = string | number;
    interface Box { w: number }
    interface Box { h: number }
    // Box now needs both w and h
    ```

web/ts-strict-null-checks:
  plainly: >-
    What does this compiler setting catch, and what is the danger in making its complaints go away with an exclamation
    mark?
  assume: >-
    TypeScript 5, and the postfix `!`, as in `user!.name`.
  why: >-
    Making absence part of the type lets the compiler follow your checks through the code. A `!` may be right on the day
    that it is written, and stays silent when that changes. Array indexing remains a gap unless you enable
    `noUncheckedIndexedAccess`.
  example: >-
    `users.find(match)!.name` compiles to `users.find(match).name`. It works until the day that user is deleted, and
    then throws a `TypeError`.

web/ts-structural-typing:
  plainly: >-
    You gave two kinds of id different names, and can still mix them up. Why does the compiler not mind, and how do you
    make it mind?
  assume: >-
    Strict mode. The ids should remain plain strings when the program runs.
  why: >-
    Matching by shape fits JavaScript, where most objects are literals with no declared class. An alias is only a
    nickname, so telling two apart takes a difference in shape, even an imaginary one. The trick also suits units and
    validated input.
  example: >-
    `refund(user: UserId, order: OrderId)` is called with its arguments swapped. With aliases, it compiles and fails in
    production. With brands, the editor underlines the call.

web/ts-discriminated-union:
  plainly: >-
    What is weak about describing a request with a flag and two optional fields, and how does the alternative let
    TypeScript know which situation you are in?
  assume: >-
    Strict mode. A request is under way, has succeeded or has failed.
  why: >-
    A flag and two optional fields allow eight combinations, of which three make sense, and every reader must guess
    about the rest. The tag is real data, so it survives compilation and JSON, and an ordinary `switch` can test it.
  example: |-
    ```typescript
    type State =
      | { status: "loading" }
      | { status: "ok"; data: Data }
      | { status: "failed"; error: Error };
    ```

web/ts-keyof-generic:
  plainly: >-
    In this signature, what limits the second argument, and what does the caller learn about the result?
  assume: >-
    Strict mode, and an object such as `{ name: "Ana", age: 30 }`.
  why: >-
    A separate type parameter remembers which key was passed, as a literal type. With just `k: keyof T`, the result
    would be a union of all the property types. Typed event emitters use the same pattern to link an event's name to its
    payload.
  example: |-
    ```typescript
    const u = { name: "Ana", age: 30 };
    get(u, "name"); // string
    get(u, "nmae"); // compile error
    ```

web/ts-utility-types:
  plainly: >-
    You need a type for editing a user: no id, and any of the other fields. How do you build it from `User`, and why not
    just type it again?
  assume: >-
    TypeScript 5 with its built-in types only, and a flat `User`.
  why: >-
    These are mapped types, which loop over the keys of another type, one level deep. Following the source is not always
    what you want: a list of exclusions lets every new field in. For public input, `Pick` is the safer starting point.
  example: >-
    Someone adds `isAdmin` to `User`, and the update type accepts it at once. `Partial<Pick<User, "name" | "email">>`
    would not have changed.

web/ts-excess-property-check:
  plainly: >-
    The same data is passed twice, in two ways, and only one compiles. Which, and why are they treated differently?
  assume: >-
    TypeScript 5 in strict mode. Ignore unused-parameter warnings.
  why: >-
    An object type states a minimum and not an exact shape. A literal written in the call has no other user, so a spare
    key there can serve no purpose. Never rely on a type to keep fields out; this is also why `Object.keys` returns
    `string[]`.
  example: >-
    For `{ timeout?: number; url: string }`, passing `{ url, timout: 5 }` inline is an error. Put it in an unannotated
    variable first, and the typo compiles.

web/ts-never-exhaustive:
  plainly: >-
    How do you get the compiler to complain when someone adds a new case and forgets to handle it, and what makes the
    trick work?
  assume: >-
    Strict mode, and a union such as `"circle" | "square"`.
  why: >-
    Think of a type as a set of possible values, with `never` as the empty set. Each case that returns or breaks takes
    one member away. Adding a member then turns the compiler's errors into a list of every place to update.
  example: |-
    ```typescript
    default: {
      const missed: never = shape;
      throw new Error(`Unknown: ${missed}`);
    }
    ```

web/ts-distributive-conditional:
  plainly: >-
    A union is fed into this conditional type. What comes out, for what reason, and how do you change it to allow a
    mixed array?
  assume: >-
    TypeScript 5. Keep `Wrap` as a conditional type.
  why: >-
    The condition is applied to each member and the results are joined, which is what lets types filter a union.
    `Exclude` is built that way. There are two surprises: `boolean` splits into `true` and `false`, and `never`, being
    an empty union, gives `never`.
  example: |-
    ```typescript
    const a: R = [1, 2]; // fine
    const b: R = ["x"]; // fine
    const c: R = [1, "x"]; // compile error
    ```

web/ts-satisfies:
  plainly: >-
    There are three ways to tie an object to a type. How strict is each, and what does the compiler know about the
    object afterwards?
  assume: >-
    Strict mode, and a `Config` with some required fields, one of them `string | number`.
  why: >-
    Checking a value and choosing its type are separate jobs, which an annotation does together. Doing only the first
    keeps knowledge such as exactly which keys exist. Prefer an annotation when the variable will be given other values
    later.
  example: |-
    ```typescript
    type C = Record<string, number>;
    const a: C = { port: 80 };
    const b = { port: 80 } satisfies C;
    a.prot; // compiles
    b.prot; // compile error
    ```

web/ts-const-literal-inference:
  plainly: What does the compiler think each variable holds?
  assume: TypeScript 5 in strict mode.
  why: An annotation on a `let` can restrict it to a chosen union.
  example: >-
    `b = "POST"` compiles.

web/ts-assertion-no-conversion:
  plainly: What does `as` do here?
  assume: TypeScript 5 in strict mode.
  why: The compiler rejects assertions only between types that do not overlap enough.
  example: A form field asserted as a number is still text.

web/ts-non-null-assertion:
  plainly: How do these two ways to read a property differ?
  assume: Strict null checks are on.
  why: An explicit check that throws narrows the type and gives a clearer error.
  example: >-
    `map.get(id)!.name` throws for an unknown id.

web/ts-tuple-vs-array:
  plainly: Which values fit each type?
  assume: TypeScript 5.
  why: A mutable tuple still permits `push`, which is a known hole.
  example: >-
    `useState` returns a tuple so that the value and setter have their own types.

web/ts-why-generics:
  plainly: What does the `T` buy you?
  assume: TypeScript 5 in strict mode.
  why: A type parameter that appears only once usually relates nothing and can be removed.
  example: >-
    `first([1, 2])` has type `number | undefined`.

web/ts-union-vs-intersection:
  plainly: What are the two ways to combine types?
  assume: TypeScript 5.
  why: Conflicting primitives intersect to `never`.
  example: >-
    `User & { token: string }` is a user with a token.

web/ts-declaration-files:
  plainly: How do you get types for a plain JavaScript library?
  assume: The package comes from npm.
  why: Separate typings can drift from the library's version.
  example: >-
    `@types/express` describes Express.

web/ts-enum-vs-union:
  plainly: What changes between these two ways to list allowed values?
  assume: A regular enum, not a `const enum`.
  why: An `as const` object with a derived union gives a run-time list in plain JavaScript.
  example: >-
    `Object.values(Colour)` can fill a menu; a union cannot.

web/ts-type-predicate:
  plainly: What does `x is string` promise?
  assume: TypeScript 5 in strict mode.
  why: Predicates narrow the false branch as well, so they must be right in both directions.
  example: >-
    `if (isText(v)) v.trim()` throws when `v` is 5.

web/ts-as-const:
  plainly: Which values does this derived type allow?
  assume: TypeScript 5.
  why: Deriving the type from the value keeps the two from drifting apart.
  example: Adding `"editor"` to the array updates `Role` too.

web/ts-readonly-alias:
  plainly: Can the protected property change here?
  assume: TypeScript 5 in strict mode.
  why: >-
    Readonly arrays are stricter: they lack mutating methods and cannot be assigned to mutable arrays.
  example: A helper that takes a mutable type can alter your readonly settings.

web/ts-unchecked-index:
  plainly: What does the compiler make of these lines, and what happens when they run?
  assume: No other options are set.
  why: The same hole applies to `Record<string, T>`.
  example: >-
    `prices[sku]` looks like a number even for an unknown key.

web/ts-validate-api-response:
  plainly: How can you trust data from outside?
  assume: The standard DOM typings.
  why: Checking at the boundary turns a distant crash into an error that names the bad field.
  example: With Zod, `z.infer` derives `User` from the schema that parses it.

web/ts-private-vs-hash:
  plainly: How hidden is each kind of field?
  assume: The target is ES2022, and the class has no `toJSON`.
  why: Either kind makes a class compare nominally rather than just by shape.
  example: Logging an object reveals its `private token`.

web/ts-overloads:
  plainly: How can one function have several typed forms?
  assume: TypeScript 5.
  why: Order matters, so put the most specific signature first.
  example: >-
    `document.createElement("canvas")` returns a canvas type, while an arbitrary string gives `HTMLElement`.

web/ts-catch-unknown:
  plainly: Why can you not use the caught value straight away?
  assume: The `strict` option is on.
  why: >-
    `instanceof` can fail for errors from another realm, such as an iframe.
  example: A library may `throw "timeout"`.

web/ts-migrate-javascript:
  plainly: How do you adopt types without stopping work?
  assume: Hundreds of files, with tests.
  why: Typing shared modules first improves inference in all that import them.
  example: >-
    `@ts-expect-error` marks a known fault and complains once it is fixed.

web/ts-mapped-type:
  plainly: What shape comes out of this type?
  assume: TypeScript 5.
  why: Remapping a key to `never` removes it.
  example: The same pattern turns `click` into an `onClick` prop.

web/ts-infer-keyword:
  plainly: What do these two aliases work out to?
  assume: TypeScript 5.
  why: The inferred variable is in scope only in the true branch.
  example: >-
    `ReturnType` uses `infer` on a function's result.

web/ts-branded-ids:
  plainly: How can two kinds of id be kept apart?
  assume: TypeScript 5.
  why: Keep the one assertion inside a parsing function, so that the brand means the value was checked.
  example: >-
    `type UserId = string & { readonly brand: "user" }`.

web/ts-array-covariance:
  plainly: Can the wrong kind of value get into `words`?
  assume: TypeScript 5 with only `strict` on.
  why: Reading is safely covariant, while writing would need the opposite direction.
  example: A function taking `Animal[]` can put a cat in your `Dog[]`.

web/ts-object-keys-string:
  plainly: Why are the keys typed so loosely?
  assume: TypeScript 5.
  why: Excess property checks apply only to fresh literals, so they do not make types exact.
  example: >-
    A function taking `{ x: number }` may be given an object with `y` as well.

web/ts-omit-on-union:
  plainly: What is left after removing the id?
  assume: TypeScript 5.
  why: Distribution happens when a bare type parameter is on the left of `extends`.
  example: Omitting one prop from a union of React props can silently remove others.
