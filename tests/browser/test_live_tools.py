"""A shared link is one scenario on any phone, and a calculator that names a player or monster shows it as it is."""

import time
from uuid import uuid4

import pytest

from calculators.claydonia.tonight import state as clay
from calculators.clockdown.tonight import state as clock
from calculators.replay import replay
from calculators.singularity.tonight.state import Collected
from calculators.tonight.events import Seat, started
from tests.browser.tables import at_one_table, table_of, wait_for

pytestmark = pytest.mark.browser

NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve", "Flo"]
BLOB = clay.Body(name="Blob", hp=50, attacks=[{"size": "large"}, {"size": "large"}])
FANG = clay.Body(name="Fang", hp=50, attacks=[{"size": "small"}])
CLAY = "/tools?game=claydonia&tool="


class Evening:
    """Ann's phone and Bob's at one table, whose games a third phone keeps."""

    def __init__(self, ann, bob, games):
        self.ann, self.bob, self._games = ann, bob, games

    def start(self, game, seats, *events, mode=None):
        self._key = uuid4().hex
        self._games.append(self._key, started(self._key, game, seats, mode=mode, at=time.time()))
        self.note(*events)

    def note(self, *events):
        for event in events:
            self._games.append(self._key, event.stored() | {"id": uuid4().hex})

    @property
    def state(self):
        return replay(self._games.get(self._key).events).state


@pytest.fixture
def evening(phone, new_phone, server):
    guest = new_phone(server)
    for each, name in ((phone, "Ann"), (guest, "Bob")):
        each.context.add_cookies([{"name": "referee_me", "value": name, "url": server.url}])
    at_one_table(phone.open("/tonight"), guest, server)
    return Evening(phone, guest, table_of(phone, server).games)


def shared(phone):
    """The link that the Share button hands over."""
    phone.page.evaluate("() => { navigator.share = async ({url}) => { window.sharedLink = url; }; }")
    return phone.tap(phone.page.locator(".result .share")).page.evaluate("sharedLink")


def tag(phone):
    return "".join(phone.page.locator(".result .tag").all_text_contents())


def chosen(phone, label):
    return phone.page.get_by_label(label, exact=True).locator("option:checked").inner_text()


def has_keypad(phone):
    return phone.page.locator(".tonight-keypad").count() == 1


def test_an_untouched_link_is_its_senders_scenario_on_any_phone_and_later(evening):
    ann, bob = evening.ann, evening.bob
    evening.start("claydonia", NAMES[:2], clay.Entered(fighter=0, body=BLOB), clay.Entered(fighter=1, body=FANG))
    sent, link, address = ann.visit(f"{CLAY}duel").result(), shared(ann), ann.page.url
    assert sent.startswith("Blob wins") and bob.visit(f"{CLAY}duel").result().startswith("Fang wins")
    assert (bob.open(address).result(), chosen(bob, "First")) == (sent, "Ann's Blob")
    evening.note(clay.Damage(fighter=0, amount=35))
    assert wait_for(bob, "Blob has 15 HP").result() == wait_for(ann, "Blob has 15 HP").result()
    assert (chosen(bob.tap("Swap turns"), "First"), tag(bob)) == ("Bob's Fang", "")
    assert (ann.open(link).result(), tag(ann), chosen(ann, "First")) == (sent, "Differs from tonight's game", "Choose")

    seats = [Seat(name=name, colours=[colour]) for name, colour in zip(NAMES, ["red", "blue", "green"], strict=False)]
    evening.start("rally", seats, mode="free-for-all")
    sent = ann.visit("/tools?game=rally&tool=midnight").result()
    assert "Red" in sent and bob.open(ann.page.url).result() == sent

    example = ann.visit("/tools?game=clockdown").result(), ann.page.url
    evening.start("clockdown", NAMES)
    address = wait_for(ann, "Ann is adjacent to Bob and Flo").page.url
    evening.note(clock.Passed(to=3))
    wait_for(ann, "Dee is adjacent")
    assert bob.open(address).result().startswith("Ann is adjacent to Bob and Flo")
    evening.note(clock.Broke(seat=1, broken=True))
    wait_for(bob, "Ann is adjacent to Cy and Flo")
    assert bob.open(example[1]).result() == example[0]


def test_a_chosen_target_is_followed_until_it_dies_and_not_into_the_next_game(evening):
    ann = evening.ann
    evening.start("claydonia", NAMES[:3], clay.Entered(fighter=0, body=BLOB))
    assert "on 50 HP" in ann.visit(f"{CLAY}attack").select("Target", "Cy's monster").tap("Poison").result()
    evening.note(clay.Damage(fighter=2, amount=35))
    assert (tag(wait_for(ann, "a target on 15 HP")), chosen(ann, "Target")) == ("", "Cy's monster")
    assert ann.reload().page.get_by_label("Poison", exact=True).is_checked()
    evening.note(clay.Damage(fighter=2, amount=15))
    assert not has_keypad(wait_for(ann, "Cy's monster is dead."))
    evening.start("claydonia", NAMES[:3], clay.Entered(fighter=0, body=FANG), clay.Damage(fighter=1, amount=47))
    assert chosen(wait_for(ann, "a target on 3 HP"), "Target") == "Bob's monster"


def test_a_half_is_asked_for_its_attacks_and_keeps_its_hit_points_in_a_body_of_its_own(evening):
    ann = evening.ann
    bodies = clay.Entered(fighter=0, body=BLOB), clay.Entered(fighter=1, body=FANG)
    evening.start("claydonia", NAMES[:2], *bodies, clay.Damage(fighter=0, amount=21), clay.Divided(fighter=0))
    assert ann.visit(f"{CLAY}attack").result() == "Still needed: attacks."
    assert ann.visit(f"{CLAY}duel").result() == "Still needed: the attacks of Ann's Blob (1)."
    ann.visit("/tonight?game=claydonia&pick=2").tap(ann.page.locator("[data-keep=monster] summary")).tap("Build one")
    ann.type("Its name", "Bit").tap("Keep")
    wait_for(ann, "Ann's Bit (2) entered the arena on 14 HP.")


def test_a_built_monster_goes_to_its_own_seat_and_replaces_none_unasked(evening):
    ann, bob = evening.ann, evening.bob
    evening.start("claydonia", NAMES[:3])
    for phone, name in ((ann, "Blob"), (bob, "Fang")):
        phone.visit(f"{CLAY}monster&who=2").tap("Start empty").type("Legs", 2).type("Its name", name)
    wait_for(ann.tap("Keep"), "Cy's Blob entered")
    assert "Cy's Blob" in bob.tap("Keep").text(".tonight-question")
    assert [each.body and each.body.name for each in evening.state.fighters] == [None, None, "Blob"]
    wait_for(bob.tap("Yes, note it"), "Cy's Fang entered")


def test_a_charge_that_falls_short_is_counted_and_deals_nothing(evening):
    ann = evening.ann
    evening.start("claydonia", NAMES[:2], clay.Entered(fighter=0, body=BLOB))
    assert has_keypad(ann.visit(f"{CLAY}charge").tap(ann.page.locator("a[href*='spans=2']")))
    assert not has_keypad(ann.tap(ann.page.locator("a[href*='spans=6']")))
    evening.note(clay.Revealed(fighter=0, power=clay.CHARGE))
    wait_for(wait_for(ann, "missed with").tap("Apply to tonight's game"), "Charge waits for round 3")


def test_a_losing_capture_is_logged_and_its_captor_is_no_winner(evening):
    ann = evening.ann
    evening.start("clockdown", NAMES, clock.Failed(seat=0, side="red"))
    assert ann.visit("/tools?game=clockdown&tool=capture").tap("A Red player").tap("Anyone else").result()[:4] == "Blue"
    ann.tap(ann.page.locator(".tonight-offer button"))
    assert "Bob failed a capture for Red." in ann.text(".tonight-last")
    assert ann.tap("Record the result").page.locator(".tonight-result bdi").all_inner_texts() == NAMES[2:]


def test_a_move_knows_that_this_phones_player_is_out(evening):
    evening.start("singularity", NAMES[:3])
    ann = evening.ann.visit("/tools?game=singularity&tool=move").tap("Theirs").tap("Forwards")
    ann.tap(ann.page.locator(".dice a").nth(2))
    evening.note(Collected(by=1, owner=0, pieces=2))
    ann.tap("Plain").page.wait_for_url("**out=1**")
    assert "out=1" in ann.tap("Green").page.url
    assert evening.bob.open(shared(ann)).result() == ann.result()


def test_the_builders_power_stays_on_its_phone(evening):
    ann, bob = evening.ann, evening.bob
    own = ann.visit(f"{CLAY}monster&legs=2&limbs=large:sharp&missiles=").select("Power", "Poison").result()
    assert "for 4d6" in own
    for link in (shared(ann), ann.page.url):
        assert "poison" not in link
        assert "for 3d6" in bob.open(link).result() and chosen(bob, "Power") == "Not chosen yet"
    assert ann.reload().result() == own
    assert "Average damage 3.9" in ann.tap("Its attack odds").result() and "poison" not in ann.page.url
    assert "Average damage 2.9" in bob.open(shared(ann)).result()
    assert chosen(bob.open(f"{CLAY}monster&power=flight&wings=3"), "Power") == "Flight"
    assert "flies 9" in bob.result() and "flight" not in bob.page.url and "wings" not in bob.page.url
