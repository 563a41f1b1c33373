"""Score the round from the dial, and add it to the score sheet in one tap."""

from functools import partial

from calculators.rally.catalogue import SCORE, SHEET
from calculators.rally.modes import Colour
from calculators.rally.saved_sheet import same_game
from calculators.rally.score import MORNING_SHIFT, Ending, MorningShift, RoundEnd, RoundScore
from calculators.rally.sheet import Round, Sheet, standings
from referee.views import inputs, surface, url
from referee.views.tool_page import ToolPage
from referee.views.tools.rally import seating as players
from referee.views.tools.rally import sheet_store
from referee.views.tools.rally.dial import TapDial


def show(page: ToolPage) -> None:
    dial = TapDial(SCORE.example)
    scored = page.run(SCORE, **dial.fields, overshot=_overshot(page, dial))
    dial.draw(scored.counted_hours if scored else {}, "after the morning shift", advance=True)
    if scored:
        _show_points(page, dial, scored)


def _overshot(page: ToolPage, dial: TapDial) -> list[str] | None:
    """Asked only under the one reading that needs it."""
    if page.readings.get(MORNING_SHIFT) != MorningShift.OVERSHOT_ONLY:
        return None
    likely = [colour.value for colour in RoundEnd(**dial.fields).passed_midnight]
    return inputs.choices("Passed midnight this round", "overshot", {each.value: each.label for each in Colour}, likely)


def _is_won(sheet: Sheet, page: ToolPage) -> bool:
    try:
        return bool(standings(sheet.model_copy(update={"readings": page.readings})).winners)
    except ValueError:
        return False


def _show_points(page: ToolPage, dial: TapDial, scored: RoundScore) -> None:
    saved = dial.saved
    played = Round(
        points=scored.points, winners=scored.round_winners, cards_ran_out=scored.ending is Ending.CARDS_RAN_OUT
    )
    round_id = sheet_store.round_id("dial", dial.fields)
    other_game = bool(saved.ids) and not same_game(saved.sheet, dial.seating)
    surface.show(
        "rally-points",
        "tools/rally/points.html",
        {"add": partial(sheet_store.add, dial.seating, played)},
        scored=scored,
        figures=dial.figures,
        wanderers=dial.seating.wanderers,
        saved=saved,
        round_id=round_id,
        played=played,
        is_won=_is_won(saved.sheet, page),
        other_game=". ".join(players.summary(saved.sheet)) if other_game else "",
        as_on_sheet=url.href(**players.in_url(saved.sheet)),
        sheet_link=players.link_to(SHEET.op),
    )
