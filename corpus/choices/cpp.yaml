- id: choice/cpp-thread-argument
  topic: cpp-concurrency
  difficulty: medium
  question: How do you pass a variable to a `std::thread` function that takes `int&`?
  right:
    text: Wrap it in `std::ref`
    why: Arguments are otherwise copied.
  wrong:
  - text: Wrap it in `std::move`
    why: That passes an rvalue.
  - text: Pass it as it is
    why: The copy cannot bind to `int&`.
  - text: Declare it `volatile` first
    why: It is still copied.

- id: choice/cpp-many-readers
  topic: cpp-concurrency
  difficulty: easy
  question: Which mutex admits several readers at once?
  right:
    text: >-
      `std::shared_mutex`
    why: It has a shared mode.
  wrong:
  - text: >-
      `std::recursive_mutex`
    why: It lets one thread relock.
  - text: >-
      `std::timed_mutex`
    why: It adds timeouts.
  - text: >-
      `std::mutex`
    why: It is exclusive.

- id: choice/cpp-lock-free-meaning
  topic: cpp-concurrency
  difficulty: hard
  question: What does lock-free guarantee?
  right:
    text: Some thread keeps making progress
    why: A stalled thread cannot block the rest.
  wrong:
  - text: Each thread finishes in bounded steps
    why: That is wait-free.
  - text: It is faster than a mutex
    why: Speed is not promised.
  - text: Operations need no retries
    why: Retries are common.

- id: choice/cpp-pure-virtual
  topic: cpp-language
  difficulty: easy
  question: What makes a C++ class abstract?
  right:
    text: Having at least one pure virtual function
    why: Such a class cannot be instantiated.
  wrong:
  - text: A private data member
    why: That only limits access.
  - text: A virtual destructor with a body
    why: That alone leaves it concrete.
  - text: A virtual base
    why: That only shares a base.

- id: choice/cpp-override-keyword
  topic: cpp-language
  difficulty: medium
  question: What does `override` do?
  right:
    text: Checks that a base virtual function matches
    why: A mismatch becomes a compile error.
  wrong:
  - text: Forbids further overriding
    why: That is `final`.
  - text: Makes the base function virtual
    why: The base is unchanged.
  - text: Speeds up the call
    why: Dispatch is unchanged.

- id: choice/cpp-which-is-undefined
  topic: cpp-language
  difficulty: medium
  question: Which is undefined behaviour in C++20?
  right:
    text: Overflowing an `int` by addition
    why: Signed overflow is undefined.
  wrong:
  - text: Wrapping an `unsigned` by addition
    why: It is modular.
  - text: Deleting a null pointer
    why: It is harmless.
  - text: Converting -1 to `unsigned`
    why: It gives the maximum.

- id: choice/cpp-priority-queue-top
  topic: cpp-library
  difficulty: easy
  question: What is `top()` of a default `std::priority_queue<int>`?
  right:
    text: The largest
    why: It is a max-heap.
  wrong:
  - text: The smallest
    why: That needs `std::greater`.
  - text: The oldest element
    why: That is a queue.
  - text: The newest element
    why: That is a stack.

- id: choice/cpp-vector-clear
  topic: cpp-library
  difficulty: medium
  question: What does `clear()` do to a vector?
  right:
    text: Destroys the elements and keeps the capacity
    why: The buffer is reused.
  wrong:
  - text: Frees the buffer as well
    why: Capacity is unchanged.
  - text: Sets each element to zero
    why: The elements are destroyed.
  - text: Deletes what its pointers point to
    why: Raw pointers own nothing.

- id: choice/cpp-contiguous-container
  topic: cpp-library
  difficulty: easy
  question: Which container stores its elements contiguously?
  right:
    text: >-
      `std::array`
    why: It wraps a built-in array.
  wrong:
  - text: >-
      `std::deque`
    why: It uses separate blocks.
  - text: >-
      `std::forward_list`
    why: It uses nodes.
  - text: >-
      `std::set`
    why: It uses a tree.

- id: choice/cpp-destruction-order
  topic: cpp-memory
  difficulty: easy
  question: In what order are a block's local objects destroyed?
  right:
    text: Newest first
    why: Later objects may depend on earlier ones.
  wrong:
  - text: The same order as construction
    why: It is the reverse.
  - text: Order of last use
    why: Use does not matter.
  - text: An unspecified order
    why: The order is fixed.

- id: choice/cpp-unique-release
  topic: cpp-memory
  difficulty: medium
  question: What does `unique_ptr::release()` do?
  right:
    text: Gives up ownership
    why: It returns the pointer without deleting.
  wrong:
  - text: Deletes the owned object
    why: That is `reset()`.
  - text: Decrements a reference count
    why: There is none.
  - text: Returns a copy of the object
    why: It returns a pointer.

- id: choice/cpp-weak-lock
  topic: cpp-memory
  difficulty: medium
  question: What does `lock()` on an expired `weak_ptr` do?
  right:
    text: Returns an empty `shared_ptr`
    why: You test the result.
  wrong:
  - text: Throws `bad_weak_ptr`
    why: The `shared_ptr` constructor does that.
  - text: Blocks until the object is available
    why: It does not wait.
  - text: Recreates the object
    why: It has gone for good.
