// Lists of findings, and the deck's statistics as bar charts.
import { h, t } from "./dom.js";

const MOST_BARS = 12;

export function findingList(findings, more, address = "place") {
  return h("ul.findings", {}, findings.map((item) => h(`li.${item.severity}`, { title: `${item.place} [${item.code}]` },
    h("strong", {}, [t(`report.${item.severity}`), item[address]].filter(Boolean).join(" · ")), " ", item.message,
    h("span.fix", {}, t("report.fix"), item.fix))),
  more > 0 && h("li", {}, t("preview.more", { count: more })));
}

function bars(title, entries) {
  const known = entries.filter(([, value]) => value !== null);
  const most = Math.max(...known.map(([, value]) => value), 1e-9);
  return known.length > 0 && h("figure.chart", {}, h("figcaption", {}, t(`stats.${title}`)),
    h("dl", {}, known.slice(0, MOST_BARS).map(([name, value]) => [
      h("dt", {}, name === "unrated" ? t("stats.unrated") : name),
      h("dd", { vars: { share: value / most } }, h("i"), String(value)),
    ])), known.length > MOST_BARS && h("p.note", {}, `+${known.length - MOST_BARS}`));
}

export function charts({ categories, difficulties, lengths, methods, overlap, playtests }) {
  const byMethod = (field) => Object.entries(methods).map(([name, row]) => [name, row[field]]);
  const judged = (verdict) => playtests.words.filter((row) => row.verdict === verdict)
    .map((row) => `${row.word} (${row.method} ${Math.round(100 * row.guess_rate)}%, ×${row.plays})`);
  const unjudged = playtests.words.filter((row) => !row.verdict).length;
  return [
    h("div.charts", {},
      bars("categories", Object.entries(categories).sort((a, b) => b[1] - a[1])),
      bars("difficulties", Object.entries(difficulties)),
      bars("lengths", Object.entries(lengths)),
      bars("mean_length", byMethod("mean_length")),
      bars("mean_difficulty", byMethod("mean_difficulty")),
      bars("overlaps", overlap.map(({ deck, words }) => [deck, words.length])),
      bars("guess_rates", Object.entries(playtests.methods).map(([name, row]) => [`${name} (${row.plays})`, Math.round(100 * row.guess_rate)]))),
    ["too-hard", "too-easy"].map((verdict) => judged(verdict).length > 0 && h("p", {}, t(`stats.${verdict}`, { words: judged(verdict).join(", ") }))),
    !playtests.plays && h("p.note", {}, t("stats.no_plays")),
    unjudged > 0 && h("p.note", {}, t("stats.too_little", { count: unjudged, enough: playtests.enough_plays })),
  ];
}
