"""The trained linker: a small network that finds the actions, the flows and the uses.

`vocabulary` and `tokens` turn a text into integers, and `nodes` and `bounds` list the facts about
its actions and lines. `pairs` makes arrays of those, `layers` is the network, and `decoding` turns
its odds into links. These three have a compiled twin in `native/`, which `runners` prefers.
`model` joins it all.
"""
