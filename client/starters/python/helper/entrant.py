"""Plays on a server."""

import json
import os
import random
import re
import time
from contextlib import closing
from typing import Any, Dict

from .problems import _say, _stop
from .web_socket import _WebSocket

SILENCE_S = 6  # The server pings every second.
PATIENCE_S = 5  # For a server that is started at the same moment.
FAULTS_SHOWN = 6


class _Entrant:
    """Plays match after match on a server, and reconnects."""

    def __init__(self, player, game, args) -> None:
        from urllib.parse import urlsplit

        self.player, self.game, self.args = player, game, args
        address = re.sub(r"^ws(s?)://", r"http\1://", args.url.strip(), flags=re.I)
        try:
            self.url: Any = urlsplit(address if "://" in address else f"http://{address}")
            self.port = self.url.port or {"http": 80, "https": 443}[self.url.scheme]
            self.url.hostname.encode("idna")
        except (ValueError, KeyError, AttributeError):
            _stop(f'"{args.url}" is not a server\'s address, such as http://192.168.1.20:2567.')
        self.prefix = re.sub(r"(/bot)?/*$", "", self.url.path, count=1)
        self.server = f"{self.url.scheme}://{self.url.netloc}{self.prefix}"
        self.tokens: Dict[Any, str] = {}  # By file, in case that cannot be written.
        self.nonce = os.urandom(16).hex()  # Keeps the name ours if the welcome is lost.
        self.online = False
        self.faults = 0

    def attend(self):
        import http.client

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
        import socket
        import ssl

        plain = socket.create_connection((self.url.hostname, self.port), SILENCE_S)
        plain.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if self.url.scheme == "http":
            return plain
        return ssl.create_default_context().wrap_socket(plain, server_hostname=self.url.hostname)

    def event_id(self):
        import http.client

        web = http.client.HTTPConnection(self.url.hostname, self.port)
        with self.dial() as web.sock:
            web.request("GET", f"{self.prefix}/api/health", headers={"Host": self.url.netloc})
            try:
                return json.load(web.getresponse())["event"]
            except (ValueError, KeyError, TypeError):
                raise OSError("it answers, but is not a Ringside server") from None

    def token_file(self, event, name):
        """It goes by the event, not the address, and is the one that `ringside connect` uses."""
        import hashlib
        import unicodedata
        from pathlib import Path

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
