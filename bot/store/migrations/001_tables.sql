-- Times are seconds since the epoch. People are known by players.id everywhere else.

CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER UNIQUE,  -- NULL once they have asked to be forgotten
    dm_channel_id INTEGER
);

CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL,
    stage TEXT NOT NULL,
    game TEXT NOT NULL,
    setup TEXT NOT NULL,  -- JSON: the mode, and every option of the game and the table
    host_id INTEGER NOT NULL REFERENCES players,
    guild_id INTEGER,
    channel_id INTEGER,
    room_id INTEGER,
    code TEXT UNIQUE,
    is_private INTEGER NOT NULL,
    wait TEXT NOT NULL,
    due REAL NOT NULL,
    header TEXT,  -- the record up to its dealer line, without names
    ending TEXT,
    pending TEXT NOT NULL,  -- JSON: votes, requests and the like
    changed_at REAL NOT NULL
);
CREATE INDEX open_tables ON tables (id) WHERE stage != 'closed';
CREATE INDEX tables_by_guild ON tables (guild_id);

CREATE TABLE seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    sitter TEXT NOT NULL,
    player_id INTEGER REFERENCES players,
    name TEXT,
    avatar TEXT,
    is_guest INTEGER,
    alias TEXT,
    timeouts INTEGER NOT NULL,
    reserve REAL NOT NULL,
    nudges INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;

CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,
    mover TEXT NOT NULL,
    at REAL NOT NULL,
    seat INTEGER,
    player_id INTEGER REFERENCES players,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

-- Where each message that we keep current is.
CREATE TABLE messages (
    subject TEXT NOT NULL,  -- such as 'Table 12'
    slot TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    edition INTEGER NOT NULL,
    PRIMARY KEY (subject, slot)
) WITHOUT ROWID;

-- The rooms and categories that we made. No other channel is ever changed or deleted.
CREATE TABLE channels (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    is_category INTEGER NOT NULL
);

CREATE TABLE bans (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, player_id)
) WITHOUT ROWID;

CREATE TABLE favourites (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES players,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    setup TEXT NOT NULL,
    UNIQUE (player_id, game, name)
);

CREATE TABLE house_rules (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    setup TEXT NOT NULL,
    PRIMARY KEY (guild_id, game)
) WITHOUT ROWID;

CREATE TABLE heartbeat (at REAL NOT NULL);
INSERT INTO heartbeat VALUES (0);
