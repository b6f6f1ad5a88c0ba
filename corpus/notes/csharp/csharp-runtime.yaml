csharp/il-and-jit:
  plainly: How does C# source become running code?
  assume: Use a default build.
  why: Tiered compilation starts with quick code and later optimises hot methods.
  example: One library DLL can run on both x64 and Arm64.

csharp/gc-generations:
  plainly: How is unused memory found efficiently?
  assume: Consider small objects.
  why: A write barrier records references from old objects to young ones.
  example: A request's temporary strings usually die in generation 0.

csharp/boxing:
  plainly: What happens when an int is stored as an object?
  assume: Ignore JIT optimisations.
  why: Converting a struct to an interface boxes it too.
  example: >-
    `(long)o` throws, because the box holds an int.

csharp/dispose-and-using:
  plainly: Why and how do we clean up explicitly?
  assume: The process keeps running.
  why: >-
    `await using` does the same for clean-up that needs I/O.
  example: An undisposed database connection is not promptly returned to its pool.

csharp/finalisers:
  plainly: How do finalisers work alongside Dispose?
  assume: Use modern .NET.
  why: One blocked finaliser holds up all the others.
  example: Wrapping a native handle in `SafeHandle` saves writing one.

csharp/event-leak:
  plainly: What is holding on to the windows?
  assume: The handlers are instance methods.
  why: Removing a lambda needs the stored delegate; an identical-looking lambda is a different one.
  example: A static `ThemeChanged` event keeps every screen ever opened.

csharp/large-object-heap:
  plainly: Why are short-lived big buffers so costly?
  assume: The collector has default settings.
  why: A rented array may be longer than requested and may hold old data.
  example: Rent before reading an upload and return the buffer in a finally block.

csharp/span:
  plainly: What are spans for, and what limits them?
  assume: Use modern .NET.
  why: The compiler's escape rules stop a `stackalloc` span from being returned.
  example: >-
    `int.Parse(text.AsSpan(0, 4))` makes no substring.

csharp/where-structs-live:
  plainly: Where is each of these numbers kept?
  assume: The method is neither async nor an iterator; ignore escape analysis.
  why: What defines a value type is copying, not location.
  example: An `int[1000]` is one heap object.

csharp/concatenation-in-loop:
  plainly: Why does adding to a string get slower?
  assume: The lines have similar lengths.
  why: The later copies also land on the large object heap.
  example: Call `AppendLine` in the loop and `ToString` once.

csharp/server-vs-workstation-gc:
  plainly: What changes between the two collector modes?
  assume: The machine has several cores; ignore the adaptive mode (DATAS) that is the default from .NET 9.
  why: Background collection is a separate setting, available in both modes.
  example: Many small services sharing one host may fit better in workstation mode.

csharp/native-aot:
  plainly: What are the pros and cons of compiling ahead of time?
  assume: Use .NET 8 or later.
  why: ReadyToRun precompiles too, but keeps the IL and the JIT.
  example: JSON serialisation uses a source generator in place of reflection.

csharp/find-memory-leak:
  plainly: How do you track down growing memory?
  assume: You can run diagnostic tools on the process.
  why: A flat managed heap in a growing process suggests native memory instead.
  example: >-
    `dotnet-gcdump` shows sessions held by a static dictionary.

csharp/generics-at-run-time:
  plainly: How does the runtime implement generics?
  assume: Consider the standard JIT.
  why: Sharing works because all references have the same size and representation.
  example: >-
    `List<int>` and `List<double>` get separate code.

csharp/struct-or-class:
  plainly: When should you write your own struct?
  assume: Many instances will be made.
  why: Implement `IEquatable<T>`, as default struct equality can box and use reflection.
  example: An array of a million points is one allocation.

csharp/stopwatch-benchmark:
  plainly: What is wrong with this speed test?
  assume: Each method takes nanoseconds.
  why: Use the result, or the optimiser may remove the work.
  example: Swapping the two calls changes which one wins.
