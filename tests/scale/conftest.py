"""A real process pool, and a real Dask scheduler with worker processes on loopback."""

import pytest
from distributed import LocalCluster

from cookgraph.extractor.workers import open_workers


@pytest.fixture(scope="module")
def cluster():
    with LocalCluster(
        host="127.0.0.1",
        n_workers=2,
        threads_per_worker=1,
        dashboard_address="127.0.0.1:0",
    ) as cluster:
        yield cluster


@pytest.fixture(scope="module", params=["pool", "cluster"])
def workers(request):
    if request.param == "pool":
        options = {"jobs": 2}
    else:
        options = {"scheduler": request.getfixturevalue("cluster").scheduler_address}
    with open_workers(**options) as workers:
        yield workers
