"""A database as CSV files for `neo4j-admin database import`, Neo4j's offline importer."""

import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import IO

from cookgraph.errors import InputError
from cookgraph.graphdb import marker, schema
from cookgraph.graphdb.rows import Rows
from cookgraph.graphdb.schema import Nodes, Row, Table
from cookgraph.graphdb.stored import Stored
from cookgraph.records.graph import ActionGraph
from cookgraph.records.knowledge import Knowledge

ARGUMENTS = "import.args"

_TYPES = {str: "string", int: "long", float: "double", bool: "boolean"}
_ROWS_IN_MEMORY = 100_000


def write_admin_files(graphs: Iterable[ActionGraph], knowledge: Knowledge, folder: Path) -> int:
    """Write one file for each table and one of arguments, and count the recipes."""
    folder = folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    ours = {ARGUMENTS, *map(_file_name, schema.TABLES)}
    if not (folder / ARGUMENTS).exists() and ours & {path.name for path in folder.iterdir()}:
        raise InputError(f"{folder} has CSV files that would be overwritten; name a new folder")
    with tempfile.TemporaryDirectory(dir=folder) as draft:
        count = _write_tables(graphs, knowledge, Path(draft))
        (Path(draft) / ARGUMENTS).write_text("".join(_arguments(folder)), encoding="utf-8")
        for name in ours:
            shutil.move(Path(draft) / name, folder / name)
    return count


def _write_tables(graphs: Iterable[ActionGraph], knowledge: Knowledge, folder: Path) -> int:
    with ExitStack() as stack:
        files = {
            table: stack.enter_context(
                (folder / _file_name(table)).open("w", encoding="utf-8", newline="")
            )
            for table in schema.TABLES
        }
        for table, file in files.items():
            file.write(",".join(_header(table)) + "\n")
        rows, count = Rows(), 0
        rows.owned[schema.MARKER].append((marker.NAME, schema.VERSION, knowledge.model or None))
        rows.add_knowledge(knowledge)
        for count, stored in enumerate(map(Stored.of, graphs), 1):
            rows.add_record(stored, count)
            rows.add_graph(stored.graph, stored.digest)
            if len(rows) > _ROWS_IN_MEMORY:
                _write_rows(files, rows.owned.items())
                rows.owned.clear()
        _write_rows(files, rows.tables())
    return count


def _write_rows(files: dict[Table, IO[str]], tables: Iterable[tuple[Table, list[Row]]]) -> None:
    for table, rows in tables:
        keyed = ((row[0], *row) for row in rows) if isinstance(table, Nodes) else rows
        files[table].writelines(",".join(map(_cell, row)) + "\n" for row in keyed)


def _cell(value: object) -> str:
    """The importer tells "" from nothing, which Python 3.11's `csv` cannot write apart."""
    if isinstance(value, str):
        return '"' + value.replace('"', '""') + '"'
    return "" if value is None else str(value).lower()


def _header(table: Table) -> list[str]:
    properties = [f"{name}:{_TYPES[kind]}" for name, kind in table.properties.items()]
    if isinstance(table, Nodes):
        return [f":ID({table.name})", *properties]
    return [f":START_ID({table.source.name})", f":END_ID({table.target.name})", *properties]


def _arguments(folder: Path) -> Iterator[str]:
    yield "--multiline-fields=true\n"
    yield "--skip-bad-relationships=false\n"
    for table in schema.TABLES:
        option = "nodes" if isinstance(table, Nodes) else "relationships"
        path = str(folder / _file_name(table)).replace("\\", "\\\\").replace('"', '\\"')
        yield f'"--{option}={table.name}={path}"\n'


def _file_name(table: Table) -> str:
    return f"{table.name}.csv"
