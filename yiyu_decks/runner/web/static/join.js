// A phone before the game: taking a seat, and waiting.
import { call, h, look, pig, region, t, toast } from "./dom.js";
import { send } from "./link.js";

function teamChoice(teams, chosen, onchange = () => {}) {
  return teams.length > 0 && h("fieldset.stack", {}, h("legend", {}, t("web.your_team")), teams.map((name, index) =>
    h("label.choice", { vars: { colour: look.teams[index] } },
      h("input", { type: "radio", name: "team", id: `team-${index}`, value: index, checked: index === chosen, onchange }),
      h("strong", {}, name))));
}

/** Resolves to the seat's key. */
export async function joinForm(main, code) {
  const sides = await call("door", { body: { code } }).catch((error) => error);
  return new Promise((resolve) => {
    if (sides instanceof Error) return region(main, sides.message, () => h("p.panel.narrow", {}, sides.message));
    const name = h("input", { id: "name", required: true, maxlength: sides.longest_name, autocomplete: "nickname" });
    async function onsubmit(event) {
      event.preventDefault();
      const team = Number(new FormData(event.target).get("team"));
      try {
        resolve((await call("join", { body: { code, name: name.value, team } })).key);
      } catch (error) {
        toast(error.message);
      }
    }
    region(main, ["join", Date.now()], () => h("form.panel.stack.narrow", { onsubmit },
      h("label.stack", {}, h("strong", {}, t("web.your_name")), name),
      h("div.row", {}, sides.free_names.map((free) => h("button", { type: "button", onclick: () => { name.value = free; } }, free))),
      teamChoice(sides.teams, 0),
      h("button.primary.big", { id: "join" }, t("web.join"))));
  });
}

export function waitingRoom(main, { me, sides }) {
  region(main, ["waiting", me, sides.teams], () => h("div.panel.stack.narrow", {},
    h("p.hero", {}, pig()),
    h("p", {}, t("web.waiting", me)),
    teamChoice(sides.teams, me.team, (event) => send("team", { team: Number(event.target.value) }))));
}
