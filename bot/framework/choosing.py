"""Finding which of a member's games a command is for, and asking if that is in doubt."""

from collections.abc import Sequence
from dataclasses import replace

from bot.db.records import Audience, Match
from bot.framework.context import Context
from bot.matches.seating import OtherGame, SeveralGames
from bot.refusal import Refusal, quoted
from bot.text.language import N_, _
from bot.text.phrases import spans
from bot.text.reading.words import on_board, pieces
from bot.ui import Answer, Content, Control, Reply, bold_name, button, cancel_button, dotted
from bot.ui.markdown import plain_name

MOVE_IN = "move-in"
"""The action of the buttons that say which game a move was for."""
WHICH = "which"
"""The action of the buttons that say which game another action is for."""
_MOST_BUTTONS = 24


def label(ctx: Context, match: Match, user_id: int) -> str:
    """Name one of a member's matches in plain text, as a button or a menu shows it."""
    rival = match.rival_of(user_id)
    return dotted(
        ctx.bot.registry.game_of(match).label(match), plain_name(rival.name) if rival else ""
    )


def ask_which(
    ctx: Context, question: str, matches: Sequence[Match], action: str, *arguments: object
) -> Answer:
    """Offer a button for each match. Its handler is given the match's id, and then `arguments`."""
    buttons = [
        button(label(ctx, match, ctx.user_id), WHICH, ctx.user_id, action, match.id, *arguments)
        for match in matches
    ]
    return question_with(ctx, question, buttons)


def question_with(ctx: Context, question: str, buttons: Sequence[Control]) -> Answer:
    """Make a question for the member, with buttons for its answers and one that cancels it."""
    controls = [*buttons[:_MOST_BUTTONS], cancel_button(ctx.user_id)]
    return Answer(Content(f"{bold_name(ctx.name)}: {question}", controls=controls), private=True)


async def route_move(
    ctx: Context, refusal: OtherGame | SeveralGames, verb: str, text: str
) -> Reply:
    """Make a move in the one game in which it is legal and awaited, or else ask or refuse."""
    game_of = ctx.bot.registry.game_of
    takers = await games_that_take(ctx, verb)
    if not takers:
        raise _no_taker(ctx, refusal, verb)
    awaiting = [match for match in takers if game_of(match).awaits(match, ctx.user_id)]
    legal = [each for each in awaiting if _words_in(text, game_of(each).legal_moves(each, verb))]
    if len(legal) > 1:
        return _ask_where(ctx, legal, verb, text)
    # Where only one game can be meant, its own refusal names the fault best.
    likeliest = legal or awaiting or takers
    if len(likeliest) == 1:
        return await game_of(likeliest[0]).take_move(ctx, likeliest[0], verb, text)
    if not awaiting:
        raise Refusal(_("It is not your turn in any of those games. `!games` lists them."))
    if ctx.typed_in_public and any(match.audience is Audience.PLAYER for match in awaiting):
        reason = N_(
            "That is no move in any of your games here, so it cost nothing. "
            "If it was for a private one, delete it if you can, and use `/{command}`."
        )
        return replace(ctx.refusal(_(reason, command=verb)), quotes=False)
    reason = N_("{text} is no move in any of your games here, so it cost nothing. See `!games`.")
    raise Refusal(_(reason, text=quoted(text)))


async def games_that_take(ctx: Context, verb: str) -> list[Match]:
    """Return the member's games here that a command moves in, or else the channel's shared one."""
    here = await ctx.bot.matches.here(ctx)
    takers = [match for match in here if verb in ctx.bot.registry.game_of(match).verbs(match)]
    return [match for match in takers if match.is_played_by(ctx.user_id)] or takers


async def suggested_moves(ctx: Context, verb: str) -> list[str]:
    """Return the words that autocomplete offers for a command, from each game that awaits one."""
    words: list[str] = []
    for match in await games_that_take(ctx, verb):
        game = ctx.bot.registry.game_of(match)
        if game.awaits(match, ctx.user_id):
            words += game.suggested_moves(match, verb)
    return list(dict.fromkeys(words))


def _no_taker(ctx: Context, refusal: OtherGame | SeveralGames, verb: str) -> Refusal:
    if isinstance(refusal, SeveralGames):
        return Refusal(_("None of your games here takes `!{command}`. See `!games`.", command=verb))
    verbs = ctx.bot.registry.game_of(refusal.match).verbs(refusal.match)
    if not verbs:
        return refusal
    usage = spans((_("!{command} word", command=known) for known in verbs), "or")
    return Refusal(_("Your game here takes {commands}, so that cost nothing.", commands=usage))


def _words_in(text: str, legal: Sequence[str]) -> list[str]:
    """Return the one or two legal words that a text names, or nothing if it has any other."""
    words = [on_board(word, legal) for word in pieces(text) if word != _("and") or word in legal]
    return words if len(words) <= 2 and set(words) <= set(legal) else []


def _ask_where(ctx: Context, matches: Sequence[Match], verb: str, text: str) -> Answer:
    buttons = []
    for match in matches:
        words = _words_in(text, ctx.bot.registry.game_of(match).legal_moves(match, verb))
        arguments = match.id, match.position, verb, " ".join(words)
        buttons.append(button(label(ctx, match, ctx.user_id), MOVE_IN, *arguments))
    question = _(
        "{text} is a move in more than one of your games. Which is it for?", text=quoted(text)
    )
    # A public card takes the question's place, but a private one cannot, and so has it deleted.
    private = [match for match in matches if match.audience is Audience.PLAYER]
    about = (private or matches)[0]
    card_id = ctx.bot.matches.mode_of(about).card_for(about, ctx.user_id)
    return replace(question_with(ctx, question, buttons), about=card_id, quotes=not private)
