"""The turn that lost a duel or a draft, and why. It reads the same to whoever sees it."""

from bot.db.records import Match
from bot.games.duel.draft import Draft
from bot.games.duel.review import Mistake, Review, is_top
from bot.games.duel.rules import Duel, Side
from bot.text.language import N_, _, day
from bot.text.phrases import spans
from bot.ui import Content, button, dotted, lines, main_button, paragraphs
from cogs.duel.card_parts import hands, letters, line_of, names, player
from cogs.duel.result_cards import outcome, winner
from cogs.duel.setup import DuelSetup, is_against_bot, is_draft, replay


def card(match: Match, review: Review) -> Content:
    """Explain the loser's last mistake, or say that they made none."""
    assert review.ending
    side = _learner(match, review.ending)
    who, lost = player(match, side), winner(match) is side.other
    own = [mistake for mistake in review.mistakes if mistake.before.turn is side]
    label, position = _("Try again"), None
    if lost and review.ending.winner is side:
        lead = _("{player} was winning, and had only to play on.", player=who)
        text, position = lines(lead, _ending(match, review.ending)), match.position
    elif own:
        text, position = _explain_mistake(match, own[-1]), own[-1].moves_before
    elif review.ending.winner is side:
        lead = _("{player} never let a win slip, so there is nothing to mend.", player=who)
        text = lines(lead, _ending(match, review.ending))
    else:
        lead = _(
            "{player} could not have won: {rival} was dealt the winning side, and made no mistake.",
            player=who,
            rival=player(match, side.other),
        )
        text, label, position = lines(lead, _ending(match, review.ending)), _("Try that side"), 0
    retry = [] if position is None else [main_button(label, "duel-retry", match.id, position)]
    controls = [*retry, button(_("Details"), "duel-details", match.id)]
    return Content(paragraphs(outcome(match), text), _title(match), controls=controls)


def details(match: Match, review: Review) -> Content:
    """List each turn at which the win changed hands, and show both hands whole."""
    assert review.ending
    text = lines(
        outcome(match),
        _("With best play, {player} wins from the start.", player=player(match, review.favourite)),
        *(_better(match, mistake) for mistake in review.mistakes),
        # A draft that ended during its picks never had the hands that the review plays out.
        hands(replay(match), names(match), whole=True),
        _ending(match, review.ending),
    )
    return Content(text, _title(match))


def _title(match: Match) -> str:
    return dotted(_("Review"), _("Draft") if is_draft(match) else _("Duel"), day(match.day))


def _learner(match: Match, ending: Duel) -> Side:
    """Return the side whose play is judged: the member who played the bot, or else the loser."""
    if is_against_bot(match):
        return Side(DuelSetup.of(match).challenger)
    won = winner(match)
    return ending.turn if won is None else won.other


def _explain_mistake(match: Match, mistake: Mistake) -> str:
    return lines(
        _better(match, mistake),
        _("This is how it stood:"),
        hands(mistake.before, names(match)),
        _price(match, mistake),
        _ending(match, mistake.ending),
    )


def _better(match: Match, mistake: Mistake) -> str:
    named = {
        "player": player(match, mistake.before.turn),
        "better": spans(mistake.better),
        "played": spans(mistake.played),
    }
    if isinstance(mistake.before, Draft):
        return _("{player} had a sure win by picking {better} instead of {played}.", **named)
    return _("{player} had a sure win by playing {better} instead of {played}.", **named)


def _price(match: Match, mistake: Mistake) -> str:
    """Say what a mistake gave the opponent."""
    side, word = mistake.before.turn, mistake.reply
    named = {"played": spans(mistake.played), "rival": player(match, side.other), "word": word}
    if isinstance(mistake.before, Duel):
        return _("Playing {played} lets {rival} answer `{word}`.", **named)
    if not is_top(word, mistake.ending.hands[side]):
        return _("Picking {played} leaves `{word}` for {rival}.", **named)
    return _(
        "Picking {played} leaves `{word}` for {rival}, and with it the last word in **{letter}**.",
        letter=word[0].upper(),
        **named,
    )


def _ending(match: Match, ending: Duel) -> str:
    """Tell how a duel ends: as it was played, or else as it would have been."""
    story = N_("The duel would have run {line}, leaving {player} no later {letters} word to play.")
    if ending == replay(match):
        story = N_("The duel ran {line}, and {player} had no later {letters} word to play.")
    return _(
        story, line=line_of(ending), player=player(match, ending.turn), letters=letters(ending)
    )
