"""The embedded store: one Ladybug file, which needs no server."""
