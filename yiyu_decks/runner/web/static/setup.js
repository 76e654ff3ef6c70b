// The host's set-up form. Its choices and limits come from the server.
import { h, icon, look, region, t } from "./dom.js";
import { send } from "./link.js";
import { phonesPanel } from "./pieces.js";

let form;

export function showSetup(main, state, choices) {
  region(main, "setup", () => (form = setupForm(choices, state.can_go_back)).node);
  form.update(state);
}

function setupForm(choices, canGoBack) {
  const settings = { ...choices.settings };
  const isChosen = (kind) => kind.mode === settings.mode && (kind.mode !== "team" || kind.edition === settings.edition);
  let kind = choices.kinds.find(isChosen);
  const namesFor = Object.fromEntries(choices.kinds.map((each) => [each.mode, [...each.names]]));
  if (settings.players) namesFor[kind.mode] = [...settings.players];
  const decks = new Set(choices.decks.map((deck) => deck.id));
  const [names, rules, phones] = [h("fieldset.stack"), h("div.stack"), h("div")];
  const seated = new Set();

  const tellPhones = () => send("draft", { mode: kind.mode, players: namesFor[kind.mode] });
  const check = (text, checked, set) =>
    h("label.check", {}, h("input", { type: "checkbox", checked, onchange: (event) => set(event.target.checked) }), text);

  function drawNames() {
    const list = namesFor[kind.mode];
    const [least, most] = kind.counts;
    const isTeams = kind.mode === "team";
    const label = (index) => t(isTeams ? "web.name_team" : kind.mode === "host" && !index ? "web.name_host" : "web.name_player",
      { number: index + (kind.mode !== "host") });
    const edit = (change) => () => { change(); drawNames(); tellPhones(); };
    region(names, [kind.mode, list], () => [
      h("legend", {}, t(isTeams ? "web.teams" : "web.players")),
      h("div.names", {}, list.map((name, index) => h("div.name", { vars: { colour: isTeams ? look.teams[index] : "#8c8065" } },
        h("input", {
          id: `name-${index}`, value: name, required: true, maxlength: choices.longest_name, "aria-label": label(index),
          oninput: (event) => { list[index] = event.target.value; }, onchange: tellPhones,
        }),
        list.length > least && h("button", { type: "button", "aria-label": t("web.remove", { name }), onclick: edit(() => list.splice(index, 1)) }, "×"))),
      list.length < most && h("button", { type: "button", id: "add", onclick: edit(() => list.push(label(list.length))) }, "+ ", t("web.add"))),
    ]);
  }

  function drawRules() {
    const numbers = { team: ["steps", "seconds"], duel: ["seconds"], host: ["goal"] }[kind.mode];
    region(rules, kind, () => [
      h("div.names", {}, numbers.map((name) => h("label.field", {}, t(`game.option_${name}`), h("input", {
        type: "number", id: name, value: settings[name], required: true, min: choices.ranges[name][0], max: choices.ranges[name][1],
        oninput: (event) => { settings[name] = Number(event.target.value); },
      }))),
      h("label.field", {}, t("game.option_strictness"), h("select", { onchange: (event) => { settings.strictness = event.target.value; } },
        choices.strictnesses.map((value) => h("option", { value, selected: value === settings.strictness }, t(`game.strictness_${value}`)))))),
      kind.switches.map((name) => check(t(`game.option_${name}`), settings[name], (on) => { settings[name] = on; })),
    ]);
  }

  function kindChoice(each) {
    const name = each.mode === "team" ? each.edition : each.mode;
    const onchange = () => { kind = each; drawNames(); drawRules(); tellPhones(); };
    return h("label.choice", {}, h("input", { type: "radio", name: "kind", id: `kind-${name}`, checked: each === kind, onchange }),
      h("span", {}, h("strong", {}, t(`game.name_${name}`)), h("br"), h("span.note", {}, t(`web.about_${name}`))));
  }

  function onsubmit(event) {
    event.preventDefault();
    send("start", { ...settings, mode: kind.mode, edition: kind.edition, players: namesFor[kind.mode], decks: [...decks] });
  }

  /** Where everyone plays alone, a phone that joins takes the place of a made-up name. */
  function seatPhones(seats) {
    for (const { name } of seats.filter((seat) => !seated.has(seat.name))) {
      seated.add(name);
      for (const each of choices.kinds.filter(({ mode }) => mode !== "team" && !namesFor[mode].includes(name))) {
        const list = namesFor[each.mode];
        const free = list.findIndex((other, index) => each.names.includes(other) && (index || each.mode !== "host"));
        if (free >= 0 || list.length < each.counts[1]) list[free >= 0 ? free : list.length] = name;
      }
      drawNames();
    }
  }

  drawNames();
  drawRules();
  tellPhones();
  const node = h("div.setup", {},
    h("form.panel.stack", { onsubmit },
      h("div.row.intro", {}, h("span.methods", {}, look.methods.map((drawing, method) => h(`span.m${method}`, {}, icon(drawing)))), h("p", {}, t("web.how"))),
      h("fieldset", {}, h("legend", {}, t("web.kind")), h("div.kinds", {}, choices.kinds.map(kindChoice))),
      names,
      h("fieldset.row", {}, h("legend", {}, t("web.decks")), choices.decks.map((deck) =>
        check(t("web.deck", deck), true, (on) => (on ? decks.add(deck.id) : decks.delete(deck.id))))),
      h("details", {}, h("summary", {}, t("web.options")), rules),
      h("div.row.launch", {}, h("button.primary.big", { id: "start-game" }, t("web.start_game")),
        canGoBack && h("button", { type: "button", onclick: () => send("setup", { open: false }) }, t("web.back")))),
    choices.join_url && phones);
  return {
    node,
    update(state) {
      seatPhones(state.seats);
      region(phones, [state.seats, state.sides.teams], () => phonesPanel(state, choices));
    },
  };
}
