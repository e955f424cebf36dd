"""Which reader a document needs. Its content decides, as names mislead and pipes have none."""

import re
from collections.abc import Iterator
from importlib import import_module

from cookgraph.crawler.formats.document import Document, Entry
from cookgraph.errors import RecipeError

# The readers that a file's name suggests, for content that shows no sign of its own.
READERS = {
    **dict.fromkeys((".json", ".jsonld", ".paprikarecipe"), "json_document"),
    **dict.fromkeys((".jsonl", ".ndjson"), "json_lines"),
    **dict.fromkeys((".csv", ".tsv", ".tab"), "table"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".mmf", ".mm"), "text"),
    **dict.fromkeys((".md", ".markdown", ".txt", ".text"), "text"),
    ".cook": "cooklang",
}
_JSON = re.compile(r'\s*+(?:\{\s*+["}]|\[\s*+(?:[{\[]|\]\s*+$))')
_JSON_LINE = re.compile(r"(?:[^\s\[].*+(?<![\[:])\n)?\s*+\{.*\} *\n")  # the first may be broken
_HTML = re.compile(r"\s*+<(?:!doctype html|!--|\?xml|html|head|body|meta|script|div|article)", re.I)
_MEAL_MASTER = re.compile(r"^(?:MMMMM|-----).{0,80}Meal-Master", re.M | re.I)
_COOKLANG = re.compile(r"(?:^|\s)@[^\W\d][^@#~{}\n]{0,60}\{[^{}\n]{0,60}\}")


def entries_of(document: Document) -> Iterator[Entry]:
    """Read a document with the reader for its format."""
    reader = import_module(f"cookgraph.crawler.formats.{_reader_for(document)}")
    entries: Iterator[Entry] = reader.read(document)
    return entries


def _reader_for(document: Document) -> str:
    head, named = document.head, READERS.get(document.suffix)
    if head.count("\0", 0, 1000) > 2:
        raise RecipeError("not a recipe format", "if it is UTF-16 text, pass --encoding utf-16")
    if _JSON.match(head):
        lines = head.lstrip() + "\n" * document.is_short
        return "json_lines" if _JSON_LINE.match(lines) else "json_document"
    if named not in (None, "text"):
        return named
    if _HTML.match(head) and document.suffix not in (".md", ".markdown"):
        return "html"
    if _MEAL_MASTER.search(head):
        return "meal_master"
    if _COOKLANG.search(head):
        return "cooklang"
    from cookgraph.crawler.formats.table import has_header

    return "table" if has_header(head) else "text"
