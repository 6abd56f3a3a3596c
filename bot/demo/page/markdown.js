// As much of Discord's markdown as the bot writes.

import { h } from "./dom.js";
import { address, keyOf } from "./places.js";
import { seen } from "./server.js";
import { timestamp } from "./times.js";

const LINES = [
  [/^-# (.*)/, "p", "small"],
  [/^##? (.*)/, "h2"],
  [/^### (.*)/, "h3"],
  [/^- (.*)/, "p", "item"],
  [/^(.*)/, "p"],
];

const SPANS = [
  [/\\([^\p{L}\p{N}\s])/uy, (escaped) => escaped],
  [/`([^`]+)`/y, (code) => h("code", {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/y, (text) => h("strong", {}, inline(text))],
  [/\*(?!\s)((?:\\.|[^\\*])+)\*/y, (text) => h("em", {}, inline(text))],
  [/\[((?:\\.|[^\\\]])+)\]\((\S+?)\)/y, (text, url) => link(url, inline(text))],
  [/<t:(\d{1,11}):([tTdDfFR])>/y, timestamp],
  [/<@&?(\d+)>/y, mention],
  [/<#(\d+)>/y, (id) => link(id, placeWith(id)?.name ?? "#no-access")],
  [/(.[^\\`*[<]*)/sy, (text) => text],
];

export function markdown(text) {
  return text.split("\n").map((line) => {
    const [pattern, tag, className] = LINES.find(([each]) => each.test(line));
    return h(tag, { className }, inline(line.match(pattern)[1]));
  });
}

export const asPlainText = (text) => markdown(text).map((line) => line.textContent).join(" ");

function inline(text) {
  const spans = [];
  for (let at = 0; at < text.length; ) {
    for (const [pattern, build] of SPANS) {
      pattern.lastIndex = at;
      const found = pattern.exec(text);
      if (!found) continue;
      at += found[0].length;
      spans.push(build(...found.slice(1)));
      break;
    }
  }
  return spans;
}

function mention(id) {
  const name = [...seen.members, ...seen.roles].find((each) => each.id === id)?.name ?? "Baithak";
  return h("span", { className: "mention" }, `@${name}`);
}

const placeWith = (id) => seen.places.find((place) => place.id === id);

/** The bot links only to channels, so a link never leaves the page. */
export function link(url, label, className = "mention") {
  const id = url.split("/").at(-1);
  return h("a", { className, href: address(keyOf(placeWith(id) ?? { kind: "room", id })) }, label);
}
