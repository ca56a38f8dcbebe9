// Where a textbook network is on, among its examples: beyond the line w1 x1 + w2 x2 + bias = 0, or in a region.
/** @import { Plane, Region } from "./types.js" */
import { circle, pen } from "./canvas.js";
import { BLUE, ORANGE, themed } from "./colours.js";
import { make } from "./dom.js";

const SIDE = 220;

/**
 * Shades the side of the line where the unit is on.
 * @param {CanvasRenderingContext2D} context
 * @param {number} dx how much the net input grows with each pixel across
 * @param {number} dy and down
 * @param {number} net at the top left corner
 */
function shade(context, dx, dy, net) {
  const slope = Math.hypot(dx, dy);
  const far = 100 * SIDE;
  context.save();
  context.rotate(Math.atan2(dy, dx));
  const line = slope > 0 ? -net / slope : net > 0 ? -far / 2 : far;
  Object.assign(context, { fillStyle: BLUE, globalAlpha: 0.3 }).fillRect(line, -far, far, 2 * far);
  Object.assign(context, { fillStyle: themed("text"), globalAlpha: 1 }).fillRect(line - 1, -far, 2, 2 * far);
  context.restore();
}

/**
 * Shades the cells of a grid that covers the drawing.
 * @param {CanvasRenderingContext2D} context
 * @param {string[]} rows with # where the network is on
 */
function shadeCells(context, rows) {
  const size = SIDE / rows.length;
  context.beginPath();
  rows.forEach((row, y) => {
    for (const run of row.matchAll(/#+/g)) context.rect(run.index * size, y * size, run[0].length * size, size);
  });
  Object.assign(context, { fillStyle: BLUE, globalAlpha: 0.3 }).fill();
  context.globalAlpha = 1;
}

/** @param {Plane | Region} boundary */
export function plot(boundary) {
  const { points } = boundary;
  const ariaLabel =
    "shade" in boundary
      ? "The region where the network is on"
      : `The line for w = (${boundary.w1}, ${boundary.w2}), b = ${boundary.bias}`;
  const canvas = make("canvas", { role: "img", ariaLabel });
  const context = pen(canvas, SIDE, SIDE);
  const values = points.flatMap(({ x1, x2 }) => [x1, x2]);
  const span = Math.max(...values) - Math.min(...values) || 1;
  // The examples take the middle half.
  const [low, step] = [Math.min(...values) - span / 2, (2 * span) / SIDE];
  const high = low + step * SIDE;
  Object.assign(context, { fillStyle: themed("well") }).fillRect(0, 0, SIDE, SIDE);
  if ("shade" in boundary) shadeCells(context, boundary.shade);
  else shade(context, boundary.w1 * step, -boundary.w2 * step, boundary.w1 * low + boundary.w2 * high + boundary.bias);
  for (const { x1, x2, on } of points) {
    const [x, y] = [(x1 - low) / step, (high - x2) / step];
    circle(context, x, y, 11);
    Object.assign(context, { fillStyle: on ? BLUE : ORANGE }).fill();
    Object.assign(context, { fillStyle: on ? "#fff" : "#000" }).fillText(on ? "X" : "O", x, y + 1);
    Object.assign(context, { fillStyle: themed("text") }).fillText(`${x1}, ${x2}`, x, y + 22);
  }
  const caption = make("figcaption", {}, "X should be on, and O off. The output is on in the shade.");
  return make("figure", { className: "plane" }, canvas, caption);
}
