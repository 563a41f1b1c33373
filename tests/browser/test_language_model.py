"""Ask with a language model, which is a stand-in on loopback."""

from tests.browser.serving import Server
from tests.browser.tables import wait_for
from tests.stand_in import StandIn, choice

QUESTION = "how many times may i jump on someone"
SETTINGS = {"REFEREE_SEARCH": "words", "REFEREE_LLM_SECONDS": "300"}


def test_the_closest_rules_show_until_the_model_has_chosen_or_failed(new_phone, tmp_path):
    with StandIn() as llm, Server(tmp_path, env=llm.settings | SETTINGS) as server:
        phone, other = new_phone(server), new_phone(server)
        phone.open("/?game=claydonia")
        assert f"Questions are sent to a language model at {llm.server}" in phone.text()

        llm.chooses(choice("stomp"))
        llm.may_reply.clear()
        phone.page.get_by_label("Your question").fill(QUESTION)
        assert llm.was_asked.wait(60)
        wait_for(phone, "Asking the language model")
        assert phone.page.locator(".unsure a").count() and not phone.page.locator("article.card").count()
        other.open("/?game=claydonia&q=charge")
        wait_for(other, "The rulebook says")

        llm.may_reply.set()
        wait_for(phone, "A language model helped")
        assert "Stomp" in phone.text("article.card")
        phone.reload()
        wait_for(phone, "A language model helped")
        assert [sent.user for sent in llm.sent] == [f'Message: "{QUESTION}"']

        llm.reply = 429
        phone.page.get_by_label("Your question").fill("my monster has 4 legs, how far does it walk")
        wait_for(phone, "Answered without the language model")
        assert "3 hand-spans" in phone.text("article.worked") and len(llm.sent) == 2
    assert "Traceback" not in server.output(), server.output()
