// A row for each class, with its confidence and its Teach button; adding, renaming and removing.
/** @import { Knowledge, Live } from "./types.js" */
import { colour } from "./colours.js";
import { count, find, make, onChange, percent, styled, write } from "./dom.js";
import { command } from "./requests.js";

const adding = find("#add-class", HTMLFormElement);
const dialog = find("#edit-class", HTMLDialogElement);

/** @type {{ examples: HTMLElement, confidence: HTMLElement, item: HTMLElement }[]} */
let rows = [];

/**
 * @param {string} name
 * @param {number} index
 */
function teachButton(name, index) {
  const button = make(
    "button",
    { className: "hold", ariaLabel: `Hold to teach ${name}`, ariaPressed: "false" },
    "Teach",
  );
  button.dataset.class = name;
  if (index < 9) {
    button.ariaKeyShortcuts = String(index + 1);
    button.append(" ", make("kbd", {}, String(index + 1)));
  }
  return button;
}

/** @param {string} name */
function edit(name) {
  const input = find("#edit-class input", HTMLInputElement);
  input.value = name;
  dialog.returnValue = "";
  dialog.onclose = () => {
    if (dialog.returnValue === "rename" && input.value !== name) command("rename", { class: name, to: input.value });
    if (dialog.returnValue === "remove") command("remove", { class: name });
  };
  dialog.showModal();
  input.select();
}

const build = onChange((/** @type {string[]} */ names, /** @type {Knowledge["task"]} */ task) => {
  rows = names.map((name, index) => {
    const examples = make("small");
    const confidence = make("span", { className: "confidence" });
    const line = make("div", { className: "class-line" }, make("b", { title: name }, name), examples, confidence);
    const item = make("li", {}, make("div", {}, line, make("div", { className: "bar" })));
    if (task === "classify") {
      const editing = make(
        "button",
        { className: "plain", ariaLabel: `Edit ${name}`, onclick: () => edit(name) },
        "Edit",
      );
      item.append(teachButton(name, index), editing);
    } else if (task === "anomaly" && name === "normal") {
      item.append(teachButton(name, index));
    }
    return { examples, confidence, item: styled(item, { colour: colour(index) }) };
  });
  find("#classes").replaceChildren(...rows.map(({ item }) => item));
  find("#relearn").hidden = task !== "cluster";
  adding.hidden = task !== "classify";
});

/** @param {Knowledge} knowledge */
export function learn({ classes, task }) {
  build(
    classes.map(({ name }) => name),
    task,
  );
  classes.forEach(({ examples }, i) => write(rows[i].examples, examples ? count(examples, "example") : ""));
}

/** @param {Live} live */
export function show({ confidences, status, decision }) {
  const deciding = status === "ready" || decision !== null;
  rows.forEach(({ item, confidence }, i) => {
    const share = deciding ? confidences[i] : 0;
    styled(item, { share });
    write(confidence, deciding ? percent(share) : "");
  });
}

adding.addEventListener("submit", async (event) => {
  event.preventDefault();
  const input = find("#add-class input", HTMLInputElement);
  if (await command("add", { class: input.value })) {
    adding.reset();
    // The next key pressed is likely to be the new class's digit.
    input.blur();
  }
});
