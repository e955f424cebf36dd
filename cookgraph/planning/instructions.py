"""An action as a line that stands alone: its own words, with food, amount, vessel and heat."""

import re
from collections.abc import Sequence

from cookgraph.extractor.stages.details.remarks import sentence_numbers
from cookgraph.extractor.stages.timing.connectives import is_gerund
from cookgraph.extractor.stages.timing.lengths import is_done
from cookgraph.lexicon import noun_traits
from cookgraph.lexicon.stems import singular
from cookgraph.planning import wording
from cookgraph.planning.amounts import Amounts
from cookgraph.planning.food_words import food_spans
from cookgraph.planning.jobs import Job, Rider
from cookgraph.planning.naming import Names
from cookgraph.planning.objects import is_pronoun, joint_for, object_gap
from cookgraph.planning.settings import Settings
from cookgraph.records.graph import ActionGraph

# The plan itself says when, so the words that say it in the recipe go.
_WHEN = re.compile(
    r"^(?:\d+[:.)] |[-–•*] )?"
    r"(?:(?:and|but|then|next|now|first|finally|lastly|meanwhile|in the meantime|before|after"
    r"(?= \w+ing\b)|by(?= \w+ing\b)|while(?= \w+ing\b)|while(?! still| hot| warm) [^,]*,),? )*",
    re.I,
)
_SURE_LINK = 0.7  # a food that the text leaves out is named only on so sure a flow
_BRACKETS = re.compile(r" ?\([^()]*\)")
_IF = re.compile(r"\b(?:if|optional\w*|desired)\b", re.I)


class Instructions:
    """Words the jobs of one recipe, which must be asked for in their order."""

    def __init__(self, graph: ActionGraph, names: Names) -> None:
        self.graph, self.names = graph, names
        self._amounts = Amounts(graph, names)
        self._chances = dict(zip(graph.flows, graph.flow_confidence, strict=False))
        self._settings, self._sentences = Settings(graph, names), sentence_numbers(graph)

    def of_jobs(self, jobs: Sequence[Job], celsius: float | None, on_burner: bool) -> str:
        """The line of one job, or of several that follow each other in a sentence."""
        job, *others = jobs
        index = job.action or 0
        action = self.graph.actions[index]
        inline = [rider.action for rider in job.riders if self._is_inline(index, rider)]
        inline += [
            part
            for other in others
            for part in (other.action or 0, *(r.action for r in other.riders))
        ]
        start, end = self._stretch([index, *inline])
        gerunds = [other.action or 0 for other in others]
        text, unnamed = self._words([index, *inline], start, end, job, gerunds)
        apart = (
            rider.action
            for rider in job.riders
            if not (rider.action in inline or rider.attended)
            and self.graph.actions[rider.action].verb != job.verb  # "while roasting"
        )
        text = "; ".join([text, *(self._plain(part) for part in apart)])
        setting = self._settings.of(job, index, text, celsius, on_burner)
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

    def _stretch(self, indexes: Sequence[int]) -> tuple[int, int]:
        """Where some clauses stand, with any words of their sentence that no other line has."""
        actions, number = self.graph.actions, self._sentences[indexes[0]]
        start = min(actions[index].clause_start for index in indexes)
        end = max(actions[index].clause_end for index in indexes)
        step = actions[indexes[0]].step
        if (aside := _BRACKETS.match(self.graph.steps[step], end)) and not any(
            a.step == step and end <= a.start < aside.end() and is_done(a) for a in actions
        ):
            end = aside.end()
        if not self.graph.sentences:
            return start, end
        same = [
            a for a, n in zip(actions, self._sentences, strict=True) if n == number and is_done(a)
        ]
        sentence = self.graph.sentences[number]
        is_last = all(action.start < end for action in same)
        is_first = all(action.start >= start for action in same)
        start = min(start, sentence.start) if is_first else start
        return start, max(end, sentence.end) if is_last else end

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
        edits = [edit for index in indexes for edit in self._amounts.edits(index)]
        if is_gerund(self.graph, action):  # "before slicing it" is a job of its own: "slice it"
            edits.append((start, action.end, action.verb))
            shared = (self.graph.actions[index] for index in others)
            edits += [(a.start, a.end, a.verb) for a in shared if is_gerund(self.graph, a)]
        unnamed: list[str] = []
        is_told = (job is not None and job.sets_oven) or step.startswith("If using ", start)
        if missing := [] if is_told else self._missing(indexes[0], start, end):
            if job and job.heat == "oven" and len(missing) == 1 and not missing[0][1] and job.food:
                missing = [(job.food.removeprefix("the "), "")]  # the batter goes in as the cake
            if (
                action.verb == "serve"
                and self.names.dish
                and action.step == self.graph.actions[-1].step
            ):
                missing = [(self.names.dish, "")]
            if gap := object_gap(step, action, end):
                phrases = [_with_amount(name, amount) for name, amount in missing]
                edits.append((*gap, f" the {wording.listed(phrases)}"))
            elif joint := joint_for(self.names, action):
                unnamed.append(f"{joint} the {wording.listed([name for name, _ in missing])}")
        pieces, done = list[str](), start
        for first, last, words in sorted(edits):
            if done <= first <= end:
                pieces += (step[done:first], words)
                done = last
        text = " ".join("".join((*pieces, step[done:end])).split()).strip(" ,;.(")
        text += ")" * (text.count("(") > text.count(")"))
        return _WHEN.sub("", text) or text, unnamed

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
        for span in spans:
            is_doubted = self._chances.get((span.origin or 0, index), 1) < _SURE_LINK
            if span.origin is not None and span.origin not in named and not is_doubted:
                name = self.names.of(span.origin)
                found[name] = self._amounts.of_result(span.origin, name)
            for food in span.foods:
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


def _with_amount(name: str, amount: str | None) -> str:
    return f"{name} ({amount})" if name and amount else name


def _finished(text: str, setting: Sequence[str]) -> str:
    """The dash is kept for the plan's own additions."""
    text = text[:1].upper() + text[1:].replace(" — ", " – ")
    return f"{text} — {', '.join(setting)}" if setting else text
