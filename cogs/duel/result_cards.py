"""A finished duel or draft: how it went, who won, and what that earned."""

from itertools import pairwise

from bot.db.records import Ending, Match, Result
from bot.games.duel.draft import Draft, Game
from bot.games.duel.opponent import LEVELS
from bot.games.duel.rules import Duel, Side
from bot.text.language import N_, _
from bot.text.phrases import spans
from bot.ui import Content, Control, Tone, button, lines, main_button
from bot.ui.ratings import rating_change
from cogs.duel.card_parts import (
    LEVEL_NAMES,
    hands,
    hints_note,
    letters,
    line_of,
    names,
    opening_note,
    player,
    stakes,
)
from cogs.duel.setup import DRAFT, DuelSetup, is_against_bot, is_draft, replay

_NO_RESULT = {
    Ending.NO_SHOW: N_("{mover} never moved, so the game with {rival} is called off."),
    Ending.WITHDRAWN: N_("The draft between {mover} and {rival} was given up before both picked."),
    Ending.CHANNEL_GONE: N_("The game between {mover} and {rival} could not be shown."),
    Ending.STOPPED: N_("A moderator stopped the game between {mover} and {rival}."),
}


def card(match: Match, game: Game) -> Content:
    title, won = _("Draft over") if is_draft(match) else _("Duel over"), winner(match)
    controls = [main_button(_("Rematch"), "rematch", match.id)]
    if won is None:
        fate = _NO_RESULT.get(match.ending or Ending.STOPPED, _NO_RESULT[Ending.STOPPED])
        text = _(fate, mover=player(match, game.turn), rival=player(match, game.turn.other))
        return Content(lines(text, _("It has no result.")), title, Tone.INFO, controls)
    if step := _next_step(match, won):
        controls = [step, button(_("Rematch"), "rematch", match.id)]
    text = lines(
        _course(match, game),
        outcome(match),
        *(_earnings(match, result) for result in match.results if result.ranked),
        _score(match),
        hints_note(match),
    )
    beaten_by_bot = is_against_bot(match) and match.seats[won].user_id is None
    footer = "" if match.seats[0].ranked else stakes(match)
    controls.append(button(_("Review"), "review", match.id))
    return Content(text, title, Tone.LOST if beaten_by_bot else Tone.WON, controls, footer=footer)


def winner(match: Match) -> Side | None:
    """Return the side that won. Any one result tells: the bot and an erased member have none."""
    for result in match.results:
        return Side(result.seat) if result.won else Side(result.seat).other
    return None


def outcome(match: Match) -> str:
    """Say how a finished game really ended."""
    if (won := winner(match)) is None:
        return _("It has no result.")
    how = _how_lost(match, replay(match), player(match, won.other))
    return lines(how, _("🏆 {player} wins.", player=player(match, won)))


def _next_step(match: Match, won: Side) -> Control | None:
    """Offer a harder game to a member who has beaten the bot from the deal, with no hint."""
    setup = DuelSetup.of(match)
    if not setup.bot or won != setup.challenger or match.hinted(won) or match.is_practice:
        return None
    if level := dict(pairwise(LEVELS)).get(setup.bot):
        label = _("Play the {level} bot", level=_(LEVEL_NAMES[level]))
        return main_button(label, "challenge", match.mode, level)
    return None if is_draft(match) else main_button(_("Try a draft"), "challenge", DRAFT, LEVELS[0])


def _course(match: Match, game: Game) -> str:
    """Show how the duel went. One that ended at once has not been seen, so it is shown whole."""
    if isinstance(game, Draft):
        return ""
    line = line_of(game) if game.line[1:] else ""
    if len(game.line) > 2:
        return line
    return lines(hands(game, names(match), whole=True), opening_note(match, game), line)


def _how_lost(match: Match, game: Game, loser: str) -> str:
    """Say how the loser lost."""
    if match.ending is Ending.RESIGNED:
        return _("{player} resigned.", player=loser)
    if isinstance(game, Draft):
        return _("{player} ran out of time to pick.", player=loser)
    if match.ending is Ending.TIMED_OUT:
        words = spans(game.options, "or")
        return _(
            "{player} ran out of time, and could have played {words}.", player=loser, words=words
        )
    return stuck(game, loser)


def stuck(duel: Duel, player: str) -> str:
    """Say why the player to move cannot."""
    named = {"player": player, "letters": letters(duel), "word": duel.line[-1]}
    if later := [word for word in duel.hands[duel.turn] if word > duel.line[-1]]:
        return _(
            "{player} needed {letters} after `{word}`, and had only {words} left.",
            words=spans(later),
            **named,
        )
    return _("{player} needed {letters} after `{word}`, and had no later word left.", **named)


def _earnings(match: Match, result: Result) -> str:
    who, own = player(match, result.seat), match.hinted(result.seat)
    if result.won and own:
        return _("{player} took a hint, so the win earns nothing.", player=who)
    if result.mu is None:
        return _("**+1 point** for {player}", player=who) if result.won else ""
    if not result.won and not own and match.hinted(1 - result.seat):
        return _("{player} lost to hints, which costs nothing.", player=who)
    return f"{who} {rating_change(result)}"


def _score(match: Match) -> str:
    """Say how the two stand against each other."""
    if not (wins := DuelSetup.of(match).wins):
        return ""
    return _(
        "Between you: {player} {wins}, {rival} {losses}",
        player=player(match, Side.ALICE),
        wins=wins[Side.ALICE],
        rival=player(match, Side.BOB),
        losses=wins[Side.BOB],
    )
