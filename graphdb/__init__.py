"""The schema, graphs as rows, and the two stores."""
