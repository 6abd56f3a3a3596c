"""A league as its screens see it, with the wording that they share."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from bot.leagues import places
from bot.leagues.league import Fixture, League
from bot.locales import Catalogue
from bot.screens.layout import Button, ButtonStyle, plain
from bot.screens.routes import Route, Verb
from bot.tables.seat import Player
from engine.league.ratings import Ledger, PlayerRating
from renderers.names import shortened


@dataclass(frozen=True)
class LeagueView:
    league: League
    words: Catalogue
    now: float
    people: Mapping[int, Player]
    rooms: Mapping[int | None, int | None]
    """Room channel ids, by fixture."""
    ledger: Ledger | None
    """The season's ratings, for a ladder only."""

    @property
    def title(self) -> str:
        return plain(title(self.league, self.words))

    def person(self, player_id: int) -> str:
        return self.people[player_id].known_as(self.words)

    def team(self, team_id: int | None) -> str:
        """The team's name, unescaped. `plain` makes it safe for a message."""
        if team_id is None:
            return self.words("nobody")
        team = self.league.team(team_id)
        return team.name or " & ".join(
            shortened(self.person(member), 20) for member in team.members
        )

    def short(self, team_id: int | None, dress: Callable[[str], str] = plain) -> str:
        """The team's name, shortened to fit a line, and by default escaped for a message."""
        return dress(shortened(self.team(team_id), 43))

    def versus(self, fixture: Fixture, dress: Callable[[str], str] = plain) -> str:
        home, away = (self.short(team, dress) for team in (fixture.home, fixture.away))
        return self.words("versus", home=home, away=away)

    def user_ids(self, player_ids: Iterable[int]) -> list[int]:
        """The Discord ids of these players, except any who are barred or forgotten."""
        people = (self.people[each] for each in player_ids if each not in self.league.barred)
        return [person.user_id for person in people if person.user_id]

    def mentions(self, player_ids: Iterable[int]) -> str:
        return " ".join(f"<@{user_id}>" for user_id in self.user_ids(player_ids))

    def round_name(self, number: int) -> str:
        league = self.league
        if league.knockout_from is None or number < league.knockout_from:
            return self.words("round", n=number)
        ties = len(league.in_round(league.knockout_from)) >> (number - league.knockout_from)
        return self.words("knockout-round", ties=ties, teams=2 * ties)

    def button(
        self, key: str, verb: Verb, argument: str = "", style: ButtonStyle = ButtonStyle.PLAIN
    ) -> Button:
        return Button(self.words(f"button-{key}"), Route(verb, self.league.id, argument), style)

    @property
    def rungs(self) -> list[tuple[int, PlayerRating]]:
        return places.rungs(self.league, self.ledger)

    @property
    def champions(self) -> tuple[int, ...]:
        return places.champions(self.league, self.ledger)


def title(league: League, words: Catalogue) -> str:
    return words("league-title", name=league.plan.name, season=league.season)
