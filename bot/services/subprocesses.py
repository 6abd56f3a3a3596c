"""Our own code in another process, where it cannot hold this one's GIL."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress


@asynccontextmanager
async def running(module: str, function: str) -> AsyncIterator[asyncio.subprocess.Process]:
    """It finds the code where we do, and is killed at the end of the body."""
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-c", f"from {module} import {function}; {function}()"),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
    )
    try:
        yield child
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.communicate(b"")
