"""The answers to `!solve`. A puzzle's card is also its only record: nothing is stored."""

import re
from collections.abc import Iterable, Mapping, Sequence

from bot.games.duel.rules import Side
from bot.games.duel.solvers import Solution
from bot.games.secret.rules import Clue, Position
from bot.games.secret.solvers import Advice
from bot.refusal import Refusal
from bot.servers.context import BaseContext
from bot.solve.comparison import DuelTrial, SecretTrial
from bot.solve.positions import corrections
from bot.solve.terminal import found
from bot.text.language import N_, _, listed, ngettext, number, percent
from bot.ui import (
    Content,
    Control,
    Tone,
    block,
    bold_name,
    button,
    dotted,
    grid,
    lines,
    menu,
    paragraphs,
)
from cogs.secret.advice import explain

ANSWER, UNDO, CORRECT, FOUR = "solve-count", "solve-undo", "solve-correct", "solve-four"
MOST_CLUES = 20

_TITLE = N_("Your puzzle")
_FITTING_SHOWN = 10
_LINE_SHOWN = 30
_CORRECTIONS_SHOWN = 9
# With the clues and the advice, this fits a plain message where cards are not allowed.
_LONGEST_GRID = 1_000
# The clues' label is in the reader's language, so they are known by their form.
_SHOWN = re.compile(r"```\n([^`]+)\n```(?:\n(.*))?")
_CLUE = re.compile(r"([^\s=,]+)=(\d+)")


def puzzle(
    ctx: BaseContext,
    position: Position,
    solver: str,
    advice: Advice | None,
    in_four: Advice | None = None,
    secret: str | None = None,
) -> Content:
    """Show a position and the advice for it, or with no advice that the puzzle is over.

    `in_four` is the advice for a Fallout terminal, which allows four guesses.
    """
    board, state = grid(position.board), (ctx.user_id, position.allowance, solver)
    controls = [button(_("Undo"), UNDO, *state)] if position.clues else []
    if not advice:
        return _over(ctx, position, board, controls)
    text = paragraphs(
        _advised(ctx, position, solver, advice),
        _on_a_terminal(advice, in_four) if in_four else "",
        _played_out(advice, secret) if secret else "",
    )
    if len(board) > _LONGEST_GRID or len(position.clues) > MOST_CLUES:
        footer = _("Too long for buttons: send it again with each new clue.")
        return Content(text, _(_TITLE), footer=footer)
    answer = ANSWER, *state, position.board.index(advice.guess)
    counts = [str(count) for count, _words in advice.groups]
    others = {str(n): str(n) for n in range(len(advice.guess)) if str(n) not in counts}
    if in_four:
        controls.append(button(_("I have only 4 guesses"), FOUR, ctx.user_id, solver))
    if position.clues and others:
        controls.append(menu(_("It got another count"), others, *answer))
    footer = dotted(
        ngettext("{count} guess left", "{count} guesses left", position.guesses_left),
        _("Press the count for {word}", word=advice.guess),
    )
    buttons = [button(count, *answer, count) for count in counts]
    return Content(f"{board}\n{text}", _(_TITLE), Tone.PLAY, [*buttons, *controls], footer=footer)


def contradiction(ctx: BaseContext, position: Position, solver: str) -> Content:
    """Say that no word fits, and point at the counts that may have been wrong."""
    state, clues = (ctx.user_id, position.allowance, solver), position.clues
    likely = corrections(position)[:_CORRECTIONS_SHOWN]
    if likely:
        text = _(
            "{name}, no word fits all these counts. Check the count for {words}, and press the "
            "true one.",
            name=bold_name(ctx.name),
            words=listed(dict.fromkeys(f"`{clues[at].word}`" for at, _count in likely), "or"),
        )
    else:
        text = _(
            "{name}, no word fits these counts, even with an earlier one changed. Press Undo and "
            "check each count, and check that no word is missing or misspelt.",
            name=bold_name(ctx.name),
        )
    fixes = [button(f"{clues[at].word}={n}", CORRECT, *state, at, n) for at, n in likely]
    text = lines(grid(position.board), paragraphs(_known(position), text))
    return Content(text, _(_TITLE), Tone.LOST, [*fixes, button(_("Undo"), UNDO, *state)])


def read_back(shown: str, allowance: int) -> Position:
    """Return the position on a card that `puzzle` made."""
    if not (parts := _SHOWN.search(shown)):
        raise Refusal(_("That message no longer shows its list. Send it to `!solve` again."))
    board = tuple(parts[1].split())
    clues = (Clue(word, int(count)) for word, count in _CLUE.findall(parts[2] or ""))
    return Position(board, tuple(clue for clue in clues if clue.word in board), allowance)


def secret_comparison(
    ctx: BaseContext, position: Position, solver: str, trials: Mapping[str, SecretTrial]
) -> Content:
    rows = [
        (by, number(a.expected_guesses, 2), _chance(a), *_cost(a.work, seconds))
        for by, (a, seconds) in trials.items()
    ]
    tries = (
        _("{solver} tries `{word}`", solver=by, word=trial.advice.guess)
        for by, trial in trials.items()
    )
    table = _table([(_("solver"), _("avg"), _("win"), _("work"), "ms"), *rows])
    text = paragraphs(
        _advised(ctx, position, solver, trials[solver].advice), lines(table, ", ".join(tries))
    )
    footer = dotted(_("avg: guesses needed"), _("work: guesses weighed"))
    return Content(text, _(_TITLE), footer=footer)


def duel(ctx: BaseContext, solution: Solution, trials: Mapping[str, DuelTrial]) -> Content:
    words = [f"`{word[:24]}`" for word in solution.line]
    if len(words) > _LINE_SHOWN:
        more = len(words) - _LINE_SHOWN + 1
        words[_LINE_SHOWN - 2 : -1] = [ngettext("({count} more)", "({count} more)", more)]
    winner = N_("{name}, the **first hand** (Alice) wins. Best play:")
    if solution.winner is Side.BOB:
        winner = N_("{name}, the **second hand** (Bob) wins. Best play:")
    text = lines(_(winner, name=bold_name(ctx.name)), " → ".join(words))
    if not trials:
        return Content(text, _(_TITLE))
    rows = [
        (by, _("gave up") if side is None else side.name.capitalize(), *_cost(work, seconds))
        for by, (side, work, seconds) in trials.items()
    ]
    table = _table([(_("solver"), _("winner"), _("work"), "ms"), *rows])
    return Content(lines(text, table), _(_TITLE), footer=_("work: words compared"))


def _advised(ctx: BaseContext, position: Position, solver: str, advice: Advice) -> str:
    return paragraphs(_known(position), explain(advice, solver, bold_name(ctx.name)))


def _chance(advice: Advice) -> str:
    """Show the chance of a win, rounded down, so that only a certain one is 100%."""
    return percent(int(100 * advice.win_chance) / 100)


def _on_a_terminal(advice: Advice, in_four: Advice) -> str:
    chance = _chance(in_four)
    if in_four.guess == advice.guess:
        return _(
            "On a Fallout terminal, press **I have only 4 guesses**. This word stays, but later "
            "ones may change. The chance is then {chance}.",
            chance=chance,
        )
    return _(
        "On a Fallout terminal, press **I have only 4 guesses**. That changes my advice to "
        "`{word}`, with a chance of {chance}.",
        word=in_four.guess,
        chance=chance,
    )


def _played_out(advice: Advice, secret: str) -> str:
    clues = list(advice.tree.against(secret))
    line = " → ".join(f"`{word}`" for word, _count in clues[:MOST_CLUES])
    if clues[-1].word == secret:
        return _("This finds your secret, `{secret}`: {line}", secret=secret, line=line)
    return _("This runs out before your secret, `{secret}`: {line}", secret=secret, line=line)


def _over(ctx: BaseContext, position: Position, board: str, undo: Sequence[Control]) -> Content:
    if secret := found(position):
        outcome = _("{name}, the secret is `{word}`.", name=bold_name(ctx.name), word=secret)
    else:
        outcome = _("{name}, that was the last guess.", name=bold_name(ctx.name))
    text = lines(board, paragraphs(_known(position), outcome))
    return Content(text, _(_TITLE), Tone.WON if secret else Tone.LOST, undo)


def _known(position: Position) -> str:
    if not position.clues:
        return ""
    clues = ", ".join(f"{word}={count}" for word, count in position.clues)
    words = position.candidates
    left = _("Left: {words}", words=", ".join(words)) if 0 < len(words) <= _FITTING_SHOWN else ""
    return lines(_("Clues: {clues}", clues=clues), left)


def _cost(work: int | None, seconds: float) -> tuple[str, str]:
    milliseconds = number(1000 * seconds, 0 if seconds >= 0.01 else 1)
    if work is None:
        return "-", milliseconds
    if work >= 10**6:
        return f"{work // 10**6}M", milliseconds
    return f"{work // 1000}k" if work >= 10_000 else str(work), milliseconds


def _table(rows: Sequence[Sequence[str]]) -> str:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))

    def cells(row: Sequence[str]) -> Iterable[str]:
        return row[0].ljust(first), *map(str.rjust, row[1:], widths)

    return block(" ".join(cells(row)) for row in rows)
