"""Loading, reloading and refusing cogs."""

import pytest

from bot.client import EXTENSIONS
from bot.db.cards import MATCH_CARD
from bot.db.timers import TimerKind
from bot.framework import Cog, GameCog, Leaderboard, control, live_card, on_timer
from bot.framework.registry import BadRegistration
from bot.ui import main_button


def loaded(bot):
    registry = bot.registry
    tables = registry.controls, registry.timers, registry.leaderboards, registry.games
    tables += bot.outbox.handlers, bot.matches.modes, bot.configs.settings
    slash = sorted(command.name for command in bot.tree.get_commands())
    return [list(table) for table in tables], [cog.qualified_name for cog in registry.cogs], slash


async def test_every_extension_reloads_and_its_old_controls_still_work(w):
    dave, erin = w.join("Dave"), w.join("Erin")
    board = await w.say(w.alice, "!secret easy")
    secret, _ = w.peek()
    challenge = await w.say(w.bob, f"!duel {w.carol.mention}")
    puzzle = await w.say(dave, "!puzzle secret")
    race = await w.say(erin, "!race", w.other_channel)
    tournament = await w.say(w.manager, "!tournament", await w.thread())
    daily, top = await w.say(erin, "!daily"), await w.say(erin, "!top")
    panel, help_ = await w.say(w.manager, "!config"), await w.say(erin, "!help")
    solving = await w.say(erin, "!solve bake cake lake bike")
    bot = w.env.bot
    before, old_cogs = loaded(bot), list(bot.registry.cogs)

    for extension in EXTENSIONS:
        await bot.reload_extension(extension)

    assert loaded(bot) == before
    kept = [cog.qualified_name for cog in bot.registry.cogs if cog in old_cogs]
    assert kept == ["Scheduler", "ComponentsCog"]
    assert "Clues:" in await w.click(erin, solving, solving.buttons[0])
    assert "found the secret" in await w.choose(w.alice, board, secret)
    assert "The wording duel" in await w.click(w.carol, challenge, "Accept")
    assert not (await w.choose(dave, puzzle, puzzle.options[0])).refused
    assert "You are in" in await w.click(w.alice, race, "Join")
    assert "You are in" in await w.click(erin, tournament, "Join")
    assert (await w.click(w.alice, daily, "Play")).private
    assert "Alice's record" in await w.click(w.alice, top, "My stats")
    assert "Hints: off" in await w.click(w.manager, panel, "Hints: on")
    assert "is the secret" in await w.click(w.manager, help_, "Guess the secret")
    await w.wait(2.5)
    assert "heat 1" in w.posts(w.other_channel)[-1]  # The new cog runs the old one's timer.


async def test_an_unloaded_cog_handles_nothing(w):
    lobby = await w.say(w.alice, "!race")
    await w.env.bot.unload_extension("cogs.secret.race.cog")
    assert "do not know that button" in await w.click(w.bob, lobby, "Join")
    assert "`!race`" not in await w.say(w.bob, "!help commands")


class TakesAControl(Cog):
    @control("hint")
    async def hint(self, ctx): ...


class TakesATimer(Cog):
    @on_timer(TimerKind("turn", int))
    async def turn(self, timer, key): ...


class TakesACard(Cog):
    @live_card(MATCH_CARD)
    async def draw(self, key): ...


class TakesAGame(GameCog):
    game = "duel"


class HasNoMode(GameCog):
    game = "parrot"


class Macaws(Leaderboard):
    key = "macaw"


class RanksNoMode(Cog):
    leaderboards = (Macaws(),)


class HasADeadButton(Cog):
    def start_buttons(self):
        return [main_button("Go", "squawk")]


@pytest.mark.parametrize(
    ("cog", "fault"),
    [
        (TakesAControl, "control 'hint'"),
        (TakesATimer, "timer 'turn'"),
        (TakesACard, "card 'match'"),
        (TakesAGame, "game 'duel'"),
        (HasNoMode, "lacks a mode"),
        (RanksNoMode, "the mode 'macaw'"),
        (HasADeadButton, "handler for 'squawk'"),
    ],
)
async def test_a_clash_or_a_gap_fails_at_load_and_changes_nothing(w, cog, fault):
    before = loaded(w.env.bot)
    with pytest.raises(BadRegistration, match=fault):
        await w.env.bot.add_cog(cog(w.env.bot))
    assert loaded(w.env.bot) == before
