-- Channels that we have asked Discord for, written before asking. One of this name, with an id
-- between the two, is ours even if we never heard that it was made.
CREATE TABLE orders (
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    after_id INTEGER NOT NULL,
    before_id INTEGER NOT NULL
);
