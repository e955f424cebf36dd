import logging
from dataclasses import dataclass

import numpy as np
import pytest

from cookgraph.extractor.learning.checkpoints import Checkpoints, checkpoints_for


@dataclass
class Weight:
    value: float

    def to_arrays(self):
        return {"value": np.array(self.value, np.float16)}

    @classmethod
    def from_arrays(cls, arrays):
        return cls(float(arrays["value"]))


def rounds(checkpoints, stop_in=None):
    """Three rounds, each on the last. Returns the result and the rounds that were computed."""
    weight, computed = Weight(1), []
    for number in (1, 2, 3):

        def compute(number=number, weight=weight):
            if number == stop_in:
                raise KeyboardInterrupt
            computed.append(number)
            return Weight(weight.value / 3 + 0.1)

        weight = checkpoints.step(f"round-{number}", Weight, compute)
    return weight, computed


def learn(model, corpus="abc", settings=None, stop_in=None):
    with checkpoints_for(model, corpus, settings or {}) as checkpoints:
        return rounds(checkpoints, stop_in)


@pytest.fixture
def interrupted(tmp_path):
    with pytest.raises(KeyboardInterrupt):
        learn(tmp_path / "model", stop_in=3)
    return tmp_path / "model"


def test_an_interrupted_run_resumes_and_ends_as_an_unbroken_one(interrupted, caplog):
    caplog.set_level(logging.INFO, "cookgraph")
    unbroken, _ = rounds(Checkpoints())
    assert learn(interrupted) == (unbroken, [3])
    assert "resuming: round-2" in caplog.text
    assert not list(interrupted.parent.iterdir())


@pytest.mark.parametrize("change", [{"corpus": "xyz"}, {"settings": {"method": "paper"}}])
def test_another_corpus_or_setting_starts_afresh(interrupted, change):
    assert learn(interrupted, **change)[1] == [1, 2, 3]


@pytest.mark.parametrize("kept", [0, 3, 60])
def test_a_damaged_round_is_learned_again(interrupted, kept):
    (file,) = interrupted.parent.glob("*/round-2*")
    file.write_bytes(file.read_bytes()[:kept])
    assert learn(interrupted)[1] == [2, 3]


def test_a_run_that_fails_in_its_first_round_leaves_nothing(tmp_path):
    with pytest.raises(KeyboardInterrupt):
        learn(tmp_path / "model", stop_in=1)
    assert not list(tmp_path.iterdir())
