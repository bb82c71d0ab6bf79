import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.client import PERMISSIONS
from bot.db import claims, files
from tests.bot.db.damage import zero_a_page
from tests.process.play import a_miss, guess_wrong, seated
from tests.support.loopback import rest
from tests.support.loopback.payloads import BOT_ID
from tests.support.loopback.server import serve
from tests.support.loopback.waiting import until

MISCONFIGURED = 78


async def test_the_first_start_creates_the_database_and_only_it_syncs(site, loopback):
    first = await site.start()
    assert site.stored.rows("PRAGMA user_version") == [(len(files.migrations()),)]
    assert site.stored.rows("PRAGMA journal_mode") == [("wal",)]
    assert site.stored.path.stat().st_mode & 0o077 == 0
    await first.logged(f"authorize?client_id={BOT_ID}")
    assert f"permissions={PERMISSIONS.value}" in first.log
    assert loopback.rest.calls["sync"] == 1
    await first.stop()

    second = await site.start()
    await second.logged(f"authorize?client_id={BOT_ID}")
    assert loopback.rest.calls["sync"] == 1


@pytest.mark.parametrize("token", ["", "not.the.token"], ids=["missing", "refused"])
async def test_a_bad_token_gets_a_plain_sentence(site, loopback, token):
    bot = await site.launch("run", DISCORD_TOKEN=token)
    assert await bot.exited() == MISCONFIGURED
    assert "DISCORD_TOKEN" in bot.log.splitlines()[-1]
    assert "Traceback" not in bot.log
    assert "not.the.token" not in bot.log
    assert loopback.rest.calls["login"] == (1 if token else 0)


@pytest.mark.parametrize(("code", "remedy"), [(4004, "DISCORD_TOKEN"), (4011, "WORDSPAR_SHARD")])
async def test_being_shut_out_by_the_gateway_is_not_worth_a_restart(site, loopback, code, remedy):
    bot = await site.start()
    await seated(site)
    await loopback.gateway.sessions[0].socket.close(code=code)
    assert await bot.exited() == MISCONFIGURED
    assert remedy in bot.log.splitlines()[-1]
    assert "Traceback" not in bot.log
    assert site.stored.closed


async def test_an_outage_at_login_is_worth_a_restart(site, loopback):
    loopback.rest.fail("login", rest.UNAVAILABLE)
    bot = await site.launch("run")
    assert await bot.exited() not in (0, MISCONFIGURED)
    assert "Traceback" not in bot.log


async def test_a_newer_database_is_refused_untouched(site, loopback):
    path = site.stored.path
    files.prepare(path)
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = path.read_bytes()
    bot = await site.launch("run")
    assert await bot.exited() == MISCONFIGURED
    assert "999" in bot.log
    assert "Traceback" not in bot.log
    assert path.read_bytes() == before
    assert not loopback.rest.calls


async def test_a_damaged_database_is_refused_with_the_way_to_restore_it(site, loopback):
    files.prepare(site.stored.path)
    zero_a_page(site.stored.path)
    bot = await site.launch("run")
    assert await bot.exited() == MISCONFIGURED
    assert "Restore a backup" in bot.log.splitlines()[-1]
    assert "Traceback" not in bot.log
    assert not loopback.rest.calls


async def test_a_second_process_is_refused_until_the_first_has_died(site, loopback):
    first = await site.start()
    alice = await seated(site)
    second = await site.launch("run", WORDSPAR_SHARD_COUNT="2", WORDSPAR_SHARD_IDS="0")
    assert await second.exited() == MISCONFIGURED
    assert "Another Wordspar process" in second.log.splitlines()[-1]
    assert loopback.rest.calls["login"] == 1
    await guess_wrong(site, alice)
    await first.kill()
    await site.start(WORDSPAR_SHARD_COUNT="2", WORDSPAR_SHARD_IDS="0")
    await guess_wrong(site, alice)


@pytest.mark.skipif(not claims.wal_reset_race(), reason="this SQLite is safe for two processes")
async def test_two_shards_on_a_faulty_sqlite_are_refused_with_the_remedy(site):
    await site.start(WORDSPAR_SHARD_COUNT="2", WORDSPAR_SHARD_IDS="0")
    second = await site.launch("run", WORDSPAR_SHARD_COUNT="2", WORDSPAR_SHARD_IDS="1")
    assert await second.exited() == MISCONFIGURED
    assert "Unset WORDSPAR_SHARD_IDS" in second.log.splitlines()[-1]


async def test_a_default_start_makes_a_backup_and_leaves_every_file_private(site):
    (site.folder / ".env").write_text("DISCORD_TOKEN=overruled\n")
    files.prepare(site.stored.path)
    for restored in (site.folder / ".env", site.stored.path):
        restored.chmod(0o644)
    await site.start()
    await until(lambda: list(site.folder.glob("data/*.backups/*.db")))
    made = [path for path in site.folder.rglob("*") if path.is_file()]
    assert [path for path in made if path.stat().st_mode & 0o077] == []


async def test_an_untrusted_certificate_gets_its_cause_and_remedy(site):
    bot = await site.launch("run", module="tests.process.untrusted_certificate")
    assert await bot.exited() == 1
    assert "local issuer" in bot.log.splitlines()[-1]
    assert "Install Certificates.command" in bot.log.splitlines()[-1]
    assert "Traceback" not in bot.log


async def test_without_message_content_slash_commands_and_mentions_work(site, loopback):
    loopback.gateway.grants_message_content = False
    bot = await site.start()
    await bot.logged("Message Content Intent")
    alice = loopback.member()
    assert "```" in (await alice.slash("secret")).text
    word = a_miss(site, alice)
    assert (await alice.say(f"<@{BOT_ID}> guess {word}")).gives_clue_for(word)
    assert not (await alice.slash("hint")).refused
    assert await bot.stop() == 0
    assert "Traceback" not in bot.log
    assert loopback.rest.calls["sync"] == 1


async def test_no_token_and_no_live_secret_is_logged(site, loopback):
    bot = await site.start()
    alice = await seated(site)
    await guess_wrong(site, alice)
    await alice.slash("hint")
    # Failures are what gets logged, so provoke each kind with the secret in reach.
    loopback.rest.fail("callback", rest.RATE_LIMITED, rest.FORBIDDEN)
    unanswered = asyncio.create_task(alice.slash("guess", word="nonsense"))
    await bot.logged("403")
    unanswered.cancel()
    site.stored.alter("UPDATE matches SET setup = json_set(setup, '$.secret', 'xyzzyx')")
    site.stored.alter(
        "CREATE TRIGGER bug BEFORE INSERT ON moves BEGIN SELECT raise(ABORT, 'a bug'); END"
    )
    assert (await alice.say(f"!guess {a_miss(site, alice)}")).refused
    await bot.stop()
    assert "Traceback" in bot.log
    for private in (rest.TOKEN, "interaction-token", "xyzzyx"):
        assert private not in bot.log


async def test_the_launcher_lets_the_bot_reach_no_other_address(site, loopback):
    async with serve() as other:
        loopback.rest.fail(
            "locate_gateway",
            rest.Fault(
                200,
                {"url": f"ws://127.0.0.1:{other.port}/", "shards": 1, "session_start_limit": {}},
            ),
        )
        bot = await site.launch("run")
        await bot.logged("is not the loopback")
        assert other.gateway.connections == 0


async def test_damage_met_while_running_is_answered_and_logged_without_a_traceback(site):
    bot = await site.start()
    alice = await seated(site)
    zero_a_page(site.stored.path, "standings")
    assert (await alice.say("!top")).refused
    await bot.logged("malformed")
    assert "Traceback" not in bot.log
