"""What one line of an outline seems to be: a heading, a fact, a measured food or an instruction."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from cookgraph.crawler.cues import (
    Part,
    gives_command,
    opens_with_amount,
    opens_with_command,
    part_headed_by,
)
from cookgraph.crawler.pages.outline import Line
from cookgraph.crawler.text import Headed, heading_in, is_numbered, without_bullet, without_number

MAX_GAP = 6  # lines of buttons, yields and remarks between a heading and its list, or inside one
MAX_INGREDIENT_WORDS = 40
_MAX_LABEL_WORDS = 9

_COUNTER = re.compile(r"\d{1,2} ?(?=[A-Z][a-z])")  # a step's number, set apart only by its style
# Yields, times and counts, many of which open with a number as an ingredient does.
_FACT = re.compile(
    r"(?:serves|servings?|makes|yields?|(?:prep\w*|cook\w*|total|active) time|calories|course"
    r"|cuisine|author|category)\b.{0,40}|[\d.,/ –-]{1,12}(?:(?:min(?:ute)?|hour|hr|serving|portion"
    r"|people|person|comment|review|rating|vote|k?cal|calorie|share|from \d+)s?\b.{0,20}|stars?|%)?"
    r"|[\d.]{1,6} ?m?g (?:of )?(?:protein|carb\w*|(?:saturated )?fat|fib(?:re|er)|sodium)",
    re.I,
)
_CONVERSION = re.compile(r"[^(=,]+ = \d[^)]*")  # a chart's "1 cup flour = 125 g"
_NAMED_PART = re.compile(
    r"(?:ingredients|instructions|directions|method) for (?:the )?(\D+?):?"
    r"|(?!(?:the|main|cooking|recipe|key|step.by.step) \w+:?$)(\w.*) "
    r"(?:ingredients|instructions|directions|method):?",
    re.I,
)


@dataclass(frozen=True, slots=True)
class Passage:
    """An ingredient list or a method: its lines, and where in the outline it lies."""

    lines: list[Headed]
    start: int
    end: int
    announced: bool  # by a heading such as "Ingredients" or "Method"

    @property
    def texts(self) -> list[str]:
        """The lines without their headings."""
        return [text for text, _ in self.lines]


def is_label(line: Line) -> bool:
    """Whether a line is set as a heading: by its tag, by bold type or by a colon."""
    if line.level:
        return True
    text = line.text
    if text.count(" ") >= _MAX_LABEL_WORDS or opens_with_amount(text):
        return False
    return (line.bold and not text.endswith((".", "!"))) or bool(heading_in(text))


def heads_list(lines: Sequence[Line], at: int) -> bool:
    """Whether a few plain words stand right above a list, as its heading."""
    line = lines[at]
    if line.within is not None or line.text.count(" ") > 5 or line.text.endswith((".", "!")):
        return False
    return at + 1 < len(lines) and lines[at + 1].within is not None and not is_measured(line)


def part_of(line: Line) -> Part | None:
    """The part of a recipe that a line announces, if it does."""
    if line.linked and not line.level:
        return None
    is_bare = line.within is None and line.text.count(" ") < 4 and not is_measured(line)
    return part_headed_by(line.text) if is_bare or is_label(line) else None


def name_in(label: Line) -> str | None:
    """`Sauce` for `Sauce:` or `Sauce method`; nothing for a heading that only says `Method`."""
    if part_of(label):
        named = _NAMED_PART.fullmatch(label.text)
        return named[1] or named[2] if named else None
    text = without_number(label.text)
    return heading_in(text) or text.removesuffix(":").strip() or None


def outranks(line: Line, opening: Line) -> bool:
    """Whether a heading ranks above the one that opened a passage. Bold text ranks as an h3."""
    return 0 < line.level < (opening.level or 3)


def is_fact(line: Line) -> bool:
    """Whether a line is a bare number, or gives a yield, a time or a count."""
    return bool(_FACT.fullmatch(line.text)) and not gives_command(line.text.partition(" ")[2])


def is_measured(line: Line) -> bool:
    """Whether a line reads as an amount of some food."""
    text = without_bullet(line.text)
    return (
        not line.level
        and opens_with_amount(text)
        and text.count(" ") < MAX_INGREDIENT_WORDS
        and not _FACT.fullmatch(text)
        and not _CONVERSION.fullmatch(text)
        and not (_COUNTER.match(text) and text.endswith(".") and gives_command(uncounted(text)))
    )


def is_instruction(line: Line) -> bool:
    """Whether a line is surely a step, and no ingredient."""
    if is_measured(line):
        return False
    text = uncounted(line.text)
    if is_numbered(text) or (text.endswith(".") and opens_with_command(text)):
        return True
    return text.count(" ") > 6 and gives_command(text) and (text.endswith(".") or is_ordered(line))


def is_ordered(line: Line) -> bool:
    """Whether a line is an item of a numbered list."""
    return line.within is not None and line.within.tag == "ol"


def uncounted(text: str) -> str:
    """A step without the bare number that the page shows in a circle beside it."""
    return text[counter.end() :] if (counter := _COUNTER.match(text)) else text
