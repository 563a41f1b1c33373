"""What **Keep as our answer** does: it makes a passage the table's ruling on a question."""

from referee.asking.find.passages import Quote
from referee.frame import phone
from referee.frame.surface import Action, Fields
from referee.shelf import catalogue
from referee.table import rulings
from referee.views.ruling_actions import seen_in
from rules_kb.books.passages import Passage

_CHANGED = "The book has changed since that was shown, so nothing was kept. Ask again."


def _quote(fields: Fields) -> Quote:
    """Return the passage that a tap names. Raises `ValueError` unless it still has the words that the phone showed."""
    file = catalogue.file(phone.table_id(), fields.get("file", ""))
    text, places = catalogue.sentences_of(file), fields.get("at", "").split(",")
    if len(places) != 3 or not all(map(str.isdecimal, places)):
        raise ValueError(_CHANGED)
    start, stop, deciding = map(int, places)
    quote = Quote(file, text, Passage(start, stop, deciding, 1.0))
    if not start <= deciding < stop <= len(text.sentences) or quote.words.split() != fields.get("words", "").split():
        raise ValueError(_CHANGED)
    return quote


def _keep(fields: Fields) -> str:
    quote = _quote(fields)
    source = ", ".join(filter(None, [quote.file.name, quote.headings, f"page {quote.page}" if quote.page else ""]))
    marked = quote.text.quote(quote.lead.start, quote.lead.stop)
    ruling = rulings.kept_passage(quote.file.game, fields.get("question", ""), quote.words, marked, source)
    shown = phone.table().rulings().get(fields.get("id", ""))
    if shown and shown.subject == ruling.subject and not shown.dispute:
        phone.table().save(ruling.model_copy(update={"id": shown.id}), seen=seen_in(fields), once=fields.get("event"))
        return "Kept as your table's answer. It replaces an earlier one, which its history shows."
    phone.table().add(ruling, once=fields.get("event"))
    return "Kept as your table's answer to that question."


KEEPING_ACTIONS: dict[str, Action] = {"keep-passage": _keep}
