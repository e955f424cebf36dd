"""Learning a model from a `corpus`. `course` is the whole of it, and resumes from `checkpoints`.

    training/, tuning   the network, with labels
    knowledge/          what the graphs say about cooking

What learns without labels lies beside the stage that uses it.
"""
