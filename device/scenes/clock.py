"""The scenes' clock. It stands still in a pause, so no scene needs code for pausing."""

from typing import NamedTuple

from device.model.view import View


class SceneClock(NamedTuple):
    """The box's time, less all that has been spent in pauses."""

    paused_for: float = 0

    def scene_time(self, box_time: float) -> float:
        return box_time - self.paused_for

    def box_time(self, scene_time: float) -> float:
        return scene_time + self.paused_for

    def on_screen(self, view: View) -> View:
        """The view with its times by the box's clock, which the screens go by."""
        if not self.paused_for:
            return view
        return view._replace(
            timer=view.timer and view.timer.delayed(self.paused_for),
            movements=tuple(each._replace(at=self.box_time(each.at)) for each in view.movements),
        )
