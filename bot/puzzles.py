"""Turning a user's own lists and clues into positions to solve, or into the reason why not."""

import re
from collections import Counter
from collections.abc import Iterable

from bot.games.duel.rules import Duel
from bot.games.secret.rules import ALLOWANCE, Clue, Position, matches
from bot.refusal import Refusal, quoted
from bot.words import did_you_mean, read_word, read_words, tidy

LENGTHS = range(2, 17)
MOST_BOARD_WORDS = 1_000
MOST_HAND_WORDS = 200_000


def read_position(text: str, clues: Iterable[str] = (), allowance: int = ALLOWANCE) -> Position:
    if not 1 <= allowance <= MOST_BOARD_WORDS:
        raise Refusal(f"The number of guesses must be from 1 to {MOST_BOARD_WORDS:,}.")
    position = Position(_read_board(text), allowance=allowance)
    for clue in dict.fromkeys(_read_clue(clue, position.board) for clue in clues):
        position = position.after(clue)
        if not position.candidates:
            raise Refusal(
                f"No word is left after the clue `{clue.word}={clue.matches}`. Check it and the "
                "clues before it: a count is the letters in the same place in both words."
            )
    if position.candidates[0] in {clue.word for clue in position.clues}:
        raise Refusal(f"Nothing is left to solve: `{position.candidates[0]}` matched in full.")
    if position.guesses_left <= 0:
        raise Refusal(
            f"The clues use up all {allowance} guesses. Allow more with `--guesses`, which "
            "counts those already made."
        )
    return position


def read_secret(text: str, position: Position) -> str:
    secret = _read_listed(text, position.board, "The secret")
    for word, count in position.clues:
        if matches(word, secret) != count:
            raise Refusal(
                f"The secret `{secret}` does not fit the clue `{word}={count}`: "
                f"it would give {matches(word, secret)}."
            )
    return secret


def read_duel(alice_text: str, bob_text: str) -> Duel:
    alice, bob = _read_hand(alice_text, "Alice's hand"), _read_hand(bob_text, "Bob's hand")
    if both := set(alice) & set(bob):
        raise Refusal(f"{quoted(min(both))} is in both hands. Take it out of one.")
    return Duel.opened(alice, bob)


def _read_list(text: str, name: str, most: int) -> tuple[str, ...]:
    words, _, unreadable, title = read_words(text)
    if title:
        raise Refusal(
            f"{name} begins with {quoted(title[0])}, which looks like a heading. Take it out, or "
            "put its words on lines of their own."
        )
    if unreadable:
        raise Refusal(
            f"{name} holds {quoted(unreadable[0])}, which is not a word of letters only. "
            "Correct it or take it out."
        )
    if not words:
        raise Refusal(f"{name} is empty. Give words with spaces, commas or line breaks between.")
    if len(words) > most:
        raise Refusal(f"{name} has {len(words):,} words, and the limit is {most:,}.")
    return tuple(sorted(words))


def _read_board(text: str) -> tuple[str, ...]:
    board = _read_list(text, "The list", MOST_BOARD_WORDS)
    ((length, _),) = Counter(map(len, board)).most_common(1)
    if odd := next((word for word in board if len(word) != length), None):
        usual = next(word for word in board if len(word) == length)
        raise Refusal(
            f"The words differ in length: {quoted(odd)} has {len(odd)} letters and "
            f"{quoted(usual)} has {length}. Keep one length, and leave out any heading."
        )
    if length not in LENGTHS:
        raise Refusal(
            f"The words have a length of {length}. It must be {LENGTHS[0]} to {LENGTHS[-1]}."
        )
    return board


def _read_hand(text: str, name: str) -> tuple[str, ...]:
    hand = _read_list(text, name, MOST_HAND_WORDS)
    if foreign := next((word for word in hand if not word.isascii()), None):
        raise Refusal(f"{name} holds {quoted(foreign)}, but a duel takes only the letters a to z.")
    return hand


def _read_clue(text: str, board: tuple[str, ...]) -> Clue:
    parts = re.fullmatch(r"(.+)[=:]\s*(\d{1,3})(?:/\d+)?\W*", tidy(text))
    if not parts:
        raise Refusal(f"{quoted(text)} is not a clue. Write word=count, such as `{board[0]}=1`.")
    clue = Clue(_read_listed(parts[1], board, "The clue's word"), int(parts[2]))
    if clue.matches > len(clue.word):
        raise Refusal(
            f"The clue `{clue.word}={clue.matches}` counts more letters than the word's "
            f"{len(clue.word)}."
        )
    return clue


def _read_listed(text: str, board: tuple[str, ...], name: str) -> str:
    word = read_word(text)
    if word not in board:
        raise Refusal(f"{name} {quoted(word)} is not in the list.{did_you_mean(word, board)}")
    return word
