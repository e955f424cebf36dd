"""Verdicts on the suspects of untouched training recipes, from verdicts.txt."""

from functools import cache
from importlib.resources import files
from zlib import crc32

from cookgraph.checks.scorers import Suspect


def key_of(suspect: Suspect) -> str:
    """The recipe's id, the kind, and a checksum that stands in for the suspect's text."""
    return f"{suspect.finding.id} {suspect.finding.kind} {crc32(suspect.mark.encode()):08x}"


@cache
def verdicts() -> dict[str, str]:
    """By key: "true", "false" or "unclear"."""
    lines = files(__package__).joinpath("verdicts.txt").read_text("utf-8").splitlines()
    rows = (line.rpartition(" ") for line in lines if not line.startswith("#"))
    return {key: verdict for key, _, verdict in rows}
