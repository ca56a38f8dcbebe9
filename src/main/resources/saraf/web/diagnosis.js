// The page that `saraf test --report` writes, drawn from the data inside it.
import { groups } from "./channels.js";
import { ORANGE } from "./colours.js";
import { count, find, heatCell, make, rounded, rowHeading, table } from "./dom.js";
import { matrix } from "./matrix.js";
import { plotOf } from "./plot.js";

/**
 * @typedef {{ place: string, values: number[][] }} Shown a list of values for each channel
 * @typedef {{ label: string, best: string, count: number, typical: Shown?, other: Shown?, mistakes: Shown[] }} Mixup
 * @typedef {object} Diagnosis
 * @property {string} title
 * @property {string[]} summary
 * @property {string} noun what one example is
 * @property {boolean} anomaly
 * @property {string[]} labels
 * @property {number} taught how many of the labels the model has
 * @property {number[][]} counts
 * @property {string[]} channels those that are shown
 * @property {Mixup[]} mixups
 * @property {number} moreMixups
 * @property {{ name: string, loss: number }[]} importances
 * @property {number} sampled
 * @property {number[]} totals of right answers, wrong ones, and examples of untaught classes
 * @property {{ value: number, own: boolean, flagged: number[] }[]} sensitivities
 */

const PLOT_HEIGHT = 110;

/** @type {Diagnosis} */
const data = JSON.parse(find("#data").textContent ?? "");

/**
 * Puts a section on the page at once, since a plot needs to know its width.
 * @param {string} heading
 * @param {...Node} children
 */
const section = (heading, ...children) =>
  find("main").appendChild(make("section", {}, make("h2", {}, heading), ...children));

/** @param {string} text */
const say = (text) => make("p", {}, text);

/** @param {number} share */
const tenths = (share) => (Math.round(1000 * share) / 10).toString();

/** @param {Mixup} mixup */
function withTypical({ label, best, typical, other, mistakes }) {
  const all = [
    { name: `Typical “${label}”`, shown: typical },
    ...mistakes.map((shown) => ({ name: "", shown })),
    { name: `Typical “${best}”`, shown: other },
  ];
  return all.flatMap(({ name, shown }) => (shown ? [{ name, ...shown }] : []));
}

/** @param {Mixup} mixup */
function listRows(mixup) {
  const { typical, other } = mixup;
  const rows = withTypical(mixup).map(({ name, place, values }) => [
    rowHeading(name || place),
    ...values.map(([value], c) => {
      const distance = (/** @type {Shown?} */ shown) => (shown ? Math.abs(value - shown.values[c][0]) : NaN);
      return heatCell(rounded(value, 5), ORANGE, !name && distance(other) < distance(typical) ? 0.7 : 0);
    }),
  ]);
  return table(`Typical values are medians. Tinted ones are nearer to “${mixup.best}”.`, ["", ...data.channels], rows);
}

/**
 * Channels of one unit keep one scale across the examples, so that sizes can be compared.
 * @param {Mixup} mixup
 * @param {HTMLElement} parent
 */
function drawTraces(mixup, parent) {
  const examples = withTypical(mixup);
  const figures = examples.map(({ name, place }) =>
    make("figure", { className: name ? "" : "wrong" }, make("b", {}, name || "Wrong"), make("figcaption", {}, place)),
  );
  parent.append(make("div", { className: "examples" }, ...figures));
  for (const channels of groups(data.channels)) {
    const all = examples.flatMap(({ values }) => channels.flatMap((c) => values[c]));
    const margin = (Math.max(...all) - Math.min(...all)) / 20 || 1;
    const names = channels.map((c) => data.channels[c]);
    examples.forEach(({ values }, i) => {
      const plot = plotOf(figures[i].appendChild(make("div")), names, PLOT_HEIGHT);
      plot.setData([values[0].map((_, t) => t), ...channels.map((c) => values[c])]);
      plot.setScale("y", { min: Math.min(...all) - margin, max: Math.max(...all) + margin });
    });
  }
}

function showMixups() {
  const parent = section("The mistakes, beside typical examples");
  for (const mixup of data.mixups) {
    const some = mixup.count > mixup.mistakes.length ? `, of which ${mixup.mistakes.length} are shown` : "";
    const heading = `“${mixup.label}” taken for “${mixup.best}”: ${count(mixup.count, data.noun)}${some}`;
    parent.append(make("h3", {}, heading));
    if (data.noun === "row") parent.append(listRows(mixup));
    else drawTraces(mixup, parent);
  }
  if (data.mixups.length === 0) parent.append(say("There were none."));
  else if (data.channels.length < data.importances.length)
    parent.append(say("Only the channels that matter most are shown."));
  if (data.moreMixups) parent.append(say(`Not shown: ${count(data.moreMixups, "rarer pair")}. --mistakes lists all.`));
}

function showImportances() {
  const most = Math.max(0.01, data.importances[0].loss);
  const rows = data.importances.map(({ name, loss }) => [
    rowHeading(name),
    make("td", {}, tenths(loss)),
    make("td", {}, make("meter", { max: most, value: loss })),
  ]);
  const caption = `Points of accuracy lost when a channel is swapped with another example's, on ${count(data.sampled, data.noun)}`;
  section(
    "Which channels matter",
    table(caption, ["Channel", "Points lost", ""], rows),
    say("Channels that repeat each other can all look unimportant, so try them with --ignore one at a time."),
  );
}

function showSensitivities() {
  const heading = "What another sensitivity would do";
  if (data.sensitivities.length === 0) {
    section(heading, say("This model calls nothing unknown. Train without --textbook or --sensitivity 0 to compare."));
    return;
  }
  const names = data.anomaly
    ? ["False alarms", "", "Faults caught"]
    : ["Right answers lost", "Mistakes rejected", "Untaught classes rejected"];
  const kinds = data.totals.flatMap((total, kind) => (total > 0 ? [kind] : []));
  const rows = data.sensitivities.map(({ value, own, flagged }) => [
    rowHeading(own ? `${value} (this model)` : String(value)),
    ...kinds.map((kind) => {
      const total = data.totals[kind];
      return make("td", {}, `${flagged[kind]} of ${total} (${tenths(flagged[kind] / total)}%)`);
    }),
  ]);
  const caption = "To choose one, train again with --sensitivity, or set sensitivity in a device's [learn] table";
  section(heading, table(caption, ["Sensitivity", ...kinds.map((kind) => names[kind])], rows));
}

document.title = `Saraf: ${data.title}`;
find("main").append(make("h1", {}, data.title));
const taught = data.counts.map((row) => row.slice(0, data.taught));
section(
  "Confusion matrix",
  ...data.summary.map(say),
  matrix("What each was (rows), and what it was taken for (columns)", data.labels, taught),
);
showImportances();
showSensitivities();
showMixups();
