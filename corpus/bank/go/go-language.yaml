track: go
topic: go-language
title: The language
questions:
  - id: go/zero-values
    difficulty: easy
    question: >-
      What is the general rule for a Go variable that you do not initialise, and what do an `int`, a `string` and a
      pointer each hold?
    answer: >-
      It holds the zero value of its type. That is 0 for an int, the empty string for a string and nil for a pointer.
    key_points:
      - text: It holds the zero value of its type.
        also:
          - Go gives every type a defined default.
      - text: An int is 0, a string is empty and a pointer is nil.
        also:
          - Zero, "" and nil, in that order.
    misconceptions:
      - claim: It holds leftover memory.
        correction: Go always initialises variables.
      - claim: A string starts as nil.
        correction: A string cannot be nil.
    hint: Think about what `var` promises.

  - id: go/array-vs-slice
    difficulty: easy
    question: >-
      How do an array and a slice differ in length and make-up, and what is copied when you pass each to a function?
    answer: >-
      An array has a fixed length that is part of its type, and passing it copies every element. A slice is a pointer,
      length and capacity over a backing array. Passing it copies only that header, so the elements are shared.
    key_points:
      - text: An array has a fixed length.
        also:
          - An array's size is part of its type.
      - text: A slice is a pointer, length and capacity over a backing array.
        also:
          - A slice is a resizable view of an array.
      - text: Passing an array copies every element.
        also:
          - The callee gets its own array.
      - text: Passing a slice copies only the header, sharing the elements.
        also:
          - Both slices point at the same data.
    misconceptions:
      - claim: Arrays decay to pointers.
        correction: Go arrays are values.
      - claim: A slice is a linked list.
        correction: Its elements are contiguous.
    hint: Think about where the elements live.

  - id: go/append-aliasing
    difficulty: medium
    question: |-
      What does this print, and why? How would you keep `a` unchanged?

      ```go
      a := []int{1, 2, 3}
      b := append(a[:1], 9)
      fmt.Println(a, b)
      ```
    answer: >-
      It prints `[1 9 3] [1 9]`. The subslice has spare capacity, so append writes into the shared backing array. Force
      a copy by cloning it or limiting its capacity with `a[:1:1]`.
    key_points:
      - text: It prints `[1 9 3] [1 9]`.
        also:
          - The 2 in a becomes 9, and b is 1, 9.
      - text: With spare capacity, append writes into the shared backing array.
        also:
          - Both slices use the same storage.
      - text: Force a copy before appending.
        also:
          - Cap the capacity with `a[:1:1]`.
          - Clone the slice first.
    misconceptions:
      - claim: Append always allocates.
        correction: It allocates only when capacity runs out.
      - claim: Slicing copies the elements.
        correction: It makes a view.
    hint: Think about what `a[:1]` really is.

  - id: go/nil-map
    difficulty: easy
    question: |-
      What do the last two lines each do, and how do you fix the code?

      ```go
      var m map[string]int
      fmt.Println(m["a"])
      m["a"] = 1
      ```
    answer: Reading the nil map prints 0. Writing to it panics. Initialise it first with `make` or a literal.
    key_points:
      - text: Reading the nil map prints 0.
        also:
          - The lookup gives the zero value.
      - text: Writing to the nil map panics.
        also:
          - The assignment crashes at run time.
      - text: Initialise the map with `make` or a literal.
        also:
          - Allocate the map first.
    misconceptions:
      - claim: Reading a nil map panics.
        correction: It reads like an empty map.
      - claim: The first write allocates the map.
        correction: You must create it yourself.
    hint: Think about what `m` starts as.

  - id: go/typed-nil
    difficulty: hard
    question: |-
      What does this print, and why? How should a function avoid this when returning an error?

      ```go
      var p *os.PathError
      var err error = p
      fmt.Println(err == nil)
      ```
    answer: >-
      It prints false. An interface is nil only when it has no dynamic type, and this one holds a pointer type with a
      nil value. Return a literal nil on success.
    key_points:
      - text: It prints false.
        also:
          - The error is not nil.
      - text: The interface holds a dynamic type, although the pointer is nil.
        also:
          - An interface is nil only when both type and value are unset.
      - text: Return a literal nil on success.
        also:
          - Never return a typed nil pointer as the error.
    misconceptions:
      - claim: A nil pointer makes a nil interface.
        correction: The interface still records the type.
      - claim: The comparison panics.
        correction: Nothing is dereferenced.
    hint: Think about what an interface stores.

  - id: go/defer-order
    difficulty: easy
    question: |-
      What does this print? Explain the order and the values.

      ```go
      x := 1
      defer fmt.Println(x)
      x = 2
      defer fmt.Println(x)
      x = 3
      ```
    answer: >-
      It prints 2 and then 1. Deferred calls run last in, first out when the function returns. Their arguments are
      evaluated at the defer statement.
    key_points:
      - text: It prints 2 and then 1.
        also:
          - The output is 2, 1.
      - text: Deferred calls run last in, first out.
        also:
          - They run in reverse order.
      - text: Arguments are evaluated at the defer statement.
        also:
          - The value is captured when the call is deferred.
    misconceptions:
      - claim: It prints 3 twice.
        correction: The arguments were already evaluated.
      - claim: Defers run in source order.
        correction: They run in reverse.
    hint: Think about when each part happens.

  - id: go/defer-in-loop
    difficulty: medium
    question: >-
      A function loops over 100,000 paths, opening each and calling `defer f.Close()`. It fails with "too many open
      files". Why, and what is the fix?
    answer: >-
      Deferred calls run when the function returns, so every file stays open through the loop. Move the body into its
      own function so that each file closes in its own iteration.
    key_points:
      - text: Deferred calls wait until the function returns, so files stay open.
        also:
          - Defer does not fire at the end of an iteration.
      - text: Close each file within its own iteration.
        also:
          - Move the loop body into a helper function.
    misconceptions:
      - claim: Defer runs at the end of a block.
        correction: It belongs to the function.
      - claim: The collector closes files promptly.
        correction: Its timing is not guaranteed.
    hint: Think about when Close runs.

  - id: go/receivers
    difficulty: easy
    question: How do value and pointer receivers differ, and when do you need a pointer receiver?
    answer: >-
      A value receiver gets a copy, while a pointer receiver refers to the original. You need a pointer when the method
      changes the receiver. It also avoids copying large structs or locks.
    key_points:
      - text: A value receiver gets a copy, while a pointer receiver refers to the original.
        also:
          - One works on a duplicate, the other on the caller's value.
      - text: Use a pointer when the method changes the receiver.
        also:
          - Mutating methods need pointers.
    misconceptions:
      - claim: Pointer receivers are always faster.
        correction: Small values are cheap to copy.
      - claim: Value receivers make deep copies.
        correction: Maps and slices inside still share data.
    hint: Think about a method that increments a field.

  - id: go/method-sets
    difficulty: medium
    question: >-
      `Save` is declared on `*User`. Calling `u.Save()` on a `User` variable compiles, but assigning `u` to a `Saver`
      interface does not. Explain both, and give the fix.
    answer: >-
      The call works because Go takes the address of an addressable variable. The method set of `User` excludes
      pointer-receiver methods, so it does not satisfy the interface. Assign `&u`.
    key_points:
      - text: The direct call takes the variable's address automatically.
        also:
          - It is shorthand for `(&u).Save()`.
      - text: The value type's method set excludes pointer-receiver methods.
        also:
          - Only `*User` implements the interface.
      - text: Assign `&u` to the interface.
        also:
          - Pass a pointer instead.
    misconceptions:
      - claim: A type and its pointer have the same methods.
        correction: Only the pointer has both kinds.
      - claim: You need a pointer to the interface.
        correction: You need a pointer to the struct.
    hint: Think about what the compiler does for you in each case.

  - id: go/implicit-interfaces
    difficulty: easy
    question: How does a type implement an interface in Go, and which package should usually define the interface?
    answer: >-
      A type implements an interface implicitly, by having all its methods. The consuming package should usually define
      it, listing only what it needs.
    key_points:
      - text: A type implements an interface implicitly by having its methods.
        also:
          - Matching methods suffice, with no declaration.
      - text: The consuming package should usually define it.
        also:
          - Declare it where it is used.
    misconceptions:
      - claim: You need an implements keyword.
        correction: Go has none.
      - claim: Every struct needs a matching interface.
        correction: Add one when a consumer needs it.
    hint: Think about files and `io.Reader`.

  - id: go/string-bytes-runes
    difficulty: medium
    question: |-
      What does this print, and why? What would `range` over `s` yield?

      ```go
      s := "caf\u00e9"
      fmt.Println(len(s), len([]rune(s)))
      ```
    answer: >-
      It prints 5 and 4. The length of a string counts bytes, and the accented letter takes two in UTF-8. Range yields
      each rune with its byte offset.
    key_points:
      - text: It prints 5 and 4.
        also:
          - Five bytes, four runes.
      - text: >-
          `len` counts bytes, and the last letter takes two.
        also:
          - The accented character is multi-byte in UTF-8.
      - text: Range yields each rune with its byte offset.
        also:
          - It decodes code points and gives their byte positions.
    misconceptions:
      - claim: Indexing a string gives a character.
        correction: It gives a byte.
      - claim: Go strings use UTF-16.
        correction: They are bytes, usually UTF-8.
    hint: Think about how the text is stored.

  - id: go/map-order
    difficulty: easy
    question: A test builds a string by ranging over a map and fails only sometimes. Why, and how do you make it stable?
    answer: >-
      Map iteration order is unspecified and deliberately varies. Collect the keys, sort them and iterate over those.
    key_points:
      - text: Map iteration order is unspecified.
        also:
          - Go randomises the order.
      - text: Sort the keys and iterate over those.
        also:
          - Use a sorted slice of keys.
    misconceptions:
      - claim: Maps keep insertion order.
        correction: They promise no order.
      - claim: An unchanged map repeats its order.
        correction: Two loops can differ.
    hint: Think about what range promises.

  - id: go/range-copy
    difficulty: easy
    question: |-
      What does this print, and why? How would you update the elements?

      ```go
      xs := []int{1, 2}
      for _, x := range xs {
          x *= 10
      }
      fmt.Println(xs)
      ```
    answer: >-
      It prints `[1 2]`, because the range variable is a copy of each element. Assign through the index, as in `xs[i] *=
      10`.
    key_points:
      - text: It prints `[1 2]`.
        also:
          - The slice is unchanged.
      - text: The range variable is a copy.
        also:
          - x is not the element itself.
      - text: Assign through the index.
        also:
          - Write to `xs[i]`.
    misconceptions:
      - claim: The range variable aliases the element.
        correction: It is a separate variable.
      - claim: Structs would be updated in place.
        correction: They are copied too.
    hint: Think about what x is.

  - id: go/loop-variable-capture
    difficulty: medium
    question: >-
      Closures made in `for i := 0; i < 3; i++` print `i` after the loop ends. What do they print before Go 1.22 and
      from it, and why?
    answer: >-
      Before Go 1.22 they share one variable and all print 3. From Go 1.22 each iteration has its own variable, so they
      print 0, 1 and 2.
    key_points:
      - text: Before Go 1.22 they share one variable and all print 3.
        also:
          - Older closures all see the final value.
      - text: From Go 1.22 each iteration has its own variable, giving 0, 1 and 2.
        also:
          - Newer loops make a fresh i each time.
    misconceptions:
      - claim: Closures capture values.
        correction: They capture variables.
      - claim: A new compiler changes the behaviour whatever go.mod says.
        correction: The module's go line selects it.
    hint: Think about what a closure holds on to.

  - id: go/error-wrapping
    difficulty: medium
    question: What does `%w` do in `fmt.Errorf`, and how do `errors.Is` and `errors.As` differ?
    answer: >-
      `%w` wraps an error, keeping the cause available. `errors.Is` searches the chain for a particular error value.
      `errors.As` finds an error of a given type and extracts it.
    key_points:
      - text: >-
          `%w` wraps an error, keeping the cause available.
        also:
          - It adds context while preserving the original.
      - text: >-
          `errors.Is` searches the chain for a particular value.
        also:
          - Is matches a sentinel.
      - text: >-
          `errors.As` extracts an error of a given type.
        also:
          - As matches by type.
    misconceptions:
      - claim: >-
          `==` sees through wrapping.
        correction: It compares only the outer error.
      - claim: Wrapping records a stack trace.
        correction: >-
          `fmt.Errorf` records none.
    hint: Think about errors inside errors.

  - id: go/panic-vs-error
    difficulty: easy
    question: When should Go code return an error, when should it panic, and where does `recover` work?
    answer: >-
      Return errors for expected failures such as bad input. Panic for programmer mistakes and broken invariants.
      Recover works only in a deferred function on the panicking goroutine.
    key_points:
      - text: Return errors for expected failures.
        also:
          - Bad input and I/O faults are error values.
      - text: Panic for programmer mistakes.
        also:
          - Reserve it for impossible states.
      - text: Recover works only in a deferred function.
        also:
          - Call it from a defer.
    misconceptions:
      - claim: Panic is the normal way to report failure.
        correction: Errors are.
      - claim: Recover resumes at the failing line.
        correction: The deferring function returns to its caller.
    hint: Think about what a caller can handle.

  - id: go/embedding
    difficulty: hard
    question: >-
      `Dog` embeds `Animal`. Both define `Sound`, and `Animal.Speak` calls `a.Sound()`. Which `Sound` does `dog.Speak()`
      run, and why? How do you get polymorphism?
    answer: >-
      It runs Animal's Sound. The promoted method's receiver is the embedded Animal, which knows nothing of Dog. Use an
      interface for dynamic dispatch.
    key_points:
      - text: It runs Animal's Sound.
        also:
          - Dog's version is not called.
      - text: The promoted method's receiver is the embedded Animal.
        also:
          - Embedding is composition without virtual overriding.
      - text: Use an interface for dynamic dispatch.
        also:
          - Have Speak accept an interface with Sound.
    misconceptions:
      - claim: Embedding is inheritance.
        correction: It promotes fields and methods only.
      - claim: A Dog can be assigned to an Animal variable.
        correction: They are distinct types.
    hint: Think about the type of `a`.

  - id: go/shadowing
    difficulty: medium
    question: |-
      What does this print, and why? How would you make it print 7?

      ```go
      n := 0
      if true {
          n, err := strconv.Atoi("7")
          _, _ = n, err
      }
      fmt.Println(n)
      ```
    answer: >-
      It prints 0, because `:=` declares a new n that shadows the outer one. Declare err separately and assign with `=`.
    key_points:
      - text: It prints 0.
        also:
          - The outer n is unchanged.
      - text: >-
          `:=` declares a new n in the inner block.
        also:
          - The inner variable shadows the outer.
      - text: Declare err separately and assign with `=`.
        also:
          - Use plain assignment.
    misconceptions:
      - claim: >-
          `:=` reuses any visible variable.
        correction: It reuses only those in the same scope.
      - claim: Shadowing is a compile error.
        correction: It is legal.
    hint: Look closely at each assignment.

  - id: go/make-vs-new
    difficulty: easy
    question: How do `make` and `new` differ?
    answer: >-
      `new(T)` returns a pointer to a zeroed T. `make` returns an initialised slice, map or channel.
    key_points:
      - text: >-
          `new(T)` returns a pointer to a zeroed T.
        also:
          - New gives the address of a zero value.
      - text: >-
          `make` returns an initialised slice, map or channel.
        also:
          - Make builds ready-to-use slices, maps and channels.
    misconceptions:
      - claim: New always uses the heap.
        correction: The compiler decides.
      - claim: Make works on structs.
        correction: It takes only slices, maps and channels.
    hint: Think about the result types.

  - id: go/type-assertion
    difficulty: easy
    question: What do `s := v.(string)` and `s, ok := v.(string)` each do when `v` holds an int?
    answer: The single-result form panics. The two-result form gives an empty string and false.
    key_points:
      - text: The single-result form panics.
        also:
          - The first crashes at run time.
      - text: The two-result form gives an empty string and false.
        also:
          - The second reports failure through ok.
    misconceptions:
      - claim: An assertion converts the number to text.
        correction: It only checks the dynamic type.
      - claim: The compiler rejects both.
        correction: The check happens at run time.
    hint: Think about why there are two forms.

  - id: go/generics-vs-interfaces
    difficulty: medium
    question: >-
      When would you use a type parameter rather than an ordinary interface, and what does the constraint `~int` mean?
    answer: >-
      Use type parameters when the same logic serves many types and should preserve the concrete type. An ordinary
      interface suffices when you only call methods. `~int` admits any type whose underlying type is int.
    key_points:
      - text: Use type parameters for shared logic that preserves the concrete type.
        also:
          - They suit type-safe containers and algorithms.
      - text: >-
          `~int` admits any type whose underlying type is int.
        also:
          - It includes named types built on int.
    misconceptions:
      - claim: Generics are always faster.
        correction: Method calls may still be indirect.
      - claim: >-
          `~int` includes int64.
        correction: That has a different underlying type.
    hint: Think about what the caller gets back.

  - id: go/nil-vs-empty-slice
    difficulty: medium
    question: How do a nil slice and an empty slice compare for `len`, `append` and `encoding/json`?
    answer: Both have length zero and both accept append. JSON encodes the nil slice as null and the empty one as `[]`.
    key_points:
      - text: Both have length zero and accept append.
        also:
          - len and append treat them alike.
      - text: Nil encodes as null and empty as `[]`.
        also:
          - Only the non-nil one becomes a JSON array.
    misconceptions:
      - claim: Appending to nil panics.
        correction: It allocates.
      - claim: An empty slice equals nil.
        correction: >-
          `[]int{}` is not nil.
    hint: Think about what an API client sees.

  - id: go/interface-comparison
    difficulty: hard
    question: |-
      What happens here, and why? How should the slices be compared?

      ```go
      var a, b any = []int{1}, []int{1}
      fmt.Println(a == b)
      ```
    answer: >-
      It compiles and then panics. Interface equality compares the dynamic values, and slices are not comparable.
      Compare the elements with `slices.Equal` on the concrete slices.
    key_points:
      - text: It panics at run time.
        also:
          - It compiles but crashes.
      - text: The dynamic type is a slice, which is not comparable.
        also:
          - Slices do not support `==`.
      - text: Compare the elements with `slices.Equal`.
        also:
          - Use `reflect.DeepEqual`.
    misconceptions:
      - claim: It compares addresses and prints false.
        correction: It panics.
      - claim: The compiler rejects it.
        correction: Interfaces are statically comparable.
    hint: Think about what is inside each variable.

  - id: go/named-result-defer
    difficulty: hard
    question: |-
      What does this print, and in what order do the steps of the return happen?

      ```go
      f := func() (n int) {
          defer func() { n *= 2 }()
          return 3
      }
      fmt.Println(f())
      ```
    answer: >-
      It prints 6. The return statement first sets the named result to 3. The deferred closure then changes it before
      the caller receives it.
    key_points:
      - text: It prints 6.
        also:
          - The result is six.
      - text: Return first assigns 3 to the named result.
        also:
          - n is set before defers run.
      - text: The deferred closure changes the result before the caller gets it.
        also:
          - The defer then doubles n.
    misconceptions:
      - claim: A return value is final at the return statement.
        correction: Defers can change named results.
      - claim: Defers run before the return expression.
        correction: They run after it.
    hint: Think about the name in the signature.

  - id: go/map-struct-field
    difficulty: medium
    question: With `m` of type `map[string]Point`, why does `m["a"].X = 1` not compile, and how do you fix it?
    answer: >-
      Map elements are not addressable, since the map may move them as it grows. Copy the struct out, change it and
      store it back, or store pointers.
    key_points:
      - text: Map elements are not addressable.
        also:
          - The lookup yields a copy, not a variable.
      - text: Change a copy and store it back.
        also:
          - Store pointers in the map instead.
    misconceptions:
      - claim: Structs are immutable.
        correction: Struct variables can be changed.
      - claim: Slices have the same restriction.
        correction: Slice elements are addressable.
    hint: Think about what happens as a map grows.

  - id: go/package-init
    difficulty: medium
    question: In what order do imports, package variables, `init` and `main` run, and what is a blank import for?
    answer: >-
      Imported packages are initialised first. Then come the package's variables, its init functions and finally main. A
      blank import loads a package only for its initialisation side effects.
    key_points:
      - text: Imported packages are initialised first.
        also:
          - Dependencies go before their importer.
      - text: Variables are set, then init runs, then main.
        also:
          - init comes between package variables and main.
      - text: A blank import is for initialisation side effects.
        also:
          - It runs the package's init, as for driver registration.
    misconceptions:
      - claim: Init runs once per importer.
        correction: It runs once per program.
      - claim: A package may have only one init.
        correction: It may have several.
    hint: Think about what must be ready first.
