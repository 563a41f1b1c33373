"""The graph's three views: an entry among its neighbours, a map of the game's topics, and how two entries interact."""

from referee.frame import layout, phone, surface, url
from referee.render import neighbourhood, topics
from referee.views.ruling_actions import RULING_ACTIONS
from rules_kb.graph import edges_of, game_graph, interaction, pair_answer
from rules_kb.models import Entry, Game, Kind, LinkType


def _titles(entries: list[Entry]) -> dict[str, str]:
    return {entry.id: entry.title for entry in entries}


def _well_linked(game: Game) -> Entry:
    """Return a rule with links both ways, and so few above it that a phone shows it at once. Terms come last."""
    library = phone.library()

    def fit(rule: Entry) -> int:
        drawn = neighbourhood.in_order(library, rule)[: neighbourhood.MOST_NEIGHBOURS]
        outgoing = sum(edge.source == rule.id for edge in drawn)
        return min(outgoing, 4) - abs(len(drawn) - outgoing - 4) - (10 if rule.rules else 0)

    return max(library.reference(game.id), key=fit)


def _show_views(game: Game, chosen: str) -> None:
    has_pairs = len(phone.library().reference(game.id)) > 1
    surface.show("graph-scope", "graph_scope.html", chosen=chosen, has_pairs=has_pairs, href=url.href)


def graph(game: Game, entry: Entry | None) -> None:
    if not phone.library().reference(game.id):
        surface.notice("graph", f"{game.name} has no rules to draw.")
        return
    whole = url.flag("whole")
    _show_views(game, "whole" if whole else "entry")
    if whole:
        _whole_game(game)
        return
    entry = entry or _well_linked(game)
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


def _whole_game(game: Game) -> None:
    library = phone.library()
    entries = library.of_game(game.id)
    kinds = {entry.kind.value: entry.kind.label for entry in entries}
    used = {edge.type for entry in entries for edge in library.edges(entry.id)}
    types = {each.value: each.value.capitalize() for each in LinkType if each in used}
    shown_kinds = url.choices("kinds", kinds, dict.fromkeys(entry.kind.value for entry in library.reference(game.id)))
    shown_types = url.choices("types", types, types)
    shown = game_graph(library, game.id, [Kind(kind) for kind in shown_kinds], [LinkType(t) for t in shown_types])
    edges, found = edges_of(shown), topics.topics_of(library, game, [library[node] for node in shown])
    by_id = {topic.id: topic for topic in found}
    surface.show(
        "topics",
        "topics.html",
        topics=found,
        bonds=topics.bonds(found, edges),
        row=topics.ROW,
        chosen=by_id.get(url.choice("topic", by_id, "")),
        edges=edges,
        filters=[("Kinds", "kinds", kinds, shown_kinds), ("Link types", "types", types, shown_types)],
        href=url.href,
    )


def pair(game: Game) -> None:
    titles = _titles(sorted(phone.library().reference(game.id), key=lambda entry: entry.title))
    if not titles:
        surface.notice("pair", f"{game.name} has no rules to compare.")
        return
    _show_views(game, "pair")
    pairs = [entry.pair for entry in phone.library().disputes(game.id) if entry.pair and set(entry.pair) <= set(titles)]
    powers_first = sorted(pairs, key=lambda both: any(phone.library()[each].kind is not Kind.POWER for each in both))
    one, other = powers_first[0] if pairs else (min(titles), max(titles))
    first, second = url.choice("first", titles, one), url.choice("second", titles, other)
    choosing, answering = layout.columns()
    with choosing:
        surface.show("pair-picker", "pair_picker.html", options=titles, first=first, second=second)
    with answering:
        _interaction(first, second)


def _interaction(first: str, second: str) -> None:
    try:
        found = interaction(phone.library(), first, second)
    except ValueError as error:
        surface.notice("pair", str(error))
    else:
        surface.show(
            "pair",
            "pair.html",
            RULING_ACTIONS,
            found=found,
            said=pair_answer(phone.library(), first, second),
            first=first,
            second=second,
            rulings=phone.rulings(),
        )
