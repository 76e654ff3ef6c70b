// The middle of the screen: whose turn, which method, the timer, and what people have said.
import { METHODS, OPEN, h, icon, look, methodName, pig, svg, t } from "./dom.js";
import { secondsLeft, table } from "./link.js";
import { play } from "./sound.js";

export function banner({ game, performer, me, notes, outcome }) {
  const round = game.round;
  const turn = t("web.turn", { player: game.players[game.turn].name });
  const who = performer && (me?.name === performer ? t("web.you_perform") : t("web.performs", { name: performer }));
  if (!round) {
    return h("div.between", {}, outcome ? h(`p.outcome.${outcome.kind}`, {}, outcome.text) : h("p.hero", {}, pig()), h("h2", {}, turn), who && h("p", {}, who));
  }
  const method = round.method ?? OPEN;
  const facts = [turn, who, round.row !== null && t("game.row", { row: round.row + 1 }), round.is_open && t("game.open_round")];
  const isUndecided = round.method === null && !round.is_open;
  return h(`div.method.m${method}`, {},
    h("span.badge", {}, isUndecided ? pig() : icon(look.methods[method])),
    h("div", {},
      h("p", {}, facts.filter(Boolean).join(" · ")),
      h("h2", {}, isUndecided ? t("web.pick_first") : methodName(method)),
      !isUndecided && h("p", {}, t(`game.fouls_${METHODS[method]}`)),
      notes.map((note) => h("p.announcement", {}, note)),
      game.in_play.map((skill) => h("p.announcement", {}, `${skill.name}: ${skill.effect}`))));
}

export function chatter({ buzzes, chatter: said }) {
  return [
    buzzes.length > 0 && h("ol.row.buzzes", { "aria-label": t("web.buzzes") }, buzzes.map(({ name }, index) => h("li", {}, `${index + 1}. ${name}`))),
    said.length > 0 && h("ul.row.said", {}, said.map(({ kind, name, text }) => h(`li.${kind}`, {}, kind === "guess" ? `${name}: ${text}` : text))),
  ];
}

export function timer() {
  const arc = svg("circle", { cx: 50, cy: 50, r: 44, pathLength: 1, class: "arc" });
  const digits = h("span");
  const node = h("div.timer", { role: "timer", "aria-label": t("web.timer") },
    svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, svg("circle", { cx: 50, cy: 50, r: 44 }), arc), digits);
  let shown;
  const ticker = setInterval(() => {
    const game = table.state?.game;
    if (!node.isConnected || !game) return clearInterval(ticker);
    const left = game.timer.is_timing ? secondsLeft() : game.settings.seconds;
    const whole = Math.ceil(left);
    node.hidden = game.settings.mode === "host" || game.phase === "over";
    node.classList.toggle("urgent", game.timer.is_timing && left <= 10);
    node.classList.toggle("paused", game.timer.is_paused);
    arc.style.setProperty("stroke-dasharray", `${left / game.settings.seconds} 1`);
    digits.textContent = game.timer.is_paused ? `${whole}\n${t("web.paused")}` : whole;
    if (game.timer.is_timing && whole < shown && whole > 0) play(whole <= 10 ? "urgent" : "tick");
    shown = whole;
  }, 100);
  return node;
}

export function winners(game) {
  const names = game.winners.map((index) => game.players[index].name).join(" & ");
  const confetti = Array.from({ length: 30 }, (_, n) => h(`i.m${n % METHODS.length}`, { vars: { x: `${(n * 37) % 100}%`, delay: `${(n % 9) * 0.25}s` } }));
  return h("div.between.winner", {}, h("div.confetti", {}, confetti), h("p.hero", {}, pig()), h("h2", { id: "winner" }, t("game.event_won", { players: names })));
}
