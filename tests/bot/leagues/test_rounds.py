"""Schedules, check-in, forfeits and the four formats."""

from datetime import UTC, datetime
from itertools import combinations
from zoneinfo import ZoneInfo

import pytest

from bot.leagues import schedule
from bot.leagues.league import Plan
from tests.bot.leagues.club import DAY, HOUR, MINUTE, WEEK


def weekly(club, zone="UTC"):
    return {"first": club.at(DAY, zone), "timezone": zone}


async def test_a_team_that_has_not_checked_in_forfeits_and_two_that_have_not_both_do(world, club):
    p1, *_ = await club.create(4, rounds=2)
    await club.rule("next")
    await club.check_in([p1])
    await world.wait(10 * MINUTE - 5)
    assert len(club.calls) == 1
    await world.wait(6)
    assert await club.points() == {"P1": 3, "P2": 0, "P3": 0, "P4": 0}
    assert [row["result"] for row in await club.fixtures()] == ["forfeit", "unplayed"]
    assert (club.calls, p1.dms) == ([], [])


async def test_evenings_keep_their_hour_through_a_year_of_daylight_saving(world, club):
    zone = ZoneInfo("Asia/Beirut")
    await club.create(2, every_days=42, **weekly(club, zone.key))
    evenings = []
    for _ in range(9):
        evenings.append(datetime.fromtimestamp(round(club.now + club.next_round), zone))
        await club.rule("skip")
    assert len({(each.weekday(), each.time()) for each in evenings}) == 1
    assert len({each.utcoffset() for each in evenings}) == 2


@pytest.mark.parametrize(
    ("first", "in_utc"),
    [("2027-03-21 03:30", "2027-03-28 01:30"), ("2027-10-24 03:30", "2027-10-31 00:30")],
)
def test_an_hour_that_is_skipped_or_repeated_has_its_evening_once(first, in_utc):
    plan = Plan(
        name="", game="", options={}, zone="Europe/Kyiv", first=datetime.fromisoformat(first)
    )
    second = schedule.evening_after(plan, schedule.moment(plan.first, plan.zone))
    assert f"{datetime.fromtimestamp(second, UTC):%Y-%m-%d %H:%M}" == in_utc
    assert schedule.evening_after(plan, second) - second > 6 * DAY


async def test_a_bot_that_was_down_at_the_hour_starts_the_round_with_the_full_time(world, club):
    await club.create(2, **weekly(club))
    await world.restart(down_for=club.next_round + 30 * MINUTE)
    await world.wait(9 * MINUTE)
    await club.round()
    assert await club.points() == {"P1": 3, "P2": 1}


async def test_a_bot_that_was_down_all_evening_moves_the_round_on_a_week(world, club):
    await club.create(2, **weekly(club))
    await world.restart(down_for=club.next_round + 9 * HOUR)
    assert (club.calls, round(club.next_round / HOUR)) == ([], 7 * 24 - 9)
    assert "moves to the next evening" in await club.log()


@pytest.mark.parametrize(
    ("down_for", "until_called"), [(30 * MINUTE, 0), (9 * HOUR, WEEK - 9 * HOUR)]
)
async def test_downtime_during_check_in_forfeits_nobody(world, club, down_for, until_called):
    await club.create(2, **weekly(club))
    await world.wait(club.next_round + 1)
    await world.restart(down_for)
    await world.wait(until_called + MINUTE)
    await club.round()
    assert await club.points() == {"P1": 3, "P2": 1}


async def test_in_a_window_the_teams_start_when_both_are_ready(world, club):
    p1, p2 = await club.create(2, window_hours=72)
    await club.rule("next")
    await club.check_in([p1])
    await world.wait(DAY)
    await club.check_in([p2])
    assert not world.rooms, "the first may be asleep by now"
    await club.check_in([p1])
    assert club.is_playing(p1)
    assert world.room.mention in club.posted("being played")[0].text


async def test_several_rounds_in_an_evening_follow_each_other_after_a_break(world, club):
    await club.create(4, format="round-robin", per_evening=2, **weekly(club))
    await world.wait(club.next_round + 1)
    await club.round()
    assert (club.calls, round(club.next_round / MINUTE)) == ([], 5)
    await world.wait(5 * MINUTE)
    await club.round()
    assert round(club.next_round / DAY) == 7
    await world.wait(club.next_round + 1)
    await club.round()
    met = {(row["home"], row["away"]) for row in await club.fixtures()}
    assert met == set(combinations(["P1", "P2", "P3", "P4"], 2))
    assert "**P1** is the champion" in club.board.text


async def test_a_round_never_closes_on_a_running_match(world, club):
    p1, p2, p3, _ = await club.create(4, rounds=2)
    await club.rule("next")
    await club.check_in()
    await club.concede(p2)
    assert "still to finish" in await club.rule("next")
    assert "still to finish" in await club.rule("end")
    assert "Rematch" not in p1.screen.labels
    await club.concede(p3)
    await club.rule("next")
    assert await club.pairs(2) == [("P1", "P4"), ("P2", "P3")]


async def test_past_the_time_cap_level_sides_play_one_more_hand_and_the_leader_wins(world, club):
    people = await club.create(2, options="players 2, target 1001, speed 120", cap_minutes=5)
    await club.rule("next")
    await club.check_in()
    for person in people * 2:
        await world.wait(100)
        await person.tap("Pass")
    await world.play(people, until=lambda: not club.is_playing(people[0]))
    match = world.match()
    assert [row.thrown_in for row in match.sheet] == [True, False]
    assert match.winners == (match.scores.index(max(match.scores)),)
    assert "time cap was reached" in people[0].screen.text
    assert (await club.fixtures())[0]["winner"] == people[match.winners[0]].name


async def test_a_knockout_of_five_gives_byes_and_shows_its_bracket(world, club):
    *_, late = await club.create(5, format="knockout")
    for _ in range(3):
        await club.rule("next")
        assert "– P5" in club.board.alt
        await club.round()
    assert [await club.pairs(n) for n in (2, 3)] == [[("P1", "P4"), ("P2", "P3")], [("P1", "P2")]]
    assert "**P1** is the champion" in club.board.text
    assert "season is over" in (await late.command("league enter")).text


async def test_a_knockout_tie_that_nobody_comes_to_lets_the_other_half_through(world, club):
    _, p2, p3, _ = await club.create(4, format="knockout")
    await club.rule("next")
    await club.check_in([p2, p3])
    await club.concede(p3)
    await world.wait(10 * MINUTE + 1)
    await club.rule("next")
    assert "**P2** is the champion" in club.board.text


async def test_a_league_table_with_no_room_to_be_had_is_played_by_dm(world, club):
    await club.create(2)
    await club.rule("next")
    world.env.inject_error("POST", f"/guilds/{world.guild.id}/channels", status=403, times=None)
    await club.round()
    assert (await club.points(), world.rooms) == ({"P1": 3, "P2": 1}, [])


async def test_a_ladder_counts_matches_of_its_setup_among_its_members_only(world, club):
    members = await club.create(3, format="ladder", options="players 3, target 101", rounds=2)
    p1, p2, _, stranger = *members, *world.people("Stranger")
    for people, obligations in [((p1, p2, stranger), "off"), (members, "on"), (members, "off")]:
        settings = {"Target": "101", "Obligations": obligations}
        await world.table(*people, game="deberc", players=3, settings=settings)
        await world.play(people)
    (rungs,) = await club.exported()
    assert [row["played"] for row in rungs] == ["1", "1", "1"]
    top = club.members[world.match(3).winners[0]].name
    assert (rungs[0]["player"], top in club.board.alt) == (top, True)
    await world.wait(2 * WEEK)
    assert f"**{top}** is the champion" in club.board.text


async def test_a_new_season_keeps_the_settings_and_the_last_one_can_still_be_read(world, club):
    role = world.guild.create_role("Champion")
    world.raise_above(role, club.role)
    p1, p2 = await club.create(2, champion_role=role, cap_minutes=45)
    assert "still running" in await club.rule("again")
    await club.rule("next")
    await club.round()
    await club.rule("again")
    assert "Winter Cup · season 2" in club.board.text
    assert "45 min a match" in club.board.text
    for person in (p1, p2):
        await person.tap("Enter", club.board)
    await club.rule("next")
    await club.check_in()
    await club.concede(p1)
    assert [world.has_role(person, role) for person in (p1, p2)] == [False, True]
    seasons = (await p1.command("league seasons")).said
    past = (await p1.tap("Winter Cup", seasons)).said
    assert past.alt.index("P1") < past.alt.index("P2")


async def test_a_postponed_semi_final_does_not_spring_the_final_on_the_other_finalist(world, club):
    await club.create(4, format="knockout", per_evening=2, **weekly(club))
    await world.wait(club.next_round + 1)
    await club.rule("postpone", fixture=2, to=club.at(3 * DAY))
    await club.round()
    await world.wait(3 * DAY + MINUTE)
    await club.round()
    assert (await club.pairs(2), round(club.next_round / DAY)) == ([], 4)


async def test_a_click_that_is_replayed_after_an_outage_forfeits_nobody(world, club):
    p1, _ = await club.create(2)
    await club.rule("next")
    first_call = club.calls[0].id
    await world.dispatch("shard_disconnect", 0)
    await world.wait(11 * MINUTE)
    await club.check_in([p1])
    await world.dispatch("shard_resumed", 0)
    assert [call.id > first_call for call in club.calls] == [True]


async def test_a_round_started_by_hand_becomes_a_days_window_after_a_night_down(world, club):
    await club.create(2)
    await club.rule("next")
    await world.restart(down_for=9 * HOUR)
    await world.wait(20 * HOUR)
    assert "Agree a time" in club.calls[0].text
    await club.round()
    assert await club.points() == {"P1": 3, "P2": 1}


async def test_in_a_window_a_team_that_is_ready_calls_the_other_once(club):
    p1, p2 = await club.create(2, window_hours=72)
    await club.rule("next")
    seen = [club.calls[0].id]
    for _ in range(2):
        await p1.tap("Check in", club.calls[0])
        seen.append(club.calls[0].id)
    assert (len(set(seen)), club.calls[0].stored.ping_user_ids) == (2, [p2.user.id])


async def test_a_deleted_call_comes_back(world, club):
    await club.create(2)
    await club.rule("next")
    world.env.backend.delete_message(world.channel.id, club.calls[0].id)
    await world.env.settle()
    await club.round()
    assert await club.points() == {"P1": 3, "P2": 1}


async def test_a_league_whose_channel_is_deleted_stands_still_until_it_is_moved(world, club):
    await club.create(2)
    await club.rule("next")
    gone, world.channel = world.channel, world.guild.create_text_channel("new")
    world.env.backend.delete_channel(gone.id)
    await world.wait(HOUR)
    assert "moved to this one" in await club.rule("next")
    await club.round()
    assert "**P1** is the champion" in club.board.text


async def test_a_team_that_walks_out_of_a_fixture_has_conceded_it(club):
    _, p2 = await club.create(2)
    await club.rule("next")
    await club.check_in()
    await p2.through_menu("Leave", "Yes, leave")
    assert await club.points() == {"P1": 3, "P2": 1}


async def test_a_ladder_is_not_won_by_conceding_nor_a_loss_dodged_by_stepping_out(world, club):
    p1, *others = await club.create(6, format="ladder")
    for other in others:
        await world.table(p1, other, game="deberc", players=2, settings={"Target": "101"})
        await p1.tap("Yes, withdraw", (await p1.command("league withdraw")).said)
        await world.wait(5)
        await club.concede(p1)
        await world.wait(5)
        await p1.tap("Enter", club.board)
    await club.rule("end")
    ((rung,),) = await club.exported()
    assert (rung["played"], rung["provisional"], club.posted("champion")) == ("5", "1", [])
