package harness;

/** The code's types do not fit the tests. The message is a sentence. */
final class Mismatch extends RuntimeException {
    Mismatch(String message) {
        super(message);
    }
}
