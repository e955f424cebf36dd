"""The tables in this folder: `left, left: right, right`. An indented line continues the last."""

from collections.abc import Iterator
from pathlib import Path


def rows(table: str) -> Iterator[tuple[str, str]]:
    """Each row's text before and after its colon."""
    text = Path(__file__).with_name(f"{table}.txt").read_text(encoding="utf-8")
    for line in text.replace("\n    ", " ").splitlines():
        if line and not line.startswith("#"):
            left, _, right = line.partition(": ")
            yield left, right


def sets(table: str) -> dict[str, frozenset[str]]:
    """For each word before a colon, the words after it, in all the rows that it opens.

    After the colon, "each other" stands for all the words before it.
    """
    found: dict[str, frozenset[str]] = {}
    for left, right in rows(table):
        values = frozenset(right.replace("each other", left).split(", ")) - {"nothing"}
        for key in left.split(", "):
            found[key] = found[key] | values if key in found else values
    return found


def labels(table: str) -> dict[str, str]:
    """For each word after a colon, the label before it."""
    return {word: label for label, words in rows(table) for word in words.split(", ")}
