// One of the bot's messages, as an element.

import { h } from "./dom.js";
import { link, markdown } from "./markdown.js";

const BUTTON_STYLES = { 1: "main", 2: "plain", 3: "green", 4: "red" };

/** By attachment id. An edit that keeps a picture keeps its element, so a ring runs on. */
const pictures = new Map();

/** Decode the pictures that these messages show, so that none is blank when it appears. */
export function loadPictures(messages) {
  const ids = messages.flatMap((message) => mediaIn(message.components));
  for (const id of pictures.keys()) if (!ids.includes(id)) pictures.delete(id);
  const missing = ids.filter((id) => !pictures.has(id));
  for (const id of missing) pictures.set(id, h("img", { src: `/files/${id}`, decoding: "sync" }));
  return Promise.allSettled(missing.map((id) => pictures.get(id).decode()));
}

function mediaIn(parts) {
  return parts.flatMap((part) => [
    ...(part.media ? [part.media.attachment_id] : []),
    ...mediaIn([part.components, part.items, part.accessory].flat().filter(Boolean)),
  ]);
}

export const isTable = (message) => message.verbs.includes("menu");

export const hasPictures = (message) => mediaIn(message.components).length > 0;

/** `actions` has `tap`, `pick` and `dismiss`, which the message's controls call. */
export function messageElement(message, actions) {
  const { id, words, components, isEphemeral } = message;
  const dismiss = h("button", { "data-key": "dismiss", onclick: () => actions.dismiss(id) }, "Dismiss");
  return h(
    "article",
    { id: `message-${id}`, tabIndex: -1, className: isTable(message) ? "table" : undefined },
    words && h("div", {}, markdown(words)),
    components.map((part) => partElement(part, message, actions)),
    !words && !components.length && h("p", { className: "small" }, "Baithak is thinking…"),
    isEphemeral && h("footer", { className: "small" }, "Only you can see this · ", dismiss),
  );
}

function partElement(part, message, actions) {
  const inner = (each) => partElement(each, message, actions);
  const control = (className, act, label) =>
    h("button", {
      className,
      disabled: part.disabled,
      // Without its move number, a button is the same button from one edit to the next.
      "data-key": part.custom_id.split(":").toSpliced(3, 1).join(":"),
      onclick: (event) => act(message.id, part, event.currentTarget),
    }, label);

  switch (part.type) {
    case 1: // A row.
      return h("div", { className: "row" }, part.components.map(inner));
    case 2: // A button.
      if (part.url) return link(part.url, part.label, "button plain");
      return control(`button ${BUTTON_STYLES[part.style]}`, actions.tap, part.label);
    case 3: // A select.
    case 5: { // A select of members.
      const chosen = (part.options ?? []).filter((each) => each.default).map((each) => each.label);
      return control("select", actions.pick, chosen.join(", ") || part.placeholder);
    }
    case 9: // Text beside a thumbnail.
      return h("div", { className: "beside" }, part.components.map(inner), picture(part.accessory));
    case 10: // Text.
      return h("div", {}, markdown(part.content));
    case 12: // A gallery.
      return h("div", { className: "gallery" }, part.items.map(picture));
    case 13: { // A file.
      const { attachment_id: id } = part.file;
      const name = message.files[id];
      return h("a", { className: "file", href: `/files/${id}`, download: name }, `↓ ${name}`);
    }
    case 14: // A separator.
      return h("hr");
    case 17: { // A container.
      const frame = h("div", { className: "frame" }, part.components.map(inner));
      frame.style.borderLeftColor = `#${part.accent_color.toString(16).padStart(6, "0")}`;
      return frame;
    }
  }
}

function picture({ media, description }) {
  return Object.assign(pictures.get(media.attachment_id), { alt: description });
}
