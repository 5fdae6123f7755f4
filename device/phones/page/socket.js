// The socket to the box, and the box's clock. Whenever the socket may be dead, a new one is opened.

const SILENT_MS = 2500;
const OPENING_MS = 5000;
/** By then a socket that has brought nothing is worth explaining. The page is drawn at each retry. */
const STALLED_MS = 4000;
const RETRY_MS = 700;
const PINGS_KEPT = 25;

const connection = {
  socket: /** @type {WebSocket | null} */ (null),
  reconnectAt: 0,
  stalledAt: performance.now() + STALLED_MS,
  /** For each recent ping, the box's time less the phone's. The largest was delayed least. */
  offsets: /** @type {number[]} */ ([]),
  code: location.pathname.slice(1),
};

/** @param {ToBox} message */
function send(message) {
  if (connection.socket?.readyState === WebSocket.OPEN) connection.socket.send(JSON.stringify(message));
}

/**
 * The attribute that makes a button send a message.
 * @param {ToBox} message
 */
function sends(message) {
  return { "data-send": JSON.stringify(message) };
}

function sendHello() {
  send({ t: "hello", token: load("token") || "", code: connection.code });
}

function connect() {
  const old = connection.socket;
  if (old) {
    old.onclose = old.onmessage = old.onopen = null;
    old.close();
  }
  const socket = (connection.socket = new WebSocket(`ws://${location.host}/socket`));
  connection.reconnectAt = performance.now() + OPENING_MS;
  socket.onopen = () => {
    connection.offsets = [];
    sendHello();
  };
  socket.onclose = () => {
    connection.reconnectAt = performance.now() + RETRY_MS;
    showDisconnected();
  };
  socket.onmessage = (event) => {
    /** @type {FromBox | Ping} */
    const message = JSON.parse(event.data);
    connection.reconnectAt = performance.now() + SILENT_MS;
    if (message.t === "ping") answerPing(message);
    else receive(message);
  };
}

/** @param {Ping} ping */
function answerPing(ping) {
  const now = performance.now() / 1000;
  send({ t: "pong", ping: ping.at, at: now });
  connection.offsets = [...connection.offsets.slice(-PINGS_KEPT), ping.at - now];
}

/** The time on the box's clock, in seconds. */
function boxTime() {
  const { offsets } = connection;
  return performance.now() / 1000 + (offsets.length ? Math.max(...offsets) : 0);
}

function keepConnected() {
  connect();
  setInterval(() => {
    if (performance.now() < connection.reconnectAt || document.hidden) return;
    showDisconnected();
    connect();
  }, 200);
  // iOS drops the socket of a locked phone, and does not always say so.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("pageshow", (event) => event.persisted && connect());
}
