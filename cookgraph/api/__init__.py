"""The functions behind the names that `cookgraph` exports."""
