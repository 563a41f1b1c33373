"""Serves the frame's modules, the stylesheet, the manifest and the icons, and gives the tags that name them.

The modules and the stylesheet are under `/frame/<version>/`, where the version is a hash of them all. So a browser
may keep them for good, and a module's relative imports stay within its version.
"""

import hashlib
import json
from functools import cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from referee.server.compressed import FOR_GOOD, MEDIA_TYPES, StaticText

_PACKAGE = Path(__file__).parents[1]
_ENTRY_MODULE = "main.js"
_PAGE_COLOUR = "#f7f5f0"
_FOR_A_DAY, _NOT_AT_ALL = "max-age=86400", "no-store"
_HOME_SCREEN_TYPES = {
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def _styles() -> str:
    """Join the stylesheets. They are not read through `render`, so that the server listens before the rules load."""
    shared = sorted(_PACKAGE.glob("render/templates/css/*.css"), key=lambda path: (path.stem != "base", path.stem))
    paths = [*shared, *_PACKAGE.glob("frame/*.css"), *sorted(_PACKAGE.glob("games/*/*.css"))]
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def _manifest() -> str:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return json.dumps(
        {
            "name": "Table Referee",
            "short_name": "Referee",
            "description": "Settles rules questions in mid-game.",
            "start_url": "../?icon=1",
            "scope": "../",
            "display": "minimal-ui",
            "background_color": _PAGE_COLOUR,
            "theme_color": _PAGE_COLOUR,
            "icons": icons,
        }
    )


@cache
def _versioned_files() -> dict[str, bytes]:
    modules = {path.name: path.read_bytes() for path in sorted(_PACKAGE.glob("frame/scripts/*.js"))}
    return modules | {"app.css": _styles().encode()}


@cache
def _home_screen_files() -> dict[str, bytes]:
    """Return the manifest and the icons. They keep their addresses, which a phone's home screen remembers."""
    icons = {path.name: path.read_bytes() for path in _PACKAGE.glob("server/icons/*")}
    return icons | {"app.webmanifest": _manifest().encode()}


@cache
def _version() -> str:
    return hashlib.sha256(b"".join(_versioned_files().values())).hexdigest()[:12]


def _module_tag(base: str, name: str) -> str:
    return f'<script type="module" src="{base}/frame/{_version()}/{name}"></script>\n'


def leading_tags(base: str) -> str:
    """Return the tags that must stand before Streamlit's script. `base` is the app's path, such as "/club"."""
    return f"""{_module_tag(base, _ENTRY_MODULE)}<link rel="stylesheet" href="{base}/frame/{_version()}/app.css">
<link rel="manifest" href="{base}/frame/app.webmanifest">
<link rel="apple-touch-icon" href="{base}/frame/icon-180.png">
<meta name="theme-color" content="{_PAGE_COLOUR}">
"""


def preloading_tags(base: str) -> str:
    """Return tags that fetch every imported module at once, where imports alone would take a round trip a level.

    They are scripts, as Safari has `modulepreload` only from version 17. A module still runs only once.
    """
    imported = [name for name in _versioned_files() if name.endswith(".js") and name != _ENTRY_MODULE]
    return "".join(_module_tag(base, name) for name in imported)


@cache
def _versioned_text(name: str) -> StaticText:
    return StaticText(lambda: _versioned_files()[name], MEDIA_TYPES[Path(name).suffix])


def _no_such_file() -> Response:
    return Response("There is no such file.", status_code=404, media_type="text/plain")


async def _serve_versioned(request: Request) -> Response:
    """Send a module or the stylesheet. A page from before an upgrade gets today's, which must not pass for its own."""
    if (name := request.path_params["name"]) not in _versioned_files():
        return _no_such_file()
    kept = FOR_GOOD if request.path_params["version"] == _version() else _NOT_AT_ALL
    return await _versioned_text(name).response(request, kept)


async def _serve_for_home_screen(request: Request) -> Response:
    if (name := request.path_params["name"]) not in _home_screen_files():
        return _no_such_file()
    media_type = _HOME_SCREEN_TYPES[Path(name).suffix]
    return Response(_home_screen_files()[name], media_type=media_type, headers={"cache-control": _FOR_A_DAY})


ROUTES = [Route("/frame/{version}/{name}", _serve_versioned), Route("/frame/{name}", _serve_for_home_screen)]
