"""The ingredient lists and methods in an outline, found by their headings and their wording."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cookgraph.crawler.cues import (
    Part,
    gives_command,
    names_measure,
    opens_with_amount,
    opens_with_command,
    part_headed_by,
)
from cookgraph.crawler.pages.outline import Element, Line
from cookgraph.crawler.text import (
    Headed,
    heading_in,
    is_numbered,
    split_steps,
    without_bullet,
    without_number,
)

_MAX_LABEL_WORDS = 9
_MAX_FOOD_WORDS = 10  # in a line without an amount or a bullet: more is a sentence
_MAX_INGREDIENT_WORDS = 40
_MAX_PREAMBLE = 6  # lines of buttons, yields and remarks between a heading and its list
_NO_LEVEL = 7  # of a heading that is only bold text: below all the real ones

_BARE_AMOUNT = re.compile(r"[\d¼-¾⅐-⅞][\d¼-¾⅐-⅞ ./⁄–-]{0,8}(?:[a-zA-Z]{1,11}\.?)?")
_BARE_NUMBER = re.compile(r"\d{1,2} (?=[A-Z][a-z])")
# Yields, times and counters, which open with a number as an ingredient does.
_FACT = re.compile(
    r"(?:serves|servings?|makes|yields?|(?:prep\w*|cook\w*|total|active) time|calories|course"
    r"|cuisine|author|category)\b.{0,40}|[\d.,/ –-]{1,12}(?:(?:min|hour|hr|serving|portion|people"
    r"|person|comment|review|rating|vote|star|k?cal|share|from \d)[a-z]*\b.{0,20}|%.{0,20})?"
    r"|[\d.]{1,6} ?m?g (?:of )?(?:protein|carb\w*|(?:saturated )?fat|fib(?:re|er)|sodium)",
    re.I,
)


@dataclass(frozen=True, slots=True)
class Passage:
    """An ingredient list or a method: its lines, and where in the outline it lies."""

    lines: list[Headed]
    start: int
    end: int
    announced: bool  # by a heading such as "Ingredients" or "Method"


def is_label(line: Line) -> bool:
    """Whether a line is set as a heading: by its tag, by bold type or by a colon."""
    if line.level:
        return True
    text = line.text
    if text.count(" ") >= _MAX_LABEL_WORDS or opens_with_amount(text):
        return False
    return (line.bold and not text.endswith((".", "!"))) or bool(heading_in(text))


def part_of(line: Line) -> Part | None:
    """The part of a recipe that a line announces, if it does."""
    if line.linked and not line.level:
        return None
    if is_label(line):
        return part_headed_by(line.text)
    is_bare = line.text.count(" ") < 4 and line.within is None
    return part_headed_by(line.text) if is_bare and not _is_measured(line) else None


def ingredient_lists(lines: Sequence[Line]) -> Iterator[Passage]:
    """Every run of lines that reads as an ingredient list, in page order."""
    at = 0
    while at < len(lines):
        announced = part_of(lines[at]) == "ingredients"
        if announced or _is_measured(lines[at]):
            start = at if announced else _list_start(lines, at)
            passage = _ingredients_from(lines, start, announced)
            measured = sum(opens_with_amount(t) and names_measure(t) for t, _ in passage.lines)
            if passage.lines and (announced or measured >= max(2, len(passage.lines) / 3)):
                yield passage
            at = max(at, passage.end - 1)
        at += 1


def _is_measured(line: Line) -> bool:
    text = without_bullet(line.text)
    return (
        not line.level
        and opens_with_amount(text)
        and text.count(" ") < _MAX_INGREDIENT_WORDS
        and not _FACT.fullmatch(text)
        and not (
            _BARE_NUMBER.match(text) and text.endswith(".") and gives_command(text[2:].strip())
        )
    )


def _list_start(lines: Sequence[Line], at: int) -> int:
    """Step back from a measured line to the first item of its list, and to a label above that."""
    within = lines[at].within
    while at and within is not None and lines[at - 1].within is within:
        at -= 1
    return at - 1 if at and heading_in(lines[at - 1].text) and not part_of(lines[at - 1]) else at


def _ingredients_from(lines: Sequence[Line], start: int, announced: bool) -> Passage:
    found: list[Headed] = []
    group: str | None = None
    last: Line | None = None
    end = start + announced
    for at in range(end, len(lines)):
        line, part = lines[at], part_of(lines[at])
        if part in ("steps", "other") or at - end > _MAX_PREAMBLE:
            break
        if _FACT.fullmatch(line.text) and not _BARE_AMOUNT.fullmatch(line.text):
            continue
        if part or (is_label(line) and not _is_item_among(line, last)) or _heads_list(lines, at):
            if found and (_is_above(line, lines[start]) or not _ingredients_follow(lines, at)):
                break
            group = None if part else _heading(line)
        elif _is_ingredient(line, last, announced):
            text = without_bullet(line.text)
            if found and last and _is_cut_short(found[-1][0], last, line):
                text = f"{found.pop()[0]} {text}"
            found.append((text, group))
            last, end = line, at + 1
        elif found:
            break
    worded = [line for line in found if any(map(str.isalpha, line[0]))]
    return Passage(worded, start, end, announced)


def _is_above(line: Line, opening: Line) -> bool:
    """Whether a heading outranks the one that opened the passage."""
    return 0 < line.level < (opening.level or 3)


def _is_item_among(line: Line, last: Line | None) -> bool:
    """A bold food in a list is no heading."""
    is_item = line.within is not None and not line.level and not heading_in(line.text)
    return is_item and last is not None and last.bold


def _heads_list(lines: Sequence[Line], at: int) -> bool:
    """Whether a few plain words stand right above a list, as its heading."""
    line = lines[at]
    if line.within is not None or line.text.count(" ") > 5 or line.text.endswith((".", "!")):
        return False
    return at + 1 < len(lines) and lines[at + 1].within is not None and not _is_measured(line)


def _ingredients_follow(lines: Sequence[Line], label: int) -> bool:
    """Whether a label heads another group of ingredients, and not the method or something else."""
    below = lines[label + 1 : label + 4]
    if not below or part_of(below[0]) in ("steps", "other") or _is_instruction(below[0]):
        return False
    if any(map(_is_measured, below[:2])) or all(map(_is_measured, below[2:] or below)):
        return True
    is_group = not lines[label].level or lines[label].level > 2
    return is_group and _is_ingredient(below[0], None, announced=True) and not below[0].linked


def _is_ingredient(line: Line, last: Line | None, announced: bool) -> bool:
    if _is_measured(line):
        return True
    if line.within is not None and last is not None and line.within is last.within:
        return True
    words = line.text.count(" ") + 1
    if _is_instruction(line) or line.level or not any(map(str.isalnum, line.text)):
        return False
    if line.within is not None:
        return words <= _MAX_INGREDIENT_WORDS and (announced or not line.linked)
    if words > _MAX_FOOD_WORDS or line.text.endswith(("!", "?")):
        return False
    if last is None:
        return announced and not line.linked and not line.text.endswith(".")
    return last.within is None and not line.linked and _are_near(line.element, last.element)


def _is_instruction(line: Line) -> bool:
    text = line.text
    if _is_measured(line):
        return False
    if is_numbered(text) or (text.endswith(".") and opens_with_command(text)):
        return True
    return text.count(" ") > 6 and gives_command(text) and (text.endswith(".") or _is_ordered(line))


def _is_ordered(line: Line) -> bool:
    return line.within is not None and line.within.tag == "ol"


def _is_cut_short(text: str, last: Line, line: Line) -> bool:
    """An amount in a box of its own, whose food is in the next box."""
    if last.within is not None or not _BARE_AMOUNT.fullmatch(text) or opens_with_amount(line.text):
        return False
    return not text[-1].isalpha() or (names_measure(text) and "egg" not in text.lower())


def _are_near(one: Element, other: Element) -> bool:
    """Whether two elements are cousins or closer."""
    return not set(_ancestors(one)[:4]).isdisjoint(_ancestors(other)[:4])


def _ancestors(element: Element) -> list[Element]:
    return [element, *element.iterancestors()]


def _heading(line: Line) -> str:
    return heading_in(line.text) or line.text.removesuffix(":").strip()


def method_between(lines: Sequence[Line], start: int, end: int, *, bare: bool) -> Passage | None:
    """The first announced method in a stretch or, if `bare` will do, the steps that open it."""
    for at in range(start, end):
        if part_of(lines[at]) == "steps" and (method := _method_from(lines, at, end, True)):
            return method
    return _method_from(lines, start, end, False) if bare else None


def _method_from(lines: Sequence[Line], start: int, stop: int, announced: bool) -> Passage | None:
    if start >= stop:
        return None
    opening = lines[start] if announced else replace(lines[start], level=0)
    found: list[Headed] = []
    doubtful: list[Headed] = []  # paragraphs that count only if a step follows them
    section = _section_named(opening) if announced else None
    box: Element | None = None
    last: Line | None = None
    end = start + announced
    for at in range(end, stop):
        line, part = lines[at], part_of(lines[at])
        text = without_number(line.text)
        if part in ("other", "ingredients") or at - end > _MAX_PREAMBLE:
            break
        if box is not None and box not in _ancestors(line.element) and part != "steps":
            break
        if not text or (_FACT.fullmatch(text) and not gives_command(text)):
            continue
        if part or _is_subheading(lines, at):
            if found and not part and _ends_method(line, opening):
                break
            if not is_numbered(line.text) or line.level == 0:
                section = _section_named(line) if part else _heading(replace(line, text=text))
            box, doubtful = (None if part else box), []
            last = None
        elif _is_step(line, last, announced):
            if not found:
                box = _box_around(line, opening if announced else lines[max(0, start - 1)])
            steps = split_steps(
                _BARE_NUMBER.sub("", line.text, 1) if _BARE_NUMBER.match(line.text) else line.text
            )
            found += [*doubtful, *((step, section) for step in steps)]
            doubtful, last, end = [], line, at + 1
        elif found and not line.linked and line.text.endswith((".", "!", ")")):
            doubtful.append((text, section))
    commands = sum(gives_command(text) for text, _ in found)
    return Passage(found, start, end, announced) if commands * 3 >= max(1, len(found)) else None


def _section_named(heading: Line) -> str | None:
    """`Sauce` for `Sauce method:`; nothing for a heading that only says `Method`."""
    named = re.fullmatch(r"(.+) (?:instructions|directions|method):?", heading.text, re.I)
    is_plain = not named or named[1].lower() in (
        "the",
        "cooking",
        "recipe",
        "step-by-step",
        "step by step",
    )
    return None if is_plain or not named else named[1]


def _is_subheading(lines: Sequence[Line], at: int) -> bool:
    line = lines[at]
    if line.level:
        return not line.text.endswith(".")
    if line.within is not None:
        return is_label(line) and not (line.bold and _is_ordered(line) and gives_command(line.text))
    return is_label(line) or _heads_list(lines, at)


def _ends_method(line: Line, opening: Line) -> bool:
    """Whether a heading starts the next part of the page, and not the next part of the method."""
    if not line.level or is_numbered(line.text) or heading_in(line.text):
        return False
    if line.level == opening.level:
        return not opens_with_command(line.text)
    return _is_above(line, opening)


def _is_step(line: Line, last: Line | None, announced: bool) -> bool:
    if line.linked:
        return False
    if is_numbered(line.text):
        return True
    if last is not None and last.within is not None:
        # Once the steps come as a list, what follows the list is a remark.
        return line.within is not None and (line.within is last.within or gives_command(line.text))
    if _is_ordered(line) and announced:
        return True
    return gives_command(_BARE_NUMBER.sub("", line.text, 1)) and not _is_measured(line)


def _box_around(first: Line, above: Line) -> Element | None:
    """The smallest element that holds the first step and what stands above it."""
    outer = set(_ancestors(above.element))
    shared = (element for element in first.element.iterancestors() if element in outer)
    return next((element for element in shared if element.tag not in ("p", "li", "span")), None)
