"""The judge's driver for Python. The protocol is described in `protocol.rs`."""

from __future__ import annotations

import builtins
import contextlib
import functools
import importlib
import io
import json
import sys
import time
import traceback
import tracemalloc
import types
from typing import Any, Callable, ClassVar

SOURCE = "learner_file.py"
# LeetCode imports these modules, and all their names, before it runs a solution.
MODULES = (
    "string re collections heapq bisect copy math random itertools functools operator typing"
).split()

Solve = Callable[[Any], Any]


def load() -> Solve | None:
    module = sys.modules["solution"] = types.ModuleType("solution")
    scope = vars(module)
    for library in map(importlib.import_module, MODULES):
        names = getattr(library, "__all__", dir(library))
        scope.update({n: getattr(library, n) for n in names if not hasattr(builtins, n)})
    scope.update({name: sys.modules[name] for name in [*MODULES, "sys", "json"]})
    sys.argv = [SOURCE]
    # A file may end in `unittest.main()`, which exits.
    with open(SOURCE, encoding="utf-8") as file, contextlib.suppress(SystemExit):
        exec(compile(file.read(), SOURCE, "exec", dont_inherit=True), scope)

    for name in ("gameOfLife", "game_of_life"):
        for owner in [scope.get("Solution"), *reversed(list(scope.values()))]:
            if isinstance(owner, type) and hasattr(owner, name):
                return functools.partial(call_method, owner, name)
    return scope.get("gameOfLife") or scope.get("game_of_life")


def call_method(owner: type, name: str, board: Any) -> Any:
    return getattr(owner(), name)(board)


class Row(list[Any]):
    """Shares equal numbers. Python boxes a -8 or a 0.5, which an int array would hold for free."""

    numbers: ClassVar[dict[tuple[type, float], float]] = {}

    def __setitem__(self, index: Any, value: Any) -> None:
        if type(value) in (int, float):
            value = self.numbers.setdefault((type(value), value), value)
        super().__setitem__(index, value)


def call(solve: Solve, request: str, space: bool) -> str:
    rows, cols, calls, cells = request.split()
    m, n = int(rows), int(cols)
    if space:
        # Tracing starts before the board exists, so that a replaced row counts as freed.
        tracemalloc.start()
    board = [(Row if space else list)(map(int, cells[i * n : (i + 1) * n])) for i in range(m)]
    tracemalloc.reset_peak()
    before, start = tracemalloc.get_traced_memory()[0], time.perf_counter_ns()
    for _ in range(int(calls)):
        returned = solve(board)
    elapsed = time.perf_counter_ns() - start
    measure = tracemalloc.get_traced_memory()[1] - before if space else elapsed
    tracemalloc.stop()
    return f"ok\t{measure}\t{to_json(board)}\t{to_json(returned)}"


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


def main(observe: Callable[[Solve, Any], Any] | None = None) -> None:
    """If there is an `observe`, each call goes through it."""
    space = sys.argv[1] == "space"
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    with open("replies", "a", buffering=1, encoding="utf-8", errors="replace") as replies:
        try:
            solve = load()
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
        with open("requests", encoding="utf-8") as requests:
            for request in requests:
                sys.stdout.write("\x1e")
                sys.stdout.flush()
                try:
                    reply = call(solve, request, space)
                except Exception as error:
                    reply = f"error\t{describe(error)}"
                sys.stdout.flush()
                replies.write(f"{reply}\n")


if __name__ == "__main__":
    main()
