"""A challenge, open or come to nothing, and the notice of a turn that is waiting."""

from bot.db.marks import Mark
from bot.db.records import Ending, Match
from bot.matches.scoring import MOST_NO_SHOWS, RANKED_DUELS_A_DAY
from bot.text.language import N_, _
from bot.ui import Content, Control, Tone, bold_name, button, deadline, lines, main_button
from cogs.duel.friendlies import NO_SHOWS, OUTSIDE, PLAYED_ENOUGH
from cogs.duel.setup import DuelSetup, is_draft, is_slow, replay

_FRIENDLY = {
    OUTSIDE: N_("Unranked, as I cannot post here"),
    PLAYED_ENOUGH: N_("Friendly: only the first {games} of a day between you two count"),
    NO_SHOWS: N_("Friendly: one of you has missed {missed} games today"),
    Mark.UNRANKED: N_("Friendly: one of you is unranked here"),
    "": N_("Friendly: one of you is unranked, has had today's ranked games, or missed {missed}"),
}


def card(match: Match) -> Content:
    host = DuelSetup.of(match).challenger
    guest = next((seat for seat in match.seats if seat.number != host), None)
    (player,) = (bold_name(seat.name) for seat in match.seats if seat.number == host)
    rival = bold_name(guest.name) if guest else ""
    if match.ending:
        text = _how_it_ended(match.ending, player, rival)
        return Content(text, title(match), controls=_ways_on(match))
    if is_draft(match):
        game = _("Pick your hands from one pool, then trade words until one of you cannot move.")
    else:
        game = _("Trade words until one of you cannot move.")
    if guest:
        invitation = _("{player} challenges {rival}.", player=player, rival=rival)
    else:
        invitation = _("{player} challenges anyone.", player=player)
    controls = [main_button(_("Accept"), "accept", match.id)]
    if guest:
        controls.append(button(_("Decline"), "decline", match.id))
    controls.append(button(_("Withdraw"), "withdraw", match.id))
    pace = ""
    if is_slow(match):
        pace = _("It is a slow game: you have days for each turn.")
    else:
        controls.append(button(_("Make it slow"), "make-slow", match.id))
    return Content(
        lines(f"{invitation} {game}", pace, deadline(match)),
        title(match),
        Tone.PLAY,
        controls,
        footer=friendly_note(match) if DuelSetup.of(match).friendly else "",
        ping=guest.user_id if guest else None,
    )


def title(match: Match) -> str:
    return _("Draft challenge") if is_draft(match) else _("Duel challenge")


def _ways_on(match: Match) -> list[Control]:
    """Make the buttons of a challenge that has come to nothing."""
    another = button(_("Challenge anyone"), "challenge", match.mode, "")
    if match.ending is not Ending.TIMED_OUT or is_slow(match):
        return [another]
    reopen = main_button(_("Keep it open, slow"), "reopen", match.id)
    return [reopen, button(_("Play the bot"), "challenge", match.mode, "medium"), another]


def _how_it_ended(ending: Ending, player: str, rival: str) -> str:
    match ending:
        case Ending.DECLINED:
            return _("{rival} declined {player}'s challenge.", player=player, rival=rival)
        case Ending.WITHDRAWN:
            return _("{player} withdrew the challenge.", player=player)
        case Ending.TIMED_OUT if rival:
            return _(
                "{rival} did not answer {player}'s challenge in time.", player=player, rival=rival
            )
        case Ending.TIMED_OUT:
            return _("Nobody accepted {player}'s challenge in time.", player=player)
        case Ending.CLOSED:
            return _(
                "{player} and {rival} have begun their game from another challenge.",
                player=player,
                rival=rival,
            )
        case Ending.STOPPED:
            return _("A moderator stopped {player}'s challenge.", player=player)
    return _("{player}'s challenge could not be shown, so it is called off.", player=player)


def friendly_note(match: Match) -> str:
    """Say why a game between members is unranked."""
    reason = _FRIENDLY[DuelSetup.of(match).friendly or ""]
    return _(reason, games=RANKED_DUELS_A_DAY, missed=MOST_NO_SHOWS)


def turn_notice(match: Match) -> Content:
    turn = replay(match).turn
    return Content(
        _("It is your turn against {rival}.", rival=bold_name(match.seats[turn.other].name)),
        controls=[
            button(_("Show the game"), "board", match.id),
            button(_("Mute these"), "notify", "off"),
        ],
        ping=match.seats[turn].user_id,
    )
