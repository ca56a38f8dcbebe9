// Some channels as lines on one scale.
import { channelColour, themed } from "./colours.js";
import uPlot from "./uplot.js";

/**
 * @param {HTMLElement} holder whose width the plot takes
 * @param {string[]} names
 * @param {number} height
 */
export function plotOf(holder, names, height) {
  const axis = {
    stroke: () => themed("quiet"),
    grid: { stroke: () => themed("well"), width: 1 },
    ticks: { show: false },
  };
  const series = names.map((label, i) => ({ label, stroke: channelColour(i), width: 1.75, points: { show: false } }));
  const options = {
    width: holder.clientWidth,
    height,
    cursor: { show: false },
    legend: { live: false },
    scales: { x: { time: false } },
    axes: [{ show: false }, { ...axis, size: 48, space: 24 }],
    series: [{}, ...series],
  };
  return new uPlot(options, [[]], holder);
}
