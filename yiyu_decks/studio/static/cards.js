// The wall of cards. Each is a picture of its printed page, fetched when it scrolls near and kept until it changes.
import { findingList } from "./charts.js";
import { h, region, session, t } from "./dom.js";

const ROWS = 5;

export function cardWall() {
  const node = h("ul.wall", { id: "cards" });
  const count = h("span.note", { id: "count", role: "status" });
  let tiles = new Map();
  let deck, view;
  const nearby = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      target.tile.isNear = isIntersecting;
      if (isIntersecting) paint(target.tile);
    }
  }, { rootMargin: "400px" });

  /** The slots of a card that pass every filter. */
  function matches(card) {
    return [...card.words.keys()].filter((slot) => card.words[slot][0].toLowerCase().includes(view.search.toLowerCase())
      && [card.words[slot][1], ""].includes(view.category)
      && (view.method === "" || (card.print && slot % ROWS === Number(view.method)))
      && (view.finding === "" || card.findings.some((item) => item.slot === slot && [item.code, "*"].includes(view.finding))));
  }

  function paint(tile) {
    const { card, side, image } = tile;
    const label = card.faces[side];
    const source = `/api/face?${new URLSearchParams({ key: session.key, label, theme: view.theme, v: `${deck.look}-${card.print}` })}`;
    if (image.getAttribute("src") !== source) image.src = source;
    image.alt = `${label}: ${(card.print ? card.words.slice(side * ROWS, (side + 1) * ROWS) : card.words).map(([word]) => word).join(", ")}`;
    const rows = card.print ? tile.slots.filter((slot) => Math.floor(slot / ROWS) === side).map((slot) => deck.rows[slot % ROWS]) : [];
    region(tile.marks, rows, () => rows.map(([top, height]) => h("i.match", { vars: { top, tall: height } })));
    region(tile.notes, card.findings, () => card.findings.length > 0 && findingList(card.findings, 0, "cell"));
  }

  function newTile(name) {
    const tile = { side: 0, image: h("img", { alt: name }), marks: h("span"), notes: h("div"), slots: [] };
    const onclick = () => { tile.side = 1 - tile.side; paint(tile); };
    tile.node = h("li", { "data-card": name },
      h("button.card", { onclick, title: t("preview.flip", { number: name }) }, tile.image, tile.marks, h("i.cut"), h("i.safe")), tile.notes);
    tile.node.tile = tile;
    nearby.observe(tile.node);
    return tile;
  }

  function show(newDeck, newView) {
    const filtering = ({ search, category, method, finding }) => search + category + method + finding;
    const isNewFilter = view && filtering(view) !== filtering(newView);
    [deck, view] = [newDeck, newView];
    const before = tiles;
    tiles = new Map();
    let shown = 0;
    for (const card of deck?.cards ?? []) {
      const name = card.faces[0].replace(/-A$/, "");
      const tile = Object.assign(before.get(name) ?? newTile(name), { card });
      const slots = matches(card);
      tile.slots = filtering(view) ? slots : [];
      tile.node.hidden = !slots.length;
      shown += slots.length > 0;
      // A match on the far face turns the card over.
      if (isNewFilter && slots.length && !slots.some((slot) => Math.floor(slot / ROWS) === tile.side)) tile.side = 1 - tile.side;
      tiles.set(name, tile);
      if (tile.isNear && slots.length) paint(tile);
    }
    for (const [name, tile] of before) if (!tiles.has(name)) nearby.unobserve(tile.node);
    if ([...tiles.keys()].join() !== [...before.keys()].join()) node.replaceChildren(...[...tiles.values()].map((tile) => tile.node));
    count.textContent = t("preview.showing", { shown, total: tiles.size });
    node.classList.toggle("guides", view.guides);
    const sizes = deck ? { wide: deck.size[0], high: deck.size[1], bleed: deck.bleed, safe: deck.safe } : {};
    for (const name in sizes) node.style.setProperty(`--${name}`, sizes[name]);
  }

  function flipAll() {
    for (const tile of tiles.values()) {
      tile.side = 1 - tile.side;
      if (tile.isNear) paint(tile);
    }
  }

  return { node, count, show, flipAll };
}
