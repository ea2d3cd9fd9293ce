// Keeps a screen current: by the stream where it gets through, and by polling where it does not.
const POLL_EVERY = 1500;
const SILENCE = 25000;
const RETRY_STREAM = 5000;

export function connect({ onSnapshot, onConnection }) {
  let source = null;
  let streaming = false;
  let heardAt = 0;
  let snapshots = 0;
  let polling = false;

  function open() {
    close();
    heardAt = Date.now();
    source = new EventSource("stream/");
    source.onmessage = ({ data }) => {
      heard();
      snapshots += 1;
      onSnapshot(data);
    };
    source.addEventListener("ping", heard);
    source.addEventListener("gone", () => location.reload());
    source.onerror = close;
  }

  function close() {
    source?.close();
    source = null;
    streaming = false;
  }

  function heard() {
    streaming = true;
    heardAt = Date.now();
    onConnection(true);
  }

  async function poll() {
    if (polling) return;
    polling = true;
    const before = snapshots;
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), 5000);
    try {
      const response = await fetch("now/", { signal: giveUp.signal });
      if (response.status === 404) return location.reload();
      const html = await response.text();
      onConnection(response.ok);
      // What the stream brought meanwhile is newer.
      if (response.ok && snapshots === before) onSnapshot(html);
    } catch {
      if (snapshots === before) {
        close();
        onConnection(false);
      }
    } finally {
      clearTimeout(timer);
      polling = false;
    }
  }

  function check() {
    if (document.hidden) return;
    const quiet = Date.now() - heardAt;
    if (quiet > (source ? SILENCE : RETRY_STREAM)) open();
    if (!streaming) poll();
  }

  // A browser allows six connections to a host, so a hidden tab gives its stream up.
  document.addEventListener("visibilitychange", () => (document.hidden ? close() : open()));
  addEventListener("pagehide", close);
  addEventListener("online", open);
  addEventListener("offline", () => {
    close();
    poll();
  });
  setInterval(check, POLL_EVERY);
  open();

  return {
    // After our own move: if the stream does not bring the result, fetch it.
    expectChange() {
      const before = snapshots;
      setTimeout(() => snapshots === before && poll(), streaming ? 1200 : 0);
    },
  };
}
