-- Times are Unix seconds. A day is an ISO date in the server's time zone.

CREATE TABLE servers (
    id      INTEGER PRIMARY KEY,         -- 0 stands for all direct messages
    config  TEXT NOT NULL DEFAULT '{}',  -- JSON: what the server's managers have set
    season  INTEGER NOT NULL DEFAULT 1,  -- a reset of the leaderboards starts the next
    left_at INTEGER                      -- when the bot was removed
) STRICT;

CREATE TABLE word_lists (
    server_id INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    words     TEXT NOT NULL              -- one a line
) STRICT;

CREATE TABLE matches (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,  -- buttons carry it, so it is never reused
    server_id  INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    game       TEXT NOT NULL,
    mode       TEXT NOT NULL,
    shared     INTEGER NOT NULL,         -- anyone in the channel may join in
    waiting    INTEGER NOT NULL,         -- a challenge that has not been accepted
    day        TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    patience   INTEGER NOT NULL,         -- seconds that it may stand idle
    deadline   INTEGER NOT NULL,
    ending     TEXT,                     -- NULL while it is live
    ended_at   INTEGER,
    setup      TEXT NOT NULL             -- JSON, the game's own, with every word that it needs
) STRICT;
CREATE INDEX matches_by_server ON matches (server_id);
CREATE INDEX live_matches ON matches (channel_id) WHERE ending IS NULL;
CREATE UNIQUE INDEX one_shared_match ON matches (channel_id) WHERE ending IS NULL AND shared;

CREATE TABLE seats (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat     INTEGER NOT NULL,
    user_id  INTEGER,                    -- NULL for the bot and for an erased member
    name     TEXT,                       -- NULL for an erased member
    live_in  INTEGER,                    -- the channel, while the seat is in play
    ranked   INTEGER NOT NULL,
    day      TEXT NOT NULL,              -- the match's, so that daily limits need no long scan
    PRIMARY KEY (match_id, seat)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX one_live_seat ON seats (user_id, live_in) WHERE live_in IS NOT NULL;
CREATE INDEX seats_by_member ON seats (user_id, day);

CREATE TABLE moves (
    match_id INTEGER NOT NULL,
    number   INTEGER NOT NULL,           -- from 0
    seat     INTEGER NOT NULL,
    word     TEXT NOT NULL,
    made_at  INTEGER NOT NULL,
    PRIMARY KEY (match_id, number),
    FOREIGN KEY (match_id, seat) REFERENCES seats ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TRIGGER a_move_restarts_the_clock AFTER INSERT ON moves BEGIN
    UPDATE matches SET deadline = NEW.made_at + patience WHERE id = NEW.match_id;
END;

CREATE TABLE hints (
    match_id INTEGER NOT NULL,
    position INTEGER NOT NULL,           -- how many moves had been made
    seat     INTEGER NOT NULL,
    PRIMARY KEY (match_id, position, seat),
    FOREIGN KEY (match_id, seat) REFERENCES seats ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Server, member, mode and day repeat the match's, so that a leaderboard reads one index alone.
CREATE TABLE results (
    id        INTEGER PRIMARY KEY,
    match_id  INTEGER NOT NULL,
    seat      INTEGER NOT NULL,
    server_id INTEGER NOT NULL,
    user_id   INTEGER NOT NULL,
    mode      TEXT NOT NULL,
    season    INTEGER NOT NULL,
    day       TEXT NOT NULL,
    ranked    INTEGER NOT NULL,
    won       INTEGER NOT NULL,
    points    INTEGER NOT NULL,          -- in a rated mode, the change of rating
    guesses   INTEGER,
    mu        REAL,                      -- in a rated mode, the rating after the match
    sigma     REAL,
    UNIQUE (match_id, seat),
    FOREIGN KEY (match_id, seat) REFERENCES seats ON DELETE CASCADE
) STRICT;
CREATE INDEX standings ON results (server_id, mode, season, ranked, user_id, day, points);
CREATE INDEX results_by_member ON results (user_id, server_id);

CREATE TABLE dailies (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day       TEXT NOT NULL,
    setup     TEXT NOT NULL,
    PRIMARY KEY (server_id, day)
) STRICT;

CREATE TABLE daily_tries (
    server_id INTEGER NOT NULL,
    day       TEXT NOT NULL,
    user_id   INTEGER NOT NULL,
    match_id  INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE,
    PRIMARY KEY (server_id, day, user_id)
) STRICT, WITHOUT ROWID;

-- Recent dailies tried by members who have since been erased, lest they replay a known secret.
CREATE TABLE erased_tries (
    digest   TEXT PRIMARY KEY,           -- of the server, the day and the member
    tried_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The slash commands that Discord was last sent.
CREATE TABLE synced_commands (
    application_id INTEGER PRIMARY KEY,
    digest         TEXT NOT NULL
) STRICT;
