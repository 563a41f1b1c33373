"""The tools that list, search and read. Each runs an op, and keeps what an assistant needs of its reply."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from referee.api import ops
from referee.api.assistant.compact import filled
from referee.api.caller import Caller
from referee.api.entries import OneEntry
from referee.api.fields import Json
from referee.shelf import catalogue
from referee.table.shown_rulings import shown
from rules_kb.models import Entry, Standing

_RESULTS_WITH_AN_ANSWER, _RESULTS_WITHOUT = 4, 8
_SENTENCES_AROUND = 15
_PASSAGE_ID = re.compile(r"[\w-]+\.(?P<file>[0-9a-f]+)\.(?P<start>[0-9]{1,7})")
_ADVICE = {
    "unsure": "The search is unsure, so no result is the answer yet. Use one only if its own words decide the "
    "question. If none does, ask again in the game's own terms, or say that you could not find it.",
    "not-found": "The search found no answer. Use a result only if its own words decide the question. Otherwise "
    "ask again in the game's own terms, or say that you could not find it, which is not that the rulebook is silent.",
    "nearest-passage": "These are the nearest passages, and nobody has checked that they answer the question. "
    "Quote one only if its own words decide it. Otherwise say that you could not find it.",
    "table-ruling": "The table has ruled on a question like this. That decides it only if it is the same question.",
    "guess": "The position was not wholly read, so its result is only a guess. Do not pass it on as it is: give the "
    "position to run_calculator, or have the user confirm what was read.",
    "needs": "One input is missing. Ask the user for it, and search again with it in the question.",
}


def list_games(fields: Mapping[str, Any], caller: Caller) -> Json:
    reply = ops.run("games", fields, caller)
    games = [
        filled(
            id=game["id"],
            name=game["name"],
            about=game["blurb"],
            players=game["players"],
            rulebook_only=game["book"] or None,
            calculators={each["op"]: each["title"] for each in game["calculators"]},
        )
        for game in reply["games"]
    ]
    return filled(games=games, follows_a_table=reply["follows_a_table"], tonight=reply["tonight"])


def _ruling(ruling: Json | None) -> Json | None:
    if ruling is None:
        return None
    return filled(question=ruling["question"], text=ruling["text"], this_game_only=ruling["this_game_only"] or None)


def _result(result: Json, text: str, caller: Caller) -> Json:
    """Return a search result. Its words are left out if `text` has them already."""
    ruling = caller.rulings.get(result["id"])
    is_in_text = " ".join(result["answer"].split()) in text
    return filled(
        id=result["id"],
        title=result["title"],
        standing=result["standing"],
        says=None if is_in_text else result["answer"],
        page=result["page"],
        table_ruling=ruling.text if ruling else None,
    )


def _verdict(part: Json) -> str:
    """Return how far a part can be trusted. Ask's verdict does not tell a guess, a ruling or a passage apart."""
    if part["guess"]:
        return "guess"
    if part["needs"] and not part["covered"]:
        return "needs"
    is_passage = bool(part["results"]) and part["results"][0]["standing"] == "passage"
    if part["worked"] or (part["covered"] and not is_passage):
        return "answer"
    if part["rulings"]:
        return "table-ruling"
    return "nearest-passage" if part["covered"] else str(part["verdict"])


def _part(part: Json, text: str, caller: Caller) -> Json:
    results, verdict, position = part["results"], _verdict(part), part["worked"] or part["guess"]
    if part["worked"]:
        results = [each for each in results if each["id"] in part["worked"]["rules"]]
    most = _RESULTS_WITH_AN_ANSWER if verdict == "answer" else _RESULTS_WITHOUT
    return filled(
        verdict=verdict,
        advice=_ADVICE.get(verdict),
        results=[_result(each, text, caller) for each in results[:most]],
        calculator=(position and position["op"]) or part["calculator"],
    )


def search_rules(fields: Mapping[str, Any], caller: Caller) -> Json:
    reply = ops.run("ask", fields, caller)
    parts = [_part(part, reply["text"], caller) for part in reply["parts"]]
    return {"text": reply["text"], **parts[0]} if len(parts) == 1 else {"text": reply["text"], "parts": parts}


def _around_passage(passage_id: str, caller: Caller) -> Json | None:
    """Return the sentences on each side of a book's passage, within its section, or None if there is none such."""
    named = _PASSAGE_ID.fullmatch(passage_id)
    file = next((each for each in catalogue.files(caller.table_id) if named and each.id == named["file"]), None)
    if named is None or file is None:
        return None
    text, at = catalogue.sentences_of(file), int(named["start"])
    if at >= len(text.sentences):
        return None
    section = text.sections[text.section_at(at)]
    start, stop = max(section.start, at - _SENTENCES_AROUND), min(section.stop, at + 2 * _SENTENCES_AROUND)
    return filled(
        title=section.title,
        standing="passage",
        source=file.name,
        page=text.sentences[at].page,
        text=text.quote(start, stop),
        is_whole_section=(start, stop) == (section.start, section.stop),
    )


def _readings(entry: Json) -> list[Json]:
    is_open = entry["standing"] != Standing.RULEBOOK
    first, others = ("our suggestion, not a rule", "another reading") if is_open else ("as printed", "house variant")
    return [{**each, "is": others if place else first} for place, each in enumerate(entry["readings"])]


def _as_printed(table: Json) -> list[list[object]]:
    """Return a table's headings and then its rows, without the keys that only calculators read."""
    columns = table["columns"]
    return [list(columns.values()), *([row.get(key) for key in columns] for row in table["rows"])]


def _point(point: Entry, caller: Caller) -> Json:
    ruling = caller.rulings.get(point.id)
    return filled(id=point.id, title=point.title, table_ruling=ruling.text if ruling else None)


def read_entry(fields: Mapping[str, Any], caller: Caller) -> Json:
    if passage := _around_passage(OneEntry.model_validate(fields).id, caller):
        return passage
    entry, library = ops.run("entry", fields, caller), caller.library()
    points = [each for each in library.disputes(library[entry["id"]].game) if entry["id"] in each.rules]
    return filled(
        title=entry["title"],
        table_ruling=_ruling(entry["ruling"]),
        standing=entry["standing"],
        answer=entry["answer"],
        text=entry["text"],
        table=_as_printed(entry["table"]) if "table" in entry else None,
        readings=_readings(entry),
        our_reasoning=entry.get("reason"),
        source=entry["source"],
        printed=entry["printed"],
        disputes=[_point(point, caller) for point in points if point.is_open or point.id in caller.rulings],
        links=[f"{link['type']} {link['to']}" for link in entry["links"]],
    )


def outline_game(fields: Mapping[str, Any], caller: Caller) -> Json:
    game = caller.game(ops.Lesson.model_validate(fields).game)
    cards: list[Json] = []
    with suppress(ValueError):  # A game with no lesson may still have open points and rulings.
        cards = ops.run("lesson", fields, caller)["cards"]
    return filled(
        name=game.name,
        about=game.blurb,
        how_to_play=[filled(title=card["title"], text=card["text"], page=card.get("page")) for card in cards],
        table_rulings=[_ruling(shown(each).model_dump()) for each in caller.rulings.values() if each.game == game.id],
        open_points={each.id: each.title for each in caller.library().disputes(game.id) if each.is_open},
    )
