-- Forgetting a person and purging a server find their rows without a scan.
CREATE INDEX seats_by_player ON seats (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX members_by_player ON members (player_id);
CREATE INDEX bans_by_player ON bans (player_id);
CREATE INDEX leagues_by_guild ON leagues (guild_id);
CREATE INDEX channels_by_guild ON channels (guild_id);

-- Purges that have begun. Each goes on, across restarts, until the server's matches are gone.
CREATE TABLE purges (
    guild_id INTEGER PRIMARY KEY,
    last_table_id INTEGER NOT NULL  -- later tables were opened after the bot was invited back
);

-- A cache of the ratings that are derived from results. Any row may be deleted at any time.
-- A row is made before the log is read and filled by its id, which is never reused. So a rebuild
-- that a correction overtook has no row left to fill.
CREATE TABLE rating_snapshots (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    version TEXT NOT NULL,
    up_to INTEGER NOT NULL DEFAULT 0,  -- the number of the last result that it includes
    ledger BLOB,
    UNIQUE (guild_id, game)
);

CREATE TRIGGER drop_snapshot_on_correction AFTER UPDATE ON results WHEN old.is_rated BEGIN
    DELETE FROM rating_snapshots WHERE guild_id = old.guild_id AND game = old.game;
END;

CREATE TRIGGER drop_snapshot_on_deletion AFTER DELETE ON results WHEN old.is_rated BEGIN
    DELETE FROM rating_snapshots WHERE guild_id = old.guild_id AND game = old.game;
END;
