"""A duel or a draft as its players see it."""

from itertools import takewhile

from bot import scoring
from bot.games.duel.draft import Draft, Game
from bot.games.duel.rules import Duel, Side
from bot.hosts.duel.stored import DRAFT, replay
from bot.phrases import count, series, spans
from bot.store.records import Ending, Match, Result
from cogs.chat.controls import result_buttons, table_buttons, word_menus
from cogs.chat.reply import Reply, Tone
from cogs.chat.text import deadline, grid, lines, name


def card(match: Match, *, hints: bool, brief: bool) -> Reply:
    """After the opening, a brief card shows only the words that can still be played."""
    game = replay(match)
    if match.ending:
        return _result(match, game)
    if isinstance(game, Draft):
        title, text, verb = "The draft", _draft(match, game), "pick"
    else:
        title, text, verb = "The wording duel", _duel(match, game, brief), "play"
    menus = word_menus(f"{verb.capitalize()} a word", verb, match.id, game.options)
    controls = [*menus, *table_buttons(match.id, hints=hints)]
    return Reply(lines(text, deadline(match)), title, Tone.PLAY, controls, footer=_stakes(match))


def player(match: Match, side: int) -> str:
    return name(match.seats[side].name)


def _draft(match: Match, draft: Draft) -> str:
    if match.moves:
        last = match.moves[-1].seat
        run = [move.word for move in takewhile(lambda m: m.seat == last, reversed(match.moves))]
        news = f"{player(match, last)} picked {spans(reversed(run))}."
    else:
        news = f"{player(match, draft.first)} picks first. After that, picks go two at a time."
    hands = (
        f"{player(match, side)} holds {spans(draft.hands[side])}."
        for side in Side
        if draft.hands[side]
    )
    twice = draft.upcoming[1] is draft.turn and len(draft.options) > 2
    rules = (
        f"Pick your hands for a duel. {player(match, Side.ALICE)} will open with their earliest "
        "word, and each next word must come later, on the same letter or the next."
    )
    return lines(
        rules if len(match.moves) < 2 else f"{player(match, Side.ALICE)} will open the duel.",
        grid(draft.options),
        *hands,
        news,
        f"{player(match, draft.turn)}, your turn: pick a word{', then one more' if twice else ''}.",
        "Use the menu or `!pick word`.",
    )


def _duel(match: Match, duel: Duel, brief: bool) -> str:
    last = duel.line[-1]
    # The bot answers the opening in the same message.
    opening = len(duel.line) <= (2 if "bot" in match.setup else 1)
    hands = []
    for side, hand in zip(Side, duel.hands, strict=True):
        if opening or not brief:
            hands += [f"{player(match, side)}'s hand", grid(hand)]
        elif later := [word for word in hand if word > last]:
            hands += [f"{player(match, side)}'s later words", grid(later)]
        else:
            hands.append(f"{player(match, side)} has no later word.")
    opener = lines(
        _last_in_pool(match, duel),
        f"{player(match, Side.ALICE)} opens with `{duel.line[0]}`: the earliest word is forced.",
    )
    letters = [f"**{letter.upper()}**" for letter in duel.letters]
    return lines(
        *hands,
        opener if opening else _line(duel),
        f"{player(match, duel.turn.other)} played `{last}`." if len(duel.line) > 1 else "",
        f"{player(match, duel.turn)}, your turn: play a word that comes after `{last}` and starts "
        f"with {series(letters, 'or')}.{' Whoever cannot move loses.' if opening else ''}",
        "Use the menu or `!play word`.",
    )


def _last_in_pool(match: Match, duel: Duel) -> str:
    if match.mode != DRAFT:
        return ""
    pool = match.setup["pool"]
    (word,) = set(pool) - {move.word for move in match.moves[: len(pool) - 1]}
    side = Side.ALICE if word in duel.hands[Side.ALICE] else Side.BOB
    return f"The last word, `{word}`, went to {player(match, side)}."


def _line(game: Game) -> str:
    return " → ".join(f"`{word}`" for word in game.line) if isinstance(game, Duel) else ""


def _stakes(match: Match) -> str:
    if level := match.setup.get("bot"):
        return f"Unranked, against the {level} bot"
    if not match.seats[0].ranked:
        limit = scoring.RANKED_DUELS_A_DAY
        return f"Friendly: only the first {limit} {match.mode}s of a day between you two count"
    return "Counts for your rating" if match.mode == DRAFT else "A win scores a point"


def winner(match: Match) -> Side | None:
    """Any one result tells: the bot and an erased member have none."""
    for result in match.results:
        return Side(result.seat) if result.won else Side(result.seat).other
    return None


def _result(match: Match, game: Game) -> Reply:
    controls = result_buttons("Rematch", "rematch", match.id)
    title = f"{match.mode.capitalize()} over"
    won = winner(match)
    if won is None:
        players = series(player(match, side) for side in Side)
        text = f"A manager stopped the game between {players}, with no result."
        return Reply(text, title, Tone.INFO, controls)
    if isinstance(game, Duel) and match.ending is Ending.PLAYED:
        reason = f"has no word to follow `{game.line[-1]}`"
    else:
        reason = "resigned" if match.ending is Ending.RESIGNED else "ran out of time"
    hinted = [player(match, side) for side in Side if match.hinted(side)]
    text = lines(
        f"🏆 {player(match, won)} wins: {player(match, won.other)} {reason}.",
        _line(game),
        *(_earnings(match, result) for result in match.results if result.ranked),
        f"Hints were taken by {series(hinted)}." if hinted else "",
    )
    beaten_by_bot = "bot" in match.setup and match.seats[won].user_id is None
    tone = Tone.LOST if beaten_by_bot else Tone.WON
    return Reply(
        text, title, tone, controls, footer="" if match.seats[0].ranked else _stakes(match)
    )


def _earnings(match: Match, result: Result) -> str:
    who = player(match, result.seat)
    aided = ""
    if result.won and match.hinted(result.seat):
        aided = ": a win with hints earns nothing"
    elif not result.won and match.hinted(1 - result.seat) and not match.hinted(result.seat):
        aided = ": losing to hints costs nothing"
    if result.mu is None or result.sigma is None:
        return f"**+{count(result.points, 'point')}** for {who}{aided}" if result.won else ""
    rating = scoring.Rating(result.mu, result.sigma).shown
    mark = ", provisional" if scoring.provisional(result.sigma) else ""
    return f"{who} {rating - result.points} → **{rating}** ({result.points:+}{mark}){aided}"
