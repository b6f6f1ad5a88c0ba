track: java
topic: java-oop
title: OOP
questions:
  - id: java/overloading-vs-overriding
    difficulty: easy
    question: >-
      What is the difference between overloading and overriding, and when is the method chosen in each case?
    answer: >-
      Overloading means having several methods with the same name but different parameter lists. The compiler chooses
      between overloads at compile time, from the declared types of the arguments. Overriding means that a subclass
      replaces an inherited method with its own implementation of the same signature. The override is chosen at run
      time, from the actual class of the object.
    key_points:
      - text: Overloaded methods share a name but have different parameters.
        also:
          - Overloading is same name, different arguments.
          - You overload by writing several versions of a method that take different inputs.
      - text: Overriding replaces an inherited method in a subclass.
        also:
          - Overriding redefines a parent's method.
          - A child class gives its own version of a method with the same signature.
      - text: Overloads are chosen at compile time.
        also:
          - Overloading is static binding.
          - The compiler decides which overload gets called.
      - text: Overrides are chosen at run time.
        also:
          - Overriding is dynamic dispatch.
          - The actual object decides which override is called while the program runs.
    misconceptions:
      - claim: You can overload a method by changing only its return type.
        correction: The parameter lists must differ. A different return type alone is a compile error.
      - claim: Static methods can be overridden just like instance methods.
        correction: Static methods are hidden, not overridden, and calls to them are resolved at compile time.
      - claim: A method overrides only if it has the `@Override` annotation.
        correction: The annotation is optional; it only makes the compiler check that the method overrides something.
      - claim: Changing only the parameter names creates an overload.
        correction: Overloads must differ in the number, types or order of parameter types; names are irrelevant.
    hint: Think of `println`, and then of `toString`.

  - id: java/encapsulation
    difficulty: easy
    question: >-
      What is encapsulation, and what do you gain from it?
    answer: >-
      Encapsulation means hiding an object's state and letting other code work with it only through methods, typically
      by making the fields private. The class can then keep its state valid: an account can refuse a withdrawal that
      would overdraw it. You can also change the internal representation later without breaking the code that uses the
      class.
    key_points:
      - text: Encapsulation hides an object's state behind its methods.
        also:
          - Private fields, public methods.
          - Outside code cannot touch the data directly and has to go through the class.
      - text: Encapsulation lets a class keep its state valid or change its internals safely.
        also:
          - It protects invariants.
          - The object can check new values and refuse bad ones.
          - You can change the implementation without breaking the code that uses the class.
    misconceptions:
      - claim: A class is well encapsulated as long as every field has a getter and a setter.
        correction: >-
          Unchecked setters expose state almost as much as public fields do. Offer meaningful operations instead.
      - claim: Subclasses inherit direct access to their parent's private fields.
        correction: Extending a class gives no access to its private fields.
      - claim: Making fields private automatically makes the class thread-safe.
        correction: "`private` limits which code has access; shared mutable state still needs synchronisation."
      - claim: Making the fields private makes the object immutable.
        correction: The class's own methods can still change its private fields.
    hint: What could go wrong with a bank account whose balance is a public field?

  - id: java/access-modifiers
    difficulty: easy
    question: >-
      Who can access a class member that is `private`, `protected`, `public` or has no modifier?
    answer: >-
      A private member is accessible only within its own class, including classes nested in it. With no modifier, a
      member is package-private, so any class in the same package can use it. A protected member is accessible in the
      same package and also to subclasses in other packages. A public member is accessible from anywhere that can see
      the class.
    key_points:
      - text: A private member is accessible only within its own class.
        also:
          - Private is class only.
          - Nothing outside the class can use something private.
      - text: A member with no modifier is accessible within the same package.
        also:
          - Default is package-private.
          - Leave the keyword off and only classes in that package can see it.
      - text: A protected member is accessible to subclasses and within the same package.
        also:
          - Protected is package plus subclasses.
          - Child classes and classes in that package can use something protected.
      - text: A public member is accessible from anywhere.
        also:
          - Public is everyone.
          - Any other class can use something public.
    misconceptions:
      - claim: Protected is more restrictive than having no modifier.
        correction: "It is wider: `protected` grants package access and adds subclasses in other packages."
      - claim: A top-level class can be declared private or protected.
        correction: A top-level class can only be public or package-private.
      - claim: Subpackages can access the package-private members of their parent package.
        correction: A subpackage is a separate package and gets no special access.
      - claim: An object cannot read private fields of another same-class instance.
        correction: Privacy is per class, so its code can read the private fields of any instance.
    hint: Arrange the four as widening circles.

  - id: java/abstract-class-vs-interface
    difficulty: medium
    question: >-
      Interfaces have had default methods since Java 8. What are the main differences that remain between an interface
      and an abstract class?
    answer: >-
      An abstract class can hold instance state, with constructors to initialise it, while an interface has no
      constructors and its only fields are constants. A class can extend only one class, but it can implement many
      interfaces. So I use an interface to describe a capability, and an abstract class when closely related classes
      share fields as well as code.
    key_points:
      - text: An abstract class can hold instance state, while an interface cannot.
        also:
          - Interfaces have no instance fields.
          - Only the abstract class can give each object its own variables.
      - text: A class can implement many interfaces but extend only one class.
        also:
          - Many interfaces, one superclass.
          - You get just one parent class, but as many interfaces as you like.
    misconceptions:
      - claim: An interface cannot contain any method bodies.
        correction: Interfaces can have default and static methods since Java 8, and private methods since Java 9.
      - claim: An abstract class must have at least one abstract method.
        correction: A class can be abstract without declaring any abstract methods.
      - claim: Interfaces cannot have private methods.
        correction: Interfaces have allowed private methods since Java 9.
      - claim: An interface can extend only one other interface.
        correction: An interface can extend any number of interfaces.
    hint: Try converting an abstract class into an interface. What stops compiling, in it and in its subclasses?

  - id: java/composition-over-inheritance
    difficulty: medium
    question: >-
      What does "favour composition over inheritance" mean, and why is it good advice?
    answer: >-
      Composition means that an object holds other objects and delegates work to them, instead of extending a class to
      reuse its code. Inheritance couples a subclass tightly to its parent's implementation, so a change in the parent
      can break it. With composition you can swap a part for another implementation, at run time or in a test. Keep
      inheritance for true is-a relationships.
    key_points:
      - text: Composition reuses behaviour by holding other objects and delegating to them.
        also:
          - Composition is has-a.
          - You keep the other object in a field and call it instead of extending its class.
      - text: Inheritance couples a subclass tightly to its parent's implementation.
        also:
          - Base classes are fragile.
          - Changing the parent class can break its children.
      - text: Composition makes parts easy to swap.
        also:
          - Composed parts are replaceable.
          - You can plug in a different implementation without changing the class hierarchy.
    misconceptions:
      - claim: Whenever two classes share code, they should have a common superclass.
        correction: Shared code alone does not make one type a kind of another. It can live in an object that both use.
      - claim: Composition means giving up polymorphism.
        correction: Composed objects can implement interfaces and call their parts polymorphically.
      - claim: Composition gives the outer object access to its parts' private fields.
        correction: Holding an object grants no extra access; you work through its accessible methods.
      - claim: Composition exposes the part's methods on the outer class automatically.
        correction: Java has no automatic delegation, so you write the forwarding methods that you want.
    hint: Should a `Stack` extend `ArrayList`? Think about the next release of the library.

  - id: java/field-hiding
    difficulty: medium
    question: |-
      What does this print, and why?

      ```java
      class Animal {
          String name = "animal";
          String sound() { return "noise"; }
      }
      class Dog extends Animal {
          String name = "dog";
          String sound() { return "woof"; }
      }

      Animal pet = new Dog();
      System.out.println(pet.name + " " + pet.sound());
      ```
    answer: >-
      It prints `animal woof`. Field access is resolved from the declared type of the reference, which is `Animal`, so
      the field in `Dog` merely hides the inherited one. Instance methods are dispatched on the object's actual class at
      run time, and the object is a `Dog`, so its override of `sound` runs.
    key_points:
      - text: The code prints animal woof.
        also:
          - animal woof.
          - You get the name animal and then the sound woof.
      - text: Field access is resolved from the declared type of the reference.
        also:
          - Fields are not polymorphic.
          - The variable is an Animal, so you get Animal's name field.
      - text: Instance methods are dispatched on the object's actual class.
        also:
          - Methods use dynamic dispatch.
          - The object is really a Dog, so Dog's version of sound runs.
    misconceptions:
      - claim: A subclass field overrides a parent field of the same name.
        correction: It only hides it. The object holds both fields, and the reference's type selects one.
      - claim: The `Dog` object contains only one `name` field.
        correction: The object has both fields, and the reference's declared type selects which one you see.
      - claim: Casting `pet` to `Dog` would still give the name `animal`.
        correction: "`((Dog) pet).name` gives `dog`, because field access follows the expression's compile-time type."
      - claim: Casting the dog to `Animal` makes `sound` return `noise`.
        correction: A cast does not affect dynamic dispatch, so the `Dog` override still runs.
    hint: What does the compiler know about `pet`, and what is only known later?

  - id: java/design-immutable-class
    difficulty: medium
    question: >-
      How would you make a class immutable when one of its fields is a list of strings that is passed to the constructor
      and returned by a getter?
    answer: >-
      I would make the fields private and final, set them in the constructor and provide no setters. I would make the
      class final, so that a subclass cannot add mutable behaviour. The constructor must copy the incoming list, or the
      caller could change it later, and the getter must not expose a modifiable list. Storing `List.copyOf(items)` takes
      care of both.
    key_points:
      - text: The fields are set once in the constructor and never reassigned.
        also:
          - Private final fields, no setters.
          - Give the class no way to change its fields after it is built.
      - text: The constructor makes a defensive copy of the list.
        also:
          - Copy the list on the way in.
          - Store your own copy, so the caller cannot change it through the original.
      - text: The getter does not expose a modifiable internal list.
        also:
          - Return an unmodifiable list.
          - Hand callers a copy or a read-only version of the list.
          - The getter can return the result of List.copyOf, which nobody can modify.
    misconceptions:
      - claim: Turning the class into a record makes the list immutable automatically.
        correction: Records are only shallowly immutable. You still have to copy the list in the constructor.
      - claim: A `final` list field stops anyone from adding elements.
        correction: "`final` prevents reassigning the field, but the list itself can still change."
      - claim: "`Collections.unmodifiableList` makes an independent copy of the list."
        correction: It returns a view, which still reflects changes to the original list.
      - claim: The strings must be cloned too, or callers could modify them.
        correction: Strings are immutable, so sharing them is safe.
    hint: Who else might hold a reference to that list, before and after construction?

  - id: java/override-in-constructor
    difficulty: hard
    question: |-
      What does `new Child()` print, and why?

      ```java
      class Parent {
          Parent() { show(); }
          void show() { System.out.println("parent"); }
      }
      class Child extends Parent {
          int size = 5;
          @Override
          void show() { System.out.println(size); }
      }
      ```
    answer: >-
      It prints `0`. The parent constructor runs before the child's field initialisers, so `size` still holds its
      default value. The call to `show` is dispatched to the child's override even during construction, because the
      object is already a `Child`. This is why a constructor should not call a method that can be overridden.
    key_points:
      - text: The code prints 0.
        also:
          - "0."
          - The output is zero.
      - text: The parent constructor runs before the child's fields are initialised.
        also:
          - The superclass is constructed first.
          - At that point size has not been set to 5 and still has its default value.
      - text: The parent constructor calls the child's override of show.
        also:
          - Dynamic dispatch applies in constructors.
          - The object is a Child, so Child's show is the one that runs.
    misconceptions:
      - claim: A call made in a parent constructor always runs the parent's version of the method.
        correction: C++ behaves that way. Java dispatches on the object's actual class from the start.
      - claim: Until its initialiser runs, an `int` field holds random garbage.
        correction: Every field is set to its default value, here zero, before any constructor runs.
      - claim: Calling `super()` explicitly in `Child` would make it print 5.
        correction: The compiler already inserts that call, and field initialisers still run after it.
      - claim: The field `size` stays zero after construction finishes.
        correction: The initialiser runs once the parent constructor returns, so `size` ends up as 5.
    hint: List every step between `new` and the finished object, in order.

  - id: java/liskov-square-rectangle
    difficulty: hard
    question: >-
      A mutable `Rectangle` has `setWidth` and `setHeight`. A colleague adds `Square extends Rectangle`, where each
      setter changes both sides. Which design principle does that break, how, and what would you do instead?
    answer: >-
      It breaks the Liskov substitution principle, which says that a subtype must work wherever its parent is expected.
      Code using a `Rectangle` expects width and height to change independently: set them to 4 and 5 and the area should
      be 20, but a `Square` gives 25. I would make them separate classes that implement a common `Shape` interface,
      preferably immutable ones.
    key_points:
      - text: The design breaks the Liskov substitution principle.
        also:
          - It violates LSP.
          - A subclass should be usable anywhere its parent is, and this Square is not.
      - text: Code using a Rectangle expects width and height to change independently.
        also:
          - Callers assume independent sides.
          - Setting a Square's height also changes its width, which surprises code written for rectangles.
      - text: The shapes should be redesigned so that Square does not inherit Rectangle's setters.
        also:
          - Use a common Shape interface.
          - Make them separate classes instead of parent and child.
          - Make the shapes immutable.
    misconceptions:
      - claim: A square is a rectangle in mathematics, so the inheritance is correct.
        correction: >-
          Subtyping is about behaviour. A mutable square cannot keep the promises of a mutable rectangle's setters.
      - claim: Throwing `UnsupportedOperationException` from the square's setters fixes the violation.
        correction: Callers of `Rectangle` expect the setters to work, so throwing breaks substitution too.
      - claim: The compiler rejects subclasses that break Liskov substitution like this.
        correction: The compiler checks signatures, not behaviour, so this `Square` compiles.
      - claim: Liskov substitution forbids subclasses from overriding any method.
        correction: Overriding is fine as long as the override honours the parent's contract.
    hint: Write a unit test for `Rectangle.area`, then pass it the new class.

  - id: java/default-method-conflict
    difficulty: hard
    question: >-
      A class implements two unrelated interfaces that each have a default `greet()` method. What happens, and how can
      it use one of the two versions? What changes if it also inherits a public concrete `greet()` from a superclass?
    answer: >-
      The class fails to compile, because Java will not choose between two unrelated defaults. It has to override
      `greet`, and inside the override it can call the version it wants with `A.super.greet()`, where `A` is the
      interface. If it inherits a public concrete `greet` from a superclass, there is no conflict, because a class's
      method wins over any interface default.
    key_points:
      - text: Inheriting two conflicting default methods is a compile error.
        also:
          - Two clashing defaults do not compile.
          - The compiler rejects the class until you resolve the ambiguity.
      - text: The class can override greet and call one interface's version through super.
        also:
          - Override it and call A.super.greet().
          - Write your own greet that delegates to the interface you name.
      - text: A method inherited from a superclass wins over interface defaults.
        also:
          - The superclass method wins.
          - If the parent class has the method, that one is used and the clash goes away.
    misconceptions:
      - claim: Java uses the default from whichever interface is listed first.
        correction: The order of the `implements` clause has no effect on which method is chosen.
      - claim: The conflict is reported only if something calls `greet`.
        correction: The class declaration itself fails to compile, whether or not `greet` is ever called.
      - claim: There is no conflict if both defaults have identical bodies.
        correction: The compiler ignores the bodies; two unrelated defaults with the same signature still conflict.
      - claim: Casting `this` to one interface selects that interface's default.
        correction: A cast still dispatches to the class's override; use `A.super.greet()` to reach the default.
    hint: Consider how adding default methods in Java 8 had to avoid changing what existing code did.

  - id: java/polymorphism-benefit
    difficulty: easy
    question: >-
      A checkout calls `pay()` on a `PaymentMethod`, which may be a card or a voucher. How does Java decide which code
      runs, and why is that better than an if-else chain on the type?
    answer: >-
      This is run-time polymorphism. Java picks the implementation from the object's actual class at run time, so a card
      runs the card's `pay` and a voucher runs its own. New payment types can be added without changing the checkout,
      whereas every if-else chain on the type would have to be found and edited.
    key_points:
      - text: Java picks the implementation from the object's actual class at run time.
        also:
          - It uses dynamic dispatch.
          - Whichever kind of object it really is, that object's override gets called.
      - text: New payment types can be added without changing the checkout.
        also:
          - Callers stay unchanged when you add a type.
          - You just write another class instead of editing every branch.
    misconceptions:
      - claim: The declared type of the variable decides which override runs.
        correction: The declared type decides which methods may be called. The object decides which override runs.
      - claim: Dynamic dispatch works only on methods marked `@Override`.
        correction: The annotation is only a compile-time check and has no effect on dispatch.
      - claim: You must cast to the concrete type before calling `pay`.
        correction: You call `pay` directly on the `PaymentMethod`, and the right implementation runs.
      - claim: The JVM uses the reflection API to find the right override.
        correction: Ordinary calls use the JVM's own dispatch, typically method tables, with no reflection.
    hint: Next month the shop starts taking bank transfers.

  - id: java/default-constructor-vanishes
    difficulty: easy
    question: >-
      `new User()` compiled until someone added the constructor `User(String name)`. Why did it break, and how can both
      forms work without repeating the set-up code?
    answer: >-
      The compiler supplies a default constructor only when a class declares no constructors. Adding one with a
      parameter removed it. The class needs an explicit no-argument constructor, and that constructor can delegate to
      the other with `this("guest")`, so the set-up code stays in one place.
    key_points:
      - text: The compiler supplies a default constructor only when a class declares none.
        also:
          - Declaring any constructor removes the default one.
          - Once you write your own, Java stops generating the empty one.
      - text: An explicit no-argument constructor can delegate to the other with this.
        also:
          - Chain the constructors with this(...).
          - Write a constructor without parameters that calls the other with a default name.
    misconceptions:
      - claim: Every Java class always has a no-argument constructor.
        correction: One is generated only for a class that declares no constructor at all.
      - claim: You can give the parameter a default value, like `name = "guest"`.
        correction: Java has no default parameter values, so you need an overloaded constructor.
      - claim: One constructor delegates to another by calling `new User("guest")`.
        correction: That creates a second, separate object; `this("guest")` initialises the current one.
      - claim: The second constructor overrides the no-argument one.
        correction: Constructors can be overloaded, but they are never overridden.
    hint: Who wrote the constructor that was being called before?

  - id: java/implicit-super-call
    difficulty: easy
    question: |-
      Why does `Car` fail to compile, and how do you fix it?

      ```java
      class Vehicle {
          Vehicle(int wheels) {}
      }
      class Car extends Vehicle {
          Car() {}
      }
      ```
    answer: >-
      A constructor that calls neither `this` nor `super` implicitly calls the parent's no-argument constructor.
      `Vehicle` has no such constructor, since it declares only one that takes an `int`. Calling `super(4)` explicitly
      at the start of the `Car` constructor fixes the error, as would giving `Vehicle` a no-argument constructor.
    key_points:
      - text: The Car constructor implicitly calls a no-argument parent constructor that does not exist.
        also:
          - The implicit super() has no match.
          - Java tries to call Vehicle with no arguments, and Vehicle has no such constructor.
      - text: Calling super with an argument fixes the error.
        also:
          - Add super(4).
          - Give Vehicle a constructor that takes no arguments.
    misconceptions:
      - claim: A subclass inherits the constructors of its parent.
        correction: Constructors are never inherited. A subclass has its own, which call the parent's.
      - claim: Deleting the `Car` constructor would fix the error.
        correction: The generated default constructor also calls `super()`, so compilation still fails.
      - claim: The compiler passes zero for the missing `wheels` argument.
        correction: Java never invents arguments; the implicit call is `super()` with none.
      - claim: Calling `super(4)` creates a separate `Vehicle` object.
        correction: Only one object is created; `super(4)` initialises the inherited part of the `Car`.
    hint: The body of `Car()` is not as empty as it looks.

  - id: java/abstract-class-constructor
    difficulty: easy
    question: >-
      You cannot instantiate an abstract class, so can it have a constructor? If so, when does it run and what is it
      for?
    answer: >-
      Yes, an abstract class can have a constructor. The constructor runs when a concrete subclass is instantiated,
      through that subclass's explicit or implicit `super` call. The constructor initialises the fields that the
      abstract class declares and can validate them, so that subclasses do not each repeat that work.
    key_points:
      - text: An abstract class's constructor runs when a subclass is instantiated.
        also:
          - Yes, subclasses call it through super.
          - It can have one, which executes as part of creating a child object.
      - text: The constructor initialises the fields that the abstract class declares.
        also:
          - It sets up the shared state.
          - It gives the parent's own variables their starting values.
    misconceptions:
      - claim: Abstract classes are not allowed to declare constructors.
        correction: Every class has one. It is interfaces that have none.
      - claim: An abstract class's constructor must be declared `protected`.
        correction: It can have any access level; `protected` is only a convention.
      - claim: Interfaces can declare constructors in the same way.
        correction: Interfaces have no instance fields and cannot declare constructors.
      - claim: Subclasses inherit the abstract constructor and can override it.
        correction: Constructors are neither inherited nor overridden; a subclass calls one through `super`.
    hint: Trace `new Circle()` where `Circle` extends an abstract `Shape`.

  - id: java/downcast-at-run-time
    difficulty: easy
    question: >-
      `Dog` and `Cat` both extend `Animal`. Given `Animal pet = new Cat();`, does the cast `(Dog) pet` compile, what
      happens when it runs, and how would you guard it?
    answer: >-
      The cast compiles, because a variable of type `Animal` might refer to a dog. The cast throws `ClassCastException`
      at run time, since the object is really a cat and casting never changes an object. Checking with `instanceof`
      before casting prevents the failure, although frequent downcasts suggest that a method belongs on `Animal`.
    key_points:
      - text: The cast compiles but throws ClassCastException at run time.
        also:
          - It compiles, then throws ClassCastException.
          - The compiler allows it, but it fails when run because the object is a Cat.
      - text: Checking with instanceof before casting prevents the failure.
        also:
          - Guard it with instanceof.
          - Test that the object really is a Dog first.
    misconceptions:
      - claim: A cast converts the object into an instance of the target class.
        correction: A reference cast only changes the type through which you see the object.
      - claim: "`ClassCastException` is a checked exception that you must catch."
        correction: It extends `RuntimeException`, so the compiler does not require handling it.
      - claim: Casting a null reference to `Dog` also throws.
        correction: Null can be cast to any reference type without an exception.
      - claim: Casting a variable declared as `Cat` to `Dog` also compiles.
        correction: The compiler rejects casts between sibling classes, because they could never succeed.
    hint: What does `javac` know about `pet`, and what does the JVM know?

  - id: java/static-method-hiding
    difficulty: medium
    question: |-
      What does this print, and why?

      ```java
      class Base {
          static String id() { return "base"; }
      }
      class Sub extends Base {
          static String id() { return "sub"; }
      }
      Base item = new Sub();
      System.out.println(item.id());
      ```
    answer: >-
      It prints `base`. Static methods are hidden rather than overridden, so there is no dynamic dispatch. A static call
      is resolved at compile time from the declared type, which here is `Base`. The object is ignored, and the call
      would work even if `item` were null. Writing `Base.id()` makes that clear.
    key_points:
      - text: The code prints the word base.
        also:
          - It prints base.
          - The output comes from the Base version.
      - text: Static methods are hidden rather than overridden.
        also:
          - Statics cannot be overridden.
          - The method in Sub only hides the parent's and is not polymorphic.
      - text: A static call is resolved from the declared type.
        also:
          - The reference type decides at compile time.
          - The compiler binds the call to Base because that is the variable's type.
    misconceptions:
      - claim: The object is a Sub, so the Sub version of the static method runs.
        correction: Only instance methods are chosen by the object's class.
      - claim: Adding `@Override` to `Sub.id` would make it print `sub`.
        correction: "`@Override` on a static method is a compile error."
      - claim: Calling a static method through a null reference throws `NullPointerException`.
        correction: The reference's value is ignored, so the call succeeds.
      - claim: Subclasses never inherit static methods from their parent class.
        correction: A subclass inherits accessible static methods unless it hides them with its own.
    hint: Would `@Override` be accepted on the second method?

  - id: java/inner-vs-static-nested
    difficulty: medium
    question: >-
      How does an inner class differ from a static nested class, and how can choosing the inner class cause a memory
      leak?
    answer: >-
      An inner class instance holds a hidden reference to an enclosing instance, which lets it use that object's fields.
      A static nested class has no enclosing instance. A long-lived inner object, such as a registered listener, keeps
      the outer object from being garbage collected. Since JDK 18, `javac` can omit an unused reference, but I still
      make nested classes static by default.
    key_points:
      - text: An inner class instance holds a reference to an enclosing instance.
        also:
          - Inner classes capture the outer this.
          - Each inner object is tied to the outer object that made it.
      - text: A static nested class has no enclosing instance.
        also:
          - Static nested classes need no outer object.
          - You can create the static one on its own.
      - text: A long-lived inner object keeps the outer object from being garbage collected.
        also:
          - It keeps the outer object reachable.
          - While something holds the inner one, the outer one cannot be freed.
    misconceptions:
      - claim: There can be only one instance of a static nested class.
        correction: You can create as many as you like. Here `static` means that no outer instance is attached.
      - claim: A static nested class can contain only static members.
        correction: It is an ordinary class, and can have instance fields, methods and constructors.
      - claim: A static nested class cannot access the outer class's private members.
        correction: It can access them, although instance members need a reference to an outer object.
      - claim: The garbage collector cannot collect cycles between inner and outer objects.
        correction: Unreachable cycles are collected; the leak needs something reachable to hold the inner object.
    hint: Compare the fields that the compiler generates for each.

  - id: java/initialisation-order
    difficulty: hard
    question: |-
      Neither class has been used yet. What does running `new B(); new B();` print, and why?

      ```java
      class A {
          static { System.out.print("1"); }
          A() { System.out.print("2"); }
      }
      class B extends A {
          static { System.out.print("3"); }
          B() { System.out.print("4"); }
          { System.out.print("5"); }
      }
      ```
    answer: >-
      It prints `13254254`. Static blocks run once, parent first, when the class is initialised, which gives 1 and 3.
      Then, for each object, an instance block runs after the parent constructor and before its own constructor body.
      That gives 2, 5 and 4 for the first object, and the same again for the second.
    key_points:
      - text: The code prints the digits 13254254.
        also:
          - It prints 13254254.
          - The output is 1 3, then 2 5 4 twice.
      - text: Static blocks run once, with the parent's first.
        also:
          - Static initialisers run only once, superclass first.
          - The static parts of A and then B happen just for the first use.
      - text: An instance block runs after the parent constructor and before its own constructor body.
        also:
          - The order is super constructor, instance block, constructor body.
          - For each object, A is constructed, then B's block runs, then the rest of B's constructor.
    misconceptions:
      - claim: An instance block written below a constructor runs after that constructor.
        correction: Its position relative to constructors does not matter. It runs straight after the `super` call.
      - claim: Calling `new B()` also creates a separate `A` object.
        correction: There is one object, and the constructor of `A` initialises its inherited part.
      - claim: Instance blocks always run before all instance field initialisers.
        correction: Instance blocks and field initialisers run together, in the order in which they are written.
      - claim: Every class's static blocks run at start-up, before `main`.
        correction: A class's static blocks run when it is initialised, on its first active use.
    hint: Separate what happens for a class from what happens for an object.

  - id: java/override-return-and-access
    difficulty: medium
    question: >-
      A parent declares `protected Number size()`. May a subclass override it as `public Integer size()`? What are the
      rules for return type and visibility, and why?
    answer: >-
      Yes, that is legal. An override may return a subtype of the parent's return type, which is called a covariant
      return. An override may widen visibility but never narrow it. Both rules exist because callers of the parent type
      must still work with the subclass: they can still reach the method, and they still get a `Number`.
    key_points:
      - text: An override may return a subtype of the parent's return type.
        also:
          - Covariant returns are allowed.
          - Returning Integer is fine because an Integer is a Number.
      - text: An override may widen visibility but never narrow it.
        also:
          - Access cannot be more restrictive.
          - Going from protected to public is allowed, but not the reverse.
      - text: Callers of the parent type must still work with the subclass.
        also:
          - The subclass must be substitutable.
          - Code written against the parent has to get everything it was promised.
    misconceptions:
      - claim: An override must have exactly the same return type.
        correction: Since Java 5 a reference return type may be narrowed to a subtype.
      - claim: An override can also narrow its parameter types.
        correction: Changing the parameter types creates an overload, not an override.
      - claim: An override may throw broader checked exceptions than the parent.
        correction: An override may declare only the same, narrower or fewer checked exceptions.
      - claim: Returning primitive `int` would also be allowed, thanks to autoboxing.
        correction: Covariant returns apply only to reference types, and `int` is not a subtype of `Number`.
    hint: Look at it from code that knows only the parent's signature.

  - id: java/equals-overloaded-by-mistake
    difficulty: medium
    question: |-
      What does this print, and why? How would you fix the class?

      ```java
      class Tag {
          int id = 1;
          public boolean equals(Tag t) { return id == t.id; }
          public int hashCode() { return id; }
      }
      var tags = List.of(new Tag());
      System.out.println(tags.contains(new Tag()));
      ```
    answer: >-
      It prints `false`. The method takes a `Tag`, so it overloads `equals` instead of overriding it. The list calls
      `equals(Object)`, which is still the inherited identity comparison. The method should take an `Object` parameter
      and check its type. Marking it `@Override` would have made the compiler catch the mistake.
    key_points:
      - text: The code prints the value false.
        also:
          - It prints false.
          - The list does not find the tag.
      - text: The method overloads equals instead of overriding it.
        also:
          - equals(Tag) is only an overload.
          - The list calls the inherited equals from Object, which compares identity.
      - text: The equals method should take an Object parameter.
        also:
          - Override equals(Object).
          - Change the parameter type from Tag to Object.
    misconceptions:
      - claim: The list calls the most specific equals for the argument's run-time type.
        correction: The signature was fixed when the list class was compiled, and it is `equals(Object)`.
      - claim: "`List.contains` compares hash codes before calling `equals`."
        correction: A list search uses only `equals` and never calls `hashCode`.
      - claim: A `HashSet` would find the tag because the hash codes match.
        correction: A `HashSet` also calls `equals(Object)`, so the result would still be false.
      - claim: Adding `@Override` alone makes the list use `equals(Tag)`.
        correction: The annotation only produces a compile error here; the parameter must change to `Object`.
    hint: Compare each signature with the one that it is meant to replace.

  - id: java/equals-symmetry-subclass
    difficulty: hard
    question: >-
      `Money.equals` uses `instanceof` and compares amounts. A subclass `Voucher` overrides it to require a `Voucher`
      with the same amount and shop. What part of the `equals` contract breaks, how, and what would you do?
    answer: >-
      The design breaks the symmetry of `equals`. A `Money` can equal a `Voucher` while that `Voucher` does not equal
      the `Money`, so collections give answers that depend on which side they call. Using composition or comparing exact
      classes with `getClass` restores the contract. I prefer a final `Money` held in a field of `Voucher`, since
      `getClass` makes even harmless subclasses unequal.
    key_points:
      - text: The design breaks the symmetry of equals.
        also:
          - equals is no longer symmetric.
          - Swapping the two sides of the comparison changes the result.
      - text: A Money can equal a Voucher while that Voucher does not equal the Money.
        also:
          - money.equals(voucher) is true but the reverse is false.
          - The parent accepts the child, yet the child rejects the parent.
      - text: Using composition or comparing exact classes restores the contract.
        also:
          - Compare with getClass instead of instanceof.
          - Let Voucher hold a Money rather than extend it.
    misconceptions:
      - claim: Ignoring the shop whenever the other object is a plain Money solves the problem.
        correction: "That breaks transitivity: two different vouchers would each equal the same `Money`."
      - claim: Overriding `hashCode` in `Voucher` restores the symmetry.
        correction: "`hashCode` does not change what `equals` returns, so the asymmetry remains."
      - claim: Using `getClass` only in `Voucher` is enough to fix it.
        correction: "`Money.equals` would still accept a `Voucher`, so the parent's check must change too."
      - claim: "`instanceof Money` is false for a `Voucher`."
        correction: "`instanceof` is true for subclasses too, which is why `Money.equals` accepts a `Voucher`."
    hint: Take one object of each class with the same amount, and try every call.

  - id: java/cloneable-vs-copy-constructor
    difficulty: medium
    question: >-
      Why do many Java developers prefer a copy constructor to `Cloneable` and `clone()`? Think about how the copy is
      created and what happens to mutable fields.
    answer: >-
      `Object.clone` creates the copy without running a constructor, so it skips any checks made there. The default
      clone is shallow, so mutable fields are shared with the original, and final fields cannot be reassigned to repair
      that. A copy constructor is ordinary code that controls how each field is copied, and it needs no cast or checked
      exception.
    key_points:
      - text: Object.clone creates the copy without running a constructor.
        also:
          - clone bypasses constructors.
          - The object is duplicated field by field, skipping normal construction.
      - text: The default clone shares mutable fields with the original.
        also:
          - clone is shallow by default.
          - Both objects end up pointing at the same inner list.
      - text: A copy constructor controls how each field is copied.
        also:
          - A copy constructor can deep-copy explicitly.
          - In your own constructor you decide what gets duplicated.
    misconceptions:
      - claim: The Cloneable interface declares the clone method.
        correction: It declares nothing. It only stops the protected `Object.clone` from throwing.
      - claim: A copy constructor automatically makes a deep copy.
        correction: It copies only as deeply as you write it to; assigning a reference still shares the object.
      - claim: Java generates a default copy constructor for every class.
        correction: Unlike C++, Java does not generate copy constructors; you write your own.
      - claim: "`Object.clone` is public, so you can clone any object."
        correction: It is protected, and throws `CloneNotSupportedException` unless the class implements `Cloneable`.
    hint: Copy an object that has a `final` list field in each way.

  - id: java/enum-vs-int-constants
    difficulty: medium
    question: >-
      An order's status is an `int`, with constants such as `PAID = 2` and helper methods that switch on it. What would
      you gain by making it an enum?
    answer: >-
      An enum is type-safe, so the compiler rejects any value that is not a status, whereas an `int` parameter accepts
      42 or an unrelated constant. An enum can have its own fields and methods, so the logic in those helpers can move
      on to the statuses themselves. You also get readable names in logs and can loop over all the values.
    key_points:
      - text: An enum is type-safe, so the compiler rejects invalid values.
        also:
          - Enums give type safety.
          - Nobody can pass an arbitrary number as a status.
      - text: An enum can have its own fields and methods.
        also:
          - Enums can carry behaviour.
          - The helper logic can live inside the status type.
    misconceptions:
      - claim: A Java enum is just a named integer, as in C.
        correction: Each constant is an object of a full class, which can also implement interfaces.
      - claim: An enum variable can never be null.
        correction: Enums are reference types, so a variable can hold null.
      - claim: You can extend an enum to add more statuses.
        correction: An enum cannot be extended; new constants must be added to its declaration.
      - claim: Comparing enum constants with `==` is unreliable.
        correction: Each constant is a single instance, so `==` compares them correctly.
    hint: What happens today if someone passes a quantity where the status belongs?

  - id: java/overload-then-override-dispatch
    difficulty: hard
    question: |-
      What does this print, and why?

      ```java
      class Printer {
          String show(Object o) { return "A"; }
          String show(String s) { return "B"; }
      }
      class Fancy extends Printer {
          String show(Object o) { return "C"; }
          String show(String s) { return "D"; }
      }
      Printer printer = new Fancy();
      Object value = "hello";
      System.out.println(printer.show(value));
      ```
    answer: >-
      It prints `C`. The overload is chosen at compile time from the argument's declared type, which is `Object`. The
      override is then chosen at run time from the receiver's actual class, which is `Fancy`. Java has single dispatch,
      so the fact that the argument really is a string plays no part.
    key_points:
      - text: The code prints the letter C.
        also:
          - It prints C.
          - Fancy's version that takes an Object runs.
      - text: The overload is chosen from the argument's declared type.
        also:
          - Overloads use the static type.
          - value is declared as Object, so the compiler picks the Object signature.
      - text: The override is chosen from the receiver's actual class.
        also:
          - The receiver is dispatched dynamically.
          - printer really is a Fancy, so Fancy's method is used.
    misconceptions:
      - claim: Java looks at the argument's run-time class, so the String version runs.
        correction: Only the receiver is examined at run time. The signature is fixed by the compiler.
      - claim: Declaring `printer` as `Fancy` would make it print `D`.
        correction: The argument's declared type is still `Object`, so it would still print `C`.
      - claim: Casting `value` to `String` would not change the output.
        correction: The cast selects the `String` overload, so it would print `D`.
      - claim: Passing a literal `null` would be ambiguous and not compile.
        correction: "`String` is more specific than `Object`, so that overload is chosen and it prints `D`."
    hint: Two separate decisions are made, at different times.

  - id: java/private-method-not-overridden
    difficulty: hard
    question: |-
      What does this print, and why?

      ```java
      class Report {
          private String title() { return "plain"; }
          String render() { return title(); }
      }
      class Sales extends Report {
          public String title() { return "sales"; }
      }
      System.out.println(new Sales().render());
      ```
    answer: >-
      It prints `plain`. A private method is not inherited and cannot be overridden. The `title` in `Sales` is an
      unrelated method that happens to share the name, so `render` always calls the private method in `Report`. Making
      the parent's method protected would let the subclass replace it.
    key_points:
      - text: The code prints the word plain.
        also:
          - It prints plain.
          - The output comes from Report's own title method.
      - text: A private method cannot be overridden.
        also:
          - Private methods are not virtual.
          - The title in Sales is a separate method, because the parent's is private.
    misconceptions:
      - claim: Any subclass method with the same signature overrides the parent's.
        correction: The parent's method must be an instance method that is accessible to the subclass.
      - claim: Adding `@Override` to `Sales.title` would make it print `sales`.
        correction: That would be a compile error, because there is no inherited method to override.
      - claim: Writing `this.title()` in `render` would call the subclass's version.
        correction: "`this.title()` means the same as `title()`, and still calls the private method in `Report`."
      - claim: An override is not allowed to widen a method's visibility.
        correction: An override may widen visibility; the problem here is that private methods cannot be overridden.
    hint: Read the modifiers, then try adding `@Override`.
