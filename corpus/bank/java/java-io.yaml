track: java
topic: java-io
title: I/O and serialization
questions:
  - id: java/byte-vs-character-streams
    difficulty: easy
    question: >-
      What is the difference between an `InputStream` and a `Reader`, and when would you use each?
    answer: >-
      An `InputStream` reads raw bytes and suits binary data, such as images or archives. A `Reader` reads characters
      and suits text. Getting from one to the other takes a charset, and `InputStreamReader` is the bridge that does the
      decoding. Pushing binary data through a reader can corrupt it.
    key_points:
      - text: An InputStream reads raw bytes and suits binary data.
        also:
          - InputStream is for bytes.
          - Use an InputStream for binary files like pictures.
      - text: A Reader reads characters and suits text.
        also:
          - Reader is for characters.
          - Use a Reader when the content is text.
    misconceptions:
      - claim: One byte always corresponds to one character.
        correction: In UTF-8, a code point takes from one to four bytes.
      - claim: A `Reader` detects the file's encoding automatically.
        correction: It uses the charset you give it, or the default, and detects nothing.
      - claim: "`Reader` is a subclass of `InputStream`."
        correction: They are separate class hierarchies, bridged by `InputStreamReader`.
      - claim: Every `Reader` can read whole lines with `readLine`.
        correction: "`Reader` has no `readLine`; wrap it in a `BufferedReader` for that."
    hint: Compare opening a JPEG with opening a CSV file.

  - id: java/why-buffered-streams
    difficulty: easy
    question: >-
      Why does wrapping a `FileInputStream` in a `BufferedInputStream` speed up a loop that reads one byte at a time?
    answer: >-
      Without a buffer, every read makes a separate system call, which costs far more than handling one byte. The
      buffered stream reads a large block and serves later reads from memory, so thousands of calls become one. It helps
      little if your code already reads into a large array.
    key_points:
      - text: Without a buffer, every read makes a separate system call.
        also:
          - Unbuffered reads each go to the operating system.
          - Asking the OS for every single byte is expensive.
      - text: The buffered stream reads a large block and serves later reads from memory.
        also:
          - Buffering fetches data in chunks.
          - Most reads then come from an in-memory array.
    misconceptions:
      - claim: BufferedInputStream loads the whole file into memory.
        correction: It holds one block at a time, 8 KB by default.
      - claim: "`BufferedInputStream` reads ahead on a background thread."
        correction: It refills its buffer on the calling thread, during a read.
      - claim: A bigger buffer always makes reading proportionally faster.
        correction: Gains level off once the cost of system calls is small.
    hint: Think of going to the shop for one egg at a time.

  - id: java/serializable-basics
    difficulty: easy
    question: >-
      What is Java serialization, and what must a class do to support it?
    answer: >-
      Serialization converts an object and the objects it references into bytes, which can be stored or sent and later
      turned back into objects. The class must implement the `Serializable` marker interface, which has no methods. The
      objects in its saved fields must be serializable too, or `ObjectOutputStream` throws `NotSerializableException`.
    key_points:
      - text: Serialization converts an object and the objects it references into bytes.
        also:
          - It turns an object into a byte stream.
          - It saves an object's state in a form you can store and restore.
      - text: The class must implement the Serializable marker interface.
        also:
          - It has to implement Serializable.
          - You mark the class with the Serializable interface.
    misconceptions:
      - claim: Serializable requires you to implement writeObject.
        correction: It declares no methods. That private hook is optional.
      - claim: Static fields are saved along with the object.
        correction: Static fields belong to the class and are not part of an object's serialized state.
      - claim: Private fields are skipped unless they have getters.
        correction: Serialization reads fields directly, including private ones.
      - claim: Every serializable class needs its own no-argument constructor.
        correction: Only its first non-serializable superclass needs an accessible no-argument constructor.
    hint: How could an object outlive the process that made it?

  - id: java/writer-not-flushed
    difficulty: easy
    question: >-
      A program writes one short line to a file through a `BufferedWriter` and exits normally without any other call,
      yet the file is empty. Why, and how do you fix it?
    answer: >-
      The text was still in the writer's buffer when the program ended. A buffered writer passes data on only when it
      fills up, is flushed or is closed, and the JVM does not do that for you at exit. Close the writer so that the
      buffer is flushed, best of all with try-with-resources.
    key_points:
      - text: The text was still in the writer's buffer when the program ended.
        also:
          - The buffer was never flushed.
          - The line stayed in memory and never reached the file.
      - text: Close the writer so that the buffer is flushed.
        also:
          - Call flush or close.
          - Open the writer in a try-with-resources block.
    misconceptions:
      - claim: The JVM flushes all open writers when it exits.
        correction: It does not, and whatever they still hold is lost.
      - claim: Writing a newline makes a `BufferedWriter` flush.
        correction: "`BufferedWriter` treats a newline like any other character and does not flush for it."
      - claim: The writer flushes itself automatically every few seconds.
        correction: It has no timer; data moves when the buffer fills or you flush or close it.
      - claim: "`close` loses the buffered text unless you call `flush` first."
        correction: "`close` flushes the buffer itself."
    hint: Follow the characters from `write` towards the disk.

  - id: java/path-files-vs-file
    difficulty: easy
    question: >-
      Why is new code usually written with `Path` and `Files` instead of `java.io.File`?
    answer: >-
      The `Files` methods throw exceptions that explain a failure, whereas `File.delete` and `File.renameTo` only return
      false, which is easy to ignore. The newer API supports more file operations and features, including copying,
      atomic moves, symbolic links, attributes and walking a directory tree. You can convert an old `File` with
      `toPath`.
    key_points:
      - text: The Files methods throw exceptions that explain a failure.
        also:
          - Files has better error reporting.
          - You get a specific IOException rather than just false.
      - text: The newer API supports more file operations and features.
        also:
          - Files is a richer API.
          - It can copy, move, walk directories and handle symbolic links.
    misconceptions:
      - claim: Creating a Path object creates the file on disk.
        correction: A `Path` only names a location, which need not exist.
      - claim: "`java.io.File` is deprecated in current Java."
        correction: It is an older API, but it is not deprecated.
      - claim: "`Files` methods are non-blocking because they belong to NIO."
        correction: They block the calling thread like other ordinary file operations.
      - claim: "`Files.delete` removes a directory together with all its contents."
        correction: It throws `DirectoryNotEmptyException` unless the directory is empty.
    hint: What do you learn when `File.delete` does not work?

  - id: java/transient-after-round-trip
    difficulty: medium
    question: |-
      You serialize a `new User()` and deserialize it. What are `name` and `age` in the copy, and why?

      ```java
      class User implements Serializable {
          String name = "Ann";
          transient int age = 30;
      }
      ```
    answer: >-
      In the copy, the name is Ann and the age is 0. A transient field is left out of the serialized data.
      Deserialization does not run the class's constructor or field initialisers, so the age keeps the default value for
      an `int`. To rebuild such a field, add a private `readObject` method.
    key_points:
      - text: In the copy, the name is Ann and the age is 0.
        also:
          - You get Ann and 0.
          - The name survives but age is zero.
      - text: A transient field is left out of the serialized data.
        also:
          - Transient fields are not saved.
          - Serialization skips age because it is transient.
      - text: Deserialization does not run the class's constructor or field initialisers.
        also:
          - The initialiser is not run again.
          - The copy is built without its constructor, so the field has its default value.
    misconceptions:
      - claim: The age is set back to 30 by its initialiser.
        correction: Initialisers of a serializable class do not run during deserialization.
      - claim: The transient `age` comes back as null.
        correction: An `int` cannot be null, so it comes back as zero.
      - claim: The name is Ann because its initialiser runs again.
        correction: The name is restored from the serialized data; the initialisers do not run.
      - claim: "`transient` encrypts the field in the serialized data."
        correction: "`transient` leaves the field out altogether."
    hint: What is in the bytes, and how does the copy come into being?

  - id: java/serial-version-uid
    difficulty: medium
    question: >-
      What is `serialVersionUID` for, and what can go wrong if you do not declare it?
    answer: >-
      The `serialVersionUID` checks that serialized data matches the class's version. Without a declared value, Java
      computes one from the class's structure. So even a harmless class change can make old data fail to load, with
      `InvalidClassException`. Declaring it lets you make compatible changes, such as adding a field.
    key_points:
      - text: The serialVersionUID checks that serialized data matches the class's version.
        also:
          - It is a version stamp checked on deserialization.
          - It tells whether the saved bytes are compatible with the current class.
      - text: Without a declared value, Java computes one from the class's structure.
        also:
          - It is generated from the class otherwise.
          - The default is a hash of things like the fields and methods.
      - text: Even a harmless class change can make old data fail to load.
        also:
          - Editing the class causes InvalidClassException.
          - Objects saved earlier become unreadable after a small change.
    misconceptions:
      - claim: Every class needs a globally unique serialVersionUID.
        correction: It is compared only between versions of one class, so `1L` is fine.
      - claim: Without one, Java generates a random value on every run.
        correction: The default is computed deterministically from the class's structure.
      - claim: You must change `serialVersionUID` whenever you edit the class.
        correction: Keep it for compatible changes, and change it only to reject old data.
      - claim: A fixed `serialVersionUID` makes every class change compatible.
        correction: Incompatible changes, such as altering a primitive field's type, still fail.
    hint: Think of a file saved by last month's release.

  - id: java/read-huge-file
    difficulty: medium
    question: >-
      You must count the error lines in a 20 GB log with a 512 MB heap. How do you read it, and why not with
      `Files.readAllLines`?
    answer: >-
      `Files.readAllLines` loads the whole file into memory, so it would end in `OutOfMemoryError`. Read the file one
      line at a time, with a `BufferedReader` or the lazy stream from `Files.lines`, and keep only the count. Either one
      holds an open file, so put it in try-with-resources.
    key_points:
      - text: Files.readAllLines loads the whole file into memory.
        also:
          - readAllLines would exhaust the heap.
          - It builds a list of every line, which cannot fit.
      - text: Read the file one line at a time.
        also:
          - Stream it with Files.lines.
          - Loop over readLine on a BufferedReader.
    misconceptions:
      - claim: The stream from Files.lines closes the file when it finishes.
        correction: A terminal operation does not close it. You must close the stream.
      - claim: "`Files.readAllBytes` or `Files.readString` would avoid the memory problem."
        correction: Both also try to load the whole file into memory.
      - claim: Calling `stream()` on the result of `readAllLines` makes it lazy.
        correction: The whole list is built before the stream is created.
      - claim: "`BufferedReader` keeps every line it has read in memory."
        correction: It reuses a small buffer, and finished lines can be garbage collected.
    hint: How much of the log do you need at any moment?

  - id: java/default-charset-garbled
    difficulty: medium
    question: >-
      On Java 17, `new String(bytes)` shows accented letters correctly on one server and garbles them on another. Why,
      and how do you fix it?
    answer: >-
      The constructor decodes with the platform's default charset, which on Java 17 depends on the operating system and
      locale. One server's default does not match the encoding of the bytes. Pass the correct charset explicitly when
      decoding, such as `StandardCharsets.UTF_8`, and do the same when encoding. Java 18 made UTF-8 the default.
    key_points:
      - text: The constructor decodes with the platform's default charset.
        also:
          - The default encoding differs between the machines.
          - With no charset given, Java uses whatever the system is set to.
      - text: Pass the correct charset explicitly when decoding.
        also:
          - Specify UTF-8 explicitly.
          - Tell the constructor which encoding the bytes are in.
    misconceptions:
      - claim: Java strings are Unicode, so the encoding never matters.
        correction: Every conversion between bytes and characters uses a charset.
      - claim: Java 17 already defaults to UTF-8 on every platform.
        correction: UTF-8 became the standard default in Java 18.
      - claim: Decoding as UTF-8 works whatever encoding the bytes were written in.
        correction: The charset must match the one that produced the bytes.
      - claim: Decoding as US-ASCII everywhere would fix the accents.
        correction: ASCII has no accented letters, so they would become replacement characters.
    hint: What does the constructor have to assume?

  - id: java/partial-read-copy
    difficulty: medium
    question: |-
      What is wrong with this copy loop, and how would you fix it?

      ```java
      byte[] buf = new byte[4096];
      while (in.read(buf) != -1) {
          out.write(buf);
      }
      ```
    answer: >-
      The `read` call may fill only part of the buffer, especially at the end of a file or on a socket. The loop writes
      the whole buffer, including stale bytes, which corrupts the copy. Write only the number of bytes that `read`
      returned, with `out.write(buf, 0, n)`, or replace the loop with `in.transferTo(out)`.
    key_points:
      - text: The read call may fill only part of the buffer.
        also:
          - read can return fewer than 4096 bytes.
          - The array is not always full after a read.
      - text: The loop writes the whole buffer, including stale bytes.
        also:
          - Leftover bytes get written.
          - The output gains junk because the entire array is written each time.
      - text: Write only the number of bytes that read returned.
        also:
          - Use write(buf, 0, n).
          - Let transferTo do the copying.
    misconceptions:
      - claim: read always fills the array unless the stream has ended.
        correction: It may return as soon as any data is available.
      - claim: "`read` clears the buffer before filling it."
        correction: Bytes beyond those just read keep their old values.
      - claim: "`read` returns zero at the end of the stream."
        correction: It returns -1 at the end of the stream.
      - claim: Sizing the buffer with `available()` guarantees reading the whole stream.
        correction: "`available` only estimates how much can be read without blocking."
    hint: Trace it with a file of ten bytes.

  - id: java/bytebuffer-flip
    difficulty: medium
    question: |-
      What does this print, and why?

      ```java
      ByteBuffer b = ByteBuffer.allocate(8);
      b.put((byte) 1).put((byte) 2).put((byte) 3);
      System.out.println(b.remaining());
      b.flip();
      System.out.println(b.remaining());
      ```
    answer: >-
      The code prints 5 and then 3. The `remaining` method returns the limit minus the position, which is 8 minus 3
      after three writes. The `flip` method sets the limit to the position and the position to zero, so the buffer is
      ready for reading the three bytes that were just written.
    key_points:
      - text: The code prints 5 and then 3.
        also:
          - The output is 5, then 3.
          - Five comes first, followed by three.
      - text: The remaining method returns the limit minus the position.
        also:
          - remaining is the gap between position and limit.
          - At first, five of the eight slots are still free.
      - text: The flip method sets the limit to the position and the position to zero.
        also:
          - flip switches from writing to reading.
          - After flip you are at the start, with the limit at 3.
    misconceptions:
      - claim: flip reverses the bytes in the buffer.
        correction: It changes only the indexes and never the contents.
      - claim: "`flip` also shrinks the buffer's capacity to three."
        correction: The capacity stays at eight; `flip` moves the limit and the position.
      - claim: "`rewind` does the same thing as `flip`."
        correction: "`rewind` resets the position but leaves the limit unchanged."
      - claim: Calling `clear` erases the bytes in the buffer.
        correction: "`clear` resets the position and limit but leaves the bytes in place."
    hint: Track the buffer's indexes after each line.

  - id: java/nio-selector-vs-blocking
    difficulty: hard
    question: >-
      How can a server built on an NIO `Selector` handle thousands of connections with far fewer threads than one built
      on blocking sockets?
    answer: >-
      With blocking sockets, each connection ties up a thread while it waits. With NIO the channels are non-blocking,
      and a selector lets one thread wait for many channels and serve the ready ones. Idle connections then cost no
      thread. In exchange, you track partial messages yourself and must never block the event loop.
    key_points:
      - text: With blocking sockets, each connection ties up a thread while it waits.
        also:
          - Blocking I/O needs a thread per connection.
          - A thread sits stuck in read for every client.
      - text: A selector lets one thread wait for many channels and serve the ready ones.
        also:
          - A selector multiplexes many channels on one thread.
          - One thread is told which sockets are ready and handles just those.
    misconceptions:
      - claim: Every NIO channel can be registered with a selector.
        correction: Only selectable channels can, and `FileChannel` is not one.
      - claim: The selector starts a new thread for each ready channel.
        correction: A selector creates no threads; it only reports which channels are ready.
      - claim: "`select` busy-loops over the sockets, burning CPU while they are idle."
        correction: "`select` sleeps in the operating system until a channel is ready, or it is woken or times out."
      - claim: Socket channels are non-blocking by default.
        correction: They start in blocking mode, so call `configureBlocking(false)` before registering them.
    hint: What are most of those connections doing most of the time?

  - id: java/untrusted-deserialization
    difficulty: hard
    question: >-
      In a review, you see `ObjectInputStream.readObject` called on a request body. Why is that dangerous, what would
      you use instead, and how would you limit the risk if the format cannot change?
    answer: >-
      Deserializing untrusted data can let an attacker run code, because the sender chooses which serializable classes
      on the class path are instantiated, and their hooks run during the read. Use a plain data format such as JSON
      instead, bound to known types. If that is impossible, restrict the allowed classes with an `ObjectInputFilter`.
    key_points:
      - text: Deserializing untrusted data can let an attacker run code.
        also:
          - It risks remote code execution.
          - Crafted input can make the server carry out harmful actions.
      - text: Use a plain data format such as JSON instead.
        also:
          - Switch to JSON or Protocol Buffers.
          - Stop using native serialization for outside input.
      - text: Restrict the allowed classes with an ObjectInputFilter.
        also:
          - Add a deserialization allow-list.
          - Filter the stream so that only expected classes load.
    misconceptions:
      - claim: Casting the result to the expected type makes it safe.
        correction: The cast happens after the objects have been built and their hooks have run.
      - claim: Using HTTPS makes deserializing the request body safe.
        correction: HTTPS protects data in transit, but the sender can still be malicious.
      - claim: Wrapping `readObject` in try and catch stops the attack.
        correction: The harmful code can run before any exception is thrown.
    hint: Who decides what objects get built?

  - id: java/object-stream-back-reference
    difficulty: hard
    question: |-
      Here `out` is an `ObjectOutputStream`. What do you get when you read the two objects back, and why? How would you send the update?

      ```java
      var list = new ArrayList<>(List.of("a"));
      out.writeObject(list);
      list.add("b");
      out.writeObject(list);
      ```
    answer: >-
      Both reads return the same list, containing only a. The stream writes only a back-reference for an object it has
      already written, which is how it preserves shared references and cycles. Call `reset` on the stream before writing
      the list again, or write a fresh copy. Resetting also releases the objects that a long-lived stream remembers.
    key_points:
      - text: Both reads return the same list, containing only a.
        also:
          - You get [a] twice.
          - The second list read has no b in it.
      - text: The stream writes only a back-reference for an object it has already written.
        also:
          - The second write is just a handle.
          - The stream remembers the object and does not serialize its contents again.
      - text: Call reset on the stream before writing the list again.
        also:
          - Call out.reset between the writes.
          - Write a new copy of the list the second time.
    misconceptions:
      - claim: Calling flush between the writes sends the new contents.
        correction: Flushing pushes bytes out, but the stream still remembers the object.
      - claim: The stream recognises repeated objects by `equals` and `hashCode`.
        correction: It tracks objects by identity, so an equal copy is written in full.
      - claim: Calling `reset` erases the data that has already been written.
        correction: "`reset` only forgets which objects were written; earlier data stays in the stream."
      - claim: "`writeObject` delays serializing the list until the stream is closed."
        correction: It captures the object's state during the call.
    hint: How does serialization avoid looping for ever on a cycle?

  - id: java/crash-safe-file-replace
    difficulty: hard
    question: >-
      How would you rewrite a settings file in Java so that a crash or power cut never leaves it half written?
    answer: >-
      Write the new contents to a temporary file in the same directory. Force the data to disk before replacing the
      original, with `FileChannel.force`. Then rename the temporary file over the original atomically, using
      `Files.move` with `ATOMIC_MOVE`. Readers see the old version or the new one. On Linux, also sync the directory to
      make the rename durable.
    key_points:
      - text: Write the new contents to a temporary file.
        also:
          - Write to a temp file first.
          - Build the new version in a separate file beside the old one.
      - text: Force the data to disk before replacing the original.
        also:
          - Fsync the new file.
          - Make sure that the bytes have reached the disk with force.
      - text: Rename the temporary file over the original atomically.
        also:
          - Swap it in with an atomic move.
          - Rename the finished file into place in one step.
    misconceptions:
      - claim: Closing a stream guarantees that the data is on disk.
        correction: It only hands the data to the operating system, which may still be caching it.
      - claim: An atomic move works across different file systems too.
        correction: Across file systems, `ATOMIC_MOVE` throws `AtomicMoveNotSupportedException`.
      - claim: Calling `flush` is just as durable as `FileChannel.force`.
        correction: "`flush` only hands data to the operating system, which may still hold it in memory."
      - claim: Locking the file makes overwriting it in place crash-safe.
        correction: A lock coordinates processes but cannot stop a crash from interrupting the write.
    hint: Which file system operation is all or nothing?
