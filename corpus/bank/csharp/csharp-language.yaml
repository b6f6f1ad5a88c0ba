track: csharp
topic: csharp-language
title: The language
questions:
  - id: csharp/value-vs-reference
    difficulty: easy
    question: |-
      What does this print, what would it print if `Point` were a class, and why?

      ```csharp
      var a = new Point { X = 1 };
      var b = a;
      b.X = 2;
      Console.WriteLine(a.X);
      struct Point { public int X; }
      ```
    answer: >-
      It prints 1, because assigning a struct copies its value. With a class it prints 2, because both variables refer
      to one object.
    key_points:
      - text: It prints 1, because assigning a struct copies its value.
        also:
          - The struct is copied, so `a.X` stays 1.
      - text: With a class it prints 2, because both variables refer to one object.
        also:
          - A class would share the instance and give 2.
    misconceptions:
      - claim: Using `new` makes a struct a shared heap object.
        correction: >-
          `new` only initialises the value.
      - claim: Assigning a class variable clones the object.
        correction: Only the reference is copied.
    hint: Think about what each variable holds.

  - id: csharp/const-vs-readonly
    difficulty: easy
    question: >-
      When does a `const` get its value, when does a `readonly` field, and why is changing a library's public `const`
      risky?
    answer: >-
      A const is fixed at compile time. A readonly field is assigned at run time, in its initialiser or a constructor.
      Constants are copied into callers, which keep the old value until recompiled.
    key_points:
      - text: A const is fixed at compile time.
        also:
          - The compiler must know a constant's value.
      - text: A readonly field is assigned in its initialiser or a constructor.
        also:
          - Readonly is set at run time during construction.
      - text: Callers keep the old constant until recompiled.
        also:
          - The value is inlined into other assemblies.
    misconceptions:
      - claim: A readonly list cannot have items added.
        correction: Only the field's reference is fixed.
      - claim: Callers read a const from the library at run time.
        correction: They contain their own copy.
    hint: Think about shipping a new version of the library on its own.

  - id: csharp/interface-vs-abstract
    difficulty: easy
    question: >-
      In C# 8 and later, how do interfaces and abstract classes differ in the state that they hold and in how many a
      class can inherit?
    answer: >-
      An abstract class can hold instance fields, but an interface cannot. A class has only one base class but can
      implement many interfaces.
    key_points:
      - text: An abstract class can hold instance fields, but an interface cannot.
        also:
          - Only the abstract class has per-object state.
      - text: A class has one base class but can implement many interfaces.
        also:
          - Multiple inheritance is allowed only for interfaces.
    misconceptions:
      - claim: Interfaces can never contain method bodies.
        correction: C# 8 added default implementations.
      - claim: Abstract classes cannot have constructors.
        correction: They can, and derived classes call them.
    hint: Think about what each declaration may contain.

  - id: csharp/ref-out-in
    difficulty: easy
    question: What do the `ref`, `out` and `in` parameter modifiers each allow or require?
    answer: >-
      Ref lets a method read and change the caller's already assigned variable. Out requires the method to assign it
      before returning. In passes a read-only reference.
    key_points:
      - text: Ref lets a method read and change the caller's variable.
        also:
          - Ref is a two-way alias.
      - text: Out requires the method to assign the variable before returning.
        also:
          - The callee must set an out parameter.
      - text: In passes a read-only reference.
        also:
          - The callee cannot assign to an in parameter.
    misconceptions:
      - claim: An out argument must be initialised first.
        correction: That rule applies to ref.
      - claim: Passing an int by ref boxes it.
        correction: Its location is passed without boxing.
    hint: Think about who may write, and who must.

  - id: csharp/reference-passed-by-value
    difficulty: easy
    question: |-
      What does this print, and what effect does each statement in `Change` have on the caller?

      ```csharp
      var items = new List<int>();
      Change(items);
      Console.WriteLine(items.Count);
      void Change(List<int> x) { x.Add(1); x = new List<int>(); }
      ```
    answer: >-
      It prints 1, because `Add` changes the list that the caller shares. The assignment changes only the method's copy
      of the reference.
    key_points:
      - text: It prints 1, because `Add` changes the shared list.
        also:
          - The caller sees the one added item.
      - text: The assignment changes only the method's copy of the reference.
        also:
          - Reassigning the parameter does not affect the caller.
    misconceptions:
      - claim: Class arguments are passed by reference by default.
        correction: The reference is passed by value.
      - claim: The list is copied for the call.
        correction: There is one list until `new` runs.
    hint: Count the variables and the objects.

  - id: csharp/property-vs-field
    difficulty: easy
    question: How does a property differ from a field, and what do `init` and `required` add in C# 11?
    answer: >-
      A property is a set of accessor methods, while a field is plain storage. Init allows setting only during object
      initialisation. Required makes the compiler insist that the creator sets the member.
    key_points:
      - text: A property is accessor methods, while a field is plain storage.
        also:
          - Properties run getter and setter code.
      - text: Init allows setting only during object initialisation.
        also:
          - An init property cannot be changed after creation.
      - text: Required makes the compiler insist that the member is set at creation.
        also:
          - Omitting a required member is a compile error.
    misconceptions:
      - claim: Changing a public field to a property is binary compatible.
        correction: Callers must be recompiled.
      - claim: Required guarantees a non-null value.
        correction: It can be explicitly set to null.
    hint: Think about what the compiler generates and checks.

  - id: csharp/is-as-cast
    difficulty: easy
    question: >-
      An `object` holds something other than a string. What happens with `(string)o`, `o as string` and `o is string s`?
    answer: >-
      The cast throws `InvalidCastException`. The as operator returns null. The is pattern evaluates to false, and would
      have assigned `s` had it matched.
    key_points:
      - text: The cast throws `InvalidCastException`.
        also:
          - An explicit cast fails with an exception.
      - text: The as operator returns null.
        also:
          - Using as gives null instead of throwing.
      - text: The is pattern evaluates to false.
        also:
          - The is test does not match.
    misconceptions:
      - claim: The cast calls `ToString`.
        correction: It only checks the object's type.
      - claim: The as operator runs user-defined conversions.
        correction: It ignores them.
    hint: Think about how each reports failure.

  - id: csharp/string-immutable
    difficulty: easy
    question: |-
      What does this print, why, and how do you get the upper-case text?

      ```csharp
      var s = "cat";
      s.ToUpperInvariant();
      Console.WriteLine(s);
      ```
    answer: It prints `cat`, because strings are immutable. The method returns a new string, so assign the result.
    key_points:
      - text: It prints `cat`, because strings are immutable.
        also:
          - The original string cannot change and stays lower case.
      - text: Assign the new string that the method returns.
        also:
          - Store the result back in `s`.
    misconceptions:
      - claim: String is a value type.
        correction: It is an immutable reference type.
      - claim: String methods edit the text in place.
        correction: They return their result.
    hint: Look at the method's signature.

  - id: csharp/override-vs-new
    difficulty: medium
    question: |-
      What does this print, and how is each method chosen?

      ```csharp
      A x = new B();
      Console.WriteLine(x.F() + x.G());
      class A { public virtual string F() => "A"; public string G() => "A"; }
      class B : A { public override string F() => "B"; public new string G() => "B"; }
      ```
    answer: >-
      It prints `BA`. An overridden method is chosen by the object's run-time type. A method hidden with new is chosen
      by the variable's declared type.
    key_points:
      - text: It prints `BA`.
        also:
          - F gives B and G gives A.
      - text: An overridden method is chosen by the run-time type.
        also:
          - Virtual calls follow the actual object.
      - text: A hidden method is chosen by the declared type.
        also:
          - With new, the compile-time type decides.
    misconceptions:
      - claim: C# methods are virtual by default.
        correction: Class methods must opt in.
      - claim: New replaces the base method for all callers.
        correction: It declares a separate method.
    hint: Compare the variable with the object.

  - id: csharp/record-equality
    difficulty: medium
    question: |-
      What does each line print, and why?

      ```csharp
      var a = new Order(1, new List<int>());
      Console.WriteLine(a == new Order(1, new List<int>()));
      Console.WriteLine(a == (a with { }));
      record Order(int Id, List<int> Items);
      ```
    answer: >-
      Records compare field by field. The first line prints False, because lists compare by reference. The second prints
      True, because `with` makes a shallow copy that shares the list.
    key_points:
      - text: The first prints False, because lists compare by reference.
        also:
          - Two different list objects make the records unequal.
      - text: The second prints True, because `with` copies shallowly.
        also:
          - The copy shares the same list, so it is equal.
    misconceptions:
      - claim: Records compare the contents of collections.
        correction: They use each field's own equality.
      - claim: A `with` expression makes a deep copy.
        correction: It copies references as they are.
    hint: Think about how each member is compared.

  - id: csharp/string-equality-object
    difficulty: medium
    question: |-
      What does each line print, and why?

      ```csharp
      object a = "aa", b = new string('a', 2);
      Console.WriteLine(a == b);
      Console.WriteLine(a.Equals(b));
      ```
    answer: >-
      The first prints False, because `==` on variables typed as object compares references. The second prints True,
      because the virtual `Equals` compares the strings' contents.
    key_points:
      - text: The first prints False, because `==` on object compares references.
        also:
          - The operator checks identity, and these are different objects.
      - text: The second prints True, because string's `Equals` compares contents.
        also:
          - Equals dispatches to the override and the text matches.
    misconceptions:
      - claim: >-
          `==` always calls `Equals`.
        correction: Operators are resolved separately, at compile time.
      - claim: All equal strings are one object.
        correction: Strings built at run time are not automatically interned.
    hint: Look at the declared types.

  - id: csharp/closure-loop
    difficulty: medium
    question: |-
      What does this print, why, and how would you make each lambda keep its own number?

      ```csharp
      var actions = new List<Action>();
      for (int i = 0; i < 3; i++) actions.Add(() => Console.Write(i));
      foreach (var a in actions) a();
      ```
    answer: >-
      It prints `333`. The lambdas capture the same variable, not its value at the time. Copy `i` to a local inside the
      loop and capture that.
    key_points:
      - text: It prints `333`.
        also:
          - Three is printed three times.
      - text: The lambdas capture the same variable, not its value.
        also:
          - All closures share one `i`.
      - text: Capture a local copy made inside the loop.
        also:
          - Declare a fresh variable in each iteration.
    misconceptions:
      - claim: Lambdas capture ints by value.
        correction: They capture the variable, whatever its type.
      - claim: A foreach variable is shared in the same way.
        correction: Since C# 5 it is fresh in each iteration.
    hint: Think about when `i` is read.

  - id: csharp/rethrow
    difficulty: easy
    question: >-
      A reviewer objects to `throw ex;` in a catch block that logs an error. What is wrong with it, and what should you
      write?
    answer: It resets the stack trace, hiding where the error began. Write a bare `throw;` to keep the original trace.
    key_points:
      - text: It resets the stack trace.
        also:
          - The original location of the error is lost.
      - text: Write a bare `throw;`.
        also:
          - Rethrow without naming the exception.
    misconceptions:
      - claim: The two forms are identical.
        correction: Only the bare form keeps the earlier frames.
      - claim: >-
          `throw ex;` wraps the exception in a new one.
        correction: It throws the same object.
    hint: Think about what someone debugging will see.

  - id: csharp/nullable-references
    difficulty: medium
    question: >-
      What does enabling nullable reference types do at compile time and at run time, and what does the postfix `!` do?
    answer: >-
      The compiler warns about possible misuse of null. No run-time checks are added. The `!` operator only suppresses
      the warning.
    key_points:
      - text: The compiler warns about possible misuse of null.
        also:
          - Static analysis flags possible null dereferences.
      - text: No run-time checks are added.
        also:
          - A non-nullable reference can still be null when running.
      - text: The `!` operator only suppresses the warning.
        also:
          - It tells the compiler to trust you.
    misconceptions:
      - claim: >-
          `string?` means `Nullable<string>`.
        correction: It is an annotation on the same type.
      - claim: >-
          `!` throws if the value is null.
        correction: It generates no code.
    hint: Think about what is enforced, and by whom.

  - id: csharp/nullable-comparison
    difficulty: medium
    question: |-
      What does this print, and what rule explains it?

      ```csharp
      int? n = null;
      Console.WriteLine($"{n > 0} {n <= 0} {n == null}");
      ```
    answer: >-
      It prints `False False True`. Ordering comparisons return false whenever an operand is null, while equality can
      test for null.
    key_points:
      - text: It prints `False False True`.
        also:
          - Only the last comparison is true.
      - text: Ordering comparisons return false when an operand is null.
        also:
          - Null is neither greater nor less than a number.
    misconceptions:
      - claim: A null int is treated as zero.
        correction: It has no value.
      - claim: Comparing a null int throws.
        correction: Lifted operators handle it; reading `Value` throws.
    hint: Think about how operators extend to missing values.

  - id: csharp/delegate-vs-event
    difficulty: medium
    question: What is a delegate, and what does declaring a member as an `event` change for code outside the class?
    answer: >-
      A delegate is a type-safe reference to one or more methods. With an event, outside code can only subscribe and
      unsubscribe, and cannot raise it or replace its handlers.
    key_points:
      - text: A delegate is a type-safe reference to methods.
        also:
          - It is a callable object with a fixed signature.
      - text: Outside code can only subscribe to an event and unsubscribe.
        also:
          - Outsiders cannot raise or overwrite an event.
    misconceptions:
      - claim: Event handlers run on background threads.
        correction: They run synchronously on the raising thread.
      - claim: Later handlers still run if one throws.
        correction: The exception stops the invocation.
    hint: Think about what a public field would permit.

  - id: csharp/extension-methods
    difficulty: medium
    question: >-
      What does a call to an extension method compile to, what happens if an instance method also matches, and can the
      receiver be null?
    answer: >-
      It compiles to a static call with the receiver as the first argument. An applicable instance method wins. The
      receiver can be null without the call itself throwing.
    key_points:
      - text: It compiles to a static method call.
        also:
          - It is shorthand for calling a static helper.
      - text: An applicable instance method wins.
        also:
          - The type's own method takes priority.
      - text: The receiver can be null.
        also:
          - Null is passed in as an ordinary argument.
    misconceptions:
      - claim: Extensions can read the type's private fields.
        correction: They have no special access.
      - claim: Extensions are dispatched virtually.
        correction: They are bound at compile time.
    hint: Think about what the `this` parameter really is.

  - id: csharp/generic-constraints
    difficulty: medium
    question: >-
      What do generic constraints give a method, and what do `where T : struct` and `where T : new()` require?
    answer: >-
      Constraints restrict type arguments so that the method can use the operations that they guarantee. Struct requires
      a non-nullable value type. New requires a public parameterless constructor.
    key_points:
      - text: Constraints let the method use operations guaranteed for `T`.
        also:
          - They restrict the type so its members can be called.
      - text: Struct requires a non-nullable value type.
        also:
          - T must be a value type.
      - text: New requires a public parameterless constructor.
        also:
          - T must be constructible without arguments.
    misconceptions:
      - claim: >-
          `int?` satisfies the struct constraint.
        correction: Nullable value types are excluded.
      - claim: Generic bodies are checked afresh for each type argument.
        correction: They are checked once against the constraints.
    hint: Think about what the compiler knows about `T`.

  - id: csharp/variance
    difficulty: hard
    question: >-
      Why can a `List<string>` be assigned to `IEnumerable<object>` but not to `List<object>`, and why does `List<int>`
      convert to neither?
    answer: >-
      `IEnumerable<out T>` is covariant because it only produces values. A `List<object>` would allow non-strings to be
      added. Variance applies only to reference types, so ints do not qualify.
    key_points:
      - text: >-
          `IEnumerable` is covariant because it only produces values.
        also:
          - Its out parameter makes reading as object safe.
      - text: A `List<object>` would allow non-strings to be added.
        also:
          - Writing to the list would break type safety.
      - text: Variance applies only to reference types.
        also:
          - Ints would need boxing.
    misconceptions:
      - claim: Classes can declare variant type parameters.
        correction: Only interfaces and delegates can.
      - claim: A covariant conversion copies the items.
        correction: It is the same object.
    hint: Think about which way values flow.

  - id: csharp/iterator-validation
    difficulty: hard
    question: |-
      What does this print, why, and how would you make a bad argument fail at the call?

      ```csharp
      var xs = Read(-1);
      Console.WriteLine("done");
      IEnumerable<int> Read(int n)
      {
          if (n < 0) throw new ArgumentException();
          yield return n;
      }
      ```
    answer: >-
      It prints `done` without throwing. An iterator's body does not run until it is enumerated. Validate in an ordinary
      method that then returns a separate iterator.
    key_points:
      - text: It prints `done` without throwing.
        also:
          - No exception occurs.
      - text: An iterator's body does not run until it is enumerated.
        also:
          - Execution waits for the first `MoveNext`.
      - text: Validate in an ordinary method that returns a separate iterator.
        also:
          - Move the yield into a local function.
    misconceptions:
      - claim: Code before the first yield runs at the call.
        correction: The whole body is deferred.
      - claim: An iterator builds a hidden list.
        correction: It is a state machine that produces items on demand.
    hint: Think about what calling `Read` creates.

  - id: csharp/mutable-struct-in-list
    difficulty: hard
    question: |-
      What does this print, and why do the two containers differ?

      ```csharp
      var array = new Counter[1];
      var list = new List<Counter> { new() };
      array[0].Add(); list[0].Add();
      Console.WriteLine($"{array[0].N} {list[0].N}");
      struct Counter { public int N; public void Add() => N++; }
      ```
    answer: >-
      It prints `1 0`. Array indexing refers to the stored element itself. The list's indexer returns a copy, which is
      changed and discarded.
    key_points:
      - text: It prints `1 0`.
        also:
          - Only the array's counter goes up.
      - text: Array indexing refers to the stored element itself.
        also:
          - The array element is changed in place.
      - text: The list's indexer returns a copy.
        also:
          - The method runs on a temporary from the list.
    misconceptions:
      - claim: A list boxes its structs.
        correction: It stores them inline in an array.
      - claim: The compiler rejects a mutating call on a copy.
        correction: It rejects direct field assignment, but allows the call.
    hint: Think about what each pair of brackets compiles to.

  - id: csharp/virtual-in-constructor
    difficulty: hard
    question: |-
      What does this print, and what order of events explains it?

      ```csharp
      new B();
      class A { public A() => Show(); public virtual void Show() { } }
      class B : A
      {
          int x = 1, y;
          public B() { y = 2; }
          public override void Show() => Console.WriteLine($"{x} {y}");
      }
      ```
    answer: >-
      It prints `1 0`. The derived field initialisers run before the base constructor. The base constructor calls the
      override before the derived constructor's body runs.
    key_points:
      - text: It prints `1 0`.
        also:
          - X is one and y is still zero.
      - text: Derived field initialisers run before the base constructor.
        also:
          - The inline initialiser has already run.
      - text: The override runs before the derived constructor's body.
        also:
          - Show is called before B's constructor assigns y.
    misconceptions:
      - claim: A base constructor calls the base version of a virtual method.
        correction: It calls the most derived override.
      - claim: Field initialisers run after the base constructor.
        correction: That is Java's order.
    hint: List the steps of building a `B`.

  - id: csharp/integer-overflow
    difficulty: medium
    question: |-
      What does this print by default, and how can you make the overflow an error?

      ```csharp
      int n = int.MaxValue;
      Console.WriteLine(n + 1);
      ```
    answer: >-
      It wraps round to `int.MinValue`, which is -2147483648. A checked context makes it throw `OverflowException`.
    key_points:
      - text: It wraps round to `int.MinValue`.
        also:
          - It prints -2147483648.
      - text: A checked context makes it throw.
        also:
          - Use the checked keyword or compiler option.
    misconceptions:
      - claim: The result is promoted to long.
        correction: Adding two ints gives an int.
      - claim: Overflow is undefined behaviour.
        correction: Unchecked arithmetic is defined to wrap.
    hint: Think about a fixed number of bits.

  - id: csharp/decimal-vs-double
    difficulty: easy
    question: Why is `decimal` preferred to `double` for money, and what does it cost?
    answer: >-
      Decimal represents base-ten fractions such as 0.1 exactly, while double approximates them in binary. Decimal
      arithmetic is slower, and the type is larger with a smaller range.
    key_points:
      - text: Decimal represents base-ten fractions exactly, while double approximates them.
        also:
          - It avoids binary rounding errors in prices.
      - text: Decimal is less efficient than double.
        also:
          - Its arithmetic is slower.
          - It takes twice the space.
    misconceptions:
      - claim: Decimal never rounds.
        correction: One third still has to be rounded.
      - claim: Decimal has a greater range than double.
        correction: It has more digits but a far smaller range.
    hint: Think about how ten pence is stored.

  - id: csharp/exception-filters
    difficulty: hard
    question: >-
      How does `catch (Exception e) when (condition)` differ from catching, testing and rethrowing? Say when the
      condition runs and what happens if it is false.
    answer: >-
      The filter runs before the stack is unwound, and so before inner finally blocks. If it is false, the exception is
      never caught there and the search for a handler continues.
    key_points:
      - text: The filter runs before the stack is unwound.
        also:
          - It is evaluated before inner finally blocks.
      - text: If it is false, the search continues without catching the exception.
        also:
          - A later catch clause can still handle it.
    misconceptions:
      - claim: A filter is shorthand for an if and a rethrow.
        correction: It runs in an earlier pass.
      - claim: A false filter swallows the exception.
        correction: The exception carries on.
    hint: Think about the two passes of exception handling.

  - id: csharp/static-generic-field
    difficulty: medium
    question: |-
      What does this print, and why?

      ```csharp
      Box<string>.N++;
      Box<object>.N++;
      Console.WriteLine(Box<string>.N);
      class Box<T> { public static int N; }
      ```
    answer: It prints 1. Each closed generic type has its own static fields.
    key_points:
      - text: It prints 1.
        also:
          - The string counter is incremented once.
      - text: Each closed generic type has its own static fields.
        also:
          - Statics are separate for every type argument.
    misconceptions:
      - claim: All versions of a generic class share statics.
        correction: Each constructed type has its own.
      - claim: C# erases type arguments.
        correction: They exist at run time.
    hint: Count the types involved.
