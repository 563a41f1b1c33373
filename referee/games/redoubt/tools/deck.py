"""The deck, and the odds of the deal. A player's own hand stays in this phone's session: in no link, and not saved."""

from collections import Counter

import streamlit as st

from calculators.redoubt.catalogue import DECK
from calculators.redoubt.deck import Card, cards_each, full_deck
from referee.frame.surface import Fields
from referee.views.tools.tool_page import ToolPage

_HAND = "redoubt-hand"


def _hand() -> list[Card]:
    hand: list[Card] = st.session_state.setdefault(_HAND, [])
    return hand


def _take(fields: Fields) -> str:
    if len(_hand()) < cards_each():
        _hand().append(Card.model_validate({"character": fields.get("character"), "red": fields.get("red") == "1"}))
    return ""


def _forget(_: Fields) -> str:
    _hand().clear()
    return ""


def show(page: ToolPage) -> None:
    hand, players = _hand(), page.form["players"]
    whole = len(hand) == cards_each()
    page.is_private = whole
    deck = page.run(DECK, **page.fields, hand=hand if whole else None)
    page.form.control("players")
    if players:
        page.actions |= {"take": _take, "forget": _forget}
        cards = full_deck(players)
        left = () if whole else cards - Counter(hand)
        page.form.add("redoubt/tools/own_hand.html", hand=hand, size=cards_each(), deck=cards, left=left)
    if deck:
        page.figure("redoubt/tools/deck.html", deck=deck, own=whole)
