"""A duel or a draft as its players see it."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from bot.db.records import Ending, Hint, Match, Result
from bot.games.duel.draft import Draft, Game
from bot.games.duel.opponent import LEVELS
from bot.games.duel.rules import Duel, Side
from bot.text.language import N_, _, listed
from bot.text.phrases import spans
from bot.ui import (
    Content,
    Control,
    Tone,
    bold_name,
    button,
    deadline,
    dotted,
    game_buttons,
    lines,
    main_button,
    word_controls,
    word_menus,
)
from bot.ui.ratings import rating_change
from cogs.duel import challenge_cards
from cogs.duel.ladder import ladder
from cogs.duel.setup import (
    DRAFT,
    DuelSetup,
    is_against_bot,
    is_draft,
    is_slow,
    replay,
    words_so_far,
)

LEVEL_NAMES = dict(zip(LEVELS, (N_("easy"), N_("medium"), N_("perfect")), strict=True))
DRAFT_RULES = N_("Pick your hands from the pool: one word first, then two each in turn.")
DUEL_RULES = N_(
    "In the duel, each word must come later in the dictionary than the last, on the same first "
    "letter or the next. Whoever cannot move loses."
)
_FEW_PICKS = 6
_NO_RESULT = {
    Ending.NO_SHOW: N_("{mover} never moved, so the game with {rival} is called off."),
    Ending.WITHDRAWN: N_("The draft between {mover} and {rival} was given up before both picked."),
    Ending.CHANNEL_GONE: N_("The game between {mover} and {rival} could not be shown."),
    Ending.STOPPED: N_("A moderator stopped the game between {mover} and {rival}."),
}


def card(match: Match, *, hints: bool, brief: bool) -> Content:
    """Show a duel or a draft. Unless it is `brief`, it has the rules for a newcomer's turn."""
    game = replay(match)
    if match.ending:
        return _result(match, game)
    is_newcomer = game.turn not in (DuelSetup.of(match).veterans or ())
    new = is_newcomer and not brief and Hint(match.position, game.turn) not in match.hints
    if isinstance(game, Draft):
        title, text, verb = _("The draft"), _draft(match, game, new), "pick"
    else:
        title, text, verb = _("The wording duel"), _duel(match, game, new), "play"
    text = lines(_hinted(match), text, deadline(match))
    controls = [
        *move_controls(game, verb, match.id),
        *game_buttons(match.id, hints=hints, more=[rules_button(match)]),
    ]
    ping = match.seats[game.turn].user_id if is_slow(match) else None
    return Content(text, title, Tone.PLAY, controls, footer=_stakes(match), ping=ping)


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
        _opening(match, duel) if opening else "",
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


def _opening(match: Match, duel: Duel) -> str:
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


def _hinted(match: Match) -> str:
    hinted = [player(match, side) for side in Side if match.hinted(side)]
    return _("💡 Hints taken by {players}", players=listed(hinted)) if hinted else ""


def _stakes(match: Match) -> str:
    if level := DuelSetup.of(match).bot:
        return _("Unranked, against the {level} bot", level=_(LEVEL_NAMES[level]))
    if not match.seats[0].ranked:
        return challenge_cards.friendly_note(match)
    return _("Counts for your rating") if is_draft(match) else _("A win scores a point")


def winner(match: Match) -> Side | None:
    """Return the side that won. Any one result tells: the bot and an erased member have none."""
    for result in match.results:
        return Side(result.seat) if result.won else Side(result.seat).other
    return None


def outcome(match: Match) -> str:
    """Say how a finished game really ended."""
    if (won := winner(match)) is None:
        return _("It has no result.")
    how = _how_lost(match, replay(match), player(match, won.other))
    return lines(how, _("🏆 {player} wins.", player=player(match, won)))


def _result(match: Match, game: Game) -> Content:
    title, won = _("Draft over") if is_draft(match) else _("Duel over"), winner(match)
    controls = [main_button(_("Rematch"), "rematch", match.id)]
    if won is None:
        fate = _NO_RESULT.get(match.ending or Ending.STOPPED, _NO_RESULT[Ending.STOPPED])
        text = _(fate, mover=player(match, game.turn), rival=player(match, game.turn.other))
        return Content(lines(text, _("It has no result.")), title, Tone.INFO, controls)
    if step := _next_step(match, won):
        controls = [step, button(_("Rematch"), "rematch", match.id)]
    text = lines(
        _course(match, game),
        outcome(match),
        *(_earnings(match, result) for result in match.results if result.ranked),
        _score(match),
        _hinted(match),
    )
    beaten_by_bot = is_against_bot(match) and match.seats[won].user_id is None
    footer = "" if match.seats[0].ranked else _stakes(match)
    controls.append(button(_("Review"), "review", match.id))
    return Content(text, title, Tone.LOST if beaten_by_bot else Tone.WON, controls, footer=footer)


def _next_step(match: Match, won: Side) -> Control | None:
    """Offer a harder game to a member who has beaten the bot from the deal, with no hint."""
    setup = DuelSetup.of(match)
    if not setup.bot or won != setup.challenger or match.hinted(won) or match.is_practice:
        return None
    if level := dict(pairwise(LEVELS)).get(setup.bot):
        label = _("Play the {level} bot", level=_(LEVEL_NAMES[level]))
        return main_button(label, "challenge", match.mode, level)
    return None if is_draft(match) else main_button(_("Try a draft"), "challenge", DRAFT, LEVELS[0])


def _course(match: Match, game: Game) -> str:
    """Show how the duel went. One that ended at once has not been seen, so it is shown whole."""
    if isinstance(game, Draft):
        return ""
    line = line_of(game) if game.line[1:] else ""
    if len(game.line) > 2:
        return line
    return lines(hands(game, names(match), whole=True), _opening(match, game), line)


def _how_lost(match: Match, game: Game, loser: str) -> str:
    """Say how the loser lost."""
    if match.ending is Ending.RESIGNED:
        return _("{player} resigned.", player=loser)
    if isinstance(game, Draft):
        return _("{player} ran out of time to pick.", player=loser)
    if match.ending is Ending.TIMED_OUT:
        words = spans(game.options, "or")
        return _(
            "{player} ran out of time, and could have played {words}.", player=loser, words=words
        )
    return stuck(game, loser)


def stuck(duel: Duel, player: str) -> str:
    """Say why the player to move cannot."""
    named = {"player": player, "letters": letters(duel), "word": duel.line[-1]}
    if later := [word for word in duel.hands[duel.turn] if word > duel.line[-1]]:
        return _(
            "{player} needed {letters} after `{word}`, and had only {words} left.",
            words=spans(later),
            **named,
        )
    return _("{player} needed {letters} after `{word}`, and had no later word left.", **named)


def _earnings(match: Match, result: Result) -> str:
    who, own = player(match, result.seat), match.hinted(result.seat)
    if result.won and own:
        return _("{player} took a hint, so the win earns nothing.", player=who)
    if result.mu is None:
        return _("**+1 point** for {player}", player=who) if result.won else ""
    if not result.won and not own and match.hinted(1 - result.seat):
        return _("{player} lost to hints, which costs nothing.", player=who)
    return f"{who} {rating_change(result)}"


def _score(match: Match) -> str:
    """Say how the two stand against each other."""
    if not (wins := DuelSetup.of(match).wins):
        return ""
    return _(
        "Between you: {player} {wins}, {rival} {losses}",
        player=player(match, Side.ALICE),
        wins=wins[Side.ALICE],
        rival=player(match, Side.BOB),
        losses=wins[Side.BOB],
    )
