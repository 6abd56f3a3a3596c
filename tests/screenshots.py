"""Screenshots at phone width, for the docs and for review: `python -m tests.screenshots DIR`."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.bot.leagues.club import DAY, Club
from tests.bot.world import running
from tests.outside import launch_browser


def capture(address, path):
    with sync_playwright() as playwright:
        page = launch_browser(playwright).new_page(viewport={"width": 900, "height": 1900})
        page.goto(address)
        page.wait_for_timeout(1800)
        page.locator("main article:visible").last.screenshot(path=path)


class Camera:
    def __init__(self, world, folder):
        self.world, self.folder = world, folder

    async def shoot(self, name, person, message):
        env, stored = self.world.env, message.stored
        in_dm = stored.channel_id == person.user.dm_channel.id
        channels = {channel.id: channel for channel in self.world.guild.channels.values()}
        channel = person.user.dm_channel if in_dm else channels[stored.channel_id]
        # The page opens at the newest message, so the later ones are set aside for a moment.
        messages = env.backend.messages[channel.id]
        env.backend.messages[channel.id] = {stored.id: stored}
        viewers = [person.user if in_dm else person.member]
        size = {"display": "fixed", "width": 390, "height": 1700}
        async with env.preview(channel, viewers=viewers, layout="channel", **size) as preview:
            await asyncio.to_thread(capture, preview.url, self.folder / f"{name}.png")
        env.backend.messages[channel.id] = messages


async def tarneeb(world, shoot):
    layla, omar, priya, _ = four = world.people("Layla", "Omar", "Priya", "Oksana")
    lobby = await world.lobby(layla, omar, priya)
    await shoot("lobby", layla, lobby)
    await four[3].tap("Join", lobby)
    await world.start(layla, lobby)

    def last_to_play():
        view = world.match().view(0)
        return view.sheet and len(view.trick) == 3 and view.tricks and len(view.legal_actions) > 2

    await world.play(four, until=lambda: "Next deal" in layla.screen.text)
    await shoot("between-hands", layla, layla.screen)
    await world.play(four, until=last_to_play)
    await shoot("tarneeb", layla, layla.screen)
    await shoot("room", layla, world.room_table)
    await shoot("menu", omar, (await omar.tap("Menu")).said)
    await layla.through_menu("Concede", "Yes, concede")
    await shoot("vote", priya, priya.screen)
    await priya.tap("Agree")
    await shoot("result", layla, layla.screen)


async def other_games(world, shoot):
    (player,) = world.people("Imran")
    lobby = await world.lobby(player, game="klabber", players=3)
    await shoot("lobby-klabber", player, lobby)
    await shoot("options", player, (await player.tap("Options", lobby)).said)
    await world.start(player, lobby)
    await world.play([player], until=lambda: "shows" in player.screen.text and player.screen.moves)
    await shoot("klabber", player, player.screen)
    await player.through_menu("Abandon", "Yes, abandon")
    await player.command("play", "dm", game="dehla-pakad", players=8)
    await world.play(
        [player], until=lambda: player.screen.moves and "Trump is" in player.screen.alt
    )
    await shoot("dehla-pakad", player, player.screen)
    await player.command("play", "dm", game="court-piece", mode="pass-and-play")
    await player.fill_in("Share my phone", player.screen, "Nani")
    await shoot("lobby-one-phone", player, player.screen)
    await world.start(player, player.screen)
    await shoot("cover", player, player.screen)
    await shoot("help", player, (await player.command("help")).said)


async def league(world, shoot):
    club = await Club(world).set_up()
    await club.create(rounds=2, playoff=4, first=club.at(DAY), timezone="UTC", per_evening=4)
    layla, omar, *_ = club.members = world.people("Layla", "Omar", "Priya", "Oksana", "Imran")
    for person in club.members:
        await person.tap("Enter", club.board)
    await shoot("league-entries", layla, club.board)
    await world.wait(club.next_round + 1)
    await club.check_in([layla, omar])
    await shoot("league-call", layla, club.calls[0])
    await world.play([layla, omar], until=lambda: not club.is_playing(layla))
    for _ in range(2):
        await club.round()
        await world.wait(club.next_round + 1)
    await club.rule("correct", fixture=2, winner=4, reason="Priya asked for it")
    await shoot("league-board", layla, club.board)
    for command in ("league fixtures", "league log", "stats", "history"):
        page = (await layla.command(command)).said
        await shoot(command.replace(" ", "-"), layla, page)
    replay = (await layla.choose(page, "replay", page.choices("replay")[-1])).said
    await shoot("replay", layla, replay)
    await shoot("leaderboard", layla, (await layla.command("leaderboard", game="deberc")).said)


SCENES = {scene.__name__: scene for scene in (tarneeb, other_games, league)}


async def main(folder, scenes):
    folder.mkdir(exist_ok=True)
    for name in scenes or SCENES:
        with TemporaryDirectory() as scratch:
            async with running(Path(scratch) / "baithak.db", sheet_seconds=7) as world:
                await SCENES[name](world, Camera(world, folder).shoot)
    if not scenes:
        side_by_side(folder, "tarneeb", "dehla-pakad", "klabber").save(folder / "readme.png")


def side_by_side(folder, *names):
    shots = [Image.open(folder / f"{name}.png").convert("RGB") for name in names]
    size = sum(shot.width for shot in shots), max(shot.height for shot in shots)
    joined = Image.new("RGB", size, shots[0].getpixel((0, 0)))
    for at, shot in enumerate(shots):
        joined.paste(shot, (at * shots[0].width, 0))
    return joined


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]), sys.argv[2:]))
