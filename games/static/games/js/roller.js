// Starts each throw, keeps its bowl in sight, keeps the throw, copies a link, and prints.
import { ringOnce } from "./sound.js";

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.matches(".embedded .throw")) rememberThrows();
});

// A page that holds a roller is the same for everyone, so its history entry keeps the throw.
const embedded = () => [...document.querySelectorAll(".roller.embedded .throw")];

function rememberThrows() {
  const throws = embedded().map((shown) => shown.querySelector("[data-announce]") && shown.outerHTML);
  if (throws.some(Boolean)) history.replaceState({ ...history.state, throws }, "");
}
addEventListener("hashchange", rememberThrows);

embedded().forEach((empty, place) => {
  if (history.state?.throws?.[place]) empty.outerHTML = history.state.throws[place];
});
for (const shown of embedded()) {
  shown.classList.remove("fresh", "rolling");
  shown.querySelector("canvas")?.remove();
}

// The motion is fetched only when someone stirs on a page with a roller, or dice are thrown.
const PATIENCE = 1200; // milliseconds
const SCORES = ".board, .finalists, .history", EXPLANATIONS = ".caption, .after-throw";
const still = matchMedia("(prefers-reduced-motion: reduce)"), seen = new WeakSet(document.querySelectorAll(".scene"));
const motionFor = (scene) => scene && !still.matches && import(scene.dataset.motion).catch(() => null);
function getReady() {
  const scene = document.querySelector(":is(.roller, .pool) .scene"), idle = scene?.querySelector("[data-src]");
  motionFor(scene);
  if (idle) fetch(idle.dataset.src).catch(() => {});
}
for (const stir of ["pointerdown", "keydown"]) addEventListener(stir, getReady, { once: true });
document.querySelector(".roller")?.addEventListener("pointerenter", getReady, { once: true });

async function roll(scene, { silent = false, scores = [] } = {}) {
  seen.add(scene);
  const holder = scene.closest(".fresh") ?? scene, isWatched = !still.matches && !document.hidden;
  // The scores from before the throw stand in until the dice rest.
  const held = [...document.querySelectorAll(SCORES)].map((now, place) => [scores[place], now]).filter(([old]) => old?.isConnected === false);
  function show() {
    holder.classList.remove("rolling");
    for (const [old, now] of held) if (old.isConnected && scene.isConnected) old.replaceWith(now);
    nameTheTab();
    scene.dispatchEvent(new Event("throw:landed", { bubbles: true }));
    return [...holder.querySelectorAll(EXPLANATIONS), ...document.querySelectorAll(".why.fresh")];
  }
  if (isWatched) {
    holder.classList.add("rolling");
    for (const [old, now] of held) now.replaceWith(old);
    const motion = await Promise.race([motionFor(scene), new Promise((giveUp) => setTimeout(giveUp, PATIENCE))]);
    if (motion && !document.hidden) return motion.play(scene, show, { silent });
  }
  show();
  if (!silent && !document.hidden) ringOnce(scene);
}

// In a game, other people's dice fall with no touch here.
const expectThrows = () => motionFor(document.querySelector(":is(.party, .hall, .pool) .scene"));
expectThrows();

let scores;
document.addEventListener("htmx:beforeSwap", () => (scores = [...document.querySelectorAll(SCORES)]));
document.addEventListener("htmx:afterSettle", () => {
  expectThrows();
  for (const scene of document.querySelectorAll(".fresh .scene[data-rarity]")) {
    if (!seen.has(scene)) roll(scene, { scores });
  }
});
// After the dice are hidden, so that the page is laid out once.
document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (!target.matches(".throw")) return;
  const { top, bottom } = target.querySelector(".stage").getBoundingClientRect();
  if (top < -40 || bottom > innerHeight) target.scrollIntoView({ block: "center" });
});
document.addEventListener("throw:replay", ({ target }) => target.closest(".rolling") || roll(target, { silent: true }));

document.addEventListener("click", async (event) => {
  const link = event.target.closest("[data-share]");
  if (!link || !navigator.clipboard || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  try {
    await navigator.clipboard.writeText(link.href);
    link.textContent = document.getElementById("announcer").textContent = link.dataset.share;
  } catch {
    location.assign(link.href);
  }
});

document.addEventListener("click", ({ target }) => target.closest("[data-print]") && print());

// On the roller's own page, the tab is named for the throw, and an earlier mistake is put away.
const heading = document.querySelector(".roller-page h1")?.textContent;

function nameTheTab() {
  const name = document.querySelector(".throw-name [lang]")?.textContent;
  if (heading && name) document.title = `${name} · ${document.title.slice(document.title.indexOf(heading))}`;
}
nameTheTab();
document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.matches(".throw")) document.querySelector(".roller-page > .error")?.remove();
});

// A page may open on a throw.
for (const scene of document.querySelectorAll(".rolling .scene")) roll(scene);
