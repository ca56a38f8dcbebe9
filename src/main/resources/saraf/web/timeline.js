// What the device decided over the last hours: a strip of colours, the time in each class, and actions and faults.
/** @import { Knowledge, Live, Timeline } from "./types.js" */
import { classColour } from "./colours.js";
import { count, find, make, styled, write } from "./dom.js";
import { fetchJson } from "./requests.js";

/** The strip moves on by itself, and follows a change sooner. */
const IDLE_MS = 10_000;
const CHANGED_MS = 1500;

const hours = find("#timeline-hours", HTMLSelectElement);
let asked = -Infinity;
let drawn = "";

/** @param {number} time */
export function clockTime(time) {
  const date = new Date(time);
  return date.toDateString() === new Date().toDateString() ? date.toLocaleTimeString() : date.toLocaleString();
}

/** @param {number} milliseconds */
function length(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  if (seconds < 120) return `${seconds} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 120 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/**
 * @param {Timeline} timeline
 * @param {Knowledge} knowledge
 */
function draw({ from, to, slices, totals, marks }, knowledge) {
  const stops = slices.map((label, i) => {
    const colour = label === null ? "transparent" : classColour(knowledge, label);
    return `${colour} ${(100 * i) / slices.length}% ${(100 * (i + 1)) / slices.length}%`;
  });
  const pins = marks.map(({ time, kind, note }) =>
    styled(make("i", { className: kind, title: `${clockTime(time)}: ${note}` }), {
      share: (time - from) / (to - from),
    }),
  );
  styled(find("#timeline"), { slices: `linear-gradient(to right, ${stops})` }).replaceChildren(...pins);
  write(find("#timeline-from"), clockTime(from));
  write(find("#timeline-to"), clockTime(to));

  const spent = totals.map(({ label, milliseconds, times }) =>
    styled(make("li", {}, make("b", {}, label || "unknown"), ` ${length(milliseconds)}, ${count(times, "time")}`), {
      colour: classColour(knowledge, label),
    }),
  );
  find("#totals").replaceChildren(...spent);
  const lines = marks.map(({ time, kind, note }) =>
    make("li", {}, make("small", {}, clockTime(time)), kind === "action" ? ` “${note}” fired` : ` ${note}`),
  );
  find("#marks").replaceChildren(...lines.reverse());
}

/**
 * @param {Live} live
 * @param {Knowledge} knowledge
 */
export function show({ changes, actions, health }, knowledge) {
  const state = JSON.stringify([changes, actions.map(({ fired }) => fired), health.faults, hours.value]);
  if (performance.now() - asked < (state === drawn ? IDLE_MS : CHANGED_MS)) return;
  asked = performance.now();
  drawn = state;
  fetchJson(`timeline.json?hours=${hours.value}`).then((timeline) => timeline && draw(timeline, knowledge));
}
