// The things on the table: the board, dice, scores, skill cards and the QR code.
import { METHODS, OPEN, h, icon, inkOn, look, methodName, pig, svg, t } from "./dom.js";
import { act, send } from "./link.js";

const SIXTH_FACE = 5;

export function applyColours(colours) {
  colours.forEach((colour, method) => {
    document.documentElement.style.setProperty(`--m${method}`, colour);
    document.documentElement.style.setProperty(`--on${method}`, inkOn(colour));
  });
}

export function board({ players, settings }) {
  const steps = Array.from({ length: settings.steps + 1 }, (_, step) => step);
  return h("div.board", { role: "img", "aria-label": t("web.board"), vars: { cells: Math.min(steps.length, 21) } }, steps.map((step) => {
    const isEnd = step === 0 || step === settings.steps;
    return h(`div.cell.${isEnd ? "end" : `m${(step - 1) % METHODS.length}`}`, {},
      step === settings.steps ? icon(look.icons.flag) : String(step),
      h("span.pawns", {}, players.map((player, index) => player.step === step && h("span.pawn", { vars: { colour: look.teams[index] } }, pig()))));
  }));
}

export function dice(faces) {
  return faces.map((face, index) => {
    if (index && face !== SIXTH_FACE) return h("span.die.number", {}, String(face + 1));
    const method = index ? OPEN : face;
    return h(`span.die.m${method}`, { role: "img", "aria-label": methodName(method) }, icon(look.methods[method]));
  });
}

function gems(player, isColoured) {
  const total = player.gems.reduce((sum, count) => sum + count);
  const heaps = isColoured ? player.gems : [0, 0, 0, 0, 0, total];
  return h("span.gems", { role: "img", "aria-label": t("web.gems", { count: total }) }, heaps.map((count, colour) =>
    count > 0 && h(`span.gem.m${colour}`, {}, icon(look.methods[colour] ?? look.icons.gem), String(count))));
}

function skillCard(skill, player, mayPlay) {
  const dialog = h("dialog.panel", { "aria-label": skill.name });
  const word = skill.takes_word && h("input", { maxlength: 20, autocomplete: "off" });
  const onsubmit = (event) => { event.preventDefault(); dialog.close(); act("skill", { player, skill: skill.id, word: word ? word.value : null }); };
  const drawing = () => icon(look.icons[skill.standard] ?? look.icons.skill);
  dialog.append(h("form.stack", { onsubmit },
    h("p.hero", {}, drawing()),
    h("h2", {}, skill.name),
    h("p.note", {}, t(`game.timing_${skill.timing}`, { method: skill.method === null ? "" : methodName(skill.method) })),
    h("p", {}, skill.effect),
    mayPlay && word && h("label.field", {}, t("web.invent"), word),
    h("div.row", {}, h("button.primary", { disabled: !mayPlay }, t("web.play_skill", skill)),
      h("button", { type: "button", onclick: () => dialog.close() }, t("web.cancel")))));
  return [h(`button.skill.${mayPlay ? "playable" : ""}`, { id: `skill-${skill.id}`, onclick: () => dialog.showModal() }, drawing(), skill.name), dialog];
}

export function scores(state) {
  const { players, settings, turn, phase, cards_left } = state.game;
  function progress(player, index) {
    if (settings.mode === "team") return t("web.step", { step: player.step, steps: settings.steps });
    if (settings.mode === "duel") return `${player.gems.reduce((sum, count) => sum + count)} / ${state.duel_goal}`;
    if (index === 0) return t("web.hosting", { count: cards_left });
    return t("web.cards", { count: settings.goal ? `${player.cards} / ${settings.goal}` : player.cards });
  }
  return h("ul.scores", {}, players.map((player, index) => {
    const isOwn = !state.me || state.player === index;
    const colour = settings.mode === "team" ? look.teams[index] : "var(--gold)";
    return h(`li.${index === turn && phase !== "over" ? "turn" : ""}`, { vars: { colour } },
      h("div.row", {}, h("strong", {}, player.name), settings.mode !== "host" && gems(player, settings.mode === "team"), h("span.progress", {}, progress(player, index))),
      player.skills.length > 0 && h("div.row", {}, player.skills.map((skill) => skillCard(skill, index, isOwn && skill.playable))));
  }));
}

export function phonesPanel({ seats, sides }, { join_url, join_code }) {
  if (!join_url) return null;
  const modules = join_code.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  const side = join_code.length + 6;
  return h("section.panel.phones", { "aria-label": t("web.phones") },
    svg("svg", { viewBox: `-3 -3 ${side} ${side}`, class: "qr", role: "img", "aria-label": t("web.scan"), "shape-rendering": "crispEdges" }, svg("path", { d: modules })),
    h("div.stack", {}, h("h2", {}, t("web.scan")), h("p.note.url", {}, join_url),
      h("ul.row", {}, seats.map((seat) => h("li.seat", { vars: { colour: sides.teams[seat.team] ? look.teams[seat.team] : "#8c8065" } },
        seat.is_online ? seat.name : t("web.asleep", seat),
        h("button", { "aria-label": t("web.remove", seat), onclick: () => send("unseat", { name: seat.name }) }, "×"))))));
}
