// A phone before the game: taking a seat, and waiting.
/** @import { Listener } from "./dom.js" */
/** @import { Me, Sides } from "./views.js" */
import { h, region, toast } from "./dom.js";
import { send } from "./link.js";
import { look, pig, t } from "./look.js";
import { call, messageOf } from "./requests.js";

/**
 * @param {string[]} teams
 * @param {number} chosen
 * @param {Listener<HTMLInputElement>} [onchange]
 */
function teamChoice(teams, chosen, onchange) {
  return (
    teams.length > 0 &&
    h(
      "fieldset.stack",
      {},
      h("legend", {}, t("web.your_team")),
      teams.map((name, index) =>
        h(
          "label.choice",
          { vars: { colour: look.teams[index] } },
          h("input", {
            type: "radio",
            name: "team",
            id: `team-${index}`,
            value: index,
            checked: index === chosen,
            onchange,
          }),
          h("strong", {}, name),
        ),
      ),
    )
  );
}

/**
 * @param {string} code
 * @param {Sides} sides
 * @param {(key: string) => void} onSeated
 */
function seatForm(code, sides, onSeated) {
  const name = h("input", { id: "name", required: true, maxlength: sides.longest_name, autocomplete: "nickname" });
  /** @type {Listener<HTMLFormElement>} */
  async function onsubmit(event) {
    event.preventDefault();
    const team = Number(new FormData(event.currentTarget).get("team"));
    try {
      /** @type {{key: string}} */
      const seat = await call("join", { body: { code, name: name.value, team } });
      onSeated(seat.key);
    } catch (error) {
      toast(messageOf(error));
    }
  }
  /** @param {string} free */
  function offer(free) {
    const onclick = () => {
      name.value = free;
    };
    return h("button", { type: "button", onclick }, free);
  }
  return h(
    "form.panel.stack.narrow",
    { onsubmit },
    h("label.stack", {}, h("strong", {}, t("web.your_name")), name),
    h("div.row", {}, sides.free_names.map(offer)),
    teamChoice(sides.teams, 0),
    h("button.primary.big", { id: "join" }, t("web.join")),
  );
}

/**
 * @param {HTMLElement} main
 * @param {string} code
 * @returns {Promise<string>} The seat's key. If the code is refused, that is shown and no key ever comes.
 */
export async function joinForm(main, code) {
  /** @type {Promise<Sides>} */
  const door = call("door", { body: { code } });
  const sides = await door.catch(messageOf);
  return new Promise((resolve) => {
    if (typeof sides === "string") region(main, sides, () => h("p.panel.narrow", {}, sides));
    else region(main, ["join", Date.now()], () => seatForm(code, sides, resolve));
  });
}

/**
 * @param {HTMLElement} main
 * @param {Me} me
 * @param {Sides} sides
 */
export function waitingRoom(main, me, { teams }) {
  region(main, ["waiting", me, teams], () =>
    h(
      "div.panel.stack.narrow",
      {},
      h("p.hero", {}, pig()),
      h("p", {}, t("web.waiting", me)),
      teamChoice(teams, me.team, (event) => send("team", { team: Number(event.currentTarget.value) })),
    ),
  );
}
