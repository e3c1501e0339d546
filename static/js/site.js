// The games rewrite the query as you play. The language switch must carry it along.
function carryQuery() {
  for (const link of document.querySelectorAll(".tools a[hreflang]")) link.search = location.search;
}
document.addEventListener("htmx:replacedInHistory", carryQuery);
if (document.querySelector(".roller-page")) carryQuery(); // The service worker may have made this page.

for (const button of navigator.clipboard ? document.querySelectorAll("[data-copy]") : []) {
  button.hidden = false;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(document.getElementById(button.dataset.copy).innerText);
    button.textContent = document.getElementById("announcer").textContent = button.dataset.copied;
  });
}

for (const menu of document.querySelectorAll(".more, .site-menu")) {
  for (const sign of ["click", "focusin"]) {
    document.addEventListener(sign, ({ target }) => menu.contains(target) || menu.removeAttribute("open"));
  }
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !menu.open) return;
    menu.open = false;
    menu.querySelector("summary").focus();
  });
  addEventListener("pagehide", () => (menu.open = false));
}

// A page that was kept for use offline may still offer a tour that has closed since.
for (const offer of document.querySelectorAll("[data-until]")) offer.hidden = Date.now() >= offer.dataset.until;

const kiosk = document.getElementById("kiosk");
if (/(^|; )troxua_kiosk=/.test(document.cookie) && !document.getElementById("kiosk-setup")) {
  import(kiosk.dataset.script);
}

// Once the page is quiet, ask the service worker to keep it for when there is no connection.
if ("offline" in document.body.dataset && navigator.serviceWorker) {
  const keep = async () => {
    await navigator.serviceWorker.register("/sw.js");
    // A picture that has not been scrolled to has no `currentSrc` yet.
    const pictures = [...document.images].map((picture) => picture.currentSrc || picture.src).filter(Boolean);
    (await navigator.serviceWorker.ready).active.postMessage({ page: location.pathname, pictures });
  };
  addEventListener("load", () => setTimeout(() => keep().catch(() => {}), 1500));
}
