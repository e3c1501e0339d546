// The mute switch, and a throw's plainest sounds, synthesised. throw/ringing.js has each bounce.
const MUTED = "troxua-muted";
const PARTIALS = [[1180, 0.1, 0.9], [2870, 0.05, 0.4], [5230, 0.025, 0.15]]; // hertz, level, seconds
const SCALE = [587, 659, 784, 880, 988, 1175, 1319, 1568, 1760];
let storage, output;
try {
  storage = localStorage;
} catch {
  // In another site's frame, a browser may refuse it.
}
let muted = storage?.getItem(MUTED) === "yes";

export const loudspeaker = () => (muted ? null : output);

function ring(delay, hertz, level, seconds) {
  const { context } = output, when = context.currentTime + delay;
  const tone = new OscillatorNode(context, { frequency: hertz }), gain = new GainNode(context, { gain: 0 });
  gain.gain.setValueAtTime(level, when);
  gain.gain.exponentialRampToValueAtTime(0.0001, when + seconds);
  tone.connect(gain).connect(output);
  tone.start(when);
  tone.stop(when + seconds);
}

// The rarer the throw, the higher it climbs.
export function chime({ dataset }) {
  const notes = loudspeaker() ? Math.ceil((dataset.rarity ?? 0) / 42) : 0;
  SCALE.slice(0, notes).forEach((hertz, note) => ring(0.15 + note * 0.1, hertz, 0.06, 1.3));
}

export function ringOnce(scene) {
  if (loudspeaker()) for (const partial of PARTIALS) ring(0, ...partial);
  chime(scene);
}

function showMuted() {
  for (const button of document.querySelectorAll(".mute")) {
    button.hidden = false;
    button.setAttribute("aria-pressed", muted);
  }
  if (output) output.gain.value = muted ? 0 : 1;
}
showMuted();
document.addEventListener("htmx:afterSwap", showMuted);

// Browsers allow sound to start only during a tap, which is before the reply comes.
function wake() {
  if (muted || !document.querySelector(".mute") || !document.querySelector(".scene")) return;
  if (!output) (output = new GainNode(new AudioContext())).connect(output.context.destination);
  output.context.resume();
}
document.addEventListener("submit", wake, true);
if (document.querySelector(".rolling") && navigator.userActivation?.hasBeenActive) wake();

document.addEventListener("click", ({ target }) => {
  if (!target.closest(".mute")) return;
  muted = !muted;
  storage?.setItem(MUTED, muted ? "yes" : "no");
  showMuted();
  wake();
});
