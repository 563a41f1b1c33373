"""What the buttons on a setup do. Each names the draw that the player saw, in `seen`."""

import itertools
import time
from contextlib import suppress
from typing import Any

from calculators.core.refusals import RefusedError
from calculators.registry import logic_of
from calculators.setting_up import work_out
from calculators.setup.checklist import Setup, Stage
from calculators.setup.party import names_in
from calculators.tonight.events import Stored, started
from referee.frame import phone, surface, url
from referee.frame.surface import Action, Fields
from referee.render import links
from referee.table import drafts
from referee.table.database import StaleError
from referee.table.drafts import Draft, fresh_seed
from referee.views.setup import plan
from referee.views.tonight import held
from rules_kb.models import Game


def everyone(draft: Draft) -> list[str]:
    """Return the names, if any were given. Those who have none yet, such as a latecomer, go by a number."""
    names = names_in(draft.names, draft.players)
    if not names:
        return []
    numbered = (f"Player {number}" for number in itertools.count(len(names) + 1))
    free = (name for name in numbered if name.casefold() not in map(str.casefold, names))
    return [*names, *itertools.islice(free, max(draft.players - len(names), 0))]


def _carried_over(game: Game, start: Stored) -> list[Stored]:
    """Return the events that a new game takes over from the table's last of its kind, such as how it is scored."""
    with suppress(ValueError):  # The last game cannot be read, which must not stop the next.
        if (last := held.latest(game.id)) and (change := logic_of(game.id).tonight.carried_over(last.state)):
            return [change.stored() | {"id": f"{start['id']}-carried", "at": start["at"]}]
    return []


class SetupActions:
    def __init__(self, game: Game, shown: plan.Shown, setup: Setup) -> None:
        self._game, self._shown, self.draft, self.setup = game, shown, shown.draft, setup
        self._drawn = {task.id for task in setup.steps if task.drawn}
        self.by_name: dict[str, Action] = {
            "tick": self._tick,
            "learn": self._learn,
            "names": self._take_names,
            "undo-draw": self._undo,
            "keep": self._keep,
            "invite": self._invite,
            "start": self._start,
        }

    def _mark(self, task: str, *, done: bool, once: str | None) -> None:
        def marked(draft: Draft) -> Draft:
            ticked = {*draft.done, task} if done else set(draft.done) - {task}
            return draft.model_copy(update={"done": tuple(each.id for each in self.setup.steps if each.id in ticked)})

        plan.change(self._game, self._shown, marked, once)

    def _tick(self, fields: Fields) -> str:
        self._mark(fields.get("task", ""), done=fields.get("checked") == "true", once=fields.get("event"))
        return ""

    def tick_off(self, task: str, fields: Fields) -> None:
        self._mark(task, done=True, once=fields.get("event"))

    def redraw(self, fields: Fields, **changes: Any) -> None:
        """Change fields of the draft, which unticks the tasks that the draw decides."""

        def redrawn(draft: Draft) -> Draft:
            if all(getattr(draft, key) == value for key, value in changes.items()):
                return draft
            if fields.get("seen") != draft.stamp:
                raise StaleError("Nothing was changed, because another phone has just changed the setup. Look first.")
            done = [task for task in draft.done if task not in self._drawn]
            return Draft.model_validate(draft.model_dump() | changes | {"done": done})

        plan.change(self._game, self._shown, redrawn, fields.get("event"))

    def _take_names(self, fields: Fields) -> str:
        """Save the first step's form, which all of that step's buttons send, and then do what the button says."""
        names = fields.get("names", "").strip()
        changes: dict[str, Any] = {"names": names, "in_order": "order" in fields}
        if "seats" in fields and not names:
            return "Type your names first."
        if "seats" in fields:
            changes["keep_seats"] = fields["seats"] == "keep"
        elif names and not self.draft.names:
            changes["keep_seats"] = True
        if "again" in fields:
            changes |= {"seed": fresh_seed(), "colours": ()}
        if self.draft.model_copy(update=changes) == self.draft:
            plan.keep_if_possible(self._game, self._shown)
        else:
            self.redraw(fields, **changes)
        # New names with a fault keep the player here once, to read what is wrong.
        if "step" in fields and (names == self.draft.names or self._are_one_each(names)):
            surface.go(url.href(step=fields["step"]))
        return ""

    def _are_one_each(self, names: str) -> bool:
        try:
            work_out({"game": self._game.id, "players": self.draft.players, "names": names}, phone.library())
        except RefusedError:
            return False
        return True

    def _undo(self, fields: Fields) -> str:
        drafts.undo(phone.table(), self._game.id, lambda now: now.stamp == fields.get("seen"), once=fields.get("event"))
        return "Undone."

    def _keep(self, _: Fields) -> str:
        plan.keep(self._game, self._shown)
        return "This is now your table's setup."

    def _leave_for(self, href: str) -> str:
        """Go to another page. The setup is saved first, so that it is there for whoever comes back or joins."""
        plan.keep_if_possible(self._game, self._shown)
        surface.go(href)
        return ""

    def _learn(self, _: Fields) -> str:
        step = url.text("step", Stage.PLAYERS)
        return self._leave_for(links.page("rules", game=self._game.id, view="learn", step=step))

    def _invite(self, _: Fields) -> str:
        return self._leave_for(links.page("table", game=self._game.id, view="invite"))

    def _start(self, fields: Fields) -> str:
        game, setup = self._game, self.setup
        event = started(
            fields["event"],
            game.id,
            setup.seats,
            mode=setup.mode,
            clay_master=setup.clay_master,
            title=game.name,
            at=time.time(),
        )
        plan.keep(game, self._shown)
        opening = [event, *_carried_over(game, event)]
        drafts.start(phone.table(), game.id, lambda now: now.stamp == self.draft.stamp == fields.get("seen"), *opening)
        surface.go(links.page("tonight", game=game.id))
        return ""
