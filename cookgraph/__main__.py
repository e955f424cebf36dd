"""`python -m cookgraph`."""

from cookgraph.cli import main

if __name__ == "__main__":
    main()
