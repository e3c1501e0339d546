// Plays a throw over the server's picture of it, and then gives that picture back.
import { chime } from "../sound.js";
import { reveal } from "./occasion.js";
import { Painter } from "./painter.js";
import { ringOut } from "./ringing.js";
import { lying } from "./space.js";
import { posesAt, tumble } from "./tumble.js";

const THROWING_BUTTONS = ".roller-actions button, .primary:not(#enter), #ten";

// `show` uncovers the result, and gives the parts of the page that explain it.
export function play(scene, show, { silent }) {
  const dice = [...scene.querySelectorAll(".fall")], uppers = dice.map((die) => die.dataset.face);
  const resting = dice.map((die) => lying(...die.dataset.rest.split(" ").map(Number)));
  const thrown = scene.offsetWidth && tumble(resting, Math.floor(Math.random() * 2 ** 31));
  if (!thrown) return show();
  for (const earlier of scene.querySelectorAll("canvas")) earlier.remove();
  const painter = new Painter(scene), flight = new AbortController(), { signal } = flight;
  let hush, start;

  function land() {
    flight.abort();
    painter.canvas.remove();
    const explanations = show();
    if (document.hidden || !scene.isConnected) return;
    reveal(scene, explanations);
    if (!silent) chime(scene);
  }

  function cutShort() {
    hush?.();
    land();
  }

  requestAnimationFrame(function paint(now) {
    if (signal.aborted) return;
    if (!scene.isConnected) return cutShort();
    if (start === undefined) {
      // Only now, so that a slow phone's first frame takes nothing from the throw.
      if (!silent) hush = ringOut(thrown.strikes);
      start = performance.now();
    }
    const seconds = (now - start) / 1000;
    if (seconds >= thrown.seconds) return land();
    painter.paintDice(posesAt(thrown, seconds), uppers);
    requestAnimationFrame(paint);
  });
  document.addEventListener("visibilitychange", cutShort, { signal });

  // Nobody throws again before seeing this throw: the tap brings these dice to rest instead.
  document.addEventListener("submit", (event) => {
    if (!scene.closest(".roller, form")?.contains(event.target)) return;
    if (event.submitter?.matches(THROWING_BUTTONS)) {
      event.preventDefault();
      event.stopPropagation();
    }
    cutShort();
  }, { signal, capture: true });
}
