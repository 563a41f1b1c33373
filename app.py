"""Navigation and start-up. Run it with `referee`, or with `streamlit run app.py`."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import streamlit as st
from starlette.middleware import Middleware

from referee.api import http
from referee.frame import adapter
from referee.render import network
from referee.server import (
    assets,
    compressed,
    file_routes,
    health,
    hosts,
    joining,
    listening,
    live,
    routes,
    shell,
    staying_up,
    warm_up,
)
from referee.server.app_page import AppPage

PAGES = Path(__file__).parent / "pages"
ADDRESS, PORT = st.get_option("server.address"), st.get_option("server.port")
staying_up.allow_more_open_files()
network.serve_at(ADDRESS, PORT, st.get_option("server.baseUrlPath"))
ROUTES = routes.under(
    network.base_path(),
    [*assets.ROUTES, *joining.ROUTES, *live.ROUTES, *shell.ROUTES, *health.ROUTES, *http.ROUTES, *file_routes.ROUTES],
)


def main() -> None:
    from referee.views import header  # Late, so that the server listens while `warm_up` loads this.

    # Without an emoji icon set first, the browser fetches a favicon from outside.
    st.set_page_config(page_title="Table Referee", page_icon="🎲", layout="centered")
    pages = [st.Page(PAGES / f"{name}.py", title=title, default=name == "ask") for name, title in header.TITLES.items()]
    page = st.navigation(pages, position="hidden")
    header.show(page.url_path or "ask")
    page.run()


def apologise(error: Exception) -> bool:
    """Show a player a way on after an error. Streamlit has logged the traceback on the server."""
    st.error("Something went wrong on this page, and nothing you saved was lost.")
    st.html(f'<div class="tr"><a class="button" href="{network.base_path()}/">Start again</a></div>')
    return True


@asynccontextmanager
async def lifespan(_: st.App) -> AsyncIterator[None]:
    print(f"Table Referee is at {network.url_of(network.own_host(ADDRESS), PORT)}{network.base_path()}", flush=True)
    listening.send_without_delay(PORT)
    staying_up.keep_accepting(asyncio.get_running_loop())
    warm_up.start()
    yield


# A callable entry point keeps a cold server out of the legacy mode that a folder named `pages` would turn on.
app = st.App(
    main,
    lifespan=lifespan,
    on_script_error=apologise,
    routes=ROUTES,
    middleware=[
        Middleware(
            hosts.OwnNamesOnly, [*adapter.take_allowed_hosts(), ADDRESS, st.get_option("browser.serverAddress")]
        ),
        Middleware(routes.NoteReached),
        Middleware(compressed.HashedFiles, adapter.hashed_files()),
        Middleware(joining.TableCookie),
        Middleware(
            shell.Shell,
            AppPage(adapter.page_html(), adapter.late_scripts()),
            [page.stem for page in PAGES.glob("[a-z]*.py")],
            ROUTES,
        ),
    ],
)
