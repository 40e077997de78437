"""Records what the solution evaluates. The records are described in `recording.rs`."""

from __future__ import annotations

import builtins
import gc
import itertools
import json
import os
import threading
from collections.abc import Sized
from typing import Any, Callable, TextIO

import driver

MOST_ITEMS = 32
LONGEST_TEXT = 12
# In bits. A longer number is a collection of them.
LONGEST_NUMBER = 32
LISTS = (list, tuple, bytearray)
RECORDS = os.path.abspath("records")

# Both are set only during a call.
file: TextIO | None = None
board: list[Any] = []
# The threads on which a hook has run.
threads: set[int] = set()
known_rows: list[Any] = []
known_ids: list[int] = []
# The value that each site last had.
last: dict[int, Any] = {}
# A list that is kept alive keeps its id to itself.
kept: dict[int, Any] = {}


def length_of(value: Any) -> int:
    """The items that anything but a list keeps, or 0 if it is no storage."""
    if isinstance(value, int):
        return value.bit_length() if value.bit_length() > LONGEST_NUMBER else 0
    if isinstance(value, str):
        return len(value) if len(value) > LONGEST_TEXT else 0
    if type(value).__module__ == itertools.__name__:
        # Such as `product`, which keeps a tuple of each of its arguments.
        kept_by_it = gc.get_referents(*gc.get_referents(value))
        return sum(len(part) for part in kept_by_it if isinstance(part, tuple))
    is_sized = isinstance(value, Sized) and not isinstance(value, range)
    # The `__len__` of a class in the file is code of the solution, which must not run more often.
    return len(value) if is_sized and type(value).__module__ != "solution" else 0


def describe(value: Any, deep: bool) -> Any:
    if isinstance(value, (*LISTS, set, frozenset, dict)):
        kept[id(value)] = value
        items: Any = value[:MOST_ITEMS] if isinstance(value, LISTS) else ()
        if not deep and items and isinstance(items[0], LISTS):
            items = ()
        parts = [describe(item, False) for item in items]
        return {"id": id(value), "len": len(value), "items": parts, "tuple": type(value) is tuple}
    if length := length_of(value):
        return {"id": 0, "len": length}
    if value is None or type(value) in (int, bool):
        return value
    if isinstance(value, slice):
        return {"from": describe(value.start, False), "to": describe(value.stop, False)}
    return repr(value)[:LONGEST_TEXT] if type(value) in (float, str) else {}


def add(*record: Any) -> None:
    threads.add(threading.get_ident())
    if file and len(threads) == 1:
        file.write(json.dumps(record) + "\n")


def watch_board() -> None:
    ids = list(map(id, board))
    if ids == known_ids and board == known_rows:
        return
    for i, row in enumerate(board):
        is_known = i < len(known_ids) and ids[i] == known_ids[i] and row == known_rows[i]
        if isinstance(row, LISTS) and not is_known:
            add("row", i, id(row), [describe(cell, False) for cell in row])
            kept[id(row)] = row
    known_ids[:] = ids
    known_rows[:] = [row[:] if isinstance(row, LISTS) else row for row in board]


def enter(site: int, *values: Any) -> bool:
    add(site, *(describe(value, False) for value in values))
    return True


def note(site: int, *values: Any) -> None:
    watch_board()
    add(site, *(describe(value, True) for value in values))


def record_value(site: int, value: Any) -> Any:
    last[site] = value
    add(site, describe(value, False))
    return value


class Index:
    """`Index(site)[key]` records any key, a slice too, and gives it back."""

    def __init__(self, site: int) -> None:
        self.site = site

    def __getitem__(self, key: Any) -> Any:
        return record_value(self.site, key)


def written(site: int, container_site: int, index_site: int) -> None:
    row, index = last.get(container_site), last.get(index_site)
    if isinstance(row, LISTS) and isinstance(index, int) and -len(row) <= index < len(row):
        add(site, describe(row[index], False))
        if type(row[index]) in (bool, float):
            known_ids.clear()  # `True` and `1.0` are equal to the 1 that was there.


def traced(solve: Callable[..., Any], *given: Any) -> Any:
    global file, board
    board = given[0] if isinstance(given[0], list) else []
    known_ids.clear()
    threads.clear()
    with open(RECORDS, "a", encoding="utf-8") as records:
        file = records
        add("call", id(board))
        watch_board()
        try:
            return solve(*given)
        finally:
            watch_board()
            file = None
            if len(threads) > 1:
                records.write('["thread"]\n')


def main() -> None:
    vars(builtins).update(
        life_enter=enter,
        life_note=note,
        life_value=record_value,
        life_index=Index,
        life_written=written,
    )
    driver.main(traced)
