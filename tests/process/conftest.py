import os
import signal
import sys

import pytest

from tests.support.loopback.hasty import HASTY
from tests.support.loopback.site import install


@pytest.fixture(autouse=True)
def _linux_only():
    if sys.platform != "linux":
        pytest.skip("needs signals, process groups and /proc")


@pytest.fixture(autouse=True, scope="session")
def _children_hear_sigint():
    """A background job ignores SIGINT, and so would all that it starts. No handler is passed on."""
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda *_: None)


@pytest.fixture
async def site(monkeypatch):
    # The loopback has no TLS, and loading the root certificates takes an eighth of a bot's start.
    monkeypatch.setenv("SSL_CERT_FILE", os.devnull)
    async with install() as site:
        yield site
    for process in site.processes:
        print(process.log)  # Shown if the test fails.


@pytest.fixture
async def bot(site):
    """A running bot that sweeps and retries every second."""
    return await site.start(HASTY)


@pytest.fixture
def loopback(site):
    return site.loopback
