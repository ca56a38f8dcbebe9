// What the last training found: its advice, its confusion matrix and its summary.
/** @import { Knowledge, Report } from "./types.js" */
import { find, make, onChange } from "./dom.js";
import { matrix } from "./matrix.js";

const CAPTION = "Examples kept out of training: what each was (rows), and what it said (columns)";

const draw = onChange((/** @type {Report} */ report) => {
  const { advice, labels, counts, summary } = report;
  find("#report").replaceChildren(
    ...advice.map((sentence) => make("p", { className: "advice warning" }, sentence.replace(/`(.+?)`/g, "“$1”"))),
    ...(counts.length ? [matrix(CAPTION, labels, counts)] : []),
    make("ul", {}, ...summary.map((line) => make("li", {}, make("small", {}, line)))),
  );
});

/** @param {Knowledge} knowledge */
export function learn({ report, trained }) {
  find("#learnt").hidden = !trained && report.advice.length === 0;
  draw(report);
}
