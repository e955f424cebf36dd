"""The canonical name of a food: singular, lower case, one spelling, no size, state or brand."""

import re
from collections.abc import Sequence

from cookgraph.lexicon.caches import by_word
from cookgraph.lexicon.foods.catalogue import above, listed, listed_ending
from cookgraph.lexicon.foods.descriptors import IMITATION, SHAPES, VARIETIES, is_descriptor
from cookgraph.lexicon.foods.spelling import TRADEMARK, standard
from cookgraph.lexicon.foods.taxonomy import imitated_by
from cookgraph.lexicon.stems import word_set

_WORD = re.compile(r"and/or|\w+(?:(?:['.-]|%-|/(?=[0-9]))\w+)*%?|[,;:&/®]|(?<= )-(?= )")
# Descriptions of two words, joined so that "fat" and "salt" are not taken for foods.
_TWO_WORDS = re.compile(
    r"\b(?:(?:low|lower|reduced|less|no|non|full) (?:fat|sodium|salt|sugar|calorie)(?: added)?"
    r"|(?:whole|long|short|medium) (?:wheat|grain|milk|kernel)|non dairy"
    r"|(?:fine|coarse|large|small) (?:grain|grained|grind|curd|flake)|stone ground"
    r"|(?:center|centre|end|cross|crinkle|flanken|english|french|bias|hand) cut"
    r"|[a-z]{2,12} (?:free(?! range)|style|based)"
    r"|bone in|skin on|store bought|old fashioned|day old|free range|part skim"
    r"|all purpose|sun dried|[0-9]% (?:milk )?fat)\b"
)
_PAIRED_WORDS = word_set(" ".join(re.findall("[a-z]{2,}", _TWO_WORDS.pattern)))
_MOST_WORDS = 12  # no food has a longer name; the rest is description


def words_of(text: str) -> list[str]:
    """The words and separators of a `plain` text."""
    words = text.split() if text.replace(" ", "").isalpha() else _WORD.findall(text)
    if _PAIRED_WORDS.isdisjoint(words):
        return words
    return _WORD.findall(_TWO_WORDS.sub(lambda two: two[0].replace(" ", "-"), text))


def name_of(words: Sequence[str]) -> str:
    """The canonical name of the food that some words describe; empty if they only describe."""
    return _name_of(tuple(map(standard, words[-_MOST_WORDS:])))


@by_word
def _name_of(words: tuple[str, ...]) -> str:
    if TRADEMARK in words:
        words = _without_brand(words)
    if name := listed(words):
        return name
    if not IMITATION.isdisjoint(words) and (name := _imitation(words)):
        return name
    words = _without_trailing_description(words)
    start, ending = listed_ending(words) or (len(words), "")
    kept = [word for word in words[:start] if not is_descriptor(word)]
    if ending and kept and SHAPES.issuperset(kept):
        return ending  # "florets of broccoli"
    if kept and len(kept) < start:  # "chicken boneless breast" is a chicken breast after all
        return _name_of((*kept, *words[start:]))
    if not ending:
        return _seasoning(kept) or (" ".join(kept) if set(kept) - VARIETIES else "")
    if not kept or (len(kept) == 1 and " " in ending and kept[0] in above(ending)):
        return ending  # "beef flank steak"
    if variety := _variety(kept, ending):
        return variety
    if " " in ending:  # already specific, so an unknown word is a maker or a place
        kept = [word for word in kept if word in VARIETIES or listed([word])]
    return " ".join([*(word for word in kept if not word.endswith("'s")), ending])


def _imitation(words: tuple[str, ...]) -> str | None:
    """An imitation keeps the word that says so: "dairy-free cream cheese" is no cream cheese."""
    said = next(word for word in words if word in IMITATION)
    real = _name_of(tuple(word for word in words if word not in IMITATION))
    name = [said, *real.split()]
    return (listed(name) or " ".join(name)) if imitated_by(name) else None


def _seasoning(words: list[str]) -> str | None:
    """The herb or spice in "sumac powder" or "mint flakes"."""
    if words[-1:] not in (["powder"], ["flake"]) or not (name := listed(words[:-1])):
        return None
    return name if name == "coconut" or {"herb", "spice"}.intersection(above(name)) else None


def _without_brand(words: tuple[str, ...]) -> tuple[str, ...]:
    """Drop what stands before a trademark sign, unless the brand is the only name there is."""
    unmarked = tuple(word for word in words if word != TRADEMARK)
    after = words[len(words) - words[::-1].index(TRADEMARK) :]
    whole = listed_ending(unmarked)
    if whole and whole[0] < len(unmarked) - len(after):
        return unmarked[whole[0] :]
    return after if listed_ending(after) else unmarked


def _without_trailing_description(words: tuple[str, ...]) -> tuple[str, ...]:
    while len(words) > 1 and (words[-1] in SHAPES or is_descriptor(words[-1])):
        ending = listed_ending(words)
        if ending and (ending[0] < len(words) - 1 or not _name_of(words[:-1])):
            break  # "bay leaf", "whole cloves"
        if words[-1] == "rib" and words[-2] != "celery":
            break
        words = words[:-1]
    return words


def _variety(words: list[str], ending: str) -> str | None:
    """The listed food whose class the ending only repeats: "cheddar cheese", "jalapeno pepper"."""
    found = listed_ending(words)
    if found and ("chili" if ending == "pepper" else ending) in above(found[1]):
        return _name_of(tuple(words))
    return None
