"""The default method: a small graph network that scores every pair of a bag in its context."""
