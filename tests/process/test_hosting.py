"""Setting up, checking and restoring, as real processes.

With WHEEL_PYTHON set to the Python of another environment, they use the Wordspar installed there.
"""

import asyncio
import json
import os
import time
from datetime import UTC, datetime

from bot.client import PERMISSIONS
from bot.db import files
from bot.ops.environment import Settings
from bot.ops.status import examine
from tests.process.play import guess_wrong, seated
from tests.support.loopback.rest import TOKEN
from tests.support.loopback.stored import Stored
from tests.support.loopback.waiting import until

OTHER_SETTINGS = "# Mine\nWORDSPAR_PREFIX=?\n"


async def wordspar(site, *arguments, typed=(), status=0, **settings):
    process = await site.launch(*arguments, **settings)
    process.type(*typed)
    assert await process.exited(40) == status, process.log
    assert TOKEN not in process.log
    return process.log


async def set_up(site, *typed, status=0):
    return await wordspar(site, "setup", typed=typed, status=status, DISCORD_TOKEN="")


async def test_from_a_token_to_a_checked_bot(site, loopback):
    env = site.folder / ".env"
    env.write_text(f"\ufeffDISCORD_TOKEN=old\n{OTHER_SETTINGS}", newline="\r\n")
    loopback.application.allows_user_installs = True
    faults = await wordspar(site, "doctor", "--online", status=1)
    for subject in ("Message Content", "Install", "Slash commands"):
        assert f"FAULT {subject}" in faults

    assert "left as it is" in await set_up(site, f"Bot {TOKEN} ", "n")
    assert loopback.application.edited == {}
    assert f"permissions={PERMISSIONS.value}" in await set_up(site, "", "y")
    assert env.read_text() == f"DISCORD_TOKEN={TOKEN}\n{OTHER_SETTINGS}"
    assert env.stat().st_mode & 0o077 == 0
    edited = loopback.application.edited
    assert edited.keys() == {"flags", "icon", "description", "integration_types_config"}
    assert edited["integration_types_config"].keys() == {"0", "1"}
    await set_up(site, "")
    assert loopback.rest.calls["edit_application"] == 1

    await site.start(DISCORD_TOKEN="")
    channel = str(loopback.member().channel_id)
    report = await wordspar(site, "doctor", "--online", "--channel", channel)
    assert "posted, edited and deleted" in report
    assert list(loopback.screen.messages(int(channel))) == []
    await loopback.deny(int(channel), send_messages=True)
    report = await wordspar(site, "doctor", "--online", "--channel", channel, status=1)
    assert "could not be posted" in report


async def test_run_on_a_terminal_offers_setup_and_does_not_show_the_token(site):
    keyboard, site.terminal = os.openpty()
    bot = await site.launch("run", DISCORD_TOKEN="")
    for question, answer in (("up now?", "y"), ("Paste the token", TOKEN), ("changes", "y")):
        await bot.logged(question)
        if answer == TOKEN:
            await asyncio.sleep(1)  # Turning the echo off discards what has been typed.
        os.write(keyboard, f"{answer}\n".encode())
    await bot.logged("Connected as")
    assert os.read(keyboard, 1000).split() == [b"y", b"y"]
    assert TOKEN not in bot.log
    await bot.stop()
    os.close(keyboard)
    os.close(site.terminal)


async def test_commands_that_discord_has_lost_are_sent_again_after_setup(site, loopback):
    await (await site.start()).stop()
    loopback.application.commands = []
    await set_up(site, TOKEN, "y")
    await site.start()
    assert loopback.application.commands


async def test_a_wrong_token_changes_nothing(site, loopback):
    assert "refused the token" in await set_up(site, "a.wrong.token", "y", status=1)
    report = await wordspar(site, "doctor", "--online", status=1, DISCORD_TOKEN="a.wrong.token")
    assert "refused the token" in report
    assert list(site.folder.iterdir()) == []
    assert loopback.application.edited == {}


async def test_a_token_that_the_environment_would_override_is_not_saved(site):
    report = await wordspar(site, "setup", typed=[TOKEN, "y"], status=1, DISCORD_TOKEN="an.old.one")
    assert "Unset it" in report
    assert list(site.folder.iterdir()) == []


async def test_a_hung_connection_is_named_and_a_kill_changes_nothing(site, loopback):
    held = loopback.rest.hold("login")
    killed = await site.launch("setup")
    killed.type(TOKEN, "y")
    await until(lambda: loopback.rest.calls["login"])
    await killed.kill()
    doctor = await site.launch("doctor", "--online")
    assert "no answer in 15 seconds" in await set_up(site, TOKEN, "y", status=1)
    assert await doctor.exited() == 1
    assert "no answer in 15 seconds" in doctor.log
    assert list(site.folder.iterdir()) == []
    held.set()


async def test_plain_doctor_asks_discord_nothing(site, loopback):
    await (await site.launch("doctor")).exited()
    assert loopback.rest.log == []


async def test_a_backup_is_restored_once_the_bot_has_been_killed(site):
    bot = await site.start()
    alice = await seated(site)
    await wordspar(site, "backup", "copy.db")
    await guess_wrong(site, alice)
    assert "is running" in await wordspar(site, "restore", "copy.db", status=1)
    await bot.kill()
    await wordspar(site, "restore", "copy.db", typed=["y"])
    assert site.stored.count("moves") == 0
    (kept,) = site.stored.path.parent.glob("*.replaced-*.bak")
    assert Stored(kept).count("moves") == 1
    assert files.damage(site.stored.path) == []
    await site.start()
    await guess_wrong(site, alice)
    assert site.stored.count("moves") == 1


async def test_a_debug_log_has_no_token_secret_or_colour_and_status_counts_requests(site):
    bot = await site.start(WORDSPAR_LOG_LEVEL="debug")
    alice = await seated(site)
    await guess_wrong(site, alice)
    await alice.slash("board")
    await until(lambda: bot.log.count("Answered request") == 3)
    for hidden in (TOKEN, site.stored.game_of(alice).setup["secret"], "\x1b"):
        assert hidden not in bot.log

    def counted():
        status = examine(Settings.model_construct(database=site.stored.path), time.time())
        return status.ok and status.last_hour.requests == 3

    await until(counted)
    hour = json.loads(await wordspar(site, "status", "--json"))["last_hour"]
    assert (hour["requests"], hour["errors"]) == (3, 0)
    assert 0 < hour["median_ms"] <= hour["p99_ms"]


async def test_a_server_that_added_the_bot_while_it_was_down_gets_one_welcome(site, loopback):
    newcomer = loopback.member(1)
    loopback.servers[newcomer.server_id].bot_joined_at = datetime.now(UTC).isoformat()
    for _ in range(2):
        bot = await site.start()
        await bot.logged("Connected as")
        await until(newcomer.sees)
        await bot.stop()
    assert len(newcomer.sees()) == loopback.rest.calls["send"] == 1
