"""How many tables hold when a tenth of the players are sent a new message on every turn."""

from tests.benchmarks.load.hall import Hall
from tests.benchmarks.load.holding import most_that_hold
from tests.loopback.rig import until

_ONE_IN = 20
_SWITCH = "turn_pings"


class NotifiedHall(Hall):
    """One player in twenty has closed DMs, and another has asked to be notified of every turn."""

    def __init__(self, rig):
        super().__init__(rig)
        self._asking = set()

    def person(self, guild):
        person = super().person(guild)
        person.user.dms_are_open = len(self.people) % _ONE_IN != 0
        if len(self.people) % _ONE_IN == _ONE_IN // 2:
            self._asking.add(person)
        return person

    async def prepare(self, party):
        for person in self._asking.intersection(party.people):
            await _switch_on(person, party.channel)

    async def measure(self, seconds, meanwhile=None):
        spell = await super().measure(seconds, meanwhile)
        notified = {user for each in spell.notifications for user in each.to}
        assert any(not user.dms_are_open for user in notified), "Nobody was mentioned"
        assert any(person.user in notified for person in self._asking), "No turn was notified"
        return spell


async def _switch_on(person, channel):
    panel = await person.command(channel, "settings")
    assert panel, "/settings was not answered"
    assert await until(lambda: panel.content.button("prefer", f"{_SWITCH} on"), 10)
    await person.tap(panel, "prefer", f"{_SWITCH} on")
    assert await until(lambda: panel.content.button("prefer", f"{_SWITCH} off"), 10)


async def most_without_tokens(run):
    """Measured once, whichever part asks first."""
    name, size = "notified, without tokens", run.size
    if name not in run.held:
        rate = size.requests_per_second
        hall = await run.open(NotifiedHall, token_edits_per_second=0, requests_per_second=rate)
        run.held[name] = await most_that_hold(run, hall, size.notified, name.capitalize())
    return run.held[name]


async def measure(run):
    held = await most_without_tokens(run)
    run.report.heading("The most tables that held, with a tenth of the players notified")
    run.report.figure("today, with no prompts by token", held)


async def measure_the_release(run):
    rate = run.size.requests_per_second
    hall = await run.open(NotifiedHall, root=run.release, requests_per_second=rate)
    held = await most_that_hold(run, hall, run.size.notified, "Notified, on the release")
    run.report.heading("The most tables that held, with a tenth of the players notified")
    run.report.figure("the release", held)
    if held and (today := run.held.get("notified, without tokens")) is not None:
        run.report.figure("today over the release", today / held, "times")
