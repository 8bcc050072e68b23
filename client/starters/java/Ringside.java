import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.Array;
import java.math.BigInteger;
import java.net.URI;
import java.net.http.*;
import java.nio.file.*;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.*;
import java.text.Normalizer;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.Collectors;

/**
 * Connects a bot to Ringside. It needs only Java 11 or later, and you need not change it.
 *
 * <pre>
 * java Bot http://192.168.1.20:2567 --name ada          plays on a server
 * ringside match maze --bot Bot.java --bot greedy       plays here, over stdin and stdout
 * </pre>
 */
public final class Ringside {
    /** A bot for any game. A new one is made for each match, so its fields are its memory. */
    public interface Actor {
        /** The action is made of Maps, Lists, arrays, Strings, enums, numbers and booleans. null idles. */
        Object act(Json view, Context context) throws Exception;

        /** The name that you play under, unless you give --name. */
        default String getName() {
            return System.getProperty("user.name");
        }
    }

    /** What act gets beside the view. */
    public static final class Context {
        public final int seat;
        /** Names, by seat. */
        public final List<String> players;
        public final Json setup;
        /** The same seed of a match gives the same numbers. */
        public final Random random;
        public int round = -1;
        private long dueNs;
        /** For the library that plays a RobotPlayer: this turn's notes by piece, and an error that costs no action. */
        Map<String, Object> pieces;
        Throwable thrown;

        Context(Json start) {
            seat = start.integer("seat");
            players = start.get("players").items().stream().map(Json::text).collect(Collectors.toList());
            setup = start.get("setup");
            random = new Random(UUID.nameUUIDFromBytes(start.text("botSeed").getBytes(UTF_8)).getLeastSignificantBits());
        }

        /** What is left of this turn's deadline and the bank together. */
        public double timeLeftMs() {
            return Math.max(0, dueNs - System.nanoTime()) / 1e6;
        }
    }

    private static final List<Object> texts = new Vector<>(), dots = new Vector<>(), lines = new Vector<>();

    /** Text that the viewer shows beside this round, to you alone. Calls add up. */
    public static void debug(Object text) {
        texts.add(String.valueOf(text));
    }

    /** A mark on the board, in a colour such as "red". */
    public static void debugDot(double x, double y, String color) {
        dots.add(Map.of("at", List.of(x, y), "color", color));
    }

    public static void debugLine(double fromX, double fromY, double toX, double toY, String color) {
        lines.add(Map.of("from", List.of(fromX, fromY), "to", List.of(toX, toY), "color", color));
    }

    /** A bot for the maze. A new one is made for each match, so its fields are its memory. */
    public interface Player {
        int FLOOR = 0, WALL = 1, RICE = 2;
        String UP = "UP", DOWN = "DOWN", LEFT = "LEFT", RIGHT = "RIGHT", EAT = "EAT", SLEEP = "SLEEP";

        String getName();

        String execute(int x, int y, int[][] maze, List<Mouse> others);
    }

    public static final class Mouse {
        public final int seat, x, y;
        public final double score;

        Mouse(Json mouse) {
            seat = mouse.get("seat").toInt();
            x = mouse.get("x").toInt();
            y = mouse.get("y").toInt();
            score = mouse.get("score").toDouble();
        }
    }

    /** The moves to the nearest cell that isGoal accepts. Empty if you are on one, or if there is none. */
    public static List<String> path(int[][] maze, int x, int y, BiPredicate<Integer, Integer> isGoal) {
        String[] names = {Player.UP, Player.DOWN, Player.LEFT, Player.RIGHT};
        int[] stepX = {0, 0, -1, 1}, stepY = {-1, 1, 0, 0};
        Integer[][] enteredBy = new Integer[maze.length][maze[0].length];
        enteredBy[y][x] = -1;
        LinkedList<String> moves = new LinkedList<>();
        Deque<int[]> queue = new ArrayDeque<>();
        for (int[] here = {x, y}; here != null; here = queue.poll()) {
            if (isGoal.test(here[0], here[1])) {
                for (int move; (move = enteredBy[here[1]][here[0]]) >= 0; here[0] -= stepX[move], here[1] -= stepY[move]) {
                    moves.addFirst(names[move]);
                }
                break;
            }
            for (int move = 0; move < names.length; move++) {
                int toX = here[0] + stepX[move], toY = here[1] + stepY[move];
                if (toY < 0 || toY >= maze.length || toX < 0 || toX >= maze[toY].length) continue;
                if (maze[toY][toX] == Player.WALL || enteredBy[toY][toX] != null) continue;
                enteredBy[toY][toX] = move;
                queue.add(new int[] {toX, toY});
            }
        }
        return moves;
    }

    /** The moves that lead neither into a wall nor into a zone that is warned or closed. */
    public static List<String> royaleMoves(Json view, Context context) {
        String[] names = {"N", "NE", "SE", "S", "SW", "NW"};
        int[] stepX = {0, 1, 1, 0, -1, -1}, stepY = {-1, -1, 0, 1, 1, 0};
        List<String> moves = new ArrayList<>();
        for (int move = 0; move < names.length; move++) {
            int x = view.integer("x") + stepX[move], y = view.integer("y") + stepY[move];
            Json ground = context.setup.get("terrain").get(y).get(x);
            if (ground.isNull() || ground.toInt() == 1) continue;
            Json zone = view.get("zones").get(context.setup.get("zoneOf").get(y).get(x).toInt());
            if (zone.text("status").equals("open")) moves.add(names[move]);
        }
        return moves;
    }

    /** Squared, as all ranges in that game are. */
    public static int zombiesDistance(Json a, Json b) {
        int x = a.integer("x") - b.integer("x"), y = a.integer("y") - b.integer("y");
        return x * x + y * y;
    }

    /** Which squares are free in this round of zombies. */
    public static final class ZombiesSquares {
        private static final List<String> WAYS = List.of("N", "NE", "E", "SE", "S", "SW", "W", "NW");
        private static final int[] STEP_X = {0, 1, 1, 1, 0, -1, -1, -1}, STEP_Y = {-1, -1, 0, 1, 1, 1, 0, -1};
        private final boolean[][] taken;
        private final Random random;

        public ZombiesSquares(Json view, Context context) {
            random = context.random;
            taken = new boolean[context.setup.integer("height")][context.setup.integer("width")];
            for (Json robot : view.get("robots").items()) taken[robot.integer("y")][robot.integer("x")] = true;
            for (Json tile : view.get("terrain").items()) taken[tile.integer("y")][tile.integer("x")] |= tile.integer("rubble") >= 100;
        }

        /** The directions in which a robot can step or build, in random order. */
        public List<String> freeWays(Json robot) {
            List<String> ways = new ArrayList<>();
            for (int way = 0; way < WAYS.size(); way++) {
                int x = robot.integer("x") + STEP_X[way], y = robot.integer("y") + STEP_Y[way];
                if (y >= 0 && y < taken.length && x >= 0 && x < taken[y].length && !taken[y][x]) ways.add(WAYS.get(way));
            }
            Collections.shuffle(ways, random);
            return ways;
        }

        /** Keeps other robots from the square that this one is ordered to step or build on. */
        public void take(Json robot, String way) {
            taken[robot.integer("y") + STEP_Y[WAYS.indexOf(way)]][robot.integer("x") + STEP_X[WAYS.indexOf(way)]] = true;
        }
    }

    /** Plays the maze, as the other run does any game. */
    public static void run(Supplier<Player> newPlayer, String[] args) {
        run("maze", () -> new Actor() {
            final Player player = newPlayer.get();

            public String getName() {
                return player.getName();
            }

            public Object act(Json view, Context context) {
                List<Mouse> others = view.get("others").items().stream().map(Mouse::new).collect(Collectors.toList());
                return player.execute(view.integer("x"), view.integer("y"), view.get("maze").toGrid(), others);
            }
        }, args);
    }

    /** Plays on the server that the arguments name, or else over stdin and stdout. */
    public static void run(String game, Supplier<Actor> newActor, String[] args) {
        // If Ringside has started it, any arguments are the bot's own.
        if (System.getenv("RINGSIDE_BOT_DIR") != null) args = new String[0];
        Map<String, String> flags = new HashMap<>();
        for (int i = 0; i < args.length; i++) {
            boolean isFlag = List.of("--name", "--code", "--token").contains(args[i]) && i + 1 < args.length;
            if (isFlag) flags.put(args[i], args[++i]);
            else if (args[i].startsWith("-") || flags.put("url", args[i]) != null) stop(USAGE);
        }
        try {
            if (flags.containsKey("url")) new Entrant(new Seat(newActor), game, newActor.get().getName(), flags).attend();
            else if (args.length > 0) stop(USAGE);
            else playLocally(new Seat(newActor));
        } catch (IOException | InterruptedException | GeneralSecurityException error) {
            stop("The bot had to stop (" + error + ").");
        }
    }

    private static final String USAGE = "Give the server's address, and then any of --name NAME, --code CODE and --token TOKEN.";

    private static void stop(String sentence) {
        System.err.println(sentence);
        System.exit(2);
    }

    private static void playLocally(Seat seat) throws IOException {
        if (System.console() != null) System.err.println("Waiting for turns on stdin. To play on a server: " + USAGE);
        PrintStream answers = System.out;
        System.setOut(System.err); // Whatever the bot prints is its log.
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line; (line = input.readLine()) != null; answers.flush()) {
            Json message = Json.parse(line);
            if (message.text("type").equals("start")) seat.start(message);
            if (message.text("type").equals("turn")) answers.println(seat.answer(message));
        }
    }

    /** Keeps the bot through a match, however often the connection goes. */
    private static final class Seat {
        static final int FRAMES_SHOWN = 12;

        final Supplier<Actor> newActor;
        Actor actor;
        Context context;
        String match, reply;

        Seat(Supplier<Actor> newActor) {
            this.newActor = newActor;
        }

        void start(Json start) {
            if (start.text("match").equals(match)) return;
            match = start.text("match");
            actor = newActor.get();
            context = new Context(start);
        }

        /** A round that comes again, after a reconnection, gets the action already given. */
        String answer(Json turn) {
            if (turn.integer("round") != context.round) reply = think(turn);
            return "{\"id\":" + turn.integer("id") + "," + reply + "}";
        }

        String think(Json turn) {
            context.round = turn.integer("round");
            context.dueNs = System.nanoTime() + (long) (1e6 * (turn.get("deadlineMs").toDouble() + turn.get("bankMs").toDouble()));
            context.pieces = Map.of();
            context.thrown = null;
            String fields;
            try {
                fields = "\"action\":" + Json.write(actor.act(turn.get("view"), context));
                if (context.thrown != null) fields += ",\"error\":" + Json.write(problemOf(context.thrown));
            } catch (Throwable error) {
                fields = "\"action\":null,\"error\":" + Json.write(problemOf(error));
                StackTraceElement[] frames = error.getStackTrace();
                if (error instanceof StackOverflowError) error.setStackTrace(Arrays.copyOf(frames, Math.min(frames.length, FRAMES_SHOWN)));
                error.printStackTrace();
            }
            if (!context.pieces.isEmpty()) return fields + ",\"debug\":" + Json.write(Map.of("pieces", context.pieces));
            if (texts.isEmpty() && dots.isEmpty() && lines.isEmpty()) return fields;
            String text = texts.stream().map(String::valueOf).collect(Collectors.joining("\n"));
            fields += ",\"debug\":" + Json.write(Map.of("text", text, "dots", dots, "lines", lines));
            List.of(texts, dots, lines).forEach(List::clear);
            return fields;
        }

        /** The error as data, with the innermost line that is the bot's own. */
        static Map<String, Object> problemOf(Throwable thrown) {
            Throwable error = thrown instanceof ExceptionInInitializerError && thrown.getCause() != null ? thrown.getCause() : thrown;
            String message = error.toString().substring(0, Math.min(error.toString().length(), 1000));
            for (StackTraceElement frame : error.getStackTrace()) {
                String name = frame.getFileName();
                if (frame.getModuleName() != null || name == null || name.equals("Ringside.java")) continue;
                if (frame.getClassName().startsWith("battlecode.common.")) continue;
                // Ringside knows the file's folder, if it has compiled the bot.
                String file = System.getProperty("ringside.source." + frame.getClassName(), name);
                return Map.of("message", message, "file", file, "line", frame.getLineNumber());
            }
            return Map.of("message", message);
        }
    }

    /** Plays match after match on a server, and reconnects. */
    private static final class Entrant {
        static final Duration PATIENCE = Duration.ofSeconds(5);
        static final int FAULTS_SHOWN = 6;

        final HttpClient web = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(PATIENCE).build();
        /** By file, in case that cannot be written. */
        final Map<Path, String> tokens = new HashMap<>();
        /** Keeps the name ours if the welcome is lost. */
        final UUID nonce = UUID.randomUUID();
        final Seat seat;
        final Map<String, String> flags;
        final String game, name, server;
        boolean online;
        int faults;

        Entrant(Seat seat, String game, String ownName, Map<String, String> flags) {
            this.seat = seat;
            this.game = game;
            this.flags = flags;
            name = flags.getOrDefault("--name", Objects.toString(ownName, ""));
            String address = flags.get("url").trim().replaceFirst("(?i)^ws(s?)://", "http$1://").replaceFirst("[#?].*", "");
            server = (address.contains("://") ? address : "http://" + address).replaceFirst("(/bot)?/*$", "");
        }

        void attend() throws InterruptedException, GeneralSecurityException {
            long giveUpAt = System.nanoTime() + PATIENCE.toNanos();
            for (; ; Thread.sleep(ThreadLocalRandom.current().nextInt(200, 800))) {
                try {
                    session();
                } catch (IllegalArgumentException error) {
                    stop(Json.quote(flags.get("url")) + " is not a server's address, such as http://192.168.1.20:2567.");
                } catch (IOException | ExecutionException error) {
                    String cause = Objects.toString(error.getMessage(), "no answer");
                    if (online) System.err.println("The connection dropped (" + cause + "). Reconnecting...");
                    if (tokens.isEmpty() && System.nanoTime() > giveUpAt) {
                        stop("Cannot reach " + server + " (" + cause + "): check the address, and your network.");
                    }
                }
                online = false;
            }
        }

        String eventId() throws IOException, InterruptedException {
            HttpRequest request = HttpRequest.newBuilder(URI.create(server + "/api/health")).timeout(PATIENCE).build();
            String health = web.send(request, HttpResponse.BodyHandlers.ofString()).body();
            try {
                return Objects.requireNonNull(Json.parse(health).text("event"));
            } catch (RuntimeException error) {
                throw new IOException("it answers, but is not a Ringside server");
            }
        }

        /** It goes by the event, not the address, and is the one that `ringside connect` uses. */
        Path tokenFile(String event, String name) throws GeneralSecurityException {
            String folded = Normalizer.normalize(name, Normalizer.Form.NFKC).strip().replaceAll("\\s+", " ");
            String key = event + ":" + folded.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(key.getBytes(UTF_8));
            String home = System.getenv().getOrDefault("RINGSIDE_HOME", "");
            Path folder = home.isEmpty() ? Path.of(System.getProperty("user.home"), ".ringside") : Path.of(home);
            return folder.resolve("tokens").resolve(String.format("%064x", new BigInteger(1, hash)).substring(0, 32));
        }

        void session() throws IOException, InterruptedException, ExecutionException, GeneralSecurityException {
            String event = eventId();
            Path file = tokenFile(event, name);
            String token = tokens.getOrDefault(file, flags.get("--token"));
            if (token == null && Files.isReadable(file)) token = Files.readString(file).strip();
            Inbox inbox = new Inbox();
            URI door = URI.create(server.replaceFirst("(?i)^http", "ws") + "/bot");
            WebSocket socket = web.newWebSocketBuilder().connectTimeout(PATIENCE).buildAsync(door, inbox).get();
            // A failed send is no reason to stop reading: the server's last words may say not to come back.
            Consumer<String> send = text -> socket.sendText(text, true).exceptionally(error -> null).join();
            try {
                send.accept(String.format("{\"type\":\"hello\",\"game\":%s,\"name\":%s,\"token\":%s,\"code\":%s,\"nonce\":\"%s\"}",
                        Json.quote(game), Json.quote(name), Json.quote(token), Json.quote(flags.get("--code")), nonce));
                for (; ; ) {
                    Json message = inbox.take();
                    if (message.text("type").equals("welcome")) welcome(message, event, file);
                    else hear(message, send);
                }
            } finally {
                socket.abort();
            }
        }

        void welcome(Json message, String event, Path file) throws GeneralSecurityException {
            String token = message.text("token");
            String first = "Connected as " + message.text("name") + ". Sign your browser in: " + server + "/#token=" + token;
            System.err.println(tokens.isEmpty() ? first : "Connected again.");
            tokens.put(file, token);
            online = true;
            try {
                Files.createDirectories(file.getParent());
                // After a rename, either name finds it.
                for (Path saved : List.of(file, tokenFile(event, message.text("name")))) {
                    Files.writeString(saved, token);
                    if (saved.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                        Files.setPosixFilePermissions(saved, PosixFilePermissions.fromString("rw-------"));
                    }
                }
            } catch (IOException error) {
                System.err.println("The token cannot be saved, so give it with --token next time (" + error + ").");
            }
        }

        void hear(Json message, Consumer<String> send) {
            switch (message.text("type")) {
                case "turn":
                    send.accept(seat.answer(message));
                    break;
                case "start":
                    seat.start(message);
                    faults = 0;
                    String names = String.join(" v ", seat.context.players);
                    String verb = message.get("resumed").value == null ? "Playing " : "Back in ";
                    System.err.println(verb + names + ": " + server + "/#/matches/" + message.text("match"));
                    break;
                case "fault":
                    if (++faults <= FAULTS_SHOWN) System.err.println("Fault (" + message.text("kind") + "): " + message.text("message"));
                    if (faults == FAULTS_SHOWN + 1) System.err.println("Further faults in this match are only counted.");
                    break;
                case "late":
                    if (faults <= FAULTS_SHOWN) System.err.println(message.text("message"));
                    break;
                case "end":
                    Json result = message.get("result");
                    String table = result.get("players").items().stream()
                            .sorted(Comparator.comparingInt(one -> one.get("rank").toInt()))
                            .map(one -> String.format("%d. %s (%.1f)", one.get("rank").toInt(), one.text("name"), one.get("score").value))
                            .collect(Collectors.joining(", "));
                    System.err.println(result.text("reason").equals("void") ? "That match was called off." : "Result: " + table);
                    break;
                case "error":
                    if (!List.of("bad-message", "too-many", "disk-full").contains(message.text("code"))) stop(message.text("message"));
                    System.err.println(message.text("message"));
                    break;
                default:
            }
        }
    }

    /** Receives on a thread of its own, so that pings are answered while the bot thinks. */
    private static final class Inbox implements WebSocket.Listener {
        /** The server pings every second. */
        static final int SILENCE_S = 6;
        static final int NO_CLOSE_FRAME = 1006;

        final BlockingQueue<Object> arrivals = new LinkedBlockingQueue<>();
        final StringBuilder parts = new StringBuilder();

        Json take() throws IOException, InterruptedException {
            for (; ; ) {
                Object next = arrivals.poll(SILENCE_S, TimeUnit.SECONDS);
                if (next instanceof String) return Json.parse((String) next);
                if (next instanceof EOFException) throw (EOFException) next;
                if (next == null || next instanceof Throwable) throw new IOException("the server hung up");
            }
        }

        public void onOpen(WebSocket socket) {
            socket.request(Long.MAX_VALUE);
        }

        public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean isLast) {
            parts.append(part);
            if (isLast) {
                arrivals.add(parts.toString());
                parts.setLength(0);
            }
            return null;
        }

        public CompletionStage<?> onPing(WebSocket socket, java.nio.ByteBuffer data) {
            arrivals.add(Boolean.TRUE); // The library sends the pong.
            return null;
        }

        public CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
            String cause = code == NO_CLOSE_FRAME ? "the server hung up" : "the server closed it with code " + code + " " + reason;
            // The Close frame is answered first, since the socket is aborted once the news is taken.
            return socket.sendClose(WebSocket.NORMAL_CLOSURE, "").whenComplete((sent, error) -> arrivals.add(new EOFException(cause.strip())));
        }

        public void onError(WebSocket socket, Throwable error) {
            arrivals.add(error);
        }
    }

    /** A JSON value, such as a view. The standard library has no reader of its own. */
    public static final class Json {
        /** A Map, List, String, Double, Boolean or null. */
        final Object value;

        Json(Object value) {
            this.value = value;
        }

        /** A field of an object. What is not there isNull. */
        public Json get(String key) {
            return new Json(isNull() ? null : as(Map.class, "an object").get(key));
        }

        /** An item of a list. What is not there isNull. */
        public Json get(int index) {
            List<?> items = isNull() ? List.of() : as(List.class, "a list");
            return new Json(index >= 0 && index < items.size() ? items.get(index) : null);
        }

        public boolean isNull() {
            return value == null;
        }

        /** Short for get(key).text(), as the next two are for toInt and toBoolean. */
        public String text(String key) {
            return get(key).text();
        }

        public int integer(String key) {
            return get(key).toInt();
        }

        public boolean is(String key) {
            return get(key).toBoolean();
        }

        public String text() {
            return isNull() ? null : as(String.class, "a text");
        }

        public int toInt() {
            return (int) toDouble();
        }

        public double toDouble() {
            return as(Double.class, "a number");
        }

        public boolean toBoolean() {
            return !isNull() && as(Boolean.class, "true or false");
        }

        public List<Json> items() {
            return ((List<?>) as(List.class, "a list")).stream().map(Json::new).collect(Collectors.toList());
        }

        /** A list of rows of whole numbers, to be read as grid[y][x]. */
        public int[][] toGrid() {
            return items().stream().map(row -> row.items().stream().mapToInt(Json::toInt).toArray()).toArray(int[][]::new);
        }

        /** The names of an object's fields. */
        public List<String> keys() {
            return ((Map<?, ?>) as(Map.class, "an object")).keySet().stream().map(String::valueOf).collect(Collectors.toList());
        }

        public String toString() {
            return write(value);
        }

        private <T> T as(Class<T> kind, String wanted) {
            if (kind.isInstance(value)) return kind.cast(value);
            throw new IllegalArgumentException(String.format("%.60s is not %s", this, wanted));
        }

        static String write(Object value) {
            if (value == null || value instanceof Boolean || value instanceof Integer || value instanceof Json) return String.valueOf(value);
            if (value instanceof Number) return Double.isFinite(((Number) value).doubleValue()) ? value.toString().replaceFirst("\\.0$", "") : "null";
            if (value instanceof CharSequence || value instanceof Character || value instanceof Enum) return quote(value.toString());
            StringJoiner parts = value instanceof Map ? new StringJoiner(",", "{", "}") : new StringJoiner(",", "[", "]");
            if (value instanceof Map) ((Map<?, ?>) value).forEach((key, item) -> parts.add(quote(String.valueOf(key)) + ":" + write(item)));
            else if (value instanceof Collection) ((Collection<?>) value).forEach(item -> parts.add(write(item)));
            else if (!value.getClass().isArray()) throw new IllegalArgumentException("An action cannot hold a " + value.getClass().getName() + "; use a Map.");
            else for (int at = 0; at < Array.getLength(value); at++) parts.add(write(Array.get(value, at)));
            return parts.toString();
        }

        static String quote(String text) {
            if (text == null) return "null";
            StringBuilder quoted = new StringBuilder("\"");
            for (char c : text.toCharArray()) {
                if (c >= ' ' && c <= '~' && c != '"' && c != '\\') quoted.append(c);
                else quoted.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            }
            return quoted.append('"').toString();
        }

        static Json parse(String text) {
            return new Json(new Parser(text).value());
        }
    }

    private static final class Parser {
        final char[] text;
        int at;

        Parser(String text) {
            this.text = text.toCharArray();
        }

        Object value() {
            if (skip('{')) {
                Map<Object, Object> fields = new LinkedHashMap<>();
                for (; !skip('}'); skip(',')) {
                    Object key = value();
                    skip(':');
                    fields.put(key, value());
                }
                return fields;
            }
            if (skip('[')) {
                List<Object> items = new ArrayList<>();
                for (; !skip(']'); skip(',')) items.add(value());
                return items;
            }
            if (skip('"')) return restOfString();
            int from = at;
            // Most of a view is small whole numbers, which are quicker to add up than to parse.
            double whole = 0;
            while (text[at] >= '0' && text[at] <= '9' && at - from < 15) whole = 10 * whole + (text[at++] - '0');
            if (at > from && (text[at] == ',' || text[at] == '}' || text[at] == ']')) return whole;
            while (",]} ".indexOf(text[at]) < 0) at++;
            String word = new String(text, from, at - from);
            if (word.equals("true") || word.equals("false")) return Boolean.valueOf(word);
            return word.equals("null") ? null : Double.valueOf(word);
        }

        String restOfString() {
            // In place, as no escape is shorter than what it stands for.
            int from = at, to = at;
            for (char c; (c = text[at++]) != '"'; text[to++] = c) {
                if (c != '\\') continue;
                c = text[at++];
                if (c == 'u') c = (char) Integer.parseInt(new String(text, (at += 4) - 4, 4), 16);
                else if ("bfnrt".indexOf(c) >= 0) c = "\b\f\n\r\t".charAt("bfnrt".indexOf(c));
            }
            return new String(text, from, to - from);
        }

        boolean skip(char expected) {
            while (text[at] <= ' ') at++;
            if (text[at] != expected) return false;
            at++;
            return true;
        }
    }
}
