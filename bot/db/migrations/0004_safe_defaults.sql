-- Irreversible steps that a wrong clock cannot trigger, several games at once, and kept seasons.

-- A random number for the card's next post. Discord posts each nonce only once.
ALTER TABLE cards ADD COLUMN nonce INTEGER NOT NULL DEFAULT 0;

-- The day's secret may have been told, so the day takes no more tries, whatever the clock says.
ALTER TABLE dailies ADD COLUMN revealed INTEGER NOT NULL DEFAULT FALSE;
UPDATE dailies SET revealed = TRUE
WHERE day < (SELECT date(max(swept_at), 'unixepoch', '-1 day') FROM sweeps);

-- The try has been added to its player's evidence in `daily_luck`.
ALTER TABLE daily_tries ADD COLUMN weighed INTEGER NOT NULL DEFAULT FALSE;
UPDATE daily_tries SET weighed = TRUE
WHERE (SELECT wasted FROM results WHERE match_id = daily_tries.match_id) NOT NULL;

-- The game began from a given position, so it is no part of a member's record.
ALTER TABLE results ADD COLUMN practice INTEGER NOT NULL DEFAULT FALSE;
UPDATE results SET practice = TRUE
WHERE match_id IN (SELECT id FROM matches WHERE json_type(setup, '$.given') NOT NULL);

-- A racer's round names its event, as a tournament's game does.
UPDATE matches SET setup = json_set(setup, '$.event', 'race') WHERE mode = 'race' AND ending IS NULL;

-- A member has one live game in each slot of a channel. Games that exclude each other share one.
ALTER TABLE seats ADD COLUMN slot TEXT NOT NULL DEFAULT '';
UPDATE seats SET slot = (
    SELECT CASE
        WHEN json_type(setup, '$.event') NOT NULL THEN 'event'
        WHEN shared THEN mode || ' shared'
        WHEN json_type(setup, '$.given') NOT NULL THEN mode || ' practice'
        ELSE mode || coalesce(
            (SELECT ' ' || user_id FROM seats AS other WHERE match_id = id AND seat != seats.seat),
            iif(waiting, ' open', '')) END
    FROM matches WHERE id = seats.match_id)
WHERE live_in NOT NULL;
DROP INDEX one_live_seat;
CREATE UNIQUE INDEX one_live_seat ON seats (user_id, live_in, slot) WHERE live_in IS NOT NULL;

-- The match whose board this one is a try at, where several members play one board apart.
ALTER TABLE matches ADD COLUMN parent_id INTEGER;
CREATE INDEX matches_by_parent ON matches (parent_id) WHERE parent_id NOT NULL;

-- When each of a server's seasons ended. One that ended under an earlier format has no row.
CREATE TABLE seasons (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    season    INTEGER NOT NULL,
    ended_at  INTEGER NOT NULL,
    PRIMARY KEY (server_id, season)
) STRICT, WITHOUT ROWID;

-- Recent erasures, so that they can be repeated on a backup that was made before them.
CREATE TABLE erasures (
    digest    TEXT PRIMARY KEY,  -- one-way, of the member's id
    erased_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- An upload that has changed nothing is kept beside the one that can still be undone.
CREATE TABLE new_offers (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    columns    TEXT NOT NULL,  -- the readings on its menu, as JSON
    offered_at INTEGER NOT NULL,
    file       BLOB NOT NULL,
    earlier    TEXT,           -- the list that it replaced, one word a line
    applied    INTEGER NOT NULL DEFAULT FALSE,
    UNIQUE (server_id, applied)
) STRICT;
INSERT INTO sqlite_sequence (name, seq)
    SELECT 'new_offers', seq FROM sqlite_sequence WHERE name = 'word_list_offers';
INSERT INTO new_offers (id, server_id, columns, offered_at, file, earlier, applied)
    SELECT id, server_id, columns, offered_at, file, earlier, TRUE FROM word_list_offers;
DROP TABLE word_list_offers;
ALTER TABLE new_offers RENAME TO word_list_offers;
