"""The readers' results in the plain forms that these tests compare."""

from bot.games.secret.rules import ALLOWANCE
from bot.solve.positions import MOST_BOARD_WORDS, duel_of, read_hand, read_puzzle
from bot.text.reading.source import Limit
from bot.text.reading.ways import ways_to_read
from bot.text.reading.words import SeveralReadings, usable_readings

_ANY_LIST = Limit(200_000)


def read_words(text, limit=_ANY_LIST):
    likely = ways_to_read(text, limit).likely
    (_way, reading), *others = usable_readings(likely, limit, lambda found: bool(found.words))
    if others:
        raise SeveralReadings("That list can be read in several ways.")
    return reading


def read_position(text, clues=(), allowance=ALLOWANCE, most_clues=MOST_BOARD_WORDS):
    return read_puzzle(text, clues, allowance, most_clues=most_clues).position


def read_duel(alice_text, bob_text, way=""):
    return duel_of(read_hand(alice_text, way).words, read_hand(bob_text, way).words)
