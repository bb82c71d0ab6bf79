"""The command `!solve`, and the controls under its answer."""

import asyncio
from dataclasses import replace

from discord import app_commands

from bot.client import Wordspar
from bot.framework import Cog, Context, command, control
from bot.games.duel import solvers as duel_solvers
from bot.games.duel.rules import Duel
from bot.games.secret import solvers as secret_solvers
from bot.games.secret.rules import ALLOWANCE, Clue, Position
from bot.refusal import Refusal
from bot.solve.comparison import compare_duel, compare_secret
from bot.solve.terminal import is_over
from bot.solve.workers import Urgency
from bot.text.language import N_, _
from bot.text.reading.options import read_options
from bot.text.reading.screens import GUESSES
from bot.ui import Answer, Content, Origin, Reply, lines, paragraphs
from cogs.duel.setup import GAME as DUEL_GAME
from cogs.duel.setup import is_slow
from cogs.solve import cards
from cogs.solve.request import Request, read_request

_MOST_ON_A_TERMINAL = 30


class SolveCog(Cog):
    """Runs the solvers on a member's own list. Nothing is stored: its card holds the position."""

    category = N_("Your own puzzles")

    def __init__(self, bot: Wordspar) -> None:
        super().__init__(bot)
        # Threads that run together keep the GIL from the event loop for the sum of their times.
        self._reading = asyncio.Lock()

    @command(usage="words [word=count]", requires=[Context.require_game_channel])
    @app_commands.describe(puzzle="A list with word=count clues, or one hand vs another")
    async def solve(self, ctx: Context, *, puzzle: str) -> Reply:
        """Solve a list of your own

        Paste words of one length, with any clues: `!solve bake cake lake bike bake=3`.
        Then press the count that each guess gets. A whole Fallout screen works too.

        Add `--guesses 4`, `--solver minimax`, or `--compare` to see all four solvers.
        For a duel, give both hands: `!solve ant cat vs bee dog`.
        """
        async with self._reading:
            request = await asyncio.to_thread(read_request, puzzle)
        if isinstance(request.puzzle, Duel):
            content = await _solve_duel(ctx, request.puzzle, request)
        else:
            content = await _solve_secret(ctx, request.puzzle, request)
        return replace(content, text=paragraphs(content.text, request.note))

    @control(cards.ANSWER)
    async def add_clue(
        self, ctx: Context, owner_id: int, allowance: int, solver: str, guess: int, count: int
    ) -> Reply:
        """Take the count that the advised word got. `guess` is that word's place on the board."""
        before = _position_pressed(ctx, owner_id, allowance)
        return await _advise_in_place(ctx, before.after(Clue(before.board[guess], count)), solver)

    @control(cards.UNDO)
    async def undo_clue(self, ctx: Context, owner_id: int, allowance: int, solver: str) -> Reply:
        after = _position_pressed(ctx, owner_id, allowance)
        return await _advise_in_place(ctx, replace(after, clues=after.clues[:-1]), solver)

    @control(cards.CORRECT)
    async def correct_clue(
        self, ctx: Context, owner_id: int, allowance: int, solver: str, clue: int, count: int
    ) -> Reply:
        """Change the count of an earlier clue, which is given by its place among them."""
        wrong = _position_pressed(ctx, owner_id, allowance)
        clues = tuple(
            Clue(word, count if place == clue else matches)
            for place, (word, matches) in enumerate(wrong.clues)
        )
        return await _advise_in_place(ctx, replace(wrong, clues=clues), solver)

    @control(cards.FOUR)
    async def allow_four_guesses(self, ctx: Context, owner_id: int, solver: str) -> Reply:
        return await _advise_in_place(ctx, _position_pressed(ctx, owner_id, GUESSES), solver)


async def _refuse_if_cheating(ctx: Context, puzzle: Position | Duel) -> None:
    """Refuse a puzzle whose solution could help in a live game. Every command and press asks."""
    ctx.require_game_channel()
    live = await ctx.bot.matches.anywhere(ctx)
    if isinstance(puzzle, Duel):
        words = puzzle.hands[0] + puzzle.hands[1]
    else:
        words = puzzle.board
        # A slow duel can last for weeks, and a solved list is no help in it.
        live = [match for match in live if not (match.game == DUEL_GAME and is_slow(match))]
    if live:
        raise Refusal(_("You have a live game, so this would be a free hint. Use `!hint` there."))
    if await ctx.bot.matches.is_board_in_play(ctx, words):
        raise Refusal(
            _("Those words are in play in this server. I can solve them once that is over.")
        )


async def _solve_secret(ctx: Context, position: Position, request: Request) -> Content:
    solver = read_options(request.solver, secret_solvers.SOLVERS)[0] or "optimal"
    if not request.compare:
        return await _advise(ctx, position, solver, request.secret)
    await _refuse_if_cheating(ctx, position)
    await ctx.defer()
    trials = await ctx.bot.workers.background.run(
        ctx.asking(Urgency.SOLVE), compare_secret, position
    )
    return cards.secret_comparison(ctx, position, solver, trials)


async def _solve_duel(ctx: Context, duel: Duel, request: Request) -> Content:
    solver = read_options(request.solver, duel_solvers.SOLVERS)[0] or "greedy"
    await _refuse_if_cheating(ctx, duel)
    await ctx.defer()
    worker, asker = ctx.bot.workers.background, ctx.asking(Urgency.SOLVE)
    solution = await worker.run(asker, duel_solvers.solve, duel, solver)
    trials = await worker.run(asker, compare_duel, duel) if request.compare else {}
    return cards.duel(ctx, solution, trials)


def _position_pressed(ctx: Context, owner_id: int, allowance: int) -> Position:
    """Read the position back from the card whose button was pressed."""
    if owner_id != ctx.user_id:
        raise Refusal(_("That is someone else's puzzle. `!solve` takes a list of your own."))
    assert ctx.pressed_message
    descriptions = (embed.description or "" for embed in ctx.pressed_message.embeds)
    return cards.read_back(lines(ctx.pressed_message.content, *descriptions), allowance)


async def _advise_in_place(ctx: Context, position: Position, solver: str) -> Answer:
    return Answer(await _advise(ctx, position, solver), origin=Origin.REPLACE)


async def _advise(
    ctx: Context, position: Position, solver: str, secret: str | None = None
) -> Content:
    await _refuse_if_cheating(ctx, position)
    if not position.candidates:
        return cards.contradiction(ctx, position, solver)
    if is_over(position):
        return cards.puzzle(ctx, position, solver, None)
    await ctx.defer()
    worker, asker = ctx.bot.workers.background, ctx.asking(Urgency.SOLVE)
    advice = await worker.run(asker, secret_solvers.advise, position, solver)
    in_four = None
    if _may_lock_a_terminal(position, advice):
        short = replace(position, allowance=GUESSES)
        in_four = await worker.run(asker, secret_solvers.advise, short, solver)
    return cards.puzzle(ctx, position, solver, advice, in_four, secret)


def _may_lock_a_terminal(position: Position, advice: secret_solvers.Advice) -> bool:
    """Say whether a bare list may be from Fallout, where this plan could run out of tries."""
    could_be = position.allowance == ALLOWANCE and len(position.board) <= _MOST_ON_A_TERMINAL
    return could_be and len(position.clues) < GUESSES < len(position.clues) + advice.worst_case


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(SolveCog(bot))
