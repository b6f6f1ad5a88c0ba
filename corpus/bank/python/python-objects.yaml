track: python
topic: python-objects
title: Classes and objects
questions:
  - id: python/method-kinds
    difficulty: easy
    question: >-
      How do an instance method, a `@classmethod` and a `@staticmethod` differ in what they receive when called?
    answer: >-
      An instance method receives the instance as its first argument, called `self` by convention. A class method
      receives the class, called `cls`, which suits alternative constructors because it works for subclasses too. A
      static method receives no implicit argument at all: it is a plain function kept in the class because it belongs
      with it.
    key_points:
      - text: An instance method receives the instance as its first argument.
        also:
          - Instance methods get `self`.
          - A normal method is handed the object it was called on.
      - text: A class method receives the class as its first argument.
        also:
          - Class methods get `cls`.
          - A classmethod is handed the class itself rather than an object.
      - text: A static method receives no implicit first argument.
        also:
          - Static methods get neither `self` nor `cls`.
          - A staticmethod sees only what the caller passes, like a plain function.
    misconceptions:
      - claim: A static method cannot be called on an instance.
        correction: It can be called on the class or on an instance, and behaves the same either way.
      - claim: "`self` and `cls` are reserved keywords in Python."
        correction: Both are ordinary parameter names, used only by convention.
      - claim: A class method called on an instance receives that instance.
        correction: A class method receives the class, even when it is called through an instance.
      - claim: Static methods cannot be inherited or overridden.
        correction: Subclasses inherit and override static methods like any other attribute.
    hint: Picture the first parameter in each signature.

  - id: python/str-vs-repr
    difficulty: easy
    question: >-
      What are `__str__` and `__repr__` each for, and what does `print(obj)` do if the class defines only `__repr__`?
    answer: >-
      `__str__` gives a readable description for end users, and is what `print` and `str` call. `__repr__` gives an
      unambiguous description for developers, seen in the interactive prompt, in debuggers and inside containers. If a
      class defines only `__repr__`, then `print` falls back to it, which makes it the one to write first.
    key_points:
      - text: "`__str__` gives readable text for end users."
        also:
          - "`__str__` is user-facing."
          - The str form is the friendly one for display.
      - text: "`__repr__` gives an unambiguous description for developers."
        also:
          - "`__repr__` is for debugging."
          - The repr form tells a programmer exactly what the object is.
      - text: "`print` falls back to `__repr__` when `__str__` is not defined."
        also:
          - "`print` then uses `__repr__`."
          - With no str method, you see the repr instead.
    misconceptions:
      - claim: If only `__str__` is defined, `repr` uses it too.
        correction: The fallback goes one way only, so `repr` would show the default class name and address.
      - claim: Printing a list calls `__str__` on each element.
        correction: A list shows its elements using `__repr__`, even when it is printed.
      - claim: Python requires `__repr__` to return valid Python code.
        correction: That is only a convention; `__repr__` may return any string.
      - claim: With neither method defined, printing the object raises an error.
        correction: The default from `object` prints the class name and an address.
    hint: Who is going to read each string?

  - id: python/property-validation
    difficulty: easy
    question: >-
      Lots of code already assigns to `account.limit` directly. You now need to reject negative values without changing
      any caller. What would you do, and why do the callers keep working?
    answer: >-
      I would turn `limit` into a property, with a setter that checks the value and raises `ValueError` if it is
      negative. The real value lives under another name, such as `_limit`. Callers keep using ordinary attribute syntax,
      because Python routes reads and assignments through the property's methods. That is why Python classes rarely
      start out with getters and setters.
    key_points:
      - text: The `limit` attribute should become a property.
        also:
          - Use `@property`.
          - Replace the plain field with a property or a similar descriptor.
      - text: A setter validates the value and rejects negatives.
        also:
          - Validate in the setter.
          - The method that runs on assignment raises an error for a bad value.
      - text: Callers keep using ordinary attribute syntax.
        also:
          - Properties keep attribute syntax.
          - A normal assignment calls the setter behind the scenes.
    misconceptions:
      - claim: Callers must add brackets to read a property, as in `account.limit()`.
        correction: A property is read like any attribute, and Python calls the getter for you.
      - claim: Assigning `self.limit` inside `__init__` bypasses the setter.
        correction: Assignments in `__init__` go through the setter too, so the initial value is validated.
      - claim: The underscore stops outside code from changing `_limit`.
        correction: The underscore is only a convention; any code can still assign to `_limit`.
      - claim: The setter should store the value by assigning to `self.limit`.
        correction: That calls the setter again, recursing until `RecursionError`; store it under another name.
    hint: Can a class run code of its own when someone assigns to one of its fields?

  - id: python/shared-class-attribute
    difficulty: medium
    question: |-
      What does this print, and why?

      ```python
      class Cart:
          items = []
          count = 0

      a, b = Cart(), Cart()
      a.items.append("tea")
      a.count += 1
      print(b.items, b.count)
      ```
    answer: >-
      It prints `['tea'] 0`. The list `items` is a class attribute shared by all instances, so appending through `a`
      changes the list that `b` sees. But `a.count += 1` is an assignment, which creates an instance attribute on `a`
      that shadows the class attribute. The class's `count` stays 0, and that is what `b` reads.
    key_points:
      - text: The code prints `['tea'] 0`.
        also:
          - The output is `['tea'] 0`.
          - "`b` sees the tea in its list, and its count is zero."
      - text: The `items` list is a class attribute shared by all instances.
        also:
          - "`items` is shared."
          - Both carts use one list that lives on the class.
      - text: Assigning to `a.count` creates an instance attribute on `a` alone.
        also:
          - "`a.count` shadows the class attribute."
          - The increment gives `a` its own count and leaves the class's value alone.
    misconceptions:
      - claim: Each instance gets its own copy of the attributes in the class body.
        correction: They live on the class. Per-instance state is normally created in `__init__`.
      - claim: Integers in a class body are copied to each instance at creation.
        correction: Nothing is copied; instances read the class's value until they are assigned their own.
      - claim: Writing `a.items = []` would empty the list for `b` too.
        correction: That creates an instance attribute on `a`, leaving the class's list unchanged.
      - claim: Python passes integers by value and lists by reference.
        correction: All objects are passed the same way; the difference here is rebinding versus mutating.
    hint: Which line changes an object, and which one binds a name?

  - id: python/eq-and-hash
    difficulty: medium
    question: >-
      You add `__eq__` to a class, and putting its instances in a set now raises `TypeError`. Why does Python do that,
      and how do you fix it safely?
    answer: >-
      Defining `__eq__` without `__hash__` makes a class unhashable. Sets rely on equal objects having equal hashes, and
      the default hash, which is based on identity, would break that rule. The fix is to define `__hash__` from the same
      fields that `__eq__` compares, and keep those fields immutable so that the hash never changes. A frozen dataclass
      does this for you.
    key_points:
      - text: Defining `__eq__` without `__hash__` makes instances unhashable.
        also:
          - Python sets `__hash__` to `None`.
          - Overriding equality removes the default hash.
      - text: Objects that compare equal must have equal hashes.
        also:
          - Equal implies same hash.
          - Hashing has to agree with equality for set lookups to work.
      - text: The fix is to define `__hash__` from the fields that `__eq__` compares.
        also:
          - Hash the same fields.
          - Add a hash method over the values used for equality, or use a frozen dataclass.
    misconceptions:
      - claim: Two unequal objects must never have the same hash.
        correction: Collisions are allowed, and the set tells such objects apart with `==`.
      - claim: Returning `id(self)` from `__hash__` is a safe fix.
        correction: Equal objects would then have different hashes, so sets would keep duplicates.
      - claim: A set rehashes an object automatically when its fields change.
        correction: A set keeps the hash from insertion, so a changed object may no longer be found.
      - claim: A plain `@dataclass` generates `__hash__` by default.
        correction: A default dataclass is unhashable; `frozen=True` gives it a hash based on its fields.
    hint: How does a set choose where to look before it compares anything?

  - id: python/context-manager-protocol
    difficulty: medium
    question: >-
      Which methods make an object work in a `with` statement, and when is each called? What happens if the block
      raises, and how can the object suppress that exception?
    answer: >-
      Python calls `__enter__` before the block and binds its result to the name after `as`. It calls `__exit__` when
      the block ends, even if the block raised an exception, in which case it passes the exception's type, value and
      traceback. If `__exit__` returns a true value, the exception is suppressed. Otherwise it carries on to the caller.
    key_points:
      - text: Python calls `__enter__` before the block runs.
        also:
          - "`__enter__` does the set-up."
          - The enter method runs at the start of the with statement.
      - text: Python calls `__exit__` when the block ends, even after an exception.
        also:
          - "`__exit__` always runs afterwards."
          - The exit method cleans up whether the block succeeds or fails.
      - text: Returning a true value from `__exit__` suppresses the exception.
        also:
          - Return `True` from `__exit__` to swallow it.
          - The error propagates unless the exit method returns something truthy.
    misconceptions:
      - claim: A `with` statement automatically swallows any exception raised in its block.
        correction: The exception propagates unless `__exit__` returns a true value.
      - claim: "`__exit__` is still called if `__enter__` raises."
        correction: "`__exit__` is called only if `__enter__` returned successfully."
      - claim: Returning from inside the block skips `__exit__`.
        correction: "`__exit__` also runs when the block is left by `return`, `break` or `continue`."
      - claim: After suppression, execution resumes at the next line inside the block.
        correction: The rest of the block is skipped, and execution continues after the `with` statement.
    hint: Think about what a file object has to do at each edge of the block.

  - id: python/slots-trade-off
    difficulty: medium
    question: >-
      Why might you declare `__slots__` on a class that has millions of instances? How does it achieve that, and what do
      you give up?
    answer: >-
      It saves memory. Normally each instance has a `__dict__` for its attributes, but with `__slots__` the declared
      attributes go in fixed places in the object and there is no per-instance dictionary. In return, you cannot add
      attributes that were not declared. A subclass that does not declare `__slots__` itself gets a dictionary back.
    key_points:
      - text: Declaring `__slots__` reduces the memory used by each instance.
        also:
          - Slots save memory.
          - Every object becomes smaller.
      - text: Slotted instances have no per-instance `__dict__`.
        also:
          - There is no instance dict.
          - Attributes are stored in fixed places instead of in a dictionary.
      - text: A slotted instance cannot gain undeclared attributes.
        also:
          - No dynamic attributes.
          - You can only set the fields that were listed up front.
    misconceptions:
      - claim: Declaring `__slots__` makes instances immutable.
        correction: Slots fix which attributes exist, but their values can still be reassigned.
      - claim: A class with `__slots__` cannot be subclassed.
        correction: It can be subclassed, and a subclass may declare further slots of its own.
      - claim: Slot values are shared by all instances of the class.
        correction: Only the slot descriptors live on the class; each instance stores its own values.
      - claim: "`__slots__` also enforces the type of each attribute."
        correction: Slots restrict attribute names only; each slot can hold any object.
    hint: Where does an ordinary object keep its attributes?

  - id: python/super-in-a-diamond
    difficulty: hard
    question: |-
      What does this print, and why?

      ```python
      class A:
          def who(self): return "A"
      class B(A):
          def who(self): return "B" + super().who()
      class C(A):
          def who(self): return "C" + super().who()
      class D(B, C):
          pass

      print(D().who())
      ```
    answer: >-
      It prints `BCA`. The method resolution order of `D` is `D`, `B`, `C`, `A` and then `object`, because Python keeps
      bases in their listed order and puts each class before its parents. `super()` goes to the next class in the
      instance's resolution order, so the call in `B` reaches `C`, even though `B` does not inherit from it.
    key_points:
      - text: The code prints `BCA`.
        also:
          - The output is `BCA`.
          - You get the letters B, C and A in that order.
      - text: The method resolution order is `D`, `B`, `C`, `A`.
        also:
          - The MRO is D, B, C, A.
          - Python searches B and then C before their shared base A.
      - text: "`super()` calls the next class in the instance's method resolution order."
        also:
          - "`super()` follows the MRO."
          - The super call in B goes on to its sibling C rather than straight to A.
    misconceptions:
      - claim: "`super()` always calls the direct parent of the class in which it is written."
        correction: It calls the next class in the instance's resolution order, which may be a sibling.
      - claim: Python resolves methods with a plain depth-first search.
        correction: Python uses C3 linearisation, which puts a shared base after all its subclasses.
      - claim: "`A.who` runs twice, once for each branch."
        correction: Each class appears once in the resolution order, so `A.who` runs once.
      - claim: The order of the bases in `D(B, C)` makes no difference.
        correction: Base order shapes the resolution order; `D(C, B)` would print `CBA`.
    hint: Does it matter that `self` is a `D` while the code in `B` runs?

  - id: python/new-vs-init
    difficulty: hard
    question: >-
      How do `__new__` and `__init__` differ? You want a subclass of `str` whose value is always upper case: which one
      do you override, and why?
    answer: >-
      `__new__` creates and returns the instance, and `__init__` then initialises the instance that already exists. For
      the string subclass I would override `__new__` and return `super().__new__(cls, value.upper())`. Strings are
      immutable, so the value is fixed at creation, and by the time `__init__` runs it is too late to change it.
    key_points:
      - text: "`__new__` creates the instance."
        also:
          - "`__new__` allocates the object."
          - The new method builds the object and returns it.
      - text: "`__init__` initialises an instance that already exists."
        also:
          - "`__init__` only initialises."
          - The init method sets up the object after it has been made.
      - text: The `str` subclass must override `__new__`.
        also:
          - Override `__new__`.
          - Do the upper-casing in the new method.
      - text: A string is immutable, so its value is fixed at creation.
        also:
          - "`str` is immutable."
          - By the time init runs, it is too late to change the text.
    misconceptions:
      - claim: "`__init__` creates the object and returns it."
        correction: "`__init__` receives an object that `__new__` has made, and must return `None`."
      - claim: Once you override `__new__`, `__init__` is never called.
        correction: "`__init__` still runs whenever `__new__` returns an instance of the class."
      - claim: Writing `self = value.upper()` in `__init__` would also work.
        correction: That only rebinds a local name, leaving the instance unchanged.
      - claim: "`__new__` runs once per class, when the class is defined."
        correction: "`__new__` runs each time the class is called to make an instance."
    hint: Where does the `self` that your methods receive come from?

  - id: python/descriptors
    difficulty: hard
    question: >-
      What is a descriptor, and what distinguishes a data descriptor from a non-data one? Which wins when the instance's
      `__dict__` has an entry of the same name?
    answer: >-
      A descriptor is an object stored on a class that controls attribute access through `__get__`, `__set__` or
      `__delete__`. A data descriptor, such as a property, defines `__set__` or `__delete__`, while a non-data
      descriptor, such as a function, defines only `__get__`. A data descriptor takes priority over the instance
      dictionary, but the instance dictionary takes priority over a non-data descriptor. That is how `cached_property`
      steps aside after its first call.
    key_points:
      - text: A descriptor is an object that controls attribute access through methods such as `__get__`.
        also:
          - A descriptor implements `__get__` or `__set__`.
          - A descriptor sits on a class and runs code when the attribute is used.
      - text: A data descriptor defines `__set__` or `__delete__`.
        also:
          - Data descriptors have `__set__`.
          - A non-data descriptor handles only reads, while a data descriptor handles writes too.
      - text: Only a data descriptor takes priority over the instance dictionary.
        also:
          - Data descriptor, then instance dict, then non-data descriptor.
          - An instance entry hides a non-data descriptor but loses to a data descriptor.
    misconceptions:
      - claim: An entry in the instance dictionary always wins over anything on the class.
        correction: Python checks the class for a data descriptor first, so a property cannot be shadowed that way.
      - claim: A descriptor works just the same when stored on an instance.
        correction: Attribute lookup invokes descriptors only when they are found on the class.
      - claim: Each instance gets its own copy of the descriptor object.
        correction: One descriptor on the class serves all instances, so per-instance values must be kept separately.
      - claim: A property without a setter is a non-data descriptor.
        correction: Every `property` is a data descriptor; without a setter, its `__set__` raises `AttributeError`.
    hint: Think about how you would implement `property` yourself.

  - id: python/dataclass-basics
    difficulty: easy
    question: >-
      What does `@dataclass` write for you, and what changes when you add `frozen=True`?
    answer: >-
      The decorator generates methods such as `__init__`, `__repr__` and `__eq__` from the fields. With `frozen=True`,
      the fields cannot be reassigned after creation. A frozen dataclass also gets a hash based on its fields. The
      freezing is shallow, so a list held in a field can still change.
    key_points:
      - text: The decorator generates methods such as `__init__`, `__repr__` and `__eq__` from the fields.
        also:
          - It generates the constructor, repr and equality.
          - It writes boilerplate like the initialiser from the annotated attributes.
      - text: With `frozen=True`, the fields cannot be reassigned after creation.
        also:
          - Frozen makes instances immutable.
          - Setting an attribute on a frozen instance raises an error.
    misconceptions:
      - claim: A dataclass checks field types when an instance is created.
        correction: The annotations declare the fields, but values are never checked against them.
      - claim: A dataclass generates ordering methods such as `__lt__` by default.
        correction: Ordering methods are generated only with `order=True`.
      - claim: "`frozen=True` also makes lists held in the fields immutable."
        correction: Freezing only blocks reassigning or deleting attributes; a list in a field can still change.
      - claim: Dataclasses use `__slots__` by default to save memory.
        correction: Instances have an ordinary `__dict__` unless you ask for slots, as with `slots=True`.
    hint: Think of what you would type out for a plain record class.

  - id: python/underscore-names
    difficulty: easy
    question: >-
      What do one and two leading underscores do to an attribute's name, as in `self._size` and `self.__size`?
    answer: >-
      A single underscore is only a convention that marks the attribute as internal. A double underscore makes Python
      mangle the name with the class name. In a class `Box`, the attribute is stored as `_Box__size`. The purpose is to
      avoid accidental clashes with subclasses.
    key_points:
      - text: A single underscore is only a convention that marks the attribute as internal.
        also:
          - One underscore means private by convention.
          - One underscore asks others to keep away, but nothing enforces that.
      - text: A double underscore makes Python mangle the name with the class name.
        also:
          - Two underscores trigger name mangling.
          - Python renames the attribute to something like `_Box__size`.
    misconceptions:
      - claim: Two underscores make an attribute impossible to reach from outside.
        correction: Anyone can still reach it under its mangled name.
      - claim: Python lets only the class and its subclasses access `_size`.
        correction: Python enforces nothing for a single underscore; any code can access the attribute.
      - claim: Names such as `__init__` are mangled too.
        correction: Names that end with two underscores are not mangled.
      - claim: A subclass's methods can read the parent's attribute as `self.__size`.
        correction: In the subclass, that name is mangled with the subclass's name, so it refers to another attribute.
    hint: Look in `vars(obj)` for both.

  - id: python/getattr-vs-getattribute
    difficulty: medium
    question: >-
      When does Python call `__getattr__`, and when `__getattribute__`? What is the classic bug when overriding the
      second?
    answer: >-
      Python calls `__getattr__` only when normal attribute lookup fails. Python calls `__getattribute__` for every
      explicit attribute access on the instance. Reading an attribute of `self` inside `__getattribute__` can cause
      infinite recursion. To avoid that, the override should delegate the real lookup to
      `super().__getattribute__(name)`.
    key_points:
      - text: Python calls `__getattr__` only when normal attribute lookup fails.
        also:
          - "`__getattr__` is the fallback for missing attributes."
          - "`__getattr__` runs if the name was not found."
      - text: Python calls `__getattribute__` for every explicit attribute access on the instance.
        also:
          - "`__getattribute__` runs unconditionally."
          - Each dotted lookup goes through `__getattribute__` first.
      - text: Reading an attribute of `self` inside `__getattribute__` can cause infinite recursion.
        also:
          - The classic bug is infinite recursion.
          - The method keeps calling itself when it touches `self.x`.
    misconceptions:
      - claim: The `__getattr__` method intercepts attributes that already exist.
        correction: It is skipped whenever the ordinary lookup succeeds.
      - claim: Reading `self.__dict__` inside `__getattribute__` avoids the recursion.
        correction: Reading `self.__dict__` also calls `__getattribute__`; delegate to `super().__getattribute__` instead.
      - claim: "`__getattr__` also handles assignments to missing attributes."
        correction: Assignments go through `__setattr__`; `__getattr__` handles only failed reads.
      - claim: Python automatically caches whatever `__getattr__` returns.
        correction: Nothing is cached; `__getattr__` runs on every failed lookup unless you store the value yourself.
    hint: Try one name that the object has and one that it lacks.

  - id: python/reflected-operators
    difficulty: hard
    question: >-
      Your `Vector` class defines `__mul__`, so `v * 3` works, but `3 * v` raises `TypeError`. What does Python try when
      it evaluates `3 * v`, and how do you fix it?
    answer: >-
      Python first tries the `__mul__` method of the left operand. The integer returns `NotImplemented`, because it does
      not know the vector type. Python then looks for the reflected method on the right operand, and raises `TypeError`
      if there is none. The fix is to define `__rmul__` on the vector class.
    key_points:
      - text: Python first tries the `__mul__` method of the left operand.
        also:
          - "`int.__mul__` is called first."
          - The integer gets the first chance to do the multiplication.
      - text: The integer returns `NotImplemented`, because it does not know the vector type.
        also:
          - "`int` answers `NotImplemented`."
          - The integer declines to handle a vector.
      - text: The fix is to define `__rmul__` on the vector class.
        also:
          - Add `__rmul__`.
          - Implement the reflected multiplication method.
    misconceptions:
      - claim: Python swaps the operands and retries `__mul__` automatically.
        correction: Python never assumes that an operator is commutative.
      - claim: Defining `__imul__` would also make `3 * v` work.
        correction: "`__imul__` handles `v *= 3`; `3 * v` needs `__rmul__`."
      - claim: "`NotImplemented` is an exception that Python catches."
        correction: "`NotImplemented` is a value that is returned; `NotImplementedError` is a separate exception."
      - claim: Inside `__rmul__`, `self` is the left operand.
        correction: In `__rmul__`, `self` is the right operand, and the left one is the argument.
    hint: Which object is asked to do the work in each expression?

  - id: python/metaclass-vs-init-subclass
    difficulty: hard
    question: >-
      What is a metaclass? If you only want every subclass of `Plugin` to register itself when it is defined, what
      simpler hook would you use?
    answer: >-
      A metaclass is the class of a class, and controls how classes are created. The default one is `type`. For
      registration, the simpler hook is `__init_subclass__` on the base class. Python calls that hook whenever a
      subclass is defined. It also avoids the conflicts that arise when two base classes have unrelated metaclasses.
    key_points:
      - text: A metaclass is the class of a class, and controls how classes are created.
        also:
          - A metaclass's instances are classes.
          - It builds classes in the way that a class builds objects.
      - text: For registration, the simpler hook is `__init_subclass__` on the base class.
        also:
          - Use `__init_subclass__`.
          - Give `Plugin` an `__init_subclass__` method that records each child.
    misconceptions:
      - claim: A metaclass is just another name for a parent class.
        correction: A class inherits from its parent, but is an instance of its metaclass.
      - claim: "`__init_subclass__` runs every time a subclass is instantiated."
        correction: It runs once for each subclass, when that class is defined.
      - claim: "`Plugin.__init_subclass__` also runs for `Plugin` itself."
        correction: The hook runs only for subclasses, not for the class that defines it.
      - claim: "`__init_subclass__` fires only for direct subclasses."
        correction: The hook is inherited, so it also runs for subclasses of subclasses.
    hint: Try calling `type` on an instance, and then on the result.
