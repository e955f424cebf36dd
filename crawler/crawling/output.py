"""The file that a crawl adds to: sound after a kill at any moment.

Each record is appended in one write, as its own gzip member if the file is gzipped. A kill can
leave only the last record unfinished, and the next run cuts that one off.
"""

import gzip
import os
import sys
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import IO

import msgspec

from cookgraph.errors import InputError
from cookgraph.records.jsonl import encode, replacing
from cookgraph.records.recipe import Recipe

_RECORD_OPENING = b'{"id":'
_GZIP_FRAMING = 16 + zlib.MAX_WBITS
_CHUNK = 16_384  # bytes; small, as what is left of a chunk is copied after each member


class RecipeFile:
    """Recipe records on disk. Standard output, a pipe or a device is only written to."""

    def __init__(self, target: Path | None) -> None:
        self._target = None if str(target) == "-" else target
        if self._target and self._target.is_dir():
            raise InputError(f"{target} is a folder; name a file, such as {target}/recipes.jsonl")
        is_stream = not self._target or (self._target.exists() and not self._target.is_file())
        self.path = None if is_stream else target
        self._is_packed = target is not None and target.suffix == ".gz"
        self._file: IO[bytes] | None = None
        self._lacks_newline = False

    def recover(self) -> Iterator[Recipe]:
        """The recipes in the file already. Reading them all cuts off a half-written last one."""
        if self.path is None or not self.path.exists():
            return
        if self._is_packed:
            self._cut_unfinished_member(self.path)
        for number, line in enumerate(self._lines(self.path), 1):
            self._lacks_newline = not line.endswith(b"\n")
            try:
                if line.strip():
                    yield _decoded(line)
            except ValueError as error:
                if self._is_packed or not self._lacks_newline or not _is_unfinished(line):
                    raise self._foreign(f"line {number} is not a recipe record ({error})") from None
                os.truncate(self.path, self.path.stat().st_size - len(line))
                self._lacks_newline = False

    def append(self, recipe: Recipe) -> None:
        """Add a record. The file is made with the first one."""
        if self._file is None:
            self._file = self._target.open("ab") if self._target else sys.stdout.buffer
        line = b"\n" * self._lacks_newline + encode(recipe)
        self._file.write(gzip.compress(line, mtime=0) if self._is_packed else line)
        self._file.flush()
        self._lacks_newline = False

    def rewrite(self, changes: Mapping[str, Recipe]) -> None:
        """Replace records by id, all at once, and leave the others byte for byte."""
        assert self.path is not None
        self.close()
        with replacing(self.path) as draft:
            for line in filter(bytes.strip, self._lines(self.path)):
                changed = changes.get(_decoded(line).id)
                draft.write(encode(changed) if changed else line)

    def close(self) -> None:
        """Let go of the file."""
        file, self._file = self._file, None
        if file and self._target:
            file.close()

    def _lines(self, path: Path) -> Iterator[bytes]:
        with gzip.open(path) if self._is_packed else path.open("rb") as file:
            yield from file

    def _cut_unfinished_member(self, path: Path) -> None:
        sound = newlines = 0  # where the last whole member ends, and the lines after that
        member = zlib.decompressobj(_GZIP_FRAMING)
        with path.open("rb") as file:
            data = b""
            while data := data or file.read(_CHUNK):
                try:
                    newlines += member.decompress(data).count(b"\n")
                except zlib.error:
                    raise self._foreign("it is not gzipped, or is damaged") from None
                data = member.unused_data
                if member.eof:
                    sound, newlines = file.tell() - len(data), 0
                    member = zlib.decompressobj(_GZIP_FRAMING)
        if newlines > 2:  # more than one record, so not of our writing
            raise self._foreign("it is cut short")
        if sound < path.stat().st_size:
            os.truncate(path, sound)

    def _foreign(self, cause: str) -> InputError:
        return InputError(f"cannot add to {self.path}: {cause}; mend it or name another file")


def _decoded(line: bytes) -> Recipe:
    return msgspec.json.decode(line.decode("utf-8-sig"), type=Recipe)


def _is_unfinished(line: bytes) -> bool:
    """Whether this is the beginning of a record, and not a whole line of something else."""
    try:
        msgspec.json.decode(line)
    except ValueError:
        return _RECORD_OPENING.startswith(line[: len(_RECORD_OPENING)])
    return False
