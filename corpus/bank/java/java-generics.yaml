track: java
topic: java-generics
title: Generics
questions:
  - id: java/why-generics
    difficulty: easy
    question: >-
      What do you gain by declaring a `List<String>` rather than a list of plain objects, as code did before Java 5?
    answer: >-
      Generics catch type errors at compile time: putting an `Integer` into a list of strings is rejected, instead of
      causing a `ClassCastException` later in some other place. Generics also remove the need for explicit casts when
      you read elements. The declaration documents what the list holds, too, while one implementation serves every
      element type.
    key_points:
      - text: Generics catch type errors at compile time.
        also:
          - They give compile-time type safety.
          - The compiler stops you from adding the wrong kind of element.
      - text: Generics remove the need for explicit casts.
        also:
          - No casting on reads.
          - You get a String straight out of get without converting it.
    misconceptions:
      - claim: Generics make collections faster at run time.
        correction: The bytecode is essentially the same, since the compiler inserts the casts for you.
      - claim: The list checks each added element's type at run time.
        correction: Type arguments are erased, so an ordinary list makes no such check.
      - claim: Generics let you store primitives directly, as in `List<int>`.
        correction: Type arguments must be reference types, so you use `List<Integer>`.
      - claim: Raw lists no longer compile since Java 5.
        correction: Raw types still compile, with warnings, for compatibility.
    hint: Write both versions of a loop over the list, then slip a number into each.

  - id: java/erasure-same-class
    difficulty: easy
    question: |-
      What does this print, and why?

      ```java
      List<String> words = new ArrayList<>();
      List<Integer> sizes = new ArrayList<>();
      System.out.println(words.getClass() == sizes.getClass());
      ```
    answer: >-
      It prints `true`. Java implements generics by type erasure: the compiler checks the type arguments and then
      removes them, inserting casts where they are needed. At run time both objects are plain instances of the one
      `ArrayList` class. This design let generic code work with libraries written before Java 5.
    key_points:
      - text: The code prints the value true.
        also:
          - It prints true.
          - The output is true.
      - text: Type erasure removes the type arguments during compilation.
        also:
          - Generics are erased.
          - At run time both are just ArrayList, with no element type.
    misconceptions:
      - claim: The compiler generates a separate class for each type argument.
        correction: That is how C++ templates work. Java compiles a generic class once.
      - claim: "`getClass` returns `List`, the declared type of both variables."
        correction: "`getClass` returns the object's run-time class, which is `ArrayList`."
      - claim: You can still distinguish them at run time with `instanceof List<String>`.
        correction: "`instanceof` cannot check erased type arguments."
      - claim: Erasure replaces every type parameter with `Object`, even bounded ones.
        correction: A bounded type parameter is erased to its first bound.
    hint: How many class files does one generic class produce?

  - id: java/generic-method-syntax
    difficulty: easy
    question: >-
      In `static <T> T first(List<T> items)`, what does the leading `<T>` do, and how is `T` decided when you call
      `first(names)` with a list of strings?
    answer: >-
      The leading `<T>` declares a type parameter that belongs to this method, so the class itself need not be generic.
      The compiler infers `T` from the argument at each call, here as `String`. That links the return type to the list's
      element type, and the caller gets a string back without a cast.
    key_points:
      - text: The leading T declares a type parameter for the method.
        also:
          - It makes the method generic.
          - It introduces a type variable that only this method uses.
      - text: The compiler infers T from the argument at each call.
        also:
          - T is inferred as String.
          - Java works out the type from the list that you pass in.
    misconceptions:
      - claim: A generic method can only be declared in a generic class.
        correction: Any class can have generic methods, and each declares its own type parameters.
      - claim: The leading `<T>` is the method's return type.
        correction: It declares the type parameter; the `T` after it is the return type.
      - claim: The JVM works out `T` at run time from the elements.
        correction: The compiler infers `T` from declared types, and it is erased before run time.
      - claim: Only static methods can declare their own type parameters.
        correction: Instance methods and constructors can declare them too.
    hint: What error would you get if you left those three characters out?

  - id: java/diamond-vs-raw-constructor
    difficulty: easy
    question: >-
      How do `new ArrayList<>(other)` and `new ArrayList(other)` differ when assigned to a `List<String>`? Suppose that
      `other` is a list of integers.
    answer: >-
      With the diamond, the compiler infers the type argument and checks it, so passing a list of integers is a compile
      error. Without the diamond you create a raw type, which compiles with only an unchecked warning. The integers then
      sit in a list of strings until some later read throws `ClassCastException`.
    key_points:
      - text: With the diamond, the compiler infers the type and rejects the integers.
        also:
          - The diamond version does not compile.
          - Empty angle brackets keep type checking, so the mismatch is caught.
      - text: Without the diamond, the raw type compiles with only a warning.
        also:
          - The other is a raw type and is unchecked.
          - Leaving the brackets off skips the check and lets the integers in.
    misconceptions:
      - claim: The empty angle brackets are purely cosmetic.
        correction: They ask for type inference. Leaving them out turns off generic checking for that call.
      - claim: The raw constructor throws `ClassCastException` as it copies the integers.
        correction: The copy succeeds; the failure comes when an element is later used as a string.
      - claim: The diamond keeps the element type available at run time.
        correction: The inferred type is erased like any other type argument.
      - claim: The raw version converts the integers into strings.
        correction: Nothing is converted; the list holds the same `Integer` objects.
    hint: Compile both and read what `javac` says.

  - id: java/bounded-type-parameter
    difficulty: easy
    question: >-
      What does the bound in `class Stats<T extends Number>` mean for users of the class, and what does it allow inside
      the class?
    answer: >-
      The bound restricts the type argument to `Number` or its subtypes, so `Stats<Integer>` compiles and
      `Stats<String>` does not. Inside the class, the bound lets you call the methods of `Number`, such as
      `doubleValue`, on values of type `T`. Without a bound, only the methods of `Object` would be available.
    key_points:
      - text: The bound restricts the type argument to Number or its subtypes.
        also:
          - T must be a Number.
          - Users can pick Integer or Double, but not String.
      - text: The bound lets the class call Number's methods on T.
        also:
          - You can call doubleValue on a T.
          - Inside, values of T can be treated as numbers.
    misconceptions:
      - claim: With that bound you can apply + and other arithmetic operators to two T values.
        correction: "`Number` cannot be unboxed. Convert first, with a method such as `doubleValue`."
      - claim: "`Stats<int>` is allowed too, since `int` is a number."
        correction: Type arguments cannot be primitives, so use `Stats<Integer>`.
      - claim: For an interface bound you write `implements` instead of `extends`.
        correction: Bounds use `extends` for both classes and interfaces.
      - claim: The bound makes `Stats<Integer>` a subtype of `Stats<Number>`.
        correction: Generic types remain invariant; `Stats<? extends Number>` accepts both.
    hint: Try writing an `average` method with and without it.

  - id: java/generics-are-invariant
    difficulty: medium
    question: >-
      `String` is a subtype of `Object`, so why can you not assign a `List<String>` to a `List<Object>` variable? What
      would go wrong if you could?
    answer: >-
      Generic types are invariant, so a list of strings is not a subtype of a list of objects. If the assignment were
      allowed, you could add a non-string, such as an `Integer`, through the `Object` reference. Code reading the
      original list would then fail with `ClassCastException`. A method that only reads can accept `List<?>` instead.
    key_points:
      - text: Generic types in Java are invariant.
        also:
          - Generics are not covariant.
          - A list of strings is not a subtype of a list of objects.
      - text: The assignment would let you add a non-string to the list of strings.
        also:
          - You could insert an Integer.
          - Someone could put any object in through the second reference and break readers of the first.
    misconceptions:
      - claim: An explicit cast makes the assignment safe.
        correction: A direct cast does not compile, and forcing it through a raw type only hides the danger.
      - claim: Arrays are invariant in the same way.
        correction: Arrays are covariant, so a `String[]` can be assigned to an `Object[]`.
      - claim: With `List<? extends Object>` you can add any object.
        correction: That wildcard lets you add only null, because the element type is unknown.
      - claim: You cannot add a `String` to a `List<Object>` either.
        correction: A `List<Object>` accepts any object as an element, including a string.
    hint: Think about everything that the second variable would permit.

  - id: java/array-covariance-store
    difficulty: medium
    question: |-
      What happens when this runs, and why? How would the same mistake with a `List<Object>` and an `ArrayList<String>` show up?

      ```java
      Object[] items = new String[1];
      items[0] = 42;
      ```
    answer: >-
      The code compiles and then throws `ArrayStoreException`. Arrays are covariant, so a string array can be assigned
      to an object array variable, but the array remembers its element type and checks each store at run time. The list
      version fails at compile time, because generics are invariant and the first assignment is rejected.
    key_points:
      - text: The code throws ArrayStoreException at run time.
        also:
          - ArrayStoreException.
          - It compiles, but storing the number fails with an array store error.
      - text: Arrays are covariant and check each store at run time.
        also:
          - Arrays are covariant and reified.
          - A String array counts as an Object array, yet still knows that it holds strings.
      - text: The list version fails at compile time.
        also:
          - With generics it would not compile.
          - The compiler refuses to assign the string list to a list of objects.
    misconceptions:
      - claim: The array accepts any object because the variable is declared as an Object array.
        correction: The array object's own type, `String[]`, decides what can be stored.
      - claim: The array store fails with a `ClassCastException`.
        correction: Storing the wrong type in an array throws `ArrayStoreException`.
      - claim: It fails because an `Object[]` cannot accept a boxed 42.
        correction: A real `Object[]` would accept it; this array is actually a `String[]`.
      - claim: Lists also check their element type at run time.
        correction: An ordinary list's element type is erased, so only the compiler checks it.
    hint: The variable has one type and the object has another.

  - id: java/raw-vs-unbounded-wildcard
    difficulty: medium
    question: >-
      A method must accept a list of any element type. Why is `List<?>` a safer parameter type than the raw `List`?
    answer: >-
      Both accept any list. `List<?>` means a list of some unknown type, so the compiler stops you from adding anything
      except null. A raw `List` turns off generic type checks, so the method can insert anything with only a warning,
      and corrupt the caller's list. Raw types exist only for compatibility with old code.
    key_points:
      - text: The wildcard stops you from adding anything except null.
        also:
          - You cannot add elements to a wildcard list.
          - Since the element type is unknown, the compiler refuses insertions.
      - text: A raw List turns off generic type checks.
        also:
          - Raw types are unchecked.
          - With the raw type you can put the wrong kind of thing in the caller's list.
    misconceptions:
      - claim: A wildcard list is immutable.
        correction: You can still call `clear` or `remove`. The wildcard only restricts passing elements in.
      - claim: "`List<?>` means the same as `List<Object>`."
        correction: "`List<Object>` accepts any element but cannot refer to a `List<String>`, whereas `List<?>` can."
      - claim: You cannot read elements from a `List<?>`.
        correction: You can read its elements as `Object`.
      - claim: The wildcard adds run-time checks that the raw type lacks.
        correction: Both erase to the same type; the extra safety comes from the compiler.
    hint: Try `list.add(42)` in the body with each.

  - id: java/cannot-instantiate-type-parameter
    difficulty: medium
    question: >-
      Why does `new T()` not compile in a generic class, and how would you let the class create instances of `T`?
    answer: >-
      The type parameter is erased, so at run time the class does not know which type `T` stands for or which
      constructor to call. Nothing promises that such a constructor exists, either. The caller should pass in a factory,
      such as a `Supplier<T>`, or a `Class<T>` token for reflection. I prefer the supplier, since the compiler checks
      it.
    key_points:
      - text: The type parameter is erased, so T is unknown at run time.
        also:
          - Type erasure prevents it.
          - The running code has no idea which class to construct.
      - text: The caller should pass in a factory or a Class token.
        also:
          - Take a Supplier of T.
          - Hand over the Class object and create instances by reflection.
    misconceptions:
      - claim: You can write T.class and instantiate that by reflection.
        correction: A type variable has no class literal, for the same reason that `new T()` fails.
      - claim: Casting with `(T) new Object()` gives you a real `T`.
        correction: It is still a plain `Object`, and using it as a more specific type throws `ClassCastException`.
      - claim: Giving `T` a suitable bound makes `new T()` compile.
        correction: No Java bound can promise a constructor, so `new T()` never compiles.
      - claim: Creating an array with `new T[10]` is allowed, though.
        correction: Creating an array of a type parameter is a compile error too.
    hint: What would the bytecode for that expression have to name?

  - id: java/overload-erasure-clash
    difficulty: medium
    question: |-
      Why can one class not declare both of these methods, and what would you do instead?

      ```java
      void save(List<String> names) {}
      void save(List<Integer> ids) {}
      ```
    answer: >-
      After erasure, both methods have the same signature, `save(List)`, so the compiler reports a name clash. Type
      arguments are not part of the descriptor by which the JVM tells methods apart. Giving the methods different names,
      such as `saveNames` and `saveIds`, fixes it. If the logic is the same, one generic method will do.
    key_points:
      - text: After erasure, both methods have the same signature.
        also:
          - Both erase to save(List).
          - With the type arguments removed, the two are identical.
      - text: Giving the methods different names fixes the clash.
        also:
          - Rename one of them.
          - Merge them into a single generic method.
    misconceptions:
      - claim: Giving the two methods different return types resolves the clash.
        correction: Java does not overload on return type, so it is still a name clash.
      - claim: Renaming the parameters would resolve the clash.
        correction: Parameter names are not part of a method's signature.
      - claim: Making one of the methods static or private fixes it.
        correction: Modifiers are not part of the signature, so the methods still clash.
      - claim: One `save(List<Object>)` method would accept both lists.
        correction: Generics are invariant, so accepting both needs `List<?>` or a type parameter.
    hint: What parameter types end up in the class file?

  - id: java/static-field-type-parameter
    difficulty: medium
    question: >-
      In `class Box<T>`, why is `static T last;` illegal, and how can a static method of `Box` still be generic?
    answer: >-
      A static field is shared by all parameterisations of the class, since there is only one `Box` class. `T` is chosen
      separately for each instance, so the one field would have to be a string and an integer at once. A static method
      can declare its own type parameter, as in `static <U> Box<U> of(U value)`.
    key_points:
      - text: A static field is shared by all parameterisations of the class.
        also:
          - T belongs to instances, while statics belong to the class.
          - Boxes of strings and of integers would use the same single field.
      - text: A static method can declare its own type parameter.
        also:
          - Give the method its own type variable.
          - Put a new type parameter before the method's return type.
    misconceptions:
      - claim: Each parameterisation of Box gets its own static fields.
        correction: That is true in C# and C++. Java has one class and one set of static fields.
      - claim: Making the field final would make `static T` legal.
        correction: The class's type parameter is unavailable in every static context, final or not.
      - claim: A generic class cannot have any static fields.
        correction: It can, provided that they do not use the class's type parameters.
      - claim: A static method's own `<T>` is the same as the class's `T`.
        correction: It is a separate type parameter that merely shares the name.
    hint: Create boxes of two different types, and ask what `last` holds.

  - id: java/heap-pollution-late-failure
    difficulty: hard
    question: |-
      What happens when this runs, and why does it fail where it does?

      ```java
      List<String> names = new ArrayList<>();
      List raw = names;
      raw.add(42);
      System.out.println(names.size());
      String first = names.get(0);
      ```
    answer: >-
      It prints `1`, and then the last line throws `ClassCastException`. The add succeeds because erasure leaves the
      list with no run-time check of its element type, and the raw reference bypasses the compiler's check. The compiler
      inserts a cast to `String` where the element is read, and that cast fails. This is called heap pollution.
    key_points:
      - text: The code prints 1 and then throws ClassCastException on the last line.
        also:
          - 1, then ClassCastException at get.
          - The size is printed as one, and reading the element fails with a cast error.
      - text: The list has no run-time check of its element type.
        also:
          - Erasure lets the add succeed.
          - Through the raw reference, the list takes any object.
      - text: The compiler inserts a cast to String where the element is read.
        also:
          - get has a hidden cast.
          - The type is only checked when the value is assigned to a String.
    misconceptions:
      - claim: The add call throws, because the list knows that it holds strings.
        correction: An `ArrayList` does not know. `Collections.checkedList` adds such a check.
      - claim: Assigning `names` to `raw` makes a copy of the list.
        correction: Both variables refer to the same list.
      - claim: The failure on the last line is an `ArrayStoreException`.
        correction: It is a `ClassCastException`, from the cast that the compiler inserts.
      - claim: Heap pollution is a kind of memory leak.
        correction: It means that a variable of a parameterised type refers to an object not matching that type.
    hint: Rewrite it as it would have been written in Java 1.4.

  - id: java/comparable-super-bound
    difficulty: hard
    question: >-
      Why would a method `max(List<T> items)`
      declare `<T extends Comparable<? super T>>` rather than `<T extends Comparable<T>>`? Give
      a case in which it matters.
    answer: >-
      The wildcard accepts types that inherit their comparison from a supertype. Suppose that `Animal` implements
      `Comparable<Animal>` and `Dog` extends it. `Dog` is comparable to `Animal` rather than to `Dog`, so the stricter
      bound rejects `Dog` as `T`. Anything that can compare animals can compare dogs, so the looser bound is just as
      safe.
    key_points:
      - text: The wildcard accepts types that inherit their comparison from a supertype.
        also:
          - T may be comparable to a superclass.
          - It also works when compareTo is defined for a parent class.
      - text: The stricter bound rejects a subclass such as Dog whose parent implements Comparable.
        also:
          - Dog is only Comparable of Animal, so it fails the plain bound.
          - Without the wildcard, a child class that reuses its parent's ordering cannot be T.
    misconceptions:
      - claim: A subclass of a Comparable class automatically implements Comparable of its own type.
        correction: >-
          It inherits the parent's exact parameterisation, and cannot implement the interface again with another.
      - claim: "`? super T` means `T` or any of its subclasses."
        correction: It means `T` or any of its supertypes.
      - claim: "`Dog` could simply implement `Comparable<Dog>` as well."
        correction: A class cannot implement the same generic interface with two different type arguments.
      - claim: With the stricter bound, the mismatch shows up as a `ClassCastException`.
        correction: Bounds are checked by the compiler, so a mismatch is a compile error.
    hint: Extend a class that already has a natural order, and list the child's interfaces.

  - id: java/generic-varargs-safety
    difficulty: hard
    question: >-
      Why does the compiler warn about `static <T> void log(T... items)`, and when is it right to add `@SafeVarargs`?
    answer: >-
      Varargs are passed in an array, and an array cannot enforce an erased generic element type, so heap pollution is
      possible. `@SafeVarargs` is right when the method only reads the elements, neither storing into the array nor
      letting it escape. Returning it is unsafe, for example, since it may really be an `Object[]`. The annotation
      merely suppresses the warnings.
    key_points:
      - text: Varargs use an array, which cannot enforce an erased generic type.
        also:
          - A generic varargs array risks heap pollution.
          - The hidden array does not know the real T at run time.
      - text: SafeVarargs is right when the method neither stores into the array nor exposes it.
        also:
          - Use it only if the method just reads the items.
          - The array must not be written to or handed to other code.
    misconceptions:
      - claim: The SafeVarargs annotation makes the compiler verify that the method is safe.
        correction: It is the author's promise. The method's body is not checked.
      - claim: "`@SafeVarargs` can go on any varargs method, even an overridable one."
        correction: It is allowed only on constructors and on static, final or private methods.
      - claim: The annotation adds run-time type checks to the array.
        correction: It changes nothing at run time; it only suppresses warnings.
      - claim: Any static or final varargs method is automatically safe.
        correction: Those modifiers only permit the annotation; safety depends on how the array is used.
    hint: What does the compiler create at each call site?

  - id: java/super-type-token
    difficulty: hard
    question: >-
      If generics are erased, how can a JSON library learn the element type from `new TypeReference<List<User>>() {}`,
      and why do the braces matter?
    answer: >-
      The braces create an anonymous subclass of `TypeReference`. A class's generic superclass, with its type arguments,
      is recorded in the class file, because erasure drops type arguments from objects but keeps them in declarations.
      The library reads that type by reflection with `getGenericSuperclass`. A plain `List.class` could say nothing
      about the elements.
    key_points:
      - text: The braces create an anonymous subclass of TypeReference.
        also:
          - They make an anonymous class.
          - The braces declare a new little class that extends the generic one.
      - text: A class's generic superclass is recorded in the class file.
        also:
          - Declarations keep their generic signatures.
          - The type argument in an extends clause survives as metadata.
      - text: The library reads the type by reflection.
        also:
          - It calls getGenericSuperclass.
          - It inspects the subclass at run time to find the parameterised type.
    misconceptions:
      - claim: Erasure removes every trace of generics from class files.
        correction: Generic signatures of classes, fields and methods are kept as metadata.
      - claim: The braces are double-brace initialisation of the object.
        correction: They are an empty class body, which declares an anonymous subclass.
      - claim: You could just pass `List<User>.class` instead.
        correction: Class literals cannot have type arguments, so that does not compile.
      - claim: "`new TypeReference<List<T>>() {}` captures the caller's actual `T` too."
        correction: It records only the type variable `T`, not the type that the caller chose.
    hint: Count the class files that compiling this expression produces.
