"""A model, changed by its user: trained further on a few labels, or given their own words."""

from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from cookgraph.errors import ModelError, UsageError
from cookgraph.extractor.arrays import Arrays, pack
from cookgraph.extractor.model import FEATURE_VERSION, Model
from cookgraph.extractor.model_files import check_replaceable, pack_model
from cookgraph.extractor.workers import Workers
from cookgraph.extractor.workers.with_words import WithWords
from cookgraph.lexicon import using
from cookgraph.records.labels import Labelled


def tune_model(
    model: Model,
    labelled: Sequence[Labelled],
    output: Path | None,
    workers: Workers,
    *,
    words: str = "",
) -> Model:
    """A new model, which is written to `output` if that is given. `words` join the model's own."""
    if not labelled and not words:
        raise UsageError("there is nothing to tune with; give labelled recipes, or a words file")
    if output:
        check_replaceable(output)
    files, words = model.files, "\n".join(filter(None, (model.words, words)))
    names = (archive.removesuffix(".npz") for archive in files.archives)
    parts = {name: files.part(name) for name in names} | words_part(words)
    settings = dict(files.manifest.settings)
    if labelled:
        check_can_train()
        if model.network is None:
            raise ModelError(
                f"model {model.hash} was learned without labels, so it has no network to tune; "
                "tune the starter model, or use `cookgraph learn --labels`"
            )
        from cookgraph.extractor.learning.training.courses import tune_network

        with using(words):
            tuned = tune_network(
                model.network, model.segmenter, labelled, WithWords(workers, words)
            )
        parts["network"] = tuned.to_arrays()
        settings["tuned"] = int(settings.get("tuned") or 0) + len(labelled)
    size = files.manifest.corpus_size
    packed = pack_model(parts, feature_version=FEATURE_VERSION, corpus_size=size, settings=settings)
    new = Model(packed)
    if output:
        new.save(output)
    return new


def words_part(words: str) -> dict[str, Arrays]:
    """The part in which a model keeps a words file; none if that is empty."""
    return {"words": {"lines": pack(words.splitlines())}} if words else {}


def check_can_train() -> None:
    """Refuse to start what a plain install cannot finish."""
    if not (find_spec("jax") and find_spec("optax")):
        raise UsageError("training on labels needs JAX; install cookgraph with its train extra")
