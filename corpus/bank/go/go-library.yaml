track: go
topic: go-library
title: Standard library and tools
questions:
  - id: go/mod-and-sum
    difficulty: easy
    question: What do `go.mod` and `go.sum` each record?
    answer: >-
      `go.mod` names the module and the dependency versions that it requires. `go.sum` records checksums that verify
      downloaded modules.
    key_points:
      - text: >-
          `go.mod` records the module's required dependency versions.
        also:
          - It lists what the module depends on.
      - text: >-
          `go.sum` records checksums of modules.
        also:
          - It holds hashes for verifying downloads.
    misconceptions:
      - claim: go.sum chooses versions.
        correction: It only verifies content.
      - claim: go.sum should be ignored by Git.
        correction: Commit both.
    hint: Think about choosing and trusting.

  - id: go/version-selection
    difficulty: hard
    question: >-
      One dependency requires lib v1.2.0 and another v1.4.0, while v1.9.0 is the latest. Which does Go build with, and
      why? How could v2 coexist with it?
    answer: >-
      It uses v1.4.0, because minimal version selection takes the highest of the required minimums. Version 2 has a
      different module path ending in `/v2`, so both can be present.
    key_points:
      - text: It uses v1.4.0.
        also:
          - Go picks 1.4.
      - text: It takes the highest required minimum.
        also:
          - That is minimal version selection.
      - text: Version 2 has a separate module path.
        also:
          - It is imported with a `/v2` suffix.
    misconceptions:
      - claim: Go picks the latest release.
        correction: It upgrades only when asked.
      - claim: Each dependency gets its own v1.
        correction: A build has one version per path.
    hint: Think about what a requirement means.

  - id: go/reader-contract
    difficulty: medium
    question: >-
      Code calls `r.Read(buf)` once, returns on any error, and otherwise uses all of `buf`. Which two parts of the
      `io.Reader` contract does it miss?
    answer: >-
      Read may return fewer bytes than the buffer holds, so only `buf[:n]` is valid. It may also return data together
      with an error such as EOF, so process the bytes first.
    key_points:
      - text: Read may return fewer bytes than requested.
        also:
          - Only the first n bytes are valid.
      - text: Read may return data together with an error.
        also:
          - Bytes can arrive with EOF.
    misconceptions:
      - claim: Read fills the buffer.
        correction: Short reads are normal.
      - claim: An error means n is zero.
        correction: Both may be set.
    hint: Look at both results.

  - id: go/json-unexported
    difficulty: easy
    question: |-
      What does this print, and why? How would you get a JSON key `age`?

      ```go
      type User struct {
          Name string
          age  int
      }
      b, _ := json.Marshal(User{"Ada", 36})
      fmt.Println(string(b))
      ```
    answer: >-
      It prints `{"Name":"Ada"}`, because unexported fields are skipped. Rename the field to `Age` and tag it
      `json:"age"`.
    key_points:
      - text: It prints only the Name field.
        also:
          - The output is `{"Name":"Ada"}`.
      - text: Unexported fields are skipped.
        also:
          - Lower-case fields are invisible to the encoder.
      - text: Export the field and add a JSON tag.
        also:
          - Use `Age` with `json:"age"`.
    misconceptions:
      - claim: A tag alone is enough.
        correction: The field must be exported.
      - claim: Marshal returns an error.
        correction: It skips the field silently.
    hint: Look at the field names.

  - id: go/json-large-number
    difficulty: medium
    question: >-
      After decoding JSON into `map[string]any`, a 19-digit ID has the wrong last digits. Why, and how do you keep it
      exact?
    answer: >-
      Numbers decoded into `any` become float64, which is exact for integers only up to 2^53. Decode into an int64 field
      or call `UseNumber` on the decoder.
    key_points:
      - text: The number becomes a float64 and loses precision.
        also:
          - A double cannot hold all 19 digits.
      - text: Decode into a typed integer field.
        also:
          - Call `UseNumber`.
    misconceptions:
      - claim: Whole numbers decode as int.
        correction: They decode as float64.
      - claim: Converting afterwards restores it.
        correction: The digits are already lost.
    hint: Think about the default type.

  - id: go/json-absent-vs-zero
    difficulty: medium
    question: >-
      A PATCH handler decodes into a struct with `Active bool`. Requests that omit the field switch users off. Why, and
      how do you fix the struct?
    answer: >-
      An absent field keeps its zero value, which looks the same as an explicit false. Use `*bool`, so that nil means
      not supplied.
    key_points:
      - text: An absent field looks the same as false.
        also:
          - It keeps the zero value.
      - text: Use a pointer, so nil means not supplied.
        also:
          - Make it `*bool`.
    misconceptions:
      - claim: >-
          `omitempty` fixes decoding.
        correction: It affects encoding only.
      - claim: Missing fields cause errors.
        correction: They are left alone.
    hint: Count the states that you need.

  - id: go/http-client-timeout
    difficulty: easy
    question: >-
      Calls to `http.Get` hang for hours when a partner's server accepts connections but never replies. Why, and what is
      the fix?
    answer: >-
      The default client has no overall timeout. Use a client with Timeout set, or a request context with a deadline.
    key_points:
      - text: The default client has no overall timeout.
        also:
          - It waits indefinitely for a response.
      - text: Set a client timeout.
        also:
          - Give the request a context deadline.
    misconceptions:
      - claim: Requests stop after 30 seconds by default.
        correction: That limit covers dialling only, not waiting for the response.
      - claim: TCP keep-alive ends it.
        correction: A live peer answers the probes.
    hint: Think about defaults.

  - id: go/response-body
    difficulty: medium
    question: >-
      A Go 1.25 HTTP client checks only the status code and never touches `resp.Body`. Open sockets keep growing. Why,
      and what should it do to free and reuse them?
    answer: >-
      An unclosed body keeps its connection occupied. Close it after checking the error, and read it to the end so that
      the connection can be reused.
    key_points:
      - text: An unclosed body keeps its connection occupied.
        also:
          - The connection never returns to the pool.
      - text: Close the body.
        also:
          - Defer `resp.Body.Close()`.
      - text: Read the body to the end for reuse.
        also:
          - Drain the response.
    misconceptions:
      - claim: Unread bodies need no closing.
        correction: The caller must close the body whether or not it reads it.
      - claim: Defer the close before checking err.
        correction: The response may be nil.
    hint: Think about when a request is really finished.

  - id: go/http-middleware
    difficulty: easy
    question: What is an `http.Handler`, and how do you write middleware around one?
    answer: >-
      A handler is anything with a `ServeHTTP` method taking a response writer and a request. Middleware takes a handler
      and returns another that does its own work around calling the next.
    key_points:
      - text: A handler has a `ServeHTTP` method.
        also:
          - It is the interface taking a writer and a request.
      - text: Middleware takes a handler and returns one that wraps it.
        also:
          - It runs code around the next handler.
    misconceptions:
      - claim: Middleware needs a framework.
        correction: Plain functions suffice.
      - claim: Handlers run one at a time.
        correction: They run concurrently.
    hint: Think about composition.

  - id: go/graceful-shutdown
    difficulty: hard
    question: >-
      A signal goroutine calls `srv.Shutdown(ctx)`, and `main` ends after `ListenAndServe` returns. Requests are still
      cut off. Why, and what is the fix?
    answer: >-
      ListenAndServe returns as soon as shutdown begins, so main exits while requests are draining. Make main wait until
      Shutdown returns.
    key_points:
      - text: ListenAndServe returns as soon as shutdown begins.
        also:
          - Main exits before the drain finishes.
      - text: Make main wait for Shutdown to return.
        also:
          - Call Shutdown from main itself.
    misconceptions:
      - claim: ListenAndServe waits for active requests.
        correction: Shutdown does the waiting.
      - claim: Shutdown waits for WebSockets.
        correction: It ignores hijacked connections.
    hint: Think about which call returns first.

  - id: go/sql-db-pool
    difficulty: medium
    question: >-
      What does a `sql.DB` represent, and why can returning early from a `rows.Next()` loop eventually hang a service?
      What prevents it?
    answer: >-
      It is a connection pool meant to be shared. Unclosed rows hold a connection, so the pool runs out. Defer
      `rows.Close()` after a successful query.
    key_points:
      - text: A `sql.DB` is a connection pool.
        also:
          - It manages many shared connections.
      - text: Unclosed rows hold connections until the pool runs out.
        also:
          - Each early return leaks a connection.
      - text: Defer `rows.Close()`.
        also:
          - Always close the rows.
    misconceptions:
      - claim: Open a DB for each request.
        correction: Share one.
      - claim: Leaving the loop closes the rows.
        correction: They close themselves only when Next returns false.
    hint: Think about what streams the results.

  - id: go/table-tests
    difficulty: easy
    question: What is a table-driven test, and what does `t.Run` add?
    answer: >-
      It loops over a list of inputs and expected results with one shared check. `t.Run` makes each case a named subtest
      that is reported and can be run separately.
    key_points:
      - text: It loops over cases with one shared check.
        also:
          - Inputs and expected outputs are listed as data.
      - text: >-
          `t.Run` makes each case a named subtest.
        also:
          - Cases are reported and selected individually.
    misconceptions:
      - claim: Subtests are parallel by default.
        correction: They must call `t.Parallel`.
      - claim: It needs a library.
        correction: The testing package suffices.
    hint: Think about many similar cases.

  - id: go/benchmarks
    difficulty: medium
    question: >-
      A `b.N` benchmark calls a pure function, ignores its result and reports 0.3 ns per operation. What probably
      happened, and how do you fix it?
    answer: >-
      The compiler inlined the call and removed the unused work. Keep the result in a package-level variable with
      varying input, or use `b.Loop` from Go 1.24.
    key_points:
      - text: The compiler removed the unused work.
        also:
          - It timed an empty loop.
      - text: Keep the result alive.
        also:
          - Assign it to a global sink.
          - Use `b.Loop`.
    misconceptions:
      - claim: Benchmarks disable optimisation.
        correction: They compile normally.
      - claim: More iterations fix it.
        correction: The loop is still empty.
    hint: Think about one clock cycle.

  - id: go/strings-builder
    difficulty: easy
    question: Why is `s += piece` slow in a long loop, and what should you use?
    answer: >-
      Strings are immutable, so each step copies everything so far, giving quadratic work. Use `strings.Builder`, which
      appends to a growing buffer.
    key_points:
      - text: Each step copies the whole string so far.
        also:
          - Immutable strings make it quadratic.
      - text: Use `strings.Builder`.
        also:
          - Collect the pieces and call `strings.Join`.
    misconceptions:
      - claim: >-
          `+=` appends in place.
        correction: It makes a new string.
      - claim: >-
          `fmt.Sprintf` avoids the copy.
        correction: It copies too.
    hint: Count the bytes moved.

  - id: go/time-equality
    difficulty: hard
    question: >-
      A `time.Now()` value is encoded and decoded with full precision, but `==` says that it differs from the original.
      Why, and how should you compare them?
    answer: >-
      `==` also compares the location pointer and the monotonic clock reading, which encoding drops. Use the `Equal`
      method to compare instants.
    key_points:
      - text: >-
          `==` also compares the location and monotonic reading.
        also:
          - It compares internal representation rather than the instant.
      - text: Use the `Equal` method.
        also:
          - Call `a.Equal(b)`.
    misconceptions:
      - claim: >-
          `==` compares instants.
        correction: It compares struct fields.
      - claim: JSON keeps the monotonic reading.
        correction: It is dropped.
    hint: Think about what else a Time holds.

  - id: go/static-binary
    difficulty: medium
    question: >-
      A Go binary built on Debian fails with "no such file or directory" in an empty container image, although it is
      there. What is the likely cause, and the fix?
    answer: >-
      It was dynamically linked through cgo, and the image lacks the loader and C library. Build with `CGO_ENABLED=0`
      for a static binary.
    key_points:
      - text: It is dynamically linked and the loader is missing.
        also:
          - cgo made it depend on libc.
      - text: Build with `CGO_ENABLED=0`.
        also:
          - Link it statically.
    misconceptions:
      - claim: Go binaries are always static.
        correction: cgo can link them dynamically.
      - claim: The image needs Go installed.
        correction: The runtime is in the binary.
    hint: Think about what happens when a program is launched.

  - id: go/internal-packages
    difficulty: easy
    question: What does a directory named `internal` do in a Go module, and why use one?
    answer: >-
      Its packages can be imported only by code under the parent of that directory. That lets you share code without
      making it a public API.
    key_points:
      - text: Only code under its parent directory can import it.
        also:
          - Outside projects cannot import those packages.
      - text: It keeps shared code out of the public API.
        also:
          - You can change it without breaking users.
    misconceptions:
      - claim: It is only a convention.
        correction: The go command enforces it.
      - claim: >-
          `pkg` is special too.
        correction: It has no special meaning.
    hint: Think about visibility beyond one package.
