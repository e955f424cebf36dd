"""The bag in a record: its `events` if it has any, or else its `steps`."""

from collections.abc import Mapping
from typing import Any

import msgspec

from cookgraph.errors import RecipeError
from cookgraph.extractor.ordering.events import Event
from cookgraph.records.limits import MAX_ACTIONS, check_limit, check_size
from cookgraph.records.recipe import Recipe


class _WrittenEvent(msgspec.Struct):
    verb: str
    arguments: tuple[str, ...] | str | None = None


class _WrittenRecord(msgspec.Struct):
    events: list[_WrittenEvent]
    id: str | int | None = None


class EventRecord(Recipe, frozen=True, kw_only=True):
    """A record of events. Its `steps` spell them out, so ids and limits work as for any recipe."""

    events: tuple[Event, ...]


def event_record(record: Mapping[str, Any]) -> EventRecord | None:
    """A JSON object as a record of events, or None if it has none."""
    if not record.get("events"):
        return None
    try:
        written = msgspec.convert(record, _WrittenRecord)
    except msgspec.ValidationError as error:
        example = '{"verb": "mix", "arguments": ["flour", "in a bowl"]}'
        raise RecipeError("malformed events", f"{error}; an event looks like {example}") from error
    events = tuple(map(_event, written.events))
    steps = tuple(" ".join((verb, *arguments)) for verb, arguments in events)
    try:
        return EventRecord(
            id="" if written.id is None else str(written.id), steps=steps, events=events
        )
    except UnicodeEncodeError:
        raise RecipeError("broken text", "it holds half of a surrogate pair") from None


def bag_in(recipe: Recipe) -> tuple[str, ...] | tuple[Event, ...]:
    """What there is to order, if that is within the limits."""
    check_size(recipe)
    is_events = isinstance(recipe, EventRecord)
    check_limit(len(recipe.steps), MAX_ACTIONS, "events" if is_events else "steps")
    return recipe.events if isinstance(recipe, EventRecord) else recipe.steps


def _event(written: _WrittenEvent) -> Event:
    arguments = written.arguments or ()
    return Event(written.verb, (arguments,) if isinstance(arguments, str) else arguments)
