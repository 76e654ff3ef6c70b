// The host's set-up form. Its choices and limits come from the server.
/** @import { Listener } from "./dom.js" */
/** @import { Kind, OptionField, Seat, Settings, SetUpChoices, SetUpScreen } from "./views.js" */
import { h, region } from "./dom.js";
import { send } from "./link.js";
import { icon, look, t } from "./look.js";
import { NO_TEAM_COLOUR, phonesPanel } from "./pieces.js";

/** @type {ReturnType<typeof setupForm>} */
let form;

/**
 * @param {HTMLElement} main
 * @param {SetUpScreen} state
 * @param {SetUpChoices} choices
 */
export function showSetup(main, state, choices) {
  region(main, "setup", () => {
    form = setupForm(choices, state.can_go_back);
    return form.node;
  });
  form.update(state);
}

/**
 * @param {string} text
 * @param {boolean} checked
 * @param {(isOn: boolean) => void} set
 */
function checkbox(text, checked, set) {
  const box = h("input", { type: "checkbox", checked, onchange: () => set(box.checked) });
  return h("label.check", {}, box, text);
}

/**
 * The control for one option. It writes into `settings`.
 * @param {OptionField} option
 * @param {Settings} settings
 */
function optionField({ name, control, label, limits, choices }, settings) {
  /** @param {string | number | boolean} value */
  function set(value) {
    settings[name] = value;
  }
  if (control === "switch") return checkbox(label, Boolean(settings[name]), set);
  if (control === "menu") {
    const items = choices.map(([value, text]) => h("option", { value, selected: value === settings[name] }, text));
    const menu = h("select", { id: name, onchange: () => set(menu.value) }, items);
    return h("label.field", {}, label, menu);
  }
  const [min, max] = limits ?? [];
  const isNumber = control === "number";
  const oninput = () => set(isNumber ? Number(input.value) : input.value);
  const value = String(settings[name]);
  const input = h("input", { type: control, id: name, value, required: isNumber, min, max, oninput });
  return h("label.field", {}, label, input);
}

/**
 * @param {Kind} kind
 * @param {Settings} settings
 */
function ruleFields({ options }, settings) {
  /** @param {OptionField} option */
  const field = (option) => optionField(option, settings);
  const switches = options.filter(({ control }) => control === "switch");
  const others = options.filter(({ control }) => control !== "switch");
  return [h("div.names", {}, others.map(field)), switches.map(field)];
}

/**
 * @param {Kind} kind
 * @param {number} index
 */
function nameLabel(kind, index) {
  if (kind.has_teams) return t("web.name_team", { number: index + 1 });
  if (!kind.has_host) return t("web.name_player", { number: index + 1 });
  return index ? t("web.name_player", { number: index }) : t("web.name_host");
}

/**
 * Where everyone plays alone, a phone that joins takes the place of a made-up name.
 * @param {Kind} kind
 * @param {string[]} list
 * @param {string} name
 */
function enlist(kind, list, name) {
  if (kind.has_teams || list.includes(name)) return;
  const free = list.findIndex((other, index) => kind.names.includes(other) && (index || !kind.has_host));
  if (free >= 0) list[free] = name;
  else if (list.length < kind.counts[1]) list.push(name);
}

function introduction() {
  const methods = look.methods.map((drawing, method) => h(`span.m${method}`, {}, icon(drawing)));
  return h("div.row.intro", {}, h("span.methods", {}, methods), h("p", {}, t("web.how")));
}

/**
 * @param {SetUpChoices} choices
 * @param {boolean} canGoBack
 */
function setupForm(choices, canGoBack) {
  const settings = { ...choices.settings };
  let kind = choices.kinds.find(({ variant }) => variant === choices.variant) ?? choices.kinds[0];
  const namesFor = Object.fromEntries(choices.kinds.map((each) => [each.mode, [...each.names]]));
  if (Array.isArray(settings.players)) namesFor[kind.mode] = [...settings.players];
  const decks = new Set(choices.decks.map((deck) => deck.id));
  const [names, rules, phones] = [h("fieldset.stack"), h("div.stack"), h("div")];
  /** @type {Set<string>} */
  const seated = new Set();

  const tellPhones = () => send("draft", { mode: kind.mode, players: namesFor[kind.mode] });
  const drawRules = () => region(rules, kind, () => ruleFields(kind, settings));

  /** @type {(change: () => void) => () => void} */
  const editing = (change) => () => {
    change();
    drawNames();
    drawRules();
    tellPhones();
  };

  /** @type {(name: string, index: number, list: string[]) => HTMLElement} */
  function nameField(name, index, list) {
    /** @type {Listener<HTMLInputElement>} */
    function oninput(event) {
      list[index] = event.currentTarget.value;
    }
    const remove = editing(() => list.splice(index, 1));
    return h(
      "div.name",
      { vars: { colour: kind.has_teams ? look.teams[index] : NO_TEAM_COLOUR } },
      h("input", {
        id: `name-${index}`,
        value: name,
        required: true,
        maxlength: choices.longest_name,
        "aria-label": nameLabel(kind, index),
        oninput,
        onchange: tellPhones,
      }),
      list.length > kind.counts[0] &&
        h("button", { type: "button", "aria-label": t("web.remove", { name }), onclick: remove }, "×"),
    );
  }

  function drawNames() {
    const list = namesFor[kind.mode];
    const add = editing(() => list.push(nameLabel(kind, list.length)));
    region(names, [kind.mode, list], () => [
      h("legend", {}, t(kind.has_teams ? "web.teams" : "web.players")),
      h(
        "div.names",
        {},
        list.map(nameField),
        list.length < kind.counts[1] && h("button", { type: "button", id: "add", onclick: add }, "+ ", t("web.add")),
      ),
    ]);
  }

  /** @param {Kind} each */
  function kindChoice(each) {
    const onchange = editing(() => {
      kind = each;
    });
    return h(
      "label.choice",
      {},
      h("input", { type: "radio", name: "kind", id: `kind-${each.variant}`, checked: each === kind, onchange }),
      h("span", {}, h("strong", {}, each.title), h("br"), h("span.note", {}, each.about)),
    );
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    send("start", {
      ...settings,
      mode: kind.mode,
      edition: kind.edition,
      players: namesFor[kind.mode],
      decks: [...decks],
    });
  }

  /** @param {Seat[]} seats */
  function seatPhones(seats) {
    for (const { name } of seats.filter((seat) => !seated.has(seat.name))) {
      seated.add(name);
      for (const each of choices.kinds) enlist(each, namesFor[each.mode], name);
      drawNames();
    }
  }

  drawNames();
  drawRules();
  tellPhones();
  const deckBoxes = choices.decks.map((deck) =>
    checkbox(t("web.deck", deck), true, (isOn) => (isOn ? decks.add(deck.id) : decks.delete(deck.id))),
  );
  const node = h(
    "div.setup",
    {},
    h(
      "form.panel.stack",
      { onsubmit },
      introduction(),
      h("fieldset", {}, h("legend", {}, t("web.kind")), h("div.kinds", {}, choices.kinds.map(kindChoice))),
      names,
      h("fieldset.row", {}, h("legend", {}, t("web.decks")), deckBoxes),
      h("details", {}, h("summary", {}, t("web.options")), rules),
      h(
        "div.row.launch",
        {},
        h("button.primary.big", { id: "start-game" }, t("web.start_game")),
        canGoBack && h("button", { type: "button", onclick: () => send("setup", { open: false }) }, t("web.back")),
      ),
    ),
    choices.join_url && phones,
  );
  return {
    node,
    /** @param {SetUpScreen} state */
    update(state) {
      seatPhones(state.seats);
      region(phones, [state.seats, state.sides.teams], () => phonesPanel(state, choices));
    },
  };
}
