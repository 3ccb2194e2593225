import type { Facing } from "./types";

const HEADINGS: Record<Facing, string> = {
  A: "up",
  B: "up-right",
  C: "down-right",
  D: "down",
  E: "down-left",
  F: "up-left",
};

export function heading(facing: Facing): string {
  return `${HEADINGS[facing]} (${facing})`;
}

/** A score, which may hold a small craft's half point. */
export function pointsText(points = 0): string {
  return points % 1 ? `${Math.floor(points) || ""}½` : String(points);
}

export function pointsInWords(points = 0): string {
  return `${pointsText(points)} ${points === 1 || points === 0.5 ? "point" : "points"}`;
}

export const SHIELD_NAMES = [
  "front",
  "front right",
  "rear right",
  "rear",
  "rear left",
  "front left",
];

export const HET_REASON =
  "A high-energy turn spins the ship to any facing at once. It costs energy, and may break the ship down.";
