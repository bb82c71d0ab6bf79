BEGIN TRANSACTION;
CREATE TABLE dailies (
    server_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    day       TEXT NOT NULL,
    setup     TEXT NOT NULL,
    PRIMARY KEY (server_id, day)
) STRICT;
INSERT INTO "dailies" VALUES(1456074443980800002,'2026-01-01','{"level": "normal", "board": ["actual", "answer", "archer", "assess", "billow", "brawny", "brazen", "bunker", "burrow", "clever", "clover", "excuse", "eyelid", "gargle", "groggy", "hatred", "humane", "import", "kindle", "malice", "manual", "merely", "midday", "mousse", "object", "reader", "recall", "recoil", "salmon", "scream", "shrewd", "shrine", "smudge", "sphinx", "stormy", "stream", "unhook", "valley", "weasel", "weekly"], "secret": "reader", "own_words": false}');
CREATE TABLE daily_tries (
    server_id INTEGER NOT NULL,
    day       TEXT NOT NULL,
    user_id   INTEGER NOT NULL,
    match_id  INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE,
    PRIMARY KEY (server_id, day, user_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "daily_tries" VALUES(1456074443980800002,'2026-01-01',1456074443980800007,6);
INSERT INTO "daily_tries" VALUES(1456074443980800002,'2026-01-01',1456074443980800008,7);
INSERT INTO "daily_tries" VALUES(1456074443980800002,'2026-01-01',1456074443980800009,22);
CREATE TABLE erased_tries (
    digest   TEXT PRIMARY KEY,           -- of the server, the day and the member
    tried_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO "erased_tries" VALUES('f8d2af9c8cde10d49b41b2b332de68b82db741144d9e46843f7e12861afdff27',1767229380);
CREATE TABLE hints (
    match_id INTEGER NOT NULL,
    position INTEGER NOT NULL,           -- how many moves had been made
    seat     INTEGER NOT NULL,
    PRIMARY KEY (match_id, position, seat),
    FOREIGN KEY (match_id, seat) REFERENCES seats ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO "hints" VALUES(1,0,0);
INSERT INTO "hints" VALUES(2,0,0);
INSERT INTO "hints" VALUES(3,0,0);
INSERT INTO "hints" VALUES(4,0,0);
INSERT INTO "hints" VALUES(5,0,0);
INSERT INTO "hints" VALUES(18,0,0);
INSERT INTO "hints" VALUES(19,0,0);
INSERT INTO "hints" VALUES(20,0,0);
INSERT INTO "hints" VALUES(21,0,0);
INSERT INTO "hints" VALUES(23,0,1);
INSERT INTO "hints" VALUES(27,0,0);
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
INSERT INTO "matches" VALUES(1,1456074443980800002,1456074443980800011,'secret','secret',0,0,'2026-01-01',1767229240,345600,1767574855,'played',1767229255,'{"level": "easy", "board": ["denote", "father", "gargle", "hermit", "hinder", "oppose", "ornate", "pencil", "quiche", "radium", "result", "roster", "sailor", "slowly", "untrue", "weekly"], "secret": "gargle", "own_words": false}');
INSERT INTO "matches" VALUES(2,1456074443980800002,1456074443980800011,'secret','secret',0,0,'2026-01-01',1767229265,345600,1767574880,'played',1767229280,'{"level": "hard", "board": ["abound", "afresh", "amount", "awhile", "babble", "ballot", "become", "blazer", "borrow", "bother", "boxcar", "burial", "career", "catnip", "choice", "comply", "convey", "create", "credit", "devout", "divert", "domain", "eighth", "eraser", "errand", "farmer", "faulty", "finish", "flinch", "foster", "garble", "golden", "golfer", "hamlet", "harden", "hobble", "indeed", "jaguar", "kitten", "lentil", "lively", "lumber", "luxury", "manger", "manure", "marker", "mildly", "miller", "misery", "nebula", "neuron", "oddity", "offend", "offset", "ordeal", "parole", "pellet", "plasma", "please", "possum", "purely", "quarry", "radium", "ransom", "rattle", "recess", "rejoin", "relish", "resale", "result", "revoke", "router", "shiver", "should", "simple", "snappy", "sneeze", "soften", "spider", "squeak", "starch", "stench", "strife", "submit", "tattoo", "tavern", "thrash", "toddle", "torque", "trowel", "tunnel", "twitch", "uneven", "unique", "untrue", "upward", "vandal", "vanish", "woolly", "yearly"], "secret": "babble", "own_words": false}');
INSERT INTO "matches" VALUES(3,1456074443980800002,1456074443980800011,'secret','secret',0,0,'2026-01-01',1767229285,345600,1767574900,'played',1767229300,'{"level": "normal", "board": ["bounty", "coyote", "damsel", "dangle", "effect", "faucet", "folder", "forest", "freely", "garden", "gladly", "grovel", "gullet", "gutter", "huddle", "jackal", "kennel", "knight", "lawful", "object", "omelet", "opaque", "pagoda", "puddle", "quarry", "result", "saddle", "scythe", "sizzle", "squash", "stripe", "suburb", "sunset", "tablet", "thinly", "treaty", "unique", "upbeat", "upward", "waiter"], "secret": "scythe", "own_words": false}');
INSERT INTO "matches" VALUES(4,0,1456074443980800020,'secret','secret',0,0,'2026-01-01',1767229305,3600,1767232920,'played',1767229320,'{"level": "easy", "board": ["bakery", "buffet", "clumsy", "coupon", "degree", "during", "expiry", "grocer", "listen", "matrix", "plenty", "ponder", "server", "shiver", "tonsil", "upshot"], "secret": "tonsil", "own_words": false}');
INSERT INTO "matches" VALUES(5,1456074443980800002,1456074443980800011,'secret','secret',1,0,'2026-01-01',1767229325,345600,1767574945,'played',1767229345,'{"level": "easy", "board": ["apathy", "appeal", "burgle", "entity", "feline", "larynx", "launch", "prance", "prayer", "raisin", "retail", "seldom", "sticky", "tripod", "wallow", "wander"], "secret": "apathy", "own_words": false}');
INSERT INTO "matches" VALUES(6,1456074443980800002,1456074443980800015,'secret','daily',0,0,'2026-01-01',1767229350,345600,1767574960,'played',1767229360,'{"level": "normal", "board": ["actual", "answer", "archer", "assess", "billow", "brawny", "brazen", "bunker", "burrow", "clever", "clover", "excuse", "eyelid", "gargle", "groggy", "hatred", "humane", "import", "kindle", "malice", "manual", "merely", "midday", "mousse", "object", "reader", "recall", "recoil", "salmon", "scream", "shrewd", "shrine", "smudge", "sphinx", "stormy", "stream", "unhook", "valley", "weasel", "weekly"], "secret": "reader", "own_words": false}');
INSERT INTO "matches" VALUES(7,1456074443980800002,1456074443980800015,'secret','daily',0,0,'2026-01-01',1767229365,345600,1767574975,'played',1767229375,'{"level": "normal", "board": ["actual", "answer", "archer", "assess", "billow", "brawny", "brazen", "bunker", "burrow", "clever", "clover", "excuse", "eyelid", "gargle", "groggy", "hatred", "humane", "import", "kindle", "malice", "manual", "merely", "midday", "mousse", "object", "reader", "recall", "recoil", "salmon", "scream", "shrewd", "shrine", "smudge", "sphinx", "stormy", "stream", "unhook", "valley", "weasel", "weekly"], "secret": "reader", "own_words": false}');
INSERT INTO "matches" VALUES(9,1456074443980800002,1456074443980800011,'duel','duel',0,0,'2026-01-01',1767229395,259200,1767488625,'played',1767229425,'{"challenger": 0, "hands": [["quantify", "quite", "rudely", "tack", "tailor", "turtle", "uncommon", "validity", "vessel", "widely"], ["quip", "rough", "runner", "six", "snack", "stir", "subtlety", "visually", "vulture", "welfare"]]}');
INSERT INTO "matches" VALUES(10,1456074443980800002,1456074443980800011,'duel','duel',0,0,'2026-01-01',1767229430,259200,1767488645,'played',1767229445,'{"challenger": 0, "hands": [["barley", "cartoon", "crude", "dominant", "dugout", "esteem", "feedback", "growth", "guitar", "humbly"], ["body", "candid", "compare", "dense", "four", "frown", "gullible", "half", "hero", "hybrid"]], "bot": "easy"}');
INSERT INTO "matches" VALUES(11,1456074443980800002,1456074443980800011,'duel','draft',0,0,'2026-01-01',1767229450,259200,1767488725,'played',1767229525,'{"challenger": 0, "pool": ["marry", "necktie", "nimbly", "novel", "once", "overdue", "overhead", "poster", "quiz", "race", "robber", "ruin"], "first": 1}');
INSERT INTO "matches" VALUES(12,1456074443980800002,1456074443980800011,'duel','draft',0,0,'2026-01-01',1767229530,259200,1767488770,'played',1767229570,'{"challenger": 0, "pool": ["binder", "blame", "cat", "cite", "cleanly", "cuddly", "decode", "devise", "discover", "doe", "equality", "false", "first", "foolish"], "first": 1, "bot": "easy"}');
INSERT INTO "matches" VALUES(13,1456074443980800002,1456074443980800011,'secret','secret',0,0,'2026-01-01',1767229575,345600,1767575175,'resigned',1767229580,'{"level": "normal", "board": ["active", "appear", "breeze", "bunker", "chatty", "clamor", "combat", "cookie", "decode", "decree", "devoid", "devour", "direct", "embark", "fairly", "fender", "fumble", "goblin", "gossip", "infuse", "mammal", "marshy", "mildly", "moment", "notion", "oddity", "pilfer", "purity", "recent", "scorer", "shower", "sickly", "single", "tavern", "toilet", "uplift", "vendor", "verbal", "walnut", "whinny"], "secret": "mammal", "own_words": false}');
INSERT INTO "matches" VALUES(14,1456074443980800002,1456074443980800011,'secret','secret',0,0,'2026-01-01',1767229585,345600,1767575185,'stopped',1767229590,'{"level": "normal", "board": ["animal", "ascent", "avenge", "bodily", "broker", "campus", "carbon", "chance", "crafty", "deadly", "devise", "finish", "groovy", "honest", "hybrid", "indeed", "invade", "invest", "legion", "lentil", "letter", "makeup", "mallet", "muster", "oblige", "pacify", "parlor", "planet", "quaint", "revoke", "ripple", "rustic", "safari", "salute", "scenic", "shadow", "sickle", "sticky", "viable", "woolen"], "secret": "bodily", "own_words": false}');
INSERT INTO "matches" VALUES(15,1456074443980800002,1456074443980800011,'duel','duel',0,1,'2026-01-01',1767229595,172800,1767402395,'declined',1767229600,'{"challenger": 0, "hands": [["quintet", "quirky", "rival", "syndrome", "toward", "utmost", "villainy", "vocation", "vouch", "whenever"], ["quip", "rattle", "slouch", "story", "target", "unable", "unblock", "weekday", "wipe", "wolf"]]}');
INSERT INTO "matches" VALUES(16,1456074443980800002,1456074443980800011,'duel','draft',0,1,'2026-01-01',1767229605,172800,1767402405,'withdrawn',1767229610,'{"challenger": 0, "pool": ["approach", "badge", "bone", "bout", "cavern", "comedy", "console", "dreary", "dusty", "else", "female", "flame", "flower", "fry"], "first": 0}');
INSERT INTO "matches" VALUES(17,1456074443980800002,1456074443980800011,'duel','duel',0,0,'2026-01-01',1767229615,259200,1767488820,'resigned',1767229625,'{"challenger": 0, "hands": [["okra", "oval", "personal", "provide", "ravine", "rude", "six", "tire", "tonight", "uptown"], ["outlaw", "overpass", "punt", "queen", "reflect", "rumble", "see", "tendency", "unclean", "untie"]]}');
INSERT INTO "matches" VALUES(18,1456074443980800002,1456074443980800011,'secret','secret',0,0,'2026-01-01',1767229635,60,1767229705,'timed out',1767229710,'{"level": "easy", "board": ["accuse", "basket", "behold", "bounce", "drowsy", "gerbil", "geyser", "juggle", "keeper", "loathe", "poodle", "prompt", "render", "rustic", "sleeve", "sprain"], "secret": "drowsy", "own_words": false}');
INSERT INTO "matches" VALUES(19,1456074443980800002,1456074443980800012,'secret','secret',0,0,'2026-01-01',1767229745,345600,1767575355,NULL,NULL,'{"level": "normal", "board": ["adrift", "anyhow", "ascend", "benign", "blouse", "bridle", "column", "cornea", "course", "crusty", "deduce", "devoid", "dismay", "domain", "drawer", "driver", "ensure", "farmer", "fodder", "former", "heaven", "jabber", "miller", "modern", "offset", "pellet", "period", "permit", "pierce", "placid", "raffle", "regard", "report", "rioter", "secure", "source", "throng", "turret", "velvet", "yearly"], "secret": "cornea", "own_words": false}');
INSERT INTO "matches" VALUES(20,0,1456074443980800020,'secret','secret',0,0,'2026-01-01',1767229760,3600,1767233370,NULL,NULL,'{"level": "easy", "board": ["aerial", "commit", "coupon", "danger", "defeat", "hamper", "luster", "marble", "middle", "module", "prefer", "primer", "retain", "robber", "sample", "washer"], "secret": "prefer", "own_words": false}');
INSERT INTO "matches" VALUES(21,1456074443980800002,1456074443980800014,'secret','secret',1,0,'2026-01-01',1767229775,345600,1767575390,NULL,NULL,'{"level": "easy", "board": ["answer", "chrome", "cleave", "county", "harbor", "hinder", "legacy", "nephew", "noodle", "patent", "pucker", "rashly", "sludge", "tactic", "tryout", "unjust"], "secret": "sludge", "own_words": false}');
INSERT INTO "matches" VALUES(22,1456074443980800002,1456074443980800015,'secret','daily',0,0,'2026-01-01',1767229795,345600,1767575400,NULL,NULL,'{"level": "normal", "board": ["actual", "answer", "archer", "assess", "billow", "brawny", "brazen", "bunker", "burrow", "clever", "clover", "excuse", "eyelid", "gargle", "groggy", "hatred", "humane", "import", "kindle", "malice", "manual", "merely", "midday", "mousse", "object", "reader", "recall", "recoil", "salmon", "scream", "shrewd", "shrine", "smudge", "sphinx", "stormy", "stream", "unhook", "valley", "weasel", "weekly"], "secret": "reader", "own_words": false}');
INSERT INTO "matches" VALUES(23,1456074443980800002,1456074443980800016,'duel','duel',0,0,'2026-01-01',1767229805,259200,1767489010,NULL,NULL,'{"challenger": 0, "hands": [["harm", "headline", "house", "imprison", "initiate", "ink", "juror", "kindle", "legally", "meteor"], ["grouch", "hanger", "head", "initial", "javelin", "jinx", "juicy", "kilo", "make", "momentum"]]}');
INSERT INTO "matches" VALUES(24,1456074443980800002,1456074443980800017,'duel','draft',0,0,'2026-01-01',1767229820,259200,1767489030,NULL,NULL,'{"challenger": 0, "pool": ["clinch", "dagger", "deepen", "diameter", "drawback", "equation", "facade", "fatal", "feed", "fiasco", "glider", "grubby"], "first": 1}');
INSERT INTO "matches" VALUES(25,1456074443980800002,1456074443980800018,'duel','duel',0,0,'2026-01-01',1767229835,259200,1767489035,NULL,NULL,'{"challenger": 0, "hands": [["boyish", "comic", "creative", "decrease", "edge", "errand", "gear", "global", "historic", "hydrogen"], ["beagle", "bin", "bug", "chummy", "dancer", "dream", "dugout", "every", "finance", "heartily"]], "bot": "medium"}');
INSERT INTO "matches" VALUES(26,1456074443980800002,1456074443980800019,'duel','duel',0,1,'2026-01-01',1767229840,172800,1767402640,NULL,NULL,'{"challenger": 0, "hands": [["pirate", "queen", "recruit", "teenage", "trip", "upset", "useless", "vary", "vortex", "vulture"], ["quake", "qualify", "quit", "ration", "retract", "sixteen", "sultan", "tablet", "tense", "veranda"]]}');
INSERT INTO "matches" VALUES(27,1456074443980800002,1456074443980800013,'secret','secret',0,0,'2026-01-01',1767229850,345600,1767575460,NULL,NULL,'{"level": "easy", "board": ["brown", "climb", "crash", "doubt", "elite", "float", "minor", "outer", "prize", "quiet", "shape", "solar", "sport", "swamp", "usual", "whale"], "secret": "usual", "own_words": true}');
CREATE TABLE moves (
    match_id INTEGER NOT NULL,
    number   INTEGER NOT NULL,           -- from 0
    seat     INTEGER NOT NULL,
    word     TEXT NOT NULL,
    made_at  INTEGER NOT NULL,
    PRIMARY KEY (match_id, number),
    FOREIGN KEY (match_id, seat) REFERENCES seats ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,0,0,'denote',1767229250);
INSERT INTO "moves" VALUES(1,1,0,'gargle',1767229255);
INSERT INTO "moves" VALUES(2,0,0,'abound',1767229275);
INSERT INTO "moves" VALUES(2,1,0,'babble',1767229280);
INSERT INTO "moves" VALUES(3,0,0,'bounty',1767229295);
INSERT INTO "moves" VALUES(3,1,0,'scythe',1767229300);
INSERT INTO "moves" VALUES(4,0,0,'bakery',1767229315);
INSERT INTO "moves" VALUES(4,1,0,'tonsil',1767229320);
INSERT INTO "moves" VALUES(5,0,0,'appeal',1767229335);
INSERT INTO "moves" VALUES(5,1,1,'burgle',1767229340);
INSERT INTO "moves" VALUES(5,2,0,'apathy',1767229345);
INSERT INTO "moves" VALUES(6,0,0,'actual',1767229355);
INSERT INTO "moves" VALUES(6,1,0,'reader',1767229360);
INSERT INTO "moves" VALUES(7,0,0,'actual',1767229370);
INSERT INTO "moves" VALUES(7,1,0,'reader',1767229375);
INSERT INTO "moves" VALUES(9,0,1,'quip',1767229405);
INSERT INTO "moves" VALUES(9,1,0,'quite',1767229410);
INSERT INTO "moves" VALUES(9,2,1,'rough',1767229415);
INSERT INTO "moves" VALUES(9,3,0,'rudely',1767229420);
INSERT INTO "moves" VALUES(9,4,1,'runner',1767229425);
INSERT INTO "moves" VALUES(10,0,1,'body',1767229430);
INSERT INTO "moves" VALUES(10,1,0,'cartoon',1767229435);
INSERT INTO "moves" VALUES(10,2,1,'compare',1767229435);
INSERT INTO "moves" VALUES(10,3,0,'crude',1767229440);
INSERT INTO "moves" VALUES(10,4,1,'dense',1767229440);
INSERT INTO "moves" VALUES(10,5,0,'dominant',1767229445);
INSERT INTO "moves" VALUES(11,0,1,'poster',1767229460);
INSERT INTO "moves" VALUES(11,1,0,'overhead',1767229465);
INSERT INTO "moves" VALUES(11,2,0,'overdue',1767229470);
INSERT INTO "moves" VALUES(11,3,1,'ruin',1767229475);
INSERT INTO "moves" VALUES(11,4,1,'once',1767229480);
INSERT INTO "moves" VALUES(11,5,0,'robber',1767229485);
INSERT INTO "moves" VALUES(11,6,0,'race',1767229490);
INSERT INTO "moves" VALUES(11,7,1,'quiz',1767229495);
INSERT INTO "moves" VALUES(11,8,1,'novel',1767229500);
INSERT INTO "moves" VALUES(11,9,0,'nimbly',1767229505);
INSERT INTO "moves" VALUES(11,10,0,'necktie',1767229510);
INSERT INTO "moves" VALUES(11,11,1,'novel',1767229515);
INSERT INTO "moves" VALUES(11,12,0,'overdue',1767229520);
INSERT INTO "moves" VALUES(11,13,1,'poster',1767229525);
INSERT INTO "moves" VALUES(12,0,1,'binder',1767229530);
INSERT INTO "moves" VALUES(12,1,0,'foolish',1767229535);
INSERT INTO "moves" VALUES(12,2,0,'equality',1767229540);
INSERT INTO "moves" VALUES(12,3,1,'cat',1767229540);
INSERT INTO "moves" VALUES(12,4,1,'cite',1767229540);
INSERT INTO "moves" VALUES(12,5,0,'first',1767229545);
INSERT INTO "moves" VALUES(12,6,0,'false',1767229550);
INSERT INTO "moves" VALUES(12,7,1,'discover',1767229550);
INSERT INTO "moves" VALUES(12,8,1,'cleanly',1767229550);
INSERT INTO "moves" VALUES(12,9,0,'doe',1767229555);
INSERT INTO "moves" VALUES(12,10,0,'devise',1767229560);
INSERT INTO "moves" VALUES(12,11,1,'decode',1767229560);
INSERT INTO "moves" VALUES(12,12,1,'blame',1767229560);
INSERT INTO "moves" VALUES(12,13,1,'decode',1767229560);
INSERT INTO "moves" VALUES(12,14,0,'devise',1767229565);
INSERT INTO "moves" VALUES(12,15,1,'discover',1767229565);
INSERT INTO "moves" VALUES(12,16,0,'doe',1767229570);
INSERT INTO "moves" VALUES(18,0,0,'accuse',1767229645);
INSERT INTO "moves" VALUES(19,0,0,'adrift',1767229755);
INSERT INTO "moves" VALUES(20,0,0,'aerial',1767229770);
INSERT INTO "moves" VALUES(21,0,0,'answer',1767229785);
INSERT INTO "moves" VALUES(21,1,1,'chrome',1767229790);
INSERT INTO "moves" VALUES(22,0,0,'actual',1767229800);
INSERT INTO "moves" VALUES(24,0,1,'grubby',1767229830);
INSERT INTO "moves" VALUES(25,0,1,'bug',1767229835);
INSERT INTO "moves" VALUES(27,0,0,'brown',1767229860);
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
INSERT INTO "results" VALUES(1,1,0,1456074443980800002,1456074443980800009,'secret',1,'2026-01-01',1,1,4,2,NULL,NULL);
INSERT INTO "results" VALUES(2,2,0,1456074443980800002,1456074443980800007,'secret',2,'2026-01-01',1,1,13,2,NULL,NULL);
INSERT INTO "results" VALUES(3,3,0,1456074443980800002,1456074443980800008,'secret',2,'2026-01-01',1,1,9,2,NULL,NULL);
INSERT INTO "results" VALUES(4,4,0,0,1456074443980800007,'secret',1,'2026-01-01',0,1,0,2,NULL,NULL);
INSERT INTO "results" VALUES(5,5,0,1456074443980800002,1456074443980800007,'secret',2,'2026-01-01',1,1,2,NULL,NULL,NULL);
INSERT INTO "results" VALUES(6,5,1,1456074443980800002,1456074443980800008,'secret',2,'2026-01-01',1,1,2,NULL,NULL,NULL);
INSERT INTO "results" VALUES(7,6,0,1456074443980800002,1456074443980800007,'daily',2,'2026-01-01',1,1,18,2,NULL,NULL);
INSERT INTO "results" VALUES(8,7,0,1456074443980800002,1456074443980800008,'daily',2,'2026-01-01',1,1,18,2,NULL,NULL);
INSERT INTO "results" VALUES(10,9,1,1456074443980800002,1456074443980800008,'duel',2,'2026-01-01',1,1,1,NULL,NULL,NULL);
INSERT INTO "results" VALUES(11,9,0,1456074443980800002,1456074443980800007,'duel',2,'2026-01-01',1,0,0,NULL,NULL,NULL);
INSERT INTO "results" VALUES(12,10,0,1456074443980800002,1456074443980800009,'duel',2,'2026-01-01',0,1,0,NULL,NULL,NULL);
INSERT INTO "results" VALUES(13,11,1,1456074443980800002,1456074443980800008,'draft',2,'2026-01-01',1,1,53,NULL,2.76353894931404973087e+01,8.06590141354368);
INSERT INTO "results" VALUES(14,11,0,1456074443980800002,1456074443980800007,'draft',2,'2026-01-01',1,0,-53,NULL,2.23646105068595026912e+01,8.06590141354368);
INSERT INTO "results" VALUES(15,12,0,1456074443980800002,1456074443980800009,'draft',2,'2026-01-01',0,1,0,NULL,NULL,NULL);
INSERT INTO "results" VALUES(16,13,0,1456074443980800002,1456074443980800009,'secret',2,'2026-01-01',1,0,0,0,NULL,NULL);
INSERT INTO "results" VALUES(17,17,1,1456074443980800002,1456074443980800009,'duel',2,'2026-01-01',1,1,1,NULL,NULL,NULL);
INSERT INTO "results" VALUES(18,18,0,1456074443980800002,1456074443980800009,'secret',2,'2026-01-01',1,0,0,1,NULL,NULL);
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
INSERT INTO "seats" VALUES(1,0,1456074443980800009,'Zoë',NULL,1,'2026-01-01');
INSERT INTO "seats" VALUES(2,0,1456074443980800007,'Alice',NULL,1,'2026-01-01');
INSERT INTO "seats" VALUES(3,0,1456074443980800008,'Bob',NULL,1,'2026-01-01');
INSERT INTO "seats" VALUES(4,0,1456074443980800007,'Alice',NULL,0,'2026-01-01');
INSERT INTO "seats" VALUES(5,0,1456074443980800007,'Alice',NULL,1,'2026-01-01');
INSERT INTO "seats" VALUES(5,1,1456074443980800008,'Bob',NULL,1,'2026-01-01');
INSERT INTO "seats" VALUES(6,0,1456074443980800007,'Alice',NULL,1,'2026-01-01');
INSERT INTO "seats" VALUES(7,0,1456074443980800008,'Bob',NULL,1,'2026-01-01');
INSERT INTO "seats" VALUES(9,0,1456074443980800007,'Alice',NULL,1,'2026-01-01');
INSERT INTO "seats" VALUES(9,1,1456074443980800008,'Bob',NULL,1,'2026-01-01');
INSERT INTO "seats" VALUES(10,0,1456074443980800009,'Zoë',NULL,0,'2026-01-01');
INSERT INTO "seats" VALUES(10,1,NULL,'Wordspar',NULL,0,'2026-01-01');
INSERT INTO "seats" VALUES(11,0,1456074443980800007,'Alice',NULL,1,'2026-01-01');
INSERT INTO "seats" VALUES(11,1,1456074443980800008,'Bob',NULL,1,'2026-01-01');
INSERT INTO "seats" VALUES(12,0,1456074443980800009,'Zoë',NULL,0,'2026-01-01');
INSERT INTO "seats" VALUES(12,1,NULL,'Wordspar',NULL,0,'2026-01-01');
INSERT INTO "seats" VALUES(13,0,1456074443980800009,'Zoë',NULL,1,'2026-01-01');
INSERT INTO "seats" VALUES(14,0,1456074443980800009,'Zoë',NULL,1,'2026-01-01');
INSERT INTO "seats" VALUES(15,0,1456074443980800009,'Zoë',NULL,0,'2026-01-01');
INSERT INTO "seats" VALUES(15,1,1456074443980800008,'Bob',NULL,0,'2026-01-01');
INSERT INTO "seats" VALUES(16,0,1456074443980800009,'Zoë',NULL,0,'2026-01-01');
INSERT INTO "seats" VALUES(17,0,NULL,NULL,NULL,1,'2026-01-01');
INSERT INTO "seats" VALUES(17,1,1456074443980800009,'Zoë',NULL,1,'2026-01-01');
INSERT INTO "seats" VALUES(18,0,1456074443980800009,'Zoë',NULL,1,'2026-01-01');
INSERT INTO "seats" VALUES(19,0,1456074443980800007,'Alice',1456074443980800012,1,'2026-01-01');
INSERT INTO "seats" VALUES(20,0,1456074443980800007,'Alice',1456074443980800020,0,'2026-01-01');
INSERT INTO "seats" VALUES(21,0,1456074443980800007,'Alice',1456074443980800014,1,'2026-01-01');
INSERT INTO "seats" VALUES(21,1,1456074443980800008,'Bob',1456074443980800014,1,'2026-01-01');
INSERT INTO "seats" VALUES(22,0,1456074443980800009,'Zoë',1456074443980800015,1,'2026-01-01');
INSERT INTO "seats" VALUES(23,0,1456074443980800007,'Alice',1456074443980800016,1,'2026-01-01');
INSERT INTO "seats" VALUES(23,1,1456074443980800008,'Bob',1456074443980800016,1,'2026-01-01');
INSERT INTO "seats" VALUES(24,0,1456074443980800007,'Alice',1456074443980800017,1,'2026-01-01');
INSERT INTO "seats" VALUES(24,1,1456074443980800008,'Bob',1456074443980800017,1,'2026-01-01');
INSERT INTO "seats" VALUES(25,0,1456074443980800009,'Zoë',1456074443980800018,0,'2026-01-01');
INSERT INTO "seats" VALUES(25,1,NULL,'Wordspar',1456074443980800018,0,'2026-01-01');
INSERT INTO "seats" VALUES(26,0,1456074443980800009,'Zoë',1456074443980800019,0,'2026-01-01');
INSERT INTO "seats" VALUES(26,1,1456074443980800008,'Bob',NULL,0,'2026-01-01');
INSERT INTO "seats" VALUES(27,0,1456074443980800008,'Bob',1456074443980800013,0,'2026-01-01');
CREATE TABLE servers (
    id      INTEGER PRIMARY KEY,         -- 0 stands for all direct messages
    config  TEXT NOT NULL DEFAULT '{}',  -- JSON: what the server's managers have set
    season  INTEGER NOT NULL DEFAULT 1,  -- a reset of the leaderboards starts the next
    left_at INTEGER                      -- when the bot was removed
) STRICT;
INSERT INTO "servers" VALUES(0,'{}',1,NULL);
INSERT INTO "servers" VALUES(1456074443980800002,'{"prefix":"?","time_zone":"Europe/Berlin","challenge_minutes":2880,"turn_minutes":4320,"round_minutes":5760,"hints":true,"channels":[1456074443980800011,1456074443980800012,1456074443980800013,1456074443980800014,1456074443980800015,1456074443980800016,1456074443980800017,1456074443980800018,1456074443980800019]}',2,NULL);
CREATE TABLE synced_commands (
    application_id INTEGER PRIMARY KEY,
    digest         TEXT NOT NULL
) STRICT;
INSERT INTO "synced_commands" VALUES(1456074443980800000,'e3f32d9152ab5655440801f6d2e31b6fdaf6a3530bb5cb78c50c5caed7dd405f');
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
CREATE INDEX matches_by_server ON matches (server_id);
CREATE INDEX live_matches ON matches (channel_id) WHERE ending IS NULL;
CREATE UNIQUE INDEX one_shared_match ON matches (channel_id) WHERE ending IS NULL AND shared;
CREATE UNIQUE INDEX one_live_seat ON seats (user_id, live_in) WHERE live_in IS NOT NULL;
CREATE INDEX seats_by_member ON seats (user_id, day);
CREATE TRIGGER a_move_restarts_the_clock AFTER INSERT ON moves BEGIN
    UPDATE matches SET deadline = NEW.made_at + patience WHERE id = NEW.match_id;
END;
CREATE INDEX standings ON results (server_id, mode, season, ranked, user_id, day, points);
CREATE INDEX results_by_member ON results (user_id, server_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('matches',27);
COMMIT;
PRAGMA application_id = 1465077842;
PRAGMA user_version = 1;
