ALTER TABLE tables ADD COLUMN league_id INTEGER;
ALTER TABLE tables ADD COLUMN fixture INTEGER;
CREATE UNIQUE INDEX one_table_a_fixture ON tables (league_id, fixture) WHERE league_id IS NOT NULL;

-- The log of finished matches, in order. Ratings are derived from it, and never stored.
CREATE TABLE results (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id INTEGER NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE,
    guild_id INTEGER,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,  -- JSON: the game's options that had an effect
    at REAL NOT NULL,
    is_online INTEGER NOT NULL,
    is_private INTEGER NOT NULL,
    is_rated INTEGER NOT NULL,
    scores TEXT NOT NULL,  -- JSON: one a side
    places TEXT NOT NULL,  -- JSON: one a side, or none; an organiser can correct them
    is_void INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX results_by_game ON results (guild_id, game, number);

-- Each person who began or finished a match.
CREATE TABLE parties (
    number INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players,
    side INTEGER NOT NULL,
    stake TEXT,  -- NULL for a substitute, who is not rated
    feats TEXT NOT NULL,  -- JSON: counts by name
    PRIMARY KEY (number, player_id)
) WITHOUT ROWID;
CREATE INDEX parties_by_player ON parties (player_id, number);

-- Rated matches outside a league that an organiser has struck out.
CREATE TABLE voidings (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players,
    at REAL NOT NULL,
    reason TEXT NOT NULL
);

-- How each person was last known in a server.
CREATE TABLE members (
    guild_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    name TEXT NOT NULL,
    avatar TEXT,
    PRIMARY KEY (guild_id, player_id)
) WITHOUT ROWID;

CREATE TABLE leagues (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    state TEXT NOT NULL  -- JSON: the plan, teams, fixtures and audit log, with people by player id
);

-- Servers that the bot has been removed from, whose data is waiting to be purged.
CREATE TABLE departed (guild_id INTEGER PRIMARY KEY, at REAL NOT NULL);
