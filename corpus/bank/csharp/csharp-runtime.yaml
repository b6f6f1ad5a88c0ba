track: csharp
topic: csharp-runtime
title: Runtime and memory
questions:
  - id: csharp/il-and-jit
    difficulty: easy
    question: What does the C# compiler produce, and how does that come to run on a processor?
    answer: >-
      It produces an assembly of intermediate language and metadata. The runtime's JIT compiler turns each method into
      machine code when it is first needed.
    key_points:
      - text: It produces intermediate language in an assembly.
        also:
          - C# compiles to IL.
      - text: The JIT turns methods into machine code at run time.
        also:
          - The CLR compiles IL just in time.
    misconceptions:
      - claim: The JIT recompiles a method on every call.
        correction: The machine code is reused.
      - claim: A .NET DLL normally holds only native code.
        correction: It holds IL and metadata.
    hint: Think about the stages between source and execution.

  - id: csharp/gc-generations
    difficulty: easy
    question: How does the .NET collector decide that an object is garbage, and how and why does it use generations?
    answer: >-
      An object is garbage when no root can reach it. Objects start in generation 0, and survivors move to 1 and then 2.
      Most objects die young, so collecting only the young ones is cheap and effective.
    key_points:
      - text: An object is garbage when no root can reach it.
        also:
          - Unreachable objects are collected.
      - text: Survivors are promoted from generation 0 towards generation 2.
        also:
          - Objects move to older generations as they survive.
      - text: Most objects die young, so young collections are efficient.
        also:
          - It avoids scanning the whole heap each time.
    misconceptions:
      - claim: .NET counts references.
        correction: It traces from roots, so cycles are collected.
      - claim: Objects are freed on leaving scope.
        correction: They wait for a collection.
    hint: Think about typical object lifetimes.

  - id: csharp/boxing
    difficulty: easy
    question: |-
      What does this print, and what does the second line do in memory?

      ```csharp
      int n = 1;
      object o = n;
      n = 2;
      Console.WriteLine(o);
      ```
    answer: It prints 1. The second line boxes the int, copying its value into a new object on the heap.
    key_points:
      - text: It prints 1.
        also:
          - The object keeps the old value.
      - text: Boxing copies the value into a new heap object.
        also:
          - The int is boxed as a separate copy.
    misconceptions:
      - claim: The box refers to the original variable.
        correction: It holds a copy.
      - claim: >-
          `List<int>` boxes its items.
        correction: Generics store them directly.
    hint: Think about what `o` points to.

  - id: csharp/dispose-and-using
    difficulty: easy
    question: Why does .NET need `IDisposable` when it has a garbage collector, and what does `using` guarantee?
    answer: >-
      The collector reclaims memory at unpredictable times, while resources such as files need prompt release. Using
      calls `Dispose` when the scope ends, even after an exception.
    key_points:
      - text: Resources such as files need prompt release, which the collector does not give.
        also:
          - Dispose provides deterministic clean-up.
      - text: Using calls `Dispose` at the end of the scope, even after an exception.
        also:
          - It is a try and finally that disposes.
    misconceptions:
      - claim: Dispose frees the object's managed memory.
        correction: The collector does that later.
      - claim: The collector calls Dispose.
        correction: It only arranges for finalisers to run.
    hint: Think about things other than memory.

  - id: csharp/finalisers
    difficulty: medium
    question: When does a finaliser run, what does it cost, and why does `Dispose` call `GC.SuppressFinalize`?
    answer: >-
      It runs at an unpredictable time after the collector finds the object unreachable. The object's memory survives
      until a later collection. Suppressing skips the finaliser once clean-up has been done.
    key_points:
      - text: It runs at an unpredictable time after the object becomes unreachable.
        also:
          - The collector decides when it is queued.
      - text: The object survives an extra collection.
        also:
          - Reclaiming its memory is delayed.
      - text: Suppressing skips the finaliser because clean-up is already done.
        also:
          - A disposed object needs no finalisation.
    misconceptions:
      - claim: Every disposable class needs a finaliser.
        correction: Only direct owners of unmanaged resources might.
      - claim: Finalisers always run at exit.
        correction: Modern .NET does not run them at shutdown.
    hint: Follow the object after its last use.

  - id: csharp/event-leak
    difficulty: medium
    question: >-
      Closed windows never leave memory. Each had subscribed to an event on a long-lived service. Why are they kept, and
      what is the fix?
    answer: >-
      The service's delegate holds a strong reference to each subscriber, keeping it reachable. Unsubscribe when the
      window closes.
    key_points:
      - text: The publisher's delegate holds a reference to each subscriber.
        also:
          - The event keeps the windows reachable.
      - text: Unsubscribe when the window closes.
        also:
          - Remove the handler with `-=` on disposal.
    misconceptions:
      - claim: Managed programs cannot leak.
        correction: Unwanted but reachable objects are never freed.
      - claim: Events hold weak references.
        correction: They hold strong ones.
    hint: Draw the references between the objects.

  - id: csharp/large-object-heap
    difficulty: hard
    question: >-
      A service allocates a 1 MB byte array for each request and suffers frequent generation 2 collections. Why, and
      what would you change?
    answer: >-
      Arrays of about 85,000 bytes or more go on the large object heap. That heap is collected only with generation 2.
      Reuse buffers through `ArrayPool<byte>`.
    key_points:
      - text: Arrays that big go on the large object heap.
        also:
          - They exceed the 85,000-byte threshold.
      - text: That heap is collected only with generation 2.
        also:
          - Freeing them needs a full collection.
      - text: Reuse buffers instead of allocating them.
        also:
          - Rent them from `ArrayPool`.
    misconceptions:
      - claim: Every object starts in generation 0.
        correction: Large ones do not.
      - claim: The large object heap is compacted at each collection.
        correction: By default it is usually only swept.
    hint: Compare this array's life with that of a 1 KB one.

  - id: csharp/span
    difficulty: medium
    question: What is `Span<T>`, why can it not be a field of a class, and what do you use there instead?
    answer: >-
      A span is a view of contiguous memory that can be sliced without copying. It is a ref struct, confined to the
      stack because it may point to stack memory. Use `Memory<T>` in fields and across awaits.
    key_points:
      - text: A span is a view of contiguous memory without copying.
        also:
          - It gives allocation-free slices.
      - text: It is a ref struct confined to the stack.
        also:
          - On the heap it could outlive its memory.
      - text: Use `Memory<T>` instead.
        also:
          - Store a Memory or ReadOnlyMemory.
    misconceptions:
      - claim: Slicing copies the elements.
        correction: The slice shares them.
      - claim: Spans can only point to the stack.
        correction: They can also cover arrays and native memory.
    hint: Think about ownership and lifetime.

  - id: csharp/where-structs-live
    difficulty: medium
    question: >-
      Is it true that value types always live on the stack? Say where a local int, an int field of a class and a local
      captured by a lambda are stored.
    answer: >-
      No: an ordinary local lives on the stack or in a register. A field lives inside its object on the heap. A captured
      local moves into a closure object on the heap.
    key_points:
      - text: An ordinary local lives on the stack or in a register.
        also:
          - Plain locals are in the stack frame.
      - text: A field lives inside its object on the heap.
        also:
          - It is stored inline in the instance.
      - text: A captured local moves into a heap closure object.
        also:
          - Capturing hoists it to the heap.
    misconceptions:
      - claim: Value types always live on the stack.
        correction: They live wherever their container does.
      - claim: An int field is boxed.
        correction: It is stored inline.
    hint: Think about how long each must last.

  - id: csharp/concatenation-in-loop
    difficulty: easy
    question: Building a report with `text += line` over 100,000 lines is very slow. Why, and what should you use?
    answer: >-
      Each concatenation allocates a new string and copies everything so far, so the work is quadratic. Use a
      `StringBuilder`, which appends to a growing buffer.
    key_points:
      - text: Each concatenation copies everything into a new string.
        also:
          - Immutable strings make the loop quadratic.
      - text: Use a `StringBuilder`.
        also:
          - Append to a buffer, or use `string.Join`.
    misconceptions:
      - claim: The compiler turns the loop into a StringBuilder.
        correction: It only combines concatenations within an expression.
      - claim: StringBuilder is always quicker.
        correction: A single concatenation of a few parts is as good.
    hint: Count the characters moved.

  - id: csharp/server-vs-workstation-gc
    difficulty: hard
    question: How does server garbage collection differ from workstation collection, and what is the trade-off?
    answer: >-
      Server collection uses several heaps, with dedicated threads that collect in parallel, while workstation uses one
      heap. It gives higher throughput but tends to use more memory.
    key_points:
      - text: Server collection uses several heaps collected in parallel.
        also:
          - It has up to a heap and a collector thread per core.
      - text: It gains throughput at the cost of more memory.
        also:
          - It scales better but has a larger footprint.
    misconceptions:
      - claim: Server collection never pauses the program.
        correction: Both modes pause managed threads.
      - claim: The operating system's edition selects the mode.
        correction: It is an application setting.
    hint: Think about a machine with many cores.

  - id: csharp/native-aot
    difficulty: hard
    question: What does publishing with Native AOT do, what does it gain, and what kind of code breaks?
    answer: >-
      It compiles the application to machine code at publish time, with no JIT. It starts faster and uses less memory.
      Code that generates or loads code at run time, or reflects over trimmed members, breaks.
    key_points:
      - text: It compiles to machine code at publish time.
        also:
          - The result is a native binary without a JIT.
      - text: It starts faster.
        also:
          - Cold starts are shorter and the footprint is smaller.
      - text: Dynamic code and unanalysable reflection break.
        also:
          - Run-time code generation is unavailable.
    misconceptions:
      - claim: It removes the garbage collector.
        correction: The collector is linked in.
      - claim: It always has higher peak throughput.
        correction: A JIT can optimise from live profiles.
    hint: Think about what must be known in advance.

  - id: csharp/find-memory-leak
    difficulty: hard
    question: >-
      A .NET service's managed heap grows for days until it is killed. How do you find which objects are leaking, and
      why they are kept?
    answer: >-
      Take heap snapshots some time apart and compare them to find the types that grow. Then trace those objects' paths
      to a root to see what holds them.
    key_points:
      - text: Compare heap snapshots to find the types that grow.
        also:
          - Take memory dumps over time and diff them.
      - text: Trace the objects' paths to a root.
        also:
          - Use `gcroot` to see what references them.
    misconceptions:
      - claim: Calling `GC.Collect` fixes a leak.
        correction: It cannot free reachable objects.
      - claim: The most allocated type must be the leak.
        correction: What survives matters, not what is allocated.
    hint: Think about evidence gathered over time.

  - id: csharp/generics-at-run-time
    difficulty: hard
    question: >-
      Do .NET generic type arguments exist at run time, and how is machine code produced for value type and reference
      type arguments?
    answer: >-
      Type arguments are kept at run time. Each value type gets its own specialised code, which avoids boxing. Reference
      types share one version of the code.
    key_points:
      - text: Type arguments are kept at run time.
        also:
          - Generics are reified, not erased.
      - text: Each value type gets specialised code.
        also:
          - The JIT compiles a version for every struct.
      - text: Reference types share one version.
        also:
          - Class arguments reuse the same machine code.
    misconceptions:
      - claim: .NET erases generics as Java does.
        correction: >-
          `typeof(T)` gives the real type.
      - claim: The C# compiler expands generics like templates.
        correction: The runtime instantiates them.
    hint: Think about the sizes of the arguments.

  - id: csharp/struct-or-class
    difficulty: medium
    question: >-
      A colleague wants to turn every class into a struct for speed. What kind of data suits a struct, what does it
      gain, and when does it hurt performance?
    answer: >-
      Small, immutable data with value semantics suits a struct. It is stored inline, avoiding a separate heap
      allocation. It hurts when large values are copied often or values are repeatedly boxed.
    key_points:
      - text: Small, immutable values suit a struct.
        also:
          - Use one for little value-like data.
      - text: It avoids a separate heap allocation.
        also:
          - Inline storage means less garbage.
      - text: It hurts when frequently copied or boxed.
        also:
          - Big structs are expensive to pass around.
    misconceptions:
      - claim: Structs are always faster.
        correction: Copying can cost more than allocation.
      - claim: A struct's constructor always runs.
        correction: >-
          `default` gives zeroed fields without it.
    hint: Think about what assignment costs.

  - id: csharp/stopwatch-benchmark
    difficulty: medium
    question: >-
      A colleague times one call of each of two tiny methods with `Stopwatch` in a Debug build. Why is the result
      misleading, and how should it be measured?
    answer: >-
      Debug builds turn optimisation off. A first call also includes JIT compilation. Measure many warmed-up runs in
      Release, for example with BenchmarkDotNet.
    key_points:
      - text: Debug builds turn optimisation off.
        also:
          - Debug code is not what ships.
      - text: A first call includes JIT compilation.
        also:
          - There is no warm-up.
      - text: Measure many warmed-up runs in Release.
        also:
          - Use BenchmarkDotNet.
    misconceptions:
      - claim: One warm-up call gives fully optimised code.
        correction: Tiered compilation optimises after more calls.
      - claim: Debug slows all code equally.
        correction: It can reverse a comparison.
    hint: Think about what else is being timed.
