// The messages of one place, kept up to date, with the one that matters in view.

import { interact, pick } from "./asking.js";
import { h } from "./dom.js";
import { messageElement } from "./message.js";
import { holdingStill, isInView, reveal, revealTable, toTheTop } from "./scrolling.js";
import { ask } from "./server.js";

const EMPTY = "Nothing here yet. Pick a game under New game, or a command under /.";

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

  /** `turns` are the ids of those messages that await the member's move. */
  show(messages, turns) {
    const [before, turnsBefore] = [this.#drawn, this.#turns];
    const focus = this.#focused();
    holdingStill(`message-${this.#followed}`, () => this.#draw(messages));
    this.#turns = turns;
    if (!before.size) toTheTop();

    const hasChanged = (id) => this.#drawn.has(id) && this.#drawn.get(id) !== before.get(id);
    const ids = messages.filter(({ isAside }) => !isAside).map(({ id }) => id);
    const added = ids.filter((id) => !before.has(id));
    const newTurn = turns.findLast((id) => !turnsBefore.includes(id));
    const next = [
      added.includes(newTurn) && newTurn,
      before.size && added[0],
      hasChanged(this.#tapped) && this.#tapped,
      newTurn && !this.#isReadingAPanel(newTurn) && newTurn,
      !this.#drawn.has(this.#followed) && (turns.at(-1) ?? ids.at(-1)),
      hasChanged(this.#followed) && this.#isWatching() && this.#followed,
    ].find(Boolean);
    if (added.length || hasChanged(this.#tapped)) this.#tapped = undefined;
    const hasMoved = next && next !== this.#followed;
    if (next) this.#follow(next);
    this.#refocus(hasMoved ? undefined : focus);
  }

  #follow(id) {
    this.#followed = id;
    const { message, element } = this.#drawn.get(id);
    if (message.isTable) revealTable(element, this.#turns.includes(id));
    else reveal(element);
  }

  #focus() {
    this.#drawn.get(this.#followed)?.element.focus({ preventScroll: true });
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
    return isInView(this.#drawn.get(this.#followed).element);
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
    else this.#focus();
  }
}
