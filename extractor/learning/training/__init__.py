"""Training the network: first on the graphs learned without labels, and then on labels.

Only `descent` imports JAX, which the `train` extra installs.
"""
