"""A query's parameters as values that both drivers take.

Each has its own way to fail on others, and Neo4j's looks like a lost connection.
"""

from collections.abc import Mapping, Set
from datetime import date, time, timedelta

from cookgraph.errors import QueryError

_INTEGERS = range(-(2**63), 2**63)


def sendable(parameters: Mapping[str, object]) -> dict[str, object]:
    """NumPy and pandas values become Python's, so that one answer can feed the next question."""
    return {name: _plain(value, f"the value of ${name}") for name, value in parameters.items()}


def checked_text(text: str, what: str) -> str:
    """Refuse bytes from a command line that were not in its encoding."""
    try:
        text.encode()
    except UnicodeEncodeError:
        raise QueryError(f"{what} is not valid Unicode; check the terminal's encoding") from None
    return text


def _plain(value: object, what: str) -> object:
    if hasattr(value, "tolist"):
        value = value.tolist()
    match value:
        case str():
            return checked_text(value, what)
        case int() if int(value) not in _INTEGERS:
            raise QueryError(f"{what} is past the limit of 64 bits for an integer")
        case None | int() | float() | bytes() | date() | time() | timedelta():
            return value
        case Mapping():
            return {checked_text(str(key), what): _plain(item, what) for key, item in value.items()}
        case list() | tuple() | Set():
            return [_plain(item, what) for item in value]
    raise QueryError(f"{what} has the type {type(value).__name__}, which Cypher lacks")
