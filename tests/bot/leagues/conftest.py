import pytest

from tests.bot.leagues.club import Club


@pytest.fixture
async def club(world, few_pictures):
    return await Club(world).set_up()
