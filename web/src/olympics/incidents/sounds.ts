import type { Note } from "../../ui/sound";
import type { Incident } from "./incidents";

function tune(wave: OscillatorType, step: number, pitches: number[], lastLength: number): Note[] {
  return pitches.map((pitch, index) => ({
    wave,
    pitch,
    start: step * index,
    length: index < pitches.length - 1 ? 2 * step : lastLength,
  }));
}

export const SOUNDS: Record<Incident["kind"] | "yourMove", Note[]> = {
  volley: [
    { wave: "sawtooth", pitch: 1400, to: 220, start: 0, length: 0.22 },
    { wave: "triangle", pitch: 180, to: 70, start: 0.12, length: 0.25 },
  ],
  check: [
    { wave: "square", pitch: 150, to: 45, start: 0, length: 0.35 },
    { wave: "sawtooth", pitch: 107, to: 38, start: 0.02, length: 0.4 },
  ],
  wreck: [
    { wave: "sawtooth", pitch: 220, to: 30, start: 0, length: 0.9 },
    { wave: "square", pitch: 93, to: 25, start: 0.05, length: 1 },
  ],
  steal: [
    { wave: "sine", pitch: 350, to: 1100, start: 0, length: 0.2 },
    { wave: "triangle", pitch: 1320, start: 0.16, length: 0.15 },
  ],
  goal: tune("triangle", 0.1, [392, 523, 659, 784], 0.7),
  yourMove: tune("sine", 0.12, [660, 880], 0.35),
};
