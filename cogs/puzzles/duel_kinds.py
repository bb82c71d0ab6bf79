"""The puzzle of the draft, in its own terms."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from bot.games.duel.advice import advise
from bot.games.duel.draft import Draft, Turn, play_all
from bot.games.duel.puzzles.find_the_pick import FindThePick
from bot.games.duel.puzzles.finding import FIND_THE_PICK
from bot.games.duel.review import Mistake
from bot.games.duel.rules import Duel, Side
from bot.games.puzzle import HOUSE, Verdict
from bot.text.language import N_, _
from bot.text.phrases import spans
from bot.ui import Content, lines
from cogs.duel.bot_games import BOT_NAME
from cogs.duel.card_parts import hands, letters, line_of, move_controls
from cogs.duel.cards import DUEL_RULES
from cogs.duel.ladder import MARKS
from cogs.duel.service import apply_move
from cogs.duel.setup import GAME
from cogs.puzzles.kind import MOVE, PuzzleKind
from data import duel_words


class FindThePickKind(PuzzleKind[FindThePick]):
    """A draft with one winning turn, which the member must find and then play out."""

    rules = FIND_THE_PICK
    game = GAME
    title = N_("Find the pick")
    verbs = ("pick", "play")

    def words(self, language: str) -> Sequence[str]:
        return duel_words(language)

    def play(self, puzzle: FindThePick, text: str) -> FindThePick:
        for word in apply_move(puzzle.game, text)[0]:
            if puzzle.verdict is Verdict.OPEN:
                puzzle = puzzle.play(word)
        return puzzle

    def pose(self, puzzle: FindThePick, match_id: int) -> Content:
        game = puzzle.game
        opener = ""
        if isinstance(game, Duel):
            task = _(
                "Finish the win: {letters} after `{word}`.",
                letters=letters(game),
                word=game.line[-1],
            )
        else:
            task = _("Pick two words.") if game.picks_due == 2 else _("Pick a word.")
            opener = _("I will open with my earliest word.")
            if puzzle.side is Side.ALICE:
                opener = _("You will open with your earliest word.")
        text = lines(
            "" if puzzle.moves else _(DUEL_RULES),
            opener,
            hands(game, _names(puzzle)),
            _order(puzzle),
            _replies(puzzle),
            task if puzzle.moves else _task(puzzle),
        )
        return Content(text, controls=move_controls(game, MOVE, match_id))

    def advice(self, puzzle: FindThePick) -> Turn:
        return advise(puzzle.game).turns[0]

    def explain(self, puzzle: FindThePick) -> str:
        if mistake := puzzle.mistake:
            return _miss(puzzle, mistake)
        ending = puzzle.best_ending
        turn = (
            self.advice(puzzle) if puzzle.verdict is Verdict.OPEN else advise(puzzle.start).turns[0]
        )
        return lines(
            _("The way to win was {words}.", words=spans(turn)),
            hands(ending, _names(puzzle), whole=True),
            _(
                "The duel runs {line}, and I have no later {letters} word to play.",
                line=line_of(ending),
                letters=letters(ending),
            ),
        )


def _names(puzzle: FindThePick) -> list[str | None]:
    return [_("You") if side is puzzle.side else BOT_NAME for side in Side]


def _order(puzzle: FindThePick) -> str:
    """Show by the players' marks who makes each of the picks that are left."""
    if not isinstance(puzzle.game, Draft):
        return ""
    return _("Order of picks: {marks}", marks="".join(MARKS[side] for side in puzzle.game.upcoming))


def _replies(puzzle: FindThePick) -> str:
    """Say what the bot has picked, and then played, since the member's last move."""
    count = len(list(takewhile(lambda step: step.seat == HOUSE, reversed(puzzle.steps))))
    game, picked, played = play_all(puzzle.start, puzzle.moves[: len(puzzle.moves) - count]), [], []
    for word in puzzle.moves[len(puzzle.moves) - count :]:
        if isinstance(game, Draft):
            picked.append(word)
        else:
            played.append(word)
        game = game.move(word)
    return lines(
        _("I picked {words}.", words=spans(picked)) if picked else "",
        _("I played {words}.", words=spans(played)) if played else "",
    )


def _task(puzzle: FindThePick) -> str:
    if puzzle.pair:
        return _("**Pick the one pair that beats me,** and then finish the win.")
    return _("**Pick the one word that beats me,** and then finish the win.")


def _miss(puzzle: FindThePick, mistake: Mistake) -> str:
    played, ending, reply = spans(mistake.played), mistake.ending, mistake.reply
    right_moves = (*puzzle.moves[: mistake.moves_before], *mistake.better)
    won = replace(puzzle, moves=right_moves).best_ending
    if isinstance(mistake.before, Draft):
        price = _("Picking {played} leaves `{word}` for me.", played=played, word=reply)
    else:
        price = _("Playing {played} lets me answer `{word}`.", played=played, word=reply)
    return lines(
        _("The way to win was {words}.", words=spans(mistake.better)),
        _(
            "Then the duel would run {line}, and I would have no later {letters} word.",
            line=line_of(won),
            letters=letters(won),
        ),
        price,
        hands(ending, _names(puzzle), whole=True),
        _(
            "The duel runs {line}, and you have no later {letters} word to play.",
            line=line_of(ending),
            letters=letters(ending),
        ),
    )
