import asyncio

import pytest

from bot.db import files
from tests.process.play import a_miss, guess_wrong, seated

resource = pytest.importorskip("resource")


async def test_a_full_disk_stores_nothing_by_halves(site, loopback):
    bot = await site.start()
    winners = [await seated(site) for _ in range(5)]
    games = [site.stored.game_of(member) for member in winners]
    newcomer = loopback.member()

    def play():
        guesses = (
            member.slash("guess", word=game.setup["secret"])
            for member, game in zip(winners, games, strict=True)
        )
        return asyncio.gather(*guesses, newcomer.say("!secret"))

    # Room for one more page of the log, so that each commit fails part of the way through.
    room = site.stored.path.with_name("wordspar.db-wal").stat().st_size + 5000
    usual = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (room, usual[1]))
    assert all(answer.refused for answer in await play())
    assert [site.stored.game_of(member) for member in winners] == games
    assert site.stored.count("results") == 0
    assert site.stored.count("matches") == len(winners)
    assert "```" in (await winners[0].say("!board")).text

    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, usual)
    assert not any(answer.refused for answer in await play())
    assert site.stored.count("results") == len(winners)
    assert files.damage(site.stored.path) == []
    assert "Traceback" not in bot.log


async def test_a_locked_database_refuses_every_waiting_move_and_still_reads(site):
    bot = await site.start()
    # Were each to sit out the lock in turn, the last would wait longer than `slash` does.
    members = await asyncio.gather(*(seated(site) for _ in range(40)))
    with site.stored.locked():
        answers = await asyncio.gather(*(m.slash("guess", word=a_miss(site, m)) for m in members))
        assert all(answer.refused for answer in answers)
        assert "```" in (await members[0].say("!board")).text
    assert site.stored.count("moves") == 0
    await guess_wrong(site, members[0])
    assert "Traceback" not in bot.log
