import pytest
from discord.http import Route

from bot.delivery.transport import Transport


async def test_the_token_goes_to_no_address_but_the_one_that_the_host_has_set(monkeypatch):
    monkeypatch.setattr(Route, "BASE", "http://127.0.0.1:1/earlier")
    route = Route("GET", "/users/@me")
    monkeypatch.setattr(Route, "BASE", "http://127.0.0.1:1/api")
    with pytest.raises(ValueError, match="before the API's address was set"):
        await Transport(http=None, limiter=None).request(route)
