-- The members who have asked to be called when a table of a game needs players.
CREATE TABLE call_list (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    called_at REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, game, player_id)
) WITHOUT ROWID;
CREATE INDEX call_list_by_player ON call_list (player_id);
