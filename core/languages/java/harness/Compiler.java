package harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.net.URI;
import java.util.*;
import javax.tools.*;

/** Compiles one source for each line of input, in memory. It runs nothing of it, and keeps nothing. */
public final class Compiler {
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-implicit:none", "-g", "-nowarn", "-Xmaxerrs", "1", "-XDstringConcat=inline");

    public static void main(String[] arguments) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line; (line = requests.readLine()) != null; ) {
            System.out.println(compile(compiler, files, (String) Json.parse(line)));
        }
    }

    private static String compile(JavaCompiler compiler, JavaFileManager files, String code) {
        Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
        JavaFileManager inMemory = new ForwardingJavaFileManager<>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("memory:///Output.class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classes.computeIfAbsent(name, unused -> new ByteArrayOutputStream());
                    }
                };
            }
        };
        DiagnosticCollector<JavaFileObject> faults = new DiagnosticCollector<>();
        if (compiler.getTask(new StringWriter(), inMemory, faults, OPTIONS, null, List.of(source(code))).call()) {
            StringJoiner out = new StringJoiner(",", "{\"classes\":[", "]}");
            classes.forEach((name, bytes) -> out.add(
                    "[" + Json.quote(name) + ",\"" + Base64.getEncoder().encodeToString(bytes.toByteArray()) + "\"]"));
            return out.toString();
        }
        for (Diagnostic<?> fault : faults.getDiagnostics()) {
            if (fault.getKind() == Diagnostic.Kind.ERROR) {
                String detail = fault.getMessage(Locale.ROOT).replaceAll("\\n *location: .*|\\b(ready|java\\.lang)\\.", "");
                return Json.fault("Compile error", detail.replaceAll("\\n *symbol: *", ": "), Math.max(fault.getLineNumber(), 0));
            }
        }
        return Json.fault("Compile error", "the code is nested too deeply, or too large", 0);
    }

    private static JavaFileObject source(String code) {
        return new SimpleJavaFileObject(URI.create("memory:///" + Harness.SOURCE), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreErrors) {
                return code;
            }

            /** A public class may have any name. */
            @Override
            public boolean isNameCompatible(String name, Kind kind) {
                return !name.endsWith("-info");
            }
        };
    }
}
