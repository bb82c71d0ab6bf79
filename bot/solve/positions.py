"""Turning a user's own lists and clues into positions to solve, or into the reason why not."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.games.duel.rules import Duel
from bot.games.secret.rules import ALLOWANCE, Clue, Position, matches
from bot.refusal import Refusal, quoted
from bot.solve.lists import Listed, read_list
from bot.text.language import _, ngettext, number
from bot.text.reading.boards import part_board
from bot.text.reading.clues import Written, take_clues
from bot.text.reading.letters import tidy
from bot.text.reading.source import Limit, Unreadable, assigned_lists
from bot.text.reading.words import LENGTHS, did_you_mean, on_board, read_word

MOST_BOARD_WORDS = 1_000
MOST_HAND_WORDS = 200_000

_BOARD = Limit(MOST_BOARD_WORDS)
_VERSUS = re.compile(r"(?<!\w)vs(?!\w)\.?", re.IGNORECASE)
_BOB_FIRST = re.compile(r"\b(?:b|bob) ?=\n[^=]{0,40}\b(?:a|alice) ?=\n")
_SECRET = re.compile(r"\bsecret ?= ?[\"'“‘]([^\s,]{1,40})")
_ALLOWED = re.compile(r"\b(?:allowed_?|num)guesses ?= ?(\d{1,9})")


class BadClue(Refusal):
    """A clue cannot be read, or cannot be true."""


class Puzzle(NamedTuple):
    position: Position
    secret: str | None
    """As the text gave it, if it did. `read_secret` checks it."""
    note: str
    """How the list was read, unless all of it was."""
    order: tuple[str, ...]
    """The board, as the list had it."""


def read_puzzle(
    text: str,
    clues: Iterable[str] = (),
    allowance: int | None = None,
    way: str = "",
    *,
    usual: int = ALLOWANCE,
    most_clues: int = MOST_BOARD_WORDS,
) -> Puzzle:
    """Read a position. Its allowance is the one given, or else the text's, or the usual."""
    # Beside a column or the headings, if those are asked for, numbers are data.
    is_part = way[:1].isdigit() or way.lower().startswith("headings")
    listed, written = (text, []) if is_part else part_board(text, _BOARD)
    around = assigned_lists(text, 1)[1]
    secret, allowed = _SECRET.search(around), _ALLOWED.search(around)
    if allowance is None:
        allowance = int(allowed[1]) if allowed else usual
    if not 1 <= allowance <= MOST_BOARD_WORDS:
        most = number(MOST_BOARD_WORDS)
        raise Refusal(_("The number of guesses must be from 1 to {most}.", most=most))
    given = list(dict.fromkeys([*written, *(clue for typed in clues for clue in _parse(typed))]))
    if len(given) > most_clues:
        raise BadClue(_("That is too many clues: the limit is {most}.", most=number(most_clues)))
    words, note = read_list(listed, _BOARD, way, one_length=True)
    board = _board(words, given)
    known = tuple(dict.fromkeys(read_clue(clue.word, clue.matches, board) for clue in given))
    candidates = board
    for clue in known:
        candidates = narrowed(candidates, clue)
    if candidates[0] in {clue.word for clue in known}:
        raise BadClue(_("Nothing is left to solve: `{word}` matched in full.", word=candidates[0]))
    if len(known) >= allowance:
        reason = _(
            "The clues use up all the guesses. Allow more than {allowance} with `--guesses`, "
            "which counts those already made.",
            allowance=allowance,
        )
        raise BadClue(reason)
    order = tuple(dict.fromkeys(words + board))
    return Puzzle(Position(board, known, allowance), secret[1] if secret else None, note, order)


def read_clue(text: str, count: int, board: Sequence[str]) -> Clue:
    word = read_listed(text, board)
    if count > len(word):
        reason = _(
            "The clue `{word}={count}` counts more letters than the word has.",
            word=word,
            count=count,
        )
        raise BadClue(reason)
    return Clue(word, count)


def narrowed(candidates: Iterable[str], clue: Clue) -> tuple[str, ...]:
    """Return the candidates that fit one more clue, of which there must be some."""
    if left := Position(tuple(candidates), (clue,)).candidates:
        return left
    reason = _(
        "No word is left after the clue `{word}={matches}`. Check it and the clues before it: "
        "a count is the letters in the same place in both words.",
        **clue._asdict(),
    )
    raise BadClue(reason)


def corrections(position: Position) -> list[tuple[int, int]]:
    """Return each earlier clue's place, with a count for it that makes all the clues agree.

    Those that would leave the most words come first.
    """
    found = Counter[tuple[int, int]]()
    for word in position.board:
        counts = [matches(clue.word, word) for clue in position.clues]
        wrong = [at for at, clue in enumerate(position.clues) if clue.matches != counts[at]]
        if len(wrong) == 1 and wrong[0] < len(counts) - 1 and len(word) not in counts[:-1]:
            found[wrong[0], counts[wrong[0]]] += 1
    return [correction for correction, _words in found.most_common()]


def read_listed(text: str, board: Sequence[str]) -> str:
    word = on_board(read_word(text), board)
    if word not in board:
        reason = _("{word} is not in the list.", word=quoted(word))
        raise Refusal(reason + did_you_mean(word, board))
    return word


def read_secret(text: str, position: Position) -> str:
    secret = read_listed(text, position.board)
    for word, count in position.clues:
        if (true := matches(word, secret)) != count:
            reason = _(
                "The secret `{secret}` does not fit the clue `{clue}`: it would give {true}.",
                secret=secret,
                clue=f"{word}={count}",
                true=true,
            )
            raise BadClue(reason)
    return secret


def split_hands(text: str) -> tuple[str, str] | None:
    """Alice's hand and Bob's, if the text has `vs` between them or is two arrays."""
    Limit(2 * MOST_HAND_WORDS).check_text(text)
    hands, around = assigned_lists(text, 2)
    if _BOB_FIRST.search(around):
        hands.reverse()
    match hands or _VERSUS.split(text, 2):
        case [alice, bob]:
            return alice, bob
        case [_one]:
            return None
    raise Refusal(_("A duel has two hands. Put one `vs` between them."))


def read_hand(text: str, way: str = "") -> Listed:
    hand = read_list(text, Limit(MOST_HAND_WORDS), way)
    if foreign := next((word for word in hand.words if not word.isascii()), None):
        word = quoted(foreign)
        raise Unreadable(_("A duel takes only the letters a to z, so not {word}.", word=word))
    return hand


def duel_of(alice: tuple[str, ...], bob: tuple[str, ...]) -> Duel:
    if not alice:
        raise Unreadable(_("Alice's hand is empty. Give it one word at least."))
    if not bob:
        raise Unreadable(_("Bob's hand is empty. Give it one word at least."))
    if both := set(alice) & set(bob):
        raise Unreadable(_("{word} is in both hands. Take it out of one.", word=quoted(min(both))))
    return Duel.opened(alice, bob)


def _board(listed: Sequence[str], clues: Iterable[Written]) -> tuple[str, ...]:
    """Read a board's words, beside any of which a count may stand.

    An equation after the list adds no word to it, so that a slip in one is caught.
    """
    if not (words := set(listed)):
        raise Unreadable(_("The list is empty. Give words with spaces or line breaks between."))
    for word, _count, equation, trailing in clues:
        if not (trailing and equation):
            words.add(on_board(word, words) if trailing else word)
    _BOARD.check_count(len(words))
    board = tuple(sorted(words))
    length = Counter(map(len, board)).most_common(1)[0][0]
    if odd := next((word for word in board if len(word) != length), None):
        reason = ngettext(
            "The words differ in length: {odd} has {count} letter and {usual} has {length}. "
            "Keep one length, and leave out any heading.",
            "The words differ in length: {odd} has {count} letters and {usual} has {length}. "
            "Keep one length, and leave out any heading.",
            len(odd),
            odd=quoted(odd),
            usual=quoted(next(word for word in board if len(word) == length)),
            length=length,
        )
        raise Unreadable(reason)
    if length not in LENGTHS:
        reason = _(
            "The words have a length of {length}. It must be {least} to {most}.",
            length=length,
            least=LENGTHS[0],
            most=LENGTHS[-1],
        )
        raise Unreadable(reason)
    return board


def _parse(text: str) -> list[Written]:
    rest, clues = take_clues(tidy(text))
    if not clues or any(map(str.isalnum, rest)):
        typed = quoted(text)
        raise BadClue(_("{text} is not a clue. Write word=count, such as `tires=2`.", text=typed))
    return [clue._replace(equation=True, trailing=True) for clue in clues]
