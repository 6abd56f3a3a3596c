"""Stored snapshots of ratings save a rebuild, and never give another answer than one."""

import zlib

import pytest

from bot.history import snapshot
from bot.history.results import Voiding
from bot.services.ratings import RESULTS_BETWEEN_SNAPSHOTS
from engine.league.ratings import Ledger
from tests.bot.leagues.club import Club
from tests.bot.past import FIRST_PLAYER, add_matches
from tests.releases.readings import rating

pytestmark = pytest.mark.usefixtures("few_pictures")

QUICK = {"game": "deberc", "players": 2, "settings": {"target": "101"}}


@pytest.fixture
def rated(monkeypatch):
    """Each result that is added to any ledger."""
    added, add = [], Ledger.add
    monkeypatch.setattr(Ledger, "add", lambda *given: (added.append(given[1]), add(*given)))
    return added


async def ratings(world):
    """All that the bot holds of each player, in the order that breaks ties."""
    ledger = await world.bot.app.ratings.ledger(world.guild.id, "deberc")
    return [
        (player, each.rating.mu, each.rating.sigma, each.won, each.opponents, each.course)
        for player, each in ledger.records.items()
    ]


async def rebuilt(world):
    world.sql("DELETE FROM rating_snapshots")
    await world.restart()
    return await ratings(world)


async def test_after_a_restart_only_later_results_are_rated(world, four, rated):
    add_matches(world, 150)
    await four[0].command("leaderboard", game="deberc")
    add_matches(world, 5)
    await world.restart()
    rated.clear()
    assert "Player" in (await four[0].command("leaderboard", game="deberc")).said.alt
    assert len(rated) == 5


@pytest.mark.parametrize("players", [3, 8, 200], ids=["at the daily limit", "settled", "new"])
async def test_a_snapshot_and_later_results_equal_a_rebuild(world, players):
    for count in (150, 30, 90, 10):
        add_matches(world, count, players=players)
        await world.restart()
        restored = await ratings(world)
    assert restored == await rebuilt(world)


@pytest.mark.parametrize(
    "damage",
    [b"", b"rubbish", "text", zlib.compress(b"[]\n[1]"), zlib.compress(b"7"), None],
    ids=["empty", "rubbish", "text", "short", "other JSON", "missing"],
)
async def test_an_unreadable_snapshot_is_replaced(world, rated, damage):
    add_matches(world, 150)
    expected = await ratings(world)
    world.sql("UPDATE rating_snapshots SET ledger = ?", damage)
    await world.restart()
    assert await ratings(world) == expected
    await world.restart()
    rated.clear()
    await ratings(world)
    assert rated == []


async def test_a_snapshot_of_another_version_is_not_used(world, rated, monkeypatch):
    add_matches(world, 150)
    await ratings(world)
    monkeypatch.setattr(snapshot, "VERSION", "another")
    await world.restart()
    rated.clear()
    await ratings(world)
    assert len(rated) == 150
    assert world.sql("SELECT version, up_to FROM rating_snapshots") == [("another", 150)]


async def test_results_keep_the_snapshot_fresh_though_nobody_asks_for_ratings(world, four, rated):
    add_matches(world, RESULTS_BETWEEN_SNAPSHOTS - 1)
    await world.table(*four[:2], **QUICK)
    await four[1].propose("concede")
    await world.restart()
    rated.clear()
    assert await rating(four[1], "deberc") < 1000
    assert rated == []


async def test_a_voided_match_does_not_come_back_with_a_restart(world, four):
    club = await Club(world).set_up()
    add_matches(world, 150)
    await world.table(*four[:2], **QUICK)
    await four[1].propose("concede")
    assert await rating(four[1], "deberc") < 1000
    await club.rule("void-match", table=1)
    await world.restart()
    assert await rating(four[1], "deberc") is None


async def test_a_corrected_fixture_stays_corrected_after_a_restart(world):
    club = await Club(world).set_up()
    add_matches(world, 150)
    pair = await club.create(2, rounds=2)
    await club.rule("next")
    await club.check_in()
    await world.play(pair, until=lambda: not club.is_playing(pair[0]))
    before = [await rating(person, "deberc") for person in pair]
    await club.rule("correct", fixture=1, winner=before.index(min(before)) + 1)
    await world.restart()
    assert [await rating(person, "deberc") for person in pair] == before[::-1]


@pytest.mark.parametrize("is_told", [True, False], ids=["told", "not yet told"])
async def test_a_rebuild_that_a_voiding_overtakes_leaves_no_stale_ratings(
    world, monkeypatch, is_told
):
    add_matches(world, 150)
    app, read_page = world.bot.app, world.bot.store.results.rated_after
    voidings = [Voiding(1001, FIRST_PLAYER, 0, "A mistake")]

    async def read_page_and_void(guild_id, game, number, **more):
        if number and voidings:
            await world.bot.store.results.void(voidings.pop())
            if is_told:
                app.ratings.amended(guild_id)
        return await read_page(guild_id, game, number, **more)

    monkeypatch.setattr(world.bot.store.results, "rated_after", read_page_and_void)
    answer = await ratings(world)
    if not is_told:
        await world.restart()
        answer = await ratings(world)
    assert not voidings
    assert answer == await rebuilt(world)


@pytest.mark.parametrize("write", ["INSERT", "UPDATE"])
async def test_ratings_are_shown_when_no_snapshot_can_be_stored(world, four, write):
    add_matches(world, 150)
    world.sql(
        f"CREATE TRIGGER full BEFORE {write} ON rating_snapshots BEGIN SELECT raise(FAIL, ''); END"
    )
    assert "Player" in (await four[0].command("leaderboard", game="deberc")).said.alt
    answer = await ratings(world)
    assert answer == await rebuilt(world)
