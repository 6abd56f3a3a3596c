// The socket to the demo's server, and what it has said about the member whom this tab is.

const RETRY_MS = 1000;

/** Filled by the server's `hello` and `state`, which feed.py describes. */
export const seen = { member: null, messages: new Map() };

/** Dispatches "state", whose detail is whether it is a socket's first, and "lost". */
export const server = new EventTarget();

let socket;
let lastNumber = 0;
const unsent = new Map();
const unanswered = new Map();

export function connect(member) {
  if (member !== seen.member) unsent.clear();
  for (const number of unanswered.keys()) if (!unsent.has(number)) settle({ to: number });
  socket?.close();
  const own = (socket = new WebSocket(`ws://${location.host}/members/${member}`));
  own.onmessage = ({ data }) => own === socket && receive(member, JSON.parse(data));
  own.onclose = () => {
    if (own !== socket) return;
    server.dispatchEvent(new Event("lost"));
    setTimeout(() => own === socket && connect(member), RETRY_MS);
  };
}

/** Resolves to the server's answer, or an empty one if the socket closes first. While the
 *  socket is down, the request waits for it. */
export function ask(request) {
  const number = ++lastNumber;
  unsent.set(number, { ...request, number });
  flush();
  return new Promise((resolve) => unanswered.set(number, resolve));
}

function flush() {
  if (socket.readyState !== WebSocket.OPEN) return;
  for (const request of unsent.values()) socket.send(JSON.stringify(request));
  unsent.clear();
}

function settle(answer) {
  unanswered.get(answer.to)?.(answer);
  unanswered.delete(answer.to);
}

function receive(member, { hello, state, answer }) {
  const { changed, ...rest } = state;
  Object.assign(seen, hello, rest, { member });
  const known = new Map([...seen.messages, ...changed.map((each) => [each.id, each])]);
  const ids = seen.places.flatMap((place) => place.messages);
  seen.messages = new Map(ids.map((id) => [id, known.get(id)]));
  server.dispatchEvent(new CustomEvent("state", { detail: Boolean(hello) }));
  if (hello) flush();
  if (answer) settle(answer);
}
