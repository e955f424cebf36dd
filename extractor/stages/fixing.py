"""A person's fixes, which point into the text, applied to its tokens and clauses."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence

from cookgraph.errors import RecipeError
from cookgraph.extractor.stages.connections.kitchen.subrecipes import late_sections
from cookgraph.extractor.stages.connections.links import Decided, Links
from cookgraph.extractor.stages.segmentation.clause import Clause
from cookgraph.extractor.stages.text.analysis import Marks, Text
from cookgraph.extractor.stages.text.words import ASPECT, WAITING, kind_of
from cookgraph.lexicon.stems import lemma
from cookgraph.records.graph import Pair
from cookgraph.records.labels import Fixes, FlowKind, Passage


def tokens_of(passage: Passage, text: Text) -> list[int]:
    """The positions, in its step, of the words that a passage touches."""
    words, starts, ends = text.steps[passage.step]
    touched = range(bisect_right(ends, passage.start), bisect_left(starts, passage.end))
    return [token for token in touched if words[token][0].isalpha()]


def anchor(verb: Passage, text: Text) -> int:
    """The token that stands for a verb of several: "let" in "let it cool", and "mash" in "use a
    fork to mash"."""
    tokens, words = tokens_of(verb, text), text.steps[verb.step].words
    if not tokens:
        place = f"characters {verb.start} to {verb.end} of step {verb.step}"
        raise RecipeError("labels that do not fit the text", f"there is no word at {place}")
    first, last = words[tokens[0]], words[tokens[-1]]
    helps = lemma(first) in WAITING or first in ASPECT or kind_of(last) == "particle"
    return tokens[0 if helps or (len(tokens) == 2 and kind_of(last) != "gerund") else -1]


def fixed_marks(marks: Marks, text: Text, fixes: Fixes) -> Marks:
    """The marks, with the words that the person has spoken of changed."""
    marks = [{} if fixes.whole_actions else dict(step) for step in marks]
    for passage in (*fixes.no_actions, *fixes.actions):
        for token in tokens_of(passage, text):
            marks[passage.step].pop(token, None)
    for verb in fixes.actions:
        marks[verb.step][anchor(verb, text)] = verb.optional
    return marks


def clause_numbers(verbs: Iterable[Passage], text: Text, clauses: Sequence[Clause]) -> list[int]:
    """The clause that each of these marked verbs became."""
    numbers = {(clause.step, clause.start): number for number, clause in enumerate(clauses)}
    return [numbers[v.step, text.steps[v.step].starts[anchor(v, text)]] for v in verbs]


def decided_links(fixes: Fixes, text: Text, clauses: Sequence[Clause]) -> Decided:
    """The fixes' links, between clauses."""
    number = clause_numbers(fixes.actions, text, clauses)
    kinds: dict[Pair, FlowKind | None] = dict.fromkeys(fixes.no_flows)
    kinds.update((flow, "food") for flow in fixes.flows)
    kinds.update((flow, "place") for flow in fixes.place_flows)
    flows = {(number[a], number[b]): kind for (a, b), kind in kinds.items()}
    uses = dict.fromkeys(fixes.no_uses, False) | dict.fromkeys(fixes.uses, True)
    return Decided(
        {(a, b): kind for (a, b), kind in flows.items() if a != b},
        {(line, number[action]): used for (line, action), used in uses.items()},
        fixes.whole_flows,
        fixes.whole_uses,
    )


def time_order(clauses: Sequence[Clause], decided: Decided | None = None) -> list[int]:
    """The actions as the cook meets them, but each after those that are decided to feed it."""
    route = late_sections(clauses)
    if decided is None:
        return route
    feeding: dict[int, set[int]] = {action: set() for action in route}
    for (source, target), kind in decided.flows.items():
        if kind:
            feeding[target].add(source)
    order: dict[int, None] = {}
    while route:
        ready = next((action for action in route if feeding[action] <= order.keys()), None)
        if ready is None:  # two labels on one word have closed a cycle
            raise RecipeError("labels that do not fit the text", "their flows make a cycle")
        route.remove(ready)
        order[ready] = None
    return list(order)


def with_decided(links: Links, decided: Decided) -> Links:
    """The links, with the person's in place of any that they speak of. Theirs are certain."""
    flows = {} if decided.whole_flows else dict(links.flows)
    uses = {} if decided.whole_uses else dict(links.uses)
    flows = {flow: p for flow, p in flows.items() if flow not in decided.flows}
    flows.update((flow, 1.0) for flow, kind in decided.flows.items() if kind)
    uses = {use: p for use, p in uses.items() if use not in decided.uses}
    uses.update((use, 1.0) for use, used in decided.uses.items() if used)
    places = {flow for flow in links.places if flow in flows and flow not in decided.flows}
    places.update(flow for flow, kind in decided.flows.items() if kind == "place")
    return Links(links.order, flows, places, uses)
