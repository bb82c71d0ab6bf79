-- One way to Discord, and what this version's features keep.

-- A card is due until it is delivered or out of date.
ALTER TABLE cards ADD COLUMN due_since INTEGER;  -- when its delivery first failed
ALTER TABLE cards ADD COLUMN not_before REAL NOT NULL DEFAULT 0;
-- When a message may have been posted for it unrecorded: before a crash, or with no response.
ALTER TABLE cards ADD COLUMN unsure REAL NOT NULL DEFAULT 0;
CREATE INDEX due_cards ON cards (not_before) WHERE shown < revision;

ALTER TABLE timers ADD COLUMN failed INTEGER NOT NULL DEFAULT FALSE;
CREATE INDEX timers_by_server ON timers (server_id, kind, due);
CREATE INDEX countdowns ON timers (due) WHERE span NOT NULL;

INSERT INTO timers (kind, key, server_id, due)
    SELECT 'stale message', channel_id || '.' || message_id, server_id, 0 FROM litter
    WHERE server_id IN (SELECT id FROM servers);
DROP TABLE litter;

UPDATE cards SET revision = revision + 1
WHERE topic || ' ' || key IN (SELECT key FROM timers WHERE kind = 'redraw');
DELETE FROM timers WHERE kind = 'redraw';

-- `unseen` now tells since when the clock has waited for the card, and is 0 while it runs.
UPDATE matches SET unseen = iif(ending IS NULL, deadline - patience, 0) WHERE unseen;
-- The time limit is for the whole match, and no move restarts it.
ALTER TABLE matches ADD COLUMN one_clock INTEGER NOT NULL DEFAULT FALSE;
CREATE INDEX clocks ON matches (unseen, deadline) WHERE ending IS NULL;

DROP TRIGGER a_move_restarts_the_clock;
CREATE TRIGGER a_move_restarts_the_clock AFTER INSERT ON moves BEGIN
    UPDATE matches SET deadline = iif(one_clock, deadline, NEW.made_at + patience),
        unseen = iif(audience IS NULL, 0, iif(one_clock AND unseen, unseen, NEW.made_at))
    WHERE id = NEW.match_id;
END;

-- A racer's round has a clock of its own.
UPDATE matches SET one_clock = TRUE,
    patience = iif(json_extract(setup, '$.level') = 'easy', 90, 180),
    deadline = coalesce((SELECT due FROM timers WHERE kind = 'race'
                         AND key = CAST(json_extract(setup, '$.race') AS TEXT)), deadline)
WHERE mode = 'race' AND ending IS NULL;

-- The scheduled daily has a card of its own, which `!daily` elsewhere leaves where it is.
UPDATE cards SET key = key || '.post' WHERE topic = 'daily' AND rung;

-- An upload can be undone or read another way. `columns` holds the readings on its menu.
ALTER TABLE word_list_offers ADD COLUMN file BLOB NOT NULL DEFAULT x'';
ALTER TABLE word_list_offers ADD COLUMN earlier TEXT;  -- the list before it, one word a line
UPDATE word_list_offers
SET earlier = (SELECT words FROM word_lists WHERE server_id = word_list_offers.server_id);

-- A maker is in their race without a press, and so without a private message for their board.
ALTER TABLE racers ADD COLUMN pressed INTEGER NOT NULL DEFAULT TRUE;

-- Showing this card starts the clock of the match that it follows.
ALTER TABLE cards ADD COLUMN timed INTEGER NOT NULL DEFAULT FALSE;
UPDATE cards SET timed = TRUE WHERE topic IN ('match', 'racer');

CREATE TABLE tournaments (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    day        TEXT NOT NULL,
    season     INTEGER NOT NULL,
    minutes    INTEGER NOT NULL,
    stage      TEXT NOT NULL,
    ranked     INTEGER NOT NULL DEFAULT FALSE  -- known once it is over
) STRICT;
CREATE INDEX tournaments_by_server ON tournaments (server_id, season, day);
CREATE UNIQUE INDEX one_live_tournament ON tournaments (channel_id)
    WHERE stage IN ('lobby', 'running', 'closing');

CREATE TABLE entrants (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,  -- names their private card
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user_id       INTEGER NOT NULL,
    name          TEXT NOT NULL,
    maker         INTEGER NOT NULL,
    free_at       INTEGER,                         -- from when they wait; NULL during a game
    paused        INTEGER NOT NULL DEFAULT FALSE,
    missed        INTEGER,                         -- seconds waited for their card, if it is lost
    match_id      INTEGER,                         -- their present or last game
    last_rival    INTEGER,
    run           INTEGER NOT NULL DEFAULT 0,      -- games in a row with first pick, or without
    points        INTEGER NOT NULL DEFAULT 0,
    wins          INTEGER NOT NULL DEFAULT 0,
    losses        INTEGER NOT NULL DEFAULT 0,
    UNIQUE (tournament_id, user_id)
) STRICT;
CREATE INDEX entrants_by_member ON entrants (user_id);

-- An entrant's side of a game that had a result.
CREATE TABLE entrant_games (
    entrant_id INTEGER NOT NULL REFERENCES entrants ON DELETE CASCADE,
    match_id   INTEGER NOT NULL,
    rival_id   INTEGER NOT NULL,  -- an entrant, who may since have been erased
    won        INTEGER NOT NULL,
    PRIMARY KEY (entrant_id, match_id)
) STRICT, WITHOUT ROWID;

-- What a server has played, and who, are read from an index alone.
DROP INDEX matches_by_server;
CREATE INDEX matches_by_server ON matches (server_id, day, mode, waiting);
CREATE INDEX players_by_day ON results (server_id, day, user_id);

-- Members whose standing in a server is, or once was, other than everyone's.
CREATE TABLE marks (
    server_id    INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id      INTEGER NOT NULL,
    mark         TEXT NOT NULL,  -- 'held', 'unranked' or 'cleared'
    at           INTEGER NOT NULL,
    moderator_id INTEGER,        -- NULL for a hold, and for a moderator who has been erased
    odds         REAL,           -- against the luck that led to a hold
    PRIMARY KEY (server_id, user_id)
) STRICT, WITHOUT ROWID;

ALTER TABLE servers ADD COLUMN welcomed INTEGER NOT NULL DEFAULT FALSE;
UPDATE servers SET welcomed = TRUE;

-- A crown goes to the best `place` that is neither held nor unranked, so a mark deletes nothing.
ALTER TABLE titles ADD COLUMN place INTEGER NOT NULL DEFAULT 1;

ALTER TABLE daily_tries ADD COLUMN unaided INTEGER NOT NULL DEFAULT 0;  -- guesses before Cross off
ALTER TABLE daily_tries ADD COLUMN excused INTEGER NOT NULL DEFAULT FALSE;  -- ended with no result
UPDATE daily_tries SET excused = TRUE
WHERE (SELECT ending FROM matches WHERE id = match_id) IN ('stopped', 'channel gone');
CREATE INDEX excused_tries ON daily_tries (server_id) WHERE excused;

-- What was `wasted` before Cross off counts in a mean, and the day itself does not.
ALTER TABLE results ADD COLUMN aided INTEGER NOT NULL DEFAULT FALSE;
DROP INDEX graded;
CREATE INDEX graded ON results (server_id, season, day, user_id, wasted, aided)
WHERE wasted NOT NULL;

CREATE TABLE daily_luck (
    user_id   INTEGER NOT NULL,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day       TEXT NOT NULL,  -- of the last try that was weighed
    evidence  TEXT NOT NULL,  -- JSON: the stake of each test
    PRIMARY KEY (user_id, server_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX luck_by_server ON daily_luck (server_id);

CREATE TABLE night_schedules (
    server_id INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    since     INTEGER NOT NULL,  -- when it was set or resumed; no earlier night is held late
    lapses    INTEGER NOT NULL   -- nights in a row with too few players
) STRICT;

CREATE TABLE nights (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day       TEXT NOT NULL,
    season    INTEGER NOT NULL,
    topic     TEXT NOT NULL,                   -- with the key, the card of its event
    key       TEXT NOT NULL,
    ended     INTEGER NOT NULL DEFAULT FALSE,
    crowned   INTEGER NOT NULL DEFAULT FALSE,  -- its month's championship has been decided
    PRIMARY KEY (server_id, day),
    UNIQUE (topic, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE night_points (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day       TEXT NOT NULL,
    user_id   INTEGER NOT NULL,
    name      TEXT NOT NULL,
    points    INTEGER NOT NULL,
    PRIMARY KEY (server_id, day, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX night_points_by_member ON night_points (user_id);

CREATE TABLE night_titles (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    month     TEXT NOT NULL,     -- its first day
    user_id   INTEGER NOT NULL,
    name      TEXT NOT NULL,
    day       TEXT NOT NULL,     -- on which it was awarded
    place     INTEGER NOT NULL,  -- the title is that of the best who is not unranked
    PRIMARY KEY (server_id, month, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX night_titles_by_member ON night_titles (user_id);
