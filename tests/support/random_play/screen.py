"""What a channel must show once the bot is at rest."""

import re

from bot.db.cards import MATCH_CARD, CardId
from bot.ui import tiles
from bot.ui.controls import read_id, read_stamp
from tests.support.on_screen import cards_in, control_ids, read

_AFTER_THE_END = {"again", "challenge", "next-puzzle", "race-again", "race-review"}
_AFTER_THE_END |= {"rematch", "reopen", "review", "squares"}


async def check_screen(w, channel):
    """A live game has exactly one card, which is true. No other card invites a move."""
    shown, live = cards_in(w, channel), _live_games(w, channel)
    for card, position in live.items():
        assert len(shown[card]) == 1, (card, shown[card])
        seen, ids = read(w, shown[card][0]), control_ids(shown[card][0])
        drawn = (await w.env.bot.outbox.draw(card)).content
        assert _timeless(f"{drawn.title}\n{tiles.plain(drawn.text)}") in _timeless(seen.text)
        offered = sorted(map(read_id, ids))
        for control in drawn.controls:
            offered.remove(read_id(control.custom_id))
        assert len(offered) <= _hinted(w, card, position), offered
        assert {read_stamp(control).position for control in ids} == {position}
    for card in shown.keys() - live.keys():
        for message in shown[card]:
            if card.kind == "turn":
                assert MATCH_CARD.id(int(card.key.partition(".")[0])) in live, message
            elif card.kind in ("match", "race"):
                actions = {read_id(control)[0] for control in control_ids(message)}
                assert actions <= _AFTER_THE_END, message
                assert ":R>" not in str(message.embeds)


def _live_games(w, channel):
    """The card of each live game that the channel may see, and how many moves it has had."""
    matches = w.query(
        """SELECT id, (SELECT count(*) FROM moves WHERE match_id = id) FROM matches
           WHERE ending IS NULL AND audience = 'channel' AND channel_id = ?""",
        channel.id,
    )
    races = w.query(
        "SELECT id FROM races WHERE stage IN ('lobby', 'heat', 'pause') AND channel_id = ?",
        channel.id,
    )
    return {MATCH_CARD.id(match_id): moves for match_id, moves in matches} | {
        CardId("race", str(race_id)): None for (race_id,) in races
    }


def _hinted(w, card, position):
    """Whether the card may hold a hint, which brings one button of its own."""
    hints = w.query("SELECT 1 FROM hints WHERE match_id = ? AND position = ?", card.key, position)
    return card.kind == "match" and bool(hints)


def _timeless(text):
    """A card's countdown is drawn before its clock starts, and may be a moment out."""
    return re.sub(r"<t:\d+:R>", "", text)
