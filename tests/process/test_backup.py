import asyncio
import shutil
from pathlib import Path

from bot.db import files
from tests.process.play import guess_wrong, seated
from tests.support.loopback.stored import Stored


async def test_a_copy_taken_during_play_can_be_restored(site):
    bot = await site.start()
    alice = await seated(site)
    await guess_wrong(site, alice)
    as_copied = site.stored.game_of(alice)

    copy = Stored(site.folder / "copy.db")
    backup = await site.launch("backup", str(copy.path))

    async def keep_playing():
        while backup.running:
            await guess_wrong(site, await seated(site))

    await asyncio.gather(keep_playing(), keep_playing())
    assert await backup.exited() == 0
    assert [path.name for path in site.folder.glob("copy*")] == ["copy.db"]
    assert files.damage(copy.path) == []
    assert copy.count("matches") == copy.count("seats") > 1

    await guess_wrong(site, alice)
    # A crash is the harder case: it leaves a log of changes that the copy does not have.
    await bot.kill()
    for suffix in ("-wal", "-shm"):
        Path(f"{site.stored.path}{suffix}").unlink()  # noqa: ASYNC240
    shutil.copyfile(copy.path, site.stored.path)

    site.loopback.channels.expire_nonces()  # A restore takes a few minutes.
    await site.start()
    assert site.stored.game_of(alice) == as_copied
    assert site.stored.rows("PRAGMA journal_mode") == [("wal",)]
    await guess_wrong(site, alice)
    assert files.damage(site.stored.path) == []
