"""A learned model, whose parts are unpacked when they are first needed."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from cookgraph.extractor.arrays import unpack
from cookgraph.extractor.learning.knowledge import LearnedKnowledge
from cookgraph.extractor.model_files import ModelFiles, read_model, without_part, write_model
from cookgraph.extractor.parser import Parser
from cookgraph.extractor.stages.connections.kitchen import KitchenModel
from cookgraph.extractor.stages.segmentation import Segmenter
from cookgraph.extractor.stages.segmentation.nouns import Nouns
from cookgraph.extractor.stages.segmentation.verb_tagger import VerbTagger
from cookgraph.extractor.stages.timing.typical import TypicalDurations
from cookgraph.records.knowledge import Knowledge

if TYPE_CHECKING:
    from cookgraph.extractor.ordering.model import OrderingModel
    from cookgraph.extractor.stages.connections.network.model import Network

# Raised when a stored key comes to mean something else. Older models must still load.
# Version 2 adds the parts `network` and `words`, without which a model would read differently.
FEATURE_VERSION = 2

STARTER = Path(__file__).with_name("starter")


class Model:
    """What `learn` returns. Only `hash` and `save` are public."""

    def __init__(self, files: ModelFiles) -> None:
        self.files = files

    def __reduce__(self) -> tuple[Callable[[ModelFiles], "Model"], tuple[ModelFiles]]:
        return Model, (self.files,)  # workers get the compressed parts, not the unpacked ones

    def __repr__(self) -> str:
        return f"<Model {self.hash}, from {self.files.manifest.corpus_size:,} recipes>"

    @property
    def hash(self) -> str:
        """The hash of its content, as graph records give it."""
        return self.files.manifest.hash

    def save(self, folder: str | PathLike[str]) -> None:
        """Write the model as a folder, in place of any model that is there."""
        write_model(self.files, Path(folder))

    @cached_property
    def segmenter(self) -> Segmenter:
        """The verbs and nouns."""
        part = self.files.part
        return Segmenter(VerbTagger.from_arrays(part("verbs")), Nouns.from_arrays(part("nouns")))

    @cached_property
    def parser(self) -> Parser:
        """The segmenter with the connection model of the method that was learned."""
        arrays = self.files.part("connections")
        if self.files.manifest.settings["method"] == "paper":
            from cookgraph.extractor.stages.connections.paper import PaperModel

            paper = PaperModel.from_arrays(arrays)
            return Parser(replace(self.segmenter, finder=paper.finder), paper, model=self.hash)
        return Parser(self.segmenter, KitchenModel.from_arrays(arrays), self.network, self.hash)

    @cached_property
    def network(self) -> "Network | None":
        """The trained linker, in a model that was learned with labels."""
        from cookgraph.extractor.stages.connections.network.model import Network

        return Network.from_arrays(self.files.part("network")) if self._has("network") else None

    @cached_property
    def words(self) -> str:
        """The user's own words, which are in force whenever the model reads."""
        return "\n".join(unpack(self.files.part("words")["lines"])) if self._has("words") else ""

    def _has(self, part: str) -> bool:
        return f"{part}.npz" in self.files.archives

    @cached_property
    def learned(self) -> LearnedKnowledge:
        """The tables of cooking knowledge."""
        return LearnedKnowledge.from_arrays(self.files.part("knowledge"))

    @property
    def knowledge(self) -> Knowledge:
        """The same, as a database takes them."""
        return self.learned.as_record(self.hash)

    @cached_property
    def typical(self) -> TypicalDurations:
        """How long things usually take."""
        return TypicalDurations.from_arrays(self.files.part("durations"))

    @cached_property
    def ordering(self) -> "OrderingModel":
        """The models that put a bag of events in order."""
        from cookgraph.extractor.ordering.model import OrderingModel

        return OrderingModel.from_arrays(self.files.part("ordering"))


ModelLike = Model | str | PathLike[str] | None


def load_model(model: ModelLike = None) -> Model:
    """The model in a folder or, by default, the starter model.

    Unless a folder has such a name, "starter" is that too, and "quick" is the starter without its
    network: less often right, and with no confidence, but a little faster.
    """
    if isinstance(model, Model):
        return model
    if model is None:
        return _starter()
    built_in = {"starter": _starter, "quick": _quick}.get(str(model))
    return built_in() if built_in and not Path(model).exists() else _read(Path(model))


def _read(folder: Path) -> Model:
    return Model(read_model(folder, feature_version=FEATURE_VERSION))


@cache
def _starter() -> Model:
    return _read(STARTER)


@cache
def _quick() -> Model:
    return Model(without_part(_starter().files, "network"))
