"""A finished round: the guess to take back and why, and behind Details the figures.

Without `reveal`, a card depends on the clues alone and names only the words guessed.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.db.records import Ending, Match
from bot.games.secret.review import Review, Step
from bot.games.secret.rules import matches
from bot.text.language import _, day, ngettext, number, translated
from bot.ui import Content, bold_name, button, dotted, lines, main_button, paragraphs
from bot.ui.charts import Bars, render_charts
from cogs.secret.boards import clue_rows, split_rows
from cogs.secret.cards import kind, ruled_out
from cogs.secret.modes import RoundMode
from cogs.secret.setup import RoundSetup, replay

# In guesses. Less than this is not worth a player's attention.
_TRIVIAL = 0.1
_MOST_LISTED = 20


def card(match: Match, mode: RoundMode, review: Review, *, reveal: bool, retry: bool) -> Content:
    """Name the guess that did most harm, and a better one.

    `retry` offers Try again, which would give away a board that others have yet to play.
    """
    controls = [button(_("Details"), "round-details", match.id)]
    lead = _("No guess here is worth taking back.")
    if slips := _slips(match, review):
        turn, step = max(slips, key=lambda slip: slip[1].harm)
        lead = _what_was_better(turn, step, _fitting(match, turn), reveal)
        if retry and reveal:
            controls.insert(0, main_button(_("Try again"), "round-retry", match.id, turn - 1))
    clues = clue_rows([step.clue for step in review.steps], secret=_secret(match, reveal))
    return Content(
        lines(lead, clues, _outcome(match, review, reveal)), _title(match, mode), controls=controls
    )


async def details(match: Match, mode: RoundMode, review: Review, *, reveal: bool) -> Content:
    """Give each guess's waste, the skill and the luck, and a chart."""
    notes = [number(step.cost, 1) for step in review.steps]
    last = review.steps[-1]
    lost_by_last = match.ending is Ending.PLAYED and not _found(review) and last.ruled_out
    if lost_by_last:  # With no guess left after it, it has none to waste.
        notes[-1] = _("lost")
    best = _("Best play: {line}", line=" → ".join(review.best_line)) if reveal else ""
    text = paragraphs(
        lines(
            _(
                "Beside each guess is its waste: how many more guesses it takes, on average, "
                "than the best one."
            ),
            clue_rows([step.clue for step in review.steps], notes, _secret(match, reveal)),
            _("Guess {number} lost the round: an earlier clue had ruled it out.", number=len(notes))
            if lost_by_last
            else "",
            _skill(mode, review),
            _luck(review),
        ),
        best,
    )
    footer = "" if review.proven else _("Some figures are close estimates")
    chart = await render_charts("review", [_chart(review, reveal)])
    return Content(text, _title(match, mode), footer=footer, attachment=chart)


def _title(match: Match, mode: RoundMode) -> str:
    return dotted(_("Review"), kind(match, mode), day(match.day))


def _slips(match: Match, review: Review) -> list[tuple[int, Step]]:
    """Return the player's own guesses that did harm, numbered. One that won needs no advice."""
    own = [*enumerate(review.steps, 1)][RoundSetup.of(match).given or 0 :]
    return [(turn, step) for turn, step in own if step.after and step.harm >= _TRIVIAL]


def _what_was_better(turn: int, step: Step, fitting: Sequence[str], reveal: bool) -> str:
    named = {"number": turn, "word": step.clue.word, "best": step.best}
    clue = None if step.good_probe else step.ruled_out_by
    ruling = ruled_out(step.clue.word, clue) if clue else ""
    if not reveal:
        return lines(
            _("For guess {number}, another word was better than `{word}`.", **named), ruling
        )
    lead = _("For guess {number}, `{best}` was better than `{word}`.", **named)
    if step.before == 1:
        return lines(lead, _("It was the only word that still fitted."), ruling)
    least, most = len(step.best_split[0]), len(step.split[0])
    if least < most:
        reason = ngettext(
            "It leaves {count} word at worst, where `{word}` could leave {most}.",
            "It leaves {count} words at worst, where `{word}` could leave {most}.",
            least,
            word=step.clue.word,
            most=most,
        )
    else:
        reason = _(
            "By their scores, it parts the words that fitted into {better}, "
            "and `{word}` into {worse}.",
            better=_sizes(step.best, fitting),
            worse=_sizes(step.clue.word, fitting),
            word=step.clue.word,
        )
        if step.best in fitting and step.clue.word not in fitting:
            reason += " " + _("It could also have been the secret.")
    groups = split_rows(step.best, fitting) if len(fitting) <= _MOST_LISTED else ""
    if groups:
        groups = lines(_("These words fitted, here by their score for `{best}`:", **named), groups)
    return lines(lead, reason, ruling, groups)


def _sizes(guess: str, fitting: Sequence[str]) -> str:
    """Show the sizes of the groups that a guess leaves if it is wrong, as in 3+2+1."""
    sizes = Counter(matches(guess, word) for word in fitting if word != guess)
    return "+".join(map(str, sorted(sizes.values(), reverse=True)))


def _fitting(match: Match, turn: int) -> Sequence[str]:
    """Return the words that fitted before a guess, which is counted from 1."""
    return replay(replace(match, moves=match.moves[: turn - 1])).position.candidates


def _secret(match: Match, reveal: bool) -> str:
    return RoundSetup.of(match).secret if reveal else ""


def _found(review: Review) -> bool:
    return review.steps[-1].after == 0


def _outcome(match: Match, review: Review, reveal: bool) -> str:
    if not reveal:
        return _("The secret stays hidden while others may still play.")
    if not _found(review):
        return _("The secret was `{word}`.", word=RoundSetup.of(match).secret)
    return ngettext(
        "{player} found `{word}` in {count} guess.",
        "{player} found `{word}` in {count} guesses.",
        len(review.steps),
        player=bold_name(match.seats[match.moves[-1].seat].name),
        word=RoundSetup.of(match).secret,
    )


def _skill(mode: RoundMode, review: Review) -> str:
    wasted = number(review.wasted, 1)
    if not _found(review):
        skill = _("**Skill:** {wasted} guesses wasted before the end.", wasted=wasted)
        return lines(skill, translated(mode.cost_of_a_miss))
    return _(
        "**Skill:** {wasted} guesses wasted. Guessing any word that fits wastes {casual}.",
        wasted=wasted,
        casual=number(review.casual, 1),
    )


def _luck(review: Review) -> str:
    if review.luck >= _TRIVIAL:
        return _("**Luck:** the answers saved {guesses} guesses.", guesses=number(review.luck, 1))
    if review.luck <= -_TRIVIAL:
        return _("**Luck:** the answers cost {guesses} guesses.", guesses=number(-review.luck, 1))
    return ""


def _chart(review: Review, reveal: bool) -> Bars:
    series: dict[str, list[int]] = {_("Played"): [step.after for step in review.steps]}
    if reveal:
        series[_("Best play")] = list(review.solver_left[1:])
    labels = [str(turn + 1) for turn in range(max(map(len, series.values())))]
    title = _("Words left, of {words}", words=review.steps[0].before)
    return Bars(title, labels, dict(series), height=140, tick_zeros=True)
