BEGIN TRANSACTION;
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
    message_id INTEGER, due_since INTEGER, not_before REAL NOT NULL DEFAULT 0, unsure REAL NOT NULL DEFAULT 0, timed INTEGER NOT NULL DEFAULT FALSE,
    PRIMARY KEY (topic, key)
) STRICT, WITHOUT ROWID;
INSERT INTO "cards" VALUES('daily','1456074443980800002.2026-01-05.post',1456074443980800002,1456074443980800015,NULL,0,10,1,1,10,1456074443980800015,1457542706233344000,NULL,0.0,0.0,0);
INSERT INTO "cards" VALUES('entrant','2.3',1456074443980800034,1456074443980800049,122,1,34,0,0,34,NULL,NULL,NULL,0.0,0.0,1);
INSERT INTO "cards" VALUES('entrant','2.4',1456074443980800034,1456074443980800049,115,1,29,0,0,29,NULL,NULL,NULL,0.0,0.0,1);
INSERT INTO "cards" VALUES('entrant','2.6',1456074443980800034,1456074443980800049,122,1,4,0,0,4,NULL,NULL,NULL,0.0,0.0,0);
INSERT INTO "cards" VALUES('entrant','3.5',1456074443980800034,1456074443980800061,NULL,1,1,0,0,1,NULL,NULL,NULL,0.0,0.0,0);
INSERT INTO "cards" VALUES('match','112',1456074443980800034,1456074443980800044,112,0,1,0,0,1,1456074443980800044,1457548204965888001,NULL,0.0,0.0,1);
INSERT INTO "cards" VALUES('match','46',1456074443980800002,1456074443980800012,46,0,4,0,0,4,1456074443980800012,1457551409414144001,NULL,0.0,0.0,1);
INSERT INTO "cards" VALUES('match','47',0,1456074443980800020,47,0,3,0,0,3,1456074443980800020,1457545436725248001,NULL,0.0,0.0,1);
INSERT INTO "cards" VALUES('match','48',1456074443980800002,1456074443980800014,48,0,4,0,0,4,1456074443980800014,1457545520611328001,NULL,0.0,0.0,1);
INSERT INTO "cards" VALUES('match','49',1456074443980800002,1456074443980800021,49,1,3,0,0,3,NULL,NULL,NULL,0.0,0.0,1);
INSERT INTO "cards" VALUES('match','50',1456074443980800002,1456074443980800016,50,0,3,1,1,3,1456074443980800016,1457545646440448001,NULL,0.0,0.0,1);
INSERT INTO "cards" VALUES('match','51',1456074443980800002,1456074443980800017,51,0,3,1,1,3,1456074443980800017,1457551472328704001,NULL,0.0,0.0,1);
INSERT INTO "cards" VALUES('match','52',1456074443980800002,1456074443980800018,52,0,1,0,0,1,1456074443980800018,1457545709355008001,NULL,0.0,0.0,1);
INSERT INTO "cards" VALUES('match','53',1456074443980800002,1456074443980800019,53,0,1,1,1,1,1456074443980800019,1457545730326528001,NULL,0.0,0.0,1);
INSERT INTO "cards" VALUES('match','54',1456074443980800002,1456074443980800022,54,0,1,0,0,1,1456074443980800022,1457545751298048002,NULL,0.0,0.0,1);
INSERT INTO "cards" VALUES('match','57',1456074443980800002,1456074443980800023,57,0,2,0,0,2,1456074443980800023,1457545877127168001,NULL,0.0,0.0,1);
INSERT INTO "cards" VALUES('match','58',1456074443980800002,1456074443980800024,58,0,2,0,0,2,1456074443980800024,1457545919070208001,NULL,0.0,0.0,1);
INSERT INTO "cards" VALUES('match','59',1456074443980800002,1456074443980800026,59,0,5,5,0,1,1456074443980800026,1457545940041728001,1767577731,1767577771.0,1767577751.0,1);
INSERT INTO "cards" VALUES('match','60',1456074443980800002,1456074443980800027,60,0,3,0,0,2,1456074443980800027,1457545981984768001,NULL,0.0,0.0,1);
INSERT INTO "cards" VALUES('match','62',1456074443980800002,1456074443980800015,62,1,2,0,0,2,NULL,NULL,NULL,0.0,0.0,1);
INSERT INTO "cards" VALUES('match','63',1456074443980800002,1456074443980800013,63,0,3,0,0,3,1456074443980800013,1457546170728448001,NULL,0.0,0.0,1);
INSERT INTO "cards" VALUES('race','3',1456074443980800002,1456074443980800025,NULL,0,12,0,0,12,1456074443980800025,1457550872543232001,NULL,1767577670.0,0.0,0);
INSERT INTO "cards" VALUES('race','4',1456074443980800002,1456074443980800030,NULL,0,6,0,0,6,1456074443980800030,1457551166144512001,NULL,1767577758.0,0.0,0);
INSERT INTO "cards" VALUES('race','5',1456074443980800002,1456074443980800029,NULL,0,4,0,0,4,1456074443980800029,1457551250030592001,NULL,1767577715.0,0.0,0);
INSERT INTO "cards" VALUES('racer','3.7',1456074443980800002,1456074443980800025,119,1,9,0,0,9,NULL,NULL,NULL,0.0,0.0,1);
INSERT INTO "cards" VALUES('racer','3.8',1456074443980800002,1456074443980800025,120,1,8,0,0,8,NULL,NULL,NULL,0.0,0.0,1);
INSERT INTO "cards" VALUES('racer','3.9',1456074443980800002,1456074443980800025,121,1,7,0,0,7,NULL,NULL,NULL,0.0,0.0,1);
INSERT INTO "cards" VALUES('racer','4.10',1456074443980800002,1456074443980800030,123,1,3,0,0,3,NULL,NULL,NULL,0.0,0.0,1);
INSERT INTO "cards" VALUES('racer','4.11',1456074443980800002,1456074443980800030,NULL,1,1,0,0,1,NULL,NULL,NULL,0.0,0.0,0);
INSERT INTO "cards" VALUES('racer','4.12',1456074443980800002,1456074443980800030,NULL,1,1,0,0,1,NULL,NULL,NULL,0.0,0.0,0);
INSERT INTO "cards" VALUES('racer','5.13',1456074443980800002,1456074443980800029,NULL,1,1,0,0,1,NULL,NULL,NULL,0.0,0.0,0);
INSERT INTO "cards" VALUES('racer','5.14',1456074443980800002,1456074443980800029,NULL,1,1,0,0,1,NULL,NULL,NULL,0.0,0.0,0);
INSERT INTO "cards" VALUES('racer','5.15',1456074443980800002,1456074443980800029,NULL,1,1,0,0,1,NULL,NULL,NULL,0.0,0.0,0);
INSERT INTO "cards" VALUES('tournament','2',1456074443980800034,1456074443980800049,NULL,0,9,0,0,9,1456074443980800049,1457550293729280001,NULL,1767577725.0,0.0,0);
INSERT INTO "cards" VALUES('tournament','3',1456074443980800034,1456074443980800061,NULL,0,2,1,1,2,1456074443980800061,1457550767685632002,NULL,1767577605.0,0.0,0);
INSERT INTO "cards" VALUES('turn','50.0',1456074443980800002,1456074443980800016,50,0,1,1,1,1,1456074443980800016,1457545751298048001,NULL,0.0,0.0,0);
CREATE TABLE champions (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id   INTEGER NOT NULL,
    role_id   INTEGER NOT NULL,
    PRIMARY KEY (server_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "champions" VALUES(1456074443980800002,1456074443980800007,1456074443980800032);
CREATE TABLE dailies (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day       TEXT NOT NULL,
    setup     TEXT NOT NULL,
    PRIMARY KEY (server_id, day)
) STRICT;
INSERT INTO "dailies" VALUES(1456074443980800002,'2026-01-01','{"language": "en", "level": "normal", "board": ["aflame", "arcade", "bubble", "bubbly", "caddie", "cavity", "choose", "colony", "coyote", "cringe", "devote", "double", "encode", "excite", "exhale", "facade", "finale", "finite", "forage", "freeze", "gobble", "inhale", "inmate", "intake", "invoke", "iodine", "jangle", "karate", "mumble", "piracy", "porous", "praise", "rabble", "ramble", "revive", "sewage", "unsafe", "uphold", "volume", "voyage"], "secret": "cavity", "own_words": false}');
INSERT INTO "dailies" VALUES(1456074443980800034,'2026-01-01','{"language": "es", "level": "normal", "board": ["abrigo", "alivio", "atraco", "aurora", "baraja", "barata", "barato", "barniz", "barril", "barrio", "batido", "boceto", "careta", "cari\u00f1o", "cerezo", "corcho", "deriva", "f\u00e9rtil", "forzar", "herido", "jurado", "marcha", "marino", "m\u00e1rmol", "nervio", "partir", "pasito", "pelado", "picada", "pirata", "porque", "servir", "sobrio", "sure\u00f1o", "surgir", "tard\u00edo", "torero", "torneo", "turbio", "vidrio"], "secret": "pelado", "own_words": false}');
INSERT INTO "dailies" VALUES(1456074443980800002,'2026-01-02','{"language": "en", "level": "normal", "board": ["boldly", "botany", "bounty", "cattle", "chummy", "cobalt", "cobble", "comedy", "compel", "confer", "cosmic", "covert", "cowboy", "doodle", "double", "hourly", "hugely", "iodine", "jostle", "neatly", "nicely", "nougat", "overly", "poetry", "policy", "poodle", "rashly", "rattle", "robber", "roster", "rotary", "solely", "sorely", "subway", "toffee", "toggle", "toilet", "volume", "watery", "woolly"], "secret": "chummy", "own_words": false}');
INSERT INTO "dailies" VALUES(1456074443980800034,'2026-01-02','{"language": "es", "level": "normal", "board": ["abuela", "acceso", "acecho", "ag\u00fcero", "boceto", "boleto", "cadete", "cerezo", "cierro", "cuando", "cuarto", "cuerno", "desuso", "dilema", "dise\u00f1o", "dureza", "enredo", "entero", "espejo", "eterno", "exacto", "gemelo", "g\u00e9nero", "maceta", "macizo", "maleza", "mesero", "mu\u00f1eco", "pareja", "puerto", "puesto", "recelo", "receso", "receta", "ribera", "ruleta", "sereno", "velero", "viento", "vi\u00f1eta"], "secret": "mu\u00f1eco", "own_words": false}');
INSERT INTO "dailies" VALUES(1456074443980800002,'2026-01-03','{"language": "en", "level": "normal", "board": ["backer", "ballet", "bonnet", "captor", "crater", "dinner", "doctor", "faucet", "ginger", "guitar", "harden", "lawyer", "maroon", "mingle", "mirror", "molten", "parcel", "parlor", "pigpen", "pilfer", "pillar", "pirate", "pocket", "ponder", "porous", "prefer", "puppet", "pursue", "rioter", "saddle", "savior", "silken", "sonnet", "sunset", "toffee", "turtle", "virtue", "warden", "whiten", "winter"], "secret": "parcel", "own_words": false}');
INSERT INTO "dailies" VALUES(1456074443980800034,'2026-01-03','{"language": "es", "level": "normal", "board": ["abasto", "abrazo", "acecho", "agosto", "agrado", "aliado", "arista", "\u00e1rtico", "astuto", "batuta", "blanco", "boceto", "bronca", "bronce", "ciento", "cresta", "criado", "elenco", "embudo", "exento", "fiasco", "flauta", "frasco", "frente", "grieta", "morado", "nevado", "olfato", "parejo", "pelado", "pleito", "pliego", "prenda", "preste", "presto", "quinto", "tercio", "triste", "tronco", "velero"], "secret": "frasco", "own_words": false}');
INSERT INTO "dailies" VALUES(1456074443980800002,'2026-01-04','{"language": "en", "level": "normal", "board": ["absurd", "cereal", "decode", "deduct", "defect", "defend", "derail", "derive", "docile", "effect", "helmet", "hermit", "keeper", "league", "leeway", "parody", "parole", "permit", "rascal", "rebate", "record", "reform", "relive", "remedy", "remove", "rename", "repeat", "reread", "resent", "reside", "resist", "result", "revert", "ruffle", "secret", "serial", "setter", "sewage", "tenant", "tenure"], "secret": "resent", "own_words": false}');
INSERT INTO "dailies" VALUES(1456074443980800034,'2026-01-04','{"language": "es", "level": "normal", "board": ["ajuste", "arista", "avisar", "bigote", "boleto", "bonito", "calmar", "censor", "cohete", "cuenca", "cuento", "culpar", "cursar", "debate", "diente", "fundar", "huerta", "jinete", "juntar", "jurado", "pensar", "pintor", "preste", "puerta", "puesto", "quedar", "querer", "quince", "quitar", "rebote", "remite", "remoto", "riesgo", "sensor", "su\u00e9ter", "sufijo", "sujeto", "veinte", "vibrar", "viento"], "secret": "remoto", "own_words": false}');
INSERT INTO "dailies" VALUES(1456074443980800002,'2026-01-05','{"language": "en", "level": "normal", "board": ["ballot", "banker", "barrel", "basket", "cannon", "cuddle", "damsel", "enroll", "falter", "famine", "faucet", "ferret", "former", "garnet", "halter", "hamper", "handle", "harden", "hatred", "hostel", "jagged", "lately", "madden", "mallet", "manual", "miller", "mumble", "paddle", "patrol", "radial", "raider", "rascal", "saucer", "tablet", "talker", "tandem", "tattle", "waiver", "warmth", "weaken"], "secret": "mallet", "own_words": false}');
CREATE TABLE daily_cards (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day       TEXT NOT NULL,
    opened    INTEGER NOT NULL DEFAULT FALSE,  -- it has had a card
    posted    INTEGER NOT NULL DEFAULT FALSE,  -- the schedule is done with it
    best_line TEXT,                            -- the guesses of best play, with spaces between
    PRIMARY KEY (server_id, day)
) STRICT, WITHOUT ROWID;
INSERT INTO "daily_cards" VALUES(1456074443980800002,'2026-01-01',1,0,'inhale cavity');
INSERT INTO "daily_cards" VALUES(1456074443980800002,'2026-01-02',1,1,'jostle watery chummy');
INSERT INTO "daily_cards" VALUES(1456074443980800002,'2026-01-03',1,1,'dinner parlor captor parcel');
INSERT INTO "daily_cards" VALUES(1456074443980800002,'2026-01-04',1,1,'resent');
INSERT INTO "daily_cards" VALUES(1456074443980800002,'2026-01-05',1,1,'halter raider hatred mallet');
INSERT INTO "daily_cards" VALUES(1456074443980800034,'2026-01-01',1,0,'barata torero surgir pelado');
INSERT INTO "daily_cards" VALUES(1456074443980800034,'2026-01-02',1,0,'maceta receso boleto muñeco');
INSERT INTO "daily_cards" VALUES(1456074443980800034,'2026-01-03',1,0,'cresta abasto frasco');
INSERT INTO "daily_cards" VALUES(1456074443980800034,'2026-01-04',1,0,'pensar remite rebote remoto');
CREATE TABLE daily_luck (
    user_id   INTEGER NOT NULL,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day       TEXT NOT NULL,  -- of the last try that was weighed
    evidence  TEXT NOT NULL,  -- JSON: the stake of each test
    PRIMARY KEY (user_id, server_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "daily_luck" VALUES(1456074443980800007,1456074443980800002,'2026-01-05','[21594.333669999996, 1, 6725.771199999999, 1.0]');
INSERT INTO "daily_luck" VALUES(1456074443980800040,1456074443980800034,'2026-01-04','[2958.1278999999995, 1698356.3041, 1.0, 1.0]');
CREATE TABLE daily_tries (
    server_id INTEGER NOT NULL,
    day       TEXT NOT NULL,
    user_id   INTEGER NOT NULL,
    match_id  INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE, unaided INTEGER NOT NULL DEFAULT 0, excused INTEGER NOT NULL DEFAULT FALSE,
    PRIMARY KEY (server_id, day, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "daily_tries" VALUES(1456074443980800002,'2026-01-01',1456074443980800007,17,0,0);
INSERT INTO "daily_tries" VALUES(1456074443980800002,'2026-01-02',1456074443980800007,19,0,0);
INSERT INTO "daily_tries" VALUES(1456074443980800002,'2026-01-03',1456074443980800007,21,0,0);
INSERT INTO "daily_tries" VALUES(1456074443980800002,'2026-01-04',1456074443980800007,23,0,0);
INSERT INTO "daily_tries" VALUES(1456074443980800002,'2026-01-05',1456074443980800007,29,0,0);
INSERT INTO "daily_tries" VALUES(1456074443980800002,'2026-01-05',1456074443980800008,61,0,0);
INSERT INTO "daily_tries" VALUES(1456074443980800002,'2026-01-05',1456074443980800009,62,0,0);
INSERT INTO "daily_tries" VALUES(1456074443980800034,'2026-01-01',1456074443980800040,18,0,0);
INSERT INTO "daily_tries" VALUES(1456074443980800034,'2026-01-02',1456074443980800040,20,0,0);
INSERT INTO "daily_tries" VALUES(1456074443980800034,'2026-01-03',1456074443980800040,22,0,0);
INSERT INTO "daily_tries" VALUES(1456074443980800034,'2026-01-04',1456074443980800040,24,0,0);
CREATE TABLE entrant_games (
    entrant_id INTEGER NOT NULL REFERENCES entrants ON DELETE CASCADE,
    match_id   INTEGER NOT NULL,
    rival_id   INTEGER NOT NULL,  -- an entrant, who may since have been erased
    won        INTEGER NOT NULL,
    PRIMARY KEY (entrant_id, match_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "entrant_games" VALUES(1,114,2,1);
INSERT INTO "entrant_games" VALUES(2,114,1,0);
INSERT INTO "entrant_games" VALUES(3,115,4,0);
INSERT INTO "entrant_games" VALUES(4,115,3,1);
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
INSERT INTO "entrants" VALUES(1,1,1456074443980800039,'Alice',1,1767577162,1,NULL,114,2,1,1,1,0);
INSERT INTO "entrants" VALUES(2,1,1456074443980800040,'Bob',0,1767577162,1,NULL,114,1,-1,0,0,1);
INSERT INTO "entrants" VALUES(3,2,1456074443980800039,'Alice',1,NULL,0,NULL,122,6,-1,0,0,1);
INSERT INTO "entrants" VALUES(4,2,1456074443980800040,'Bob',0,1767577580,1,NULL,115,3,-1,1,1,0);
INSERT INTO "entrants" VALUES(5,3,1456074443980800039,'Alice',0,1767577603,0,NULL,NULL,NULL,0,0,0,0);
INSERT INTO "entrants" VALUES(6,2,1456074443980800041,'Zoë',0,NULL,0,NULL,122,3,1,0,0,0);
CREATE TABLE erased_tries (
    digest   TEXT PRIMARY KEY,           -- of the server, the day and the member
    tried_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO "erased_tries" VALUES('269e72c4c2c5763fcf99f7382c87d26c237a39e5b71056a6465703bf90822bff',1767576082);
INSERT INTO "erased_tries" VALUES('c1507d841dc93f6dfe349a1718f31a0f7854fafca5944ad4797612ec2e869dc9',1767575766);
CREATE TABLE heats (
    racer_id INTEGER NOT NULL REFERENCES racers ON DELETE CASCADE,
    heat     INTEGER NOT NULL,
    match_id INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE,
    PRIMARY KEY (racer_id, heat)
) STRICT, WITHOUT ROWID;
INSERT INTO "heats" VALUES(1,1,1);
INSERT INTO "heats" VALUES(1,2,4);
INSERT INTO "heats" VALUES(1,3,7);
INSERT INTO "heats" VALUES(1,4,10);
INSERT INTO "heats" VALUES(1,5,13);
INSERT INTO "heats" VALUES(2,1,2);
INSERT INTO "heats" VALUES(2,2,5);
INSERT INTO "heats" VALUES(2,3,8);
INSERT INTO "heats" VALUES(2,4,11);
INSERT INTO "heats" VALUES(2,5,14);
INSERT INTO "heats" VALUES(3,1,3);
INSERT INTO "heats" VALUES(3,2,6);
INSERT INTO "heats" VALUES(3,3,9);
INSERT INTO "heats" VALUES(3,4,12);
INSERT INTO "heats" VALUES(3,5,15);
INSERT INTO "heats" VALUES(4,1,36);
INSERT INTO "heats" VALUES(5,1,37);
INSERT INTO "heats" VALUES(6,1,38);
INSERT INTO "heats" VALUES(7,1,116);
INSERT INTO "heats" VALUES(7,2,119);
INSERT INTO "heats" VALUES(8,1,117);
INSERT INTO "heats" VALUES(8,2,120);
INSERT INTO "heats" VALUES(9,1,118);
INSERT INTO "heats" VALUES(9,2,121);
INSERT INTO "heats" VALUES(10,1,123);
CREATE TABLE hints (
    match_id INTEGER NOT NULL,
    position INTEGER NOT NULL,           -- how many moves had been made
    seat     INTEGER NOT NULL,
    PRIMARY KEY (match_id, position, seat),
    FOREIGN KEY (match_id, seat) REFERENCES seats ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO "hints" VALUES(16,0,0);
INSERT INTO "hints" VALUES(25,0,0);
INSERT INTO "hints" VALUES(26,0,0);
INSERT INTO "hints" VALUES(27,0,0);
INSERT INTO "hints" VALUES(28,0,0);
INSERT INTO "hints" VALUES(44,0,0);
INSERT INTO "hints" VALUES(46,0,0);
INSERT INTO "hints" VALUES(47,0,0);
INSERT INTO "hints" VALUES(48,0,0);
INSERT INTO "hints" VALUES(50,0,1);
INSERT INTO "hints" VALUES(60,1,0);
INSERT INTO "hints" VALUES(63,0,0);
CREATE TABLE marks (
    server_id    INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id      INTEGER NOT NULL,
    mark         TEXT NOT NULL,  -- 'held', 'unranked' or 'cleared'
    at           INTEGER NOT NULL,
    moderator_id INTEGER,        -- NULL for a hold, and for a moderator who has been erased
    odds         REAL,           -- against the luck that led to a hold
    PRIMARY KEY (server_id, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "marks" VALUES(1456074443980800034,1456074443980800040,'held',1767489246,NULL,1698356.3041);
INSERT INTO "marks" VALUES(1456074443980800034,1456074443980800042,'unranked',1767576977,1456074443980800038,NULL);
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
, audience TEXT, assisted INTEGER NOT NULL DEFAULT FALSE, unseen INTEGER NOT NULL DEFAULT FALSE, one_clock INTEGER NOT NULL DEFAULT FALSE) STRICT;
INSERT INTO "matches" VALUES(1,1456074443980800034,1456074443980800061,'secret','race',0,0,'2026-01-01',1767229740,90,1767229830,'played',1767229745,'{"level": "easy", "board": ["barniz", "cartel", "cartón", "causar", "correa", "enredo", "harina", "largar", "marido", "mármol", "martes", "mártir", "matriz", "morada", "torero", "vereda"], "secret": "harina", "own_words": false, "language": "es", "race": 1, "racer": 1, "heat": 1}','player',0,0,1);
INSERT INTO "matches" VALUES(2,1456074443980800034,1456074443980800061,'secret','race',0,0,'2026-01-01',1767229740,90,1767229830,'played',1767229750,'{"level": "easy", "board": ["barniz", "cartel", "cartón", "causar", "correa", "enredo", "harina", "largar", "marido", "mármol", "martes", "mártir", "matriz", "morada", "torero", "vereda"], "secret": "harina", "own_words": false, "language": "es", "race": 1, "racer": 2, "heat": 1}','player',0,0,1);
INSERT INTO "matches" VALUES(3,1456074443980800034,1456074443980800061,'secret','race',0,0,'2026-01-01',1767229740,90,1767229830,'played',1767229755,'{"level": "easy", "board": ["barniz", "cartel", "cartón", "causar", "correa", "enredo", "harina", "largar", "marido", "mármol", "martes", "mártir", "matriz", "morada", "torero", "vereda"], "secret": "harina", "own_words": false, "language": "es", "race": 1, "racer": 3, "heat": 1}','player',0,0,1);
INSERT INTO "matches" VALUES(4,1456074443980800034,1456074443980800061,'secret','race',0,0,'2026-01-01',1767229765,90,1767229855,'played',1767229770,'{"level": "easy", "board": ["adorno", "cálido", "chorro", "ciervo", "cosmos", "cuerdo", "cuerpo", "cupido", "décimo", "encina", "finito", "inciso", "léxico", "pulido", "saliva", "vinilo"], "secret": "vinilo", "own_words": false, "language": "es", "race": 1, "racer": 1, "heat": 2}','player',0,0,1);
INSERT INTO "matches" VALUES(5,1456074443980800034,1456074443980800061,'secret','race',0,0,'2026-01-01',1767229765,90,1767229855,'played',1767229775,'{"level": "easy", "board": ["adorno", "cálido", "chorro", "ciervo", "cosmos", "cuerdo", "cuerpo", "cupido", "décimo", "encina", "finito", "inciso", "léxico", "pulido", "saliva", "vinilo"], "secret": "vinilo", "own_words": false, "language": "es", "race": 1, "racer": 2, "heat": 2}','player',0,0,1);
INSERT INTO "matches" VALUES(6,1456074443980800034,1456074443980800061,'secret','race',0,0,'2026-01-01',1767229765,90,1767229855,'played',1767229780,'{"level": "easy", "board": ["adorno", "cálido", "chorro", "ciervo", "cosmos", "cuerdo", "cuerpo", "cupido", "décimo", "encina", "finito", "inciso", "léxico", "pulido", "saliva", "vinilo"], "secret": "vinilo", "own_words": false, "language": "es", "race": 1, "racer": 3, "heat": 2}','player',0,0,1);
INSERT INTO "matches" VALUES(7,1456074443980800034,1456074443980800061,'secret','race',0,0,'2026-01-01',1767229790,90,1767229880,'played',1767229795,'{"level": "easy", "board": ["cabida", "cocido", "comité", "herida", "inciso", "legado", "lejano", "pánico", "pedido", "perico", "recaer", "receta", "regazo", "secado", "serial", "venida"], "secret": "cabida", "own_words": false, "language": "es", "race": 1, "racer": 1, "heat": 3}','player',0,0,1);
INSERT INTO "matches" VALUES(8,1456074443980800034,1456074443980800061,'secret','race',0,0,'2026-01-01',1767229790,90,1767229880,'played',1767229800,'{"level": "easy", "board": ["cabida", "cocido", "comité", "herida", "inciso", "legado", "lejano", "pánico", "pedido", "perico", "recaer", "receta", "regazo", "secado", "serial", "venida"], "secret": "cabida", "own_words": false, "language": "es", "race": 1, "racer": 2, "heat": 3}','player',0,0,1);
INSERT INTO "matches" VALUES(9,1456074443980800034,1456074443980800061,'secret','race',0,0,'2026-01-01',1767229790,90,1767229880,'played',1767229805,'{"level": "easy", "board": ["cabida", "cocido", "comité", "herida", "inciso", "legado", "lejano", "pánico", "pedido", "perico", "recaer", "receta", "regazo", "secado", "serial", "venida"], "secret": "cabida", "own_words": false, "language": "es", "race": 1, "racer": 3, "heat": 3}','player',0,0,1);
INSERT INTO "matches" VALUES(10,1456074443980800034,1456074443980800061,'secret','race',0,0,'2026-01-01',1767229815,90,1767229905,'played',1767229820,'{"level": "easy", "board": ["aceite", "ártico", "bronce", "fiasco", "frágil", "fraile", "fraude", "guante", "músico", "orilla", "página", "pepino", "predio", "prensa", "preste", "tónica"], "secret": "bronce", "own_words": false, "language": "es", "race": 1, "racer": 1, "heat": 4}','player',0,0,1);
INSERT INTO "matches" VALUES(11,1456074443980800034,1456074443980800061,'secret','race',0,0,'2026-01-01',1767229815,90,1767229905,'played',1767229825,'{"level": "easy", "board": ["aceite", "ártico", "bronce", "fiasco", "frágil", "fraile", "fraude", "guante", "músico", "orilla", "página", "pepino", "predio", "prensa", "preste", "tónica"], "secret": "bronce", "own_words": false, "language": "es", "race": 1, "racer": 2, "heat": 4}','player',0,0,1);
INSERT INTO "matches" VALUES(12,1456074443980800034,1456074443980800061,'secret','race',0,0,'2026-01-01',1767229815,90,1767229905,'played',1767229830,'{"level": "easy", "board": ["aceite", "ártico", "bronce", "fiasco", "frágil", "fraile", "fraude", "guante", "músico", "orilla", "página", "pepino", "predio", "prensa", "preste", "tónica"], "secret": "bronce", "own_words": false, "language": "es", "race": 1, "racer": 3, "heat": 4}','player',0,0,1);
INSERT INTO "matches" VALUES(13,1456074443980800034,1456074443980800061,'secret','race',0,0,'2026-01-01',1767229840,90,1767229930,'played',1767229845,'{"level": "easy", "board": ["camada", "cámara", "careta", "casado", "colado", "criado", "década", "hamaca", "hazaña", "masaje", "morado", "pésame", "picada", "ráfaga", "redada", "remate"], "secret": "redada", "own_words": false, "language": "es", "race": 1, "racer": 1, "heat": 5}','player',0,0,1);
INSERT INTO "matches" VALUES(14,1456074443980800034,1456074443980800061,'secret','race',0,0,'2026-01-01',1767229840,90,1767229930,'played',1767229850,'{"level": "easy", "board": ["camada", "cámara", "careta", "casado", "colado", "criado", "década", "hamaca", "hazaña", "masaje", "morado", "pésame", "picada", "ráfaga", "redada", "remate"], "secret": "redada", "own_words": false, "language": "es", "race": 1, "racer": 2, "heat": 5}','player',0,0,1);
INSERT INTO "matches" VALUES(15,1456074443980800034,1456074443980800061,'secret','race',0,0,'2026-01-01',1767229840,90,1767229930,'played',1767229855,'{"level": "easy", "board": ["camada", "cámara", "careta", "casado", "colado", "criado", "década", "hamaca", "hazaña", "masaje", "morado", "pésame", "picada", "ráfaga", "redada", "remate"], "secret": "redada", "own_words": false, "language": "es", "race": 1, "racer": 3, "heat": 5}','player',0,0,1);
INSERT INTO "matches" VALUES(16,1456074443980800002,1456074443980800011,'secret','secret',0,0,'2026-01-01',1767229860,345600,1767575476,'played',1767229876,'{"language": "en", "level": "easy", "board": ["accord", "affect", "afloat", "arrest", "attend", "ballot", "direct", "effect", "except", "lament", "quaint", "redeem", "resent", "revert", "squeak", "unrest"], "secret": "affect", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(17,1456074443980800002,1456074443980800015,'secret','daily',0,0,'2026-01-01',1767229906,345600,1767575516,'played',1767229916,'{"language": "en", "level": "normal", "board": ["aflame", "arcade", "bubble", "bubbly", "caddie", "cavity", "choose", "colony", "coyote", "cringe", "devote", "double", "encode", "excite", "exhale", "facade", "finale", "finite", "forage", "freeze", "gobble", "inhale", "inmate", "intake", "invoke", "iodine", "jangle", "karate", "mumble", "piracy", "porous", "praise", "rabble", "ramble", "revive", "sewage", "unsafe", "uphold", "volume", "voyage"], "secret": "cavity", "own_words": false}','player',0,0,0);
INSERT INTO "matches" VALUES(18,1456074443980800034,1456074443980800047,'secret','daily',0,0,'2026-01-01',1767229921,345600,1767575526,'played',1767229926,'{"language": "es", "level": "normal", "board": ["abrigo", "alivio", "atraco", "aurora", "baraja", "barata", "barato", "barniz", "barril", "barrio", "batido", "boceto", "careta", "cariño", "cerezo", "corcho", "deriva", "fértil", "forzar", "herido", "jurado", "marcha", "marino", "mármol", "nervio", "partir", "pasito", "pelado", "picada", "pirata", "porque", "servir", "sobrio", "sureño", "surgir", "tardío", "torero", "torneo", "turbio", "vidrio"], "secret": "pelado", "own_words": false}','player',0,0,0);
INSERT INTO "matches" VALUES(19,1456074443980800002,1456074443980800015,'secret','daily',0,0,'2026-01-02',1767316346,345600,1767661956,'played',1767316356,'{"language": "en", "level": "normal", "board": ["boldly", "botany", "bounty", "cattle", "chummy", "cobalt", "cobble", "comedy", "compel", "confer", "cosmic", "covert", "cowboy", "doodle", "double", "hourly", "hugely", "iodine", "jostle", "neatly", "nicely", "nougat", "overly", "poetry", "policy", "poodle", "rashly", "rattle", "robber", "roster", "rotary", "solely", "sorely", "subway", "toffee", "toggle", "toilet", "volume", "watery", "woolly"], "secret": "chummy", "own_words": false}','player',0,0,0);
INSERT INTO "matches" VALUES(20,1456074443980800034,1456074443980800047,'secret','daily',0,0,'2026-01-02',1767316361,345600,1767661966,'played',1767316366,'{"language": "es", "level": "normal", "board": ["abuela", "acceso", "acecho", "agüero", "boceto", "boleto", "cadete", "cerezo", "cierro", "cuando", "cuarto", "cuerno", "desuso", "dilema", "diseño", "dureza", "enredo", "entero", "espejo", "eterno", "exacto", "gemelo", "género", "maceta", "macizo", "maleza", "mesero", "muñeco", "pareja", "puerto", "puesto", "recelo", "receso", "receta", "ribera", "ruleta", "sereno", "velero", "viento", "viñeta"], "secret": "muñeco", "own_words": false}','player',0,0,0);
INSERT INTO "matches" VALUES(21,1456074443980800002,1456074443980800015,'secret','daily',0,0,'2026-01-03',1767402786,345600,1767748396,'played',1767402796,'{"language": "en", "level": "normal", "board": ["backer", "ballet", "bonnet", "captor", "crater", "dinner", "doctor", "faucet", "ginger", "guitar", "harden", "lawyer", "maroon", "mingle", "mirror", "molten", "parcel", "parlor", "pigpen", "pilfer", "pillar", "pirate", "pocket", "ponder", "porous", "prefer", "puppet", "pursue", "rioter", "saddle", "savior", "silken", "sonnet", "sunset", "toffee", "turtle", "virtue", "warden", "whiten", "winter"], "secret": "parcel", "own_words": false}','player',0,0,0);
INSERT INTO "matches" VALUES(22,1456074443980800034,1456074443980800047,'secret','daily',0,0,'2026-01-03',1767402801,345600,1767748406,'played',1767402806,'{"language": "es", "level": "normal", "board": ["abasto", "abrazo", "acecho", "agosto", "agrado", "aliado", "arista", "ártico", "astuto", "batuta", "blanco", "boceto", "bronca", "bronce", "ciento", "cresta", "criado", "elenco", "embudo", "exento", "fiasco", "flauta", "frasco", "frente", "grieta", "morado", "nevado", "olfato", "parejo", "pelado", "pleito", "pliego", "prenda", "preste", "presto", "quinto", "tercio", "triste", "tronco", "velero"], "secret": "frasco", "own_words": false}','player',0,0,0);
INSERT INTO "matches" VALUES(23,1456074443980800002,1456074443980800015,'secret','daily',0,0,'2026-01-04',1767489226,345600,1767834836,'played',1767489236,'{"language": "en", "level": "normal", "board": ["absurd", "cereal", "decode", "deduct", "defect", "defend", "derail", "derive", "docile", "effect", "helmet", "hermit", "keeper", "league", "leeway", "parody", "parole", "permit", "rascal", "rebate", "record", "reform", "relive", "remedy", "remove", "rename", "repeat", "reread", "resent", "reside", "resist", "result", "revert", "ruffle", "secret", "serial", "setter", "sewage", "tenant", "tenure"], "secret": "resent", "own_words": false}','player',0,0,0);
INSERT INTO "matches" VALUES(24,1456074443980800034,1456074443980800047,'secret','daily',0,0,'2026-01-04',1767489241,345600,1767834846,'played',1767489246,'{"language": "es", "level": "normal", "board": ["ajuste", "arista", "avisar", "bigote", "boleto", "bonito", "calmar", "censor", "cohete", "cuenca", "cuento", "culpar", "cursar", "debate", "diente", "fundar", "huerta", "jinete", "juntar", "jurado", "pensar", "pintor", "preste", "puerta", "puesto", "quedar", "querer", "quince", "quitar", "rebote", "remite", "remoto", "riesgo", "sensor", "suéter", "sufijo", "sujeto", "veinte", "vibrar", "viento"], "secret": "remoto", "own_words": false}','player',0,0,0);
INSERT INTO "matches" VALUES(25,1456074443980800002,1456074443980800011,'secret','secret',0,0,'2026-01-05',1767575666,345600,1767921281,'played',1767575681,'{"language": "en", "level": "hard", "board": ["badger", "banner", "banter", "barren", "beater", "belief", "border", "bottle", "bottom", "caller", "camper", "cancel", "cannot", "carbon", "casket", "catnap", "cipher", "clever", "closet", "cotton", "coupon", "curdle", "cutlet", "deaden", "earthy", "father", "fathom", "forger", "gallop", "garble", "garden", "garnet", "gasket", "goblet", "golden", "halter", "happen", "hasten", "jagged", "jailer", "kennel", "kidney", "kitten", "lather", "laurel", "letter", "loiter", "loosen", "loudly", "madden", "manage", "marine", "marker", "market", "marrow", "marvel", "mitten", "morsel", "motion", "mutter", "mutton", "nephew", "nickel", "notify", "notion", "nutmeg", "parole", "patrol", "pester", "pollen", "potion", "putter", "rabies", "rocker", "sadden", "salmon", "screen", "shriek", "sicken", "silken", "sitter", "sorrow", "subdue", "suntan", "system", "tangle", "tattle", "tester", "tether", "toddle", "toilet", "valley", "victor", "vision", "volley", "vortex", "walker", "whiten", "wooden", "worsen"], "secret": "tattle", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(26,1456074443980800002,1456074443980800011,'secret','secret',0,0,'2026-01-05',1767575686,345600,1767921301,'played',1767575701,'{"language": "en", "level": "normal", "board": ["advise", "before", "brainy", "castle", "choice", "dangle", "decide", "deluxe", "denial", "desire", "device", "doodle", "engine", "expire", "famine", "feeble", "feline", "giggle", "gurgle", "impose", "juggle", "manure", "median", "nestle", "people", "petite", "reason", "recipe", "refuse", "regime", "relive", "revise", "serene", "shriek", "sizzle", "stride", "strife", "strive", "thrice", "thrive"], "secret": "gurgle", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(27,0,1456074443980800020,'secret','secret',0,0,'2026-01-05',1767575706,3600,1767579321,'played',1767575721,'{"language": "en", "level": "easy", "board": ["dampen", "filter", "funnel", "rabies", "rioter", "scream", "shabby", "sicken", "silver", "sister", "snitch", "spiral", "static", "status", "swivel", "valley"], "secret": "scream", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(28,1456074443980800002,1456074443980800011,'secret','secret',1,0,'2026-01-05',1767575726,345600,1767921346,'played',1767575746,'{"language": "en", "level": "easy", "board": ["beware", "burgle", "create", "denote", "dinghy", "fright", "giggle", "goalie", "karate", "length", "maggot", "mangle", "mildly", "remake", "singly", "tingle"], "secret": "mildly", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(29,1456074443980800002,1456074443980800015,'secret','daily',0,0,'2026-01-05',1767575751,345600,1767921361,'played',1767575761,'{"language": "en", "level": "normal", "board": ["ballot", "banker", "barrel", "basket", "cannon", "cuddle", "damsel", "enroll", "falter", "famine", "faucet", "ferret", "former", "garnet", "halter", "hamper", "handle", "harden", "hatred", "hostel", "jagged", "lately", "madden", "mallet", "manual", "miller", "mumble", "paddle", "patrol", "radial", "raider", "rascal", "saucer", "tablet", "talker", "tandem", "tattle", "waiver", "warmth", "weaken"], "secret": "mallet", "own_words": false}','player',0,0,0);
INSERT INTO "matches" VALUES(31,1456074443980800002,1456074443980800011,'duel','duel',0,0,'2026-01-05',1767575781,259200,1767835026,'played',1767575826,'{"language": "en", "challenger": 0, "hands": [["possess", "quiet", "retire", "seat", "theft", "tin", "uniform", "uphold", "upstairs", "veneer"], ["passion", "plot", "provide", "qualify", "quitter", "rotate", "scene", "thorough", "tight", "victor"]], "friendly": "", "wins": [1, 0]}','channel',0,0,0);
INSERT INTO "matches" VALUES(32,1456074443980800002,1456074443980800011,'duel','duel',0,0,'2026-01-05',1767575831,259200,1767835042,'played',1767575842,'{"language": "en", "challenger": 0, "hands": [["nomad", "numeral", "pavement", "quadrant", "quilt", "quintet", "reactor", "recovery", "rubble", "shove"], ["napkin", "near", "ouch", "picnic", "pounce", "premise", "quarrel", "sing", "terribly", "typical"]], "bot": "easy", "favoured": true}','channel',0,0,0);
INSERT INTO "matches" VALUES(33,1456074443980800002,1456074443980800011,'duel','draft',0,0,'2026-01-05',1767575847,259200,1767835122,'played',1767575922,'{"language": "en", "challenger": 0, "pool": ["expect", "face", "frank", "freeze", "glassy", "gown", "guzzle", "handful", "hero", "inside", "jaw", "junction"], "first": 1, "friendly": "", "wins": [1, 1]}','channel',0,0,0);
INSERT INTO "matches" VALUES(34,1456074443980800002,1456074443980800011,'duel','draft',0,0,'2026-01-05',1767575927,259200,1767835162,'played',1767575962,'{"language": "en", "challenger": 0, "pool": ["egg", "emulator", "failure", "follow", "frosty", "galore", "group", "hate", "homage", "horror", "index", "jack"], "first": 0, "bot": "easy", "favoured": true}','channel',0,0,0);
INSERT INTO "matches" VALUES(35,1456074443980800002,1456074443980800011,'puzzle','puzzle',0,0,'2026-01-05',1767575967,345600,1767921577,'played',1767575977,'{"language": "en", "kind": "find_the_pick", "asked": "duel", "puzzle": {"pool": ["outside", "phoenix", "profound", "provide", "quibble", "region", "relief", "restrict", "risky", "sound"], "first": 0, "picks": ["sound", "relief", "quibble", "region", "restrict", "profound"], "difficulty": 1048}}','channel',0,0,0);
INSERT INTO "matches" VALUES(36,1456074443980800002,1456074443980800011,'secret','race',0,0,'2026-01-05',1767576002,90,1767576092,'played',1767576012,'{"level": "easy", "board": ["auburn", "cocoon", "darken", "fusion", "maiden", "ration", "render", "saucer", "senior", "sermon", "silken", "skater", "sudden", "tanker", "turkey", "vendor"], "secret": "cocoon", "own_words": false, "language": "en", "race": 2, "racer": 4, "heat": 1}','player',0,0,1);
INSERT INTO "matches" VALUES(37,1456074443980800002,1456074443980800011,'secret','race',0,0,'2026-01-05',1767576002,90,1767576092,'played',1767576017,'{"level": "easy", "board": ["auburn", "cocoon", "darken", "fusion", "maiden", "ration", "render", "saucer", "senior", "sermon", "silken", "skater", "sudden", "tanker", "turkey", "vendor"], "secret": "cocoon", "own_words": false, "language": "en", "race": 2, "racer": 5, "heat": 1}','player',0,0,1);
INSERT INTO "matches" VALUES(38,1456074443980800002,1456074443980800011,'secret','race',0,0,'2026-01-05',1767576002,90,1767576092,'played',1767576022,'{"level": "easy", "board": ["auburn", "cocoon", "darken", "fusion", "maiden", "ration", "render", "saucer", "senior", "sermon", "silken", "skater", "sudden", "tanker", "turkey", "vendor"], "secret": "cocoon", "own_words": false, "language": "en", "race": 2, "racer": 6, "heat": 1}','player',0,0,1);
INSERT INTO "matches" VALUES(39,1456074443980800002,1456074443980800011,'secret','secret',0,0,'2026-01-05',1767576042,345600,1767921642,'resigned',1767576047,'{"language": "en", "level": "normal", "board": ["ballet", "barren", "basket", "costly", "crater", "deepen", "degree", "fasten", "filter", "gather", "ginger", "jacket", "kitten", "listen", "loiter", "mallet", "mitten", "namely", "nugget", "number", "pellet", "sailor", "saucer", "sector", "seller", "senior", "sicken", "single", "soccer", "summit", "supply", "target", "tester", "ticket", "tinsel", "turkey", "upkeep", "valley", "vendor", "worsen"], "secret": "kitten", "own_words": false}','channel',1,0,0);
INSERT INTO "matches" VALUES(40,1456074443980800002,1456074443980800011,'secret','secret',0,0,'2026-01-05',1767576052,345600,1767921652,'stopped',1767576057,'{"language": "en", "level": "normal", "board": ["bundle", "calmly", "cheese", "chilly", "collie", "couple", "cowboy", "creaky", "cuddly", "curfew", "easily", "freely", "gently", "grimly", "jangle", "jungle", "nimble", "paddle", "parody", "pulley", "quirky", "relate", "remain", "runway", "shoddy", "simple", "smelly", "solely", "speedy", "steady", "stifle", "sugary", "sunset", "supple", "survey", "sweaty", "turkey", "unable", "worthy", "yearly"], "secret": "freely", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(41,1456074443980800002,1456074443980800011,'duel','duel',0,1,'2026-01-05',1767576062,172800,1767748862,'declined',1767576067,'{"language": "en", "challenger": 0, "hands": [["career", "carrier", "deeply", "depend", "dismay", "eternity", "glove", "hearth", "hostel", "icicle"], ["curtain", "disk", "envy", "excite", "farmer", "fickle", "greasy", "groggy", "gutter", "hack"]], "friendly": ""}','channel',0,0,0);
INSERT INTO "matches" VALUES(42,1456074443980800002,1456074443980800011,'duel','draft',0,1,'2026-01-05',1767576072,172800,1767748872,'withdrawn',1767576077,'{"language": "en", "challenger": 0, "pool": ["phase", "platform", "quadrant", "quarry", "quarter", "quiet", "remedy", "seventh", "shoe", "syndrome", "talker", "theory", "track", "trunk"], "first": 0, "friendly": ""}','channel',0,0,0);
INSERT INTO "matches" VALUES(43,1456074443980800002,1456074443980800011,'duel','duel',0,0,'2026-01-05',1767576082,259200,1767835287,'resigned',1767576097,'{"language": "en", "challenger": 0, "hands": [["quilt", "recent", "rise", "routine", "shiny", "skull", "tall", "vacate", "visual", "weakly"], ["quintet", "recipe", "suitor", "token", "unblock", "uneven", "unicorn", "untrue", "visible", "voyager"]], "friendly": "", "wins": [0, 1]}','channel',0,0,0);
INSERT INTO "matches" VALUES(44,1456074443980800002,1456074443980800011,'secret','secret',0,0,'2026-01-05',1767576107,60,1767576177,'timed out',1767576177,'{"language": "en", "level": "easy", "board": ["bucket", "bustle", "choice", "devise", "divine", "donate", "excite", "expose", "humble", "mumble", "punish", "remote", "simile", "snooze", "sparse", "thrice"], "secret": "divine", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(45,1456074443980800002,1456074443980800028,'secret','secret',0,0,'2026-01-05',1767576242,345600,1767921842,'resigned',1767576262,'{"language": "en", "level": "easy", "board": ["crease", "dabble", "entire", "equate", "petite", "puzzle", "sparse", "speedy", "spider", "spirit", "splint", "unable", "uneven", "unlike", "unwind", "upside"], "secret": "dabble", "own_words": false}','channel',1,0,0);
INSERT INTO "matches" VALUES(46,1456074443980800002,1456074443980800012,'secret','secret',0,0,'2026-01-05',1767576287,345600,1767923336,NULL,NULL,'{"language": "en", "level": "normal", "board": ["active", "aflame", "answer", "awaken", "cellar", "cipher", "deaden", "deepen", "devour", "fiddle", "fillet", "funnel", "galley", "girder", "goblet", "hunger", "hyphen", "kindle", "latter", "logger", "medley", "mildew", "mildly", "miller", "mitten", "parcel", "phlegm", "pillow", "pollen", "screen", "seller", "sicken", "singer", "single", "sullen", "tanker", "upkeep", "valley", "viable", "violet"], "secret": "fillet", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(47,0,1456074443980800020,'secret','secret',0,0,'2026-01-05',1767576302,3600,1767579912,NULL,NULL,'{"language": "en", "level": "easy", "board": ["artist", "baffle", "bounce", "bruise", "burgle", "devise", "devote", "docile", "gentle", "lotion", "loudly", "motive", "relive", "soothe", "strive", "zodiac"], "secret": "zodiac", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(48,1456074443980800002,1456074443980800014,'secret','secret',1,0,'2026-01-05',1767576317,345600,1767921932,NULL,NULL,'{"language": "en", "level": "easy", "board": ["beetle", "bitter", "bundle", "bunker", "candle", "captor", "crater", "darkly", "dealer", "dearly", "loudly", "opaque", "oracle", "ornate", "sentry", "weakly"], "secret": "bundle", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(49,1456074443980800002,1456074443980800021,'secret','secret',0,0,'2026-01-05',1767576337,345600,1767921947,NULL,NULL,'{"language": "en", "level": "easy", "board": ["aspire", "attire", "behave", "cuddle", "decide", "excite", "facade", "giggle", "guzzle", "iodine", "juggle", "junior", "outwit", "sludge", "sodium", "sundae"], "secret": "attire", "own_words": false}','player',0,0,0);
INSERT INTO "matches" VALUES(50,1456074443980800002,1456074443980800016,'duel','duel',0,0,'2026-01-05',1767576352,259200,1767835557,NULL,NULL,'{"language": "en", "challenger": 0, "hands": [["queasy", "ram", "senior", "spike", "stage", "triumph", "velvet", "vet", "visa", "wallop"], ["quart", "quilt", "raider", "region", "snobbery", "unburden", "unit", "uprising", "welcome", "worship"]], "friendly": ""}','channel',0,0,0);
INSERT INTO "matches" VALUES(51,1456074443980800002,1456074443980800017,'duel','draft',0,0,'2026-01-05',1767576367,259200,1767836951,NULL,NULL,'{"language": "en", "challenger": 0, "pool": ["disk", "eighty", "enrich", "envy", "expense", "fiesta", "free", "fruit", "fun", "grassy", "ham", "holiday", "holler", "integer"], "first": 0, "friendly": ""}','channel',0,0,0);
INSERT INTO "matches" VALUES(52,1456074443980800002,1456074443980800018,'duel','duel',0,0,'2026-01-05',1767576377,259200,1767835577,NULL,NULL,'{"language": "en", "challenger": 0, "hands": [["give", "hash", "holdup", "immature", "invite", "jacket", "jinx", "khaki", "knack", "metric"], ["goatee", "granny", "humbly", "insult", "kerosene", "kindle", "last", "legal", "love", "mortal"]], "bot": "medium", "favoured": true}','channel',0,0,0);
INSERT INTO "matches" VALUES(53,1456074443980800002,1456074443980800019,'duel','duel',0,1,'2026-01-05',1767576382,172800,1767749182,NULL,NULL,'{"language": "en", "challenger": 0, "hands": [["hospital", "imperial", "jailer", "joke", "legible", "mantel", "may", "morally", "neatly", "note"], ["huh", "infuse", "judge", "knead", "koala", "leap", "lizard", "moderate", "mutant", "nightly"]], "friendly": ""}','channel',0,0,0);
INSERT INTO "matches" VALUES(54,1456074443980800002,1456074443980800022,'puzzle','puzzle',0,0,'2026-01-05',1767576387,345600,1767921987,NULL,NULL,'{"language": "en", "kind": "name_the_secret", "asked": "secret", "puzzle": {"board": ["ascent", "demean", "detest", "devote", "ferret", "heckle", "hermit", "layout", "length", "lessen", "median", "pepper", "permit", "reason", "recall", "reckon", "record", "result", "vessel", "wealth"], "clues": [["recall", 1], ["pepper", 2], ["hermit", 1]], "difficulty": 1022}}','channel',0,0,0);
INSERT INTO "matches" VALUES(55,1456074443980800002,1456074443980800023,'puzzle','puzzle',0,0,'2026-01-05',1767576392,345600,1767921992,'stopped',1767576397,'{"language": "en", "kind": "name_the_secret", "asked": "secret", "puzzle": {"board": ["cactus", "canary", "decade", "decree", "docile", "handle", "racket", "relate", "saddle", "sonata", "sponge", "vacant", "vacate"], "clues": [["canary", 2], ["sponge", 1], ["docile", 1]], "difficulty": 850}}','channel',0,0,0);
INSERT INTO "matches" VALUES(56,1456074443980800002,1456074443980800023,'puzzle','puzzle',0,0,'2026-01-05',1767576402,345600,1767922002,'stopped',1767576407,'{"language": "en", "kind": "name_the_secret", "asked": "secret", "puzzle": {"board": ["ballet", "detour", "dragon", "factor", "fathom", "garish", "junior", "maroon", "marrow", "option", "pantry", "parlor", "potion", "rather", "region", "retire", "talker", "wallow"], "clues": [["maroon", 1], ["marrow", 1], ["factor", 1]], "difficulty": 998}}','channel',0,0,0);
INSERT INTO "matches" VALUES(57,1456074443980800002,1456074443980800023,'puzzle','puzzle',0,0,'2026-01-05',1767576412,345600,1767922017,NULL,NULL,'{"language": "en", "kind": "sure_win", "asked": "secret", "puzzle": {"board": ["ferret", "market", "parade", "pummel", "tenure"], "guesses": 2, "difficulty": 961}}','channel',0,0,0);
INSERT INTO "matches" VALUES(58,1456074443980800002,1456074443980800024,'puzzle','puzzle',0,0,'2026-01-05',1767576422,345600,1767922027,NULL,NULL,'{"language": "en", "kind": "find_the_pick", "asked": "duel", "puzzle": {"pool": ["dread", "drowsy", "effect", "eleven", "enroll", "field", "ginger", "glassy", "handle", "insult"], "first": 1, "picks": ["handle", "ginger", "effect", "glassy", "drowsy", "field"], "difficulty": 1060}}','channel',0,0,0);
INSERT INTO "matches" VALUES(59,1456074443980800002,1456074443980800026,'secret','secret',0,0,'2026-01-05',1767576432,345600,1767923331,NULL,NULL,'{"language": "en", "level": "easy", "board": ["canopy", "darken", "family", "firmly", "haggle", "harbor", "inning", "lately", "marine", "marrow", "namely", "pacify", "rarity", "script", "serial", "verify"], "secret": "rarity", "own_words": false}','channel',0,1767577731,0);
INSERT INTO "matches" VALUES(60,1456074443980800002,1456074443980800027,'secret','secret',0,0,'2026-01-05',1767576437,345600,1767922042,NULL,NULL,'{"language": "en", "level": "easy", "board": ["barley", "binary", "brainy", "county", "damsel", "debate", "donkey", "drafty", "freeze", "hearty", "jersey", "leeway", "nearby", "rarity", "reader", "wreath"], "secret": "barley", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(61,1456074443980800002,1456074443980800015,'secret','daily',0,0,'2026-01-05',1767576447,345600,1767923346,'played',1767577746,'{"language": "en", "level": "normal", "board": ["ballot", "banker", "barrel", "basket", "cannon", "cuddle", "damsel", "enroll", "falter", "famine", "faucet", "ferret", "former", "garnet", "halter", "hamper", "handle", "harden", "hatred", "hostel", "jagged", "lately", "madden", "mallet", "manual", "miller", "mumble", "paddle", "patrol", "radial", "raider", "rascal", "saucer", "tablet", "talker", "tandem", "tattle", "waiver", "warmth", "weaken"], "secret": "mallet", "own_words": false}','player',0,0,0);
INSERT INTO "matches" VALUES(62,1456074443980800002,1456074443980800015,'secret','daily',0,0,'2026-01-05',1767576457,345600,1767922062,NULL,NULL,'{"language": "en", "level": "normal", "board": ["ballot", "banker", "barrel", "basket", "cannon", "cuddle", "damsel", "enroll", "falter", "famine", "faucet", "ferret", "former", "garnet", "halter", "hamper", "handle", "harden", "hatred", "hostel", "jagged", "lately", "madden", "mallet", "manual", "miller", "mumble", "paddle", "patrol", "radial", "raider", "rascal", "saucer", "tablet", "talker", "tandem", "tattle", "waiver", "warmth", "weaken"], "secret": "mallet", "own_words": false}','player',0,0,0);
INSERT INTO "matches" VALUES(63,1456074443980800002,1456074443980800013,'secret','secret',0,0,'2026-01-05',1767576477,345600,1767922087,NULL,NULL,'{"language": "en", "level": "easy", "board": ["abide", "annoy", "cheat", "climb", "crash", "daily", "elite", "image", "jumbo", "minor", "neigh", "rural", "sport", "swamp", "thief", "viper"], "secret": "jumbo", "own_words": true}','channel',0,0,0);
INSERT INTO "matches" VALUES(64,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576492,345600,1767922092,'stopped',1767576497,'{"language": "es", "level": "hard", "board": ["abasto", "abismo", "acento", "adulto", "afecto", "agosto", "agrado", "aliado", "amargo", "armado", "arribo", "arroyo", "ártico", "asalto", "asunto", "batido", "bocado", "boceto", "boleto", "calado", "casado", "ceniza", "cierto", "colado", "corcho", "cuadro", "cuando", "cuanto", "cuñado", "desuso", "desvío", "devoto", "dibujo", "dorado", "efecto", "engaño", "ensayo", "escaso", "exacto", "felino", "ganado", "gancho", "halago", "hígado", "legado", "maduro", "marido", "minuto", "mítico", "morado", "neutro", "novato", "océano", "oculto", "óptico", "pájaro", "parado", "pasado", "penoso", "pepino", "perito", "precio", "presto", "pronto", "rancho", "rastro", "rebaño", "recelo", "receso", "recreo", "regalo", "regazo", "relato", "remoto", "reparo", "repaso", "rosado", "sereno", "sésamo", "sólido", "sonido", "sonoro", "suceso", "suelto", "sufijo", "tácito", "tamaño", "tejado", "templo", "tesoro", "tímido", "tirano", "tocino", "vacuno", "válido", "vecino", "velada", "veneno", "viento", "visado"], "secret": "batido", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(65,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576502,345600,1767922102,'stopped',1767576507,'{"language": "es", "level": "hard", "board": ["alteza", "atleta", "aurora", "balada", "bañera", "baraja", "barata", "basada", "bobina", "bocina", "bóveda", "cabeza", "cabida", "cadena", "cadera", "caleta", "cañada", "canela", "cebada", "cereza", "cólera", "colina", "cuerda", "década", "decena", "deriva", "dureza", "ermita", "fatiga", "física", "grieta", "guerra", "helada", "ladera", "lámina", "lancha", "lengua", "lírica", "maceta", "maleta", "maleza", "manada", "mancha", "manera", "marido", "melena", "mesero", "meseta", "movida", "niñera", "nómada", "novela", "ojeada", "paella", "palito", "paloma", "papaya", "parada", "pareja", "pasiva", "patada", "patata", "pelota", "peluca", "pereza", "picada", "plasma", "póliza", "porche", "prenda", "puerta", "pureza", "racimo", "ráfaga", "ranura", "rareza", "recelo", "receta", "redada", "reseña", "retina", "rienda", "ruleta", "rutina", "sabana", "salida", "salina", "saludo", "sandía", "señora", "tarima", "tienda", "tijera", "varita", "velada", "venida", "vereda", "vicuña", "viñeta", "viveza"], "secret": "helada", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(66,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576512,345600,1767922112,'stopped',1767576517,'{"language": "es", "level": "hard", "board": ["alerta", "arriba", "atleta", "bajito", "balada", "banana", "basura", "boleta", "bolita", "bosque", "botero", "bufete", "cabina", "cadena", "cadera", "cadete", "calcio", "caliza", "camada", "cambio", "camino", "camisa", "cañada", "cancha", "canela", "cantor", "careta", "casado", "casero", "célula", "chalet", "chamba", "cloaca", "cobija", "cocina", "cohete", "colega", "comité", "compra", "comuna", "coyote", "cresta", "cuadra", "cubrir", "cuenta", "cuerno", "cumbia", "cúpula", "divisa", "dorada", "dureza", "esfera", "espera", "faceta", "fatiga", "fiesta", "gorila", "grieta", "guarda", "huerta", "ladera", "llanta", "maleta", "manija", "marino", "mejora", "moneda", "órbita", "paella", "paleta", "palito", "paloma", "pareja", "patata", "peluca", "pileta", "planta", "posada", "poseer", "pupila", "quinta", "rambla", "ranura", "rareza", "reseña", "retina", "ribera", "rodear", "ruleta", "sabana", "saliva", "siesta", "sílaba", "sirena", "sobrio", "tomate", "tutela", "valija", "varita", "vereda"], "secret": "atleta", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(67,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576522,345600,1767922122,'stopped',1767576527,'{"language": "es", "level": "hard", "board": ["atleta", "aurora", "bajada", "balada", "bañera", "barata", "basura", "batuta", "bodega", "brecha", "cabaña", "cabeza", "cabida", "cadena", "caleta", "caliza", "camada", "cañada", "canela", "careta", "caseta", "casona", "chamba", "colada", "cólera", "cresta", "cripta", "cuadra", "cuenca", "culata", "década", "decena", "dilema", "encina", "espera", "faceta", "fallar", "fatiga", "flauta", "gaceta", "galera", "género", "grieta", "guarda", "helada", "herido", "lancha", "ligado", "litera", "llanta", "maceta", "maleta", "maleza", "manada", "mancha", "manera", "marcha", "marina", "masivo", "médula", "mesita", "moneda", "muñeca", "niñera", "paella", "paleta", "paloma", "pareja", "patata", "pelota", "pereza", "pijama", "pileta", "piñata", "prueba", "ráfaga", "rambla", "ranura", "rareza", "ribera", "sábana", "salida", "salina", "saliva", "saludo", "señora", "sílaba", "sirena", "subida", "tarima", "tijera", "utopía", "valija", "varita", "velada", "venida", "vicuña", "viñeta", "visita", "viveza"], "secret": "caleta", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(68,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576532,345600,1767922132,'stopped',1767576537,'{"language": "es", "level": "hard", "board": ["antena", "apatía", "banana", "baraja", "batuta", "bodega", "brecha", "cabina", "caleta", "caliza", "camisa", "cañada", "caseta", "casita", "casona", "cereza", "cobija", "colada", "colega", "cólera", "comida", "comuna", "conejo", "cuenta", "culata", "década", "decena", "dorada", "encina", "estela", "faceta", "gaceta", "grieta", "harina", "helada", "herida", "hilera", "huella", "lancha", "maceta", "madera", "maleza", "manada", "mañana", "manija", "marido", "marina", "médula", "meseta", "mezcla", "mirada", "modelo", "moneda", "morena", "mucosa", "muñeca", "natura", "nevera", "objeto", "ofensa", "oferta", "osadía", "paleta", "palito", "paloma", "papaya", "parada", "paraje", "pareja", "patata", "pereza", "picada", "picado", "piedra", "pileta", "poesía", "posada", "puerta", "puesta", "pureza", "quinta", "rambla", "ranura", "receta", "retina", "ribera", "rienda", "ruleta", "rutina", "saliva", "sierra", "sílaba", "sirena", "subida", "tarifa", "túnica", "tutela", "valija", "viñeta", "vuelta"], "secret": "colada", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(69,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576542,345600,1767922142,'stopped',1767576547,'{"language": "es", "level": "hard", "board": ["abrazo", "andino", "bajito", "barata", "barato", "barniz", "barrio", "básico", "batido", "bonito", "calado", "caliza", "camada", "cambio", "camino", "cariño", "casero", "ciervo", "cívico", "código", "colado", "cómico", "comida", "comino", "cuarzo", "cupido", "dañino", "decano", "embudo", "engaño", "espino", "estilo", "felino", "finito", "flanco", "fluido", "ganado", "gemelo", "gótico", "gusano", "hamaca", "hocico", "íntimo", "jurado", "lavado", "lírico", "lógico", "maduro", "mágico", "mañana", "manija", "marido", "médico", "medida", "mirada", "mítico", "molino", "morado", "motivo", "nevado", "octavo", "olvido", "óptico", "pálido", "palito", "partir", "patada", "patrio", "pecado", "penoso", "perico", "pleito", "puñado", "racimo", "rancio", "rápido", "rastro", "rayado", "recado", "redada", "regazo", "reparo", "rosado", "sonido", "sufijo", "tamaño", "teatro", "tejado", "teñido", "tierno", "típico", "tirano", "tópico", "vaciar", "válido", "variar", "velero", "verano", "viñedo", "zapato"], "secret": "caliza", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(70,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576552,345600,1767922152,'stopped',1767576557,'{"language": "es", "level": "hard", "board": ["agitar", "agosto", "ahogar", "aislar", "alarde", "alejar", "alojar", "anoche", "anotar", "apelar", "arriba", "asesor", "astral", "ateneo", "ayudar", "azúcar", "barrer", "barrio", "bastón", "bondad", "cambio", "carbón", "cárcel", "carril", "castor", "casual", "cereal", "cerezo", "cerrar", "cierto", "clavar", "cobrar", "cocido", "corral", "correa", "correr", "cortar", "cortés", "cuadro", "cuarzo", "cubrir", "cuerdo", "cumbia", "cursar", "deudor", "dorsal", "emitir", "evadir", "fallar", "fervor", "feudal", "filial", "fiscal", "fortín", "frenar", "fundir", "gloria", "hervir", "hierro", "horror", "hostil", "imitar", "jornal", "lineal", "llorar", "lumbar", "mantel", "manual", "mártir", "normal", "ocupar", "orador", "pastor", "perder", "perico", "pintor", "placer", "porqué", "portal", "póster", "querer", "radial", "recaer", "restar", "reunir", "sentir", "serial", "servir", "suéter", "surgir", "torcer", "tragar", "tumbar", "ubicar", "umbral", "verdad", "verter", "vestir", "virrey", "vulgar"], "secret": "ubicar", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(71,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576562,345600,1767922162,'stopped',1767576567,'{"language": "es", "level": "hard", "board": ["acabar", "acatar", "acceso", "acción", "acusar", "alejar", "amplio", "animar", "asador", "asedio", "asesor", "astral", "atajar", "atraer", "avería", "barrer", "borrar", "caimán", "cañada", "cantón", "cárcel", "caudal", "censor", "colgar", "cordón", "corral", "correo", "correr", "cortés", "crecer", "crimen", "cubrir", "cuerda", "cuidar", "deidad", "deudor", "dictar", "dormir", "eludir", "enviar", "erigir", "evadir", "exigir", "filial", "fingir", "floral", "genial", "gestor", "global", "gritar", "hervir", "hostal", "hundir", "labial", "lector", "listón", "llamar", "llegar", "lograr", "luchar", "maldad", "manual", "máster", "matriz", "mental", "mortal", "narrar", "paliar", "palito", "pasivo", "pastor", "patear", "patrio", "piedad", "pintor", "placer", "plagio", "póster", "postor", "precio", "predio", "prever", "pulsar", "quedar", "quemar", "querer", "ración", "rector", "restar", "salmón", "sandía", "sector", "senior", "sensor", "surgir", "taller", "tender", "tratar", "trepar", "verter"], "secret": "fingir", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(72,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576572,345600,1767922172,'stopped',1767576577,'{"language": "es", "level": "hard", "board": ["abadía", "acatar", "acoger", "acudir", "agotar", "aliado", "animal", "animar", "anular", "arroba", "asesor", "asumir", "atajar", "ataque", "atraer", "avisar", "azotea", "bailar", "bienal", "billar", "brutal", "callar", "calmar", "cantor", "castor", "caudal", "causal", "cebada", "centro", "chocar", "cóndor", "contar", "cráter", "crecer", "debate", "deudor", "dictar", "doblar", "elegir", "erigir", "etanol", "feudal", "forjar", "fundar", "gentil", "germen", "gestor", "grande", "gritar", "inicio", "irreal", "jersey", "juicio", "juzgar", "llover", "marcar", "mártir", "mentón", "mentor", "mortal", "neutro", "omitir", "orador", "osadía", "parada", "partir", "pedazo", "pelaje", "perder", "perdiz", "perico", "pincel", "pintor", "portal", "postal", "póster", "quitar", "rendir", "reunir", "sellar", "sensor", "sereno", "servir", "surgir", "tender", "tentar", "tratar", "tumbar", "ubicar", "umbral", "unidad", "uranio", "vencer", "vender", "venida", "verbal", "verdad", "vestir", "virrey", "visual"], "secret": "atajar", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(73,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576582,345600,1767922182,'stopped',1767576587,'{"language": "es", "level": "hard", "board": ["abrigo", "acento", "amparo", "armado", "asalto", "bajito", "barato", "blando", "búfalo", "casino", "cerezo", "ciento", "colado", "comino", "cómodo", "conejo", "corcho", "cuando", "cuarto", "cuenco", "cupido", "dañino", "decano", "delito", "desvío", "divino", "electo", "embudo", "equipo", "escaño", "estaño", "filtro", "finito", "fresno", "fulano", "futuro", "gancho", "gusano", "halago", "helado", "jurado", "lavado", "lejano", "ligado", "llanta", "llanto", "marido", "masivo", "mérito", "metano", "método", "minero", "mínimo", "minuto", "morado", "músico", "nativo", "nevado", "novato", "objeto", "océano", "octavo", "olfato", "olvido", "órgano", "pájaro", "páramo", "pasado", "pasito", "pedazo", "pelado", "peludo", "perico", "picado", "pleito", "previo", "pronto", "puerto", "quinto", "rayado", "rebaño", "recibo", "relato", "remoto", "repaso", "rígido", "rodado", "sótano", "subida", "sujeto", "tamaño", "tejido", "tierno", "tocino", "torneo", "urbano", "verano", "viento", "visado", "zapato"], "secret": "perico", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(74,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576592,345600,1767922192,'stopped',1767576597,'{"language": "es", "level": "hard", "board": ["abrigo", "aliado", "amparo", "armado", "arribo", "bajito", "cajero", "calado", "calcio", "casero", "casino", "cereza", "cerezo", "chorro", "cierto", "cívico", "código", "cómico", "dañino", "debajo", "decano", "delito", "dorado", "enfado", "enredo", "entero", "espino", "estero", "estilo", "ganado", "gremio", "gusano", "halago", "helado", "herida", "lavabo", "macizo", "mágico", "marido", "marino", "máximo", "menudo", "mesero", "modelo", "molino", "nativo", "neutro", "nocivo", "noveno", "óptico", "pájaro", "pálido", "parado", "parejo", "pasito", "pasivo", "pecado", "pedazo", "pedido", "pelado", "penoso", "perito", "pleito", "pronto", "pulido", "racimo", "rápido", "recelo", "recibo", "regalo", "relevo", "reposo", "resina", "rizado", "rostro", "secado", "seguro", "senado", "sereno", "severo", "sobrio", "sólido", "suegro", "sufijo", "sujeto", "tarifa", "tejado", "tejido", "tercio", "tiempo", "tierno", "tirano", "torero", "vacuno", "valido", "válido", "velero", "veneno", "verano", "zapato"], "secret": "macizo", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(75,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576602,345600,1767922202,'stopped',1767576607,'{"language": "es", "level": "hard", "board": ["bajito", "balada", "banana", "barato", "basada", "bombeo", "cabaña", "cabeza", "cabida", "cabina", "cadena", "cadera", "calado", "cálido", "caliza", "calmar", "camada", "camión", "camisa", "campus", "cancha", "cansar", "cantón", "cantor", "capote", "carbón", "careta", "caries", "cariño", "carnet", "casado", "casino", "casual", "caucho", "causal", "caviar", "centro", "cínico", "cobija", "comida", "corcho", "correa", "correo", "cotejo", "cráneo", "cuando", "cuerno", "culata", "cupido", "delito", "dorada", "dorado", "facial", "ganado", "gancho", "harina", "lancha", "lápida", "laurel", "lavado", "manada", "manejo", "manija", "mantel", "marido", "marino", "martes", "mítico", "molino", "narrar", "nativo", "pactar", "palito", "pánico", "parada", "parche", "pareja", "parejo", "pasado", "pasión", "pasito", "pasiva", "patada", "payaso", "pulido", "racimo", "rareza", "salida", "salina", "saludo", "saqueo", "sonido", "sorteo", "sureño", "taller", "tarifa", "tímido", "valija", "venado", "virrey"], "secret": "comida", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(76,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576612,345600,1767922212,'stopped',1767576617,'{"language": "es", "level": "hard", "board": ["abuelo", "aliado", "amparo", "ángulo", "anillo", "antaño", "apogeo", "armado", "asunto", "barrio", "batido", "boceto", "bombeo", "botero", "brillo", "cajero", "calado", "cálido", "casado", "centro", "cerezo", "cierro", "ciervo", "colado", "criado", "cuando", "cuatro", "cuñado", "dañino", "decoro", "devoto", "dinero", "diseño", "empeño", "empleo", "entero", "escaso", "escudo", "espeso", "estero", "fierro", "gemelo", "género", "grillo", "helado", "hombro", "huerto", "húmedo", "macizo", "maduro", "manejo", "marido", "menudo", "minero", "minuto", "modelo", "moreno", "nervio", "neutro", "nevera", "obrero", "oscuro", "pálido", "payaso", "pecado", "picado", "racimo", "rapero", "rebaño", "recado", "recelo", "receso", "remate", "reparo", "reposo", "romero", "rosado", "secado", "sensor", "sereno", "sondeo", "sueldo", "sujeto", "sureño", "tamaño", "teatro", "tejado", "teñido", "trecho", "turbio", "vacuno", "vector", "velero", "veneno", "viento", "viñedo", "viñeta", "vivero", "vocero", "zócalo"], "secret": "pálido", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(77,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576622,345600,1767922222,'stopped',1767576627,'{"language": "es", "level": "hard", "board": ["armada", "arriba", "avería", "barata", "basada", "bobina", "boleta", "cabaña", "cabeza", "cabida", "cadena", "cadera", "camada", "cámara", "camisa", "cañada", "careta", "caseta", "célula", "cocina", "colina", "comida", "corona", "culata", "dilema", "dorada", "enzima", "ermita", "espera", "espina", "estaca", "estela", "estima", "fatiga", "flauta", "fuerza", "gaceta", "galera", "gorila", "hamaca", "hazaña", "helada", "ladera", "lancha", "lápida", "litera", "lógica", "maceta", "madera", "maleta", "maleza", "manada", "mancha", "manija", "marina", "medida", "meseta", "mesita", "mirada", "moneda", "morada", "morena", "navaja", "nevera", "nómina", "oleada", "órbita", "paella", "paloma", "parada", "paraje", "pareja", "pasiva", "patria", "payaso", "pileta", "piñata", "pirata", "planta", "plasma", "puerta", "pureza", "rambla", "rareza", "redada", "ribera", "rutina", "sabana", "saliva", "semana", "siesta", "sílaba", "sirena", "tambor", "tarifa", "toalla", "valija", "velada", "vereda", "vuelta"], "secret": "ermita", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(78,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576632,345600,1767922232,'stopped',1767576637,'{"language": "es", "level": "hard", "board": ["acabar", "actual", "acusar", "añadir", "atacar", "atraer", "barrer", "barrio", "brutal", "burlar", "cabida", "cabina", "camino", "captar", "cargar", "caries", "carnet", "cartel", "cartón", "casino", "casona", "caudal", "causal", "censor", "cerezo", "clamor", "colgar", "collar", "convoy", "corral", "correr", "cortés", "cráter", "cuidar", "cursar", "dental", "doctor", "emular", "exigir", "factor", "fervor", "feudal", "firmar", "fiscal", "flotar", "forjar", "formal", "forzar", "hallar", "harina", "honrar", "hundir", "ilegal", "lector", "llover", "maldad", "mantel", "marfil", "margen", "marido", "martes", "matriz", "mentor", "morder", "narrar", "paleta", "palmar", "páramo", "parque", "partir", "pasión", "perder", "pescar", "pillar", "pintor", "placer", "portal", "poseer", "postal", "postor", "rancio", "recaer", "rector", "rendir", "sabana", "saldar", "salida", "salmón", "salvar", "serial", "servir", "soltar", "suéter", "suplir", "taller", "tardío", "torcer", "varita", "vector", "vibrar"], "secret": "llover", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(79,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576642,345600,1767922242,'stopped',1767576647,'{"language": "es", "level": "hard", "board": ["antena", "apatía", "atleta", "bajada", "banana", "basura", "batida", "boleta", "boleto", "cabeza", "cadera", "calcio", "caleta", "caliza", "camisa", "canela", "careta", "casona", "cereza", "chispa", "ciento", "cocina", "colada", "colina", "compra", "comuna", "conejo", "contra", "correa", "cripta", "cuadra", "cuenta", "culata", "encina", "escala", "escena", "esfera", "espada", "estaca", "estela", "fiesta", "gaceta", "galera", "gorila", "grieta", "harina", "huella", "lámina", "maceta", "maleta", "maleza", "manera", "manija", "marina", "medida", "melena", "mezcla", "mirada", "moneda", "morena", "moreno", "música", "nación", "nevera", "niñera", "novela", "noveno", "pareja", "pascua", "pasito", "pereza", "pijama", "póliza", "posada", "puerta", "puesta", "quinta", "rebaja", "receta", "resina", "ribera", "ruleta", "salina", "saliva", "sandía", "señora", "sierra", "sirena", "tapete", "tarifa", "tarima", "teoría", "torero", "túnica", "valija", "varita", "velero", "vereda", "visita", "viveza"], "secret": "chispa", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(80,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576652,345600,1767922252,'stopped',1767576657,'{"language": "es", "level": "hard", "board": ["ahogar", "añadir", "animal", "apagar", "apelar", "asador", "barril", "bondad", "brutal", "cantar", "cantor", "cargar", "cartón", "caudal", "censor", "cereal", "chaval", "chófer", "cóctel", "cóndor", "contar", "copiar", "cortar", "coyote", "dental", "deudor", "dormir", "dorsal", "elegir", "emular", "erigir", "facial", "fingir", "gentil", "germen", "global", "gustar", "honrar", "hostil", "hundir", "irreal", "jornal", "lector", "lineal", "llover", "manjar", "mártir", "máster", "mástil", "mediar", "mental", "mentor", "menudo", "montar", "motivo", "motriz", "narrar", "omitir", "operar", "orador", "partir", "pensar", "pincel", "pintar", "pintor", "plural", "portal", "poseer", "postal", "póster", "predio", "quedar", "radial", "rendir", "rodear", "rojizo", "sector", "seguir", "senior", "sentir", "serial", "servir", "social", "sostén", "sufrir", "surgir", "tentar", "tragar", "trepar", "vector", "vender", "venida", "verdad", "vereda", "verter", "vestir", "viajar", "vibrar", "vocero", "volver"], "secret": "postal", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(81,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576662,345600,1767922262,'stopped',1767576667,'{"language": "es", "level": "hard", "board": ["alguno", "andino", "atraco", "bajito", "barato", "bélico", "bonito", "cajero", "camino", "caries", "casado", "casero", "casino", "cierto", "cívico", "cocido", "colado", "colina", "comité", "comuna", "conejo", "conteo", "cordón", "correa", "correo", "dañino", "dorado", "entero", "evento", "finito", "físico", "fluido", "formar", "gancho", "hombre", "humano", "lanzar", "largar", "latido", "látigo", "ligado", "lírico", "lógico", "manada", "manejo", "manija", "marido", "marina", "marino", "masivo", "médico", "mérito", "mesero", "minuto", "modelo", "molino", "morado", "morena", "moreno", "motivo", "movida", "nocivo", "novato", "noveno", "páramo", "pasito", "pasivo", "pedido", "pesado", "plagio", "pulido", "rápido", "rayado", "recibo", "relevo", "rígido", "rizado", "rojizo", "romero", "rosado", "rostro", "severo", "sólido", "sondeo", "sonoro", "sótano", "sufijo", "sujeto", "tamaño", "tejido", "teñido", "tímido", "tocino", "torero", "torneo", "tóxico", "valido", "viento", "vinilo", "zapato"], "secret": "tocino", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(82,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576672,345600,1767922272,'stopped',1767576677,'{"language": "es", "level": "hard", "board": ["acoger", "acudir", "anotar", "apoyar", "asumir", "atacar", "bailar", "cabeza", "cabina", "cadena", "calado", "calcio", "cambio", "canela", "cartel", "cartón", "caseta", "casual", "ceniza", "cereal", "chaval", "chófer", "clavar", "colgar", "corral", "correr", "cursar", "deidad", "dental", "deudor", "dictar", "eludir", "evadir", "faceta", "facial", "faltar", "fértil", "fervor", "feudal", "filial", "filmar", "flotar", "galera", "gastar", "gestor", "halcón", "harina", "hostal", "jornal", "labial", "lanzar", "largar", "lengua", "llover", "luchar", "maceta", "manera", "manija", "mantel", "manual", "mártir", "matriz", "mentir", "mentón", "mentor", "nación", "ocupar", "pactar", "padrón", "palmar", "papaya", "pascua", "pasear", "pasiva", "pasivo", "patata", "patear", "pedido", "piedad", "pincel", "poseer", "postal", "postor", "pulgar", "pulsar", "rancio", "ranura", "rastro", "rector", "rodear", "salina", "saltar", "sartén", "sentir", "surgir", "tender", "textil", "valido", "vestir", "vulgar"], "secret": "acoger", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(83,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576682,345600,1767922282,'stopped',1767576687,'{"language": "es", "level": "hard", "board": ["acento", "activo", "ámbito", "bajito", "boceto", "boleto", "bonito", "calcio", "camino", "cáñamo", "casado", "casero", "casino", "caucho", "celoso", "centro", "cerezo", "charco", "ciento", "ciervo", "cocido", "código", "cómico", "comino", "cómodo", "conejo", "conteo", "corcho", "correo", "cotejo", "cuadro", "cuando", "cuarto", "cuatro", "cuello", "cuenta", "cuento", "cuerno", "cuerpo", "cuervo", "cuñado", "cupido", "débito", "decoro", "delito", "dentro", "dinero", "electo", "elenco", "eterno", "evento", "exento", "exilio", "finito", "hierro", "hocico", "huerto", "humano", "juicio", "lejano", "léxico", "lucero", "marino", "mesero", "moreno", "pánico", "patrio", "pedido", "perito", "pulido", "quieto", "rápido", "receso", "recreo", "remoto", "riesgo", "rodado", "romero", "ropero", "severo", "sólido", "sonoro", "sueldo", "suelto", "sujeto", "tácito", "tamaño", "tejido", "teñido", "tiempo", "tierno", "torero", "tóxico", "trecho", "vecino", "velero", "veneno", "viento", "vuelco", "zócalo"], "secret": "patrio", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(84,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576692,345600,1767922292,'stopped',1767576697,'{"language": "es", "level": "hard", "board": ["armada", "bajito", "barata", "basada", "bocado", "boleto", "botero", "cabida", "calado", "cañada", "casado", "cerezo", "cocido", "comino", "corcho", "correa", "correo", "cuerno", "debajo", "década", "dorada", "dorado", "efecto", "empleo", "enfado", "engaño", "enredo", "espejo", "espino", "estaca", "estaño", "fulano", "ganado", "gancho", "garaje", "golpeo", "gusano", "hazaña", "helada", "helado", "herida", "humano", "iguana", "jugada", "lavabo", "lavado", "legado", "lejano", "ligado", "mérito", "minuto", "morada", "morado", "músico", "nevada", "nevado", "océano", "oleada", "óptico", "óptimo", "órgano", "página", "pájaro", "palomo", "paraje", "páramo", "pasado", "patrio", "pedazo", "pedido", "pepino", "perico", "perito", "pesado", "pijama", "pirata", "precio", "pulido", "puñado", "rapero", "recado", "recelo", "regalo", "regazo", "relato", "reparo", "repaso", "rizado", "romero", "rosado", "sureño", "tejado", "tercio", "tirano", "tópico", "turbio", "urbano", "valido", "válido", "velada"], "secret": "dorado", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(85,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576702,345600,1767922302,'stopped',1767576707,'{"language": "es", "level": "hard", "board": ["alabar", "anular", "asador", "avatar", "bailar", "bastón", "bienal", "buscar", "cabida", "cambio", "camino", "cancha", "cantón", "cantor", "captar", "cargar", "carril", "cartel", "casado", "casual", "caudal", "centro", "chaval", "chocar", "cóctel", "cóndor", "correo", "costar", "dentro", "editor", "eludir", "emitir", "enviar", "erigir", "evitar", "facial", "factor", "fallar", "faraón", "fervor", "festín", "filial", "filmar", "fiscal", "formal", "fundir", "gastar", "gentil", "gestor", "grabar", "hervir", "hostal", "hundir", "irreal", "jaguar", "jardín", "jornal", "laurel", "lector", "llover", "maldad", "mástil", "morder", "mortal", "néctar", "normal", "omitir", "pactar", "parada", "parche", "partir", "perdiz", "pincel", "pintar", "pintor", "placer", "postal", "póster", "postor", "postre", "pulmón", "ranura", "reinar", "rencor", "rendir", "restar", "romper", "rostro", "saldar", "sellar", "senado", "sentar", "sentir", "serial", "sonido", "suéter", "tender", "textil", "tumbar", "verdad"], "secret": "caudal", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(86,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576712,345600,1767922312,'stopped',1767576717,'{"language": "es", "level": "hard", "board": ["abasto", "abrigo", "activo", "aduana", "agrado", "amparo", "anillo", "armado", "arribo", "arroyo", "astuto", "atraso", "bajada", "barato", "batido", "bélico", "blando", "bocado", "calado", "calcio", "camino", "cáñamo", "casado", "caucho", "cebada", "coloso", "comino", "correo", "cotejo", "cuervo", "debajo", "decano", "delito", "devoto", "dorado", "enfado", "escaño", "espeso", "esposo", "estaño", "famoso", "felino", "ganado", "gancho", "gemelo", "halago", "hígado", "jugoso", "jurado", "lavabo", "legado", "lejano", "macizo", "menudo", "mérito", "metano", "morada", "morado", "moreno", "movida", "nervio", "nevado", "novato", "océano", "odioso", "óptico", "óptimo", "pájaro", "parado", "parejo", "pasado", "pelado", "peludo", "perico", "pesado", "pleito", "puerto", "quieto", "rebaño", "receso", "regazo", "relato", "reparo", "reposo", "rodado", "sereno", "sólido", "sureño", "tamaño", "tejado", "tercio", "tirano", "tópico", "torero", "torneo", "trueno", "uranio", "urbano", "velero", "visado"], "secret": "caucho", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(87,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576722,345600,1767922322,'stopped',1767576727,'{"language": "es", "level": "hard", "board": ["acción", "alivio", "ámbito", "arribo", "ártico", "astuto", "bajito", "básico", "batido", "bocado", "bonito", "cálido", "casero", "casino", "cerezo", "cierto", "cocido", "código", "colado", "cómico", "comino", "cómodo", "conejo", "correo", "cotejo", "cuando", "cuarzo", "cuerdo", "cúmulo", "decano", "delito", "desvío", "devoto", "diario", "dibujo", "dinero", "diseño", "empero", "engaño", "enredo", "espeso", "estero", "felino", "finito", "físico", "ganado", "gemelo", "golpeo", "gótico", "herida", "inciso", "látigo", "lógico", "mágico", "médico", "menudo", "mérito", "mesero", "método", "minuto", "mítico", "molino", "motivo", "olvido", "pálido", "palito", "pánico", "pasito", "pecado", "pelado", "pepino", "perito", "pesado", "pleito", "recado", "regalo", "relato", "relevo", "secado", "seguro", "serial", "sólido", "sonido", "sonoro", "sótano", "sueldo", "tardío", "templo", "tiempo", "tierno", "típico", "tópico", "torero", "valido", "vecino", "venado", "veneno", "verano", "vinilo", "visado"], "secret": "sonido", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(88,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576732,345600,1767922332,'stopped',1767576737,'{"language": "es", "level": "hard", "board": ["actual", "agotar", "aislar", "animal", "astral", "basada", "bastón", "bestia", "bienal", "cactus", "cadera", "caleta", "campus", "cansar", "cantar", "cantor", "captar", "carnet", "carril", "cartel", "cartón", "casado", "casino", "casual", "caudal", "clamor", "cobrar", "colada", "corral", "costar", "dental", "diseño", "emitir", "factor", "fallar", "fatiga", "fértil", "fervor", "fichar", "filial", "filmar", "firmar", "física", "formal", "fortín", "gastar", "germen", "gestor", "gustar", "hervir", "horror", "hostal", "inútil", "juzgar", "largar", "laurel", "librar", "manjar", "mantel", "marcha", "marina", "mártir", "mástil", "mental", "millar", "minero", "mortal", "normal", "omitir", "padrón", "paella", "pascua", "pasito", "pastor", "patear", "pensar", "pintar", "pintor", "postal", "postor", "quemar", "quitar", "rastro", "romper", "senior", "serial", "social", "sostén", "suéter", "tablón", "táctil", "taller", "tambor", "tentar", "verbal", "verdad", "verter", "viajar", "virtud", "visual"], "secret": "casado", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(89,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576742,345600,1767922342,'stopped',1767576747,'{"language": "es", "level": "hard", "board": ["acento", "alumno", "amparo", "ángulo", "anhelo", "bajito", "básico", "bocado", "boceto", "bombeo", "botero", "cajero", "cambio", "camino", "cañada", "cariño", "casero", "caucho", "celoso", "centro", "cerezo", "chorro", "cocido", "cólera", "cómico", "comino", "cómodo", "conejo", "conteo", "corcho", "cotejo", "cuadro", "cuarzo", "cuatro", "cuello", "decano", "delito", "dentro", "desvío", "enredo", "entero", "fierro", "filtro", "finito", "físico", "ganado", "género", "golpeo", "grillo", "helado", "legado", "ligero", "lucero", "lujoso", "manejo", "molino", "morado", "neutro", "objeto", "pasito", "pasivo", "pecado", "perico", "pesado", "pueblo", "pulido", "quieto", "rapero", "rastro", "rayado", "recado", "recibo", "relevo", "reparo", "repaso", "rizado", "ropero", "rosado", "rostro", "seguro", "severo", "sólido", "sondeo", "sonoro", "suceso", "sueldo", "sujeto", "sureño", "teatro", "tejido", "teñido", "tercio", "tocino", "trueno", "valido", "vecino", "venado", "veneno", "viñedo", "zócalo"], "secret": "delito", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(90,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576752,345600,1767922352,'stopped',1767576757,'{"language": "es", "level": "hard", "board": ["abismo", "abrigo", "agrado", "amparo", "arribo", "áspero", "atraco", "atraso", "básico", "batido", "bélico", "botero", "bronco", "calado", "celoso", "cínico", "cómico", "cómodo", "criado", "dañino", "débito", "décimo", "dentro", "dibujo", "dorado", "enfado", "enredo", "ensayo", "espino", "estaño", "estero", "estilo", "exceso", "felino", "fluido", "fresno", "gótico", "hábito", "herido", "hierro", "hígado", "huerto", "íntimo", "júbilo", "látigo", "lejano", "marido", "médico", "mérito", "metano", "método", "mítico", "morada", "motivo", "nocivo", "olfato", "órgano", "parejo", "pasivo", "pecado", "pedido", "pelado", "peludo", "perito", "pleito", "previo", "rápido", "rebaño", "recado", "recibo", "relevo", "reparo", "retiro", "rosado", "rostro", "senado", "sésamo", "severo", "sólido", "sorteo", "sótano", "sufijo", "tardío", "teatro", "tejado", "tejido", "templo", "tercio", "tiempo", "tímido", "típico", "torneo", "tóxico", "trueno", "urbano", "velero", "verano", "vinilo", "vocero", "zapato"], "secret": "tejido", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(91,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576762,345600,1767922362,'stopped',1767576767,'{"language": "es", "level": "hard", "board": ["abuela", "aduana", "arroba", "balada", "banana", "baraja", "barrio", "basada", "basura", "bobina", "bodega", "cabida", "cabina", "cadete", "caleta", "camino", "camisa", "cañada", "cariño", "caseta", "casita", "colada", "cólera", "colina", "comida", "corona", "correa", "cuenca", "culata", "cumbia", "dureza", "enzima", "estela", "estima", "fiesta", "garaje", "genoma", "hamaca", "harina", "herida", "jugada", "ladera", "maceta", "maleta", "maleza", "manada", "mañana", "mancha", "manera", "manija", "marfil", "marido", "marina", "marino", "médula", "medusa", "melena", "meseta", "morena", "movida", "mucosa", "ojeada", "óptica", "paella", "paleta", "paloma", "parada", "paraje", "pareja", "parejo", "pasado", "pastor", "patata", "patria", "pelota", "peluca", "pepino", "picada", "piedra", "pileta", "piñata", "pirata", "prueba", "pupila", "pureza", "ranura", "rareza", "redada", "reseña", "retina", "rotura", "sabana", "salida", "saliva", "sandía", "sequía", "tarifa", "tierra", "tónica", "valija"], "secret": "médula", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(92,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576772,345600,1767922372,'stopped',1767576777,'{"language": "es", "level": "hard", "board": ["acabar", "acatar", "acusar", "asesor", "atraer", "avatar", "azúcar", "banana", "bienal", "cabeza", "cadera", "cadete", "caimán", "calcio", "caleta", "camada", "canela", "cantor", "careta", "casero", "caseta", "castor", "caucho", "causal", "caviar", "censor", "cereal", "ciudad", "cóndor", "contra", "copiar", "corona", "cuidar", "culata", "decena", "deidad", "delito", "desear", "educar", "eficaz", "empuje", "enviar", "faceta", "feudal", "fiscal", "frenar", "genial", "hablar", "halcón", "helada", "hervir", "ilegal", "lanzar", "laurel", "lineal", "llegar", "llevar", "maceta", "maldad", "manada", "manera", "manual", "mentor", "narrar", "palmar", "palomo", "papaya", "parado", "pareja", "pasado", "pasear", "patrón", "pelear", "pereza", "piedad", "pillar", "plural", "poseer", "postal", "postor", "privar", "pulgar", "pulsar", "radial", "recaer", "rencor", "saludo", "sandía", "seguir", "sellar", "senior", "serial", "social", "taller", "tambor", "umbral", "valija", "vender", "venida", "verbal"], "secret": "azúcar", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(93,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576782,345600,1767922382,'stopped',1767576787,'{"language": "es", "level": "hard", "board": ["activo", "agosto", "agrado", "ahorro", "alumno", "arriba", "arribo", "ártico", "bajito", "bocado", "cálido", "camino", "cariño", "casino", "cerezo", "cierro", "cierto", "cínico", "cívico", "cocido", "código", "colado", "cómico", "comino", "cuarzo", "cuello", "cuervo", "décimo", "divino", "dorado", "empeño", "engaño", "enredo", "espino", "estilo", "exceso", "físico", "fluido", "ganado", "gancho", "gótico", "gusano", "halcón", "herido", "hocico", "íntimo", "lavado", "macizo", "maduro", "marido", "masivo", "médico", "mínimo", "morado", "motivo", "nativo", "octavo", "olfato", "óptico", "pálido", "palomo", "pánico", "parada", "parado", "pasivo", "patada", "patrio", "payaso", "pelado", "penoso", "perico", "pesado", "pleito", "póliza", "precio", "puesto", "rápido", "recado", "regalo", "relato", "riesgo", "rígido", "rizado", "rosado", "sótano", "sufijo", "tamaño", "tarifa", "templo", "teñido", "tiempo", "tímido", "típico", "tirano", "tóxico", "urbano", "vacuno", "válido", "vecino", "zapato"], "secret": "patrio", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(94,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576792,345600,1767922392,'stopped',1767576797,'{"language": "es", "level": "hard", "board": ["aduana", "altura", "anemia", "banana", "batida", "bebida", "cabaña", "cabeza", "cabina", "caleta", "camada", "cámara", "cañada", "canela", "careta", "caries", "caseta", "cebada", "cédula", "célula", "ceniza", "charla", "cloaca", "colada", "cólera", "colina", "comida", "correa", "cripta", "cubrir", "cuenta", "culata", "cumbia", "demora", "deriva", "encima", "enlace", "espera", "espina", "estela", "estima", "excusa", "faceta", "figura", "galera", "gloria", "harina", "helada", "huelga", "huella", "jugada", "jungla", "laguna", "lámina", "lápida", "lengua", "lírica", "lluvia", "madera", "maleta", "manada", "manera", "marina", "medida", "mejora", "melena", "mesita", "mirada", "moneda", "paella", "paloma", "papaya", "pareja", "pascua", "pasiva", "pelota", "pereza", "picada", "pierna", "piñata", "pirata", "posada", "prenda", "prisma", "prueba", "pupila", "receta", "redada", "reseña", "rienda", "rutina", "sabana", "sábana", "salida", "salina", "sílaba", "tarifa", "tarima", "tierra", "velada"], "secret": "pareja", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(95,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576802,345600,1767922402,'stopped',1767576807,'{"language": "es", "level": "hard", "board": ["activo", "agrado", "águila", "armada", "basada", "básico", "batida", "batido", "bélico", "bocado", "bocina", "camada", "camino", "camisa", "ceniza", "cínico", "cívico", "cocido", "cómico", "comino", "comuna", "copiar", "cuñado", "cupido", "décima", "deriva", "espino", "estilo", "fatiga", "felino", "filial", "física", "físico", "fluido", "gótico", "hocico", "inciso", "júbilo", "lavado", "lesión", "lógico", "marido", "marino", "médico", "medida", "mérito", "mesita", "metano", "mínimo", "mirada", "misión", "mítico", "molino", "moneda", "movida", "músico", "nevado", "nómina", "pájaro", "palito", "pasión", "pasiva", "pasivo", "pecado", "pedazo", "pedido", "pepino", "perico", "picado", "póliza", "pulido", "recién", "regalo", "reparo", "resina", "rígido", "sabana", "salina", "sátira", "secado", "semana", "senado", "sereno", "sólido", "sonido", "sonoro", "sótano", "tarima", "tejado", "tejido", "templo", "teñido", "tocino", "tónica", "valido", "válido", "velada", "veneno", "venida", "visado"], "secret": "copiar", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(96,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576812,345600,1767922412,'stopped',1767576817,'{"language": "es", "level": "hard", "board": ["aliado", "ámbito", "andino", "armado", "ártico", "atraco", "barrio", "básico", "bebida", "bélico", "boleto", "bolita", "cabida", "cabina", "cajero", "calado", "caliza", "camino", "camisa", "cáñamo", "caries", "casado", "cerezo", "cesión", "cívico", "cocina", "códice", "cómico", "comino", "débito", "décimo", "delito", "divisa", "encima", "equipo", "escaso", "escudo", "estilo", "faraón", "finito", "física", "físico", "fusión", "ganado", "gótico", "hábito", "halago", "helado", "hélice", "hígado", "inciso", "júbilo", "léxico", "lírica", "manejo", "marino", "máximo", "menudo", "mérito", "mesita", "método", "mínimo", "minuto", "molino", "morado", "nativo", "nocivo", "olvido", "óptico", "pánico", "parado", "pasado", "pasito", "pedazo", "peludo", "pepino", "perico", "póliza", "racimo", "rápido", "rastro", "recibo", "rodado", "sábado", "salida", "sátira", "senado", "sésamo", "sonido", "sufijo", "tácito", "tamaño", "tarima", "típico", "tocino", "tópico", "valido", "válido", "vecino", "vinilo"], "secret": "ártico", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(97,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576822,345600,1767922422,'stopped',1767576827,'{"language": "es", "level": "hard", "board": ["abrigo", "andino", "ártico", "bajito", "barato", "barrio", "batido", "boceto", "bocina", "bolita", "cabaña", "cadena", "cadera", "cajero", "calado", "calcio", "caliza", "camino", "camión", "camisa", "cañada", "cantor", "carbón", "caries", "cariño", "casino", "castor", "caucho", "cerezo", "cínico", "cívico", "colina", "cómico", "cuanto", "cuarto", "cupido", "dañino", "décimo", "delito", "divino", "estero", "finito", "gótico", "hábito", "herida", "herido", "íntimo", "latido", "lógico", "macizo", "maduro", "mágico", "manada", "manejo", "manija", "marido", "marina", "mesero", "mesita", "método", "mínimo", "moreno", "motivo", "nativo", "nocivo", "óptico", "palito", "pánico", "parado", "pasado", "pasito", "pasiva", "pasivo", "pedazo", "perico", "perito", "picado", "pulido", "racimo", "ración", "rancho", "recado", "resina", "rígido", "salida", "saqueo", "sátira", "senado", "sólido", "sonido", "tamaño", "tarifa", "típico", "tocino", "tóxico", "vacuno", "válido", "variar", "vecino", "visita"], "secret": "recado", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(98,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576832,345600,1767922432,'stopped',1767576837,'{"language": "es", "level": "hard", "board": ["activo", "aliado", "ámbito", "asesor", "balada", "barato", "barrio", "bonito", "cajero", "calcio", "cálido", "casado", "casino", "caucho", "celoso", "cínico", "cocido", "cotejo", "criado", "cuento", "cúmulo", "decoro", "delito", "devoto", "ensayo", "escaño", "eterno", "felino", "finito", "físico", "fresno", "fulano", "gancho", "helada", "helado", "humano", "inciso", "latido", "látigo", "lavabo", "lavado", "lírico", "marido", "médico", "menudo", "método", "mínimo", "morado", "motivo", "muñeco", "músico", "nativo", "órgano", "pájaro", "paleta", "pánico", "páramo", "pasivo", "patrio", "pecado", "pedazo", "pedido", "pelado", "pepino", "perico", "pesado", "picado", "pliego", "poncho", "posada", "precio", "precoz", "predio", "presto", "previo", "pueblo", "puerto", "puesto", "pulido", "puñado", "rapero", "rayado", "recado", "recelo", "receso", "recibo", "regalo", "regazo", "relato", "reposo", "rizado", "rostro", "salida", "secado", "senado", "sereno", "sonido", "típico", "urbano", "veneno"], "secret": "gancho", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(99,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576842,345600,1767922442,'stopped',1767576847,'{"language": "es", "level": "hard", "board": ["acatar", "agitar", "alabar", "avatar", "barata", "barrer", "bestia", "billar", "boleta", "bombón", "bonito", "borrar", "brutal", "buitre", "buscar", "callar", "cariño", "cártel", "censor", "colada", "colega", "collar", "compra", "contar", "conteo", "contra", "coraje", "corcho", "corona", "corral", "correa", "correo", "correr", "cortar", "deudor", "doblar", "doctor", "dorada", "dorado", "dormir", "dorsal", "evitar", "festín", "fingir", "forjar", "fortín", "forzar", "gastar", "gluten", "gratis", "hablar", "hervir", "hostal", "hostil", "irreal", "jornal", "llorar", "llover", "lograr", "mantel", "mártir", "mentor", "morada", "morder", "morena", "moreno", "narrar", "nervio", "nombre", "normal", "omitir", "parado", "parche", "partir", "pascua", "pastor", "pescar", "pintor", "porqué", "portar", "postor", "postre", "psique", "rector", "restar", "rosado", "rostro", "saltar", "sastre", "servir", "social", "soltar", "sombra", "sostén", "tambor", "tender", "torcer", "torero", "virtud", "volver"], "secret": "jornal", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(100,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576852,345600,1767922452,'stopped',1767576857,'{"language": "es", "level": "hard", "board": ["abonar", "asador", "asesor", "atraer", "barniz", "barrer", "barrio", "bondad", "camino", "cantor", "carnet", "caudal", "caviar", "celoso", "centro", "cerezo", "cerrar", "clamor", "contar", "copiar", "crecer", "cubrir", "desear", "desvío", "editor", "elegir", "eludir", "factor", "faltar", "fértil", "fervor", "feudal", "filtro", "forjar", "fundar", "gastar", "genial", "gestor", "grosor", "harina", "hernia", "hervir", "honrar", "horror", "llorar", "manija", "manjar", "mantel", "manual", "marido", "matriz", "mental", "mentir", "mentor", "morado", "morder", "omitir", "orador", "paliar", "parado", "partir", "pastor", "pelado", "peludo", "perder", "perico", "placer", "portar", "pulgar", "recreo", "rector", "remoto", "rendir", "restar", "romper", "saltar", "senado", "senior", "sensor", "sentar", "sereno", "soltar", "sondeo", "sufrir", "taller", "tardar", "teñido", "tentar", "tumbar", "vaciar", "vecino", "vector", "venado", "vencer", "vender", "vengar", "verbal", "verdad", "verter", "vestir"], "secret": "soltar", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(101,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576862,345600,1767922462,'stopped',1767576867,'{"language": "es", "level": "hard", "board": ["águila", "antena", "bajada", "balada", "bañera", "baraja", "barata", "basada", "basura", "bebida", "bolita", "cabina", "cadena", "caleta", "camisa", "cañada", "cancha", "careta", "caseta", "casita", "cebada", "ceniza", "cereza", "colada", "colega", "colina", "comuna", "cresta", "cuadra", "culata", "debate", "decena", "ermita", "faceta", "filete", "gaceta", "galera", "gorila", "helada", "herida", "hernia", "idioma", "ironía", "jugada", "laguna", "legado", "lírica", "litera", "maceta", "maleza", "mañana", "manera", "manual", "marina", "médula", "mejora", "meseta", "mesita", "moneda", "morada", "morena", "movida", "muñeca", "navaja", "nevada", "nevado", "ojeada", "palito", "papaya", "pascua", "pereza", "pileta", "pillar", "piñata", "pirata", "poesía", "póliza", "puesta", "pureza", "rareza", "receta", "resina", "ribera", "rienda", "rutina", "sábana", "salina", "sátira", "semana", "señora", "sequía", "sirena", "tarima", "túnica", "utopía", "valija", "varita", "verano", "viñeta", "visita"], "secret": "filete", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(102,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576872,345600,1767922472,'stopped',1767576877,'{"language": "es", "level": "hard", "board": ["abrazo", "acento", "acepto", "adulto", "afecto", "agosto", "agrado", "asedio", "atento", "atraso", "barrio", "básico", "calado", "cáñamo", "casado", "casero", "casino", "charco", "chorro", "ciervo", "cocido", "código", "colado", "cómodo", "cráneo", "criado", "cuadro", "cuando", "cuanto", "cuello", "cuenco", "cuenta", "cuento", "cuerdo", "cuerpo", "cuervo", "cuñado", "decano", "devoto", "diario", "dorado", "edicto", "efecto", "electo", "elenco", "enfado", "enredo", "ensayo", "exento", "fierro", "frasco", "fresno", "fulano", "ganado", "gótico", "gremio", "gusano", "hierro", "huerta", "huerto", "humano", "jurado", "llanto", "lujoso", "método", "nativo", "novato", "oficio", "olfato", "páramo", "patrio", "payaso", "pedido", "pelado", "peludo", "perito", "piloto", "pirata", "pleito", "precio", "premio", "pronto", "pueblo", "puesto", "quicio", "quieto", "rayado", "recado", "rodado", "secado", "senado", "suelto", "sujeto", "tiempo", "tirano", "trecho", "turbio", "vidrio", "visado", "vuelco"], "secret": "atento", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(103,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576882,345600,1767922482,'stopped',1767576887,'{"language": "es", "level": "hard", "board": ["amparo", "andino", "apogeo", "atraso", "bajito", "barato", "boleto", "cajero", "calado", "cálido", "camino", "cáñamo", "casado", "casero", "casino", "celoso", "centro", "cierro", "cívico", "colado", "coloso", "comino", "cómodo", "conejo", "criado", "cuadro", "cuanto", "cuatro", "cuento", "cuerdo", "cuñado", "décimo", "decoro", "desvío", "devoto", "electo", "enredo", "entero", "esposo", "felino", "filtro", "fresco", "grueso", "helado", "hombro", "jugoso", "latido", "legado", "lejano", "ligero", "lucero", "marido", "marino", "mesero", "metano", "mínimo", "molino", "océano", "pálido", "palomo", "pánico", "páramo", "parejo", "pasado", "pasito", "pasivo", "peludo", "pepino", "perico", "perito", "pesado", "pronto", "pulido", "quinto", "racimo", "rapero", "rápido", "rastro", "recado", "relato", "relevo", "reparo", "retiro", "riesgo", "rojizo", "ropero", "sábado", "saludo", "seguro", "sereno", "suegro", "teatro", "teñido", "tocino", "torero", "válido", "vecino", "veneno", "verano", "viñedo"], "secret": "rojizo", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(104,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576892,345600,1767922492,'stopped',1767576897,'{"language": "es", "level": "hard", "board": ["águila", "alerta", "antena", "bañera", "basada", "batida", "bebida", "bobina", "boleta", "cabeza", "cabina", "cadera", "caliza", "cámara", "cancha", "canela", "capote", "cariño", "casero", "caudal", "ceniza", "chamba", "cobija", "cocina", "colada", "colega", "comuna", "corona", "cresta", "cuadra", "cuenca", "cuenta", "cuerda", "culata", "cumbia", "décima", "demora", "deriva", "elegía", "fábula", "figura", "física", "gaceta", "galera", "gorila", "granja", "hamaca", "herida", "huerta", "jungla", "maceta", "maleta", "maleza", "mancha", "manija", "moneda", "morada", "movida", "muñeca", "nevada", "niñera", "novela", "oferta", "ojeada", "página", "paleta", "paloma", "patada", "patata", "patria", "pelota", "pereza", "piedra", "pierna", "pileta", "poesía", "póliza", "posada", "presto", "puerta", "pureza", "resina", "ribera", "rutina", "salida", "saliva", "sandía", "sierra", "sirena", "suerte", "tarifa", "tarima", "tierra", "tuerca", "valija", "varita", "venida", "vicuña", "viñeta", "vuelta"], "secret": "ribera", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(105,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576902,345600,1767922502,'stopped',1767576907,'{"language": "es", "level": "hard", "board": ["abolir", "acecho", "acoger", "actual", "actuar", "acudir", "aislar", "alarma", "alegar", "amargo", "amplio", "anemia", "anillo", "apagar", "apagón", "apelar", "apogeo", "apoyar", "arribo", "arroyo", "asador", "asumir", "atajar", "ateneo", "atraco", "atraer", "azúcar", "barrer", "bienal", "blanco", "blando", "bonito", "calcio", "caudal", "charco", "chófer", "clamor", "copiar", "crecer", "cuatro", "dragón", "electo", "elegir", "elevar", "entrar", "enviar", "etanol", "fianza", "fingir", "formal", "formar", "franco", "frasco", "hervir", "ilegal", "imagen", "llamar", "llanta", "llanto", "llenar", "llevar", "llorar", "llover", "luchar", "mártir", "morder", "ocupar", "omitir", "operar", "orador", "partir", "perder", "placer", "plagio", "plural", "predio", "pronto", "querer", "reunir", "seguir", "sellar", "senior", "sensor", "sobrio", "sorteo", "suéter", "surgir", "taller", "tambor", "tentar", "torcer", "torneo", "ubicar", "umbral", "vaciar", "vector", "vencer", "viajar", "visual", "volver"], "secret": "visual", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(106,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576912,345600,1767922512,'stopped',1767576917,'{"language": "es", "level": "hard", "board": ["aliado", "amparo", "bajada", "bajito", "balada", "baraja", "barato", "barrio", "batida", "bebida", "bélico", "bocado", "búfalo", "cabida", "cabina", "cámara", "cáñamo", "casado", "casero", "cebada", "cerezo", "cloaca", "cómodo", "coraje", "cuello", "cupido", "decano", "décimo", "delito", "divino", "dorada", "dorado", "engaño", "enredo", "escaño", "espada", "ganado", "gancho", "garaje", "hazaña", "helado", "herida", "herido", "humano", "iguana", "inciso", "jurado", "latido", "lejano", "ligado", "manada", "masaje", "mirada", "morado", "músico", "novato", "octavo", "ojeada", "oleada", "olfato", "órgano", "palito", "papaya", "parado", "pasado", "pasaje", "pasiva", "pasivo", "patada", "pedido", "penoso", "picada", "picado", "pirata", "posada", "previo", "racimo", "rancio", "rapero", "rastro", "rayado", "recreo", "regazo", "reparo", "sabana", "salida", "seguro", "semana", "sésamo", "sueldo", "tardío", "tejido", "teñido", "tirano", "vacuno", "venado", "verano", "viñedo", "visado", "zapato"], "secret": "masaje", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(107,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576922,345600,1767922522,'stopped',1767576927,'{"language": "es", "level": "hard", "board": ["amparo", "atraco", "balada", "banana", "baraja", "barata", "barato", "barrio", "calado", "camada", "cañada", "cancha", "cebada", "ceniza", "cerrar", "colada", "corcho", "correa", "década", "delito", "dorada", "enredo", "ensayo", "escudo", "fervor", "germen", "helada", "helado", "hembra", "herida", "húmedo", "jarabe", "jurado", "lápida", "legado", "lejano", "lengua", "lírica", "maleta", "marcha", "marido", "martes", "medida", "melena", "menudo", "merced", "metano", "mezcla", "morado", "nervio", "página", "pájaro", "papaya", "parada", "parado", "páramo", "pareja", "pasado", "patada", "patata", "pedazo", "pedido", "pelado", "pelaje", "pelota", "peludo", "penoso", "pensar", "perdiz", "pereza", "perico", "perito", "placer", "posada", "pureza", "rebaja", "recaer", "receta", "recién", "redada", "regalo", "regazo", "relevo", "retina", "rodado", "rosado", "sábado", "sabana", "secado", "senado", "sereno", "sermón", "sonido", "tarima", "tejido", "teñido", "valido", "venado", "verano", "vereda"], "secret": "rebaja", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(108,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576932,345600,1767922532,'stopped',1767576937,'{"language": "es", "level": "hard", "board": ["abrazo", "agenda", "armado", "balada", "banana", "barato", "basada", "batida", "búfalo", "cabaña", "cabeza", "cabida", "cabina", "cadena", "cálido", "camada", "cariño", "casona", "ceniza", "cloaca", "colada", "colado", "cómodo", "cuerda", "debajo", "debate", "década", "décima", "dorada", "dorado", "enfado", "escala", "escudo", "espada", "espina", "estafa", "estaño", "faraón", "finito", "ganado", "hazaña", "helado", "herida", "herido", "hígado", "jabalí", "jugada", "jurado", "legado", "ligado", "lógica", "manada", "mañana", "meseta", "metano", "mirada", "morada", "movida", "navaja", "nevada", "nómada", "papaya", "parada", "parado", "patada", "payaso", "pileta", "piñata", "ráfaga", "recado", "recaer", "receta", "regalo", "regazo", "relato", "reparo", "repaso", "rienda", "rizado", "rodado", "rosado", "rutina", "sábado", "sabana", "sábana", "salina", "secado", "semana", "sereno", "sirena", "sólido", "sonido", "tarima", "teñido", "tienda", "tirano", "varita", "velada", "venado", "venida"], "secret": "rosado", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(109,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576942,345600,1767922542,'stopped',1767576947,'{"language": "es", "level": "hard", "board": ["armado", "arribo", "balada", "baraja", "barata", "barato", "barril", "basada", "brecha", "cabaña", "cadena", "calado", "caliza", "camada", "cambio", "camión", "camisa", "cañada", "cancha", "cantar", "cantón", "cantor", "capote", "captar", "careta", "cariño", "casado", "casino", "castor", "caucho", "causar", "factor", "famoso", "fatiga", "ganado", "garaje", "halago", "hazaña", "helada", "inciso", "jabalí", "laguna", "lancha", "lavabo", "madera", "maduro", "maleza", "mañana", "manejo", "manera", "manija", "mantel", "manual", "marcar", "marcha", "marfil", "margen", "marido", "marino", "morado", "moreno", "músico", "nativo", "navaja", "padrón", "paleta", "papaya", "parada", "parche", "pasaje", "pasear", "pasito", "pasivo", "patear", "pelado", "perito", "pesado", "picada", "rambla", "rancio", "ranura", "rapero", "rastro", "rayado", "reparo", "sábado", "salida", "saliva", "saltar", "sangre", "saqueo", "sastre", "tambor", "tardío", "tarima", "tercio", "trecho", "valido", "variar", "zapato"], "secret": "camión", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(110,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576952,345600,1767922552,'stopped',1767576957,'{"language": "es", "level": "hard", "board": ["acepto", "afecto", "amplio", "boleto", "cajero", "cálido", "casino", "charco", "chorro", "cierto", "ciervo", "cínico", "ciudad", "cocido", "coloso", "cómico", "cómodo", "conejo", "correo", "cotejo", "cráneo", "cuadro", "cuarto", "cuatro", "cuello", "cuenca", "cuenco", "cuento", "cuerno", "cuerpo", "cumbia", "decano", "dentro", "duende", "edicto", "efecto", "electo", "entero", "exacto", "exceso", "exento", "fierro", "franco", "fresno", "futuro", "gremio", "grueso", "hierro", "hocico", "humano", "idóneo", "inciso", "jurado", "lejano", "lienzo", "llanto", "lucero", "molino", "moreno", "muñeco", "neutro", "noveno", "número", "objeto", "odioso", "olfato", "pájaro", "parejo", "pecado", "pelado", "piloto", "pleito", "predio", "pueblo", "puerto", "puesto", "pulido", "puñado", "quieto", "rapero", "rastro", "recado", "recelo", "reparo", "repaso", "rojizo", "romero", "sereno", "suceso", "suegro", "suelto", "sufijo", "sujeto", "tácito", "tardío", "tierno", "trueno", "velero", "veneno", "vuelco"], "secret": "cotejo", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(111,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576962,345600,1767922562,'stopped',1767576967,'{"language": "es", "level": "hard", "board": ["abrazo", "acento", "adorno", "agrado", "alguno", "aliado", "andino", "antaño", "armado", "ártico", "asedio", "barato", "barrio", "basada", "cajero", "camino", "cierto", "cívico", "cocido", "colado", "cuento", "cuerno", "debajo", "décimo", "diario", "dibujo", "espino", "estaño", "exento", "felino", "fierro", "finito", "fresno", "gancho", "género", "gremio", "gusano", "halago", "herido", "hierro", "huerto", "humano", "latido", "lavabo", "lucero", "mágico", "marido", "marino", "menudo", "mesita", "minero", "módulo", "nevado", "noveno", "obrero", "océano", "octavo", "oficio", "olfato", "olvido", "palito", "parado", "pasito", "payaso", "pecado", "perico", "picado", "piloto", "premio", "puñado", "racimo", "rancio", "rápido", "rastro", "rayado", "rebaño", "recado", "recelo", "recibo", "regalo", "regazo", "reparo", "repaso", "retiro", "rizado", "rostro", "sábado", "secado", "sólido", "tamaño", "teatro", "tesoro", "tierno", "tirano", "último", "válido", "venado", "veneno", "viñedo", "zapato"], "secret": "debajo", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(112,1456074443980800034,1456074443980800044,'secret','secret',0,0,'2026-01-05',1767576972,345600,1767922572,NULL,NULL,'{"language": "es", "level": "hard", "board": ["agosto", "barrer", "básico", "bastón", "batido", "borrón", "cabida", "cabina", "cabrón", "cadena", "cadete", "calado", "calcio", "caliza", "callar", "cambio", "camión", "camisa", "cansar", "cantor", "carbón", "caries", "cariño", "cartel", "cartón", "casero", "casual", "causar", "caviar", "cesión", "cocina", "cómico", "cordón", "delfín", "fusión", "galpón", "ganado", "garaje", "halcón", "harina", "hazaña", "jardín", "labial", "ladrón", "largar", "latido", "lavado", "lesión", "listón", "maleza", "manija", "margen", "marido", "marina", "marino", "matriz", "molino", "nación", "opción", "óptico", "oyente", "padrón", "paleta", "palito", "palmar", "parado", "pareja", "partir", "pasado", "pasión", "pasito", "pasiva", "pastel", "patada", "patrio", "payaso", "peatón", "perder", "pleito", "portón", "pulmón", "ración", "ranura", "rareza", "salmón", "saludo", "sandía", "sartén", "sastre", "sermón", "sesión", "tácito", "taller", "tambor", "tardar", "tardío", "vaciar", "valido", "varita", "vecino"], "secret": "cadena", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(113,1456074443980800034,1456074443980800046,'secret','secret',0,0,'2026-01-05',1767576992,345600,1767922637,'played',1767577037,'{"language": "es", "level": "normal", "board": ["bebida", "boceto", "bombeo", "caliza", "cámara", "camino", "casero", "celoso", "cerezo", "cobija", "cocido", "cocina", "cohete", "colega", "collar", "coloso", "comida", "comino", "conejo", "cotejo", "cuenta", "dorada", "galera", "golpeo", "grieta", "ladera", "maleta", "maleza", "morada", "morado", "novela", "noveno", "pareja", "parejo", "pureza", "retina", "rodaje", "romero", "ruleta", "toalla"], "secret": "morada", "own_words": false}','channel',0,0,0);
INSERT INTO "matches" VALUES(114,1456074443980800034,1456074443980800043,'duel','draft',0,0,'2026-01-05',1767577075,30,1767577190,'played',1767577160,'{"challenger": 0, "pool": ["quien", "rayo", "recado", "retirada", "rueda", "semana", "sociedad", "taller", "taxi", "tema", "torcer", "usar", "valija", "veloz"], "first": 0, "language": "es", "event": "tournament", "tournament": 1, "entrants": [1, 2], "most_wins": 3, "friendly": "", "wins": [1, 0]}','player',0,0,0);
INSERT INTO "matches" VALUES(115,1456074443980800034,1456074443980800049,'duel','draft',0,0,'2026-01-05',1767577488,30,1767577608,'played',1767577578,'{"challenger": 0, "pool": ["estafa", "febrero", "fecha", "fianza", "flaco", "gol", "gorro", "gradual", "grosor", "huella", "impuesto", "incapaz"], "first": 0, "language": "es", "event": "tournament", "tournament": 2, "entrants": [3, 4], "most_wins": 18, "friendly": "", "wins": [1, 1]}','player',0,0,0);
INSERT INTO "matches" VALUES(116,1456074443980800002,1456074443980800025,'secret','race',0,0,'2026-01-05',1767577628,180,1767577808,'played',1767577638,'{"level": "normal", "board": ["avenue", "blouse", "bruise", "debate", "deeply", "devote", "divine", "female", "fizzle", "gentle", "groove", "handle", "ignore", "kindle", "marble", "menace", "middle", "mutate", "negate", "obtuse", "partly", "refine", "regime", "relive", "rescue", "retire", "rewind", "ruffle", "rustle", "satire", "secure", "sentry", "single", "splice", "stroll", "tenure", "throne", "timely", "tongue", "zenith"], "secret": "refine", "own_words": false, "language": "en", "race": 3, "racer": 7, "heat": 1}','player',0,0,1);
INSERT INTO "matches" VALUES(117,1456074443980800002,1456074443980800025,'secret','race',0,0,'2026-01-05',1767577628,180,1767577808,'played',1767577643,'{"level": "normal", "board": ["avenue", "blouse", "bruise", "debate", "deeply", "devote", "divine", "female", "fizzle", "gentle", "groove", "handle", "ignore", "kindle", "marble", "menace", "middle", "mutate", "negate", "obtuse", "partly", "refine", "regime", "relive", "rescue", "retire", "rewind", "ruffle", "rustle", "satire", "secure", "sentry", "single", "splice", "stroll", "tenure", "throne", "timely", "tongue", "zenith"], "secret": "refine", "own_words": false, "language": "en", "race": 3, "racer": 8, "heat": 1}','player',0,0,1);
INSERT INTO "matches" VALUES(118,1456074443980800002,1456074443980800025,'secret','race',0,0,'2026-01-05',1767577628,180,1767577808,'played',1767577648,'{"level": "normal", "board": ["avenue", "blouse", "bruise", "debate", "deeply", "devote", "divine", "female", "fizzle", "gentle", "groove", "handle", "ignore", "kindle", "marble", "menace", "middle", "mutate", "negate", "obtuse", "partly", "refine", "regime", "relive", "rescue", "retire", "rewind", "ruffle", "rustle", "satire", "secure", "sentry", "single", "splice", "stroll", "tenure", "throne", "timely", "tongue", "zenith"], "secret": "refine", "own_words": false, "language": "en", "race": 3, "racer": 9, "heat": 1}','player',0,0,1);
INSERT INTO "matches" VALUES(119,1456074443980800002,1456074443980800025,'secret','race',0,0,'2026-01-05',1767577656,180,1767577836,'played',1767577668,'{"level": "normal", "board": ["barley", "bubble", "bubbly", "bungle", "bunker", "cuddly", "dinner", "gutter", "hassle", "hugely", "hurdle", "hurtle", "mantel", "musket", "mutiny", "needle", "punish", "redden", "rubber", "rumble", "sedate", "shower", "shrill", "sickle", "single", "sponge", "spotty", "statue", "strife", "stripe", "suburb", "sudden", "sulfur", "summon", "sundae", "sunlit", "swivel", "tanker", "tunnel", "turtle"], "secret": "redden", "own_words": false, "language": "en", "race": 3, "racer": 7, "heat": 2}','player',0,0,1);
INSERT INTO "matches" VALUES(120,1456074443980800002,1456074443980800025,'secret','race',0,0,'2026-01-05',1767577656,180,1767577836,NULL,NULL,'{"level": "normal", "board": ["barley", "bubble", "bubbly", "bungle", "bunker", "cuddly", "dinner", "gutter", "hassle", "hugely", "hurdle", "hurtle", "mantel", "musket", "mutiny", "needle", "punish", "redden", "rubber", "rumble", "sedate", "shower", "shrill", "sickle", "single", "sponge", "spotty", "statue", "strife", "stripe", "suburb", "sudden", "sulfur", "summon", "sundae", "sunlit", "swivel", "tanker", "tunnel", "turtle"], "secret": "redden", "own_words": false, "language": "en", "race": 3, "racer": 8, "heat": 2}','player',0,0,1);
INSERT INTO "matches" VALUES(121,1456074443980800002,1456074443980800025,'secret','race',0,0,'2026-01-05',1767577656,180,1767577836,NULL,NULL,'{"level": "normal", "board": ["barley", "bubble", "bubbly", "bungle", "bunker", "cuddly", "dinner", "gutter", "hassle", "hugely", "hurdle", "hurtle", "mantel", "musket", "mutiny", "needle", "punish", "redden", "rubber", "rumble", "sedate", "shower", "shrill", "sickle", "single", "sponge", "spotty", "statue", "strife", "stripe", "suburb", "sudden", "sulfur", "summon", "sundae", "sunlit", "swivel", "tanker", "tunnel", "turtle"], "secret": "redden", "own_words": false, "language": "en", "race": 3, "racer": 9, "heat": 2}','player',0,0,1);
INSERT INTO "matches" VALUES(122,1456074443980800034,1456074443980800049,'duel','draft',0,0,'2026-01-05',1767577723,30,1767577771,NULL,NULL,'{"challenger": 0, "pool": ["cruzar", "cuartel", "delicado", "detenido", "discreto", "docente", "escolar", "faltar", "foto", "fuego", "gana", "germen", "herida", "homenaje"], "first": 0, "language": "es", "event": "tournament", "tournament": 2, "entrants": [6, 3], "most_wins": 18, "friendly": ""}','player',0,0,0);
INSERT INTO "matches" VALUES(123,1456074443980800002,1456074443980800030,'secret','race',0,0,'2026-01-05',1767577756,90,1767577846,NULL,NULL,'{"level": "easy", "board": ["costly", "hassle", "marine", "market", "marvel", "measly", "mentor", "mildly", "pastry", "tackle", "tartar", "tassel", "tidbit", "tissue", "tussle", "wobble"], "secret": "measly", "own_words": false, "language": "en", "race": 4, "racer": 10, "heat": 1}','player',0,0,1);
CREATE TABLE moves (
    match_id INTEGER NOT NULL,
    number   INTEGER NOT NULL,           -- from 0
    seat     INTEGER NOT NULL,
    word     TEXT NOT NULL,
    made_at  INTEGER NOT NULL,
    PRIMARY KEY (match_id, number),
    FOREIGN KEY (match_id, seat) REFERENCES seats ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,0,0,'harina',1767229745);
INSERT INTO "moves" VALUES(2,0,0,'harina',1767229750);
INSERT INTO "moves" VALUES(3,0,0,'harina',1767229755);
INSERT INTO "moves" VALUES(4,0,0,'vinilo',1767229770);
INSERT INTO "moves" VALUES(5,0,0,'vinilo',1767229775);
INSERT INTO "moves" VALUES(6,0,0,'vinilo',1767229780);
INSERT INTO "moves" VALUES(7,0,0,'cabida',1767229795);
INSERT INTO "moves" VALUES(8,0,0,'cabida',1767229800);
INSERT INTO "moves" VALUES(9,0,0,'cabida',1767229805);
INSERT INTO "moves" VALUES(10,0,0,'bronce',1767229820);
INSERT INTO "moves" VALUES(11,0,0,'bronce',1767229825);
INSERT INTO "moves" VALUES(12,0,0,'bronce',1767229830);
INSERT INTO "moves" VALUES(13,0,0,'redada',1767229845);
INSERT INTO "moves" VALUES(14,0,0,'redada',1767229850);
INSERT INTO "moves" VALUES(15,0,0,'redada',1767229855);
INSERT INTO "moves" VALUES(16,0,0,'accord',1767229871);
INSERT INTO "moves" VALUES(16,1,0,'affect',1767229876);
INSERT INTO "moves" VALUES(17,0,0,'aflame',1767229911);
INSERT INTO "moves" VALUES(17,1,0,'cavity',1767229916);
INSERT INTO "moves" VALUES(18,0,0,'pelado',1767229926);
INSERT INTO "moves" VALUES(19,0,0,'boldly',1767316351);
INSERT INTO "moves" VALUES(19,1,0,'chummy',1767316356);
INSERT INTO "moves" VALUES(20,0,0,'muñeco',1767316366);
INSERT INTO "moves" VALUES(21,0,0,'backer',1767402791);
INSERT INTO "moves" VALUES(21,1,0,'parcel',1767402796);
INSERT INTO "moves" VALUES(22,0,0,'frasco',1767402806);
INSERT INTO "moves" VALUES(23,0,0,'absurd',1767489231);
INSERT INTO "moves" VALUES(23,1,0,'resent',1767489236);
INSERT INTO "moves" VALUES(24,0,0,'remoto',1767489246);
INSERT INTO "moves" VALUES(25,0,0,'badger',1767575676);
INSERT INTO "moves" VALUES(25,1,0,'tattle',1767575681);
INSERT INTO "moves" VALUES(26,0,0,'advise',1767575696);
INSERT INTO "moves" VALUES(26,1,0,'gurgle',1767575701);
INSERT INTO "moves" VALUES(27,0,0,'dampen',1767575716);
INSERT INTO "moves" VALUES(27,1,0,'scream',1767575721);
INSERT INTO "moves" VALUES(28,0,0,'beware',1767575736);
INSERT INTO "moves" VALUES(28,1,1,'burgle',1767575741);
INSERT INTO "moves" VALUES(28,2,0,'mildly',1767575746);
INSERT INTO "moves" VALUES(29,0,0,'ballot',1767575756);
INSERT INTO "moves" VALUES(29,1,0,'mallet',1767575761);
INSERT INTO "moves" VALUES(31,0,1,'provide',1767575791);
INSERT INTO "moves" VALUES(31,1,0,'quiet',1767575796);
INSERT INTO "moves" VALUES(31,2,1,'quitter',1767575801);
INSERT INTO "moves" VALUES(31,3,0,'retire',1767575806);
INSERT INTO "moves" VALUES(31,4,1,'rotate',1767575811);
INSERT INTO "moves" VALUES(31,5,0,'seat',1767575816);
INSERT INTO "moves" VALUES(31,6,1,'thorough',1767575821);
INSERT INTO "moves" VALUES(31,7,0,'tin',1767575826);
INSERT INTO "moves" VALUES(32,0,1,'ouch',1767575831);
INSERT INTO "moves" VALUES(32,1,0,'pavement',1767575837);
INSERT INTO "moves" VALUES(32,2,1,'quarrel',1767575837);
INSERT INTO "moves" VALUES(32,3,0,'quilt',1767575842);
INSERT INTO "moves" VALUES(33,0,1,'hero',1767575857);
INSERT INTO "moves" VALUES(33,1,0,'junction',1767575862);
INSERT INTO "moves" VALUES(33,2,0,'inside',1767575867);
INSERT INTO "moves" VALUES(33,3,1,'handful',1767575872);
INSERT INTO "moves" VALUES(33,4,1,'guzzle',1767575877);
INSERT INTO "moves" VALUES(33,5,0,'jaw',1767575882);
INSERT INTO "moves" VALUES(33,6,0,'gown',1767575887);
INSERT INTO "moves" VALUES(33,7,1,'glassy',1767575892);
INSERT INTO "moves" VALUES(33,8,1,'freeze',1767575897);
INSERT INTO "moves" VALUES(33,9,0,'frank',1767575902);
INSERT INTO "moves" VALUES(33,10,0,'face',1767575907);
INSERT INTO "moves" VALUES(33,11,1,'freeze',1767575912);
INSERT INTO "moves" VALUES(33,12,0,'gown',1767575917);
INSERT INTO "moves" VALUES(33,13,1,'guzzle',1767575922);
INSERT INTO "moves" VALUES(34,0,0,'group',1767575932);
INSERT INTO "moves" VALUES(34,1,1,'egg',1767575932);
INSERT INTO "moves" VALUES(34,2,1,'failure',1767575932);
INSERT INTO "moves" VALUES(34,3,0,'jack',1767575937);
INSERT INTO "moves" VALUES(34,4,0,'index',1767575942);
INSERT INTO "moves" VALUES(34,5,1,'follow',1767575942);
INSERT INTO "moves" VALUES(34,6,1,'galore',1767575942);
INSERT INTO "moves" VALUES(34,7,0,'horror',1767575947);
INSERT INTO "moves" VALUES(34,8,0,'homage',1767575952);
INSERT INTO "moves" VALUES(34,9,1,'hate',1767575952);
INSERT INTO "moves" VALUES(34,10,1,'emulator',1767575952);
INSERT INTO "moves" VALUES(34,11,1,'galore',1767575952);
INSERT INTO "moves" VALUES(34,12,0,'group',1767575957);
INSERT INTO "moves" VALUES(34,13,1,'hate',1767575957);
INSERT INTO "moves" VALUES(34,14,0,'homage',1767575962);
INSERT INTO "moves" VALUES(35,0,0,'provide',1767575972);
INSERT INTO "moves" VALUES(35,1,1,'risky',1767575972);
INSERT INTO "moves" VALUES(35,2,1,'phoenix',1767575972);
INSERT INTO "moves" VALUES(35,3,0,'profound',1767575977);
INSERT INTO "moves" VALUES(36,0,0,'cocoon',1767576012);
INSERT INTO "moves" VALUES(37,0,0,'cocoon',1767576017);
INSERT INTO "moves" VALUES(38,0,0,'cocoon',1767576022);
INSERT INTO "moves" VALUES(44,0,0,'bucket',1767576117);
INSERT INTO "moves" VALUES(46,0,0,'active',1767576297);
INSERT INTO "moves" VALUES(46,1,0,'aflame',1767577736);
INSERT INTO "moves" VALUES(47,0,0,'artist',1767576312);
INSERT INTO "moves" VALUES(48,0,0,'beetle',1767576327);
INSERT INTO "moves" VALUES(48,1,1,'bitter',1767576332);
INSERT INTO "moves" VALUES(49,0,0,'aspire',1767576347);
INSERT INTO "moves" VALUES(51,0,0,'integer',1767577751);
INSERT INTO "moves" VALUES(52,0,1,'goatee',1767576377);
INSERT INTO "moves" VALUES(57,0,0,'market',1767576417);
INSERT INTO "moves" VALUES(57,1,1,'0',1767576417);
INSERT INTO "moves" VALUES(58,0,0,'enroll',1767576427);
INSERT INTO "moves" VALUES(58,1,1,'insult',1767576427);
INSERT INTO "moves" VALUES(58,2,1,'eleven',1767576427);
INSERT INTO "moves" VALUES(58,3,1,'drowsy',1767576427);
INSERT INTO "moves" VALUES(59,0,0,'canopy',1767577731);
INSERT INTO "moves" VALUES(60,0,0,'binary',1767576442);
INSERT INTO "moves" VALUES(61,0,0,'ballot',1767576452);
INSERT INTO "moves" VALUES(61,1,0,'mallet',1767577746);
INSERT INTO "moves" VALUES(62,0,0,'ballot',1767576462);
INSERT INTO "moves" VALUES(63,0,0,'abide',1767576487);
INSERT INTO "moves" VALUES(113,0,0,'bebida',1767576997);
INSERT INTO "moves" VALUES(113,1,0,'boceto',1767577002);
INSERT INTO "moves" VALUES(113,2,0,'bombeo',1767577007);
INSERT INTO "moves" VALUES(113,3,0,'caliza',1767577012);
INSERT INTO "moves" VALUES(113,4,0,'cámara',1767577017);
INSERT INTO "moves" VALUES(113,5,0,'camino',1767577022);
INSERT INTO "moves" VALUES(113,6,0,'casero',1767577027);
INSERT INTO "moves" VALUES(113,7,0,'celoso',1767577032);
INSERT INTO "moves" VALUES(113,8,0,'morada',1767577037);
INSERT INTO "moves" VALUES(114,0,0,'sociedad',1767577090);
INSERT INTO "moves" VALUES(114,1,1,'veloz',1767577095);
INSERT INTO "moves" VALUES(114,2,1,'usar',1767577100);
INSERT INTO "moves" VALUES(114,3,0,'semana',1767577105);
INSERT INTO "moves" VALUES(114,4,0,'rueda',1767577110);
INSERT INTO "moves" VALUES(114,5,1,'valija',1767577115);
INSERT INTO "moves" VALUES(114,6,1,'torcer',1767577120);
INSERT INTO "moves" VALUES(114,7,0,'tema',1767577125);
INSERT INTO "moves" VALUES(114,8,0,'taxi',1767577130);
INSERT INTO "moves" VALUES(114,9,1,'taller',1767577135);
INSERT INTO "moves" VALUES(114,10,1,'retirada',1767577140);
INSERT INTO "moves" VALUES(114,11,0,'recado',1767577145);
INSERT INTO "moves" VALUES(114,12,0,'rayo',1767577150);
INSERT INTO "moves" VALUES(114,13,1,'retirada',1767577155);
INSERT INTO "moves" VALUES(114,14,0,'rueda',1767577160);
INSERT INTO "moves" VALUES(115,0,0,'incapaz',1767577503);
INSERT INTO "moves" VALUES(115,1,1,'huella',1767577508);
INSERT INTO "moves" VALUES(115,2,1,'grosor',1767577513);
INSERT INTO "moves" VALUES(115,3,0,'impuesto',1767577518);
INSERT INTO "moves" VALUES(115,4,0,'gradual',1767577523);
INSERT INTO "moves" VALUES(115,5,1,'gorro',1767577528);
INSERT INTO "moves" VALUES(115,6,1,'gol',1767577533);
INSERT INTO "moves" VALUES(115,7,0,'flaco',1767577538);
INSERT INTO "moves" VALUES(115,8,0,'fianza',1767577543);
INSERT INTO "moves" VALUES(115,9,1,'fecha',1767577548);
INSERT INTO "moves" VALUES(115,10,1,'febrero',1767577553);
INSERT INTO "moves" VALUES(115,11,1,'febrero',1767577558);
INSERT INTO "moves" VALUES(115,12,0,'fianza',1767577563);
INSERT INTO "moves" VALUES(115,13,1,'gol',1767577568);
INSERT INTO "moves" VALUES(115,14,0,'gradual',1767577573);
INSERT INTO "moves" VALUES(115,15,1,'grosor',1767577578);
INSERT INTO "moves" VALUES(116,0,0,'refine',1767577638);
INSERT INTO "moves" VALUES(117,0,0,'refine',1767577643);
INSERT INTO "moves" VALUES(118,0,0,'refine',1767577648);
INSERT INTO "moves" VALUES(119,0,0,'redden',1767577668);
INSERT INTO "moves" VALUES(120,0,0,'barley',1767577673);
INSERT INTO "moves" VALUES(122,0,0,'escolar',1767577741);
CREATE TABLE night_points (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day       TEXT NOT NULL,
    user_id   INTEGER NOT NULL,
    name      TEXT NOT NULL,
    points    INTEGER NOT NULL,
    PRIMARY KEY (server_id, day, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "night_points" VALUES(1456074443980800034,'2026-01-01',1456074443980800039,'Alice',10);
INSERT INTO "night_points" VALUES(1456074443980800034,'2026-01-01',1456074443980800040,'Bob',10);
INSERT INTO "night_points" VALUES(1456074443980800034,'2026-01-01',1456074443980800041,'Zoë',10);
CREATE TABLE night_schedules (
    server_id INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    since     INTEGER NOT NULL,  -- when it was set or resumed; no earlier night is held late
    lapses    INTEGER NOT NULL   -- nights in a row with too few players
) STRICT;
INSERT INTO "night_schedules" VALUES(1456074443980800034,1767577583,0);
CREATE TABLE night_titles (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    month     TEXT NOT NULL,     -- its first day
    user_id   INTEGER NOT NULL,
    name      TEXT NOT NULL,
    day       TEXT NOT NULL,     -- on which it was awarded
    place     INTEGER NOT NULL,  -- the title is that of the best who is not unranked
    PRIMARY KEY (server_id, month, user_id)
) STRICT, WITHOUT ROWID;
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
INSERT INTO "nights" VALUES(1456074443980800034,'2026-01-01',1,'race','1',1,0);
INSERT INTO "nights" VALUES(1456074443980800034,'2026-01-05',1,'tournament','3',0,0);
CREATE TABLE quiet_members (user_id INTEGER PRIMARY KEY) STRICT;
INSERT INTO "quiet_members" VALUES(1456074443980800009);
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
    ranked     INTEGER NOT NULL DEFAULT FALSE, pressed INTEGER NOT NULL DEFAULT TRUE,  -- known once the race is over
    UNIQUE (race_id, user_id)
) STRICT;
INSERT INTO "racers" VALUES(1,1,1456074443980800039,'Alice',0,1,5,0,2875,1,1);
INSERT INTO "racers" VALUES(2,1,1456074443980800040,'Bob',0,1,5,0,2875,1,1);
INSERT INTO "racers" VALUES(3,1,1456074443980800041,'Zoë',0,1,5,0,2875,1,1);
INSERT INTO "racers" VALUES(4,2,1456074443980800007,'Alice',1,1,1,0,575,1,1);
INSERT INTO "racers" VALUES(5,2,1456074443980800008,'Bob',0,1,1,0,575,1,1);
INSERT INTO "racers" VALUES(6,2,1456074443980800009,'Zoë',0,1,1,0,570,1,1);
INSERT INTO "racers" VALUES(7,3,1456074443980800007,'Alice',1,1,2,0,1330,0,1);
INSERT INTO "racers" VALUES(8,3,1456074443980800008,'Bob',0,1,2,1,665,0,1);
INSERT INTO "racers" VALUES(9,3,1456074443980800009,'Zoë',0,1,1,1,660,0,1);
INSERT INTO "racers" VALUES(10,4,1456074443980800007,'Alice',1,1,0,1,0,0,1);
INSERT INTO "racers" VALUES(11,4,1456074443980800008,'Bob',0,1,0,1,0,0,1);
INSERT INTO "racers" VALUES(12,4,1456074443980800009,'Zoë',0,1,0,1,0,0,1);
INSERT INTO "racers" VALUES(13,5,1456074443980800007,'Alice',1,1,0,0,0,0,1);
INSERT INTO "racers" VALUES(14,5,1456074443980800008,'Bob',0,1,0,0,0,0,1);
INSERT INTO "racers" VALUES(15,5,1456074443980800009,'Zoë',0,1,0,0,0,0,1);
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
INSERT INTO "races" VALUES(1,1456074443980800034,1456074443980800061,'2026-01-01',1,5,'easy',0,'over',5,'{"level": "easy", "board": ["camada", "c\u00e1mara", "careta", "casado", "colado", "criado", "d\u00e9cada", "hamaca", "haza\u00f1a", "masaje", "morado", "p\u00e9same", "picada", "r\u00e1faga", "redada", "remate"], "secret": "redada", "own_words": false, "language": "es"}');
INSERT INTO "races" VALUES(2,1456074443980800002,1456074443980800011,'2026-01-05',2,1,'easy',0,'over',1,'{"level": "easy", "board": ["auburn", "cocoon", "darken", "fusion", "maiden", "ration", "render", "saucer", "senior", "sermon", "silken", "skater", "sudden", "tanker", "turkey", "vendor"], "secret": "cocoon", "own_words": false, "language": "en"}');
INSERT INTO "races" VALUES(3,1456074443980800002,1456074443980800025,'2026-01-05',2,3,'normal',0,'heat',2,'{"level": "normal", "board": ["barley", "bubble", "bubbly", "bungle", "bunker", "cuddly", "dinner", "gutter", "hassle", "hugely", "hurdle", "hurtle", "mantel", "musket", "mutiny", "needle", "punish", "redden", "rubber", "rumble", "sedate", "shower", "shrill", "sickle", "single", "sponge", "spotty", "statue", "strife", "stripe", "suburb", "sudden", "sulfur", "summon", "sundae", "sunlit", "swivel", "tanker", "tunnel", "turtle"], "secret": "redden", "own_words": false, "language": "en"}');
INSERT INTO "races" VALUES(4,1456074443980800002,1456074443980800030,'2026-01-05',2,1,'easy',0,'heat',1,'{"level": "easy", "board": ["costly", "hassle", "marine", "market", "marvel", "measly", "mentor", "mildly", "pastry", "tackle", "tartar", "tassel", "tidbit", "tissue", "tussle", "wobble"], "secret": "measly", "own_words": false, "language": "en"}');
INSERT INTO "races" VALUES(5,1456074443980800002,1456074443980800029,'2026-01-05',2,1,'easy',0,'lobby',0,'{}');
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
    sigma     REAL, wasted REAL, aided INTEGER NOT NULL DEFAULT FALSE,
    UNIQUE (match_id, seat),
    FOREIGN KEY (match_id, seat) REFERENCES seats ON DELETE CASCADE
) STRICT;
INSERT INTO "results" VALUES(1,1,0,1456074443980800034,1456074443980800039,'race',1,'2026-01-01',1,1,575,1,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(2,2,0,1456074443980800034,1456074443980800040,'race',1,'2026-01-01',1,1,575,1,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(3,3,0,1456074443980800034,1456074443980800041,'race',1,'2026-01-01',1,1,575,1,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(4,4,0,1456074443980800034,1456074443980800039,'race',1,'2026-01-01',1,1,575,1,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(5,5,0,1456074443980800034,1456074443980800040,'race',1,'2026-01-01',1,1,575,1,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(6,6,0,1456074443980800034,1456074443980800041,'race',1,'2026-01-01',1,1,575,1,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(7,7,0,1456074443980800034,1456074443980800039,'race',1,'2026-01-01',1,1,575,1,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(8,8,0,1456074443980800034,1456074443980800040,'race',1,'2026-01-01',1,1,575,1,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(9,9,0,1456074443980800034,1456074443980800041,'race',1,'2026-01-01',1,1,575,1,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(10,10,0,1456074443980800034,1456074443980800039,'race',1,'2026-01-01',1,1,575,1,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(11,11,0,1456074443980800034,1456074443980800040,'race',1,'2026-01-01',1,1,575,1,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(12,12,0,1456074443980800034,1456074443980800041,'race',1,'2026-01-01',1,1,575,1,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(13,13,0,1456074443980800034,1456074443980800039,'race',1,'2026-01-01',1,1,575,1,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(14,14,0,1456074443980800034,1456074443980800040,'race',1,'2026-01-01',1,1,575,1,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(15,15,0,1456074443980800034,1456074443980800041,'race',1,'2026-01-01',1,1,575,1,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(16,16,0,1456074443980800002,1456074443980800009,'secret',1,'2026-01-01',1,1,4,2,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(17,17,0,1456074443980800002,1456074443980800007,'daily',2,'2026-01-01',1,1,18,2,NULL,NULL,0.25,0);
INSERT INTO "results" VALUES(18,18,0,1456074443980800034,1456074443980800040,'daily',1,'2026-01-01',1,1,20,1,NULL,NULL,0.15,0);
INSERT INTO "results" VALUES(19,19,0,1456074443980800002,1456074443980800007,'daily',2,'2026-01-02',1,1,18,2,NULL,NULL,3.91666666666666662965e-01,0);
INSERT INTO "results" VALUES(20,20,0,1456074443980800034,1456074443980800040,'daily',1,'2026-01-02',1,1,20,1,NULL,NULL,0.5,0);
INSERT INTO "results" VALUES(21,21,0,1456074443980800002,1456074443980800007,'daily',2,'2026-01-03',1,1,18,2,NULL,NULL,3.16666666666666651863e-01,0);
INSERT INTO "results" VALUES(22,22,0,1456074443980800034,1456074443980800040,'daily',1,'2026-01-03',1,1,20,1,NULL,NULL,0.25,0);
INSERT INTO "results" VALUES(23,23,0,1456074443980800002,1456074443980800007,'daily',2,'2026-01-04',1,1,18,2,NULL,NULL,5.61111111111111116045e-01,0);
INSERT INTO "results" VALUES(24,24,0,1456074443980800034,1456074443980800040,'daily',1,'2026-01-04',1,1,20,1,NULL,NULL,0.225,0);
INSERT INTO "results" VALUES(25,25,0,1456074443980800002,1456074443980800007,'secret',2,'2026-01-05',1,1,13,2,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(26,26,0,1456074443980800002,1456074443980800008,'secret',2,'2026-01-05',1,1,9,2,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(27,27,0,0,1456074443980800007,'secret',1,'2026-01-05',0,1,0,2,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(28,28,0,1456074443980800002,1456074443980800007,'secret',2,'2026-01-05',1,1,2,NULL,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(29,28,1,1456074443980800002,1456074443980800008,'secret',2,'2026-01-05',1,1,2,NULL,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(30,29,0,1456074443980800002,1456074443980800007,'daily',2,'2026-01-05',1,1,18,2,NULL,NULL,0.175,0);
INSERT INTO "results" VALUES(32,31,0,1456074443980800002,1456074443980800007,'duel',2,'2026-01-05',1,1,1,NULL,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(33,31,1,1456074443980800002,1456074443980800008,'duel',2,'2026-01-05',1,0,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(34,32,0,1456074443980800002,1456074443980800009,'duel',2,'2026-01-05',0,1,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(35,33,1,1456074443980800002,1456074443980800008,'draft',2,'2026-01-05',1,1,53,NULL,2.76353894931404973087e+01,8.06590141354368,NULL,0);
INSERT INTO "results" VALUES(36,33,0,1456074443980800002,1456074443980800007,'draft',2,'2026-01-05',1,0,-53,NULL,2.23646105068595026912e+01,8.06590141354368,NULL,0);
INSERT INTO "results" VALUES(37,34,0,1456074443980800002,1456074443980800009,'draft',2,'2026-01-05',0,1,0,NULL,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(38,35,0,1456074443980800002,1456074443980800007,'puzzle',2,'2026-01-05',1,1,73,NULL,2.86307384197736780606e+01,7.82371796573726552281e+00,NULL,0);
INSERT INTO "results" VALUES(39,36,0,1456074443980800002,1456074443980800007,'race',2,'2026-01-05',1,1,575,1,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(40,37,0,1456074443980800002,1456074443980800008,'race',2,'2026-01-05',1,1,575,1,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(41,38,0,1456074443980800002,1456074443980800009,'race',2,'2026-01-05',1,1,570,1,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(42,39,0,1456074443980800002,1456074443980800009,'secret',2,'2026-01-05',1,0,0,0,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(43,43,1,1456074443980800002,1456074443980800009,'duel',2,'2026-01-05',1,1,1,NULL,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(44,44,0,1456074443980800002,1456074443980800009,'secret',2,'2026-01-05',1,0,0,1,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(45,45,0,1456074443980800002,1456074443980800006,'secret',2,'2026-01-05',1,0,0,0,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(46,113,0,1456074443980800034,1456074443980800041,'secret',1,'2026-01-05',1,1,4,9,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(47,114,0,1456074443980800034,1456074443980800039,'draft',1,'2026-01-05',1,1,53,NULL,2.76353894931404973087e+01,8.06590141354368,NULL,0);
INSERT INTO "results" VALUES(48,114,1,1456074443980800034,1456074443980800040,'draft',1,'2026-01-05',1,0,-53,NULL,2.23646105068595026912e+01,8.06590141354368,NULL,0);
INSERT INTO "results" VALUES(49,115,1,1456074443980800034,1456074443980800040,'draft',1,'2026-01-05',1,1,61,NULL,2.54113091926323733096e+01,7.82288719288111,NULL,0);
INSERT INTO "results" VALUES(50,115,0,1456074443980800034,1456074443980800039,'draft',1,'2026-01-05',1,0,-61,NULL,2.45886908073676266903e+01,7.82288719288111,NULL,0);
INSERT INTO "results" VALUES(51,116,0,1456074443980800002,1456074443980800007,'race',2,'2026-01-05',0,1,665,1,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(52,117,0,1456074443980800002,1456074443980800008,'race',2,'2026-01-05',0,1,665,1,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(53,118,0,1456074443980800002,1456074443980800009,'race',2,'2026-01-05',0,1,660,1,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(54,119,0,1456074443980800002,1456074443980800007,'race',2,'2026-01-05',0,1,665,1,NULL,NULL,NULL,0);
INSERT INTO "results" VALUES(55,61,0,1456074443980800002,1456074443980800008,'daily',2,'2026-01-05',1,1,18,2,NULL,NULL,NULL,0);
CREATE TABLE seats (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat     INTEGER NOT NULL,
    user_id  INTEGER,                    -- NULL for the bot and for an erased member
    name     TEXT,                       -- NULL for an erased member
    live_in  INTEGER,                    -- the channel, while the seat is in play
    ranked   INTEGER NOT NULL,
    day      TEXT NOT NULL, absent INTEGER NOT NULL DEFAULT FALSE,              -- the match's, so that daily limits need no long scan
    PRIMARY KEY (match_id, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,1456074443980800039,'Alice',NULL,0,'2026-01-01',0);
INSERT INTO "seats" VALUES(2,0,1456074443980800040,'Bob',NULL,0,'2026-01-01',0);
INSERT INTO "seats" VALUES(3,0,1456074443980800041,'Zoë',NULL,0,'2026-01-01',0);
INSERT INTO "seats" VALUES(4,0,1456074443980800039,'Alice',NULL,0,'2026-01-01',0);
INSERT INTO "seats" VALUES(5,0,1456074443980800040,'Bob',NULL,0,'2026-01-01',0);
INSERT INTO "seats" VALUES(6,0,1456074443980800041,'Zoë',NULL,0,'2026-01-01',0);
INSERT INTO "seats" VALUES(7,0,1456074443980800039,'Alice',NULL,0,'2026-01-01',0);
INSERT INTO "seats" VALUES(8,0,1456074443980800040,'Bob',NULL,0,'2026-01-01',0);
INSERT INTO "seats" VALUES(9,0,1456074443980800041,'Zoë',NULL,0,'2026-01-01',0);
INSERT INTO "seats" VALUES(10,0,1456074443980800039,'Alice',NULL,0,'2026-01-01',0);
INSERT INTO "seats" VALUES(11,0,1456074443980800040,'Bob',NULL,0,'2026-01-01',0);
INSERT INTO "seats" VALUES(12,0,1456074443980800041,'Zoë',NULL,0,'2026-01-01',0);
INSERT INTO "seats" VALUES(13,0,1456074443980800039,'Alice',NULL,0,'2026-01-01',0);
INSERT INTO "seats" VALUES(14,0,1456074443980800040,'Bob',NULL,0,'2026-01-01',0);
INSERT INTO "seats" VALUES(15,0,1456074443980800041,'Zoë',NULL,0,'2026-01-01',0);
INSERT INTO "seats" VALUES(16,0,1456074443980800009,'Zoë',NULL,1,'2026-01-01',0);
INSERT INTO "seats" VALUES(17,0,1456074443980800007,'Alice',NULL,1,'2026-01-01',0);
INSERT INTO "seats" VALUES(18,0,1456074443980800040,'Bob',NULL,1,'2026-01-01',0);
INSERT INTO "seats" VALUES(19,0,1456074443980800007,'Alice',NULL,1,'2026-01-02',0);
INSERT INTO "seats" VALUES(20,0,1456074443980800040,'Bob',NULL,1,'2026-01-02',0);
INSERT INTO "seats" VALUES(21,0,1456074443980800007,'Alice',NULL,1,'2026-01-03',0);
INSERT INTO "seats" VALUES(22,0,1456074443980800040,'Bob',NULL,1,'2026-01-03',0);
INSERT INTO "seats" VALUES(23,0,1456074443980800007,'Alice',NULL,1,'2026-01-04',0);
INSERT INTO "seats" VALUES(24,0,1456074443980800040,'Bob',NULL,1,'2026-01-04',0);
INSERT INTO "seats" VALUES(25,0,1456074443980800007,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(26,0,1456074443980800008,'Bob',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(27,0,1456074443980800007,'Alice',NULL,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(28,0,1456074443980800007,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(28,1,1456074443980800008,'Bob',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(29,0,1456074443980800007,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(31,0,1456074443980800007,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(31,1,1456074443980800008,'Bob',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(32,0,1456074443980800009,'Zoë',NULL,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(32,1,NULL,'Wordspar',NULL,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(33,0,1456074443980800007,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(33,1,1456074443980800008,'Bob',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(34,0,1456074443980800009,'Zoë',NULL,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(34,1,NULL,'Wordspar',NULL,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(35,0,1456074443980800007,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(35,1,NULL,'Wordspar',NULL,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(36,0,1456074443980800007,'Alice',NULL,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(37,0,1456074443980800008,'Bob',NULL,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(38,0,1456074443980800009,'Zoë',NULL,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(39,0,1456074443980800009,'Zoë',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(40,0,1456074443980800009,'Zoë',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(41,0,1456074443980800009,'Zoë',NULL,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(41,1,1456074443980800008,'Bob',NULL,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(42,0,1456074443980800009,'Zoë',NULL,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(43,0,NULL,NULL,NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(43,1,1456074443980800009,'Zoë',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(44,0,1456074443980800009,'Zoë',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(45,0,1456074443980800006,'Manager',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(46,0,1456074443980800007,'Alice',1456074443980800012,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(47,0,1456074443980800007,'Alice',1456074443980800020,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(48,0,1456074443980800007,'Alice',1456074443980800014,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(48,1,1456074443980800008,'Bob',1456074443980800014,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(49,0,1456074443980800008,'Bob',1456074443980800021,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(50,0,1456074443980800007,'Alice',1456074443980800016,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(50,1,1456074443980800008,'Bob',1456074443980800016,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(51,0,1456074443980800007,'Alice',1456074443980800017,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(51,1,1456074443980800008,'Bob',1456074443980800017,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(52,0,1456074443980800009,'Zoë',1456074443980800018,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(52,1,NULL,'Wordspar',1456074443980800018,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(53,0,1456074443980800009,'Zoë',1456074443980800019,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(53,1,1456074443980800008,'Bob',NULL,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(54,0,1456074443980800008,'Bob',1456074443980800022,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(54,1,NULL,'Wordspar',1456074443980800022,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(55,0,1456074443980800008,'Bob',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(55,1,NULL,'Wordspar',NULL,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(56,0,1456074443980800008,'Bob',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(56,1,NULL,'Wordspar',NULL,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(57,0,1456074443980800008,'Bob',1456074443980800023,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(57,1,NULL,'Wordspar',1456074443980800023,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(58,0,1456074443980800008,'Bob',1456074443980800024,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(58,1,NULL,'Wordspar',1456074443980800024,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(59,0,1456074443980800007,'Alice',1456074443980800026,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(60,0,1456074443980800007,'Alice',1456074443980800027,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(61,0,1456074443980800008,'Bob',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(62,0,1456074443980800009,'Zoë',1456074443980800015,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(63,0,1456074443980800008,'Bob',1456074443980800013,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(64,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(65,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(66,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(67,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(68,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(69,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(70,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(71,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(72,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(73,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(74,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(75,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(76,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(77,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(78,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(79,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(80,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(81,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(82,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(83,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(84,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(85,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(86,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(87,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(88,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(89,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(90,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(91,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(92,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(93,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(94,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(95,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(96,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(97,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(98,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(99,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(100,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(101,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(102,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(103,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(104,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(105,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(106,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(107,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(108,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(109,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(110,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(111,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(112,0,1456074443980800039,'Alice',1456074443980800044,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(113,0,1456074443980800041,'Zoë',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(114,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(114,1,1456074443980800040,'Bob',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(115,0,1456074443980800039,'Alice',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(115,1,1456074443980800040,'Bob',NULL,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(116,0,1456074443980800007,'Alice',NULL,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(117,0,1456074443980800008,'Bob',NULL,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(118,0,1456074443980800009,'Zoë',NULL,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(119,0,1456074443980800007,'Alice',NULL,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(120,0,1456074443980800008,'Bob',1456074443980800025,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(121,0,1456074443980800009,'Zoë',1456074443980800025,0,'2026-01-05',0);
INSERT INTO "seats" VALUES(122,0,1456074443980800041,'Zoë',1456074443980800049,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(122,1,1456074443980800039,'Alice',1456074443980800049,1,'2026-01-05',0);
INSERT INTO "seats" VALUES(123,0,1456074443980800007,'Alice',1456074443980800030,0,'2026-01-05',0);
CREATE TABLE servers (
    id      INTEGER PRIMARY KEY,         -- 0 stands for all direct messages
    config  TEXT NOT NULL DEFAULT '{}',  -- JSON: what the server's managers have set
    season  INTEGER NOT NULL DEFAULT 1,  -- a reset of the leaderboards starts the next
    left_at INTEGER                      -- when the bot was removed
, idle_posts INTEGER NOT NULL DEFAULT 0, welcomed INTEGER NOT NULL DEFAULT FALSE) STRICT;
INSERT INTO "servers" VALUES(0,'{}',1,NULL,0,0);
INSERT INTO "servers" VALUES(1456074443980800002,'{"prefix":"?","time_zone":"Europe/Berlin","challenge_minutes":2880,"turn_minutes":4320,"round_minutes":5760,"hints":true,"channels":[1456074443980800011,1456074443980800012,1456074443980800013,1456074443980800014,1456074443980800015,1456074443980800016,1456074443980800017,1456074443980800018,1456074443980800019,1456074443980800021,1456074443980800022,1456074443980800023,1456074443980800024,1456074443980800025,1456074443980800026,1456074443980800027,1456074443980800028,1456074443980800029,1456074443980800030],"daily":[1456074443980800015,120],"daily_role":1456074443980800031,"champion_role":1456074443980800032}',2,NULL,0,0);
INSERT INTO "servers" VALUES(1456074443980800034,'{"prefix":"?","round_minutes":5760,"language":"es","night":[1456074443980800061,0,115,"tournament"]}',1,NULL,0,0);
CREATE TABLE sweeps (
    shard_id    INTEGER NOT NULL,
    shard_count INTEGER NOT NULL,
    swept_at    INTEGER NOT NULL,
    PRIMARY KEY (shard_id, shard_count)
) STRICT, WITHOUT ROWID;
INSERT INTO "sweeps" VALUES(0,1,1767577751);
CREATE TABLE synced_commands (
    application_id INTEGER PRIMARY KEY,
    digest         TEXT NOT NULL
) STRICT;
INSERT INTO "synced_commands" VALUES(1456074443980800000,'46eaf1c53a1cfa7b0ae1c6e03e3b6a9974c2ff0e5f74621346d9f4a75c127bfe');
CREATE TABLE timers (
    kind      TEXT NOT NULL,
    key       TEXT NOT NULL,
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    due       INTEGER NOT NULL,
    span      INTEGER, failed INTEGER NOT NULL DEFAULT FALSE,  -- a countdown's full length; NULL for a time on the calendar
    PRIMARY KEY (kind, key)
) STRICT, WITHOUT ROWID;
INSERT INTO "timers" VALUES('daily end','1456074443980800002.2026-01-05',1456074443980800002,1767654000,NULL,0);
INSERT INTO "timers" VALUES('daily post','1456074443980800002',1456074443980800002,1767661200,NULL,0);
INSERT INTO "timers" VALUES('grade','61',1456074443980800002,1767577806,NULL,1);
INSERT INTO "timers" VALUES('night','1456074443980800034',1456074443980800034,1768182300,NULL,0);
INSERT INTO "timers" VALUES('night too late','tournament.3.1767579900',1456074443980800034,1767579900,NULL,0);
INSERT INTO "timers" VALUES('night too late','tournament.3.1767580500',1456074443980800034,1767580500,NULL,0);
INSERT INTO "timers" VALUES('race','3',1456074443980800002,1767577836,180,0);
INSERT INTO "timers" VALUES('race','4',1456074443980800002,1767577846,90,0);
INSERT INTO "timers" VALUES('race','5',1456074443980800002,1767577818,120,0);
INSERT INTO "timers" VALUES('race rounds','4.1.heat',1456074443980800002,1767577756,NULL,0);
INSERT INTO "timers" VALUES('role','1456074443980800032.1456074443980800007.1',1456074443980800002,1767577778,NULL,1);
INSERT INTO "timers" VALUES('stale message','1456074443980800012.1457545373810688001',1456074443980800002,1767577796,NULL,1);
INSERT INTO "timers" VALUES('stale message','1456074443980800017.1457545688383488001',1456074443980800002,1767577811,NULL,1);
INSERT INTO "timers" VALUES('stale message','1456074443980800017.1457545688383488002',1456074443980800002,1767577811,NULL,1);
INSERT INTO "timers" VALUES('tournament','2',1456074443980800034,1767584685,7200,0);
INSERT INTO "timers" VALUES('tournament','3',1456074443980800034,1767578100,517,0);
INSERT INTO "timers" VALUES('tournament round','2',1456074443980800034,1767577752,NULL,0);
INSERT INTO "timers" VALUES('turn','51',1456074443980800002,1767577781,30,0);
INSERT INTO "timers" VALUES('unsent hint','60.1.0',1456074443980800002,1767577881,NULL,0);
CREATE TABLE titles (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day       TEXT NOT NULL,  -- on which it was awarded
    period    TEXT NOT NULL,  -- 'lastweek' or 'lastmonth', as seen from that day
    kind      TEXT NOT NULL,  -- 'points' or 'skill'
    user_id   INTEGER NOT NULL,
    name      TEXT NOT NULL, place INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (server_id, day, period, kind, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "titles" VALUES(1456074443980800002,'2026-01-05','lastweek','points',1456074443980800007,'Alice',1);
INSERT INTO "titles" VALUES(1456074443980800002,'2026-01-05','lastweek','skill',1456074443980800007,'Alice',1);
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
INSERT INTO "tournaments" VALUES(1,1456074443980800034,1456074443980800043,'2026-01-05',1,5,'over',0);
INSERT INTO "tournaments" VALUES(2,1456074443980800034,1456074443980800049,'2026-01-05',1,120,'running',0);
INSERT INTO "tournaments" VALUES(3,1456074443980800034,1456074443980800061,'2026-01-05',1,20,'lobby',0);
CREATE TABLE word_list_offers (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id  INTEGER NOT NULL UNIQUE REFERENCES servers ON DELETE CASCADE,
    columns    TEXT NOT NULL,
    offered_at INTEGER NOT NULL
, file BLOB NOT NULL DEFAULT x'', earlier TEXT) STRICT;
INSERT INTO "word_list_offers" VALUES(2,1456074443980800002,'[["1", "bake\nbeke\nbike\nboke\nbuke\ncake\nceke\ncike\ncoke\ncuke\nlake\nleke\nlike\nloke\nluke\nmake\nmeke\nmike\nmoke\nmuke", ["rhyme"], "rhyme"], ["2", "ekab\nekeb\nekib\nekob\nekub\nekac\nekec\nekic\nekoc\nekuc\nekal\nekel\nekil\nekol\nekul\nekam\nekem\nekim\nekom\nekum", ["backwards"], "backwards"], ["all", "rhyme,backwards\nbake,ekab\nbeke,ekeb\nbike,ekib\nboke,ekob\nbuke,ekub\ncake,ekac\nceke,ekec\ncike,ekic\ncoke,ekoc\ncuke,ekuc\nlake,ekal\nleke,ekel\nlike,ekil\nloke,ekol\nluke,ekul\nmake,ekam\nmeke,ekem\nmike,ekim\nmoke,ekom\nmuke,ekum", [], ""]]',1767576472,X'5268796D652C4261636B77617264730A62616B652C656B61620A62656B652C656B65620A62696B652C656B69620A626F6B652C656B6F620A62756B652C656B75620A63616B652C656B61630A63656B652C656B65630A63696B652C656B69630A636F6B652C656B6F630A63756B652C656B75630A6C616B652C656B616C0A6C656B652C656B656C0A6C696B652C656B696C0A6C6F6B652C656B6F6C0A6C756B652C656B756C0A6D616B652C656B616D0A6D656B652C656B656D0A6D696B652C656B696D0A6D6F6B652C656B6F6D0A6D756B652C656B756D','abide
alien
annoy
badly
block
brown
cheat
climb
crash
daily
doubt
elite
fancy
float
fully
grass
hardy
image
jumbo
layer
magic
minor
neigh
oasis
outer
piece
prize
quiet
reign
rural
shape
sixth
solar
sport
steep
swamp
thief
tower
twice
usual
viper
whale
wrist');
CREATE TABLE word_lists (
    server_id INTEGER PRIMARY KEY REFERENCES servers ON DELETE CASCADE,
    words     TEXT NOT NULL              -- one a line
) STRICT;
INSERT INTO "word_lists" VALUES(1456074443980800002,'abide
alien
annoy
badly
block
brown
cheat
climb
crash
daily
doubt
elite
fancy
float
fully
grass
hardy
image
jumbo
layer
magic
minor
neigh
oasis
outer
piece
prize
quiet
reign
rural
shape
sixth
solar
sport
steep
swamp
thief
tower
twice
usual
viper
whale
wrist');
CREATE INDEX live_matches ON matches (channel_id) WHERE ending IS NULL;
CREATE UNIQUE INDEX one_shared_match ON matches (channel_id) WHERE ending IS NULL AND shared;
CREATE UNIQUE INDEX one_live_seat ON seats (user_id, live_in) WHERE live_in IS NOT NULL;
CREATE INDEX seats_by_member ON seats (user_id, day);
CREATE INDEX standings ON results (server_id, mode, season, ranked, user_id, day, points);
CREATE INDEX results_by_member ON results (user_id, server_id);
CREATE INDEX cards_by_match ON cards (match_id) WHERE match_id NOT NULL;
CREATE INDEX cards_by_server ON cards (server_id);
CREATE INDEX timers_by_time ON timers (kind, due, server_id);
CREATE INDEX titles_by_member ON titles (user_id);
CREATE INDEX races_by_server ON races (server_id, stage);
CREATE UNIQUE INDEX one_live_race ON races (channel_id) WHERE stage IN ('lobby', 'heat', 'pause');
CREATE INDEX racers_by_member ON racers (user_id);
CREATE INDEX due_cards ON cards (not_before) WHERE shown < revision;
CREATE INDEX timers_by_server ON timers (server_id, kind, due);
CREATE INDEX countdowns ON timers (due) WHERE span NOT NULL;
CREATE INDEX clocks ON matches (unseen, deadline) WHERE ending IS NULL;
CREATE TRIGGER a_move_restarts_the_clock AFTER INSERT ON moves BEGIN
    UPDATE matches SET deadline = iif(one_clock, deadline, NEW.made_at + patience),
        unseen = iif(audience IS NULL, 0, iif(one_clock AND unseen, unseen, NEW.made_at))
    WHERE id = NEW.match_id;
END;
CREATE INDEX tournaments_by_server ON tournaments (server_id, season, day);
CREATE UNIQUE INDEX one_live_tournament ON tournaments (channel_id)
    WHERE stage IN ('lobby', 'running', 'closing');
CREATE INDEX entrants_by_member ON entrants (user_id);
CREATE INDEX matches_by_server ON matches (server_id, day, mode, waiting);
CREATE INDEX players_by_day ON results (server_id, day, user_id);
CREATE INDEX excused_tries ON daily_tries (server_id) WHERE excused;
CREATE INDEX graded ON results (server_id, season, day, user_id, wasted, aided)
WHERE wasted NOT NULL;
CREATE INDEX luck_by_server ON daily_luck (server_id);
CREATE INDEX night_points_by_member ON night_points (user_id);
CREATE INDEX night_titles_by_member ON night_titles (user_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('races',5);
INSERT INTO "sqlite_sequence" VALUES('racers',15);
INSERT INTO "sqlite_sequence" VALUES('matches',123);
INSERT INTO "sqlite_sequence" VALUES('word_list_offers',2);
INSERT INTO "sqlite_sequence" VALUES('tournaments',3);
INSERT INTO "sqlite_sequence" VALUES('entrants',6);
COMMIT;
PRAGMA application_id = 1465077842;
PRAGMA user_version = 3;
