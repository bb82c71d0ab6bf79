"""A puzzle on one phone screen, its help page and its leaderboard."""

from collections.abc import Sequence
from typing import Any

from bot.db.records import Ending, Match
from bot.db.results import PastResult
from bot.framework import Context, HelpPage, Leaderboard, StatsSection
from bot.games.puzzle import PLAYER, Puzzle
from bot.text.language import N_, _, ngettext
from bot.ui import Content, Tone, bold_name, deadline, dotted, game_buttons, lines, main_button
from bot.ui.charts import Trend
from bot.ui.ratings import rating_change, rating_history
from cogs.puzzles.kind import PuzzleKind
from cogs.puzzles.mode import PUZZLE

HELP_PAGE = HelpPage(
    title=N_("Puzzles"),
    rules=N_("`!puzzle` sets a one-minute puzzle from either game, with no luck in it."),
    scoring=N_("""\
Your rating starts at 1000, and puzzles are chosen near it. Leaving one is a miss.
A puzzle with a `!hint` is rated as a miss."""),
)
_MISSES = {
    Ending.PLAYED: N_("{player} missed it."),
    Ending.RESIGNED: N_("{player} gave up, which is a miss."),
    Ending.TIMED_OUT: N_("{player} ran out of time, which is a miss."),
}


def card(match: Match, kind: PuzzleKind[Any], puzzle: Puzzle, *, hints: bool) -> Content:
    """Show a puzzle that is open, or else how it ended and why."""
    seat = match.seats[PLAYER]
    who, hinted = bold_name(seat.name), ""
    if match.hints:
        hinted = _("💡 Hint taken, so it is rated as a miss") if seat.ranked else _("💡 Hint taken")
    footer = dotted(
        _("Difficulty {rating}", rating=puzzle.difficulty), "" if seat.ranked else _("Unrated here")
    )
    if not match.ending:
        posed = kind.pose(puzzle, match.id)
        controls = [*posed.controls, *game_buttons(match.id, hints=hints)]
        text = lines(dotted(who, hinted), posed.text, deadline(match))
        return Content(text, _(kind.title), Tone.PLAY, controls, footer=footer)
    news, tone, rating = _("This puzzle was stopped, with no result."), Tone.INFO, ""
    if match.results:
        (result,) = match.results
        news = _(N_("🎉 {player} solved it.") if result.won else _MISSES[match.ending], player=who)
        tone = Tone.WON if result.won else Tone.LOST
        rating = _("Rating {change}", change=rating_change(result)) if result.ranked else ""
    text = lines(news, kind.explain(puzzle), rating, hinted)
    controls = [main_button(_("Next"), "next-puzzle", match.id)]
    return Content(text, _(kind.title), tone, controls, footer=footer)


class PuzzleLeaderboard(Leaderboard):
    key = PUZZLE
    title = N_("Puzzles")
    rated = True

    async def stats(
        self, ctx: Context, user_id: int, played: Sequence[PastResult]
    ) -> StatsSection | None:
        if not played:
            return None
        summary = ngettext(
            "Solved {solved} of {count} puzzle",
            "Solved {solved} of {count} puzzles",
            len(played),
            solved=sum(result.won for result in played),
        )
        if ratings := rating_history(played):
            title = _("Puzzle rating: {rating}", rating=ratings[-1])
            return StatsSection(summary, Trend(title, ratings))
        return StatsSection(summary)
