"""How long `cairn compile` takes with an empty cache, and what each of its processes uses.

On two idle cores the wall time is about that of the busier process.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import psutil


def main() -> None:
    seconds: dict[int, float] = {}
    memory: dict[int, int] = {}
    with tempfile.TemporaryDirectory() as cache:
        command, started = (
            [sys.executable, "-m", "cairn", "compile", *sys.argv[1:]],
            time.monotonic(),
        )
        with subprocess.Popen(command, env=os.environ | {"NUMBA_CACHE_DIR": cache}) as running:
            parent = psutil.Process(running.pid)
            while running.poll() is None:
                with suppress(psutil.NoSuchProcess):
                    for process in (parent, *parent.children()):
                        seconds[process.pid] = sum(process.cpu_times()[:2])
                        used = process.memory_info().rss
                        memory[process.pid] = max(used, memory.get(process.pid, 0))
                time.sleep(0.2)
        if running.returncode:
            sys.exit(running.returncode)
        print(f"{time.monotonic() - started:.1f} s in all  (target 25 s)")
    for pid, spent in seconds.items():
        print(f"  a process: {spent:5.1f} s of CPU, at most {memory[pid] / 2**20:.0f} MB")


if __name__ == "__main__":
    main()
