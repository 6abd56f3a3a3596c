"""Commands that overlap, which simcord cannot send."""

from tests.loopback.players import Crowd
from tests.loopback.rig import loopback, until


async def test_thirty_commands_at_once_open_no_more_tables_than_one_person_may_have(tmp_path):
    async with loopback(tmp_path, expert=False, tables_per_person=3) as rig:
        guild = rig.discord.add_guild("Card Club")
        channel, amal = rig.discord.add_channel(guild, "cards"), Crowd(rig).person(guild)
        assert await rig.start(), rig.log
        sent = [rig.discord.command(amal.user, channel, "play", game="400") for _ in range(30)]
        assert await until(lambda: all(each.said for each in sent), 30)
        assert rig.sql("SELECT count(*) FROM tables") == [(3,)]
