"""Connects a bot to Ringside. It needs only Python 3.8 or later, and you need not change it.

    python3 bot.py http://192.168.1.20:2567 --name ada    plays on a server
    ringside match maze --bot bot.py --bot greedy         plays here, over stdin and stdout
"""

import argparse
import base64
import hashlib
import http.client
import io
import json
import os
import random
import re
import socket
import ssl
import sys
import time
import traceback
import unicodedata
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

SILENCE_S = 6  # The server pings every second.
PATIENCE_S = 5  # For a server that is started at the same moment.
FAULTS_SHOWN = 6
FRAMES_SHOWN = 12
INSTRUCTIONS_PER_MS = int(os.environ.get("RINGSIDE_INSTRUCTIONS_PER_MS", 0))  # Only the sandbox counts them.
RESERVE_MS = 1 if INSTRUCTIONS_PER_MS else 0  # For sending the answer.

_bot_folder = os.path.dirname(os.path.realpath(sys.argv[0]))


def run(act, game):
    """Plays with act(view, context), on the server that the command line names, or else over stdin and stdout."""
    if "RINGSIDE_BOT_DIR" in os.environ:  # Ringside has started it, so any arguments are the bot's own.
        return _play_locally(_Player(act))
    parser = argparse.ArgumentParser(description=f"A Ringside bot for {game}.")
    parser.add_argument("url", nargs="?", help="the server's address")
    parser.add_argument("--name", help="the name to enter under")
    parser.add_argument("--code", help="the event's join code")
    parser.add_argument("--token", help="return as the entrant that has this token")
    args = parser.parse_args()
    try:
        if args.url is None and len(sys.argv) == 1 and not sys.stdin.isatty():
            _play_locally(_Player(act))
        elif args.url is None or args.name is None:
            _stop(f"Give the server's address and a name, as in: {parser.prog} http://192.168.1.20:2567 --name ada")
        else:
            _Entrant(_Player(act), game, args).attend()
    except KeyboardInterrupt:
        sys.exit(130)


class Context:
    """What act gets beside the view. There is a fresh one for each match."""

    def __init__(self, start):
        self.seat = start["seat"]
        self.players = start["players"]
        self.setup = start["setup"]
        self.round = 0
        self.memory = {}
        self.random = _Random(start["botSeed"])
        self._notes = _no_notes()
        self._due = 0.0

    def time_left_ms(self):
        """What is left of this turn's deadline and the bank together."""
        return max(0.0, (self._due - time.monotonic()) * 1000 - RESERVE_MS)

    def budget_left(self):
        """The instructions that are left this turn in the sandbox, and infinity anywhere else."""
        return int(self.time_left_ms() * INSTRUCTIONS_PER_MS) if INSTRUCTIONS_PER_MS else float("inf")

    def debug(self, text=None, *, dots=(), lines=()):
        """Text and marks that the viewer shows beside this round, to you alone. Calls add up.

        context.debug("hm", dots=[{"at": (3, 4), "color": "red"}], lines=[{"from": (1, 1), "to": (3, 4)}])
        """
        if isinstance(text, dict) and text and set(text) <= {"text", "dots", "lines"}:
            return self.debug(**text)
        if text is not None or not (dots or lines):
            self._notes["text"].append(str(text))
        self._notes["dots"].extend(dots)
        self._notes["lines"].extend(lines)


class _Random(random.Random):
    """It can be called too, for a number from 0 up to 1, as TypeScript's context.random is."""

    def __call__(self):
        return self.random()


def maze_path(maze, x, y, is_goal, chance=None):
    """The moves to the nearest cell for which is_goal(x, y) holds: [] if already there, None if there is none."""
    steps = [("UP", 0, -1), ("DOWN", 0, 1), ("LEFT", -1, 0), ("RIGHT", 1, 0)]
    if chance:
        chance.shuffle(steps)
    came, queue = {(x, y): None}, [(x, y)]
    for here in queue:
        if is_goal(*here):
            moves = []
            while came[here]:
                here, move = came[here]
                moves.append(move)
            return moves[::-1]
        for move, dx, dy in steps:
            x, y = here[0] + dx, here[1] + dy
            if 0 <= y < len(maze) and 0 <= x < len(maze[y]) and maze[y][x] != 1 and (x, y) not in came:
                came[x, y] = here, move
                queue.append((x, y))
    return None


def royale_moves(view, context):
    """The moves that lead neither into a wall nor into a zone that is warned or closed."""
    steps = dict(N=(0, -1), NE=(1, -1), SE=(1, 0), S=(0, 1), SW=(-1, 1), NW=(-1, 0))
    terrain, zone_of, moves = context.setup["terrain"], context.setup["zoneOf"], []
    for move, (dx, dy) in steps.items():
        x, y = view["x"] + dx, view["y"] + dy
        if 0 <= y < len(terrain) and 0 <= x < len(terrain[y]) and terrain[y][x] != 1:
            if view["zones"][zone_of[y][x]]["status"] == "open":
                moves.append(move)
    return moves


def zombies_distance(a, b):
    """Squared, as all ranges in that game are."""
    return (a["x"] - b["x"]) ** 2 + (a["y"] - b["y"]) ** 2


def zombies_ways(robot, view, context, orders):
    """The directions in which a robot can step or build after the orders given so far, in random order."""
    steps = dict(N=(0, -1), NE=(1, -1), E=(1, 0), SE=(1, 1), S=(0, 1), SW=(-1, 1), W=(-1, 0), NW=(-1, -1))
    taken = {(other["x"], other["y"]) for other in view["robots"]}
    taken.update((tile["x"], tile["y"]) for tile in view["terrain"] if tile["rubble"] >= 100)
    for other in view["robots"]:
        for order in orders.get(other["id"], []):
            if order["do"] in ("move", "build"):
                way = order["dir"] if isinstance(order["dir"], str) else order["dir"][0]
                taken.add((other["x"] + steps[way][0], other["y"] + steps[way][1]))
    ways = []
    for way, (dx, dy) in steps.items():
        x, y = robot["x"] + dx, robot["y"] + dy
        if 0 <= x < context.setup["width"] and 0 <= y < context.setup["height"] and (x, y) not in taken:
            ways.append(way)
    context.random.shuffle(ways)
    return ways


def _say(text):
    print(text, file=sys.stderr, flush=True)


def _stop(text):
    _say(text)
    sys.exit(2)


def _no_notes():
    return {"text": [], "dots": [], "lines": []}


def _trace_of(error):
    """As Python prints it, from the bot's own first frame on."""
    frames = error.__traceback__
    while frames and not _own_path(frames.tb_frame.f_code.co_filename):
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames, -FRAMES_SHOWN)).rstrip()


def _problem_of(error, act=None):
    """The error as data, with the innermost line that is the bot's own, or else that on which act begins."""
    code = getattr(getattr(act, "__wrapped__", act), "__code__", None)
    places = [(code.co_filename, code.co_firstlineno)] if code else []
    places += [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        text, places = error.msg, [*places, (error.filename, error.lineno)]
    else:
        lines = traceback.TracebackException.from_exception(error, limit=0).format_exception_only()
        text = "".join(lines).partition(": ")[2].rstrip()  # Newer Pythons add "Did you mean".
    problem = {"message": f"{type(error).__name__}: {text}"[:1000] if text else type(error).__name__}
    path, line = next((place for place in reversed(places) if _own_path(place[0])), (None, None))
    return {**problem, "file": _own_path(path), "line": line} if path else problem


def _own_path(path):
    """From the bot's folder, or None for a file that is not its author's."""
    folder, path = os.path.join(_bot_folder, ""), os.path.realpath(path)
    is_own = path.startswith(folder) and not re.search(r"\b(ringside\.py|_sandbox\.py|site-packages)\b|<", path)
    return path[len(folder) :].replace(os.sep, "/") if is_own else None


class _Player:
    """Keeps the bot's context through a match, however often the connection goes."""

    def __init__(self, act):
        self.act = act
        self.match = self.context = self.reply = None

    def start(self, start):
        if start["match"] != self.match:
            self.match, self.context, self.reply = start["match"], Context(start), None

    def answer(self, turn, arrived, report):
        """A round that comes again, after a reconnection, gets the action already given."""
        if self.reply is None or self.context.round != turn["round"]:
            self.reply = self.think(turn, arrived, report)
        return json.dumps({"id": turn["id"], **self.reply})

    def think(self, turn, arrived, report):
        context = self.context
        context.round, context._notes = turn["round"], _no_notes()
        context._due = arrived + (turn["deadlineMs"] + turn["bankMs"]) / 1000
        try:
            reply = {"action": self.act(turn["view"], context)}
            json.dumps(reply, allow_nan=False)
        except Exception as error:
            report(_trace_of(error))
            reply = {"action": None, "error": _problem_of(error, self.act)}
        if any(context._notes.values()):
            reply["debug"] = {**context._notes, "text": "\n".join(context._notes["text"])}
            try:
                json.dumps(reply["debug"], allow_nan=False)
            except (TypeError, ValueError) as error:
                reply["debug"] = f"A debug mark is not JSON: {error}."
        return reply


class _NoInput(io.StringIO):
    def readline(self, *_):
        raise EOFError("nobody can type an answer to a bot, so it cannot use input()")


def _play_locally(player):
    answers, sys.stdout = sys.stdout, sys.stderr  # Whatever the bot prints is its log.
    messages, sys.stdin = sys.stdin, _NoInput()
    for line in messages.buffer:
        arrived, message = time.monotonic(), json.loads(line)
        if message["type"] == "start":
            player.start(message)
        elif player.context is None:
            raise EOFError("the match's first message was read before ringside.run; remove any input()")
        elif message["type"] == "turn":
            print(player.answer(message, arrived, _say), file=answers, flush=True)


class _Entrant:
    """Plays match after match on a server, and reconnects."""

    def __init__(self, player, game, args):
        self.player, self.game, self.args = player, game, args
        address = re.sub(r"^ws(s?)://", r"http\1://", args.url.strip(), flags=re.I)
        try:
            self.url = urlsplit(address if "://" in address else f"http://{address}")
            self.port = self.url.port or {"http": 80, "https": 443}[self.url.scheme]
            self.url.hostname.encode("idna")
        except (ValueError, KeyError, AttributeError):
            _stop(f'"{args.url}" is not a server\'s address, such as http://192.168.1.20:2567.')
        self.prefix = re.sub(r"(/bot)?/*$", "", self.url.path, count=1)
        self.server = f"{self.url.scheme}://{self.url.netloc}{self.prefix}"
        self.tokens = {}  # By file, in case that cannot be written.
        self.nonce = os.urandom(16).hex()  # Keeps the name ours if the welcome is lost.
        self.online = False
        self.faults = 0

    def attend(self):
        give_up_at = time.monotonic() + PATIENCE_S
        while True:
            try:
                self.session()
            except (OSError, http.client.HTTPException) as error:
                if self.online:
                    _say(f"The connection dropped ({error}). Reconnecting...")
                if not self.tokens and time.monotonic() > give_up_at:
                    _stop(f"Cannot reach {self.server} ({error}): check the address, and your network.")
            self.online = False
            time.sleep(random.uniform(0.2, 0.8))

    def dial(self):
        plain = socket.create_connection((self.url.hostname, self.port), SILENCE_S)
        plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if self.url.scheme == "http":
            return plain
        return ssl.create_default_context().wrap_socket(plain, server_hostname=self.url.hostname)

    def event_id(self):
        web = http.client.HTTPConnection(self.url.hostname, self.port)
        with self.dial() as web.sock:
            web.request("GET", f"{self.prefix}/api/health", headers={"Host": self.url.netloc})
            try:
                return json.load(web.getresponse())["event"]
            except (ValueError, KeyError, TypeError):
                raise OSError("it answers, but is not a Ringside server") from None

    def token_file(self, event, name):
        """It goes by the event, not the address, and is the one that `ringside connect` uses."""
        name = " ".join(unicodedata.normalize("NFKC", name).split()).upper().lower()
        home = Path(os.environ.get("RINGSIDE_HOME") or Path.home() / ".ringside")
        return home / "tokens" / hashlib.sha256(f"{event}:{name}".encode()).hexdigest()[:32]

    def session(self):
        event = self.event_id()
        file = self.token_file(event, self.args.name)
        token = self.tokens.get(file) or self.args.token or (file.read_text().strip() if os.path.isfile(file) else None)
        with self.dial() as connection, closing(_WebSocket(connection, self.url.netloc, f"{self.prefix}/bot")) as line:
            hello = {"type": "hello", "name": self.args.name, "game": self.game, "token": token, "code": self.args.code}
            line.send(json.dumps({**hello, "nonce": self.nonce}))
            while True:
                message = json.loads(line.receive())
                if message["type"] == "welcome":
                    self.welcome(message, event, file)
                else:
                    self.hear(message, line)

    def welcome(self, message, event, file):
        link = f"{self.server}/#token={message['token']}"
        _say("Connected again." if self.tokens else f"Connected as {message['name']}. Sign your browser in: {link}")
        self.online, self.tokens[file] = True, message["token"]
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            for saved in {file, self.token_file(event, message["name"])}:  # After a rename, either name finds it.
                saved.touch(mode=0o600)
                saved.write_text(message["token"])
        except OSError as error:
            _say(f"The token cannot be saved, so give it with --token next time ({error}).")

    def hear(self, message, line):
        def report(text):
            _say(text)
            line.send(json.dumps({"type": "log", "text": f"{text[:100_000]}\n"}))

        kind = message["type"]
        if kind == "turn":
            line.send(self.player.answer(message, time.monotonic(), report))
        elif kind == "start":
            self.player.start(message)
            self.faults = 0
            verb = "Back in" if message.get("resumed") else "Playing"
            _say(f"{verb} {' v '.join(message['players'])}: {self.server}/#/matches/{message['match']}")
        elif kind in ("fault", "late"):
            self.faults += 1
            if self.faults <= FAULTS_SHOWN:
                _say(f"{message.get('kind', kind).capitalize()}: {message['message']}")
            elif self.faults == FAULTS_SHOWN + 1:
                _say("Further faults in this match are only counted.")
        elif kind == "end":
            result = message["result"]
            places = sorted(result["players"], key=lambda player: player["rank"])
            table = ", ".join(f"{one['rank']}. {one['name']} ({round(one['score'], 2)})" for one in places)
            _say("That match was called off." if result["reason"] == "void" else f"Result: {table}")
        elif kind == "error":
            (_say if message["code"] in ("bad-message", "too-many", "disk-full") else _stop)(message["message"])


class _WebSocket:
    """The client's end of RFC 6455. It raises OSError once the connection has ended."""

    TEXT, CLOSE, PING, PONG = 1, 8, 9, 10
    NORMAL_CLOSURE = (1000).to_bytes(2, "big")
    GUID = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"

    def __init__(self, connection, host, path):
        self.connection, self.reader = connection, connection.makefile("rb")
        key = base64.b64encode(os.urandom(16)).decode()
        connection.sendall(
            f"GET {path} HTTP/1.1\r\nHost: {host}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            f"Sec-WebSocket-Key: {key}\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        if b" 101" not in self.reader.readline():
            raise OSError("it does not take WebSockets")
        proof = base64.b64encode(hashlib.sha1((key + self.GUID).encode()).digest()).decode()
        if http.client.parse_headers(self.reader).get("Sec-WebSocket-Accept", "").strip() != proof:
            raise OSError("its answer to the WebSocket handshake has the wrong Sec-WebSocket-Accept")

    def close(self):
        """Sends the Close frame that answers the server's, or that tells it that the bot leaves."""
        with suppress(OSError):
            self.write(self.CLOSE, self.NORMAL_CLOSURE)
        self.reader.close()

    def send(self, text):
        self.write(self.TEXT, text.encode())

    def receive(self):
        message = b""
        while True:
            head, size = self.read(2)
            if size >= 126:
                size = int.from_bytes(self.read(2 if size == 126 else 8), "big")
            kind, is_last, data = head & 15, head & 128, self.read(size)
            if kind == self.CLOSE:
                code, reason = int.from_bytes(data[:2], "big") or 1005, data[2:].decode(errors="replace")
                raise OSError(f"the server closed it with code {code} {reason}".strip())
            if kind == self.PING:
                self.write(self.PONG, data)
            elif kind != self.PONG:
                message += data
                if is_last:
                    return message

    def read(self, size):
        data = self.reader.read(size)
        if len(data) < size:
            raise OSError("the server hung up")
        return data

    def write(self, kind, data):
        size, mask = len(data), os.urandom(4)
        if size < 126:
            length = bytes([128 | size])
        else:
            length = b"\xfe" + size.to_bytes(2, "big") if size < 65536 else b"\xff" + size.to_bytes(8, "big")
        masked = bytes(byte ^ mask[index % 4] for index, byte in enumerate(data))
        try:
            self.connection.sendall(bytes([128 | kind]) + length + mask + masked)
        except ConnectionError:
            pass  # Reading goes on, since the server's last words may say not to come back.
