track: csharp
topic: csharp-library
title: LINQ, collections and frameworks
questions:
  - id: csharp/deferred-execution
    difficulty: easy
    question: |-
      What does this print, why, and how would you fix the results at the point where the query is written?

      ```csharp
      var xs = new List<int> { 1, 2 };
      var big = xs.Where(x => x > 1);
      xs.Add(3);
      Console.WriteLine(big.Count());
      ```
    answer: >-
      It prints 2. The query runs when it is enumerated, so it sees the added item. Call `ToList` on it to take a
      snapshot straight away.
    key_points:
      - text: It prints 2.
        also:
          - Both 2 and 3 are counted.
      - text: The query runs only when it is enumerated.
        also:
          - Execution is deferred until `Count`.
      - text: Call `ToList` to take a snapshot.
        also:
          - Materialise the query straight away.
    misconceptions:
      - claim: >-
          `Where` returns a new list.
        correction: It returns an object that filters on demand.
      - claim: Adding after defining a query throws.
        correction: Only a change during enumeration does.
    hint: Think about when the lambda is called.

  - id: csharp/multiple-enumeration
    difficulty: medium
    question: |-
      What does this print, why, and how would you avoid the repeated work?

      ```csharp
      int calls = 0;
      var q = new[] { 1, 2, 3 }.Select(x => { calls++; return x; });
      q.Sum();
      q.Max();
      Console.WriteLine(calls);
      ```
    answer: >-
      It prints 6. A query does not cache its results, so each enumeration runs the selector again. Materialise it once
      with `ToList` and reuse the list.
    key_points:
      - text: It prints 6.
        also:
          - The selector is called six times.
      - text: Each enumeration runs the query again.
        also:
          - LINQ does not cache results.
      - text: Materialise it once and reuse the result.
        also:
          - Call `ToList` or `ToArray` first.
    misconceptions:
      - claim: A query remembers its first results.
        correction: It is evaluated afresh each time.
      - claim: An `IEnumerable` is always a collection in memory.
        correction: It may compute or fetch its items.
    hint: Think about what `q` holds.

  - id: csharp/queryable-vs-enumerable
    difficulty: medium
    question: >-
      With EF Core, `db.Orders.AsEnumerable().Where(o => o.Total > 100)` is much slower than the same query without
      `AsEnumerable`. How is the filter run in each case?
    answer: >-
      On `IQueryable`, the lambda is an expression tree that is translated to SQL and run by the database. On
      `IEnumerable`, it is a delegate run in the application after every row has been fetched.
    key_points:
      - text: On `IQueryable`, the filter is translated to SQL.
        also:
          - The database runs the filter from an expression tree.
      - text: On `IEnumerable`, every row is fetched and filtered in memory.
        also:
          - The application filters the whole table.
    misconceptions:
      - claim: The object's run-time type decides which `Where` is called.
        correction: The declared type selects the extension method.
      - claim: EF Core can translate any C# method.
        correction: An untranslatable filter throws.
    hint: Think about what crosses the network.

  - id: csharp/first-vs-single
    difficulty: easy
    question: What do `First`, `FirstOrDefault` and `Single` do when nothing matches, and when several items match?
    answer: >-
      With no match, First and Single throw, while FirstOrDefault returns the type's default. With several, the First
      methods return the first match, while Single throws.
    key_points:
      - text: First and Single throw when nothing matches.
        also:
          - An empty result is an error for First and Single.
      - text: FirstOrDefault returns the default value when nothing matches.
        also:
          - It gives null or zero for no match.
      - text: With several matches only Single throws.
        also:
          - The First methods take the earliest, but Single demands exactly one.
    misconceptions:
      - claim: >-
          `SingleOrDefault` never throws.
        correction: It throws on several matches.
      - claim: >-
          `FirstOrDefault` always gives null for no match.
        correction: For ints it gives zero.
    hint: Consider zero, one and many.

  - id: csharp/select-vs-selectmany
    difficulty: easy
    question: >-
      Each customer has a list of orders. What do you get from `Select(c => c.Orders)`, and what from `SelectMany(c =>
      c.Orders)`?
    answer: >-
      Select gives a sequence of lists, one for each customer. SelectMany flattens them into one sequence of orders.
    key_points:
      - text: Select gives one list for each customer.
        also:
          - Select returns nested collections.
      - text: SelectMany gives one flat sequence of orders.
        also:
          - It flattens the lists.
    misconceptions:
      - claim: SelectMany removes duplicates.
        correction: It keeps every item.
      - claim: SelectMany yields null for an empty list.
        correction: It yields nothing for it.
    hint: Think about the shape of each result.

  - id: csharp/modify-during-foreach
    difficulty: easy
    question: |-
      What happens here, why, and how should the even numbers be removed?

      ```csharp
      var xs = new List<int> { 1, 2, 3, 4 };
      foreach (var x in xs)
          if (x % 2 == 0) xs.Remove(x);
      ```
    answer: >-
      It throws `InvalidOperationException`, because changing the list invalidates its enumerator. Use `RemoveAll` with
      a predicate, or loop over a copy.
    key_points:
      - text: It throws `InvalidOperationException`.
        also:
          - It fails with a collection-modified error.
      - text: Changing the list invalidates its enumerator.
        also:
          - A list cannot be modified while being enumerated.
      - text: Remove the items without enumerating the same list.
        also:
          - Use `RemoveAll`.
          - Iterate over a copy, or backwards by index.
    misconceptions:
      - claim: This fails only with several threads.
        correction: One thread is enough.
      - claim: Foreach works on a snapshot.
        correction: It reads the live list.
    hint: Think about how the loop keeps its place.

  - id: csharp/equals-without-hash
    difficulty: medium
    question: >-
      A class overrides `Equals` but not `GetHashCode`. A dictionary then fails to find a key that is equal to one it
      holds. Why, and what rule must the fix follow?
    answer: >-
      The dictionary looks by hash code first, and the default hash is based on identity, so equal objects hash
      differently. Override `GetHashCode` so that equal objects always have equal hashes.
    key_points:
      - text: The default hash differs between instances, so the lookup misses.
        also:
          - The dictionary searches the wrong bucket.
      - text: Equal objects must have equal hash codes.
        also:
          - Hash the same fields that Equals compares.
    misconceptions:
      - claim: Different objects must have different hashes.
        correction: Collisions are allowed.
      - claim: A dictionary compares the key with every entry.
        correction: It examines one bucket.
    hint: Think about the first step of a lookup.

  - id: csharp/list-vs-hashset
    difficulty: easy
    question: >-
      A loop calls `Contains` on a `List<int>` of 100,000 ids for each of 100,000 rows. Why is it slow, and which
      collection would help, at what cost for each lookup?
    answer: >-
      A list's Contains scans its items, so the loop is quadratic. A `HashSet<int>` looks up in constant time on
      average.
    key_points:
      - text: A list's Contains is a linear scan.
        also:
          - Each lookup is O(n).
      - text: A `HashSet` looks up in constant time on average.
        also:
          - Use a hash set for O(1) membership.
    misconceptions:
      - claim: Sorting the list speeds up Contains.
        correction: It still scans; BinarySearch is separate.
      - claim: >-
          `List<T>` is a linked list.
        correction: It is backed by an array.
    hint: Count the comparisons.

  - id: csharp/getoradd-factory
    difficulty: hard
    question: >-
      An expensive factory passed to `ConcurrentDictionary.GetOrAdd` sometimes runs twice for one key. Why, what do the
      callers receive, and how do you make the work run once?
    answer: >-
      The factory runs outside the dictionary's locks, so racing threads can each call it. Only one value is stored, and
      all callers receive that one. Store a `Lazy<T>` so that only the winner's work runs.
    key_points:
      - text: The factory runs outside the lock.
        also:
          - Racing threads can each invoke it.
      - text: All callers receive the one stored value.
        also:
          - The losing result is discarded.
      - text: Store a `Lazy<T>` as the value.
        also:
          - Wrap the creation in Lazy.
    misconceptions:
      - claim: GetOrAdd is atomic including its factory.
        correction: Only the insertion is atomic.
      - claim: A concurrent dictionary makes its values thread-safe.
        correction: It protects only its own structure.
    hint: Think about two threads that miss together.

  - id: csharp/di-lifetimes
    difficulty: easy
    question: What do the transient, scoped and singleton lifetimes mean in ASP.NET Core's dependency injection?
    answer: >-
      Transient creates an instance each time the service is resolved. Scoped creates one for each scope, normally a
      request. Singleton shares one for the life of the application.
    key_points:
      - text: Transient creates an instance at each resolution.
        also:
          - Every injection gets a new one.
      - text: Scoped creates one instance for each request.
        also:
          - It is shared within a scope.
      - text: Singleton shares one instance across the application.
        also:
          - One object serves all requests.
    misconceptions:
      - claim: Scoped means one for each user session.
        correction: Each request has a new scope.
      - claim: The container makes singletons thread-safe.
        correction: Their own code must do that.
    hint: Think about who shares an instance.

  - id: csharp/captive-dependency
    difficulty: hard
    question: >-
      A singleton takes a scoped `DbContext` in its constructor. With scope validation off, what happens to the context,
      what goes wrong under load, and how do you fix it?
    answer: >-
      The singleton keeps that one context for the life of the application. Concurrent requests then share it, though it
      is not thread-safe. Create a scope or a context for each operation, through a factory.
    key_points:
      - text: The singleton keeps one context for the application's life.
        also:
          - The scoped service becomes a captive dependency.
      - text: Concurrent requests share a context that is not thread-safe.
        also:
          - Simultaneous operations on it throw.
      - text: Get a fresh context for each operation.
        also:
          - Use `IServiceScopeFactory` or `IDbContextFactory`.
          - Make the consumer scoped.
    misconceptions:
      - claim: The container swaps in a new context for each request.
        correction: Constructor injection happens once.
      - claim: Making the context transient fixes it.
        correction: The singleton still keeps its instance.
    hint: Count how often the constructor runs.

  - id: csharp/middleware-order
    difficulty: medium
    question: >-
      How does a request and its response pass through ASP.NET Core middleware, how is the pipeline cut short, and where
      should exception handling go?
    answer: >-
      Requests pass through middleware in registration order, and control returns in reverse. A component cuts it short
      by not calling the next one. Exception handling goes first so that it wraps everything else.
    key_points:
      - text: Requests go in registration order and return in reverse.
        also:
          - Each component wraps those added after it.
      - text: A component short-circuits by not calling the next.
        also:
          - It responds without invoking `next`.
      - text: Exception handling goes first.
        also:
          - Register it early to catch later components' errors.
    misconceptions:
      - claim: The framework sorts your middleware into a safe order.
        correction: It runs in the order written.
      - claim: Headers can always be changed after calling next.
        correction: Not once the response has started.
    hint: Think of nested function calls.

  - id: csharp/httpclient-lifetime
    difficulty: medium
    question: >-
      A busy service creates and disposes an `HttpClient` for each call and starts getting socket errors. Why, what can
      go wrong with one default client kept for ever, and what solves both?
    answer: >-
      Each client opens its own connections, which linger after closing and exhaust the ports. A permanent client can
      keep connections to an old address after DNS changes. `IHttpClientFactory`, or a shared client with
      `PooledConnectionLifetime`, reuses connections and renews them.
    key_points:
      - text: A new connection for each call exhausts the ports.
        also:
          - Closed sockets pile up in TIME_WAIT.
      - text: A permanent client can miss DNS changes.
        also:
          - Its connections stay on the old address.
      - text: Pool the connections and renew them periodically.
        also:
          - Use `IHttpClientFactory`.
          - Set `PooledConnectionLifetime` on a shared client.
    misconceptions:
      - claim: Disposal frees the port at once.
        correction: TCP holds it for a while.
      - claim: One HttpClient cannot send concurrent requests.
        correction: Its send methods are thread-safe.
    hint: Think about what the client owns underneath.

  - id: csharp/ef-n-plus-one
    difficulty: medium
    question: >-
      With EF Core lazy loading on, a page loads 200 blogs and then reads each blog's `Posts`. How many queries run,
      why, and how do you reduce them?
    answer: >-
      There are 201 queries, since each first access to a blog's posts runs its own query. Load them up front with
      `Include`, or project the needed fields in one query.
    key_points:
      - text: There are 201 queries, one more for each blog.
        also:
          - Lazy loading causes N+1 queries.
      - text: Load the related data up front.
        also:
          - Use `Include`.
          - Project what is needed with `Select`.
    misconceptions:
      - claim: EF batches lazy loads.
        correction: Each is a separate round trip.
      - claim: Lazy loading is on by default in EF Core.
        correction: It must be enabled.
    hint: Think about what reading the property does.

  - id: csharp/ef-change-tracking
    difficulty: medium
    question: >-
      How does EF Core know what to write when you call `SaveChanges`, and when and why would you use `AsNoTracking`?
    answer: >-
      The context tracks loaded entities and compares them with snapshots of their original values. Use `AsNoTracking`
      for read-only queries, since it saves the time and memory of tracking.
    key_points:
      - text: The context compares tracked entities with their original values.
        also:
          - The change tracker detects what was modified.
      - text: Use `AsNoTracking` for read-only queries.
        also:
          - It suits data that you will not update.
      - text: It saves the overhead of tracking.
        also:
          - It is faster and uses less memory.
    misconceptions:
      - claim: A tracked entity needs `Update` to be saved.
        correction: Its changes are detected automatically.
      - claim: >-
          `AsNoTracking` changes database locking.
        correction: It affects only the application.
    hint: Think about what the context remembers.

  - id: csharp/ef-concurrency-token
    difficulty: hard
    question: >-
      Two users edit the same row through EF Core, and the second save silently overwrites the first. What do you
      configure, how does EF then detect the clash, and what does your code see?
    answer: >-
      Configure a concurrency token, such as a row version. EF puts its original value in the update's WHERE clause and
      checks the rows affected. If none matched, it throws `DbUpdateConcurrencyException`.
    key_points:
      - text: Configure a concurrency token.
        also:
          - Add a row version column.
      - text: The update matches only if the token still has its original value.
        also:
          - EF checks the version in the WHERE clause.
      - text: EF throws `DbUpdateConcurrencyException`.
        also:
          - The save fails with a concurrency exception.
    misconceptions:
      - claim: The transaction in SaveChanges prevents this.
        correction: It does not cover the earlier read.
      - claim: EF merges the edits and retries.
        correction: Resolving the clash is up to you.
    hint: Think about how to tell that a row has moved on.

  - id: csharp/expression-trees
    difficulty: hard
    question: >-
      How does `Expression<Func<T, bool>>` differ from `Func<T, bool>`, why do query providers need it, and how do you
      run one in memory?
    answer: >-
      A Func is compiled code, while an expression is a data structure describing the code. A provider can inspect that
      structure and translate it, for example to SQL. Call `Compile` to get a delegate.
    key_points:
      - text: An expression is data describing code, while a Func is executable.
        also:
          - It is a syntax tree rather than a delegate.
      - text: A provider inspects the tree to translate it.
        also:
          - EF turns it into SQL.
      - text: Call `Compile` to get a delegate.
        also:
          - Compile the tree and invoke it.
    misconceptions:
      - claim: A delegate can be cast to an expression.
        correction: The compiler builds the tree from the lambda's source.
      - claim: Compiling a tree is free.
        correction: It is costly enough to cache.
    hint: Think about what a library can see inside each.

  - id: csharp/datetime-vs-offset
    difficulty: medium
    question: >-
      Why is `DateTimeOffset` safer than `DateTime` for recording when something happened, and why is it not enough to
      schedule 09:00 daily in London?
    answer: >-
      It carries a UTC offset, so it identifies an exact instant, while a DateTime can be ambiguous. An offset is not a
      time zone, and has no daylight saving rules.
    key_points:
      - text: Its offset identifies an exact instant.
        also:
          - A DateTime can be ambiguous about its zone.
      - text: An offset lacks a time zone's daylight saving rules.
        also:
          - London's offset changes during the year.
    misconceptions:
      - claim: DateTimeOffset stores the time zone.
        correction: It stores only the offset.
      - claim: Comparing DateTimes accounts for their Kind.
        correction: It compares only the ticks.
    hint: Think about the night that the clocks change.

  - id: csharp/culture-comparison
    difficulty: hard
    question: >-
      The test `name.ToLower() == "file"` fails for `FILE` only on machines set to Turkish. Why, and how should
      identifiers be compared?
    answer: >-
      `ToLower` uses the current culture, and Turkish lowers a capital I to a dotless one. Compare with
      `StringComparison.OrdinalIgnoreCase`, which does not depend on culture.
    key_points:
      - text: >-
          `ToLower` follows the current culture's casing rules.
        also:
          - Turkish maps I to a dotless i.
      - text: Use a culture-independent comparison.
        also:
          - Compare with `OrdinalIgnoreCase`.
    misconceptions:
      - claim: String `==` is culture-sensitive.
        correction: It is ordinal; the lowering is at fault.
      - claim: ASCII letters change case alike everywhere.
        correction: The letter I does not.
    hint: Think about a hidden input to the call.

  - id: csharp/read-only-vs-immutable
    difficulty: medium
    question: |-
      What does this print, and how does a read-only view differ from an immutable collection?

      ```csharp
      var list = new List<int> { 1 };
      IReadOnlyList<int> view = list.AsReadOnly();
      list.Add(2);
      Console.WriteLine(view.Count);
      ```
    answer: >-
      It prints 2. A read-only view stops changes through itself but reflects changes to the underlying list. An
      immutable collection never changes, and its operations return new collections.
    key_points:
      - text: It prints 2.
        also:
          - The view shows both items.
      - text: A view reflects changes to the underlying list.
        also:
          - It wraps the list without copying.
      - text: An immutable collection never changes.
        also:
          - Adding to one returns a new collection.
    misconceptions:
      - claim: >-
          `AsReadOnly` takes a copy.
        correction: It makes a wrapper.
      - claim: A read-only view is thread-safe.
        correction: Its owner can still write during a read.
    hint: Think about where the items are stored.
