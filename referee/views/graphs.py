"""The graph's three views: an entry among its neighbours, the whole game, and how two entries interact."""

from typing import Any

import streamlit as st

from referee import neighbourhood
from referee.views import inputs, phone, surface, url
from referee.views.ruling_actions import RULING_ACTIONS
from rules_kb.graph import edges_of, game_graph, interaction, positions
from rules_kb.library import Edge
from rules_kb.models import Entry, Game, Kind, LinkType

_SHAPES = {Kind.DISPUTE: ("diamond", "#d08a1d"), Kind.SETTLED: ("rect", "#5b8def")}


def _titles(entries: list[Entry]) -> dict[str, str]:
    return {entry.id: entry.title for entry in entries}


def _busiest(game: Game) -> Entry:
    rules = [entry for entry in phone.library().reference(game.id) if not entry.rules]
    return max(rules, key=lambda rule: min(len(phone.library().edges(rule.id)), neighbourhood.MOST_NEIGHBOURS))


def graph(game: Game, entry: Entry | None) -> None:
    whole = url.flag("whole")
    surface.show("graph-scope", "graph_scope.html", whole=whole, href=url.href)
    if whole:
        _whole_game(game)
        return
    entry = entry or _busiest(game)
    surface.show(
        "neighbours",
        "neighbours.html",
        RULING_ACTIONS,
        entry=entry,
        picture=neighbourhood.picture(phone.library(), entry),
        size=neighbourhood,
        edges=neighbourhood.in_order(phone.library(), entry),
        rulings=phone.rulings(),
    )


def _chart(game: Game, nodes: list[Entry], edges: list[Edge]) -> dict[str, Any]:
    places = positions(phone.library(), game.id, frozenset(node.kind for node in nodes))
    data = [
        {
            "id": node.id,
            "name": node.title,
            "x": places[node.id][0] * 300,
            "y": places[node.id][1] * 500,
            "symbol": _SHAPES.get(node.kind, ("circle", ""))[0],
            "symbolSize": 18 if len(nodes) < 70 else 12,
            "itemStyle": {"color": _SHAPES.get(node.kind, ("", "#3a9f7b"))[1]},
        }
        for node in nodes
    ]
    series = {
        "type": "graph",
        "layout": "none",
        "roam": True,
        "preserveAspect": True,
        "nodeScaleRatio": 0.05,
        "selectedMode": "single",
        **{"left": 36, "right": 36, "top": 14, "bottom": 46},
        "label": {"show": True, "position": "bottom", "fontSize": 11, "width": 76, "overflow": "break"},
        "labelLayout": {"hideOverlap": True},
        "edgeSymbol": ["none", "arrow"],
        "edgeSymbolSize": 7,
        "lineStyle": {"color": "#8a938d", "opacity": 0.5, "curveness": 0.15},
        "data": data,
        "links": [{"source": edge.source, "target": edge.target, "select": {"disabled": True}} for edge in edges],
    }
    return {"animation": False, "tooltip": {"show": False}, "series": [series]}


def _whole_game(game: Game) -> None:
    entries = phone.library().of_game(game.id)
    kinds = {entry.kind.value: entry.kind.label for entry in entries}
    used = {edge.type for entry in entries for edge in phone.library().edges(entry.id)}
    types = {each.value: each.value.capitalize() for each in LinkType if each in used}
    with st.expander("Filter by kind and link type"):
        shown_kinds = inputs.choices(
            "Kinds", "kinds", kinds, dict.fromkeys(e.kind.value for e in phone.library().reference(game.id))
        )
        shown_types = inputs.choices("Link types", "types", types, types)
    shown = game_graph(
        phone.library(), game.id, [Kind(kind) for kind in shown_kinds], [LinkType(t) for t in shown_types]
    )
    nodes, edges = [phone.library()[node] for node in shown], edges_of(shown)
    if nodes:
        key = f"chart-{game.id}-{','.join(shown_kinds)}-{','.join(shown_types)}"
        st.echarts_chart(
            _chart(game, nodes, edges),
            height=540,
            key=key,
            on_select=lambda: _recentre(key, nodes),
            alt=f"The links between {game.name}'s rules, which are also listed below",
        )
    surface.show("all-links", "all_links.html", nodes=nodes, edges=edges)


def _recentre(key: str, nodes: list[Entry]) -> None:
    for selected in st.session_state[key]["selection"]["selected"]:
        if selected.get("data_type") != "edge" and (tapped := selected["data_indices"]) and tapped[0] < len(nodes):
            url.put(entry=nodes[tapped[0]].id, whole=None)


def pair(game: Game) -> None:
    titles = _titles(sorted(phone.library().reference(game.id), key=lambda entry: entry.title))
    pairs = [entry.pair for entry in phone.library().disputes(game.id) if entry.pair and set(entry.pair) <= set(titles)]
    powers_first = sorted(pairs, key=lambda both: any(phone.library()[each].kind is not Kind.POWER for each in both))
    one, other = powers_first[0] if pairs else (min(titles), max(titles))
    first = inputs.select("How does this…", "first", titles, one)
    second = inputs.select("…interact with this?", "second", titles, other)
    try:
        found = interaction(phone.library(), first, second)
    except ValueError as error:
        surface.notice("pair", str(error))
    else:
        surface.show(
            "pair", "pair.html", RULING_ACTIONS, found=found, first=first, second=second, rulings=phone.rulings()
        )
