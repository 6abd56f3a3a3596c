// The messages of one place, kept up to date, with the one that matters in view.

import { interact, pick } from "./asking.js";
import { h } from "./dom.js";
import { hasPictures, isTable, messageElement } from "./message.js";
import { holdingStill, isInView, reveal, revealTable, toTheTop } from "./scrolling.js";
import { ask, seen } from "./server.js";

const EMPTY = "Nothing here yet. Pick a game under New game, or a command under /.";
const PILL_HEIGHT = 52;

/** A newcomer is offered a language after their first answer, but it is the answer that they want. */
const isAside = (message) => message.isEphemeral && message.verbs.includes("language");

/** Text is read from its top. A replay or a result is used by the buttons under its picture. */
const edgeOf = (message) => (message && hasPictures(message) && !isTable(message) ? "bottom" : "top");

export class Conversation {
  element = h("div", { className: "conversation" });
  /** By id: each message as it was drawn, and its element. */
  #drawn = new Map();
  #turns = [];
  /** The id of the message that is kept in view. */
  #followed;
  /** The id of the message that was last tapped, until it changes or another answers. */
  #tapped;

  #actions = {
    tap: (id, part, button) => this.#send(id, part, button),
    pick: (id, part, button) => pick(part, (values) => this.#send(id, part, button, values)),
    dismiss: (id) => ask({ do: "dismiss", message: id }),
  };

  /** `turns` are the ids of those messages that await the member's move. It opens at one of
   *  them, or else at `opening`, or else at the latest. */
  show(messages, turns, opening) {
    const [before, turnsBefore] = [this.#drawn, this.#turns];
    const focus = this.#focused();
    holdingStill(`message-${this.#followed}`, edgeOf(before.get(this.#followed)?.message), () => this.#draw(messages));
    this.#turns = turns;
    if (!before.size) toTheTop();

    const hasChanged = (id) => this.#drawn.has(id) && this.#drawn.get(id) !== before.get(id);
    const ids = messages.filter((message) => !isAside(message)).map(({ id }) => id);
    const added = ids.filter((id) => !before.has(id));
    const newTurn = turns.findLast((id) => !turnsBefore.includes(id));
    const next = [
      added.includes(newTurn) && newTurn,
      before.size ? added[0] : opening,
      hasChanged(this.#tapped) && this.#tapped,
      newTurn && !this.#isReadingAPanel(newTurn) && newTurn,
      !this.#drawn.has(this.#followed) && (turns.at(-1) ?? ids.at(-1)),
      hasChanged(this.#followed) && this.#isWatching() && this.#followed,
    ].find(Boolean);
    if (added.length || hasChanged(this.#tapped)) this.#tapped = undefined;
    const hasMoved = next && next !== this.#followed;
    if (next && next === added[0]) this.#follow(added.at(-1)); // So that all show, if they fit.
    if (next) this.#follow(next);
    this.#refocus(hasMoved ? undefined : focus);
  }

  #follow(id) {
    this.#followed = id;
    const { message, element } = this.#drawn.get(id);
    if (isTable(message)) revealTable(element, this.#turns.includes(id));
    else reveal(element, edgeOf(message), seen.turns.length ? PILL_HEIGHT : 0);
  }

  /** The element of the message that is kept in view. */
  get followed() {
    return this.#drawn.get(this.#followed)?.element;
  }

  /** Whether a table is being watched while others play. */
  get isAtATable() {
    return this.followed?.matches(".table") && !this.#turns.includes(this.#followed) && this.shows(this.#followed);
  }

  /** Whether any of this message's buttons can be seen. */
  shows(id) {
    const rows = this.#drawn.get(id)?.element.querySelectorAll(".row") ?? [];
    return [...rows].some(isInView);
  }

  #draw(messages) {
    const before = this.#drawn;
    const drawn = (message) =>
      before.get(message.id)?.message === message
        ? before.get(message.id)
        : { message, element: messageElement(message, this.#actions) };
    this.#drawn = new Map(messages.map((message) => [message.id, drawn(message)]));
    const wanted = [...this.#drawn.values()].map(({ element }) => element);
    if (!wanted.length) wanted.push(h("p", { className: "small empty" }, EMPTY));
    // Those that have not changed are left in place, so that they keep focus and selection.
    for (const child of [...this.element.children]) if (!wanted.includes(child)) child.remove();
    wanted.forEach((element, at) => {
      const there = this.element.children[at] ?? null;
      if (there !== element) this.element.insertBefore(element, there);
    });
  }

  /** A turn does not snatch the screen from something that was opened after it. */
  #isReadingAPanel(turn) {
    const ids = [...this.#drawn.keys()];
    return ids.indexOf(this.#followed) > ids.indexOf(turn) && this.#isWatching();
  }

  #isWatching() {
    return isInView(this.followed);
  }

  async #send(id, part, button, values) {
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    this.#tapped = this.#followed = id;
    await interact({ do: "tap", message: id, customId: part.custom_id, values });
    button.ariaBusy = null;
  }

  #focused() {
    const { activeElement } = document;
    return { id: activeElement.closest("article")?.id, key: activeElement.dataset.key };
  }

  /** Put the focus back on the same button, or else on the message that is in view. */
  #refocus(focus) {
    const { activeElement } = document;
    const isLost = activeElement === document.body;
    if (!(isLost || (!focus && this.element.contains(activeElement)))) return;
    const buttons = document.getElementById(focus?.id)?.querySelectorAll("button:enabled") ?? [];
    const same = [...buttons].find((button) => button.dataset.key === focus.key);
    if (same) same.focus({ preventScroll: true });
    else this.followed?.focus({ preventScroll: true });
  }
}
