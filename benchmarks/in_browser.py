"""Start-up, Enter and taps, timed in Chromium as a 390 px phone."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from benchmarks.bench import Bench, Ratio, milliseconds, questions
from calculators.registry import calculators_of
from referee.asking.verdict import NOT_READY
from referee.render import links
from rules_kb.disk_cache import cache_folder
from rules_kb.loading import library
from rules_kb.search.corpus import phrasings_of
from rules_kb.search.model import load_encoder
from tests.browser.serving import CHROMIUM_FLAGS, NO_EXTRAS, Server, find_chromium

STARTS, QUESTIONS = 5, 40
_FIRST_START_PATIENCE_MS = 900_000
FEW_TAPS, MANY_TAPS, SLOWEST = 3, 15, 3
FLOOR_READY, PRODUCT_READY = "text=Card 5", "#root .examples a"  # The first page is outside `#root`.
FLOOR_ANSWER, PRODUCT_ANSWER = '[data-testid="stText"]', ".st-key-surface-answer"
CONTROLS = """a[data-stay]:not([aria-current]), .control button:enabled,
    .control label:has(input:is([type=checkbox], [type=radio]:not(:checked)))"""

# From the key or tap itself to the frame after the watched element changes. Null if it never does.
_STOPWATCH = """([event, selector, patience]) => {
    const read = () => document.querySelector(selector)?.innerHTML;
    window.lap = new Promise(resolve => addEventListener(event, began => {
        const before = read();
        const watcher = new MutationObserver(() => {
            if (!read() || read() === before) return;
            watcher.disconnect();
            requestAnimationFrame(() => resolve(performance.now() - began.timeStamp));
        });
        watcher.observe(document.body, {subtree: true, childList: true, characterData: true});
        setTimeout(() => { watcher.disconnect(); resolve(null); }, patience);
    }, {once: true, capture: true}));
}"""

# From the tap to the frame after the page's last change: the result, its working and the other readings.
_UNTIL_DRAWN = """() => { window.lap = new Promise(resolve => addEventListener("click", began => {
    let last = began.timeStamp;
    const watcher = new MutationObserver(() => requestAnimationFrame(() => last = performance.now()));
    const page = document.querySelector('[data-testid="stMain"]');
    watcher.observe(page, {subtree: true, childList: true, characterData: true});
    const timer = setInterval(() => {
        if (referee.isBusy() || performance.now() - last < 120) return;
        clearInterval(timer);
        watcher.disconnect();
        referee.forgetLastTap();
        resolve(last - began.timeStamp);
    }, 40);
}, {once: true, capture: true})) }"""


@contextmanager
def chromium() -> Iterator[Browser]:
    if (path := find_chromium()) is None:
        raise SystemExit("The browser benchmarks need Chromium on PATH, or named in REFEREE_CHROMIUM.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*CHROMIUM_FLAGS, NO_EXTRAS])


def new_phone(browser: Browser) -> Page:
    return browser.new_page(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)


def _start_ms(browser: Browser, server: Server, ready: str) -> float:
    page, started = new_phone(browser), time.perf_counter()
    with server:
        page.goto(f"{server.url}/?game=claydonia", wait_until="commit")
        page.wait_for_function("() => document.querySelector('input')")
        page.wait_for_function(
            "ready => ready.startsWith('text=') ? document.body.textContent.includes(ready.slice(5))"
            " : document.querySelector(ready)",
            arg=ready,
        )
        taken = (time.perf_counter() - started) * 1000
    page.context.close()
    return taken


def start_up(bench: Bench) -> Iterator[Ratio]:
    with chromium() as browser:
        pairs = [
            (_start_ms(browser, bench.product(), PRODUCT_READY), _start_ms(browser, bench.floor(), FLOOR_READY))
            for _ in range(STARTS + 1)
        ]
    ours, floor = zip(*pairs[1:], strict=True)
    yield Ratio("Process start to a usable Ask page", median(ours), median(floor), "ms", 1.5)


def _embedding_everything_ms() -> float:
    encoder = load_encoder()
    texts = [each.text for entry in library().entries.values() for each in phrasings_of(entry)]
    return milliseconds(lambda: encoder.encode(texts[::10])) * 10


def _wait_for_meaning(page: Page, server: Server, game: str) -> None:
    """Ask a question that needs the model, and wait as a player would, until the page has answered it again."""
    page.goto(server.url + links.page("ask", game=game, q="can someone who was locked up still talk"))
    page.wait_for_selector(f"{PRODUCT_ANSWER} [aria-live]")
    answer = page.locator(PRODUCT_ANSWER).filter(has_not_text=NOT_READY)
    if "by words alone" in answer.inner_text(timeout=_FIRST_START_PATIENCE_MS):
        raise RuntimeError("the server answered without the model")


def first_start(bench: Bench) -> Iterator[Ratio]:
    """Time a start with nothing built. The model's files are in place, as a download would time only the network."""
    shutil.copytree(cache_folder() / "model", bench.folder / "empty" / "model")
    server = Server(bench.folder, env={"REFEREE_CACHE": str(bench.folder / "empty")})
    with chromium() as browser:
        floor = median(_start_ms(browser, bench.floor(), FLOOR_READY) for _ in range(3))
        page, started = new_phone(browser), time.perf_counter()
        with server:
            page.goto(f"{server.url}/?game=redoubt&q=jail")
            page.wait_for_selector(f"{PRODUCT_ANSWER} article")
            answered = (time.perf_counter() - started) * 1000
            _wait_for_meaning(page, server, "redoubt")
            one_game = (time.perf_counter() - started) * 1000
            _wait_for_meaning(page, server, "all")
            every_game = (time.perf_counter() - started) * 1000
    embedding = _embedding_everything_ms()
    yield Ratio("First start, to an answer by words", answered, floor, "ms", 6)
    yield Ratio("First start, to search by meaning in the game asked", one_game, embedding, "ms")
    yield Ratio("First start, to search by meaning in every game", every_game, embedding, "ms", 3)


def _enter_ms(page: Page, question: str, watched: str) -> float:
    page.locator("input").first.fill(question)
    page.evaluate(_STOPWATCH, ["keydown", watched, 10_000])
    page.keyboard.press("Enter")
    taken = page.evaluate("window.lap")
    page.wait_for_timeout(250)
    if taken is None:
        raise RuntimeError(f"no answer came to {question!r}")
    return float(taken)


def enter(bench: Bench) -> Iterator[Ratio]:
    asked = [question for game, question in questions() if game == "claydonia"][: QUESTIONS + 3]
    with chromium() as browser, bench.product() as product, bench.floor() as floor:
        ours, theirs = new_phone(browser), new_phone(browser)
        ours.goto(f"{product.url}/?game=claydonia")
        theirs.goto(floor.url)
        ours.wait_for_timeout(8000)
        pairs = [(_enter_ms(ours, each, PRODUCT_ANSWER), _enter_ms(theirs, each, FLOOR_ANSWER)) for each in asked][3:]
        if "Searching by words alone" in ours.inner_text("body"):
            raise RuntimeError("the server answered without the model, which would flatter the figure")
    bench.floor_enter_ms = [floor_ms for _, floor_ms in pairs]
    yield Ratio("Enter to answer", median(ms for ms, _ in pairs), median(bench.floor_enter_ms), "ms", 1.5)


def floor_enter_ms(bench: Bench) -> float:
    if not bench.floor_enter_ms:
        list(enter(bench))
    return median(bench.floor_enter_ms)


def _tap_ms(page: Page, controls: Locator, watched: str, taps: int) -> float:
    """Return the median time of the taps that change the result, going through the page's controls."""
    laps: list[float] = []
    for attempt in range(8 * taps):
        if not controls.count():
            page.locator("details.fold").evaluate_all("folds => folds.forEach(fold => fold.open = true)")
        control = controls.nth(attempt * 5 // 2 % controls.count())
        page.evaluate(_UNTIL_DRAWN)
        control.evaluate("control => control.scrollIntoView({block: 'center'})")
        before = page.inner_html(watched)
        control.click()
        taken = page.evaluate("window.lap")
        if page.inner_html(watched) != before:
            laps.append(taken)
        if len(laps) == taps:
            break
    if not laps:
        raise RuntimeError(f"no tap changed the result at {page.url}")
    return median(laps)


def taps(bench: Bench) -> Iterator[Ratio]:
    floor = floor_enter_ms(bench)
    screens = {
        calculator.op: (links.tool(calculator.op), CONTROLS, ".result p")
        for game in library().games
        for calculator in calculators_of(game)
    }
    with chromium() as browser, bench.product() as product:
        page = new_phone(browser)
        page.goto(product.url)
        page.wait_for_timeout(6000)

        def measure(path: str, controls: str, watched: str, taps: int) -> float:
            page.goto(product.url + path)
            page.wait_for_selector(watched)
            page.wait_for_timeout(300)
            return _tap_ms(page, page.locator(controls).filter(visible=True), watched, taps)

        graph = measure(links.graph("claydonia.stomp"), ".neighbours a", ".neighbours .centre", MANY_TAPS)
        # The largest of many short samples is mostly noise, so they only choose which to measure at length.
        rough = {op: measure(*screen, FEW_TAPS) for op, screen in screens.items()}
        taken = {op: measure(*screens[op], MANY_TAPS) for op in sorted(rough, key=rough.__getitem__)[-SLOWEST:]}
    yield Ratio("A tap on the graph", graph, floor, "ms", 3)
    slowest = max(taken, key=taken.__getitem__)
    yield Ratio(f"A tap on the slowest calculator ({slowest})", taken[slowest], floor, "ms", 2.5)
