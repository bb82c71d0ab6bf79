"""The public card of a board for friends, and the private one on which a secret is chosen."""

from collections.abc import Sequence

from bot.db.keys import format_value
from bot.db.records import ELSEWHERE, Match
from bot.text.language import N_, _, ngettext
from bot.ui import (
    Answer,
    Content,
    Control,
    LiveCard,
    Tone,
    bold_name,
    button,
    dotted,
    grid,
    lines,
    main_button,
    word_menus,
)
from cogs.secret.cards import LEVEL_NAMES
from cogs.secret.friends.modes import BoardSetup, numbered
from cogs.secret.setup import RoundSetup

_ROWS_SHOWN = 10


def public(board: Match, tries: Sequence[Match], now: int) -> LiveCard:
    """Rank those who have finished, by their guesses. The secret is told once it has closed."""
    setup, starter = BoardSetup.of(board), bold_name(board.seats[0].name)
    footer = dotted(_(LEVEL_NAMES[setup.level]), _("Unranked"))
    if board.ending:
        text = lines(
            _("The secret was `{word}`.", word=setup.secret),
            _ranking(tries) or _("Nobody finished this board."),
        )
        again = main_button(_("Again"), "friends", setup.level)
        return LiveCard(
            Content(text, numbered(board.id), Tone.WON, [again], footer=footer), final=True
        )
    invitation = N_("{player} has opened a board. You have one try at its secret, in private.")
    if setup.chosen:
        invitation = N_("{player} has chosen a secret. You have one try at it, in private.")
    playing = sum(not each.ending for each in tries)
    text = lines(
        _(invitation, player=starter),
        _ranking(tries),
        dotted(
            ngettext("{count} still playing", "{count} still playing", playing) if playing else "",
            _("⏳ ends {when}", when=f"<t:{board.deadline_if_shown(now)}:R>"),
        ),
    )
    controls = [main_button(_("Play"), "friends-play", board.id)]
    if board.server_id == ELSEWHERE:  # There, only a press lets the bot change the card.
        controls.append(button(_("Refresh"), "friends-card", board.id))
    controls.append(button(_("Close"), "friends-close", board.id))
    content = Content(text, numbered(board.id), Tone.PLAY, controls, footer=footer)
    return LiveCard(content, seconds_between_edits=2)


def choice(dealt: RoundSetup, seed: int, *, english: bool) -> Answer:
    """Offer a board's words, of which the one that is chosen becomes the secret."""
    action = f"friends-secret:{dealt.level}:{format_value(english)}"
    menus: list[Control] = word_menus(_("The secret"), action, seed, dealt.board)
    others = button(_("Other words"), "friends", dealt.level, True, english)
    text = lines(_("Choose the secret from this board. Only you see this."), grid(dealt.board))
    offer = Content(
        _("Press the button to choose the secret in private."),
        controls=[main_button(_("Choose the secret"), "friends", dealt.level, True, english)],
    )
    return Answer(
        Content(text, _("Board for friends"), controls=[*menus, others]),
        private=True,
        public_fallback=Answer(offer),
    )


def _ranking(tries: Sequence[Match]) -> str:
    finished = sorted((each for each in tries if each.results), key=_order)
    rows, places = [], dict[tuple[bool, int, bool], int]()
    for place, each in enumerate(finished[:_ROWS_SHOWN], start=1):
        name = bold_name(each.seats[0].name)
        if not each.results[0].won:
            rows.append(dotted(name, _("missed")))
            continue
        guesses = ngettext("{count} guess", "{count} guesses", each.position)
        rank = places.setdefault(_order(each), place)
        rows.append(dotted(f"`#{rank}` {name}", guesses, _("assisted") if each.assisted else ""))
    rest = len(finished) - len(rows)
    return lines(*rows, ngettext("and {count} more", "and {count} more", rest) if rest else "")


def _order(finished: Match) -> tuple[bool, int, bool]:
    return not finished.results[0].won, finished.position, finished.assisted
