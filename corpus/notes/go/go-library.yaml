go/mod-and-sum:
  plainly: What are these two files for?
  assume: The project has dependencies.
  why: A moved tag causes a checksum failure rather than a silent change.
  example: >-
    `go mod tidy` updates both.

go/version-selection:
  plainly: How are competing versions settled?
  assume: There are no replace directives.
  why: New releases cannot change a build, so no lock file is needed.
  example: >-
    `go list -m all` shows the selection.

go/reader-contract:
  plainly: What does Read really promise?
  assume: The reader could be anything.
  why: Returning what is available lets streams make progress.
  example: >-
    `io.ReadFull` reads a fixed-size header.

go/json-unexported:
  plainly: What reaches the JSON?
  assume: Assume encoding/json.
  why: Decoding ignores such fields too.
  example: An all-lower-case struct encodes as `{}`.

go/json-large-number:
  plainly: Why did the ID change?
  assume: It fits in an int64.
  why: JavaScript has the same limit, so APIs often send IDs as strings.
  example: 9007199254740993 becomes 9007199254740992.

go/json-absent-vs-zero:
  plainly: Why does leaving it out change it?
  assume: The struct starts empty.
  why: A pointer still cannot distinguish null from absent.
  example: Apply the change only `if p.Active != nil`.

go/http-client-timeout:
  plainly: Why does the call never give up?
  assume: Nothing is configured.
  why: The client's Timeout includes reading the body.
  example: >-
    Use `&http.Client{Timeout: 5 * time.Second}`.

go/response-body:
  plainly: What has the caller forgotten?
  assume: Assume HTTP/1.1 and non-empty bodies.
  why: The next response cannot be read until this one is out of the way.
  example: >-
    `io.Copy(io.Discard, resp.Body)` drains it.

go/http-middleware:
  plainly: How do you add logging to every route?
  assume: Use only net/http.
  why: >-
    `http.HandlerFunc` turns a function into a handler.
  example: >-
    `logging(auth(mux))` logs rejected requests too.

go/graceful-shutdown:
  plainly: Why is this stop not graceful?
  assume: The context allows 30 seconds.
  why: Passing the already cancelled signal context would also end the wait early.
  example: Close `done` after Shutdown and receive from it in main.

go/sql-db-pool:
  plainly: What is a `sql.DB`, and why can leaving the loop early freeze later queries?
  assume: MaxOpenConns is set and the context is never cancelled.
  why: Check `rows.Err()` too, since a failure also ends the loop.
  example: >-
    `db.Stats().InUse` stays at the maximum.

go/table-tests:
  plainly: How are Go tests usually arranged?
  assume: Use the standard testing package.
  why: A fatal failure ends only its own subtest.
  example: >-
    `go test -run TestParse/empty` runs one case.

go/benchmarks:
  plainly: Can this timing be believed?
  assume: The function is small.
  why: Constant inputs can be folded away too.
  example: Write `for b.Loop() { hash(data) }`.

go/strings-builder:
  plainly: How do you build a long string efficiently?
  assume: There are thousands of pieces.
  why: Builder returns its string without a final copy.
  example: Call `b.Grow(n)` when the size is known.

go/time-equality:
  plainly: Why is the same moment unequal, and how should you check?
  assume: No nanoseconds are lost.
  why: The monotonic reading keeps durations right when the wall clock changes.
  example: >-
    `t.UnixNano()` makes a safer map key.

go/static-binary:
  plainly: Why will it not start?
  assume: The architecture matches and it imports net.
  why: An empty image also lacks CA certificates.
  example: >-
    `ldd app` lists libc.

go/internal-packages:
  plainly: What is special about this folder?
  assume: Others import your module.
  why: An exported name is otherwise hard to take back.
  example: >-
    `shop/cmd/api` may import `shop/internal/db`.
