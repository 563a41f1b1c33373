"""Each game from Setup to a recorded winner, on two phones."""

from urllib.parse import urlencode

import pytest

from calculators.rally.tonight.state import Moved
from referee.table.records import RecordKind
from tests.addresses import link
from tests.backups import FORMATS, restore
from tests.browser.tables import at_one_table, start_game, table_of, wait_for

pytestmark = pytest.mark.browser

PEOPLE = ["Ann", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus"]
CAPTURE = {"space": "plain", "piece": "opponent", "direction": "forward", "roll": 2, "to_singularity": 2}
SHEET = "/tools?game=rally&tool=sheet"
NOTE_WAKE_LOCKS = """window.locks = [];
navigator.wakeLock.request = async () => {
  locks.push({ released: false, release() { this.released = true; } });
  return locks.at(-1);
};"""


@pytest.fixture
def sit_down(phone, new_phone, server):
    """Starts a game on the host's phone, and gives it with a guest's and the names in turn order."""

    def start(game, players, names=PEOPLE):
        start_game(phone.open(f"/setup?game={game}&players={players}"), ", ".join(names[:players]))
        guest = wait_for(at_one_table(phone, new_phone(server), server), "The game started")
        return phone, guest, [seat["name"] for seat in table_of(phone, server).games.current().events[0]["seats"]]

    return start


def unfold(phone, words):
    return phone.tap(phone.page.locator("summary", has_text=words))


def field(phone, label):
    return phone.page.get_by_label(label, exact=True).filter(visible=True).first


def ask(phone, game, question):
    return phone.open("/?" + urlencode({"game": game, "q": question})).text(".lead")


def test_claydonia(sit_down, server):
    host, guest, (first, second) = sit_down("claydonia", 2)
    for phone, seat, monster in ((host, 0, "Blob"), (guest, 1, "Fang")):
        phone.open(f"/tools?game=claydonia&tool=monster&power=claydonia.stomp&who={seat}")
        field(phone, "Its name").fill(monster)
        phone.tap("Keep")
    wait_for(host, f"{second}'s Fang entered")
    table = table_of(host, server)
    with table.to_read() as held:
        notes = held.all(RecordKind.COMPONENT_NOTE)
    assert "stomp" not in f"{table.games.current().events}{notes}".lower()

    field(guest.tap("Blob"), "Another amount").fill("1")
    host.tap("Fang").page.get_by_label("Damage 12", exact=True).dblclick()
    wait_for(guest, "Fang took 12, leaving 34 HP")
    guest.page.keyboard.type("5")
    assert "Blob took 15, leaving 31 HP" in guest.tap("Deal it").text()
    guest.tap("Fang").tap("Reveal a power").select("Power", "Stomp").tap("Reveal").tap("Stomp landed")
    assert wait_for(host, "1 Stomp left").flaws() == []

    assert host.page.locator(".tonight-keypad").count() == 0, "a keypad closes after use"
    assert host.tap("Fang").tap("Odds against…").tap(f"Duel {first}'s Blob").result().startswith("Fang wins")
    assert f"{first}'s Blob, which has 31 HP" in ask(host, "claydonia", "can Fang kill Blob")
    host.open("/tonight?game=claydonia&pick=0")
    field(host, "Another amount").fill("31")
    host.tap("Deal it")
    wait_for(guest, "is the last one alive").tap("Record the result")
    assert f"{second} won." in wait_for(host, "Play again").tap("Past games").text(".hit")


def test_people_come_and_go_and_a_secret_power_stays_on_its_phone(sit_down, server):
    host, guest, (first, second, _) = sit_down("claydonia", 3)
    sent = []
    guest.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(repr(frame))))
    guest.page.add_init_script(NOTE_WAKE_LOCKS)
    unfold(guest.reload(), "My secret power").select("My secret power", "Stomp")
    host.tap(first).tap("Damage 18").tap("Add a player")
    assert host.text(".tonight-ruling").startswith("Our suggestion")
    field(host, "Their name").fill("<b>Zed")
    host.tap("Add to this game")
    wait_for(guest, "<b>Zed joins at the next round, on 44 HP.").tap("Sits out").tap(f"{first}: Sits out")
    assert f"{second}'s turn" in wait_for(host, "is off the table").text(".tonight-turn")
    assert "Twice a game" in unfold(guest.reload(), "My secret power").text("output")
    assert unfold(host, "My secret power").text("output") == ""
    assert sent and "claydonia.stomp" not in f"{sent}{guest.context.cookies()}{guest.page.url}"

    host.tap(f"{first} comes back").tap("Add a player").tap("Play it another way").tap("Wait for the next fight")
    assert "Ruling on “Joining a fight late”" in wait_for(guest.tap("What happened"), "Ruling on").text()
    assert guest.page.locator(".tonight-figure b").all_inner_texts() == ["32", "50", "50", "44"]
    assert guest.page.evaluate("locks.map((lock) => lock.released)") == [False]
    size = host.page.viewport_size
    host.page.set_viewport_size(size | {"height": 600})
    keypad = host.reload().tap("<b>Zed", ".tonight-list").page.locator(".tonight-keypad").bounding_box()
    bar = host.page.locator("nav.pages").bounding_box()
    host.page.set_viewport_size(size)  # The next test gets this phone.
    assert keypad["y"] + keypad["height"] <= bar["y"]
    assert guest.tap("Rules", "nav.pages").page.evaluate("locks.map((lock) => lock.released)") == [True]


def test_each_phone_knows_its_player_and_a_vampires_healing_follows_its_stomp(sit_down):
    host, guest, (first, second) = sit_down("claydonia", 2)
    for phone, name in ((host, first), (guest, second)):
        unfold(phone, "Names").tap(f"I am {name}")
    guest.open("/tonight?game=claydonia&pick=1").tap("Reveal a power").select("Power", "Vampiric Regeneration")
    guest.tap("Reveal").tap("Damage 18").open("/tonight?game=claydonia")
    for phone, name in ((wait_for(host, "took 18"), first), (guest, second)):
        assert phone.page.locator("[data-act=me][aria-pressed=true]").all_text_contents() == [name]

    guest.open("/tools?game=claydonia&tool=stomp").tap("Damage 40")
    assert guest.text(".tr-toast") == f"Now note the 12d3 that {second}'s monster heals."
    guest.tap("Heal 15")
    wait_for(host, f"{second}'s monster healed 15, to 47 HP")


def test_clockdown_and_then_the_same_people_again(sit_down):
    host, guest, names = sit_down("clockdown", 7)
    host.tap(names[1]).tap("Breaks")
    assert f"{names[1]}, broken" in wait_for(guest, "broke.").page.locator(".seat.broken").get_attribute("aria-label")
    guest.tap(names[3]).tap("Swaps").tap(names[6])
    assert wait_for(host, "swapped places").flaws() == []
    answer = ask(guest, "clockdown", f"who is next to {names[0]}")
    assert answer.startswith(f"{names[0]} is adjacent to {names[2]} and {names[3]}")

    guest.tap("Tonight")
    host.tap(names[4]).tap("Failed a capture as Red")
    assert wait_for(guest, "for Red.").tap("Capture").tap("A Red player").tap("Anyone else").result().startswith("Blue")
    guest.tap(f"Note {names[0]}'s failed capture").tap("Record the result")
    wait_for(host, "Who was that?").tap(names[2], within=".tonight-result").tap("Save the winners")
    start_game(wait_for(guest, f"Blue won: {names[2]}.").tap("Another game").tap("Spaceship Redoubt"))
    assert (
        sorted(
            unfold(wait_for(host, "Tracks, jail"), "Tracks, jail").page.locator(".tonight-who bdi").all_inner_texts()
        )
        == PEOPLE
    )
    assert "Tracks, jail" in host.open("/tonight?game=clockdown").text(), "a phone that was away follows too"


def test_rally(sit_down):
    host, guest, _ = sit_down("rally", 3, ["Ann", "דנה", "\u202eCy"])
    host.tap("Play a card").tap("Moves first: Red").tap("Moves second: Blue").tap("Hours, Red + Blue: 3+4")
    host.page.get_by_text("Move the figures there").dblclick()
    assert "at=10,11," in host.idle().tap("Tools", "nav.pages").page.url, "the calculator follows the game again"
    host.tap("Tonight", "nav.pages")
    wait_for(guest, "Moved Red from 07:00 to 10:00 and Blue from 07:00 to 11:00.").tap("Undo")
    assert wait_for(host, "Undone: ").open(SHEET).result().startswith("No rounds yet")

    for phone in (host, guest):
        field(phone.tap("Type in round 1"), "Ann").fill("13")
    host.tap("Add round 1")
    assert "already noted" in wait_for(guest, "Round 1: ").tap("Add round 2").text(".tonight-question")
    assert guest.flaws() == []
    assert "Ann 13" in guest.tap("No, leave it").text(".tonight-last")
    assert "\u2068דנה\u2069 0" in host.result() and "\u202e" not in host.text()

    guest.tap(guest.page.locator(".tonight-picks a", has_text="Ann")).tap(guest.page.locator(".tonight-dial .midnight"))
    guest.tap("Score round 2").tap(guest.page.locator(".rally-sheet summary"))
    field(guest, "Ann").fill("19")
    guest.tap("Save round 1")
    wait_for(host, "Record the result").tap("Record the result")
    assert wait_for(guest, "Ann won.").barriers() == []


def test_redoubt(sit_down):
    host, guest, names = sit_down("redoubt", 7)
    unfold(host, "Your track cards")
    for label, typed in {"Orbit spaces": "1", "Engine spaces": "4", "Green spaces": "1 - 2"}.items():
        field(host, label).fill(typed)
    unfold(host.tap("Save tracks").tap("Done"), "Tracks, jail").tap("Engine: one on").tap(f"Jail {names[2]}")
    assert "Final orbit" in wait_for(guest, "was jailed").text(".tonight-turn")
    assert "On green" in unfold(guest, "Tracks, jail").text()
    assert guest.tap(names[3]).tap("Becomes Captain").flaws() == []

    guest.open("/tools?game=redoubt&tool=doubtful").tap("Science").tap(names[4], within=".tonight-offer")
    wait_for(host, f"{names[4]} lost a card")
    guest.open("/tools?game=redoubt&tool=doubtful&action=security&proof=hand&final=1&who=0&whom=1")
    assert guest.flaws() == []
    guest.tap(f"Free: {names[2]}")
    wait_for(host, f"{names[1]} lost a card. {names[2]} was freed.").tap("Record the winner").tap("Blue")
    host.tap(names[0], within="form[data-act=finish]")
    host.tap("Finish the game")
    wait_for(guest, f"Blue won: {names[0]}.")


def test_singularity(sit_down):
    host, guest, (first, second) = sit_down("singularity", 2)
    field(unfold(host, "Your cards"), "The card's name").fill("<b>Sling</b>")
    field(host, "What it says").fill("Back *2*.")
    host.tap("Save the card")
    host.open(link("singularity.move", CAPTURE))
    host.tap(host.page.locator(".tonight-taps", has_text=f"{first} collects").locator("button"))
    assert wait_for(unfold(guest, "Pieces and captures"), "1 piece left").flaws() == []
    guest.tap(first).tap(f"{second}'s").tap("Yes, note it")
    assert f"{first} wins with 4 pieces" in wait_for(host, "Record the result").text()
    host.tap("Record the result")
    assert wait_for(guest, f"{first} won.").barriers() == []
    guest.tap("Undo")
    wait_for(host, "Undone: ")
    assert ask(guest, "singularity", "what does <b>Sling</b> do").endswith("<b>Sling</b> says: Back *2*.")


def test_a_play_that_was_entered_before_the_game_changed_is_asked_about(sit_down):
    host, guest, names = sit_down("clockdown", 7)
    guest.tap("Capture").tap("A Red player").tap("Anyone else")
    host.tap(names[0]).tap("Failed a capture as Red")
    wait_for(guest, "The same player has failed before").tap(f"Note {names[0]}'s failed capture")
    assert f"already noted: {names[0]} failed a capture" in guest.text(".tonight-question")

    guest.tap("No, leave it").tap("Break").tap(names[3])
    host.tap(names[5]).tap("Breaks")
    guest.page.get_by_label(f"{names[5]}, broken").wait_for()
    question = guest.idle().tap("Apply to tonight's game").text(".tonight-question")
    assert f"has just changed. {names[5]} broke." in question and "recovered" not in question
    assert f"{names[5]} broke" in guest.tap("No, leave it").text(".tonight-last")

    wait_for(host, "broke.").tap("Record the winner").tap("Blue").tap("Finish the game")
    assert sorted(host.page.locator(".tonight-result bdi").all_inner_texts()) == sorted(names[1:])


def test_a_result_stays_with_its_monster_when_the_turn_moves_on(sit_down):
    host, guest, (first, second) = sit_down("claydonia", 2)
    guest.open("/tools?game=claydonia&tool=missile-mastery").tap("Tear off").tap("5")
    host.tap(f"Next: {second}")
    guest.reload().tap("Apply to tonight's game")
    wait_for(host, f"{first}'s monster took 5")
    guest.open("/tools?game=claydonia&tool=stomp")
    assert f"for {first}'s monster" in guest.text(".tonight-offer")
    host.tap(f"Next: {first}")
    wait_for(guest, f"for {second}'s monster")


def test_a_doubtful_call_follows_the_captaincy_and_says_when_a_hand_is_not_tonights(sit_down):
    host, guest, names = sit_down("redoubt", 5)
    guest.open("/tools?game=redoubt&tool=doubtful&action=science&who=0&whom=1")
    unfold(host, "Tracks, jail").tap(names[0]).tap("Becomes Captain")
    guest.page.wait_for_url("**captain=1**")
    assert "Differs from" not in guest.idle().text()
    assert "Differs from" in guest.visit(guest.page.url[len(guest.base_url) :] + "&d1=1").text()


def test_a_card_leaves_alone_a_figure_that_another_phone_has_moved(sit_down, server):
    host, guest, _ = sit_down("rally", 3)
    host.tap("Play a card").tap("Moves first: Red").tap("Moves second: Blue").tap("Hours, Red + Blue: 3+4")
    games = table_of(guest, server).games
    games.append(games.current().id, Moved(id="green", figures={"green": 15}).stored())
    host.page.locator("[aria-label^='Pick Green'][aria-label$='15:00']").wait_for()
    host.idle().tap("Move the figures there")
    assert "Moved Red from 07:00 to 10:00 and Blue from 07:00 to 11:00." in host.text(".tonight-last")


def test_a_sheet_saved_as_a_document_opens_whole_and_carries_on(phone, server):
    assert phone.open("/tonight?game=rally").page.get_by_text("Set up a game").is_visible()
    table = table_of(phone, server)
    saved = {"wanderers": ["yellow"], "names": {"red": "Zoë"}, "rounds": [{"points": {"red": 8, "blue": 3}}] * 2}
    restore(table, {"format": "table-referee", "version": 1, "score_sheets": {"rally": saved}})
    assert phone.open(SHEET).result().startswith("Points: Zoë 16, Blue 6, Green 0")
    phone.open("/tools?game=rally&tool=score&at=24,7,4,20,21").tap("Add as round 3")
    assert "Game won by Zoë" in wait_for(phone, "Record the result").text()
    assert phone.open(f"{SHEET}&rounds=blue:2").result().startswith("Points: Blue 2")


def test_with_no_game_the_first_round_starts_the_sheet(phone):
    assert "An example" in phone.open(SHEET).text()
    phone.open("/tools?game=rally&tool=score&at=24,7,4,20,21").page.get_by_text("Add as round 1").dblclick()
    assert wait_for(phone, "Type in round 2").open(SHEET).result().startswith("Points: Red 8")
    field(phone.tap("Names"), "Who plays Red").fill("W" * 40)
    assert phone.tap("Save names").result().startswith(f"Points: {'W' * 40} 8") and phone.flaws() == []


def test_past_games_come_a_page_at_a_time_and_are_removed_only_when_asked(phone, server):
    restore(table := table_of(phone.open("/"), server), (FORMATS / "hundred-games.json").read_bytes())
    assert phone.visit("/tonight?view=games").page.locator(".hit").count() == 25
    assert "In progress" in phone.tap("Oldest").page.locator(".hit").last.inner_text()
    phone.tap("Remove games").tap(phone.page.locator("label.opt-in"))
    assert phone.flaws() == []
    assert phone.tap("Remove these for good").text(".tr-toast") == "Removed 1 game."
    assert len(table.games.listed()) == 99
