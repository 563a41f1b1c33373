"""Chromium as a phone."""

import time
from urllib.parse import urlsplit

SMALLEST_TARGET = 43.5
MAIN = '[data-testid="stMain"]'

_IDLE = """() => new Promise(resolve => {
    const busy = () => window.referee?.isBusy() !== false
        || !document.querySelector('.tr .top') || document.querySelector('[data-testid="stSkeleton"]')
        || [...document.querySelectorAll('.stBidiComponent .tr')].some(surface => surface.drawn === undefined);
    let calm = 0, waited = 0;
    const timer = setInterval(() => {
        calm = busy() ? 0 : calm + 1;
        if (calm >= 4 || ++waited > 2400) { clearInterval(timer); resolve(calm >= 4); }
    }, 25);
})"""
_FLAWS = """smallest => {
    const main = document.querySelector('[data-testid="stMain"]') ?? document.documentElement;
    const flaws = main.scrollWidth > main.clientWidth ? ['the page scrolls sideways'] : [];
    for (const control of main.querySelectorAll('a[href], button, summary, input, textarea, select')) {
        if (!control.checkVisibility({visibilityProperty: true}) || control.type === 'file') continue;
        const box = (control.closest('label') ?? control).getBoundingClientRect();
        const name = (control.getAttribute('aria-label') || control.textContent || control.labels?.[0]?.textContent
            || '').trim();
        if (!name) flaws.push(`no label: ${control.outerHTML.slice(0, 120)}`);
        if (Math.min(box.width, box.height) < smallest)
            flaws.push(`small target (${Math.round(box.width)}x${Math.round(box.height)}): ${name.slice(0, 40)}`);
    }
    return flaws;
}"""
_AXE = """async options => (await axe.run('.tr', {...options, resultTypes: ['violations']})).violations
    .filter(rule => ['serious', 'critical'].includes(rule.impact))
    .flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.html.slice(0, 120)} ${node.any[0]?.message ?? ''}`))"""
_STYLE_RULES = ["color-contrast", "link-in-text-block", "scrollable-region-focusable", "link-name", "button-name"]
_CUT_WORDS = """() => [...document.querySelectorAll('.tr')].flatMap(part => {
    const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT), cut = [];
    for (let text; (text = texts.nextNode()); ) {
        if (!text.parentElement.checkVisibility()) continue;
        for (const {0: word, index} of text.data.matchAll(/\\p{L}{2,}/gu)) {
            const range = new Range();
            range.setStart(text, index), range.setEnd(text, index + word.length);
            const [box, ...more] = range.getClientRects();
            let holder = text.parentElement;
            while (holder !== document.body && getComputedStyle(holder).overflowX !== 'hidden')
                holder = holder.parentElement;
            const {right, width} = holder.getBoundingClientRect();  // 1 px wide is for screen readers.
            if (width > 1 && (more.length || box?.right > right + 1)) cut.push(word);
        }
    }
    return cut;
})"""
_GROUND_IS = "colour => getComputedStyle(document.querySelector('.stApp')).backgroundColor === colour"


class Phone:
    """One browser profile. A request to any other host, which `CHROMIUM_FLAGS` stop, is noted in `outside`."""

    def __init__(self, browser, base_url, width=390, dark=False, any_certificate=False):
        small = width < 600
        self.base_url = base_url
        self.context = browser.new_context(
            viewport={"width": width, "height": 844 if small else 900},
            has_touch=small,
            is_mobile=small,
            color_scheme="dark" if dark else "light",
            ignore_https_errors=any_certificate,
        )
        self.outside = []
        self.context.on("request", self._note)  # A route would turn the cache off.
        self.page = self.context.new_page()

    def _note(self, request):
        if urlsplit(request.url).hostname not in ("127.0.0.1", None):
            self.outside.append(request.url)

    def idle(self):
        """Wait as a player does to read the page, after which another tap is no longer half of a double tap."""
        assert self.page.evaluate(f"async () => await ({_IDLE})() && !referee.forgetLastTap()"), "never at rest"
        return self

    def open(self, path):
        self.page.goto(path if path.startswith("http") else self.base_url + path)
        return self.idle()

    def visit(self, path):
        """As `open`, with no page load, which is quicker."""
        self.page.evaluate(
            "url => { history.replaceState({}, '', url); referee.streamlit.rerun(); }", self.base_url + path
        )
        return self.idle()

    def reload(self):
        self.page.reload()
        return self.idle()

    def reconnected(self):
        """Wait until a page that was left open has found the server again."""
        self.page.wait_for_function("referee.line.state === 'up'", timeout=90_000)
        return self.idle()

    def tap(self, target, within=None):
        """Tap a locator, or the first control in view whose text or label is exactly this."""
        if isinstance(target, str):
            scope = self.page.locator(within) if within else self.page
            named = scope.get_by_text(target, exact=True).or_(scope.get_by_label(target, exact=True))
            controls = scope.locator("a, button, summary, label")
            target = named.and_(controls).or_(controls.filter(has=self.page.get_by_text(target, exact=True)))
        target.filter(visible=True).first.click()
        return self.idle()

    def tap_at(self, box, when):
        """A tap that is dated `when`, in seconds, however long the page took to redraw after the one before."""
        touch = self.context.new_cdp_session(self.page)
        at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left", "clickCount": 1}
        for kind in ("mousePressed", "mouseReleased"):
            touch.send("Input.dispatchMouseEvent", {"type": kind, "timestamp": when, **at})
        assert self.page.evaluate(_IDLE), "never at rest"

    def double_tap(self, box):
        started = time.time()
        for later in (0, 0.2):
            self.tap_at(box, started + later)
        return self.idle()

    def type(self, label, text):
        """Fill in a field, and leave it."""
        field = self.page.get_by_label(label, exact=True).filter(visible=True).first
        field.fill(str(text))
        field.blur()
        return self.idle()

    def select(self, label, option):
        self.page.get_by_label(label, exact=True).select_option(label=option)
        return self.idle()

    def text(self, selector=MAIN):
        return self.page.locator(selector).first.inner_text()

    def result(self):
        return self.text(".result p")

    def flaws(self):
        """Sideways scroll, controls with no label, and targets too small for a thumb."""
        return self.page.evaluate(_FLAWS, SMALLEST_TARGET)

    def cut_words(self):
        """Words that break across two lines, or whose end is hidden."""
        return self.page.evaluate(_CUT_WORDS)

    def barriers(self):
        """With every fold open: `flaws`, and what axe-core calls serious or critical in our markup.

        Then again in the dark at the other of a phone's and a desktop's width, for the rules that styles can break.
        """
        from axe_playwright_python.base import AXE_SCRIPT  # Late, as the benchmarks drive phones without it.

        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE_SCRIPT)
        self.page.evaluate("document.querySelectorAll('#root details:not(.menu)').forEach(fold => fold.open = true)")
        found = self.flaws() + self.page.evaluate(_AXE, {})
        size = self.page.viewport_size
        self.page.set_viewport_size(size | {"width": 1280 if size["width"] < 600 else 390})
        self.page.emulate_media(color_scheme="dark")
        # Streamlit takes a moment to follow.
        self.page.wait_for_function(_GROUND_IS, arg="rgb(19, 23, 21)")
        again = self.flaws() + self.page.evaluate(_AXE, {"runOnly": _STYLE_RULES})
        found += [f"{each} (dark, other width)" for each in again]
        self.page.set_viewport_size(size)
        self.page.emulate_media(color_scheme="light")
        self.page.wait_for_function(_GROUND_IS, arg="rgb(247, 245, 240)")
        return found

    def screenshot(self, path, whole=True):
        size = self.page.viewport_size
        if whole:
            height = self.page.evaluate("document.querySelector('[data-testid=stMain]').scrollHeight")
            self.page.set_viewport_size({"width": size["width"], "height": min(height, 4000)})
            self.idle()
        self.page.screenshot(path=path)
        self.page.set_viewport_size(size)
