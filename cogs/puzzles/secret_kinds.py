"""The puzzles of guess the secret, in its own terms."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from bot.games.puzzle import Verdict
from bot.games.secret.puzzles.name_the_secret import NAME_THE_SECRET, NameTheSecret
from bot.games.secret.puzzles.sure_win import SURE_WIN, SureWin
from bot.games.secret.rules import AlreadyGuessed, Clue, NotOnBoard, Position
from bot.refusal import Refusal, quoted
from bot.text.language import N_, _, ngettext
from bot.text.phrases import spans
from bot.text.reading.words import did_you_mean, on_board, read_word
from bot.ui import Content, grid, lines, word_controls
from cogs.puzzles.kind import MOVE, PuzzleKind
from cogs.secret.boards import clue_rows, split_rows
from cogs.secret.cards import guesses_left, ruled_out
from cogs.secret.setup import GAME
from data import secret_words

_COUNTS = N_("A score such as 2/6 counts the letters that are in the same place as the secret's.")


P = TypeVar("P", NameTheSecret, SureWin)


class _GuessingKind(PuzzleKind[P]):
    """A puzzle whose moves are guesses."""

    game = GAME
    verbs = ("guess",)

    def words(self, language: str) -> Sequence[str]:
        return secret_words(language)

    def play(self, puzzle: P, text: str) -> P:
        word = on_board(read_word(text), puzzle.position.board)
        try:
            return puzzle.play(word)
        except NotOnBoard:
            fault = _("{word} is not on the board, so it cost nothing.", word=quoted(word))
            raise Refusal(fault + did_you_mean(word, puzzle.options)) from None
        except AlreadyGuessed:
            raise Refusal(_("`{word}` is a clue already, so it cost nothing.", word=word)) from None


class NameTheSecretKind(_GuessingKind[NameTheSecret]):
    """Some clues, which just one word on the board fits."""

    rules = NAME_THE_SECRET
    title = N_("Name the secret")

    def pose(self, puzzle: NameTheSecret, match_id: int) -> Content:
        return _pose(
            puzzle,
            match_id,
            _(
                "**Which word is the secret?** "
                "Just one fits every score below, and you have one try."
            ),
        )

    def explain(self, puzzle: NameTheSecret) -> str:
        secret, miss = puzzle.right[0], puzzle.miss
        clues = [*puzzle.position.clues, Clue(secret, len(secret))]
        return lines(
            _(
                "The secret was `{word}`. The letters that each clue shares with it are marked:",
                word=secret,
            ),
            clue_rows(clues, secret=secret),
            ruled_out(miss.word, miss.clash.clue) if miss else "",
        )


class SureWinKind(_GuessingKind[SureWin]):
    """A board on which only the right guesses find the secret in time, whatever they score."""

    rules = SURE_WIN
    title = N_("Sure win")

    def pose(self, puzzle: SureWin, match_id: int) -> Content:
        task = ngettext(
            "**Make sure of finding the secret in {count} guess.**",
            "**Make sure of finding the secret in {count} guesses.**",
            puzzle.position.allowance,
        )
        catch = _("I give the least helpful true score, and stop you once a win would take luck.")
        return _pose(puzzle, match_id, f"{task} {catch}", guesses_left(puzzle.position))

    def explain(self, puzzle: SureWin) -> str:
        position, miss = puzzle.position, puzzle.miss
        if puzzle.verdict is Verdict.SOLVED:
            return lines(
                clue_rows(position.clues),
                _split(replace(position, clues=()), position.clues[0].word),
            )
        if not miss:
            return lines(clue_rows(position.clues), _split(position, puzzle.right[0]))
        if miss.clash:
            secret = _("The secret was `{word}`.", word=miss.alike[0])
            return lines(clue_rows(position.clues), ruled_out(miss.word, miss.clash.clue), secret)
        fault = ngettext(
            "`{word}` cannot tell {words} apart, so {count} more guess might not find the secret.",
            "`{word}` cannot tell {words} apart, "
            "so {count} more guesses might not find the secret.",
            miss.guesses_left,
            word=miss.word,
            words=spans(miss.alike),
        )
        before = replace(position, clues=position.clues[:-1])
        return lines(clue_rows(position.clues), fault, _split(before, miss.right[0]))


def _pose(puzzle: NameTheSecret | SureWin, match_id: int, task: str, status: str = "") -> Content:
    text = lines(task, _(_COUNTS), grid(puzzle.options), clue_rows(puzzle.position.clues), status)
    return Content(text, controls=word_controls(_("Guess"), MOVE, match_id, puzzle.options))


def _split(position: Position, right: str) -> str:
    """Show how the right guess tells the remaining words apart."""
    if not (groups := split_rows(right, position.candidates)):
        return _("Only `{word}` fitted.", word=right)
    why = _(
        "`{word}` is a sure win: whatever it scores, the words left can be told apart in time.",
        word=right,
    )
    return lines(why, groups)
