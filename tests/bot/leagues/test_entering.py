"""Creating a league, and getting into one."""

import pytest

from tests.bot.leagues.club import DAY, HOUR

PAIRS = "target 101"


async def test_the_desk_makes_teams_of_singles_as_they_come(club):
    await club.create(3, options=PAIRS)
    assert "**1 entered:** P1 & P2" in club.board.text
    assert "Waiting for a partner: 1" in club.board.text
    assert "needs two teams" in await club.rule("next")


async def test_a_team_is_in_only_when_its_partner_confirms(world, club, four):
    amal, bilal, chandni, dmytro = four
    await club.create(options=PAIRS)
    await amal.command("league enter", partner=bilal.member, name="Aces")
    (invitation,) = club.posted(bilal.user.mention)
    assert "Nobody has entered" in club.board.text
    assert "no entry to confirm" in (await chandni.tap("Confirm", invitation)).text
    assert "already in a team" in (await chandni.command("league enter", partner=bilal.member)).text
    taken = await chandni.command("league enter", partner=dmytro.member, name="ACES")
    assert "Another team has that name" in taken.text
    await world.restart()
    assert "You are in, as **Aces**" in (await bilal.tap("Confirm", invitation)).text
    assert ("**1 entered:** Aces" in club.board.text, invitation.labels) == (True, [])


async def test_declining_an_invitation_frees_both_people(club, four):
    amal, bilal, *_ = four
    await club.create(options=PAIRS)
    await amal.command("league enter", partner=bilal.member)
    question = await bilal.tap("Decline", club.posted(bilal.user.mention)[0])
    await bilal.tap("Yes, withdraw", question.said)
    assert "given a partner" in (await bilal.tap("Enter", club.board)).text
    await amal.command("league enter", partner=four[2].member)
    assert club.posted(four[2].user.mention)[0].stored.ping_user_ids == [four[2].user.id]


async def test_a_late_entry_plays_from_the_next_round(world, club):
    await club.create(3, rounds=3)
    await club.rule("next")
    (late,) = world.people("Late")
    await late.tap("Enter", club.board)
    await club.round()
    await club.rule("next")
    assert await club.pairs(2) == [("P1", "P3"), ("P2", "Late")]


async def test_a_substitute_is_for_one_evening(world, club):
    p1, _ = await club.create(2, rounds=2, first=club.at(3 * DAY), timezone="UTC")
    (sub,) = world.people("Sub")
    assert (
        "for an organiser"
        in (await sub.command("league substitute", person=sub.member, absent=p1.member)).text
    )
    await p1.command("league substitute", person=sub.member)
    for called in (sub, p1):
        await world.wait(club.next_round + 1)
        assert [p for p in (p1, sub) if p.user.mention in club.calls[0].text] == [called]
        await world.wait(HOUR)


async def test_several_leagues_run_at_once_and_a_command_asks_which(club):
    (p1,) = await club.create(1, name="Winter")
    await club.create(1, name="Summer")
    assert "Several leagues" in (await p1.command("league enter")).text
    await p1.command("league enter", league=await club.pick("enter", "league", "summ"))
    assert [list(await club.points(league=name)) for name in ("winter", "Summer")] == [
        ["P1"],
        ["P2", "P1"],
    ]


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ({"first": "2099-01-01 20:00"}, "Give a `timezone`"),
        ({"first": "01/02/2099 20:00", "timezone": "UTC"}, "year-month-day"),
        ({"first": "2001-01-01 20:00", "timezone": "UTC"}, "in the coming year"),
        ({"timezone": "../../etc/passwd"}, "Pick a time zone"),
        ({"options": "target 100"}, "101, 301, 501"),
        ({"options": "players 3"}, "two sides"),
        ({"options": "speed 24h"}, "120 s or less"),
        ({"format": "knockout", "playoff": 4}, "has a playoff"),
        ({"format": "round-robin", "rounds": 4}, "as many rounds as it needs"),
    ],
)
async def test_a_league_that_could_not_run_is_refused_with_the_reason(world, club, given, why):
    assert why in await club.rule("create", name="Cup", game="deberc", **given)
    assert not world.sql("SELECT * FROM leagues")


async def test_an_organiser_cannot_offer_a_powerful_role_as_the_prize(world, club):
    world.with_permissions("Mods", ban_members=True)
    mods = world.guild.roles["Mods"]
    world.raise_above(mods, club.role)
    said = await club.rule("create", name="Cup", game="deberc", champion_role=mods)
    assert "no extra permission" in said


@pytest.mark.parametrize("name", ["=1+1", "+SUM(A1)", "-2", "@x", "a;=cmd|x", " =1", '"=1'])
async def test_no_exported_name_can_become_a_formula(club, four, name):
    await club.create()
    await four[0].command("league enter", name=name)
    (cell,) = await club.points()
    assert cell.replace("'", "") == name.strip()
    assert all(part.lstrip(' "')[0] not in "=+-@" for part in cell.split(";"))


async def test_the_largest_field_with_the_longest_names_fits_every_message(world, club):
    await club.create(options=PAIRS, name="_" * 32)
    people = world.people(*(f"{'_' * 29}{n:03}" for n in range(256)))
    pairs = list(zip(people[::2], people[1::2], strict=True))
    rows = (f"{'*' * 29}{n:03},{a.user.id},{b.user.id}" for n, (a, b) in enumerate(pairs))
    await club.rule("import", file=("roster.csv", "\n".join(rows).encode()))
    for person in people:
        await person.tap("Confirm", club.posted(person.user.mention)[0])
    assert "holds 128 teams" in (await club.organiser.tap("Enter", club.board)).text
    await club.rule("next")
    assert sum(call.text.count("<@") for call in club.calls) == 256
    table = (await people[0].tap("Full table", club.board)).said
    await people[0].tap("▶", table)
    assert "17" in table.alt
    assert "`#12`" in (await people[0].tap("Fixtures", club.board)).text


async def test_a_substitute_waits_for_a_round_that_is_started_by_hand(world, club):
    p1, _ = await club.create(2)
    (sub,) = world.people("Sub")
    await p1.command("league substitute", person=sub.member)
    await world.wait(5 * DAY)
    await club.rule("next")
    assert sub.user.mention in club.calls[0].text
