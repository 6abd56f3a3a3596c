ALTER TABLE players ADD COLUMN preferences TEXT;  -- JSON: what /settings sets

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    setup TEXT NOT NULL  -- JSON: what /setup sets
);
