// A dialog over the page, and the fields that forms put in it.

import { h } from "./dom.js";

export function openSheet(title, ...body) {
  document.querySelector("dialog")?.close();
  const close = h("button", { "aria-label": "Close", onclick: () => sheet.close() }, "✕");
  const sheet = h("dialog", { "aria-label": title }, h("h2", {}, title), body, close);
  sheet.onclose = () => sheet.remove();
  // A tap outside closes it. A drag that only ends outside does not, or typing would be lost.
  let pressed;
  sheet.addEventListener("pointerdown", ({ target }) => (pressed = target));
  sheet.addEventListener("click", ({ target }) => target === sheet && pressed === sheet && sheet.close());
  document.body.append(sheet);
  sheet.showModal();
  return sheet;
}

/** A sheet that closes and calls `submit` once its fields are valid. */
export function openForm(title, fields, submit, label = "Send") {
  const send = h("footer", {}, h("button", { className: "button main" }, label));
  const form = h("form", {}, fields, send);
  const sheet = openSheet(title, form);
  form.onsubmit = (event) => {
    event.preventDefault();
    sheet.close();
    submit();
  };
}

export const small = (text) => text && h("span", { className: "small" }, text);

export const field = (label, about, input) => h("label", {}, h("b", {}, label), small(about), input);

/** `options` are pairs of a value and its label. */
export function dropdown(options, chosen, properties = {}) {
  const built = options.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  return h("select", properties, built);
}

export const choice = (label, about, onclick) =>
  h("button", { type: "button", className: "choice", onclick }, label, small(about));

export const named = (things) => things.map((each) => [each.id, each.name]);
