"""Checking a database against what the players were told, and against the rules."""

import json
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from bot.db import files
from bot.games.duel.rules import Duel
from tests.support.loopback.stored import Stored
from tests.support.player import duel_after


class Told(NamedTuple):
    """A move whose answer reached Discord."""

    match_id: int
    number: int
    word: str


class Audit(NamedTuple):
    lost: set[Told]
    mispaid: list[int]
    """Matches whose ending or results are not exactly those that their moves call for."""
    damage: list[str]


def audit(stored: Stored, told: Iterable[Told]) -> Audit:
    """It expects matches that are live or were played out: none resigned or expired."""
    moves = stored.rows("SELECT match_id, number, word FROM moves ORDER BY match_id, number")
    words, paid = defaultdict(list), defaultdict(list)
    for match_id, _, word in moves:
        words[match_id].append(word)
    for match_id, won in stored.rows("SELECT match_id, won FROM results ORDER BY match_id, seat"):
        paid[match_id].append(bool(won))
    mispaid = []
    for match_id, setup, ended, waiting in stored.rows(
        "SELECT id, setup, ending NOT NULL, waiting FROM matches"
    ):
        owed = [] if waiting else _owed(json.loads(setup), words[match_id])
        if paid[match_id] != owed or bool(ended) != bool(owed):
            mispaid.append(match_id)
    mispaid += [
        match_id
        for (match_id,) in stored.rows(
            """SELECT max(match_id) FROM racers JOIN heats ON racer_id = racers.id
               LEFT JOIN results USING (match_id)
               GROUP BY racers.id HAVING racers.points != total(results.points)"""
        )
    ]
    return Audit(set(told) - set(moves), mispaid, files.damage(stored.path))


def _owed(setup: dict[str, Any], words: list[str]) -> list[bool]:
    """Whether each seat has won, or nothing while the game is open."""
    if "board" not in setup:
        duel = duel_after(setup, words)
        winner = duel.winner if isinstance(duel, Duel) else None
        return [] if winner is None else [winner == 0, winner == 1]
    won = setup["secret"] in words
    return [won] if won or len(words) == 10 else []
