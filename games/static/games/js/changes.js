// Fetches a fragment when its stream says that it has changed: see games/tables/changes.py.
// The element's own polling is let through whenever the stream cannot be relied on.
const SILENCE = 25_000; // milliseconds. The server speaks every ten seconds.
const STALE_AFTER = 60_000; // Some things, such as a deadline, change with nobody to announce them.
const HIDDEN_PACE = 5000, BUSY_PACE = 500, LONGEST_WAIT = 60_000;
const listeners = new Map();

class Listener {
  heard = null; // The stream's latest version, or null while there is no stream.
  shown = null;
  askedAt = Date.now();
  failures = 0;
  pace = BUSY_PACE;

  constructor(address) {
    this.address = address;
    this.connect();
  }

  get element() {
    return document.querySelector(`[data-changes="${this.address}"]`);
  }

  get isBehind() {
    if (this.heard === this.element?.dataset.seen) this.shown = this.heard;
    return this.heard !== null && this.heard !== this.shown;
  }

  get mayAsk() {
    const waited = Date.now() - this.askedAt;
    if (this.isAsking) return false;
    if (this.heard === null) return !document.hidden || waited > HIDDEN_PACE;
    return this.isBehind || waited > STALE_AFTER;
  }

  connect() {
    this.close();
    if (document.hidden) return; // Over HTTP/1.1, all of a site's tabs share six connections.
    this.source = new EventSource(this.address);
    this.reconnectIn(SILENCE);
    this.source.onmessage = ({ data }) => {
      [this.heard, this.failures] = [JSON.parse(data), 0];
      this.reconnectIn(SILENCE);
      this.catchUp();
    };
    this.source.onerror = () => {
      this.close();
      // At random, so that a hall of phones does not come back in one instant.
      this.reconnectIn(Math.min(1000 * 1.5 ** this.failures++, LONGEST_WAIT) * (0.5 + Math.random()));
    };
  }

  reconnectIn(milliseconds) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.connect(), milliseconds);
  }

  close() {
    clearTimeout(this.timer);
    this.source?.close();
    this.heard = null;
  }

  catchUp() {
    clearTimeout(this.resting);
    const { element } = this;
    if (!element || !this.isBehind) return;
    // A whole class can change a page many times a second. A game's moves never wait.
    const rest = "seen" in element.dataset ? 0 : this.askedAt + this.pace - Date.now();
    if (rest > 0) this.resting = setTimeout(() => this.catchUp(), rest);
    else htmx.trigger(element, "news", { version: this.heard });
  }

  follow(request) {
    const asked = this.heard;
    [this.isAsking, this.askedAt] = [true, Date.now()];
    request.addEventListener("loadend", () => {
      this.isAsking = false;
      // A server that is slow to answer is asked less often.
      this.pace = Math.min(Math.max(BUSY_PACE, 10 * (Date.now() - this.askedAt)), 4 * BUSY_PACE);
      if (request.status < 200 || request.status >= 300) return; // The next poll tries again.
      this.shown = asked;
      this.catchUp();
    });
  }
}

function listenToThePage() {
  const wanted = new Set([...document.querySelectorAll("[data-changes]")].map(({ dataset }) => dataset.changes));
  for (const [address, listener] of listeners) {
    if (wanted.delete(address)) listener.catchUp();
    else listeners.delete(address), listener.close();
  }
  for (const address of wanted) listeners.set(address, new Listener(address));
}

const listenerOf = (element) => listeners.get(element.dataset?.changes);
const reconnect = () => listeners.forEach((listener) => listener.connect());

document.addEventListener("htmx:confirm", (event) => listenerOf(event.target)?.mayAsk === false && event.preventDefault());
document.addEventListener("htmx:beforeSend", ({ target, detail }) => listenerOf(target)?.follow(detail.xhr));
// After the request that brought the fragment has let go of its form.
document.addEventListener("htmx:afterSettle", () => setTimeout(listenToThePage));
document.addEventListener("visibilitychange", reconnect);
addEventListener("offline", reconnect); // Which fails, and then the polling says so.
addEventListener("online", reconnect);
listenToThePage();
