import json

import pytest

from referee.table import read_keys
from referee.table.rulings import adopted, house_rule, reworded
from rules_kb.loading import library
from tests.addresses import link
from tests.browser.driving import MAIN
from tests.browser.serving import Server
from tests.browser.tables import at_one_table, table_of, wait_for

pytestmark = pytest.mark.browser

GAP = "/?game=clockdown&q=Does+the+circle+close+up+when+someone+is+broken"
PIZZA = "/?game=clockdown&q=who+buys+the+pizza"
AS_TYPED = (
    "**Loser** pays 2*3*4 -> :streamlit: $x$ ![](http://example.invalid/a.png)\n"
    '  <img src="http://example.invalid/b" onerror="document.title=\'owned\'"> </textarea> &amp; {{ 7 * 7 }}'
)


def join_link(phone):
    return phone.open("/table?view=invite").page.get_by_label("Join link", exact=True).input_value()


def upload(phone, file, message):
    with phone.page.expect_file_chooser() as chooser:
        phone.page.get_by_text("Import a table file").click()
    chooser.value.set_files(file)
    wait_for(phone, message)


def rulings(phone):
    return [each.text_content() for each in phone.page.locator(".ruling .lead").all()]


def test_two_phones_share_rulings_across_a_restart_and_a_third_sees_none(new_phone, tmp_path):
    with Server(tmp_path) as server:
        host, friend, stranger = (new_phone(server) for _ in range(3))
        assert "The rulebook is unclear" in host.open(GAP).text("article")
        host.tap("Adopt “They leave a gap”")
        host.open(PIZZA).page.get_by_label("Our house rule").fill(AS_TYPED)
        host.tap("Save house rule")
        assert rulings(host) == [AS_TYPED]
        invited = join_link(host)
        assert invited.rpartition("/")[2] not in friend.open(f"{invited}?game=clockdown").page.url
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
    assert rulings(phone.tap("Undo last change")) == [drawn]
    assert rulings(phone.tap("Remove")) == []
    assert rulings(phone.tap("Our table").tap("Removed or ended (1)").tap("Bring it back")) == [drawn]


def test_a_shared_link_carries_the_reading_and_not_the_key(new_phone, server):
    host, other = new_phone(server), new_phone(server)
    shared = host.open("/rules?entry=clockdown.dispute.broken-gap").tap("Adopt “They leave a gap”").page.url
    assert join_link(host).rpartition("/")[2] not in shared
    assert "This link uses “They leave a gap”" in other.open(shared).text()
    assert rulings(other) == []


def test_a_calculator_link_gives_one_result_whatever_the_other_table_has_ruled(new_phone, server):
    circle = {"circle": ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"], "broken": ["Bo"], "player": "Ann"}
    sender, receiver = (new_phone(server).open(link("clockdown.adjacency", circle)) for _ in range(2))
    table_of(receiver, server).save(adopted(library()["clockdown.dispute.broken-gap"], "leave-gap"))
    ruled = receiver.reload().result()
    assert receiver.open(sender.page.url).result() == sender.result() != ruled
    assert receiver.tap("Use our table's rulings").result() == ruled
    assert sender.open(receiver.page.url).result() == ruled


def test_a_table_moves_by_file_and_a_bad_file_or_link_changes_nothing(new_phone, server, tmp_path):
    host, other = new_phone(server), new_phone(server)
    table_of(host.open("/table?view=files"), server).save(house_rule("rally", "Who pays?", "The loser."))
    with host.page.expect_download() as download:
        host.tap("Export our table")
    good, bad = tmp_path / "good.json", tmp_path / "bad.json"
    download.value.save_as(good)
    bad.write_text(json.dumps(json.loads(good.read_text("utf-8")) | {"version": 9}))
    other.open("/table?view=files")
    for file, message in ((bad, "Nothing was imported. The file has version 9"), (good, "Imported 1 ruling")):
        upload(other, file, message)
    assert other.flaws() == []
    assert "The import is undone" in other.tap("Undo the import").text(".tr-toast")
    assert table_of(other, server).rulings() == {}
    upload(other, good, "Imported 1 ruling")

    assert "incomplete or mistyped" in other.open(join_link(host)[:-1]).text()
    assert "has no key in it" in other.open("/join").text()
    assert len(rulings(other.tap("Rulings"))) == 1
    assert rulings(other.tap("Join").tap("Start a new table")) == []
    assert len(rulings(other.tap("Join").tap("Go back to a table with 1 ruling"))) == 1


def test_a_change_by_another_process_shows_without_disturbing_typing_or_scroll(phone, new_phone, server):
    table, stranger, sent = table_of(phone.open("/table?game=rally"), server), new_phone(server), []
    stranger.page.on("websocket", lambda line: "stream" in line.url and line.on("framereceived", sent.append))
    stranger.open("/table")
    sent.clear()
    for number in range(3):
        table.save(house_rule("rally", f"Question {number}", "A long rule. " * 30))
    wait_for(phone, "Question 2")
    field = phone.tap("Add a house rule").page.get_by_label("Our house rule")
    field.press_sequentially("Half a sent")
    scrolled = phone.page.locator(MAIN).evaluate("main => main.scrollTop")

    table.save(reworded(house_rule("rally", "Question 2", "A long rule. " * 30), "Question 9", "A long rule. " * 30))
    wait_for(phone, "Question 9")
    phone.page.keyboard.type("ence")
    assert field.input_value() == "Half a sentence"
    assert phone.page.locator(MAIN).evaluate("main => main.scrollTop") == pytest.approx(scrolled, abs=2) and scrolled
    assert rulings(stranger) == [] and not any(b"Our rulings" in frame for frame in sent)
    table_of(stranger, server).save(house_rule("rally", "Their own", "It reruns now."))
    wait_for(stranger, "Their own")
    assert any(b"Our rulings" in frame for frame in sent)


def test_an_edit_of_a_ruling_that_another_phone_has_changed_is_told_so(new_phone, server):
    first, second = new_phone(server), new_phone(server)
    table = table_of(first.open("/table?game=clockdown"), server)
    table.save(adopted(library()["clockdown.dispute.broken-gap"], "leave-gap"))
    at_one_table(first, second, server)
    for phone, words in ((first, "Mine"), (second, "Theirs")):
        phone.tap("Change or undo").page.get_by_label("The ruling").fill(words)
    assert first.page.get_by_text("Undo last change").count() == 0
    second.tap("Save the change")
    wait_for(first, "It replaced")
    assert "now reads “Theirs”" in first.tap("Save the change").text(".tr-toast")
    assert (rulings(first), first.page.get_by_label("The ruling").input_value()) == (["Theirs"], "Mine")

    assert rulings(first.tap("Save the change")) == ["Mine"]
    assert "Calculators follow “They leave a gap”" in first.text(".ruling")
    assert first.page.locator(".ruling-history li").count() == 3
    assert first.flaws() == []
    assert "for this game only" in first.tap("This game only").text(".ruling .standing")


def test_the_host_makes_and_revokes_a_read_only_key(new_phone, server):
    host = new_phone(server)
    guest = new_phone(server).open(join_link(host)).tap("Invite")
    assert "Let a bot" not in guest.text()
    key = (
        host.tap("Let a bot read this table")
        .tap("Make a read-only key")
        .page.get_by_label("Read-only key")
        .input_value()
    )
    assert read_keys.is_current(table_of(host, server), key)
    wait_for(guest, "The host has made a read-only key")
    assert key not in guest.page.content() + host.page.url
    assert host.flaws() == []
    host.tap("Revoke the key")
    assert not read_keys.has_one(table_of(host, server))


def test_the_host_replaces_the_link_and_a_guest_rejoins_by_code(new_phone, server):
    host, guest = new_phone(server), new_phone(server)
    old = join_link(host)
    table_of(host, server).save(house_rule("rally", "Who pays?", "The loser."))
    landing = guest.open(old).page.url
    assert "now at the table" in guest.text()
    assert "not at that table yet" in new_phone(server).open(landing).text()
    assert "Shut this link out" not in guest.tap("Invite").text()

    host.tap("Shut this link out").tap("Replace the join link")
    wait_for(guest, "no longer at it")
    assert guest.flaws() == host.flaws() == []
    assert rulings(guest.open("/table")) == []
    assert "The host has replaced that join link" in new_phone(server).open(old).text()

    guest.page.get_by_label("Table code or join link").fill(host.text(".table-code b").lower())
    guest.page.keyboard.press("Enter")
    wait_for(guest, "The loser.")
    guest.tap("Change or undo").tap("Remove")
    wait_for(host.tap("Rulings"), "Removed or ended (1)")
    assert join_link(host) == join_link(guest) != old


def test_the_qr_code_needs_share_and_the_page_says_so(phone, new_phone, tmp_path):
    assert "referee --share" in phone.open("/table?view=invite").text()
    assert phone.page.locator(".qr").count() == 0
    assert phone.tap("Copy").text(".tr-toast") == "Copied."
    with Server(tmp_path, env={"REFEREE_SHARE_URL": "http://club.example"}) as shared:
        host = new_phone(shared)
        assert join_link(host).startswith("http://club.example/join/")
        assert host.page.locator(".qr svg").bounding_box()["width"] > 200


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
        phone.visit("/setup?game=redoubt&players=6").tap("Play", ".stages").tap(phone.page.get_by_role("checkbox"))
        assert "done=first" in phone.page.url
        assert "damaged" in phone.tap("Start").text(".tr-toast")
    assert store.read_text() == "not a database, " * 100
    assert "Traceback" not in server.output()


def test_typing_follows_its_card_and_outlasts_the_rulings_removal(phone, server):
    table = table_of(phone.open("/table?game=rally"), server)
    table.save(rule := house_rule("rally", "Who pays?", "The loser."))
    wait_for(phone, "Who pays?").tap("Change or undo").page.get_by_label("The ruling").fill("The winn")
    for number in range(3):
        table.save(house_rule("rally", f"Question {number}", "It pushes the card into a fold."))
    wait_for(phone, "1 earlier ruling").page.keyboard.type("er")
    table.save(reworded(rule, rule.question, "Nobody."))
    wait_for(phone, "has changed since you began").page.keyboard.type(".")
    table.remove(rule.id)
    assert wait_for(phone, "What you typed is kept here").flaws() == []
    phone.tap("Save the change", within=".stranded")
    assert (rulings(phone)[0], phone.page.locator(".stranded").count()) == ("The winner.", 0)


def test_the_second_phone_to_draw_lots_is_told_and_a_reading_can_be_for_one_game(new_phone, server):
    first, second = new_phone(server), new_phone(server)
    second.page.add_init_script("Object.defineProperty(document, 'hidden', {value: true})")  # It hears of no change.
    at_one_table(first.open("/"), second, server)
    for phone in (first, second):
        phone.visit("/rules?entry=redoubt.dispute.proof-card").tap("Deadlocked? Draw lots, or write your own")
    (drawn,) = rulings(first.tap("For this game only").tap("Draw lots"))
    assert "for this game only" in first.text(".ruling .standing")
    assert "just settled this by lot" in second.tap("Draw lots").text(".tr-toast")
    assert rulings(second) == [drawn]
