-- Live cards, stored timers, the scheduled daily, races and puzzles.

ALTER TABLE matches ADD COLUMN audience TEXT;  -- who sees its card; NULL if it keeps none
ALTER TABLE matches ADD COLUMN assisted INTEGER NOT NULL DEFAULT FALSE;
-- The channel has yet to be shown this position, so the clock waits.
ALTER TABLE matches ADD COLUMN unseen INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE seats ADD COLUMN absent INTEGER NOT NULL DEFAULT FALSE;  -- timed out with no move
ALTER TABLE results ADD COLUMN wasted REAL;    -- guesses, in a daily that counts for skill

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

-- Each day on which a server's daily has had a card, or has been passed over by its schedule.
CREATE TABLE daily_cards (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day       TEXT NOT NULL,
    opened    INTEGER NOT NULL DEFAULT FALSE,  -- it has had a card
    posted    INTEGER NOT NULL DEFAULT FALSE,  -- the schedule is done with it
    best_line TEXT,                            -- the guesses of best play, with spaces between
    PRIMARY KEY (server_id, day)
) STRICT, WITHOUT ROWID;
ALTER TABLE servers ADD COLUMN idle_posts INTEGER NOT NULL DEFAULT 0;  -- since anyone played

CREATE TABLE titles (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day       TEXT NOT NULL,  -- on which it was awarded
    period    TEXT NOT NULL,  -- 'lastweek' or 'lastmonth', as seen from that day
    kind      TEXT NOT NULL,  -- 'points' or 'skill'
    user_id   INTEGER NOT NULL,
    name      TEXT NOT NULL,
    PRIMARY KEY (server_id, day, period, kind, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX titles_by_member ON titles (user_id);

-- Who has been given the champion's role, so that it can be taken back.
CREATE TABLE champions (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id   INTEGER NOT NULL,
    role_id   INTEGER NOT NULL,
    PRIMARY KEY (server_id, user_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE races (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    day        TEXT NOT NULL,
    season     INTEGER NOT NULL,
    heats      INTEGER NOT NULL,
    level      TEXT NOT NULL,
    assisted   INTEGER NOT NULL,
    stage      TEXT NOT NULL,
    heat       INTEGER NOT NULL,  -- the present or last one, from 1
    setup      TEXT NOT NULL      -- that heat's
) STRICT;
CREATE INDEX races_by_server ON races (server_id, stage);
CREATE UNIQUE INDEX one_live_race ON races (channel_id) WHERE stage IN ('lobby', 'heat', 'pause');

CREATE TABLE racers (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,  -- names their private card
    race_id    INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    user_id    INTEGER NOT NULL,
    name       TEXT NOT NULL,
    maker      INTEGER NOT NULL,
    first_heat INTEGER NOT NULL,
    last_heat  INTEGER NOT NULL DEFAULT 0,      -- the last in which they guessed
    awaited    INTEGER NOT NULL DEFAULT FALSE,  -- the present heat waits for them
    points     INTEGER NOT NULL DEFAULT 0,
    ranked     INTEGER NOT NULL DEFAULT FALSE,  -- known once the race is over
    UNIQUE (race_id, user_id)
) STRICT;
CREATE INDEX racers_by_member ON racers (user_id);

-- A racer's round in one heat.
CREATE TABLE heats (
    racer_id INTEGER NOT NULL REFERENCES racers ON DELETE CASCADE,
    heat     INTEGER NOT NULL,
    match_id INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE,
    PRIMARY KEY (racer_id, heat)
) STRICT, WITHOUT ROWID;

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

-- The dailies of this month and the last are graded in the background.
INSERT INTO timers
    SELECT 'grade', match_id, server_id, 0, NULL FROM daily_tries
    WHERE day > (SELECT date(max(day), '-62 days') FROM dailies)
      AND match_id IN (SELECT match_id FROM results);

-- The bot was running at least until the last thing that it stored.
INSERT INTO sweeps
    SELECT 0, 0, max(at) FROM (SELECT coalesce(ended_at, created_at) AS at FROM matches
                               UNION ALL SELECT made_at FROM moves)
    GROUP BY NULL;
