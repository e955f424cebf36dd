"""From parameters as people type them ("Eggs", "baked") to the values that the database holds."""

import logging
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cookgraph.errors import QueryError, UsageError
from cookgraph.graphdb.store import Store
from cookgraph.graphdb.titles import title_words
from cookgraph.queries.catalogue import Query
from cookgraph.queries.suggestions import did_you_mean

log = logging.getLogger("cookgraph")

_MAX_NUMBER = 10**9
_AMOUNT = r"\d{1,18}(?:\.\d*)?"
_TIME = re.compile(
    rf"(?:(?P<hours>{_AMOUNT}) ?h(?:ours?|rs?)? ?)?(?:(?P<minutes>{_AMOUNT}) ?(?:m|min\w*)?)?",
    re.IGNORECASE,
)


class Naming(NamedTuple):
    """How the extractor names things, which this package may not import."""

    food: Callable[[str], str]
    kinds: Callable[[str], Iterable[str]]
    noun: Callable[[str], str]
    verb: Callable[[str], str]


def resolve(
    query: Query, typed: Mapping[str, object], store: Store, naming: Naming
) -> dict[str, object]:
    """A value for each of a query's parameters."""
    finder = _Finder(store, naming)
    values: dict[str, object] = {}
    for name, text in complete(query, typed).items():
        match name:
            case "limit" | "missing":
                values[name] = _number(name, text)
            case "minutes":
                values[name] = _minutes(text)
            case "title" | "dish":
                values[name] = _words(name, text, naming)
            case "food":
                values[name] = finder.food(text, or_broader=query.name == "composites")
            case "foods" if query.name != "what-can-i-make":
                values[name] = sorted({finder.food(food) for food in _listed(text)})
            case "foods" | "without" | "staples":
                values[name] = finder.known_foods(_listed(text), warn=name != "staples")
            case "verb" | "later":
                values[name] = finder.name("Verb", text, naming.verb(text.lower()))
            case "composite" | "location":
                values[name] = finder.name(name.title(), text, text.lower(), naming.noun(text))
            case "signature":
                values[name] = text.upper().replace(" ", "").replace(":LEAF", ":leaf")
            case "recipe":
                values[name] = finder.recipe(text)
            case "action":
                values[name] = finder.action(text, str(values["recipe"]))
    return values


def complete(query: Query, typed: Mapping[str, object]) -> dict[str, str]:
    """Each parameter as text, with the defaults filled in. An empty value counts as none."""
    usage = f"usage: ask {query.name} {query.usage}".rstrip()
    for name in typed.keys() - {parameter.name for parameter in query.parameters}:
        raise UsageError(f"{query.name} has no parameter {name!r}; {usage}")
    texts = {}
    for parameter in query.parameters:
        text = _as_text(typed.get(parameter.name))
        if parameter.required and not text.strip(", "):
            example = f"{parameter.name}={parameter.example!r}"
            raise UsageError(f"{query.name} needs {parameter.name}, as in {example}; {usage}")
        texts[parameter.name] = text or parameter.example
    return texts


def _as_text(value: object) -> str:
    if isinstance(value, Iterable) and not isinstance(value, str):
        return ", ".join(map(str, value))
    return "" if value is None else str(value).strip()


def _listed(text: str) -> list[str]:
    return [item.strip() for item in re.split("[,;]", text) if item.strip()]


def _words(name: str, text: str, naming: Naming) -> list[str]:
    words = [naming.noun(word) for word in title_words(text)]
    if text and not words:
        raise UsageError(f"{name}={text} has no word to look for")
    return words


def _number(name: str, text: str) -> int:
    digits = re.fullmatch(r"(\d{1,18})(?:\.0*)?", text)
    if not digits:
        raise UsageError(f"{name}={text} is not a whole number of 0 or more")
    return min(int(digits[1]), _MAX_NUMBER)


def _minutes(text: str) -> int:
    time = _TIME.fullmatch(text)
    if not time:
        raise UsageError(f"minutes={text} is not a number of minutes; write 45, or 1h30")
    return min(int(60 * float(time["hours"] or 0) + float(time["minutes"] or 0)), _MAX_NUMBER)


@dataclass(frozen=True)
class _Finder:
    """Looks names up in a database, and suggests others for those that it lacks."""

    store: Store
    naming: Naming

    def name(self, label: str, text: str, *canonical: str) -> str:
        """The first that the database has of a canonical name, the text itself, and fallbacks."""
        for name in dict.fromkeys([*canonical[:1], text.lower(), text, *canonical[1:]]):
            if self.store.read(f"MATCH (n:{label} {{name: $name}}) RETURN 1", name=name).rows:
                return name
        names = self.store.read(f"MATCH (n:{label}) RETURN n.name").column()
        hint = did_you_mean(text, names) or "check its spelling"
        raise QueryError(f"no {label.lower()} named {text!r} is in the database; {hint}")

    def food(self, text: str, *, or_broader: bool = False) -> str:
        canonical = self.naming.food(text)
        broader = self.naming.kinds(canonical) if or_broader else ()
        return self.name("Food", text, canonical, *broader)

    def known_foods(self, texts: Iterable[str], *, warn: bool) -> list[str]:
        """A food that no recipe has is no obstacle in a pantry, or among those to avoid."""
        names = set()
        for text in texts:
            try:
                names.add(self.food(text))
            except QueryError as error:
                if warn:
                    log.warning("warning: %s", error)
        return sorted(names)

    def recipe(self, text: str) -> str:
        """The id of the one recipe with this id, URL or title, or with this in its title."""
        if self.store.read("MATCH (r:Recipe {id: $id}) RETURN 1", id=text).rows:
            return text
        for condition in (
            "r.url = $text OR toLower(r.name) = toLower($text)",
            "toLower(r.name) CONTAINS toLower($text)",
        ):
            query = f"MATCH (r:Recipe) WHERE {condition} RETURN r.id, r.name ORDER BY r.id LIMIT 4"
            found = self.store.read(query, text=text).rows
            if len(found) == 1:
                return str(found[0][0])
            if found:
                some = ", ".join(f"{id} ({title})" for id, title in found)
                raise QueryError(f"several recipes fit {text!r}; give an id, such as {some}")
        names = self.store.read("MATCH (r:Recipe) RETURN r.name, r.id").rows
        hint = did_you_mean(text, (name for row in names for name in row))
        hint = hint or "try `cookgraph ask find-by-title title=WORD`"
        raise QueryError(f"no recipe has the id or title {text!r}; {hint}")

    def action(self, text: str, recipe: str) -> int:
        """A position that the recipe has, or that of the first action with a verb."""
        verbs = self.store.read(
            "MATCH (:Recipe {id: $id})-[:HAS_ACTION]->(a:Action) RETURN a.name ORDER BY a.position",
            id=recipe,
        ).column()
        wanted = (text, text.lower(), self.naming.verb(text.lower()))
        for position, verb in enumerate(verbs):
            if str(position) in wanted or verb in wanted:
                return position
        actions = ", ".join(f"{position} {verb}" for position, verb in enumerate(verbs))
        raise QueryError(f"recipe {recipe} has no action {text!r}; it has {actions or 'none'}")
