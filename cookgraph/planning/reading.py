"""A recipe as a cook reads it: which sentences are steps, and which are remarks on them."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence, Set
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from cookgraph.extractor.stages.timing.lengths import is_done, stated_seconds
from cookgraph.extractor.stages.timing.moments import moments_of
from cookgraph.lexicon import verbs_with
from cookgraph.records.graph import Action, ActionGraph

_COOKING = verbs_with("cooks")
_COOKING_ANEW = frozenset({"preheat", "air-fry", "reheat", "microwave"})
_IN_OVEN = verbs_with("oven")
_KEEPING = re.compile(
    r"^\W*(?:store|storage|storing|leftovers?"
    r"|(?:do|make|get)[ -]ahead)\b"
    r"|\b(?:keeps|(?:will|should) (?:keep|last)|any leftovers|leftovers (?:can|are|in|will)"
    r"|within \w+ (?:days|weeks|months)"
    r"|(?:is|are) best|can (?:also )?(?:freeze|store|refrigerate|keep|reheat)"
    r"|(?:can|may) (?:also )?be (?:frozen|kept|stored|refrigerated|reheated))\b"
    r"|\b(?:can|may) (?:also )?be \w+ [^.]*\b(?:ahead|in advance)\b",
    re.I,
)
_ANOTHER_TIME = re.compile(
    r"\W*(?:to (?:store|reheat|freeze|\w+ from (?:frozen|the fr))|as an alternative"
    r"|make[ -]ahead option)",
    re.I,
)
_ANOTHER_WAY = re.compile(r"\W*you (?:can|could|may) also\b", re.I)
_ADVICE = re.compile(
    r"^\W*(?:\w+, )?if (?!desired|using|you (?:like|wish))|^\W*(?:note|tip)s?:"
    r"|^[^,(]{0,20}\b(?:I|we) (?:usually|often|sometimes|like|prefer|find|recommend)\b"
    r"|\byou (?:can|could|may) also\b|^\W*(?:(?:be careful|take care) not|watch|keep an eye)\b"
    r"|\b(?:publish(?:ed|ing|ers)|copyright|reprinted|(?:recipe|adapted) (?:by|from))\b|©"
    r"|^\W*(?:cover|tent)\b.*\bif (?:necessary|needed|.*\b(?:brown|dark))",
    re.I,
)
_A_METHOD = re.compile(r"(?:air ?fry\w*|oven|stove\w*|instant pot|slow cooker)[\w ]{0,10}:", re.I)
_ONE_WAY = re.compile(
    r"\W*(?:if (?:you(?: are|['’]re) )?(?:using|making|\w+ing in)|for an?) ", re.I
)
_UNTIL_IT_CAN = re.compile(r"\buntil [^,.;]*\b(?:can|will|to|not|\w+n['’]t) (?:\w+ly )?$")
_A_DAY = 86_400
_STEPS_UNDER_A_HEADING = 3
_LONGEST_HEADING = 7  # words


class _Sentence(NamedTuple):
    words: str
    step: int
    opens_step: bool
    actions: dict[int, Action]
    takes_food: bool  # it is the first to use a measured line
    is_timed: bool

    @property
    def verbs(self) -> set[str]:
        return {action.verb for action in self.actions.values() if is_done(action)}

    @property
    def may_be_a_heading(self) -> bool:
        return self.opens_step and len(self.words.split()) <= _LONGEST_HEADING and not self.is_timed


def sentence_numbers(graph: ActionGraph) -> list[int]:
    """For each action, the index of its sentence."""
    starts = [(sentence.step, sentence.start) for sentence in graph.sentences]
    if not starts:
        return [action.step for action in graph.actions]
    return [bisect_right(starts, (action.step, action.start)) - 1 for action in graph.actions]


def without_remarks(graph: ActionGraph) -> ActionGraph:
    """The graph with the actions of its remarks marked as alternatives, which no plan schedules."""
    remarks = {index for remark in _remarks(_sentences(graph)) for index in remark.actions}
    remarks.update(index for index in range(1, len(graph.actions)) if _is_a_sign(graph, index))
    remarks.update(  # "air fry" is one verb
        index
        for index, (one, other) in enumerate(pairwise(graph.actions))
        if (one.step, one.clause_start, one.end + 1) == (other.step, one.start, other.start)
        and one.verb not in _COOKING
        and other.technique
    )
    actions = tuple(
        replace(action, mode="alternative") if index in remarks else action
        for index, action in enumerate(graph.actions)
    )
    return replace(graph, actions=actions) if any(map(is_done, actions)) else graph


def _is_a_sign(graph: ActionGraph, index: int) -> bool:
    """Whether a verb only tells when the last action is done: "until a knife can pierce it"."""
    previous, action = graph.actions[index - 1], graph.actions[index]
    return previous.step == action.step and bool(
        _UNTIL_IT_CAN.search(graph.steps[action.step], previous.end, action.start)
    )


def notes_of(graph: ActionGraph, lined: Set[int]) -> dict[int, str]:
    """The sentences with nothing to schedule, by the nearest of the actions that have a line."""
    steps = {action.step for action in graph.actions}
    notes: dict[int, list[str]] = {}
    passed = -1
    for sentence in _sentences(graph):
        passed = max(sentence.actions, default=passed)
        is_heading = sentence.may_be_a_heading or sentence.words.endswith(":")
        if sentence.verbs or sentence.step not in steps or (is_heading and not sentence.actions):
            continue
        own = [index for index in lined if graph.actions[index].step == sentence.step] or lined
        nearest = max((index for index in own if index <= passed), default=min(own))
        notes.setdefault(nearest, []).append(sentence.words)
    return {action: " ".join(words) for action, words in notes.items()}


def _sentences(graph: ActionGraph) -> list[_Sentence]:
    first_users = {
        food: action for food, action in sorted(graph.uses)[::-1] if graph.foods[food].quantity
    }
    timed = {action for action, seconds in stated_seconds(graph).items() if seconds < _A_DAY}
    timed.update(
        index
        for index, moment in moments_of(graph).items()
        if moment.kind != "now-and-then" and index in dict(graph.during)
    )
    actions: dict[int, dict[int, Action]] = {}
    for index, number in enumerate(sentence_numbers(graph)):
        actions.setdefault(number, {})[index] = graph.actions[index]
    return [
        _Sentence(
            words=graph.steps[sentence.step][sentence.start : sentence.end].strip(),
            step=sentence.step,
            opens_step=sentence.start == 0,
            actions=(own := actions.get(number, {})),
            takes_food=not own.keys().isdisjoint(first_users.values()),
            is_timed=not timed.isdisjoint(own),
        )
        for number, sentence in enumerate(graph.sentences)
    ]


def _is_advice(sentence: _Sentence) -> bool:
    """Writers tell of real cooking as their own habit too, so that is advice only after "if"."""
    may_be = sentence.verbs.isdisjoint(_COOKING) or sentence.words.startswith("If ")
    return may_be and bool(_ADVICE.search(sentence.words))


def _replaces(sentence: _Sentence, previous: _Sentence) -> bool:
    """Whether two sentences do one thing in two ways: "If using a small tin, bake…"."""
    both = _ONE_WAY.match(sentence.words) and _ONE_WAY.match(previous.words)
    return bool(both and sentence.verbs & previous.verbs) and not sentence.takes_food


def _opens_an_aside(sentence: _Sentence, earlier: Sequence[_Sentence]) -> bool:
    """Whether the rest of a step is for another day, or is a second method under its label."""
    if label := _A_METHOD.match(sentence.words):
        labels = (_A_METHOD.match(other.words) for other in earlier)
        return any(other and other[0] != label[0] for other in labels)
    return bool(_ANOTHER_TIME.match(sentence.words))


def _is_a_heading(sentence: _Sentence, later: Sequence[_Sentence]) -> bool:
    """Whether "Bake the crust" only announces the steps that say how, and for how long."""
    cooks = sentence.verbs & _COOKING
    if not (sentence.may_be_a_heading and cooks and cooks == sentence.verbs):
        return False
    reach = sentence.step + (0 if sentence.words.endswith(".") else _STEPS_UNDER_A_HEADING)
    under = [other for other in later if other.step <= reach and other.verbs]
    starts_over = any(other.verbs & {"bring", "preheat"} for other in under[:1])
    is_told = any(other.is_timed and cooks & other.verbs for other in under)
    return is_told and (starts_over or cooks <= _IN_OVEN)


def _remarks(sentences: Sequence[_Sentence]) -> Iterator[_Sentence]:
    """Advice, tips on keeping, headings, and the second of two ways to do one thing."""
    cooked = served = False
    tips_end = -1  # the last step of which the rest belongs to a tip, until new food is taken
    for number, sentence in enumerate(sentences):
        later = sentences[number + 1 :]
        if sentence.takes_food:
            served, tips_end = False, -1
        is_needed = sentence.takes_food or (sentence.is_timed and not served)
        is_tip = not is_needed and _KEEPING.search(sentence.words)
        if served and (is_tip or not sentence.verbs.isdisjoint(_COOKING_ANEW)):
            tips_end = sentences[-1].step
        elif (_opens_an_aside(sentence, sentences[:number]) and not sentence.takes_food) or (
            is_tip
            and all(o.step == sentence.step and not o.verbs & _COOKING for o in later if o.verbs)
        ):
            tips_end = max(tips_end, sentence.step)
        if (
            is_tip
            or sentence.step <= tips_end
            or (not is_needed and _is_advice(sentence))
            or (not sentence.takes_food and _ANOTHER_WAY.match(sentence.words))
            or _is_a_heading(sentence, later)
            or (number and _replaces(sentence, sentences[number - 1]))
        ):
            yield sentence
        cooked = cooked or (sentence.is_timed and not sentence.verbs.isdisjoint(_COOKING))
        served = served or (cooked and sentence.words.startswith("Serve"))
