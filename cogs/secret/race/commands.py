"""A race in chat: its command, its controls, its cards, and its timers."""

import re
from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.client import Wordspar
from bot.language import N_, _
from bot.refusal import Refusal
from bot.words import pieces
from cogs.chat.arguments import choices, read_options
from cogs.chat.call import Action, Call, Context, command, respond
from cogs.chat.clock import now
from cogs.chat.game import review_in_private
from cogs.chat.reply import Place, Reply
from cogs.delivery.alarms import Alarm
from cogs.delivery.topic import Topic
from cogs.events.cards import billed
from cogs.secret.race import cards as race_cards
from cogs.secret.race import stages as race_stages
from cogs.secret.race import store as races
from cogs.secret.race.mode import HEAT_SECONDS
from cogs.secret.race.service import HEATS, MOST_HEATS, Entries
from cogs.secret.race.store import Stage

_NUMBERS = "one two three four five six seven eight nine ten".split()  # noqa: SIM905
_HEATS = re.compile(rf"(?:heats?[:=]?)?(\d{{1,99}}|{'|'.join(_NUMBERS)})?(?:-?heats?)?")


class RaceChat(commands.Cog, name=N_("Races")):
    def __init__(self, bot: Wordspar) -> None:
        self._database = bot.database
        self.entries = Entries(bot.database, bot.matches)
        stages = race_stages.Stages(bot.database, self.entries.report)
        self.controls: dict[str, Action] = {
            "race": self.make,
            "race-join": self._play,
            "race-play": self._play,
            "race-leave": self._leave,
            "race-start": self._start,
            "race-again": self._again,
            "race-review": self._review,
        }
        self.topics = {races.RACE: Topic(self._draw), races.RACER: Topic(self._draw_for_racer)}
        self.alarms: dict[str, Alarm] = {
            races.RACE: stages.advance,
            race_stages.ROUNDS: stages.tend_rounds,
        }

    @command(usage="[heats] [easy|normal] [assist]")
    @app_commands.describe(
        heats="From 1 to 10; 5 if left out",
        level="16 or 40 words",
        assist="Cross off the words that no longer fit, for everyone",
    )
    @app_commands.choices(level=choices(HEAT_SECONDS))
    async def race(
        self, ctx: Context, *, heats: str = "", level: str = "", assist: bool = False
    ) -> None:
        """Race the whole channel

        In each heat, everyone gets the same board and plays it in private, against the clock. Few
        guesses score most, and then speed.
        """
        await respond(ctx, self.make, f"{heats} {level}" + " assist" * assist)

    async def make(self, call: Call, text: str = "") -> Reply:
        call.require_channel()
        heats, rest = _read_heats(text)
        level, assist = read_options(rest, HEAT_SECONDS, ["assist"])
        card = await self.entries.make(call.actor, heats, level or "easy", assisted=bool(assist))
        return await call.card(card, Place.KEEP)

    async def _play(self, call: Call, race_id: str) -> Reply:
        place = Place.REPLACE if call.from_private_message else Place.KEEP
        return await call.card(await self.entries.play(call.actor, int(race_id)), place)

    async def _leave(self, call: Call, race_id: str) -> Reply:
        return await call.card(await self.entries.leave_lobby(call.actor, int(race_id)))

    async def _start(self, call: Call, race_id: str) -> Reply:
        """The answer is the starter's own board, as the clock is already running."""
        await self.entries.start(call.actor, int(race_id))
        return await self._play(call, race_id)

    async def _again(self, call: Call, race_id: str) -> Reply:
        call.require_channel()
        card = await self.entries.make_another(call.actor, int(race_id))
        return await call.card(card, Place.KEEP)

    async def _review(self, call: Call, race_id: str, heat: str) -> Reply:
        match = await self.entries.own_round(call.actor, int(race_id), int(heat))
        return await review_in_private(call, match)

    async def _draw(self, key: str) -> Reply | None:
        async with self._database.read() as tx:
            if not (race := await races.by_id(tx, int(key))):
                return None
            racers, gained = await races.racers(tx, race.id), await races.heat_results(tx, race)
            billing = await self.entries.billing(tx, race)
        return billed(race_cards.public(race, racers, gained), race, billing)

    async def _draw_for_racer(self, key: str) -> Reply | None:
        race_id, racer_id = map(int, key.split("."))
        async with self._database.read() as tx:
            race, racer = await races.by_id(tx, race_id), await races.racer_by_id(tx, racer_id)
            if not race or not racer:
                return None
            match = await races.round_of(tx, racer.id, race.heat)
            place = 0 if race.stage is Stage.HEAT else await races.place(tx, racer)
        if match and not match.ending:
            race = replace(race, deadline=match.deadline_if_shown(now()))
        return race_cards.private(race, racer, match, place)


def _read_heats(text: str) -> tuple[int, str]:
    """The number of heats, as in `3`, `three heats` or `heats:3`, and the rest of the text."""
    found = {word: _HEATS.fullmatch(word) for word in pieces(text)}
    said = [match[1] for match in found.values() if match and match[1]]
    numbers = {_NUMBERS.index(word) + 1 if word in _NUMBERS else int(word) for word in said}
    rest = " ".join(word for word, match in found.items() if not match)
    if len(numbers) > 1 or any(map(str.isdigit, rest)):
        reason = N_("Give one whole number of heats, up to {most}, as in `!race 3`.")
        raise Refusal(_(reason, most=MOST_HEATS))
    return numbers.pop() if numbers else HEATS, rest
