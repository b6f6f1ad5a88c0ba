go/zero-values:
  plainly: What does a newly declared variable start as?
  assume: Each is declared with `var`.
  why: Good types are usable at their zero value, so they need no constructor.
  example: >-
    `var mu sync.Mutex` is ready to lock.

go/array-vs-slice:
  plainly: Compare `[3]int` with `[]int` as arguments.
  assume: Neither is passed by pointer.
  why: The length is copied too, which is why `append` returns a slice.
  example: Setting `s[0]` in a callee changes the caller's slice.

go/append-aliasing:
  plainly: Where does the 9 go?
  assume: The code is inside `main`.
  why: Such bugs depend on capacity, so they come and go with input size.
  example: Backtracking code that saves `append(path, x)` can overwrite earlier results.

go/nil-map:
  plainly: Can this map be read and written?
  assume: The code is inside `main`.
  why: Assignment would have to change the map variable itself, which other copies would not see.
  example: A map field that a constructor forgot panics on first write.

go/typed-nil:
  plainly: Does `err` count as nil, and what should a function do about it?
  assume: The code is inside `main`.
  why: Methods can run on nil pointers, so the type remains meaningful.
  example: Returning an unset `*MyError` as `error` makes success look like failure.

go/defer-order:
  plainly: Which numbers appear, and why?
  assume: This is a whole function body.
  why: A deferred closure reads its variables when it runs instead.
  example: >-
    `defer log.Print(time.Since(start))` logs almost zero.

go/defer-in-loop:
  plainly: Why does it hit the limit when every file has a Close?
  assume: The descriptor limit is 4,096.
  why: Each pending call also keeps its arguments alive.
  example: Call `process(path)` in the loop and defer inside it.

go/receivers:
  plainly: Compare `(c Counter)` with `(c *Counter)`.
  assume: The receiver is a struct.
  why: A receiver is simply the first argument, passed by value like any other.
  example: >-
    `func (c Counter) Inc() { c.n++ }` loses its update.

go/method-sets:
  plainly: Why is one use accepted and the other refused?
  assume: >-
    `Saver` lists only `Save`.
  why: An interface holds a copy that is not addressable.
  example: You pass `&buf` to use a `bytes.Buffer` as a writer.

go/implicit-interfaces:
  plainly: What links a type to an interface, and who writes it?
  assume: These are ordinary method interfaces.
  why: You can abstract over code that you do not own.
  example: >-
    `var _ io.Reader = (*File)(nil)` checks the match at compile time.

go/string-bytes-runes:
  plainly: How long is this text by each measure?
  assume: The escape is the letter é.
  why: One visible character can still be several runes.
  example: >-
    `s[:4]` cuts the é in half.

go/map-order:
  plainly: Why does the output change?
  assume: There is one goroutine.
  why: Varying the order stops programs from relying on the implementation.
  example: Go 1.23 offers `slices.Sorted(maps.Keys(m))`.

go/range-copy:
  plainly: Does this loop change the slice?
  assume: The code is inside `main`.
  why: With a slice of pointers, the copy still reaches the same object.
  example: >-
    `for i := range users { users[i].Active = true }` works.

go/loop-variable-capture:
  plainly: Which numbers do old and new Go show?
  assume: The closures are called in order.
  why: Tying the rule to go.mod keeps old modules working as written.
  example: Older code writes `i := i` inside the loop.

go/error-wrapping:
  plainly: How do you add context and later inspect an error?
  assume: Assume Go 1.13 or later.
  why: A wrapped cause becomes part of your API, since callers can depend on it.
  example: >-
    `errors.Is(err, fs.ErrNotExist)` recognises a missing file.

go/panic-vs-error:
  plainly: How do Go's two kinds of failure work?
  assume: You are writing a library.
  why: Error values keep failure paths visible in signatures.
  example: >-
    `regexp.MustCompile` panics because a bad constant pattern is a bug.

go/embedding:
  plainly: Whose method wins?
  assume: Both types are structs.
  why: >-
    `dog.Speak()` is shorthand for `dog.Animal.Speak()`.
  example: >-
    `func Speak(s Sounder)` calls Dog's method when given a Dog.

go/shadowing:
  plainly: Where does the 7 end up?
  assume: The code is inside `main`.
  why: A shadowed err can make a failed function report success.
  example: >-
    `db, err := open()` in main leaves a package-level db nil.

go/make-vs-new:
  plainly: What does each built-in give back?
  assume: Each is given a type.
  why: Maps and channels need internal structures that zeroing cannot supply.
  example: >-
    `new(map[string]int)` points to a nil map.

go/type-assertion:
  plainly: What if the value is of another type?
  assume: >-
    `v` has type `any`.
  why: A type switch tests several types safely.
  example: JSON numbers decoded into `any` fail an assertion to int.

go/generics-vs-interfaces:
  plainly: When do generics help, and what is the tilde for?
  assume: Assume Go 1.18 or later.
  why: A constraint determines which operations the body may use.
  example: >-
    `type ID int` satisfies `~int`.

go/nil-vs-empty-slice:
  plainly: Do `var s []int` and `[]int{}` behave alike?
  assume: Assume the original encoding/json, with no tags.
  why: Testing `len(s) == 0` covers both.
  example: A search with no results sends null and breaks a client's loop.

go/interface-comparison:
  plainly: Does this comparison work?
  assume: Assume Go 1.21 or later.
  why: Different dynamic types simply compare unequal.
  example: A slice used as a key of `map[any]int` panics too.

go/named-result-defer:
  plainly: What does the caller receive?
  assume: The code is inside `main`.
  why: This is how a recovered panic becomes an error.
  example: >-
    `defer func() { err = errors.Join(err, f.Close()) }()` reports a failed close.

go/map-struct-field:
  plainly: Why can this field not be set?
  assume: >-
    `Point` is a struct with an int field X.
  why: A pointer into the table would go stale after a resize.
  example: Write `p := m["a"]; p.X = 1; m["a"] = p`.

go/package-init:
  plainly: What happens as a program starts?
  assume: A blank import uses the name `_`.
  why: Init cannot return an error, so I/O there is hard to handle.
  example: >-
    `import _ "image/png"` registers a decoder.
