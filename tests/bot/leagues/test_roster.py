"""Rosters, as spreadsheets really save them."""

import pytest

from bot.leagues import roster
from bot.refusal import Refusal

A, B, C, D = (10**17 + n for n in (111, 222, 333, 444))
PLAIN = f"Team,Player 1,Player 2\nAces,{A},{B}\nKings,{C},{D}\n"


def teams(saved):
    read = roster.read(saved if isinstance(saved, bytes) else saved.encode(), 2)
    assert read.faults == []
    return [(row.name, row.players) for row in read.rows]


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN,
        *(PLAIN.replace(",", separator) for separator in (";", "\t", "|", ", ")),
        *(PLAIN.replace("\n", ending) for ending in ("\r\n", "\r", "\n\n", ",,\n,,,,\n")),
        *(PLAIN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")),
        "sep=;\n" + PLAIN.replace(",", ";"),
        "Winter Cup, 2027,\n\n" + PLAIN,
        PLAIN.split("\n", 1)[1],
        PLAIN.upper().replace("ACES", "Aces").replace("KINGS", "Kings"),
        f"No.,Player 1,Player 2,Team name,Paid\n1,{A},{B},Aces,yes\n2,{C},{D},Kings,no",
        f'Aces,"=""{A}""",\'{B}\nKings,<@{C}>,"{D}"',
    ],
)
def test_a_roster_reads_the_same_however_it_was_saved(saved):
    assert teams(saved) == [("Aces", (A, B)), ("Kings", (C, D))]


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (("Café Olé", "Müller"), "cp1252"),
        (("Одесские тузы", "Козырные короли"), "cp1251"),
        (("Південні вовки", "Їжаки"), "cp1251"),
        (("ملوك الطرنيب", "نجوم بيروت"), "cp1256"),
        (("दहला पकड़", "Aces, Inc."), "utf-8"),
    ],
)
def test_names_survive_the_code_page_that_excel_chose(names, encoding):
    saved = PLAIN.replace("Aces", f'"{names[0]}"').replace("Kings", f'"{names[1]}"')
    assert tuple(name for name, _ in teams(saved.encode(encoding))) == names


@pytest.mark.parametrize("saved", [b"", b"Team,Player 1\n", b"PK\x03\x04\x00\x00", b"hello"])
def test_a_file_that_is_no_roster_is_refused(saved):
    with pytest.raises(Refusal, match=r"roster-(empty|not-csv)"):
        roster.read(saved, 2)


async def test_every_bad_row_is_named_and_nothing_is_imported(world, club, four):
    amal, bilal, chandni, dmytro = (person.user.id for person in four)
    await club.create(options="target 101")
    saved = (
        f"Winter Cup\nTeam;Player 1;Player 2\nAces;{amal};{bilal}\n\nKings;1,2E+17;{dmytro}\n"
        f"Queens;{chandni};{A}\nJacks;{amal};{dmytro}\nTens;{dmytro}\n"
    )
    said = await club.rule("import", file=("roster.csv", saved.encode()))
    assert [line[:38] for line in said.splitlines()] == [
        "**Nothing was imported.** 4 rows need ",
        "Row 5: the spreadsheet has turned an i",
        f"Row 6: {A} is not a mem",
        "Row 7: Amal is entered already.",
        "Row 8: a team here has 2 players, not ",
    ]
    assert not club.posted("You have been entered")


async def test_imported_players_confirm_before_they_are_called_or_dmed(world, club, four):
    amal, bilal, chandni, _ = club.members = four
    await club.create()
    saved = f"Player\n{amal.user.id}\n@Bilal\nchandni\n".encode("utf-16")
    assert "3 rows were imported" in await club.rule("import", file=("roster.csv", saved))
    for person in (amal, bilal):
        await person.tap("Confirm", club.posted(person.user.mention)[0])
    await club.rule("next")
    await club.round()
    assert (list(await club.points()), chandni.dms) == (["Amal", "Bilal"], [])


async def test_a_file_over_the_limit_is_refused_unread(world, club):
    await club.create()
    said = await club.rule("import", file=("roster.csv", b"a" * (roster.MAX_BYTES + 1)))
    assert "256 KB at most" in said


def test_a_row_above_the_first_id_is_named_and_not_taken_for_a_title():
    read = roster.read(f"Winter Cup\nAces,amal,bilal\nKings,{C},{D}".encode(), 2)
    assert read.faults == [(2, "not-a-player", "amal")]
