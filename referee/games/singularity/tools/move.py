"""May this piece move?"""

from calculators.singularity.catalogue import MOVE
from calculators.singularity.plan import Space
from referee.games.singularity.tonight.offers import href_on_board, is_on_board, show_cards
from referee.render.addresses.address import SPARE
from referee.views.tools.tool_page import ToolPage

_SPACES = [space for space in Space if space is not Space.SINGULARITY]
_LANDING_KEYS = [f"{key}{hop}" for hop in (1, 2, 3) for key in ("land", "yours", "end", "beyond")]
_DISTANCE_KEYS = ["centre", "start", "horizon"]
_GROUP_KEYS = ["others", "own", "some", "share", "another"]
_LONGEST_TRIP = 18


def show(page: ToolPage) -> None:
    verdict, form = page.run(MOVE), page.form
    spares = [key for key in page.scenario if key.startswith(SPARE)]
    form.add(
        "singularity/tools/move.html",
        spaces=_SPACES,
        verdict=verdict,
        href=href_on_board(page),
        # Another space means another piece, and another roll or direction means another landing.
        afresh=dict.fromkeys([*_DISTANCE_KEYS, *_LANDING_KEYS, *_GROUP_KEYS, *spares]),
        elsewhere=dict.fromkeys(_LANDING_KEYS),
        **{key: form[key] for key in ("space", "piece", "direction", "roll")},
    )
    if verdict:
        show_cards(page, verdict.ends_on)
    is_open = False if is_on_board(page) else None  # The board has filled these in.
    with form.fold("Near START, the Horizon or Singularity", is_open=is_open):
        for key in _DISTANCE_KEYS:
            form.control(key, among=range(1, _LONGEST_TRIP + 1))
        form.controls(*spares)
    with form.fold("Where it lands: cards and extra moves", is_open=is_open):
        for key in (*_LANDING_KEYS, "spans"):
            form.control(key, as_list=key.startswith("land"))
    with form.fold("Groups and shared rolls"):
        form.controls(*_GROUP_KEYS, "out")
