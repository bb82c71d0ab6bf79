"""`!solve`: the solvers, on a member's own words."""

import re
from collections.abc import Collection

from discord import app_commands
from discord.ext import commands

from bot.client import Wordspar
from bot.games.duel import solvers as duel_solvers
from bot.games.secret import solvers as secret_solvers
from bot.games.secret.rules import ALLOWANCE
from bot.puzzles import read_duel, read_position
from bot.refusal import Refusal
from bot.words import tidy
from cogs.chat.arguments import read_options
from cogs.chat.call import Call, Context, command, respond
from cogs.chat.reply import Reply
from cogs.chat.text import lines, name
from cogs.solving.advice import explain

# A phone turns "--" into a dash.
_FLAG = re.compile(r"(?:--|—|–)(solver|guesses)[\s=]+(\w+)")
_CLUE = re.compile(r"[^\s,;=]+\s*=\s*\d+(?:/\d+)?")
_VERSUS = re.compile(r"(?<!\w)vs(?!\w)\.?")
_WORDS_SHOWN = 30


class Solve(commands.Cog, name="Your own puzzles"):
    @command(usage="words [word=count]")
    @app_commands.describe(puzzle="A list with word=count clues, or one hand vs another")
    async def solve(self, ctx: Context, *, puzzle: str) -> None:
        """Solve a list of your own

        Paste words of one length, with any clues: `!solve bake cake lake bike bake=3`.
        Add `--guesses 4` for a Fallout terminal, or `--solver minimax`.
        For a duel, give both hands: `!solve ant cat vs bee dog`.
        """
        await respond(ctx, self._solve, puzzle)

    async def _solve(self, call: Call, text: str) -> Reply:
        call.actor.require_game_channel()
        if await call.bot.table.playing(call.actor):
            raise Refusal("You have a live game, so this would be a free hint. Use `!hint` there.")
        text = tidy(text)
        flags = dict(_FLAG.findall(text))
        hands = _VERSUS.split(_FLAG.sub(" ", text))
        if len(hands) > 2:
            raise Refusal("A duel has two hands. Put one `vs` between them.")
        answer = await (_duel(call, hands, flags) if hands[1:] else _secret(call, hands[0], flags))
        return Reply(f"{name(call.actor.name)}, {answer}", "Your puzzle")


async def _secret(call: Call, text: str, flags: dict[str, str]) -> str:
    guesses = flags.get("guesses", str(ALLOWANCE))
    allowance = int(guesses[:9]) if guesses.isdecimal() else 0
    position = read_position(_CLUE.sub(" ", text), _CLUE.findall(text), allowance)
    solver = _solver(flags, secret_solvers.SOLVERS) or "optimal"
    await call.take_time()
    worker = call.bot.workers.advice
    return explain(
        await worker.run(call.actor.user_id, secret_solvers.advise, position, solver), solver
    )


async def _duel(call: Call, hands: list[str], flags: dict[str, str]) -> str:
    duel, solver = read_duel(*hands), _solver(flags, duel_solvers.SOLVERS) or "greedy"
    await call.take_time()
    found = await call.bot.workers.advice.run(call.actor.user_id, duel_solvers.solve, duel, solver)
    words = [f"`{word[:24]}`" for word in found.line]
    if len(words) > _WORDS_SHOWN:
        words[_WORDS_SHOWN - 2 : -1] = [f"({len(words) - _WORDS_SHOWN + 1} more)"]
    hand = "first" if found.winner == 0 else "second"
    winner = f"the **{hand} hand** ({found.winner.name.capitalize()}) wins. Best play:"
    return lines(winner, " → ".join(words))


def _solver(flags: dict[str, str], known: Collection[str]) -> str | None:
    return read_options(flags.get("solver", ""), known)[0]


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(Solve())
