import html
import io
import json
import re
import unicodedata

import pytest
from pypdf import PdfReader

from referee.render import offline as export
from referee.table import rulings
from rules_kb.loading import library
from tests.browser.serving import ROOT

pytestmark = pytest.mark.browser

AS_TYPED = "</script><script>document.title = 'owned'</script> **Loser** <img src=x> buys the pizza"


@pytest.fixture
def offline(browser):
    """A phone with no network, which fails the test if the file asks for anything or throws."""
    page, trouble = browser.new_page(viewport={"width": 390, "height": 760}, offline=True), []
    page.on("request", lambda request: request.url.startswith("file:") or trouble.append(request.url))
    page.on("pageerror", trouble.append)
    yield page
    page.context.close()
    assert trouble == []


def search(page, question):
    page.get_by_label("Search").fill(question)
    return page.locator("#results .hit small").first.text_content()


def test_the_download_searches_and_links_with_no_network(phone, offline, tmp_path):
    phone.open("/table?game=clockdown").tap("Add a house rule")
    phone.page.get_by_label("The question").fill("Who pays for food?")
    phone.page.get_by_label("Our house rule").fill(AS_TYPED)
    phone.tap("Save house rule")
    phone.open("/table?game=clockdown&view=files")
    with phone.page.expect_download() as download:
        phone.tap("Download ClockDown for offline use")
    download.value.save_as(tmp_path / "file.html")

    offline.goto((tmp_path / "file.html").as_uri())
    assert re.search("broken player.*(can be hit|can still)", search(offline, "can i still hit someone whos sat down"))
    assert search(offline, "TICKTOKC") == library()["clockdown.ticktock"].answer
    assert search(offline, "who buys pizza") == AS_TYPED
    assert (offline.title(), offline.locator("img").count()) == ("ClockDown · Table Referee", 0)
    search(offline, "paradox")
    link = offline.locator("#results > a.hit").first
    target = link.get_attribute("href")
    link.click()
    assert 0 <= offline.locator(f'[id="{target[1:]}"]').bounding_box()["y"] < 100
    assert offline.evaluate("document.documentElement.scrollWidth") <= 390


def test_the_whole_file_has_every_entry_sound_links_and_good_search(offline, tmp_path):
    ruled = rulings.adopted(library()["rally.dispute.noon"], library()["rally.dispute.noon"].readings[1].id)
    (tmp_path / "all.html").write_text(export.offline_file(list(library().games.values()), [ruled]), encoding="utf-8")
    offline.goto((tmp_path / "all.html").as_uri())
    ids = set(offline.eval_on_selector_all("[id]", "all => all.map(each => each.id)"))
    hrefs = set(offline.eval_on_selector_all("a", "all => all.map(each => each.getAttribute('href'))"))
    assert ids >= set(library().entries)
    assert {href for href in hrefs if href != "#" and href[1:] not in ids} == set()
    assert search(offline, library()["rally.dispute.noon"].title) == ruled.text
    assert ruled.text in offline.locator('[id="rally.scoring"]').inner_text()
    search(offline, "average price of pizza for each player")
    assert offline.locator("#results :is(.card, .lead)").count() == 0

    lines = (ROOT / "tests" / "questions" / "sample.jsonl").read_text(encoding="utf-8").splitlines()
    asked = [question for question in map(json.loads, lines) if question["rules"]]
    firsts = offline.evaluate(
        "asked => asked.map(({q, game}) => find(q, game).sort((a, b) => b.score - a.score)[0]?.node.id)", asked
    )
    rests_on = [library().entries[first].rests_on[:2] if first in library().entries else () for first in firsts]
    right = sum(bool(set(rules) & set(question["rules"])) for rules, question in zip(rests_on, asked, strict=True))
    assert right / len(asked) > 0.8


def test_with_scripts_off_the_contents_and_the_index_lead_to_every_entry(browser, tmp_path):
    game = library().games["rally"]
    (tmp_path / "rally.html").write_text(export.offline_file([game], []), encoding="utf-8")
    page = browser.new_page(viewport={"width": 390, "height": 760}, java_script_enabled=False)
    page.goto((tmp_path / "rally.html").as_uri())
    every = {f"#{entry.id}" for entry in library().of_game("rally")}
    for links in ("nav .contents a", "h3 + .contents a"):
        assert set(page.eval_on_selector_all(links, "all => all.map(each => each.hash)")) == every
    assert all(card.text in page.locator("main").text_content() for card in game.lesson)
    page.get_by_role("link", name="A to Z").click()
    page.get_by_role("link", name="T", exact=True).click()
    page.locator("h3 + .contents").get_by_role("link", name="Time Jump", exact=True).click()
    assert page.url.endswith("#rally.time-jump")
    page.context.close()


def test_an_aid_has_the_tables_rulings_in_place_of_their_boxes():
    game = library().games["clockdown"]
    dispute = library()[game.agree[0].dispute]
    ruled = [rulings.written(dispute, AS_TYPED), rulings.house_rule("rally", "Elsewhere", "Not this game's.")]
    aid = html.unescape(export.player_aid(game, ruled))
    assert AS_TYPED in aid
    assert dispute.readings[0].ruling in html.unescape(export.player_aid(game))
    assert not any(text in aid for text in (dispute.readings[0].ruling, "Elsewhere"))
    assert "<script" not in export.player_aid(game, ruled)


@pytest.mark.parametrize("game", library().games.values(), ids=library().games)
def test_an_aid_gives_each_summary_line_a_row_and_links_nowhere(offline, game):
    offline.set_content(export.player_aid(game))
    rows = offline.locator("main").inner_text().splitlines()
    lines = [f"{line.label} {line.text}" for section in game.summary for line in section.lines]
    assert [line for line in lines if line not in rows] == []
    assert offline.get_by_role("link").count() == 0


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("game", library().games.values(), ids=library().games)
def test_a_player_aid_prints_whole_on_at_most_two_sheets(offline, game, paper):
    offline.set_content(export.player_aid(game))
    pages = PdfReader(io.BytesIO(offline.pdf(format=paper))).pages
    assert 1 <= len(pages) <= 2

    def letters(text):
        return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", text).lower())

    printed = letters("".join(page.extract_text() for page in pages))
    shown = offline.locator("p, td, h2").all_inner_texts()
    assert len(shown) > 15
    assert [text for text in shown if letters(text) not in printed] == []
