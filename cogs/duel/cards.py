"""A duel or a draft as its players see it."""

from itertools import takewhile

from bot.db.records import Hint, Match
from bot.games.duel.draft import Draft, Game
from bot.games.duel.rules import Duel, Side
from bot.text.language import N_, _
from bot.text.phrases import spans
from bot.ui import Content, Control, Tone, button, deadline, dotted, game_buttons, lines
from cogs.duel import challenge_cards, result_cards
from cogs.duel.card_parts import (
    hands,
    hints_note,
    letters,
    move_controls,
    names,
    opening_note,
    player,
    stakes,
)
from cogs.duel.setup import DuelSetup, is_against_bot, is_draft, is_slow, replay

DRAFT_RULES = N_("Pick your hands from the pool: one word first, then two each in turn.")
DUEL_RULES = N_(
    "In the duel, each word must come later in the dictionary than the last, on the same first "
    "letter or the next. Whoever cannot move loses."
)


def card(match: Match, *, hints: bool, brief: bool) -> Content:
    """Show a duel or a draft. Unless it is `brief`, it has the rules for a newcomer's turn."""
    game = replay(match)
    if match.ending:
        return result_cards.card(match, game)
    is_newcomer = game.turn not in (DuelSetup.of(match).veterans or ())
    new = is_newcomer and not brief and Hint(match.position, game.turn) not in match.hints
    if isinstance(game, Draft):
        title, text, verb = _("The draft"), _draft(match, game, new), "pick"
    else:
        title, text, verb = _("The wording duel"), _duel(match, game, new), "play"
    text = lines(hints_note(match), text, deadline(match))
    controls = [
        *move_controls(game, verb, match.id),
        *game_buttons(match.id, hints=hints, more=[rules_button(match)]),
    ]
    ping = match.seats[game.turn].user_id if is_slow(match) else None
    return Content(text, title, Tone.PLAY, controls, footer=stakes(match), ping=ping)


def label(match: Match) -> str:
    """Name a duel, a draft or a challenge for a list of games."""
    if match.waiting:
        return challenge_cards.title(match)
    if match.in_event:
        return _("Tournament")
    if match.is_practice:
        return dotted(_("Draft") if is_draft(match) else _("Duel"), _("Another try"))
    if is_against_bot(match):
        return _("Draft with the bot") if is_draft(match) else _("Duel with the bot")
    return _("Draft") if is_draft(match) else _("Duel")


def _draft(match: Match, draft: Draft, new: bool) -> str:
    run = takewhile(lambda move: move.seat == match.moves[-1].seat, reversed(match.moves))
    picked, mover = [move.word for move in run][::-1], player(match, draft.turn)
    last = player(match, match.moves[-1].seat) if picked else ""
    return lines(
        rules(drafting=True) if new else "",
        _favour(match, draft),
        _("{player} will open with their earliest word.", player=player(match, Side.ALICE)),
        hands(draft, names(match)),
        _("{player} picked {words}.", player=last, words=spans(picked)) if picked else "",
        _("{player}, your turn: pick two words.", player=mover)
        if draft.picks_due == 2
        else _("{player}, your turn: pick a word.", player=mover),
    )


def _duel(match: Match, duel: Duel, new: bool) -> str:
    # The bot answers the opening on the same card.
    opening = len(duel.line) <= (2 if is_against_bot(match) else 1)
    return lines(
        rules(drafting=False) if new else "",
        _favour(match, duel),
        opening_note(match, duel) if opening else "",
        hands(duel, names(match)),
        _last_words(match, duel),
        _(
            "{player}, your turn: {letters} after `{word}`.",
            player=player(match, duel.turn),
            letters=letters(duel),
            word=duel.line[-1],
        ),
    )


def rules(*, drafting: bool) -> str:
    return f"{_(DRAFT_RULES)} {_(DUEL_RULES)}" if drafting else _(DUEL_RULES)


def rules_button(match: Match) -> Control:
    return button(_("Rules"), "duel-rules", is_draft(match))


def _favour(match: Match, game: Game) -> str:
    """Tell a member who has yet to move that they were given the winning side, if they were."""
    is_first_turn = all(move.seat != game.turn for move in match.moves)
    if DuelSetup.of(match).favoured and is_first_turn:
        return _("You have the side that wins with best play.")
    return ""


def _last_words(match: Match, duel: Duel) -> str:
    if not duel.line[1:]:
        return ""
    mover, (earlier, word) = player(match, duel.turn.other), duel.line[-2:]
    if is_against_bot(match) and duel.line[2:]:
        return _(
            "{player} answered `{earlier}` with `{word}`.", player=mover, earlier=earlier, word=word
        )
    return _("{player} played `{word}`.", player=mover, word=word)
