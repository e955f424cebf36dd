"""The ingredient lists in an outline, known by their headings or by their amounts."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from cookgraph.crawler.cues import names_measure, opens_with_amount
from cookgraph.crawler.pages import roles
from cookgraph.crawler.pages.likeness import is_same_line
from cookgraph.crawler.pages.outline import Element, Line
from cookgraph.crawler.pages.roles import Passage
from cookgraph.crawler.text import Headed, heading_in, without_bullet

_MAX_FOOD_WORDS = 10  # in a line without an amount or a bullet: more is a sentence
_MAX_MEAN_WORDS = 18  # a list of longer lines talks about foods, and does not call for them
_MAX_NAME_WORDS = 6  # likewise, for a list without amounts
_COUSINS = 3  # levels of the tree within which the lines of one list meet
_BARE_AMOUNT = re.compile(
    r"[\d¼-¾⅐-⅞][\d¼-¾⅐-⅞ ./⁄–-]{0,8}([a-z]{0,11})\.?(?:, \w+| ?\([a-z, ]{1,40}\))?", re.I
)


def ingredient_lists(lines: Sequence[Line]) -> Iterator[Passage]:
    """Every run of lines that reads as an ingredient list, in page order."""
    at = 0
    while at < len(lines):
        announced = roles.part_of(lines[at]) == "ingredients"
        if announced or roles.is_measured(lines[at]):
            passage = _list_from(lines, at if announced else _list_start(lines, at), announced)
            measured = sum(opens_with_amount(one) and names_measure(one) for one in passage.texts)
            if passage.lines and (announced or measured >= max(2, len(passage.lines) / 4)):
                yield passage
            at = max(at, passage.end - 1)
        at += 1


def amounts_in(texts: Sequence[str]) -> int:
    """How many lines open with an amount."""
    return sum(map(opens_with_amount, texts))


def gives_amounts(texts: Sequence[str]) -> bool:
    """Whether these are lines to cook from, and not names of foods or remarks on them."""
    return (
        any(map(names_measure, texts))
        and amounts_in(texts) * 3 >= len(texts)
        and sum(text.count(" ") for text in texts) < _MAX_MEAN_WORDS * len(texts)
    )


def names_foods(texts: Sequence[str]) -> bool:
    """Whether these are a few words each, as in a recipe that gives few amounts or none."""
    return sum(text.count(" ") for text in texts) < _MAX_NAME_WORDS * len(texts)


def _list_start(lines: Sequence[Line], at: int) -> int:
    """Step back from a measured line to the first item of its list, and to a label above that."""
    within, floor = lines[at].within, max(0, at - roles.MAX_GAP)
    while at > floor and within is not None and lines[at - 1].within is within:
        at -= 1
    return at - 1 if at and heading_in(lines[at - 1].text) else at


def _list_from(lines: Sequence[Line], start: int, announced: bool) -> Passage:
    found: list[Headed] = []
    group = roles.name_in(lines[start]) if announced else None
    last: Line | None = None
    end = start + announced
    for at in range(end, len(lines)):
        line, part = lines[at], roles.part_of(lines[at])
        if part in ("steps", "other") or at - end > roles.MAX_GAP:
            break
        if roles.is_fact(line) and not is_bare_amount(line.text):
            continue
        if part or _is_group_label(line, last) or roles.heads_list(lines, at):
            group = roles.name_in(line)
            starts_anew = (part and not group) or roles.outranks(line, lines[start])
            if found and (starts_anew or not _ingredients_follow(lines, at)):
                break
        elif _is_ingredient(line, last, announced):
            found.append((without_bullet(line.text), group))
            last, end = line, at + 1
        elif found:
            break
    found = _without_conversion(_with_amounts_joined(found))
    if len({group for _, group in found}) == 1:  # a heading over the whole list names no group
        found = [(text, None) for text, _ in found]
    return Passage(found, start, end, announced)


def _is_group_label(line: Line, last: Line | None) -> bool:
    """In a list set in bold throughout, bold type marks no heading."""
    is_only_bold = not line.level and not heading_in(line.text)
    return roles.is_label(line) and not (is_only_bold and last is not None and last.bold)


def _ingredients_follow(lines: Sequence[Line], label: int) -> bool:
    """Whether a label heads another group of ingredients, and not the method or something else."""
    below = lines[label + 1 : label + 3]
    if not below or roles.part_of(below[0]) or roles.is_instruction(below[0]):
        return False
    if any(map(roles.is_measured, below)):
        return True
    is_minor = lines[label].level not in (1, 2)
    return is_minor and not below[0].linked and _is_ingredient(below[0], None, announced=True)


def _is_ingredient(line: Line, last: Line | None, announced: bool) -> bool:
    if roles.is_measured(line) or is_bare_amount(line.text):
        return True
    if line.within is not None and last is not None and line.within is last.within:
        return True
    words = line.text.count(" ") + 1
    if roles.is_instruction(line) or line.level or not any(map(str.isalnum, line.text)):
        return False
    if line.within is not None:
        return words <= roles.MAX_INGREDIENT_WORDS and (announced or not line.linked)
    if last is None:
        is_name = words <= _MAX_FOOD_WORDS and not line.text.endswith((".", "!", "?"))
        return announced and is_name and not line.linked
    is_sentence = words > _MAX_FOOD_WORDS and (line.text.endswith(".") or words > _MAX_MEAN_WORDS)
    if is_sentence or line.text.endswith(("!", "?")) or last.within is not None:
        return False
    return not _kin(line).isdisjoint(_kin(last))


def _kin(line: Line) -> set[Element]:
    return {line.element, *islice(line.element.iterancestors(), _COUSINS)}


def is_bare_amount(text: str) -> bool:
    """`200 g` or `2`, but not `2 eggs`."""
    amount = _BARE_AMOUNT.fullmatch(text)
    unit = amount[1].lower() if amount else "egg"
    return not unit.startswith("egg") and (unit in ("", "each") or names_measure(unit))


def _with_amounts_joined(lines: list[Headed]) -> list[Headed]:
    """Join each amount that has a box of its own to its food, in the box after or before it."""
    amount_is_last = bool(lines) and is_bare_amount(lines[-1][0])
    amount_is_last &= sum(is_bare_amount(text) for text, _ in lines) > 2
    joined: list[Headed] = []
    amount = ""
    for text, group in reversed(lines) if amount_is_last else lines:
        if is_bare_amount(text):
            amount = f"{amount}{text} "
        else:
            joined.append((amount + text, group))
            amount = ""
    return joined[::-1] if amount_is_last else joined


def _without_conversion(lines: list[Headed]) -> list[Headed]:
    """Drop a second half that repeats the first, in other units or for another screen."""
    half = len(lines) // 2
    pairs = zip(lines[:half], lines[half:], strict=False)
    is_double = half > 2 and not len(lines) % 2 and all(is_same_line(a[0], b[0]) for a, b in pairs)
    return lines[:half] if is_double else lines
