"""Event ordering: given a bag of events or sentences, the order in which they happen."""
