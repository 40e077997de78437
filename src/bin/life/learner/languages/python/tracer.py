"""Records what the solution reads and writes. The records are described in `recording.rs`."""

from __future__ import annotations

import builtins
import json
from typing import Any, Callable

import driver

MOST_RECORDS = 500_000
ROWS = (list, tuple, bytearray)


class Recording:
    def __init__(self, board: list[Any]) -> None:
        self.board = board
        self.records: list[tuple[Any, ...]] = []
        self.known: list[list[Any]] = [list(row) for row in board]
        self.ids: list[int] = []
        # A row that is kept alive keeps its id to itself.
        self.kept: dict[int, Any] = {}

    def add(self, *record: Any) -> None:
        if len(self.records) > MOST_RECORDS:
            raise SystemExit
        self.records.append(record)

    def id_of(self, row: Any) -> int:
        self.kept[id(row)] = row
        return id(row)

    def look(self, site: int) -> None:
        if self.ids != list(map(id, self.board)):
            self.ids = [self.id_of(row) for row in self.board]
            self.add("rows", site, 0, 0, self.ids)
        if self.board == self.known:
            return
        for i, (row, known) in enumerate(zip(self.board, self.known)):
            for j, (value, old) in enumerate(zip(row, known) if isinstance(row, ROWS) else ()):
                if value != old:
                    known[j] = value
                    self.add("changed", site, i, j, plain(value))

    def access(self, kind: str, site: int, row: Any, index: int) -> None:
        value = row[index]
        if not isinstance(value, ROWS):
            self.add(kind, site, self.id_of(row), index % len(row), plain(value))
        elif kind == "read":
            self.add("fetch", site, 0, index % len(row), self.id_of(value))


def plain(value: Any) -> Any:
    return value if isinstance(value, (int, float, str)) else repr(value)[:12]


recording = Recording([])


class Watched:
    """Stands in for a list during one subscript."""

    def __init__(self, row: Any, site: int) -> None:
        self.row, self.site = row, site

    def __getitem__(self, index: Any) -> Any:
        value = self.row[index]
        if isinstance(index, slice):
            for each in range(*index.indices(len(self.row))):
                recording.access("read", self.site, self.row, each)
        else:
            recording.access("read", self.site, self.row, int(index))
        return value

    def __setitem__(self, index: Any, value: Any) -> None:
        self.row[index] = value
        if not isinstance(index, slice):
            recording.access("write", self.site, self.row, int(index))

    def __delitem__(self, index: Any) -> None:
        del self.row[index]


def watch(row: Any, site: int) -> Any:
    return Watched(row, site) if isinstance(row, ROWS) else row


def traced(solve: Callable[[Any], Any], board: Any) -> Any:
    global recording
    recording = Recording(board)
    recording.look(-1)
    try:
        return solve(board)
    finally:
        recording.look(-1)
        with open("records", "a", encoding="utf-8") as file:
            print(json.dumps(recording.records), file=file)


if __name__ == "__main__":
    vars(builtins).update(
        life_watch=watch,
        life_enter=lambda site: recording.add("enter", site, 0, 0, None),
        life_look=lambda site: recording.look(site),
    )
    driver.main(traced)
