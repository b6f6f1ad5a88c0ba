# Model-written and model-labelled.
cpp/aba-problem:
  - {kind: terse, marks: "++", answer: "ABA: node freed, reallocated at same address, CAS passes. hazard pointers or counter on the pointer"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "The head gets popped and the same address is pushed back, so it looks unchanged. Tag the pointer with a version, or just use seq_cst, which also prevents it."}
  - {kind: half, marks: "+.", answer: "So, um, the top goes from A to B and back to A and you never notice. Not sure how people solve it."}
cpp/accumulate-initial-type:
  - {kind: plain, marks: "+++", answer: "Zero, because the literal 0 makes the running total an int, dropping the half each time. Seed it with 0.0."}
  - {kind: swapped, marks: "xx+", untrue: true, misconception: 1, answer: "prints 1, it sums as doubles to 1.5 and truncates only at the end. pass 0.0"}
  - {kind: half, marks: "..+", answer: "I think you need to pass 0.0 there."}
cpp/acquire-release:
  - {kind: spoken, marks: "+++", answer: "With relaxed, the payload write can, like, show up after the flag does. So release when you set it and acquire when you check it."}
  - {kind: swapped, marks: "+xx", untrue: true, answer: "Relaxed lets the reader see the flag before the data. The writer should store with acquire and the reader load with release."}
  - {kind: half, marks: ".++", answer: "release on the write, acquire on the read"}
cpp/async-future-blocks:
  - {kind: spoken, marks: "+++", answer: "No, it's serial, because the future you threw away gets destroyed right there and that waits for completion. Just hold on to both."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "They run sequentially, since the discarded future blocks in its destructor, as every future does, even from a promise. Save them in variables."}
  - {kind: half, marks: "+.+", answer: "no overlap. assign them to f1 and f2"}
cpp/at-vs-subscript:
  - {kind: plain, marks: "++", answer: "Brackets aren't checked, so anything could happen. With at you get an out_of_range exception."}
  - {kind: terse, marks: "++", answer: "[] is UB, at() throws"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "The brackets grow the vector to six elements, and at just returns a default value of zero."}
cpp/atomic-compound-update:
  - {kind: phone, marks: "++", answer: "thats a read then a write, someone can sneak in between. just do n++ or n += 1"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "It loads and stores in two steps, so it's formally undefined behaviour. Use fetch_add, which does it in one."}
  - {kind: half, marks: ".+", answer: "You should call fetch_add(1) there instead."}
cpp/auto-drops-reference:
  - {kind: terse, marks: "+++", answer: "1. x is a copy. for (auto& x : v)"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "It prints 1 as x is a copy, whose type auto works out at run time. Write auto& instead."}
  - {kind: half, marks: "+.+", answer: "prints 1, add an & after auto"}
cpp/catch-by-reference:
  - {kind: plain, marks: "++", answer: "The handler gets a plain base copy with the derived bits cut off. Write catch (const std::exception& e)."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "by value slices it, plus what() isnt virtual. catch by const ref"}
  - {kind: half, marks: ".+", answer: "You should, um, always catch by const reference."}
cpp/compare-exchange-weak:
  - {kind: plain, marks: "+++", answer: "If the atomic matches what you passed, it writes your new value. Otherwise your variable is overwritten with what's there. Weak can report failure despite a match, so loop."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "swaps if equal, else updates expected with the actual value. weak can fail spuriously and also uses a weaker memory order than strong"}
  - {kind: half, marks: "+..", answer: "It is writing the desired value only when current value is same like expected."}
cpp/condition-variable-predicate:
  - {kind: plain, marks: "++", answer: "You might be woken for no reason, or someone else took the item, so recheck. While asleep you give up the lock and get it back before continuing."}
  - {kind: swapped, marks: "+x", untrue: true, misconception: 1, answer: "Wakeups can be spurious so you recheck the condition, and the thread keeps holding the mutex the whole time it sleeps."}
  - {kind: half, marks: "+.", answer: "spurious wakeups, so loop and check again"}
cpp/const-member-function:
  - {kind: terse, marks: "+++", answer: "no writing fields, callable on const instances. mutable fields are the exception, eg cache"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "It can't change members or anything that pointer members point to, and const objects can call it. Mutable members like a mutex can still change."}
  - {kind: half, marks: "+..", answer: "means the method wont modify the objects fields"}
cpp/const-pointer:
  - {kind: phone, marks: "++", answer: "first one u cant write *p, second one u cant assign p"}
  - {kind: swapped, marks: "xx", untrue: true, answer: "With const int* the address is fixed, and with int* const the integer it points at is read-only."}
  - {kind: half, marks: "+.", answer: "In first one the integer is read only through it. Second I do not remember."}
cpp/const-vs-constexpr:
  - {kind: phone, marks: "+++", answer: "const = cant change but can come from user input. constexpr must be known when compiling. the functions can go either way depending on args and context"}
  - {kind: plain, marks: "+++", answer: "Const just stops writes, so runtime values are fine. Constexpr variables are fixed by the compiler. Such functions run during compilation when a constant is needed, and otherwise may run normally."}
  - {kind: wrong, marks: "x+x", untrue: true, misconception: 0, answer: "Both const and constexpr variables need compile-time values, and a constexpr function is always evaluated by the compiler, never at run time."}
cpp/constructor-throws:
  - {kind: phone, marks: "+++", answer: "string gets cleaned up, the class dtor never fires, so the ints are leaked"}
  - {kind: swapped, marks: "+x+", untrue: true, answer: "The class's destructor is skipped, and no member destructors run either, so both the string and the array leak."}
  - {kind: half, marks: "..+", answer: "The array will be memory leak."}
cpp/copy-elision:
  - {kind: phone, marks: "++", answer: "kills NRVO so u force a move. plain return would be built in place or auto moved anyway"}
  - {kind: non-native, marks: "++", answer: "Now compiler cannot construct directly in caller's place. Before, in the worst case, it was anyway one move."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "It's worse because it returns a dangling reference to the local, whereas the original safely made a full copy."}
cpp/crtp:
  - {kind: spoken, marks: "+++", answer: "It's class Foo inheriting Base of Foo. The compiler knows the target so there's no vtable hop, but you can't put different kinds in one list any more."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Derived inherits Base<Derived>, and the base has to dynamic_cast itself down. You get compile-time dispatch but lose a common base type."}
  - {kind: half, marks: "++.", answer: "struct D : Base<D>, static dispatch so no virtual overhead"}
cpp/data-race:
  - {kind: terse, marks: "++", answer: "UB, unsynchronised writes race. atomic<int> or stick a lock round it"}
  - {kind: false-claim, marks: "++", untrue: true, answer: "That's a data race, so undefined behaviour. Put a mutex around the increment. Mutexes are also the only option on ARM, which has no atomic instructions."}
  - {kind: half, marks: ".+", answer: "id just wrap the increment in a mutex so one goes at a time"}
cpp/diamond-inheritance:
  - {kind: terse, marks: "++", answer: "two copies of Device, one via each parent. both middle classes use virtual public Device"}
  - {kind: phone, marks: "++", answer: "copier gets a Device from scanner and another from printer. have those two derive virtually"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "There's just one Device, but two vtables confuse the compiler. You fix it by writing virtual on Copier's own bases only."}
cpp/emplace-vs-push:
  - {kind: plain, marks: "++", answer: "You give it constructor arguments and it builds the item right inside the vector. If the object exists already, the two are the same."}
  - {kind: swapped, marks: "+x", untrue: true, misconception: 0, answer: "emplace constructs in place from args, and its always faster, even with an existing object since it skips the copy"}
  - {kind: half, marks: "+.", answer: "So emplace builds it directly in the slot, no temporary."}
cpp/erase-remove:
  - {kind: phone, marks: "+++", answer: "4, it just slides the keepers to the front and doesnt resize. then v.erase(it, v.end())"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Four. Remove shifts kept values forward and guarantees that the ones collect at the back. Then erase from it to the end."}
  - {kind: half, marks: "+..", answer: "Size is still 4, I have seen this before."}
cpp/erase-while-iterating:
  - {kind: terse, marks: "++", answer: "it is dead after erase. it = m.erase(it), else ++it"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Erase invalidates it, along with every other iterator into the map. Assign the return value of erase to it."}
  - {kind: half, marks: "+.", answer: "ur incrementing an iterator thats no longer valid"}
cpp/exception-guarantees:
  - {kind: terse, marks: "+++", answer: "basic: still valid, no leaks. strong: commit or rollback. nothrow: never throws"}
  - {kind: swapped, marks: "xx+", untrue: true, answer: "Basic rolls everything back on failure, strong only promises a valid state without leaks, and no-throw never throws."}
  - {kind: half, marks: ".++", answer: "strong is like a transaction, nothrow means no exception ever gets out. forgot basic"}
cpp/exception-in-thread:
  - {kind: plain, marks: "++", answer: "The process aborts. Catch it in the worker, put it in a promise, and the waiter gets it thrown from get()."}
  - {kind: terse, marks: "++", answer: "terminate. use packaged_task, future.get() rethrows"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "That worker just stops and the exception is stored, so when you call join it's rethrown and your try block catches it."}
cpp/explicit-constructor:
  - {kind: spoken, marks: "++", answer: "The compiler sees a one-argument constructor and quietly makes a Buffer out of 42. Stick explicit in front of it."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "The int is implicitly converted through the constructor. Make it explicit, or take the Buffer by const reference, which blocks it too."}
  - {kind: half, marks: ".+", answer: "add explicit to the ctor"}
cpp/find-use-after-free:
  - {kind: phone, marks: "++", answer: "something scribbled on heap metadata way before, malloc just trips on it. rebuild with asan"}
  - {kind: false-claim, marks: "++", untrue: true, answer: "An earlier overflow corrupted the heap. I'd use AddressSanitizer, which finds it statically without running the program."}
  - {kind: half, marks: ".+", answer: "I would run it under Valgrind and look what it reports."}
cpp/inline-and-odr:
  - {kind: non-native, marks: "++", answer: "Both object files contain same symbol, so multiple definition. With inline it is allowed and linker keep only one."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Each cpp gets a definition, violating ODR. Inline allows the duplicates, and it guarantees every call is expanded in place."}
  - {kind: half, marks: "+.", answer: "its defined twice, once per cpp"}
cpp/iterator-invalidation:
  - {kind: non-native, marks: "++", answer: "Vector has grown to new memory and old is deleted, so reference points to freed place. Remember position number instead."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "Growth reallocated the buffer, so it dangles. Use an index, or switch to an iterator, since those get updated automatically."}
  - {kind: half, marks: "+.", answer: "it reallocated so the ref dangles"}
cpp/lambda-capture-time:
  - {kind: phone, marks: "+++", answer: "12. a froze n when it was defined, b looks at the live variable"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Twelve. The first copies n at creation, the second refers to the real n, and keeps it alive even after its scope ends."}
  - {kind: half, marks: "+..", answer: "Output is 1 and then 2."}
cpp/lock-guard-vs-unique-lock:
  - {kind: spoken, marks: "++", answer: "So with the guard you can't forget to release, even if something throws, and unique_lock, um, lets you drop the mutex midway and take it again."}
  - {kind: plain, marks: "++", answer: "Release happens by itself on any return or throw. The other wrapper lets you defer, let go and reacquire, which a condvar requires."}
  - {kind: half, marks: "+.", answer: "Guard is freeing the mutex automatically at scope end, also when exception. The second one I never used."}
cpp/lower-bound-on-set:
  - {kind: spoken, marks: "++", answer: "You can't jump to the middle of a set, so it crawls one node at a time, order n. Use the set's own lower_bound."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "Set iterators aren't random access, so advancing is linear. Call s.lower_bound(x), which is constant time."}
  - {kind: half, marks: ".+", answer: "use s.lower_bound(x) instead"}
cpp/make-shared:
  - {kind: spoken, marks: "++", answer: "You hit the allocator once, counts and object in the same chunk. Downside is that chunk can't be given back while any weak pointer's around."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "One allocation rather than two. But weak pointers keep the memory allocated, and the destructor doesn't run until they're gone."}
  - {kind: half, marks: "+.", answer: "single alloc for object and control block"}
cpp/map-subscript-inserts:
  - {kind: terse, marks: "+++", answer: "1, [] default-creates the entry. m.contains(\"a\")"}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "It prints 1 because brackets add the missing key. Use find instead, which throws if the key's absent."}
  - {kind: half, marks: "..+", answer: "youre supposed to use find() for checking"}
cpp/map-vs-unordered-map:
  - {kind: plain, marks: "+++", answer: "Map is a red-black tree, so log n and keys come out ascending. The hashed one averages constant time with no useful order."}
  - {kind: terse, marks: "+++", answer: "map logn, sorted. unordered O(1) avg, any order"}
  - {kind: wrong, marks: "x+x", untrue: true, misconception: 1, answer: "Both have constant average lookup, and the difference is that map remembers insertion order while unordered doesn't."}
cpp/member-init-order:
  - {kind: phone, marks: "++", answer: "a then b, goes by how theyre listed in the struct not the ctor"}
  - {kind: swapped, marks: "xx", untrue: true, misconception: 0, answer: "It prints ba, since members are constructed in the order of the initialiser list."}
  - {kind: half, marks: "+.", answer: "The output will be ab, I believe."}
cpp/move-from-const:
  - {kind: terse, marks: "++", answer: "copy. const string&& only matches const string&"}
  - {kind: spoken, marks: "++", answer: "It gets copied, because you can't steal from something const, so the move constructor isn't viable."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "It's moved, because std::move strips the const and gives a plain rvalue, leaving a empty."}
cpp/moved-from-state:
  - {kind: phone, marks: "++", answer: "still a legit string but could contain anything. clear() or give it a new value first"}
  - {kind: swapped, marks: "x+", untrue: true, misconception: 1, answer: "The standard guarantees that it's empty. Assigning a new value makes it safe to reuse."}
  - {kind: half, marks: ".+", answer: "Just assign new text to it before using."}
cpp/name-hiding:
  - {kind: spoken, marks: "+++", answer: "It says double, because D's f shadows everything called f in the base, so the int one's never considered. Put using B::f in D."}
  - {kind: terse, marks: "+++", answer: "double. lookup finds D::f and stops. using B::f;"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "It prints int, because overload resolution considers both classes and the base one is an exact match, so nothing needs changing."}
cpp/named-casts:
  - {kind: plain, marks: "++++", answer: "Static does ordinary conversions, unchecked at run time. Dynamic verifies the real type while running. Const strips constness. Reinterpret views the same address as some unrelated type."}
  - {kind: terse, marks: "++++", answer: "static: compile-time conversion. dynamic: RTTI-checked downcast. const: drops const. reinterpret: same bits, different pointer type"}
  - {kind: wrong, marks: "xxx.", untrue: true, answer: "So static_cast is the one checked at run time, dynamic_cast is the fast unchecked one, and const_cast turns a value into a compile-time constant."}
cpp/new-vs-malloc:
  - {kind: spoken, marks: "+++", answer: "New actually constructs the thing, malloc's just bytes. Out of memory, new throws and malloc hands back null. And it's delete for one, free for the other."}
  - {kind: terse, marks: "+++", answer: "new: ctor, bad_alloc, delete. malloc: uninitialised, NULL, free"}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "Both run constructors and both return null on failure. New is just nicer syntax, so free or delete works on either."}
cpp/noexcept-move:
  - {kind: plain, marks: "++", answer: "It needs noexcept. If a move failed halfway through regrowth the original contents couldn't be restored, so vector plays safe and copies."}
  - {kind: terse, marks: "++", answer: "no noexcept. push_back must be all-or-nothing, cant undo a throwing move"}
  - {kind: wrong, marks: "xx", untrue: true, answer: "It's missing the explicit keyword, and the vector cares because it only calls explicit constructors when it reallocates."}
cpp/object-slicing:
  - {kind: plain, marks: "+++", answer: "You see 1, because b is a fresh B copied out of the D and the rest is chopped off. Change the signature to const B&."}
  - {kind: swapped, marks: "x++", untrue: true, answer: "prints 2. by value slices it down to the base part though, so take a reference"}
  - {kind: half, marks: "+.+", answer: "It's one, and, uh, you'd pass it by reference to get two."}
cpp/optional-variant-any:
  - {kind: non-native, marks: "+++", answer: "Optional is maybe value, maybe empty. Variant is one from types which you listed. Any can keep whatever copyable type."}
  - {kind: terse, marks: "+++", answer: "T or nothing; tagged union of listed types; type-erased box for anything"}
  - {kind: wrong, marks: "+xx", untrue: true, answer: "Optional is a value or empty, variant holds all its listed types at once like a tuple, and any holds only pointers."}
cpp/perfect-forwarding:
  - {kind: non-native, marks: "+++", answer: "It accept everything, named variable and temporary. Forward keeps lvalue as lvalue and rvalue as rvalue, but move would empty variable that caller still needs."}
  - {kind: swapped, marks: "x++", untrue: true, misconception: 0, answer: "T&& binds only to rvalues. Forward keeps the original value category, while move always casts and might gut the caller's object."}
  - {kind: half, marks: "+..", answer: "universal ref, takes lvalues and rvalues"}
cpp/placement-new:
  - {kind: non-native, marks: "+++", answer: "It build object on address you give, no allocation. Buffer must have enough bytes and correct alignment. In end you call p->~T() by hand."}
  - {kind: swapped, marks: "++x", untrue: true, misconception: 0, answer: "It constructs in memory you supply, which must be big enough and aligned, and you finish with a normal delete."}
  - {kind: half, marks: "+..", answer: "runs the ctor in a buffer u already have"}
cpp/pointer-vs-reference:
  - {kind: terse, marks: "++", answer: "ref is an alias, never null, stuck to one object. ptr can be nullptr and retargeted"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "References can't be null or reseated, whereas pointers can. That also means a reference can never dangle."}
  - {kind: half, marks: "+.", answer: "pointers can be null and refs always have to refer to something"}
cpp/raii:
  - {kind: terse, marks: "++", answer: "acquire in ctor, free in dtor. dtors still fire on throw so no leaks"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "An object frees its resource in its destructor, and unwinding runs those destructors. It only works for heap memory, though, not files or locks."}
  - {kind: half, marks: "+.", answer: "resource lives as long as the object that holds it"}
cpp/ranges-views-lazy:
  - {kind: non-native, marks: "++", answer: "Function is called only in moment when you take element. Data stay belonging to vector, view just looks on it."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "It's lazy, running on iteration and caching each result for later passes. The vector owns the elements."}
  - {kind: half, marks: "+.", answer: "nothing happens till you iterate"}
cpp/reserve-vs-resize:
  - {kind: spoken, marks: "+++", answer: "Zero and five. Reserve just sets memory aside, and resize really puts five ints in there."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "0 5. reserve only changes capacity, resize creates five elements, left uninitialised with garbage"}
  - {kind: half, marks: "+..", answer: "It prints 0 and then 5."}
cpp/return-local-reference:
  - {kind: terse, marks: "++", answer: "dangling, local dies on return. return std::string"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "The local is gone once it returns, so the reference dangles. Return by value, even though that always copies every character."}
  - {kind: half, marks: "+.", answer: "ur returning a ref to something thats already destroyed"}
cpp/rule-of-five:
  - {kind: spoken, marks: "++", answer: "If you write the destructor or any copy or move, deal with the whole set. Zero is, better still, use vectors and smart pointers and write nothing."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Define one special member and you should define all five, although a destructor alone still leaves the implicit moves. Zero means let RAII members do it."}
  - {kind: half, marks: "+.", answer: "need one of dtor, copy ctor, copy assign, move ctor, move assign then write all"}
cpp/scoped-lock-transfer:
  - {kind: terse, marks: "++", answer: "AB vs BA, circular wait. scoped_lock l(a.m, b.m)"}
  - {kind: spoken, marks: "++", answer: "Well, one's got a and wants b, the other's got b and wants a, so they're stuck. Hand both mutexes to a single scoped_lock."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "It hangs because the same thread locks its own mutex twice. Switching both to recursive_mutex makes it go away."}
cpp/sequential-consistency:
  - {kind: non-native, marks: "+++", answer: "With acq/rel yes, two zeros is possible. With seq_cst no, because there exist one global sequence of all operations, so some store is first."}
  - {kind: terse, marks: "+++", answer: "acq/rel: yes. seq_cst: no, everyone sees the same global ordering"}
  - {kind: wrong, marks: "x+x", untrue: true, misconception: 0, answer: "Neither allows two zeros. Acquire and release already give a single global order, and seq_cst is just another name for using both."}
cpp/sfinae-and-concepts:
  - {kind: phone, marks: "++", answer: "if plugging in the types breaks the signature that overload is just ignored. concepts let u write the constraint plainly, way nicer errors"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "A candidate whose substitution fails is silently dropped, and so is one with errors in its body. Concepts name the requirements and give readable diagnostics."}
  - {kind: half, marks: ".+", answer: "Concepts are giving more readable constraints and better messages than enable_if. The acronym I forgot."}
cpp/shallow-copy-double-free:
  - {kind: non-native, marks: "+++", answer: "Copy takes only address, so two objects have same buffer and both delete it. Write copy constructor and assignment that allocate new buffer."}
  - {kind: terse, marks: "+++", answer: "shallow copy, double free. use std::vector"}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 1, answer: "The compiler deep copies the buffer and runs out of memory. Setting the pointer to null in the destructor fixes it."}
cpp/shared-from-this:
  - {kind: non-native, marks: "+++", answer: "It makes second counter which not know about first, so delete happens two times. Use shared_from_this()."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Double free from two separate control blocks. Inherit enable_shared_from_this and call shared_from_this, ideally right in the constructor."}
  - {kind: half, marks: "..+", answer: "should be shared_from_this() there"}
cpp/shared-pointer-cycle:
  - {kind: non-native, marks: "+++", answer: "No, it stay in memory, because it points on itself and counter remains 1. Link should be weak_ptr."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "It leaks, as the self-reference keeps the count at one. Make link weak, which you can dereference directly with the arrow."}
  - {kind: half, marks: "++.", answer: "leaks, refcount never hits 0 since it holds itself"}
cpp/shared-ptr-thread-safety:
  - {kind: phone, marks: "+++", answer: "own copies fine, refcount is atomic. two threads writing the same ptr variable races. and the thing pointed at needs its own mutex"}
  - {kind: plain, marks: "+++", answer: "Only the first is safe. Overwriting one pointer from several threads needs a lock, and so does mutating the object."}
  - {kind: wrong, marks: "+xx", untrue: true, misconception: 0, answer: "All three are safe, because shared_ptr has an internal mutex that guards the count, the pointer and every access to the object."}
cpp/signed-unsigned-compare:
  - {kind: plain, marks: "++", answer: "It says not less, as i is turned into unsigned first and becomes about four billion."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "not less. -1 becomes UINT_MAX, and that conversion is technically undefined behaviour"}
  - {kind: half, marks: "+.", answer: "I think it's not less, it's one of those gotchas."}
cpp/smart-pointer-parameters:
  - {kind: terse, marks: "+++", answer: "borrow: T&. sink: unique_ptr<T> by value. co-own: shared_ptr<T>"}
  - {kind: phone, marks: "+++", answer: "plain ref if just using it, have them move a unique_ptr in to hand it over, shared_ptr copy if ur keeping it too"}
  - {kind: wrong, marks: "xx+", untrue: true, misconception: 0, answer: "Use shared_ptr for all three, since modern code should never pass raw pointers or references, and unique_ptr can't be a parameter."}
cpp/static-init-order:
  - {kind: plain, marks: "++", answer: "Nothing says which file's globals get built first, so the map may not exist yet. Wrap it in a getter holding a static."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "init order across TUs is unspecified. use a function local static, or declare the map extern which forces it to be built first"}
  - {kind: half, marks: "+.", answer: "That's the fiasco thing, where globals in different files get constructed in any order."}
cpp/static-local:
  - {kind: terse, marks: "++", answer: "3, n survives across calls"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Three, because n is set up once and remembered between calls, with a separate copy for each thread."}
  - {kind: half, marks: "+.", answer: "It will print number 3 on screen."}
cpp/std-function-cost:
  - {kind: phone, marks: "+++", answer: "hides the real type behind a virtual-ish interface. u pay a call through a pointer and maybe a malloc for big lambdas"}
  - {kind: plain, marks: "+++", answer: "Through type erasure. The compiler can rarely inline the call, and a fat closure ends up on the heap."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "Every lambda already has the type std::function, so nothing gets converted, and the only costs are compile time and binary size."}
cpp/strict-aliasing:
  - {kind: plain, marks: "++", answer: "A float may not be accessed through an integer pointer, so it's undefined. std::bit_cast<uint32_t>(f) does it legally."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "strict aliasing violation. use bit_cast, or a union which standard c++ also allows"}
  - {kind: half, marks: ".+", answer: "I'd just, um, memcpy it into an integer."}
cpp/strict-weak-ordering:
  - {kind: phone, marks: "+++", answer: "cmp(x,x) has to be false. otherwise the partition loop walks off the end of the array. change to <"}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "It breaks strict weak ordering, so the unguarded scan overruns the range. Use less-than, with which std::sort is guaranteed stable."}
  - {kind: half, marks: "+.+", answer: "It must be strict weak ordering, so write a < b."}
cpp/string-view-dangling:
  - {kind: non-native, marks: "+++", answer: "View is only pointing, not having the text. Returned string is destroyed at semicolon. Save it in std::string variable."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "The view is non-owning and the temporary dies at the end of the line, so reading throws out_of_range. Keep a std::string."}
  - {kind: half, marks: "+..", answer: "string_view is just pointer plus length, doesnt own anything"}
cpp/struct-padding:
  - {kind: spoken, marks: "+++", answer: "Twelve, because there's three filler bytes after each char to keep things lined up. Put the int first and it's eight."}
  - {kind: terse, marks: "+++", answer: "12, alignment padding. b, a, c order gives 8"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "It prints 6, the sum of its members with no gaps, and you could shrink it by using a short."}
cpp/struct-vs-class:
  - {kind: spoken, marks: "++", answer: "It's just defaults really, a struct is public for both its fields and its base classes, and a class is private for both."}
  - {kind: non-native, marks: "++", answer: "Without keyword, fields in struct are open and in class are private. Same is for inheritance, struct derives public and class private."}
  - {kind: wrong, marks: "..", untrue: true, misconception: 1, answer: "A struct is a value type living on the stack, while a class is a reference type that's allocated on the heap."}
cpp/templates-in-headers:
  - {kind: spoken, marks: "+++", answer: "Callers can't see the body, so nobody stamps out the version they need. Either move it back to the header or write template void f<int>(int) in the cpp."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Without the definition it never gets instantiated. Put it in the header or instantiate explicitly. Reordering the object files on the link line works too."}
  - {kind: half, marks: ".+.", answer: "just keep the body in the .h"}
cpp/thread-safe-static:
  - {kind: non-native, marks: "++", answer: "Only one thread is running constructor, second is blocked until finish. After this, if you change the object you need own mutex."}
  - {kind: swapped, marks: "+x", untrue: true, misconception: 1, answer: "It gets built just once, and the compiler also serialises every later method call on it."}
  - {kind: half, marks: "+.", answer: "magic statics, ctor runs only once"}
cpp/throwing-destructor:
  - {kind: non-native, marks: "+++", answer: "Program is aborted, because destructor is implicitly noexcept. Better to give public close() which user calls and which can throw."}
  - {kind: terse, marks: "+++", answer: "terminate, dtors implicitly noexcept. expose close() returning an error, swallow in dtor"}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "The exception just propagates to the nearest catch, since destructors may throw by default, so throwing from there is the right way to report it."}
cpp/undefined-behaviour:
  - {kind: non-native, marks: "++", answer: "It is code for which language promise nothing, any result is allowed. Optimizer believes you never do it, so it can delete your checks."}
  - {kind: phone, marks: "++", answer: "all bets are off per the spec. at O2 compiler reasons it cant occur and rewrites stuff accordingly"}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 1, answer: "It's behaviour that each compiler must choose and document, and optimised builds differ because they use a different documented setting."}
cpp/unique-vs-shared:
  - {kind: phone, marks: "+++", answer: "unique has one owner, move only. shared is refcounted, last one out frees it. go unique unless u need sharing"}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Unique is the single owner, shared counts owners and a background collector thread frees it once they've all gone. Default to unique."}
  - {kind: half, marks: "++.", answer: "Unique has exactly one owner, shared has many with counter and deletes on zero."}
cpp/unjoined-thread:
  - {kind: phone, marks: "++", answer: "whole process aborts. jthread signals cancel and waits for the worker when it gets destroyed"}
  - {kind: false-claim, marks: "++", untrue: true, answer: "You get std::terminate. A jthread joins for you on destruction, and it has been in the standard since C++11."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "The thread just detaches and carries on in the background, while jthread is the one that aborts if you forget to join."}
cpp/vector-bool:
  - {kind: spoken, marks: "++", answer: "One, weirdly. The bools are packed as bits, so x is a little handle into the vector rather than a real bool."}
  - {kind: swapped, marks: "x+", untrue: true, answer: "It prints 0. Indexing gives a proxy object for a packed bit, and auto deduces that proxy."}
  - {kind: half, marks: "+.", answer: "prints 1, some weird special case"}
cpp/vector-braces:
  - {kind: terse, marks: "+++", answer: "a = 7,7,7. b = 3,7. curly picks init-list ctor"}
  - {kind: phone, marks: "+++", answer: "a is three 7s, b is just a 3 and a 7, cos braces are read as the list of items"}
  - {kind: wrong, marks: "+xx", untrue: true, misconception: 0, answer: "Both hold three sevens. Braces are just uniform initialisation and call the same constructor as parentheses."}
cpp/vector-growth:
  - {kind: phone, marks: "++", answer: "gets a bigger block and moves everything across. size goes up 1.5x or 2x each time so it averages out"}
  - {kind: spoken, marks: "++", answer: "It grabs new memory and copies the lot over, but since it multiplies the room each time, that happens less and less often."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "It extends the same block in place by one slot, so nothing ever has to move and each append is constant."}
cpp/vector-vs-list:
  - {kind: spoken, marks: "++", answer: "Everything's side by side in memory so the cache loves it. I'd only pick list if I need to splice, or need iterators that never go bad."}
  - {kind: non-native, marks: "++", answer: "Vector has elements in one block, few cache misses. List is good when you keep iterators long time and they must survive insertions."}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 0, answer: "Vector wins because it's a newer implementation. List is right for any insertion in the middle, where it's always faster, even counting the search."}
cpp/virtual-destructor:
  - {kind: plain, marks: "++", answer: "Formally anything can happen; in practice Derived's clean-up is skipped. Give Base a virtual destructor."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "UB. make ~Base virtual, or hold it in unique_ptr<Base> which avoids it too"}
  - {kind: half, marks: ".+", answer: "You need to, uh, put virtual on the base destructor."}
cpp/virtual-dispatch:
  - {kind: non-native, marks: "++", answer: "It depend on what object really is in runtime, not pointer type. Object has hidden pointer to array of function addresses of his class."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "The runtime type picks it, via a vptr to the class's vtable. The call searches that table by function name."}
  - {kind: half, marks: "+.", answer: "whatever the object actually is at runtime"}
cpp/virtual-in-constructor:
  - {kind: terse, marks: "++", answer: "B. D doesnt exist yet, vptr still points at base table"}
  - {kind: spoken, marks: "++", answer: "You get B, since the base gets built first and at that moment the thing isn't a D yet."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "It prints D, because hello is virtual and the object is already a full D when the base constructor runs."}
cpp/volatile-vs-atomic:
  - {kind: non-native, marks: "++", answer: "Volatile is only for stop compiler to remove the access, it make no happens-before between threads. Must use std::atomic for this flag."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "volatile gives no ordering across threads, use atomic<bool>. volatile was removed from the language in c++20 anyway"}
  - {kind: half, marks: ".+", answer: "Should be an atomic bool. Couldn't tell you exactly why."}
cpp/what-move-does:
  - {kind: plain, marks: "++", answer: "It is a static_cast to T&& and nothing else. The stealing is done by whichever move constructor or assignment receives it."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "just a cast to rvalue, the move ctor takes the resources and then destroys the source object on the spot"}
  - {kind: half, marks: "+.", answer: "It doesn't move anything, it's, like, just an rvalue cast."}
