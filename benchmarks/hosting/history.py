"""A database full of finished rounds, written directly, as playing them would take hours."""

from datetime import UTC, datetime

from bot.db import files
from tests.support.loopback.servers import server_id
from tests.support.loopback.stored import Stored

FIRST_MEMBER = 10**15


def write_history(
    stored: Stored, *, total: int, each_server: int, each_member: int = 20, days: int = 365
) -> None:
    """Servers take turns through a year, so that no server's rows lie together in the file."""
    servers, members = total // each_server, each_server // each_member
    now = int(datetime.now(UTC).timestamp())
    files.prepare(stored.path)
    stored.alter(
        f"""PRAGMA synchronous = OFF; PRAGMA cache_size = -500000; BEGIN;
            CREATE TEMP TABLE played AS
                WITH RECURSIVE numbers (n) AS (
                    SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < {total})
                SELECT n + 1 AS id,
                       {server_id(0)} + (n % {servers} << 22) AS server,
                       {FIRST_MEMBER} + n % {servers} * {members} + n / {servers} % {members}
                           AS user,
                       date({now} - {days} * 86400 * ({total} - n) / {total}, 'unixepoch') AS day,
                       1 + n / {servers} * 2654435761 % 1009 % 10 AS guesses
                FROM numbers;
            INSERT INTO servers (id) SELECT DISTINCT server FROM played;
            INSERT INTO matches (id, server_id, channel_id, game, mode, shared, waiting, day,
                                 created_at, patience, deadline, ending, ended_at, setup)
                SELECT id, server, server + 1, 'secret', 'secret', FALSE, FALSE, day,
                       0, 3600, 0, 'played', 0, json_object('board', printf('%440s', ''))
                FROM played;
            INSERT INTO seats (match_id, seat, user_id, name, ranked, day)
                SELECT id, 0, user, 'member' || user, TRUE, day FROM played;
            INSERT INTO results (match_id, seat, server_id, user_id, mode, season, day, ranked,
                                 won, points, guesses)
                SELECT id, 0, server, user, 'secret', 1, day, TRUE, TRUE, 22 - 2 * guesses, guesses
                FROM played;
            COMMIT;"""
    )
