// The window is the only scroller. It moves only to bring something into view.

const MARGIN = 8;
const main = document.querySelector("main");

function visibleBand() {
  const header = document.querySelector("header").getBoundingClientRect();
  const isAbove = header.right > main.getBoundingClientRect().left + MARGIN;
  return { top: (isAbove ? header.bottom : 0) + MARGIN, bottom: innerHeight - MARGIN };
}

function distancesTo(element) {
  const [box, band] = [element.getBoundingClientRect(), visibleBand()];
  return [box.top - band.top, box.bottom - band.bottom];
}

/** Scroll as little as will show it all. If it is too tall, show this `edge` of it. */
export function reveal(element, edge, roomBelow) {
  const [toTop, toEdge] = distancesTo(element);
  const toBottom = toEdge + roomBelow;
  const isTooTall = toBottom > toTop;
  scrollDown(isTooTall && edge === "bottom" ? toBottom : Math.min(toTop, Math.max(toBottom, 0)));
}

/** Put a table at the top, so that its picture stays still as buttons come and go below it. */
export function revealTable(element, isTurn) {
  const [toTop, toBottom] = distancesTo(element);
  scrollDown(isTurn ? Math.max(toTop, toBottom) : toTop);
}

/** The page is made long enough first. If it ended above the window, the browser would scroll. */
function scrollDown(distance) {
  const target = scrollY + distance;
  main.style.minHeight = `${innerHeight - main.getBoundingClientRect().top + distance}px`;
  if (Math.abs(distance) >= 1) scrollTo(0, target);
}

export function isInView(element) {
  const [box, band] = [element.getBoundingClientRect(), visibleBand()];
  return box.bottom > band.top && box.top < band.bottom;
}

/** Make a change that leaves an edge of the element with this id where it is on the screen. */
export function holdingStill(id, edge, change) {
  const position = () => document.getElementById(id)?.getBoundingClientRect()[edge];
  const before = position();
  scrollDown(0);
  change();
  scrollDown(position() - before || 0);
}

export function toTheTop() {
  main.style.minHeight = "";
  scrollTo(0, 0);
}
