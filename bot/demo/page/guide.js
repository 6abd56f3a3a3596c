// Advice from the welcome on what to do in #cards. It lasts through changes of member.

import { byId, h } from "./dom.js";

let advice;

/** The advice is about the latest message that has a button with one of `verbs`. */
export function setGuide(words, verbs) {
  advice = words && { words, verbs };
  dispatchEvent(new Event("guided"));
}

/** Show the advice if it is about one of these messages, and return that one's id. */
export function drawGuide(messages) {
  const target = advice && messages.findLast((each) => advice.verbs.some((verb) => each.verbs.includes(verb)));
  const guide = byId("guide");
  if (!target) guide.replaceChildren();
  else if (guide.firstChild?.textContent !== advice.words) {
    const close = h("button", { "aria-label": "Hide this advice", onclick: () => setGuide() }, "✕");
    guide.replaceChildren(h("span", {}, advice.words), close);
  }
  return target?.id;
}
