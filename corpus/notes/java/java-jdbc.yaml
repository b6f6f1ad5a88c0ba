java/jdbc-core-interfaces:
  plainly: >-
    A database query in Java passes through these three objects. What is each one's job?
  assume: >-
    Plain JDBC and one simple select, with no framework.
  why: >-
    They form a chain of ownership: a connection makes statements, and a statement makes results. Closing or re-running
    a statement closes its current result. So copy rows into your own objects before leaving the method.
  example: >-
    To find user 7, call `prepareStatement("select name from users where id = ?")`, then `setInt(1, 7)` and
    `executeQuery()`. If `next()` is true, `getString("name")` has the answer.

java/jdbc-prepared-statement:
  plainly: >-
    Why put question marks in a query and fill them in separately, instead of gluing the values into the text?
  assume: >-
    The values come from users, and the same query runs many times with different ones.
  why: >-
    With concatenation, the parser cannot tell your text from the user's. Binding settles the structure regardless of
    the values. Preparing a string that was already concatenated protects nothing, and any gain in speed depends on the
    driver and database.
  example: >-
    The surname `O'Brien` ends the string early in `name = 'O'Brien'` and causes a syntax error. With `name = ?` and
    `setString`, it is just a name.

java/jdbc-execute-methods:
  plainly: >-
    There are three ways to run a statement. Which is for what, and what do you get back?
  assume: >-
    Standard JDBC, without batches.
  why: >-
    The choice depends on the shape of the reply rather than on whether data changes. The count deserves checking, as an
    update that matches nothing is not an error. False from `execute` does not mean failure, either.
  example: >-
    `update stock set qty = qty - 1 where id = 7 and qty > 0` affects one row if the item was available. A count of zero
    tells you that it was not.

java/jdbc-connection-pool:
  plainly: >-
    What problem does a pool of database connections solve, and what really happens when you close one of them?
  assume: >-
    A web service with about 200 requests a second, a remote database and a pool such as HikariCP.
  why: >-
    A request needs a connection only briefly, so a few can serve many users. What counts is how long each is held.
    Because the session lives on, state such as temporary tables can reach the next borrower.
  example: >-
    At 200 requests a second, each holding a connection for 10 ms, two are busy on average. Hold each through a 500 ms
    HTTP call and you need 100.

java/jdbc-null-int:
  plainly: >-
    The database returns a null, and the code reads it as a number. What appears, and how can you detect the null?
  assume: >-
    `st` is an open statement, with a compliant driver for JDBC 4.1 or later.
  why: >-
    SQL lets any type be null, while Java's primitives have no spare value for it. Nothing is thrown, so unknown quietly
    turns into a real number. `wasNull` refers only to the last column read, so the order of calls matters.
  example: >-
    Ratings of 4, 5 and null average 4.5 with SQL's `avg`. Read with `getInt` and averaged in Java, they give 3.

java/jdbc-manual-transaction:
  plainly: >-
    Two changes must both be saved or neither. Which calls do you make, with no framework to help?
  assume: >-
    One transactional database, and a `DataSource` with default settings.
  why: >-
    JDBC has no begin method: with auto-commit off, a transaction starts when a statement needs one. Always end it
    yourself, because what happens on closing with work pending depends on the driver, and some commit.
  example: >-
    A transfer debits £50 and the credit then fails. With auto-commit on, the money has gone. With it off, `rollback()`
    restores the balance.

java/jdbc-batch-updates:
  plainly: >-
    Adding many rows one at a time is very slow. Where does the time go, and which two things would you change in the
    Java code?
  assume: >-
    Small rows, few indexes and a database about 2 ms away. Stay with standard JDBC.
  why: >-
    The insert itself is quick; the time goes on fixed costs, namely waiting for the network and for the log to reach
    disk. The two changes attack one each. Moderate batches get nearly all the benefit without holding everything in
    memory.
  example: >-
    At 2 ms a round trip, 50,000 inserts spend 100 seconds just travelling. Fifty batches, if each goes in one trip,
    spend a tenth of a second.

java/jdbc-connection-leak:
  plainly: >-
    Over time the app can no longer get a connection, though the database has nothing to do. How do you track that down
    and cure it?
  assume: >-
    HikariCP with ten connections, plain JDBC and a steady 20 requests a second.
  why: >-
    The pool learns that you have finished only when you call `close`; a variable going out of scope tells it nothing.
    The requests that time out are victims, so their stack traces point away from the guilty code.
  example: >-
    One request in 20,000 throws before reaching `close`. At 20 requests a second, a pool of ten is empty in under three
    hours.

java/jdbc-stream-large-result:
  plainly: >-
    Your loop keeps only one row, yet a big export still fills the heap. Why, and what two things would you configure?
  assume: >-
    The standard PostgreSQL driver with defaults, a 512 MB heap and rows of about 200 bytes.
  why: >-
    `ResultSet` looks like a stream, but JDBC leaves the buffering to the driver. Fetching in pieces needs the server to
    remember its place, and that ends with the transaction. The cost is a transaction that stays open for the whole
    export.
  example: >-
    Ten million rows of 200 bytes come to 2 GB before overhead. With `setAutoCommit(false)` and `setFetchSize(1000)`,
    about 200 kB of row data is held at a time.

java/jdbc-dynamic-sort-column:
  plainly: >-
    You try to pass a column's name as a query parameter for sorting. Why does that fail, and what is a safe way?
  assume: >-
    The choice arrives as text in a web request, and the report has five columns.
  why: >-
    The database resolves names and picks indexes from the statement's structure, and a parameter is only data slotted
    into it. Since this part has to be in the SQL text, let the user's input select that text but never supply it.
  example: >-
    Binding `price` means `ORDER BY 'price'`, the same string for every row. Instead, look the choice up in
    `Map.of("price", "p.price", "name", "p.name")` and reject anything else.
