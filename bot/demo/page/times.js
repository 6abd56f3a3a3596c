// Discord's timestamps, in the reader's own zone. Relative ones count by themselves.

import { h } from "./dom.js";

const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60]];
const relative = new Intl.RelativeTimeFormat("en");

export function timestamp(seconds, style) {
  const date = new Date(seconds * 1000);
  const words = style === "R" ? fromNow(date) : date.toLocaleString("en-GB", STYLES[style]);
  return h("time", { dateTime: date.toISOString(), "data-style": style }, words);
}

function fromNow(date) {
  const seconds = Math.round((date - Date.now()) / 1000);
  const [unit, size] = UNITS.find((each) => Math.abs(seconds) > 2 * each[1]) ?? ["second", 1];
  return seconds ? relative.format(Math.round(seconds / size), unit) : "now";
}

setInterval(() => {
  for (const time of document.querySelectorAll("time[data-style=R]")) {
    const words = fromNow(new Date(time.dateTime));
    if (time.textContent !== words) time.textContent = words;
  }
}, 250);
