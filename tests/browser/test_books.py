import json
import time
import urllib.error
import urllib.request
from urllib.parse import parse_qs, urlsplit

import pytest

from referee.table import cookies
from referee.table.keys import new_key
from tests import making_books
from tests.browser.tables import at_one_table, wait_for

pytestmark = pytest.mark.browser
MARKUP = "A kraken says <img src=x onerror=alert(1)> and ![](http://127.0.0.1:9/x) {{ 7*7 }} to every boat."


def upload(phone, button, name, content):
    with phone.page.expect_file_chooser() as chooser:
        phone.page.get_by_role("button", name=button).click()
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})
    phone.page.wait_for_selector(".uploading", state="attached")
    phone.page.wait_for_selector(".uploading:not(.failed)", state="detached", timeout=120_000)
    return phone.idle()


def ask(phone, question):
    phone.page.get_by_label("Your question").fill(question)
    phone.page.keyboard.press("Enter")
    phone.page.wait_for_function("q => new URL(location).searchParams.get('q') === q", arg=question)
    return phone.idle()


def test_a_game_is_added_asked_and_shown_as_printed_to_its_own_table_alone(phone, new_phone, server):
    upload(phone.open("/books"), "Choose the rulebook", "lantern-bay-rules.pdf", making_books.pdf())
    assert "Lantern Bay" in phone.text(".picker")
    assert "Headings: " in phone.text(".book-choice")
    ask(phone.tap("Ask a question"), "how much does a lantern cost")
    assert "closest passage" in phone.text()
    assert phone.text("mark") == "A lantern costs three coins at any lighthouse."
    assert "In fog" not in phone.text()
    assert "In fog" in phone.tap("Read the whole passage").text()
    assert phone.barriers() == []
    assert "Kept from lantern-bay-rules.pdf, Lanterns, page 2" in phone.tap("Keep as our answer").text(".ruling")

    phone.tap("See page 2 as printed")  # Looking for barriers opened the fold that it is now in.
    phone.page.wait_for_function("document.querySelector('.book-close-up img').naturalWidth > 1000")
    assert phone.page.locator(".book-close-up i:not(.faint)").count() == 2  # The sentence runs over two lines.
    assert phone.page.locator(".book-close-up .book-view").bounding_box()["width"] <= 390
    assert phone.barriers() == []
    page_url, picture = phone.page.url, phone.page.locator(".book-close-up img").first.evaluate("image => image.src")

    stranger = new_phone(server).open(page_url)
    assert "Lanterns" not in stranger.text()
    assert "Lantern Bay" not in stranger.page.locator(".picker").text_content()
    assert [each.context.request.get(picture).status for each in (phone, stranger)] == [200, 404]

    assert phone.tap("Read it as text").barriers() == []
    phone.tap("Rules", within="nav.pages")
    assert phone.page.locator(".book-contents span").all_inner_texts() == [title for title, _ in making_books.RULES]
    assert phone.barriers() == []


def test_files_are_refused_added_renamed_and_removed_and_their_text_stays_text(phone, new_phone, server):
    upload(phone.open("/books"), "Choose the rulebook", "short.pdf", making_books.pdf()[:900])
    assert "cut short" in phone.text(".uploading")
    assert phone.barriers() == []
    phone.tap("Close").type("The game's name (or we take the file's)", "<b>Bay</b>")
    upload(phone, "Choose the rulebook", "a.txt", f"{making_books.plain()}\n{MARKUP}".encode())
    assert "<b>Bay</b>" in phone.text(".picker")
    assert MARKUP in ask(phone.tap("Ask a question"), "what does the kraken say").text()
    assert phone.page.locator(".tr img").count() == 0

    phone.tap("Make a house rule for this").type("Our house rule", "Nobody listens to it.").tap("Save house rule")
    assert "Nobody listens to it." in phone.text(".card.ruling")

    phone.tap("Rules", within="nav.pages").tap("This game's files")
    upload(phone, "Add an FAQ or an expansion", "faq.md", b"# Storms\n\nA storm tears one sail of every boat.")
    assert phone.page.locator(".book-file").all_inner_texts() == ["a.txt", "faq.md"]
    phone.tap("Rename").type("The file's name", "Base game").tap(phone.page.get_by_role("button", name="Rename"))
    assert phone.barriers() == []
    phone.tap("Remove this file")
    assert phone.page.locator(".book-file").all_inner_texts() == ["faq.md"]
    phone.reload().tap("Remove").tap("Remove this file")
    assert phone.page.locator(".book-file").count() == 0
    assert phone.tap("Bring it back").page.locator(".book-file").all_inner_texts() == ["faq.md"]

    game = parse_qs(urlsplit(phone.page.url).query)["game"][0]
    guest = at_one_table(phone, new_phone(server), server).visit(f"/?game={game}&q=what+does+a+storm+do")
    phone.tap("Remove the game").tap(phone.page.locator("details[open] [data-act=remove-book]").last)
    wait_for(guest, "has been removed from this table")
    assert guest.page.locator("article").count() == 0 and guest.flaws() == []
    assert "tears one sail" in guest.tap("Bring it back").text()

    wait_for(phone, "faq.md").tap("Remove the game").tap(
        phone.page.locator("details[open] [data-act=remove-book]").last
    )
    phone.tap("Our table").page.get_by_label("Move it to").select_option("rally")
    assert "24/7 Rally" in phone.tap("Move").text(".ruling")


def test_an_upload_needs_no_websocket_and_is_refused_before_it_is_sent(server):
    def call(path, key, body=None, **headers):
        headers = {"content-type": "application/octet-stream", "cookie": f"{cookies.COOKIE}={key}"} | headers
        try:
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            reply = opener.open(urllib.request.Request(server.url + path, body, headers), timeout=60)
        except urllib.error.HTTPError as refusal:
            reply = refusal
        with reply:
            return reply.status, json.load(reply)

    key, path = new_key(), "/upload/book?file=bay.txt"
    assert call(path, "", b"x")[0] == 403
    assert call(path, key, b"x", **{"content-type": "text/plain"})[0] == 415
    assert call(path, key, b"", **{"content-length": str(10**10)}) == (
        413,
        {"error": "The file is over the limit of 250 MB."},
    )
    job = f"/upload/job/{call(path, key, making_books.plain().encode())[1]['job']}"
    assert call(job, new_key())[0] == 404
    while "share" in (state := call(job, key)[1]):
        time.sleep(0.1)
    assert state["message"] == "Added Bay."
