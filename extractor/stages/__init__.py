"""The stages of one recipe, in order. `parser` and `interpreter` run them over a `document`.

text/           tokens and sentences
ingredients/    the lines of the list
segmentation/   the verbs, and the phrases around each
connections/    the flows and uses, within what a person has decided (`fixing`)
assembly        the graph record
details/        durations, temperatures, techniques, conditions and tools
timing/         what must wait for what
"""
