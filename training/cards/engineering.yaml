# Model-written and model-labelled.
"Why make an object's fields private?":
  - reference: "So outside code can only change state through its methods, which keeps it valid and lets the internals change freely."
    answers:
      - ["5", "encapsulation, controls access"]
      - ["5", "We make an object's fields private so that other classes can't modify them directly. Methods can validate changes, and the representation can be swapped later."]
      - ["5", "nobody can reach in and set balance to -500, they have to ask nicely"]
      - ["5", "hides the implementation so callers dont depend on it"]
      - ["4", "other classes cant see them"]
      - ["3!", "It stops outside access and encrypts the values in memory"]
      - ["1!", "So outside code can change state without going through its methods."]
      - ["1!", "Private fields take up less memory and are faster to read."]
      - ["2", "Fields should be private because it is a widely accepted best practice in object-oriented programming."]
      - ["2", "state methods internals of the code valid"]
"How is an object related to its class?":
  - reference: "It's an instance."
    answers:
      - ["5", "instance of it"]
      - ["5", "An object is related to its class by being one concrete instance. The class defines the fields and methods and each object has its own values."]
      - ["5", "class is the blueprint, object is the house built from it"]
      - ["5", "objects are made from the class template"]
      - ["4", "the class is its type"]
      - ["3", "it has the methods of the class"]
      - ["1!", "The class is an instance of the object."]
      - ["1!", "An object is a subclass which extends its class with new methods."]
      - ["2", "They are closely related and both are core concepts in OOP."]
      - ["0", "not sure, skipping"]
"Compare overriding with overloading.":
  - reference: "Overriding replaces an inherited method with one of the same signature in a subclass. Overloading gives several methods the same name but different parameters."
    answers:
      - ["5", "subclass redefines vs different parameters"]
      - ["5", "Overriding is when a child class supplies its own version of a parent method and is resolved at run time. Overloading is one name with different argument lists, resolved at compile time."]
      - ["5", "first is Dog changing what Animal.speak does, second is having both add(int) and add(double)"]
      - ["5", "override same signature in child, overload same name diff args"]
      - ["4", "overriding involves inheritance, overloading is several versions in one class"]
      - ["3", "Overloading is same name with different parameters"]
      - ["1!", "Overloading replaces an inherited method in a subclass. Overriding gives several methods the same name but different parameters."]
      - ["1!", "Overloading is when a class has too many methods and overriding deletes the extras."]
      - ["2", "They sound alike and both have to do with methods but they are used in different situations."]
      - ["2", "signature subclass parameters name inherited method"]
"Which design pattern guarantees that a class has only one instance?":
  - reference: "Singleton"
    answers:
      - ["5", "singleton"]
      - ["5", "The pattern that guarantees a single instance is the Singleton, usually with a private constructor and a static getInstance method."]
      - ["5", "singelton pattern"]
      - ["5", "thats the Singleton one"]
      - ["4", "the single-something pattern with getInstance()"]
      - ["3", "the one with a private constructor"]
      - ["1!", "The Factory pattern, since it controls how instances are created."]
      - ["1!", "Observer"]
      - ["2", "There is a design pattern that makes sure just one instance of the class exists."]
      - ["2!", "Adapter, Builder, Singleton and Decorator all do"]
"What is polymorphism?":
  - reference: "Objects of different classes can be used through one interface, each responding in its own way."
    answers:
      - ["5", "same call, different behaviour"]
      - ["5", "Polymorphism is the ability to treat different types through a common supertype, so calling draw() on a Shape runs the Circle or Square version as appropriate."]
      - ["5", "you tell any animal to speak and the dog barks, the cat meows, without you checking which it is"]
      - ["5", "one interface many implementations"]
      - ["4", "a subclass object can be used as its parent type"]
      - ["3", "it means many forms"]
      - ["1!", "An object changes its own class while the program is running."]
      - ["1!", "Bundling data together with methods and hiding it from the outside."]
      - ["2", "It is one of the pillars of OOP and makes programs more powerful and flexible."]
      - ["2", "objects of the interface and classes responding"]
"What advantage does composition have over inheritance?":
  - reference: "Looser coupling. Parts are used only through their interfaces and can be swapped at run time, whereas a subclass is tied to its parent's implementation."
    answers:
      - ["5", "less tightly coupled"]
      - ["5", "The advantage of composition over inheritance is flexibility, since you can replace a component without touching a class hierarchy, and base class changes don't break you."]
      - ["5", "you plug in different pieces whenever you like instead of being stuck with one ancestor"]
      - ["5", "avoids the fragile base class problem"]
      - ["4", "more flexible"]
      - ["3", "composition is has-a and inheritance is is-a"]
      - ["1!", "Tighter coupling, since the parts can never be swapped at run time."]
      - ["1!", "With composition you automatically get all the methods of the parent class."]
      - ["2", "Many experts say to favour composition over inheritance because it leads to a better design."]
      - ["2", "coupling interfaces subclass parent parts run time"]
"What does the single responsibility principle say?":
  - reference: "A class should have only one reason to change."
    answers:
      - ["5", "one class, one job"]
      - ["5", "The single responsibility principle says each class or module should deal with just one concern, so unrelated requirement changes don't hit the same code."]
      - ["5", "dont mix saving to the db and drawing the UI in the same place, give each its own unit"]
      - ["5", "every class has a single purpose"]
      - ["4", "keep classes small and focused"]
      - ["3!", "a class should do one thing so it may only have one method"]
      - ["1!", "Only one developer should be responsible for each class."]
      - ["1!", "A class should have many reasons to change."]
      - ["2", "It is the S in SOLID and it is about responsibility."]
      - ["0", "my group partner did that part"]
"What does MVC stand for?":
  - reference: "Model, View, Controller"
    answers:
      - ["5", "model view controller"]
      - ["5", "MVC stands for Model-View-Controller, where the model holds the data, the view displays it and the controller handles input."]
      - ["5", "M is model, V is view, C is controler"]
      - ["5", "Model/View/Controller architecture"]
      - ["4", "model view control"]
      - ["3!", "Model, View, Class"]
      - ["1!", "Main Version Control"]
      - ["1!", "It stands for Method, Variable, Constructor, the three parts of a class."]
      - ["2", "It is an abbreviation for a popular architecture used in web applications."]
      - ["0", "no clue"]
"Compare unit tests with integration tests.":
  - reference: "Unit tests check one small piece in isolation. Integration tests check that several pieces work together."
    answers:
      - ["5", "single component vs components combined"]
      - ["5", "A unit test exercises one function or class alone, often with mocks, and is fast. An integration test runs several modules together to find faults in how they interact."]
      - ["5", "first checks each brick, second checks the bricks fit with each other"]
      - ["5", "unit = one method by itself, integration = the interaction of modules"]
      - ["4", "unit tests are small scale and integration ones cover more of the system"]
      - ["3", "unit tests test a single function"]
      - ["1!", "Integration tests check one small piece in isolation. Unit tests check that several pieces work together."]
      - ["1!", "Unit tests are written by the customer while integration tests check the maths."]
      - ["2", "Both kinds of testing are essential for delivering high quality software to users."]
      - ["2", "isolation pieces together tests check"]
"What is refactoring?":
  - reference: "Improving code's structure without changing its behaviour."
    answers:
      - ["5", "restructuring, same behavior"]
      - ["5", "Refactoring is reworking existing code, for example by renaming or extracting methods, so it is easier to maintain while it still does exactly the same thing."]
      - ["5", "tidying the insides so users notice no difference"]
      - ["5", "clean up code but keep the functionality"]
      - ["4", "cleaning up code"]
      - ["3!", "making the code neater and adding the new features"]
      - ["1!", "Changing code's behaviour without improving its structure."]
      - ["1!", "Finding and fixing the bugs which were reported after a release."]
      - ["2", "It is something developers do to code regularly as a part of their work."]
      - ["2", "structure of the code and behaviour"]
"List the steps of the test-driven development cycle.":
  - reference: "Red, green, refactor"
    answers:
      - ["5", "red green refactor"]
      - ["5", "The steps of TDD are to write a failing test, write just enough code to pass it, and then refactor while keeping the tests passing."]
      - ["5", "test that fails, make it work, tidy up, repeat"]
      - ["5", "fail, pass, clean"]
      - ["4", "write a failing test and then code until it passes"]
      - ["3", "you write the tests first"]
      - ["1!", "Write all the code, deploy it, and then add tests if bugs show up."]
      - ["1!", "requirements, design, implementation, maintenance"]
      - ["2", "The cycle has a number of steps in which development is driven by tests."]
      - ["2!", "red, amber, blue, green, deploy"]
"Why use version control?":
  - reference: "It keeps a history of changes so you can go back to earlier versions. It also lets several people work on the same code and merge their work."
    answers:
      - ["5", "history, rollback and collaboration"]
      - ["5", "We use version control because it records who changed what, lets us revert mistakes, and allows a team to work in branches without overwriting each other."]
      - ["5", "you can undo to any old snapshot and teammates dont clobber your files"]
      - ["5", "track changes and work together on code"]
      - ["4", "so you can go back if you break something"]
      - ["3", "its a backup"]
      - ["1!", "It automatically finds and fixes the bugs in each version."]
      - ["1!", "It makes sure that all users have the newest version of Java installed."]
      - ["2", "Version control is an industry standard that every professional should use to control versions."]
      - ["2", "history merge versions of the people changes"]
"What causes a merge conflict?":
  - reference: "Two branches change the same lines in different ways."
    answers:
      - ["5", "competing edits to one line"]
      - ["5", "A merge conflict is caused when both branches modified the same part of a file, so git can't tell which to keep and asks you to resolve it."]
      - ["5", "me and my partner both rewrote the same bit and the tool cant pick a winner"]
      - ["5", "overlapping incompatible changes"]
      - ["4", "two people edit the same file"]
      - ["3", "git cant combine the branches automatically"]
      - ["1!", "Two branches change different files in the same way."]
      - ["1!", "It happens when the code you are merging fails its unit tests."]
      - ["2", "It is caused by a conflict that comes up during a merge."]
      - ["0", "ugh I hate those"]
"Can you instantiate an abstract class directly?":
  - reference: "No, subclass it."
    answers:
      - ["5", "No"]
      - ["5", "You cannot instantiate an abstract class directly since it may have unimplemented methods. You create a concrete subclass and instantiate that."]
      - ["5", "calling new on it is a compile error"]
      - ["5", "only its concrete children"]
      - ["4", "dont think so, not normally"]
      - ["3!", "No, because abstract classes can't have constructors or fields"]
      - ["1!", "Yes, as long as it has a public constructor."]
      - ["1!", "Yes, but you can't subclass it."]
      - ["2", "Abstract classes are used to provide abstraction in a class hierarchy."]
      - ["0", "can you instantiate it directly"]
"How does a Java interface differ from an abstract class?":
  - reference: "An abstract class can have instance fields and constructors, and a class extends only one. An interface is a contract with no instance state, and a class can implement many."
    answers:
      - ["5", "interfaces: stateless, can implement many"]
      - ["5", "An interface differs in that it only specifies behaviour and you may implement several, whereas an abstract class can hold state and shared code but you get just one superclass."]
      - ["5", "one is a pure list of promises you can stack up, the other is a half built parent with its own data"]
      - ["5", "abstract has fields + constructor, single inheritance. interface doesnt, multiple ok"]
      - ["4", "you can implement many interfaces but extend one class"]
      - ["3", "one uses implements and the other extends"]
      - ["1!", "An interface can have instance fields and constructors, and a class can extend many abstract classes."]
      - ["1!", "An interface is the window that the user sees and an abstract class is the logic behind it."]
      - ["2", "Both give abstraction, but they differ in several ways that matter for a design."]
      - ["2", "contract fields constructors extends implement state"]
"What is meant by high cohesion?":
  - reference: "Everything in a module is closely related and serves one purpose."
    answers:
      - ["5", "module focuses on one task"]
      - ["5", "High cohesion means that the methods and data within a class belong together and contribute to a single well defined job, making it easier to understand."]
      - ["5", "no random unrelated junk in the class, it all goes together"]
      - ["5", "its parts are strongly related to each other"]
      - ["4", "related code is kept near each other"]
      - ["3!", "a class has one purpose and depends heavily on lots of other classes"]
      - ["1!", "Modules depend strongly on each other's internal details."]
      - ["1!", "The members of the development team get along well."]
      - ["2", "It is a desirable property of good design where the cohesion is high."]
      - ["2", "module purpose of the related and"]
"Why is tight coupling a problem?":
  - reference: "A change in one module forces changes in others."
    answers:
      - ["5", "changes ripple"]
      - ["5", "Tight coupling is a problem because classes rely on each other's details, so you can't modify, reuse or test one without dragging in the rest."]
      - ["5", "touch one thing and five others break"]
      - ["5", "cant swap or test parts independently"]
      - ["4", "makes it hard to maintain"]
      - ["3", "the classes know a lot about each other"]
      - ["1!", "A change in one module never reaches the others."]
      - ["1!", "The code is packed so tightly that it uses up too much CPU."]
      - ["2", "It is a problem because loose coupling is better and should be preferred."]
      - ["2", "module change others forces the"]
"How does the Observer pattern work?":
  - reference: "Observers register with a subject. When the subject's state changes it notifies all of them."
    answers:
      - ["5", "subscribers get notified of changes"]
      - ["5", "The Observer pattern works by having a subject keep a list of listeners, and calling update on each whenever something happens, without knowing their concrete classes."]
      - ["5", "like a newsletter, you sign up and get pinged when theres something new"]
      - ["5", "listeners attach to an object and it calls them back on events"]
      - ["4", "one object notifies other objects"]
      - ["3!", "observers register with the subject then keep polling it for changes"]
      - ["1!", "Subjects register with an observer, and when the observer's state changes it notifies them."]
      - ["1!", "It wraps an object so as to convert its interface into another one."]
      - ["2", "It works by having observers which observe things in the program."]
      - ["2", "subject state register observers notifies"]
"Which kind of relationship does inheritance model?":
  - reference: "is-a"
    answers:
      - ["5", "\"is a\""]
      - ["5", "Inheritance models an is-a relationship, in which the subclass is a more specific kind of the superclass, like a Car is a Vehicle."]
      - ["5", "generalisation / specialisation"]
      - ["5", "subtype, a cat is a kind of animal"]
      - ["4", "parent and child"]
      - ["3!", "is-a and has-a"]
      - ["1!", "has-a"]
      - ["1!", "It models a part-whole relationship, such as an engine inside a car."]
      - ["2", "It models the relationship between classes that use inheritance."]
      - ["0", "its complicated lol"]
"What does the Liskov substitution principle require?":
  - reference: "Subclass objects must work anywhere the superclass is expected, without breaking the program."
    answers:
      - ["5", "subtypes can replace base types"]
      - ["5", "The Liskov principle requires that code written for a base class still behaves correctly when given any subclass, so subclasses must honour the parent's contract."]
      - ["5", "hand me a child where I asked for the parent and I shouldnt get any surprises"]
      - ["5", "derived classes keep the promises of the base"]
      - ["4", "subclasses should behave like their parent"]
      - ["3", "its about swapping classes in inheritance, the square rectangle example"]
      - ["1!", "Superclass objects must work anywhere the subclass is expected."]
      - ["1!", "Classes should be open for extension and closed for modification."]
      - ["2", "It requires that substitution is done properly, as Barbara Liskov described."]
      - ["2", "superclass subclass program objects expected"]
"Compare functional and non-functional requirements.":
  - reference: "Functional requirements say what the system must do. Non-functional ones say how well, e.g. speed, security, usability."
    answers:
      - ["5", "features vs qualities"]
      - ["5", "Functional requirements describe behaviours such as letting a user log in, while non-functional requirements are constraints like responding within a second."]
      - ["5", "\"can book a ticket\" is the first kind, \"is up 99.9% of the time\" is the second"]
      - ["5", "what it does vs how well it does it"]
      - ["4", "functional are features, non functional is speed"]
      - ["3", "functional ones are the things the system does"]
      - ["1!", "Functional requirements are those that work and non-functional ones are broken."]
      - ["1!", "Non-functional requirements say what the system must do. Functional ones say how well."]
      - ["2", "Both types are gathered from the stakeholders and written down early in the project."]
      - ["2", "system speed security usability requirements"]
"Give an advantage of agile over waterfall.":
  - reference: "Adapts to changing requirements through frequent feedback."
    answers:
      - ["5", "handles change better"]
      - ["5", "An advantage of agile over waterfall is that you deliver working software in short iterations, so customers give feedback early and plans can be adjusted."]
      - ["5", "you find out your building the wrong thing after 2 weeks not 2 years"]
      - ["5", "client gets something usable sooner"]
      - ["4", "its flexible"]
      - ["3!", "easy to change direction, and no testing or planning is needed"]
      - ["1!", "All the requirements are fixed at the start, so the cost is known exactly."]
      - ["1!", "Each phase is completely finished before the next phase begins."]
      - ["2", "Agile is a more modern methodology and is used by many successful companies."]
      - ["2", "requirements of the feedback and frequent"]
"What is regression testing for?":
  - reference: "Checking that changes haven't broken what used to work."
    answers:
      - ["5", "catches newly broken old features"]
      - ["5", "Regression testing is for rerunning the existing tests after a fix or new feature, to confirm the earlier behaviour is still correct."]
      - ["5", "making sure todays edit didnt wreck yesterdays stuff"]
      - ["5", "so fixed bugs dont come back"]
      - ["4", "rerunning the tests after a change"]
      - ["3", "finding bugs after an update"]
      - ["1!", "Fitting a line to the test results to predict future bugs."]
      - ["1!", "Checking how the system performs with many users at once."]
      - ["2", "It is an important type of testing which improves the overall quality of software."]
      - ["0", "we didnt cover this"]
"Why use a mock object in a test?":
  - reference: "It stands in for a real dependency such as a database. The test then runs quickly and predictably and checks only the unit itself."
    answers:
      - ["5", "isolates the code from dependencies"]
      - ["5", "You use a mock object in a test to replace a slow or unreliable collaborator with one you control, and you can also verify how it was called."]
      - ["5", "fake the payment server so you arent hitting the real one each run"]
      - ["5", "no need for a real db, so tests are fast and repeatable"]
      - ["4", "makes tests faster and more predictable"]
      - ["3", "it's a fake object"]
      - ["1!", "It replaces the unit under test so that the test always passes."]
      - ["1!", "It shows the customer how the user interface is going to look."]
      - ["2", "Mocks are provided by frameworks like Mockito and are very popular in testing."]
      - ["2", "dependency database unit test real"]
"What does DRY stand for?":
  - reference: "Don't Repeat Yourself"
    answers:
      - ["5", "dont repeat yourself"]
      - ["5", "DRY stands for Don't Repeat Yourself, meaning each piece of logic should live in only one place."]
      - ["5", "do not repeat yourself, ie no copy paste"]
      - ["5", "Dont repeat urself"]
      - ["4", "avoid duplicate code"]
      - ["3!", "Don't Rewrite Yourself, about duplication"]
      - ["1!", "Do Repeat Yourself"]
      - ["1!", "It stands for Design, Review, Yield, the stages of a project."]
      - ["2", "It is a well known acronym for a principle in software engineering."]
      - ["0", "the opposite of wet haha"]
"Compare black-box and white-box testing.":
  - reference: "Black-box tests come from the specification, without looking at the code. White-box tests are designed from the code's internal structure."
    answers:
      - ["5", "internals hidden vs internals known"]
      - ["5", "In black-box testing you only check inputs against expected outputs, while in white-box testing you read the source and try to cover its branches and paths."]
      - ["5", "first you poke it from outside like a user, second you open it up and aim at each if statement"]
      - ["5", "black cant see the code, white can"]
      - ["4", "black box only looks at inputs and outputs, white goes deeper"]
      - ["3", "white box uses code coverage"]
      - ["1!", "White-box tests come from the specification. Black-box tests are designed from the code's internal structure."]
      - ["1!", "Black-box testing is illegal hacking whereas white-box has permission."]
      - ["2", "They are two complementary testing strategies and a good team makes use of both."]
      - ["2", "specification structure code internal tests"]
"What is dependency injection?":
  - reference: "Passing an object its dependencies from outside instead of it creating them."
    answers:
      - ["5", "collaborators are passed in"]
      - ["5", "Dependency injection is a technique where a class receives the services it needs, usually through the constructor, so they can be swapped for fakes in tests."]
      - ["5", "rather than calling new Database() itself the class gets handed one"]
      - ["5", "something external supplies what the object needs"]
      - ["4", "giving things through the constructor"]
      - ["3", "a way to reduce coupling, Spring does it"]
      - ["1!", "An object creates its own dependencies instead of being passed them."]
      - ["1!", "An attack in which malicious SQL is inserted in a form."]
      - ["2", "It is when dependencies are injected in a program."]
      - ["2", "object of dependencies and outside creating"]
"Which UML diagram shows messages between objects in time order?":
  - reference: "Sequence diagram"
    answers:
      - ["5", "sequence"]
      - ["5", "The UML diagram that shows messages in time order is the sequence diagram, with lifelines running down the page."]
      - ["5", "a sequnce diagram"]
      - ["5", "its the sequence chart"]
      - ["4", "an interaction diagram"]
      - ["3", "the one with lifelines and arrows"]
      - ["1!", "Class diagram"]
      - ["1!", "The use case diagram, because it shows how the actors communicate."]
      - ["2", "UML has a special diagram for showing the messages objects send over time."]
      - ["0", "I cant draw"]
"What is technical debt?":
  - reference: "The future cost of taking shortcuts now. Quick, messy solutions make later changes slower until they're cleaned up."
    answers:
      - ["5", "shortcuts that cost you later"]
      - ["5", "Technical debt is the extra work that builds up when a team chooses a fast hack over a proper design, and like interest it grows until you refactor."]
      - ["5", "bodge it today, pay in rework tomorow"]
      - ["5", "rushed code making future development harder"]
      - ["4", "messy code that needs fixing"]
      - ["3", "work that has been put off"]
      - ["1!", "The money that a company owes for hardware and software licences."]
      - ["1!", "The future saving from taking shortcuts, which makes later changes faster."]
      - ["2", "It is a kind of debt that is technical and many projects have it."]
      - ["2", "cost shortcuts changes future solutions"]
"What does continuous integration involve?":
  - reference: "Merging changes often, with an automatic build and tests each time."
    answers:
      - ["5", "auto build and test every commit"]
      - ["5", "Continuous integration involves developers merging to a shared branch frequently, and a server building and testing each change so problems are found early."]
      - ["5", "whenever anyone pushes, a robot compiles it and checks nothing broke"]
      - ["5", "frequent merges + automated tests"]
      - ["4", "merging your code into main often"]
      - ["3", "using a pipeline like Jenkins"]
      - ["1!", "Merging all the changes once at the end, with manual tests."]
      - ["1!", "Keeping the production server running continuously without downtime."]
      - ["2", "It involves integrating continuously throughout the project."]
      - ["2", "build tests changes of the merging"]
"List the three categories of Gang of Four design patterns.":
  - reference: "Creational, structural, behavioural"
    answers:
      - ["5", "structural behavioral creational"]
      - ["5", "The three Gang of Four categories are creational (like Factory), structural (like Adapter) and behavioural (like Observer)."]
      - ["5", "ones for making objects, ones for composing them, ones for how they interact"]
      - ["5", "creation, structure, behaviour"]
      - ["4", "creational and structural"]
      - ["3!", "creational, behavioural, functional"]
      - ["1!", "model, view, controller"]
      - ["1!", "The categories are public, private and protected patterns."]
      - ["2", "The Gang of Four divided their patterns in three groups according to purpose."]
      - ["2!", "logical, physical, structural, recursive, visual"]
"What does a call to super() do in a Java constructor?":
  - reference: "Calls the parent constructor."
    answers:
      - ["5", "runs superclass constructor"]
      - ["5", "A call to super() in a constructor invokes the constructor of the parent class so the inherited fields are initialised."]
      - ["5", "lets the base class set up its part of the object"]
      - ["5", "it constructs the parent part"]
      - ["4", "calls the parent class"]
      - ["3!", "calls the parent constructor, which makes a second separate object"]
      - ["1!", "Calls the child constructor."]
      - ["1!", "It calls another constructor in the same class."]
      - ["2", "It is a special call that is often seen in the first line of constructors."]
      - ["0", "super, thanks for asking"]
"Who can access a protected member in Java?":
  - reference: "The class itself, its subclasses and classes in the same package."
    answers:
      - ["5", "subclasses and same package"]
      - ["5", "A protected member can be accessed from its own class, from any class in that package, and from subclasses even in other packages."]
      - ["5", "anything that extends it plus its package neighbours"]
      - ["5", "the class, children, package"]
      - ["4", "the class and its subclasses"]
      - ["3", "classes in the package"]
      - ["1!", "Only the class itself, and not its subclasses."]
      - ["1!", "Any class at all can read it but none can write to it."]
      - ["2", "Only the code that has been given permission to access protected members."]
      - ["2!", "subclasses, superclasses, all other packages and anything importing it"]
"What is the benefit of a factory method?":
  - reference: "Callers get objects without naming the concrete class. The choice of class is in one place and can change without touching them."
    answers:
      - ["5", "decouples creation from use"]
      - ["5", "The benefit of a factory method is that client code depends only on an interface, and the factory decides which subclass to create, so adding types is easy."]
      - ["5", "you ask for a shape and dont need to know which exact kind gets built"]
      - ["5", "hides which class is instantiated"]
      - ["4", "creation logic is all in one place"]
      - ["3", "it creates objects for you"]
      - ["1!", "Callers have to name the concrete class, which makes the code clearer."]
      - ["1!", "It mass produces objects so it's much faster than new."]
      - ["2", "It is a tried and tested design pattern that gives many benefits."]
      - ["2", "concrete class callers objects choice place"]
"What is a sprint in Scrum?":
  - reference: "A short fixed period (e.g. two weeks) in which the team completes a set of work."
    answers:
      - ["5", "a timeboxed iteration"]
      - ["5", "A sprint in Scrum is a cycle of one to four weeks in which the team builds the chosen backlog items and ends with a usable increment."]
      - ["5", "couple of weeks where you commit to some tasks and deliver them"]
      - ["5", "fixed length work cycle"]
      - ["4", "a period of work"]
      - ["3!", "a two week cycle, one each for design, coding and testing"]
      - ["1!", "The daily fifteen minute meeting where everyone stands up."]
      - ["1!", "The overtime rush just before the final deadline."]
      - ["2", "It is a key element of the Scrum framework that teams use."]
      - ["0", "I did the 100m in school"]
"Does 100% line coverage prove that a program is correct?":
  - reference: "No. It shows each line ran, not that every input gives the right result."
    answers:
      - ["5", "no, untested inputs can fail"]
      - ["5", "Full line coverage does not prove correctness, since lines can be executed with weak assertions and edge cases or missing features are never tried."]
      - ["5", "touching all the code isnt the same as checking all the cases"]
      - ["5", "No, only that the lines were executed"]
      - ["4", "no"]
      - ["3!", "No, you need 100% branch coverage and that does prove it"]
      - ["1!", "Yes. It shows each line ran, so every input gives the right result."]
      - ["1!", "Yes, provided that all of the tests pass."]
      - ["2", "Coverage is a useful metric which many teams keep track of."]
      - ["2", "line input result coverage right"]
"Give a benefit of code review.":
  - reference: "Catches bugs early"
    answers:
      - ["5", "finds mistakes"]
      - ["5", "A benefit of code review is that a second person spots defects before merging, and it also spreads knowledge of the code around the team."]
      - ["5", "juniors learn from seniors feedback"]
      - ["5", "keeps the style consistent and readable"]
      - ["4", "better quality"]
      - ["3!", "finds bugs so you no longer need tests"]
      - ["1!", "It guarantees that the program has no bugs left."]
      - ["1!", "It makes the compiler generate smaller executables."]
      - ["2", "The benefit is that the code gets reviewed."]
      - ["0", "nobody reads my code anyway"]
"Compare verification and validation.":
  - reference: "Verification checks that the product meets its specification. Validation checks that it meets the user's real needs."
    answers:
      - ["5", "built right vs right thing"]
      - ["5", "Verification asks whether the software conforms to the spec, through reviews and tests, whereas validation asks whether it is what the customer really wanted."]
      - ["5", "did we follow the plan, versus was the plan any use to the client"]
      - ["5", "verify against spec, validate against user needs"]
      - ["4", "verification is an internal check on the design, validation is done with the customer"]
      - ["3", "validation is making sure the users get what they need"]
      - ["1!", "Validation checks that the product meets its specification. Verification checks that it meets the user's real needs."]
      - ["1!", "They are two words for exactly the same activity."]
      - ["2", "Both are quality activities that check the product in different ways."]
      - ["2", "specification needs product user checks"]
"What does the Adapter pattern do?":
  - reference: "Wraps a class so its interface matches the one a client expects."
    answers:
      - ["5", "makes incompatible interfaces compatible"]
      - ["5", "The Adapter pattern puts a wrapper around an existing class and translates calls, so code expecting another interface can use it unchanged."]
      - ["5", "like a travel plug, lets two things that dont fit work together"]
      - ["5", "converts one interface to another"]
      - ["4", "sits between two classes so they can talk"]
      - ["3", "its a wrapper"]
      - ["1!", "It lets an algorithm adapt itself to its input at run time."]
      - ["1!", "It saves an object's state so that it can be restored later."]
      - ["2", "It is a Gang of Four pattern that is used for adapting."]
      - ["2", "client interface class of the expects"]
"What is the diamond problem?":
  - reference: "With multiple inheritance, a class has two parents that share an ancestor. It is then ambiguous which version of an inherited method it gets."
    answers:
      - ["5", "multiple inheritance ambiguity"]
      - ["5", "The diamond problem arises when B and C both extend A and D extends both, so if they each override a method the compiler can't tell which D should use."]
      - ["5", "mum and dad both redefine grandpas function and the kid doesnt know whose to run"]
      - ["5", "same method inherited by two paths, unclear which wins"]
      - ["4", "a class inherits from two classes with the same base"]
      - ["3", "its the reason java has single inheritance"]
      - ["1!", "Two classes inherit from each other, making an infinite loop."]
      - ["1!", "It is leaving the type out of the <> brackets in generics."]
      - ["2", "It is a well known problem in OOP that is shaped like a diamond."]
      - ["2", "parents ancestor method version class"]
