"""How smoothly the dice move on a phone's screen, with the processor slowed four times."""

import os
import shutil
from itertools import pairwise
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

from tests.server import Site

SLOWED = 4
THROWS = 12
LATE_MS = 25  # At 60 frames a second, a frame was missed.
# The reply's arrival, each frame until the dice rest, and each frame for so long afterwards.
_WATCH_A_THROW = """([dice, afterwards]) => new Promise((done) => {
  const times = { rolling: [], occasion: [] };
  let landed;
  document.addEventListener("throw:landed", () => (landed = performance.now()), { once: true });
  document.addEventListener("htmx:beforeSwap", () => {
    times.reply = performance.now();
    requestAnimationFrame(function note(now) {
      if (landed) times.occasion.push(now);
      else if (document.querySelector(".scene canvas")) times.rolling.push(now);
      if (now > landed + afterwards) done(times);
      else requestAnimationFrame(note);
    });
  }, { once: true });
  const field = document.getElementById("typed-dice");
  field.value = dice;
  field.form.requestSubmit();
})"""


def _report(name: str, runs: list[list[float]]) -> None:
    frames = [after - before for run in runs for before, after in pairwise(run)]
    late = sum(each > LATE_MS for each in frames) / len(frames)
    print(
        f"{name}: a frame takes {median(frames):.1f} ms, p95 {quantiles(frames, n=20)[-1]:.1f}, "
        f"at worst {max(frames):.0f}; {late:.1%} of {len(frames)} are late"
    )


def measure(page: Page, url: str) -> None:
    page.goto(url + "/vi/play/xam-huong/")
    page.keyboard.press("Shift")  # Fetches the motion, as a finger on the screen does.
    page.wait_for_timeout(1000)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    usual = [page.evaluate(_WATCH_A_THROW, ["441235", 900]) for _ in range(THROWS)]
    rarest = [page.evaluate(_WATCH_A_THROW, ["444444", 3000]) for _ in range(3)]
    waits = [[*each["rolling"], *each["occasion"]][1] - each["reply"] for each in usual]
    print(
        f"With the processor slowed {SLOWED} times, the dice move {median(waits):.0f} ms after "
        f"the reply; {waits[0]:.0f} at the first throw"
    )
    _report("The dice rolling", [each["rolling"][1:] for each in usual + rarest])
    _report("The tally drawn", [each["occasion"] for each in usual])
    _report("The rarest throw's blossoms", [each["occasion"] for each in rarest])


def throw(site: Site) -> None:
    path = os.environ.get("TROXUA_BROWSER") or shutil.which("chromium")
    with site.serving() as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=path).new_page(
            viewport={"width": 360, "height": 640}, device_scale_factor=2, service_workers="block"
        )
        measure(page, server.url)
