"""An ingredient line as apps store it: quantity, unit, food and note, all in the line's words."""

import re
from typing import NamedTuple

from cookgraph.extractor.stages.ingredients import canonical
from cookgraph.quantities.figures import ABOUT, Figure, lowered
from cookgraph.quantities.in_lines import lead_of
from cookgraph.quantities.words import words_of
from cookgraph.records.graph import Food
from cookgraph.records.printable import printable

_BEFORE_AN_AMOUNT = re.compile(rf"[^\w(¼-¾⅐-⅞.]*\(?{ABOUT}?")
_BETWEEN_MEASURES = re.compile(rf"[ .,()/|x-]*(?:or )?{ABOUT}?")
_AFTER_AN_AMOUNT = re.compile(
    r"(?: dozen)?\.?(?: each| total)?(?: ?\))?\.?(?: (?:of |an? |each )*)?"
)
_NAME_ENDS = re.compile(
    r",|;| ?\(| - |\*|:| (?:for|to taste|to serve|to garnish|plus|such as|at room|as needed)\b"
)
_LONGEST_NAME = 60  # characters


class LineParts(NamedTuple):
    """`unit` is the name that records use. `note` holds whatever else the line says."""

    quantity: float | None
    quantity_max: float | None
    unit: str | None
    name: str
    note: str


def parts_of(line: str, figures: list[Figure], food: Food) -> LineParts:
    """Split a line that names a food."""
    line, plain = printable(line), lowered(line)
    lead = lead_of(figures)
    opening = found.end() if (found := _BEFORE_AN_AMOUNT.match(plain)) else 0
    remarks = []
    if not lead:
        rest = line[opening - plain.endswith("(", 0, opening) :]
    elif lead.start > opening:  # "Juice of 1 lemon", "Flour: 2 cups"
        rest = f"{line[: lead.start]} {line[lead.end :]}".replace("( )", "")
    else:
        end = _end_of_amount(plain, lead, figures)
        unit = (lead.unit_start, lead.unit_end) if lead.unit_end else (lead.end, lead.end)
        between = f"{line[lead.stop : unit[0]] * bool(lead.unit_end)} {line[unit[1] : end]}"
        remarks = [line[:opening], re.sub(r"\b(?:of|an?|x)\b|[()]", " ", between)]
        rest = line[end:]
    name, note = _name_and_note(" ".join(rest.split()), food)
    notes = (_trimmed(remark) for remark in (*remarks, note))
    note = ", ".join(remark for remark in notes if any(map(str.isalnum, remark)))
    if not lead:
        return LineParts(None, None, None, name, note)
    is_in_name = not lead.unit_end and not lead.is_measure and lead.unit in words_of(name)
    return LineParts(lead.low, lead.high, None if is_in_name else lead.unit, name, note)


def _end_of_amount(plain: str, lead: Figure, figures: list[Figure]) -> int:
    """Where the food's name starts, after "2 (15 oz) cans of" or "1 cup / 120 g"."""
    end = max(lead.end, lead.unit_end)
    for figure in figures:
        is_part = figure.restates or (figure.meaning == "size" and figure.is_measure)
        if is_part and figure.end > end and _BETWEEN_MEASURES.fullmatch(plain, end, figure.start):
            end = figure.end
    after = _AFTER_AN_AMOUNT.match(plain, end)
    return after.end() if after else end


def _name_and_note(text: str, food: Food) -> tuple[str, str]:
    """The shortest opening that names the food. If none does, its canonical name."""
    ends = [end.start() for end in _NAME_ENDS.finditer(text, 0, _LONGEST_NAME)][:3]
    for end in (*ends, len(text)):
        name = text[:end].strip(" .-/,")
        is_plain = name and len(name) <= _LONGEST_NAME and "(" not in name
        if is_plain and (name.lower() == food.name or canonical(name) == food.name):
            return name, text[end:]
    return food.name, "" if words_of(text) <= words_of(food.name) else text


def _trimmed(remark: str) -> str:
    remark = " ".join(remark.split()).strip(" ,;:/-*").removeprefix(". ").rstrip(".")
    if remark.startswith("(") and remark.endswith(")") and remark.count("(") == 1:
        return remark[1:-1].strip()
    return remark
