/** Short sounds, made by the browser's oscillators. */
import { isPreferred, usePreference } from "./usePreference";

export interface Note {
  wave: OscillatorType;
  /** In hertz. It slides to `to`, if there is one. */
  pitch: number;
  to?: number;
  /** In seconds, from the start of the sound. */
  start: number;
  length: number;
}

const SWITCH = "sound";
const LOUDNESS = 0.09;
const ATTACK = 0.008;
/** An exponential ramp cannot reach 0. */
const SILENCE = 0.0001;

let audio: AudioContext | undefined;
let hasBeenPressed = false;

for (const type of ["click", "keydown"])
  addEventListener(type, () => (hasBeenPressed = true), { capture: true, once: true });

export const useSoundSwitch = () => usePreference(SWITCH, { usually: true });

/** Browsers allow no sound until the page has been pressed, so one that comes sooner is dropped. */
export function play(notes: Note[]): void {
  if (!isPreferred(SWITCH, true) || !hasBeenPressed) return;
  audio ??= new AudioContext();
  void audio.resume();
  for (const { wave, pitch, to = pitch, start, length } of notes) {
    const begins = audio.currentTime + start;
    const ends = begins + length;
    const tone = new OscillatorNode(audio, { type: wave });
    tone.frequency.setValueAtTime(pitch, begins).exponentialRampToValueAtTime(to, ends);
    const volume = new GainNode(audio);
    volume.gain
      .setValueAtTime(SILENCE, begins)
      .exponentialRampToValueAtTime(LOUDNESS, begins + ATTACK)
      .exponentialRampToValueAtTime(SILENCE, ends);
    tone.connect(volume).connect(audio.destination);
    tone.start(begins);
    tone.stop(ends);
  }
}
