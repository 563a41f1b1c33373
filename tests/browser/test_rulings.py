import json

import pytest

from tests.browser.serving import Server

pytestmark = pytest.mark.browser

GAP = "/?game=clockdown&q=Does+the+circle+close+up+when+someone+is+broken"
PIZZA = "/?game=clockdown&q=who+buys+the+pizza"
AS_TYPED = (
    "**Loser** pays 2*3*4 -> :streamlit: $x$ ![](http://example.invalid/a.png)\n"
    '  <img src="http://example.invalid/b" onerror="document.title=\'owned\'"> </textarea> &amp; {{ 7 * 7 }}'
)


def join_link(phone):
    return phone.open("/table").page.get_by_label("Join link", exact=True).input_value()


def rulings(phone):
    return [each.text_content() for each in phone.page.locator(".ruling .lead").all()]


def test_two_phones_share_rulings_across_a_restart_and_a_third_sees_none(new_phone, tmp_path):
    with Server(tmp_path) as server:
        host, friend, stranger = (new_phone(server) for _ in range(3))
        assert "The rulebook is unclear" in host.open(GAP).text("article .standing")
        host.tap("Adopt “They leave a gap”")
        host.open(PIZZA).page.get_by_label("Our house rule").fill(AS_TYPED)
        host.tap("Save house rule")
        assert rulings(host) == [AS_TYPED]
        link = join_link(host)
        assert link.rpartition("/")[2] not in friend.open(f"{link}?game=clockdown").page.url
        assert "ClockDown" in friend.text(".picker summary")

        server.stop()
        server.start()

        assert rulings(friend.open(PIZZA)) == [AS_TYPED]
        assert friend.page.locator("img").count() == 0
        assert friend.open(GAP).text(".card .standing") == "Your table's ruling"
        assert "leaves an empty place" in rulings(friend)[0]
        assert len(rulings(host.open("/table"))) == 2
        assert AS_TYPED in host.open("/rules?view=summary").page.locator(".ruled").text_content()
        assert [rulings(stranger.open(path)) for path in (GAP, PIZZA, "/table")] == [[], [], []]
        (cookie,) = (each for each in friend.context.cookies() if each["name"] == "referee_tables")
        assert cookie["httpOnly"]
        assert cookie["expires"] > 0
    assert "Traceback" not in server.output()


def test_a_ruling_is_drawn_changed_undone_removed_and_brought_back(phone):
    phone.open("/rules?entry=redoubt.dispute.proof-card").tap("Deadlocked? Draw lots, or write your own").tap(
        "Draw lots"
    )
    (drawn,) = rulings(phone)
    assert "Drawn by lot" in phone.text(".ruling")
    phone.tap("Change or undo").page.get_by_label("The ruling").fill("Ask the host")
    assert rulings(phone.tap("Save the change")) == ["Ask the host"]
    assert rulings(phone.tap("Change or undo").tap("Undo last change")) == [drawn]
    assert rulings(phone.tap("Change or undo").tap("Remove")) == []
    assert rulings(phone.tap("Our table").tap("Removed rulings (1)").tap("Bring it back")) == [drawn]


def test_a_shared_link_carries_the_reading_and_not_the_key(new_phone, server):
    host, other = new_phone(server), new_phone(server)
    shared = host.open("/rules?entry=clockdown.dispute.broken-gap").tap("Adopt “They leave a gap”").page.url
    assert join_link(host).rpartition("/")[2] not in shared
    assert "This link uses “They leave a gap”" in other.open(shared).text()
    assert rulings(other) == []


def test_a_table_moves_by_file_and_a_bad_file_or_link_changes_nothing(new_phone, server, tmp_path):
    host, other = new_phone(server), new_phone(server)
    host.open(GAP).tap("Adopt “Skip over them”").tap("Our table")
    with host.page.expect_download() as download:
        host.tap("Export our table")
    good, bad = tmp_path / "good.json", tmp_path / "bad.json"
    download.value.save_as(good)
    bad.write_text(json.dumps(json.loads(good.read_text("utf-8")) | {"version": 9}))
    for file, message, count in (
        (bad, "Nothing was imported: the file has version 9", 0),
        (good, "Imported 1 ruling", 1),
    ):
        other.open("/table").page.locator("input[type=file]").set_input_files(file)
        other.page.get_by_text(message).wait_for()
        assert len(rulings(other.idle())) == count
    assert "incomplete or mistyped" in other.open(join_link(host)[:-1]).text()
    assert len(rulings(other)) == 1
    assert rulings(other.tap("Change table").tap("Start a new table")) == []
    assert len(rulings(other.tap("Change table").tap("Go back to a table with 1 ruling"))) == 1


def test_the_qr_code_needs_share_and_the_page_says_so(phone, new_phone, tmp_path):
    assert "referee --share" in phone.open("/table").text()
    assert phone.page.locator(".qr").count() == 0
    assert phone.tap("Copy").text(".tr-toast") == "Copied."
    with Server(tmp_path, "--share", "--address", "127.0.0.1") as shared:
        host = new_phone(shared)
        assert join_link(host).startswith(f"{shared.url}/join/")
        assert host.page.locator(".qr svg").bounding_box()["width"] > 200
    assert f"Phones on this network can open {shared.url}" in shared.output()
    assert shared.output().count("█") > 100


def test_a_damaged_store_is_named_and_left_alone_and_lookup_goes_on(new_phone, tmp_path):
    store = tmp_path / "data" / "tables.sqlite3"
    store.parent.mkdir()
    store.write_text("not a database, " * 100)
    with Server(tmp_path) as server:
        phone = new_phone(server).open(PIZZA)
        phone.page.get_by_label("Our house rule").fill("Kept on screen")
        assert "damaged" in phone.tap("Save house rule").text(".tr-toast")
        assert phone.page.get_by_label("Our house rule").input_value() == "Kept on screen"
        assert "The rulebook is unclear" in phone.open(GAP).text()
        assert "is damaged" in phone.open("/table").text()
    assert store.read_text() == "not a database, " * 100
    assert "Traceback" not in server.output()
