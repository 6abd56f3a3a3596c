-- When players could not be reached. The scope is empty for the whole bot, or such as 'Server 12'.
CREATE TABLE outages (
    scope TEXT NOT NULL,
    began REAL NOT NULL,
    ended REAL NOT NULL,
    PRIMARY KEY (scope, began)
) WITHOUT ROWID;

-- Why the bot is not well, if it is not. heartbeat.at is the last moment at which it was.
ALTER TABLE heartbeat ADD COLUMN trouble TEXT;

-- A hash of what the message shows, so that a restart need not send it again. Empty if unknown.
ALTER TABLE messages ADD COLUMN digest TEXT NOT NULL DEFAULT '';

-- The problems that each server has been told of, so that it is told once.
CREATE TABLE notices (
    guild_id INTEGER NOT NULL,
    problem TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (guild_id, problem)
) WITHOUT ROWID;
