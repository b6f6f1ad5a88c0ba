java/byte-vs-character-streams:
  plainly: >-
    Java has two families of classes for reading. What does each hand you, and which suits what data?
  assume: >-
    The `java.io` classes, reading from files or sockets.
  why: >-
    Files and sockets only ever hold bytes, and one character may take several. A reader remembers a partial character
    between reads, which decoding chunks by hand gets wrong. Invalid bytes are usually replaced, so binary data does not
    survive the trip.
  example: |-
    ```java
    System.out.println("é".length()); // 1
    System.out.println("é".getBytes("UTF-8").length); // 2
    ```

java/why-buffered-streams:
  plainly: >-
    The loop still asks for single bytes, so how does adding this wrapper make it so much faster?
  assume: >-
    A local file of several megabytes, and default settings.
  why: >-
    The operating system already caches the file, so the saving is not mainly in disk access. It is in crossing into the
    kernel, which has a fixed cost however little you ask for.
  example: >-
    Reading 1 MiB a byte at a time makes over a million system calls. With an 8 KiB buffer it makes about 128.

java/serializable-basics:
  plainly: >-
    What does it mean to serialize an object in Java, and how does a class allow it?
  assume: >-
    The built-in mechanism in `java.io`, not JSON libraries.
  why: >-
    The mechanism reads fields directly, private ones included, and follows every reference. So your internals become a
    stored format, and one stray field can drag in much more than you meant. The compiler does not enforce any of this.
  example: >-
    A serializable `Basket` gains a field holding a `Socket`. It compiles, but saving a basket now throws
    `NotSerializableException` until the field is made `transient`.

java/writer-not-flushed:
  plainly: >-
    The write seemed to succeed, but nothing is in the file. Where did the text go, and what should the program do?
  assume: >-
    The path is right, the disk has room and no exception is thrown.
  why: >-
    The buffer is just an array in your process, so the operating system knows nothing of it. With more output you lose
    only the tail, which is harder to notice. Flushing hands data to the system, but does not force it on to the disk.
  example: |-
    ```java
    var target = new StringWriter();
    var w = new BufferedWriter(target);
    w.write("hi");
    System.out.println(target.toString().length()); // 0
    w.close();
    System.out.println(target); // hi
    ```

java/path-files-vs-file:
  plainly: >-
    Java has an old and a new way to work with files. What makes the new one better?
  assume: >-
    Java 11 or later. A couple of practical reasons will do.
  why: >-
    The newer design separates a file's name from the operations, which go to a file system provider. So the same code
    can work on a disk, inside a ZIP or on an in-memory file system in tests.
  example: >-
    `file.delete()` returns false and leaves you guessing. `Files.delete(path)` can throw `NoSuchFileException`,
    `DirectoryNotEmptyException` or `AccessDeniedException`.

java/transient-after-round-trip:
  plainly: >-
    This object is saved to bytes and loaded back. What do its two fields hold now?
  assume: >-
    Default Java serialization, and the class exactly as shown.
  why: >-
    Field initialisers are compiled into constructors, and only the constructor of the first non-serializable superclass
    runs, here `Object`. The object starts zeroed and is filled from the stream. Records differ: their canonical
    constructor is called.
  example: >-
    A class has `transient List<String> cache = new ArrayList<>()`. It works until an instance is restored, when
    `cache.add` throws `NullPointerException`.

java/serial-version-uid:
  plainly: >-
    What does this special number do in a serializable class, and what is the risk of leaving it out?
  assume: >-
    An ordinary class, not a record, whose saved objects must outlive a release.
  why: >-
    The computed value is a hash that covers methods and interfaces as well as fields, so it is far stricter than the
    data needs. Declaring it makes compatibility your job: a new field arrives as zero or null from old data.
  example: >-
    A release adds one public method to `Basket`, and every stored session fails to load. Running `serialver` on the old
    class gives the number to declare.

java/read-huge-file:
  plainly: >-
    The file is far bigger than your memory. How do you count matching lines, and what is wrong with the easy call?
  assume: >-
    A UTF-8 log with lines of about 200 bytes. Errors contain the word `ERROR`.
  why: >-
    What matters is how much is reachable at once, not how much passes through. Each line dies young and is cheap to
    collect. A step such as `sorted` or `toList` would hold everything again.
  example: >-
    At 200 bytes a line, 20 GB is 100 million lines. `lines.filter(s -> s.contains("ERROR")).count()` needs only the
    current line, a buffer and a `long`.

java/default-charset-garbled:
  plainly: >-
    The same bytes become the right text on one machine and nonsense on another. What differs, and how do you make it
    reliable?
  assume: >-
    Both servers get identical bytes, which are UTF-8, and run the same build.
  why: >-
    Bytes carry no label saying how they were encoded. Most common charsets agree on ASCII, so English test data hides
    the fault. Once wrongly decoded text has been saved, correcting the code does not repair it.
  example: |-
    ```java
    byte[] b = "café".getBytes("UTF-8");
    System.out.println(new String(b, "ISO-8859-1")); // cafÃ©
    ```

java/partial-read-copy:
  plainly: >-
    This is meant to copy one stream to another exactly. Where does it go wrong, and what would you write?
  assume: >-
    Java 9 or later. The data may be any length, and the streams are closed elsewhere.
  why: >-
    `read` returns what is available rather than waiting to fill your array, and leaves the rest untouched. Local files
    usually come up short only at the end, but a network stream can do so on any call.
  example: >-
    A 5,000-byte file is read as 4,096 bytes and then 904. The loop writes 8,192 bytes, of which the last 3,192 are left
    over from the first read.

java/bytebuffer-flip:
  plainly: >-
    Three bytes go into a buffer of eight. What does `remaining` report before and after the flip?
  assume: >-
    The standard `java.nio.ByteBuffer`, in any recent Java.
  why: >-
    A buffer has no read or write mode, just one cursor and a limit used for both. Flipping moves those markers and no
    data. After a partial read, `compact` keeps the unread bytes, whereas `clear` forgets them.
  example: |-
    ```java
    var b = ByteBuffer.allocate(8).put((byte) 1);
    System.out.println(b.flip().remaining()); // 1
    System.out.println(b.flip().remaining()); // 0
    ```

java/nio-selector-vs-blocking:
  plainly: >-
    How can a handful of threads look after thousands of clients, when the classic approach needs so many more?
  assume: >-
    About 10,000 mostly idle connections on Linux. Leave virtual threads aside.
  why: >-
    The kernel already knows which sockets have data, and reports them through a facility such as `epoll`. Work then
    grows with activity rather than with connections. The state that a thread kept on its stack has to move into your
    own objects.
  example: >-
    Of 10,000 chat clients, 20 send something at once. `select` wakes one thread with those 20 channels, and the other
    9,980 need no attention.

java/untrusted-deserialization:
  plainly: >-
    A server rebuilds Java objects from whatever a client sends. What is the danger, what is better, and what if you are
    stuck with it?
  assume: >-
    A public endpoint on Java 17, with the usual third-party libraries.
  why: >-
    Your cast is checked only after the whole object graph has been built, so it comes too late. Harmless classes from
    different libraries can be chained into something harmful. That is why a list of allowed classes beats a list of
    known bad ones.
  example: >-
    The filter `maxdepth=5;maxbytes=10000;com.acme.Order;!*` admits `Order`, rejects other classes and limits the input.
    Add any classes that its fields need.

java/object-stream-back-reference:
  plainly: >-
    One list is written twice, with a change in between. What does the reader receive, and how do you get the change
    across?
  assume: >-
    One output stream and one matching input stream, with default serialization.
  why: >-
    The stream keeps a table of objects by identity and never checks whether they have changed. Without that table, a
    cycle would be written for ever. On a long-lived connection it also keeps everything sent in memory.
  example: >-
    A game sends the same `Position` object after every move. The other player sees it frozen at the start, until the
    sender calls `out.reset()` before each write.

java/crash-safe-file-replace:
  plainly: >-
    How do you save a file so that, whenever the machine dies, you are left with a complete version?
  assume: >-
    A small file on a local Linux file system, one writer and Java 11 or later.
  why: >-
    Writing many bytes is not atomic, but switching a name from one file to another is, within one file system. Without
    the force, the rename can reach the disk before the contents do, leaving an empty file under the right name.
  example: >-
    The power fails while `settings.tmp` is being written: `settings.json` is untouched. It fails after the force and
    the move: you find a whole file, old or new.
