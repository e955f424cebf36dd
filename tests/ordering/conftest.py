import pytest

from cookgraph.extractor.learning.corpus import Corpus
from cookgraph.extractor.model_files import from_archive, to_archive
from cookgraph.extractor.ordering.learning import learn_ordering
from cookgraph.extractor.ordering.model import OrderingModel
from tests.ordering.procedures import REPAIRS, first_words


@pytest.fixture(scope="session")
def stored_repairs():
    return to_archive(learn_ordering(Corpus.of(REPAIRS), first_words).to_arrays())


@pytest.fixture(scope="session")
def repairs_model(stored_repairs):
    return OrderingModel.from_arrays(from_archive(stored_repairs))
