"""Every page asks which languages have its address, and the answers are kept."""

import gc
import tracemalloc
from uuid import uuid4

import pytest

from heritage.core.tourist_path import has_path


def bytes_kept_for_each(paths):
    has_path(paths.pop())  # The first also compiles the routes.
    tracemalloc.start()
    try:
        # Made here, as a request's is, so that keeping the address itself is counted.
        assert all(has_path(path.encode().decode()) for path in paths)
        gc.collect()
        return tracemalloc.get_traced_memory()[0] / len(paths)
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    "pattern", ["/fr/play/xam-huong/game/{}/", "/fr/" + "x" * 20_000 + "{}/"], ids=["game", "long"]
)
def test_a_new_address_costs_little_memory(pattern):
    assert bytes_kept_for_each([pattern.format(uuid4()) for _ in range(200)]) < 2000
