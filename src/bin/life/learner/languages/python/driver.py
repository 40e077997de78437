"""The judge's driver for Python. The protocol is described in `protocol.rs`."""

from __future__ import annotations

import builtins
import functools
import gc
import io
import json
import sys
import time
import traceback
import tracemalloc
from typing import Any, Callable, ClassVar

from loader import SOURCE, Solve, codes, load

# Enough for a few calls for each of the 625 cells of the largest board.
MOST_FRAMES = 4000


class Row(list[Any]):
    """Shares equal numbers. Python boxes a -8 or a 0.5, which an int array would hold for free."""

    numbers: ClassVar[dict[tuple[type, float], float]] = {}

    def __setitem__(self, index: Any, value: Any) -> None:
        if type(value) in (int, float):
            value = self.numbers.setdefault((type(value), value), value)
        super().__setitem__(index, value)


def call_on_board(solve: Solve, request: str, space: bool) -> str:
    rows, cols, calls, cells = request.split()
    m, n = int(rows), int(cols)
    if space:
        # This empties Python's pools of spare objects, which would hide a part of the growth.
        gc.collect()
        # Tracing starts before the board exists, so that a replaced row counts as freed.
        tracemalloc.start()
    board = [(Row if space else list)(map(int, cells[i * n : (i + 1) * n])) for i in range(m)]
    code_before = sum(map(sys.getsizeof, codes))
    tracemalloc.reset_peak()
    before, start = tracemalloc.get_traced_memory()[0], time.perf_counter_ns()
    for _ in range(int(calls)):
        returned = solve(board)
    elapsed = time.perf_counter_ns() - start
    peak = tracemalloc.get_traced_memory()[1] - before
    tracemalloc.stop()
    # Before 3.11, Python adds a cache to a function at its 1024th call. That is not the learner's.
    peak -= sum(map(sys.getsizeof, codes)) - code_before
    measure = max(peak, 0) if space else elapsed
    return f"ok\t{measure}\t{to_json(board)}\t{to_json(returned)}"


def call_on_cells(solve: Solve, request: str, _space: bool) -> str:
    numbers = [int(number) for number in request.split()[1:]]
    result = solve(set(zip(numbers[::2], numbers[1::2])))
    return f"ok\t0\t{to_json(None if result is None else list(result))}\tnull"


def call_on_stream(solve: Solve, request: str, space: bool) -> str:
    rows, cols, _, cells = request.split()
    m, n = int(rows), int(cols)
    read, held = 0, -1
    written: list[str] = []
    reads: list[int] = []

    def read_row() -> list[int] | None:
        nonlocal read, held
        if read == m:
            return None
        read, held = read + 1, tracemalloc.get_traced_memory()[0]
        return [int(cell) for cell in cells[(read - 1) * n : read * n]]

    def write_row(row: Any) -> None:
        if not space and len(written) <= m:
            written.append(to_json(None if row is None else list(row)))
            reads.append(read)

    if space:
        tracemalloc.start()
    solve(read_row, write_row)
    tracemalloc.stop()
    return f"ok\t{held}\t[{','.join(written)}]\t{[reads]}"


def to_json(value: Any) -> str:
    def plain(other: Any) -> Any:
        return other.tolist() if hasattr(other, "tolist") else repr(other)

    try:
        return json.dumps(value, default=plain)
    except (TypeError, ValueError):
        return "null"


def describe(error: Exception) -> str:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == SOURCE]
    message = " ".join(f"{type(error).__name__}: {error}".split())
    return f"{lines[-1] if lines else 0}\t{message}"


def main(observe: Callable[..., Any] | None = None) -> None:
    """If there is an `observe`, each call goes through it."""
    space = sys.argv[1] == "space"
    sys.setrecursionlimit(MOST_FRAMES)
    with open("entry", encoding="utf-8") as entry:
        task, function, scopes = entry.read().splitlines()
    # The file may change the working folder, so this is read first.
    with open("requests", encoding="utf-8") as file:
        requests = file.readlines()
    call = {"infinite": call_on_cells, "stream": call_on_stream}.get(task, call_on_board)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    with open("replies", "a", buffering=1, encoding="utf-8", errors="replace") as replies:
        try:
            solve = load(function, scopes)
        except SyntaxError as error:
            print("".join(traceback.format_exception_only(type(error), error)), file=sys.stderr)
            print("unusable", file=replies)
            return
        except Exception as error:
            kind = "unusable" if isinstance(error, ImportError) else "error"
            print(f"{kind}\t{describe(error)}", file=replies)
            return
        print("ready" if solve else "missing", file=replies)
        if not solve:
            return
        if observe:
            solve = functools.partial(observe, solve)
        if space:
            builtins.print = lambda *_args, **_options: None
            gc.freeze()  # so that a collection takes no time
        for request in requests:
            sys.stdout.write("\x1e")
            sys.stdout.flush()
            try:
                reply = call(solve, request, space)
            except Exception as error:
                kind = "unusable" if isinstance(error, ImportError) else "error"
                reply = f"{kind}\t{describe(error)}"
            sys.stdout.flush()
            replies.write(f"{reply}\n")
