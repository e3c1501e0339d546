from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe

PHONE = {"width": 360, "height": 660}
DESKTOP = {"width": 1280, "height": 800}
AXE = Axe().axe_script
# Only rules that cannot report a violation use what axe preloads.
AXE_OPTIONS = {
    "resultTypes": ["violations"],
    "rules": {"target-size": {"enabled": True}},
    "preload": False,
}
# Measuring the contrast of every text took half of a scan. Two of each look are enough: a look is
# the tag, classes and colours of an element and of all that holds it, and its size and weight.
# Handing Python the whole result, with every rule that passed, takes as long as the scan.
FIND_VIOLATIONS = """async (options) => {
    const { matches } = axe.utils.getRule("color-contrast");
    const measure = (matches) => axe.configure({ rules: [{ id: "color-contrast", matches }] });
    const looks = new Map([[null, ""]]), measured = new Map();
    function lookOf(node) {
        if (!looks.has(node)) {
            const { color, background, opacity, fontSize, fontWeight } = getComputedStyle(node);
            const own = [node.localName, node.classList, color, background, opacity];
            looks.set(node, [lookOf(node.parentElement), ...own, fontSize, fontWeight].join());
        }
        return looks.get(node);
    }
    measure((node, ...more) => {
        const count = measured.get(lookOf(node)) ?? 0;
        return count < 2 && matches(node, ...more) && !!measured.set(lookOf(node), count + 1);
    });
    const { violations } = await axe.run(options);
    measure(matches);
    return violations.flatMap((rule) =>
        rule.nodes.map((node) => `${rule.id} at ${node.html}: ${node.failureSummary}`));
}"""
END_RESTS_IN_CSS = """() => {
    const rests = document.getAnimations().filter((each) => each.animationName === "just-sent");
    for (const rest of rests) rest.finish();
}"""
UNCOVERED = """(parts) => parts.map((part) => {
    const { left, width, top, bottom } = part.getBoundingClientRect();
    const touched = (y) => document.elementFromPoint(left + width / 2, y);
    return [top + 2, bottom - 2].every((y) => part.contains(touched(y)));
})"""


class Watch:
    """What goes wrong in a browser without stopping the test there and then."""

    def __init__(self):
        self.faults, self.refusals, self.expected = [], set(), set()

    def expect_status(self, status, path):
        self.expected.add((status, urlsplit(path).path))

    def follow(self, context, *origins):
        local = (*origins, "blob:", "data:")
        context.on("weberror", lambda thrown: self.faults.append(thrown.error))
        context.on(
            "request", lambda sent: sent.url.startswith(local) or self.faults.append(sent.url)
        )
        context.on("response", self._note_status)

    def _note_status(self, reply):
        if reply.status >= 400 and not _is_refused_autosave(reply):
            self.refusals.add((reply.status, urlsplit(reply.url).path))

    def assert_all_is_well(self):
        assert not self.faults, self.faults
        assert self.refusals <= self.expected, f"Unexpected: {self.refusals - self.expected}"
        assert self.expected <= self.refusals, f"Never answered: {self.expected - self.refusals}"


def _is_refused_autosave(reply):
    """Wagtail's editor saves by itself at any moment, and is told 400 while a field is missing."""
    wants_json = reply.request.headers.get("accept") == "application/json"
    return reply.status == 400 and wants_json and "/admin/pages/" in reply.url


def assert_accessible(page):
    """axe finds nothing, with WCAG 2.2's target size switched on, and nothing overflows."""
    page.wait_for_load_state()  # After a click, the new page may still lack its styles.
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE + "\n;null")
    violations = page.evaluate(FIND_VIOLATIONS, AXE_OPTIONS)
    assert not violations, "\n".join([page.url, *violations])
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


def rested(page):
    """The page, once its controls no longer take a tap or Enter for the end of a double tap."""
    page.wait_for_load_state()  # A new page's rest begins when its scripts have run.
    page.locator("html:not(.just-sent)").wait_for()
    page.evaluate(END_RESTS_IN_CSS)
    return page


def uncovered(page, selector):
    """For each match, whether a finger on its top edge, and on its bottom edge, would touch it."""
    return rested(page).locator(selector).evaluate_all(UNCOVERED)


def press_on(page, target, key="Enter"):
    """Reach a control with the Tab key alone, and use it."""
    rested(page)
    for _ in range(80):
        if target.evaluate("element => element === document.activeElement"):
            return page.keyboard.press(key)
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")
