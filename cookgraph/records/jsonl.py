"""Records as JSON Lines, gzipped when the file's name ends in `.gz`."""

import gzip
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO, cast

import msgspec

from cookgraph.errors import InputError

_GZIP_LEVEL = 3  # a third of the time of the default, for files a fifth larger


def encode(record: object) -> bytes:
    """One record as one line."""
    return msgspec.json.encode(record) + b"\n"


@contextmanager
def replacing(path: Path | None) -> Iterator[IO[bytes]]:
    """Write to standard output, or to a file that takes the place of `path` only on success."""
    if path is None or str(path) == "-":
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    elif path.exists() and not path.is_file():  # a device or a pipe cannot be replaced
        with path.open("wb") as device:
            yield device
    else:
        with _drafting(path.resolve()) as file:
            packing = path.suffix == ".gz"
            stream = gzip.GzipFile("", "wb", _GZIP_LEVEL, file, 0) if packing else nullcontext(file)
            with stream as output:
                yield cast(IO[bytes], output)


@contextmanager
def _drafting(path: Path) -> Iterator[IO[bytes]]:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        with draft.open("wb") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_lines(lines: Iterable[bytes], path: Path | None, *, if_empty: str) -> int:
    """Write encoded records and count them. With none to write, fail with `if_empty`."""
    count = 0
    with replacing(path) as output:
        for line in lines:
            output.write(line)
            count += 1
        if not count:
            raise InputError(if_empty)
    return count
