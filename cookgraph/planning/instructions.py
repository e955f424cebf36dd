"""An action as a line that stands alone: its own words, with food, amount, vessel and heat."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from cookgraph.extractor.stages.text.words import OPEN, kind_of
from cookgraph.extractor.stages.timing.connectives import is_gerund
from cookgraph.lexicon import noun_traits, verbs_with
from cookgraph.planning import wording
from cookgraph.planning.jobs import Job, Rider
from cookgraph.planning.naming import Names, food_spans
from cookgraph.planning.settings import Settings, says_where
from cookgraph.quantities import Reading, Use
from cookgraph.quantities.spelling import spelled_range
from cookgraph.records.graph import Action, ActionGraph, Span
from cookgraph.scaling import is_metric

Edit = tuple[int, int, str]  # the start and end in a step, and what takes their place

_ADDING = verbs_with("+in", "adds")
# The plan itself says when, so the words that say it in the recipe go.
_WHEN = re.compile(
    r"^(?:(?:and|but|then|next|now|first|finally|lastly|meanwhile|in the meantime|before|after"
    r"(?= \w+ing\b)|by(?= \w+ing\b)|while(?= \w+ing\b)|while(?! still| hot| warm) [^,]*,),? )+",
    re.I,
)
_LETTING = re.compile(r"\b(?:let|leave|allow)\b", re.I)
_PRONOUN = re.compile(r" (?:it|them)\b(?!['’])")
_NEXT_WORD = re.compile(r"\s*([\w'’]+|\S|$)")
_NO_OBJECT = ("stop", "comma", "bracket", "conjunction", "preposition", "particle", "adverb")
_IF = re.compile(r"\b(?:if|optional\w*|desired)\b", re.I)


class Instructions:
    """Words the jobs of one recipe, which must be asked for in their order."""

    def __init__(self, graph: ActionGraph, names: Names) -> None:
        self.graph, self.names = graph, names
        self._cups = not is_metric(graph)
        self._uses = {(use.food, use.action): use for use in Reading(graph).uses}
        self._times_used = Counter(food for food, _ in self._uses)
        self._settings = Settings(graph, names)

    def of_job(self, job: Job, index: int, celsius: float | None, on_burner: bool) -> str:
        """The line of the job that does this action."""
        action = self.graph.actions[index]
        inline = [rider.action for rider in job.riders if self._is_inline(action, rider)]
        end = max(self.graph.actions[part].clause_end for part in (index, *inline))
        start = min(self.graph.actions[part].clause_start for part in (index, *inline))
        text, unnamed = self._words([index, *inline], start, end, job.sets_oven)
        apart = (
            rider.action
            for rider in job.riders
            if not (rider.action in inline or rider.attended)
            and self.graph.actions[rider.action].verb != job.verb  # "while roasting"
        )
        text = "; ".join([text, *(self._plain(part) for part in apart)])
        setting = self._settings.of(job, index, text, celsius, on_burner)
        return _finished(text, [*unnamed, *setting], action)

    def of_rider(self, rider: Rider, end: int) -> str:
        """The line of work within a longer job, whose own words stop at `end`."""
        if not rider.attended:
            return self.graph.clause(rider.action)
        action = self.graph.actions[rider.action]
        text, unnamed = self._words([rider.action], action.clause_start, end, False)
        return _finished(text, unnamed, action)

    def _is_inline(self, action: Action, rider: Rider) -> bool:
        part = self.graph.actions[rider.action]
        first, last = sorted((action.start, part.start))
        return part.step == action.step and (
            not any(s.step == part.step and first < s.start <= last for s in self.graph.sentences)
            and (is_gerund(self.graph, part) or not rider.attended)
        )

    def _plain(self, index: int) -> str:
        words = self.graph.clause(index)
        return words[:1].lower() + words[1:]

    def _words(
        self, indexes: Sequence[int], start: int, end: int, sets_oven: bool
    ) -> tuple[str, list[str]]:
        """The text of some clauses, and the food of the first that it still does not name."""
        action = self.graph.actions[indexes[0]]
        step = self.graph.steps[action.step]
        edits = [edit for index in indexes for edit in self._amounts(index)]
        if is_gerund(self.graph, action):  # "before slicing it" is a job of its own: "slice it"
            edits.append((start, action.end, action.verb))
        unnamed: list[str] = []
        if missing := [] if sets_oven else self._missing(indexes[0], start, end):
            if gap := _object_gap(step, action, end):
                phrases = [_with_amount(name, amount) for name, amount in missing]
                edits.append((*gap, f" the {wording.listed(phrases)}"))
            elif not (self._only_in_fat(action) or (action.verb in _ADDING and says_where(action))):
                joint = "to" if action.verb in _ADDING and action.verb != "serve" else "for"
                unnamed.append(f"{joint} the {wording.listed([name for name, _ in missing])}")
        pieces, done = list[str](), start
        for first, last, words in sorted(edits):
            if done <= first <= end:
                pieces += (step[done:first], words)
                done = last
        text = " ".join("".join((*pieces, step[done:end])).split()).strip(" ,;.")
        return _WHEN.sub("", text) or text, unnamed

    def _amounts(self, index: int) -> Iterator[Edit]:
        """An amount after each food that is named, and a list after "the dry ingredients"."""
        action = self.graph.actions[index]
        step = self.graph.steps[action.step]
        for span in food_spans(action):
            if span.end is None or _is_pronoun(step, span) or step.startswith(" (", span.end):
                continue
            uses = [use for food in span.foods if (use := self._uses.get((food, index)))]
            if len(uses) > 1:
                amount = ", ".join(map(self._with_name, uses))
            elif uses and not self._is_named(uses[0].food, step, span):
                amount = self._amount(uses[0]) and self._with_name(uses[0])
            elif uses:
                amount = "" if uses[0].stated else self._amount(uses[0])
            else:
                amount = "" if span.portion else self._amount_of_result(span.origin, span.name)
            if amount:
                end = self._end_of_name(step, span)
                yield end, end, f" ({amount})"

    def _end_of_name(self, step: str, span: Span) -> int:
        """Past any further word of the listed name: "dill weed"."""
        end, lines = span.end or 0, self.graph.ingredients
        if not (more := _NEXT_WORD.match(step, end)) or kind_of(more[1].lower()) not in OPEN:
            return end
        last_two = f"{step[span.start : end].rpartition(' ')[2]} {more[1]}".lower()
        is_listed = any(last_two in lines[food].lower() for food in span.foods if food < len(lines))
        return more.end() if more[1].isalpha() and is_listed else end

    def _is_named(self, food: int, step: str, span: Span) -> bool:
        listed = self.graph.ingredients[food] if food < len(self.graph.ingredients) else ""
        known = f"{self.graph.foods[food].name} {listed}".lower()
        return any(word[:4] in known for word in step[span.start : span.end].lower().split()[-1:])

    def _missing(self, index: int, start: int, end: int) -> list[tuple[str, str]]:
        """What an action works on without naming it between these offsets, with its amount."""
        action = self.graph.actions[index]
        step = self.graph.steps[action.step]
        spans = [
            span
            for span in food_spans(action)
            if span.start is None or not start <= span.start < end or _is_pronoun(step, span)
        ]
        named = {span.origin for span in food_spans(action) if span not in spans}
        found: dict[str, str] = {}
        for span in spans:
            if span.origin is not None and span.origin not in named:
                name = self.names.of(span.origin)
                found[name] = self._amount_of_result(span.origin, name)
            for food in span.foods:
                use = self._uses.get((food, index))
                found[self.names.as_listed(food)] = self._amount(use) if use else ""
        places = (span for a in action.arguments if a.type == "location" for span in a.spans)
        if not any(food_spans(action)) and any(not start <= (s.start or -1) < end for s in places):
            vessel = self.names.vessels[index] or ""
            found["" if "appliance" in noun_traits(vessel) else vessel] = ""
        said = step[start:end].lower().partition(" until ")[0]
        return [pair for pair in found.items() if pair[0] and f" {pair[0]}" not in said]

    def _only_in_fat(self, action: Action) -> bool:
        """Whether all that an action leaves unnamed is the oil or water in its pan."""
        spans = [span for span in food_spans(action) if span.start is None]
        return bool(spans) and all(
            span.origin is not None and self.names.is_background(span.origin) for span in spans
        )

    def _amount(self, use: Use) -> str:
        """Nothing for an amount that is not known, or that "the onion" has already told."""
        if not use.quantity or (use.quantity == 1 and not use.unit):
            return ""
        return spelled_range(use.quantity, use.quantity_max, use.unit, cups=self._cups)

    def _with_name(self, use: Use) -> str:
        food = self.graph.foods[use.food]
        name = wording.listed([self.names.as_listed(use.food), *food.also])
        return f"{self._amount(use)} {name}".strip()

    def _amount_of_result(self, origin: int | None, name: str) -> str:
        """The amount of a result that is still one line's food, and all of it."""
        mains = self.names.mains(self.names.contents[origin]) if origin is not None else ()
        if len(mains) != 1 or self._times_used[mains[0]] != 1:
            return ""
        is_it = self.names.as_listed(mains[0]).split()[-1:] == name.split()[-1:]
        uses = (use for (food, _), use in self._uses.items() if food == mains[0])
        return self._amount(next(uses)) if is_it else ""


def _is_pronoun(step: str, span: Span) -> bool:
    return span.start is not None and kind_of(step[span.start : span.end].lower()) == "pronoun"


def _object_gap(step: str, action: Action, end: int) -> tuple[int, int] | None:
    """Where the object of a verb would stand, if it has none or only "it"."""
    letting = _LETTING.search(step, action.clause_start, action.start)
    verb_end = letting.end() if letting else step.find(" ", action.start, action.end)
    verb_end = action.end if verb_end < 0 else verb_end
    if pronoun := _PRONOUN.match(step, verb_end, end):
        return pronoun.span()
    spans = (span for a in action.arguments if a.role == "dobj" for span in a.spans)
    if any(span.start is not None and action.clause_start <= span.start < end for span in spans):
        return None
    following = _NEXT_WORD.match(step, verb_end, end)
    word = following[1].lower() if following else ""
    is_free = not word or word[0].isdigit() or kind_of(word) in (*_NO_OBJECT, "subordinator")
    is_free = is_free or "manner" in noun_traits(word)  # "serve hot"
    is_let = letting is not None and step[verb_end : action.start].strip() in ("", "to")
    return (verb_end, verb_end) if is_free or is_let else None


def _with_amount(name: str, amount: str | None) -> str:
    return f"{name} ({amount})" if name and amount else name


def _finished(text: str, setting: Sequence[str], action: Action) -> str:
    if action.mode == "optional" and not _IF.search(text):
        text += " (optional)"
    text = text[:1].upper() + text[1:]
    return f"{text} — {', '.join(setting)}" if setting else text
