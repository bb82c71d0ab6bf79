import pytest

from tests.support.race import Track


@pytest.fixture
def track(w):
    return Track(w)
