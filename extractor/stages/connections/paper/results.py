"""What follows from a set of connections (section 2.3): each span's type, and the links."""

from typing import NamedTuple

from cookgraph.extractor.stages.connections.kitchen.places import place_name
from cookgraph.extractor.stages.connections.links import Connected, Link
from cookgraph.extractor.stages.connections.paper.events import Event, Origins, Slot, Sort
from cookgraph.lexicon import nouns_with
from cookgraph.records.graph import ArgumentType, Food

_PARTS = nouns_with("part")
_APPLIANCES = nouns_with("appliance")
_TYPES: dict[Sort, ArgumentType] = {
    Sort.INGREDIENT: "food",
    Sort.FOOD: "food",
    Sort.PLACE: "location",
    Sort.OTHER: "other",
}


def contents_of(events: list[Event], origins: Origins) -> list[frozenset[str]]:
    """The foods with a path to each event."""
    contents: list[frozenset[str]] = []
    for event, found in zip(events, origins, strict=True):
        taken = (contents[origin] for origin in found if origin is not None)
        contents.append(frozenset(event.foods).union(*taken))
    return contents


def type_of(slot: Slot, origin: int | None, contents: list[frozenset[str]]) -> ArgumentType:
    """An implicit span is a food if its origin holds any, and otherwise a location."""
    if slot.sort != Sort.IMPLICIT:
        return _TYPES[slot.sort]
    return "other" if origin is None else "food" if contents[origin] else "location"


class _Result(NamedTuple):
    name: str
    places: tuple[str, ...]


def connected(events: list[Event], origins: Origins, foods: tuple[Food, ...]) -> list[Connected]:
    """The links of each event, all named. An implicit span without an origin is left out."""
    contents = contents_of(events, origins)
    results: list[_Result] = []
    done = []
    for event, found in zip(events, origins, strict=True):
        links = [
            _link(slot, origin, type_of(slot, origin, contents), results, foods)
            for slot, origin in zip(event.slots, found, strict=True)
            if slot.mention or origin is not None
        ]
        places = _places(links, results)
        results.append(_Result(_result_name(links, places), places))
        done.append(Connected(links=links, locations=places))
    return done


def _link(
    slot: Slot,
    origin: int | None,
    kind: ArgumentType,
    results: list[_Result],
    foods: tuple[Food, ...],
) -> Link:
    mention = slot.mention
    taken = mention.foods if mention and origin is None else ()
    if origin is not None and (not mention or not mention.words or mention.text in _PARTS):
        name = results[origin].name
    elif mention and kind == "location":
        name = place_name(mention)
    elif len(taken) == 1:
        name = foods[taken[0]].name
    else:
        name = " ".join(slot.words)
    return Link(mention=mention, role=slot.role, type=kind, name=name, origin=origin, foods=taken)


def _places(links: list[Link], results: list[_Result]) -> tuple[str, ...]:
    """Where an action happens: where it says or links to, or else where it adds something to."""
    places = [link.name for link in links if link.type == "location"]
    last = links[-1] if links else None
    if not places and last and not last.mention and last.role == "pp" and last.origin is not None:
        places = [place for place in results[last.origin].places if place not in _APPLIANCES]
    return tuple(sorted(dict.fromkeys(places), key=_APPLIANCES.__contains__))


def _result_name(links: list[Link], places: tuple[str, ...]) -> str:
    """One food keeps its name, also with raw foods added in passing; more make a mixture."""
    foods = [link for link in links if link.type == "food"]
    names = list(dict.fromkeys(link.name for link in foods))
    objects = [link.name for link in foods if link.role == "dobj" and link.origin is not None]
    if not foods:
        return places[0] if places else "place"
    return names[0] if len(names) == 1 else objects[0] if len(objects) == 1 else "mixture"
