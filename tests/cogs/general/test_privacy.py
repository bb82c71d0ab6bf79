import json
import sqlite3
from contextlib import closing

from bot.db import members, servers
from bot.db.records import Match, Move
from cogs.duel.setup import replay
from tests.support.daily_play import alter, config, jump, make_prize, play_best, solve
from tests.support.requests import export, forget

# These repeat the id on a member's seat, through which the export finds what they hold.
_FOUND_BY_SEAT = ("daily_tries", "results")


def dump(w):
    with closing(sqlite3.connect(w.path)) as connection:
        return "\n".join(connection.iterdump())


async def test_every_table_that_names_a_member_is_exported_and_erased(w):
    """A new table fails this until Alice has a row in it, which her export and erasure reach."""
    await config(w, f"champion {(await make_prize(w)).mention}")
    await solve(w, w.alice)
    await jump(w, 4 * 24)
    for command in ("!daily", "!notify off", "!race"):
        await w.say(w.alice, command)
    await w.click(w.alice, await w.say(w.alice, "!tournament", channel=w.other_channel), "Join")
    await w.say(w.manager, f"!member {w.alice.mention} clear")
    hers = f"{w.guild.id}, '2026-01-01', {w.alice.id}, 'Alice'"
    alter(w, f"INSERT INTO night_points VALUES ({hers}, 10)")
    alter(w, f"INSERT INTO night_titles VALUES ({hers}, '2026-01-30', 1)")
    naming = w.query(
        """SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
           WHERE t.type = 'table' AND (c.name LIKE '%user%' OR c.name LIKE '%member%')"""
    )
    whole = await export(w, w.alice)
    for table, column in naming:
        assert w.query(f"SELECT 1 FROM {table} WHERE {column} = ?", w.alice.id), table
        alter(w, f"UPDATE {table} SET {column} = 1 WHERE {column} = {w.alice.id}")
        assert await export(w, w.alice) != whole or table in _FOUND_BY_SEAT, table
        alter(w, f"UPDATE {table} SET {column} = {w.alice.id} WHERE {column} = 1")
    await forget(w, w.alice)
    assert str(w.alice.id) not in dump(w)
    assert "Alice" not in dump(w)


async def test_a_daily_is_exported_with_its_grade_and_leaves_the_live_card(w):
    await play_best(w, w.alice)
    await solve(w, w.bob, misses=9)
    await jump(w, 24)
    await solve(w, w.alice)
    card = w.posts()[-1]
    assert "Best choices, luck aside: Alice" in card
    assert "6` Alice" in card
    assert (await export(w, w.alice))["games"][0]["result"]["wasted_guesses"] == 0
    await forget(w, w.alice)
    assert "Alice" not in w.again(card)
    assert "Best choices, luck aside: Bob" in w.again(card)
    for board in ("skill today", "streak", "daily"):
        assert "Alice" not in await w.say(w.bob, f"!top {board}")


async def test_a_long_history_goes_in_pages(w, monkeypatch):
    await w.win_round(w.alice)
    alter(
        w,
        """CREATE TEMP TABLE copy AS WITH RECURSIVE n (n) AS (
               SELECT 2 UNION ALL SELECT n + 1 FROM n WHERE n < 60) SELECT * FROM matches, n;
           UPDATE copy SET id = n;
           ALTER TABLE copy DROP COLUMN n;
           INSERT INTO matches SELECT * FROM copy;
           INSERT INTO seats (match_id, seat, user_id, name, ranked, day)
               SELECT id, 0, user_id, name, 0, seats.day FROM seats, copy;""",
    )
    pages = []

    def paged(step):
        async def noted(tx, user_id, match_ids=None):
            pages.append(len(await members.played(tx, user_id) if match_ids is None else match_ids))
            return await step(tx, user_id, match_ids)

        return noted

    for step in (members.export, members.erase):
        monkeypatch.setattr(members, step.__name__, paged(step))
    assert len((await export(w, w.alice))["games"]) == 60
    await forget(w, w.alice)
    assert w.count("matches") == 0
    assert (sum(pages), max(pages)) == (120, 25)


async def test_a_member_has_one_export_at_a_time(w):
    await w.whisper(w.alice, "!help")
    direct = w.alice.user.dm_channel
    for _ in range(2):
        w.env.backend.create_message(direct.id, w.alice.id, "!mydata")
    await w.env.settle()
    answers = w.posts(direct)[1:]
    assert sorted(bool(seen.message.attachments) for seen in answers) == [False, True]
    assert any("on its way" in seen for seen in answers)


async def test_mydata_is_private_and_holds_only_your_own(w):
    await w.duel()
    move = (await w.position())[0].options[0]
    await w.say(w.bob, f"!play {move}")
    await w.say(w.alice, "!resign")
    await w.say(w.bob, "!secret")
    secret, (miss, *_) = w.peek()
    await w.say(w.bob, f"!guess {miss}")
    offer = await w.say(w.bob, "!mydata")
    assert not offer.message.attachments
    for seen in (await w.click(w.bob, offer, "Get my data"), await w.slash(w.bob, "mydata")):
        assert seen.private
        text = (await seen.message.attachments[0].read()).decode()
        duel, live = json.loads(text)["games"]
        assert [m["word"] for m in duel["moves"] + live["moves"]] == [move, miss]
        assert (duel["result"]["won"], live["result"]) == (True, None)
        assert "Alice" not in text
        assert str(w.alice.id) not in text
        assert secret in (move, "secret") or f': "{secret}"' not in text
    assert "0 games" in await w.click(w.carol, offer, "Get my data")
    assert (await w.whisper(w.bob, "!mydata")).message.attachments


async def test_forgetme_asks_its_owner_first(w):
    await w.win_round(w.alice)
    question = await w.say(w.alice, "!forgetme")
    assert "someone else's" in await w.click(w.bob, question, "Erase my data")
    assert w.count("results") == 1


async def test_forgetme_erases_everywhere_and_leaves_opponents_whole(w):
    await w.win_round(w.alice)
    await w.whisper(w.alice, "!duel bot")
    await w.click(w.alice, await w.say(w.alice, "!daily"), "Play")
    await w.give_up_daily(w.alice)
    await w.duel("draft")
    result = await w.give_up(w.alice)
    await w.duel()
    await w.say(w.carol, f"!duel {w.alice.mention}")
    await w.say(w.manager, "!secret coop", w.other_channel)
    secret, (miss, *_) = w.peek()
    await w.say(w.alice, f"!guess {miss}", w.other_channel)

    assert "erased" in await forget(w, w.alice)

    assert not any(
        str(trace) in dump(w) for trace in (w.alice.id, "Alice", w.alice.user.dm_channel.id)
    )
    assert any("A former player resigned.\n🏆 Bob wins" in post for post in w.posts())
    assert "Bob · rating 1053" in await w.say(w.bob, "!top draft")
    assert "Rank 1 of 1, 1 point" in await w.say(w.bob, "!top duel")
    assert "a former player" in await w.click(w.bob, result, "Review")
    assert "has left" in await w.click(w.bob, result, "Rematch")
    assert (await w.say(w.carol, "!secret")).words
    assert "+18 points for Bob" in await w.say(w.bob, f"!guess {secret}", w.other_channel)


async def test_no_message_text_is_stored_beyond_moves(w):
    await w.say(w.alice, "!secret")
    await w.answers(w.alice, "chatter")
    await w.say(w.alice, "!guess mistyped")
    await w.say(w.bob, "!solve pasted wasted")
    assert not any(text in dump(w) for text in ("chatter", "mistyped", "pasted"))


async def test_a_servers_data_goes_thirty_days_after_removal(w):
    await w.say(w.manager, "!config turn 5")
    await w.win_round(w.alice)
    await w.click(w.bob, await w.say(w.bob, "!daily"), "Play")
    await w.whisper(w.alice, "!secret")
    w.env.backend.remove_guild(w.guild.id)
    await w.env.settle()
    await w.restart(down_hours=30 * 24 - 0.5)
    assert str(w.guild.id) in dump(w)
    await w.wait(61)
    assert str(w.guild.id) not in dump(w)
    assert str(w.bob.id) not in dump(w)
    assert w.query("SELECT server_id FROM matches") == [(0,)]


async def test_a_removal_while_the_bot_is_down_is_noticed(w):
    await w.win_round(w.alice)
    del w.env.backend.guilds[w.guild.id]
    await w.restart(down_hours=1000)
    assert w.count("results") == 1
    await w.restart(down_hours=30 * 24)
    assert w.count("results") == 0


async def test_an_outage_is_no_removal(w):
    await w.win_round(w.alice)
    w.env.backend.emit("GUILD_DELETE", {"id": str(w.guild.id), "unavailable": True})
    await w.wait(61)
    assert w.query("SELECT left_at FROM servers") == [(None,)]


async def test_being_invited_back_keeps_the_data(w):
    await w.win_round(w.alice)
    w.env.backend.emit("GUILD_DELETE", {"id": str(w.guild.id)})
    await w.env.settle()
    assert w.query("SELECT left_at FROM servers") != [(None,)]
    await w.restart(down_hours=31 * 24)
    assert "Alice · 10 points" in await w.say(w.alice, "!top")


async def test_erasure_gives_no_second_try_at_the_daily(w):
    invitation = await w.say(w.alice, "!daily")
    await w.click(w.alice, invitation, "Play")
    await forget(w, w.alice)
    assert "Come back tomorrow" in await w.click(w.alice, invitation, "Play")
    await w.restart(down_hours=26)
    assert w.count("erased_tries") == 0
    assert (await w.click(w.alice, await w.say(w.alice, "!daily"), "Play")).words


async def test_erasure_does_not_reset_the_limit_on_a_pair(w):
    for _ in range(3):
        await w.duel("draft")
        await w.give_up(w.bob)
    await forget(w, w.bob)
    assert "Friendly" in await w.duel("draft")


async def test_a_record_in_direct_messages_is_its_owners_alone(w):
    await w.whisper(w.bob, "!secret")
    await w.whisper(w.bob, "!resign")
    assert "only your own" in await w.whisper(w.alice, f"!stats {w.bob.mention}")


async def test_a_finished_duel_can_be_replayed_from_the_export(w):
    await w.duel("draft")
    await w.play_out()
    (game,), (final, _) = (await export(w, w.alice))["games"], await w.position()
    moves = [Move(**move) for move in game["all_moves"]]
    where = {"server_id": 0, "channel_id": 0, "day": None, "time_limit": 0, "seats": ()}
    assert (
        replay(Match(game="duel", mode="draft", setup=game["dealt"], moves=moves, **where)) == final
    )


async def test_a_server_that_plays_without_the_bots_user_has_not_departed(w):
    await w.win_round(w.alice)
    ((played,),) = w.query("SELECT created_at FROM matches")
    alter(w, f"UPDATE servers SET left_at = {played - 100}")
    async with w.env.bot.database.read() as tx:
        assert await servers.left_before(tx, servers.Shard(0, 1), played - 1) == []
        assert await servers.left_before(tx, servers.Shard(0, 1), played) == [w.guild.id]


async def test_an_erased_name_leaves_the_file_and_its_log_at_the_next_checkpoint(w):
    def on_disk():
        return b"".join(file.read_bytes() for file in w.path.parent.glob(f"{w.path.name}*"))

    member = w.join("Quillfeather")
    await w.win_round(member)
    await w.env.bot.database.checkpoint()
    assert b"Quillfeather" in on_disk()
    await forget(w, member)
    await w.env.bot.database.checkpoint()
    assert b"Quillfeather" not in on_disk()
