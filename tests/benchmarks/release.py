"""The released version's source, for measuring today's code beside it in one run."""

import subprocess
import tarfile
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

COMMIT = "69ae129"


@contextmanager
def release():
    """A temporary folder that holds it. The clone must have that commit in its history."""
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=Path(__file__).parents[2])
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive)) as source:
        source.extractall(folder, filter="data")
        yield Path(folder)
