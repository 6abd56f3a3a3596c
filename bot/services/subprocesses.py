"""Runs one of the project's functions in a subprocess, where it cannot hold this process's GIL."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress


@asynccontextmanager
async def running(module: str, function: str) -> AsyncIterator[asyncio.subprocess.Process]:
    """Run `module.function` in a child with the same import path, killed when the body ends."""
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
