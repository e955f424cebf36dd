"""A plan as a screen to cook from, or to print: one file that loads nothing."""

import hashlib
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from markupsafe import Markup

from cookgraph.drawing.page import inline_policy
from cookgraph.planning import wording
from cookgraph.planning.gantt import COLOURS, gantt
from cookgraph.planning.timetable import Timetable
from cookgraph.records.printable import printable

if TYPE_CHECKING:
    from jinja2 import Template

_SHORTEST_TIMER = 30


def page(plan: Timetable) -> str:
    """A whole HTML document. Without scripts it is still a list to tick off."""
    lines = wording.lines(plan)
    return _template().render(
        plan=plan,
        lines=lines,
        wording=wording,
        timer=_timer_seconds,
        dish={recipe: index % len(COLOURS) for index, recipe in enumerate(plan.titles)},
        key=_key(lines),
        chart=Markup(gantt(plan)),
        style=Markup(_style()),
        script=Markup(_static("cooking.js")),
        policy=policy(),
    )


def policy() -> str:
    """The Content-Security-Policy of every such page, for a server to send with it."""
    return inline_policy(_style(), _static("cooking.js"))


def _timer_seconds(line: wording.Line) -> int:
    """A timer is for a time that the recipe gives, and for anything that goes on by itself."""
    seconds = line.seconds
    if line.reminder or seconds < _SHORTEST_TIMER:
        return 0
    return seconds if not line.estimated or (line.cook is None and seconds > 60) else 0


def _key(lines: list[wording.Line]) -> str:
    """Names the ticks and timers in the browser's storage, so that each plan has its own."""
    content = repr([(line.start, line.text) for line in lines])
    return hashlib.sha256(content.encode()).hexdigest()[:16]


def _style() -> str:
    tints = "".join(f".dish-{i} {{ --dish: {colour} }}\n" for i, colour in enumerate(COLOURS))
    return _static("cooking.css") + tints


@cache
def _static(name: str) -> str:
    return files(__package__).joinpath("static", name).read_text("utf-8")


@cache
def _template() -> "Template":
    from jinja2 import Environment, PackageLoader  # slow to import, and only this format needs it

    loader = PackageLoader("cookgraph.planning")
    templates = Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)
    templates.filters["printable"] = printable
    return templates.get_template("cooking.html")
