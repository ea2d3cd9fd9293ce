// Quiet music for as long as the board has a data-seconds-left. It tightens in the last ten seconds.
import { isAudible, note, play } from "./sound.js";

// Bars of eight steps: a bass note, and a tune in which 0 is a rest.
const CALM = [
  [48, [64, 0, 67, 0, 72, 0, 67, 69]],
  [45, [64, 0, 60, 0, 64, 0, 0, 0]],
  [53, [65, 0, 69, 0, 72, 0, 69, 67]],
  [43, [62, 0, 67, 0, 62, 0, 0, 0]],
  [48, [64, 0, 67, 0, 72, 0, 74, 76]],
  [45, [72, 0, 69, 0, 64, 0, 0, 0]],
  [50, [65, 0, 69, 67, 65, 0, 62, 0]],
  [43, [67, 0, 0, 62, 59, 0, 0, 0]],
];
const URGENT = [43, [62, 67, 65, 67, 62, 67, 71, 67]];
const LAST_SECONDS = 10;
const AHEAD = 0.25;
const now = () => performance.now() / 1000;
let [told, endsAt, nextAt, beat, clock] = [undefined, 0, 0, 0, 0];

function sound(left, delay) {
  const urgency = Math.max(0, 1 - left / LAST_SECONDS);
  const [bass, tune] = urgency ? URGENT : CALM[Math.floor(beat / 8) % CALM.length];
  const [step, lift] = [beat % 8, Math.floor(urgency * 5)];
  if (tune[step]) note("wood", tune[step] + lift, delay, 0.45, 0.05 + 0.04 * urgency);
  if (step % (urgency ? 2 : 4) === 0) note("bass", bass + lift + (step === 4 ? 7 : 0), delay, 0.6, 0.06);
  beat += 1;
  return urgency ? 0.25 - 0.11 * urgency : 0.3;
}

function tick() {
  // A question that is being read aloud must be heard.
  const heard = isAudible() && !document.hidden && !window.speechSynthesis?.speaking;
  if (now() >= endsAt - 0.1) {
    clearInterval(clock);
    if (heard && beat) play("time");
    beat = 0;
    return;
  }
  nextAt = Math.max(nextAt, now());
  while (heard && nextAt < Math.min(now() + AHEAD, endsAt)) nextAt += sound(endsAt - nextAt, Math.max(0, nextAt - now()));
}

export function followTimer() {
  const left = document.querySelector("[data-seconds-left]")?.dataset.secondsLeft;
  if (left === told) return;
  // The question's own chime comes first.
  if (!told) [beat, nextAt] = [0, now() + 0.8];
  [told, endsAt] = [left, now() + +left];
  clearInterval(clock);
  if (left) clock = setInterval(tick, 80);
}
