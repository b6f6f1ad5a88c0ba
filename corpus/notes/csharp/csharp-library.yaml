csharp/deferred-execution:
  plainly: Does the query see the later item?
  assume: This is LINQ to Objects.
  why: Variables captured by the lambda are also read late.
  example: With `.ToList()` on the second line it prints 1.

csharp/multiple-enumeration:
  plainly: How often does the lambda run?
  assume: There is one thread.
  why: Two passes can even disagree if the source changes between them.
  example: Calling `Any()` and then looping over a database query makes two round trips.

csharp/queryable-vs-enumerable:
  plainly: Where does the filtering happen?
  assume: The table has millions of rows.
  why: A repository that returns `IEnumerable<T>` causes the same switch without any visible call.
  example: The logged SQL has no WHERE clause.

csharp/first-vs-single:
  plainly: How do these ways of picking one item differ?
  assume: No custom default is supplied.
  why: Single must keep looking after a match, to prove that it is the only one.
  example: Use Single when a second account with that email would be a bug.

csharp/select-vs-selectmany:
  plainly: How do the two projections differ?
  assume: No list is null.
  why: A second `from` clause in query syntax compiles to SelectMany.
  example: Customers with two and three orders give two lists, or five orders.

csharp/modify-during-foreach:
  plainly: Can you delete from a list while looping over it?
  assume: Use the standard `List<T>`.
  why: The list keeps a version number, which the enumerator checks at each step.
  example: >-
    `xs.RemoveAll(x => x % 2 == 0)` does it in one pass.

csharp/equals-without-hash:
  plainly: Why is an equal key not found?
  assume: The dictionary uses the default comparer.
  why: Changing a hashed field after insertion loses the key in the same way.
  example: Return `HashCode.Combine(Country, Number)`.

csharp/list-vs-hashset:
  plainly: How do you check membership quickly?
  assume: The ids do not change during the loop.
  why: Building the set is linear, so do it once, outside the loop.
  example: >-
    `var known = ids.ToHashSet();`

csharp/getoradd-factory:
  plainly: Why is the value built twice?
  assume: Keys are never removed.
  why: By default, Lazy also caches an exception thrown by its factory.
  example: Two connections are opened, and the loser is never disposed.

csharp/di-lifetimes:
  plainly: How long does each kind of service live?
  assume: Use the built-in container.
  why: The container disposes the services that it created when their scope ends.
  example: >-
    `AddDbContext` registers a scoped service by default.

csharp/captive-dependency:
  plainly: What if a long-lived service holds a short-lived one?
  assume: Use the built-in container.
  why: Scope validation catches this, but is on by default only in Development.
  example: A `BackgroundService` creates a scope for each message.

csharp/middleware-order:
  plainly: Why does the order of the `Use` calls matter?
  assume: There are no branches in the pipeline.
  why: Authentication must precede authorisation, which needs the user that it sets.
  example: Static file middleware answers without reaching a controller.

csharp/httpclient-lifetime:
  plainly: How long should an HTTP client live?
  assume: Use modern .NET.
  why: The factory pools the handlers, so the clients it returns are cheap.
  example: Register a typed client with `AddHttpClient<WeatherClient>()`.

csharp/ef-n-plus-one:
  plainly: Why does this page make so many database calls?
  assume: The blogs were loaded with `ToList`.
  why: Including sibling collections multiplies rows, which `AsSplitQuery` avoids.
  example: >-
    `db.Blogs.Include(b => b.Posts)` fetches both together.

csharp/ef-change-tracking:
  plainly: How are edits noticed, and when is that wasteful?
  assume: Use default settings.
  why: Tracking also ensures one instance for each key within a context.
  example: Editing an untracked product and saving writes nothing.

csharp/ef-concurrency-token:
  plainly: How do you notice conflicting edits?
  assume: No locks are held while users edit.
  why: In a web app, the token must travel to the client and back with the form.
  example: The API answers 409 and shows the newer values.

csharp/expression-trees:
  plainly: Why can the same lambda have two types?
  assume: The lambda has an expression body.
  why: Trees can be assembled at run time to build dynamic filters.
  example: Passing a `Func` to a DbSet's `Where` filters in memory.

csharp/datetime-vs-offset:
  plainly: What does each type know about time?
  assume: Servers run in several countries.
  why: A DateTime read from a database often comes back with an unspecified kind.
  example: Store 09:00 with `Europe/London` and convert using `TimeZoneInfo`.

csharp/culture-comparison:
  plainly: Why does the machine's language change the result?
  assume: The name is a protocol keyword.
  why: Parsing numbers has the same trap, so use the invariant culture for machine-readable text.
  example: Build a header dictionary with `StringComparer.OrdinalIgnoreCase`.

csharp/read-only-vs-immutable:
  plainly: Can a read-only list change?
  assume: There is one thread.
  why: Neither kind freezes the objects that it contains.
  example: >-
    `list.ToImmutableArray()` gives a stable snapshot.
