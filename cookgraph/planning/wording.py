"""A plan as the lines that a cook reads, whether in a terminal, a chart or a page."""

from collections.abc import Sequence
from typing import NamedTuple

from cookgraph.planning.ovens import BROILER
from cookgraph.planning.timetable import OvenUse, Timetable
from cookgraph.records.printable import printable

_DAY = 86_400


class Line(NamedTuple):
    """One thing to do."""

    recipe: str
    start: int
    end: int
    text: str
    cook: int | None = None
    estimated: bool = True
    critical: bool = False
    reminder: str | None = None  # its kind, if it is one
    note: str = ""

    timer: int | None = None  # its seconds, if other work in the line takes some too
    starter: int | None = None  # the cook for the work that leads up to a wait

    @property
    def seconds(self) -> int:
        """How long its timer runs."""
        return self.timer or self.end - self.start

    @property
    def takes(self) -> str:
        """The same in words, with `~` for an estimate."""
        return "" if self.reminder else "~" * self.estimated + length(self.seconds)


def lines(plan: Timetable) -> list[Line]:
    """The tasks, with the reminders and any preheating that the plan adds.

    Of several at once, reminders come first, and then what goes on by itself.
    """
    several_ovens = any(use.oven for use in plan.ovens)

    def worded(text: str, oven: int | None) -> str:
        return printable(
            f"{text} (oven {oven + 1})" if several_ovens and oven is not None else text
        )

    added = [
        Line(use.recipe, use.start, use.ready, worded(_preheating(plan, use), use.oven))
        for use in plan.ovens
        if use.ready > use.start
    ]
    added += [
        Line(r.recipe, r.start, r.end, printable(r.text), reminder=r.kind) for r in plan.reminders
    ]
    # In "cook and stir for 5 minutes" the text times the stirring, and with it the whole line.
    timed = {(t.recipe, t.part_of, t.end) for t in plan.tasks if not t.estimated}
    tasks: list[Line] = []
    line_of: dict[tuple[str, int], int] = {}  # by recipe and action
    for task in plan.tasks:
        is_timed = task.action is not None and (task.recipe, task.action, task.end) in timed
        line = Line(
            task.recipe,
            task.start,
            task.end,
            worded(task.line or task.text, task.oven),
            task.cook,
            task.estimated and not is_timed,
            task.critical,
            note=printable(task.note),
        )
        if task.line == "":  # it is the rest of the line before, or stands in a note
            earlier = [
                key for key in line_of if key[0] == task.recipe and key[1] < (task.action or 0)
            ]
            if earlier and tasks[at := line_of[max(earlier)]].end == task.start:
                tasks[at] = _joined(tasks[at], line)
        elif task.part_of is None or task.cook is not None:
            if task.part_of is None and task.action is not None:
                line_of[task.recipe, task.action] = len(tasks)
            tasks.append(line)
    return sorted(
        added + tasks, key=lambda line: (line.start, not line.reminder, line.cook is not None)
    )


def _joined(line: Line, more: Line) -> Line:
    """A line with a further task of its sentence. Its timer is for the one that needs one."""
    note, critical = f"{line.note} {more.note}".strip(), line.critical or more.critical
    joined = line._replace(end=more.end, note=note, critical=critical)
    if more.cook is None and (more.seconds > 60 or not more.estimated):
        return joined._replace(
            cook=None, starter=line.cook, timer=more.seconds, estimated=more.estimated
        )
    if not more.estimated:
        return joined._replace(timer=more.seconds, estimated=False)
    return (
        joined if line.estimated and line.cook is not None else joined._replace(timer=line.seconds)
    )


def _preheating(plan: Timetable, use: OvenUse) -> str:
    first = (t.text for t in plan.tasks if (t.recipe, t.start) == (use.recipe, use.ready))
    if use.temperature_c == BROILER and any("broil" in text.lower() for text in first):
        return "Heat the broiler"
    is_on = any(
        other.oven == use.oven and other.start < use.start <= other.end for other in plan.ovens
    )
    return f"{'Have' if is_on else 'Heat'} the oven {'at' if is_on else 'to'} " + degrees(
        use.temperature_c
    )


def advice(plan: Timetable) -> dict[str, list[str]]:
    """What to know before starting, under its headings."""
    several = len(plan.titles) > 1
    return {
        label: [f"{title(plan, note.recipe)}: " * several + printable(note.text) for note in notes]
        for label, notes in (
            ("Take care", plan.warnings),
            ("The day before, if you like", plan.ahead),
        )
        if notes
    }


def degrees(celsius: float) -> str:
    """An oven's temperature as both kinds of dial show it."""
    step = 5 if celsius % 5 else 25  # the recipe gave it in Fahrenheit, or in Celsius
    fahrenheit = int((celsius * 1.8 + 32) / step + 0.45) * step  # 170 °C is 325 °F in every table
    return f"{round(celsius / 5) * 5} °C / {fahrenheit} °F" if celsius else "off"


def listed(words: Sequence[str]) -> str:
    """`a, b and c`."""
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def length(seconds: int) -> str:
    """`90 s`, `2 min 30 s`, `12 min`, `1 h 5 min`."""
    if seconds < 120 and seconds % 60:
        return f"{seconds} s"
    if seconds >= 300:
        seconds = -(-seconds // 60) * 60
    amounts = ((seconds // 3600, "h"), (seconds // 60 % 60, "min"), (seconds % 60, "s"))
    return " ".join(f"{amount} {unit}" for amount, unit in amounts if amount) or "0 min"


def clock_offset(plan: Timetable) -> int:
    """What to add to a plan's seconds to get those of the serving day."""
    return seconds_of_day(plan.serve_at) - plan.seconds if plan.serve_at else 0


def seconds_of_day(time: str) -> int:
    """Those from midnight to HH:MM."""
    hours, minutes = map(int, time.split(":"))
    return hours * 3600 + minutes * 60


def moment(plan: Timetable, seconds: int) -> str:
    """The time of day, with `-1d` for the day before; or else the hours and minutes gone by."""
    if plan.serve_at is None:
        return f"{seconds // 3600}:{seconds // 60 % 60:02}"
    days, time = divmod(seconds + clock_offset(plan), _DAY)
    return f"{f'{days}d ' if days else ''}{time // 3600:02}:{time // 60 % 60:02}"


def finish(plan: Timetable) -> str:
    """The moment at which everything is ready."""
    return plan.serve_at or moment(plan, plan.seconds + 59)


def title(plan: Timetable, recipe: str) -> str:
    """A dish's name."""
    return printable(plan.titles[recipe])


def heading(plan: Timetable) -> str:
    """The names of all the dishes."""
    return " + ".join(title(plan, recipe) for recipe in plan.titles)


def summary(plan: Timetable) -> str:
    """The total and hands-on time."""
    text = f"Total {length(plan.seconds)}, hands-on {length(plan.hands_on_seconds)}."
    if plan.serve_at:
        text += f" Start at {moment(plan, 0)} to serve at {plan.serve_at}."
    return text


def critical_path(plan: Timetable) -> str:
    """The critical tasks, by the first words of each."""
    path = [line for line in lines(plan) if line.critical]
    seconds = sum(task.end - task.start for task in plan.tasks if task.critical)
    steps = " → ".join(shortened(line.text.partition(" — ")[0], 28) for line in path)
    return f"Critical path ({length(seconds)}): {steps}"


def shortened(text: str, width: int) -> str:
    """The text, cut after a word if it is wider."""
    if len(text) <= width:
        return text
    return (text[:width].rpartition(" ")[0] or text[: width - 1]).rstrip(",;:") + "…"


def has_helpers(plan: Timetable) -> bool:
    """Whether more than one cook has something to do."""
    return any(task.cook for task in plan.tasks)


def who(plan: Timetable, line: Line) -> str:
    """`cook 2`, `you`, and `-` for what goes on by itself."""
    if line.reminder:
        return "anyone" if has_helpers(plan) else "you"
    cook = line.starter if line.cook is None else line.cook
    if cook is None:
        return "-"
    return (f"cook {cook + 1}" if has_helpers(plan) else "you") + ", -" * (line.cook is None)
