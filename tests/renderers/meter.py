"""A script that measures the table pictures of whichever version is in the current folder.

It reads pickled matches from stdin, and answers each with a pickled dict of totals. It must run
on the first release too, so it uses only what that had.
"""

import pickle
import sys
from pathlib import Path
from time import process_time

import engine
import renderers
from bot.locales import catalogue
from renderers.look import Look
from renderers.people import Person
from renderers.table import TablePicture


def pictures(game, options, people, moves):
    """The picture of the player to act, before each move. `people` are names and avatars."""
    match, seated = engine.new(game, options), tuple(Person(*each) for each in people)
    for move in moves:
        if match.to_act is not None:
            look = Look(four_colours=match.to_act == 1)
            yield TablePicture(match.view(match.to_act), seated, catalogue("en"), look)
        match = match.apply(move)


def totals(played):
    shown = list(pictures(*played))
    start = process_time()
    size = sum(len(each.draw()) for each in shown)
    drawn = process_time()
    for each in shown:
        each.alt_text()
    told = process_time()
    return {"pictures": len(shown), "bytes": size, "drawing": drawn - start, "alt": told - drawn}


if __name__ == "__main__":
    assert Path(renderers.__file__).is_relative_to(Path.cwd())
    while sys.stdin.buffer.peek():
        pickle.dump(totals(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
        sys.stdout.flush()
