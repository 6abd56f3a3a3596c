"""What an organiser can put right, and who may."""

import pytest

from tests.bot.leagues.club import DAY, MINUTE, Club


async def one_hand_then(world, club, people, loser):
    """A concession before a hand is played would earn the winner no rating."""
    await club.rule("next")
    await club.check_in()
    await world.play(people, until=lambda: not all(r.thrown_in for r in world.match().sheet))
    await club.concede(loser)


async def test_a_correction_comes_out_as_if_it_had_been_right_from_the_start(make_world):
    outcomes = []
    for loser in (0, 1):
        async with make_world(f"lost-by-{loser}") as world:
            club = await Club(world).set_up()
            people = await club.create(2, options="players 2, target 1001")
            await one_hand_then(world, club, people, people[loser])
            await people[0].command("leaderboard", game="deberc")
            if loser == 1:
                await club.rule("correct", fixture=1, winner=2)
            board = (await people[0].command("leaderboard", game="deberc")).said.alt
            outcomes.append(
                (await club.points(), board, club.posted("### Winter Cup\n🏆")[-1].text[:40])
            )
    assert outcomes[0] == outcomes[1]
    assert outcomes[0][0] == {"P2": 3, "P1": 1}


async def test_a_voided_fixture_gives_no_points_and_no_rating(world, club):
    people = await club.create(2, options="players 2, target 1001", rounds=2)
    await one_hand_then(world, club, people, people[1])
    assert "P1" in (await people[0].command("leaderboard", game="deberc")).said.alt
    assert "fixture #1" in await club.rule("void-match", table=1)
    await club.rule("void", fixture=1, reason="A *phone* died @everyone")
    assert await club.points() == {"P1": 0, "P2": 0}
    assert "No rated match" in (await people[0].command("leaderboard", game="deberc")).text
    assert "Organiser voided `#1` P1 v P2" in await club.log()
    assert "A \\*phone\\* died @\u200beveryone" in await club.log()


async def test_a_replayed_fixture_is_called_again_even_after_the_season_has_ended(club):
    p1, _ = await club.create(2)
    await club.rule("next")
    await club.round()
    await club.rule("replay", fixture=1)
    await club.check_in()
    assert "being played" in await club.rule("void", fixture=2)
    await club.concede(p1)
    assert await club.points() == {"P2": 3, "P1": 1}
    assert "**P2** is the champion" in club.posted("champion")[-1].text


async def test_the_rounds_go_on_without_a_postponed_fixture_but_the_season_waits(world, club):
    await club.create(4, rounds=2)
    await club.rule("next")
    await club.rule("postpone", fixture=2, to=club.at(3 * DAY))
    await club.round()
    await club.rule("next")
    await club.round()
    assert "champion" not in club.board.text
    await world.wait(3 * DAY + MINUTE)
    await club.round()
    assert sum((await club.points()).values()) == 4 * (3 + 1)
    assert "**P1** is the champion" in club.board.text


async def test_re_pairing_two_teams_pairs_their_opponents_and_can_move_the_bye(club):
    await club.create(5)
    await club.rule("next")
    await club.rule("re-pair", team=1, opponent=3)
    await club.rule("re-pair", team=2, opponent=5)
    assert await club.pairs(1) == [("P1", "P3"), ("P2", "P5"), ("P4", "")]
    await club.round()
    assert await club.points() == {"P1": 3, "P2": 3, "P4": 3, "P3": 1, "P5": 1}
    assert "have not begun" in await club.rule("re-pair", team=1, opponent=2)


async def test_correcting_a_semi_final_redraws_the_final_until_that_is_played(club):
    await club.create(4, format="knockout")
    await club.rule("next")
    await club.round()
    await club.rule("next")
    assert "needs a winner" in await club.rule("void", fixture=1)
    await club.rule("correct", fixture=1, winner=4)
    assert await club.pairs(2) == [("P4", "P2")]
    await club.round()
    assert "must stand" in await club.rule("correct", fixture=1, winner=1)


async def test_a_partner_is_replaced_for_good_and_the_team_keeps_its_points(world, club):
    p1, p2, p3, p4 = await club.create(4, options="target 101", rounds=2)
    (heir,) = world.people("Heir")
    await club.rule("next")
    await club.check_in([p1, p2])
    await world.wait(10 * MINUTE + 1)
    await club.rule("replace", team=1, joining=heir.member, leaving=p2.user)
    await club.rule("next")
    await club.check_in([p1, p2, p3, p4, heir])
    assert [club.is_playing(person) for person in (p1, p2, heir)] == [True, False, True]
    assert await club.points() == {"P1 & Heir": 3, "P3 & P4": 0}


async def test_a_team_that_is_removed_forfeits_the_fixture_that_was_waiting(club):
    await club.create(4)
    await club.rule("next")
    await club.rule("remove", team=1, reason="Abuse")
    assert (await club.fixtures())[0]["winner"] == "P2"
    assert "Organiser withdrew P1" in await club.log()


@pytest.mark.parametrize(
    ("command", "given"),
    [
        ("create", {"name": "Mine", "game": "tarneeb"}),
        ("again", {}),
        ("next", {}),
        ("import", {"file": ("roster.csv", b"player\np1")}),
        *((name, {"reason": "Because"}) for name in ("skip", "end")),
        *((name, {"reason": "Because", "fixture": 1}) for name in ("void", "replay")),
        ("correct", {"reason": "Because", "fixture": 1, "winner": 1}),
        ("remove", {"reason": "Because", "team": 2}),
        ("void-match", {"reason": "Because", "table": 1}),
    ],
)
async def test_a_member_cannot_do_what_an_organiser_can(world, club, command, given):
    p1, _ = await club.create(2)
    await club.rule("next")
    before = world.sql("SELECT * FROM leagues")
    assert "for an organiser" in (await p1.command(f"league {command}", **given)).text
    assert world.sql("SELECT * FROM leagues") == before


async def test_another_servers_owner_can_neither_read_nor_change_a_league(world, club):
    await club.create(2)
    await club.rule("next")
    await club.round()
    boss, there = world.outsider("Boss", manage_guild=True)
    for command, given in [("export", {}), ("void", {"fixture": 1, "reason": "Mine"})]:
        answer = await boss.command(f"league {command}", there, league="#1", **given)
        assert "no such league" in answer.text
    answer = await boss.command("league void-match", there, table=1, reason="Mine")
    assert "no such finished match" in answer.text
    page = (await boss.command("help", there)).said
    assert "no such league" in (await boss.tap_id("1:standings:1:0:", page)).text
    assert "no such finished match" in (await boss.tap_id("1:step:1:0:0", page)).text
    assert "No rated match" in (await boss.command("leaderboard", there, game="deberc")).text


async def test_correcting_a_swiss_result_redraws_a_playoff_that_has_not_begun(club):
    await club.create(4, rounds=1, playoff=2)
    await club.rule("next")
    await club.round()
    await club.rule("next")
    await club.rule("correct", fixture=1, winner=2)
    assert await club.pairs(2) == [("P2", "P3")]


async def test_a_final_that_is_drawn_again_keeps_its_date(world, club):
    await club.create(4, format="knockout")
    await club.rule("next")
    await club.round()
    await club.rule("next")
    await club.rule("postpone", fixture=3, to=club.at(3 * DAY))
    await club.rule("correct", fixture=1, winner=4)
    assert (club.calls, round(club.next_round / DAY)) == ([], 3)
    await world.wait(3 * DAY)
    assert await club.pairs(2) == [("P4", "P2")]


async def test_a_team_removed_before_it_has_played_is_in_the_log_and_not_the_table(club):
    await club.create(3)
    await club.rule("remove", team=2, reason="Abuse")
    assert ("withdrew P2" in await club.log(), list(await club.points())) == (True, ["P1", "P3"])
