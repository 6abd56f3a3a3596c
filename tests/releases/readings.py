"""Ratings, standings and champions, read as a member reads them."""

import csv
import re
from io import StringIO


async def rating(person, game):
    found = re.search(r"Rating \*\*([\d,]+)", (await person.command("stats", game=game)).text)
    return found and int(found[1].replace(",", ""))


async def exported(person, league):
    """The rows of the standings and, if there are any, of the fixtures."""
    files = (await person.command("league export", league=league)).said.files
    return [list(csv.reader(StringIO(file.decode("utf-8-sig")))) for file in files]


def champion(world, channel):
    boards = [each for each in world.messages(channel) if each.text.startswith("## ")]
    found = re.search(r"\*\*(.+)\*\* (?:is|are) the champion", boards[-1].text)
    return found and found[1]
