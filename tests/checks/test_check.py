"""`cookgraph check` and `cookgraph.check`."""

import csv
import json
from pathlib import Path

import msgspec
import pytest

from cookgraph import check, interpret
from cookgraph.errors import CookgraphError

EXAMPLES = Path(__file__).parents[2] / "examples" / "recipes"
RICE = {"id": "rice", "ingredients": ["1 cup rice"], "steps": ["Boil the rice."]}
GRATIN = {
    "id": "gratin",
    "title": "Gratin",
    "ingredients": ["4 potatoes", "2 leeks"],
    "steps": ["Slice the potatoes. Add the cheddar.", "Bake for 1 hour."],
}
KINDS = ["unused-ingredient", "unlisted-food", "cold-oven"]


@pytest.fixture
def run(cli):
    def on(recipes, *options):
        lines = b"\n".join(map(msgspec.json.encode, recipes)).decode()
        return cli("check", "-", "--jobs", 1, *options, input=lines)

    return on


def test_findings_come_in_reading_order_and_quote_their_place():
    line, *in_steps = findings = check(RICE, GRATIN)
    assert [(f.id, f.kind) for f in findings] == [("gratin", kind) for kind in KINDS]
    assert (line.quote, line.step) == (GRATIN["ingredients"][line.line], None)
    assert [GRATIN["steps"][f.step][f.start : f.end] for f in in_steps] == [
        f.quote for f in in_steps
    ]


def test_a_graph_a_list_and_a_file_give_the_same_findings(tmp_path):
    path = tmp_path / "gratin.json"
    path.write_text(json.dumps(GRATIN))
    assert check(interpret(GRATIN)) == check([RICE, GRATIN]) == check(path) == check(GRATIN)


def test_an_unreadable_recipe_is_an_error_unless_asked_otherwise():
    recipes = [{"title": "No steps", "ingredients": ["rice"]}, GRATIN]
    with pytest.raises(CookgraphError):
        check(recipes)
    assert check(recipes, strict=False) == check(GRATIN)


def test_the_examples_are_clean():
    assert check(EXAMPLES) == []


def test_table(run):
    done = run([RICE, GRATIN])
    header, _, *rows = (" ".join(line.split()) for line in done.stdout.splitlines())
    assert done.returncode == 3
    assert header == "recipe place kind message quote"
    assert rows[0] == "Gratin ingredient 2 unused-ingredient no step uses the leek 2 leeks"
    assert len(rows) == 3
    assert "checked 2 recipes, 0 skipped: 3 findings in 1" in done.stderr


def test_json_holds_what_the_api_returns(run):
    done = run([GRATIN], "--format", "json")
    assert done.returncode == 3
    assert json.loads(done.stdout) == msgspec.to_builtins(check(GRATIN))


def test_csv_text_stays_text(run):
    title, line = '=SUM(1,"2")', "+2 leeks, \x1b[31msliced"
    done = run([{**RICE, "title": title, "ingredients": ["rice", line]}], "--format", "csv")
    [row] = csv.DictReader(done.stdout.splitlines())
    assert (row["title"], row["line"], row["step"]) == (f"'{title}", "1", "")
    assert row["quote"].startswith("'+2 leeks, ")
    assert "\x1b" not in done.stdout


@pytest.mark.parametrize(
    ("format", "output"),
    [("table", ""), ("json", "[]\n"), ("csv", "id,title,kind,message,quote,step,start,end,line\n")],
)
def test_no_findings(run, format, output):
    done = run([RICE], "--format", format)
    assert (done.returncode, done.stdout) == (0, output)


def test_graphs_and_recipes_keep_their_order_on_any_number_of_workers(run):
    mixed = [{**GRATIN, "id": "a"}, interpret({**GRATIN, "id": "b"}), {**GRATIN, "id": "c"}]
    one, two = (run(mixed, "--format", "json", "--jobs", jobs).stdout for jobs in (1, 2))
    assert one == two
    assert "".join(finding["id"] for finding in json.loads(one)) == "aaabbbccc"


def test_a_skipped_recipe_is_counted_and_fails_a_strict_run(run):
    recipes = [RICE, {"title": "No steps"}]
    done = run(recipes)
    assert done.returncode == 0
    assert "1 skipped" in done.stderr
    assert run(recipes, "--strict").returncode == 1


def test_nothing_to_check_is_a_failure(run):
    done = run([{"title": "No steps"}])
    assert (done.returncode, done.stdout) == (1, "")
    assert "Traceback" not in done.stderr
