"""The smallest game that can be added: say the word that you are shown."""

from dataclasses import replace

from discord.ext import commands

from bot.services import seating
from bot.services.modes import Mode
from bot.store import matches
from bot.store.records import Audience, Ending, Move, Result
from cogs.chat.call import command, respond
from cogs.chat.controls import game_buttons
from cogs.chat.feature import Feature
from cogs.chat.game import Board, Ladder, Lesson, Section, card_of
from cogs.chat.registry import add_feature
from cogs.chat.reply import Reply


class Parroting(Mode):
    key = "parrot"
    audience = Audience.CHANNEL


MODE = Parroting()


class Host:
    def __init__(self, database):
        self.database = database

    async def start(self, actor):
        match = seating.new_match(actor, "parrot", "parrot", 1, {"word": "polly"})
        async with self.database.write() as tx:
            return await seating.start(tx, actor, replace(match, seats=(actor.seat(0),)), MODE)

    async def say(self, actor, word):
        async with self.database.write() as tx:
            match = await seating.live_match(tx, actor)
            match = await matches.add_move(tx, match, Move(0, word), actor.now)
            return await self.finish(tx, match, Ending.PLAYED, word == "polly", actor.now)

    async def forfeit(self, tx, match, seat, now):
        return await self.finish(
            tx, match, Ending.RESIGNED if seat else Ending.TIMED_OUT, False, now
        )

    async def finish(self, tx, match, ending, won, now):
        return await MODE.finish(tx, match, ending, now, [Result(0, True, won, 7 * won)])


class Parrot(commands.Cog):
    game = "parrot"
    modes = (MODE,)
    ladders = (Ladder("parrot", "Parrots", "cracker"),)
    lesson = Lesson("Parrot", "Say it back.", "Seven crackers a word.")
    hint_options = ()

    def __init__(self, bot):
        self.host = Host(bot.database)

    @command()
    async def parrot(self, ctx, *, word: str = ""):
        """Start, or say the word"""
        await respond(ctx, self.play, word)

    async def play(self, call, word):
        host, actor = self.host, call.actor
        return await card_of(call, await (host.say(actor, word) if word else host.start(actor)))

    def starters(self):
        return []

    def show(self, match):
        if match.ending:
            return Reply(f"Parrot {match.ending}")
        return Reply(f"Say {match.setup['word']}", controls=game_buttons(match.id, hints=True))

    def hint_cost(self, match, seat):
        return "Free."

    async def hint(self, actor, match, seat, text):
        return "it starts with p."

    async def review(self, call, match):
        return Reply(f"You said {match.moves[0].word}")

    def record(self, actor, entries):
        return [Section(self.ladders[0], f"{len(entries)} squawks")]


def declare(cog):
    return Feature(
        cog,
        game=cog,
        service=cog.host,
        modes=cog.modes,
        lesson=cog.lesson,
        boards=list(map(Board, cog.ladders)),
        record=cog.record,
    )


async def setup(bot):
    await add_feature(bot, declare(Parrot(bot)))
