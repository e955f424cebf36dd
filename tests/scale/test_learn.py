"""A whole `learn` gives one model, wherever it runs and whatever befalls it."""

import logging
import os
import signal
from pathlib import Path

import pytest

from cookgraph.api.reading import found_in
from cookgraph.extractor.learning import corpus
from cookgraph.extractor.learning.course import learn_model
from cookgraph.extractor.workers import InProcess, open_workers
from cookgraph.records.skips import Skips

RECIPES = sorted((Path(__file__).parents[2] / "examples" / "recipes").iterdir())[:12]


def learn(workers, output=None):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(corpus, "SHARD_SIZE", 2)
        return learn_model(found_in(RECIPES, Skips()), output, Skips(), workers, rounds=2).hash


@pytest.fixture(scope="module")
def alone():
    return learn(InProcess())


class Mishap:
    """Workers to which something happens in the middle of a round."""

    def __init__(self, workers, caplog, round, happen):
        self.workers, self.caplog, self.round, self.happen = workers, caplog, round, happen
        self.happened = False
        caplog.set_level(logging.INFO, "cookgraph")

    def map(self, work, shards, parameters):
        for result in self.workers.map(work, shards, parameters):
            if f"round {self.round}" in self.caplog.messages and not self.happened:
                self.happened = True
                self.happen()
            yield result


def test_a_cluster_that_loses_a_worker_learns_the_same_model(alone, cluster, caplog):
    def kill():
        os.kill(cluster.workers[0].pid, signal.SIGKILL)

    with open_workers(scheduler=cluster.scheduler_address) as workers:
        unlucky = Mishap(workers, caplog, 1, kill)
        assert learn(unlucky) == alone
    assert unlucky.happened


def test_an_interrupted_run_resumes_after_its_last_finished_round(alone, caplog, tmp_path):
    def interrupt():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        learn(Mishap(InProcess(), caplog, 2, interrupt), tmp_path / "model")
    assert learn(InProcess(), tmp_path / "model") == alone
    assert "resuming: round-1" in caplog.text
    assert "resuming: round-2" not in caplog.text
    assert [path.name for path in tmp_path.iterdir()] == ["model"]
