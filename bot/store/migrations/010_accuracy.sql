-- How many decisions the coach judged in a match, and how many were not mistakes. NULL until it has.
ALTER TABLE parties ADD COLUMN sound INTEGER;
ALTER TABLE parties ADD COLUMN decisions INTEGER;
