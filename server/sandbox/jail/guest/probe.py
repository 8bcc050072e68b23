"""Tries to pass each of the jail's caps, and prints those that hold: probe.py MEMORY-MB THREADS DISK-MB."""

import mmap
import os
import socket
import sys
import threading
from pathlib import Path

MB = 1024 * 1024
memory_mb, threads, disk_mb = map(int, sys.argv[1:])
kept = []
finished = threading.Event()


def caps(word, most, step):
    """It holds if a quarter of the cap can be had, and more than the cap cannot."""
    for count in range(most + 1):
        try:
            kept.append(step(count))
        except (OSError, RuntimeError):
            if count >= most // 4:
                print(word)
            break
    kept.clear()


threading.stack_size(MB // 4)
caps("memory", memory_mb, lambda _: mmap.mmap(-1, MB, mmap.MAP_PRIVATE))
caps("disk", disk_mb, lambda count: Path(f"/tmp/{count}").write_bytes(bytes(MB)))
caps("network", 0, lambda _: socket.socket())
caps("processes", 0, lambda _: os.fork() or os._exit(0))
caps("threads", threads, lambda _: threading.Thread(target=finished.wait).start())
finished.set()
print("done")
