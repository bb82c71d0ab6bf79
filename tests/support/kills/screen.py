"""Checking the channels against the database, once the bot is at rest.

Only public cards are checked. After a restart, a private one cannot be changed until it is pressed.
"""

import json
from collections import defaultdict
from collections.abc import Iterator

from bot.db.cards import CardId
from bot.ui.controls import read_id, read_stamp
from tests.support.loopback.screen import Shown
from tests.support.loopback.site import Site
from tests.support.player import duel_after

_AFTER_THE_END = {"again", "review", "rematch", "challenge", "race-again", "race-review"}
_AFTER_THE_END |= {"squares"}
_MOVES = {"guess", "play", "pick"}

Cards = dict[CardId | None, list[Shown]]


def untrue_cards(site: Site) -> list[str]:
    """Each card that is missing, repeated or out of date, in words."""
    cards: Cards = defaultdict(list)
    for shown in site.loopback.screen.everything():
        if not shown.viewer and shown.by_bot and shown.controls:
            cards[shown.card_id].append(shown)
    faults = []
    for subject, live, is_true in (*_matches(site), *_races(site), *_notices(site)):
        found = cards.pop(subject, [])
        if len(found) != 1 and (live or not found):
            faults.append(f"{subject.kind} {subject.key} has {len(found)} cards")
        elif not all(map(is_true if live else _is_over, found)):
            shown = [(card.title, card.controls[0]["custom_id"]) for card in found]
            faults.append(f"{subject.kind} {subject.key} is out of date: {shown}")
    return faults + [f"{subject} should have no card" for subject in cards]


def _matches(site: Site) -> Iterator[tuple]:
    for match_id, live, waiting, setup, moves in site.stored.rows(
        """SELECT id, ending IS NULL, waiting, setup,
                  (SELECT json_group_array(word) FROM moves WHERE match_id = id)
           FROM matches WHERE audience = 'channel'"""
    ):

        def is_true(card: Shown, waiting=waiting, setup=setup, moves=moves) -> bool:
            if waiting:
                return "accept" in _actions(card)
            return _shows_position(card, json.loads(setup), json.loads(moves))

        yield CardId("match", str(match_id)), live, is_true


def _shows_position(card: Shown, setup: dict, moves: list[str]) -> bool:
    if {read_stamp(control["custom_id"]).position for control in card.controls} != {len(moves)}:
        return False
    offered = {
        option["label"]
        for control in card.controls
        if read_id(control["custom_id"])[0] in _MOVES
        for option in control.get("options", [control])
    }
    if "board" not in setup:
        return offered == set(duel_after(setup, moves).options)
    untried = set(setup["board"]) - set(moves)
    return offered == untried and (not moves or card.gives_clue_for(moves[-1]))


def _races(site: Site) -> Iterator[tuple]:
    for race_id, stage, heat in site.stored.rows("SELECT id, stage, heat FROM races"):

        def is_true(card: Shown, race_id=race_id, stage=stage, heat=heat) -> bool:
            racers = site.stored.rows(
                "SELECT name, points, awaited FROM racers WHERE race_id = ?", race_id
            )
            if stage == "lobby":
                return f"**{len(racers)} in:**" in card.text
            awaited = sum(awaited for *_, awaited in racers)
            playing = f"{awaited} still playing" if awaited else ""
            scores = (f"{name}** · {points:,}" for name, points, _ in racers if points)
            wanted = [playing if stage == "heat" else "next heat", *scores]
            return f"heat {heat} of" in card.title and all(each in card.text for each in wanted)

        yield CardId("race", str(race_id)), stage in ("lobby", "heat", "pause"), is_true


def _notices(site: Site) -> Iterator[tuple]:
    for key, match_id, setup, moves in site.stored.rows(
        """SELECT key, id, setup, (SELECT json_group_array(word) FROM moves WHERE match_id = id)
           FROM cards JOIN matches ON id = match_id WHERE topic = 'turn' AND ending IS NULL"""
    ):
        turn = duel_after(json.loads(setup), json.loads(moves)).turn
        ((mover,),) = site.stored.rows(
            "SELECT user_id FROM seats WHERE match_id = ? AND seat = ?", match_id, turn
        )
        yield CardId("turn", key), True, lambda card, mover=mover: f"<@{mover}>" in card.text


def _is_over(card: Shown) -> bool:
    return _actions(card) <= _AFTER_THE_END and ":R>" not in card.text


def _actions(card: Shown) -> set[str]:
    return {read_id(control["custom_id"])[0] for control in card.controls}
