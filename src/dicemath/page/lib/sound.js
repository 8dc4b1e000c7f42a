// Dice and little tunes, made on the spot. They are off until somebody turns them on.

import { recall, remember } from "./memory.js";

const BEAT = 0.11;
/** Each beat is a note or a chord, in hertz. The last is held in a tune of more than four. */
const TUNES = {
  call: [523, 659],
  buzz: [880, 880],
  count: [[440, 880]],
  wrong: [233, 185],
  point: [523, 659, 784],
  badge: [1047, 1319, 1568, 1319, [1568, 2093]],
  win: [392, 523, 659, [523, 784], [], 659, [523, 659, 784], [], [262, 523, 659, 784, 1047]],
};
/** In semitones above C. */
const CHORDS = [
  [0, 4, 7, 12],
  [7, 11, 14, 19],
  [9, 12, 16, 21],
  [5, 9, 12, 17],
];
const UP_AND_DOWN = [0, 1, 2, 3, 2, 3, 1, 2];
const DICE = 3;
const BOUNCES = 6;
/** @type {AudioContext | undefined} */
let audio;

unlockSoundOnTaps();

export const soundIsOn = () => recall("sound", false);

/** Whether anybody has yet said yes or no to it, in this browser. */
export const soundIsChosen = () => recall("sound", null) !== null;

/** @param {boolean} on */
export function setSound(on) {
  remember("sound", on);
  play("roll");
}

/** iOS starts sound only within a tap, and stops it again when the page is put away. */
function unlockSoundOnTaps() {
  const unlock = () => {
    if (!soundIsOn() || audio?.state === "running") return;
    const context = awake();
    const silence = new AudioBufferSourceNode(context, { buffer: noise(context, 0) });
    silence.connect(context.destination);
    silence.start();
  };
  for (const type of ["touchend", "click", "keydown"]) addEventListener(type, unlock, true);
}

/** @param {keyof typeof TUNES | "roll"} sound */
export function play(sound) {
  if (!soundIsOn()) return;
  const context = awake();
  if (sound === "roll") return clatter(context);
  const tune = TUNES[sound];
  tune.forEach((beat, place) => {
    const notes = [beat].flat();
    const length = BEAT * (place >= 4 && place === tune.length - 1 ? 12 : 2);
    for (const frequency of notes) {
      const tone = new OscillatorNode(context, { frequency, type: "triangle" });
      strike(context, tone, tone, place * BEAT, length, 0.25 / Math.sqrt(notes.length));
    }
  });
}

/**
 * One bar of a tune to race to: a drum, a bass, and a chord that is played up and down.
 * @param {number} bar which, of four that go round
 * @param {number} seconds
 * @param {number} semitones how far above its first key
 */
export function playBar(bar, seconds, semitones) {
  if (!soundIsOn()) return;
  const [context, eighth, chord] = [awake(), seconds / 8, CHORDS[bar % CHORDS.length]];
  const hiss = noise(context, 1);
  const note = (/** @type {number} */ step, /** @type {OscillatorType} */ type) =>
    new OscillatorNode(context, { frequency: 131 * 2 ** ((step + semitones) / 12), type });
  UP_AND_DOWN.forEach((place, beat) => {
    const wait = beat * eighth;
    const [bass, tune] = [
      note(chord[0] - 12 * (1 - (beat % 2)), "triangle"),
      note(12 + chord[place], "square"),
    ];
    strike(context, bass, bass, wait, eighth, 0.3);
    strike(context, tune, tune, wait, eighth, 0.045);
    if (beat % 2) return;
    const drum = new AudioBufferSourceNode(context, { buffer: hiss });
    const frequency = beat % 4 ? 5000 : 200;
    strike(
      context,
      drum,
      drum.connect(new BiquadFilterNode(context, { frequency })),
      wait,
      0.05,
      beat % 4 ? 0.2 : 1.5,
    );
  });
}

function awake() {
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  return audio;
}

/**
 * Each die is a click of noise at a pitch of its own, whose bounces come sooner and softer.
 * @param {AudioContext} context
 */
function clatter(context) {
  const buffer = noise(context, 1);
  for (let die = 0; die < DICE; die++) {
    const pitch = 1500 + 600 * die;
    let [wait, gap] = [0.05 * die, 0.13 + 0.06 * Math.random()];
    for (let bounce = 0; bounce < BOUNCES; bounce++) {
      const click = new AudioBufferSourceNode(context, { buffer });
      const frequency = pitch * (0.85 + 0.3 * Math.random());
      const ring = new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 5 });
      strike(context, click, click.connect(ring), wait, 0.05, 1.6 * 0.72 ** bounce);
      wait += gap;
      gap *= 0.68;
    }
  }
}

/**
 * @param {AudioContext} context
 * @param {number} loudness
 */
function noise(context, loudness) {
  const buffer = context.createBuffer(1, Math.ceil(context.sampleRate / 20), context.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => loudness * (2 * Math.random() - 1)));
  return buffer;
}

/**
 * Start a sound after `wait` seconds, and let it die away over `length`.
 * @param {AudioContext} context
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output the source, or what it is filtered through
 * @param {number} wait
 * @param {number} length
 * @param {number} loudness
 */
function strike(context, source, output, wait, length, loudness) {
  const [at, volume] = [context.currentTime + wait, new GainNode(context)];
  volume.gain.setValueAtTime(loudness, at).exponentialRampToValueAtTime(0.001, at + length);
  output.connect(volume).connect(context.destination);
  source.start(at);
  source.stop(at + length);
}
