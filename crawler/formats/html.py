"""A saved web page."""

from collections.abc import Iterator

from cookgraph.crawler.formats.document import Document, Entry
from cookgraph.crawler.pages import read_page


def read(document: Document) -> Iterator[Entry]:
    """The recipes on the page."""
    return (Entry(document.place, recipe) for recipe in read_page(document.whole(), None))
