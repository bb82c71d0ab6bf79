"""Kinds of fault that other game bots have been reported to have.

Those about hints, the daily and the word lists stand with the tests of those features.
"""

import sqlite3
from contextlib import closing

import discord
import pytest
from simcord.backend import serializers

from bot.db import results
from cogs.duel.modes import DuelMode


async def test_the_winning_guess_twice_at_once_pays_once(w):
    await w.say(w.alice, "!secret")
    winning = (w.alice, f"!guess {w.peek()[0]}")
    answers = await w.at_once(winning, winning)
    assert sorted(seen.refused for seen in answers) == [False, True]
    assert (w.count("moves"), w.count("results")) == (1, 1)


async def test_a_duel_move_twice_at_once_is_played_once(w):
    move = (w.bob, f"!play {(await w.duel()).options[0]}")
    assert sorted(seen.refused for seen in await w.at_once(move, move)) == [False, True]
    assert w.count("moves") == 1


@pytest.mark.parametrize("command", ["!guess {}", "!top", "!gues", "!guess"])
async def test_a_repeated_event_gets_no_second_answer(w, command):
    await w.say(w.alice, "!secret")
    sent = await w.alice.send(w.channel, command.format(w.peek()[1][0]))
    stored, before = w.env.backend.get_message(w.channel.id, sent.id), w.requests()
    w.env.backend.emit("MESSAGE_CREATE", serializers.message_payload(w.env.backend, stored))
    await w.env.settle()
    assert w.requests() == before


async def test_starting_or_accepting_several_times_at_once_makes_one_game(w):
    await w.at_once(*[(w.carol, "!secret")] * 3)
    await w.say(w.alice, "!duel")
    answers = await w.at_once((w.bob, "!accept"), (w.bob, "!accept"), (w.manager, "!accept"))
    assert sorted(seen.refused for seen in answers) == [False, True]
    assert "Bob and Manager: " in answers[-1]
    assert (w.count("matches"), w.count("seats")) == (2, 3)


@pytest.mark.parametrize(
    ("commands", "minutes", "news"),
    [
        (["!duel"], 5, "Nobody accepted Alice's challenge"),
        (["!duel", "!accept"], 10, "Bob never moved"),
        (["!secret"], 60, "The secret was"),
    ],
)
async def test_an_idle_game_expires_and_frees_its_players(w, commands, minutes, news):
    for member, command in zip((w.alice, w.bob), commands, strict=False):
        await w.say(member, command)
    await w.wait(minutes - 0.1)
    assert "⏳" in w.posts()[0]
    await w.wait(0.1)
    (announcement,) = w.posts()
    assert "⏳" not in announcement
    assert news in announcement
    assert all(
        not seen.refused for seen in await w.at_once((w.alice, "!secret"), (w.bob, "!secret"))
    )


async def test_steady_play_never_expires(w):
    await w.duel()
    for _ in range(4):
        await w.wait(9)
        assert not (await w.move()).refused


async def test_an_hour_down_loses_nothing_and_forfeits_nobody(w):
    await w.say(w.carol, "!secret")
    secret, (miss, *_) = w.peek()
    board = await w.say(w.carol, f"!guess {miss}")
    opening = await w.duel()
    challenge = await w.say(w.manager, "!draft")
    await w.wait(4)
    await w.restart(down_hours=1)
    await w.wait(0.5)
    assert "in 2 guesses" in await w.choose(w.carol, board, secret)
    assert "Alice, your turn" in await w.choose(w.bob, opening, opening.options[0])
    assert "your turn: pick a word" in await w.click(w.carol, challenge, "Accept")


async def test_time_cut_off_from_discord_is_given_back(w, monkeypatch):
    await w.duel()
    await w.wait(5)
    with monkeypatch.context() as patch:
        patch.setattr(discord.ShardInfo, "is_closed", lambda _: True)
        await w.wait(30)
    await w.wait(4)
    assert w.query("SELECT ending FROM matches") == [(None,)]
    await w.wait(2)
    assert w.query("SELECT ending FROM matches") == [("no show",)]


async def test_long_input_is_not_echoed_whole(w):
    await w.say(w.alice, "!secret hard")
    for command in ("guess", "hint", "top", "secret", "duel", "stats", "help"):
        for filler in ("x", "9", "x "):
            answer = await w.say(w.alice, f"!{command} {filler * 1990}"[:2000])
            assert len(answer.text) < 500
    assert "Nobody" in await w.say(w.alice, "!top 1000")


async def test_markup_in_guesses_and_names_stays_text(w):
    member = w.guild.add_member(w.env.create_user("odd"), nick="{x}**_`@everyone")
    shown = "**{x}\\*\\*\\_\\`\\@\u200beveryone**"
    assert shown in (await w.say(member, "!secret")).text
    answer = await w.say(member, "!guess a`@everyone`b")
    assert answer.spans[0] == "a'@everyone'b"
    await w.say(member, f"!guess {w.peek()[0]}")
    assert shown in (await w.say(w.alice, "!top")).text
    sends = [r.json for r in w.env.http_requests if r.path.endswith("/messages")]
    assert [send["allowed_mentions"] for send in sends] == [{"parse": []}] * 4


@pytest.mark.parametrize(
    "form",
    [
        "!Guess {title}",
        "! guess {word}",
        "!guess {word}.",
        "!guess “{word}”",
        '!guess "{word}',
        "!guess: `{word}`",
        "!GUESS\n**{title}**!",
        "!guess\u00a0{word}\u200b",
    ],
)
async def test_a_guess_as_people_type_it(w, form):
    await w.say(w.alice, "!secret")
    secret, _ = w.peek()
    assert "found" in await w.say(w.alice, form.format(word=secret, title=secret.title()))


async def test_closed_direct_messages_stop_nothing(w, caplog):
    await w.say(w.alice, "!secret")
    await w.deny("send_messages")
    w.env.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)
    assert await w.answers(w.alice, f"!guess {w.peek()[0]}") == []
    assert "50007" in caplog.text
    assert "Alice found the secret" in w.posts()[0]


async def test_a_member_who_leaves_times_out_and_stays_on_the_leaderboard(w):
    await w.win_round(w.bob)
    await w.duel()
    await w.move()
    await w.move()
    w.guild.remove_member(w.bob)
    await w.wait(10.3)
    assert "Bob ran out of time" in w.posts()[-1]
    assert "Bob · 10 points" in await w.say(w.alice, "!top")


async def test_channels_threads_and_direct_messages_stay_apart(w):
    await w.say(w.alice, "!secret")
    secret, _ = w.peek()
    thread = await w.thread()
    for channel in (w.other_channel, thread):
        assert f"Yours is in {w.channel.mention}" in await w.say(
            w.alice, f"!guess {secret}", channel
        )
    assert "no game" in await w.whisper(w.alice, "!hint")
    assert "only in a server" in await w.whisper(w.alice, "!top")
    await w.say(w.alice, "!secret", thread)
    assert "found" in await w.say(w.alice, f"!guess {w.peek()[0]}", thread)
    assert "10 guesses" in await w.say(w.alice, "!board")


async def test_a_missing_permission_is_named_and_the_game_goes_on(w):
    await w.win_round(w.alice)
    await w.say(w.alice, "!secret")
    secret, (first, second, third, *_) = w.peek()
    await w.deny("embed_links", "attach_files", "read_message_history")
    plain = await w.say(w.alice, f"!guess {first}")
    assert (plain.message.embeds, plain.message.reference) == ([], None)
    assert "Embed Links" in plain
    assert "9 guesses left" in plain
    assert "Attach Files" in await w.say(w.alice, "!stats")
    await w.deny("send_messages")
    for word in (second, third):
        assert await w.answers(w.alice, f"!guess {word}") == []
    (notice,) = w.posts(w.alice.user.dm_channel)
    assert "Send Messages" in notice
    await w.deny()
    w.env.backend.delete_message(w.channel.id, plain.message.id)
    assert "in 4 guesses" in await w.say(w.alice, f"!guess {secret}")


async def test_equal_scores_share_a_rank_in_a_stable_order(w):
    await w.win_round(w.carol, misses=1)
    await w.win_round(w.bob)
    await w.win_round(w.alice)
    rows = "`#1` Alice · 10 points\n`#1` Bob · 10 points\n`#3` Carol · 9 points"
    assert rows in await w.say(w.alice, "!top")


async def test_unfit_and_repeated_challenges_are_refused(w):
    assert "yourself" in await w.say(w.alice, f"!duel {w.alice.mention}")
    assert "Other bots" in await w.say(w.alice, f"!duel {w.join('Other', bot=True).mention}")
    assert "one member" in await w.say(w.alice, f"!duel {w.bob.mention} {w.carol.mention}")
    answers = [await w.say(w.alice, f"!duel {w.bob.mention}") for _ in range(5)]
    assert [seen.refused for seen in answers] == [False, True, True, True, True]
    assert (await w.say(w.bob, "!secret")).words
    for _ in range(2):
        await w.say(w.bob, "!decline")
        assert not (await w.say(w.alice, f"!duel {w.bob.mention}")).refused
    assert "led nowhere" in await w.say(w.alice, f"!draft {w.bob.mention}", w.other_channel)
    assert not (await w.say(w.bob, f"!draft {w.alice.mention}", w.other_channel)).refused


async def test_playing_alone_all_day_buys_no_more_than_ten_rounds(w):
    await w.say(w.alice, "!secret")
    await w.say(w.alice, "!resign")
    for _ in range(9):
        await w.win_round(w.alice)
    assert "Practice" in await w.win_round(w.alice)
    assert "Practice" in await w.win_round(w.alice, "coop")
    assert "Alice · 90 points" in await w.say(w.bob, "!top")
    await w.restart(down_hours=24)
    assert "+10 points" in await w.win_round(w.alice)


@pytest.mark.parametrize("mode", ["duel", "draft"])
async def test_trading_wins_counts_three_times_a_day(w, mode):
    for game in range(4):
        assert ("Friendly" in await w.duel(mode)) == (game == 3)
        await w.give_up(w.bob)
    assert w.query("SELECT count(*) FROM results WHERE ranked AND won") == [(3,)]
    await w.say(w.bob, f"!{mode}")
    assert "Friendly" not in await w.say(w.carol, "!accept")


async def test_a_flood_is_told_once_and_then_ignored_for_a_while(w):
    answers = await w.at_once(*[(w.alice, "!board")] * 70)
    assert len(answers) == 61
    assert sum("over 60 commands" in seen for seen in answers) == 1
    assert (await w.say(w.bob, "!secret")).words
    await w.wait(1.5)
    assert await w.answers(w.alice, "!board") == []
    await w.wait(0.6)
    assert (await w.say(w.alice, "!secret")).words


@pytest.mark.logs_errors
async def test_a_locked_database_is_explained_and_costs_nothing(w):
    await w.say(w.alice, "!secret")
    winning = f"!guess {w.peek()[0]}"
    with closing(sqlite3.connect(w.path)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        assert "nothing changed" in await w.say(w.alice, winning)
    assert "in 1 guess" in await w.say(w.alice, winning)


@pytest.mark.logs_errors
async def test_a_fault_halfway_through_a_move_stores_none_of_it(w, monkeypatch, caplog):
    await w.say(w.alice, "!secret")
    secret, _ = w.peek()
    with monkeypatch.context() as patch:
        patch.setattr(results, "add", None)
        assert "on my side" in await w.say(w.alice, f"!guess {secret}")
    assert w.count("moves") == 0
    assert "in 1 guess" in await w.say(w.alice, f"!guess {secret}")


async def test_a_servers_outage_forfeits_none_of_its_games(w):
    await w.duel()
    await w.whisper(w.carol, "!duel bot")
    w.env.backend.emit("GUILD_DELETE", {"id": str(w.guild.id), "unavailable": True})
    await w.wait(11)
    assert w.query("SELECT ending FROM matches ORDER BY id") == [(None,), ("timed out",)]


@pytest.mark.logs_errors
async def test_a_match_that_cannot_be_settled_holds_up_no_other(w, monkeypatch):
    await w.duel()
    await w.say(w.manager, "!config round 10")
    await w.say(w.carol, "!secret")
    monkeypatch.setattr(DuelMode, "forfeit", None)
    await w.wait(10.5)
    assert w.query("SELECT ending FROM matches ORDER BY id") == [("stopped",), ("timed out",)]
