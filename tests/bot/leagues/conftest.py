import pytest

from tests.bot.leagues.club import Club


@pytest.fixture
async def club(world):
    return await Club(world).set_up()
