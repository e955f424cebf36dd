import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from cookgraph.errors import CookgraphError, ModelError, UsageError
from cookgraph.extractor.learning.corpus import Corpus
from cookgraph.extractor.workers import cluster as cluster_module
from cookgraph.extractor.workers import open_workers
from tests.scale import work


def test_sums_equal_those_of_one_process_to_the_last_bit(workers):
    alone = Corpus.of(work.recipes(5200)).sum(work.count_words, 0.1)
    assert Corpus(work.recipes(5200), workers).sum(work.count_words, 0.1) == alone


def test_results_keep_their_order_and_each_map_its_own_parameters(workers):
    doubled, tripled = (workers.map(work.times, range(30), factor) for factor in (2, 3))
    assert list(zip(doubled, tripled, strict=True)) == [(2 * i, 3 * i) for i in range(30)]


def test_both_workers_work_and_get_the_parameters_once(workers, tmp_path):
    assert len(set(workers.map(work.pid, range(40), 0.05)) - {os.getpid()}) == 2
    log = tmp_path / "arrivals"
    assert list(workers.map(work.length, ["egg"] * 40, work.Arrivals(log))) == [3] * 40
    arrivals = log.read_text().split()
    assert len(arrivals) == len(set(arrivals)) <= 2


def test_only_a_few_shards_are_read_ahead(workers):
    shards = iter(range(1000))
    assert next(workers.map(work.times, shards, 2)) == 0
    assert next(shards) <= 8


def test_workers_use_one_blas_thread(workers):
    assert set(workers.map(work.variable, range(4), "OPENBLAS_NUM_THREADS")) == {"1"}


def test_an_error_in_a_worker_reaches_the_caller_as_itself(workers):
    with pytest.raises(ModelError, match="damaged"):
        list(workers.map(work.fail, range(4), ModelError("damaged")))


def test_a_killed_dask_worker_changes_nothing(cluster, tmp_path):
    marker = tmp_path / "killed"
    with open_workers(scheduler=cluster.scheduler_address) as workers:
        counts = Corpus(work.recipes(5200), workers).sum(work.die_once, marker)
    assert marker.exists()
    assert counts == Corpus.of(work.recipes(5200)).sum(work.count_words, 0.1)


def test_a_run_leaves_no_parameters_on_the_cluster(cluster):
    with open_workers(scheduler=cluster.scheduler_address) as workers:
        list(workers.map(work.times, range(4), 2))
    assert not [name for name in cluster.scheduler.worker_plugins if "cookgraph" in name]


def test_an_absent_scheduler_is_named(monkeypatch):
    monkeypatch.setattr(cluster_module, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unanswered.getsockname()[1]}"
        message = f"no Dask scheduler answers at {address}"
        with pytest.raises(CookgraphError, match=message), open_workers(scheduler=address):
            pass


@pytest.mark.parametrize(
    "options",
    [{"jobs": 0}, {"jobs": 2, "scheduler": "tcp://"}, {"scheduler": "pan://"}, {"scheduler": ""}],
)
def test_senseless_options_are_refused(options):
    with pytest.raises(UsageError), open_workers(**options):
        pass


def test_one_shard_starts_no_process():
    with open_workers(2) as workers:
        assert list(workers.map(work.pid, [0], 0)) == [os.getpid()]


def test_what_every_pool_worker_logs_is_said_once(caplog):
    with open_workers(2) as workers:
        list(workers.map(work.say, range(20), "compiling"))
    assert caplog.messages == ["compiling"]


def test_a_killed_pool_worker_is_one_clear_error(tmp_path):
    with pytest.raises(CookgraphError, match=r"killed.*fewer --jobs"), open_workers(2) as workers:
        Corpus(work.recipes(5200), workers).sum(work.die_once, tmp_path / "killed")


STALLING = """
import sys
from cookgraph.extractor.workers import open_workers
from tests.scale import work
try:
    with open_workers(2) as workers:
        list(workers.map(work.stall, range(20), sys.argv[1]))
except KeyboardInterrupt:
    sys.exit(130)
"""


def stalled_run(folder):
    """A script in its own process group, and its two busy workers."""
    run = subprocess.Popen(
        [sys.executable, "-c", STALLING, folder],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "TMPDIR": str(folder)},
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    while len(busy := list(folder.glob("[0-9]*"))) < 2:
        assert run.poll() is None
        time.sleep(0.05)
    return run, [psutil.Process(int(file.name)) for file in busy]


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_ctrl_c_stops_the_workers_without_a_word(tmp_path):
    run, workers = stalled_run(tmp_path)
    os.killpg(run.pid, signal.SIGINT)
    assert run.communicate(timeout=60)[1] == b""
    assert run.returncode == 130
    assert all(map(is_gone, workers))
    assert not list(tmp_path.glob("cookgraph-*"))


def test_workers_do_not_outlive_a_killed_parent(tmp_path):
    run, workers = stalled_run(tmp_path)
    run.kill()
    # The workers hold the pipe open for as long as they live.
    assert run.communicate(timeout=60)[1] == b""
    assert all(map(is_gone, workers))
    assert not list(tmp_path.glob("cookgraph-*"))


@pytest.mark.parametrize(
    ("asked", "has"),
    [("cookgraph_missing:__version__", "no cookgraph"), ("os:name", "cookgraph posix")],
)
def test_a_dask_worker_with_other_code_is_named(cluster, monkeypatch, asked, has):
    monkeypatch.setattr(cluster_module, "_VERSION", (cluster_module._VERSION[0], asked))
    with (
        open_workers(scheduler=cluster.scheduler_address) as workers,
        pytest.raises(CookgraphError, match=f"worker at tcp://.* has {has}; install cookgraph"),
    ):
        list(workers.map(work.times, range(4), 2))
