"""Checks on a user's statement, above all whether it may run without asking to write.

A Ladybug database that is opened read-only refuses changes to the graph. It would still write files
(`COPY … TO`, `EXPORT DATABASE`), read them (`LOAD FROM`) and install extensions.
"""

import re
from itertools import pairwise

from cookgraph.errors import QueryError
from cookgraph.graphdb.store import Parameters, needs_write

_TOKEN = re.compile(
    r"""
    //[^\r\n]* | /\*.*?(?:\*/|\Z)           # comments, which are dropped
    | ( "(?:\\.|[^"\\])*"? | '(?:\\.|[^'\\])*'? | `[^`]*`?
      | [.$]?\w+ | \S )
    """,
    re.VERBOSE | re.DOTALL,
)
_PREFIXES = ("EXPLAIN", "LOGICAL", "PROFILE")
_READING = ("MATCH", "OPTIONAL", "UNWIND", "WITH", "RETURN", "CALL")
_OTHERS = (
    *("ALTER", "ANALYZE", "ATTACH", "BEGIN", "CHECKPOINT", "COMMENT", "COMMIT", "COPY", "CREATE"),
    *("DELETE", "DETACH", "DROP", "EXPORT", "FORCE", "IMPORT", "INSTALL", "LOAD", "MERGE"),
    *("ROLLBACK", "SET", "UNINSTALL", "UPDATE", "USE"),
)
_DESCRIBING = re.compile(r"SHOW_\w+|TABLE_INFO|DB_VERSION|CURRENT_SETTING")


def statement_words(cypher: str) -> list[str]:
    """The tokens of exactly one statement, in upper case."""
    words = [word.upper() for word in _TOKEN.findall(cypher) if word]
    if words[-1:] == [";"]:
        words.pop()
    if not words or ";" in words:
        raise QueryError("give exactly one Cypher statement")
    return words


def check_parameters(cypher: str, parameters: Parameters) -> None:
    """Refuse a parameter that has no value, which Ladybug would take for null."""
    for token in _TOKEN.findall(cypher):
        if token.startswith("$") and token[1:] and token[1:] not in parameters:
            raise QueryError(f"the parameter {token} has no value; add {token[1:]}=TEXT")


def check_read_only(words: list[str]) -> None:
    """Refuse a statement that could do more than look at the database."""
    first = next((word for word in words if word not in _PREFIXES), "")
    if first in _OTHERS:
        raise needs_write(first)
    if first not in _READING:
        raise QueryError(f"a query cannot begin with {first}; try MATCH or RETURN")
    for word, following in pairwise(words):
        if word == "LOAD" and following in ("FROM", "WITH"):
            raise needs_write("LOAD FROM")
        if word == "CALL" and not _DESCRIBING.fullmatch(following):
            raise needs_write(f"CALL {following.lower()}")
