"""The script, stylesheet, manifest and icons that every page loads once, and the tags that name them."""

import hashlib
import json
from functools import cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

_HERE = Path(__file__).parent
_FRAME = ("adapter", "connection", "navigation", "redraw", "turns", "controls", "surface")
_PAGE_COLOUR = "#f7f5f0"
_TYPES = {".js": "text/javascript", ".css": "text/css", ".png": "image/png", ".svg": "image/svg+xml"}


def script() -> str:
    """The frame's files, then those of the pages, in one scope. A module that exports belongs to its own component."""
    views = _HERE.parent / "frame" / "scripts"
    first = [views / f"{name}.js" for name in _FRAME]
    texts = [path.read_text(encoding="utf-8") for path in dict.fromkeys([*first, *sorted(views.rglob("*.js"))])]
    return '(() => {\n"use strict";\n' + "\n".join(text for text in texts if "\nexport " not in text) + "\n})();\n"


def _styles() -> str:
    """Read here, and not through `rendering`, so that the server listens before the rules are loaded."""
    shared = sorted(_HERE.parent.glob("render/templates/css/*.css"), key=lambda path: (path.stem != "base", path.stem))
    paths = [*shared, *_HERE.parent.glob("frame/*.css"), *sorted(_HERE.parent.glob("games/*/*.css"))]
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
            "start_url": "../",
            "scope": "../",
            "display": "minimal-ui",
            "background_color": _PAGE_COLOUR,
            "theme_color": _PAGE_COLOUR,
            "icons": icons,
        }
    )


@cache
def _files() -> dict[str, bytes]:
    made = {"app.js": script(), "app.css": _styles(), "app.webmanifest": _manifest()}
    icons = {path.name: path.read_bytes() for path in sorted((_HERE / "icons").iterdir())}
    return {name: text.encode() for name, text in made.items()} | icons


@cache
def head(base: str = "") -> str:
    """Tags for the page's head. `base` is the app's path, such as "/club"."""
    version = hashlib.sha256(b"".join(_files().values())).hexdigest()[:12]
    return f"""<script src="{base}/frame/app.js?v={version}"></script>
<link rel="stylesheet" href="{base}/frame/app.css?v={version}">
<link rel="manifest" href="{base}/frame/app.webmanifest">
<link rel="apple-touch-icon" href="{base}/frame/icon-180.png">
<meta name="theme-color" content="{_PAGE_COLOUR}">
"""


async def _serve(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _files():
        return Response("There is no such file.", status_code=404, media_type="text/plain")
    kept = "max-age=31536000, immutable" if "v" in request.query_params else "max-age=86400"
    media_type = _TYPES.get(Path(name).suffix, "application/manifest+json")
    return Response(_files()[name], media_type=media_type, headers={"cache-control": kept})


ROUTES = [Route("/frame/{name}", _serve)]
