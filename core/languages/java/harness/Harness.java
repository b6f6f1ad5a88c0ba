package harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.reflect.*;
import java.util.*;
import java.util.stream.Collectors;

/** Takes one submission's classes, and then answers a case for each line of input. */
public final class Harness {
    static final String SOURCE = "Submission.java";
    private static final long STACK_BYTES = 64L << 20;

    private final Map<String, byte[]> classes = new LinkedHashMap<>();
    private final String owner;
    private final String entry;
    private final int changed;
    private final boolean inPlace;

    private Harness(List<?> request) {
        for (Object each : (List<?>) request.get(0)) {
            List<?> named = (List<?>) each;
            classes.put((String) named.get(0), Base64.getDecoder().decode((String) named.get(1)));
        }
        owner = (String) request.get(1);
        entry = (String) request.get(2);
        changed = ((Long) request.get(3)).intValue();
        inPlace = (Boolean) request.get(4);
    }

    public static void main(String[] arguments) {
        new Thread(null, Harness::serve, "main", STACK_BYTES).start();
    }

    private static void serve() {
        PrintStream replies = System.out;
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), false, UTF_8));
        System.setOut(System.err);
        System.setIn(InputStream.nullInputStream());
        warmUp();
        try {
            Harness harness = new Harness((List<?>) Json.parse(requests.readLine()));
            replies.println("{\"ready\":true}");
            for (String line; (line = requests.readLine()) != null; ) {
                replies.println(harness.answer((List<?>) Json.parse(line)));
            }
        } catch (IOException closed) {
            // The bot has gone.
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    /** Loads what most solutions need, while the process waits for one. */
    private static void warmUp() {
        Arrays.stream(new int[] {2, 1}).boxed().sorted(Comparator.comparingInt(n -> n)).collect(Collectors.toList());
        Results.of(Arguments.of(Json.parse("[[1]]"), int[][].class), Set.of());
    }

    private String answer(List<?> request) {
        try {
            long repeats = (Long) request.get(0);
            List<?> given = (List<?>) request.get(1);
            return entry.isEmpty() ? drive(load(), given, repeats > 0) : call(load(), given, repeats);
        } catch (Throwable thrown) {
            return describe(thrown);
        }
    }

    /** The class, loaded afresh so that no static field is left over from another case. */
    private Class<?> load() throws ClassNotFoundException {
        ClassLoader loader = new ClassLoader(Harness.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!classes.containsKey(name)) throw new ClassNotFoundException(name);
                return defineClass(name, classes.get(name), 0, classes.get(name).length);
            }
        };
        for (String name : classes.keySet()) {
            if (!classes.containsKey(owner) && name.endsWith("$" + owner)) return loader.loadClass(name);
        }
        return loader.loadClass(owner);
    }

    private String call(Class<?> type, List<?> given, long repeats) throws ReflectiveOperationException {
        Call<Method> call = Call.fitting(type.getDeclaredMethods(), entry, given);
        Object instance = Modifier.isStatic(call.target().getModifiers()) ? null : Arguments.blank(type);
        Set<Object> inputNodes = Results.graphNodesIn(call.arguments());
        long start = cpu(repeats > 0);
        Object result = call.target().invoke(instance, call.arguments());
        for (long again = 1; again < repeats; again++) call.target().invoke(instance, call.arguments());
        long took = cpu(repeats > 0) - start;
        if (inPlace || (changed >= 0 && call.target().getReturnType() == void.class)) {
            return reply(Results.of(call.arguments()[changed], Set.of()), took);
        }
        return reply(Results.of(result, inputNodes), took);
    }

    private String drive(Class<?> type, List<?> given, boolean timed) throws ReflectiveOperationException {
        List<?> names = (List<?>) given.get(0);
        List<?> arguments = (List<?>) given.get(1);
        Method[] methods = type.getDeclaredMethods();
        long start = cpu(timed);
        Call<Constructor<?>> first = Call.fitting(type.getDeclaredConstructors(), type.getName(), (List<?>) arguments.get(0));
        Object instance = first.target().newInstance(first.arguments());
        StringJoiner results = new StringJoiner(",", "[", "]").add("null");
        for (int step = 1; step < names.size(); step++) {
            Call<Method> call = Call.fitting(methods, (String) names.get(step), (List<?>) arguments.get(step));
            results.add(Results.of(call.target().invoke(instance, call.arguments()), Set.of()));
        }
        return reply(results.toString(), cpu(timed) - start);
    }

    private static long cpu(boolean timed) {
        return timed ? ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() : 0;
    }

    private static String reply(String result, long nanoseconds) {
        return "{\"result\":" + result + ",\"seconds\":" + nanoseconds / 1e9 + "}";
    }

    private static String describe(Throwable thrown) {
        while ((thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError)
                && thrown.getCause() != null) {
            thrown = thrown.getCause();
        }
        if (thrown instanceof Mismatch) return Json.fault("", thrown.getMessage(), 0);
        int line = 0;
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (line <= 0 && SOURCE.equals(frame.getFileName())) line = frame.getLineNumber();
        }
        String detail = Objects.toString(thrown.getMessage(), "").replace("ready.", "");
        return Json.fault(thrown.getClass().getSimpleName(), detail, Math.max(line, 0));
    }
}
