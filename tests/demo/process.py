"""`baithak demo` as a process."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

from tests.loopback.rig import OFFLINE, ROOT, as_environment

QUICK = {"computer_seconds": 0.1, "trick_seconds": 0.1}


@contextmanager
def demo(folder, *arguments, installed=None, **settings):
    """Yields its address. It can look up no host, and must stop cleanly at Ctrl+C."""
    given = as_environment(QUICK | settings)
    path = [OFFLINE] if installed else [OFFLINE, ROOT]
    command = [installed] if installed else [sys.executable, "-m", "bot"]
    with subprocess.Popen(
        [*command, "demo", "--no-browser", *arguments],
        cwd=folder,
        env=os.environ | given | {"PYTHONPATH": os.pathsep.join(map(str, path))},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            found = re.search(r"http://127\.0\.0\.1:\S+", process.stdout.readline())
            assert found, process.stderr.read()
            yield found[0]
            process.send_signal(signal.SIGINT)
            ending = process.wait(20), process.stderr.read()
            assert ending == (0, ""), ending
        finally:
            process.kill()
