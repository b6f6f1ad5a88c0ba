track: java
topic: java-jdbc
title: JDBC
questions:
  - id: java/jdbc-core-interfaces
    difficulty: easy
    question: >-
      What roles do `Connection`, `PreparedStatement` and `ResultSet` play when you run a query through JDBC?
    answer: >-
      A Connection represents a session with the database. You get one from a `DataSource`, and it controls the
      transaction. A PreparedStatement executes SQL with bound parameters. A ResultSet is a cursor over the returned
      rows. You call `next` to move to each row, including the first. All three are interfaces, which the database's
      driver implements.
    key_points:
      - text: A Connection represents a session with the database.
        also:
          - Connection is the database link.
          - The connection is the open channel that you talk to the database over.
      - text: A PreparedStatement executes SQL with bound parameters.
        also:
          - The statement runs the query.
          - You put the SQL and its values in the statement and send it.
      - text: A ResultSet is a cursor over the returned rows.
        also:
          - ResultSet holds the results.
          - You loop through the result set to read each row.
    misconceptions:
      - claim: A new ResultSet is already positioned on its first row.
        correction: It starts before the first row, so you must call `next` first.
      - claim: JDBC parameter and column indexes start at zero.
        correction: Both start at one.
      - claim: You can keep reading a `ResultSet` after closing its statement.
        correction: Closing a statement also closes its current `ResultSet`.
      - claim: "`executeQuery` returns null when no rows match."
        correction: It returns an empty `ResultSet`, whose `next` returns false.
    hint: Follow a query from opening to reading.

  - id: java/jdbc-prepared-statement
    difficulty: easy
    question: >-
      Why should you use a `PreparedStatement` with placeholders rather than build the SQL by concatenating strings?
      Consider both safety and speed.
    answer: >-
      Bound parameters protect the query from SQL injection. The values are bound as data, so a quote in a name can
      never change the meaning of the statement. The database can reuse the statement for different values. The SQL
      text is the same each time, which can save parsing and planning. The driver also handles types such as dates.
    key_points:
      - text: Bound parameters protect the query from SQL injection.
        also:
          - It prevents SQL injection.
          - User input is treated as data and cannot become part of the command.
      - text: The database can reuse the statement for different values.
        also:
          - The plan can be cached.
          - Repeated runs are faster because the SQL need not be parsed again.
    misconceptions:
      - claim: A PreparedStatement is safe even when input is concatenated into its SQL.
        correction: Only values bound through placeholders are protected.
      - claim: Placeholders also work for table and column names.
        correction: Placeholders bind only values; choose identifiers from a fixed list of allowed names.
      - claim: You must put quotes round the placeholder for string values.
        correction: A quoted question mark is literal text, so leave placeholders unquoted.
      - claim: A `PreparedStatement` is faster because it caches the query's results.
        correction: It can reuse parsing and planning, but it does not cache results.
    hint: Think of a customer named O'Brien, and of a query that runs a million times.

  - id: java/jdbc-execute-methods
    difficulty: easy
    question: >-
      When do you call `executeQuery`, `executeUpdate` and `execute`, and what does each return?
    answer: >-
      `executeQuery` returns a ResultSet for a select. `executeUpdate` returns the number of affected rows. Use it for
      inserts, updates and deletes, and for schema changes, where it returns zero. `execute` returns a boolean saying
      whether the first result is a ResultSet. It suits statements whose kind you do not know beforehand, or which
      give several results.
    key_points:
      - text: "`executeQuery` returns a ResultSet for a select."
        also:
          - executeQuery gives rows.
          - Use executeQuery to read data and get the results back.
      - text: "`executeUpdate` returns the number of affected rows."
        also:
          - executeUpdate gives a row count.
          - Use executeUpdate for writes, and it tells you how many rows changed.
      - text: "`execute` returns a boolean saying whether the first result is a ResultSet."
        also:
          - execute returns true for a result set.
          - Plain execute runs any SQL and tells you whether it produced a result set.
    misconceptions:
      - claim: A false result from execute means that the statement failed.
        correction: Failure throws `SQLException`. False means an update count or no result.
      - claim: "`executeUpdate` returns the generated key after an insert."
        correction: It returns the row count; `getGeneratedKeys` supplies the keys.
      - claim: "`executeQuery` returns null when there are no matching rows."
        correction: It never returns null; the `ResultSet` is simply empty.
      - claim: "`executeUpdate` throws an exception if no rows match."
        correction: It just returns zero.
    hint: Sort SQL statements by what comes back from them.

  - id: java/jdbc-connection-pool
    difficulty: medium
    question: >-
      Why do applications use a connection pool, and what does `close()` do on a pooled connection?
    answer: >-
      Opening a new database connection is expensive. It takes a network handshake, authentication and resources on
      the server. A pool keeps connections open and reuses them. It also caps how many the database must serve.
      Closing a pooled connection returns it to the pool. You hold a wrapper, and the physical connection stays open
      for the next borrower.
    key_points:
      - text: Opening a new database connection is expensive.
        also:
          - Connection setup is slow.
          - Connecting afresh for every request wastes a lot of time.
      - text: A pool keeps connections open and reuses them.
        also:
          - Pools reuse connections.
          - Requests borrow from a set of ready connections.
      - text: Closing a pooled connection returns it to the pool.
        also:
          - Close releases it for reuse.
          - Calling close just hands the connection back.
    misconceptions:
      - claim: You should not close a connection that came from a pool.
        correction: You must close it, or the pool never gets it back.
      - claim: A bigger pool always gives better performance.
        correction: Too many connections make the database contend for CPU, memory and locks.
      - claim: Closing a pooled connection always commits its pending work.
        correction: Pools commonly roll back unfinished work, so commit explicitly.
      - claim: "`DriverManager.getConnection` pools connections automatically by default."
        correction: "`DriverManager` does no pooling itself; use a pooling `DataSource` such as HikariCP."
    hint: What has to happen before the first query can be sent?

  - id: java/jdbc-null-int
    difficulty: medium
    question: |-
      What does this print, and why? How do you tell a missing value from a real one?

      ```java
      ResultSet rs = st.executeQuery(
          "select cast(null as int)");
      rs.next();
      System.out.println(rs.getInt(1));
      ```
    answer: >-
      It prints 0 for the null column. `getInt` returns a primitive, which cannot represent null. JDBC therefore
      substitutes zero, which looks just like a stored zero. Call `wasNull` straight after reading the column.
      Alternatively, read the column with `getObject(1, Integer.class)`, which gives a null reference when the value
      is missing.
    key_points:
      - text: It prints 0 for the null column.
        also:
          - The output is 0.
          - You get zero back.
      - text: "`getInt` returns a primitive, which cannot represent null."
        also:
          - An int cannot be null.
          - The method has to give a plain number, so SQL NULL is mapped to a default.
      - text: Call `wasNull` straight after reading the column.
        also:
          - Use wasNull or getObject.
          - Read it as an Integer object so that null is kept.
    misconceptions:
      - claim: getInt throws a NullPointerException for a SQL NULL.
        correction: It returns zero without any error.
      - claim: Assigning the result of `getInt` to an `Integer` gives null.
        correction: "`getInt` has already returned zero, which is merely boxed."
      - claim: You call `wasNull` before reading the column.
        correction: "`wasNull` reports on the last column read, so call it afterwards."
      - claim: "`getString` likewise returns an empty string for SQL NULL."
        correction: "`getString` returns null for SQL NULL."
    hint: Look at the method's return type.

  - id: java/jdbc-manual-transaction
    difficulty: medium
    question: >-
      Using plain JDBC, how do you make two updates succeed or fail together?
    answer: >-
      Turn off auto-commit on the connection first. By default, each statement is committed on its own. Run both
      updates on that same connection, since a transaction belongs to one connection. Call commit once both updates
      have succeeded. Call rollback if either update fails. Finally, close the connection, ideally with
      try-with-resources.
    key_points:
      - text: Turn off auto-commit on the connection first.
        also:
          - Call setAutoCommit(false).
          - Stop the connection from committing each statement by itself.
      - text: Call commit once both updates have succeeded.
        also:
          - Commit at the end.
          - After the two statements work, commit them together.
      - text: Call rollback if either update fails.
        also:
          - Roll back on an exception.
          - Undo the transaction in the catch block.
    misconceptions:
      - claim: Closing a connection is guaranteed to roll back its open transaction.
        correction: JDBC leaves that to the driver, and some commit. End the transaction explicitly.
      - claim: JDBC rolls everything back automatically whenever a Java exception is thrown.
        correction: JDBC does not watch for exceptions in your code; call `rollback` yourself.
      - claim: You start the transaction by calling `connection.begin()`.
        correction: "`Connection` has no `begin` method; use `setAutoCommit(false)`."
      - claim: Calling `rollback` can undo updates that were already committed.
        correction: A rollback undoes only the uncommitted work of the current transaction.
    hint: What does a new connection do after every statement?

  - id: java/jdbc-batch-updates
    difficulty: medium
    question: >-
      Inserting 50,000 rows by calling `executeUpdate` in a loop takes minutes over the network. The connection has
      its default settings. Why is it slow, and which two JDBC changes would speed it up?
    answer: >-
      Each insert costs a separate network round trip. With auto-commit on, it also pays for a commit. Group the
      inserts with `addBatch` and `executeBatch`. Send perhaps a thousand rows at a time on one prepared statement.
      Turn off auto-commit so that many rows share one commit. Some drivers also have an option that rewrites a batch
      as a multi-row insert.
    key_points:
      - text: Each insert costs a separate network round trip.
        also:
          - There is one round trip per row.
          - The program waits for the database after every single row.
      - text: Group the inserts with `addBatch` and `executeBatch`.
        also:
          - Use JDBC batching.
          - Send many rows to the database at once.
      - text: Turn off auto-commit so that many rows share one commit.
        also:
          - Use one transaction.
          - Commit in large chunks instead of after every row.
    misconceptions:
      - claim: A JDBC batch is always atomic by itself.
        correction: Part of a batch can succeed. Use a transaction to make it all or nothing.
      - claim: Each `executeUpdate` opens a new database connection.
        correction: The statement reuses its connection; the cost is in round trips and commits.
      - claim: "`addBatch` sends each row to the database straight away."
        correction: "`addBatch` queues the row, and `executeBatch` submits the batch."
      - claim: Raising the fetch size speeds up the inserts.
        correction: Fetch size affects reading query results, not sending inserts.
    hint: Multiply a couple of milliseconds by 50,000.

  - id: java/jdbc-connection-leak
    difficulty: hard
    question: >-
      After some hours, every request times out waiting for a pooled connection, although the database is idle. A
      restart cures it for a while. What do you suspect, how do you find it, and how do you fix it?
    answer: >-
      The application is leaking connections from the pool. Some path, often an exception path, borrows one and never
      closes it. Turn on the pool's leak detection to find the borrowing code. In HikariCP, `leakDetectionThreshold`
      logs the stack trace of a borrower that holds one too long. Open each connection in a try-with-resources
      statement. That closes it on every path.
    key_points:
      - text: The application is leaking connections from the pool.
        also:
          - It is a connection leak.
          - Some code takes connections and never gives them back.
      - text: Turn on the pool's leak detection to find the borrowing code.
        also:
          - Set leakDetectionThreshold.
          - Have the pool log a stack trace for connections that are held too long.
      - text: Open each connection in a try-with-resources statement.
        also:
          - Always close in finally.
          - Make sure connections get closed even when an exception is thrown.
    misconceptions:
      - claim: Raising the pool size fixes the problem for good.
        correction: A leak drains a larger pool too, only later.
      - claim: Closing the `ResultSet` or statement also returns the connection.
        correction: The connection must be closed itself before it returns to the pool.
      - claim: HikariCP's leak detection automatically reclaims the leaked connections.
        correction: It only logs a warning; your code must still close them.
      - claim: Connections return to the pool when their variable goes out of scope.
        correction: Leaving scope closes nothing; call `close` or use try-with-resources.
    hint: The pool is empty, yet nothing is working. Where did its contents go?

  - id: java/jdbc-stream-large-result
    difficulty: hard
    question: >-
      Exporting ten million rows from PostgreSQL through JDBC runs out of memory, although the loop handles one row at
      a time. Why, and which two JDBC settings would you change?
    answer: >-
      The PostgreSQL driver loads the entire result into memory by default. The loop only walks over rows that are
      already in memory. Set a fetch size so that rows arrive in chunks. Auto-commit must be off for the fetch size to
      take effect. The driver can use a cursor only inside a transaction, and with a forward-only result set. Write
      each row out as it arrives rather than collecting them.
    key_points:
      - text: The PostgreSQL driver loads the entire result into memory by default.
        also:
          - The driver buffers all rows.
          - Every row is fetched before your loop even starts.
      - text: Set a fetch size so that rows arrive in chunks.
        also:
          - Call setFetchSize.
          - Stream the result through a cursor, a few rows at a time.
      - text: Auto-commit must be off for the fetch size to take effect.
        also:
          - Disable auto-commit.
          - Run the query inside an open transaction.
    misconceptions:
      - claim: A ResultSet always fetches one row from the server for each call to next.
        correction: Buffering is up to the driver, and PostgreSQL's reads everything by default.
      - claim: "`setMaxRows` streams the whole result in chunks."
        correction: "`setMaxRows` caps the total and drops the remaining rows."
      - claim: The fetch size limits the total number of rows returned.
        correction: It sets the rows per trip, and you still receive every row.
      - claim: A fetch size of `Integer.MIN_VALUE` turns on streaming in PostgreSQL.
        correction: That is a MySQL convention; the PostgreSQL driver rejects negative fetch sizes.
    hint: Where are the rows at the moment `executeQuery` returns?

  - id: java/jdbc-dynamic-sort-column
    difficulty: hard
    question: >-
      Users choose the sort column of a report. Why does `ORDER BY ?` with `setString` not do what you want, and how
      do you support the feature safely?
    answer: >-
      Placeholders can bind only values, not identifiers. A column name is part of the statement's structure, which
      must be known when it is parsed. Depending on the database, you get an error or a sort by a constant. Map the
      user's choice to a fixed list of allowed columns. Put only your own trusted name in the SQL, and treat the sort
      direction in the same way.
    key_points:
      - text: Placeholders can bind only values, not identifiers.
        also:
          - Column names cannot be parameters.
          - The bound text is treated as a literal and not as a column.
      - text: Map the user's choice to a fixed list of allowed columns.
        also:
          - Use an allowlist of columns.
          - Check the input against known column names before building the SQL.
    misconceptions:
      - claim: A placeholder can stand for any part of a SQL statement.
        correction: It stands for one value, never for a table, a column or a keyword.
      - claim: Concatenating the user's column is safe inside a `PreparedStatement`.
        correction: Concatenated text becomes part of the SQL, so injection is still possible.
      - claim: You can still bind `ASC` or `DESC` as a parameter.
        correction: They are keywords rather than values, so choose between them in your code.
      - claim: Offering a drop-down of columns makes server-side checks unnecessary.
        correction: A client can send any value, so the server must check it.
    hint: What must the database know before it can plan the query?
