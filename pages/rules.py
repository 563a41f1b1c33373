"""Rules: a game's lesson, reference, summary, disputes and graph, or one entry by its permanent link."""

from calculators.core.inputs import quoted
from referee.frame import phone, surface, url
from referee.views import browsing, header

VIEWS = {
    "learn": "Learn",
    "all": "All rules",
    "summary": "Summary",
    "disputes": "Disputes",
    "graph": "Graph",
    "pair": "Interact",
}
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
view = url.choice("view", VIEWS, "all")
if game.book or url.text("file"):
    from referee.views.books import contents  # Late, as only a book needs the code that draws its pages.

    contents.show(game)
elif entry and view == "all":
    browsing.one_entry(entry)
else:
    surface.show("rules-tabs", "rules_tabs.html", game=game, views=VIEWS, chosen=view)
    if view in ("graph", "pair"):
        from referee.views import graphs  # Late, as only these two views need networkx.

        if view == "graph":
            graphs.graph(game, entry)
        else:
            graphs.pair(game)
    else:
        PLAIN_VIEWS[view](game)
