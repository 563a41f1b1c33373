"""A guest's first page: an empty cache, a slow processor and a home's Wi-Fi."""

import json
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser

from benchmarks.bench import Bench, Ratio
from benchmarks.in_browser import FLOOR_ANSWER, PRODUCT_ANSWER, chromium, new_phone
from benchmarks.slow_line import slow_line_to
from referee.render import links
from rules_kb.loading import library

VISITS = 5
ENTRY, QUESTION = "claydonia.stomp", "how does a stomp work"
TIMES_SLOWER = 4
_PATIENCE_MS = 120_000

# Runs in the page from its start, and gives the time of the first frame after the words were painted in view, in their
# own font. With a question, it first types that into the first box that there is, and presses Enter.
_PLAYER = """(async ({ selector, words, question }) => {
    const frame = () => new Promise(requestAnimationFrame);
    const inView = element => {
        const { top, height } = element.getBoundingClientRect();
        return element.checkVisibility({ visibilityProperty: true }) && top < innerHeight && top + height > 0;
    };
    const until = async (selector, fits) => {
        for (;;) {
            await frame();
            const found = [...document.querySelectorAll(selector)].find(each => fits(each) && inView(each));
            if (found) return found;
        }
    };
    if (question) {
        const box = await until("input", () => true);
        box.focus();
        document.execCommand("insertText", false, question);
        await new Promise(setTimeout);
        box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", keyCode: 13, bubbles: true }));
    }
    const hasFont = element => document.fonts.check(`1rem ${getComputedStyle(element).fontFamily}`);
    await until(selector, each => each.textContent.includes(words) && hasFont(each));
    await frame();
    window.readAt = performance.now();
})"""


class Goal(NamedTuple):
    """What a player came to read: `words` in an element that fits `selector`, perhaps after asking a `question`."""

    url: str
    selector: str
    words: str
    question: str = ""


def _reading_ms(browser: Browser, goal: Goal) -> float:
    """Return the time from opening a link, in a browser that has never been there, to being able to read the goal."""
    page = new_phone(browser)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": TIMES_SLOWER})
    page.add_init_script(f"{_PLAYER}({json.dumps(goal._asdict())})")
    page.goto(goal.url, wait_until="commit")
    taken = float(page.wait_for_function("() => window.readAt", polling=250, timeout=_PATIENCE_MS).json_value())
    page.context.close()
    return taken


def _side_by_side(browser: Browser, ours: Goal, baseline: Goal) -> tuple[float, float]:
    """Return the median time of each. A first visit to each is left out, as it finds the server cold."""
    pairs = [(_reading_ms(browser, ours), _reading_ms(browser, baseline)) for _ in range(VISITS + 1)][1:]
    return median(ms for ms, _ in pairs), median(ms for _, ms in pairs)


def first_page(bench: Bench) -> Iterator[Ratio]:
    answer = library()[ENTRY].answer
    with (
        bench.product() as product,
        bench.floor() as floor,
        slow_line_to(product.port) as ours,
        slow_line_to(floor.port) as bare,
        chromium() as browser,
    ):
        asking = _side_by_side(
            browser,
            Goal(f"{ours}/?game=claydonia", f'{PRODUCT_ANSWER} article[data-entry="{ENTRY}"] .lead', "", QUESTION),
            Goal(bare, FLOOR_ANSWER, f"Asked: {QUESTION}", QUESTION),
        )
        reading = _side_by_side(
            browser,
            Goal(ours + links.entry(ENTRY), ".lead", answer),
            Goal(f"{ours}/offline", "h1", "Table Referee"),  # Its first words. Its entries take far longer.
        )
    yield Ratio("A shared entry readable, against the offline file", *reading, "ms", 2)
    yield Ratio("Ask usable: a typed question answered", *asking, "ms", 0.8)
