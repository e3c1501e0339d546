// The projector: a clicker's keys, and shrinking a long step until it needs no scrolling.
const SMALLEST = 0.5, NOTCH = 0.04;
const BUTTONS = { ArrowRight: "next", PageDown: "next", " ": "next", ArrowLeft: "back", PageUp: "back" };

function fit() {
  const stage = document.querySelector(".live-stage");
  const { style } = stage.firstElementChild;
  for (let zoom = 1; zoom >= SMALLEST; zoom -= NOTCH) {
    style.zoom = zoom;
    if (stage.scrollHeight <= stage.clientHeight && stage.scrollWidth <= stage.clientWidth) return;
  }
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Escape") for (const drawer of document.querySelectorAll(".live-drawer")) drawer.open = false;
  if (event.altKey || event.ctrlKey || event.metaKey || event.repeat) return;
  if (target.matches("input, select, textarea") && !key.startsWith("Page")) return;
  if (key === " " && target.matches("button, summary, a")) return;
  if (key.toLowerCase() === "f") {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  } else if (key in BUTTONS) {
    event.preventDefault();
    document.getElementById(BUTTONS[key])?.click();
  }
});

document.addEventListener("htmx:afterSettle", fit);
document.addEventListener("load", fit, true); // A picture, or a style sheet that came with a step.
document.addEventListener("toggle", fit, true);
document.fonts.addEventListener("loadingdone", fit);
addEventListener("resize", fit);
fit();
