"""Runs the learner's file with what LeetCode supplies, and finds the function in it."""

from __future__ import annotations

import builtins
import contextlib
import functools
import importlib
import os
import sys
import types
from typing import Any, Callable

SOURCE = "learner_file.py"
# LeetCode imports these modules, and all their names, before it runs a solution.
MODULES = (
    "string re io sys statistics collections heapq bisect copy math random itertools functools"
    " operator typing datetime json"
).split()

Solve = Callable[..., Any]

# The file's compiled code, and that of each function in it.
codes: list[types.CodeType] = []


def run_file() -> dict[str, Any]:
    module = sys.modules["solution"] = types.ModuleType("solution")
    scope = vars(module)
    with open(SOURCE, encoding="utf-8") as file:
        code = compile(file.read(), SOURCE, "exec", dont_inherit=True)
    codes.append(code)
    for outer in codes:
        codes.extend(inner for inner in outer.co_consts if isinstance(inner, types.CodeType))
    for library in map(importlib.import_module, MODULES):
        names = getattr(library, "__all__", [n for n in dir(library) if not n.startswith("_")])
        scope.update({n: getattr(library, n) for n in names if not hasattr(builtins, n)})
    scope.update({name: importlib.import_module(name) for name in [*MODULES, "array"]})
    scope.update(xrange=range, __file__=os.path.abspath(SOURCE))
    sys.argv = [SOURCE]
    # A file may end in `unittest.main()`, which exits.
    with contextlib.suppress(SystemExit):
        exec(code, scope)
    return scope


def takes_self(value: Any) -> bool:
    return isinstance(value, types.FunctionType) and value.__code__.co_varnames[:1] == ("self",)


def load(name: str, scopes: str) -> Solve | None:
    scope = run_file()
    # `Solution` may inherit the method, and a file may come by it in ways that no reader sees.
    owners = [scope.get("Solution"), *reversed(list(scope.values()))]
    if scopes != "?":
        owner: Any = types.SimpleNamespace(**scope)
        for inner in scopes.split(".")[1:]:
            owner = getattr(owner, inner, None)
        inherited = getattr(owners[0], name, None) is getattr(owner, name, None)
        owners = [owners[0], owner] if inherited else [owner]
    # Methods may have been saved without their class.
    methods = {key: value for key, value in scope.items() if takes_self(value)}
    for owner in [*owners, type("Solution", (), methods)]:
        if isinstance(owner, type) and hasattr(owner, name):
            return functools.partial(call_method, owner, name)
    return scope.get(name)


def call_method(owner: type, name: str, *given: Any) -> Any:
    return getattr(owner(), name)(*given)
