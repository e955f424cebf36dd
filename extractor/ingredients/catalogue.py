"""The listed foods of foods.txt: their names, and what each is a kind of."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from cookgraph.extractor.ingredients.spelling import standard

_NOT_COMPARED = re.compile(r"[ '-]")


def key_of(words: Sequence[str]) -> str:
    """What `standard` words are looked up by: "bread crumb" and "breadcrumb" have one key."""
    key = "".join([word for word in words if word != "of"] if "of" in words else words)
    return key if key.isalpha() else _NOT_COMPARED.sub("", key)


def entries() -> Iterator[tuple[str, list[str]]]:
    """Yield each broader food with the names of one food under it."""
    text = Path(__file__).with_name("foods.txt").read_text(encoding="utf-8")
    for line in re.sub(r"\n +", " ", text).splitlines():
        if line and not line.startswith("#"):
            broader, _, foods = line.partition(": ")
            yield "", [broader]
            for food in foods.replace("~", broader).split(", "):
                yield broader, food.split(" = ")


@cache
def _tables() -> tuple[dict[str, str], dict[str, str]]:
    names: dict[str, str] = {}
    broader_foods: dict[str, str] = {}
    for broader, spellings in entries():
        for spelling in spellings:
            names.setdefault(key_of([standard(word) for word in spelling.split()]), spellings[0])
        if broader:
            broader_foods[spellings[0]] = broader
    return names, broader_foods


def listed(words: Sequence[str]) -> str | None:
    """The canonical name of the listed food that these `standard` words spell."""
    return _tables()[0].get(key_of(words))


def listed_ending(words: Sequence[str]) -> tuple[int, str] | None:
    """Where the longest listed name at the end of these words starts, and its canonical form."""
    names, key, found = _tables()[0], "", None
    for start in range(len(words) - 1, max(len(words) - 7, -1), -1):
        if (word := words[start]) != "of":
            key = (word if word.isalpha() else _NOT_COMPARED.sub("", word)) + key
            if key in names:
                found = start, names[key]
    return found


@cache
def above(name: str) -> tuple[str, ...]:
    """The broader foods of a listed food, nearest first."""
    broader = _tables()[1].get(name)
    return (broader, *above(broader)) if broader else ()
