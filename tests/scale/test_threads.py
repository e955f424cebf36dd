"""The limit on BLAS threads, when several of the caller's threads want it."""

import numpy as np  # noqa: F401 - it loads BLAS
from threadpoolctl import threadpool_info, threadpool_limits

from cookgraph.extractor.workers.threads import one_thread


def blas_threads():
    return [pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"]


def test_the_limit_lasts_until_its_last_user_leaves_and_no_longer():
    with threadpool_limits(2, "blas"):
        usual = blas_threads()
        first, second = one_thread(), one_thread()
        first.__enter__()
        second.__enter__()
        first.__exit__(None, None, None)
        assert 1 in blas_threads()
        second.__exit__(None, None, None)
        assert blas_threads() == usual
