"""What the cook holds: "with a slotted spoon", "using tongs", "Use a fork to ..."."""

import re
from itertools import pairwise

from cookgraph.extractor.stages.details.clauses import Step
from cookgraph.lexicon import nouns_with
from cookgraph.lexicon.stems import singular, word_set

_PHRASE = re.compile(r"(?:with|using|use|by(?= hand)) (?=([\w /'-]{1,60}))")
# Machines are places when food goes "in" them, and tools when it is worked "with" them.
_HELD = nouns_with("held")
# Words that make another tool of it. "Large" and "sharp" do not.
_SORTS = word_set(
    """wooden slotted rubber electric immersion stick hand stand pastry rolling potato meat paring
    serrated offset palette vegetable cookie biscuit pizza dough paddle whisk food melon garlic
    candy instant-read kitchen box bench cream ice basting"""
)
_ENDS_PHRASE = word_set(
    "to in into on onto over until for from at then if as so but about through before while"
)
_ARTICLES = word_set("a an your")
# "A scoop of ice cream", "string beans" and "palm sugar" are foods.
_NO_TOOL_BEFORE = word_set("of bean sugar cheese oil held")
_REACH = 200  # characters


def tools_in(step: Step) -> dict[int, tuple[str, ...]]:
    """The tools of each action that names some."""
    found: dict[int, tuple[str, ...]] = {}
    for phrase in _PHRASE.finditer(step.text):
        words, start = list(map(singular, phrase[1].split())), phrase.start()
        if _HELD.isdisjoint(words) or step.text[start - 1 : start].isalpha():
            continue
        if (index := _user(step, start)) is not None:
            found[index] = tuple(dict.fromkeys((*found.get(index, ()), *_names(words))))
    return found


def _user(step: Step, position: int) -> int | None:
    """The action that a tool serves: in "use a fork to mash" it is "mash"."""
    index = step.action_at(position)
    if index is None:
        return None
    if "until" in step.text[max(step.actions[index].end, position - _REACH) : position]:
        return None  # "until it flakes with a fork" is a test
    if step.actions[index].verb != "use":
        return index
    main = step.main_action(index)
    return index + 1 if main == index and step.in_one_sentence(index, index + 1) else main


def _names(words: list[str]) -> list[str]:
    """The tools in a phrase, up to where it goes on to something else."""
    names = []
    for position, (word, following) in enumerate(pairwise([*words, ""])):
        if word in _ENDS_PHRASE or (word == "and" and following not in _ARTICLES):
            break  # in "with a fork and spoon into a bowl" the spoon is a verb
        if word in _HELD and following not in _HELD and following not in _NO_TOOL_BEFORE:
            start = position
            while start and words[start - 1] in _SORTS:
                start -= 1
            names.append(" ".join(words[start : position + 1]))
    return names
