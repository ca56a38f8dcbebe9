// The last few seconds of each channel.
/** @import { Knowledge, Live } from "./types.js" */
import { groups } from "./channels.js";
import { channelColour, themed } from "./colours.js";
import { find, onChange } from "./dom.js";
import { BANDS, isSound, loudest, paint, spectrogram } from "./spectrogram.js";
import uPlot from "./uplot.js";

const HEIGHT = 200;

const holder = find("#traces");

/** @type {{ plot: uPlot, channels: number[] }[]} */
let plots = [];
/** @type {{ time: number, values: number[] }[]} */
let samples = [];
let seconds = 0;
let period = 0;
const sound = spectrogram("A spectrogram of the last few seconds");

/**
 * @param {string[]} names
 * @param {number} height
 */
function plotOf(names, height) {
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

const build = onChange((/** @type {string[]} */ names) => {
  for (const { plot } of plots) plot.destroy();
  samples = [];
  holder.replaceChildren(...(isSound(names) ? [sound] : []));
  plots = (isSound(names) ? [] : groups(names)).map((channels, _, all) => ({
    channels,
    plot: plotOf(
      channels.map((channel) => names[channel]),
      Math.max(80, HEIGHT / all.length),
    ),
  }));
});

new ResizeObserver(() => {
  for (const { plot } of plots) plot.setSize({ width: holder.clientWidth, height: plot.height });
}).observe(holder);

/** @param {Knowledge} knowledge */
export function learn({ channels, rate }) {
  // A slow sensor is shown for longer, so that its trace has a shape.
  seconds = Math.max(8, 100 / rate);
  period = 1 / rate;
  build(channels);
}

/**
 * A frame that the page was not sent is drawn as the one before it.
 * @param {number} now
 */
function showSound(now) {
  let frame = Array(BANDS).fill(-Infinity);
  let next = 0;
  const frames = Array.from({ length: Math.round(seconds / period) }, (_, i) => {
    for (; samples[next]?.time < now - seconds + (i + 1.5) * period; next++) frame = samples[next].values;
    return frame;
  });
  paint(sound, frames, loudest(frames));
}

/** @param {Live} live */
export function show(live) {
  const now = live.times.at(-1);
  if (now === undefined) return;
  // The second test drops what came before a restart.
  samples = samples.filter(({ time }) => time > now - seconds && time < live.times[0]);
  samples.push(...live.times.map((time, i) => ({ time, values: live.samples[i] })));
  if (sound.isConnected) showSound(now);
  const times = samples.map(({ time }) => time);
  for (const { plot, channels } of plots) {
    plot.setData([times, ...channels.map((channel) => samples.map(({ values }) => values[channel]))], false);
    plot.setScale("x", { min: now - seconds, max: now });
  }
}
