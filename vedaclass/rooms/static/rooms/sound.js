// The board's sounds, made on the spot. Nothing is pitched above the C two octaves over middle C.
// A voice is its overtones, as [multiple of the pitch, loudness, share of the note's length].
const VOICES = {
  wood: { attack: 0.004, tones: [[1, 1, 1], [4, 0.18, 0.15]] },
  bell: { attack: 0.006, tones: [[1, 0.8, 1], [2, 0.25, 0.6], [3, 0.08, 0.3]] },
  horn: { attack: 0.035, tones: [[1, 0.6, 1], [2, 0.35, 1], [3, 0.2, 0.9], [4, 0.08, 0.7]] },
  bass: { attack: 0.012, tones: [[1, 1, 1], [2, 0.45, 0.7], [3, 0.15, 0.4]] },
};
// [voice, seconds a step, seconds a note, MIDI notes]: "+" joins a chord, and "." is a rest.
const TUNES = {
  flip: [["wood", 0.05, 0.18, "67 72"]],
  turn: [["wood", 0.11, 0.35, "60 67"]],
  miss: [["wood", 0.16, 0.45, "62 59"]],
  win: [["bell", 0.09, 0.8, "64 67 72 76+67"], ["bass", 0.27, 0.6, ". 48"]],
  ask: [["bell", 0.14, 0.7, "62 67 69+74"]],
  star: [["bell", 0.07, 0.6, "72 76 79 84"]],
  magic: [["bell", 0.06, 0.9, "60 62 64 67 69 72 74 79"]],
  time: [["bell", 0, 1.8, "55+62+67"]],
  end: [
    ["horn", 0.14, 0.4, "55 60 64 67+64 . 64 67+64 . . 69+65 . 65 69+65 71+67 . 74+67"],
    ["horn", 2.38, 2.4, ". 72+67+64"],
    ["bass", 0.42, 0.7, ". 48 48 53 53 55"],
    ["bass", 2.38, 2.4, ". 48"],
    ["bell", 0.07, 1.2, `${". ".repeat(35)}72 76 79 84`],
  ],
};
let audio;
let output = null;

export function isAudible() {
  return document.documentElement.dataset.sound === "on" && navigator.userActivation?.hasBeenActive !== false;
}

// Also cuts off what has been scheduled.
export function hush() {
  output?.disconnect();
  output = null;
}

function speaker() {
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume();
  if (!output) (output = new DynamicsCompressorNode(audio)).connect(audio.destination);
  return output;
}

export function note(voice, pitch, delay, length, loudness) {
  const out = speaker();
  const start = audio.currentTime + delay;
  const { attack, tones } = VOICES[voice];
  for (const [multiple, share, lasts] of tones) {
    const end = start + attack + length * lasts;
    const tone = new OscillatorNode(audio, { frequency: multiple * 440 * 2 ** ((pitch - 69) / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(loudness * share, start + attack);
    volume.gain.exponentialRampToValueAtTime(0.0005, end);
    tone.connect(volume).connect(out);
    tone.start(start);
    tone.stop(end);
  }
}

export function play(name) {
  if (!isAudible()) return;
  for (const [voice, step, length, notes] of TUNES[name] ?? []) {
    notes.split(" ").forEach((chord, n) => {
      if (chord !== ".") chord.split("+").forEach((pitch) => note(voice, +pitch, n * step, length, 0.13));
    });
  }
}
