- id: choice/csharp-delay-without-blocking
  topic: csharp-async
  difficulty: easy
  question: Which pauses an async method for a second without blocking its thread?
  right:
    text: >-
      `await Task.Delay(1000)`
    why: A timer resumes the method.
  wrong:
  - text: >-
      `Thread.Sleep(1000)`
    why: This blocks the thread.
  - text: >-
      `Task.Delay(1000).Wait()`
    why: Wait blocks the thread.
  - text: >-
      `Task.Delay(1000)`
    why: Without await there is no pause.

- id: choice/csharp-whenany-losers
  topic: csharp-async
  difficulty: medium
  question: What happens to the other tasks when `Task.WhenAny` completes?
  right:
    text: They keep running
    why: Stopping them is up to you.
  wrong:
  - text: They are cancelled
    why: WhenAny signals no token.
  - text: They are paused
    why: Tasks have no pause operation.
  - text: They are marked as faulted
    why: Their outcomes are unaffected.

- id: choice/csharp-wrap-callback
  topic: csharp-async
  difficulty: hard
  question: Which type turns a callback-based API into a task that you complete yourself?
  right:
    text: >-
      `TaskCompletionSource<T>`
    why: The callback sets its result.
  wrong:
  - text: >-
      `TaskScheduler`
    why: It decides where tasks run.
  - text: >-
      `AsyncLocal<T>`
    why: It carries ambient data.
  - text: >-
      `Lazy<T>`
    why: It defers creating a value.

- id: choice/csharp-default-access
  topic: csharp-language
  difficulty: easy
  question: What is the accessibility of a top-level class declared without a modifier?
  right:
    text: >-
      `internal`
    why: It is visible within its assembly.
  wrong:
  - text: >-
      `public`
    why: That must be stated.
  - text: >-
      `private`
    why: That is the default for class members.
  - text: >-
      `protected`
    why: That applies to members and nested types.

- id: choice/csharp-which-value-type
  topic: csharp-language
  difficulty: easy
  question: Which of these is a value type?
  right:
    text: >-
      `DateTime`
    why: It is a struct.
  wrong:
  - text: >-
      `string`
    why: It is an immutable class.
  - text: >-
      `int[]`
    why: Arrays are reference types.
  - text: >-
      `Action`
    why: Delegates are reference types.

- id: choice/csharp-sealed-class
  topic: csharp-language
  difficulty: medium
  question: What does `sealed` on a class prevent?
  right:
    text: Deriving from it
    why: It cannot be a base class.
  wrong:
  - text: Changing its fields
    why: That is what readonly does.
  - text: Creating instances of it
    why: That is what abstract does.
  - text: Using it from other assemblies
    why: That is what internal does.

- id: choice/csharp-missing-key
  topic: csharp-library
  difficulty: easy
  question: What does reading `ages["Sam"]` do when a `Dictionary<string, int>` has no such key?
  right:
    text: Throws an exception
    why: It throws KeyNotFoundException.
  wrong:
  - text: Returns zero
    why: GetValueOrDefault does that.
  - text: Returns null
    why: An int cannot be null.
  - text: Adds the key with a default value
    why: Reading never adds a key.

- id: choice/csharp-immediate-operator
  topic: csharp-library
  difficulty: easy
  question: Which LINQ operator runs its query immediately?
  right:
    text: >-
      `ToDictionary`
    why: It reads the source to build a collection.
  wrong:
  - text: >-
      `Where`
    why: It filters when enumerated.
  - text: >-
      `OrderBy`
    why: It sorts when enumerated.
  - text: >-
      `GroupBy`
    why: It groups when enumerated.

- id: choice/csharp-orderby-twice
  topic: csharp-library
  difficulty: medium
  question: In LINQ to Objects, how is `xs.OrderBy(x => x.A).OrderBy(x => x.B)` sorted?
  right:
    text: By B, with ties ordered by A
    why: The second sort is stable.
  wrong:
  - text: By A, with ties ordered by B
    why: That needs ThenBy.
  - text: By B, with ties in an unpredictable order
    why: OrderBy keeps the earlier order of ties.
  - text: By A alone
    why: The second call sorts again.

- id: choice/csharp-which-boxes
  topic: csharp-runtime
  difficulty: medium
  question: Given `int n`, which of these is a boxing conversion?
  right:
    text: >-
      `IComparable c = n;`
    why: An interface variable needs an object.
  wrong:
  - text: >-
      `long l = n;`
    why: This is a numeric conversion.
  - text: >-
      `int? m = n;`
    why: Nullable is a struct.
  - text: >-
      `var xs = new List<int> { n };`
    why: The list stores ints directly.

- id: choice/csharp-unreachable-cycle
  topic: csharp-runtime
  difficulty: easy
  question: Two objects refer to each other, and nothing else refers to either. What happens to them?
  right:
    text: Both can be collected
    why: No root reaches them.
  wrong:
  - text: They leak until exit
    why: That happens with plain reference counting.
  - text: They stay until one is disposed
    why: Disposal does not affect reachability.
  - text: They are freed at once
    why: They wait for a collection.

- id: choice/csharp-stack-overflow
  topic: csharp-runtime
  difficulty: hard
  question: In modern .NET, what happens when endless recursion overflows the stack inside a `try` with a catch-all?
  right:
    text: The process ends
    why: A real stack overflow cannot be caught.
  wrong:
  - text: The catch block runs
    why: The runtime does not run handlers for it.
  - text: Just that thread ends
    why: The whole process is terminated.
  - text: The stack moves to the heap
    why: Thread stacks have a fixed limit.
