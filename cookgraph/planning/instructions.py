"""An action as a line that stands alone: its own words, with food, amount, vessel and heat."""

import re
from collections.abc import Sequence

from cookgraph.extractor.stages.timing.connectives import is_gerund
from cookgraph.lexicon import noun_traits, verbs_with
from cookgraph.lexicon.foods import is_known_food
from cookgraph.lexicon.stems import singular
from cookgraph.planning import wording
from cookgraph.planning.amounts import Amounts
from cookgraph.planning.food_words import food_spans
from cookgraph.planning.jobs import Job, Rider
from cookgraph.planning.naming import Names
from cookgraph.planning.objects import is_pronoun, joint_for, object_gap
from cookgraph.planning.passages import Passages
from cookgraph.planning.settings import Settings
from cookgraph.records.graph import Action, ActionGraph

# The plan itself says when, so the words that say it in the recipe go.
_WHEN = re.compile(
    r"^(?:\d+[:.)] |[-–•*] )?"
    r"(?:(?:and|but|then|next|now|first|finally|lastly|meanwhile|in the meantime|before|after"
    r"(?= \w+ing\b)|by(?= \w+ing\b)|while(?= \w+ing\b)|while(?! still| hot| warm) [^,]*,),? )*",
    re.I,
)
_COMBINING = verbs_with("combines", "cuts")
_MOVING = verbs_with("lifts")
_SURE_LINK = 0.7  # a food that the text leaves out is named only on so sure a flow
_NEAR, _SURE_FROM_AFAR = 3, 0.95  # and on a surer one from more actions back
_IF = re.compile(r"\b(?:if|optional\w*|desired)\b", re.I)


class Instructions:
    """Words the jobs of one recipe, which must be asked for in their order."""

    def __init__(self, graph: ActionGraph, names: Names) -> None:
        self.graph, self.names = graph, names
        self._amounts = Amounts(graph, names)
        self._chances = dict(zip(graph.flows, graph.flow_confidence, strict=False))
        self._settings, self._passages = Settings(graph, names), Passages(graph)
        self._sentences = self._passages.sentences

    def of_jobs(
        self, jobs: Sequence[Job], chief: Job, celsius: float | None, on_burner: bool
    ) -> str:
        """The line of jobs that follow each other in a sentence, with the heat of the `chief`."""
        job, *others = jobs
        index = job.action or 0
        action = self.graph.actions[index]
        riders = [(each, rider) for each in jobs for rider in each.riders]
        inline = [r.action for each, r in riders if self._is_inline(each.action or 0, r)]
        inline += [other.action or 0 for other in others]
        start, end = self._passages.of([index, *inline])
        gerunds = [other.action or 0 for other in others]
        text, unnamed = self._words([index, *inline], start, end, job, gerunds)
        apart = (
            rider.action
            for each, rider in riders
            if not (rider.action in inline or rider.attended)
            and self.graph.actions[rider.action].verb != each.verb  # "while roasting"
        )
        text = "; ".join([text, *(self._plain(part) for part in apart)])
        setting = self._settings.of(chief, chief.action or 0, text, celsius, on_burner)
        setting += [f"until {jobs[-1].sign}"] * bool(jobs[-1].sign)
        if any(words.startswith(("in the", "on the")) for words in setting):
            unnamed = [words for words in unnamed if not words.startswith("to ")]
        is_optional = action.mode == "optional" and not job.heat and self._may_be_left_out(index)
        return _finished(
            text + " (optional)" * (is_optional and not _IF.search(text)), [*unnamed, *setting]
        )

    def of_rider(self, rider: Rider, end: int) -> str:
        """The line of work within a longer job, whose own words stop at `end`."""
        if not rider.attended:
            return self.graph.clause(rider.action)
        action = self.graph.actions[rider.action]
        text, unnamed = self._words([rider.action], action.clause_start, end, None, [])
        return _finished(text, unnamed)

    def _is_inline(self, index: int, rider: Rider) -> bool:
        part = self.graph.actions[rider.action]
        is_near = self._sentences[rider.action] == self._sentences[index]
        return is_near and (is_gerund(self.graph, part) or not rider.attended)

    def _may_be_left_out(self, index: int) -> bool:
        """Whether an action's sentence, or the line of a food in it, says so."""
        same = (i for i, number in enumerate(self._sentences) if number == self._sentences[index])
        foods = (self.graph.foods[food] for food, user in self.graph.uses if user == index)
        return any(_IF.search(self.graph.clause(i)) for i in same) or any(f.optional for f in foods)

    def _plain(self, index: int) -> str:
        words = self.graph.clause(index)
        return words[:1].lower() + words[1:]

    def _words(
        self, indexes: Sequence[int], start: int, end: int, job: Job | None, others: Sequence[int]
    ) -> tuple[str, list[str]]:
        """The text of some clauses, and the food of the first that it still does not name."""
        action = self.graph.actions[indexes[0]]
        step = self.graph.steps[action.step]
        edits = list(self._amounts.edits(indexes))
        if is_gerund(self.graph, action):  # "before slicing it" is a job of its own: "slice it"
            edits.append((start, action.end, action.verb))
            shared = (self.graph.actions[index] for index in others)
            edits += [(a.start, a.end, a.verb) for a in shared if is_gerund(self.graph, a)]
        unnamed: list[str] = []
        is_told = (job is not None and job.sets_oven) or step.startswith("If ", start)
        if missing := [] if is_told else self._missing(indexes[0], start, end):
            missing = self._as_the_dish(action, job) or missing
            if gap := object_gap(step, action, end):
                first, *more = (_with_amount(name, amount) for name, amount in missing)
                is_joined = action.verb in _COMBINING or not more
                edits.append(
                    (*gap, f" the {wording.listed([first, *more]) if is_joined else first}")
                )
                unnamed += [] if is_joined else [f"with the {wording.listed(more)}"]
            elif joint := joint_for(self.names, action):
                unnamed.append(f"{joint} the {wording.listed([name for name, _ in missing])}")
        pieces, done = list[str](), start
        for first, last, words in sorted(edits):
            if done <= first <= end:
                pieces += (step[done:first], words)
                done = last
        text = " ".join("".join((*pieces, step[done:end])).split()).strip(" ,;.(")
        text += ")" * (text.count("(") > text.count(")"))
        text = text.replace(")", "", text.count(")") - text.count("("))
        return _WHEN.sub("", text) or text, unnamed

    def _as_the_dish(self, action: Action, job: Job | None) -> list[tuple[str, str]]:
        """The batter goes into the oven as the cake, and what is served at the end is the dish."""
        is_last = action.step == self.graph.actions[-1].step
        if action.verb == "serve" and self.names.dish and is_last:
            return [(self.names.dish, "")]
        is_baked = job and job.heat == "oven" and job.food == f"the {self.names.dish}"
        return [(self.names.dish or "", "")] if is_baked else []

    def _missing(self, index: int, start: int, end: int) -> list[tuple[str, str]]:
        """What an action works on without naming it between these offsets, with its amount."""
        action = self.graph.actions[index]
        step = self.graph.steps[action.step]
        spans = [
            span
            for span in food_spans(action)
            if span.start is None or not start <= span.start < end or is_pronoun(step, span)
        ]
        named = {span.origin for span in food_spans(action) if span not in spans}
        is_fat = [s.origin is not None and self.names.is_background(s.origin) for s in spans]
        spans = [span for span, fat in zip(spans, is_fat, strict=True) if all(is_fat) or not fat]
        found: dict[str, str] = {}
        if action.verb in _MOVING and (spoken := self._last_object(index)):
            return [(spoken, "")] * bool(spans)
        for span in sorted(
            spans, key=lambda span: -1 - (-1 if span.origin is None else span.origin)
        ):
            least = _SURE_LINK if (span.origin or 0) >= index - _NEAR else _SURE_FROM_AFAR
            is_doubted = self._chances.get((span.origin or 0, index), 1) < least
            if span.origin is not None and span.origin not in named and not is_doubted:
                name = self.names.of(index if action.verb in _MOVING else span.origin)
                if not (
                    name.endswith("mixture")
                    and self.names.is_spoken_of(span.origin, step[start:end])
                ):
                    found[name] = self._amounts.of_result(span.origin, name)
            for food in span.foods if self._amounts.is_sure(span.foods, index) else ():
                found[self.names.as_listed(food)] = self._amounts.of_food(food, index)
        places = (span for a in action.arguments if a.type == "location" for span in a.spans)
        if not any(food_spans(action)) and any(not start <= (s.start or -1) < end for s in places):
            vessel = self.names.vessels[index] or ""
            found["" if "appliance" in noun_traits(vessel) else vessel] = ""
        said = step[start:end].lower().partition(" until ")[0]
        if (
            self.names.dish
            and len(found) == 1
            and f" {singular(self.names.dish.split()[-1])} is " in said
        ):
            return []
        return [pair for pair in found.items() if pair[0] and f" {pair[0]}" not in said]

    def _last_object(self, index: int) -> str:
        """The food that the sentence's previous clause names: "cool the meat, then lift out"."""
        if not index or self._sentences[index - 1] != self._sentences[index]:
            return ""
        previous = self.graph.actions[index - 1]
        spans = [
            s for a in previous.arguments if (a.role, a.type) == ("dobj", "food") for s in a.spans
        ]
        if len(spans) != 1 or spans[0].start is None or spans[0].foods:
            return ""
        words = self.graph.steps[previous.step][spans[0].start : spans[0].end].lower()
        return words.removeprefix("the ") if is_known_food(spans[0].name) else ""


def _with_amount(name: str, amount: str | None) -> str:
    return f"{name} ({amount})" if name and amount else name


def _finished(text: str, setting: Sequence[str]) -> str:
    """The dash is kept for the plan's own additions."""
    text = text[:1].upper() + text[1:].replace(" — ", " – ")
    return f"{text} — {', '.join(setting)}" if setting else text
