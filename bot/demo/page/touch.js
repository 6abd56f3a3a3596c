// Whether a finger, the mouse or the space bar is down. A click is lost if its button is
// replaced between the press and the release, so the page changes nothing meanwhile.

const CLICK_FOLLOWS_MS = 80;
let released = null;
let release;
let timer;

function press() {
  clearTimeout(timer);
  released ??= new Promise((resolve) => (release = resolve));
}

function lift() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    release?.();
    released = null;
  }, CLICK_FOLLOWS_MS);
}

const isOnControl = (event) => event.target.closest("a, button") && !event.target.closest("dialog");
addEventListener("pointerdown", (event) => event.button === 0 && isOnControl(event) && press(), true);
addEventListener("keydown", (event) => event.key === " " && isOnControl(event) && press(), true);
for (const name of ["pointerup", "pointercancel", "keyup", "dragend"]) addEventListener(name, lift, true);
addEventListener("blur", lift);

export async function handsOff() {
  while (released) await released;
}
