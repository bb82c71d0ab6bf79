"""The command `!solve`, and the controls under its answer."""

import asyncio
from collections.abc import Collection
from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.client import Wordspar
from bot.games.duel import solvers as duel_solvers
from bot.games.duel.rules import Duel
from bot.games.secret import solvers as secret_solvers
from bot.games.secret.rules import ALLOWANCE, Clue, Position
from bot.language import N_, _
from bot.reading.screens import GUESSES
from bot.refusal import Refusal
from bot.solving.comparison import compare_duel, compare_secret
from bot.solving.terminal import is_over
from bot.workers import Urgency
from cogs.chat.arguments import read_options
from cogs.chat.call import Action, Call, Context, command, respond
from cogs.chat.feature import Feature
from cogs.chat.registry import add_feature
from cogs.chat.reply import Place, Reply
from cogs.chat.text import paragraphs
from cogs.solve import cards
from cogs.solve.request import Request, read_request

_MOST_ON_A_TERMINAL = 30


class Solve(commands.Cog, name=N_("Your own puzzles")):
    def __init__(self) -> None:
        self.controls: dict[str, Action] = {
            cards.ANSWER: _answer,
            cards.UNDO: _undo,
            cards.CORRECT: _correct,
            cards.FOUR: _four,
        }
        # Threads that run together keep the GIL from the event loop for the sum of their times.
        self._reading = asyncio.Lock()

    @command(usage="words [word=count]")
    @app_commands.describe(puzzle="A list with word=count clues, or one hand vs another")
    async def solve(self, ctx: Context, *, puzzle: str) -> None:
        """Solve a list of your own

        Paste words of one length, with any clues: `!solve bake cake lake bike bake=3`.
        Then press the count that each guess gets. A whole Fallout screen works too.

        Add `--guesses 4`, `--solver minimax`, or `--compare` to see all four solvers.
        For a duel, give both hands: `!solve ant cat vs bee dog`.
        """
        await respond(ctx, self._solve, puzzle)

    async def _solve(self, call: Call, text: str) -> Reply:
        call.actor.require_game_channel()
        async with self._reading:
            request = await asyncio.to_thread(read_request, text)
        if isinstance(request.puzzle, Duel):
            reply = await _duel(call, request.puzzle, request)
        else:
            reply = await _secret(call, request.puzzle, request)
        return replace(reply, text=paragraphs(reply.text, request.note))


async def _guard(call: Call, words: Collection[str]) -> None:
    """Every command and press passes here with the list's words, or those of both hands."""
    call.actor.require_game_channel()
    if await call.bot.matches.playing(call.actor):
        raise Refusal(_("You have a live game, so this would be a free hint. Use `!hint` there."))
    if await call.bot.matches.in_play(call.actor, words):
        raise Refusal(
            _("Those words are in play in this server. I can solve them once that is over.")
        )


async def _secret(call: Call, position: Position, request: Request) -> Reply:
    solver = read_options(request.solver, secret_solvers.SOLVERS)[0] or "optimal"
    if not request.compare:
        return await _advise(call, position, solver, request.secret)
    await _guard(call, position.board)
    await call.take_time()
    trials = await call.bot.workers.advice.run(
        call.actor.asking(Urgency.SOLVE), compare_secret, position
    )
    return cards.secret_comparison(call.actor, position, solver, trials)


async def _duel(call: Call, duel: Duel, request: Request) -> Reply:
    solver = read_options(request.solver, duel_solvers.SOLVERS)[0] or "greedy"
    await _guard(call, duel.hands[0] + duel.hands[1])
    await call.take_time()
    worker = call.bot.workers.advice
    solution = await worker.run(call.actor.asking(Urgency.SOLVE), duel_solvers.solve, duel, solver)
    trials = (
        await worker.run(call.actor.asking(Urgency.SOLVE), compare_duel, duel)
        if request.compare
        else {}
    )
    return cards.duel(call.actor, solution, trials)


async def _answer(
    call: Call, asker_id: str, allowance: str, solver: str, guess: str, count: str
) -> Reply:
    before = _pressed(call, asker_id, allowance)
    after = before.after(Clue(before.board[int(guess)], int(count)))
    return replace(await _advise(call, after, solver), place=Place.REPLACE)


async def _undo(call: Call, asker_id: str, allowance: str, solver: str) -> Reply:
    after = _pressed(call, asker_id, allowance)
    before = replace(after, clues=after.clues[:-1])
    return replace(await _advise(call, before, solver), place=Place.REPLACE)


async def _correct(
    call: Call, asker_id: str, allowance: str, solver: str, clue: str, count: str
) -> Reply:
    wrong = _pressed(call, asker_id, allowance)
    clues = tuple(
        Clue(word, int(count) if at == int(clue) else matches)
        for at, (word, matches) in enumerate(wrong.clues)
    )
    return replace(await _advise(call, replace(wrong, clues=clues), solver), place=Place.REPLACE)


async def _four(call: Call, asker_id: str, solver: str) -> Reply:
    position = _pressed(call, asker_id, str(GUESSES))
    return replace(await _advise(call, position, solver), place=Place.REPLACE)


def _pressed(call: Call, asker_id: str, allowance: str) -> Position:
    """The position on the card whose button was pressed."""
    if int(asker_id) != call.actor.user_id:
        raise Refusal(_("That is someone else's puzzle. `!solve` takes a list of your own."))
    message = call.origin
    parts = [message.content, *(card.description for card in message.embeds)] if message else []
    return cards.read_back("\n".join(filter(None, parts)), int(allowance))


async def _advise(call: Call, position: Position, solver: str, secret: str | None = None) -> Reply:
    await _guard(call, position.board)
    if not position.candidates:
        return cards.contradiction(call.actor, position, solver)
    if is_over(position):
        return cards.puzzle(call.actor, position, solver, None)
    await call.take_time()
    worker, asker = call.bot.workers.advice, call.actor.asking(Urgency.SOLVE)
    advice, in_four = await worker.run(asker, secret_solvers.advise, position, solver), None
    if _may_lock_a_terminal(position, advice):
        short = replace(position, allowance=GUESSES)
        in_four = await worker.run(asker, secret_solvers.advise, short, solver)
    return cards.puzzle(call.actor, position, solver, advice, in_four, secret)


def _may_lock_a_terminal(position: Position, advice: secret_solvers.Advice) -> bool:
    """A bare list may come from Fallout, where a plan for ten guesses can run out of tries."""
    could_be = position.allowance == ALLOWANCE and len(position.board) <= _MOST_ON_A_TERMINAL
    return could_be and len(position.clues) < GUESSES < len(position.clues) + advice.worst_case


async def setup(bot: Wordspar) -> None:
    cog = Solve()
    await add_feature(bot, Feature(cog, controls=cog.controls))
