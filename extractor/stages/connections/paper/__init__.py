"""*Mise en Place* (Kiddon, Ponnuraj, Zettlemoyer and Choi, 2015), one module for each part.

The connections C of a segmented recipe R are those that maximise P(C) P(R | C). Importing this
package loads numba, so import it only where this method is used.
"""

from cookgraph.extractor.stages.connections.paper.learning import learn_paper
from cookgraph.extractor.stages.connections.paper.model import PaperModel

__all__ = ["PaperModel", "learn_paper"]
