import { cardWall } from "./cards.js";
import { charts, findingList } from "./charts.js";
import { METHODS, call, h, languageButton, loadLook, methodName, pig, region, session, sleep, t, toast } from "./dom.js";

const THEMES = ["classic", "ink-saver", "large-print"];
const DOWNLOADS = { pdf: ".pdf", report: "-report.xlsx", bundle: ".pyz" };
const MOST_BYTES = 50 * 1024 * 1024;
const view = { search: "", category: "", method: "", finding: "", theme: "", guides: false };
const parts = Object.fromEntries(["source", "errors", "account", "general", "filters"].map((name) => [name, h(`div.part-${name}`)]));
const chartsPanel = h("details.panel", { id: "charts", ontoggle: showCharts });
let state, wall;

const theme = () => view.theme || state.deck?.theme;

async function attempt(work) {
  toast(t("preview.working"));
  try {
    await work();
    toast("");
  } catch (error) {
    toast(error.status ? error.message : t("web.offline"));
  }
}

function drop(file) {
  if (file?.size > MOST_BYTES) toast(t("preview.refuse_large"));
  else if (file) attempt(() => call("drop", { query: { name: file.name }, body: file }));
}

const download = (kind) => attempt(async () => {
  const address = URL.createObjectURL(await call("download", { query: { kind, theme: theme() ?? "" } }));
  h("a", { href: address, download: state.decks[state.chosen] + DOWNLOADS[kind] }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60000);
});

const choose = (changes) => attempt(() => call("choose", { body: { deck: state.chosen, ...state.read, ...changes } }));

function select(id, chosen, options, onchange) {
  return h("label.field", {}, t(`preview.${id}`), h("select", { id, onchange: (event) => onchange(event.target.value) },
    options.map(([value, text]) => h("option", { value, selected: String(value) === String(chosen) }, text))));
}

const set = (name) => (value) => { view[name] = value; wall.show(state.deck, { ...view, theme: theme() }); };

function sourceBar() {
  return h("div.row", {},
    state.decks.length > 1 && select("deck", state.chosen, state.decks.map((id, index) => [index, id]), (deck) => choose({ deck: Number(deck), shape: null, column: null })),
    h("label.drop", {}, t("preview.drop"), " ", h("u", {}, t("preview.choose")),
      h("input.unseen", { type: "file", id: "file", onchange: (event) => { drop(event.target.files[0]); event.target.value = ""; } })),
    Object.keys(DOWNLOADS).map((kind) => h(`button.${kind === "pdf" ? "primary" : ""}`,
      { id: `download-${kind}`, disabled: kind !== "report" && state.errors.length > 0, onclick: () => download(kind) }, t(`preview.download_${kind}`))));
}

function filters(categories, codes) {
  const all = ["", t("preview.all")];
  if (!categories.includes(view.category)) view.category = "";
  if (![...codes, "*"].includes(view.finding)) view.finding = "";
  return h("div.row.filters", {},
    h("label.field", {}, t("preview.search"), h("input", { type: "search", id: "search", value: view.search, oninput: (event) => set("search")(event.target.value.trim()) })),
    select("category", view.category, [all, ...categories.map((name) => [name, name])], set("category")),
    select("method", view.method, [all, ...METHODS.map((_, row) => [row, methodName(row)])], set("method")),
    select("finding", view.finding, [all, ["*", t("preview.any_finding")], ...codes.map((code) => [code, code])], set("finding")),
    select("theme", theme(), THEMES.map((name) => [name, t(`preview.theme_${name}`)]), set("theme")),
    h("label.row", {}, h("input", { type: "checkbox", id: "guides", checked: view.guides, onchange: (event) => set("guides")(event.target.checked) }), t("preview.guides")),
    h("button", { id: "flip-all", onclick: wall.flipAll }, t("preview.flip_all")),
    wall.count);
}

function account() {
  const shapes = [["", t("preview.guess")], ...state.read.shapes.map((shape) => [shape, t(`report.shape_${shape}`)])];
  return h("details.panel", { id: "account", open: state.is_dropped }, h("summary", {}, t("preview.how_read")),
    h("p.account", {}, state.account.join("\n")),
    state.is_dropped && h("div.row", {}, select("shape", state.read.shape ?? "", shapes, (shape) => choose({ shape })),
      h("label.field", {}, t("preview.column"), h("input", { id: "column", value: state.read.column, onchange: (event) => choose({ column: event.target.value }) }))));
}

async function showCharts() {
  const stats = chartsPanel.open && state.deck && await call("stats").catch(() => null);
  region(chartsPanel.lastChild, stats, () => stats && charts(stats));
}

function show() {
  const { deck, errors } = state;
  const cards = deck?.cards ?? [];
  const categories = [...new Set(cards.flatMap((card) => card.words.map(([, category]) => category)))].filter(Boolean).sort();
  const codes = [...new Set(cards.flatMap((card) => card.findings.map(({ code }) => code)))].sort();
  region(parts.source, [state.decks, state.chosen, errors.length > 0], sourceBar);
  region(parts.errors, [errors, state.is_stale], () => errors.length > 0 && h("div.panel.errors", { id: "errors", role: "alert" },
    h("h2", {}, t(state.is_stale ? "preview.broken" : "preview.errors")), findingList(errors, state.more_errors)));
  region(parts.account, [state.account, state.read, state.is_dropped], () => state.account.length > 0 && account());
  region(parts.general, deck?.general, () => deck?.general.length > 0 && h("details.panel", { id: "general", open: deck.general.length < 4 },
    h("summary", {}, t("preview.about_deck", { count: deck.general.length + deck.more_general })), findingList(deck.general, deck.more_general)));
  region(parts.filters, [categories, codes, deck?.theme], () => deck && filters(categories, codes));
  chartsPanel.hidden = !deck;
  wall.show(deck, { ...view, theme: theme() });
  showCharts();
}

async function run() {
  session.key = new URLSearchParams(location.hash.slice(1)).get("key") ?? "";
  await loadLook();
  wall = cardWall();
  chartsPanel.append(h("summary", {}, t("preview.charts")), h("div"));
  document.getElementById("header").append(h("h1", {}, pig(), t("preview.title")), languageButton());
  const main = document.getElementById("main");
  main.append(parts.source, parts.errors, h("div.panels", {}, parts.account, parts.general, chartsPanel), parts.filters, wall.node);
  for (let version = 0; ;) {
    try {
      const news = await call("state", { query: { version } });
      version = news.version;
      if (news.decks) { state = news; show(); }
    } catch (error) {
      if (error.status === 401) return main.replaceChildren(h("p.panel", {}, error.message));
      if (!(error.status || error instanceof TypeError)) throw error;
      toast(t("web.offline"));
      await sleep(1000);
    }
  }
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => { event.preventDefault(); drop(event.dataTransfer.files[0]); });
addEventListener("hashchange", () => location.reload());
run();
