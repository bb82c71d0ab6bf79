"""The passages and controls that the cards of duels, lessons and puzzles share."""

from collections.abc import Sequence

from bot.db.records import Match
from bot.games.duel.draft import Draft, Game
from bot.games.duel.opponent import LEVELS
from bot.games.duel.rules import Duel, Side
from bot.text.language import N_, _, listed
from bot.ui import Control, bold_name, lines, word_controls, word_menus
from cogs.duel import challenge_cards
from cogs.duel.ladder import ladder
from cogs.duel.setup import DuelSetup, is_draft, words_so_far

LEVEL_NAMES = dict(zip(LEVELS, (N_("easy"), N_("medium"), N_("perfect")), strict=True))
_FEW_PICKS = 6


def player(match: Match, side: int) -> str:
    """Show the name of the player on a side."""
    return bold_name(match.seats[side].name)


def names(match: Match) -> list[str | None]:
    return [seat.name for seat in match.seats]


def move_controls(game: Game, action: str, match_id: int) -> list[Control]:
    if isinstance(game, Duel):
        return word_controls(_("Play a word"), action, match_id, game.options)
    if game.picks_due == 1:
        return word_controls(_("Pick a word"), action, match_id, game.options)
    both = word_menus(_("Pick two words"), action, match_id, game.options, most=2)
    few = len(game.options) <= _FEW_PICKS
    return [*word_controls("", action, match_id, game.options), *both] if few else both


def hands(game: Game, names: Sequence[str | None], *, whole: bool = False) -> str:
    """Show the ladder. Unless `whole`, it leaves out the words that can no longer be played."""
    if isinstance(game, Draft):
        return ladder(names, game.hands, game.options)
    last = game.line[-1]
    held = [[word for word in hand if whole or word >= last] for hand in game.hands]
    return ladder(names, held, last=last, playable=game.options)


def letters(duel: Duel) -> str:
    """List the letters that the next word may start with."""
    return listed((f"**{letter.upper()}**" for letter in duel.letters), "or")


def line_of(duel: Duel) -> str:
    """Show the words that have been played, in order."""
    return " → ".join(f"`{word}`" for word in duel.line)


def opening_note(match: Match, duel: Duel) -> str:
    """Tell of the moves that nobody chose: the opening, and a draft's last pick."""
    opener = player(match, Side.ALICE)
    forced = _(
        "{player} opens with `{word}`: the earliest word is forced.",
        player=opener,
        word=duel.line[0],
    )
    if not is_draft(match):
        return forced
    pool = DuelSetup.of(match).pool or ()
    (word,) = set(pool) - set(words_so_far(match)[: len(pool) - 1])
    holder = opener if word in duel.hands[Side.ALICE] else player(match, Side.BOB)
    return lines(_("The last word, `{word}`, went to {player}.", word=word, player=holder), forced)


def hints_note(match: Match) -> str:
    hinted = [player(match, side) for side in Side if match.hinted(side)]
    return _("💡 Hints taken by {players}", players=listed(hinted)) if hinted else ""


def stakes(match: Match) -> str:
    if level := DuelSetup.of(match).bot:
        return _("Unranked, against the {level} bot", level=_(LEVEL_NAMES[level]))
    if not match.seats[0].ranked:
        return challenge_cards.friendly_note(match)
    return _("Counts for your rating") if is_draft(match) else _("A win scores a point")
