// Joins the page's parts: each change of state or of address ends in one `draw`.

import { openCommands } from "./commands.js";
import { Conversation } from "./conversation.js";
import { byId, h } from "./dom.js";
import { drawGuide, setGuide } from "./guide.js";
import { drawHeader } from "./header.js";
import { loadPictures } from "./message.js";
import { announceNotifications, openNotifications, toast } from "./notifications.js";
import { WELCOME, address, go, here, keyOf, placeAt, placeOf } from "./places.js";
import { toTheTop } from "./scrolling.js";
import { ask, connect, seen, server } from "./server.js";
import { handsOff } from "./touch.js";
import { welcome } from "./welcome.js";

const main = document.querySelector("main");
let member = here().member;
let isArriving = true;
let drawnAt;
let conversation;
let drawing = Promise.resolve();

const redirect = (key) => history.replaceState(null, "", address(key));

/** Draws run one after another, since each waits for its pictures. */
function redraw() {
  drawing = drawing.then(draw).catch(reportError);
}

async function draw() {
  if (seen.member !== member) return;
  if (here().key !== WELCOME && !placeAt(here().key)) {
    toast("That room has closed, or is not open to you.");
    redirect("cards");
  }
  const [at, place] = [address(here().key), placeAt(here().key)];
  const messages = place?.messages.map((id) => seen.messages.get(id)) ?? [];
  const turns = seen.turns.filter((id) => place?.messages.includes(id));
  await loadPictures(messages);
  await handsOff();
  if (at !== address(here().key, member)) return;

  drawHeader();
  const advised = drawGuide(place?.kind === "cards" ? messages : []);
  if (at !== drawnAt) {
    conversation = place && new Conversation();
    main.replaceChildren(conversation?.element ?? welcome());
    toTheTop();
  }
  drawnAt = at;
  conversation?.show(messages, turns, advised);
  drawPill();
  if (place?.unread && !document.hidden) ask({ do: "read", place: place.id });
}

/** Offers the way to a turn that is out of sight. */
function drawPill() {
  const turn = seen.turns?.at(-1);
  const isNeeded = turn && !conversation?.isAtATable && !seen.turns.some((id) => conversation?.shows(id));
  if (!isNeeded) return byId("pill").replaceChildren();
  if (!byId("pill").firstChild) byId("pill").append(h("button", { onclick: goToTheTurn }, "Your turn"));
}

function goToTheTurn() {
  go(keyOf(placeOf(seen.turns.at(-1))));
  reopen();
}

function reopen() {
  drawnAt = null;
  redraw();
}

/** A reload goes to the member's turn. So does a change of member, except in the shared places. */
function arrive() {
  const [{ key }, isSwitching] = [here(), drawnAt !== undefined];
  if (isSwitching && [WELCOME, "cards"].includes(key)) return;
  const [current, turns] = [placeAt(key), seen.turns.map(placeOf)];
  if (turns.length) redirect(keyOf(turns.includes(current) ? current : turns.at(-1)));
  else if (isSwitching && !current?.messages.length) redirect("cards");
}

server.addEventListener("state", ({ detail: isFirst }) => {
  document.body.classList.remove("lost");
  if (isArriving) arrive();
  isArriving = false;
  announceNotifications(isFirst);
  redraw();
});

server.addEventListener("lost", () => document.body.classList.add("lost"));

addEventListener("hashchange", () => {
  byId("toasts").replaceChildren();
  document.querySelector("dialog")?.close();
  if (here().key === WELCOME) setGuide();
  if (here().member === member) return redraw();
  member = here().member;
  isArriving = true;
  connect(member);
});

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || document.querySelector("dialog") || !seen.member) return;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const message = event.target.closest("article") ?? conversation?.followed;
  const buttons = [...(message?.querySelectorAll("button:enabled") ?? [])];
  if (event.key === "/") {
    event.preventDefault();
    openCommands();
  } else if (step && buttons.length && !event.altKey) {
    const at = buttons.indexOf(event.target);
    buttons.at(at < 0 ? Math.min(step, 0) : (at + step) % buttons.length).focus();
  }
});

addEventListener("guided", reopen);
addEventListener("scroll", drawPill, { passive: true });
document.addEventListener("visibilitychange", redraw);
byId("slash").onclick = openCommands;
byId("bell").onclick = openNotifications;
history.scrollRestoration = "manual";
connect(member);
