# Model-written and model-labelled.
"What does the unary & operator give in C?":
  - reference: "The operand's address"
    answers:
      - ["5", "address of"]
      - ["5", "In C the unary & operator gives the memory address of its operand, so &x can be stored in a pointer or passed to scanf."]
      - ["5", "where the variable lives in ram"]
      - ["5", "a pointer to it"]
      - ["4", "a reference to the variable"]
      - ["3!", "the address, and the value stored there too"]
      - ["1!", "The value that a pointer points to."]
      - ["1!", "It gives the logical AND of two conditions."]
      - ["2", "It is an operator that is often used with variables in C."]
      - ["0", "never did C"]
"Compare stack and heap allocation.":
  - reference: "Stack memory is allocated and freed automatically with function calls. Heap memory is requested with malloc and lasts until you free it."
    answers:
      - ["5", "stack automatic, heap manual"]
      - ["5", "Stack allocation holds locals, is fast and ends when the function returns, while heap allocation is done at run time with malloc and has to be freed by the programmer."]
      - ["5", "one vanishes when you leave the function, the other sticks around till you give it back"]
      - ["5", "locals on stack cleaned up for you, heap is malloc/free"]
      - ["4", "stack is for locals and heap for dynamic data"]
      - ["3", "the stack is faster and smaller"]
      - ["1!", "Heap memory is freed automatically with function calls. Stack memory is requested with malloc."]
      - ["1!", "The stack is in RAM and the heap is a binary tree on the disk."]
      - ["2", "They are two regions of memory that programs use for different purposes."]
      - ["2", "malloc free function calls memory automatically"]
"What is a memory leak?":
  - reference: "Allocated memory that's no longer needed but never freed."
    answers:
      - ["5", "malloc without free"]
      - ["5", "A memory leak is when a program allocates heap memory and loses track of it without releasing it, so its usage keeps growing."]
      - ["5", "you borrow space and never give it back"]
      - ["5", "unreachable blocks that stay allocated"]
      - ["4", "memory use keeps growing as its not cleaned up"]
      - ["3", "the program wastes memory"]
      - ["1!", "Memory that has been freed but is still being used."]
      - ["1!", "Private data escapes from memory to another program."]
      - ["2", "It is a common bug in C in which memory is leaked."]
      - ["0", "me during exams"]
"What is a dangling pointer?":
  - reference: "A pointer to memory that has been freed (or gone out of scope)."
    answers:
      - ["5", "points to freed memory"]
      - ["5", "A dangling pointer is one that still holds the address of an object whose lifetime has ended, so using it is undefined behaviour."]
      - ["5", "you kept the address but the thing there is gone"]
      - ["5", "whats left in p after free(p)"]
      - ["4", "pointer to invalid memory"]
      - ["3!", "it points to freed memory so its value is NULL"]
      - ["1!", "A block of memory that no pointer points to any more."]
      - ["1!", "A pointer that has been set to NULL."]
      - ["2", "A pointer which has been left dangling by the programmer."]
      - ["2", "scope memory pointer of the"]
"What marks the end of a C string?":
  - reference: "The null terminator '\\0'"
    answers:
      - ["5", "\\0"]
      - ["5", "The end of a C string is marked by a null character, so the array needs one more byte than the text."]
      - ["5", "a zero byte"]
      - ["5", "NUL char"]
      - ["4", "a terminator character"]
      - ["3!", "the null terminator, written \\n"]
      - ["1!", "A newline character"]
      - ["1!", "Nothing does, the length is stored at the start."]
      - ["2", "There is something at the end which shows where it ends."]
      - ["0", "how long is a piece of string"]
"How does calloc differ from malloc?":
  - reference: "calloc zeroes the memory; malloc leaves it uninitialised."
    answers:
      - ["5", "calloc zero-fills"]
      - ["5", "calloc differs from malloc as it takes a count and a size and sets all bytes to zero, whereas malloc's contents are indeterminate."]
      - ["5", "with malloc you get leftover garbage, the other is wiped clean"]
      - ["5", "it initialises everything to 0"]
      - ["4", "calloc initialises the memory"]
      - ["3", "calloc takes two arguments"]
      - ["1!", "malloc zeroes the memory; calloc leaves it uninitialised."]
      - ["1!", "calloc allocates on the stack and frees itself."]
      - ["2", "They are both allocation functions but work a little differently."]
      - ["2", "zeroes uninitialised memory malloc calloc"]
"List the stages that turn C source into an executable.":
  - reference: "Preprocess, compile, assemble, link"
    answers:
      - ["5", "preprocessor compiler assembler linker"]
      - ["5", "The stages are preprocessing of includes and macros, compiling to assembly, assembling to object code, and linking with libraries."]
      - ["5", "expand macros, translate to asm, make .o files, join them"]
      - ["5", "cpp, cc1, as, ld"]
      - ["4", "preprocess, compile, link"]
      - ["3", "compile and link"]
      - ["1!", "Fetch, decode, execute, store"]
      - ["2!", "interpret, compile, debug, garbage collect, upload"]
      - ["2", "The source passes through several stages until it is an executable."]
      - ["0", "I press the green button"]
"What does the linker do?":
  - reference: "It combines object files and libraries into one executable. It resolves references to symbols defined in other files."
    answers:
      - ["5", "joins object files, resolves symbols"]
      - ["5", "The linker takes the compiled .o files and libraries, matches each external name with its definition and outputs a runnable program."]
      - ["5", "glues the seperately built pieces together so calls find their targets"]
      - ["5", "combines .o files and libs into the exe"]
      - ["4", "it hooks your program up with libraries"]
      - ["3", "last build step, makes the exe"]
      - ["1!", "It translates the source code to assembly language."]
      - ["1!", "It pastes header files in wherever there is an #include."]
      - ["2", "It is the tool responsible for doing the linking."]
      - ["2", "object symbols libraries executable references"]
"What does a lexer produce?":
  - reference: "Tokens"
    answers:
      - ["5", "token stream"]
      - ["5", "A lexer reads the source characters and produces tokens such as keywords, identifiers and literals for the parser."]
      - ["5", "the code chopped into labelled words and symbols"]
      - ["5", "list of tokens"]
      - ["4", "keywords and identifiers"]
      - ["3!", "tokens arranged in a parse tree"]
      - ["1!", "Machine code"]
      - ["1!", "It produces an abstract syntax tree of the program."]
      - ["2", "It produces the output of the lexical analysis phase."]
      - ["0", "no idea what that is"]
"What is the parser's job in a compiler?":
  - reference: "Checks the tokens against the grammar and builds a syntax tree."
    answers:
      - ["5", "tokens to AST"]
      - ["5", "The parser's job is to take the token stream, verify that it follows the language grammar, report syntax errors and build a parse tree."]
      - ["5", "works out how the pieces nest into statements and expressions, rejecting malformed ones"]
      - ["5", "checks syntax and makes a tree"]
      - ["4", "checks the syntax"]
      - ["3!", "builds the syntax tree and generates machine code"]
      - ["1!", "Splits the characters into tokens and removes the comments."]
      - ["1!", "Assigns variables to the registers of the CPU."]
      - ["2", "Its job is to parse the program for the compiler."]
      - ["2", "grammar tokens tree of the syntax"]
"Why is returning the address of a local variable a bug?":
  - reference: "The local lives in the function's stack frame, which is released on return. The pointer then dangles and using it is undefined."
    answers:
      - ["5", "the variable no longer exists"]
      - ["5", "Returning the address of a local is a bug because its lifetime ends with the function, and later calls will overwrite that part of the stack."]
      - ["5", "youre handing out directions to a house that just got demolished"]
      - ["5", "frame is popped so it dangles"]
      - ["4", "you get a dangling pointer"]
      - ["3", "its undefined behaviour"]
      - ["1!", "The local is never released, which causes a memory leak."]
      - ["1!", "C functions are not allowed to return pointers."]
      - ["2", "It is bad practice and may cause problems in your program."]
      - ["2", "stack frame pointer local return"]
"What is a buffer overflow?":
  - reference: "Writing past the end of an array, corrupting neighbouring memory."
    answers:
      - ["5", "out of bounds write"]
      - ["5", "A buffer overflow is when more data is stored in a buffer than it can hold, so adjacent memory is overwritten. C doesn't check bounds."]
      - ["5", "20 chars into room for 10, the rest spills onto other stuff"]
      - ["5", "data goes beyond the allocated space"]
      - ["4", "too much data for the buffer"]
      - ["3", "a security bug with arrays"]
      - ["1!", "An integer gets too large and wraps around to negative."]
      - ["1!", "Recursion goes too deep and the program runs out of frames."]
      - ["2", "It's when an overflow takes place in a buffer."]
      - ["2", "array memory end of the neighbouring"]
"What does malloc return when it fails?":
  - reference: "NULL"
    answers:
      - ["5", "null"]
      - ["5", "When malloc fails it returns a null pointer, so the result should be checked before use."]
      - ["5", "a pointer to nothing, (void*)0"]
      - ["5", "NULL ptr"]
      - ["4", "0"]
      - ["3!", "NULL and then it ends the program"]
      - ["1!", "-1"]
      - ["1!", "It throws an OutOfMemory exception that you have to catch."]
      - ["2", "It returns a value which indicates the failure."]
      - ["0", "never failed for me"]
"If p is an int pointer, what does p + 1 point to?":
  - reference: "The next int, sizeof(int) bytes further on."
    answers:
      - ["5", "the following int"]
      - ["5", "If p is an int pointer then p + 1 points to the next element, as pointer arithmetic is scaled by the type's size, usually 4 bytes."]
      - ["5", "same as &p[1]"]
      - ["5", "one element along, 4 bytes typically"]
      - ["4", "the next one in memory"]
      - ["3!", "the next int, which is one byte later"]
      - ["1!", "The very next byte after p."]
      - ["1!", "The same int, with its value increased by one."]
      - ["2", "It points to the place that you get by adding 1 to p."]
      - ["0", "pointers make my head hurt"]
"Compare a struct with a union.":
  - reference: "A struct gives each member its own storage. A union's members share the same storage, so only one holds a value at a time."
    answers:
      - ["5", "union members overlap, struct's don't"]
      - ["5", "In a struct all members exist side by side and the size is at least their sum, but in a union they start at the same address and the size fits the largest."]
      - ["5", "first is this AND that, second is this OR that in a single spot"]
      - ["5", "struct separate memory per field, union shared"]
      - ["4", "a union only holds one member at a time"]
      - ["3", "unions use less memory"]
      - ["1!", "A union gives each member its own storage. A struct's members share the same storage."]
      - ["1!", "A union is what you get by joining two structs together."]
      - ["2", "Both are user defined types with similar syntax in C."]
      - ["2", "member storage share value own"]
"Why use include guards?":
  - reference: "To stop a header being included twice, which causes redefinition errors."
    answers:
      - ["5", "prevent double inclusion"]
      - ["5", "Include guards are used so a header's contents are only processed once per source file, even if it's included through several paths."]
      - ["5", "so the compiler doesnt see the same struct defined over again"]
      - ["5", "avoids duplicate definitions from repeat #includes"]
      - ["4", "avoids redefinition errors"]
      - ["3", "its the #ifndef thing that prevents header errors"]
      - ["1!", "To stop other programmers from including your private header."]
      - ["1!", "To make sure that a header is included twice."]
      - ["2", "They guard the includes and are considered good style."]
      - ["2", "header errors of the included"]
"Compare a compiler with an interpreter.":
  - reference: "A compiler translates the whole program before it runs. An interpreter executes it directly, statement by statement."
    answers:
      - ["5", "translate ahead vs run directly"]
      - ["5", "A compiler turns all of the source into machine code in advance, which usually runs faster, while an interpreter reads and carries out the code as it goes."]
      - ["5", "like translating a whole book first versus someone translating live"]
      - ["5", "compiler all at once to an exe, interpreter line by line"]
      - ["4", "an interpreter goes line by line and a compiler doesnt"]
      - ["3", "C is compiled and Python interpreted, compiled is faster"]
      - ["1!", "An interpreter translates the whole program before it runs. A compiler executes it statement by statement."]
      - ["1!", "A compiler is hardware and an interpreter is software."]
      - ["2", "Both are tools which allow programs to be run on computers."]
      - ["2", "program statement translates executes whole"]
"What does static do to a local variable in C?":
  - reference: "It keeps its value between calls."
    answers:
      - ["5", "persists across calls"]
      - ["5", "Making a local static gives it the lifetime of the whole program, so it's initialised once and retains its value, though its scope stays local."]
      - ["5", "the function remembers it next time"]
      - ["5", "lives for the whole program instead of on the stack"]
      - ["4", "it's only initialised once"]
      - ["3!", "keeps its value and becomes visible to all functions"]
      - ["1!", "It makes the variable constant so it can't be changed."]
      - ["1!", "It loses its value between calls."]
      - ["2", "It changes the variable into a static variable."]
      - ["0", "skip this one"]
"What is sizeof(char) in C?":
  - reference: "1"
    answers:
      - ["5", "one byte"]
      - ["5", "sizeof(char) is always 1 in C, by definition, and all other sizes are measured in chars."]
      - ["5", "always 1"]
      - ["5", "a single byte"]
      - ["4", "8 bits"]
      - ["3!", "usually 1, but 2 on 64-bit machines"]
      - ["1!", "4"]
      - ["1!", "It is 2 bytes, since characters are Unicode."]
      - ["2", "It is the amount of memory that a char takes up."]
      - ["0", "forgot"]
"What causes a segmentation fault?":
  - reference: "Accessing memory the process isn't allowed to, e.g. dereferencing NULL."
    answers:
      - ["5", "invalid memory access"]
      - ["5", "A segmentation fault is caused when a program reads or writes an address that isn't mapped or permitted, and the OS stops it."]
      - ["5", "touching ram that isnt yours"]
      - ["5", "dereferencing a null or wild pointer"]
      - ["4", "bad pointers"]
      - ["3", "something going wrong with memory"]
      - ["1!", "A missing semicolon that the compiler can't recover from."]
      - ["1!", "The hard disk being split in too many segments."]
      - ["2", "It is caused by a fault in the program that makes it crash."]
      - ["0", "story of my life"]
"How can a C function change its caller's int variable?":
  - reference: "Pass a pointer to it and assign through the pointer."
    answers:
      - ["5", "pass its address"]
      - ["5", "A C function can change the caller's int by taking an int* parameter. The caller passes &x and the function writes to *p."]
      - ["5", "tell it where the variable lives so it can write there"]
      - ["5", "f(&x) then *p = 5"]
      - ["4", "pass by reference"]
      - ["3!", "pass a pointer and then assign p = 5"]
      - ["1!", "Just assign to the parameter, as C passes ints by reference."]
      - ["1!", "Give the parameter the same name as the caller's variable."]
      - ["2", "It can do so by modifying the variable in the right way."]
      - ["0", "why would you want to"]
"What is kept in a compiler's symbol table?":
  - reference: "Identifiers with their type, scope and location."
    answers:
      - ["5", "names and their attributes"]
      - ["5", "The symbol table keeps an entry for each declared variable and function, recording things like its type, scope and address."]
      - ["5", "everything you declared plus what kind of thing it is and where its visible"]
      - ["5", "variable/function names, types, scopes"]
      - ["4", "the variable and function names"]
      - ["3!", "variable names and their current run time values"]
      - ["1!", "The ASCII codes of symbols such as + and ;."]
      - ["1!", "The grammar rules of the language."]
      - ["2", "It is a table in which the compiler keeps its symbols."]
      - ["2!", "comments, whitespace, types, test results, user input"]
"Give an advantage of dynamic linking over static linking.":
  - reference: "Programs share one copy of a library, so executables are smaller. The library can also be updated without relinking them."
    answers:
      - ["5", "smaller executables"]
      - ["5", "An advantage of dynamic linking is that many programs use the same library in memory, and a bug fix in it reaches all of them without a rebuild."]
      - ["5", "patch the dll once and every app benefits"]
      - ["5", "saves disk and ram since libs are shared"]
      - ["4", "saves space"]
      - ["3!", "smaller files and no dependencies at run time"]
      - ["1!", "The executable contains everything and runs without any libraries installed."]
      - ["1!", "It allows variables to change their type while running."]
      - ["2", "It is more dynamic and so modern systems tend to prefer it."]
      - ["2", "library copy executables relinking programs"]
"What is undefined behaviour?":
  - reference: "Code for which the C standard imposes no requirements. It may crash, seem to work or do anything else."
    answers:
      - ["5", "no guarantees, anything can happen"]
      - ["5", "Undefined behaviour is the result of operations such as signed overflow, where the standard doesn't say what happens and the compiler may assume they never occur."]
      - ["5", "you broke the language rules so all bets are off"]
      - ["5", "the spec doesnt say what the program does"]
      - ["4", "unpredictable results"]
      - ["3", "like reading outside an array"]
      - ["1!", "Code for which the standard requires a crash with an error message."]
      - ["1!", "The compile error you get from a variable that's not defined."]
      - ["2", "It's behaviour of a program that is undefined."]
      - ["2", "standard crash requirements code the"]
"List the main contents of a stack frame.":
  - reference: "Locals, arguments, return address"
    answers:
      - ["5", "return address, params, local variables"]
      - ["5", "A stack frame mainly contains the function's local variables, its parameters, the return address and saved registers."]
      - ["5", "the function's own variables, what was passed in, and where to go back to"]
      - ["5", "args, locals, saved fp and return addr"]
      - ["4", "locals and parameters"]
      - ["3", "local variables"]
      - ["1!", "Globals, machine code, malloc'd blocks"]
      - ["2!", "source code, globals, locals, the heap, header files"]
      - ["2", "It contains the things that are put in the frame on the stack."]
      - ["0", "not covered I think"]
"Why do compilers add padding to structs?":
  - reference: "For alignment"
    answers:
      - ["5", "to align members"]
      - ["5", "Compilers add padding so that each member starts at an address suited to its type, as misaligned access is slow or illegal on some CPUs."]
      - ["5", "so an int lands on a multiple of 4 where the cpu likes it"]
      - ["5", "memory alignment"]
      - ["4", "so the cpu can read the fields faster"]
      - ["3!", "for alignment, and it makes the struct smaller"]
      - ["1!", "To leave room for fields that are added at run time."]
      - ["1!", "To protect each field against buffer overflows."]
      - ["2", "They add it because structs sometimes need to be padded."]
      - ["0", "for comfort"]
"How does mark-and-sweep garbage collection work?":
  - reference: "It marks every object reachable from the roots. Then it sweeps the heap and frees the unmarked ones."
    answers:
      - ["5", "flag reachable objects, free others"]
      - ["5", "Mark-and-sweep works by tracing pointers from the stack and globals, marking what it finds, then scanning the heap to reclaim all that wasn't marked."]
      - ["5", "find everything you can still get to and bin the rest"]
      - ["5", "trace from roots, delete whatever wasnt visited"]
      - ["4", "marks objects in use and then sweeps"]
      - ["3", "it automatically frees unused objects"]
      - ["1!", "It marks every object reachable from the roots, then frees the marked ones."]
      - ["1!", "Each object counts its references and is freed at zero."]
      - ["2", "It has a mark phase which is followed by a sweep phase."]
      - ["2", "roots heap unmarked object reachable"]
"What is the main weakness of reference counting?":
  - reference: "Can't free cycles"
    answers:
      - ["5", "circular references"]
      - ["5", "The main weakness of reference counting is that objects in a cycle keep each other's counts above zero and are never reclaimed."]
      - ["5", "if A points to B and B to A they leak forever"]
      - ["5", "cyclic structures leak"]
      - ["4", "overhead of updating counts on every assignment"]
      - ["3", "some garbage never gets freed"]
      - ["1!", "It can only free cycles."]
      - ["1!", "It has to pause the program to scan the whole heap."]
      - ["2", "Its weakness is in the way that it counts references."]
      - ["0", "I use zotero for references"]
"What is constant folding?":
  - reference: "Evaluating constant expressions at compile time, e.g. 2*3 becomes 6."
    answers:
      - ["5", "compiler precomputes constant expressions"]
      - ["5", "Constant folding is an optimisation in which expressions with known operands are calculated during compilation and replaced by the result."]
      - ["5", "60*60 is turned into 3600 before the program ever runs"]
      - ["5", "doing fixed arithmetic at build time"]
      - ["4", "simplifying expressions with constants"]
      - ["3", "a compiler optimisation"]
      - ["1!", "Evaluating constant expressions at run time instead of compile time."]
      - ["1!", "Collapsing blocks of constants in the editor to hide them."]
      - ["2", "It is when the constants of a program are folded."]
      - ["2", "expressions time constant of the"]
"Why do compilers use an intermediate representation?":
  - reference: "It separates front ends from back ends. Many languages and targets can then share one optimiser."
    answers:
      - ["5", "decouples source language from target"]
      - ["5", "Compilers use an IR so optimisations are written once in a machine-independent form, and m languages on n machines need only m + n parts."]
      - ["5", "a common middle format means a new cpu needs just one new last stage"]
      - ["5", "easier to optimise and retarget"]
      - ["4", "its easier to optimise"]
      - ["3", "its a step between source and machine code"]
      - ["1!", "CPUs execute the IR directly, faster than machine code."]
      - ["1!", "It ties each front end to one particular back end."]
      - ["2", "It's a representation that is useful to the compiler in many ways."]
      - ["2", "front ends back ends optimiser targets"]
"When is a grammar ambiguous?":
  - reference: "When some string has more than one parse tree."
    answers:
      - ["5", "multiple parse trees, one string"]
      - ["5", "A grammar is ambiguous when the same sentence has two different leftmost derivations, as with the dangling else."]
      - ["5", "1+2*3 could be grouped two ways under its rules"]
      - ["5", "same input can be parsed in different ways"]
      - ["4", "when something can have two meanings"]
      - ["3", "when precedence isnt specified"]
      - ["1!", "When every string has exactly one parse tree."]
      - ["1!", "When a nonterminal has more than one production."]
      - ["2", "When there is ambiguity in its rules."]
      - ["2", "string tree parse of the"]
"Which compiler phase reports a type mismatch?":
  - reference: "Semantic analysis"
    answers:
      - ["5", "semantic"]
      - ["5", "A type mismatch is reported in semantic analysis, which runs after parsing and uses the symbol table."]
      - ["5", "the type checker"]
      - ["5", "semantic analyser phase"]
      - ["4", "the one right after parsing"]
      - ["3", "the front end"]
      - ["1!", "Lexical analysis"]
      - ["1!", "The linker reports it when joining the files."]
      - ["2", "The phase that is responsible for finding that kind of error."]
      - ["2!", "lexing, parsing, semantic analysis and code generation all do"]
"How does a function-like macro differ from a function?":
  - reference: "A macro is text substituted by the preprocessor. It has no type checking or call overhead, and may evaluate its arguments more than once."
    answers:
      - ["5", "macros are text substitution"]
      - ["5", "A macro differs from a function since it's expanded in place before compilation with no type checks, while a function is compiled once and called."]
      - ["5", "its basically find and replace before compiling, not a real call"]
      - ["5", "preprocessor pastes it inline so args can get evaluated twice"]
      - ["4", "no call overhead and no type checks"]
      - ["3", "macros use #define"]
      - ["1!", "A function is text substituted by the preprocessor, while a macro is called at run time."]
      - ["1!", "A macro is simply a very large function."]
      - ["2", "They look alike but there are important differences between them."]
      - ["2", "preprocessor type overhead arguments text"]
"What happens to an array when it's passed to a C function?":
  - reference: "It decays to a pointer to its first element."
    answers:
      - ["5", "becomes a pointer"]
      - ["5", "When an array is passed to a function it decays to a pointer to element 0, so it isn't copied and the length must be passed separately."]
      - ["5", "only the starting address gets handed over"]
      - ["5", "you really pass &a[0]"]
      - ["4", "it isnt copied so the function can change the original"]
      - ["3!", "turns into a pointer, and sizeof still gives the full array size"]
      - ["1!", "All of its elements are copied into the function."]
      - ["1!", "It decays to a pointer to its last element."]
      - ["2", "It's passed as an argument so the function can use it."]
      - ["0", "nothing good"]
"What does an uninitialised local int contain in C?":
  - reference: "Garbage (indeterminate)"
    answers:
      - ["5", "garbage"]
      - ["5", "An uninitialised local int contains an indeterminate value, and reading it can be undefined behaviour."]
      - ["5", "whatever happened to be in that memory before"]
      - ["5", "could be anything"]
      - ["4", "a random number"]
      - ["3!", "junk on windows but guaranteed 0 on linux"]
      - ["1!", "0"]
      - ["1!", "It contains NULL until something is assigned to it."]
      - ["2", "It contains the value it has before being initialised."]
      - ["0", "havent a clue"]
"Why is fgets safer than gets?":
  - reference: "fgets takes the buffer size and won't read past it."
    answers:
      - ["5", "it limits the length"]
      - ["5", "fgets is safer than gets because you pass a maximum size, whereas gets keeps reading until a newline and can overflow the buffer."]
      - ["5", "you tell it how much room there is so long input cant spill over"]
      - ["5", "gets has no bounds check, fgets does"]
      - ["4", "prevents buffer overflow"]
      - ["3!", "it avoids overflow by growing the buffer automatically"]
      - ["1!", "gets takes the buffer size and won't read past it."]
      - ["1!", "fgets encrypts the input as it is read."]
      - ["2", "It is the recommended function as the other is unsafe."]
      - ["2", "buffer size read the of"]
"What is external fragmentation of the heap?":
  - reference: "Free memory is split into small scattered blocks. A large request can fail even though enough is free in total."
    answers:
      - ["5", "free space in unusable small gaps"]
      - ["5", "External fragmentation is when repeated allocation and freeing leaves holes between used blocks, so no single hole is big enough for a request."]
      - ["5", "plenty of empty seats but no five together"]
      - ["5", "enough memory overall but not contiguous"]
      - ["4", "there are gaps between the allocations"]
      - ["3", "memory is wasted after lots of mallocs and frees"]
      - ["1!", "Space is wasted inside a block that is larger than requested."]
      - ["1!", "Part of the heap is moved to an external drive."]
      - ["2", "It is when the heap becomes externally fragmented."]
      - ["2", "blocks request memory total free"]
"What does realloc do?":
  - reference: "Resizes an allocated block, moving it if necessary and keeping the contents."
    answers:
      - ["5", "resizes a malloc'd block"]
      - ["5", "realloc changes the size of a previous allocation, preserving the data, and returns a pointer that may be different from the old one."]
      - ["5", "grows or shrinks your heap array without losing whats in it"]
      - ["5", "new size, same data, maybe new address"]
      - ["4", "makes an array bigger"]
      - ["3!", "resizes the block and erases its contents"]
      - ["1!", "Releases a block back to the operating system for good."]
      - ["1!", "Allocates memory for real numbers such as floats."]
      - ["2", "It is a standard library function for reallocating."]
      - ["2", "block contents allocated the of"]
"What does p->x mean in C?":
  - reference: "(*p).x"
    answers:
      - ["5", "dereference p, take x"]
      - ["5", "p->x means the member x of the struct that p points to, and is shorthand for (*p).x."]
      - ["5", "follow the pointer and get that field"]
      - ["5", "field x of the pointed-to struct"]
      - ["4", "accesses member x"]
      - ["3", "its like the dot but for pointers"]
      - ["1!", "It makes p point to x."]
      - ["1!", "It is a lambda which takes p and returns x."]
      - ["2", "It is the arrow operator, written between p and x."]
      - ["0", "looks like an emoji"]
"Compare a declaration with a definition in C.":
  - reference: "A declaration tells the compiler a name's type. A definition also allocates the storage or gives the function body."
    answers:
      - ["5", "announces it vs creates it"]
      - ["5", "A declaration, such as a prototype or extern, only says that something exists and its type, while the definition provides the body or memory and appears once."]
      - ["5", "first is a promise that its somewhere, second is the actual thing"]
      - ["5", "declaration = signature, definition = implementation"]
      - ["4", "the definition has the body"]
      - ["3", "declarations go in .h and definitions in .c"]
      - ["1!", "A definition tells the compiler a name's type. A declaration also allocates storage or gives the body."]
      - ["1!", "A declaration is a comment and a definition is always a #define."]
      - ["2", "They are similar terms that are often confused by beginners."]
      - ["2", "type storage body name compiler"]
