"""What each line of a typed recipe is, judged by itself."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cookgraph.crawler import cues
from cookgraph.crawler.amounts import minutes_in
from cookgraph.crawler.formats.cells import split_ingredients
from cookgraph.crawler.formats.columns import part_named
from cookgraph.crawler.formats.markdown import RULE, plain_lines
from cookgraph.crawler.text import heading_in, is_numbered, without_bullet, without_number

_HEADING = re.compile(r"(#{1,6}) ")
_NAMED = re.compile(r"\W{0,6}([A-Za-z][\w ()'’]{0,30}?) ?(?::| [-–—](?= )) ?(.*)")
_YIELD = re.compile(
    r"(?i)\W{0,6}(?:(?:serves|makes|yields?) (?:about )?\d.{0,30}|[\d–-]+ servings)"
)
_ADDRESS = re.compile(r"https?://\S+")
_CREDITS = re.compile(
    r"(?i)(?:sources?|credits?|contribut\w+|authors?|references?|links?|see also|licen[cs]e)\W*"
)
_NOT_PART = re.compile(r"(?i)author|by|date|difficulty|calories|rating|(?:active|rest\w*) time")
_SEVERAL_FACTS = re.compile(r" [|·•] |(?<=[a-z\d,]) (?=(?:Prep|Cook|Total|Serv|Yield)[\w ]{0,9}:)")
_CHROME = re.compile(
    r"(?i)\W*(?:advertisement|(?:print|pin|save|jump to)(?: this)? recipe|cook mode.*|(?:[\d/]+x ?)+"
    r"|us customary.*|metric|prevent your screen from going dark|(?:de)?select all)?\W*"
)
# "Brown sugar" and "Cream cheese" are foods; "Brown the beef" and "Cream butter and sugar" are not.
_FOOD_OR_VERB = re.compile(r"(?i)(?:brown|butter|cream|mince|toast|warm|spray|roast|cut|top|mix)\b")
_TAKES_OBJECT = re.compile(r"(?i)^(?:mix|cut|top with|toast) |^\w+ (?:the|an?|\w+ and)\b|\buntil\b")
_MAX_LABEL_WORDS = 4  # of a heading that has no mark of one; longer lines may be steps
_MAX_TITLE_WORDS = 14


class Line(NamedTuple):
    """A line that is not blank."""

    number: int
    text: str  # with its bullet or number, without `#`
    gap: int  # blank lines above; a rule counts as two
    level: int = 0  # of a Markdown heading
    opens: cues.Part | None = None  # the part that it announces
    facts: tuple[tuple[str, str], ...] = ()  # such as ("Serves", "4")

    @property
    def is_content(self) -> bool:
        """Whether it may be an ingredient or a step."""
        return not (self.level or self.opens or self.facts)

    @property
    def is_listed(self) -> bool:
        """Whether it has a bullet or a number."""
        return without_number(self.text) != self.text

    @property
    def is_measured(self) -> bool:
        """Whether it is an amount of something."""
        return (
            self.is_content
            and cues.opens_with_amount(without_number(self.text))
            and (not self.is_sentence)
        )

    @property
    def is_sentence(self) -> bool:
        """Whether it reads as an instruction or as prose, which an ingredient does not."""
        text = without_number(self.text)
        words, stops = text.count(" ") + 1, text.endswith((".", "!"))
        if not self.is_content or heading_in(text):
            return False
        if cues.opens_with_amount(text):
            return stops and words > 8 and cues.gives_command(text) and not _has_measure(text)
        if not text or (is_numbered(self.text) and words > 5):
            return True
        if cues.opens_with_command(text):
            return stops or not _FOOD_OR_VERB.match(text) or bool(_TAKES_OBJECT.search(text))
        return words > 14 or (stops and (words > 7 or not _has_measure(text)))

    @property
    def may_be_title(self) -> bool:
        """Whether it could name a dish."""
        if self.opens or self.facts:
            return any(part_named(name) == "title" for name, _ in self.facts)
        return bool(self.level) or not (
            self.is_listed
            or self.text.endswith((".", ","))
            or self.text.count(" ") >= _MAX_TITLE_WORDS
        )


def _has_measure(text: str) -> bool:
    return cues.names_measure(text[:25]) or "to taste" in text


def typed_lines(text: str) -> Iterator[Line]:
    """The lines of Markdown or plain text."""
    gap = 1
    for number, line in enumerate(plain_lines(text), 1):
        if len(line) < 60 and _CHROME.fullmatch(line) and not line[:1].isnumeric():
            gap += 2 if line == RULE else not line
        else:
            yield from _judged(Line(number, line, gap))
            gap = 0


def _judged(line: Line) -> Iterator[Line]:
    if heading := _HEADING.match(line.text):
        line = line._replace(text=line.text[heading.end() :], level=len(heading[1]))
    named = _NAMED.fullmatch(line.text)
    if facts := _facts(line.text):
        yield line._replace(facts=facts, level=0)
    elif named and named[2] and (part := _part_headed_by(named[1])) and part != "other":
        # "Ingredients: flour, milk" and "Method: Mix and bake."
        yield line._replace(text=named[1], opens=part)
        items = split_ingredients(named[2]) if part == "ingredients" else [named[2]]
        yield from (Line(line.number, item, 0) for item in items if not line.level)
    elif line.level or not line.is_listed:
        is_marked = line.level or line.text.endswith(":") or line.text.isupper()
        part = _part_headed_by(line.text)
        words = line.text.count(" ") + 1
        if not is_marked and part == "other":  # "asparagus tips" is an ingredient
            part = part if words == 1 or (line.gap and line.text[0].isupper()) else None
        elif not is_marked and words > _MAX_LABEL_WORDS and cues.gives_command(line.text):
            part = None
        yield line._replace(opens=part)
    else:
        yield line


def _part_headed_by(text: str) -> cues.Part | None:
    if cues.opens_with_command(text) and " " in text:  # "Mix the dry ingredients"
        return None
    return "other" if _CREDITS.fullmatch(text) else cues.part_headed_by(text)


def _facts(text: str) -> tuple[tuple[str, str], ...]:
    if len(text) > 300:
        return ()
    facts = [_fact(piece) for piece in _SEVERAL_FACTS.split(without_bullet(text))]
    return tuple(filter(None, facts)) if facts[0] else ()


def _fact(text: str) -> tuple[str, str] | None:
    if _YIELD.fullmatch(text):
        return "servings", text
    if _ADDRESS.fullmatch(text):
        return "url", text
    named = _NAMED.fullmatch(text)
    if not named or not named[2]:
        return None
    name, value = named.groups()
    part = part_named(name)
    if name.lower() in ("preparation", "cook", "prep") or part in ("total", "prep", "cook"):
        is_time = value.count(" ") < 6 and minutes_in(value) and not cues.gives_command(value)
        return (name if part != "steps" else "prep", value) if is_time else None
    is_fact = part in ("title", "url", "tags", "servings") or _NOT_PART.fullmatch(name)
    return (name, value) if is_fact else None
