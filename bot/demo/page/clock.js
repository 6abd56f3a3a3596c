// The demo's clock, which is off until its user picks one. All of a browser's tabs share it.

export const CLOCKS = [["", "No clock"], ["60", "60 s a turn"], ["30", "30 s a turn"], ["15", "15 s a turn"]];

export const clock = () => localStorage.getItem("clock") ?? "";

export const setClock = (seconds) => localStorage.setItem("clock", seconds);

/** A command's arguments, with the clock added unless they set one. */
export function withClock(name, given, place) {
  if (name === "league create" && !given.favourite && !given.options) {
    return { ...given, options: `turn ${clock() || 120}` };
  }
  if (name !== "play" || given.favourite || given.speed) return given;
  // An online table must have a clock, so it gets the slowest.
  const isOnline = given.mode ? given.mode === "online" : place.kind !== "dms";
  const speed = clock() || (isOnline && "24h");
  return speed ? { ...given, speed } : given;
}

export function aboutTheClock(name) {
  if (name === "league create") return `Unless you give options, a turn is ${clock() || 120} s.`;
  if (name !== "play") return "";
  if (clock()) return `Unless you give a speed, a turn is ${clock()} s.`;
  return "Unless you give a speed, a turn online is 24 hours, so that nobody is hurried.";
}
