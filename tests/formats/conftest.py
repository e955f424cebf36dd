"""Write a file, and read it back."""

import pytest

import cookgraph


class Reader:
    """Call it with a name and content. `skipped` then holds the messages."""

    def __init__(self, folder, caplog):
        self.folder = folder
        self._caplog = caplog

    def __call__(self, name, content, **options):
        self._caplog.clear()
        return list(cookgraph.read(self.write(name, content), **options))

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def titles(self, name, content, **options):
        return [recipe.title for recipe in self(name, content, **options)]

    @property
    def skipped(self):
        lines = [line for line in self._caplog.messages if line.startswith("skipped ")]
        return [line.removeprefix("skipped ").replace(f"{self.folder}/", "") for line in lines]


@pytest.fixture
def read(tmp_path, caplog):
    return Reader(tmp_path, caplog)
