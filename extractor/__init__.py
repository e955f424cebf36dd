"""Text to action graph, and the learning of the models that do it."""
