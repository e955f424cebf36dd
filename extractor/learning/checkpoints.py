"""The finished steps of a `learn`, kept beside its output so that an interrupted run resumes."""

import hashlib
import logging
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Protocol, Self, TypeVar

import msgspec

from cookgraph.extractor.arrays import Arrays
from cookgraph.extractor.model_files import Settings, from_archive, to_archive
from cookgraph.records.jsonl import replacing

log = logging.getLogger("cookgraph")

_SUFFIX = ".checkpoint"


class Part(Protocol):
    """A learned part of a model."""

    def to_arrays(self) -> Arrays:
        """Everything that the part knows."""

    @classmethod
    def from_arrays(cls, arrays: Arrays, /) -> Self:
        """The part that gave these arrays."""


T = TypeVar("T", bound=Part)


class Checkpoints:
    """Steps kept in a folder or, with None, not kept at all."""

    def __init__(self, folder: Path | None = None, fingerprint: str = "") -> None:
        self._folder = folder
        self._fingerprint = fingerprint

    def step(self, name: str, kind: type[T], compute: Callable[[], T]) -> T:
        """The part that an earlier run kept under this name, or else what `compute` returns.

        Either way the part is rebuilt from its arrays, so a resumed run ends in the same model as
        an unbroken one even where the arrays round or prune.
        """
        if self._folder is None:
            return kind.from_arrays(compute().to_arrays())
        file = self._folder / f"{name}.{self._fingerprint}{_SUFFIX}"
        with suppress(FileNotFoundError, EOFError, ValueError, zipfile.BadZipFile, zlib.error):
            kept = from_archive(file.read_bytes())
            log.info("resuming: %s was finished by an earlier run", name)
            return kind.from_arrays(kept)
        archive = to_archive(compute().to_arrays())
        with replacing(file) as output:
            output.write(archive)
        return kind.from_arrays(from_archive(archive))


@contextmanager
def checkpoints_for(model: Path, corpus: str, settings: Settings) -> Iterator[Checkpoints]:
    """Checkpoints in `MODEL.checkpoints`, removed when the block ends without an error.

    Only a run with the same corpus fingerprint and the same settings takes them up.
    """
    model = model.resolve()
    folder = model.with_name(f"{model.name}.checkpoints")
    key = msgspec.json.encode((corpus, settings), order="sorted")
    folder.mkdir(parents=True, exist_ok=True)  # a place that cannot be written fails at once
    try:
        yield Checkpoints(folder, hashlib.sha256(key).hexdigest()[:16])
        for file in folder.glob(f"*{_SUFFIX}*"):  # with the drafts of a killed run
            file.unlink()
    finally:
        with suppress(OSError):
            folder.rmdir()
