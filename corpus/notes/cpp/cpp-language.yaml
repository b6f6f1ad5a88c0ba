cpp/pointer-vs-reference:
  plainly: What separates `T&` from `T*`?
  assume: Consider lvalue references and raw pointers.
  why: A reference parameter tells callers that the argument is not optional.
  example: After `int& r = a; r = b;`, `a` holds the value of `b`.

cpp/const-pointer:
  plainly: What does each `const` protect?
  assume: No casts are used.
  why: Top-level const is dropped on copying, but const on the pointee is kept.
  example: Given `const int* p`, `++p` compiles and `++*p` does not.

cpp/struct-vs-class:
  plainly: What changes if you swap one keyword for the other?
  assume: Leave style conventions aside.
  why: By convention a struct holds plain data and a class guards an invariant.
  example: >-
    `class D : B {};` cannot be converted to `B&` by outside code.

cpp/virtual-dispatch:
  plainly: How does C++ find the right overriding function?
  assume: Assume single inheritance.
  why: The main cost is often lost inlining, which the compiler can recover when it knows the type.
  example: A `Shape&` bound to a `Circle` runs `Circle::area`.

cpp/object-slicing:
  plainly: Which `id` runs, and how do you get the other?
  assume: Standard headers are included.
  why: Protected copy operations in a base class prevent this mistake.
  example: Pushing a `D` into a `std::vector<B>` slices it too.

cpp/virtual-in-constructor:
  plainly: Which `hello` runs as `d` is created?
  assume: Standard headers are included.
  why: The rule keeps overrides away from uninitialised members, and applies to destructors too.
  example: A factory can construct the object and then call `start()`.

cpp/member-init-order:
  plainly: Which member is built first, and why?
  assume: Standard headers are included.
  why: One fixed order lets the destructor always undo it in reverse.
  example: GCC's `-Wreorder` warns about this constructor.

cpp/explicit-constructor:
  plainly: Why is a number accepted as a buffer, and what forbids it?
  assume: The function has no other overloads.
  why: Conversion operators can be explicit as well.
  example: With `explicit`, `send(42)` fails and `send(Buffer(42))` works.

cpp/undefined-behaviour:
  plainly: What does UB mean, and why do build flags matter?
  assume: The compiler has no bugs.
  why: Sanitisers detect many kinds, but only on paths that run.
  example: For an `int x`, `x + 1 > x` may be folded to true.

cpp/signed-unsigned-compare:
  plainly: Which branch is chosen, and why?
  assume: Standard headers are included.
  why: C++20's `std::cmp_less` compares the mathematical values.
  example: >-
    `v.size() - 1` is huge for an empty vector.

cpp/static-local:
  plainly: What does the last call give, and why?
  assume: There is one thread.
  why: >-
    Scope and lifetime are separate: the name is local while the storage is static.
  example: A function can keep a lookup table in a static local to build it once.

cpp/const-vs-constexpr:
  plainly: What does each keyword promise?
  assume: Assume C++20.
  why: Constant evaluation rejects core undefined behaviour, such as signed overflow.
  example: >-
    `const int n = std::rand();` compiles, but not with `constexpr`.

cpp/templates-in-headers:
  plainly: Why is the symbol missing, and how do you supply it?
  assume: Modules are not used.
  why: The linker merges duplicate instantiations from different files.
  example: >-
    `template int twice<int>(int);` emits the `int` version.

cpp/inline-and-odr:
  plainly: What upsets the linker, and how does the keyword help?
  assume: The function is not static or a template.
  why: Inline definitions that differ make the program ill-formed, often with no diagnostic.
  example: Since C++17, `inline int count = 0;` works in a header too.

cpp/named-casts:
  plainly: What are the four casts for?
  assume: Run-time type information is enabled.
  why: A C-style cast silently picks among several of these, which hides intent.
  example: >-
    `dynamic_cast<Dog*>(animal)` is null for a cat.

cpp/auto-drops-reference:
  plainly: What does the loop really modify?
  assume: Standard headers are included.
  why: Auto follows nearly the same rules as a by-value template parameter.
  example: >-
    `const auto&` reads strings without copying them.

cpp/lambda-capture-time:
  plainly: Which `n` does each lambda see?
  assume: Standard headers are included.
  why: A lambda is an object of an unnamed class, with value captures as members.
  example: >-
    `[n]() mutable { return ++n; }` changes only its own copy.

cpp/name-hiding:
  plainly: Which `f` runs, and how can both be available?
  assume: Standard headers are included.
  why: The compiler looks up names, then resolves overloads, then checks access.
  example: >-
    `d.B::f(1)` reaches the base function directly.

cpp/perfect-forwarding:
  plainly: What can this parameter accept, and how do the two ways of passing it on differ?
  assume: >-
    `T` is the function's own template parameter.
  why: An lvalue deduces `T` as a reference, and reference collapsing does the rest.
  example: >-
    `std::make_unique` forwards its arguments to a constructor.

cpp/static-init-order:
  plainly: Why is one global unsafe for another, and what is safer?
  assume: Modules are not used.
  why: Destruction at exit can have the mirror-image problem.
  example: A `registry()` function returns a reference to its own static map.

cpp/diamond-inheritance:
  plainly: Why is the name unclear, and what resolves it?
  assume: Inheritance is public.
  why: The most derived class constructs a virtual base.
  example: >-
    `std::iostream` shares one `std::ios` base this way.

cpp/sfinae-and-concepts:
  plainly: How do you limit the types that a template accepts?
  assume: Consider function templates.
  why: A more constrained overload wins when its constraints subsume another's.
  example: >-
    `void f(std::integral auto n)` accepts only integral types.

cpp/crtp:
  plainly: What is CRTP, and what is its trade-off?
  assume: Assume C++17.
  why: C++23's explicit object parameters replace many uses of it.
  example: >-
    `std::enable_shared_from_this<T>` has this shape.

cpp/throwing-destructor:
  plainly: What if clean-up fails, and how should callers find out?
  assume: The destructor has no try block or exception specification.
  why: Destructors run during unwinding, when another exception is already on its way.
  example: Call `close()` on an `ofstream` and check its state to detect write errors.

cpp/catch-by-reference:
  plainly: Where did the message go, and how do you keep it?
  assume: A `std::runtime_error` was thrown, and the library is GCC's libstdc++.
  why: Rethrow with a bare `throw;`, since `throw e;` copies by the static type.
  example: >-
    `catch (const std::exception& e)` keeps the real `what()`.

cpp/const-member-function:
  plainly: What do those two keywords mean in a class?
  assume: No casts are used.
  why: Callers expect concurrent const calls to be safe, so mutable state needs synchronisation.
  example: A const getter can lock a `mutable std::mutex`.
