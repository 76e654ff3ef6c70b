// The game, on the shared screen or a phone: the same parts, each drawn again only when its own data changes.
import { clueBox, controls, guessBox, handOver, ownWords, peek, stopPeeking } from "./controls.js";
import { DESCRIBE, DRAW, h, region, t } from "./dom.js";
import { table } from "./link.js";
import { applyColours, board, dice, phonesPanel, scores } from "./pieces.js";
import { sketchPad } from "./sketch.js";
import { play } from "./sound.js";
import { banner, chatter, timer, winners } from "./stage.js";

const SHORTCUTS = { y: "right", f: "foul", t: "time-up", u: "undo", p: "pause" };
let parts, pad, before;

function frame(isPhone) {
  parts = Object.fromEntries(["board", "banner", "dice", "words", "pad", "chatter", "entry", "controls", "scores", "hand", "news", "phones"]
    .map((name) => [name, h(`div.part-${name}`)]));
  parts.banner.setAttribute("aria-live", "polite");
  before = null;
  return h(`div.game.${isPhone ? "phone" : "shared"}`, {},
    parts.board,
    h("div.panel.stage", {}, h("div.top", {}, parts.banner, h("div.instruments", {}, parts.dice, timer())),
      parts.words, parts.pad, parts.chatter, parts.entry, parts.controls),
    h("div.side", { tabindex: 0, role: "region", "aria-label": t("web.scores") }, parts.scores, parts.hand, parts.phones, parts.news));
}

function sound(state) {
  if (!before || before.version === state.version) return;
  if (state.game.phase === "over" && before.game.phase !== "over") play("won");
  else if (state.outcome && state.stamp !== before.stamp) play(state.outcome.kind);
  else if (state.round_id && state.round_id !== before.round_id) play("roll");
  else if (state.buzzes.length > before.buzzes.length) play("buzz");
}

export function showGame(main, state, choices) {
  const { game, me, performer, round_id } = state;
  const { timer: _, players, ...turn } = game;
  region(main, "game", () => frame(Boolean(me)));
  const hadFocus = document.activeElement === document.body || parts.controls.contains(document.activeElement);
  const hasWord = Boolean(game.round) && (me?.name ?? "") === performer;
  const method = game.phase === "perform" ? game.round.method : null;
  applyColours(state.colours);
  if (round_id !== before?.round_id || !hasWord) stopPeeking();

  region(parts.board, [game.settings, players.map((player) => player.step)], () => game.settings.mode === "team" && board(game));
  region(parts.banner, [turn, performer, state.notes, state.outcome], () => (game.phase === "over" ? winners(game) : banner(state)));
  region(parts.dice, round_id, () => game.round && dice(game.dice));
  region(parts.words, [game.secret, game.actions, game.round?.method], () => game.secret && ownWords(state));
  region(parts.pad, [round_id, method, performer], () => (pad = method === DRAW ? sketchPad(hasWord) : null)?.node);
  pad?.update();
  region(parts.chatter, [state.buzzes, state.chatter], () => chatter(state));
  const entry = state.may_answer ? guessBox : hasWord && method === DESCRIBE ? clueBox : null;
  region(parts.entry, [round_id, entry?.name], () => entry?.());
  region(parts.controls, [turn, performer, state.choices, state.buzzes, state.may_answer], () => controls(state));
  region(parts.scores, [players, game.turn, game.phase === "over", game.cards_left * (game.settings.mode === "host")], () => scores(state));
  region(parts.hand, [round_id, performer, state.performers], () => !me && game.round && handOver(state));
  region(parts.phones, state.seats, () => !me && choices && phonesPanel(state, choices));
  region(parts.news, state.news, () => state.news.length > 0 &&
    h("ul.panel.news", { "aria-label": t("web.news") }, state.news.map((line) => h("li", {}, line))));

  // The next step is always one key away.
  if (hadFocus && !me && !parts.controls.contains(document.activeElement)) {
    (parts.controls.querySelector("#roll, #start, #rematch") ?? document.getElementById("peek"))?.focus({ preventScroll: true });
  }
  sound(state);
  before = state;
}

addEventListener("keydown", (event) => {
  const isTyping = event.target.closest("input, select, dialog") || event.ctrlKey || event.metaKey || event.altKey;
  if (isTyping || event.repeat || !table.state?.game) return;
  if (event.key === "w" && document.getElementById("peek")) peek();
  document.getElementById(SHORTCUTS[event.key])?.click();
});
