"""Recipes to action graphs, and the learning of the models that do it.

stages/     one recipe, from its text to its graph
learning/   a corpus to a `model`, which `model_files` stores; `starter/` is the one that ships
workers/    many recipes at a time, for `extraction` and learning
ordering/   the second paper, on putting events in order
"""
