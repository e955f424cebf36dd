"""Folders, archives and gzip, opened down to the documents inside."""

import gzip
import io
import os
import re
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePath
from typing import IO, cast

from cookgraph.crawler.formats.detection import READERS, entries_of
from cookgraph.crawler.formats.document import Document, Entry, FileError, too_big
from cookgraph.errors import RecipeError
from cookgraph.records.limits import MAX_ENTRY_BYTES

_SUFFIXES = {*READERS, ".gz", ".zip", ".paprikarecipes"}
_PAPERWORK = re.compile(
    r"(?:readme|licen[cs]e|copying|changelog|contributing|code_of_conduct|_index|robots)(?:\..*)?"
    r"|__macosx|node_modules|[.~].*",
    re.I,
)
_SPREADSHEETS = (".xlsx", ".xls", ".ods", ".numbers", ".parquet")
_OTHER_DOCUMENTS = (".docx", ".doc", ".odt", ".rtf", ".pdf", ".epub")
_MAX_NESTING = 4  # a zipped folder of Paprika exports has three layers
_MAX_RATIO = 100  # real text packs to about a fifth; only a bomb packs to a hundredth
_DAMAGE = (EOFError, zlib.error, gzip.BadGzipFile, zipfile.BadZipFile, NotImplementedError)


def read_folder(folder: Path, encoding: str) -> Iterator[Entry]:
    """Every recipe file below a folder, in order of name. A bad file costs only itself."""
    try:
        with os.scandir(folder) as listing:
            children = sorted(
                (child.name, child.is_dir(follow_symlinks=False)) for child in listing
            )
    except OSError as error:
        yield Entry(str(folder), RecipeError("cannot be opened", error.strerror or ""))
        return
    for name, is_folder in children:
        path = folder / name
        if is_folder and not _PAPERWORK.fullmatch(name):
            yield from read_folder(path, encoding)
        elif _is_wanted(name) and path.is_file():
            try:
                yield from _forgiving(read_file(path, encoding))
            except OSError as error:
                yield Entry(str(path), RecipeError("cannot be opened", error.strerror or ""))


def read_file(path: Path, encoding: str) -> Iterator[Entry]:
    """Every recipe in a file."""
    with path.open("rb") as file:
        yield from read_stream(file, str(path), path.name, encoding)


def read_stream(
    stream: IO[bytes], place: str, name: str, encoding: str, depth: int = 0
) -> Iterator[Entry]:
    """Every recipe in a stream that can `peek`. Raises FileError if it is damaged."""
    try:
        _check_kind(name, depth)
        magic = cast(io.BufferedReader, stream).peek(4)
        if magic.startswith(b"\x1f\x8b"):
            with gzip.GzipFile(fileobj=stream) as unpacked:
                inner = re.sub(r"(?i)\.gz$", "", name)
                yield from read_stream(cast(IO[bytes], unpacked), place, inner, encoding, depth + 1)
        elif magic.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            yield from _read_zip(stream, place, encoding, depth)
        else:
            yield from _read_document(Document(stream, place, name, encoding))
    except RecipeError as error:
        yield Entry(place, error)
    except UnicodeError:
        detail = "name its encoding, as in --encoding cp1252 or --encoding utf-16"
        raise FileError(place, RecipeError(f"not {encoding.upper()} text", detail)) from None
    except _DAMAGE as error:
        raise FileError(place, RecipeError("a damaged archive", str(error))) from None


def _check_kind(name: str, depth: int) -> None:
    suffix = PurePath(name).suffix.lower()
    if suffix in _SPREADSHEETS + _OTHER_DOCUMENTS:
        form = "CSV" if suffix in _SPREADSHEETS else "plain text"
        raise RecipeError("not a recipe format", f"save it as {form}")
    if suffix in (".tar", ".tgz", ".7z", ".rar", ".bz2", ".xz"):
        raise RecipeError("not a recipe format", "unpack it, and read the folder")
    if suffix and re.fullmatch(r"\.(?:jpe?g|png|gif|webp|heic)", suffix):
        raise RecipeError("not a recipe format", "text in pictures is not read")
    if depth > _MAX_NESTING:
        raise RecipeError(f"past the limit of {_MAX_NESTING} archives inside each other")


def _read_document(document: Document) -> Iterator[Entry]:
    empty = True
    try:
        for entry in entries_of(document):
            empty = False
            yield entry
    finally:
        document.release()
    if empty:
        blank = not document.head.strip()
        raise RecipeError("no recipe", "it is empty" if blank else "found no cooking steps")


def _read_zip(stream: IO[bytes], place: str, encoding: str, depth: int) -> Iterator[Entry]:
    if not depth and stream.seekable():
        yield from _read_members(stream, place, encoding, depth)
    elif not depth:  # a zip's index is at its end, so a pipe must be stored first
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(stream, copy)
            yield from _read_members(copy, place, encoding, depth)
    elif len(packed := stream.read(MAX_ENTRY_BYTES + 1)) <= MAX_ENTRY_BYTES:
        yield from _read_members(io.BytesIO(packed), place, encoding, depth)
    else:
        raise too_big("an entry in an archive")


def _read_members(stream: IO[bytes], place: str, encoding: str, depth: int) -> Iterator[Entry]:
    """Members are streamed, so a zipped dump may be any size, unless it is packed like a bomb."""
    allowance = MAX_ENTRY_BYTES
    with zipfile.ZipFile(stream) as archive:
        for member in archive.infolist():
            if member.filename.endswith("/") or not _is_wanted(member.filename):
                continue
            inner = f"{place}/{member.filename}"
            swollen = (
                member.file_size if member.file_size > _MAX_RATIO * member.compress_size else 0
            )
            if swollen > allowance:
                yield Entry(inner, too_big("an entry in an archive"))
            elif member.flag_bits & 1:
                yield Entry(inner, RecipeError("locked by a password", "unpack it first"))
            else:
                allowance -= swollen
                yield from _forgiving(_read_member(archive, member, inner, encoding, depth))


def _read_member(
    archive: zipfile.ZipFile, member: zipfile.ZipInfo, place: str, encoding: str, depth: int
) -> Iterator[Entry]:
    name = PurePath(member.filename).name
    exported = name.endswith((".json", ".paprikarecipe"))  # programs write these in UTF-8
    try:
        with archive.open(member) as stream:
            yield from read_stream(
                stream, place, name, "utf-8" if exported else encoding, depth + 1
            )
    except (*_DAMAGE, OSError, ValueError) as error:
        yield Entry(place, RecipeError("a damaged archive", str(error)))


def _is_wanted(path: str) -> bool:
    parts = [part for part in path.replace("\\", "/").split("/") if part not in (".", "..")]
    return PurePath(path).suffix.lower() in _SUFFIXES and not any(map(_PAPERWORK.fullmatch, parts))


def _forgiving(entries: Iterator[Entry]) -> Iterator[Entry]:
    try:
        yield from entries
    except FileError as error:
        yield Entry(error.place, error.cause)
