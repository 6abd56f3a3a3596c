"""The render pool, with real worker processes."""

import asyncio
import os
import signal
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from traceback import format_exception

import psutil
import pytest

from bot.delivery import render_pool
from bot.delivery.render_pool import RenderPool
from tests.benchmarks.render import prompts
from tests.renderers.probes import Failing, HalfAnswered, ProcessId, Talkative

ROOT = Path(__file__).parents[2]

BOT = """
import asyncio, sys
import sqlite3  # The worker has this only if it imports the main module.
import signal
from bot.delivery.render_pool import RenderPool
from tests.renderers.probes import Loaded, ProcessId

async def main():
    for stop in signal.SIGINT, signal.SIGTERM:
        signal.signal(stop, lambda *_: None)
    pool = RenderPool()
    pool.start()
    while not pool._worker:
        await asyncio.sleep(0)
    print("started", flush=True)
    while not pool.is_ready:
        await asyncio.sleep(0.01)
    while asked := (await asyncio.to_thread(sys.stdin.readline)).strip():
        print((await pool.draw(ProcessId() if asked == "pid" else Loaded())).decode(), flush=True)
    await pool.close()

if __name__ == "__main__":
    asyncio.run(main())
"""


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


async def drawer(pool, seconds=0):
    """The id of the process that draws a picture now."""
    return int(await asyncio.wait_for(pool.draw(ProcessId(seconds)), 60))


def has_ended(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


@pytest.fixture
async def unstarted():
    pool = RenderPool()
    yield pool
    await pool.close()


@pytest.fixture
async def pool(unstarted):
    unstarted.start()
    await until(lambda: unstarted.is_ready)
    return unstarted


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(render_pool, "HANG_SECONDS", 1)


@dataclass
class Bot:
    process: asyncio.subprocess.Process

    async def ask(self, what):
        self.process.stdin.write(f"{what}\n".encode())
        return (await asyncio.wait_for(self.process.stdout.readline(), 60)).decode()

    async def stop(self):
        """What it wrote to stderr."""
        return (await asyncio.wait_for(self.process.communicate(b"\n"), 60))[1].decode()


@pytest.fixture
async def bot(tmp_path):
    """A script that has just started a pool, in a process group of its own."""
    (script := tmp_path / "script.py").write_text(BOT)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    process = await asyncio.create_subprocess_exec(
        sys.executable, script, env=environment, start_new_session=True, **pipes
    )
    await process.stdout.readline()
    yield Bot(process)
    with suppress(ProcessLookupError):
        process.kill()
    await process.communicate(b"")
    process.stdin.close()


async def test_a_thread_draws_until_the_pool_is_started(unstarted):
    assert await drawer(unstarted) == os.getpid()


async def test_nobody_waits_for_a_worker_to_start(unstarted):
    unstarted.start()
    await asyncio.sleep(0)
    assert await drawer(unstarted) == os.getpid()


async def test_the_worker_draws_what_a_thread_would(pool):
    picture = next(prompts("deberc", {}, "pool"))
    assert await drawer(pool) != os.getpid()
    assert await pool.draw(picture) == picture.draw()


async def test_a_pictures_exception_reaches_the_caller_with_its_traceback(pool):
    worker = await drawer(pool)
    with pytest.raises(LookupError, match="no such colour") as caught:
        await pool.draw(Failing())
    assert 'raise LookupError("no such colour")' in "".join(format_exception(caught.value))
    assert await drawer(pool) == worker


async def test_the_workers_stderr_is_the_bots(capfd, unstarted):
    unstarted.start()
    await until(lambda: unstarted.is_ready)
    await unstarted.draw(Talkative())
    assert "a word from the worker" in capfd.readouterr().err


async def test_an_idle_worker_that_dies_is_replaced(pool, caplog):
    os.kill(first := await drawer(pool), signal.SIGKILL)
    await until(lambda: "has ended" in caplog.text and pool.is_ready)
    assert await drawer(pool) not in (first, os.getpid())


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize(("blow", "logged"), [("SIGKILL", "has ended"), ("SIGSTOP", "has hung")])
async def test_a_thread_draws_what_a_failed_worker_left(pool, caplog, blow, logged):
    os.kill(first := await drawer(pool), signal.SIGSTOP)
    abandoned, *waiting = (asyncio.create_task(drawer(pool)) for _ in range(8))
    await asyncio.sleep(0.05)
    abandoned.cancel()
    os.kill(first, getattr(signal, blow))
    assert set(await asyncio.gather(*waiting)) == {os.getpid()}
    await until(lambda: logged in caplog.text and pool.is_ready and has_ended(first))
    assert await drawer(pool) not in (first, os.getpid())


async def test_a_worker_that_dies_in_the_middle_of_an_answer_loses_no_picture(pool):
    assert await asyncio.wait_for(pool.draw(HalfAnswered()), 60) == b"whole"


@pytest.mark.usefixtures("impatient")
async def test_a_long_queue_is_not_a_hang(pool):
    worker = await drawer(pool)
    assert set(await asyncio.gather(*(drawer(pool, 0.05) for _ in range(40)))) == {worker}


@pytest.mark.usefixtures("impatient")
async def test_a_stall_of_the_event_loop_is_not_a_hang(pool):
    drawing = asyncio.create_task(drawer(pool, 1.6))
    await asyncio.sleep(0.01)
    time.sleep(1.5)  # noqa: ASYNC251
    assert await drawing != os.getpid()


async def stopped_while_starting(pool):
    pool.start()
    await until(lambda: pool._worker)
    os.kill(pid := pool._worker._process.pid, signal.SIGSTOP)
    return pid


@pytest.mark.usefixtures("impatient")
async def test_a_slow_start_is_not_a_hang(unstarted):
    worker = await stopped_while_starting(unstarted)
    await asyncio.sleep(1.5)
    os.kill(worker, signal.SIGCONT)
    await until(lambda: unstarted.is_ready)
    assert await drawer(unstarted) == worker


async def test_a_worker_that_never_starts_is_killed(unstarted, monkeypatch, caplog):
    monkeypatch.setattr(render_pool, "START_SECONDS", 0.5)
    worker = await stopped_while_starting(unstarted)
    await until(lambda: has_ended(worker))
    assert "has hung" in caplog.text


async def test_closing_ends_even_a_hung_worker_and_loses_no_picture(pool):
    os.kill(worker := await drawer(pool), signal.SIGSTOP)
    waiting = asyncio.create_task(drawer(pool))
    await asyncio.sleep(0.05)
    await pool.close()
    assert await waiting == os.getpid()
    await until(lambda: has_ended(worker))


async def test_the_worker_does_not_outlive_a_killed_bot(bot):
    worker = int(await bot.ask("pid"))
    bot.process.kill()
    await until(lambda: has_ended(worker))


async def test_signals_to_the_group_spare_the_worker_and_a_clean_stop_is_silent(bot):
    workers = set()
    for _ in ("while it starts", "once it is ready"):
        os.killpg(bot.process.pid, signal.SIGINT)
        os.killpg(bot.process.pid, signal.SIGTERM)
        workers.add(int(await bot.ask("pid")))
    assert len(workers - {bot.process.pid}) == len(workers) == 1
    assert await bot.stop() == ""
    assert bot.process.returncode == 0


async def test_the_worker_loads_neither_the_main_module_nor_heavy_libraries(bot):
    loaded = set((await bot.ask("modules")).split())
    assert "PIL" in loaded
    assert not loaded & {"sqlite3", "discord", "numba"}
