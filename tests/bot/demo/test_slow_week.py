"""A week in the terminal demo's server, with its nights skipped."""

import pytest

from bot.db import lookup
from bot.demo import pressing, skipping
from bot.demo.server import simulated_server
from cogs.duel.setup import replay
from cogs.secret.setup import RoundSetup


@pytest.mark.slow
async def test_three_members_play_two_slow_drafts_and_each_keeps_a_daily_streak():
    async with simulated_server() as server:
        alice, bob, carol = members = list(server.members.values())

        async def say(member, text):
            await server.env.let_pass(2)
            await member.send(server.channel, server.with_mentions(text))

        async def games_of(member, mode):
            async with server.env.bot.database.read() as tx:
                return [each for each in await lookup.played_by(tx, member.id) if each.mode == mode]

        async def take_turns():
            for match in await games_of(alice, "draft"):
                game = replay(match)
                mover = next(each for each in members if each.id == match.seats[game.turn].user_id)
                picks = getattr(game, "picks_due", 0)
                await say(
                    mover, f"!{'pick' if picks else 'play'} {' '.join(game.options[: picks or 1])}"
                )

        for rival in (bob, carol):
            await say(alice, f"!draft @{rival.name} slow")
            await say(rival, "!accept")
        for _ in range(7):
            for member in members:
                await say(member, "!daily")
                await pressing.use_control(server, member, "Play", "")
                (daily,) = await games_of(member, "daily")
                await member.slash(server.channel, "guess", word=RoundSetup.of(daily).secret)
            for _ in range(3):
                await take_turns()
            await skipping.skip(server, "skip 1d")
        assert await games_of(alice, "draft") == []
        await say(alice, "!top streak")
        assert server.channel.history()[-1].embeds[0].description.count("7 days") == 3
        await say(alice, "!top draft")
        assert server.channel.history()[-1].embeds[0].description.count("rating") == 3
