"""The one public card of an event: its lobby, then its scoreboard, and then its podium.

An event's controls are named for its card's kind: `-join`, `-leave`, `-start`, `-play`, `-again`.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.text.language import N_, _, ngettext
from bot.ui import (
    Content,
    Control,
    LiveCard,
    Tone,
    bold_name,
    button,
    dotted,
    lines,
    main_button,
    paragraphs,
    some_names,
)
from cogs.events.model import LEAST_TO_RANK, LEAST_TO_START, Event, P, Player, placed
from cogs.events.organiser import EventTitle

EDIT_SECONDS = 2
"""The least time between two edits of a scoreboard."""
_ROWS_SHOWN = 10
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def lobby(event: Event, title: str, rules: str, players: Sequence[Player], footer: str) -> Content:
    names = some_names([player.name for player in players], _ROWS_SHOWN) if players else ""
    entered = ngettext(
        "**{count} in:** {names}", "**{count} in:** {names}", len(players), names=names
    )
    starts = N_("⏳ starts {when}")
    if len(players) < LEAST_TO_START:
        starts = N_("⏳ starts {when}, if two have joined")
    text = lines(rules, names and entered, _(starts, when=f"<t:{event.deadline}:R>"))
    controls = [
        main_button(_("Join"), _action(event, "join"), event.id),
        button(_("Leave"), _action(event, "leave"), event.id),
        button(_("Start"), _action(event, "start"), event.id),
    ]
    return Content(text, title, Tone.PLAY, controls, footer=footer)


def podium(
    event: Event, title: str, text: str, players: Sequence[Player], review: Control
) -> Content:
    if not (played := sum(player.played for player in players)):
        return no_result(event, title, text)
    friendly = _(
        "These standings count for nothing: that takes {least} players", least=LEAST_TO_RANK
    )
    footer = friendly if played < LEAST_TO_RANK else ""
    return Content(text, title, Tone.WON, [review, _again(event)], footer=footer)


def no_result(event: Event, title: str, text: str) -> Content:
    return Content(text, title, Tone.INFO, [_again(event)])


def standings(players: Sequence[P], score: Callable[[P], str], *, final: bool) -> str:
    """List the leaders among those who have scored or, at the end, among those who played."""
    if final:
        shown = [player for player in players if player.played]
    else:
        shown = [player for player in players if player.points]
    rows = []
    for place, player in placed(shown)[:_ROWS_SHOWN]:
        has_medal = final and player.points and place in _MEDALS
        mark = _MEDALS[place] if has_medal else f"`#{place}`"
        rows.append(f"{mark} {bold_name(player.name)} · {score(player)}")
    rest = len(shown) - len(rows)
    return lines(*rows, ngettext("and {count} more", "and {count} more", rest) if rest else "")


def public_card(content: Content, event: Event, title: EventTitle | None) -> LiveCard:
    """Wrap an event's public content, as its organiser presents it if it has one."""
    if title:
        content = replace(content, title=dotted(title.title, content.title))
        if event.in_lobby:
            join, leave, _start = content.controls  # Nobody can start it early.
            content = replace(content, controls=[join, leave], ping_role=title.ping_role)
        else:
            content = replace(content, text=paragraphs(content.text, title.under_podium))
    if not event.live:
        return LiveCard(content, final=True)
    return LiveCard(content, seconds_between_edits=EDIT_SECONDS)


def play_button(event: Event) -> Control:
    return main_button(_("Play"), _action(event, "play"), event.id)


def ends(event: Event) -> str:
    return _("⏳ ends {when}", when=f"<t:{event.deadline}:R>")


def _again(event: Event) -> Control:
    return main_button(_("Again"), _action(event, "again"), event.id)


def _action(event: Event, verb: str) -> str:
    return f"{event.card_kind.name}-{verb}"
