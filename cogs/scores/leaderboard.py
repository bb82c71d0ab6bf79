"""A page of a leaderboard."""

from collections.abc import Sequence
from math import ceil

from bot import scoring
from bot.hosts.actor import Actor
from bot.phrases import count, spans
from bot.store.results import Standing
from cogs.chat.controls import button
from cogs.chat.game import Ladder
from cogs.chat.reply import Reply
from cogs.chat.text import lines, name

PAGE = 10
_PERIODS = {"today": "today", "week": "this week", "month": "this month", "all": "all time"}


def card(
    actor: Actor,
    ladder: Ladder,
    period: str,
    standings: Sequence[Standing],
    page: int,
    modes: Sequence[str],
) -> Reply:
    pages = max(ceil(len(standings) / PAGE), 1)
    page = min(max(page, 1), pages)
    rows = [
        f"`#{standing.rank}` {name(standing.name)} · {_score(ladder, period, standing)}"
        for standing in standings[(page - 1) * PAGE : page * PAGE]
    ]
    own = place(ladder, standings, actor.user_id, period) or "Not on it yet"
    others = spans((f"!top {mode}" for mode in modes if mode != ladder.mode), "or")
    turns = [(label.capitalize(), key, 1) for key, label in _PERIODS.items() if key != period]
    if page < pages:
        turns.insert(0, ("Next", period, page + 1))
    if page > 1:
        turns.insert(0, ("Previous", period, page - 1))
    return Reply(
        lines(*rows) or f"Nobody is on this leaderboard yet. `!{ladder.mode}` starts a game.",
        f"{ladder.title} · {_PERIODS[period]}",
        controls=[button(label, "top", actor.user_id, ladder.mode, *to) for label, *to in turns],
        sections=[("Your place", f"{name(actor.name)}: {own}"), ("More leaderboards", others)],
        footer=f"Page {page} of {pages}" if pages > 1 else "",
    )


def place(ladder: Ladder, standings: Sequence[Standing], user_id: int, period: str = "all") -> str:
    """A member's rank and score, or nothing if they have none."""
    for standing in standings:
        if standing.user_id == user_id:
            return f"Rank {standing.rank} of {len(standings)}, {_score(ladder, period, standing)}"
    return ""


def _score(ladder: Ladder, period: str, standing: Standing) -> str:
    if not ladder.rated:
        return count(standing.points, ladder.unit)
    # A rating is the sum of its changes, so a period ranks by what was gained in it.
    total = scoring.FIRST_RATING + standing.points
    rating = f"rating {total}" if period == "all" else f"rating {standing.points:+}"
    return rating + (" (provisional)" if scoring.provisional(standing.sigma or 0) else "")
