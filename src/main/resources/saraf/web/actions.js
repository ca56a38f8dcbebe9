// The configured actions: each flashes as it fires, and shows its pin.
/** @import { ActionRow, Live } from "./types.js" */
import { count, find, make, onChange, write } from "./dom.js";

/** @type {number[]} */
let seen = [];

/** @param {ActionRow} action */
function effects({ pin, on, servo, angle }) {
  const parts = [];
  if (pin >= 0) parts.push(`GPIO ${pin} is ${on ? "on" : "off"}`);
  if (servo >= 0) parts.push(`servo to ${angle}°`);
  return parts;
}

const draw = onChange((/** @type {ActionRow[]} */ actions) => {
  const items = actions.map((action, i) =>
    make(
      "li",
      { className: action.fired > seen[i] ? "fired" : "" },
      make("span", { className: action.on ? "led lit" : "led", ariaHidden: "true" }),
      make("b", {}, action.name),
      make("small", {}, [`fired ${count(action.fired, "time")}`, ...effects(action)].join(", ")),
    ),
  );
  seen = actions.map(({ fired }) => fired);
  find("#actions").replaceChildren(...items);
});

/** @param {Live} live */
export function show({ actions, picked }) {
  draw(actions);
  find("#picked").hidden = picked === null;
  write(find("#picked"), `The learn button teaches “${picked}”.`);
}
