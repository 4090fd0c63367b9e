"""How long `cairn --help` and `import cairn` take, beside starting Python itself."""

import statistics
import subprocess
import sys
import time

RUNS = 15
COMMANDS = {
    "python": ["-c", "pass"],
    "import cairn": ["-c", "import cairn"],
    "cairn --help": ["-m", "cairn", "--help"],
}


def seconds(arguments: list[str]) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


if __name__ == "__main__":
    for name, arguments in COMMANDS.items():
        print(f"{name:<14}{statistics.median(seconds(arguments) for _ in range(RUNS)):.3f} s")
