// The boxes that guesses and clues are typed into.
/** @import { Attributes } from "./dom.js" */
/** @import { ClueVerdict } from "./views.js" */
import { h, toast } from "./dom.js";
import { post, send } from "./link.js";
import { t } from "./look.js";
import { messageOf } from "./requests.js";

/**
 * @param {string} label
 * @param {string} sendText
 * @param {Attributes<HTMLInputElement>} attributes
 * @param {(text: string) => Promise<boolean>} onsend Resolves to whether the text was taken.
 */
function textForm(label, sendText, attributes, onsend) {
  const input = h("input", { ...attributes, "aria-label": label, placeholder: label, autocomplete: "off" });
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const text = input.value;
    if (text.trim() && (await onsend(text)) && input.value === text) input.value = "";
  }
  return h("form.entry", { onsubmit }, input, h("button", {}, sendText));
}

/** @param {number} maxlength */
export function guessBox(maxlength) {
  return textForm(t("web.guess"), t("web.send"), { id: "guess", maxlength }, async (text) => {
    const result = await send("guess", { text });
    if (result && !result.right) toast(t("web.not_it"));
    return result !== null;
  });
}

/** @type {(error: unknown) => ClueVerdict} */
const noVerdict = (error) => ({ legal: false, pieces: [], lines: [messageOf(error)] });

/** @param {ClueVerdict} verdict */
function explained({ pieces, lines }) {
  const marked = pieces.map(([piece, offends]) => (offends ? h("mark", {}, piece) : piece));
  return [h("p.marked", {}, marked), h("p", {}, lines.join(" "))];
}

/** @param {number} maxlength */
export function clueBox(maxlength) {
  const verdict = h("div.verdict", { id: "verdict", role: "status" });
  let asked = 0;
  /**
   * @param {string} text
   * @param {boolean} isSent
   */
  async function judge(text, isSent) {
    const mine = ++asked;
    const result = text.trim() ? await post("clue", { text, send: isSent }).catch(noVerdict) : null;
    if (mine !== asked) return false;
    verdict.className = `verdict ${result?.legal ? "legal" : "foul"}`;
    verdict.replaceChildren(...(result ? explained(result) : []));
    return result?.legal ?? false;
  }
  const form = textForm(
    t("web.clue"),
    t("web.show_clue"),
    { id: "clue", maxlength, oninput: (event) => judge(event.currentTarget.value, false) },
    (text) => judge(text, true),
  );
  return [form, verdict];
}
