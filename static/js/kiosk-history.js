// On a kiosk, Back never shows the last visitor's pages. Each history entry is marked with its
// visit, and one from an earlier visit gives way to the welcome screen. This runs before the page
// is first drawn, so it is a plain script, and small.
if (/(^|; )troxua_kiosk=/.test(document.cookie)) {
  const root = document.documentElement;
  // Until kiosk-bar.js has laid the page out, or half a second has passed.
  window.kioskCurtain = root.animate({ opacity: [0, 0] }, 500);
  const current = () => localStorage.getItem("troxua-visit") ?? "";
  const wentBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  const visit = history.state?.visit ?? (wentBack ? "" : current());
  const mark = (visit) => history.replaceState({ ...history.state, visit }, "");

  const check = () => {
    const welcome = localStorage.getItem("troxua-welcome");
    const isOver = visit !== current() && location.pathname + location.search !== welcome;
    root.style.visibility = isOver ? "hidden" : "";
    if (!isOver) return mark(current());
    document.title = "";
    sessionStorage.setItem("troxua-reset", "");
    location.replace(welcome ?? "/kiosk/");
  };
  check();
  for (const change of ["pageshow", "hashchange", "storage", "htmx:replacedInHistory", "htmx:pushedIntoHistory"]) {
    addEventListener(change, check);
  }
  // The browser may keep this page as it stands, and draw it before any script runs.
  addEventListener("pagehide", () => (root.style.visibility = "hidden"));
}
