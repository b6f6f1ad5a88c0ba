track: java
topic: java-core
title: Core language
questions:
  - id: java/equals-vs-double-equals
    difficulty: easy
    question: >-
      What is the difference between `==` and `equals` when you compare two strings?
    answer: >-
      On objects, `==` checks whether two references point to the same object. `String.equals` compares the characters,
      so it is true for any two strings with the same text. You almost always want `equals`: `==` can seem to work
      because identical literals share one pooled object, and then fail on text read at run time.
    key_points:
      - text: The == operator checks whether two references point to the same object.
        also:
          - == compares references.
          - Double equals tells you whether both variables are the very same instance in memory.
      - text: The equals method compares the contents of the strings.
        also:
          - equals compares values.
          - Calling equals checks whether the two have the same characters.
    misconceptions:
      - claim: Two strings with the same text are always the same object.
        correction: Literals and constants are pooled, but strings built at run time are usually separate objects.
      - claim: "`==` compares the hash codes of the two strings."
        correction: "`==` compares references; distinct objects can have the same hash code."
      - claim: "`equals` compares contents for every class by default."
        correction: "`Object.equals` compares identity; a class must override it to compare contents."
      - claim: "`String.equals` ignores differences between upper and lower case."
        correction: "`equals` is case-sensitive; `equalsIgnoreCase` ignores case."
    hint: Think of two printed copies of one book.

  - id: java/primitives-vs-wrappers
    difficulty: easy
    question: >-
      How does `int` differ from `Integer`, and when do you have to use `Integer`?
    answer: >-
      An `int` is a primitive that holds the number directly, while an `Integer` is an object that wraps one. An
      `Integer` can be null and an `int` cannot, so you need it when a value may be missing. You also need it with
      generics, such as `List<Integer>`, because type arguments cannot be primitives. Autoboxing converts between the
      two.
    key_points:
      - text: An int is a primitive, while an Integer is an object.
        also:
          - Primitive versus wrapper class.
          - An int is just the raw number, and Integer boxes that number in an object.
      - text: An Integer can be null, unlike an int.
        also:
          - Integer is nullable.
          - You need Integer when the value might be missing.
      - text: Generic types such as collections require Integer instead of int.
        also:
          - Generics need wrappers.
          - You cannot declare a List of int, so you use Integer there.
    misconceptions:
      - claim: Unboxing a null Integer gives zero.
        correction: It throws `NullPointerException`.
      - claim: An `Integer` can hold larger numbers than an `int`.
        correction: Both have the same 32-bit range.
      - claim: "`Integer` is mutable, so a method can change its value."
        correction: "`Integer` is immutable; a different value means a different object."
      - claim: Primitives always live on the stack, even as fields.
        correction: A primitive instance field is stored inside its object on the heap.
    hint: Imagine replacing every `Integer` in a program with `int`. What stops compiling?

  - id: java/static-members
    difficulty: easy
    question: >-
      What does `static` mean for a field, and why can a static method not use instance fields directly?
    answer: >-
      A static field belongs to the class, so there is one copy shared by all instances, and it exists even if none has
      been created. A static method is likewise called on the class rather than on an object. It has no `this`, so there
      is no instance whose fields it could read unless you give it a reference to one.
    key_points:
      - text: A static field belongs to the class and is shared by all instances.
        also:
          - One copy per class.
          - Every object of the class sees the same single variable.
      - text: A static method has no current instance to read fields from.
        also:
          - There is no this.
          - A static method is not called on an object, so it cannot know whose fields you mean.
    misconceptions:
      - claim: A static field's value cannot be changed.
        correction: That is what `final` does. A field that is only `static` can be reassigned.
      - claim: Static fields are automatically thread-safe.
        correction: Threads share static fields, so mutable ones need synchronisation like any shared data.
      - claim: Instance methods cannot access static fields either.
        correction: Instance methods can use static fields directly.
      - claim: Subclasses can override static methods as usual.
        correction: Static methods can only be hidden, and the call is chosen at compile time.
    hint: Create three objects of a class. How many of each field are there?

  - id: java/string-concat-in-loop
    difficulty: medium
    question: >-
      Why is building a long string with `+=` in a loop slow, and what would you do instead?
    answer: >-
      Strings are immutable, so `+=` cannot extend the existing one. Each concatenation creates a new string and copies
      all the characters so far, which makes the whole loop quadratic in the length of the result. I would use a
      `StringBuilder`, which appends to a growable buffer in amortised constant time per character, and call `toString`
      once at the end.
    key_points:
      - text: Java strings are immutable.
        also:
          - Strings cannot change.
          - Once a String has been created, you cannot modify its text.
      - text: Each concatenation copies the text so far into a new string.
        also:
          - Every += allocates a new String.
          - Each time round the loop, everything built so far gets copied again.
      - text: A StringBuilder should be used to build the string.
        also:
          - Use StringBuilder.
          - Append the pieces to one mutable buffer and turn that into a string at the end.
    misconceptions:
      - claim: The compiler turns the whole loop into a single StringBuilder, so there is no cost.
        correction: >-
          `javac` optimises each concatenation expression by itself. Every iteration still produces a new string.
      - claim: Every intermediate string is added to the string pool.
        correction: Strings built at run time are ordinary heap objects unless you call `intern`.
      - claim: The discarded strings can never be garbage collected.
        correction: They are collected normally; the cost lies in allocating and copying them.
      - claim: "`StringBuilder` is thread-safe as well as faster."
        correction: "`StringBuilder` is not synchronised, so sharing one between threads needs a lock."
    hint: What happens to the first thousand characters when you add one more?

  - id: java/pass-by-value
    difficulty: medium
    question: |-
      What does this print, and why?

      ```java
      static void change(StringBuilder s) {
          s.append("b");
          s = new StringBuilder("x");
      }

      public static void main(String[] args) {
          var text = new StringBuilder("a");
          change(text);
          System.out.println(text);
      }
      ```
    answer: >-
      It prints `ab`. Java is always pass by value, and for an object the method receives a copy of the reference. Both
      references point to the same builder at first, so `append` changes the object that the caller sees. Reassigning
      the parameter only redirects the method's own copy and leaves the caller's variable alone.
    key_points:
      - text: The code prints ab.
        also:
          - ab.
          - The output is a followed by b.
      - text: The append call changes the same object that the caller refers to.
        also:
          - append mutates the shared object.
          - Both variables point at one builder, so the caller sees the added letter.
      - text: Reassigning the parameter changes only the method's copy of the reference.
        also:
          - The reference is passed by value.
          - Pointing s at a new builder does nothing to the caller's variable.
    misconceptions:
      - claim: Java uses pass by reference for objects.
        correction: >-
          It passes a copy of the reference. With true pass by reference, the assignment would change the caller's
          variable.
      - claim: "`StringBuilder` is immutable, just like `String`."
        correction: "`StringBuilder` is mutable, and `append` changes it in place."
      - claim: With a `String` parameter, `+=` would change the caller's text too.
        correction: Strings are immutable, so `+=` would only reassign the method's own parameter.
      - claim: Declaring the parameter `final` would prevent the append.
        correction: "`final` prevents only reassignment of the parameter, not changes to the object."
    hint: Draw each variable as an arrow, and redraw after every line.

  - id: java/final-keyword
    difficulty: medium
    question: >-
      What does `final` mean on a variable, a method and a class? Can you add to a list held in a `final` variable?
    answer: >-
      A final variable can be assigned only once, a final method cannot be overridden, and a final class cannot be
      extended. You can still add to a mutable list held in a final variable, because `final` fixes the reference and
      not the object behind it. To stop changes to the contents you need an unmodifiable list, such as one from
      `List.of`.
    key_points:
      - text: A final variable cannot be reassigned.
        also:
          - Final variables are assigned once.
          - After you set a final variable, you cannot point it at something else.
      - text: A final method cannot be overridden.
        also:
          - No overriding final methods.
          - A subclass cannot replace a method marked final.
      - text: A final class cannot be extended.
        also:
          - No subclassing final classes.
          - Nothing can inherit from a class marked final.
      - text: A list held in a final variable can still be modified.
        also:
          - Yes, you can still add.
          - Only the reference is fixed, so the list's contents can change.
    misconceptions:
      - claim: Declaring a variable final makes the object immutable.
        correction: It only prevents reassigning the variable. The object's own methods can still change it.
      - claim: A final method cannot be overloaded either.
        correction: "`final` prevents overriding only; overloads are still allowed."
      - claim: You cannot create instances of a final class.
        correction: A final class can be instantiated normally, as `String` is.
      - claim: A final field must be assigned on the line that declares it.
        correction: It can instead be assigned once in a constructor or an initialiser block.
    hint: In each of the three places, one particular thing becomes a compile error.

  - id: java/equals-hashcode-contract
    difficulty: medium
    question: >-
      Why must you override `hashCode` when you override `equals`? What goes wrong if you do not?
    answer: >-
      The contract says that equal objects must have the same hash code. The `hashCode` inherited from `Object` is based
      on identity, so two equal instances will usually get different hash codes. Hash-based collections then look in the
      wrong place: a `HashMap` fails to find an equal key, and a `HashSet` keeps duplicates. Compute both methods from
      the same fields.
    key_points:
      - text: Equal objects must have the same hash code.
        also:
          - Equal implies same hash.
          - If equals says two things match, their hashCode values have to match as well.
      - text: Without a matching hashCode, hash-based collections fail to recognise equal objects.
        also:
          - HashMap lookups miss.
          - A HashSet can end up holding duplicates because they land in different buckets.
    misconceptions:
      - claim: Two objects with the same hash code must be equal.
        correction: The rule runs one way only. Unequal objects may share a hash code, which is a collision.
      - claim: Overriding only `equals` causes a compile error.
        correction: It compiles; the fault appears at run time in hash-based collections.
      - claim: "`ArrayList.contains` also fails without a matching `hashCode`."
        correction: "`ArrayList.contains` uses only `equals`."
      - claim: A hash collision makes `HashMap` overwrite the other key's entry.
        correction: Colliding keys share a bucket, and `equals` tells them apart.
    hint: Which library classes call both methods, and in what order?

  - id: java/integer-cache
    difficulty: hard
    question: |-
      With default JVM settings, what does this print, and why?

      ```java
      Integer a = 127, b = 127;
      Integer c = 128, d = 128;
      System.out.println((a == b) + " " + (c == d));
      ```
    answer: >-
      It prints `true false`. On two `Integer` operands, `==` compares references rather than values. Autoboxing calls
      `Integer.valueOf`, which caches the values from -128 to 127, so `a` and `b` are the same object. By default 128 is
      outside the cache, so `c` and `d` are separate objects. Compare wrappers with `equals`.
    key_points:
      - text: The code prints true false.
        also:
          - true false.
          - The first comparison is true and the second is false.
      - text: The == operator compares Integer objects by reference.
        also:
          - == checks identity.
          - Double equals asks whether the two boxes are the same object, not the same number.
      - text: Autoboxing reuses cached Integer objects for values from -128 to 127.
        also:
          - Small Integers are cached.
          - Java shares one object for 127, but makes a new one each time for 128.
    misconceptions:
      - claim: Using == on two Integers unboxes them and compares the numbers.
        correction: "`==` unboxes only when the other operand is a primitive."
      - claim: 128 overflows, because an `Integer` holds only one byte.
        correction: An `Integer` holds 32 bits; 127 is merely the default top of the cache.
      - claim: "`new Integer(127)` also returns the cached object."
        correction: "`new` always creates a distinct object; `valueOf` and autoboxing use the cache."
      - claim: Comparing primitive ints with `==` also fails above 127.
        correction: Primitives are compared by value across their whole range.
    hint: What method call does the compiler insert for each assignment?

  - id: java/overflow-before-widening
    difficulty: hard
    question: |-
      This should hold 30 days in milliseconds, but the result is negative even though the variable is a `long`. Why, and how do you fix it?

      ```java
      long millis = 30 * 24 * 60 * 60 * 1000;
      ```
    answer: >-
      All the operands are `int`, so the multiplication is done in 32-bit arithmetic, and only the finished result is
      widened to `long`. The true product, about 2.6 billion, exceeds the largest `int`, so it silently overflows and
      wraps round to a negative number. Make the first operand a `long` by writing `30L`, or use
      `Duration.ofDays(30).toMillis()`.
    key_points:
      - text: The multiplication is done in int arithmetic before the result becomes a long.
        also:
          - The operands are all ints.
          - Java works out the right side in 32 bits and converts it only afterwards.
      - text: The product overflows the int range.
        also:
          - Integer overflow.
          - The number is too big for an int, so it wraps round to a negative.
      - text: Making an operand a long fixes the calculation.
        also:
          - Write 30L.
          - Do the arithmetic in long, with an L suffix or a cast on one of the numbers.
          - Use Duration.ofDays(30).toMillis().
    misconceptions:
      - claim: Casting the whole bracketed expression to long fixes it.
        correction: >-
          The damage is done before that cast runs. An operand must be a `long` before the product gets too large.
      - claim: The true result is too big even for a `long`.
        correction: A `long` holds about nine quintillion, far more than 2.6 billion.
      - claim: Declaring the variable as `double` would fix it.
        correction: The `int` multiplication would still overflow before the conversion.
      - claim: Java normally throws `ArithmeticException` when an `int` overflows.
        correction: Ordinary operators wrap silently; methods such as `Math.multiplyExact` throw.
    hint: Does the left side of an assignment affect how the right side is evaluated?

  - id: java/ternary-unboxing-null
    difficulty: hard
    question: |-
      What happens when this runs, and why?

      ```java
      Map<String, Integer> stock = new HashMap<>();
      boolean closed = false;
      Integer count = closed ? 0 : stock.get("pens");
      System.out.println(count);
      ```
    answer: >-
      It throws `NullPointerException`. When one branch of a conditional expression is an `int` and the other is an
      `Integer`, the expression has type `int`, whatever it is assigned to. The map returns null for the missing key,
      and Java tries to unbox that null. Writing `Integer.valueOf(0)` in the first branch would avoid the unboxing.
    key_points:
      - text: The code throws NullPointerException.
        also:
          - NPE.
          - The program crashes with a null pointer error before printing anything.
      - text: Mixing int and Integer branches gives the conditional expression the type int.
        also:
          - The ternary's type is int.
          - Because the 0 is a primitive, the other branch is converted to a primitive too.
      - text: Java tries to unbox the null that the map returns.
        also:
          - Null gets unboxed.
          - The key is missing, so get gives null, which cannot be turned into an int.
    misconceptions:
      - claim: The code prints null, because an Integer variable can hold null.
        correction: The value is unboxed before it is boxed again for the assignment, so it never reaches the variable.
      - claim: "`HashMap.get` throws an exception when the key is missing."
        correction: "`get` returns null; the exception comes from unboxing that null."
      - claim: The ternary operator evaluates both branches before choosing one.
        correction: Only the selected branch is evaluated.
      - claim: Declaring `count` as an `int` would fix it.
        correction: The null would still be unboxed; `getOrDefault` can supply a number for a missing key.
    hint: Write down the static type of each part of the third line.

  - id: java/field-defaults-vs-locals
    difficulty: easy
    question: >-
      What values do an `int` field and a `String` field have if you never assign them? What happens if you read a local
      variable that you never assigned?
    answer: >-
      Fields are given default values when the object is created. An `int` field defaults to zero, and a `String` field
      defaults to null, like every other reference. Local variables get no default. Reading an unassigned local variable
      is a compile error, because the compiler insists on an assignment along every path before the read.
    key_points:
      - text: An int field defaults to zero and a String field defaults to null.
        also:
          - The fields are 0 and null.
          - The number starts at zero and the string starts as a null reference.
      - text: Reading an unassigned local variable is a compile error.
        also:
          - An uninitialised local does not compile.
          - The compiler makes you set a local before you use it.
    misconceptions:
      - claim: An unassigned String field holds the empty string.
        correction: It holds null, so calling a method on it throws `NullPointerException`.
      - claim: An unassigned local variable holds garbage, as in C.
        correction: Java never exposes garbage values; the compiler rejects the read.
      - claim: An `Integer` field also defaults to zero.
        correction: "`Integer` is a reference type, so it defaults to null."
      - claim: Merely declaring a local variable without a value is an error.
        correction: The declaration is legal; only reading it before assignment is an error.
    hint: Do the same rules apply inside a method as in the body of a class?

  - id: java/why-strings-are-immutable
    difficulty: medium
    question: >-
      What does Java gain by making `String` immutable? Think about both sharing strings and using them as map keys.
    answer: >-
      Immutable strings can be shared safely, because nobody can change the text under another user. That allows one
      pooled object for identical literals, use across threads without locks, and trust in a file name that has been
      validated. A string's hash code never changes, so it can be cached and the string is a reliable map key.
    key_points:
      - text: Immutable strings can be shared safely.
        also:
          - Immutability makes the string pool and sharing between threads safe.
          - Many parts of a program can use one string without anyone altering it for the rest.
      - text: A string's hash code never changes.
        also:
          - The hash can be computed once and cached.
          - A string key always stays in the right bucket of a map.
    misconceptions:
      - claim: Strings are immutable simply because the class is declared final.
        correction: >-
          `final` only stops subclassing. The contents are private and no method changes them; `StringBuilder` is final
          too.
      - claim: Every string is automatically stored in the string pool.
        correction: Literals and constants are pooled; strings built at run time are not unless interned.
      - claim: Immutability makes `String` the safest place to keep passwords.
        correction: A string cannot be wiped from memory, whereas a `char[]` can be cleared after use.
      - claim: Immutability guarantees that different strings have different hash codes.
        correction: Different strings can collide, as `"Aa"` and `"BB"` do.
    hint: Imagine that any method you called could edit the text you gave it.

  - id: java/stringbuilder-vs-stringbuffer
    difficulty: easy
    question: >-
      How does `StringBuilder` differ from `StringBuffer`, and which would you use for a local variable?
    answer: >-
      Both are mutable sequences of characters with almost the same methods. `StringBuffer` is synchronised, while
      `StringBuilder` is not. I would use `StringBuilder` for a local variable, since only one thread touches it and
      locking would be needless overhead. `StringBuffer` is the older class and is seldom needed in new code.
    key_points:
      - text: StringBuffer is synchronised, while StringBuilder is not.
        also:
          - Only StringBuffer is thread-safe.
          - StringBuffer takes a lock in its methods and StringBuilder skips that.
      - text: StringBuilder is the better choice for a local variable.
        also:
          - Use StringBuilder locally.
          - With just one thread involved I would pick StringBuilder.
    misconceptions:
      - claim: StringBuffer is immutable, just like String.
        correction: Both `StringBuffer` and `StringBuilder` change their contents in place.
      - claim: "`StringBuffer` makes a whole chain of appends atomic."
        correction: Each call is synchronised separately, so other threads can append in between.
      - claim: "`StringBuffer` is deprecated in current Java."
        correction: It is seldom needed, but it is not deprecated.
      - claim: "`StringBuffer` has a fixed size, whereas `StringBuilder` grows."
        correction: Both grow automatically as you append.
    hint: Compare the modifiers on their `append` methods.

  - id: java/plus-left-to-right
    difficulty: easy
    question: |-
      What does this print, and why?

      ```java
      System.out.println(1 + 2 + "3" + 4 + 5);
      ```
    answer: >-
      It prints `3345`. The plus operator is evaluated from left to right. The first two operands are both numbers, so
      they add up to 3. Once either operand is a string, plus concatenates instead of adding, which gives `33`, then
      `334` and finally `3345`. Brackets round the last two numbers would make them add first.
    key_points:
      - text: The code prints the text 3345.
        also:
          - It prints 3345.
          - The output is 3345.
      - text: The plus operator is evaluated from left to right.
        also:
          - Plus is left-associative.
          - Java adds 1 and 2 first, before it reaches the string.
      - text: Plus concatenates once either operand is a string.
        also:
          - After the string, plus means concatenation.
          - The 4 and the 5 are turned into text and joined on.
    misconceptions:
      - claim: One string anywhere in the expression turns every number into text, giving 12345.
        correction: Each `+` looks only at its own two operands, so `1 + 2` is ordinary addition.
      - claim: String concatenation has lower precedence than numeric addition.
        correction: Both use the same `+` operator, with one precedence, grouping from left to right.
      - claim: Java converts the string "3" to a number before adding.
        correction: "`+` never parses a string; it converts the other operand to text."
      - claim: A `char` '3' in place of the string would print the same.
        correction: A `char` is added as a number, so the result would be 63.
    hint: Put in the brackets that the compiler implies.

  - id: java/integer-division-to-double
    difficulty: easy
    question: |-
      What does this print, and why? How would you get the exact average?

      ```java
      int total = 7, count = 2;
      double average = total / count;
      System.out.println(average);
      ```
    answer: >-
      It prints `3.0`. Dividing two ints is integer division, which discards the fraction, and only then is the result
      converted to a `double` for the assignment. Casting one operand to `double` before dividing gives the exact
      average, so I would write `(double) total / count`.
    key_points:
      - text: The code prints the value 3.0.
        also:
          - It prints 3.0.
          - The output is three point zero.
      - text: Dividing two ints discards the fraction.
        also:
          - Integer division truncates.
          - Both operands are whole numbers, so the half is thrown away.
      - text: Casting one operand to double before dividing gives the exact average.
        also:
          - Write (double) total / count.
          - Make one of the two numbers floating point first.
    misconceptions:
      - claim: Assigning to a double variable makes the division floating point.
        correction: The operand types alone decide the kind of division. The conversion comes afterwards.
      - claim: Integer division rounds to the nearest whole number.
        correction: It truncates towards zero, discarding the fraction.
      - claim: Writing `(double) (total / count)` gives 3.5.
        correction: The bracketed integer division happens first, so it still gives 3.0.
      - claim: You have to cast both operands to `double`.
        correction: One is enough, because the other is promoted automatically.
    hint: What type does the right side have by itself?

  - id: java/money-in-double
    difficulty: medium
    question: >-
      A colleague stores prices as `double`, and totals are sometimes a penny out. Why, and what would you use instead?
    answer: >-
      A `double` is binary floating point, so it cannot represent most decimal fractions, such as 0.1, exactly. The tiny
      errors build up and show when a total is rounded or compared. Money should be stored in `BigDecimal` or as a whole
      number of pennies. I would create each `BigDecimal` from a string and choose the rounding mode explicitly.
    key_points:
      - text: A double cannot represent most decimal fractions exactly.
        also:
          - Binary floating point only approximates 0.1.
          - Prices are stored as close approximations, which causes rounding errors.
      - text: Money should be stored in BigDecimal or as whole pennies.
        also:
          - Use BigDecimal for prices.
          - Keep amounts as a long count of cents.
    misconceptions:
      - claim: Calling new BigDecimal(0.1) gives exactly one tenth.
        correction: It preserves the error already in the `double`. Pass the string `"0.1"` instead.
      - claim: Switching to `float` would avoid the rounding errors.
        correction: "`float` is also binary floating point, and is even less precise."
      - claim: "`BigDecimal` can represent any division exactly, even one third."
        correction: A non-terminating quotient needs rounding, or `divide` throws `ArithmeticException`.
      - claim: "`BigDecimal.add` updates the total in place."
        correction: "`BigDecimal` is immutable, so you must keep the value that `add` returns."
    hint: Try writing one third with a fixed number of digits.

  - id: java/switch-fall-through
    difficulty: easy
    question: |-
      What does this print, and why?

      ```java
      int level = 2;
      switch (level) {
          case 1: System.out.print("A");
          case 2: System.out.print("B");
          case 3: System.out.print("C"); break;
          default: System.out.print("D");
      }
      ```
    answer: >-
      It prints `BC`. The switch jumps to the matching label, which is case 2, and prints B. Without a `break`,
      execution falls through into the next case, so it prints C as well. The `break` after C leaves the switch, and the
      default branch is never reached.
    key_points:
      - text: The code prints the letters BC.
        also:
          - It prints BC.
          - The output is B followed by C.
      - text: Without a break, execution falls through into the next case.
        also:
          - Case 2 falls through.
          - Nothing stops it after B, so it carries on into case 3.
    misconceptions:
      - claim: Only the statements of the matching case are ever run.
        correction: >-
          With colon labels, the match picks the starting point only. Execution goes on until something leaves the
          switch.
      - claim: Arrow-style cases fall through in the same way.
        correction: Cases written with `->` never fall through.
      - claim: Every switch statement must have a default branch.
        correction: A classic switch statement compiles without `default` and does nothing if no case matches.
      - claim: Java checks each following case's value again while falling through.
        correction: After the first match, later labels are ignored and their statements simply run.
    hint: Treat each label as a place to jump to.

  - id: java/short-circuit-vs-bitwise-and
    difficulty: easy
    question: >-
      When `name` is null, `name != null && name.isEmpty()` is false, but the same test with a single `&` throws. Why?
    answer: >-
      The `&&` operator short-circuits: it skips the right operand when the left one is false, so `isEmpty` is never
      called. The single `&` operator always evaluates both operands, even on booleans. It therefore calls `isEmpty` on
      a null reference, which throws `NullPointerException`.
    key_points:
      - text: The && operator skips the right operand when the left is false.
        also:
          - Double ampersand short-circuits.
          - With && Java stops as soon as the null check fails.
      - text: The single & operator always evaluates both operands.
        also:
          - A single ampersand does not short-circuit.
          - With one ampersand, isEmpty is still called on the null reference.
    misconceptions:
      - claim: A single & cannot be applied to booleans.
        correction: It is a bitwise operator on integers and a logical operator on booleans.
      - claim: A single `&` evaluates its right operand first.
        correction: It evaluates the left operand first and then the right.
      - claim: The `||` operator always evaluates both sides.
        correction: "`||` short-circuits too, skipping the right operand when the left is true."
      - claim: With `&&`, the order of the two checks does not matter.
        correction: The null check must come first, or `isEmpty` is called on null.
    hint: Count the method calls that each version makes.

  - id: java/compound-assignment-cast
    difficulty: hard
    question: |-
      This compiles, although `b = b + 10` would not. Why the difference, and what does it print?

      ```java
      byte b = 120;
      b += 10;
      System.out.println(b);
      ```
    answer: >-
      It prints `-126`. Arithmetic on a byte is promoted to `int`, and an `int` result cannot be assigned back to a byte
      without a cast. Compound assignment includes an implicit cast to the variable's type. The sum is 130, which does
      not fit in a byte, so the cast keeps the low eight bits and the value wraps round.
    key_points:
      - text: The code prints the value -126.
        also:
          - It prints -126.
          - The byte wraps round to minus 126.
      - text: Arithmetic on a byte is promoted to int.
        also:
          - b + 10 is an int.
          - The plain sum has type int, which cannot go into a byte without a cast.
      - text: Compound assignment includes an implicit cast to the variable's type.
        also:
          - += casts back to byte.
          - The short form silently narrows the result for you.
    misconceptions:
      - claim: The += form is exactly the same as writing b = b + 10.
        correction: It means `b = (byte) (b + 10)`, with `b` evaluated once.
      - claim: A Java `byte` holds values from 0 to 255.
        correction: A `byte` is signed and ranges from -128 to 127.
      - claim: Adding two `byte` variables gives a `byte`.
        correction: Both are promoted, so the sum is an `int`.
      - claim: Writing `b = (byte) b + 10` would compile.
        correction: That casts only `b`; the whole sum needs the cast, as in `(byte) (b + 10)`.
    hint: Work out the static type of each right side.

  - id: java/post-increment-self-assign
    difficulty: medium
    question: |-
      What does this print, and why?

      ```java
      int i = 5;
      i = i++;
      System.out.println(i);
      ```
    answer: >-
      It prints `5`. Post-increment evaluates to the old value of the variable, which is 5, and sets `i` to 6 as a side
      effect. The assignment happens last and overwrites the increment with the old value. Java defines this order
      exactly, so every JVM gives the same result.
    key_points:
      - text: The code prints the value 5.
        also:
          - It prints 5.
          - The variable is still five at the end.
      - text: Post-increment evaluates to the old value of the variable.
        also:
          - i++ returns the old value.
          - The expression gives back what i held before one was added.
      - text: The assignment overwrites the increment with the old value.
        also:
          - The assignment undoes the increment.
          - i briefly becomes 6, and then 5 is stored over it.
    misconceptions:
      - claim: The increment is applied after the whole statement, so i ends as 6.
        correction: The increment happens while the right side is evaluated, before the assignment stores its value.
      - claim: Writing `i = ++i` would also print 5.
        correction: Pre-increment evaluates to the new value, so it would print 6.
      - claim: Brackets, as in `i = (i++)`, would make it print 6.
        correction: Brackets change nothing here; `i++` still evaluates to the old value.
      - claim: The `i++` operation is atomic, so it is thread-safe.
        correction: It is a separate read, addition and write, which other threads can interleave with.
    hint: Split the second line into single steps with a temporary variable.

  - id: java/array-equals-identity
    difficulty: medium
    question: |-
      What does this print, and why? How would you compare the contents?

      ```java
      int[] a = {1, 2, 3};
      int[] b = {1, 2, 3};
      System.out.println(a.equals(b));
      ```
    answer: >-
      It prints `false`. Arrays do not override `equals`, so the version inherited from `Object` compares identity, and
      these are two separate objects. `Arrays.equals` compares the contents of two arrays element by element. For nested
      arrays I would use `Arrays.deepEquals` instead.
    key_points:
      - text: The code prints the value false.
        also:
          - It prints false.
          - The output is false.
      - text: Calling equals on an array compares identity.
        also:
          - Arrays do not override equals.
          - It only checks whether a and b are the same object.
      - text: Arrays.equals compares the contents of two arrays.
        also:
          - Use Arrays.equals(a, b).
          - Call the static equals helper in java.util.Arrays.
    misconceptions:
      - claim: Calling a.equals(b) checks each element in turn, as it does for lists.
        correction: Lists override `equals`, but arrays inherit it unchanged from `Object`.
      - claim: Using `a == b` would compare the contents.
        correction: "`==` compares references, so it is false here too."
      - claim: "`Objects.equals(a, b)` would return true here."
        correction: It calls the array's own `equals`, which compares identity.
      - claim: "`Arrays.equals` ignores the order of the elements."
        correction: It compares elements position by position, so order matters.
    hint: Which class supplies the method being called?

  - id: java/clone-two-dimensional-array
    difficulty: medium
    question: |-
      What does this print, and why?

      ```java
      int[][] grid = {{1, 2}, {3, 4}};
      int[][] copy = grid.clone();
      copy[0][0] = 9;
      copy[1] = new int[] {7, 7};
      System.out.println(grid[0][0] + " " + grid[1][0]);
      ```
    answer: >-
      It prints `9 3`. A two-dimensional array is an array of references to rows. Cloning makes a shallow copy, so both
      arrays share the same rows, and writing 9 into a row shows through both. Replacing a row changes only the copy's
      outer array, so the original still holds the row that starts with 3.
    key_points:
      - text: The code prints 9 and then 3.
        also:
          - It prints 9 3.
          - The output is nine followed by three.
      - text: Cloning makes a shallow copy that shares the same rows.
        also:
          - The clone is shallow.
          - Only references to the inner arrays are copied.
      - text: Replacing a row changes only the copy's outer array.
        also:
          - The outer arrays are separate.
          - Pointing copy[1] at a new row leaves grid alone.
    misconceptions:
      - claim: Calling clone duplicates every nested array as well.
        correction: It copies one level. For a deep copy, clone each row too.
      - claim: "`Arrays.copyOf` would make a deep copy of the grid."
        correction: "`Arrays.copyOf` is shallow too, so each row must be copied separately."
      - claim: "`System.arraycopy` on the outer array would duplicate the rows too."
        correction: It copies only the row references, so the rows are still shared.
      - claim: Cloning a plain `int[]` also shares its values with the original.
        correction: Primitive values are copied, so that clone is fully independent.
    hint: How many array objects exist after each line?

  - id: java/string-constant-folding
    difficulty: hard
    question: |-
      What does this print, and why?

      ```java
      final String a = "ja";
      String b = "ja";
      System.out.println((a + "va") == "java");
      System.out.println((b + "va") == "java");
      ```
    answer: >-
      It prints `true` and then `false`. Because `a` is final and set from a literal, the first concatenation is a
      compile-time constant, so it shares the pooled object with the literal `"java"`. The variable `b` is not final, so
      the second concatenation creates a new string at run time, and `==` sees two different objects.
    key_points:
      - text: The code prints true and then false.
        also:
          - It prints true false.
          - The first comparison is true and the second is false.
      - text: The first concatenation is a compile-time constant that shares the pooled literal.
        also:
          - The compiler folds the final one into the interned string.
          - Since a is final, javac joins the text itself and reuses the same object.
      - text: The second concatenation creates a new string at run time.
        also:
          - b + "va" makes a new object.
          - The non-final version is built while the program runs, outside the pool.
    misconceptions:
      - claim: Every concatenation result is automatically interned.
        correction: Only constant expressions are. Other results are pooled only if you call `intern`.
      - claim: Any final string is a compile-time constant, however it is initialised.
        correction: It must be initialised with a constant expression; a method's result does not count.
      - claim: Effectively final variables are compile-time constants too.
        correction: A constant variable must be explicitly declared `final`.
      - claim: The literal assigned to `b` is not pooled, since `b` is not final.
        correction: Every string literal is pooled, so `a` and `b` refer to the same object.
    hint: The two declarations differ by one word. What does it let `javac` assume?

  - id: java/overload-widening-vs-boxing
    difficulty: hard
    question: |-
      What does `show(1)` print, and why? Which overload would run if you deleted the winner?

      ```java
      static void show(long n) { System.out.print("long"); }
      static void show(Integer n) { System.out.print("box"); }
      static void show(int... n) { System.out.print("many"); }
      ```
    answer: >-
      It prints `long`. The compiler looks for a match in three phases, and it prefers primitive widening to boxing and
      varargs. Boxing is tried in the second phase and varargs only in the last, so without the `long` overload, the
      `Integer` overload would run. This order kept older code behaving the same when Java 5 added both features.
    key_points:
      - text: The call prints the word long.
        also:
          - It prints long.
          - The overload that takes a long is chosen.
      - text: The compiler prefers primitive widening to boxing and varargs.
        also:
          - Widening beats boxing.
          - Java first tries to match without wrapping the int in an object or array.
      - text: Without the long overload, the Integer overload would run.
        also:
          - Next it would print box.
          - Boxing wins over varargs once the long version is gone.
    misconceptions:
      - claim: Integer is the closest match for an int, so that overload beats long.
        correction: Boxing is considered only when no overload applies without it.
      - claim: The JVM chooses between the overloads at run time.
        correction: The compiler chooses the overload from the arguments' declared types.
      - claim: The order in which overloads are declared breaks any tie.
        correction: Declaration order is irrelevant; a true tie is a compile error.
      - claim: An `int` argument can be widened and then boxed to `Long`.
        correction: Java never widens and then boxes an argument, so `show(Long)` would not match.
    hint: Which of these conversions already existed before Java 5?

  - id: java/abs-of-min-value
    difficulty: hard
    question: >-
      `Math.abs(key.hashCode()) % 10` picks one of ten shards, yet very rarely it gives a negative index. Why, and how
      would you fix it?
    answer: >-
      The hash code can be `Integer.MIN_VALUE`, whose positive counterpart does not fit in an `int`. `Math.abs` of
      `Integer.MIN_VALUE` therefore overflows and stays negative. Java's remainder keeps the sign of the dividend, so
      the index is -8. Using `Math.floorMod(hash, 10)` gives a non-negative index for every hash, though it moves
      existing keys with negative hashes to different shards.
    key_points:
      - text: Math.abs of `Integer.MIN_VALUE` overflows and stays negative.
        also:
          - "`abs(MIN_VALUE)` is still negative."
          - The smallest int has no positive counterpart, so abs returns it unchanged.
      - text: Using Math.floorMod gives a non-negative index for every hash.
        also:
          - Use floorMod.
          - Mask off the sign bit before taking the remainder.
          - Take the remainder first and then the absolute value.
    misconceptions:
      - claim: The % operator in Java always gives a non-negative result.
        correction: A non-zero remainder takes the sign of the left operand, so `-7 % 3` is -1.
      - claim: "`hashCode` is never supposed to return a negative number."
        correction: A hash code can be any `int`, including a negative one.
      - claim: Casting the result of `Math.abs` to `long` fixes it.
        correction: The overflow has already happened; widen the hash before calling `Math.abs`.
      - claim: Calling `Math.abs` twice on the hash would fix it.
        correction: "`Math.abs` returns `Integer.MIN_VALUE` unchanged however often you call it."
    hint: Is the range of `int` symmetric?

  - id: java/split-on-dot
    difficulty: medium
    question: |-
      What does this print, and why? How would you get the three parts?

      ```java
      String[] parts = "1.2.3".split(".");
      System.out.println(parts.length);
      ```
    answer: >-
      It prints `0`. The `split` method takes a regular expression, in which a dot matches any character. Every
      character is therefore a separator, all the pieces are empty, and trailing empty strings are dropped. Escaping the
      dot, as in `split("\\.")` or with `Pattern.quote`, gives the three parts.
    key_points:
      - text: The code prints the value 0.
        also:
          - It prints 0.
          - The resulting array is empty.
      - text: Split takes a regular expression, in which a dot matches any character.
        also:
          - The dot is a regex wildcard.
          - The argument is a pattern, so every character counts as a separator.
      - text: Escaping the dot gives the three parts.
        also:
          - Use Pattern.quote on the dot.
          - Put backslashes before the dot so that it is matched literally.
    misconceptions:
      - claim: The split method treats its argument as plain text.
        correction: It treats it as a regular expression, unlike `replace` and `indexOf`.
      - claim: You can pass the `char` '.' to `split` instead.
        correction: "`String.split` has no `char` overload; it takes a regular expression as a string."
      - claim: "`split` drops every empty string, wherever it occurs."
        correction: It drops trailing empty strings but keeps those between non-empty pieces.
      - claim: When the pattern never matches, `split` returns an empty array.
        correction: With no match, it returns one element holding the whole string.
    hint: Recall the name of the parameter in the method's documentation.

  - id: java/string-length-code-points
    difficulty: hard
    question: >-
      A string holds just one emoji, U+1F600, but its `length()` is 2. Why, and how would you step through such text
      without cutting that character in half?
    answer: >-
      The `length` method counts UTF-16 code units, and a `char` is one 16-bit unit. This emoji lies above U+FFFF, so it
      is represented by a surrogate pair of two chars. Iterating over code points, with `codePoints()` or `codePointAt`,
      keeps the pair together. Some visible symbols, such as flags, span several code points and need grapheme-aware
      handling.
    key_points:
      - text: The length method counts UTF-16 code units.
        also:
          - length counts 16-bit chars.
          - It gives the number of char values, not of Unicode characters.
      - text: The emoji is represented by a surrogate pair of two chars.
        also:
          - It is a surrogate pair.
          - The emoji does not fit in 16 bits, so it takes two chars.
      - text: Iterating over code points keeps the pair together.
        also:
          - Use codePoints().
          - Walk the string by code point instead of calling charAt.
    misconceptions:
      - claim: A Java char can hold any Unicode character.
        correction: A `char` has 65,536 values, while Unicode has room for over a million code points.
      - claim: "`length` returns the number of bytes in the string."
        correction: It counts UTF-16 code units; this emoji takes four bytes in UTF-8 or UTF-16.
      - claim: Looping over `chars()` or `toCharArray()` keeps the emoji whole.
        correction: Both yield the two surrogates separately; `codePoints()` combines them.
      - claim: Every non-ASCII character takes two chars.
        correction: Only code points above U+FFFF need two chars.
    hint: How many different values can a `char` take?

  - id: java/bigdecimal-equals-scale
    difficulty: medium
    question: |-
      What does this print, and why?

      ```java
      var a = new BigDecimal("2.0");
      var b = new BigDecimal("2.00");
      System.out.println(a.equals(b) + " " + a.compareTo(b));
      ```
    answer: >-
      It prints `false 0`. `BigDecimal.equals` compares the scale as well as the value, and these have one and two
      decimal places. The `compareTo` method compares only the numeric value, so it returns zero. As a result, a
      `HashSet` keeps both numbers while a `TreeSet` keeps one.
    key_points:
      - text: The code prints false and then 0.
        also:
          - It prints false 0.
          - equals gives false and compareTo gives zero.
      - text: BigDecimal.equals compares the scale as well as the value.
        also:
          - equals is sensitive to scale.
          - A different number of decimal places makes them unequal.
      - text: The compareTo method compares only the numeric value.
        also:
          - compareTo ignores scale.
          - For compareTo, trailing zeros make no difference.
    misconceptions:
      - claim: BigDecimal strips trailing zeros when it is constructed.
        correction: It keeps them as part of its scale unless you call `stripTrailingZeros`.
      - claim: "`BigDecimal.equals` only compares object references."
        correction: It is overridden to compare the value and the scale.
      - claim: The two values differ because of floating-point rounding.
        correction: Both are exactly two; only their scales differ.
      - claim: Scale means the total number of significant digits.
        correction: That is precision; scale is the number of digits after the decimal point.
    hint: What would `toString` give for each?

  - id: java/annotation-retention
    difficulty: medium
    question: >-
      You declare `@interface Audited {}` and put it on a method, but reflection says that the method has no such
      annotation. Why, and how do you fix it?
    answer: >-
      An annotation's retention policy decides how long it survives. By default, annotations are not retained at run
      time: the `CLASS` policy writes them to the class file but hides them from reflection. Declaring the annotation
      with `@Retention(RetentionPolicy.RUNTIME)` makes it visible to reflection. The third policy, `SOURCE`, discards it
      during compilation.
    key_points:
      - text: By default, annotations are not retained at run time.
        also:
          - The default retention is CLASS.
          - Unless told otherwise, it stays in the class file where reflection cannot see it.
      - text: Declaring RUNTIME retention makes the annotation visible to reflection.
        also:
          - Add @Retention(RUNTIME).
          - Set the annotation's retention policy to runtime.
    misconceptions:
      - claim: Adding @Target is what lets reflection find an annotation.
        correction: "`@Target` only restricts where the annotation may be written."
      - claim: The default retention policy is `SOURCE`.
        correction: The default is `CLASS`, which keeps the annotation in the class file but hides it from reflection.
      - claim: Adding `@Inherited` would make the annotation visible to reflection.
        correction: "`@Inherited` only passes class annotations to subclasses; visibility needs `RUNTIME` retention."
      - claim: Reflection sees annotations only on public methods.
        correction: Runtime annotations can be read on methods of any visibility, obtained with `getDeclaredMethod`.
    hint: Annotations can themselves be annotated.

  - id: java/nan-comparison
    difficulty: hard
    question: |-
      What does this print, and why?

      ```java
      double x = 0.0 / 0;
      Double boxed = x;
      System.out.println((x == x) + " " + boxed.equals(x));
      ```
    answer: >-
      It prints `false true`. Dividing floating-point zero by zero gives NaN rather than an exception. Under IEEE 754,
      NaN is not equal to itself with `==`. `Double.equals` deliberately treats two NaN values as equal, so that it
      stays reflexive and boxed values work as keys in hash tables. Test for it with `Double.isNaN`.
    key_points:
      - text: The code prints false and then true.
        also:
          - It prints false true.
          - The first result is false and the second is true.
      - text: NaN is not equal to itself with the == operator.
        also:
          - NaN == NaN is false.
          - x is not a number, and such a primitive compares unequal to everything.
      - text: Double.equals treats two NaN values as equal.
        also:
          - Boxed NaN equals NaN.
          - The wrapper compares bit patterns, so the two match.
    misconceptions:
      - claim: Any division by zero throws ArithmeticException.
        correction: Integer division does. Floating-point division gives an infinity or NaN.
      - claim: You can test for NaN with `x == Double.NaN`.
        correction: That comparison is always false, so use `Double.isNaN`.
      - claim: Dividing 1.0 by zero also gives NaN.
        correction: A non-zero floating-point number divided by zero gives infinity.
      - claim: Every comparison with NaN is false, including `!=`.
        correction: "`!=` is true whenever either operand is NaN."
    hint: What does `x` hold, and what contract must every wrapper class keep?
