from random import Random

from tests.kills.audit import audit
from tests.kills.killing import kill_repeatedly


async def test_kills_during_play_lose_no_answered_move_and_pay_no_result_twice(site):
    told = await kill_repeatedly(site, kills=3, rng=Random(1))
    assert audit(site.stored, told) == (set(), [], [])

    # The audit would have noticed.
    match_id, number, _ = told[-1]
    site.stored.alter(
        f"""DELETE FROM moves WHERE match_id = {match_id} AND number >= {number};
            INSERT INTO results (match_id, seat, server_id, user_id, mode, season, day, ranked,
                                 won, points)
            VALUES ({match_id}, 7, 0, 0, '', 1, '', 1, 1, 1)"""
    )
    lost, mispaid, damage = audit(site.stored, told)
    assert (lost, mispaid, len(damage)) == ({told[-1]}, [match_id], 1)
