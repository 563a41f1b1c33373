"""What a phone can read while Streamlit starts: any page's header, a linked entry, and the start of Ask.

The pages' own functions draw it, so it is what Streamlit goes on to draw. They may use only `frame`, not `st`.
"""

from collections.abc import Mapping
from functools import partial

from referee.frame import phone, surface, url
from referee.frame.visit import FirstVisit
from referee.render.environment import render
from referee.table.cookies import keys_in
from referee.views import ask_start, browsing, header


def html(page: str, cookies: Mapping[str, str], query: Mapping[str, str]) -> str:
    """Return a page's first HTML, for the phone with these cookies. It may hold the table's rulings and books."""
    if "joined" in query and not keys_in(cookies):
        return ""  # What it is told depends on whether it keeps the cookie that comes with this page.
    visit = FirstVisit(cookies, dict(query))
    visit.draw(partial(_show, page))
    return render("first_page.html", surfaces=visit.surfaces)


def _show(page: str) -> None:
    header.show(page)
    if page == "ask":
        _show_ask()
    elif page == "rules":
        _show_rules()


def _show_ask() -> None:
    game, question = phone.game(), url.text("q")
    surface.show("question", "first_question.html", question=question, placeholder=ask_start.placeholder(game))
    if not question.strip():
        ask_start.show(game)


def _show_rules() -> None:
    entry = phone.library().entries.get(url.text("entry"))
    if not url.text("entry"):
        header.require_game("rules")
    elif entry and url.text("view", "all") == "all" and not url.text("file"):
        browsing.one_entry(entry)
