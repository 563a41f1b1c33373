"""Rules: a game's lesson, reference, summary, disputes and graph, or one entry by its permanent link."""

from calculators.core.inputs import quoted
from referee.frame import phone, surface, url
from referee.views import browsing, header, tabs

PLAIN_VIEWS = {
    "learn": browsing.learn,
    "all": browsing.reference,
    "summary": browsing.summary,
    "disputes": browsing.disputes,
}

entry = phone.library().entries.get(url.text("entry"))
if url.text("entry") and entry is None:
    surface.notice("entry", f"There is no entry {quoted(url.text('entry'))}. Look for it below, or try Ask.")
game = header.require_game("rules")
views, view = tabs.under_rules(game), url.choice("view", tabs.RULES_VIEWS, "all")
if tabs.RULES_VIEWS[view] not in views:  # It was kept from another game.
    view = "all"
is_one_place = bool(url.text("file") or (entry and view == "all"))
if len(views) > 1 and not is_one_place:
    surface.show("rules-tabs", "rules_tabs.html", game=game, views=views, chosen=tabs.RULES_VIEWS[view])
if game.book or url.text("file"):
    from referee.views.books import contents, lesson  # Late, as only a book needs the code that draws its pages.

    if view == "learn" and not is_one_place:
        lesson.show(game)
    else:
        contents.show(game)
elif entry and view == "all":
    browsing.one_entry(entry)
elif view in ("graph", "pair"):
    from referee.views import graphs  # Late, as only these two views need networkx.

    if view == "graph":
        graphs.graph(game, entry)
    else:
        graphs.pair(game)
else:
    PLAIN_VIEWS[view](game)
