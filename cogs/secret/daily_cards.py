"""All that the channel ever sees of a daily. None of it holds a word or a count."""

from dataclasses import replace

from bot.games.secret.rules import ALLOWANCE, Position
from bot.hosts.actor import Actor
from bot.hosts.secret.stored import replay
from bot.phrases import count, day_and_month
from bot.scoring import Streak
from bot.store.records import Ending, Match
from cogs.chat.controls import Control, main_button
from cogs.chat.reply import Reply, Tone
from cogs.chat.text import lines, name, small_print

_SQUARES = {"🟨": "halved the possible words", "⬜": "ruled out fewer than half", "🟩": "found it"}


def play_button() -> Control:
    return main_button("Play", "daily")


def invitation(actor: Actor, streak: Streak) -> Reply:
    text = lines(
        "One board and one secret for the whole server. One try each, and no hints.",
        f"{name(actor.name)}, press Play: only you will see your guesses.",
        f"🔥 Your streak is **{count(streak.current, 'day')}**." if streak.current else "",
        f"⏳ The next daily comes <t:{actor.config.end_of(actor.today)}:R>.",
    )
    title = f"The daily · {day_and_month(actor.today)}"
    return Reply(text, title, Tone.PLAY, [play_button()])


def made_private(card: Reply, match: Match) -> Reply:
    if match.ending:
        card = replace(card, text=lines(card.text, "That was your one try. Come back tomorrow!"))
        return replace(card, private=True, stand_in=_outcome(match), announce=True)
    text = f"{name(match.seats[0].name)}, your daily is private. Press Play to see it."
    return replace(card, private=True, stand_in=Reply(text, controls=[play_button()]))


def review_offer(match: Match) -> Reply:
    text = f"{name(match.seats[0].name)}, a daily's review is private. Press Review to see it."
    return Reply(text, controls=[main_button("Review", "review", match.id)])


def _outcome(match: Match) -> Reply:
    played, player = replay(match), name(match.seats[0].name)
    daily = f"the daily of {day_and_month(match.day)}"
    if played.won:
        news = f"{player} solved {daily} in **{len(match.moves)}** of {ALLOWANCE} guesses."
    elif match.ending is Ending.STOPPED:
        news = f"A manager stopped {player}'s try at {daily}."
    else:
        news = f"{player} did not solve {daily}."
    squares, before = "", Position(played.position.board)
    for clue in played.position.clues:
        after = before.after(clue)
        halved = 2 * len(after.candidates) <= len(before.candidates)
        squares += "🟩" if clue.word == played.secret else "🟨" if halved else "⬜"
        before = after
    marks = [f"{square} {meaning}" for square, meaning in _SQUARES.items() if square in squares]
    return Reply(lines(news, squares, small_print(*marks)), controls=[play_button()])
