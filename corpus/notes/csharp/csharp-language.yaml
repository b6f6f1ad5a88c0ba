csharp/value-vs-reference:
  plainly: Does changing `b` affect `a` for each kind of type?
  assume: Nothing else in the declaration changes.
  why: >-
    A struct copy is shallow: reference fields still point to the same objects.
  example: >-
    `DateTime` is a struct, while `List<T>` is a class.

csharp/const-vs-readonly:
  plainly: How do the two kinds of unchanging field differ?
  assume: The library and its callers ship separately.
  why: Optional parameters' default values are copied into callers in the same way.
  example: Use `static readonly` for a default timeout that may change between releases.

csharp/interface-vs-abstract:
  plainly: What limits come with each way to define a contract?
  assume: The code targets modern .NET.
  why: A default interface method is called through the interface type, and is not inherited as a class member.
  example: >-
    `Stream` is an abstract class that implements `IDisposable`.

csharp/ref-out-in:
  plainly: What does each keyword mean on a parameter?
  assume: The methods are synchronous.
  why: >-
    `in` can avoid copying large structs, but calling non-readonly members makes defensive copies.
  example: >-
    `int.TryParse(text, out var n)` returns its number through `n`.

csharp/reference-passed-by-value:
  plainly: Which of the method's changes can be seen outside?
  assume: The parameter has no modifier.
  why: With `ref`, the parameter would be another name for the caller's variable.
  example: Setting a parameter to null does not clear the caller's variable.

csharp/property-vs-field:
  plainly: Why use properties, and what do those two keywords do?
  assume: Ignore reflection.
  why: The JIT usually inlines simple accessors, so they cost nothing extra.
  example: >-
    `public required string Name { get; init; }` is set once, when the object is made.

csharp/is-as-cast:
  plainly: What does each type check do with the wrong type?
  assume: The object is not null.
  why: A cast is best where a mismatch is a bug, since it fails at the cause.
  example: >-
    `if (o is string s)` tests and converts in one step.

csharp/string-immutable:
  plainly: Does the second line change anything?
  assume: There is no unsafe code.
  why: Immutability makes strings safe as shared values and dictionary keys.
  example: >-
    `name = name.Trim();` keeps the trimmed text.

csharp/override-vs-new:
  plainly: Which class's method runs in each call?
  assume: These are the only classes.
  why: Hiding lets a base library add a method without taking over a subclass's existing one.
  example: >-
    `((B)x).G()` returns `B`.

csharp/record-equality:
  plainly: Which pairs of records count as equal?
  assume: Use C# 9 or later.
  why: Record classes also compare their run-time types, so a derived record differs from its base.
  example: Adding to the copy's `Items` changes the original's too.

csharp/string-equality-object:
  plainly: Do the two comparisons agree?
  assume: Nothing is explicitly interned.
  why: Generic code constrained only to `class` also gets reference comparison from `==`.
  example: >-
    `(string)a == (string)b` is true.

csharp/closure-loop:
  plainly: What number does each saved action see?
  assume: Use a current compiler.
  why: The compiler moves a captured variable into a field of a hidden object.
  example: The same bug appears when `Task.Run` in a for loop reads the index.

csharp/rethrow:
  plainly: How should a caught exception be passed on?
  assume: The caller needs the same exception.
  why: >-
    `ExceptionDispatchInfo` keeps the trace when you rethrow outside the catch block.
  example: A parser's failure appears to start in the logging method after `throw ex;`.

csharp/nullable-references:
  plainly: How much protection from null does the feature give?
  assume: Use C# 8 or later.
  why: Public methods still need guards, since callers may have the feature turned off.
  example: >-
    `new string[3]` holds three nulls without a warning.

csharp/nullable-comparison:
  plainly: How do comparisons treat an absent number?
  assume: This runs in memory, not in SQL.
  why: So `!(a > b)` is not the same as `a <= b` for nullable numbers.
  example: A check of `age < 18` lets a null age through.

csharp/delegate-vs-event:
  plainly: Why have events when delegates exist?
  assume: Consider an ordinary field-like event.
  why: Delegates are immutable, so `+=` builds a new one.
  example: The owner raises it with `Changed?.Invoke(this, EventArgs.Empty)`.

csharp/extension-methods:
  plainly: How do added-on methods really work?
  assume: The extension's namespace is imported.
  why: A library that adds a matching instance method changes your call at the next compilation.
  example: >-
    `xs.Any()` means `Enumerable.Any(xs)`.

csharp/generic-constraints:
  plainly: Why write a `where` clause, and what do these two mean?
  assume: No reflection is used.
  why: Calling a struct's interface method through a constraint avoids boxing.
  example: >-
    `where T : IComparable<T>` allows `a.CompareTo(b)`.

csharp/variance:
  plainly: Why are only some of these assignments allowed?
  assume: No explicit conversion is written.
  why: Arrays are covariant and writable, so stores need a run-time type check.
  example: Contravariance lets an `Action<object>` serve as an `Action<string>`.

csharp/iterator-validation:
  plainly: When does the argument check happen?
  assume: Nothing else uses `xs`.
  why: An iterator's pending finally blocks run when its enumerator is disposed.
  example: LINQ's `Where` checks for null at once, but filters later.

csharp/mutable-struct-in-list:
  plainly: Which counters really change?
  assume: Use the standard `List<T>`.
  why: This trap is a main reason to declare structs `readonly`.
  example: Read the item into a local, change it and assign it back to `list[0]`.

csharp/virtual-in-constructor:
  plainly: Which fields are set when `Show` runs?
  assume: There are no static members.
  why: The object has its final type from allocation, even while half built.
  example: An override that uses an injected logger finds it null.

csharp/integer-overflow:
  plainly: What comes after the largest int?
  assume: The project has default settings.
  why: >-
    `checked` covers only the code written inside it, not methods that it calls.
  example: >-
    `checked(n + 1)` throws here.

csharp/decimal-vs-double:
  plainly: Which number type suits prices, and why?
  assume: Amounts have a few decimal places.
  why: >-
    `Math.Round` sends midpoints to the even digit unless told otherwise.
  example: >-
    `0.1m + 0.2m == 0.3m` is true.

csharp/exception-filters:
  plainly: What is special about a `when` clause on a catch?
  assume: The code is synchronous.
  why: An exception thrown within a filter is discarded, and the filter counts as false.
  example: >-
    `catch (HttpRequestException e) when (e.StatusCode == HttpStatusCode.NotFound)` handles only missing pages.

csharp/static-generic-field:
  plainly: How many counters are there?
  assume: There is one thread.
  why: Reference type arguments share machine code, but not static data.
  example: >-
    `EqualityComparer<T>.Default` keeps one comparer for each type.
