"""Chromium as a phone."""

from urllib.parse import urlsplit

SMALLEST_TARGET = 43.5
DOUBLE_TAP_MS = 450  # After a tap, the app ignores another on the same spot for this long.
MAIN = '[data-testid="stMain"]'

_IDLE = """() => new Promise(resolve => {
    const busy = () => window.refereeLine?.busy !== false
        || !document.querySelector('.tr .top') || document.querySelector('[data-testid="stSkeleton"]')
        || [...document.querySelectorAll('.stBidiComponent .tr')].some(surface => surface.drawn === undefined);
    let calm = 0, waited = 0;
    const timer = setInterval(() => {
        calm = busy() ? 0 : calm + 1;
        if (calm >= 4 || ++waited > 2400) {
            clearInterval(timer);
            if (calm >= 4) refereeLine.lastTap = null;  // A player who has read the page is not tapping twice.
            resolve(calm >= 4);
        }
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


class Phone:
    """One browser profile. A request to any other host is stopped before it leaves, and noted in `outside`."""

    def __init__(self, browser, base_url, width=390, dark=False):
        small = width < 600
        self.base_url = base_url
        self.context = browser.new_context(
            viewport={"width": width, "height": 844 if small else 900},
            has_touch=small,
            is_mobile=small,
            color_scheme="dark" if dark else "light",
        )
        self.outside = []
        self.context.route(lambda url: urlsplit(url).hostname not in ("127.0.0.1", None), self._stop)
        self.page = self.context.new_page()

    def _stop(self, route):
        self.outside.append(route.request.url)
        route.abort()

    def idle(self):
        assert self.page.evaluate(_IDLE), "the page never came to rest"
        return self

    def open(self, path):
        self.page.goto(path if path.startswith("http") else self.base_url + path)
        return self.idle()

    def reload(self):
        self.page.reload()
        return self.idle()

    def reconnected(self):
        """Wait until a page that was left open has found the server again."""
        self.page.wait_for_function("refereeLine.state === 'up'", timeout=90_000)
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

    def screenshot(self, path, whole=True):
        size = self.page.viewport_size
        if whole:
            height = self.page.evaluate("document.querySelector('[data-testid=stMain]').scrollHeight")
            self.page.set_viewport_size({"width": size["width"], "height": min(height, 4000)})
            self.idle()
        self.page.screenshot(path=path)
        self.page.set_viewport_size(size)
