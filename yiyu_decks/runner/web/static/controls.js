// What this screen can do now. The server lists the allowed actions; this only offers them.
import { DESCRIBE, OPEN, h, icon, look, methodName, t, toast } from "./dom.js";
import { act, post, send, table } from "./link.js";

const button = (style, id, text, onclick) => h(`button.${style}`, { id, onclick }, text);

function wordFace(word, withRule) {
  return [
    h("span.word", { lang: "zh" }, [...word.word].map((character, index) => h("ruby", {}, character, h("rt", {}, word.pinyin[index] ?? "")))),
    h("span.about", {}, word.category),
    withRule && h("span.about", {}, t("game.clue_rule", { limit: word.max_clue_length, forbidden: word.forbidden.join(" ") })),
    word.synonyms.length > 0 && h("span.about", {}, t("game.synonyms", { words: word.synonyms.join(" / ") })),
  ];
}

const showsRule = (game, words) => words.length <= 2 && [DESCRIBE, null].includes(game.round.method);

/** The performer's phone shows its words outright. */
export function ownWords({ game }) {
  const canPick = game.actions.includes("pick") && game.secret.length > 1;
  return [
    canPick && h("p", {}, t("web.pick_note")),
    h(`div.words.${game.secret.length > 2 ? "many" : ""}`, {}, game.secret.map((word, index) => (canPick
      ? h(`button.secret.m${word.row}`, { id: `pick-${index + 1}`, onclick: () => act("pick", { face: word.face, row: word.row }) }, wordFace(word, showsRule(game, game.secret)))
      : h(`div.secret.m${word.row}`, {}, wordFace(word, showsRule(game, game.secret)))))),
  ];
}

const peeked = h("div.peeked", { role: "alert", hidden: true });
let holds = 0;

/** The words are fetched on the press and wiped on the release, so they are never lying in the page. */
export async function peek() {
  const hold = ++holds;
  const result = await send("peek");
  if (!result || hold !== holds) return;
  const words = result.secret;
  peeked.replaceChildren(h(`div.words.${words.length > 2 ? "many" : ""}`, {}, words.map((word, index) =>
    h(`div.secret.m${word.row}`, {}, words.length > 1 && h("span.number", {}, String(index + 1)), wordFace(word, showsRule(table.state.game, words))))));
  peeked.hidden = false;
  document.getElementById("main").append(peeked);
}

export function stopPeeking() {
  holds++;
  peeked.hidden = true;
  peeked.replaceChildren();
}
for (const release of ["pointerup", "pointercancel", "keyup", "blur"]) addEventListener(release, stopPeeking);

function peekButton() {
  const onkeydown = (event) => { if ([" ", "Enter"].includes(event.key) && !event.repeat) peek(); };
  return h("button.hold", { id: "peek", onpointerdown: peek, onkeydown, oncontextmenu: (event) => event.preventDefault() },
    h("span", {}, t("web.peek"), h("small", {}, t("web.peek_note"))));
}

function judging({ game, buzzes, choices }) {
  const { guessers, words_left } = game.round;
  const which = words_left > 1 && h("select", { "aria-label": t("web.pick_note") },
    choices.map(([face]) => h("option", { value: face }, t("web.which", { number: face + 1 }))));
  const right = (player) => () => act("right", { player, face: which ? Number(which.value) : null });
  return [
    which,
    guessers.length === 1 ? button("good.big", "right", t("web.right"), right(guessers[0]))
      : guessers.map((player) => button(buzzes.length && buzzes[0].player !== player ? "" : "good", `right-${player}`,
        t("web.right_by", { player: game.players[player].name }), right(player))),
    buzzes.length > 0 && button("", "wrong", t("web.wrong", buzzes[0]), () => send("wrong", { name: buzzes[0].name })),
    button("", "foul", t("web.foul"), () => act("foul")),
  ];
}

export function handOver({ performer, performers }) {
  return performers.length > 0 && h("label.row.note", {}, t("web.hand_over"),
    h("select", { id: "hand-over", onchange: (event) => send("hand_over", { name: event.target.value }) },
      [...performers, ""].map((name) => h("option", { value: name, selected: name === performer }, name || t("web.this_screen")))));
}

export function controls(state) {
  const { game, me, performer, choices, buzzes } = state;
  const can = (action) => game.actions.includes(action);
  const hasWord = game.round && (me?.name ?? "") === performer;
  const mustPick = can("pick") && choices.length > 1;
  const place = buzzes.findIndex(({ name }) => name === me?.name);
  if (game.phase === "over") return !me && h("div.row", {}, button("primary.big", "rematch", t("web.rematch"), () => send("rematch")));
  return [
    hasWord && !me && h("div.row", {}, peekButton(),
      mustPick && choices.map(([face, row], index) => button("", `pick-${index + 1}`,
        choices.length > 2 ? String(index + 1) : t("web.pick", { number: index + 1 }), () => act("pick", { face, row })))),
    can("choose") && [
      h("p", {}, t("web.chooses", { player: game.players[game.round.chooser].name })),
      h("div.row", {}, look.methods.slice(0, OPEN).map((drawing, method) =>
        button(`solid.m${method}`, `choose-${method}`, [icon(drawing), methodName(method)], () => act("choose", { method })))),
    ],
    h("div.row", {},
      can("roll") && button("primary.big", "roll", t(game.settings.mode === "host" ? "web.draw_card" : "web.roll"), () => act("roll")),
      can("start") && !(hasWord && mustPick) && button("primary.big", "start", t("web.start"), () => act("start")),
      can("right") && judging(state),
      can("time_up") && button("", "time-up", t("web.time_up"), () => act("time_up")),
      can("give_up") && button("", "give-up", t("web.give_up"), () => act("give_up")),
      state.may_answer && game.round.guessers.length > 1 &&
        h("button.buzzer", { id: "buzz", disabled: place >= 0, onclick: () => send("buzz") }, place < 0 ? t("web.buzz") : t("web.buzzed", { number: place + 1 }))),
  ];
}

function textForm(id, label, sendText, onsend, oninput = () => {}) {
  const input = h("input", { id, "aria-label": label, placeholder: label, maxlength: id === "clue" ? 100 : 40, autocomplete: "off", oninput });
  async function onsubmit(event) {
    event.preventDefault();
    const text = input.value;
    if (text.trim() && await onsend(text) && input.value === text) input.value = "";
  }
  return h("form.entry", { onsubmit }, input, h("button", {}, sendText));
}

export function guessBox() {
  return textForm("guess", t("web.guess"), t("web.send"), async (text) => {
    const result = await send("guess", { text });
    if (result && !result.right) toast(t("web.not_it"));
    return result;
  });
}

export function clueBox() {
  const verdict = h("div.verdict", { id: "verdict", role: "status" });
  let asked = 0;
  async function judge(text, isSent) {
    const mine = ++asked;
    const result = text.trim() ? await post("clue", { text, send: isSent }).catch((error) => ({ pieces: [], lines: [error.message] })) : null;
    if (mine !== asked) return false;
    verdict.className = `verdict ${result?.legal ? "legal" : "foul"}`;
    verdict.replaceChildren(...(result ? [
      h("p.marked", {}, result.pieces.map(([piece, offends]) => (offends ? h("mark", {}, piece) : piece))),
      h("p", {}, result.lines.join(" ")),
    ] : []));
    return result?.legal;
  }
  return [textForm("clue", t("web.clue"), t("web.show_clue"), (text) => judge(text, true), (event) => judge(event.target.value, false)), verdict];
}
