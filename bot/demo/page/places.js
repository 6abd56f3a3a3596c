// Addresses, such as #Omar/dms, which say who a tab is and where they are looking.

import { seen } from "./server.js";

export const WELCOME = "welcome";

export const keyOf = (place) => (place.kind === "room" ? place.id : place.kind);

export const placeAt = (key) => seen.places.find((place) => keyOf(place) === key);

export const placeOf = (message) => seen.places.find((place) => place.messages.includes(message));

export const address = (key, member = seen.member) => `#${member}/${key}`;

export function here() {
  const found = location.hash.match(/^#(Layla|Omar|Priya|Oksana)\/(\w+)$/);
  return { member: found?.[1] ?? "Layla", key: found?.[2] ?? WELCOME };
}

export function go(key, member) {
  location.hash = address(key, member);
}
