"""All that the channel sees of private rounds. None of it holds a guess or a live secret."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date
from itertools import groupby
from math import ceil

from bot.db.records import Match
from bot.matches.scoring import Streak
from bot.servers.config import Config
from bot.servers.context import BaseContext
from bot.text import language
from bot.text.language import N_, _, ngettext
from bot.text.phrases import time_of_day
from bot.ui import (
    Content,
    Control,
    LiveCard,
    Tone,
    block,
    bold_name,
    button,
    dotted,
    lines,
    main_button,
    paragraphs,
    some_names,
    spoiler,
    tiles,
)
from cogs.secret.daily.crowns import MONTH, POINTS, SKILL, WEEK, crowns_champion
from cogs.secret.daily.names import numbered, own_streak
from cogs.secret.daily.news import Day, News
from cogs.secret.daily.posts import MOST_IDLE_POSTS
from cogs.secret.daily.settings import DAILY_MINUTE, PINGED, daily_post
from cogs.secret.daily.store.days import Try
from cogs.secret.daily.store.titles import Title
from cogs.secret.setup import replay

_RULES = N_("One secret for the whole server, and one try each. Only you see your guesses.")
_LEGEND = N_("Each number is the score of a guess")
_CROWNS = {
    (WEEK, POINTS): N_("👑 Last week's crown for points: {names}"),
    (WEEK, SKILL): N_("👑 Last week's crown for best play: {names}"),
    (MONTH, POINTS): N_("👑 Last month's crown for points: {names}"),
    (MONTH, SKILL): N_("👑 Last month's crown for best play: {names}"),
}
_NAMES_SHOWN = 2
_WIDEST_BAR = 14
# The spread has a row for each number of guesses up to this, which stands for any more too.
_LAST_ROW = 6
# So many players could use up the edits that Discord allows a channel, and slow its other games.
_CROWD, _CROWD_SECONDS = 50, 2


def play_button() -> Control:
    return main_button(_("Play"), "daily")


def heading(day: date) -> str:
    return dotted(numbered(day), language.day(day))


def day_card(news: News, config: Config, now: int, notes: str) -> LiveCard:
    """Draw the one public card of a day, while it lasts and once it is over."""
    tries = news.this.tries
    is_today = news.this.day == config.day(now)
    content = _today(news, config, notes) if is_today else _past_day(news)
    footer = _(_LEGEND) if any(match.position > 1 for match in news.best) else ""
    content = replace(content, footer=footer, ping_role=PINGED.of(config))
    if not is_today:
        return LiveCard(content, final=not any(each.live for each in tries))
    return LiveCard(content, seconds_between_edits=_CROWD_SECONDS if len(tries) >= _CROWD else 0)


def _today(news: News, config: Config, notes: str) -> Content:
    day, tries = news.this.day, news.this.tries
    if tries:
        played = ngettext("**{count} played today**", "**{count} played today**", len(tries))
        so_far = _so_far(news, played)
    else:
        so_far = lines("" if news.before.tries else _(_RULES), _server_streak(news))
    text = paragraphs(
        lines(_yesterday(news.before), *_crowns(news.titles), notes),
        lines(so_far, _("⏳ next daily {when}", when=f"<t:{config.end_of(day)}:R>")),
    )
    controls = [play_button()]
    if news.before.tries:
        controls.append(button(_("Review yesterday"), "daily-review", news.before.day))
    if not daily_post(config):
        label = _("Post at {time} daily", time=time_of_day(DAILY_MINUTE))
        controls.append(button(label, "daily-here"))
    return Content(text, heading(day), Tone.PLAY, controls)


def _past_day(news: News) -> Content:
    day, tries = news.this.day, news.this.tries
    todays = button(_("Play today's"), "daily")
    if not tries:
        return Content(_("Nobody played this one."), heading(day), controls=[todays])
    secret = _("The secret was {word}.", word=_hidden(news.this.secret)) if news.this.secret else ""
    played = ngettext("**{count} played**", "**{count} played**", len(tries))
    controls = [button(_("My review"), "daily-review", day), todays]
    if news.this.secret:
        controls.append(button(_("Play this one"), "daily-past", day))
    return Content(lines(secret, _so_far(news, played)), heading(day), controls=controls)


def _so_far(news: News, played: str) -> str:
    finishers = map(_finisher, news.best)
    return lines(dotted(played, _server_streak(news)), *finishers, _spread(news.this.tries))


def _server_streak(news: News) -> str:
    return _("🔥 server streak {days}", days=news.streak) if news.streak else ""


def pause_notice() -> Content:
    return Content(
        _(
            "Nobody has played the last {posts} dailies, so I have paused the post. "
            "`!daily` starts it again.",
            posts=MOST_IDLE_POSTS,
        ),
        controls=[play_button()],
    )


def prize(news: News, role_id: int, config: Config, holders: Collection[int]) -> str:
    """Tell of the champion's role, on the card that crowns a week's champion who holds it."""
    if not any(crowns_champion(t, config) and t.user_id in holders for t in news.titles):
        return ""
    return _("The week's champion holds {role} until the next crowning.", role=f"<@&{role_id}>")


def invitation(ctx: BaseContext, streak: Streak) -> Content:
    """Offer the daily to a member who asks where the bot cannot keep the day's card."""
    return Content(
        lines(_(_RULES), own_streak(streak.current)), heading(ctx.today), Tone.PLAY, [play_button()]
    )


def scores(match: Match) -> str:
    """Show a try as the score of each guess."""
    counts = [clue.matches for clue in replay(match).position.clues]
    return tiles.either("".join(map(tiles.badge, counts)), "`" + " ".join(map(str, counts)) + "`")


def _finisher(match: Match) -> str:
    return dotted(
        f"{scores(match)} {bold_name(match.seats[0].name)}",
        _("assisted") if match.assisted else "",
    )


def _spread(tries: Sequence[Try]) -> str:
    """Chart how many needed each number of guesses, unless there is only one solver to show."""
    done = [found for found in tries if found.won is not None]
    tally = Counter(min(t.guesses or 0, _LAST_ROW) if t.won else _LAST_ROW + 1 for t in done)
    if len(done) < 2 and all(found.won for found in done):
        return ""
    labels = {n: _("in {guesses}", guesses=f"{n}+" if n == _LAST_ROW else n) for n in tally}
    labels[_LAST_ROW + 1] = _("missed")
    width = max(map(len, labels.values()))
    unit = ceil(max(tally.values()) / _WIDEST_BAR)
    return block(
        f"{labels[guesses]:<{width}} {'█' * ceil(players / unit)} {players}"
        for guesses, players in sorted(tally.items())
    )


def _yesterday(before: Day) -> str:
    if not before.tries:
        return ""
    if not before.secret:
        return _("**Yesterday:** someone is still playing")
    rows = [_("**Yesterday:** {word}", word=_hidden(before.secret))]
    if solved := [found for found in before.tries if found.won and found.ranked]:
        # Tries come unassisted first, so those who crossed off are named only if no other tied.
        first = solved[0]
        tied = [
            t.name for t in solved if (t.guesses, t.assisted) == (first.guesses, first.assisted)
        ]
        names = dotted(some_names(tied, _NAMES_SHOWN), _("assisted") if first.assisted else "")
        rows.append(_("Fewest guesses ({guesses}): {names}", guesses=first.guesses, names=names))
    elif not any(found.won for found in before.tries):
        rows.append(_("Nobody found it."))
    graded = [
        (round(t.wasted, 2), t.name) for t in solved if t.wasted is not None and not t.assisted
    ]
    if graded:
        least = min(graded)[0]
        best = [who for wasted, who in graded if wasted == least]
        rows.append(_("Best choices, luck aside: {names}", names=some_names(best, _NAMES_SHOWN)))
    if before.best_line:
        line = spoiler(" → ".join(before.best_line))
        rows.append(_("A perfect player guesses: {line}", line=line))
    return lines(*rows)


def _hidden(secret: str) -> str:
    """Show a secret as a spoiler, since whoever missed its day can still play it."""
    return spoiler(f"`{secret}`")


def _crowns(titles: Sequence[Title]) -> list[str]:
    return [
        _(_CROWNS[crown], names=some_names([title.name for title in won], _NAMES_SHOWN))
        for crown, won in groupby(titles, lambda title: (title.period, title.kind))
    ]
