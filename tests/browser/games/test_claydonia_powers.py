import pytest

pytestmark = pytest.mark.browser


def test_a_charge_is_tapped_out_and_reopened_from_its_link(phone, new_phone, server):
    phone.open("/tools?game=claydonia").tap("Powers").tap("Charge")
    assert "fall short" in phone.tap("6 hand-spans").result()
    assert "deal 5d6" in phone.tap("3 hand-spans").tap("½ span").result()
    phone.tap(phone.page.locator("button[data-act=adopt][data-reading=nearest]"))
    assert "deal 6d6" in phone.result()
    assert new_phone(server).open(phone.page.url).result() == phone.result()
    assert phone.flaws() == []


def test_a_failed_teleport_is_read_off_the_compass(phone):
    phone.open("/tools?game=claydonia&tool=teleport").tap("To travel").tap("4").tap("7: west")
    assert "1d6 hand-spans west" in phone.reload().result()
    assert phone.flaws() == []


def test_junk_in_a_link_gets_a_notice(phone):
    phone.open("/tools?game=claydonia&tool=bowl&spans=-4&with=wings")
    assert phone.page.locator(".notice").count() == 2
    assert "3d6 + appearance" in phone.result()
