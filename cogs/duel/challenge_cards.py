"""A challenge, open or come to nothing, and the notice of a turn that is waiting."""

from bot.language import N_, _
from bot.scoring import MOST_NO_SHOWS, RANKED_DUELS_A_DAY
from bot.store.marks import Mark
from bot.store.records import Ending, Match
from cogs.chat.controls import button, main_button
from cogs.chat.reply import Reply, Tone
from cogs.chat.text import deadline, lines, name
from cogs.duel.challenges import NO_SHOWS, OUTSIDE, PLAYED_ENOUGH
from cogs.duel.stored import is_draft, replay

_FRIENDLY = {
    OUTSIDE: N_("Unranked, as I cannot post here"),
    PLAYED_ENOUGH: N_("Friendly: only the first {games} of a day between you two count"),
    NO_SHOWS: N_("Friendly: one of you has missed {missed} games today"),
    Mark.UNRANKED: N_("Friendly: one of you is unranked here"),
    "": N_("Friendly: one of you is unranked, has had today's ranked games, or missed {missed}"),
}


def card(match: Match, *, ping: bool) -> Reply:
    host = match.setup["challenger"]
    guest = next((seat for seat in match.seats if seat.number != host), None)
    (player,) = (name(seat.name) for seat in match.seats if seat.number == host)
    rival = name(guest.name) if guest else ""
    title = _("Draft challenge") if is_draft(match) else _("Duel challenge")
    if match.ending:
        another = button(_("Challenge anyone"), "challenge", match.mode, "")
        return Reply(_fate(match.ending, player, rival), title, controls=[another])
    if is_draft(match):
        game = _("Pick your hands from one pool, then trade words until one of you cannot move.")
    else:
        game = _("Trade words until one of you cannot move.")
    if guest:
        call = _("{player} challenges {rival}.", player=player, rival=rival)
    else:
        call = _("{player} challenges anyone.", player=player)
    return Reply(
        lines(f"{call} {game}", deadline(match)),
        title,
        Tone.PLAY,
        [
            main_button(_("Accept"), "accept", match.id),
            *([button(_("Decline"), "decline", match.id)] if guest else []),
            button(_("Withdraw"), "withdraw", match.id),
        ],
        footer=why_friendly(match) if match.setup.get("friendly") else "",
        ping=guest.user_id if guest and ping else None,
    )


def _fate(ending: Ending, player: str, rival: str) -> str:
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
        case Ending.STOPPED:
            return _("A moderator stopped {player}'s challenge.", player=player)
    return _("{player}'s challenge could not be shown, so it is called off.", player=player)


def why_friendly(match: Match) -> str:
    reason = _FRIENDLY[match.setup.get("friendly", "")]
    return _(reason, games=RANKED_DUELS_A_DAY, missed=MOST_NO_SHOWS)


def turn_notice(match: Match) -> Reply:
    turn = replay(match).turn
    return Reply(
        _("It is your turn against {rival}.", rival=name(match.seats[turn.other].name)),
        controls=[
            button(_("Show the game"), "board", match.id),
            button(_("Mute these"), "notify", "off"),
        ],
        ping=match.seats[turn].user_id,
        live=True,
    )
