"""`cookgraph show`."""

import json
import os
import pty
import subprocess
import sys

import msgspec
import pytest

from cookgraph.drawing import draw
from tests.drawing.sketches import MUFFINS

RICE = {"id": "rice", "title": "Plain rice", "ingredients": ["1 cup rice"], "steps": ["Boil rice."]}


@pytest.fixture(autouse=True)
def two_recipes(tmp_path):
    (tmp_path / "two.jsonl").write_bytes(b"\n".join(map(msgspec.json.encode, [MUFFINS, RICE])))


def test_a_graph_is_drawn_as_it_is_and_a_recipe_is_interpreted(cli):
    done = cli("show", "two.jsonl")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith(f"{draw(MUFFINS)}\n\nPlain rice\n\n1 ●  Boil rice.\n")


def test_a_picture_holds_the_first_of_several_and_says_so(cli, tmp_path):
    done = cli("show", "two.jsonl", "-o", "out.SVG")
    assert (tmp_path / "out.SVG").read_text(encoding="utf-8") == draw(MUFFINS, "svg")
    assert "the first of several, 'Muffins'; choose one with --recipe" in done.stderr


def test_a_recipe_is_chosen_by_its_title(cli):
    done = cli("show", "two.jsonl", "--recipe", "PLAIN", "--format", "mermaid")
    assert done.stdout.startswith("flowchart TD\n  accTitle: Plain rice\n")
    assert done.stderr == ""


def test_with_nothing_to_draw_an_earlier_output_is_kept(cli, tmp_path):
    (tmp_path / "out.svg").write_text("earlier")
    done = cli("show", "two.jsonl", "--recipe", "soup", "-o", "out.svg")
    assert done.returncode == 1
    assert "found no recipe with 'soup' as its id or in its title" in done.stderr
    assert (tmp_path / "out.svg").read_text() == "earlier"


def test_a_kind_of_picture_that_is_not_drawn_is_refused(cli, tmp_path):
    done = cli("show", "two.jsonl", "-o", "out.png")
    assert done.returncode == 2
    assert "write .svg" in done.stderr
    assert not (tmp_path / "out.png").exists()


def test_a_damaged_graph_is_skipped_with_its_reason(cli):
    damaged = msgspec.to_builtins(MUFFINS) | {"uses": [[7, 0]]}
    done = cli("show", "-", input=json.dumps(damaged))
    assert done.returncode == 1
    assert "damaged graph; it refers to food 7" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_terminal_gets_colour_and_its_own_width(tmp_path):
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "cookgraph", "show", "two.jsonl", "--recipe", "muffins"]
    environment = {**os.environ, "TERM": "xterm-256color", "COLUMNS": "30", "NO_COLOR": ""}
    subprocess.run(command, cwd=tmp_path, stdout=terminal, env=environment, check=True)
    shown = os.read(screen, 65536).decode()
    os.close(screen)
    os.close(terminal)
    assert "\x1b[1mPreheat\x1b[0m" in shown
    assert "\x1b[38;5;" in shown
    assert "Pour the milk into the flour" in draw(MUFFINS)
    assert not any("Pour" in line and "flour" in line for line in shown.splitlines())
