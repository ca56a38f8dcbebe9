// One sentence at the top that says what to do next.
/** @import { Knowledge, Live } from "./types.js" */
import { count, find, percent, write } from "./dom.js";
import { isSound } from "./spectrogram.js";

/**
 * @param {Live} live
 * @param {Knowledge} knowledge
 */
function whileLearning({ teaching, caught, progress }, { task, signal, channels }) {
  // Steps of a tenth, since a screen reader says each change.
  const done = percent(Math.floor(10 * progress) / 10);
  if (task === "cluster") return `Learning, ${done} done. Show the sensor each thing that it should tell apart.`;
  if (progress > 0) return `Learning what is normal, ${done} done. Leave things as they usually are.`;
  if (isSound(channels) && signal !== "window")
    return `Say or make “${teaching}” a few times, with a pause between: ${count(caught, "sound")} caught.`;
  if (signal === "gesture")
    return `Do “${teaching}” a few times, with a pause between: ${count(caught, "gesture")} caught.`;
  return `Recording “${teaching}”. Vary it a little, then let go.`;
}

/** @param {Knowledge} knowledge */
function nextStep({ task, signal, classes, trained, simulator, channels }) {
  if (task === "cluster")
    return "It found these clusters without labels. Change the input and watch the ring on the map.";
  if (task === "anomaly")
    return `Hold Teach to show it what is normal${trained ? " too, if it raises a false alarm" : ""}.`;
  if (classes.length === 0) return "Start by adding a class: a name for something that it should recognise.";
  const untaught = classes.find(({ examples }) => examples === 0);
  if (trained && (!untaught || classes.filter(({ examples }) => examples > 0).length > 1)) {
    return "Try it: show it what you taught, then something new. If it is wrong, teach that class again.";
  }
  const { name } = untaught ?? classes[0];
  const start = trained ? "Good. Now" : "To start,";
  if (isSound(channels) && signal !== "window") {
    return `${start} hold Teach beside “${name}” and make that sound five to ten times.`;
  }
  if (signal === "gesture") {
    const key = classes.findIndex((taught) => taught.name === name) + 1;
    return simulator
      ? `${start} hold Teach beside “${name}” (or key ${key}) and play one gesture a few times.`
      : `${start} hold Teach beside “${name}” and do that gesture a few times.`;
  }
  const act = simulator ? `set the simulated board to “${name}”` : `show the sensor “${name}”`;
  return `${start} ${act}, then hold its Teach button for ${signal === "window" ? "ten" : "two"} seconds.`;
}

/**
 * @param {Live} live
 * @param {Knowledge} knowledge
 */
export function show(live, knowledge) {
  const { fault, saveError } = live.health;
  const trouble = fault ?? (saveError && `Not saved yet: ${saveError}`);
  const guide = find("#guide");
  guide.classList.toggle("warning", Boolean(trouble));
  write(guide, trouble ?? (live.status === "recording" ? whileLearning(live, knowledge) : nextStep(knowledge)));
}
