"""The first release's expert, run from git in a process of its own, as a fixed opponent."""

import json
import subprocess
import sys
from functools import cache
from pathlib import Path
from random import Random
from tempfile import gettempdir
from zipfile import ZipFile

from engine import Match
from engine.actions import Choice, parse
from tests.benchmarks.arena.measuring import Player

COMMIT = "69ae129"

# It follows the record as it grows, and answers with its choice and the CPU time that this took.
_SERVER = """
import json, sys, time
from random import Random
import engine
from engine.computer import choose, expert

expert.prepare()
known = None
for request in sys.stdin:
    record, seed = json.loads(request)
    if known and record.startswith(known):
        for line in record.removeprefix(known).splitlines():
            match = match.apply(line)
    else:
        match = engine.replay(record)
    known, view, start = record, match.view(match.to_act), time.process_time()
    action = choose(view, "expert", Random(seed))
    print(json.dumps([str(action), time.process_time() - start]), flush=True)
"""


class Released(Player):
    """It knows only the options of its release."""

    def __init__(self) -> None:
        self.seconds, self.decisions = 0.0, 0

    def turn(self, match: Match, rng: Random) -> Choice:
        if len(legal := match.legal_actions()) == 1:
            return legal[0]
        print(json.dumps([match.record(), rng.random()]), file=_server().stdin, flush=True)
        line, seconds = json.loads(_server().stdout.readline())
        self.seconds, self.decisions = self.seconds + seconds, self.decisions + 1
        return parse(line)


@cache
def _server() -> subprocess.Popen:
    """Its folder is kept, so that its playouts need not be compiled on every run."""
    folder = Path(gettempdir()) / f"baithak-{COMMIT}"
    if not (folder / "engine").exists():
        folder.mkdir(exist_ok=True)
        archive = folder / "engine.zip"
        root = Path(__file__).parents[3]
        subprocess.run(["git", "archive", "-o", archive, COMMIT, "engine"], cwd=root, check=True)
        ZipFile(archive).extractall(folder)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", _SERVER], cwd=folder, text=True, **pipes)
