"""Runs many edited copies of a Python program, each in a process of its own.

The arguments are the program's file, and each stage's time in milliseconds.
The copies and the stages are in this folder.
"""

import os
import signal
import sys
from pathlib import Path
from types import CodeType


def run(code: CodeType, stage: int, seconds: float) -> None:
    os.dup2(os.open(f"{stage}.in", os.O_RDONLY), 0)
    os.dup2(os.open("output", os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    signal.alarm(5)
    sys.argv = sys.argv[:1]
    try:
        exec(code, {"__name__": "__main__"})
    except SystemExit:
        pass
    threading = sys.modules.get("threading")
    for thread in threading.enumerate()[1:] if threading else []:
        thread.join()
    sys.stdout.flush()
    os._exit(0)


def passes(code: CodeType, stage: int, seconds: float) -> bool:
    if os.fork() == 0:
        try:
            run(code, stage, seconds)
        finally:
            os._exit(1)
    _, status = os.wait()
    answers = Path(f"{stage}.ans").read_bytes().split()
    return status == 0 and Path("output").read_bytes().split() == answers


def main() -> None:
    sys.path.append(os.path.dirname(sys.argv[1]))
    times = [int(word) / 1000 for word in sys.argv[2:]]
    for line in Path("0.copy").read_bytes().splitlines():
        if line.startswith((b"import ", b"from ")) and b"(" not in line:
            exec(line, {})  # once, so that no copy pays for it
    for number in range(len(list(Path().glob("*.copy")))):
        stage = 0
        try:
            code = compile(Path(f"{number}.copy").read_bytes(), "copy", "exec")
            while stage < len(times) and passes(code, stage, times[stage]):
                stage += 1
        except SyntaxError:
            pass
        print("copy", number, "passed", stage, flush=True)


main()
