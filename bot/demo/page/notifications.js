// What a phone would show: a banner as each notification comes, and the list of them.

import { byId, h } from "./dom.js";
import { asPlainText } from "./markdown.js";
import { go, here, keyOf } from "./places.js";
import { seen } from "./server.js";
import { choice, openSheet, small } from "./sheet.js";
import { timestamp } from "./times.js";

const TOAST_MS = 6000;
let announcedUntil = 0;

/** Words of the page's own, or with `onclick` a notification's. */
export function toast(words, onclick) {
  const banner = h("button", { className: "toast" }, words);
  banner.onclick = () => {
    banner.remove();
    onclick?.();
  };
  byId("toasts").replaceChildren(banner);
  setTimeout(() => banner.remove(), TOAST_MS);
}

/** As on a phone, there is no banner for the place that is being looked at. */
export function announceNotifications(isFirstState) {
  const latest = seen.notifications.at(-1);
  const isNew = !isFirstState && latest?.at > announcedUntil;
  announcedUntil = latest?.at ?? 0;
  if (isNew && keyOf(latest.place) !== here().key) {
    toast([h("b", {}, sender(latest)), asPlainText(latest.words)], () => go(keyOf(latest.place)));
  }
}

export function openNotifications() {
  const choices = seen.notifications.toReversed().map((each) =>
    choice(asPlainText(each.words), [sender(each), " · ", timestamp(each.at, "R")], () => {
      sheet.close();
      go(keyOf(each.place));
    }),
  );
  const none = small("Nothing yet. A turn, an invitation or a league's call would show here.");
  const sheet = openSheet(`${seen.member}’s phone`, h("div", {}, choices.length ? choices : none));
}

const sender = ({ place }) => (place.kind === "dms" ? "Baithak" : `Baithak in ${place.name}`);
