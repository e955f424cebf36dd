"""Fixtures for every test."""

import logging
import os
import subprocess
import sys

import pytest

pytest_plugins = ["tests.neo4j"]

os.environ.pop("COOKGRAPH_DB", None)  # no test may reach a database that someone really uses


@pytest.fixture
def caplog(caplog):
    """Only what cookgraph logs: a Dask scheduler of an earlier test may still be talking."""
    ours = logging.Filter("cookgraph")
    caplog.handler.addFilter(ours)
    yield caplog
    caplog.handler.removeFilter(ours)


@pytest.fixture
def cli(tmp_path):
    """Run `cookgraph` as a user would, in an empty folder."""

    def run(*arguments, **options):
        command = [sys.executable, "-m", "cookgraph", *map(str, arguments)]
        options = {"timeout": 600, **options}  # a command that hangs fails its test
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, **options)

    return run
