// Sound as a picture: time runs to the right, pitch upwards, and louder is brighter.
import { make } from "./dom.js";

export const BANDS = 32;

// The decibels from the darkest colour to the brightest, and the least level that is given the brightest.
const RANGE = 60;
const QUIET = -45;

/** @param {string[]} channels */
export const isSound = (channels) => channels.length === BANDS && channels.every((name, i) => name === `mel${i + 1}`);

/** @param {number[][]} frames */
export const loudest = (frames) => frames.reduce((most, frame) => Math.max(most, ...frame), QUIET);

/** @param {string} label what a screen reader says */
export const spectrogram = (label) => make("canvas", { className: "spectrogram", role: "img", ariaLabel: label });

/**
 * From black through red and yellow to white, so that brightness alone tells the level.
 * @param {number} share from 0 to 1
 */
const heat = (share) => [640 * share, 510 * share - 180, 700 * share - 480 + 150 * Math.sin(Math.PI * share), 255];

/**
 * Draws a pixel for each band of each frame; the style sheet stretches them.
 * @param {HTMLCanvasElement} canvas
 * @param {number[][]} frames
 * @param {number} top the level of the brightest colour
 */
export function paint(canvas, frames, top) {
  const image = new ImageData(Math.max(1, frames.length), BANDS);
  frames.forEach((frame, x) =>
    frame.forEach((level, band) =>
      image.data.set(heat(Math.max(0, 1 + (level - top) / RANGE)), 4 * ((BANDS - 1 - band) * image.width + x)),
    ),
  );
  Object.assign(canvas, { width: image.width, height: BANDS }).getContext("2d")?.putImageData(image, 0, 0);
}
