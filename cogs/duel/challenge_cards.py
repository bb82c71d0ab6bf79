"""A challenge, open or come to nothing."""

from bot.hosts.duel.stored import DRAFT
from bot.store.records import Ending, Match
from cogs.chat.controls import button, main_button
from cogs.chat.reply import Reply, Tone
from cogs.chat.text import deadline, lines, name

_FATES = {
    Ending.DECLINED: "was declined",
    Ending.WITHDRAWN: "was withdrawn",
    Ending.TIMED_OUT: "ran out of time",
    Ending.STOPPED: "was stopped by a manager",
}


def card(match: Match, *, ping: bool) -> Reply:
    if match.ending:
        names = [name(seat.name) for seat in match.seats]
        whose = f"between {names[0]} and {names[1]}" if len(names) > 1 else f"by {names[0]}"
        return Reply(
            f"The challenge {whose} {_FATES[match.ending]}. `!{match.mode}` makes another."
        )
    host = next(seat for seat in match.seats if seat.live)
    guest = next((seat for seat in match.seats if not seat.live), None)
    whom = name(guest.name) if guest else "anyone"
    if match.mode == DRAFT:
        game = "a draft: pick your hands from one pool, then duel"
    else:
        game = "a duel: trade words until one of you cannot move"
    text = lines(
        f"{name(host.name)} challenges {whom} to {game}.",
        f"{f'{whom}, press' if guest else 'Press'} Accept, or type `!accept`.",
        deadline(match),
    )
    controls = [
        main_button("Accept", "accept", match.id),
        button("Decline" if guest else "Withdraw", "decline", match.id),
    ]
    target = guest.user_id if guest and ping else None
    return Reply(text, f"{match.mode.capitalize()} challenge", Tone.PLAY, controls, ping=target)
