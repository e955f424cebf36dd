import os
import subprocess
import sys

import pytest

KERNELS = """
from cookgraph.extractor.compiling import kernel

@kernel
def double(x):
    return 2 * x

@kernel
def quadruple(x):
    return double(double(x))
"""
SCRIPT = """
import logging, sys, cookgraph
logging.basicConfig(level=logging.INFO)
cookgraph.__path__.append(sys.argv[1])
from cookgraph.kernels import quadruple
print(quadruple(3))
"""


@pytest.fixture
def compilations(tmp_path):
    """Use two kernels in a fresh process, and count the times it says that it compiles."""
    (tmp_path / "kernels.py").write_text(KERNELS)
    # A file in the place of a folder stops root as well, which permissions would not.
    (tmp_path / "__pycache__").touch()

    def run(cache):
        env = {**os.environ, "HOME": str(cache), "XDG_CACHE_HOME": str(cache)}
        env.pop("NUMBA_CACHE_DIR", None)
        command = [sys.executable, "-c", SCRIPT, tmp_path]
        done = subprocess.run(command, env=env, capture_output=True, text=True)
        assert done.stdout == "12\n", done.stderr
        return done.stderr.count("compiling the inner loops")

    return run


def test_a_read_only_package_compiles_once_and_says_so(compilations, tmp_path):
    assert [compilations(tmp_path / "cache") for _ in range(2)] == [1, 0]


def test_with_nowhere_to_cache_it_still_runs(compilations, tmp_path):
    assert compilations(tmp_path / "__pycache__") == 1
