"""Faults that are planted in sound recipes: to measure the checks, and to fit their scorers.

`planting` makes the faults that `measuring` counts. `lessons` makes those that `fitting` learns
from, by `descent`, together with the `verdicts` on real findings.
"""
