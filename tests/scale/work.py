"""Work for the tests to send to other processes, which have to be able to import it."""

import logging
import os
import signal
import time
from collections import Counter
from pathlib import Path

from cookgraph.records.recipe import Recipe


def recipes(count):
    return (Recipe(id=str(i), steps=(f"Boil {i % 7} eggs.",)) for i in range(count))


def count_words(shard, weight):
    """Counts, and a sum of floats that would differ if it were added in another order."""
    words = Counter(word for recipe in shard for word in recipe.steps[0].split())
    return words, sum(weight / (1 + int(recipe.id)) for recipe in shard)


def ids(shard, _):
    return [recipe.id for recipe in shard]


def length(shard, _):
    return len(shard)


def times(shard, factor):
    return shard * factor


def pid(_, seconds):
    time.sleep(seconds)
    return os.getpid()


def variable(_, name):
    return os.environ.get(name)


def fail(_, error):
    raise error


def say(_, message):
    logging.getLogger("cookgraph").warning(message)
    time.sleep(0.05)


def die_once(shard, marker):
    """Count words, but kill the first worker that is given the third shard."""
    if shard[0].id == "1000" and not marker.exists():
        marker.touch()
        os.kill(os.getpid(), signal.SIGKILL)
    return count_words(shard, 0.1)


def stall(_, folder):
    Path(folder, str(os.getpid())).touch()
    time.sleep(600)


class Arrivals:
    """Parameters that add a line to a file whenever they arrive in a process."""

    def __init__(self, file):
        self.file = file

    def __setstate__(self, state):
        self.file = state["file"]
        with self.file.open("a") as file:
            print(os.getpid(), file=file)
