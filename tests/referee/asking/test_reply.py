"""One reply for checked games and books, which its own schema describes."""

import jsonschema

from referee.api import ops
from referee.asking.reply import Reply
from tests import making_books


def keys_of(reply):
    return list(reply), list(reply["parts"][0]), list(reply["results"][0])


def test_a_book_and_a_checked_game_give_the_same_keys(by_words, add):
    book = add("bay.txt", making_books.plain()).game.id
    asked = [(book, "what does the whirlpool do"), ("rally", "im on 22 and play a 3"), ("rally", "how many wanderers")]
    of_book, worked, needing = replies = [ops.run("ask", {"game": game, "q": q}) for game, q in asked]
    assert keys_of(of_book) == keys_of(worked)
    assert (of_book["search"], of_book["q"], of_book["results"][0]["standing"]) == ("words", asked[0][1], "passage")
    assert worked["worked"]["op"] == "rally.move" and needing["needs"]["choices"]
    for reply in replies:
        jsonschema.validate(reply, Reply.model_json_schema(mode="serialization"))


def test_every_key_is_described():
    schema = Reply.model_json_schema(mode="serialization")
    ours = [schema, *(model for name, model in schema["$defs"].items() if name != "Reading")]
    keys = [(key, field) for model in ours for key, field in model.get("properties", {}).items()]
    assert len(keys) > 40
    assert [key for key, field in keys if not field.get("description")] == []
