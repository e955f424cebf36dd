"""The plain twin of the compiled search: Figure 2 of the paper, scored afresh for every move."""

import math
from collections import Counter
from itertools import combinations

from cookgraph.extractor.stages.connections.paper import location, origin, part_composite, raw_food
from cookgraph.extractor.stages.connections.paper.events import Sort
from cookgraph.extractor.stages.connections.paper.problem import IMPOSSIBLE, searched
from cookgraph.extractor.stages.connections.paper.results import contents_of, type_of
from cookgraph.extractor.stages.connections.paper.verb_signature import NAMES, log_probabilities


def spans_of(events):
    """The action and slot of each span that can have an origin."""
    return [(i, k) for i, event in enumerate(events) for k in searched(event)]


def log_probability(events, flat, model):
    """log P(C, R), where `flat` has an origin or None for each of `spans_of`."""
    origins = [[None] * len(event.slots) for event in events]
    for (i, k), found in zip(spans_of(events), flat, strict=True):
        origins[i][k] = found
    contents, clock = contents_of(events, origins), origin.clock(events)
    total, places = _usage(origins), []
    for i, (event, found) in enumerate(zip(events, origins, strict=True)):
        kinds = [type_of(*pair, contents) for pair in zip(event.slots, found, strict=True)]
        total += _signature(event, kinds, found, model)
        left = {"given": "", "carried": ""}
        for k in searched(event):
            slot, source = event.slots[k], found[k]
            if source is None:
                total += _unconnected(slot, event, model)
                continue
            passed = clock[i] - clock[source + 1]
            total += _connected(slot, event, contents[source], places[source], passed, model)
            if slot.sort != Sort.PLACE and places[source]:
                left["carried" if contents[source] else "given"] = places[source]
        if found[-1] is not None:  # the unwritten PP cannot repeat another span
            total += IMPOSSIBLE * found[:-1].count(found[-1])
        places.append(event.place or left["given"] or left["carried"])
    return total


def _usage(origins):
    takers = Counter(source for found in origins for source in set(found))
    return sum(
        origin.FIRST_USE + (takers[i] - 1) * origin.REUSE if takers[i] else origin.UNUSED
        for i in range(len(origins) - 1)
    )


def _signature(event, kinds, found, model):
    roles = {s.role.upper() for s, kind in zip(event.slots, kinds, strict=True) if kind == "food"}
    name = "{" + ",".join(sorted(roles)) + "}" + (":leaf" if set(found) == {None} else "")
    return log_probabilities(model.signatures, event.verb)[NAMES.index(name)]


def _unconnected(slot, event, model):
    if slot.sort == Sort.FOOD:
        return raw_food.log_probability(model.raw_words, slot.mention)
    if slot.sort == Sort.PLACE:
        return location.log_probability(model.places, slot.mention.head, event.verb)
    return origin.NO_OBJECT if slot.role == "dobj" else 0.0


def _connected(slot, event, foods, place, passed, model):
    if slot.sort == Sort.PLACE:
        return 0.0 if location.names(slot.mention, place) else IMPOSSIBLE
    if slot.sort == Sort.FOOD:
        return sum(_word(word, foods, model) for word in slot.words) if foods else IMPOSSIBLE
    if not foods:
        return location.log_probability(model.places, place, event.verb)
    return origin.log_lengths(model.lengths, origin.kind_of(slot, event))[min(passed, 3)]


def _word(word, foods, model):
    null, least = part_composite.baseline(model.composites, word)
    more = part_composite.translations(model.composites, word, dict.fromkeys(foods, 0))
    return math.log((null + least * len(foods) + sum(t for _, t in more)) / (len(foods) + 1))


def moves(events, flat):
    """Every move, as its operator and the new origin of each span that it changes."""
    actions = [i for i, _ in spans_of(events)]
    spans = range(len(flat))
    found = [
        ("ADD" if flat[r] is None else "MOVE", {r: source})
        for r in spans
        for source in (None, *range(actions[r]))
    ]
    found += [("2SWAP", {r: flat[s], s: flat[r]}) for r, s in combinations(spans, 2)]
    for r, s, t in combinations(spans, 3):
        if actions[t] - actions[r] < 4:
            found.append(("3SWAP", {r: flat[s], s: flat[t], t: flat[r]}))
            found.append(("3SWAP", {r: flat[t], s: flat[r], t: flat[s]}))
    return [
        (operator, change)
        for operator, change in found
        if all(new != flat[r] and (new is None or new < actions[r]) for r, new in change.items())
    ]


def moved(flat, change):
    return [change.get(r, source) for r, source in enumerate(flat)]
