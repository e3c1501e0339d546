// The projector: a clicker's keys, and shrinking a long step until it needs no scrolling.
const SMALLEST_TEXT = 0.5, SMALLEST_PICTURE = 0.25, HALVINGS = 4, LONGEST_CAPTION = 160;
const BUTTONS = { ArrowRight: "next", PageDown: "next", " ": "next", ArrowLeft: "back", PageUp: "back" };
const isWide = matchMedia("(min-width: 52.01rem)");
let frame;

// A reading's pictures go beside its text, so that a tall one does not make the text small.
function setPicturesAside(stage) {
  const pictures = stage.querySelectorAll(".live-reading .prose > :is(figure, .exhibit, .own-picture, :has(.own-picture))");
  if (!pictures.length) return;
  const pane = stage.appendChild(document.createElement("div"));
  pane.className = "live-fitted live-pictures prose";
  pane.append(...pictures);
  pane.classList.toggle("beside-a-caption", stage.firstElementChild.innerText.length < LONGEST_CAPTION);
}

function shrink(pane, height) {
  const fitsAt = (zoom) => {
    pane.style.zoom = zoom;
    return pane.getBoundingClientRect().height <= height && pane.scrollWidth <= pane.clientWidth + 1;
  };
  if (fitsAt(1)) return;
  let [low, high] = [pane.matches(".live-pictures") ? SMALLEST_PICTURE : SMALLEST_TEXT, 1];
  for (let tries = 0; tries < HALVINGS; tries++) {
    const middle = (low + high) / 2;
    if (fitsAt(middle)) low = middle;
    else high = middle;
  }
  pane.style.zoom = low;
}

function fit() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => {
    if (!isWide.matches) return;
    const stage = document.querySelector(".live-stage");
    setPicturesAside(stage);
    const height = stage.clientHeight - 2 * parseFloat(getComputedStyle(stage).paddingTop);
    for (const pane of stage.children) shrink(pane, height);
  });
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

document.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  const isDone = detail.successful && detail.requestConfig.triggeringEvent?.type === "submit";
  if (isDone && target.matches(".live-hands")) target.closest("details").open = false;
});

document.addEventListener("htmx:afterSettle", fit);
document.addEventListener("load", fit, true); // A picture, or a style sheet that came with a step.
document.addEventListener("toggle", ({ target }) => {
  fit();
  if (!target.matches(".live-drawer[open]")) return;
  for (const drawer of document.querySelectorAll(".live-drawer")) drawer.open = drawer === target;
}, true);
document.fonts.addEventListener("loadingdone", fit);
addEventListener("resize", fit);
fit();
