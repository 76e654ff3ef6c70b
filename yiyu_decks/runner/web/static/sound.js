// Ticks and bells, made on the spot so that there is nothing to download. Only the shared screen sounds.
import { h, remembered, t } from "./dom.js";

// Each note: its pitch, its start and its length.
const TUNES = {
  tick: [[700, 0, 0.03]],
  urgent: [[1100, 0, 0.08]],
  roll: [[220, 0, 0.05], [280, 0.09, 0.05], [240, 0.2, 0.05], [330, 0.33, 0.08]],
  buzz: [[520, 0, 0.25]],
  right: [[660, 0, 0.15], [880, 0.12, 0.35]],
  foul: [[180, 0, 0.45]],
  "time-up": [0, 0.13, 0.26, 0.39, 0.52].map((start) => [1320, start, 0.3]),
  won: [523, 659, 784, 1047].map((pitch, index) => [pitch, index * 0.15, 0.45]),
};
let audio;
let isOn = false;

export function soundButton() {
  isOn = remembered("sound") !== "off";
  function onclick(event) {
    remembered("sound", (isOn = !isOn) ? "on" : "off");
    event.currentTarget.setAttribute("aria-pressed", isOn);
  }
  return h("button.quiet", { id: "sound", "aria-pressed": String(isOn), onclick }, t("web.sound"));
}

export function play(tune) {
  if (!isOn || !TUNES[tune] || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume();
  if (audio.state !== "running") return;
  for (const [pitch, start, length] of TUNES[tune]) {
    const tone = new OscillatorNode(audio, { frequency: pitch, type: "triangle" });
    const volume = new GainNode(audio);
    const at = audio.currentTime + start;
    volume.gain.setValueAtTime(tune === "tick" ? 0.08 : 0.3, at).exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
