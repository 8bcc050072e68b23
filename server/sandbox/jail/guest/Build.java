import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.*;
import java.lang.reflect.Modifier;
import java.nio.file.*;
import java.util.*;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.*;
import javax.tools.*;

/**
 * Compiles a bot, and runs none of it: Build.java START.JAVA RINGSIDE.JAVA FOLDER, with the sources' paths on stdin and
 * the entry's first. It prints JSON, with either the problems or a jar.
 */
public class Build {
    static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    static final List<String> OPTIONS = List.of("-g", "-proc:none", "-nowarn", "-Xprefer:source");

    static final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
    /** For Start.java and the helper: the main class, and the file that each class came from. */
    static final Properties facts = new Properties();
    static final List<String> problems = new ArrayList<>();
    static final Set<String> used = new TreeSet<>();
    static Path start, helper, folder;

    public static void main(String[] args) throws IOException {
        if (Boolean.getBoolean("ringside.jailed")) {
            System.out.println();
            System.in.read();
        }
        start = Path.of(args[0]);
        helper = Path.of(args[1]);
        folder = Path.of(args[2]);
        List<String> paths = new String(System.in.readAllBytes(), UTF_8).lines().collect(Collectors.toList());
        String built = null;
        try {
            built = build(paths);
        } catch (IllegalStateException | OutOfMemoryError | StackOverflowError error) {
            classes.clear(); // Makes room to tell of it.
            problem("the code is too large or too deeply nested to compile", null, 0);
        }
        System.out.println(problems.isEmpty() ? built : "{\"problems\":[" + String.join(",", problems) + "]}");
    }

    static String build(List<String> paths) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (String path : paths) if (!path.endsWith("module-info.java")) sources.add(new Source(folder.resolve(path), ""));
        Source entry = new Source(folder.resolve(paths.get(0)), "");
        String pack = packageOf(entry);
        Path root = rootOf(entry.file.getParent(), pack);
        boolean hasHelper = Files.exists(entry.file.resolveSibling("Ringside.java"))
                || sources.stream().anyMatch(source -> source.file.endsWith("Ringside.java"));
        if (!hasHelper && sources.stream().anyMatch(source -> Pattern.compile("\\bRingside\\b").matcher(source.text).find())) {
            sources.add(new Source(helper, pack.isEmpty() ? "" : "package " + pack + "; "));
        }
        if (!compile(sources, List.of(root))) return null;
        if (!findMain(entry)) return null;
        // By itself, so that no class of the bot's can stand in for one that it uses.
        compile(List.of(new Source(start, "")), List.of());
        return String.format("{\"root\":%s,\"sources\":%s,\"jar\":\"%s\"}", quote(nameOf(root)), used, Base64.getEncoder().encodeToString(jar()));
    }

    static String packageOf(Source source) throws IOException {
        JavacTask task = (JavacTask) JAVAC.getTask(null, null, ignored -> {}, OPTIONS, null, List.of(source));
        CompilationUnitTree unit = task.parse().iterator().next();
        return Objects.toString(unit.getPackageName(), "");
    }

    /** The folder in which the packages start, if the folders are named after them. */
    static Path rootOf(Path own, String pack) {
        if (pack.isEmpty() || !folder.relativize(own).toString().replace(File.separatorChar, '.').endsWith(pack)) return own;
        return own.resolve("../".repeat(pack.split("\\.").length)).normalize();
    }

    /** Sources that are not listed are looked for in `classPath`, as for a lone file on its author's machine. */
    static boolean compile(List<Source> sources, List<Path> classPath) throws IOException {
        StandardJavaFileManager disk = JAVAC.getStandardFileManager(null, Locale.ROOT, UTF_8);
        disk.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
        DiagnosticListener<JavaFileObject> listener = said -> {
            if (said.getKind() != Diagnostic.Kind.ERROR) return;
            problem(said.getMessage(Locale.ROOT), (Source) said.getSource(), said.getLineNumber());
        };
        boolean isCompiled = JAVAC.getTask(Writer.nullWriter(), new InMemory(disk), listener, OPTIONS, null, sources).call();
        if (!isCompiled && problems.isEmpty()) throw new IllegalStateException();
        return isCompiled;
    }

    /** The entry's own, or else the only one. */
    static boolean findMain(Source entry) {
        ClassLoader loader = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!classes.containsKey(name)) throw new ClassNotFoundException(name);
                return defineClass(name, classes.get(name).toByteArray(), 0, classes.get(name).size());
            }
        };
        List<String> all = classes.keySet().stream().filter(name -> hasMain(loader, name)).collect(Collectors.toList());
        Optional<String> own = all.stream().filter(name -> nameOf(entry.file).equals(facts.get("ringside.source." + name)))
                .min(Comparator.comparing(name -> !entry.isNameCompatible(name.replaceAll(".*\\.", ""), entry.getKind())));
        if (own.isPresent() || all.size() == 1) facts.put("ringside.main", own.orElse(all.get(0)));
        else problem("the bot cannot start, as it has no public static void main(String[] args)", entry, 0);
        return problems.isEmpty();
    }

    static boolean hasMain(ClassLoader loader, String name) {
        try {
            return Modifier.isStatic(Class.forName(name, false, loader).getMethod("main", String[].class).getModifiers());
        } catch (ReflectiveOperationException | LinkageError | SecurityException error) {
            return false;
        }
    }

    static byte[] jar() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String name : classes.keySet()) {
                zip.putNextEntry(new ZipEntry(name.replace('.', '/') + ".class"));
                classes.get(name).writeTo(zip);
            }
            zip.putNextEntry(new ZipEntry("ringside/launch/bot.properties"));
            facts.store(zip, null);
        }
        return bytes.toByteArray();
    }

    static void problem(String message, Source source, long line) {
        String place = source == null || !source.isBots() ? "" : ",\"file\":" + quote(nameOf(source.file)) + ",\"line\":" + Math.max(line, 0);
        problems.add("{\"message\":" + quote(message) + place + "}");
    }

    static String nameOf(Path file) {
        return folder.relativize(file).toString().replace(File.separatorChar, '/');
    }

    static String quote(String text) {
        return text.chars().limit(1000).mapToObj(c -> String.format("\\u%04x", c)).collect(Collectors.joining("", "\"", "\""));
    }

    /** A source file without its BOM, which javac refuses. */
    static class Source extends SimpleJavaFileObject {
        final Path file;
        final String text;

        Source(Path file, String prefix) throws IOException {
            super(file.toUri(), Kind.SOURCE);
            this.file = file;
            text = prefix + new String(Files.readAllBytes(file), UTF_8).replaceFirst("^\uFEFF", "");
        }

        boolean isBots() {
            return !file.equals(helper) && !file.equals(start);
        }

        public boolean isNameCompatible(String name, Kind kind) {
            return kind == Kind.SOURCE && file.getFileName().toString().replaceFirst("(?i)\\.java$", "").equals(name);
        }

        public CharSequence getCharContent(boolean ignoreErrors) {
            return text;
        }
    }

    /** Keeps the classes in memory, and reads from the class path only sources, so that no stale class is used. */
    static class InMemory extends ForwardingJavaFileManager<StandardJavaFileManager> {
        final Map<JavaFileObject, String> names = new HashMap<>();

        InMemory(StandardJavaFileManager disk) {
            super(disk);
        }

        public Iterable<JavaFileObject> list(Location where, String pack, Set<JavaFileObject.Kind> kinds, boolean deep) throws IOException {
            if (where != StandardLocation.CLASS_PATH) return super.list(where, pack, kinds, deep);
            List<JavaFileObject> found = new ArrayList<>();
            for (JavaFileObject file : super.list(where, pack, Set.of(JavaFileObject.Kind.SOURCE), deep)) {
                found.add(new Source(fileManager.asPath(file), ""));
                names.put(found.get(found.size() - 1), super.inferBinaryName(where, file));
            }
            return found;
        }

        public String inferBinaryName(Location where, JavaFileObject file) {
            return file instanceof Source ? names.get(file) : super.inferBinaryName(where, file);
        }

        public JavaFileObject getJavaFileForOutput(Location where, String name, JavaFileObject.Kind kind, FileObject from) {
            Source source = (Source) from;
            if (source.isBots()) {
                facts.put("ringside.source." + name, nameOf(source.file));
                used.add(quote(nameOf(source.file)));
            }
            return new SimpleJavaFileObject(source.toUri(), kind) {
                public OutputStream openOutputStream() {
                    classes.put(name, new ByteArrayOutputStream());
                    return classes.get(name);
                }
            };
        }
    }
}
