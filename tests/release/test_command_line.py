"""What all commands share."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

import cookgraph
from cookgraph.cli import COMMANDS, app
from tests.release.odd_recipes import EXAMPLES

MANUAL = Path(__file__).parents[2] / "docs" / "commands.md"


def test_version(cli):
    assert cli("--version").stdout == f"cookgraph {cookgraph.__version__}\n"


def test_help_lists_every_command_and_loads_no_stage():
    command = [sys.executable, "-X", "importtime", "-m", "cookgraph", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert re.findall(r"^  ([a-z]+)  ", done.stdout, re.MULTILINE) == list(COMMANDS)
    loaded = {line.split()[-1] for line in done.stderr.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"numpy", "rich", "scrapy", "flask", "jinja2", "ladybug", "lxml"}


def test_help_writes_arguments_as_the_manual_does():
    text = CliRunner().invoke(app, ["ask", "--help"], prog_name="cookgraph").output
    assert text.startswith("Usage: cookgraph ask [OPTIONS] [NAME] [KEY=VALUE]...\n")
    assert "<list[str]>" not in text


@pytest.mark.parametrize("name", COMMANDS)
def test_manual_has_the_command_and_each_of_its_options(name):
    [row] = re.findall(rf"^\| `{name}[ `].*", MANUAL.read_text("utf-8"), re.MULTILINE)
    options = [p.opts for p in typer.main.get_command(app).commands[name].params]
    flags = [min(opts, key=len) if "-o" in opts else opts[0] for opts in options]
    assert set(re.findall(r"(?<![\w-])--?[a-z-]+", row)) == {f for f in flags if f[0] == "-"}


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["read", EXAMPLES / "muffins.md"], 0),
        (["read", "missing.md"], 1),
        (["read"], 2),
        (["cook"], 2),
        (["read", "-", "--encoding", "runes"], 2),
    ],
)
def test_exit_status(cli, arguments, status):
    done = cli(*arguments)
    assert done.returncode == status
    assert "Traceback" not in done.stderr


def test_output_to_a_pipe_is_utf_8_in_any_locale(cli):
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    assert "title=…" in cli("ask", "--format", "csv", env=environment, encoding="utf-8").stdout


def test_messages_cannot_steer_the_terminal(cli):
    assert cli("read", "a\x1b[2J.md").stderr == "error: a [2J.md: no such file or directory\n"
