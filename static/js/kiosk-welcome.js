// The welcome screen throws the dice by itself, in silence, until someone pauses it.
const SECONDS_A_THROW = 5;
const welcome = document.querySelector(".kiosk-welcome");
const pause = document.getElementById("kiosk-pause");
const examples = [...welcome.querySelectorAll("template")];
const wantsCalm = matchMedia("(prefers-reduced-motion: reduce)");
let thrown = 0;

pause.hidden = false;
pause.addEventListener("click", () => (pause.ariaPressed = welcome.classList.toggle("paused")));

function throwNext() {
  if (document.hidden || wantsCalm.matches || welcome.classList.contains("paused")) return;
  const next = examples[++thrown % examples.length].content.firstElementChild.cloneNode(true);
  next.classList.add("fresh");
  welcome.querySelector(".throw").replaceWith(next);
  next.querySelector(".scene").dispatchEvent(new Event("throw:replay", { bubbles: true }));
}
if (examples.length) setInterval(throwNext, SECONDS_A_THROW * 1000);
