// Makes the header into the kiosk's bar: a way home and back, and every language at one tap.
const root = document.documentElement;
const bar = document.querySelector(".masthead");
const tools = bar.querySelector(".tools");
const brand = bar.querySelector(".brand");
const [steps, languages] = document.importNode(document.getElementById("kiosk-bar").content, true).children;

// Each language keeps its place from page to page, with the kiosk's own first.
const own = localStorage.getItem("troxua-welcome")?.split("/")[1];
const place = ({ lang }) => (lang === own ? "" : lang);
const switcher = document.getElementById("language-switch");
const offered = [...languages.children, ...tools.querySelectorAll("a[rel=alternate]")];
languages.append(...offered.sort((one, other) => place(one).localeCompare(place(other))));
languages.hidden = offered.length === 1;
if (switcher?.matches("details")) switcher.remove();

brand.after(steps);
tools.append(languages, document.getElementById("start-again"));
document.body.dataset.name = brand.textContent.trim();
new ResizeObserver(() => root.style.setProperty("--bar", `${bar.offsetHeight}px`)).observe(bar);

document.getElementById("kiosk-back").addEventListener("click", () => history.back());

// The welcome screen is never kept for use offline, and the browser's error page has no way back.
bar.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href$='/kiosk/']");
  if (!link) return;
  event.preventDefault();
  const reply = await fetch(link.href, { method: "HEAD", signal: AbortSignal.timeout(4000) }).catch(() => null);
  location.assign(reply?.ok ? link.href : new URL("..", link.href));
});

// It lasts until the reset, which clears the storage.
const lower = document.getElementById("kiosk-lower");
function showLowered() {
  lower.ariaPressed = root.classList.toggle("lowered", Boolean(localStorage.getItem("troxua-lowered")));
}
lower.addEventListener("click", () => {
  localStorage.setItem("troxua-lowered", root.classList.contains("lowered") ? "" : "yes");
  showLowered();
  scrollTo(0, 0);
});
addEventListener("pageshow", showLowered);
showLowered();

const styles = document.querySelector("body > link[href*='kiosk']");
if (styles.sheet) window.kioskCurtain?.finish();
else styles.addEventListener("load", () => window.kioskCurtain?.finish());
