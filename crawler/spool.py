"""Recipes that are needed twice, from sources that can be read only once."""

import tempfile
from collections.abc import Iterable, Iterator

import msgspec

from cookgraph.records.jsonl import encode
from cookgraph.records.recipe import Found


class Spool:
    """Recipes in an unnamed temporary file, which the system frees however the process ends."""

    def __init__(self, found: Iterable[Found]) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        self._file.writelines(map(encode, found))

    def __iter__(self) -> Iterator[Found]:
        self._file.seek(0)
        return map(msgspec.json.Decoder(Found).decode, self._file)

    def close(self) -> None:
        """Free the file."""
        self._file.close()
