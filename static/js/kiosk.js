// The gallery's touch screen: nowhere to wander off to, and nothing left for the next visitor.
const WARNING_SECONDS = 15;
const NOT_FOR_VISITORS = /^\/(admin|documents|media|[^/]+\/(teach|join|play\/(print|bai-choi\/sheets)|learn\/lessons\/[^/]+\/worksheet))\/|\/record\/$|\.\w+$/;
const idleSeconds = Number(document.cookie.match(/troxua_kiosk=(\d+)/)[1]);

document.documentElement.classList.add("kiosk");
document.body.append(document.getElementById("kiosk").content);
const warning = document.getElementById("idle");
const startAgain = document.getElementById("start-again");

// The welcome screen keeps the language that the kiosk was set up in, whatever a visitor chooses.
const isBeingSetUp = document.querySelector(".kiosk-welcome") && new URLSearchParams(location.search).has("idle");
if (isBeingSetUp || !localStorage.getItem("troxua-welcome")) {
  localStorage.setItem("troxua-welcome", startAgain.dataset.welcome);
}
if (isBeingSetUp) {
  history.replaceState(history.state, "", location.pathname);
  for (const link of document.querySelectorAll(".tools a[hreflang]")) link.search = "";
}
import(document.getElementById("kiosk").dataset.bar).catch(() => {}); // The usual header then stays.

function closeExits() {
  for (const link of document.querySelectorAll("a[href]")) {
    link.removeAttribute("target");
    if (link.origin !== location.origin || link.hasAttribute("download") || NOT_FOR_VISITORS.test(link.pathname)) {
      link.removeAttribute("href");
      link.classList.add("closed");
    }
  }
  for (const field of document.querySelectorAll("input")) field.autocomplete = "off";
}
closeExits();
new MutationObserver(closeExits).observe(document.body, { childList: true, subtree: true });
document.addEventListener("contextmenu", (event) => event.preventDefault());

let touchedAt = Date.now();
for (const sign of ["pointerdown", "keydown", "wheel", "timeupdate"]) {
  document.addEventListener(sign, () => (touchedAt = Date.now()), { capture: true, passive: true });
}
warning.addEventListener("click", () => warning.close());

// The welcome screen that follows a reset has nobody to forget.
let fresh = sessionStorage.getItem("troxua-reset") !== null;
sessionStorage.clear();
document.addEventListener("pointerdown", () => (fresh = false), { capture: true });

startAgain.addEventListener("submit", async (event) => {
  event.preventDefault();
  touchedAt = Date.now();
  // If the server is away, the page stays and the next idle spell tries again.
  const reply = await fetch(startAgain.action, { method: "POST" }).catch(() => null);
  if (!reply?.ok) return warning.close();
  const welcome = localStorage.getItem("troxua-welcome") ?? reply.url;
  localStorage.clear();
  localStorage.setItem("troxua-welcome", welcome);
  localStorage.setItem("troxua-visit", Date.now()); // See kiosk-history.js.
  sessionStorage.setItem("troxua-reset", "");
  location.replace(welcome);
});

// A tour opens or closes overnight, while the welcome screen waits.
const day = new Date().getDate();

setInterval(() => {
  if (day !== new Date().getDate()) fresh = false;
  const left = Math.ceil(idleSeconds + WARNING_SECONDS - (Date.now() - touchedAt) / 1000);
  if (fresh || left > WARNING_SECONDS) return;
  warning.querySelector("b").textContent = Math.max(left, 0);
  if (left <= 0) startAgain.requestSubmit();
  else if (!warning.open) warning.showModal();
}, 1000);
