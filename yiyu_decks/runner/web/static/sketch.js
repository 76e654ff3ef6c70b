// The sketch pad: drawn on by the performer, and shown live everywhere else.
import { h, sleep, t } from "./dom.js";
import { post, table } from "./link.js";

const SIDE = 1000;
const PENS = ["#1c1c1c", "#d3362f", "#1f6fc5", "#1d8649", "#f2b632", "#ffffff"];
const ERASER = PENS.length - 1;
const POINTS_A_STROKE = 100;

export function sketchPad(canDraw) {
  const canvas = h(`canvas.pad.${canDraw ? "live" : ""}`, { id: "pad", width: SIDE, height: SIDE, role: "img", "aria-label": t("web.pad") });
  const context = Object.assign(canvas.getContext("2d"), { lineCap: "round", lineJoin: "round" });
  const roundId = table.state.round_id;
  const earlier = table.strokes.length;
  const unsent = [];
  let [painted, sent, pen, last, isSending] = [0, earlier, 0, null, false];

  function paint({ pen: used, points }) {
    if (!points.length) return context.clearRect(0, 0, SIDE, SIDE);
    Object.assign(context, { strokeStyle: PENS[used], lineWidth: used === ERASER ? 70 : 12 });
    context.beginPath();
    context.moveTo(points[0], points[1] + 0.01);
    for (let at = 0; at < points.length; at += 2) context.lineTo(points[at], points[at + 1]);
    context.stroke();
  }

  async function flush() {
    if (isSending) return;
    isSending = true;
    while (unsent.length && canvas.isConnected) {
      unsent[0].isClosed = true;
      try {
        await post("stroke", { round_id: roundId, number: sent, pen: unsent[0].pen, points: unsent[0].points });
        unsent.shift();
        sent++;
      } catch (error) {
        await sleep(300);
        // Refused outright: it had arrived after all, or never will. Otherwise try again.
        if (error.status && error.status !== 429) { unsent.shift(); sent = table.strokes.length; }
      }
      await sleep(50);
    }
    isSending = false;
  }

  function add(points, continues) {
    paint({ pen, points });
    const open = unsent.at(-1);
    if (continues && open && !open.isClosed && open.points.length < 2 * POINTS_A_STROKE) open.points.push(...points.slice(2));
    else unsent.push({ pen, points });
    flush();
  }

  function spot({ clientX, clientY }) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height].map((share) => Math.round(SIDE * Math.min(1, Math.max(0, share))));
  }

  if (canDraw) {
    canvas.onpointerdown = (event) => { if (event.isPrimary) { canvas.setPointerCapture(event.pointerId); add([...(last = spot(event))], false); } };
    canvas.onpointermove = (event) => { if (last && event.isPrimary) add([...last, ...(last = spot(event))], true); };
    canvas.onpointerup = canvas.onpointercancel = () => { last = null; };
  }
  const tools = canDraw && h("div.row.pens", {},
    PENS.map((colour, index) => h("input", {
      type: "radio", name: "pen", checked: !index, vars: { colour }, onchange: () => { pen = index; },
      "aria-label": index === ERASER ? t("web.eraser") : t("web.pen", { number: index + 1 }),
    })),
    h("button", { id: "wipe", onclick: () => add([], false) }, t("web.wipe")));
  return {
    node: [canvas, tools],
    update() {
      // The performer's strokes are painted as they are made, so only those from before a reload are taken.
      const end = canDraw ? earlier : table.strokes.length;
      table.strokes.slice(painted, end).forEach(paint);
      painted = end;
    },
  };
}
