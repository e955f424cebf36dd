"""The ways to order a bag."""

from enum import StrEnum


class Method(StrEnum):
    """A model and its decoder. All but the first are the slides'."""

    NETWORK = "network"
    PERCEPTRON = "perceptron"
    ILP = "ilp"
    LOG_LINEAR = "log-linear"
    GREEDY_PERCEPTRON = "greedy-perceptron"
    GREEDY_LOG_LINEAR = "greedy-log-linear"

    @property
    def is_greedy(self) -> bool:
        """Whether it takes the best next event each time, and never looks for the best order."""
        return self in (Method.GREEDY_PERCEPTRON, Method.GREEDY_LOG_LINEAR)
