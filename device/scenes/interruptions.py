"""What the scene on show gives way to: a phone's question, a job's outcome, or USB buttons."""

from device.model import tunes
from device.model.effects import OpenPause
from device.model.news import HostRequest, HostRequestEnded, Interruption, JobDone
from device.model.usb import AskForKeys, InputsLost
from device.scenes.base import Playing, go, stay
from device.scenes.manager import SceneManager
from device.scenes.menus.jobs import JobRunning
from device.scenes.menus.phones import Approve
from device.scenes.usb.teaching import teaching


def interrupt(scenes: SceneManager, news: Interruption) -> bool:
    """Return whether the news was heeded. Only news that cannot wait pauses a running round."""
    scene, at = scenes.scene, scenes.scene_time
    running = isinstance(scene, Playing) and scene.timed
    pause = stay(scene, OpenPause()) if running else stay(scene)
    match news:
        case HostRequest(phone, who) if not scene.timed:
            scenes.take(go(Approve(phone, who, scene, at)), tunes.COUNT)
        case HostRequestEnded() if isinstance(scene, Approve):
            scenes.take(go(scene.back), tunes.COUNT)
        case JobDone(job, pages) if isinstance(scene, JobRunning) and scene.job is job:
            scenes.take(go(scene.outcome(pages)), tunes.COUNT)
        case InputsLost():
            scenes.take(pause)
        case AskForKeys() if news.insists or not running:
            scenes.take(pause)
            scenes.take(teaching(scenes.scene, news, at))
        case _:
            return False
    return True
