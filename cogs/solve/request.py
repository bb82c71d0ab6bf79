"""Reading the text of `!solve`: its flags, and the puzzle itself."""

import re
from typing import NamedTuple

from bot.games.duel.rules import Duel
from bot.games.secret.rules import ALLOWANCE, Position
from bot.refusal import Refusal
from bot.solve.positions import duel_of, read_hand, read_puzzle, read_secret, split_hands
from bot.text.language import _, number
from bot.text.reading import screens
from bot.text.reading.letters import tidy_list
from cogs.solve.cards import MOST_CLUES

MOST_CHARACTERS = 6_000

# A phone turns "--" into a dash, which is also a bullet: "—clue" alone may be a listed word.
_DASH = r"(?:--|—|–)"
_SETTING = re.compile(rf"(?i){_DASH}(solver|guesses)[\s=]{{1,9}}(\w+)")
_WAY = re.compile(rf"(?i){_DASH}read[ =]{{1,9}}(\w{{1,12}}(?:[-+]\w{{1,12}}){{0,24}})")
_CLUE = re.compile(rf"(?i){_DASH}clue[ =]{{1,9}}([^\s=:]{{1,40}}[ =:]{{1,9}}\d\S*)")
_COMPARE = re.compile(rf"(?i){_DASH}compare\b")
_OTHER = re.compile(rf"(?i)(?<!\S)(?:--\w{{1,24}}|{_DASH}(?:json|tree|secret|effort)\b)")


class Request(NamedTuple):
    puzzle: Position | Duel
    solver: str
    compare: bool
    note: str = ""
    """How the list was read, unless all of it was."""
    secret: str | None = None


def read_request(text: str) -> Request:
    if len(text) > MOST_CHARACTERS:
        most = number(MOST_CHARACTERS)
        raise Refusal(_("That is over the limit of {most} characters.", most=most))
    text = tidy_list(text)
    settings = {name.lower(): value.lower() for name, value in _SETTING.findall(text)}
    clues, ways = _CLUE.findall(text), _WAY.findall(text)
    text, compare = _COMPARE.subn(" ", _WAY.sub(" ", _CLUE.sub(" ", _SETTING.sub(" ", text))))
    if _OTHER.search(text):
        reason = _(
            "The flags here are `--clue word=2`, `--guesses 4`, `--solver minimax`, "
            "`--read first` and `--compare`."
        )
        raise Refusal(reason)
    solver, guesses, way = settings.get("solver", ""), settings.get("guesses"), "".join(ways[-1:])
    screen = screens.is_screen(text)
    if not screen and (hands := split_hands(text)):
        if clues or guesses:
            raise Refusal(_("A duel has no clues or guesses. It takes `--solver` and `--compare`."))
        alice, bob = (read_hand(hand, way) for hand in hands)
        return Request(duel_of(alice.words, bob.words), solver, compare > 0, alice.note or bob.note)
    allowance = None
    if guesses is not None:
        allowance = int(guesses[:9]) if guesses.isdecimal() else 0  # Which `read_puzzle` refuses.
    usual = screens.GUESSES if screen else ALLOWANCE
    position, secret, note, _order = read_puzzle(
        text, clues, allowance, way, usual=usual, most_clues=MOST_CLUES
    )
    return Request(position, solver, compare > 0, note, secret and read_secret(secret, position))
