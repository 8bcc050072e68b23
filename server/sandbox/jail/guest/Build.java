import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import java.io.*;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.*;
import javax.tools.*;

/**
 * Compiles a bot, and runs none of it: Build.java START.JAVA RINGSIDE.JAVA FOLDER [LIBRARY], with the sources' paths on
 * stdin and the entry's first. LIBRARY is for a RobotPlayer. It prints JSON, with either the problems or a jar.
 * This is one file, as Java 11 runs no more from source.
 */
public class Build {
    static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    static final List<String> OPTIONS = List.of("-g", "-proc:none", "-nowarn", "-Xprefer:source");
    /** Each robot would link its own copy of every call site that joins strings. */
    static final String INLINE = "-XDstringConcat=inline";
    static final ClassPath NOTHING = pack -> List.of();

    /** All that has compiled so far, by name. */
    static final Map<String, Compiled> classes = new TreeMap<>();
    /** For Start.java and the helper: the main class, and the file that each class came from. */
    static final Properties facts = new Properties();
    static Path start, helper, folder, library;

    public static void main(String[] args) throws IOException {
        if (Boolean.getBoolean("ringside.jailed")) {
            System.out.println();
            System.in.read();
        }
        start = pathOf(args[0]);
        helper = pathOf(args[1]);
        folder = pathOf(args[2]);
        library = args.length > 3 ? pathOf(args[3]) : null;
        List<String> paths = new String(System.in.readAllBytes(), UTF_8).lines().collect(Collectors.toList());
        try {
            System.out.println(build(paths));
        } catch (Refusal refusal) {
            System.out.println(refusal.getMessage());
        } catch (IllegalStateException | OutOfMemoryError | StackOverflowError error) {
            classes.clear(); // Makes room to tell of it.
            Refusal refusal = new Refusal("the code is too large or too deeply nested to compile", null, 0);
            System.out.println(refusal.getMessage());
        }
    }

    /** It may be a URL, since Java on Windows loses the letters of an argument that the system's code page lacks. */
    static Path pathOf(String arg) {
        return arg.startsWith("file:") ? Path.of(URI.create(arg)) : Path.of(arg);
    }

    static String build(List<String> paths) throws IOException, Refusal {
        List<Source> sources = new ArrayList<>();
        for (String path : paths) {
            if (!path.endsWith("module-info.java")) sources.add(Source.ofBot(folder.resolve(path)));
        }
        Source entry = Source.ofBot(folder.resolve(paths.get(0)));
        Path root = library == null ? buildBot(entry, sources) : buildRobots(entry, sources);
        // By itself, so that no class of the bot's can stand in for one that it uses.
        compile(List.of(Source.ofRingside(start, "")), NOTHING);
        Set<String> used = new TreeSet<>();
        for (Compiled one : classes.values()) {
            if (one.source.name == null) continue;
            facts.put("ringside.source." + one.name, one.source.name);
            used.add(quote(one.source.name));
        }
        String jar = Base64.getEncoder().encodeToString(jar());
        return String.format("{\"root\":%s,\"sources\":%s,\"jar\":\"%s\"}", quote(nameOf(root)), used, jar);
    }

    /** A bot with a main of its own. Gives the folder in which its packages start. */
    static Path buildBot(Source entry, List<Source> sources) throws IOException, Refusal {
        String pack = entry.pack();
        Path root = rootOf(entry.file.getParent(), pack);
        boolean hasHelper = Files.exists(entry.file.resolveSibling("Ringside.java"))
                || sources.stream().anyMatch(source -> source.file.endsWith("Ringside.java"));
        Pattern mention = Pattern.compile("\\bRingside\\b");
        if (!hasHelper && sources.stream().anyMatch(source -> mention.matcher(source.text).find())) {
            sources.add(Source.ofRingside(helper, pack.isEmpty() ? "" : "package " + pack + "; "));
        }
        // Sources that are not listed are found too, as for a lone file on its author's machine.
        compile(sources, wanted -> sourcesIn(root.resolve(wanted.replace('.', '/'))));
        facts.put("ringside.main", findMain(entry));
        return root;
    }

    /** A RobotPlayer, whose main is the library's. */
    static Path buildRobots(Source entry, List<Source> sources) throws IOException, Refusal {
        List<Source> ours = new ArrayList<>();
        for (Path file : javaFiles(library, Integer.MAX_VALUE)) ours.add(Source.ofRingside(file, ""));
        compile(ours, NOTHING, INLINE);

        // A test folder needs JUnit, so its files count only where the rest of the bot uses them.
        List<Named> spare = new ArrayList<>(classes.values());
        List<Source> listed = new ArrayList<>();
        for (Source source : sources) {
            if (source.file.startsWith(entry.file.resolveSibling("test"))) spare.add(source);
            else listed.add(source);
        }
        Map<String, List<Named>> packages = new HashMap<>();
        for (Named one : spare) packages.computeIfAbsent(one.pack(), pack -> new ArrayList<>()).add(one);
        ClassPath classPath = pack -> packages.getOrDefault(pack, List.of());
        try {
            compile(listed, classPath, INLINE);
        } catch (Refusal refusal) {
            // The contest's language was Java 8, where yield, _ and Record were names like any other.
            try {
                compile(listed, classPath, "--release", "8");
            } catch (Refusal ignored) {
                throw refusal;
            }
        }
        facts.put("ringside.main", "battlecode.ringside.Battlecode");
        facts.put("ringside.player", findPlayer(entry));
        return entry.file.getParent();
    }

    /** The folder in which the packages start, if the folders are named after them. */
    static Path rootOf(Path own, String pack) {
        if (pack.isEmpty() || !nameOf(own).replace('/', '.').endsWith(pack)) return own;
        return own.resolve("../".repeat(pack.split("\\.").length)).normalize();
    }

    static List<Path> javaFiles(Path folder, int depth) throws IOException {
        if (!Files.isDirectory(folder)) return List.of();
        try (Stream<Path> found = Files.walk(folder, depth, FileVisitOption.FOLLOW_LINKS)) {
            return found.filter(file -> file.toString().endsWith(".java") && Files.isRegularFile(file))
                    .sorted().collect(Collectors.toList());
        }
    }

    static List<Named> sourcesIn(Path folder) throws IOException {
        List<Named> sources = new ArrayList<>();
        for (Path file : javaFiles(folder, 1)) sources.add(Source.ofBot(file));
        return sources;
    }

    /** Adds to `classes`, if there is no problem. */
    static void compile(List<Source> sources, ClassPath classPath, String... more) throws Refusal {
        List<String> options = new ArrayList<>(OPTIONS);
        options.addAll(List.of(more));
        InMemory files = new InMemory(classPath);
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        if (JAVAC.getTask(Writer.nullWriter(), files, said, options, null, sources).call()) {
            classes.putAll(files.written);
            return;
        }
        List<String> problems = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> one : said.getDiagnostics()) {
            if (one.getKind() != Diagnostic.Kind.ERROR) continue;
            String message = one.getMessage(Locale.ROOT);
            Source source = one.getSource() instanceof Source ? (Source) one.getSource() : null;
            // In UTF-16, every other byte would be an error.
            if (source != null && source.text.startsWith("\uFFFD\uFFFD")) {
                throw new Refusal("the file is not UTF-8 text; save it again as UTF-8", source, 0);
            }
            if (message.equals("package battlecode.common does not exist")) {
                throw new Refusal("battlecode.common is only for a package whose RobotPlayer.java imports it; "
                        + "give the folder of that file", source, one.getLineNumber());
            }
            if (library != null && message.matches("package [a-z]\\S* does not exist")) {
                message += "; a RobotPlayer can use only its own package and those below it";
            }
            problems.add(problem(message, source, one.getLineNumber()));
        }
        if (problems.isEmpty()) throw new IllegalStateException();
        throw new Refusal(problems);
    }

    /** The entry's own, or else the only one. */
    static String findMain(Source entry) throws Refusal {
        ClassLoader loader = new Loader();
        List<Compiled> all = classes.values().stream()
                .filter(one -> hasStatic(loader, one.name, "main", String[].class.getName()))
                .collect(Collectors.toList());
        Optional<Compiled> own = all.stream().filter(one -> one.source.file.equals(entry.file))
                .min(Comparator.comparing(one -> !one.simpleName().equals(entry.simpleName())));
        if (own.isPresent() || all.size() == 1) return own.orElse(all.get(0)).name;
        throw new Refusal("the bot cannot start, as it has no public static void main(String[] args)", entry, 0);
    }

    static String findPlayer(Source entry) throws IOException, Refusal {
        String name = entry.pack().isEmpty() ? "RobotPlayer" : entry.pack() + ".RobotPlayer";
        if (hasStatic(new Loader(), name, "run", "battlecode.common.RobotController")) return name;
        throw new Refusal("the bot cannot start, as RobotPlayer has no public static void run(RobotController rc)",
                entry, 0);
    }

    static boolean hasStatic(ClassLoader loader, String name, String method, String parameter) {
        try {
            Class<?> type = Class.forName(parameter, false, loader);
            return Modifier.isStatic(Class.forName(name, false, loader).getMethod(method, type).getModifiers());
        } catch (ReflectiveOperationException | LinkageError | SecurityException error) {
            return false;
        }
    }

    static byte[] jar() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String name : classes.keySet()) {
                zip.putNextEntry(new ZipEntry(name.replace('.', '/') + ".class"));
                classes.get(name).bytes.writeTo(zip);
            }
            zip.putNextEntry(new ZipEntry("ringside/launch/bot.properties"));
            facts.store(zip, null);
        }
        return bytes.toByteArray();
    }

    static String problem(String message, Source source, long line) {
        boolean isBots = source != null && source.name != null;
        String place = !isBots ? "" : ",\"file\":" + quote(source.name) + ",\"line\":" + Math.max(line, 0);
        return "{\"message\":" + quote(message) + place + "}";
    }

    static String nameOf(Path file) {
        return folder.relativize(file).toString().replace(File.separatorChar, '/');
    }

    static String quote(String text) {
        return text.chars().limit(1000).mapToObj(c -> String.format("\\u%04x", c))
                .collect(Collectors.joining("", "\"", "\""));
    }

    /** The code is no bot. The message is the JSON to print. */
    static class Refusal extends Exception {
        Refusal(List<String> problems) {
            super("{\"problems\":" + problems + "}");
        }

        Refusal(String message, Source source, long line) {
            this(List.of(problem(message, source, line)));
        }
    }

    /** What the compiler may use of a package, besides the sources that it was given. */
    interface ClassPath {
        List<Named> list(String pack) throws IOException;
    }

    /** A source or a class. */
    abstract static class Named extends SimpleJavaFileObject {
        Named(URI uri, Kind kind) {
            super(uri, kind);
        }

        abstract String pack() throws IOException;

        abstract String simpleName();

        public boolean isNameCompatible(String name, Kind kind) {
            return kind == getKind() && simpleName().equals(name);
        }
    }

    /** A source file without its BOM, which javac refuses. */
    static class Source extends Named {
        final Path file;
        /** Its path in the bot's folder, or null if it is not the bot's. */
        final String name;
        final String text;

        static Source ofBot(Path file) throws IOException {
            return new Source(file, nameOf(file), "");
        }

        static Source ofRingside(Path file, String prefix) throws IOException {
            return new Source(file, null, prefix);
        }

        Source(Path file, String name, String prefix) throws IOException {
            super(file.toUri(), Kind.SOURCE);
            this.file = file;
            this.name = name;
            text = prefix + new String(Files.readAllBytes(file), UTF_8).replaceFirst("^\uFEFF", "");
        }

        String pack() throws IOException {
            JavacTask task = (JavacTask) JAVAC.getTask(null, null, ignored -> {}, OPTIONS, null, List.of(this));
            return Objects.toString(task.parse().iterator().next().getPackageName(), "");
        }

        String simpleName() {
            return file.getFileName().toString().replaceFirst("(?i)\\.java$", "");
        }

        public CharSequence getCharContent(boolean ignoreErrors) {
            return text;
        }
    }

    static class Compiled extends Named {
        final String name;
        final Source source;
        final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

        Compiled(String name, Source source) {
            super(source.toUri(), Kind.CLASS);
            this.name = name;
            this.source = source;
        }

        String pack() {
            return name.substring(0, Math.max(name.lastIndexOf('.'), 0));
        }

        String simpleName() {
            return name.substring(name.lastIndexOf('.') + 1);
        }

        public OutputStream openOutputStream() {
            return bytes;
        }

        public InputStream openInputStream() {
            return new ByteArrayInputStream(bytes.toByteArray());
        }
    }

    /** Lets the classes be looked at. */
    static class Loader extends ClassLoader {
        Loader() {
            super(getPlatformClassLoader());
        }

        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (!classes.containsKey(name)) throw new ClassNotFoundException(name);
            byte[] bytes = classes.get(name).bytes.toByteArray();
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    /** Writes no class to the disk, and reads none from it, so that no stale one is used. */
    static class InMemory extends ForwardingJavaFileManager<StandardJavaFileManager> {
        final ClassPath classPath;
        final Map<JavaFileObject, String> names = new HashMap<>();
        final Map<String, Compiled> written = new HashMap<>();

        InMemory(ClassPath classPath) {
            super(JAVAC.getStandardFileManager(null, Locale.ROOT, UTF_8));
            this.classPath = classPath;
        }

        public Iterable<JavaFileObject> list(Location where, String pack, Set<JavaFileObject.Kind> kinds, boolean deep)
                throws IOException {
            if (where != StandardLocation.CLASS_PATH) return super.list(where, pack, kinds, deep);
            List<Named> found = classPath.list(pack);
            for (Named one : found) names.put(one, pack.isEmpty() ? one.simpleName() : pack + "." + one.simpleName());
            return new ArrayList<>(found);
        }

        public String inferBinaryName(Location where, JavaFileObject file) {
            return file instanceof Named ? names.get(file) : super.inferBinaryName(where, file);
        }

        public JavaFileObject getJavaFileForOutput(Location where, String name, JavaFileObject.Kind kind,
                FileObject from) {
            written.put(name, new Compiled(name, (Source) from));
            return written.get(name);
        }
    }
}
