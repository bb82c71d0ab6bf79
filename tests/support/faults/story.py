"""Tests that are written as coroutines, and run where waiting takes no time."""

import inspect
import logging

from tests.support.loopback import fast_forward
from tests.support.loopback.hosted import host


def is_a_fault(record):
    """discord.py logs each lost connection as an error, and aiohttp each that a kill left open."""
    lost = record.name == "discord.shard" or record.getMessage().startswith("Unclosed connection")
    return record.levelno >= logging.ERROR and not lost


def story(test):
    """The test's first argument is a site with a running bot, which must log no error."""

    asked = list(inspect.signature(test).parameters)[1:]

    def run(**parameters):
        caplog = parameters["caplog"]

        async def main():
            async with host() as site:
                await test(site, **{name: parameters[name] for name in asked})

        fast_forward.run(main())
        assert [record for record in caplog.records if is_a_fault(record)] == []

    names = dict.fromkeys(["caplog", *asked])
    kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    run.__signature__ = inspect.Signature([inspect.Parameter(name, kind) for name in names])
    run.__name__ = test.__name__
    return run
