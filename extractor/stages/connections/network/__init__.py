"""The trained linker: a small network that finds the actions, the flows and the uses.

`vocabulary` and `tokens` turn a text into integers, `nodes` and `pairs` describe its actions and
lines, `layers` is the network, `decoding` turns probabilities into links, and `model` joins them.
"""
