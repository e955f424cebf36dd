"""What a user gets from `pip install`."""

import ast
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
STAGES = ("crawler", "extractor", "graphdb", "queries")


def source_files():
    """Each file of the package, by its name in the wheel."""
    return {
        ("cookgraph/" if top in STAGES else "") + path.relative_to(ROOT).as_posix(): path
        for top in ("cookgraph", *STAGES)
        for path in (ROOT / top).rglob("*")
        if path.is_file() and not re.search(r"/(__pycache__|\.)|\.so$", str(path.relative_to(ROOT)))
    }


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built by way of an sdist, from a copy that lacks the links to the stages."""
    copy = tmp_path_factory.mktemp("source")
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    for path in source_files().values():
        target = copy / path.relative_to(ROOT)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, target)
    command = [sys.executable, "-m", "build", "--no-isolation"]
    done = subprocess.run(command, cwd=copy, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    with zipfile.ZipFile(next(copy.glob("dist/*.whl"))) as archive:
        yield archive


def test_wheel_holds_every_file_of_the_package(wheel):
    """On failure, add the package or the kind of file under [tool.setuptools]."""
    files = {name for name in wheel.namelist() if not re.search(r"\.dist-info/|\.so$", name)}
    assert files == set(source_files())


def test_the_smallest_install_runs_the_page_on_embedding(wheel, tmp_path):
    """In a Python that sees only the wheel and the libraries that the page names."""
    page = (ROOT / "docs" / "embedding.md").read_text("utf-8")
    wheel.extractall(tmp_path)
    for name in re.search(r"--no-deps \. (.*)", page)[1].split():
        library = distribution(name)
        for top in {file.parts[0] for file in library.files} - {"..", "__pycache__"}:
            (tmp_path / top).symlink_to(library.locate_file(top))
    code = f"""import sys; sys.path.append({str(tmp_path)!r})
{re.search(r"```python(.*?)```", page, re.DOTALL)[1]}
graph = cookgraph.interpret(recipe)
assert cookgraph.amounts(graph).uses and cookgraph.shop(graph)
for to in ("record", "markdown", "cooklang", "jsonld", "mealie"):
    assert "leek" in cookgraph.convert(recipe, to=to, units="metric")[0].text
"""
    done = subprocess.run([sys.executable, "-I", "-S", "-c", code], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_every_imported_library_is_a_declared_dependency():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    requirements = [
        *project["dependencies"],
        *extras["cluster"],
        *extras["py2neo"],
        *extras["networkx"],
        *extras["train"],
    ]
    declared = {name for text in requirements for name in re.findall(r"[a-z][\w-]+", text)}
    imported = set()
    for path in source_files().values():
        for node in ast.walk(ast.parse(path.read_bytes())) if path.suffix == ".py" else ():
            if isinstance(node, ast.Import):
                imported |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.partition(".")[0])
    libraries = packages_distributions()
    outside = imported - sys.stdlib_module_names - {"cookgraph"}
    assert {libraries[name][0].lower().replace("_", "-") for name in outside} - declared == set()
