"""The frame on every page: its shape on a phone and a desktop, and what axe-core makes of our markup."""

import json
import struct

import pytest

from calculators.registry import calculators_of
from calculators.tonight.events import Finished
from rules_kb.loading import library
from tests.browser.serving import ROOT, Server, streamlit_run
from tests.browser.tables import start_game, table_of, wait_for

pytestmark = pytest.mark.browser

ASKED = "/?game=clockdown&q=can+i+hit+a+broken+player"


def screens_of(game):
    pictured = next(number for number, card in enumerate(game.lesson, 1) if card.picture)
    return [
        f"/?game={game.id}",
        f"/rules?game={game.id}&view=learn&card={pictured}",
        f"/rules?entry={library().disputes(game.id)[0].id}",
        *(f"/setup?game={game.id}&players=6&step={step}" for step in ("players", "table", "start")),
        *(f"/tools?game={game.id}&tool={each.tool}" for each in calculators_of(game.id)),
    ]


def start(phone, game):
    """With one name that is long, and one that runs right to left."""
    phone.open(f"/setup?game={game}&players=6")
    assert "/tonight" in start_game(phone, "Ann, Bob, Wolfeschlegelstein, דניאל, Eli, Fay").page.url
    return phone


def finish(phone, server):
    games = table_of(phone, server).games
    games.append(games.current().id, Finished(id="end", winners=(2,)).stored())


SCREENS = {game.id: screens_of(game) for game in library().games.values()} | {
    "shared": [
        "/?game=all",
        ASKED,
        "/?game=claydonia&q=can+i+trade+clay",
        "/?game=all&q=how+do+you+play+rally",
        "/?game=clockdown&q=who+goes+first+and+can+i+hit+a+broken+player",
        "/rules?entry=redoubt.dispute.red-count",
        "/?game=all&q=average+price+of+pizza",
        "/?game=rally&q=red+24+blue+20+green+3+score",
        *(f"/rules?game=redoubt&view={view}" for view in ("all", "summary", "disputes", "graph", "pair")),
        "/rules?game=redoubt&view=graph&whole=1",
        "/rules?game=redoubt&view=graph&whole=1&topic=jail",
        "/setup?game=all&players=6",
        "/tonight?game=rally",
        *(f"/table?game=rally&view={view}" for view in ("rulings", "invite", "join", "files")),
        "/books?game=all",
        "/books?game=rally&view=files",
    ]
}


@pytest.mark.parametrize("group", SCREENS)
def test_every_page_suits_a_thumb_and_passes_axe(phone, server, group):
    phone.open("/")
    found = {}
    for path in SCREENS[group]:
        found[path] = phone.visit(path).barriers()
        if "&tool=" in path and "sheet" not in path:
            assert phone.text(".result .tag") == "Example", path
            assert phone.page.locator(".result:is(.refused, .waiting), .result small").count() == 0, path
    if group in library().games:
        found["the game in progress"] = start(phone, group).barriers() + phone.cut_words()
        finish(phone, server)
        found["the finished game"] = wait_for(phone, "Play again").barriers() + phone.cut_words()
    if group == "rally":
        found["past games"] = phone.tap("Past games").barriers()
    assert {path: flaws for path, flaws in found.items() if flaws} == {}


def test_axe_would_notice(phone):
    phone.open("/").page.evaluate("""document.querySelector('.games').insertAdjacentHTML('beforeend',
        '<p style="color: #ccc">Faint</p><button style="min-height: 0; height: 20px"></button>' +
        '<p style="width: 2em">Broken</p><p style="width: 2em; overflow: hidden; white-space: nowrap">Hidden</p>')""")
    assert phone.cut_words() == ["Broken", "Hidden"]
    assert {"color-contrast", "button-name", "no label"} <= {flaw.partition(":")[0] for flaw in phone.barriers()}


def test_on_a_phone_one_slim_row_is_above_the_answer_and_the_bar_is_below(phone):
    page = phone.open(ASKED).page
    top, bar, lead = (page.locator(part).first.bounding_box() for part in (".top", ".pages", ".lead"))
    assert (top["y"], bar["y"] + bar["height"]) == (0, 844)
    assert top["height"] <= 56
    assert lead["y"] < 844 / 3


def test_a_desktop_has_its_bar_on_top_and_two_columns(new_phone, server):
    desktop = new_phone(server, width=1280).open("/")
    for path, left, right in [
        ("/rules?entry=rally.turn", ".split > :first-child", ".split > :last-child"),
        ("/tools?game=redoubt&tool=call", ".control", ".result"),
    ]:
        bar, left, right = (
            desktop.visit(path).page.locator(part).first.bounding_box() for part in (".pages", left, right)
        )
        assert bar["y"] < 20
        assert left["x"] + left["width"] <= right["x"]
        assert abs(left["y"] - right["y"]) < 120
    assert desktop.barriers() == []


def test_each_game_has_its_own_colour_and_emblem(phone):
    phone.open("/")
    look = "row => [getComputedStyle(row).backgroundColor, row.querySelector('.mark svg').innerHTML]"
    looks = [phone.visit(f"/?game={game}").page.locator(".top").evaluate(look) for game in library().games]
    assert [len(set(each)) for each in zip(*looks, strict=True)] == [5, 5]


def test_the_lesson_is_read_card_by_card(phone):
    lesson = library().games["clockdown"].lesson
    phone.open("/?game=clockdown").tap("Learn it in five minutes")
    read = [phone.text(".aloud"), *(phone.tap("Next").text(".aloud") for _ in lesson[1:])]
    assert read == [card.text for card in lesson]
    assert "/setup" in phone.tap("Let's play").page.url


def test_an_open_point_leads_with_what_to_do_until_the_table_rules(phone):
    dispute = library()["clockdown.dispute.broken-gap"]
    card = phone.open(f"/rules?entry={dispute.id}").text("article.card").split("\n\n")
    assert card[:2] == ["Our suggestion, not a rule", f"Play it this way: {dispute.suggested.ruling}"]
    assert card[2].startswith(dispute.standing.label)
    assert "Play it this way" not in phone.tap("Adopt “They leave a gap”").text()


def test_disputes_opens_on_a_few_and_holds_them_all(phone):
    links = phone.open("/rules?game=claydonia&view=disputes").page.locator("a.hit")
    assert links.filter(visible=True).count() == 5
    assert links.count() == sum(entry.is_point for entry in library().of_game("claydonia"))


def test_a_topic_leads_to_an_entry_among_its_neighbours(phone):
    topic = library().games["rally"].topics[1]
    phone.open("/rules?game=rally&view=graph").tap("Map of topics").tap(topic.title)
    phone.tap(library()[topic.rules[0]].title)
    assert phone.page.locator(".neighbours").get_attribute("aria-label").startswith(library()[topic.rules[0]].title)


def test_share_gives_the_link_or_else_copies_it(new_phone, server):
    sharer, copier = new_phone(server), new_phone(server)
    sharer.page.add_init_script("navigator.share = async (what) => { window.shared = what.url }")
    copier.page.add_init_script("addEventListener('copy', ({target}) => (window.shared = target.value))")
    for phone, label in ((sharer, "Share"), (copier, "Copy link")):
        phone.open("/rules?entry=rally.turn").tap(phone.page.get_by_role("button", name=label))
        assert phone.page.evaluate("shared") == f"{server.url}/rules?entry=rally.turn"


def test_it_can_sit_on_a_home_screen(phone, server):
    phone.open("/rules?game=rally")
    reply = phone.context.new_cdp_session(phone.page).send("Page.getAppManifest")
    assert (reply["errors"], reply["manifest"]["startUrl"]) == ([], f"{server.url}/?icon=1")
    for icon in json.loads(reply["data"])["icons"]:
        assert "{}x{}".format(*struct.unpack(">II", server.get(f"/frame/{icon['src']}")[16:24])) == icon["sizes"]


def test_links_and_the_cookie_keep_to_a_base_path(new_phone, tmp_path):
    with Server(tmp_path, "--server.baseUrlPath=club", command=streamlit_run(ROOT / "app.py"), base="/club") as server:
        phone = new_phone(server).open("/")
        phone.page.evaluate("window.loadedOnce = true")
        phone.tap(phone.page.locator("a.game", has_text="24/7 Rally")).tap("Rules", within=".pages").tap("Summary")
        phone.tap(phone.page.locator(".sheet a"))
        assert "/club/rules?entry=rally." in phone.page.url
        assert phone.page.locator('.tr a[href^="/"]:not([href^="/club/"])').count() == 0
        assert phone.tap("Ask").page.url.endswith("/club/?game=rally")
        assert phone.page.evaluate("loadedOnce")
        assert [each["path"] for each in phone.context.cookies() if each["name"] == "referee_game"] == ["/club"]
