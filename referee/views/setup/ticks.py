"""Which of a checklist's tasks are done. Their ids live in the URL."""

from collections.abc import Sequence

from calculators.setup.checklist import Task
from referee.views import url


class Ticks:
    def __init__(self, tasks: Sequence[Task]) -> None:
        self._tasks = tasks
        self.done = set(url.choices("done", [task.id for task in tasks]))

    @property
    def finished(self) -> bool:
        return bool(self._tasks) and len(self.done) == len(self._tasks)

    @property
    def outlasting_a_draw(self) -> str:
        return self._written(self.done - {task.id for task in self._tasks if task.drawn}) or ""

    def toggle(self, task: str) -> str:
        return url.href(done=self._written(self.done ^ {task}))

    def including(self, task: str) -> str | None:
        return self._written(self.done | {task})

    def _written(self, done: set[str]) -> str | None:
        return ",".join(task.id for task in self._tasks if task.id in done) or None
