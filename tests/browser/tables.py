"""Phones and the tables that they sit at."""

from referee.table.cookies import keys_in
from referee.table.database import default_path
from referee.table.store import Table


def table_of(phone, server):
    """The phone's table, as another process would reach it."""
    key = keys_in({cookie["name"]: cookie["value"] for cookie in phone.context.cookies()})[0]
    return Table(key, server.log.parent / "data" / default_path().name)


def at_one_table(host, guest, server):
    return guest.open(f"/join/{table_of(host, server).key}")


def start_game(phone, names=None):
    """Go from any step of Setup to the game's first turn. Names can be given on the first step."""
    if names:
        phone.page.locator("textarea[name=names]").fill(names)
    return phone.tap("Play", within=".stages").tap("Start")


def wait_for(phone, words):
    """Wait, with no tap, until the page shows these words."""
    phone.page.get_by_text(words).filter(visible=True).first.wait_for()
    return phone.idle()
