"""The methods in an outline, known by their headings or by their commands."""

import re
from collections.abc import Sequence
from itertools import islice

from cookgraph.crawler.cues import gives_command, is_appeal, names_food, opens_with_command
from cookgraph.crawler.pages import roles
from cookgraph.crawler.pages.outline import Element, Line
from cookgraph.crawler.pages.roles import Passage
from cookgraph.crawler.text import Headed, heading_in, is_numbered, split_steps, without_number

_MAX_FALSE_HEADINGS = 10  # tabs and tables of contents say "Method" too
_WEEKDAY = re.compile(
    r"(?i)(?:mon|tues|wednes|thurs|fri|satur|sun)day\b"
)  # heads a meal plan's day
_ABOUT_THE_WRITER = re.compile(r"(?:I|We|My)\b")


def method_between(lines: Sequence[Line], start: int, stop: int, *, bare: bool) -> Passage | None:
    """The first announced method in a stretch or, if `bare` will do, the steps that open it."""
    unannounced = _method_from(lines, start, stop, False) if bare and start < stop else None
    # A numbered list straight after the ingredients outweighs a heading further down the page.
    if unannounced and len(unannounced.lines) > 1 and roles.is_ordered(lines[unannounced.end - 1]):
        stop = unannounced.end
    headings = (at for at in range(start, stop) if roles.part_of(lines[at]) == "steps")
    for at in islice(headings, _MAX_FALSE_HEADINGS):
        if method := _method_from(lines, at, stop, True):
            return method
    return unannounced


def _method_from(lines: Sequence[Line], start: int, stop: int, announced: bool) -> Passage | None:
    """Read steps until a heading, the end of the enclosing element or a long gap ends them."""
    opening = lines[start if announced else start - 1]
    section = roles.name_in(opening) if announced else None
    found: list[Headed] = []
    remarks: list[Headed] = []  # paragraphs that count only if a step follows them
    box: Element | None = None
    last: Line | None = None
    end = start + announced
    for at in range(end, stop):
        line, part = lines[at], roles.part_of(lines[at])
        if part in ("other", "ingredients") or at - end > roles.MAX_GAP:
            break
        if part:
            section, box, last, remarks = roles.name_in(line), None, None, []
        elif box is not None and box not in line.element.iterancestors():
            break
        elif not without_number(line.text) or roles.is_fact(line):
            last = None
        elif line.within is None and is_appeal(line.text):
            remarks = []
        elif _is_subheading(lines, at):
            if (found and _ends_method(line, opening)) or (
                not announced and _WEEKDAY.match(line.text)
            ):
                break
            section = section if is_numbered(line.text) else roles.name_in(line)
            last, remarks = None, []
        elif _is_step(line, last, announced) or _is_under_number(lines, at):
            box = box if found else _box_around(line, opening)
            steps = split_steps(roles.uncounted(line.text))
            found += [*remarks, *((step, section) for step in steps)]
            last, remarks, end = line, [], at + 1
        elif (
            (found or (announced and names_food(line.text)))
            and not line.linked
            and line.text.endswith((".", "!", ")"))
        ):
            remarks.append((roles.uncounted(line.text), section))
    if len({section for _, section in found}) == 1:  # a heading over all the steps names no section
        found = [(text, None) for text, _ in found]
    if (len(found) < 2 or not announced) and all(_ABOUT_THE_WRITER.match(s) for s, _ in found):
        return None
    commands = sum(gives_command(text) for text, _ in found)
    return Passage(found, start, end, announced) if commands * 3 >= max(1, len(found)) else None


def _is_subheading(lines: Sequence[Line], at: int) -> bool:
    line = lines[at]
    if line.level:
        return not line.text.endswith(".")
    if roles.is_ordered(line) and line.bold and not heading_in(line.text):
        return not gives_command(line.text)
    return roles.is_label(line) or (roles.heads_list(lines, at) and not is_numbered(line.text))


def _ends_method(line: Line, opening: Line) -> bool:
    """Whether a heading starts the next part of the page, and not the next part of the method."""
    if not line.level or is_numbered(line.text) or heading_in(line.text):
        return False
    if line.level == opening.level:
        return not opens_with_command(line.text)
    return roles.outranks(line, opening)


def _is_step(line: Line, last: Line | None, announced: bool) -> bool:
    if line.linked:
        return False
    if is_numbered(line.text):
        return True
    if last is not None and last.within is not None:
        # Once the steps come as a list, a paragraph after the list is a remark.
        return line.within is not None and (line.within is last.within or gives_command(line.text))
    if roles.is_ordered(line) and announced:
        return True
    return gives_command(roles.uncounted(line.text)) and not roles.is_measured(line)


def _is_under_number(lines: Sequence[Line], at: int) -> bool:
    """Whether a sentence has `Step 3` above it, which makes it a step whatever it says."""
    above = lines[at - 1]
    is_number = is_numbered(above.text) and (bool(above.level) or not without_number(above.text))
    return is_number and lines[at].text.endswith((".", "!")) and not lines[at].linked


def _box_around(first: Line, above: Line) -> Element | None:
    """The smallest block that holds both the first step and what stands above it."""
    outer = {above.element, *above.element.iterancestors()}
    shared = (element for element in first.element.iterancestors() if element in outer)
    return next((element for element in shared if element.tag not in ("p", "li", "span")), None)
