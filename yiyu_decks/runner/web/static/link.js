// The line to the server, which owns the state and the clock.
import { call, sleep, t, toast } from "./dom.js";

export const table = { state: null, receivedAt: 0, strokes: [] };

/** Calls `show` with every new state, through sleep, lost Wi-Fi and restarts. Returns when the key is refused. */
export async function follow(show) {
  let interrupt = new AbortController();
  const wake = () => { if (!document.hidden) interrupt.abort(); };
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  for (let version = 0; ;) {
    interrupt = new AbortController();
    const deadline = setTimeout(() => interrupt.abort(), 26000);
    let state;
    try {
      const query = { version, round_id: table.state?.round_id ?? "", strokes: table.strokes.length };
      state = await call("state", { query, signal: interrupt.signal });
    } catch (error) {
      if (error.status === 401) return error.message;
      version = 0;
      if (error.name === "AbortError") continue;
      if (!error.status) toast(t("web.offline"));
      await sleep(600);
      continue;
    } finally {
      clearTimeout(deadline);
    }
    version = state.version;
    table.strokes = table.strokes.slice(0, state.strokes_from ?? 0).concat(state.strokes ?? []);
    Object.assign(table, { state, receivedAt: performance.now() });
    show(state);
  }
}

/** Every command names the state that it was made from, so a double tap is refused rather than done twice. */
export const post = (path, fields = {}) =>
  call(path, { body: { stamp: table.state.stamp, round_id: table.state.round_id, ...fields } });

export async function send(path, fields) {
  try {
    return await post(path, fields);
  } catch (error) {
    toast(error.status ? error.message : t("web.offline"));
    return null;
  }
}

export const act = (type, fields) => send("act", { type, ...fields });

/** Counted down here only for display. */
export function secondsLeft() {
  const { left, is_paused } = table.state.game.timer;
  return Math.max(0, left - (is_paused ? 0 : (performance.now() - table.receivedAt) / 1000));
}
