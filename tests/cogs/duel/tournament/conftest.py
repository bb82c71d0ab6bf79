import pytest

from tests.support.tournament import Hall


@pytest.fixture
def hall(w):
    return Hall(w)
