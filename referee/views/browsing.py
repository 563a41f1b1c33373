"""Browsing the reference: its lesson, all of it, its summary, its disputes, or one entry."""

from referee.frame import phone, surface, url
from referee.render import links
from referee.views import downloads
from referee.views.ruling_actions import RULING_ACTIONS
from referee.views.shared_readings import SharedReadings
from rules_kb.models import Entry, Game

_DISPUTES_IN_VIEW = 5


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
    entries, rulings = phone.library().of_game(game.id), phone.rulings()
    ruled = [entry for entry in entries if entry.id in rulings]
    # Those that can decide a game are worth agreeing beforehand, so they lead among the equally likely.
    decisive = {agreement.dispute for agreement in game.agree}
    open_points = [entry for entry in phone.library().disputes(game.id) if entry.is_open and entry.id not in rulings]
    open_points.sort(key=lambda entry: (entry.likelihood and entry.likelihood.rank, entry.id not in decisive))
    surface.show(
        "disputes",
        "disputes.html",
        likeliest=open_points[:_DISPUTES_IN_VIEW],
        others=open_points[_DISPUTES_IN_VIEW:],
        ruled=ruled,
        settled=[entry for entry in entries if entry.is_point and not entry.is_open and entry.id not in rulings],
        rulings=rulings,
    )


def after_the_lesson(game: Game) -> str:
    """Return the step of Setup from which the lesson was opened, or else Setup, which goes on to a game in progress."""
    if url.text("step"):
        return links.page("setup", game=game.id, step=url.text("step"))
    return links.page("setup", game=game.id, resume=1)


def learn(game: Game) -> None:
    number = url.number("card", 1, 1, len(game.lesson))
    surface.show("learn", "learn.html", game=game, number=number, href=url.href, onward=after_the_lesson(game))
