track: cpp
topic: cpp-memory
title: Ownership and memory
questions:
  - id: cpp/raii
    difficulty: easy
    question: What is RAII, and why does it help when exceptions are thrown?
    answer: >-
      An object owns a resource and releases it in its destructor. Stack unwinding runs the destructors of locals, so
      clean-up happens on exceptions too.
    key_points:
      - text: An object owns a resource and its destructor releases it.
        also:
          - The resource is tied to an object's lifetime.
      - text: Unwinding runs the destructors of locals.
        also:
          - Clean-up is automatic however the scope is left.
    misconceptions:
      - claim: RAII is only for memory.
        correction: It suits locks, files and sockets too.
      - claim: It relies on a garbage collector.
        correction: Destruction is deterministic.
    hint: Think about leaving a scope.

  - id: cpp/unique-vs-shared
    difficulty: easy
    question: How does ownership differ between `unique_ptr` and `shared_ptr`, and which should be your default?
    answer: >-
      A unique_ptr is the sole owner and can only be moved. A shared_ptr counts its owners and destroys the object when
      the last goes. Default to unique_ptr, which is cheaper and clearer.
    key_points:
      - text: A unique_ptr is the sole owner.
        also:
          - It can be moved but not copied.
      - text: A shared_ptr destroys the object when its last owner goes.
        also:
          - It is reference counted.
      - text: Default to unique_ptr.
        also:
          - Share only when ownership really is shared.
    misconceptions:
      - claim: Copying a shared_ptr copies the object.
        correction: It adds an owner.
      - claim: A unique_ptr keeps a count.
        correction: It needs none.
    hint: Think about who deletes the object.

  - id: cpp/new-vs-malloc
    difficulty: easy
    question: How does `new` differ from `malloc` in initialisation, in failure and in how you release the memory?
    answer: >-
      New runs a constructor, while malloc returns raw bytes. New throws bad_alloc on failure, while malloc returns
      null. Pair new with delete and malloc with free.
    key_points:
      - text: New runs a constructor and malloc does not.
        also:
          - Malloc only gives raw bytes.
      - text: New throws on failure, while malloc returns null.
        also:
          - You get bad_alloc instead of a null pointer.
      - text: Pair new with delete and malloc with free.
        also:
          - Each needs its matching release function.
    misconceptions:
      - claim: Free can release memory from new.
        correction: Mixing them is undefined.
      - claim: Malloc zeroes the memory.
        correction: That is calloc.
    hint: Think about objects versus storage.

  - id: cpp/shared-pointer-cycle
    difficulty: medium
    question: |-
      Is the node freed when this scope ends? Explain why, and what you would change.

      ```cpp
      struct Node { std::shared_ptr<Node> link; };
      auto a = std::make_shared<Node>();
      a->link = a;
      ```
    answer: >-
      The node leaks. The cycle keeps its reference count above zero. Make the link a weak_ptr, which does not own it.
    key_points:
      - text: The node is never freed.
        also:
          - It leaks.
      - text: The cycle keeps the count above zero.
        also:
          - The node still owns itself.
      - text: Make the link a weak_ptr.
        also:
          - Break the cycle with a non-owning pointer.
    misconceptions:
      - claim: Shared pointers detect cycles.
        correction: They only count.
      - claim: The node is deleted twice.
        correction: It is not deleted at all.
    hint: Count the owners after `a` has gone.

  - id: cpp/what-move-does
    difficulty: easy
    question: What does `std::move` itself do, and what actually transfers the resources?
    answer: >-
      It only casts its argument to an rvalue reference. The move constructor or move assignment that is then selected
      transfers the resources.
    key_points:
      - text: It only casts to an rvalue.
        also:
          - It marks the object as movable and moves nothing.
      - text: The move constructor or assignment does the transfer.
        also:
          - The receiving type's move operation takes the resources.
    misconceptions:
      - claim: It destroys the source.
        correction: The source lives to the end of its lifetime.
      - claim: Moving is always cheaper than copying.
        correction: For an array of ints it is the same work.
    hint: Think about overload resolution.

  - id: cpp/move-from-const
    difficulty: hard
    question: |-
      Is the string copied or moved, and why?

      ```cpp
      const std::string a(100, 'x');
      std::string b = std::move(a);
      ```
    answer: >-
      It is copied. The cast gives a const rvalue, which cannot bind to the move constructor's non-const parameter, so
      the copy constructor is chosen.
    key_points:
      - text: The string is copied.
        also:
          - The copy constructor runs.
      - text: A const rvalue cannot bind to the move constructor.
        also:
          - Moving must modify the source, which is const.
    misconceptions:
      - claim: It fails to compile.
        correction: It silently copies.
      - claim: std::move removes const.
        correction: It keeps the qualifier.
    hint: Write out the type of the right-hand side.

  - id: cpp/moved-from-state
    difficulty: medium
    question: >-
      A loop moves a `std::string` into a queue and then wants to reuse the variable. What state is it in, and what
      makes reuse safe?
    answer: It is in a valid but unspecified state. Assign a new value or clear it before relying on its contents.
    key_points:
      - text: It is valid but unspecified.
        also:
          - It is a live object whose contents you cannot rely on.
      - text: Assign to it or clear it first.
        also:
          - Reset it to a known value.
    misconceptions:
      - claim: Any use after a move is undefined.
        correction: Operations without preconditions are fine.
      - claim: The string is guaranteed empty.
        correction: That is common but not promised.
    hint: Think about what the library promises.

  - id: cpp/rule-of-five
    difficulty: medium
    question: What are the rule of five and the rule of zero?
    answer: >-
      If a class needs a custom destructor, copy or move operation, it should define or delete all five. The rule of
      zero says to hold resources in members that manage themselves, and write none.
    key_points:
      - text: Customising one of destructor, copies and moves means handling all five.
        also:
          - Define or delete the five special members together.
      - text: Prefer self-managing members and write none of them.
        also:
          - Let RAII members make the defaults correct.
    misconceptions:
      - claim: Declaring a destructor keeps the implicit moves.
        correction: It suppresses them.
      - claim: Every class should write all five.
        correction: Most should write none.
    hint: Think about what the compiler generates.

  - id: cpp/shallow-copy-double-free
    difficulty: easy
    question: >-
      A class allocates a buffer into a raw pointer and deletes it in its destructor. It declares nothing else. Programs
      crash after copying it. Why, and what is the fix?
    answer: >-
      The default copy duplicates only the pointer, so both destructors free the same buffer. Hold the buffer in a
      vector, or write deep copy operations.
    key_points:
      - text: The default copy duplicates only the pointer.
        also:
          - The copy is shallow.
      - text: The buffer is freed twice.
        also:
          - Both destructors delete the same memory.
      - text: Give the class proper copy semantics.
        also:
          - Write a deep copy.
          - Hold the buffer in a vector.
    misconceptions:
      - claim: The compiler generates a deep copy.
        correction: It copies member by member.
      - claim: Nulling the pointer in the destructor fixes it.
        correction: The other object's pointer is unchanged.
    hint: Draw both objects after the copy.

  - id: cpp/virtual-destructor
    difficulty: easy
    question: >-
      You delete a `Derived` through a `Base*`, and `Base` has a non-virtual destructor. What does the standard say
      happens, and what is the fix?
    answer: >-
      The behaviour is undefined, and typically the derived destructor is skipped. Declare the base destructor virtual.
    key_points:
      - text: The behaviour is undefined.
        also:
          - It is UB, typically skipping derived clean-up.
      - text: Make the base destructor virtual.
        also:
          - Add `virtual ~Base()`.
    misconceptions:
      - claim: Any virtual function makes the destructor virtual.
        correction: It must be declared so.
      - claim: A `unique_ptr<Base>` avoids the problem.
        correction: It also deletes through the base pointer.
    hint: Think about how `delete` picks what to call.

  - id: cpp/return-local-reference
    difficulty: easy
    question: >-
      A function builds a local `std::string` and returns it as `const std::string&` to save a copy. What is wrong, and
      what should it do?
    answer: The local is destroyed on return, so the reference dangles. Return by value, which is elided or moved.
    key_points:
      - text: The reference dangles because the local is destroyed.
        also:
          - The string dies when the function returns.
      - text: Return by value.
        also:
          - Make the return type a plain string.
    misconceptions:
      - claim: A const reference extends the local's life.
        correction: Extension applies only to temporaries.
      - claim: Returning by value copies the characters.
        correction: It is elided or moved.
    hint: Think about how long the string lives.

  - id: cpp/copy-elision
    difficulty: medium
    question: >-
      In C++17, a colleague changes `return result;` to `return std::move(result);` for a local vector returned by
      value. Why is that worse, and what did the original do at worst?
    answer: >-
      The cast prevents named return value optimisation, which builds the object directly in the caller. Without
      elision, the original would have moved the local anyway.
    key_points:
      - text: The cast prevents copy elision.
        also:
          - It disables NRVO.
      - text: The original would at worst move.
        also:
          - Returned locals are moved implicitly.
    misconceptions:
      - claim: The original copies the vector.
        correction: It is elided or moved.
      - claim: C++17 guarantees elision of named locals.
        correction: It guarantees it only for prvalues.
    hint: Think about where the result is constructed.

  - id: cpp/make-shared
    difficulty: hard
    question: >-
      What does `make_shared` save over `shared_ptr<T>(new T)`, and what is its drawback when weak pointers outlive the
      object?
    answer: >-
      It allocates the object and control block together, saving an allocation. That whole block stays allocated until
      the last weak pointer goes.
    key_points:
      - text: It uses one allocation instead of two.
        also:
          - The object and control block are allocated together.
      - text: Weak pointers keep the object's storage allocated.
        also:
          - The memory is freed only after the last weak_ptr.
    misconceptions:
      - claim: Weak pointers delay the destructor.
        correction: It runs when the last owner goes.
      - claim: It accepts a custom deleter.
        correction: That needs the constructor.
    hint: Think about where the counts live.

  - id: cpp/shared-from-this
    difficulty: hard
    question: >-
      An object owned by a `shared_ptr` hands out `std::shared_ptr<Session>(this)` to a callback. What goes wrong, why,
      and what should it use?
    answer: >-
      The object is deleted twice, because the new pointer has a separate control block. Derive from
      enable_shared_from_this and call shared_from_this.
    key_points:
      - text: The object is deleted twice.
        also:
          - It causes a double free.
      - text: The new pointer gets a separate control block.
        also:
          - There are two independent counts.
      - text: Use shared_from_this.
        also:
          - Inherit from enable_shared_from_this.
    misconceptions:
      - claim: Shared pointers find existing owners by address.
        correction: There is no such registry.
      - claim: shared_from_this works in the constructor.
        correction: No owner exists yet.
    hint: Think about what a raw pointer knows.

  - id: cpp/noexcept-move
    difficulty: hard
    question: >-
      A copyable class has a hand-written move constructor, yet `std::vector` copies its elements when it grows. What is
      missing, and why does the vector care?
    answer: >-
      The move constructor is not marked noexcept. A move that threw midway would leave the old elements damaged, so the
      vector copies to keep its strong exception guarantee.
    key_points:
      - text: The move constructor lacks noexcept.
        also:
          - It must be declared non-throwing.
      - text: The vector copies to keep the strong exception guarantee.
        also:
          - A throwing move could not be rolled back.
    misconceptions:
      - claim: Vectors always move on growth.
        correction: They copy if moving may throw and copying is possible.
      - claim: The compiler infers noexcept from the body.
        correction: A hand-written function must declare it.
    hint: Think about a failure halfway through growth.

  - id: cpp/exception-guarantees
    difficulty: medium
    question: What do the basic, strong and no-throw exception guarantees each promise?
    answer: >-
      The basic guarantee keeps objects valid with no leaks. The strong guarantee leaves the state unchanged on failure.
      The no-throw guarantee means that no exception escapes.
    key_points:
      - text: Basic keeps invariants and leaks nothing.
        also:
          - Objects stay valid but may have changed.
      - text: Strong leaves the state unchanged on failure.
        also:
          - It is all or nothing.
      - text: No-throw never lets an exception out.
        also:
          - The operation cannot throw.
    misconceptions:
      - claim: Strong means that it never throws.
        correction: It may throw, with no effect.
      - claim: RAII alone gives the strong guarantee.
        correction: It prevents leaks but does not undo changes.
    hint: Think about the state after a failure.

  - id: cpp/constructor-throws
    difficulty: medium
    question: >-
      A constructor initialises a string member, assigns `new int[100]` to a raw pointer member, and then throws. Which
      destructors run, and what becomes of the array?
    answer: >-
      The class's own destructor does not run. Members that were already constructed are destroyed. The array leaks,
      since a raw pointer frees nothing.
    key_points:
      - text: The class's own destructor does not run.
        also:
          - An unfinished object is not destructed.
      - text: Constructed members are destroyed.
        also:
          - The string's destructor runs.
      - text: The array leaks.
        also:
          - Nothing deletes the raw allocation.
    misconceptions:
      - claim: The class's destructor cleans up.
        correction: It runs only for a constructed object.
      - claim: Constructors must never throw.
        correction: Throwing is the normal way to report failure.
    hint: Think about when an object's lifetime starts.

  - id: cpp/struct-padding
    difficulty: medium
    question: |-
      With a four-byte `int` aligned to four bytes, what does this print, why, and how can you shrink the struct?

      ```cpp
      struct S { char a; int b; char c; };
      std::cout << sizeof(S);
      ```
    answer: >-
      It prints 12. Padding is added to keep the int aligned. Reordering the members so that the chars are together
      gives 8.
    key_points:
      - text: It prints 12.
        also:
          - The size is twelve bytes.
      - text: Padding is added for alignment.
        also:
          - Gaps keep the int on a four-byte boundary.
      - text: Reorder the members.
        also:
          - Put the int first and the chars together.
    misconceptions:
      - claim: The size is the sum of the members.
        correction: Padding counts too.
      - claim: The compiler reorders these members.
        correction: They stay in declaration order.
    hint: Write down each member's offset.

  - id: cpp/placement-new
    difficulty: hard
    question: What does placement `new` do, what must the storage satisfy, and how do you end the object's life?
    answer: >-
      It constructs an object in existing storage without allocating. The storage must be large enough and correctly
      aligned. You call the destructor explicitly instead of using delete.
    key_points:
      - text: It constructs an object in existing storage.
        also:
          - It runs the constructor without allocating.
      - text: The storage needs the right size and alignment.
        also:
          - The buffer must be big enough and aligned.
      - text: Call the destructor explicitly.
        also:
          - Use destroy_at rather than delete.
    misconceptions:
      - claim: You release it with delete.
        correction: That would free storage that it did not allocate.
      - claim: Any char array is suitably aligned.
        correction: It may need `alignas`.
    hint: Think about the two steps of ordinary `new`.

  - id: cpp/strict-aliasing
    difficulty: hard
    question: >-
      Code reads a float's bits by casting its address to `uint32_t*` and dereferencing. Why is that wrong, and what is
      the right way in C++20?
    answer: >-
      It breaks the strict aliasing rule, so the behaviour is undefined. Copy the bits with std::bit_cast or memcpy.
    key_points:
      - text: It violates strict aliasing.
        also:
          - Reading an object through an unrelated type is undefined.
      - text: Copy the bits with bit_cast or memcpy.
        also:
          - Use std::bit_cast.
    misconceptions:
      - claim: Equal sizes make it legal.
        correction: The types must be allowed to alias.
      - claim: A union is the standard C++ way.
        correction: Reading an inactive member is undefined in C++.
    hint: Think about what the optimiser assumes about pointers.

  - id: cpp/smart-pointer-parameters
    difficulty: medium
    question: >-
      How should a function take an object that it only uses during the call, one that it takes over, and one that it
      will keep as a co-owner?
    answer: >-
      Take a reference or raw pointer merely to use it. Take a unique_ptr by value to take ownership. Take a shared_ptr
      to share ownership.
    key_points:
      - text: Take a reference or raw pointer to use it.
        also:
          - Borrow with a plain reference.
      - text: Take a unique_ptr by value to take over.
        also:
          - The caller moves a unique pointer in.
      - text: Take a shared_ptr to co-own.
        also:
          - Pass a shared pointer when it will be kept.
    misconceptions:
      - claim: Modern code never uses raw pointers.
        correction: Non-owning ones are fine.
      - claim: Copying a shared_ptr is free.
        correction: It updates a count, usually atomically.
    hint: Think about what a signature tells its caller.

  - id: cpp/find-use-after-free
    difficulty: medium
    question: >-
      A service crashes at random inside `malloc`. Why is the stack trace probably not where the bug is, and how would
      you find it?
    answer: >-
      An earlier bad write or free corrupted the heap, and the allocator only met the damage later. Run with
      AddressSanitizer or Valgrind to catch the bad access as it happens.
    key_points:
      - text: Earlier code corrupted the heap.
        also:
          - The crash is a delayed effect of an overflow or use after free.
      - text: Run under a memory checker such as AddressSanitizer.
        also:
          - Use ASan.
          - Use Valgrind.
    misconceptions:
      - claim: The allocator is probably buggy.
        correction: Application corruption is far more likely.
      - claim: A use after free crashes at once.
        correction: The memory usually remains mapped.
    hint: Think about what an allocator keeps beside your data.
