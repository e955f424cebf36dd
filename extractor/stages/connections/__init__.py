"""Clauses to connections: where each food and place that an action takes comes from."""
