"""The standard library has no WebSocket."""

import os
from contextlib import suppress


class _WebSocket:
    """The client's end of RFC 6455. It raises OSError once the connection has ended."""

    TEXT, CLOSE, PING, PONG = 1, 8, 9, 10
    NORMAL_CLOSURE = (1000).to_bytes(2, "big")
    GUID = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"

    def __init__(self, connection, host, path):
        import base64
        import hashlib
        import http.client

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
