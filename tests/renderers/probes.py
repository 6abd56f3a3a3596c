"""Pictures that report on the process that draws them. A worker imports this, so it is light."""

import os
import sys
import time
from dataclasses import dataclass


def _is_in_a_worker():
    return "bot.delivery.render_pool" not in sys.modules


@dataclass
class ProcessId:
    seconds: float = 0

    def draw(self):
        time.sleep(self.seconds)
        return str(os.getpid()).encode()


class Loaded:
    def draw(self):
        return " ".join(sys.modules).encode()


class Failing:
    def draw(self):
        raise LookupError("no such colour")


class Talkative:
    def draw(self):
        if _is_in_a_worker():
            print("a word from the worker", file=sys.stderr, flush=True)
        return b"said"


class HalfAnswered:
    """A worker sends the length of an answer, and dies before the answer itself."""

    def draw(self):
        if _is_in_a_worker():
            os.write(sys.stdout.fileno(), (30_000).to_bytes(4))
            os._exit(1)
        return b"whole"
