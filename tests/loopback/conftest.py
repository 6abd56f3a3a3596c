import pytest_asyncio

from tests.loopback.limits import ALL
from tests.loopback.server import Server, running


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared(tmp_path_factory):
    """One process for a module, with all of Discord's limits. Each test brings its own server."""
    async with running(tmp_path_factory.mktemp("bot"), limits=ALL) as rig:
        yield rig


@pytest_asyncio.fixture(loop_scope="module")
async def uninvited(shared):
    server, logged = Server(shared), len(shared.log)
    yield server
    print(*shared.log[logged:], sep="\n")
    server.may_play.clear()
    shared.discord.remove_bot(server.guild)


@pytest_asyncio.fixture(loop_scope="module")
async def server(uninvited):
    return await uninvited.invite()
