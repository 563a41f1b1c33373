from referee.asking.conversation import FORGETS_AFTER_SECONDS, Conversation


def test_the_question_before_is_the_last_one_finished_and_is_soon_forgotten():
    def typing(conversation, *texts, game="rally", now=1.0):
        for text in texts:
            conversation = conversation.typed(text, game, now).answered(text, text or None)
        return conversation

    first = typing(Conversation(), "wh", "what is a boo", "what is a boster", "what is a booster")
    assert first.before is None
    for way in (["what is a", "wh", "", "ho", "how many"], ["h", "how many"], ["how many"]):
        assert typing(first, *way).before == "what is a booster"
    assert typing(first, "how many", game="redoubt").before is None
    assert typing(first, "how many", now=2 + FORGETS_AFTER_SECONDS).before is None
