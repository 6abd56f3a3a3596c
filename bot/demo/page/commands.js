// Slash commands: the list to pick from, and a form for each one's arguments.

import { interact } from "./asking.js";
import { aboutTheClock, withClock } from "./clock.js";
import { h } from "./dom.js";
import { go, here, keyOf, placeAt } from "./places.js";
import { ask, seen } from "./server.js";
import { choice, dropdown, field, named, openForm, openSheet, small } from "./sheet.js";

const [INTEGER, BOOLEAN, USER, CHANNEL, ROLE, FILE] = [4, 5, 6, 7, 8, 11];
const MOST_FILE_BYTES = 10 << 20;
const MOST_SUGGESTIONS = 8;

export function run(name, given, place) {
  go(keyOf(place));
  return interact({ do: "command", place: place.id, name, given: withClock(name, given, place) });
}

export function openCommands() {
  const list = h("div");
  const search = h("input", { "aria-label": "Command", placeholder: "play", autocapitalize: "off" });
  search.oninput = () => {
    const choices = matching(search.value).map((command) =>
      choice(`/${command.name}`, command.description, () => {
        sheet.close();
        openCommand(command, search.value);
      }),
    );
    list.replaceChildren(...(choices.length ? choices : [small("No command is called that.")]));
  };
  search.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // Or it would also send the form that opens.
    list.querySelector("button")?.click();
  };
  search.oninput();
  const sheet = openSheet("Commands", h("div", {}, search, list));
}

const tidied = (typed) => typed.replace(/^\s*\/?/, "").replace(/\s+/g, " ").trim();

/** The command that is typed in full; or those that begin with it, and then those that contain it. */
function matching(typed) {
  const name = tidied(typed).toLowerCase();
  const found = seen.commands.filter((each) => each.name.includes(name) || name.startsWith(`${each.name} `));
  return found.sort((a, b) => b.name.startsWith(name) - a.name.startsWith(name));
}

function openCommand({ name, options, worksInDms }, typed) {
  const current = placeAt(here().key);
  const place = current && (worksInDms || current.kind !== "dms") ? current : placeAt("cards");
  if (!options.length) return run(name, {}, place);

  const inputs = options.map(inputFor);
  const filled = () => options.map((option, at) => [option, inputs[at]]).filter(([, each]) => each.value);
  const given = async () => Object.fromEntries(await Promise.all(filled().map(argument)));
  const fields = options.map((option, at) => {
    const suggest = async () => {
      const typedSoFar = { ...(await given()), [option.name]: inputs[at].value };
      return ask({ do: "suggest", place: place.id, name, given: typedSoFar, focused: option.name });
    };
    return [
      field(option.required ? `${option.name} (needed)` : option.name, option.description, inputs[at]),
      option.autocomplete && suggestions(inputs[at], suggest),
    ];
  });
  prefill(options, inputs, tidied(typed).slice(name.length));
  const send = async () => run(name, await given(), place);
  openForm(`/${name} in ${place.name}`, [fields, small(aboutTheClock(name))], send);
}

function inputFor(option) {
  const { type, name, required } = option;
  const listed = option.choices?.map((each) => [String(each.value), each.name]) ?? {
    [BOOLEAN]: [["true", "True"], ["false", "False"]],
    [USER]: named(seen.members),
    [CHANNEL]: named(seen.categories),
    [ROLE]: named(seen.roles),
  }[type];
  if (listed) return dropdown([["", ""], ...listed], "", { name, required });
  if (type === INTEGER) return h("input", { type: "number", name, required, min: option.min_value, max: option.max_value });
  if (type !== FILE) return h("input", { name, required, maxLength: option.max_length, dir: "auto", autocomplete: "off" });
  const input = h("input", { type: "file", name, required });
  input.onchange = () =>
    input.setCustomValidity(input.files[0]?.size > MOST_FILE_BYTES ? "Discord takes files of up to 10 MB." : "");
  return input;
}

/** An option's name and value, in the form that tab.py reads. */
async function argument([{ name, type }, input]) {
  const { value } = input;
  if (type === FILE) return [name, { file: input.files[0].name, base64: await base64Of(input.files[0]) }];
  const typed = {
    [INTEGER]: Number(value),
    [BOOLEAN]: value === "true",
    [USER]: { user: value },
    [CHANNEL]: { channel: value },
    [ROLE]: { role: value },
  };
  return [name, typed[type] ?? input.dataset.suggested ?? value];
}

function base64Of(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
}

/** The bot's suggestions. They stay when the field is left, or the form would move under a tap. */
function suggestions(input, suggest) {
  const row = h("div", { className: "row" });
  const button = ({ name, value }) =>
    h("button", {
      type: "button",
      className: "button plain",
      onclick: () => Object.assign(input, { value: name }).setAttribute("data-suggested", value),
    }, name);
  const refresh = async () => {
    const typed = input.value;
    const found = (await suggest()).suggestions ?? [];
    if (input.value === typed) row.replaceChildren(...found.slice(0, MOST_SUGGESTIONS).map(button));
  };
  input.addEventListener("focus", refresh, { once: true });
  input.oninput = () => {
    delete input.dataset.suggested;
    refresh();
  };
  return row;
}

/** Fill the form from what follows a command's name: " game:Tarneeb", or just " Tarneeb". */
function prefill(options, inputs, typed) {
  const names = options.map((option) => option.name);
  const parts = [names[0], ...typed.split(new RegExp(` (${names.join("|")}):`))];
  for (let at = 0; at < parts.length; at += 2) {
    const [input, value] = [inputs[names.indexOf(parts[at])], parts[at + 1].trim()];
    const isCalled = (label) => label.toLowerCase() === value.replace("@", "").toLowerCase();
    const found = [...(input.options ?? [])].find((each) => [each.value, ...each.text.split(" / ")].some(isCalled));
    if (input.type !== "file") input.value = found?.value ?? value;
  }
}
