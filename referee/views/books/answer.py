"""A book's answer on the Ask page."""

from referee.books import asking, links
from referee.views import phone, surface
from referee.views.books.whose import owner
from referee.views.ruling_actions import RULING_ACTIONS
from rules_kb.models import Game


def show_answer(question: str, game: Game) -> None:
    try:
        answer = asking.ask(question, game, owner(), rulings=phone.rulings().values(), wait=False)
    except ValueError as error:
        surface.show("answer", "notice.html", text=str(error))
    else:
        surface.show("answer", "books/answer.html", RULING_ACTIONS, answer=answer, game=game, book_links=links)
