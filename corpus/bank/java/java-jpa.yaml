track: java
topic: java-jpa
title: JPA and Hibernate
questions:
  - id: java/jpa-hibernate-spring-data
    difficulty: easy
    question: >-
      How do JPA, Hibernate and Spring Data JPA relate to each other?
    answer: >-
      JPA is a specification for mapping objects to tables. It defines annotations and interfaces such as
      `EntityManager`. Hibernate is an implementation of the JPA specification. It does the real work of tracking
      entities and generating SQL. Spring Data JPA generates repositories on top of JPA. You declare an interface, and
      it supplies the common queries, while still needing a provider underneath.
    key_points:
      - text: JPA is a specification for mapping objects to tables.
        also:
          - JPA is the standard API.
          - JPA only defines the interfaces and rules for persistence.
      - text: Hibernate is an implementation of the JPA specification.
        also:
          - Hibernate is a JPA provider.
          - Hibernate is the library that actually does what JPA describes.
      - text: Spring Data JPA generates repositories on top of JPA.
        also:
          - Spring Data adds a repository layer.
          - Spring Data writes the data access boilerplate from your interfaces.
    misconceptions:
      - claim: Spring Data JPA is a provider that replaces Hibernate.
        correction: It delegates to a JPA provider, which is usually Hibernate.
      - claim: Hibernate talks to the database without using JDBC.
        correction: Hibernate ORM sends its SQL through JDBC.
      - claim: Hibernate is the only implementation of JPA.
        correction: There are other providers, such as EclipseLink and OpenJPA.
      - claim: JPA is part of Spring and needs Spring to run.
        correction: JPA is a Jakarta specification and works without Spring.
    hint: Arrange the three as layers.

  - id: java/jpa-entity-states
    difficulty: easy
    question: >-
      What does it mean for a JPA entity to be transient, managed or detached?
    answer: >-
      A transient entity is new and has never been persisted. You have only called its constructor. A managed entity
      is tracked by a persistence context. Changes to it are written at the next flush. A detached entity was
      persisted but is no longer tracked. That happens when the context is closed or cleared, and later changes are
      not saved. A fourth state, removed, means it is scheduled for deletion.
    key_points:
      - text: A transient entity is new and has never been persisted.
        also:
          - Transient means not yet saved.
          - A transient object was just created and has no row.
      - text: A managed entity is tracked by a persistence context.
        also:
          - Managed means attached to the session.
          - Hibernate watches a managed object and saves its changes.
      - text: A detached entity was persisted but is no longer tracked.
        also:
          - Detached means it has left the session.
          - A detached object has a row, but Hibernate has stopped watching it.
    misconceptions:
      - claim: Detaching an entity deletes its row.
        correction: The row is untouched. Only the tracking stops.
      - claim: An entity is transient when it is annotated with `@Transient`.
        correction: "`@Transient` excludes a field from mapping and is unrelated to entity state."
      - claim: Calling `flush` detaches all the managed entities.
        correction: "`flush` writes pending changes and leaves the entities managed; `clear` detaches them."
    hint: Follow one object from `new` until after its transaction ends.

  - id: java/jpa-first-level-cache
    difficulty: easy
    question: |-
      Book 1 exists, and `em` is a fresh `EntityManager` with no second-level cache. What is printed, how many queries run, and why?

      ```java
      Book a = em.find(Book.class, 1L);
      Book b = em.find(Book.class, 1L);
      System.out.println(a == b);
      ```
    answer: >-
      It prints true, as both variables hold one object. Only one query is sent to the database. The persistence
      context keeps one instance for each entity id. This is the first-level cache, which is always on. The first call
      loads the row and remembers the object, and the second call finds it there without going to the database.
    key_points:
      - text: It prints true, as both variables hold one object.
        also:
          - The output is true.
          - Both calls return the same instance.
      - text: Only one query is sent to the database.
        also:
          - There is one SELECT.
          - The second find does not hit the database.
      - text: The persistence context keeps one instance for each entity id.
        also:
          - The first-level cache serves it.
          - The entity manager remembers what it has already loaded.
    misconceptions:
      - claim: Every call to find runs a new query.
        correction: "`find` looks in the persistence context first."
      - claim: The first-level cache is shared by all entity managers.
        correction: Each persistence context has its own; the second-level cache is the shared one.
      - claim: Repeated JPQL queries also skip the database through this cache.
        correction: JPQL queries still run, although their rows resolve to instances already managed.
      - claim: It prints true because `Book` overrides `equals`.
        correction: "`==` compares references and never calls `equals`."
    hint: What could go wrong if two objects stood for one row in the same unit of work?

  - id: java/jpa-dirty-checking
    difficulty: easy
    question: >-
      Inside a transaction you load a `Book` with `find`, call `setTitle` and commit, without calling any save method.
      What happens to the row, and why?
    answer: >-
      The row is updated with the new title. The book is a managed entity, and Hibernate kept a snapshot of its state
      when it was loaded. Dirty checking detects changes to managed entities at flush time. The commit triggers a
      flush, which compares the entity with the snapshot and sends an `UPDATE`. No explicit save is needed.
    key_points:
      - text: The row is updated with the new title.
        also:
          - An UPDATE is issued.
          - The change gets saved to the database anyway.
      - text: Dirty checking detects changes to managed entities at flush time.
        also:
          - Hibernate does dirty checking.
          - Hibernate notices that the tracked object differs from what it loaded.
    misconceptions:
      - claim: Changes are lost unless you call save or merge.
        correction: Changes to a managed entity are flushed automatically.
      - claim: Calling `setTitle` sends the `UPDATE` to the database immediately.
        correction: The setter changes only the object; the SQL is sent at flush time.
      - claim: Dirty checking also saves changes to detached entities.
        correction: Only managed entities are checked; a detached one must be merged.
      - claim: By default, Hibernate's `UPDATE` includes only the changed columns.
        correction: By default it sets all updatable columns; `@DynamicUpdate` limits it to changed ones.
    hint: What state is the entity in after `find`?

  - id: java/jpa-lazy-vs-eager
    difficulty: easy
    question: >-
      What is the difference between lazy and eager fetching in JPA, and what are the defaults for associations?
    answer: >-
      Lazy fetching delays loading an association until it is used. Eager fetching loads it together with its owner,
      whether it is needed or not. To-one associations are eager by default. Collection associations are lazy by
      default. Many teams make every association lazy and then fetch what each use case needs in its query.
    key_points:
      - text: Lazy fetching delays loading an association until it is used.
        also:
          - Lazy loads on first access, eager at once.
          - With lazy, related data is only read when you touch it.
      - text: To-one associations are eager by default.
        also:
          - ManyToOne and OneToOne default to eager.
          - A reference to a single entity loads straight away unless you say otherwise.
      - text: Collection associations are lazy by default.
        also:
          - OneToMany and ManyToMany default to lazy.
          - Lists of related entities load on demand unless you say otherwise.
    misconceptions:
      - claim: Every JPA association is lazy by default.
        correction: "`@ManyToOne` and `@OneToOne` are eager by default."
      - claim: Eager fetching always prevents the N+1 query problem.
        correction: Eager associations can still be loaded with a separate query for each row.
      - claim: Eager fetching always loads everything in a single join.
        correction: Eager says when data is loaded, not how; the provider may use extra queries.
    hint: Compare the cost of an order's customer with that of a customer's orders.

  - id: java/jpa-jpql-vs-native
    difficulty: easy
    question: >-
      How does JPQL differ from a native query, and when would you choose a native one?
    answer: >-
      JPQL is written in terms of entities and their fields. The provider translates it into the SQL dialect of your
      database, so it is portable. A native query is plain SQL against tables and columns. Choose native SQL for
      database features that JPQL cannot express. Examples are vendor functions, optimiser hints and carefully tuned
      reports. The price is being tied to that database and its schema.
    key_points:
      - text: JPQL is written in terms of entities and their fields.
        also:
          - JPQL queries the object model.
          - In JPQL you name Java classes and properties.
      - text: A native query is plain SQL against tables and columns.
        also:
          - Native means raw SQL.
          - A native query is written in the database's own language.
      - text: Choose native SQL for database features that JPQL cannot express.
        also:
          - Go native for vendor-specific features.
          - Drop to SQL when you need something only your database offers.
    misconceptions:
      - claim: JPQL is sent to the database exactly as written.
        correction: The provider first translates it into SQL.
      - claim: Native queries cannot return entities.
        correction: A native query can map its rows to managed entities when you supply the entity class.
      - claim: Native queries are always faster than JPQL.
        correction: JPQL becomes SQL too, so speed depends mainly on the statement that the database runs.
      - claim: Native queries cannot use bind parameters.
        correction: Native queries accept bind parameters, which protect against SQL injection just as in JPQL.
    hint: Look at what follows `FROM` in each.

  - id: java/jpa-n-plus-one
    difficulty: medium
    question: >-
      You load 100 authors with one JPQL query and print each one's lazily loaded books. The log shows 101 queries.
      What is happening, and how do you fix it?
    answer: >-
      This is the N+1 problem. Each author's lazy collection triggers its own query. One query finds the authors, and
      a hundred more follow in the loop. Use a fetch join to load authors and books together. An entity graph does the
      same, and batch fetching is an alternative that loads many collections in each query.
    key_points:
      - text: Each author's lazy collection triggers its own query.
        also:
          - It is the N+1 select problem.
          - Hibernate goes back to the database once per author for the books.
      - text: Use a fetch join to load authors and books together.
        also:
          - Use JOIN FETCH, an entity graph or batch fetching.
          - Ask for the books up front in the same query.
    misconceptions:
      - claim: Marking the association eager reliably removes the extra queries.
        correction: After a JPQL query, Hibernate may still load each eager association with a separate select.
      - claim: A plain `JOIN` without `FETCH` also initialises the books collection.
        correction: A plain join lets you filter, but leaves the lazy collection unloaded.
      - claim: Adding `@Transactional` merges the extra queries into one.
        correction: A transaction keeps the session open, but each lazy collection still runs its own query.
      - claim: An index on the foreign key reduces the number of queries.
        correction: An index can speed up each query, but there are still 101 of them.
    hint: Work out where the 1 and the 100 come from.

  - id: java/jpa-lazy-init-exception
    difficulty: medium
    question: >-
      A service returns an `Order`, and reading its lines later throws `LazyInitializationException`. Why, and what is
      a good fix?
    answer: >-
      The lazy collection was accessed after its session had closed. The collection was only a placeholder, and
      Hibernate now has no way to load it. Fetch the needed data while the transaction is still open. Use a fetch join
      or an entity graph for this use case, or map the order to a DTO inside the service. Making the mapping eager
      would burden every other query.
    key_points:
      - text: The lazy collection was accessed after its session had closed.
        also:
          - The entity is detached with unloaded lines.
          - The persistence context was gone by the time the lines were read.
      - text: Fetch the needed data while the transaction is still open.
        also:
          - Use a fetch join or entity graph.
          - Load the lines in the service before returning the result.
    misconceptions:
      - claim: The exception means that the order has no lines in the database.
        correction: An empty collection is fine. The exception means that it could not be loaded at all.
      - claim: One-to-many collections are fetched eagerly by default.
        correction: "`@OneToMany` is lazy by default; the to-one associations default to eager."
      - claim: Any new transaction automatically reattaches the detached order.
        correction: The order stays detached; you must reload or merge it and use the managed instance.
    hint: What does Hibernate need in order to run one more query?

  - id: java/jpa-persist-vs-merge
    difficulty: medium
    question: |-
      `book` is a detached entity, and this runs in a transaction that then commits. What is printed, which title is saved, and why?

      ```java
      book.setTitle("A");
      Book other = em.merge(book);
      book.setTitle("B");
      System.out.println(other == book);
      ```
    answer: >-
      It prints false, as they are different objects. Merge copies the state onto a separate managed instance. It
      returns that instance, and the argument stays detached. The title saved in the database is A. The later change
      was made to the detached object, which nobody is tracking. After a merge, always carry on with the returned
      object.
    key_points:
      - text: It prints false, as they are different objects.
        also:
          - The output is false.
          - The returned book is not the one passed in.
      - text: Merge copies the state onto a separate managed instance.
        also:
          - Merge returns a managed copy.
          - The original stays detached and only the returned object is tracked.
      - text: The title saved in the database is A.
        also:
          - A is saved.
          - The row ends up with A, and the change to B is lost.
    misconceptions:
      - claim: Merge reattaches the very object that you pass in.
        correction: A detached argument stays detached. Its state is copied to a managed instance.
      - claim: Calling `merge` commits the change to the database immediately.
        correction: "`merge` copies state in memory; the update is sent at flush and made permanent at commit."
      - claim: "`merge` can only update rows and never inserts one."
        correction: Merging a new entity creates a managed copy, which is inserted.
      - claim: "`merge` skips null fields and copies only the others."
        correction: "`merge` copies nulls too, so they overwrite the existing values."
    hint: Why does this method return something, when `persist` does not?

  - id: java/jpa-owning-side
    difficulty: medium
    question: >-
      `Order.lines` is `@OneToMany(mappedBy = "order", cascade = ALL)`. You add a new line to the list and commit, but
      its foreign key is null. Why, and what is the fix?
    answer: >-
      The line's many-to-one field is the owning side. `mappedBy` marks the list as the inverse side. Hibernate writes
      the foreign key only from the owning side. The cascade inserted the line, but its `order` field was never set.
      Set the order on the line as well as adding it to the list. A helper such as `addLine` keeps the two sides in
      step.
    key_points:
      - text: The line's many-to-one field is the owning side.
        also:
          - The child owns the relationship.
          - The mappedBy list is only the inverse side.
      - text: Hibernate writes the foreign key only from the owning side.
        also:
          - The inverse side is ignored for the key.
          - Adding to the list alone does not set the column.
      - text: Set the order on the line as well as adding it to the list.
        also:
          - Set both sides.
          - Call setOrder on the new line too.
    misconceptions:
      - claim: The side that declares mappedBy owns the relationship.
        correction: "`mappedBy` points at the owner, which is the field on the other entity."
      - claim: Calling `flush` before the commit would fill in the foreign key.
        correction: Flushing writes the owning field as it stands, and that field is still null.
      - claim: "`mappedBy` names the foreign key column in the database."
        correction: "`mappedBy` names the Java attribute on the owning entity; `@JoinColumn` names the column."
      - claim: Making the collection eager would fix the null foreign key.
        correction: The fetch type controls loading, and has no effect on which side writes the key.
    hint: Which table holds the column, and which Java field maps to it?

  - id: java/jpa-cascade-vs-orphan
    difficulty: medium
    question: >-
      How does `CascadeType.REMOVE` differ from `orphanRemoval = true` on a one-to-many association?
    answer: >-
      Cascade remove deletes the children when their parent is deleted. On its own, it does nothing when a child
      merely leaves the collection. Orphan removal deletes a child that is taken out of the collection. It also
      removes the children along with the parent. Use it where a child has no meaning alone, such as an order line,
      and never for shared entities.
    key_points:
      - text: Cascade remove deletes the children when their parent is deleted.
        also:
          - REMOVE propagates the parent's deletion.
          - With the cascade, deleting an order deletes its lines.
      - text: Orphan removal deletes a child that is taken out of the collection.
        also:
          - orphanRemoval deletes disassociated children.
          - With orphan removal, dropping a line from the list deletes its row.
    misconceptions:
      - claim: CascadeType.REMOVE adds ON DELETE CASCADE to the foreign key.
        correction: JPA cascades are carried out by the provider, and do not change the constraint.
      - claim: "`CascadeType.ALL` already includes orphan removal."
        correction: "`ALL` includes `REMOVE`, but `orphanRemoval` is a separate setting that is off by default."
      - claim: A JPQL bulk delete also cascades to the children.
        correction: Bulk deletes bypass JPA cascades and orphan removal.
      - claim: Orphan removal deletes the parent once its last child is gone.
        correction: Orphan removal deletes only children; the parent stays, with an empty collection.
    hint: Think of two different ways in which an order can lose a line.

  - id: java/jpa-flush-vs-commit
    difficulty: medium
    question: >-
      In JPA, how does a flush differ from a commit, and when does Hibernate flush without being asked?
    answer: >-
      A flush sends pending SQL without ending the transaction. The transaction stays open and can still be rolled
      back. A commit makes the transaction's changes permanent. Hibernate flushes automatically before commits and
      before affected queries. That way the query sees your own pending changes. An explicit flush is useful for
      surfacing a constraint violation early.
    key_points:
      - text: A flush sends pending SQL without ending the transaction.
        also:
          - Flushed changes can still roll back.
          - Flushing runs the statements but does not make them final.
      - text: A commit makes the transaction's changes permanent.
        also:
          - Commit makes them durable.
          - Only after the commit is the work final and visible to others.
      - text: Hibernate flushes automatically before commits and before affected queries.
        also:
          - Auto flush precedes commit and queries.
          - It writes pending changes when you commit or run a query that touches them.
    misconceptions:
      - claim: Flushed changes can no longer be rolled back.
        correction: They are still part of the open transaction.
      - claim: Flushing clears the persistence context and detaches the entities.
        correction: Entities stay managed after a flush; `clear` is what detaches them.
      - claim: Under read committed, other transactions see flushed changes straight away.
        correction: Under read committed, other transactions see the changes only after the commit.
      - claim: Hibernate flushes every time you call a setter.
        correction: Setters change only memory; Hibernate detects and writes the changes at the next flush.
    hint: Separate what the database has received from what it has promised.

  - id: java/jpa-version-field
    difficulty: medium
    question: >-
      What does a `@Version` field make Hibernate do on an update, and what happens when two transactions edit the
      same entity?
    answer: >-
      The update checks the loaded version in its WHERE clause. Each successful update increments the version. The
      first writer succeeds, and the second writer's statement then matches no row. The second writer fails with an
      optimistic lock exception. Its transaction rolls back, so the application can reload and retry, or tell the user
      about the conflict.
    key_points:
      - text: The update checks the loaded version in its WHERE clause.
        also:
          - The update is conditional on the version.
          - The row is only changed if its version is still the one that was read.
      - text: Each successful update increments the version.
        also:
          - The version is bumped.
          - The number goes up by one whenever the entity is changed.
      - text: The second writer fails with an optimistic lock exception.
        also:
          - The loser gets OptimisticLockException.
          - The later save is rejected as stale.
    misconceptions:
      - claim: A version field locks the row from the moment it is read.
        correction: Reading takes no lock. The conflict is detected when writing.
      - claim: Hibernate automatically retries the transaction that lost.
        correction: Hibernate only throws the exception; any retry is up to the application.
      - claim: Simply reading a versioned entity increments its version.
        correction: An ordinary read leaves the version unchanged.
      - claim: There is no conflict if the transactions change different fields.
        correction: By default one version covers the whole entity, so edits to different fields still conflict.
    hint: Write out the SQL that you would expect in the log.

  - id: java/jpa-second-level-cache
    difficulty: medium
    question: >-
      How does Hibernate's second-level cache differ from the first-level cache, and what is its main risk?
    answer: >-
      The first-level cache belongs to a single session. It is always on and disappears with that session. The
      second-level cache is shared across sessions. It is optional, needs a cache provider, and suits data that is
      read often and rarely changed. The second-level cache can serve stale data. That happens when another
      application, or a node with its own local cache, changes the rows.
    key_points:
      - text: The first-level cache belongs to a single session.
        also:
          - Level one is per EntityManager.
          - Each persistence context has its own private first cache.
      - text: The second-level cache is shared across sessions.
        also:
          - Level two is per SessionFactory.
          - All the sessions in the application use the same second cache.
      - text: The second-level cache can serve stale data.
        also:
          - The risk is staleness.
          - Changes made outside Hibernate leave outdated entries in the cache.
    misconceptions:
      - claim: The second-level cache automatically stores the results of every query.
        correction: It stores entities and collections by id. The query cache is a separate opt-in.
      - claim: Hibernate checks the second-level cache before the first-level cache.
        correction: Hibernate checks the session first, then the second-level cache, then the database.
      - claim: The second-level cache lives inside the database server.
        correction: It is held by a cache provider, in the application's process or a separate cache cluster.
    hint: Compare how long each lives and who can see it.

  - id: java/jpa-fetch-join-paging
    difficulty: hard
    question: >-
      With Hibernate 6, a query fetch-joins each author's books and asks for the first 20 authors. It is slow and uses
      a lot of memory. Why, and how would you page it?
    answer: >-
      The join produces several rows for each author. A SQL limit would therefore cut an author's collection short.
      Hibernate loads the whole result and paginates in memory. It logs a warning when it does so. Page the author ids
      first, then fetch their books in a second query. Paging the authors alone and batch fetching their books works
      too.
    key_points:
      - text: The join produces several rows for each author.
        also:
          - The join multiplies rows.
          - There is one row per book, so a row limit would not count authors.
      - text: Hibernate loads the whole result and paginates in memory.
        also:
          - Paging happens in memory.
          - No limit reaches the SQL, so everything is read and then trimmed.
      - text: Page the author ids first, then fetch their books in a second query.
        also:
          - "Use two queries: ids, then the fetch join."
          - Select one page of authors alone and load the collections afterwards.
    misconceptions:
      - claim: The row limit is always applied in the SQL.
        correction: With a collection fetch join, Hibernate 6 applies the limit in memory.
      - claim: Adding `DISTINCT` makes the database do the paging.
        correction: "`DISTINCT` does not help: there is still a row per book, and paging stays in memory."
      - claim: Spring Data's `Pageable` avoids the in-memory paging with the same fetch join.
        correction: "`Pageable` sets the same limit and offset, so Hibernate still pages in memory."
      - claim: A smaller page size would make the query load fewer rows.
        correction: With in-memory paging, the database returns every matching row whatever the page size.
    hint: Sketch the result set for an author with thirty books.

  - id: java/jpa-entity-equality
    difficulty: hard
    question: >-
      An entity's `equals` and `hashCode` use its generated id. You add a new instance to a `HashSet` and then persist
      it. What goes wrong, and how would you define equality?
    answer: >-
      The id is null until the entity is persisted. The hash code changes when the id is assigned. The set can no
      longer find the entity. It looks in a different bucket from the one where the entity was stored. Base equality
      on a stable key that is known from creation. An id assigned in the constructor works too, as does comparing
      non-null ids with a constant hash code.
    key_points:
      - text: The hash code changes when the id is assigned.
        also:
          - Persisting changes the hash.
          - The id goes from null to a value, so the object hashes differently.
      - text: The set can no longer find the entity.
        also:
          - Contains returns false.
          - The object is stranded in the wrong bucket.
      - text: Base equality on a stable key that is known from creation.
        also:
          - Use a natural key or a preassigned UUID.
          - Compare ids but keep the hash code constant.
    misconceptions:
      - claim: Entities should include every field in equals and hashCode.
        correction: Mutable fields change the hash, and associations can trigger lazy loads or endless recursion.
      - claim: "`HashSet` rehashes an element automatically when its fields change."
        correction: A set records the hash at insertion and never notices later changes.
      - claim: A constant hash code breaks the `hashCode` contract.
        correction: A constant hash code is legal; it only makes large hash collections slower.
      - claim: Overriding only `equals` is enough for a `HashSet`.
        correction: A `HashSet` looks up by hash first, so equal objects must also have equal hash codes.
    hint: At what moment does the id get its value?

  - id: java/jpa-batch-inserts
    difficulty: hard
    question: >-
      Persisting a million entities in one Hibernate transaction is slow and runs out of memory. They use `IDENTITY`
      ids. What would you change?
    answer: >-
      Flush and clear the persistence context at regular intervals. Otherwise every entity stays managed until the
      end. Turn on JDBC batching to send inserts in groups. That is the `hibernate.jdbc.batch_size` setting. Switch to
      sequence ids, because identity generation disables insert batching. With `IDENTITY`, Hibernate must run each
      insert on its own to learn the id, whereas a pooled sequence hands out ids in advance.
    key_points:
      - text: Flush and clear the persistence context at regular intervals.
        also:
          - Flush and clear in chunks.
          - Empty the session every so often so that entities do not pile up.
      - text: Turn on JDBC batching to send inserts in groups.
        also:
          - Set the JDBC batch size.
          - Send many inserts per round trip.
      - text: Switch to sequence ids, because identity generation disables insert batching.
        also:
          - Replace IDENTITY with SEQUENCE.
          - Use ids known before the insert so that Hibernate can batch.
    misconceptions:
      - claim: Calling flush releases the entities from memory.
        correction: They stay managed until you clear or close the persistence context.
      - claim: Spring Data's `saveAll` batches the inserts even with `IDENTITY` ids.
        correction: "`saveAll` just saves each entity in turn, and `IDENTITY` still disables insert batching."
      - claim: Each flush commits the rows inserted so far.
        correction: A flush only sends SQL; nothing is permanent until the transaction commits.
      - claim: Calling `clear` writes the pending changes before detaching the entities.
        correction: "`clear` discards unflushed changes, so call `flush` first."
    hint: Consider memory, round trips and when each id becomes known.

  - id: java/jpa-bulk-update-stale
    difficulty: hard
    question: |-
      Book 1 has a price of 10. What does this print inside one transaction, and why? How would you get the current value?

      ```java
      Book b = em.find(Book.class, 1L);
      em.createQuery("update Book set price = 20")
        .executeUpdate();
      System.out.println(em.find(Book.class, 1L).getPrice());
      ```
    answer: >-
      It prints 10, the old price. A bulk update bypasses the persistence context. It changes the rows directly, and
      the second `find` returns the instance that was already loaded. Refresh the entity or clear the context to see
      the new value. In Spring Data, `@Modifying(clearAutomatically = true)` does the clearing for you after the
      statement has run.
    key_points:
      - text: It prints 10, the old price.
        also:
          - The output is 10.
          - You still see the price from before the update.
      - text: A bulk update bypasses the persistence context.
        also:
          - Managed entities are not synchronised.
          - The statement goes straight to the database and leaves the cached object stale.
      - text: Refresh the entity or clear the context to see the new value.
        also:
          - Call refresh or clear.
          - Force Hibernate to reload the book from the database.
    misconceptions:
      - claim: A JPQL update also changes the entities that are already loaded.
        correction: It changes only the rows. Loaded instances keep their old state.
      - claim: Calling `flush` reloads the entity with the new price.
        correction: "`flush` writes changes to the database and never reloads entities; `refresh` does that."
      - claim: The bulk update is not executed until the transaction commits.
        correction: "`executeUpdate` runs the statement immediately, inside the current transaction."
      - claim: Selecting the book with JPQL would refresh its price.
        correction: An entity query returns the instance that is already managed, without overwriting its state.
    hint: Where does the second `find` look first?

  - id: java/jpa-inheritance-strategies
    difficulty: hard
    question: >-
      Compare `SINGLE_TABLE` and `JOINED` inheritance in JPA. What does each store, and what does each cost?
    answer: >-
      Single-table inheritance stores the whole hierarchy in one table. A discriminator column gives each row's type,
      and queries need no joins. In a single table, subclass columns must be nullable. Rows of the other types have no
      value for them. Joined inheritance gives each class its own table. That keeps the schema normalised and allows
      proper constraints. Joined inheritance needs joins that make queries slower.
    key_points:
      - text: Single-table inheritance stores the whole hierarchy in one table.
        also:
          - One table has a discriminator.
          - All the subclasses share the same table.
      - text: In a single table, subclass columns must be nullable.
        also:
          - Single table loses NOT NULL constraints.
          - The shared table is full of empty columns.
      - text: Joined inheritance gives each class its own table.
        also:
          - Joined has a table per subclass.
          - With joined, common fields go in a parent table and the rest in child tables.
      - text: Joined inheritance needs joins that make queries slower.
        also:
          - Joined pays for joins.
          - Loading an entity has to combine several tables.
    misconceptions:
      - claim: Joined inheritance repeats the parent's columns in every subclass table.
        correction: That is `TABLE_PER_CLASS`. With `JOINED`, the tables share only the primary key.
      - claim: "`JOINED` is the default inheritance strategy in JPA."
        correction: The default strategy is `SINGLE_TABLE`.
      - claim: With `JOINED`, an abstract parent entity gets no table.
        correction: With `JOINED`, an abstract entity has its own table, holding the shared columns.
      - claim: Joined inheritance does not support polymorphic queries.
        correction: Both strategies support polymorphic queries; `JOINED` answers them by joining the subclass tables.
    hint: Draw the schema for card and bank payments both ways.

  - id: java/jpa-open-in-view
    difficulty: hard
    question: >-
      Spring Boot enables open session in view by default. What does it do, and why do many teams turn it off?
    answer: >-
      Open session in view keeps the persistence context open for the whole request. Lazy associations therefore still
      load after the service's transaction has ended. Lazy loads in the web layer run hidden extra queries.
      Serialising one response can cause an N+1 problem that nobody sees in the service. A database connection can be
      held until the request ends. A slow remote call later in the request can then drain the pool.
    key_points:
      - text: Open session in view keeps the persistence context open for the whole request.
        also:
          - The session spans the request.
          - Lazy loading keeps working in controllers and views.
      - text: Lazy loads in the web layer run hidden extra queries.
        also:
          - It hides N+1 queries.
          - Rendering the response can quietly hit the database many times.
      - text: A database connection can be held until the request ends.
        also:
          - It holds connections longer.
          - Slow requests tie up the connection pool.
    misconceptions:
      - claim: Open session in view keeps one transaction open for the whole request.
        correction: Only the persistence context stays open. Later lazy loads run outside the service's transaction.
      - claim: Turning open session in view off makes associations load eagerly.
        correction: Lazy associations stay lazy, and reading unloaded ones after the session closes throws `LazyInitializationException`.
      - claim: The Hibernate session stays open for the user's whole HTTP session.
        correction: The persistence context lasts for one request only.
      - claim: All concurrent requests share the same open Hibernate session.
        correction: Each request gets its own persistence context.
    hint: Think about what happens between the service returning and the last byte being sent.
