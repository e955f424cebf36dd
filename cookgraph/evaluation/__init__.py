"""Measuring the models on data that they did not learn from."""
