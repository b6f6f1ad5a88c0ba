track: java
topic: java-patterns
title: Patterns and UML
questions:
  - id: java/pattern-families
    difficulty: easy
    question: >-
      Design patterns are grouped as creational, structural and behavioural. What is each group concerned with?
    answer: >-
      Creational patterns deal with how objects are created, as Builder and Factory Method do. Structural patterns deal
      with how objects are composed into larger structures, as Adapter and Decorator do. Behavioural patterns deal with
      how objects communicate and share responsibility, as Observer and Strategy do.
    key_points:
      - text: Creational patterns deal with how objects are created.
        also:
          - Creational covers instantiation.
          - Creational ones are about making objects.
      - text: Structural patterns deal with how objects are composed into larger structures.
        also:
          - Structural covers composition.
          - Structural ones are about fitting classes together.
      - text: Behavioural patterns deal with how objects communicate and share responsibility.
        also:
          - Behavioural covers interaction.
          - Behavioural ones are about how objects talk to each other.
    misconceptions:
      - claim: A design pattern is a library that you import.
        correction: It is a named approach to a recurring problem, which you adapt to your code.
      - claim: Singleton is a structural pattern.
        correction: Singleton is creational, because it controls how an instance is created.
      - claim: Proxy and Facade are behavioural patterns.
        correction: Both are structural patterns, concerned with how objects are put together.
      - claim: MVC is one of the 23 Gang of Four patterns.
        correction: MVC is an architectural pattern and is not among the 23 in that catalogue.
    hint: Sort Builder, Adapter and Observer into the groups, and ask why.

  - id: java/builder-pattern
    difficulty: easy
    question: >-
      A class has a constructor with nine parameters, most of them optional. How does the Builder pattern help?
    answer: >-
      A builder sets each value through a named method, so calls are readable and arguments are hard to mix up. Callers
      can leave out optional values without needing many constructor overloads. A final `build` call can validate the
      combination and return an immutable object, which a series of setters cannot give you.
    key_points:
      - text: A builder sets each value through a named method.
        also:
          - Named steps make construction readable.
          - You can see which value is which instead of counting positions.
      - text: Callers can leave out optional values without needing many constructor overloads.
        also:
          - It avoids telescoping constructors.
          - You only supply the options that you need.
    misconceptions:
      - claim: Using a builder means that the built object needs setters.
        correction: Only the builder is mutable. The product can have final fields.
      - claim: Using a builder automatically makes the built object immutable.
        correction: The class must still be designed that way, with final fields and defensive copies.
      - claim: Any builder makes the compiler check that required values are set.
        correction: An ordinary builder detects missing values only at run time, typically in `build`.
      - claim: Builders are thread-safe, so one can be shared freely.
        correction: A typical builder is mutable and unsynchronised, so it should not be shared between threads.
    hint: Picture a call that ends in `null, null, true, false`.

  - id: java/observer-pattern
    difficulty: easy
    question: >-
      How does the Observer pattern work, and what do you gain from it?
    answer: >-
      Observers register with a subject, which notifies them when something changes. A button and its click listeners
      are the classic example. The subject stays decoupled from the concrete observers, because it knows only a listener
      interface, so you can add a new reaction without editing it. Remember to unregister observers that are no longer
      needed.
    key_points:
      - text: Observers register with a subject, which notifies them when something changes.
        also:
          - Subscribers are called when an event occurs.
          - An object keeps a list of listeners and tells them about changes.
      - text: The subject stays decoupled from the concrete observers.
        also:
          - It gives loose coupling.
          - The publisher need not know who is listening or what they do.
    misconceptions:
      - claim: Observers are always notified asynchronously.
        correction: In the basic pattern they are called in turn, on the notifying thread.
      - claim: The Observer pattern requires a message broker.
        correction: The subject normally keeps a list of observers and calls them directly.
      - claim: "`java.util.Observable` is the recommended way to implement it today."
        correction: "`Observable` and `Observer` have been deprecated since Java 9."
      - claim: Unused observers are garbage collected even while the subject holds them.
        correction: A reachable subject's strong references keep observers alive until they are unregistered.
    hint: Think of how a newsletter reaches its readers.

  - id: java/adapter-vs-facade
    difficulty: easy
    question: >-
      Both Adapter and Facade wrap existing code. How do their purposes differ?
    answer: >-
      An adapter converts one interface into another that the client expects, for example to make a vendor's payment
      client fit your own gateway interface. A facade gives a simple interface to a complex subsystem, for example a
      single method for placing an order that coordinates stock, payment and shipping.
    key_points:
      - text: An adapter converts one interface into another that the client expects.
        also:
          - Adapter makes incompatible interfaces work together.
          - An adapter translates calls so that an existing class fits.
      - text: A facade gives a simple interface to a complex subsystem.
        also:
          - Facade hides complexity.
          - A facade is one easy entry point in front of many classes.
    misconceptions:
      - claim: A facade must implement the same interface as what it wraps.
        correction: It defines a new interface of its own.
      - claim: An adapter works by editing the source of the adapted class.
        correction: An adapter wraps or extends the existing class and leaves its source unchanged.
      - claim: A facade makes it impossible to use the subsystem directly.
        correction: A facade offers a simpler route, but the pattern does not prevent direct access.
      - claim: Adapter and Facade are both creational patterns.
        correction: Both are structural patterns.
    hint: Compare a travel plug with a hotel's front desk.

  - id: java/strategy-pattern
    difficulty: easy
    question: >-
      A checkout method has a growing chain of `if` branches, one for each way of calculating shipping. How would the
      Strategy pattern improve it, and what would the checkout method then do?
    answer: >-
      Put each shipping calculation in its own implementation of a common interface. The checkout delegates to whichever
      strategy it is given, perhaps looked up in a map. Then you can add a new calculation without changing the
      checkout, and test each one alone. In modern Java a small strategy can be a lambda.
    key_points:
      - text: Put each shipping calculation in its own implementation of a common interface.
        also:
          - Each algorithm becomes a class behind one interface.
          - Move every branch into a separate interchangeable object.
      - text: The checkout delegates to whichever strategy it is given.
        also:
          - Checkout calls the injected strategy.
          - The right calculator is picked at run time and checkout just uses it.
      - text: You can add a new calculation without changing the checkout.
        also:
          - It is open for extension.
          - A new shipping method needs no edit to the existing code.
    misconceptions:
      - claim: Strategy works by subclassing the checkout for each case.
        correction: The checkout holds a separate object and delegates to it.
      - claim: Strategy is a creational pattern.
        correction: "Strategy is behavioural: it makes algorithms interchangeable."
      - claim: The strategy is fixed at compile time and cannot be swapped.
        correction: A strategy is an object, so it can be chosen or replaced at run time.
      - claim: The checkout needs `instanceof` checks to call the right strategy.
        correction: The checkout calls the interface method, and dynamic dispatch runs the right implementation.
    hint: Think of how `sort` uses a `Comparator`.

  - id: java/uml-class-box
    difficulty: easy
    question: >-
      In a UML class diagram, what do the three compartments of a class box hold, and what do a plus and a minus before
      a member mean?
    answer: >-
      The compartments hold the class name, the attributes and the operations, from top to bottom. The signs show
      visibility: a plus marks a member as public, and a minus marks a member as private. A hash means protected, a
      tilde means package access, and static members are underlined.
    key_points:
      - text: The compartments hold the class name, the attributes and the operations.
        also:
          - They hold the name, fields and methods.
          - The name is on top, then its data, then what it can do.
      - text: A plus marks a member as public.
        also:
          - Plus means public.
          - A + member is visible to everyone.
      - text: A minus marks a member as private.
        also:
          - Minus means private.
          - A - member is visible only inside the class.
    misconceptions:
      - claim: A minus marks a member as optional.
        correction: The sign shows visibility. Optional values are shown by a multiplicity of `0..1`.
      - claim: A hash sign marks a member as static.
        correction: A hash means protected; static members are underlined.
      - claim: Abstract classes and methods are shown underlined.
        correction: Abstract elements are written in italics or marked `{abstract}`; underlining means static.
      - claim: A tilde marks a member as protected.
        correction: A tilde means package visibility; a hash means protected.
    hint: Map the box onto the parts of a Java source file.

  - id: java/uml-class-vs-sequence
    difficulty: easy
    question: >-
      What does a UML sequence diagram show that a class diagram does not, and what is the class diagram for?
    answer: >-
      A sequence diagram shows the messages between objects in time order, for one scenario such as logging in. Each
      participant has a vertical lifeline, and time runs down the page. A class diagram shows the static structure of
      classes and their relationships, so it suits explaining a domain model.
    key_points:
      - text: A sequence diagram shows the messages between objects in time order.
        also:
          - Sequence diagrams show interactions over time.
          - A sequence diagram tells you who calls whom and in what order.
      - text: A class diagram shows the static structure of classes and their relationships.
        also:
          - Class diagrams show structure.
          - A class diagram tells you which types exist and how they are linked.
    misconceptions:
      - claim: A sequence diagram shows the states of one object.
        correction: That is a state machine diagram.
      - claim: Sequence diagrams cannot show loops or conditions.
        correction: Combined fragments such as `loop`, `alt` and `opt` show repetition and branching.
      - claim: Asynchronous messages are drawn with dashed arrows.
        correction: They use a solid line with an open arrowhead; replies use dashed lines.
      - claim: Class diagrams show only fields and never methods.
        correction: A class box has compartments for both attributes and operations.
    hint: Compare a film with a map.

  - id: java/singleton-drawbacks
    difficulty: medium
    question: >-
      What does the Singleton pattern guarantee, and why do many teams avoid the classic `getInstance` form?
    answer: >-
      A singleton ensures that a class has only one instance, with a global point of access. Calling `getInstance` hides
      dependencies and introduces global state, so any code can affect any other. Singletons make testing hard because
      they are difficult to replace or reset. Creating one object and passing it to those who need it avoids both
      problems.
    key_points:
      - text: A singleton ensures that a class has only one instance.
        also:
          - There is exactly one instance.
          - Everyone shares a single object of that class.
      - text: Calling getInstance hides dependencies and introduces global state.
        also:
          - It is a global variable in disguise.
          - Classes become tightly coupled to it without declaring that they need it.
      - text: Singletons make testing hard because they are difficult to replace.
        also:
          - It is hard to mock.
          - Tests cannot easily swap it out or start from a clean one.
    misconceptions:
      - claim: A singleton's methods are automatically thread-safe.
        correction: A shared instance with mutable state needs synchronisation like any other.
      - claim: A singleton guarantees one instance across all servers in a cluster.
        correction: A classic singleton has one instance per class loader, so every JVM has its own.
      - claim: A plain null check in `getInstance` is thread-safe.
        correction: Two threads can both see null and each create an instance.
      - claim: A private constructor stops even reflection from creating another instance.
        correction: Reflection can call a private constructor after `setAccessible`; an enum singleton prevents that.
    hint: Imagine two callers that each want it configured differently.

  - id: java/decorator-wrapping-order
    difficulty: medium
    question: |-
      What does this print, and why? Which design pattern is it?

      ```java
      interface Text { String get(); }
      static Text tag(String t, Text inner) {
          return () -> t + "(" + inner.get() + ")";
      }
      // in main:
      Text x = tag("a", tag("b", () -> "hi"));
      System.out.println(x.get());
      ```
    answer: >-
      The code prints the text `a(b(hi))`. Each wrapper calls the object inside it and adds to the result, so the
      outermost wrapper contributes the outermost tag. The code is an example of the Decorator pattern. Because a
      wrapper has the same interface as what it wraps, wrappers stack in any order, as they do in `java.io`.
    key_points:
      - text: The code prints the text a(b(hi)).
        also:
          - The output is a(b(hi)).
          - You get hi inside b, inside a.
      - text: Each wrapper calls the object inside it and adds to the result.
        also:
          - Each layer delegates and adds behaviour.
          - Every tag wraps the inner text in its own brackets.
      - text: The code is an example of the Decorator pattern.
        also:
          - It is a decorator.
          - This is the wrapper pattern, Decorator.
    misconceptions:
      - claim: The code is an Adapter because it wraps an object.
        correction: An adapter changes the interface, and here it stays the same.
      - claim: Each lambda runs as soon as `tag` is called.
        correction: "`tag` only creates the lambda; its body runs when `get` is called."
      - claim: Swapping the two wrappers gives the same output.
        correction: "Order matters: swapping them prints `b(a(hi))`."
      - claim: "`Text` needs `@FunctionalInterface` for the lambdas to compile."
        correction: The annotation is optional; having a single abstract method is what matters.
    hint: Follow the call to `get` down and back up again.

  - id: java/proxy-vs-decorator
    difficulty: medium
    question: >-
      Proxy and Decorator have almost the same class diagram. How does their intent differ?
    answer: >-
      A proxy controls access to the real object, for example by creating it lazily, checking permissions or forwarding
      calls over a network. The client often does not know that it is there. A decorator adds new behaviour to an
      object, such as buffering or compression, and the client usually chooses which decorators to stack.
    key_points:
      - text: A proxy controls access to the real object.
        also:
          - Proxy is about access control.
          - A proxy stands in for the target and decides when calls reach it.
      - text: A decorator adds new behaviour to an object.
        also:
          - Decorator extends functionality.
          - A decorator layers extra features on top.
    misconceptions:
      - claim: A proxy exposes a different interface from its target.
        correction: It has the same interface, which is what lets it stand in.
      - claim: Proxies cannot be stacked on top of one another.
        correction: A proxy shares its target's interface, so it can wrap another proxy.
      - claim: A decorator changes every instance of the class that it wraps.
        correction: A decorator affects only calls made through it to the one object that it wraps.
      - claim: Proxy and Decorator are both behavioural patterns.
        correction: Both are structural patterns.
    hint: Compare a receptionist with gift wrapping.

  - id: java/factory-method-vs-abstract
    difficulty: medium
    question: >-
      How does Factory Method differ from Abstract Factory?
    answer: >-
      Factory Method lets a subclass decide which class to instantiate, by overriding one creation method, as each
      collection does with `iterator`. Abstract Factory is an object that creates a family of related products, such as
      the matching button, menu and dialogue box of one theme. Swapping the factory swaps the whole family at once.
    key_points:
      - text: Factory Method lets a subclass decide which class to instantiate.
        also:
          - Factory Method defers creation to subclasses.
          - In Factory Method you override a single method to make one product.
      - text: Abstract Factory is an object that creates a family of related products.
        also:
          - Abstract Factory makes families of objects.
          - An abstract factory has several methods whose products belong together.
    misconceptions:
      - claim: Any static method that returns an object is the Factory Method pattern.
        correction: That is a static factory. The pattern relies on overriding.
      - claim: An Abstract Factory must be an abstract class, never an interface.
        correction: It is very often an interface, with one creation method for each product.
      - claim: Factory Method requires a switch on a type parameter.
        correction: The pattern relies on subclasses overriding the creation method, so no switch is needed.
      - claim: A factory method must return a new object of one exact class.
        correction: It declares an abstract product type, and each override can return a different implementation.
    hint: Count how many kinds of thing each one makes.

  - id: java/template-method
    difficulty: medium
    question: >-
      How does the Template Method pattern work, and why is the template method often `final`?
    answer: >-
      A base class defines the skeleton of an algorithm in one method. Subclasses override the individual steps of the
      algorithm, so an importer might fix the order of read, parse and save, and leave parsing abstract. Making the
      method `final` stops subclasses from changing the order of the steps or skipping one.
    key_points:
      - text: A base class defines the skeleton of an algorithm in one method.
        also:
          - The superclass fixes the overall procedure.
          - One parent method calls the steps in a set order.
      - text: Subclasses override the individual steps of the algorithm.
        also:
          - Subclasses fill in the steps.
          - Child classes implement the parts that vary.
      - text: Making the method final stops subclasses from changing the order of the steps.
        also:
          - Final protects the algorithm's structure.
          - It is final so that nobody can override the sequence itself.
    misconceptions:
      - claim: Template Method is based on generics.
        correction: It relies on inheritance and overriding, and has nothing to do with type parameters.
      - claim: Every step of a template method must be abstract.
        correction: Steps can be concrete, or optional hooks with a default implementation.
      - claim: A final template method stops the class from being extended.
        correction: A final method only prevents overriding that method; the class can still be subclassed.
      - claim: Subclasses customise the algorithm by overriding its private steps.
        correction: Private methods cannot be overridden, so customisable steps are usually protected.
    hint: Think of a recipe with a few blanks.

  - id: java/command-undo
    difficulty: medium
    question: >-
      How would you use the Command pattern to add undo and redo to an editor?
    answer: >-
      Represent each edit as a command object with execute and undo methods, holding the data that it needs to reverse
      itself. Keep executed commands on a stack, and pop the latest to undo it. Move undone commands to a redo stack so
      they can be executed again. A new edit clears the redo stack.
    key_points:
      - text: Represent each edit as a command object with execute and undo methods.
        also:
          - Every action is an object that can reverse itself.
          - Wrap each change in a class that can do and undo it.
      - text: Keep executed commands on a stack, and pop the latest to undo it.
        also:
          - Keep a history stack for undo.
          - To undo, take the most recent command and reverse it.
      - text: Move undone commands to a redo stack so they can be executed again.
        also:
          - Use a second stack for redo.
          - Save what was undone and run it again to redo.
    misconceptions:
      - claim: Undo requires a full copy of the document for every edit.
        correction: A command needs only enough data to reverse its own change.
      - claim: Undo should take commands from a first-in, first-out queue.
        correction: Undo reverses the most recent edit first, so the history must be last in, first out.
      - claim: The Command pattern works out how to reverse each edit automatically.
        correction: You write each command's undo logic and save the data that it needs.
      - claim: Command is a structural design pattern.
        correction: "Command is behavioural: it turns a request into an object."
    hint: What if an action were something you could keep?

  - id: java/chain-of-responsibility
    difficulty: medium
    question: >-
      How does Chain of Responsibility work, and where would you meet it in a Java web application?
    answer: >-
      A request passes along a chain of handlers. Each handler either deals with the request or passes it on, so the
      sender need not know which one will act. Servlet filters are a common example in Java: an authentication filter
      can reject a request or call the rest of the chain.
    key_points:
      - text: A request passes along a chain of handlers.
        also:
          - Handlers are linked in a sequence.
          - The request travels through a line of objects one after another.
      - text: Each handler either deals with the request or passes it on.
        also:
          - Each link can handle or forward.
          - A handler decides whether to stop there or call the next.
      - text: Servlet filters are a common example in Java.
        also:
          - Web filters and interceptors use it.
          - The Spring Security filter chain works like this.
    misconceptions:
      - claim: Every handler always sees every request.
        correction: Any handler can stop a request from going further.
      - claim: The pattern guarantees that some handler will handle the request.
        correction: A request can reach the end unhandled unless you add a fallback handler.
      - claim: The next servlet filter runs even without calling `chain.doFilter`.
        correction: The chain stops unless the filter calls `chain.doFilter`.
      - claim: The order of the handlers makes no difference.
        correction: Order matters, because an earlier handler can change or stop the request.
    hint: Think of a support ticket being escalated.

  - id: java/uml-aggregation-composition
    difficulty: medium
    question: >-
      In UML, how does composition differ from aggregation, and how is each drawn?
    answer: >-
      In composition, the whole owns its parts and they are deleted with it, like an order and its lines. In
      aggregation, the parts can exist independently of the whole, like a team and its players. Composition has a filled
      diamond and aggregation has a hollow diamond, placed at the end of the whole.
    key_points:
      - text: In composition, the whole owns its parts and they are deleted with it.
        also:
          - Composition ties the part's lifetime to the owner.
          - With composition, the pieces go when the container goes.
      - text: In aggregation, the parts can exist independently of the whole.
        also:
          - Aggregated parts outlive the whole.
          - Aggregation is a looser has-a where the parts can be shared.
      - text: Composition has a filled diamond and aggregation has a hollow diamond.
        also:
          - Solid diamond for composition, empty for aggregation.
          - A black diamond means composition and a white one aggregation.
    misconceptions:
      - claim: The diamond is drawn next to the part.
        correction: It sits next to the whole.
      - claim: In composition, a part can belong to several wholes at once.
        correction: A part belongs to at most one composite at a time; only aggregation allows sharing.
      - claim: Composition is an is-a relationship, while aggregation is has-a.
        correction: Both are has-a relationships; is-a is inheritance, drawn with a hollow triangle.
      - claim: Aggregation is drawn with a dashed line.
        correction: Both use a solid line; a dashed line shows a dependency or realisation.
    hint: Compare a house and its rooms with a playlist and its songs.

  - id: java/enum-singleton
    difficulty: hard
    question: >-
      How can a singleton with a private constructor still end up with a second instance, and why does a one-constant
      enum prevent that?
    answer: >-
      Reflection can call the private constructor to create another instance. Deserialization also creates a new
      instance of a serializable singleton, unless it defines `readResolve`. Java stops reflection and deserialization
      from duplicating an enum constant: reflection refuses to construct enums, and deserialization looks the constant
      up by name. The guarantee holds within one class loader.
    key_points:
      - text: Reflection can call the private constructor to create another instance.
        also:
          - Reflection bypasses the private constructor.
          - With setAccessible you can build a second one.
      - text: Deserialization also creates a new instance of a serializable singleton.
        also:
          - Deserializing makes a copy.
          - Writing it out and reading it back gives a different object.
      - text: Java stops reflection and deserialization from duplicating an enum constant.
        also:
          - Enums cannot be constructed reflectively and are deserialized by name.
          - The platform refuses to build an enum by reflection, and reading one back gives the existing constant.
    misconceptions:
      - claim: An enum singleton cannot have fields or methods.
        correction: An enum can have both, and can implement interfaces.
      - claim: An enum makes all the singleton's methods thread-safe.
        correction: Only its creation is thread-safe; mutable state still needs synchronisation.
      - claim: Declaring the instance field `final` stops reflection creating another instance.
        correction: "`final` only prevents reassigning the field; reflection can still call the constructor."
      - claim: An enum singleton needs its own `readResolve` method.
        correction: Enums are deserialised by name, and any `readResolve` method is ignored.
    hint: Is `new` the only way that objects come into being?

  - id: java/visitor-double-dispatch
    difficulty: hard
    question: >-
      Why does Visitor need an `accept` method on each element, and which changes does the pattern make easy and hard?
    answer: >-
      Java chooses overloads by static type, so the `accept` method provides double dispatch on the element and the
      visitor: inside it, `this` has the concrete type, which selects the right `visit`. Visitor makes adding a new
      operation easy, as that is one new class. Adding a new element type is hard, because every visitor must change.
    key_points:
      - text: The accept method provides double dispatch on the element and the visitor.
        also:
          - accept gives double dispatch.
          - The callback picks the visit overload for the element's real type.
      - text: Visitor makes adding a new operation easy.
        also:
          - New operations are cheap.
          - You add behaviour by writing another visitor and leave the elements alone.
      - text: Adding a new element type is hard, because every visitor must change.
        also:
          - New element types are costly.
          - Another kind of node means editing all the visitors.
    misconceptions:
      - claim: Java picks an overload from the argument's runtime type.
        correction: Overloads are chosen at compile time, from declared types.
      - claim: Visitor relies on reflection to find the right `visit` method.
        correction: The compiler picks the overload inside `accept`, and ordinary virtual calls do the rest.
      - claim: One `accept` implementation in the base class is enough for every element.
        correction: There `this` has the base type, so each concrete element needs its own `accept`.
      - claim: Visitor gives the visitor access to each element's private fields.
        correction: Normal access rules apply, so elements must expose whatever visitors need.
    hint: Try calling `visit` directly with a variable of the base type.

  - id: java/state-vs-strategy
    difficulty: hard
    question: >-
      An order behaves differently when it is new, paid or shipped. Would you model that with State or Strategy, and how
      do the two differ when both delegate to an interface?
    answer: >-
      The State pattern fits the order's life cycle. In State, the current state object changes through transitions as
      events happen, so paying moves the order from new to paid, and the states often know their successors. In
      Strategy, the client chooses an algorithm from outside, and the strategies know nothing of each other.
    key_points:
      - text: The State pattern fits the order's life cycle.
        also:
          - I would use State.
          - Model each status of the order as a state class.
      - text: In State, the current state object changes through transitions as events happen.
        also:
          - States drive their own transitions.
          - With State, the object switches behaviour by itself over time.
      - text: In Strategy, the client chooses an algorithm from outside.
        also:
          - A strategy is picked by the caller.
          - Strategies are independent algorithms that you plug in.
    misconceptions:
      - claim: State and Strategy are the same pattern under two names.
        correction: They share a structure, but only State models transitions.
      - claim: A strategy cannot be swapped at runtime.
        correction: The client can supply a different strategy at any time.
      - claim: State is a structural pattern, whereas Strategy is behavioural.
        correction: Both are behavioural patterns.
    hint: Ask who swaps the delegate, and when.

  - id: java/bridge-class-explosion
    difficulty: hard
    question: >-
      You have classes such as `UrgentEmailAlert`, `UrgentSmsAlert` and `DigestEmailAlert`, and each new kind or channel
      multiplies them. How does the Bridge pattern help?
    answer: >-
      Bridge splits the kinds and the channels into two separate hierarchies. Each alert holds a reference to a channel
      and delegates sending to it. The two hierarchies can then grow independently, without a class for every
      combination. Four kinds and five channels need nine concrete classes rather than twenty.
    key_points:
      - text: Bridge splits the kinds and the channels into two separate hierarchies.
        also:
          - Separate the abstraction from its implementation.
          - Make alert type and delivery channel two different sets of classes.
      - text: Each alert holds a reference to a channel and delegates sending to it.
        also:
          - Link them by composition.
          - An alert is given a channel object to send through.
      - text: The two hierarchies can then grow independently, without a class for every combination.
        also:
          - You need m plus n classes, not m times n.
          - A new channel is one class and works with every kind.
    misconceptions:
      - claim: Bridge is just another name for Adapter.
        correction: An adapter reconciles existing interfaces, while a bridge is designed so that two sides can vary.
      - claim: Bridge is a creational design pattern.
        correction: Bridge is a structural pattern, concerned with how objects are composed.
      - claim: With Bridge, each alert inherits from both its kind and its channel.
        correction: "Bridge uses composition: the alert holds a reference to a channel."
      - claim: With Bridge, the channel must be fixed at compile time.
        correction: The channel is an object that can be chosen or replaced at runtime.
    hint: Lay the classes out in a table, and name its rows and columns.

  - id: java/flyweight-state
    difficulty: hard
    question: >-
      A map draws a million trees of twenty species and runs out of memory. How would you apply Flyweight, and what must
      be true of the shared objects?
    answer: >-
      Share one object for each species, holding the common data such as the mesh and texture, and hand it out from a
      caching factory. That is the intrinsic state. Keep each tree's own data, such as position, outside the shared
      object. That is the extrinsic state. The shared objects must be immutable, because a change would affect every
      tree that uses them.
    key_points:
      - text: Share one object for each species, holding the common data.
        also:
          - Share the intrinsic state.
          - Store the texture once per species and let all its trees point to it.
      - text: Keep each tree's own data, such as position, outside the shared object.
        also:
          - Extrinsic state is passed in or stored separately.
          - Each tree keeps only its coordinates and a reference.
      - text: The shared objects must be immutable.
        also:
          - Flyweights have to be read-only.
          - Nobody may modify the species objects.
    misconceptions:
      - claim: Flyweight is the same as an object pool.
        correction: A pool lends an object to one user at a time. A flyweight is used by many at once.
      - claim: Each tree gets its own clone of the species flyweight.
        correction: Trees refer to the same species object; copying its data would lose the saving.
      - claim: Marking the flyweight's fields `final` makes their contents immutable too.
        correction: "`final` fixes the reference, but a referenced array or object can still change."
      - claim: Flyweight is a creational design pattern.
        correction: Flyweight is a structural pattern, although it usually uses a factory.
    hint: What do two oaks have in common, and what do they not?
