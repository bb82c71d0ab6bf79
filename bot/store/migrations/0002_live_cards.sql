-- Live cards, stored timers, the scheduled daily, races and puzzles.

ALTER TABLE matches ADD COLUMN audience TEXT;  -- who sees its card; NULL if it keeps none
ALTER TABLE matches ADD COLUMN assisted INTEGER NOT NULL DEFAULT FALSE;
-- The channel has yet to be shown this position, so the clock waits.
ALTER TABLE matches ADD COLUMN unseen INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE seats ADD COLUMN absent INTEGER NOT NULL DEFAULT FALSE;  -- timed out with no move
ALTER TABLE moves ADD COLUMN answer INTEGER;   -- only where it was chosen, not computed
ALTER TABLE results ADD COLUMN wasted REAL;    -- guesses, in an unassisted daily once graded

DROP TRIGGER a_move_restarts_the_clock;
CREATE TRIGGER a_move_restarts_the_clock AFTER INSERT ON moves BEGIN
    UPDATE matches SET deadline = NEW.made_at + patience, unseen = audience IS 'channel'
    WHERE id = NEW.match_id;
END;

CREATE INDEX graded ON results (server_id, season, day, user_id, wasted) WHERE wasted NOT NULL;

-- A message that the bot keeps true. It is due while `shown` is behind `revision`.
CREATE TABLE cards (
    topic      TEXT NOT NULL,
    key        TEXT NOT NULL,
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,            -- where it belongs
    match_id   INTEGER,                     -- whose changes it follows; it outlives an erased one
    private    INTEGER NOT NULL,
    revision   INTEGER NOT NULL,
    raised     INTEGER NOT NULL,            -- the last revision that asked for a new message
    rung       INTEGER NOT NULL,            -- the last revision that asked for its mention
    shown      INTEGER NOT NULL DEFAULT 0,
    posted_in  INTEGER,                     -- where its message is
    message_id INTEGER,
    PRIMARY KEY (topic, key)
) STRICT, WITHOUT ROWID;
CREATE INDEX cards_by_match ON cards (match_id) WHERE match_id NOT NULL;
CREATE INDEX cards_by_server ON cards (server_id);

-- Messages of replaced cards, until they have been removed.
CREATE TABLE litter (
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    server_id  INTEGER NOT NULL,
    tries      INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (channel_id, message_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE timers (
    kind      TEXT NOT NULL,
    key       TEXT NOT NULL,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    due       INTEGER NOT NULL,
    span      INTEGER,  -- a countdown's full length; NULL for a time on the calendar
    PRIMARY KEY (kind, key)
) STRICT, WITHOUT ROWID;
CREATE INDEX timers_by_time ON timers (kind, due, server_id);

-- When each shard last looked at its clocks. The time since then is downtime.
CREATE TABLE sweeps (
    shard_id    INTEGER NOT NULL,
    shard_count INTEGER NOT NULL,
    swept_at    INTEGER NOT NULL,
    PRIMARY KEY (shard_id, shard_count)
) STRICT, WITHOUT ROWID;

-- Members who have said `!notify off`.
CREATE TABLE quiet_members (user_id INTEGER PRIMARY KEY) STRICT;

-- An uploaded table, until a manager has chosen its column.
CREATE TABLE word_list_offers (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL UNIQUE REFERENCES servers ON DELETE CASCADE,
    columns    TEXT NOT NULL,
    offered_at INTEGER NOT NULL
) STRICT;

-- Games that are live have no known message yet. Their next move gives them one.
UPDATE matches SET audience = iif(mode = 'daily', 'player', 'channel')
WHERE (ending IS NULL AND game IN ('secret', 'duel')) OR mode = 'daily';
INSERT INTO cards (topic, key, server_id, channel_id, match_id, private,
                   revision, raised, rung, shown)
    SELECT 'match', id, server_id, channel_id, id, audience = 'player', 1, 0, 0, 1
    FROM matches WHERE ending IS NULL AND audience NOT NULL;

-- The bot was running at least until the last thing that it stored.
INSERT INTO sweeps
    SELECT 0, 0, max(at) FROM (SELECT coalesce(ended_at, created_at) AS at FROM matches
                               UNION ALL SELECT made_at FROM moves)
    GROUP BY NULL;
