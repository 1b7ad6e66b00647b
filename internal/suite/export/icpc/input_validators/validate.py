#!/usr/bin/env python3
"""Exits with 42 if standard input is a valid test file, and with 43 if not."""

import re
import sys
from typing import NoReturn


def refuse(line: int, cause: str) -> NoReturn:
    print(f"line {line}: {cause}", file=sys.stderr)
    sys.exit(43)


def check_board(lines: list[bytes], at: int) -> int:
    """Checks the board whose size line is lines[at]; returns where it ends."""
    size = re.fullmatch(rb"([1-9][0-9]?) ([1-9][0-9]?)", lines[at])
    if not size or not (2 <= int(size[1]) <= 20 and int(size[2]) <= 20):
        refuse(at + 1, "expected a width from 2 to 20 and a height from 1 to 20")
    width, end = int(size[1]), at + 1 + int(size[2])
    if end >= len(lines):
        refuse(at + 1, "the board has too few rows")
    for i in range(at + 1, end):
        if not re.fullmatch(rb"[0-3]( [0-3]){%d}" % (width - 1), lines[i]):
            refuse(i + 1, f"expected {width} cells from 0 to 3")
    cells = b"".join(lines[at + 1 : end])
    if cells.count(b"2") != 1 or cells.count(b"3") != 1:
        refuse(at + 1, "the board must have one start and one goal")
    return end


def main() -> None:
    *lines, rest = sys.stdin.buffer.read().split(b"\n")
    if rest or not lines or lines[-1] != b"0 0":
        refuse(len(lines) + 1, "the file must end with 0 0 and a line feed")
    at = boards = 0
    while at < len(lines) - 1:
        at = check_board(lines, at)
        boards += 1
    if not 1 <= boards <= 100:
        refuse(at + 1, "the file must have from 1 to 100 boards")
    sys.exit(42)


if __name__ == "__main__":
    main()
