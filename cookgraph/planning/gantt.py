"""A plan as a Gantt chart in SVG: one row per task, grouped by dish, then the cooks and ovens."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from html import escape
from itertools import accumulate, pairwise

from cookgraph.planning import wording
from cookgraph.planning.timetable import Timetable
from cookgraph.planning.wording import Line

# Okabe and Ito's colours, which stay distinct with any common kind of colour blindness.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#666666")
_WIDTH, _MARGIN, _ROW = 1160, 20, 22
_LABEL_X, _CHART_X, _CHART_END = 84, 470, 1070
_TOP = 96
_FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif"  # all of one width, so that labels fit
_LABEL_CHARACTERS = 58
_LONGEST_DRAWN = 3600  # a night's chilling is drawn as an hour, or nothing else could be seen
_TICKS = (60, 120, 300, 600, 900, 1800, 3600, 7200, 14_400, 43_200, 86_400)
_TICK_GAP = 60  # pixels


class _Axis:
    """Seconds to pixels, with long stretches in which nothing starts or ends drawn short."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.times = sorted({time for line in lines for time in (line.start, line.end)})
        drawn = (min(end - start, _LONGEST_DRAWN) for start, end in pairwise(self.times))
        self._drawn = list(accumulate(drawn, initial=0))
        self.scale = (_CHART_END - _CHART_X) / self._drawn[-1]
        self.breaks = [(a, b) for a, b in pairwise(self.times) if b - a > _LONGEST_DRAWN]

    def x(self, seconds: int) -> float:
        i = min(bisect_right(self.times, seconds), len(self.times) - 1)
        share = (seconds - self.times[i - 1]) / (self.times[i] - self.times[i - 1])
        drawn = self._drawn[i - 1] + share * (self._drawn[i] - self._drawn[i - 1])
        return round(_CHART_X + drawn * self.scale, 1)


def colour(plan: Timetable, recipe: str) -> str:
    """A dish's colour."""
    return COLOURS[list(plan.titles).index(recipe) % len(COLOURS)]


def gantt(plan: Timetable) -> str:
    """The chart, as a whole SVG document."""
    lines = [line for line in wording.lines(plan) if not line.reminder]
    axis = _Axis(lines)
    rows = [*_dish_rows(plan, lines, axis), "", *_kitchen_rows(plan, lines, axis)]
    bottom = _TOP + _ROW * len(rows)
    height = bottom + 48
    heading = wording.heading(plan)
    return "\n".join(
        (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}" '
            f'viewBox="0 0 {_WIDTH} {height}" font-family="{_FONT}" '
            'font-size="12" fill="#222" role="img">',
            f"<title>{escape(heading)}</title>",
            '<rect width="100%" height="100%" fill="#fff"/>',
            _text(_MARGIN, 32, wording.shortened(heading, 100), 'font-size="18" font-weight="600"'),
            _text(_MARGIN, 54, wording.summary(plan), 'font-size="13" fill="#555"'),
            *_grid(plan, axis, bottom),
            *(
                f'<g transform="translate(0 {_TOP + _ROW * index})">{row}</g>'
                for index, row in enumerate(rows)
            ),
            f'<g transform="translate(0 {bottom + 14})">{_key(bool(axis.breaks))}</g>',
            "</svg>",
        )
    )


def _dish_rows(plan: Timetable, lines: Sequence[Line], axis: _Axis) -> Iterator[str]:
    for recipe in plan.titles:
        paint = colour(plan, recipe)
        if len(plan.titles) > 1:
            name = wording.shortened(wording.title(plan, recipe), _LABEL_CHARACTERS)
            yield _text(_MARGIN, 16, name, f'font-weight="600" font-size="13" fill="{paint}"')
        for line in lines:
            if line.recipe == recipe:
                weight = 'font-weight="600"' * line.critical
                cook = f", {wording.who(plan, line)}" if line.cook is not None else ""
                note = line.takes + cook * wording.has_helpers(plan)
                yield (
                    f"<title>{escape(line.text)}</title>"
                    + _text(_MARGIN, 15, wording.moment(plan, line.start), 'fill="#666"')
                    + _text(_LABEL_X, 15, wording.shortened(line.text, _LABEL_CHARACTERS), weight)
                    + _bar(axis.x(line.start), axis.x(line.end), paint, line.cook is not None)
                    + _text(axis.x(line.end) + 6, 15, note, 'font-size="11" fill="#666"')
                )


def _kitchen_rows(plan: Timetable, lines: Sequence[Line], axis: _Axis) -> Iterator[str]:
    for cook in sorted({task.cook for task in plan.tasks if task.cook is not None}):
        yield _text(_MARGIN, 15, f"Cook {cook + 1}", 'font-weight="600"') + "".join(
            _bar(axis.x(start), axis.x(end), colour(plan, line.recipe), solid=True)
            for line in lines
            if cook in (line.cook, line.starter)
            for start, end in [(line.start, line.end - line.seconds * (line.cook is None))]
        )
    for use in plan.ovens:
        yield (
            _text(_MARGIN, 15, f"Oven {use.oven + 1}", 'font-weight="600"')
            + _text(_LABEL_X, 15, wording.degrees(use.temperature_c))
            + _bar(axis.x(use.start), axis.x(use.end), colour(plan, use.recipe), solid=False)
        )


def _grid(plan: Timetable, axis: _Axis, bottom: int) -> Iterator[str]:
    for start, end in axis.breaks:
        x, width = axis.x(start), round(axis.x(end) - axis.x(start), 1)
        yield f'<rect x="{x}" y="{_TOP}" width="{width}" height="{bottom - _TOP}" fill="#eee"/>'
    step = next((tick for tick in _TICKS if tick * axis.scale >= _TICK_GAP), _TICKS[-1])
    offset = wording.clock_offset(plan)
    last = -float(_TICK_GAP)
    for start, end in pairwise(axis.times):
        if (start, end) in axis.breaks:
            continue
        for tick in range(start + -(start + offset) % step, end + 1, step):
            if (x := axis.x(tick)) - last >= _TICK_GAP - 1:
                yield f'<path d="M{x} {_TOP - 4}V{bottom}" stroke="#ddd"/>'
                yield _text(x, _TOP - 10, wording.moment(plan, tick), 'text-anchor="middle"')
                last = x
    yield f'<path d="M{_CHART_END} {_TOP - 4}V{bottom}" stroke="#222"/>'


def _key(has_breaks: bool) -> str:
    notes = "~ estimated" + ";  grey stretches are not to scale" * has_breaks
    return (
        _bar(_MARGIN, _MARGIN + 24, "#666", solid=True)
        + _text(_MARGIN + 30, 15, "hands-on")
        + _bar(130, 154, "#666", solid=False)
        + _text(160, 15, "goes on by itself")
        + _text(280, 15, "critical path", 'font-weight="600"')
        + _text(380, 15, notes)
    )


def _bar(left: float, right: float, paint: str, solid: bool) -> str:
    return (
        f'<rect x="{left}" y="4" width="{max(round(right - left, 1), 1.5)}" height="14" rx="2" '
        f'fill="{paint}" fill-opacity="{1 if solid else 0.18}" stroke="{paint}"/>'
    )


def _text(x: float, y: float, text: str, attributes: str = "") -> str:
    return f'<text x="{round(x, 1)}" y="{y}" {attributes}>{escape(text)}</text>'
