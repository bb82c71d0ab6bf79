import pytest

from tests.chat.race.track import Track


@pytest.fixture
def track(w):
    return Track(w)
