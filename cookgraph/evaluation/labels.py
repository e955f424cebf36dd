"""What the scorer reads: labelled recipes, and the few keys of a graph record that are scored."""

import gzip
import io
import sys
import zlib
from collections.abc import Iterable, Iterator, Sized
from itertools import chain
from pathlib import Path
from typing import Self, TypeVar

import msgspec

from cookgraph.errors import InputError
from cookgraph.records.graph import ActionGraph, Pair
from cookgraph.records.limits import MAX_ACTIONS, MAX_ENTRY_BYTES
from cookgraph.records.recipe import Recipe


class Passage(msgspec.Struct, frozen=True):
    """Characters `start` to `end` of one step."""

    step: int
    start: int
    end: int


class Verb(Passage, frozen=True):
    """An action's verb. Predicting an `optional` one neither earns nor costs."""

    optional: bool = False


class Timed(Passage, frozen=True):
    """A length of time in the text, and the action that it measures."""

    action: int | None = None


class Labels(msgspec.Struct, frozen=True):
    """A recipe's `gold`. It has `actions`, `step_flows` or `step_before`, or several of them."""

    actions: tuple[Verb, ...] | None = None
    flows: tuple[Pair, ...] = ()
    durations: tuple[Timed, ...] | None = None
    step_flows: tuple[Pair, ...] | None = None
    step_uses: tuple[Pair, ...] = ()
    step_before: tuple[Pair, ...] | None = None


class Labelled(Recipe, frozen=True, kw_only=True):
    """A recipe record with its labels."""

    gold: Labels

    def __post_init__(self) -> None:
        super().__post_init__()
        gold = self.gold
        if gold.actions is None and gold.step_flows is None and gold.step_before is None:
            raise ValueError("gold has none of actions, step_flows and step_before")
        actions, durations = gold.actions or (), gold.durations or ()
        _check_actions(actions, gold.flows, durations)
        _check_indexes("gold", (passage.step for passage in (*actions, *durations)), self.steps)
        _check_indexes("step_flows", chain(*gold.step_flows or ()), self.steps)
        _check_indexes("step_before", chain(*gold.step_before or ()), self.steps)
        _check_indexes("step_uses", (step for _, step in gold.step_uses), self.steps)
        _check_indexes("step_uses", (i for i, _ in gold.step_uses), self.ingredients, "ingredient")

    def verb_starts(self) -> list[tuple[int, int]]:
        """The step and offset of each verb that must be found, as `interpret` takes them."""
        return [(verb.step, verb.start) for verb in self.gold.actions or () if not verb.optional]


class Prediction(msgspec.Struct, frozen=True):
    """The scored keys of a graph record. Another parser need write no more than these."""

    id: str
    actions: tuple[Passage, ...]
    flows: tuple[Pair, ...] = ()
    uses: tuple[Pair, ...] = ()
    durations: tuple[Timed, ...] = ()
    before: tuple[Pair, ...] = ()

    def __post_init__(self) -> None:
        _check_actions(self.actions, self.flows, self.durations)
        _check_indexes("uses", (action for _, action in self.uses), self.actions, "action")
        _check_indexes("before", chain(*self.before), self.actions, "action")

    @classmethod
    def of(cls, graph: ActionGraph) -> Self:
        """A whole graph's scored keys."""
        return msgspec.convert(graph, cls, from_attributes=True)


R = TypeVar("R", Labelled, Prediction)


def read_labelled(path: Path) -> list[Labelled]:
    """The recipes of a gold file."""
    return list(_read(path, Labelled, "a labelled recipe").values())


def read_predictions(path: Path) -> dict[str, Prediction]:
    """The graphs of a file, by id."""
    return _read(path, Prediction, "a graph record")


def _read(path: Path, kind: type[R], called: str) -> dict[str, R]:
    """Nothing is skipped, since a score over part of a file would mislead."""
    name = "standard input" if str(path) == "-" else str(path)
    records: dict[str, R] = {}
    for number, line in enumerate(_lines(path, name), 1):
        if len(line) > MAX_ENTRY_BYTES:
            raise InputError(f"{name}, line {number}: past the limit of {MAX_ENTRY_BYTES:,} bytes")
        if line.isspace():
            continue
        try:
            record = msgspec.json.decode(line, type=kind, strict=False)
        except (msgspec.DecodeError, RecursionError) as error:
            raise InputError(f"{name}, line {number}: not {called} on one line: {error}") from error
        if record.id in records:
            raise InputError(f"{name}, line {number}: the id {record.id!r} was used before")
        records[record.id] = record
    if not records:
        raise InputError(f"{name} is empty")
    return records


def _lines(path: Path, name: str) -> Iterator[str]:
    opener = gzip.open if path.suffix == ".gz" else open
    try:
        with (
            io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig")
            if str(path) == "-"
            else opener(path, "rt", encoding="utf-8-sig")
        ) as file:
            yield from iter(lambda: file.readline(MAX_ENTRY_BYTES + 1), "")
    except UnicodeError as error:
        raise InputError(f"{name}: not UTF-8 text; save it as UTF-8") from error
    except (gzip.BadGzipFile, zlib.error, EOFError) as error:
        raise InputError(f"{name}: not a whole gzip file ({error})") from error


def _check_actions(actions: Sized, flows: Iterable[Pair], durations: Iterable[Timed]) -> None:
    if len(actions) > MAX_ACTIONS:
        raise ValueError(f"past the limit of {MAX_ACTIONS} actions")
    _check_indexes("flows", chain(*flows), actions, "action")
    timed = (duration.action for duration in durations if duration.action is not None)
    _check_indexes("durations", timed, actions, "action")


def _check_indexes(key: str, indexes: Iterable[int], items: Sized, noun: str = "step") -> None:
    for index in indexes:
        if not 0 <= index < len(items):
            raise ValueError(f"{key} names {noun} {index}, of {len(items)} that count from 0")
