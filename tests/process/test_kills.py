from random import Random

from tests.support.kills.audit import audit
from tests.support.kills.killing import kill_repeatedly
from tests.support.kills.screen import untrue_cards


async def test_kills_during_play_lose_no_answered_move_and_pay_no_result_twice(site):
    told, untrue = await kill_repeatedly(site, kills=3, rng=Random(1))
    assert audit(site.stored, told) == (set(), [], [])
    assert not untrue

    # The audits would have noticed.
    screen = site.loopback.screen
    (live, posted_in, message_id), (other, *_) = site.stored.rows(
        """SELECT match_id, posted_in, message_id FROM cards JOIN matches ON id = match_id
           WHERE topic = 'match' AND NOT private ORDER BY id LIMIT 2"""
    )
    screen.show(screen.find(posted_in, message_id).payload | {"id": "1"})
    site.stored.alter(f"UPDATE matches SET waiting = NOT waiting WHERE id = {other}")
    faults = [fault.partition(":")[0] for fault in untrue_cards(site)]
    assert faults == [f"match {live} has 2 cards", f"match {other} is out of date"]
    site.stored.alter(f"UPDATE matches SET waiting = NOT waiting WHERE id = {other}")

    match_id, number, _ = told[-1]
    site.stored.alter(
        f"""DELETE FROM moves WHERE match_id = {match_id} AND number >= {number};
            INSERT INTO results (match_id, seat, server_id, user_id, mode, season, day, ranked,
                                 won, points)
            VALUES ({match_id}, 7, 0, 0, '', 1, '', 1, 1, 1)"""
    )
    lost, mispaid, damage = audit(site.stored, told)
    assert (lost, set(mispaid), len(damage)) == ({told[-1]}, {match_id}, 1)
