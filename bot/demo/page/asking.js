// What a message asks for: a pick from a select, or the answers to a form.

import { h } from "./dom.js";
import { toast } from "./notifications.js";
import { ask, seen } from "./server.js";
import { choice, dropdown, field, named, openForm, openSheet, small } from "./sheet.js";

const TEXT_INPUT = 4;
const PARAGRAPH = 2;
let awaited = 0;

/** Send an interaction, and show the form or the failure that comes back, if one does. */
export async function interact(request) {
  document.body.dataset.awaited = ++awaited;
  const { form, failed } = await ask(request);
  document.body.dataset.awaited = --awaited;
  if (failed) toast(failed);
  if (form) fillIn(form);
}

export function pick(select, send) {
  const { placeholder, min_values: least, max_values: most } = select;
  const options = select.options ?? seen.members.map(({ id, name }) => ({ value: id, label: name }));
  if (most === 1 && least === 1) {
    const choices = options.map((option) =>
      choice(`${option.default ? "✓ " : ""}${option.label}`, option.description, () => {
        sheet.close();
        send([option.value]);
      }),
    );
    const sheet = openSheet(placeholder, h("div", {}, choices));
    return;
  }
  const boxes = options.map(({ value, default: checked }) => h("input", { type: "checkbox", value, checked }));
  const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
  const check = () => {
    const fits = ticked().length >= least && ticked().length <= most;
    boxes[0].setCustomValidity(fits ? "" : least === most ? `Pick ${most}.` : `Pick ${least} to ${most}.`);
  };
  const labels = options.map(({ label, description }, at) =>
    h("label", { className: "choice", onchange: check }, boxes[at], label, small(description)),
  );
  check();
  openForm(placeholder, labels, () => send(ticked()), "Done");
}

function fillIn({ id, title, labels }) {
  const inputs = labels.map(({ component }) => inputFor(component));
  const fields = labels.map(({ label, description }, at) => field(label, description, inputs[at]));
  openForm(title, fields, () => {
    const answers = Object.fromEntries(inputs.map((input) => [input.name, input.value]));
    interact({ do: "submit", form: id, answers });
  });
}

function inputFor(component) {
  const { custom_id: name, required, max_length: maxLength, value, options } = component;
  if (component.type === TEXT_INPUT) {
    const tag = component.style === PARAGRAPH ? "textarea" : "input";
    return h(tag, { name, required, maxLength, value, dir: "auto", autocomplete: "off" });
  }
  if (!options) return dropdown([["", "None"], ...named(seen.roles)], component.default_values[0]?.id, { name });
  const chosen = options.find((option) => option.default)?.value;
  const listed = options.map((option) => [option.value, option.label]);
  return dropdown(chosen === undefined ? [["", ""], ...listed] : listed, chosen, { name });
}
