java/jpa-hibernate-spring-data:
  plainly: >-
    These three names turn up together. What is each, and which sits on which?
  assume: >-
    A typical Spring Boot application with a relational database.
  why: >-
    Each layer hides typing but not behaviour. Lazy loading, flushing and caching still apply beneath a repository, so
    knowing which layer does what tells you whose documentation and logs to read.
  example: >-
    You call `books.findById(1L)`. Spring Data calls JPA's `EntityManager.find`, and Hibernate builds the `SELECT` and
    runs it through JDBC.

java/jpa-entity-states:
  plainly: >-
    An entity object can be at different stages of its life. What do these three names mean?
  assume: >-
    Standard JPA, with a persistence context that lasts for one transaction.
  why: >-
    The state is a relationship with a context, not something visible on the object. So the same setter can change the
    database in one place and do nothing lasting in another, which explains many vanishing updates.
  example: >-
    `new Book()` is transient. After `em.persist(book)` it is managed. After `em.clear()` it is detached, and `setTitle`
    changes only memory.

java/jpa-first-level-cache:
  plainly: >-
    You ask for the same book twice. Do you get one object or two, and how often is the database asked?
  assume: >-
    Hibernate, within one transaction. `Book` has no eager associations.
  why: >-
    The purpose is consistency more than speed: two objects for one row could hold conflicting edits. A JPQL query still
    goes to the database, but its rows are resolved to the instances already held.
  example: >-
    Another transaction renames the book between your two calls. Your second `find` still shows the old title;
    `em.refresh(book)` reads the row again.

java/jpa-dirty-checking:
  plainly: >-
    You change a loaded object but never ask for it to be saved. Does the database change?
  assume: >-
    Hibernate with default settings, a read-write transaction and a title that really differs.
  why: >-
    The context is a unit of work: you edit objects, and it works out the SQL at the end. That costs a snapshot and a
    comparison for each loaded entity. It also means that a change you meant to be temporary is saved.
  example: >-
    A service masks `user.email` for display inside a read-write transaction. At commit, `a***@example.com` overwrites
    the real address.

java/jpa-lazy-vs-eager:
  plainly: >-
    When are an entity's related objects loaded under each setting, and which do you get if you say nothing?
  assume: >-
    Standard JPA annotations, with Hibernate as the provider.
  why: >-
    A mapping applies everywhere, while needs vary by screen. A query can easily fetch a lazy association, but it is
    hard to opt out of an eager one. Eager says when data must be there, not that it comes by a join.
  example: >-
    A JPQL query lists 50 orders with a default `@ManyToOne` customer. Hibernate may run 50 more selects for customers
    that the page never shows.

java/jpa-jpql-vs-native:
  plainly: >-
    JPA lets you write queries in two languages. How do they differ, and when would you pick the native kind?
  assume: >-
    Hibernate on one relational database, such as PostgreSQL.
  why: >-
    Because the provider understands JPQL, it can derive joins from mappings and check named queries at start-up. Native
    SQL is mostly opaque to it, so a renamed column shows up only when the query runs.
  example: >-
    JPQL says `select b from Book b where b.author.name = :name`. In SQL you name the tables and write the join on
    `author_id` yourself.

java/jpa-n-plus-one:
  plainly: >-
    You wrote one query, but the database received over a hundred. Where did they come from, and how do you cut them
    down?
  assume: >-
    Hibernate in one transaction, with no cache or special fetch settings. Each author has a few books.
  why: >-
    A getter hides a network trip, and Hibernate cannot see that a loop will ask for the rest. Each query is quick, so
    none reaches the slow-query log. Counting statements in a test catches it.
  example: >-
    At 2 ms each, 101 queries take about 200 ms. `select a from Author a left join fetch a.books` needs one, and a batch
    size of 25 needs five.

java/jpa-lazy-init-exception:
  plainly: >-
    The order loads well, but touching its lines outside the service fails. What is the reason, and the right remedy?
  assume: >-
    Hibernate, a transactional service method and open session in view turned off.
  why: >-
    The placeholder holds a link to the session that made it. Quietly opening another would read data from a different
    moment, outside your transaction. The exception is really asking you to decide what this use case needs.
  example: >-
    A controller calls `order.getLines().size()` and fails. Loading with `select o from Order o left join fetch o.lines
    where o.id = :id` makes the same call work.

java/jpa-persist-vs-merge:
  plainly: >-
    The title is set once before `merge` and once after. Are the two variables one object, and which title reaches the
    table?
  assume: >-
    The row exists, there is no version conflict, and `em` has not loaded this book yet.
  why: >-
    The context may already hold an object for that row, and it allows only one, so it cannot simply adopt yours. All
    the mapped state is copied, nulls included, which makes merging a half-filled object dangerous.
  example: >-
    A form builds a `Book` with only its id and title and merges it. The stored ISBN is overwritten with null. Loading
    the book and setting its title avoids that.

java/jpa-owning-side:
  plainly: >-
    The new line is saved, but is not linked to its order in the table. Why not, and what do you add?
  assume: >-
    `Line` has a `@ManyToOne` field called `order`, and the column allows null.
  why: >-
    Java has two references where the database has one column. They can disagree, so JPA listens to just one. Cascading
    is a separate matter: it decides which objects are saved, not how they are linked.
  example: >-
    Give `Order` the method `void addLine(Line l) { lines.add(l); l.setOrder(this); }`. The insert then carries the
    order's id.

java/jpa-cascade-vs-orphan:
  plainly: >-
    Both settings can delete child rows. What sets each of them off?
  assume: >-
    An order and its lines, managed in a transaction and changed through the `EntityManager`.
  why: >-
    A cascade passes on an operation that you called. Orphan removal states ownership, so Hibernate works out deletions
    by comparing the collection at flush time. Neither applies to a bulk JPQL delete.
  example: >-
    After `order.getLines().remove(0)` and a commit, the row is still there with cascade alone. With `orphanRemoval =
    true`, a `DELETE` is sent.

java/jpa-flush-vs-commit:
  plainly: >-
    Both seem to write your changes. What does each really do, and when does the first happen by itself?
  assume: >-
    Hibernate with the default flush mode, at read committed isolation.
  why: >-
    Hibernate holds writes back so that it can combine and batch them, and take row locks late. The catch is that a
    database error appears at the flush, often far from the line that caused it.
  example: >-
    You change a price and flush. The log shows an `UPDATE`, but other transactions cannot read the new price. You roll
    back, and they never will.

java/jpa-version-field:
  plainly: >-
    What does this annotation add to the SQL, and who wins when two people change one record?
  assume: >-
    A numeric version field, and both transactions load the row before either commits.
  why: >-
    The check and the write are one statement, so nothing can slip between them, and no lock is held while someone
    thinks. To protect a web form, the version must travel to the browser and back, or you will compare against a fresh
    one.
  example: >-
    Ann and Bob both load version 3. Ann's `update ... set version = 4 where id = 1 and version = 3` changes one row.
    Bob's identical condition matches none.

java/jpa-second-level-cache:
  plainly: >-
    Hibernate has two layers of caching. Who shares each one, and what can go wrong with the second?
  assume: >-
    A service on several nodes, with one relational database.
  why: >-
    It stores each entity's values by id rather than live objects, so every session builds its own instance. It can
    invalidate only the writes that it knows about. Query results need a separate cache.
  example: >-
    An administrator corrects a tax rate directly in SQL. The application keeps charging the cached rate until the entry
    expires or is evicted.

java/jpa-fetch-join-paging:
  plainly: >-
    You want only 20 authors with their books, yet the query is slow and fills the heap. Why, and how do you page
    properly?
  assume: >-
    About 100,000 authors with ten books each, and `setMaxResults(20)` on an ordered query.
  why: >-
    SQL limits count rows, while you are counting parents. A partly loaded collection would be wrong data, so Hibernate
    chooses to be slow. Setting `hibernate.query.fail_on_pagination_over_collection_fetch` makes it an error instead.
  example: >-
    With 100,000 authors of ten books each, a million rows are read for one page. Selecting 20 ids and then fetching
    with `where a.id in :ids` reads 220.

java/jpa-entity-equality:
  plainly: >-
    An entity goes into a set before it is saved, and its equality rests on its database id. What breaks, and what would
    you do?
  assume: >-
    A generated `Long` id, with the usual `Objects.equals` and `Objects.hash` implementations.
  why: >-
    An entity stands for one thing throughout its life, but a generated id arrives part of the way through. Plain object
    identity is not enough either, once copies from different sessions meet. Two unsaved entities with null ids may also
    count as equal.
  example: |-
    ```java
    Long before = null, after = 7L;
    System.out.println(Objects.hash(before)); // 31
    System.out.println(Objects.hash(after)); // 38
    ```

java/jpa-batch-inserts:
  plainly: >-
    A huge import through Hibernate crawls and then fills the heap. What would you do about the memory and the speed?
  assume: >-
    Hibernate 6 with defaults, PostgreSQL and a 512 MB heap. You may change the mapping and schema.
  why: >-
    The context needs an id to track an entity, so an id that only the insert can supply prevents it from delaying that
    insert. Flushing alone frees nothing; clearing is what lets the objects be collected.
  example: >-
    With a batch size of 50, a million inserts become 20,000 batches. Calling `flush()` and `clear()` after every 50
    keeps at most 50 entities managed.

java/jpa-bulk-update-stale:
  plainly: >-
    You load a book, change all prices with one query and look the book up again. Which price do you see, and how do you
    get the latest?
  assume: >-
    Hibernate with default settings, an integer price and no second-level cache.
  why: >-
    A bulk statement is fast precisely because it loads no entities, so Hibernate does not know which objects it
    affected. It skips entity callbacks and, by default, version increments too. Run it before loading anything if you
    can.
  example: >-
    After the bulk update you change the stale book's title. Hibernate by default writes every column, so the price goes
    back to 10.

java/jpa-inheritance-strategies:
  plainly: >-
    There are two ways to fit a class and its subclasses into tables. What does each look like, and what is its
    drawback?
  assume: >-
    A `Payment` parent with three subclasses and a few million rows.
  why: >-
    Tables have no inheritance in standard JPA, so you pay either in constraints or in joins. Queries on the parent type
    feel it most, as they may touch every subclass table. A check constraint on the discriminator can restore some
    safety to a single table.
  example: >-
    In one `payment` table, `card_number` is null for every bank transfer. With `JOINED` it can be `NOT NULL` in
    `card_payment`, but saving a card payment takes two inserts.

java/jpa-open-in-view:
  plainly: >-
    What does this default setting do during a web request, and why is it often thought harmful?
  assume: >-
    Spring Boot with Spring MVC, Hibernate and a pool of ten connections.
  why: >-
    It removes the exception that would have told you about a missing fetch, so the JSON mapper ends up deciding which
    SQL runs. Those reads happen outside the service's transaction. `spring.jpa.open-in-view=false` makes them fail
    visibly.
  example: >-
    A controller runs a 5 ms query and then a two-second HTTP call. If it keeps its connection throughout, a pool of ten
    serves about five requests a second.
