"""What a crawl remembers beside its output: the recipe pages it has read, and their links.

The output file alone says which recipes exist. The journal only saves fetching their pages again,
so losing it costs time and nothing else. Its lock keeps two crawls out of one file.
"""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import msgspec

from cookgraph.errors import InputError

Titles = dict[str, str | None]  # of a page's recipes, by id

_SETUP = """
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
BEGIN EXCLUSIVE;
CREATE TABLE IF NOT EXISTS pages (url TEXT PRIMARY KEY, titles BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS links (url TEXT PRIMARY KEY, depth INTEGER NOT NULL);
COMMIT;
"""


class Journal:
    """A hidden SQLite file, `.NAME.crawl`; held in memory when the output is no file."""

    def __init__(self, output: Path | None) -> None:
        self._output = output
        self._path = output.with_name(f".{output.name}.crawl") if output else None
        if self._path:
            self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._explaining():
            self._db = sqlite3.connect(self._path or ":memory:", timeout=0, check_same_thread=False)
            self._db.executescript(_SETUP)
            if output and not output.exists():
                self._db.executescript("DELETE FROM pages; DELETE FROM links;")

    def pages(self) -> list[tuple[str, Titles]]:
        """Each recipe page, with the recipes that it held."""
        with self._explaining():
            rows = self._db.execute("SELECT url, titles FROM pages").fetchall()
        return [(url, msgspec.json.decode(titles, type=Titles)) for url, titles in rows]

    def links(self) -> list[tuple[str, int]]:
        """The links on those pages, each with its distance from the start."""
        with self._explaining():
            return self._db.execute("SELECT url, depth FROM links ORDER BY rowid").fetchall()

    def note(self, urls: Iterable[str], titles: Titles, links: Sequence[str], depth: int) -> None:
        """Remember a page, under each of its addresses, together with its links."""
        pages = [(url, msgspec.json.encode(titles)) for url in urls]
        with self._explaining(), self._db:
            self._db.executemany("INSERT OR REPLACE INTO pages VALUES (?, ?)", pages)
            self._db.executemany(
                "INSERT OR IGNORE INTO links VALUES (?, ?)", ((url, depth + 1) for url in links)
            )

    def close(self) -> None:
        """Release the lock. A crawl that kept nothing leaves nothing behind."""
        with self._explaining():
            is_empty = not self._db.execute("SELECT 1 FROM pages").fetchone()
            self._db.close()
        if self._path and self._output and (is_empty or not self._output.exists()):
            self._path.unlink(missing_ok=True)

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InputError(f"another crawl is adding to {self._output}; let it end") from None
            raise InputError(
                f"{self._path}: {error}; check that its folder can be written"
            ) from None
        except sqlite3.DatabaseError as error:
            raise InputError(f"{self._path}: {error}; delete it, and no recipe is lost") from None
