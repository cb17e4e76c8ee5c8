// Synthesises the game's sounds. A card is filtered noise, and an event is a few bell-like notes.

const VOLUME = 0.5;
const SILENT = 0.0001; // An exponential ramp cannot reach zero.
const REST_MS = 4000;

let context;
let noise;
let resting;
let isUnlocked = false;

// Opens the audio device, if there is one, and makes a second of white noise.
function open() {
  context = new AudioContext();
  noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = noise.getChannelData(0);
  for (let at = 0; at < samples.length; at++) samples[at] = 2 * Math.random() - 1;
  // Safari starts only within a tap: at first, and again after a call has interrupted it.
  const unlock = () => {
    if (!isUnlocked || context.state === "interrupted") wake();
  };
  for (const type of ["click", "keydown"]) addEventListener(type, unlock, true);
}

// Starts the device, and has it stop again later, since it uses the processor even in silence.
function wake() {
  context.resume().then(
    () => {
      isUnlocked = true;
    },
    () => {},
  );
  clearTimeout(resting);
  resting = setTimeout(() => context.suspend().catch(() => {}), REST_MS);
}

// Returns a node whose volume rises for `attack` seconds, and has died away after `length`.
function envelope(start, attack, length, volume) {
  const node = context.createGain();
  node.gain.setValueAtTime(SILENT, start);
  node.gain.linearRampToValueAtTime(volume * VOLUME, start + attack);
  node.gain.exponentialRampToValueAtTime(SILENT, start + length);
  node.connect(context.destination);
  return node;
}

// Plays a band of noise whose pitch glides between two frequencies. No two are quite alike.
function rustle(delay, { from, to, attack, length, volume }) {
  const start = context.currentTime + delay;
  const variation = 0.88 + 0.24 * Math.random();
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const band = new BiquadFilterNode(context, { type: "bandpass", Q: 0.9 });
  band.frequency.setValueAtTime(from * variation, start);
  band.frequency.exponentialRampToValueAtTime(to * variation, start + length);
  source.connect(band).connect(envelope(start, attack, length, volume));
  source.start(start, Math.random());
  source.stop(start + length);
}

// Plays a note with two overtones, which die away sooner. `pitch` is in semitones above middle C.
function bell(delay, pitch, length, volume = 0.12) {
  const start = context.currentTime + delay;
  for (const overtone of [1, 2, 3]) {
    const frequency = 261.63 * 2 ** (pitch / 12) * overtone;
    const tone = new OscillatorNode(context, { frequency });
    tone.connect(envelope(start, 0.008, length / overtone, volume / overtone ** 2));
    tone.start(start);
    tone.stop(start + length);
  }
}

const flick = (delay) =>
  rustle(delay, { from: 4200, to: 2400, attack: 0.004, length: 0.06, volume: 0.3 });
const thud = (delay, volume = 0.9) =>
  rustle(delay, { from: 380, to: 160, attack: 0.002, length: 0.09, volume });
const slide = (delay, length) =>
  rustle(delay, { from: 1100, to: 3200, attack: length * 0.55, length, volume: 0.13 });

// Plays notes one after another, `gap` seconds apart.
function arpeggio(delay, gap, pitches, length, volume) {
  for (const [at, pitch] of pitches.entries()) bell(delay + at * gap, pitch, length, volume);
}

const SOUNDS = {
  deal() {
    for (let card = 0; card < 13; card++) flick(card * 0.042 + 0.008 * Math.random());
  },
  play() {
    slide(0, 0.11);
    flick(0.09);
    thud(0.095);
  },
  received() {
    slide(0, 0.3);
    for (const delay of [0.36, 0.43, 0.5]) flick(delay);
  },
  gather() {
    slide(0, 0.32);
    for (const delay of [0.12, 0.17, 0.21]) flick(delay);
    thud(0.3, 0.5);
  },
  broken: () => arpeggio(0.15, 0.1, [21, 15], 0.5, 0.07),
  queen: () => arpeggio(0.2, 0.2, [-5, -10], 0.9, 0.2),
  right: () => arpeggio(0, 0.09, [16, 21], 0.5),
  wrong: () => bell(0, -1, 0.4),
  moonrise() {
    rustle(0.1, { from: 300, to: 6000, attack: 1.2, length: 2.2, volume: 0.1 });
    arpeggio(0.2, 0.13, [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24], 1.1, 0.07);
  },
  moon() {
    arpeggio(0, 0.04, [-12, 0, 7, 16, 23], 2.4);
    arpeggio(0.5, 0.16, [31, 26, 28], 1.2, 0.04);
  },
  won() {
    arpeggio(0, 0.12, [7, 12, 16], 0.35);
    arpeggio(0.36, 0, [7, 16, 19], 0.5, 0.09);
    bell(0.62, 16, 0.3);
    arpeggio(0.76, 0.02, [-12, 0, 12, 16, 19, 24], 2.2, 0.09);
    for (let spark = 0; spark < 14; spark++) flick(0.8 + 1.1 * Math.random());
  },
};

// Plays the sound with that name, if there is one and the device can.
export function play(name) {
  if (!(name in SOUNDS)) return;
  try {
    if (!context) open();
  } catch {
    return;
  }
  // A device that cannot start would save the sounds up, and then play them all at once.
  const canStart = context.state === "running" || (isUnlocked && context.state === "suspended");
  wake();
  if (canStart) SOUNDS[name]();
}
