// The first screen: pick a game, and learn it or play it.

import { CLOCKS, clock, setClock } from "./clock.js";
import { run } from "./commands.js";
import { h } from "./dom.js";
import { setGuide } from "./guide.js";
import { address, placeAt } from "./places.js";
import { seen } from "./server.js";
import { choice, dropdown, small } from "./sheet.js";

const picked = () => seen.games.find(({ id }) => id === localStorage.getItem("game")) ?? seen.games[0];

export function welcome() {
  const about = h("p", { className: "about" }, picked().about);
  const games = seen.games.map(({ id, name }) => {
    const onchange = () => {
      localStorage.setItem("game", id);
      about.textContent = picked().about;
    };
    return h("label", {}, h("input", { type: "radio", name: "game", checked: id === picked().id, onchange }), name);
  });
  const clocks = dropdown(CLOCKS, clock(), { "aria-label": "Clock", onchange: () => setClock(clocks.value) });
  return h(
    "section",
    { className: "welcome" },
    h("h1", {}, "Baithak"),
    h("p", {}, "Card games for Discord. This is the real bot, in a little server on your own computer."),
    h("fieldset", { "aria-label": "Game" }, games),
    about,
    h(
      "div",
      { className: "row" },
      h("button", { className: "button play", onclick: start("play", "dms") }, "Play"),
      h("button", { className: "button plain", onclick: start("rules", "dms") }, "Learn it"),
      clocks,
    ),
    withFriends(),
    h("p", { className: "small" }, "To put it on your own server, run ", h("code", {}, "make setup"), " or ",
      h("code", {}, "baithak setup"), "."),
  );
}

function withFriends() {
  const [owner] = seen.members;
  const others = seen.members.filter(({ name }) => name !== seen.member);
  const tabs = others.map(({ name }) => h("a", { href: address("cards", name), target: "_blank" }, name));
  const lobby = start("play", "cards", {}, "Switch to another member, and tap Join.", ["join"]);
  const steps = `Tap Enter as each member. As ${owner.name}, run /league next. Then each taps Check in.`;
  const league = start("league create", "cards", { name: "Club Cup" }, steps, ["enter", "check-in"]);
  return [
    h("h2", {}, "With friends"),
    h("p", {}, "You are all four members. Switch at the top, or open ", tabs[0], ", ", tabs[1], " and ", tabs[2],
      " in tabs of their own."),
    choice("Open a lobby", "/play · With a member in every seat, the match is rated.", lobby),
    choice("Play today’s deal", "/daily · The same cards for everyone, with no clock.", start("daily", "dms")),
    seen.member === owner.name
      ? choice("Start a league", "/league create · It calls the rounds and keeps the standings.", league)
      : small(`${owner.name} owns the server, and can start a league.`),
  ];
}

/** A handler that runs a command for the game that is picked. */
function start(command, key, more = {}, advice, verbs) {
  return async ({ detail: clicks }) => {
    if (clicks > 1) return;
    await run(command, { game: picked().id, ...more }, placeAt(key));
    if (advice) setGuide(advice, verbs);
  };
}
