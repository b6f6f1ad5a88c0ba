# Model-written and model-labelled.
"What does a Python function give back if it never reaches a return statement?":
  - reference: "None"
    answers:
      - ["5", "none"]
      - ["5", "If a Python function never reaches a return statement it runs to the end of its body and the caller gets the special value None."]
      - ["5", "the NoneType object, pythons version of null"]
      - ["5", "theres an implicit return None at the bottom"]
      - ["4", "some kind of null value"]
      - ["3!", "None, or 0 if the function was working with numbers"]
      - ["1!", "It gives back the value of the last expression that was evaluated in the body of the function."]
      - ["1!", "none of the code runs and you get a SyntaxError"]
      - ["2", "It gives back whatever Python gives by default when there is no return."]
      - ["0", "we only did java at my school sorry"]
"Compare a Python list with a tuple.":
  - reference: "Lists are mutable, tuples are immutable."
    answers:
      - ["5", "only lists can change"]
      - ["5", "Comparing a list with a tuple, both are ordered sequences you can index and slice, but a list can be modified in place while a tuple is fixed, so it can be a dict key."]
      - ["5", "you can add, remove and overwrite stuff in the first, the second is frozen once its made"]
      - ["5", "tuple = read only list"]
      - ["4", "Lists have append and tuples dont"]
      - ["3", "lists use square brackets and tuples use round ones"]
      - ["1!", "Tuples are mutable, lists are immutable."]
      - ["2", "Both are very useful ways of holding data in Python and the one you choose depends on the needs of your program."]
      - ["2", "mutable tuples immutable lists and"]
      - ["1!", "A list keeps its items in order while a tuple stores them as key value pairs."]
"Why should Java strings be compared with equals() rather than ==?":
  - reference: "== checks whether two references point to the same object. equals() compares the characters, so two separate strings with the same text count as equal."
    answers:
      - ["5", "== compares references, not content"]
      - ["5", "Strings should be compared with equals() because they are objects, and == only tests identity. Literals are interned so == sometimes seems to work, but equals really checks the text."]
      - ["5", "two copies of \"hi\" can live at diffrent addresses and the operator would say false even tho they read the same"]
      - ["5", "equals looks at the letters, == looks at the memory location"]
      - ["4", "because == can be false even when the text matches"]
      - ["3", "Strings are objects and not primitives"]
      - ["1!", "equals() checks whether two references point to the same object, while == compares the characters."]
      - ["1!", "Using == on strings is a compile error since the operator only exists for numbers."]
      - ["2", "Because equals() is the proper method for comparing strings and it is considered good practice in Java."]
      - ["2", "the references of the object and characters of the text"]
"What is the value of 7 / 2 in Java?":
  - reference: "3 (integer division)"
    answers:
      - ["5", "3"]
      - ["5", "The value of 7 / 2 in Java is 3, because both operands are ints and so the fractional part is thrown away."]
      - ["5", "three, the .5 gets chopped"]
      - ["5", "int 3"]
      - ["4", "3.5 cut down to a whole number"]
      - ["3!", "3, because Java always rounds to the closest odd number"]
      - ["1!", "3.5"]
      - ["1!", "Java performs integer division here, so the result is rounded up to 4."]
      - ["1!", "1, which is the remainder left over"]
      - ["2", "It is the value you get from dividing seven by two under Java's rules."]
"What does break do inside a loop?":
  - reference: "Exits the innermost loop immediately."
    answers:
      - ["5", "ends the loop"]
      - ["5", "When break is reached inside a loop, the nearest enclosing loop stops at once and execution carries on with the first statement after it."]
      - ["5", "bails out early, no more repetitions happen"]
      - ["5", "jumps to the code after the loop"]
      - ["4", "it stops the repeating at some point, like when you found what you want"]
      - ["3!", "It leaves the loop and also all the outer loops around it."]
      - ["1!", "It skips the rest of the current iteration and goes on to the next one."]
      - ["1!", "Restarts the innermost loop immediately."]
      - ["2", "It is a keyword that gives the programmer more control over the way loops behave."]
      - ["0", "i could use a break myself tbh"]
"How does a do-while loop differ from a while loop?":
  - reference: "do-while tests its condition after the body, so it runs at least once"
    answers:
      - ["5", "always runs once minimum"]
      - ["5", "A do-while differs from a while in where the check happens. While checks first and may run zero times, do-while executes the body and only then checks."]
      - ["5", "one acts first and asks later (do), the other might get skipped completly"]
      - ["5", "do while is post-test, while is pre-test"]
      - ["4", "the condition is written at the bottom"]
      - ["3!", "do-while checks after the body, so it always runs at least twice"]
      - ["1!", "while tests its condition after the body, so it runs at least once, unlike do-while"]
      - ["1!", "A do-while is used when you know the number of iterations and it has a counter built in."]
      - ["2", "They are both loops that repeat code, but they have different syntax and work in a different way."]
      - ["2", "condition body once after test"]
"List Java's four signed integer primitive types.":
  - reference: "byte, short, int, long"
    answers:
      - ["5", "int long short byte"]
      - ["5", "The four signed integer primitives in Java are byte (8 bits), short (16 bits), int (32 bits) and long (64 bits)."]
      - ["5", "biggest to smallest its long, int, short and then byte"]
      - ["5", "Byte, short, int & long."]
      - ["4", "int, long, short"]
      - ["3", "int and long"]
      - ["2!", "int, float, double, String, boolean, long"]
      - ["1!", "The four types are float, double, char and boolean."]
      - ["2", "Java has four primitive types for whole numbers and each of them has a different size."]
      - ["1!", "public, private, protected, default"]
"Why is a mutable default argument such as x=[] risky in Python?":
  - reference: "The default is created once, when the function is defined. Every call shares that object, so changes carry over between calls."
    answers:
      - ["5", "same list is reused every call"]
      - ["5", "A mutable default is risky because Python evaluates it only at def time, so anything you append is still there on the next call. The usual fix is to default to None."]
      - ["5", "it remembers leftovers from earlier invocations instead of starting fresh"]
      - ["5", "all calls share one object so mutations pile up"]
      - ["4", "It only gets created once."]
      - ["3", "the list might not be empty when you expect it to be"]
      - ["1!", "The default is created again on every call, so changes never carry over between calls."]
      - ["1!", "Python does not allow empty lists as parameters so it raises a TypeError."]
      - ["2", "Mutable defaults are risky because they can lead to subtle bugs that are hard to track down in large programs."]
      - ["2", "default function object calls defined shares"]
"What is a local variable?":
  - reference: "A variable declared inside a function (or block) and usable only there."
    answers:
      - ["5", "only visible within its function"]
      - ["5", "A local variable is one that is created inside a method or block. It exists while that code is running and can't be accessed from outside."]
      - ["5", "a name that belongs to one routine, the rest of the program cant see it"]
      - ["5", "its scope is just the block it was declared in"]
      - ["4", "one you make in a function"]
      - ["3!", "declared inside a function, and after that any other function can use it"]
      - ["1!", "A variable declared outside every function and usable from anywhere."]
      - ["1!", "A variable that is stored on your own computer rather than on a server."]
      - ["2", "It is a variable which is local, as opposed to other variables."]
      - ["2", "Variables hold the values that a program needs while it is running."]
"Which numbers does range(2, 6) produce?":
  - reference: "2, 3, 4, 5"
    answers:
      - ["5", "2 3 4 5"]
      - ["5", "range(2, 6) produces 2, 3, 4 and 5, since the start is included, the stop is excluded and the step defaults to one."]
      - ["5", "two through five"]
      - ["5", "integers from 2 up to but not including 6"]
      - ["4", "counts up and stops just before 6"]
      - ["3!", "starts at 2 and goes up in ones, so 2,3,4,5,6"]
      - ["1!", "It produces two random numbers that are both smaller than 6."]
      - ["1!", "0, 2, 4, 6"]
      - ["2", "It produces a sequence of numbers in the given range, which is handy in for loops."]
      - ["0", "no idea"]
"What is the purpose of a finally block?":
  - reference: "Runs whether or not an exception was thrown, e.g. for cleanup."
    answers:
      - ["5", "cleanup that always runs"]
      - ["5", "The purpose of a finally block is to hold code that must execute after the try no matter if it succeeded or threw, like closing a file."]
      - ["5", "success or crash, that bit still happens so you can release stuff"]
      - ["5", "it executes regardless of errors"]
      - ["4", "for closing files and connections after a try"]
      - ["3!", "It's for cleanup, but only runs if there was an exception"]
      - ["1!", "It catches any exception that none of the earlier catch blocks matched."]
      - ["1!", "Runs only when no exception was thrown."]
      - ["2", "It is the final block, and it is an important part of exception handling."]
      - ["2", "exception cleanup thrown runs"]
"Compare checked and unchecked exceptions in Java.":
  - reference: "Checked exceptions must be caught or declared with throws, and the compiler enforces this. Unchecked ones (RuntimeException and subclasses) need not be."
    answers:
      - ["5", "only checked ones must be handled"]
      - ["5", "Comparing the two, checked exceptions like IOException have to be caught or listed in a throws clause, while unchecked ones like NullPointerException can be left alone."]
      - ["5", "javac refuses to build if you ignore the first kind, it doesnt care about the second"]
      - ["5", "checked = catch or declare, unchecked = optional"]
      - ["4", "checked ones are verified by the compiler, unchecked arent"]
      - ["3", "IOException is checked and NullPointerException is unchecked"]
      - ["1!", "Unchecked exceptions must be caught or declared with throws. Checked ones need not be."]
      - ["1!", "Checked exceptions are syntax mistakes and unchecked exceptions are hardware failures."]
      - ["2", "One type has been checked and the other has not, and good programmers should know both."]
      - ["2", "the compiler and throws of the RuntimeException caught declared"]
"Can a Java String be changed after it is created?":
  - reference: "No, it's immutable."
    answers:
      - ["5", "no"]
      - ["5", "A Java String cannot be changed after it is created. Methods such as toUpperCase return a brand new String and leave the original alone."]
      - ["5", "you only ever get a fresh copy, the old text stays as is"]
      - ["5", "nope immutable"]
      - ["4", "not directly I think"]
      - ["3!", "No, unless you leave off the final keyword"]
      - ["1!", "Yes, it's mutable."]
      - ["1!", "Yes, calling replace() edits the characters of the original string in place."]
      - ["2", "Strings are one of the most used classes in Java and they come with many helpful methods."]
      - ["0", "can a string be changed after its created"]
"What advantage does StringBuilder have over + when joining strings in a loop?":
  - reference: "It appends to one mutable buffer instead of copying into a new string each time, so it's faster."
    answers:
      - ["5", "avoids repeated copying"]
      - ["5", "The advantage of StringBuilder in a loop is that it modifies one internal array, whereas + allocates a new String every iteration, which can be quadratic."]
      - ["5", "you dont make thousands of throwaway objects, it just grows in place"]
      - ["5", "mutable so no new string per append"]
      - ["4", "its a lot faster"]
      - ["3!", "It is faster because it splits the work over several threads"]
      - ["1!", "It copies into a new string each time instead of using a buffer, so it's safer."]
      - ["1!", "The + operator cannot be used on strings inside of a loop."]
      - ["2", "StringBuilder is a class that was specially designed for building strings, as its name suggests."]
      - ["2", "buffer mutable string copying appends"]
"Why does a recursive function need a base case?":
  - reference: "To stop the recursion; otherwise it calls itself until the stack overflows."
    answers:
      - ["5", "so it terminates"]
      - ["5", "A recursive function needs a base case because there has to be some input it answers directly, or the calls go on forever and you run out of stack."]
      - ["5", "without an exit youd keep going deeper endlessly"]
      - ["5", "prevents infinite recursion"]
      - ["4", "otherwise you get a stack overflow"]
      - ["3", "its the simplest version of the problem"]
      - ["1!", "The base case is where the function calls itself with a smaller input."]
      - ["1!", "To keep the recursion going, otherwise it would stop too soon."]
      - ["2", "Every recursive function needs one because it is a fundamental part of how recursion is written."]
      - ["2", "recursion of the stack and calls"]
"What does self refer to in a Python method?":
  - reference: "The current instance"
    answers:
      - ["5", "the object itself"]
      - ["5", "In a Python method self refers to the instance the method was called on, and it is passed automatically as the first argument."]
      - ["5", "whatever is left of the dot, in dog.bark() its dog"]
      - ["5", "same as this in java, the calling object"]
      - ["4", "an object of the class"]
      - ["3", "its the first parameter and you use it to get at attributes"]
      - ["1!", "It refers to the method itself so it can be called recursively."]
      - ["1!", "The parent class"]
      - ["2", "self refers to self and has to be typed in a lot of places in Python."]
      - ["0", "haven't got to that lecture yet"]
"How are arguments passed in Java?":
  - reference: "Always by value. For objects the value copied is the reference, so a method can change the object but cannot repoint the caller's variable."
    answers:
      - ["5", "by value, references included"]
      - ["5", "Arguments in Java are passed by value. Primitives get copied, and for objects the reference is copied, so mutation is visible to the caller but reassignment is not."]
      - ["5", "the method gets its own duplicate of whatever the variable held, either a number or a pointer"]
      - ["5", "pass by value"]
      - ["4", "primitives get copied into the parameter"]
      - ["3!", "primitives by value and objects by reference"]
      - ["1!", "Always by reference, so a method can repoint the caller's variable."]
      - ["2", "They are passed by writing them between the brackets with commas in between."]
      - ["2", "value reference object caller method variable"]
      - ["1!", "They are stored in global variables that the method then reads from."]
"What is short-circuit evaluation?":
  - reference: "The right side of && or || is skipped when the left side already decides the result."
    answers:
      - ["5", "stops once the answer's known"]
      - ["5", "Short-circuit evaluation means a boolean expression is evaluated left to right only as far as needed, so in x != null && x.ok() the call never happens for null."]
      - ["5", "false AND anything is false so it doesnt bother with the anything, same for true OR"]
      - ["5", "second operand only evaluated if neccesary"]
      - ["4", "if the first part of an && is false it skips the second"]
      - ["3", "a speed trick for boolean expressions where some work gets left out"]
      - ["1!", "The left side of && or || is skipped when the right side already decides the result."]
      - ["1!", "It is when a loop condition is wrong and the program crashes early."]
      - ["2", "It is a type of evaluation that programming languages use to evaluate things."]
      - ["0", "when two wires touch and the fuse blows"]
"What does static mean on a Java field?":
  - reference: "It belongs to the class, one copy shared by all instances."
    answers:
      - ["5", "shared by all objects"]
      - ["5", "When a Java field is static it is attached to the class rather than to any object, so there is a single copy and you access it as ClassName.field."]
      - ["5", "theres just one of it no matter how many times you call new"]
      - ["5", "class-level variable, not per instance"]
      - ["4", "you can use it without creating an object"]
      - ["3!", "It's shared by all instances and its value can never change"]
      - ["1!", "The field is constant and cannot be reassigned after it has been initialised."]
      - ["1!", "It belongs to the instance, with a separate copy for each object."]
      - ["2", "It is a modifier which is placed before the type to make the field static."]
      - ["2", "class copy instances of the"]
"Which Python built-in type stores key-value pairs?":
  - reference: "dict"
    answers:
      - ["5", "dictionary"]
      - ["5", "The built-in type that stores key-value pairs is the dictionary, written with curly braces and implemented as a hash table."]
      - ["5", "dicts, like {\"a\": 1}"]
      - ["5", "a dictonary"]
      - ["4", "a hash map"]
      - ["3!", "dict and set both do"]
      - ["1!", "The tuple, since it holds pairs of values together."]
      - ["1!", "list"]
      - ["2", "Python has a built-in type where every key is paired with a value."]
      - ["0", "pass"]
"Compare a syntax error with a logic error.":
  - reference: "A syntax error breaks the language's grammar, so the code won't compile or run. With a logic error the code runs but gives the wrong result."
    answers:
      - ["5", "won't compile vs wrong output"]
      - ["5", "A syntax error, like a missing bracket, is rejected before the program starts. A logic error, like using < for <=, is legal code that does not do what you meant."]
      - ["5", "first one the computer cant understand you, second it understands fine but you asked for the wrong thing"]
      - ["5", "syntax = invalid code, logic = valid code with incorrect behavior"]
      - ["4", "syntax errors get caught by the compiler and logic errors dont"]
      - ["3", "a syntax error is something like forgetting a semicolon"]
      - ["1!", "A logic error breaks the grammar so the code won't compile. With a syntax error it runs but gives the wrong result."]
      - ["2", "Both are errors that programmers often run into and both should be fixed before handing in your work."]
      - ["2", "grammar compile result code runs wrong"]
      - ["1!", "Logic errors come from AND and OR operators and syntax errors come from dividing by zero."]
"What is the advantage of opening a file in a with statement in Python?":
  - reference: "The file is closed automatically, even on an exception."
    answers:
      - ["5", "auto closes it"]
      - ["5", "The advantage of opening a file using with is that the context manager closes it when the block ends, even if an error is raised."]
      - ["5", "you cant forget to release the handle, python tidies up for you"]
      - ["5", "no need to call close()"]
      - ["4", "it takes care of cleanup"]
      - ["3!", "It closes the file and also silences any exceptions"]
      - ["1!", "The file is kept open automatically for the rest of the program."]
      - ["1!", "It loads the file into memory so that reading is much faster."]
      - ["2", "It is the more Pythonic way and most style guides recommend it for working with files."]
      - ["2", "file exception automatically the"]
"What is the last valid index of an array of length n in Java?":
  - reference: "n - 1"
    answers:
      - ["5", "n-1"]
      - ["5", "The last valid index of an array of length n is n - 1 because indexing starts from zero, and using n throws an exception."]
      - ["5", "one less than its size"]
      - ["5", "arr.length-1"]
      - ["4", "for 10 elements it would be 9"]
      - ["3", "indexes start at 0 so its not n"]
      - ["1!", "n"]
      - ["1!", "Because arrays start from zero, the last valid index is n + 1."]
      - ["1!", "-1, negative indexes count from the end in Java"]
      - ["2", "It is the index at which the last element of the array is stored."]
"Why is 0.1 + 0.2 == 0.3 false in Python?":
  - reference: "Floats are stored in binary, where these decimals can't be represented exactly. The small rounding errors make the sum differ slightly from 0.3."
    answers:
      - ["5", "floating point rounding error"]
      - ["5", "It is false because 0.1 and 0.2 have no exact binary form, so the sum comes out as 0.30000000000000004. You should compare with a tolerance."]
      - ["5", "the machine only keeps approximations of tenths, like how we cant write 1/3 fully"]
      - ["5", "binary cant hold 0.1 exactly so its a tiny bit off"]
      - ["4", "the sum comes out as 0.30000000000000004"]
      - ["3", "because they are floats"]
      - ["1!", "== compares memory addresses for numbers and the two sides are different objects."]
      - ["1!", "Python rounds each of the numbers down to 0 before adding them."]
      - ["2", "It is false because Python does not consider the left side to be equal to the right."]
      - ["2", "binary decimals sum of the floats stored"]
"What type does input() return in Python 3?":
  - reference: "str"
    answers:
      - ["5", "string"]
      - ["5", "In Python 3 input() always returns a string, even if the user types digits, so you convert with int() if you need a number."]
      - ["5", "text, always"]
      - ["5", "a str object"]
      - ["4", "the characters the user typed"]
      - ["3!", "a string, unless you type digits then it's an int"]
      - ["1!", "It detects the type automatically from what the user enters."]
      - ["1!", "int"]
      - ["2", "It returns the input so that the program can use it later on."]
      - ["0", "my keyboard is acting up today"]
"What does the % operator compute for integers?":
  - reference: "The remainder (modulo)"
    answers:
      - ["5", "remainder"]
      - ["5", "For integers the % operator computes the remainder after division, so 7 % 3 is 1. It's often used for testing even or odd."]
      - ["5", "whats left over when you divide"]
      - ["5", "mod"]
      - ["4", "10 % 3 gives 1"]
      - ["3", "something with division, you use it to check if a number is even"]
      - ["1!", "It computes what percentage the first number is of the second."]
      - ["1!", "The quotient, rounded down"]
      - ["2", "It is an arithmetic operator which takes two integers and computes a result."]
      - ["0", "dont remember"]
"How does a Java ArrayList differ from an array?":
  - reference: "An array has a fixed length. An ArrayList grows and shrinks as needed, and holds only objects."
    answers:
      - ["5", "ArrayList is resizable"]
      - ["5", "An ArrayList differs from an array in that it resizes itself when you add or remove, while an array's length is set at creation. It also needs wrappers like Integer."]
      - ["5", "with [] you commit to how many slots up front, the other one expands on demand"]
      - ["5", "arrays fixed size, arraylists dynamic"]
      - ["4", "ArrayList has add and remove methods and can't hold primitives"]
      - ["3!", "ArrayList can grow because it is a linked list of nodes inside"]
      - ["1!", "An ArrayList has a fixed length. An array grows and shrinks as needed."]
      - ["2", "An ArrayList is a list version of an array, and both are widely used for storing elements."]
      - ["2", "fixed grows objects length shrinks array"]
      - ["1!", "An ArrayList keeps its elements sorted and removes the duplicates."]
"What is autoboxing?":
  - reference: "Automatic conversion of a primitive to its wrapper class, e.g. int to Integer."
    answers:
      - ["5", "int becomes Integer automatically"]
      - ["5", "Autoboxing is when the Java compiler wraps a primitive in the matching object type for you, for example when adding 5 to a List<Integer>."]
      - ["5", "java turns a plain value into an object behind the scenes when one is needed"]
      - ["5", "implicit primitive to wrapper conversion"]
      - ["4", "converting a primitive to a wrapper"]
      - ["3", "java changing a type for you automatically"]
      - ["1!", "Automatic conversion of an int to a double when the two are mixed."]
      - ["1!", "It is when the IDE automatically puts your classes into packages."]
      - ["2", "It is a feature of Java where the boxing is done automatically."]
      - ["2", "wrapper of class and primitive Integer"]
"What does yield do in a Python function?":
  - reference: "It makes the function a generator. Each yield hands back one value and pauses, and execution resumes there when the next value is requested."
    answers:
      - ["5", "returns a value and pauses"]
      - ["5", "In a Python function yield turns it into a generator, which produces items lazily and keeps its local state between calls to next()."]
      - ["5", "spits out results one at a time, picking up where it left off"]
      - ["5", "gives a value but saves its place so it can continue later"]
      - ["4", "makes a generator"]
      - ["3", "its kind of like return but for many values"]
      - ["1!", "It hands back one value and ends the function permanently."]
      - ["1!", "It gives up the CPU so that a higher priority process can run."]
      - ["2", "It is a keyword that is used when you want the function to yield."]
      - ["2", "value next execution function requested"]
"Give an advantage of splitting a program into functions.":
  - reference: "Code reuse (also easier to read, test and debug)."
    answers:
      - ["5", "less duplication"]
      - ["5", "One advantage of splitting a program into functions is that you write the logic once and call it from many places, and each piece can be tested alone."]
      - ["5", "small named chunks are way easier to understand than one giant script"]
      - ["5", "you can fix a bug in one place only"]
      - ["4", "its more organised"]
      - ["3!", "you can reuse them and the program always runs faster"]
      - ["1!", "Functions run in parallel, so the program makes use of every core."]
      - ["1!", "It makes the code harder to read, test and debug."]
      - ["2", "The advantage is that the program is then split up into several functions."]
      - ["0", "great question, I like this topic"]
"What happens after b = a when a is a Python list?":
  - reference: "Both names refer to the same list; no copy is made."
    answers:
      - ["5", "b is an alias"]
      - ["5", "After b = a both variables point to one list object, so appending through b also shows up in a. You need a.copy() for an independent one."]
      - ["5", "two labels stuck on one thing, edit either and you see it in both"]
      - ["5", "only the reference gets copied"]
      - ["4", "changing b changes a"]
      - ["3", "b has the same elements as a"]
      - ["1!", "A copy is made, so the names refer to different lists."]
      - ["1!", "The contents move to b and a becomes empty."]
      - ["2", "Python carries out the assignment and continues with the next line."]
      - ["2", "names list copy refer the"]
"Which exception do you get from calling a method on a null reference in Java?":
  - reference: "NullPointerException"
    answers:
      - ["5", "NPE"]
      - ["5", "Calling an instance method on a null reference throws a NullPointerException at run time, which is an unchecked exception."]
      - ["5", "null pointer"]
      - ["5", "java.lang.NullPointerExeption"]
      - ["4", "the null one, NullReference or something"]
      - ["3", "a RuntimeException"]
      - ["1!", "ArrayIndexOutOfBoundsException"]
      - ["1!", "You don't get one, the call is simply ignored and returns null."]
      - ["2", "You get an exception telling you that something went wrong with the call."]
      - ["2!", "IOException, NullPointerException, ClassCastException and StackOverflowError"]
"What happens if you leave out break in a classic Java switch case?":
  - reference: "Execution falls through into the next case."
    answers:
      - ["5", "fall through"]
      - ["5", "If you leave out break in a switch, Java goes on executing the following cases without checking their labels until it hits a break or the end."]
      - ["5", "the code under the options below it runs too"]
      - ["5", "it carries on into the next one"]
      - ["4", "more than one case may run"]
      - ["3!", "it falls through and then loops back to the top forever"]
      - ["1!", "The compiler rejects the program because each case must have a break."]
      - ["1!", "Execution never goes into the next case."]
      - ["2", "The switch may not behave the way that the programmer was expecting it to."]
      - ["0", "I always use if else anyway"]
"Compare static and dynamic typing.":
  - reference: "Static typing checks types at compile time (Java). Dynamic typing checks them at run time, and a variable can hold any type (Python)."
    answers:
      - ["5", "compile-time vs runtime checks"]
      - ["5", "With static typing each variable has a type known before the program runs so mismatches are caught early, and with dynamic typing the values carry types and are checked during execution."]
      - ["5", "java complains before you launch it, python only finds out a type is wrong when it hits that line"]
      - ["5", "static: variable's type is fixed. dynamic: can be an int now and a string later"]
      - ["4", "in static you declare the types and in dynamic you dont"]
      - ["3", "Java is static and Python is dynamic"]
      - ["1!", "Dynamic typing checks types at compile time. Static typing checks them at run time."]
      - ["1!", "With static typing values can never change, with dynamic typing they can."]
      - ["2", "They are two approaches to typing, and each has its own fans, strengths and weaknesses."]
      - ["2", "compile time run time types variable Java Python"]
"What is the role of the JVM?":
  - reference: "It executes Java bytecode, so the same compiled program runs on any platform."
    answers:
      - ["5", "runs bytecode"]
      - ["5", "The role of the JVM is to load class files and interpret or JIT compile them for the host machine. It also manages memory and makes Java portable."]
      - ["5", "a pretend computer that sits between your .class files and the real OS so they work anywhere"]
      - ["5", "turns bytecode into native instructions as the program runs"]
      - ["4", "it runs java programs"]
      - ["3", "Java Virtual Machine, has to do with portability"]
      - ["1!", "It compiles .java source files into bytecode."]
      - ["1!", "It is the editor in which Java programs are written and debugged."]
      - ["2", "The JVM plays a central role in the Java ecosystem and is installed on billions of devices."]
      - ["2", "platform bytecode program compiled Java"]
"List three immutable built-in Python types.":
  - reference: "e.g. int, str, tuple"
    answers:
      - ["5", "float, bool, frozenset"]
      - ["5", "Three immutable built-in types in Python are strings, tuples and integers. None of them can be altered in place."]
      - ["5", "whole numbers, text and bytes"]
      - ["5", "tuple str int"]
      - ["4", "strings and tuples"]
      - ["3!", "str, tuple, list"]
      - ["1!", "list, dict, set"]
      - ["2!", "list, int, dict, set, str, bytearray"]
      - ["2", "Immutable types are the ones which cannot be changed, and Python has several."]
      - ["1!", "The three immutable types are for, while and if."]
"What does if __name__ == \"__main__\": achieve?":
  - reference: "The block runs only when the file is run directly, not when it's imported."
    answers:
      - ["5", "skips that code on import"]
      - ["5", "It achieves a split between script and module use. __name__ is \"__main__\" only for the file you launch, so importing the file won't trigger the block."]
      - ["5", "other files can borrow your functions without kicking off the whole script"]
      - ["5", "only executes if run as a script"]
      - ["4", "checks whether this is the main file"]
      - ["3!", "it runs when you start the file directly, and no python program works without it"]
      - ["1!", "The block runs only when the file is imported, not when it's run directly."]
      - ["1!", "It checks whether a function called main has been defined."]
      - ["2", "It is a common idiom which you see at the bottom of many Python files."]
      - ["2", "block file imported directly run"]
"What does void mean as a Java return type?":
  - reference: "Returns nothing"
    answers:
      - ["5", "no return value"]
      - ["5", "As a return type void means that the method does not give any value back to its caller and is called just for its effects."]
      - ["5", "it does its job but hands no result back"]
      - ["5", "method doesnt return anything"]
      - ["4", "you dont need a return statement"]
      - ["3!", "it gives back nothing, that is it returns null"]
      - ["1!", "The method does not take any parameters."]
      - ["1!", "It can return a value of any type at all."]
      - ["2", "It means the return type of the method is void."]
      - ["0", "ask me again tomorrow"]
"How does is differ from == in Python?":
  - reference: "is tests identity (same object). == tests whether the values are equal."
    answers:
      - ["5", "identity vs equality"]
      - ["5", "The is operator differs from == since it asks whether both names refer to one object, while == compares contents. Two separate [1] lists are == but not is."]
      - ["5", "first compares memory addresses, second compares whats inside"]
      - ["5", "is = same object, == = same value"]
      - ["4", "is checks that they're the very same object"]
      - ["3", "is is stricter and you mostly use it with None"]
      - ["1!", "== tests identity (same object). is tests whether the values are equal."]
      - ["1!", "There is no difference, is was added to make code more readable."]
      - ["2", "One is written as a word and the other as symbols, and both are used in comparisons."]
      - ["2", "object values identity equal tests"]
"What is an off-by-one error?":
  - reference: "A boundary mistake where a loop runs one time too many or too few. Often caused by <= instead of <, or starting at 1 instead of 0."
    answers:
      - ["5", "looping once too often or seldom"]
      - ["5", "An off-by-one error is a logic bug in which an index or count misses the right bound by one, like writing i <= length and going past the array."]
      - ["5", "fencepost bug, you overshoot or stop short by a single step"]
      - ["5", "wrong loop bound so you get an extra or missing iteration"]
      - ["4", "using <= when you meant <"]
      - ["3", "a mistake with array indexes"]
      - ["2", "It is a very common error in which something is off by one."]
      - ["1!", "A compile error caused by one character being misspelled in a name."]
      - ["1!", "A loop whose condition never becomes false, so that it runs forever."]
      - ["2", "boundary of the loop and time starting"]
