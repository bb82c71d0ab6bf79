"""A round as its players see it."""

from bot import scoring
from bot.games.secret.deal import LEVELS
from bot.games.secret.rules import Clue, Round
from bot.hosts.secret.stored import DAILY, replay
from bot.phrases import count, day_and_month, series
from bot.store.records import DIRECT, Ending, Match
from cogs.chat.controls import button, main_button, result_buttons, table_buttons, word_menus
from cogs.chat.reply import Reply, Tone
from cogs.chat.text import deadline, dotted, grid, lines, name

_ENDED_EARLY = {
    Ending.RESIGNED: ("Round resigned", "gave up"),
    Ending.TIMED_OUT: ("Time ran out", "ran out of time"),
    Ending.STOPPED: ("Round stopped", "had the round stopped by a manager, with no result"),
}


def card(match: Match, *, hints: bool, brief: bool) -> Reply:
    """A brief card answers a typed guess.

    It keeps the menus, and a large board, behind a button: they would fill a phone's screen.
    """
    played = replay(match)
    if match.ending:
        return _result(match, played)
    position = played.position
    with_board = not brief or len(position.board) <= LEVELS["normal"]
    if position.clues:
        title, news = _headline(position.clues[-1]), _standing(match, played)
    else:
        title, news = _kind(match), _welcome(match, played)
    text = lines(
        news,
        _clues(match, position.clues[:-1], "Earlier clues"),
        grid(position.board) if with_board else "",
        _prompt(match, played, brief),
        deadline(match),
    )
    if brief:
        moves = [main_button("Guess", "board", match.id)]
    else:
        moves = word_menus("Guess", "guess", match.id, position.untried)
    controls = [*moves, *table_buttons(match.id, hints=hints)]
    return Reply(text, title, Tone.PLAY, controls, footer=_stakes(match))


def answer(clue: Clue) -> str:
    return f"{clue.matches}/{len(clue.word)}"


def _headline(clue: Clue) -> str:
    return f"{answer(clue)} · {clue.word}"


def _kind(match: Match) -> str:
    if match.mode == DAILY:
        return f"The daily · {day_and_month(match.day)}"
    return "Guess the secret together" if match.shared else "Guess the secret"


def _welcome(match: Match, played: Round) -> str:
    starter, position = name(match.seats[0].name), played.position
    words = f"one of these {len(position.board)} words is the secret"
    guesses = f"**{position.guesses_left} guesses**"
    if match.shared:
        return f"{starter} invites everyone here: {words}. You have {guesses} between you."
    return f"{starter}, {words}. You have {guesses}."


def _standing(match: Match, played: Round) -> str:
    guesser = name(match.seats[match.moves[-1].seat].name)
    left = f"**{count(played.position.guesses_left, 'guess')}** left"
    matched = played.position.clues[-1].matches
    meaning = f"{count(matched, 'letter') if matched else 'No letter'} in the right place"
    if match.shared:
        return f"{meaning} for {guesser}. The channel has {left}, and anyone may guess."
    return f"{meaning}. {guesser}, you have {left}."


def _prompt(match: Match, played: Round, brief: bool) -> str:
    command = "`/guess word`" if match.mode == DAILY else "`!guess word`"
    return lines(
        ""
        if played.position.clues
        else "I answer each guess with how many of its letters are in the right place.",
        f"Use the {'button' if brief else 'menu'} or {command}.",
    )


def _clues(match: Match, clues: tuple[Clue, ...], heading: str) -> str:
    rows = [
        f"`{answer(clue)} {clue.word}`"
        + (f" {name(match.seats[move.seat].name)}" if match.shared else "")
        for clue, move in zip(clues, match.moves, strict=False)
    ]
    return lines(f"{heading}:", *rows) if rows else ""


def _stakes(match: Match) -> str:
    level = "Daily" if match.mode == DAILY else f"{match.setup['level']} level".capitalize()
    if match.server_id == DIRECT:
        return f"{level} · Unranked in direct messages"
    if match.setup["own_words"]:
        return f"{level} · Unranked on this server's own words"
    if not all(seat.ranked for seat in match.seats):
        whom = " for some" if any(seat.ranked for seat in match.seats) else ""
        limit = scoring.RANKED_ROUNDS_A_DAY
        return f"{level} · Practice{whom}: only the first {limit} rounds of a day score"
    return level


def _result(match: Match, played: Round) -> Reply:
    clues = played.position.clues
    who = "The channel" if match.shared else name(match.seats[0].name)
    if match.ending in _ENDED_EARLY:
        title, fate = _ENDED_EARLY[match.ending]
        news = f"{who} {fate}. The secret was `{played.secret}`."
    elif played.won:
        title, finder = _headline(clues[-1]), name(match.seats[match.moves[-1].seat].name)
        news = f"🎉 {finder} found the secret in **{count(len(clues), 'guess')}**."
    else:
        title = _headline(clues[-1])
        news = f"{who} is out of guesses. The secret was `{played.secret}`."
    hinted = count(match.hinted_positions, "hint") + " taken" if match.hints else ""
    text = lines(
        news,
        _winnings(match) if played.won else "",
        _clues(match, clues, "Clues"),
    )
    controls = result_buttons("Again", "again", match.id)
    if match.mode == DAILY:
        controls = [button("Review", "review", match.id)]
    tone = Tone.WON if played.won else Tone.INFO if match.ending is Ending.STOPPED else Tone.LOST
    return Reply(text, title, tone, controls, footer=dotted(_stakes(match), hinted))


def _winnings(match: Match) -> str:
    earners = [result for result in match.results if result.ranked and result.won]
    if not earners:
        return ""
    points = f"**+{count(earners[0].points, 'point')}**"
    if not match.shared:
        return points
    names = series(name(match.seats[result.seat].name) for result in earners)
    return f"{points}{' each' if len(earners) > 1 else ''} for {names}"
