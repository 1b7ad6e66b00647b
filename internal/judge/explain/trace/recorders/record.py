"""Runs a Python program, and then prints the calls of its functions."""

from __future__ import annotations

import os
import runpy
import sys
import threading
from types import CodeType, FrameType

PATH = os.path.join(os.path.dirname(__file__), "ENTRY")
MOST_CALLS = 5000
FEW_CALLS = 100  # a function that never recurses is left out if it has more

calls: dict[CodeType, list[str]] = {}
depths: dict[CodeType, int] = {}
recursive: set[CodeType] = set()


def numbers(value: object) -> list[int]:
    """Returns a number, or the numbers in a pair, which may be a position."""
    if isinstance(value, int):
        return [int(value)]
    if isinstance(value, (tuple, list)) and len(value) == 2:
        return [int(item) for item in value if isinstance(item, int)]
    return []


def report() -> None:
    for code, lines in calls.items():
        if code in recursive or len(lines) <= FEW_CALLS:
            print("".join(f"\n@call {code.co_firstlineno} {line}" for line in lines))
    sys.stdout.flush()


def record(frame: FrameType, event: str, _: object) -> None:
    code = frame.f_code
    if code.co_filename != PATH or code.co_name.startswith("<"):
        return
    if event == "return":
        depths[code] -= 1
    if event != "call":
        return
    depth = depths.get(code, 0)
    depths[code] = depth + 1
    if depth > 0:
        recursive.add(code)
    names = code.co_varnames[: code.co_argcount]
    arguments = [n for name in names for n in numbers(frame.f_locals.get(name))]
    line = frame.f_back.f_lineno if frame.f_back else 0
    lines = calls.setdefault(code, [])
    lines.append(" ".join(map(str, [depth, 0, line, *arguments])))
    if code in recursive and len(lines) > MOST_CALLS:
        report()
        print("@cut", flush=True)
        os._exit(0)


threading.setprofile(record)
sys.setprofile(record)
try:
    runpy.run_path(PATH, run_name="__main__")
finally:
    sys.setprofile(None)
    for thread in threading.enumerate():
        if thread is not threading.current_thread():
            thread.join()
    report()
