// The bar of members and places, with what is waiting at each.

import { byId, h } from "./dom.js";
import { WELCOME, address, here, keyOf, placeOf } from "./places.js";
import { seen } from "./server.js";

export function drawHeader() {
  const { key } = here();
  const members = seen.members.map(({ name }) => ({
    name,
    href: address(key, name),
    isCurrent: name === seen.member,
    ...seen.badges[name],
  }));
  const places = seen.places.map((place) => ({
    name: place.name,
    href: address(keyOf(place)),
    isCurrent: keyOf(place) === key,
    unread: place.unread,
    hasTurn: seen.turns.some((id) => placeOf(id) === place),
  }));
  byId("bell").disabled = byId("slash").disabled = false;
  fill(byId("members"), members);
  fill(byId("places"), [{ name: "New game", href: address(WELCOME), isCurrent: key === WELCOME }, ...places]);
  const { unread, hasTurn } = seen.badges[seen.member];
  document.title = `${unread ? `(${unread}) ` : ""}${seen.member}${hasTurn ? "’s turn" : ""} · Baithak`;
}

/** Links are changed in place, so that the one with the focus keeps it. */
function fill(nav, links) {
  while (nav.children.length > links.length) nav.lastChild.remove();
  links.forEach(({ name, href, isCurrent, unread, hasTurn }, at) => {
    const link = nav.children[at] ?? nav.appendChild(h("a"));
    const waiting = [hasTurn && "has a turn", unread && `${unread} unread`].filter(Boolean);
    Object.assign(link, { href, textContent: name, ariaCurrent: isCurrent ? "page" : null });
    link.ariaLabel = [name, ...waiting].join(", ");
    link.dataset.unread = unread || "";
    link.classList.toggle("has-turn", Boolean(hasTurn));
  });
}
