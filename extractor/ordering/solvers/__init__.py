"""From scores to the best order."""
