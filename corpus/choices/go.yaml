- id: choice/go-buffered-full
  topic: go-concurrency
  difficulty: easy
  question: What does a plain send on a full buffered channel do?
  right:
    text: It blocks
    why: It waits for room.
  wrong:
  - text: It panics
    why: That happens on a closed channel.
  - text: It drops the oldest value
    why: Channels never drop values.
  - text: It grows the buffer
    why: Capacity is fixed.

- id: choice/go-receive-only
  topic: go-concurrency
  difficulty: easy
  question: What can you do with a `<-chan int`?
  right:
    text: Receive values from it
    why: The type is receive-only.
  wrong:
  - text: Send values on it
    why: That needs a sending type.
  - text: Close it
    why: Receive-only channels cannot be closed.
  - text: Resize it
    why: No channel can be resized.

- id: choice/go-deadline-error
  topic: go-concurrency
  difficulty: medium
  question: What does `ctx.Err()` return after the context's timeout expires?
  right:
    text: >-
      `context.DeadlineExceeded`
    why: It marks an expired deadline.
  wrong:
  - text: >-
      `context.Canceled`
    why: That marks explicit cancellation.
  - text: >-
      `io.EOF`
    why: That marks the end of input.
  - text: >-
      `http.ErrHandlerTimeout` wrapped once
    why: Contexts know nothing of HTTP.

- id: choice/go-exported-name
  topic: go-language
  difficulty: easy
  question: What makes a package-level name visible to other Go packages?
  right:
    text: A capital first letter
    why: Case controls export.
  wrong:
  - text: The `public` keyword
    why: Go has no such keyword.
  - text: An entry in go.mod
    why: That file describes the module.
  - text: A doc comment
    why: Comments do not affect visibility.

- id: choice/go-make-then-append
  topic: go-language
  difficulty: medium
  question: What is the length of `append(make([]int, 3), 1)`?
  right:
    text: >-
      4
    why: Append adds after three zeros.
  wrong:
  - text: >-
      1
    why: The 3 is a length, not just a capacity.
  - text: >-
      3
    why: Append does not overwrite.
  - text: >-
      6
    why: That may be the capacity.

- id: choice/go-map-key-type
  topic: go-language
  difficulty: medium
  question: Which type can be a Go map key?
  right:
    text: >-
      `[2]int`
    why: Arrays of comparable elements are comparable.
  wrong:
  - text: >-
      `[]int`
    why: Slices are not comparable.
  - text: >-
      `map[int]int`
    why: Maps are not comparable.
  - text: >-
      `func()`
    why: Functions are not comparable.

- id: choice/go-time-layout
  topic: go-library
  difficulty: easy
  question: Which Go layout formats a date as year-month-day?
  right:
    text: >-
      `2006-01-02`
    why: Layouts spell out the reference date.
  wrong:
  - text: >-
      `YYYY-MM-DD`
    why: These letters are printed literally.
  - text: >-
      `%Y-%m-%d`
    why: That is strftime.
  - text: >-
      `2006-02-01 MST`
    why: It puts the day first and adds a zone.

- id: choice/go-printf-check
  topic: go-library
  difficulty: easy
  question: Which command reports a Printf verb that does not match its argument?
  right:
    text: >-
      `go vet`
    why: It checks format strings.
  wrong:
  - text: >-
      `go build`
    why: The call is valid to the compiler.
  - text: >-
      `go mod verify`
    why: It checks downloaded modules.
  - text: >-
      `gofmt -l`
    why: It checks layout.

- id: choice/go-fatal-defers
  topic: go-library
  difficulty: medium
  question: What happens to deferred calls when `log.Fatal` runs?
  right:
    text: They are skipped
    why: It calls `os.Exit`.
  wrong:
  - text: They run in reverse order
    why: That needs a return or panic.
  - text: Those in main run
    why: No stack unwinds.
  - text: One runs
    why: The process exits at once.

- id: choice/go-pointer-free
  topic: go-runtime
  difficulty: hard
  question: Which million-element slice gives Go's collector the least to scan?
  right:
    text: >-
      `[]int64`
    why: It contains no pointers.
  wrong:
  - text: >-
      `[]*int64`
    why: Each element is a pointer.
  - text: >-
      `[]string`
    why: Each string holds a pointer.
  - text: >-
      `[]any`
    why: Interfaces hold pointers.

- id: choice/go-gc-trace
  topic: go-runtime
  difficulty: medium
  question: Which setting prints a line for each Go garbage collection?
  right:
    text: >-
      `GODEBUG=gctrace=1`
    why: It logs each cycle.
  wrong:
  - text: >-
      `GOGC=off`
    why: It disables ordinary collection.
  - text: >-
      `GOTRACEBACK=all`
    why: It affects crash output.
  - text: >-
      `GOMAXPROCS=1`
    why: It limits parallelism.

- id: choice/go-cycle-freed
  topic: go-runtime
  difficulty: easy
  question: Two unreachable Go structs point at each other. What happens to them?
  right:
    text: Both are collected
    why: Tracing never reaches them.
  wrong:
  - text: Both leak until the process exits
    why: That is a reference-counting problem.
  - text: One is collected
    why: Neither is reachable.
  - text: The runtime panics
    why: Cycles are legal.
