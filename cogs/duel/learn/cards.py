"""A lesson as its member sees it: one idea, a position, and the reason for a miss."""

from bot.db.records import Match
from bot.games.duel.draft import Draft, Game
from bot.games.duel.lessons import LESSONS
from bot.games.duel.review import review
from bot.games.duel.rules import Duel, Side
from bot.text.language import N_, _
from bot.text.phrases import spans
from bot.ui import Content, Control, Tone, game_buttons, lines, main_button, word_controls
from cogs.duel.card_parts import hands, letters, line_of, move_controls
from cogs.duel.learn.mode import LessonSetup
from cogs.duel.setup import DRAFT, as_dealt, replay

MOVE = "learn-move"
_IDEAS = (
    N_(
        "Each word must come later in the dictionary than the last, on the same first letter or "
        "the next, and whoever cannot move loses."
    ),
    N_("A letter that I lack is a wall: I cannot get past it, unless you play on it for me."),
    N_("In a draft you pick your words, so take a letter's only word, and it becomes my wall."),
    N_("Take a letter's last word, because I cannot answer it on that letter."),
    N_("After the first pick you take two words a turn, so look for two last words together."),
)


def title(match: Match) -> str:
    return _("Lesson {number} of {all}", number=LessonSetup.of(match).lesson, all=len(LESSONS))


def card(match: Match) -> Content:
    setup, game = LessonSetup.of(match), replay(match)
    idea, names = _(_IDEAS[setup.lesson - 1]), _names(match)
    if not match.ending:
        text = lines(f"**{idea}**", hands(game, names, whole=True), _last_reply(match), _task(game))
        leave = game_buttons(match.id, hints=False)
        return Content(text, title(match), Tone.PLAY, [*_moves(match, game), *leave])
    again = main_button(_("Try again"), "learn", setup.lesson)
    if not match.results:
        return Content(_("This lesson was left unfinished."), title(match), controls=[again])
    if not match.results[0].won:
        return Content(lines(_reason(match), f"**{idea}**"), title(match), Tone.LOST, [again])
    assert isinstance(game, Duel)
    won = _(
        "🎉 You win: the duel ran {line}, and I had no later {letters} word.",
        line=line_of(game),
        letters=letters(game),
    )
    onward = main_button(_("Next lesson"), "learn", setup.lesson + 1)
    if setup.lesson == len(LESSONS):
        onward = main_button(_("Try a draft"), "challenge", DRAFT, "easy")
    return Content(lines(hands(game, names, whole=True), won), title(match), Tone.WON, [onward])


def _names(match: Match) -> list[str | None]:
    return [_("You") if seat.user_id else seat.name for seat in match.seats]


def _moves(match: Match, game: Game) -> list[Control]:
    """Make the controls. The first lesson offers words that break the rule too, to say why."""
    if isinstance(game, Duel) and LessonSetup.of(match).lesson == 1:
        unplayed = [word for word in game.hands[game.turn] if word not in game.line]
        return word_controls("", MOVE, match.id, unplayed)
    return move_controls(game, MOVE, match.id)


def _last_reply(match: Match) -> str:
    game = replay(match)
    return _("I played {words}.", words=spans(game.line[-1:])) if isinstance(game, Duel) else ""


def _task(game: Game) -> str:
    if isinstance(game, Duel):
        return _(
            "Finish the win: {letters} after `{word}`.", letters=letters(game), word=game.line[-1]
        )
    opener = _("I will open with my earliest word.")
    if game.turn is Side.ALICE:
        opener = _("You will open with your earliest word.")
    return lines(opener, _("Pick two words.") if game.picks_due == 2 else _("Pick a word."))


def _reason(match: Match) -> str:
    """Say what a wrong move gave away, how the bot then wins, and what was right."""
    mistake = review(as_dealt(match), [move.word for move in match.moves]).mistakes[-1]
    price = N_("Playing {played} lets me answer `{word}`.")
    if isinstance(mistake.before, Draft):
        price = N_("Picking {played} leaves `{word}` for me.")
    return lines(
        hands(mistake.ending, _names(match), whole=True),
        _(price, played=spans(mistake.played), word=mistake.reply),
        _(
            "The duel runs {line}, and you have no later {letters} word to play.",
            line=line_of(mistake.ending),
            letters=letters(mistake.ending),
        ),
        _("The way to win was {words}.", words=spans(mistake.better)),
    )
