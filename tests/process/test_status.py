import json
import time

from bot.db import files
from bot.ops.environment import Settings
from bot.ops.status import examine
from tests.process.play import at_rest, seated
from tests.support.loopback.hasty import HASTY
from tests.support.loopback.stored import Stored
from tests.support.loopback.waiting import until


def status(site):
    return examine(Settings.model_construct(database=site.stored.path), time.time())


def states(site):
    return [shard.state for shard in status(site).shards]


async def test_it_follows_the_bot_from_its_start_to_kill_9(site, loopback):
    bot = await site.start(HASTY, WORDSPAR_BACKUPS="copies", WORDSPAR_SHARD_COUNT="2")
    await until(lambda: status(site).ok and status(site).last_backup)
    await seated(site)
    await at_rest(site)
    asked = await site.launch("status", "--json", DISCORD_TOKEN="")
    assert await asked.exited() == 0
    told = json.loads(asked.log)
    assert told["shards"] == [{"id": 0, "state": "connected"}, {"id": 1, "state": "connected"}]
    assert (told["ok"], told["servers"], told["live_games"]) == (True, 2, 1)
    (copy,) = (site.folder / "copies").iterdir()
    assert told["last_backup"] == str(copy)
    assert files.damage(copy) == []
    assert Stored(copy).rows("PRAGMA user_version") == [(len(files.migrations()),)]

    loopback.gateway.greeting.clear()
    await loopback.gateway.sessions[1].socket.close(code=4000)
    await until(lambda: states(site) == ["connected", "disconnected"])
    loopback.gateway.greeting.set()
    await until(lambda: status(site).ok)

    await bot.kill()
    asked = await site.launch("status")
    assert await asked.exited() == 1
    assert "Shard 0: stopped\nShard 1: stopped\nServers: unknown\nLive games: 1" in asked.log
    assert str(copy) in asked.log
