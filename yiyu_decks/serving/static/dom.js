// What the table and the preview share: elements, texts, icons and requests.
// Text only ever enters the page as text nodes.

export const look = {};
const SVG = "http://www.w3.org/2000/svg";

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name === "vars") for (const key in value) node.style.setProperty(`--${key}`, value[key]);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

const present = (children) => children.flat(9).filter((child) => child || child === 0);

/** h("p.note", {id: "x"}, "text") */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = fill(document.createElement(tag), attributes, children);
  node.classList.add(...classes.filter(Boolean));
  return node;
}

export const svg = (tag, attributes = {}, ...children) => fill(document.createElementNS(SVG, tag), attributes, children);

export function icon([lines, solids]) {
  return svg("svg", { viewBox: "0 0 24 24", class: "icon", "aria-hidden": "true" },
    lines && svg("path", { d: lines, class: "lines" }), solids && svg("path", { d: solids }));
}

export const pig = () => h("img.pig", { src: "/pig.svg", alt: "" });

export function t(key, details = {}) {
  return look.texts[key].replace(/\{(\w+)[^}]*\}/g, (_, name) => details[name]);
}

export const METHODS = ["draw", "act", "describe", "lips", "open"];
export const [DRAW, DESCRIBE, OPEN] = [0, 2, 4];
export const methodName = (method) => t(`game.method_${METHODS[method]}`);

/** Draws `parent` again only when `key` changes, so that typing, focus and animations elsewhere survive. */
export function region(parent, key, draw) {
  const stamp = JSON.stringify(key);
  if (parent.drawnFor === stamp) return;
  parent.drawnFor = stamp;
  const focused = parent.contains(document.activeElement) && document.activeElement.id;
  parent.replaceChildren(...present([draw()]));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** Private windows may refuse storage; the page then works until it is reloaded. */
export function remembered(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(name, value);
    return localStorage.getItem(name);
  } catch {
    return value;
  }
}

export const session = { key: "" };

export async function call(path, { query = {}, body, signal } = {}) {
  const isFile = body instanceof Blob;
  const response = await fetch(`/api/${path}?${new URLSearchParams({ lang: look.lang ?? "", ...query })}`, {
    method: body === undefined ? "GET" : "POST",
    headers: { "X-Key": session.key },
    body: body === undefined || isFile ? body : JSON.stringify(body),
    signal,
  });
  const isJson = response.headers.get("Content-Type") === "application/json";
  const result = isJson ? await response.json() : await response.blob();
  if (!response.ok) throw Object.assign(new Error(result.message ?? response.statusText), { status: response.status });
  return result;
}

export async function loadLook(lang = remembered("lang") ?? "") {
  Object.assign(look, await call("look", { query: { lang } }));
  document.documentElement.lang = look.lang === "zh" ? "zh-Hans" : "en";
}

export function languageButton() {
  const other = look.lang === "zh" ? "en" : "zh";
  const onclick = () => { remembered("lang", other); location.reload(); };
  return h("button.quiet", { id: "language", lang: other, onclick }, t("web.other_language"));
}

let toastTimer;
export function toast(text) {
  const node = document.getElementById("toast");
  node.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => { node.textContent = ""; }, 4000);
}

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** White or black, whichever reads on a colour that a designer chose. */
export function inkOn(colour) {
  const [r, g, b] = [1, 3, 5].map((at) => (parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b < 0.19 ? "#fff" : "#000";
}
