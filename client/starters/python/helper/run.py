"""The entry, which chooses between playing here and playing on a server."""

import os
import sys
from typing import Any, Callable

from .entrant import _Entrant
from .player import _play_locally, _Player
from .problems import _stop


def run(act: Callable[[Any, Any], object], game: str) -> None:
    """Plays with act(view, context), on the server that the command line names, or else over stdin and stdout."""
    if "RINGSIDE_BOT_DIR" in os.environ:  # Ringside has started it, so any arguments are the bot's own.
        return _play_locally(_Player(act))
    import argparse  # What only a server needs is imported late, so that a bot starts quickly in a local match.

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
