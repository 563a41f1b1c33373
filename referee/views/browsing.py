"""Reading the reference: all of it, its summary, its disputes, or one entry."""

from referee.views import downloads, phone, surface, url
from referee.views.ruling_actions import RULING_ACTIONS
from referee.views.shared_readings import SharedReadings
from rules_kb.models import Entry, Game, Kind


def one_entry(entry: Entry) -> None:
    if entry.readings:
        SharedReadings(entry.game).publish([entry.id])
    surface.show("entry", "entry_page.html", RULING_ACTIONS, entry=entry, rulings=phone.rulings())


def reference(game: Game) -> None:
    entries = phone.library().reference(game.id)
    kinds = {"all": "All"} | {entry.kind.value: entry.kind.label for entry in entries}
    kind = url.choice("kind", kinds, "all")
    shown = [entry for entry in entries if kind in ("all", entry.kind)]
    surface.show("reference", "reference.html", game=game, kinds=kinds, chosen=kind, entries=shown, href=url.href)


def summary(game: Game) -> None:
    surface.show("summary", "summary.html", game=game)
    if ruled := [ruling for ruling in phone.rulings().values() if ruling.game == game.id]:
        surface.show("summary-rulings", "summary_rulings.html", rulings=ruled)
    downloads.player_aid(game)


def disputes(game: Game) -> None:
    settled = [entry for entry in phone.library().of_game(game.id) if entry.kind is Kind.SETTLED]
    surface.show(
        "disputes",
        "disputes.html",
        disputes=phone.library().disputes(game.id),
        settled=settled,
        rulings=phone.rulings(),
    )
