import { call, h, languageButton, loadLook, pig, region, remembered, session, t } from "./dom.js";
import { showGame } from "./game.js";
import { joinForm, waitingRoom } from "./join.js";
import { follow, send, table } from "./link.js";
import { showSetup } from "./setup.js";
import { soundButton } from "./sound.js";

const header = document.getElementById("header");
const main = document.getElementById("main");
const link = new URLSearchParams(location.hash.slice(1));
const code = link.get("join");

function showHeader(state) {
  const game = state?.game;
  const isHost = state && !state.me;
  const tool = (id, text, onclick, disabled) => h("button.quiet", { id, onclick, disabled }, text);
  region(header, [isHost, state?.me, game && [game.can_undo, game.timer.is_timing, game.timer.is_paused]], () => [
    h("h1", {}, pig(), t("web.title")),
    state?.me && h("span", {}, state.me.name),
    isHost && game && [
      tool("pause", t(game.timer.is_paused ? "web.unpause" : "web.pause"),
        () => send("pause", { paused: !game.timer.is_paused }), !game.timer.is_timing),
      tool("undo", t("web.undo"), () => send("undo"), !game.can_undo),
      tool("setup", t("web.setup"), () => send("setup", { open: true })),
      soundButton(),
    ],
    languageButton(),
  ]);
}

async function run() {
  await loadLook(remembered("lang") ?? (code ? navigator.language.slice(0, 2) : ""));
  if (link.has("host")) {
    remembered("host", link.get("host"));
    // The room can see this screen, so its key leaves the address bar.
    history.replaceState(null, "", "/");
  }
  session.key = (code ? remembered(`seat-${code}`) : link.get("host") ?? remembered("host")) ?? "";
  for (;;) {
    showHeader(null);
    if (code && !session.key) session.key = remembered(`seat-${code}`, await joinForm(main, code));
    let choices = code ? null : await call("choices").catch(() => null);
    const refusal = await follow(async (state) => {
      showHeader(state);
      if (state.game) return showGame(main, state, choices);
      if (state.me) return waitingRoom(main, state);
      if (!choices || main.drawnFor !== '"setup"') choices = await call("choices");
      if (!table.state.game) showSetup(main, table.state, choices);
    });
    table.state = null;
    if (!code) return region(main, refusal, () => h("p.panel.narrow", {}, refusal));
    session.key = "";
  }
}

addEventListener("hashchange", () => location.reload());
run();
