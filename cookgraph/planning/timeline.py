"""A plan as plain text."""

import textwrap

from cookgraph.planning import wording
from cookgraph.planning.timetable import Timetable

_WIDTH = 100
_DISH_WIDTH = 18
_KEY = "* on the critical path   ~ estimated   - goes on by itself"


def timeline(plan: Timetable) -> str:
    """A table of what to do when, between the advice and the critical path."""
    rows = [["Start", "Takes", "Who", "Dish", "", "What", ""]]
    rows += [
        [
            wording.moment(plan, line.start),
            line.takes,
            wording.who(plan, line),
            wording.shortened(wording.title(plan, line.recipe), _DISH_WIDTH),
            "*" * line.critical,
            line.text,
            line.note,
        ]
        for line in wording.lines(plan)
    ]
    rows.append([wording.finish(plan), "", "", "", "", "Ready", ""])
    start, takes, who, dish = (max(len(row[column]) for row in rows) for column in range(4))

    table = []
    for row in rows:
        left = f"{row[0]:>{start}}  {row[1]:>{takes}}  {row[2]:<{who}}  "
        left += f"{row[3]:<{dish}}  " if len(plan.titles) > 1 else ""
        left += f"{row[4]:1} "
        table.append(_filled(row[5], left, " " * len(left)))
        if row[6]:
            table.append(_filled(row[6], *[" " * (len(left) + 2)] * 2))
    head = [_filled(wording.heading(plan)), wording.summary(plan)]
    for label, notes in wording.advice(plan).items():
        head += ("", f"{label}:", *(_filled(note, "  ", "    ") for note in notes))
    return "\n".join((*head, "", *table, "", _filled(wording.critical_path(plan), "", "  "), _KEY))


def _filled(text: str, first: str = "", rest: str = "") -> str:
    return textwrap.fill(text, _WIDTH, initial_indent=first, subsequent_indent=rest)
