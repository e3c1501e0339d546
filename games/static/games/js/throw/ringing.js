// The sound of each strike in a throw: porcelain rings, and ivory clicks on ivory.
import { loudspeaker } from "../sound.js";

// Hertz, level and seconds to fade. A bowl is never quite round, so its tones come in pairs that beat.
const VOICES = {
  bowl: [[1175, 0.5, 0.2], [1181, 0.35, 0.24], [2870, 0.45, 0.11], [2883, 0.3, 0.09], [5230, 0.35, 0.045], [8050, 0.25, 0.015], [3700, 0.9, 0.002]],
  dice: [[2350, 0.8, 0.005], [3900, 1, 0.004], [6400, 0.7, 0.002]],
};
const recordings = {};

function record(context, partials) {
  const rate = 32000, samples = new Float32Array(Math.ceil(5 * rate * Math.max(...partials.map((each) => each[2]))));
  for (const [hertz, level, seconds] of partials) {
    for (let at = 0; at < 5 * rate * seconds; at++) {
      samples[at] += level * Math.sin((2 * Math.PI * hertz * at) / rate) * Math.exp(-at / rate / seconds);
    }
  }
  const buffer = context.createBuffer(1, samples.length, rate);
  buffer.copyToChannel(samples, 0);
  return buffer;
}

// Gives a function that cuts the sound short.
export function ringOut(strikes) {
  const output = loudspeaker();
  if (!output) return () => {};
  const { context } = output, all = new GainNode(context);
  for (const kind in VOICES) recordings[kind] ??= record(context, VOICES[kind]);
  const start = context.currentTime;
  all.connect(output);
  for (const { kind, time, strength, x } of strikes) {
    const playbackRate = kind === "dice" ? 0.85 + Math.random() * 0.3 : 1; // The bowl has one pitch.
    const source = new AudioBufferSourceNode(context, { buffer: recordings[kind], playbackRate });
    const level = new GainNode(context, { gain: (kind === "dice" ? 0.13 : 0.075) * strength });
    source.connect(level).connect(new StereoPannerNode(context, { pan: x / 300 })).connect(all);
    source.start(start + time + Math.random() * 0.006);
  }
  return () => all.gain.setTargetAtTime(0, context.currentTime, 0.02);
}
