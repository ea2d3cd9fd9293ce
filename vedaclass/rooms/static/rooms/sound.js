// Short tones, made on the spot: <p id="cue-12" data-sound="win"> plays once for each id.
const TUNES = {
  flip: [520],
  miss: [330, 262],
  win: [523, 659, 784],
  ask: [440, 587],
  magic: [392, 523, 698, 932],
  end: [523, 659, 784, 1047, 784, 1047],
};
const NOTE = 0.09;
let audio;

export function play(name) {
  if (document.documentElement.dataset.sound !== "on" || !TUNES[name]) return;
  if (navigator.userActivation && !navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  TUNES[name].forEach((frequency, n) => {
    const start = audio.currentTime + n * NOTE;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.12, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 2.5 * NOTE);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2.5 * NOTE);
  });
}
