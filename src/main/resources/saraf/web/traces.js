// The last few seconds of each channel.
/** @import { Knowledge, Live } from "./types.js" */
import { groups } from "./channels.js";
import { find, onChange } from "./dom.js";
import { plotOf } from "./plot.js";
import { BANDS, isSound, loudest, paint, spectrogram } from "./spectrogram.js";

const HEIGHT = 200;

const holder = find("#traces");

/** @type {{ plot: ReturnType<typeof plotOf>, channels: number[] }[]} */
let plots = [];
/** @type {{ time: number, values: number[] }[]} */
let samples = [];
let seconds = 0;
let period = 0;
const sound = spectrogram("A spectrogram of the last few seconds");

const build = onChange((/** @type {string[]} */ names) => {
  for (const { plot } of plots) plot.destroy();
  samples = [];
  holder.replaceChildren(...(isSound(names) ? [sound] : []));
  plots = (isSound(names) ? [] : groups(names)).map((channels, _, all) => ({
    channels,
    plot: plotOf(
      holder,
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
