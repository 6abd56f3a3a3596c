"""`baithak`, with a wall clock that jumps by as many seconds as each line of input says."""

import sys
import threading
from datetime import timedelta

import discord

from bot import cli


class WallClock:
    """Takes the place of discord.utils.utcnow, from which the bot reads the time."""

    def __init__(self):
        self._true_time, self._error = discord.utils.utcnow, timedelta()
        discord.utils.utcnow = lambda: self._true_time() + self._error

    def jump(self, seconds):
        self._error += timedelta(seconds=int(seconds))
        print("The clock has jumped", flush=True)


def listen(act):
    """For each line of input, in a thread. Reading unbuffered holds no lock that exiting needs."""

    def read():
        for line in sys.stdin.buffer.raw:
            act(line.decode().strip())

    threading.Thread(target=read, daemon=True).start()


if __name__ == "__main__":
    listen(WallClock().jump)
    sys.exit(cli.main(sys.argv[1:]))
