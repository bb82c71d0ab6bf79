"""A round's board and its clues, as every card of guess the secret shows them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from bot.db.records import Match
from bot.games.secret.rules import Clue, Position, matches
from bot.text.language import _, ngettext
from bot.ui import Control, bare_name, block, grid, lines, tiles, word_controls, word_menus
from bot.ui.markdown import COLUMNS

LARGEST_BOARD_SHOWN_WHOLE = 20
"""A larger board drops the words that earlier clues have ruled out."""
_LONGEST_IN_TILES = 9
_FEW_WORDS = 6
_NAME_WIDTH = 7


def answer(clue: Clue) -> str:
    """Show a clue's score, as in 2/6."""
    return f"{clue.matches}/{len(clue.word)}"


def drops_ruled_out_words(match: Match, position: Position) -> bool:
    """Say whether a card drops words unasked. In a race that would reward fast tapping."""
    is_large = len(position.board) > LARGEST_BOARD_SHOWN_WHOLE
    return is_large and not match.in_event and not match.assisted


def words_on_offer(match: Match, position: Position) -> Sequence[str]:
    """Return the words that a card's controls offer. Any other on the board can be typed."""
    if match.assisted:
        return position.candidates
    if not position.clues or not drops_ruled_out_words(match, position):
        return position.untried
    earlier = replace(position, clues=position.clues[:-1])
    return [word for word in earlier.candidates if word != position.clues[-1].word]


def board_and_clues(match: Match, position: Position) -> str:
    """Show the words and the clues. The newest clue heads each column, to be compared with."""
    drops_words = match.assisted or drops_ruled_out_words(match, position)
    words = words_on_offer(match, position) if drops_words else position.board
    heading, note = "", ""
    if position.clues and not match.assisted:
        heading = _in_capitals(position.clues[-1].word)
    if len(position.clues) > 1 and drops_ruled_out_words(match, position):
        note = _("These words fit the earlier clues. The newest is yours to work out.")
    return lines(note, grid(words, heading), played_clues(match, position))


def guess_controls(match: Match, position: Position) -> list[Control]:
    words = words_on_offer(match, position)
    if match.assisted or (drops_ruled_out_words(match, position) and len(words) <= _FEW_WORDS):
        return word_controls(_("Guess"), "guess", match.id, words)
    return word_menus(_("Guess"), "guess", match.id, words)


def played_clues(match: Match, position: Position, secret: str = "") -> str:
    """Show a match's clues, with who guessed in a co-op, and what Cross off has left."""
    notes, so_far = [], Position(position.board)
    for clue, move in zip(position.clues, match.moves, strict=True):
        left = ""
        if match.assisted and clue.matches < len(clue.word):
            so_far = so_far.after(clue)
            left = ngettext("{count} left", "{count} left", len(so_far.candidates)) + " "
        who = bare_name(match.seats[move.seat].name, _NAME_WIDTH) if match.shared else ""
        notes.append((left + who).strip())
    return clue_rows(position.clues, notes, secret)


def clue_rows(clues: Sequence[Clue], notes: Sequence[str] = (), secret: str = "") -> str:
    """Show clues with their letters lined up. Given the secret, those that matched are marked."""
    if not clues:
        return ""
    notes = notes or [""] * len(clues)
    plain = _plain_rows(clues, notes, secret)
    if len(clues[0].word) > _LONGEST_IN_TILES or not all(clue.word.isalpha() for clue in clues):
        return plain
    rows = []
    for clue, note in zip(clues, notes, strict=True):
        row = f"{tiles.word(clue.word, secret)} {tiles.badge(clue.matches)}"
        rows.append(f"{row} `{note}`" if note else row)
    return tiles.either("\n".join(rows), plain)


def split_rows(guess: str, words: Sequence[str]) -> str:
    """Show words by the score that a guess gets from each, or nothing if it is the only one."""
    groups = defaultdict(list)
    for word in words:
        groups[matches(guess, word)].append(word)
    rows, across = [], max((COLUMNS - 4) // (len(guess) + 1), 1)
    for score, group in sorted(groups.items()):
        shown = answer(Clue(guess, score))
        for at in range(0, len(group), across):
            rows.append(f"{' ' * len(shown) if at else shown} {' '.join(group[at : at + across])}")
    return block(rows) if set(words) - {guess} else ""


def _plain_rows(clues: Sequence[Clue], notes: Sequence[str], secret: str) -> str:
    """Show clues in a code block, spaced out where a phone has room. Matches are in capitals."""
    digits = len(str(len(clues)))
    # A combining mark cannot be parted from its letter.
    can_be_spaced = all(clue.word.isalpha() for clue in clues)
    words = [
        _marked(clue.word, secret) if secret and can_be_spaced else clue.word for clue in clues
    ]
    for gap in (" ", ""):
        rows = [
            (f"{number:>{digits}} {gap.join(word)} {gap}{answer(clue)}", f" {gap}{note}".rstrip())
            for number, (word, clue, note) in enumerate(zip(words, clues, notes, strict=True), 1)
        ]
        if can_be_spaced and max(len(row + note) for row, note in rows) <= COLUMNS:
            break
    shown = []
    for (row, note), word, clue in zip(rows, words, clues, strict=True):
        shown += [row + note] if len(row + note) <= COLUMNS else [row, f" {note}"]
        if secret and can_be_spaced and clue.matches and word == clue.word:  # It has no capitals.
            shown.append(f"{'=':>{digits}} {gap.join(_matched_letters(word, secret))}")
    return block(shown)


def _matched_letters(word: str, secret: str) -> list[str]:
    return [own if own == other else "·" for own, other in zip(word, secret, strict=True)]


def _marked(word: str, secret: str) -> str:
    marked = ""
    for own, other in zip(word, secret, strict=True):
        marked += (own == other and _in_capitals(own)) or own
    return marked


def _in_capitals(word: str) -> str:
    """Return a word in capitals of the same length, or nothing if its script has none."""
    capitals = word.replace("ß", "ẞ").upper()
    return capitals if capitals != word and len(capitals) == len(word) else ""
