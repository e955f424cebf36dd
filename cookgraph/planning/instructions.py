"""An action as a line that stands alone: its own words, with food, amount, vessel and heat."""

import re
from collections.abc import Sequence

from cookgraph.extractor.stages.timing.connectives import is_gerund
from cookgraph.lexicon import verbs_with
from cookgraph.planning import wording
from cookgraph.planning.amounts import Amounts
from cookgraph.planning.jobs import Job, Rider
from cookgraph.planning.naming import Names
from cookgraph.planning.objects import joint_for, object_gap, pronoun_gap
from cookgraph.planning.passages import Passages
from cookgraph.planning.settings import Settings
from cookgraph.planning.unnamed import Named, Unnamed
from cookgraph.records.graph import Action, ActionGraph

# The plan itself says when, so the words that say it in the recipe go.
_WHEN = re.compile(
    r"(?:\d+[:.)] |[-–•*] )?"
    r"(?:(?:and|but|then|next|now|first|finally|lastly|meanwhile|in the meantime"
    r"|while(?! still| hot| warm) [^,]*,),? )*",
    re.I,
)
_COMBINING = verbs_with("combines", "cuts")
_LEAD = re.compile(r"(?:(?:and|before|after|by|while|just|right|prior to|\w+ly),? )*", re.I)
_IF = re.compile(r"\b(?:if|optional\w*|desired)\b", re.I)


class Instructions:
    """Words the jobs of one recipe."""

    def __init__(self, graph: ActionGraph, names: Names) -> None:
        self.graph, self.names = graph, names
        self._amounts = Amounts(graph, names)
        self._unnamed = Unnamed(graph, names, self._amounts)
        self._settings, self._passages = Settings(graph, names), Passages(graph)
        self._sentences = self._passages.sentences

    def of_jobs(
        self, jobs: Sequence[Job], chief: Job, celsius: float | None, on_burner: bool
    ) -> str:
        """The line of jobs that follow each other in a sentence, with the heat of the `chief`."""
        job, *others = jobs
        index = job.action_index
        action = self.graph.actions[index]
        riders = [(each, rider) for each in jobs for rider in each.riders]
        inline = [r.action for each, r in riders if self._is_inline(each.action_index, r)]
        following = [other.action_index for other in others]
        inline += following
        start, end = self._passages.of([index, *inline])
        text, unnamed = self._words([index, *inline], start, end, job, following)
        apart = (
            rider.action
            for each, rider in riders
            if not (rider.action in inline or rider.attended)
            and self.graph.actions[rider.action].verb != each.verb  # "while roasting"
        )
        text = "; ".join([text, *(self._plain(part) for part in apart)])
        setting = self._settings.of(chief, chief.action_index, text, celsius, on_burner)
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
        when = _WHEN.match(step, start, action.end)
        start = when.end() if when and when.end() <= action.start else start
        edits = list(self._amounts.edits(indexes))
        is_bare = _LEAD.fullmatch(step, start, action.start)
        if is_bare and is_gerund(self.graph, action):  # "before slicing it" becomes "slice it"
            edits.append((start, action.end, action.verb))
            shared = (self.graph.actions[index] for index in others)
            edits += [(a.start, a.end, a.verb) for a in shared if is_gerund(self.graph, a)]
        unnamed: list[str] = []
        is_told = (job is not None and job.sets_oven) or step.startswith("If ", start)
        if missing := [] if is_told else self._unnamed.of(indexes[0], start, end):
            missing = self._as_the_dish(action, job) or missing
            sharing = [
                self.graph.actions[i] for i in others[:1] if step.startswith(" and ", action.end)
            ]
            if gap := object_gap(step, action, end) or pronoun_gap(step, sharing, end):
                count = len(missing) if action.verb in _COMBINING else 1
                edits.append((*gap, f" {_the(missing[:count])}"))
                unnamed += [f"with {_the(missing[count:])}"] * (count < len(missing))
            elif joint := joint_for(self.names, action):
                unnamed.append(f"{joint} {_the([Named(food.name) for food in missing])}")
        pieces, done = list[str](), start
        for first, last, words in sorted(edits):
            if done <= first <= end:
                pieces += (step[done:first], words)
                done = last
        text = " ".join("".join((*pieces, step[done:end])).split()).strip(" ,;.(")
        text += ")" * (text.count("(") > text.count(")"))
        text = text.replace(")", "", text.count(")") - text.count("("))
        return text.rstrip("."), unnamed

    def _as_the_dish(self, action: Action, job: Job | None) -> list[Named]:
        """The batter goes into the oven as the cake, and what is served at the end is the dish."""
        is_served = action.verb == "serve" and action.step == self.graph.actions[-1].step
        is_baked = job and job.heat == "oven" and job.food == f"the {self.names.dish}"
        return [Named(self.names.dish)] if self.names.dish and (is_served or is_baked) else []


def _the(foods: Sequence[Named]) -> str:
    return f"the {wording.listed([str(food) for food in foods])}"


def _finished(text: str, setting: Sequence[str]) -> str:
    """The dash is kept for the plan's own additions."""
    text = text[:1].upper() + text[1:].replace(" — ", " – ")
    return f"{text} — {', '.join(setting)}" if setting else text
