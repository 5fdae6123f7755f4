// Keeps the screen on while a game goes on. A page on plain HTTP is not given Wake Lock, so there
// it plays an unseen, silent video. Browsers take a video from a stream for a call, and stay on for it.

/** A phone that is left beside an idle box may lock after this long. */
const IDLE_MS = 10 * 60 * 1000;
const awake = {
  timer: 0,
  lock: /** @type {Promise<WakeLockSentinel | null> | null} */ (null),
  video: /** @type {HTMLVideoElement | null} */ (null),
};

/** Called at each tap and each new view, as a browser may refuse until a tap, or let go by itself. */
function stayAwake() {
  if (!state.seatView || document.hidden) return;
  clearTimeout(awake.timer);
  awake.timer = setTimeout(allowSleep, IDLE_MS);
  if ("wakeLock" in navigator) awake.lock ??= requestLock();
  else playVideo();
}

function allowSleep() {
  awake.lock?.then((lock) => lock?.release());
  awake.video?.pause();
}

async function requestLock() {
  try {
    const lock = await navigator.wakeLock.request("screen"); // eslint-disable-line compat/compat
    lock.onrelease = () => (awake.lock = null);
    return lock;
  } catch {
    return (awake.lock = null);
  }
}

const blank = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });

function playVideo() {
  const brush = blank.getContext("2d");
  if (!blank.captureStream || awake.video?.paused === false) return;
  if (!awake.video) {
    awake.video = /** @type {HTMLVideoElement} */ (h("video", { id: "awake", playsinline: "", "aria-hidden": "true" }));
    document.body.append(Object.assign(awake.video, { muted: true, srcObject: blank.captureStream() }));
  }
  awake.video.play().catch(() => {}); // The next tap tries again.
  // A stream has a frame only when its canvas is painted.
  brush?.fillRect(0, 0, blank.width, blank.height);
}
