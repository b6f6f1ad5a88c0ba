track: cpp
topic: cpp-language
title: The language
questions:
  - id: cpp/pointer-vs-reference
    difficulty: easy
    question: How does a reference differ from a pointer?
    answer: >-
      A reference must be bound to an object, while a pointer can be null. A reference cannot be rebound, while a
      pointer can be pointed elsewhere.
    key_points:
      - text: A pointer can be null, but a reference cannot.
        also:
          - A reference must be initialised with a real object.
      - text: A reference cannot be rebound, but a pointer can.
        also:
          - Only pointers can be reseated.
    misconceptions:
      - claim: Assigning to a reference rebinds it.
        correction: It assigns to the object referred to.
      - claim: References cannot dangle.
        correction: They dangle once their object dies.
    hint: Think about initialisation and later assignment.

  - id: cpp/const-pointer
    difficulty: easy
    question: What can you not change through a `const int*`, and what can you not change with an `int* const`?
    answer: >-
      With `const int*` you cannot modify the integer through the pointer. With `int* const` you cannot change where the
      pointer points.
    key_points:
      - text: >-
          `const int*` forbids modifying the value pointed to.
        also:
          - The first makes the pointee read-only.
      - text: >-
          `int* const` forbids changing the pointer itself.
        also:
          - The second cannot be repointed.
    misconceptions:
      - claim: The two spellings mean the same.
        correction: Const after the star applies to the pointer.
      - claim: A pointer to const guarantees that the value never changes.
        correction: Other code may change it by another path.
    hint: Read each type from right to left.

  - id: cpp/struct-vs-class
    difficulty: easy
    question: What are the two language differences between `struct` and `class` when defining a type?
    answer: >-
      Members are public by default in a struct and private in a class. Inheritance is likewise public by default for a
      struct and private for a class.
    key_points:
      - text: Struct members default to public, class members to private.
        also:
          - The default member access differs.
      - text: Structs inherit publicly by default, classes privately.
        also:
          - The default access to bases differs.
    misconceptions:
      - claim: Structs cannot have methods.
        correction: They can have every kind of member.
      - claim: Structs live on the stack and classes on the heap.
        correction: The keyword has no effect on storage.
    hint: Think about what you get when you leave a keyword out.

  - id: cpp/virtual-dispatch
    difficulty: easy
    question: What decides which override a virtual call runs, and how do compilers usually implement that?
    answer: >-
      The object's dynamic type decides at run time. Each object holds a hidden pointer to its class's table of virtual
      functions, and the call goes through that table.
    key_points:
      - text: The object's dynamic type decides.
        also:
          - The actual class at run time picks the override.
      - text: Objects point to a table of virtual functions for their class.
        also:
          - The call looks through a vptr into a vtable.
    misconceptions:
      - claim: Each object holds its own copy of the vtable.
        correction: Objects of a class share the table.
      - claim: All member functions are virtual by default.
        correction: They must be declared virtual, or override one that is.
    hint: Think about a call through a base pointer.

  - id: cpp/object-slicing
    difficulty: medium
    question: |-
      What does this print, why, and how would you make it polymorphic?

      ```cpp
      struct B { virtual int id() const { return 1; } };
      struct D : B { int id() const override { return 2; } };
      void show(B b) { std::cout << b.id(); }
      int main() { show(D{}); }
      ```
    answer: >-
      It prints 1. Passing by value slices the object, copying only its base part. Take the parameter by reference
      instead.
    key_points:
      - text: It prints 1.
        also:
          - The base version runs.
      - text: Passing by value copies only the base part.
        also:
          - The object is sliced.
      - text: Pass by reference or pointer.
        also:
          - Take a `const B&`.
    misconceptions:
      - claim: It prints 2 because the function is virtual.
        correction: The parameter is a new object of type `B`.
      - claim: Slicing is a compile error.
        correction: It is a legal copy.
    hint: Look at the parameter's type.

  - id: cpp/virtual-in-constructor
    difficulty: medium
    question: |-
      What does this print, and why?

      ```cpp
      struct B {
        B() { hello(); }
        virtual void hello() { std::cout << "B"; }
      };
      struct D : B { void hello() override { std::cout << "D"; } };
      int main() { D d; }
      ```
    answer: >-
      It prints B. While the base constructor runs, the derived part is not yet constructed, so virtual calls treat the
      object as a `B`.
    key_points:
      - text: It prints B.
        also:
          - The base version is called.
      - text: The derived part is not yet constructed during the base constructor.
        also:
          - At that point the dynamic type is still the base.
    misconceptions:
      - claim: The derived override runs, as in Java.
        correction: C++ dispatches to the class under construction.
      - claim: Any virtual call in a constructor is undefined.
        correction: It is defined unless the function is pure virtual.
    hint: Think about the order in which an object is built.

  - id: cpp/member-init-order
    difficulty: medium
    question: |-
      In what order is this printed, and what decides it?

      ```cpp
      struct T { T(char c) { std::cout << c; } };
      struct S { T a; T b; S() : b('b'), a('a') {} };
      int main() { S s; }
      ```
    answer: >-
      It prints ab. Members are initialised in the order of their declaration, whatever order the initialiser list uses.
    key_points:
      - text: It prints ab.
        also:
          - Member a comes first, then b.
      - text: Members are initialised in declaration order.
        also:
          - The order in the class decides, not the initialiser list.
    misconceptions:
      - claim: The initialiser list sets the order.
        correction: The declarations do.
      - claim: The order is unspecified.
        correction: The standard fixes it.
    hint: Think about a class with several constructors and one destructor.

  - id: cpp/explicit-constructor
    difficulty: easy
    question: >-
      A function takes a `Buffer`, whose constructor takes an `int` size. A colleague passes 42 by mistake and it
      compiles. Why, and how do you stop it?
    answer: >-
      A constructor callable with one argument acts as an implicit conversion. Mark it `explicit` so that callers must
      ask for a `Buffer`.
    key_points:
      - text: The constructor acts as an implicit conversion.
        also:
          - The compiler silently builds a Buffer from the int.
      - text: Mark the constructor `explicit`.
        also:
          - Use the explicit keyword.
    misconceptions:
      - claim: The integer's bytes are reinterpreted as a Buffer.
        correction: The constructor is called.
      - claim: Taking a const reference prevents it.
        correction: A const reference binds to the temporary.
    hint: Think about what the compiler tries when types differ.

  - id: cpp/undefined-behaviour
    difficulty: easy
    question: What is undefined behaviour, and why do its effects sometimes appear only in optimised builds?
    answer: >-
      The standard places no requirements on a program that has undefined behaviour. The optimiser assumes that it never
      happens, and may remove or change code on that basis.
    key_points:
      - text: The standard places no requirements on what happens.
        also:
          - The program may do anything.
      - text: The optimiser transforms code assuming that it never happens.
        also:
          - The compiler treats such cases as impossible and drops checks.
    misconceptions:
      - claim: Undefined behaviour always crashes.
        correction: It can appear to work.
      - claim: It means that each compiler documents its own result.
        correction: That is implementation-defined behaviour.
    hint: Think about what a compiler may take for granted.

  - id: cpp/signed-unsigned-compare
    difficulty: medium
    question: |-
      What does this print, and why?

      ```cpp
      int i = -1;
      unsigned n = 1;
      std::cout << (i < n ? "less" : "not less");
      ```
    answer: It prints "not less". The signed operand is converted to unsigned, so -1 becomes the largest unsigned value.
    key_points:
      - text: It prints "not less".
        also:
          - The comparison is false.
      - text: The -1 is converted to a huge unsigned value.
        also:
          - The signed operand wraps round to the unsigned maximum.
    misconceptions:
      - claim: The unsigned operand is converted to int.
        correction: At equal rank, unsigned wins.
      - claim: The conversion is undefined.
        correction: Conversion to unsigned is defined as modular.
    hint: Look at the operands' types.

  - id: cpp/static-local
    difficulty: easy
    question: |-
      What does this print, and why?

      ```cpp
      int ticket() { static int n = 0; return ++n; }
      int main() { ticket(); ticket(); std::cout << ticket(); }
      ```
    answer: It prints 3. A static local is initialised once and keeps its value between calls.
    key_points:
      - text: It prints 3.
        also:
          - The third call returns three.
      - text: A static local keeps its value between calls.
        also:
          - It is initialised only once and lives until exit.
    misconceptions:
      - claim: The variable is reset on each call.
        correction: Its initialiser applies once.
      - claim: Each thread has its own copy.
        correction: That needs `thread_local`.
    hint: Think about how long `n` lives.

  - id: cpp/const-vs-constexpr
    difficulty: medium
    question: How does a `constexpr` variable differ from a `const` one? When is a `constexpr` function evaluated?
    answer: >-
      A const variable is read-only but may be initialised at run time. A constexpr variable needs a compile-time value.
      A constexpr function can run at either compile time or run time, depending on how it is used.
    key_points:
      - text: A const variable may get its value at run time.
        also:
          - Const only means read-only.
      - text: A constexpr variable needs a compile-time value.
        also:
          - Its initialiser must be a constant expression.
      - text: A constexpr function can run at compile time or run time.
        also:
          - It is only forced to compile time where a constant is required.
    misconceptions:
      - claim: Constexpr functions always run at compile time.
        correction: That is `consteval`.
      - claim: Every const integer can size an array.
        correction: Only one initialised with a constant expression can.
    hint: Think about when a value becomes known.

  - id: cpp/templates-in-headers
    difficulty: medium
    question: >-
      You move a function template's body from its header to a `.cpp` file, and other files now fail to link. Why, and
      what are two fixes?
    answer: >-
      The compiler needs the definition to instantiate the template, so no code was generated for the callers' types.
      Keep the definition in the header, or explicitly instantiate the needed types in the source file.
    key_points:
      - text: The compiler must see the definition to instantiate a template.
        also:
          - No code was generated for the types used.
      - text: Put the definition in the header.
        also:
          - Move the body back where callers can see it.
      - text: Explicitly instantiate the needed types.
        also:
          - Use explicit instantiation in the source file.
    misconceptions:
      - claim: A template compiles to one function for all types.
        correction: Each set of arguments gets its own instantiation.
      - claim: Changing the link order fixes it.
        correction: The symbol is in no object file.
    hint: Think about what each translation unit can see.

  - id: cpp/inline-and-odr
    difficulty: medium
    question: >-
      A header with include guards defines an ordinary free function. Two source files include it and linking fails.
      Why, and what does `inline` change?
    answer: >-
      Each translation unit gets a definition, which breaks the one definition rule. Marking the function inline allows
      identical definitions in several translation units.
    key_points:
      - text: Each translation unit gets its own definition of the function.
        also:
          - The duplicate symbols break the one definition rule.
      - text: Inline permits identical definitions in several translation units.
        also:
          - The linker merges the copies into one.
    misconceptions:
      - claim: Include guards prevent duplicates across files.
        correction: They work within one translation unit.
      - claim: Inline forces the compiler to expand calls.
        correction: The optimiser decides that.
    hint: Think about what `#include` literally does.

  - id: cpp/named-casts
    difficulty: medium
    question: What does each of `static_cast`, `dynamic_cast`, `const_cast` and `reinterpret_cast` do?
    answer: >-
      A static_cast converts between related types with no run-time check. A dynamic_cast checks a polymorphic object's
      type at run time. A const_cast adds or removes const. A reinterpret_cast treats a pointer or reference as an
      unrelated type.
    key_points:
      - text: static_cast converts related types without a run-time check.
        also:
          - Static casts are checked only at compile time.
      - text: dynamic_cast checks the object's type at run time.
        also:
          - Dynamic casts are checked downcasts.
      - text: const_cast adds or removes const.
        also:
          - It casts away constness.
      - text: reinterpret_cast treats a pointer as an unrelated type.
        also:
          - It is a low-level reinterpretation of an address.
    misconceptions:
      - claim: A failed dynamic_cast always throws.
        correction: The pointer form returns null.
      - claim: const_cast makes writing to a const object safe.
        correction: That write is undefined.
    hint: Think about what is checked, and when.

  - id: cpp/auto-drops-reference
    difficulty: easy
    question: |-
      What does this print, why, and how would you make the loop change the vector?

      ```cpp
      std::vector<int> v{1, 2};
      for (auto x : v) x *= 10;
      std::cout << v[0];
      ```
    answer: It prints 1. Plain auto makes a copy of each element. Use `auto&` to change the elements.
    key_points:
      - text: It prints 1.
        also:
          - The vector is unchanged.
      - text: Plain auto copies each element.
        also:
          - The loop variable is a copy.
      - text: Declare the variable as `auto&`.
        also:
          - Loop by reference.
    misconceptions:
      - claim: Auto deduces a reference here.
        correction: Plain auto drops references.
      - claim: Auto picks the type at run time.
        correction: Deduction happens at compile time.
    hint: Work out the type of `x`.

  - id: cpp/lambda-capture-time
    difficulty: easy
    question: |-
      What does this print, and how does each capture work?

      ```cpp
      int n = 1;
      auto a = [n] { return n; };
      auto b = [&n] { return n; };
      n = 2;
      std::cout << a() << b();
      ```
    answer: >-
      It prints 12. Capture by value copies the variable when the lambda is created. Capture by reference reads the
      original variable at the call.
    key_points:
      - text: It prints 12.
        also:
          - The first gives one and the second gives two.
      - text: Capture by value copies when the lambda is created.
        also:
          - The first lambda keeps a snapshot.
      - text: Capture by reference sees the original variable.
        also:
          - The second lambda sees the later change.
    misconceptions:
      - claim: Values are copied at each call.
        correction: They are copied at creation.
      - claim: A reference capture keeps the variable alive.
        correction: It does not extend any lifetime.
    hint: Think about what each closure stores.

  - id: cpp/name-hiding
    difficulty: hard
    question: |-
      What does this print, why, and how can `D` offer both overloads?

      ```cpp
      struct B { void f(int) { std::cout << "int"; } };
      struct D : B { void f(double) { std::cout << "double"; } };
      int main() { D{}.f(1); }
      ```
    answer: >-
      It prints double. The derived function hides all base functions of that name. Add `using B::f;` to the derived
      class.
    key_points:
      - text: It prints double.
        also:
          - The derived function is called.
      - text: The derived name hides the base overloads.
        also:
          - Lookup stops at the first scope with that name.
      - text: Add `using B::f` to the derived class.
        also:
          - Bring the base overloads in with a using-declaration.
    misconceptions:
      - claim: The exact match in the base wins.
        correction: It is never a candidate.
      - claim: Making the base function virtual fixes it.
        correction: A different signature still hides it.
    hint: Think about the step before overload resolution.

  - id: cpp/perfect-forwarding
    difficulty: hard
    question: >-
      In a function template with a deduced parameter `T&& x`, what can `x` bind to? Why pass it on with `std::forward`
      rather than `std::move`?
    answer: >-
      It is a forwarding reference and binds to both lvalues and rvalues. Forward preserves the caller's value category,
      whereas move could steal from the caller's lvalue.
    key_points:
      - text: It binds to both lvalues and rvalues.
        also:
          - It is a forwarding reference that accepts either.
      - text: Forward preserves the argument's value category.
        also:
          - It casts to an rvalue only if an rvalue was passed.
      - text: Move could steal from a caller's lvalue.
        also:
          - Move casts unconditionally, emptying objects still in use.
    misconceptions:
      - claim: >-
          `T&&` always means an rvalue reference.
        correction: With deduction it can collapse to an lvalue reference.
      - claim: Passing plain `x` keeps it an rvalue.
        correction: A named parameter is an lvalue.
    hint: Work out `T` for different arguments.

  - id: cpp/static-init-order
    difficulty: hard
    question: >-
      A global's constructor uses a global `std::map` defined in another source file. The program crashes before `main`,
      depending on link order. Why, and what is the usual fix?
    answer: >-
      The order of dynamic initialisation across translation units is not guaranteed, so the map may not be constructed
      yet. Make it a function-local static, which is constructed on first use.
    key_points:
      - text: Initialisation order across translation units is not guaranteed.
        also:
          - The map may be used before it is constructed.
      - text: Use a function-local static.
        also:
          - Construct it on first use through an accessor.
    misconceptions:
      - claim: The compiler orders globals by their dependencies.
        correction: It does not track them across files.
      - claim: Declaring it extern fixes the order.
        correction: That only declares the name.
    hint: Think about what runs before `main`.

  - id: cpp/diamond-inheritance
    difficulty: medium
    question: >-
      `Scanner` and `Printer` both derive from `Device`, and `Copier` derives from both. Why is using a `Device` data
      member on a copier ambiguous, and how do you get one shared base?
    answer: >-
      A copier contains two separate Device subobjects. Make Scanner and Printer inherit virtually from Device so that
      they share one.
    key_points:
      - text: The copier contains two Device subobjects.
        also:
          - The base is duplicated along each path.
      - text: Scanner and Printer should inherit virtually.
        also:
          - Make Device a virtual base.
    misconceptions:
      - claim: Repeated bases are merged automatically.
        correction: Only virtual bases are shared.
      - claim: Virtual on Copier's own bases is enough.
        correction: The middle classes must inherit virtually.
    hint: Draw the object's layout.

  - id: cpp/sfinae-and-concepts
    difficulty: hard
    question: What does SFINAE mean for overload resolution, and how do C++20 concepts improve on it?
    answer: >-
      If substituting template arguments into a signature fails, that candidate is dropped instead of causing an error.
      Concepts state the requirements directly as named constraints, with clearer errors.
    key_points:
      - text: A failed substitution removes the candidate without an error.
        also:
          - Templates whose signatures do not fit are skipped.
      - text: Concepts state requirements directly and readably.
        also:
          - Named constraints replace enable_if tricks and give clearer errors.
    misconceptions:
      - claim: Errors in the function body also drop the candidate.
        correction: Those are hard errors.
      - claim: Concepts are checked at run time.
        correction: They are checked at compile time.
    hint: Think about a template that does not fit a call.

  - id: cpp/crtp
    difficulty: hard
    question: What is the curiously recurring template pattern, and what do you gain and lose against virtual functions?
    answer: >-
      A class derives from a template instantiated with itself. Calls are resolved at compile time and can be inlined.
      There is no common base type, so you lose run-time polymorphism.
    key_points:
      - text: A class passes itself as its base's template argument.
        also:
          - Derived inherits from `Base<Derived>`.
      - text: Calls are resolved at compile time.
        also:
          - It avoids virtual dispatch.
      - text: You lose a common base for run-time polymorphism.
        also:
          - Different derived types cannot share one container of base pointers.
    misconceptions:
      - claim: The base needs dynamic_cast.
        correction: It uses static_cast.
      - claim: All the derived classes share one base.
        correction: Each instantiation is a distinct type.
    hint: Think about what the base knows about its child.

  - id: cpp/throwing-destructor
    difficulty: medium
    question: >-
      In C++17, an ordinary destructor calls a `flush()` that throws. What happens, why, and how should the class report
      that failure?
    answer: >-
      The program calls std::terminate, because destructors are noexcept by default. Offer an explicit close function
      that reports errors, and catch exceptions inside the destructor.
    key_points:
      - text: The program terminates.
        also:
          - std::terminate is called.
      - text: Destructors are noexcept by default.
        also:
          - The exception leaves an implicitly non-throwing function.
      - text: Offer an explicit function that can report the error.
        also:
          - Have callers call close or flush first.
    misconceptions:
      - claim: An outer catch block handles it.
        correction: It cannot cross a noexcept boundary.
      - claim: >-
          `noexcept(false)` makes throwing safe.
        correction: Throwing out during unwinding still terminates.
    hint: Think about a destructor's implicit declaration.

  - id: cpp/catch-by-reference
    difficulty: easy
    question: >-
      A handler catches `std::exception` by value, and logs a generic message instead of the derived exception's. Why,
      and how should it catch?
    answer: >-
      Catching by value slices the exception down to its base class. Catch by const reference to keep the dynamic type.
    key_points:
      - text: Catching by value slices the exception.
        also:
          - Only the base part is copied.
      - text: Catch by const reference.
        also:
          - Use a reference in the handler.
    misconceptions:
      - claim: >-
          `what()` is not virtual.
        correction: It is, but the copy is a base object.
      - claim: A reference to the exception would dangle.
        correction: The exception lives until handling ends.
    hint: Think about how the handler's variable is made.

  - id: cpp/const-member-function
    difficulty: easy
    question: >-
      What does `const` after a member function's parameter list forbid and allow? What is a `mutable` member for?
    answer: >-
      The function cannot modify ordinary data members, and it can be called on const objects. A mutable member may
      still be changed, which suits a cache or a mutex.
    key_points:
      - text: The function cannot modify ordinary data members.
        also:
          - It treats this as a pointer to const.
      - text: It can be called on const objects.
        also:
          - Const references can use it.
      - text: A mutable member can be changed in a const function.
        also:
          - Mutable exempts things like caches and mutexes.
    misconceptions:
      - claim: It makes the return value const.
        correction: It qualifies the object.
      - claim: It protects what pointer members point to.
        correction: Const is shallow.
    hint: Think about the type of `this`.
