cpp/raii:
  plainly: How does C++ manage without `finally`?
  assume: The exception is caught somewhere.
  why: Classes made of such members need no clean-up code of their own.
  example: >-
    `std::lock_guard` unlocks on an early return.

cpp/unique-vs-shared:
  plainly: When do you use each smart pointer?
  assume: Default deleters are used.
  why: Unique ownership converts to shared, but not back.
  example: A factory returns a `unique_ptr` and lets callers decide.

cpp/new-vs-malloc:
  plainly: What separates the C and C++ ways to allocate?
  assume: Consider the ordinary form of `new`.
  why: A new-expression calls `operator new` and then constructs.
  example: Memory from `new int[8]` needs `delete[]`.

cpp/shared-pointer-cycle:
  plainly: What becomes of the node?
  assume: Standard headers are included.
  why: Calling `lock()` on a weak pointer gives an owner, or an empty pointer if the object has gone.
  example: Parents own their children, and children point back weakly.

cpp/what-move-does:
  plainly: What really happens when you move something?
  assume: Consider the one-argument function.
  why: A type with no move operation falls back on copying.
  example: >-
    `std::move(s);` alone leaves `s` unchanged.

cpp/move-from-const:
  plainly: Which constructor builds `b`?
  assume: Standard headers are included.
  why: Const data members are likewise copied when their class is moved.
  example: Afterwards `a.size()` is still 100.

cpp/moved-from-state:
  plainly: What may you do with a string after moving it?
  assume: It was moved with `std::move`.
  why: >-
    Some types promise more: a moved-from `unique_ptr` is null.
  example: Call `line.clear()` before appending again.

cpp/rule-of-five:
  plainly: When should you write copy, move and clean-up code?
  assume: Assume C++11 or later.
  why: Even a defaulted destructor can turn moves into copies.
  example: A struct of a string and a vector needs none of the five.

cpp/shallow-copy-double-free:
  plainly: Why is copying this class dangerous?
  assume: The crash comes at the end of the scope.
  why: Default assignment also leaks the target's old buffer.
  example: A `std::vector<char>` member copies correctly.

cpp/virtual-destructor:
  plainly: Is this deletion safe, and how do you make it so?
  assume: Inheritance is public.
  why: A protected non-virtual destructor forbids such deletion instead.
  example: An interface declares `virtual ~Shape() = default;`.

cpp/return-local-reference:
  plainly: Is the result safe to use?
  assume: The local is not static.
  why: It may seem to work until the stack memory is reused.
  example: >-
    `std::string name()` is both safe and cheap.

cpp/copy-elision:
  plainly: Why does this change not help?
  assume: The local's type matches the return type.
  why: Returning a prvalue needs no move constructor at all.
  example: GCC warns with `-Wpessimizing-move`.

cpp/make-shared:
  plainly: What is the trade-off of `make_shared`?
  assume: Assume a typical implementation.
  why: Only the object's own bytes linger; buffers that it owned are freed by its destructor.
  example: A large inline array stays allocated while a cache holds a weak pointer.

cpp/shared-from-this:
  plainly: How can an object safely share itself?
  assume: Assume C++17.
  why: The base holds a weak pointer, which the first owner fills in.
  example: An async handler captures `self = shared_from_this()`.

cpp/noexcept-move:
  plainly: Why is the move constructor ignored?
  assume: Growth comes from `push_back`.
  why: >-
    `std::move_if_noexcept` expresses this choice.
  example: Declare `Row(Row&&) noexcept`.

cpp/exception-guarantees:
  plainly: What are the levels of exception safety?
  assume: Consider one operation on one object.
  why: Strong operations do risky work aside and commit with a non-throwing step.
  example: Copy-and-swap gives assignment the strong guarantee.

cpp/constructor-throws:
  plainly: What is cleaned up when construction fails?
  assume: The constructor does not delegate, and the caller catches the exception.
  why: Giving each resource its own owning member makes partial construction safe.
  example: A `unique_ptr<int[]>` member would free the array.

cpp/struct-padding:
  plainly: How big is it, and can it be smaller?
  assume: No packing options are used.
  why: Trailing padding keeps each element of an array aligned.
  example: >-
    `struct { int b; char a, c; }` takes 8 bytes.

cpp/placement-new:
  plainly: What is `new (address) T` for, and what are its rules?
  assume: The type has a non-trivial destructor.
  why: Separating storage from lifetime is the basis of pools and arenas.
  example: A vector builds elements in its spare capacity this way.

cpp/strict-aliasing:
  plainly: How do you safely see a float as an integer?
  assume: Both types are four bytes.
  why: Access through `char`, `unsigned char` or `std::byte` is exempt.
  example: >-
    `std::bit_cast<std::uint32_t>(1.0f)` is `0x3f800000` under IEEE 754.

cpp/smart-pointer-parameters:
  plainly: Which parameter type suits each case?
  assume: The object outlives the call.
  why: Needless smart pointer parameters shut out objects on the stack.
  example: >-
    `draw(const Widget&)` works however the widget is owned.

cpp/find-use-after-free:
  plainly: How do you trace this crash to its cause?
  assume: You can rebuild and reproduce it.
  why: Sanitisers poison freed memory and the space around allocations.
  example: >-
    `-fsanitize=address -g` shows where a block was freed and then used.
