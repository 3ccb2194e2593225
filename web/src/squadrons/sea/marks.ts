import type { Entry } from "../types";

/** What has lately happened to a ship. */
export interface Mark {
  /** Changes with each new thing, so that its animation plays once. */
  key: number;
  effect?: "burst" | "splash";
  hits: number;
  word?: string;
}

const REACTIONS: Record<string, string> = { evade: "Evades", dud: "Dud", confusion: "Confusion" };
const WORDS: Record<string, string> = {
  repair: "Repaired",
  extinguish: "Fire out",
  reinforce: "Joins",
};

function wordFor({ kind, card = "", dice }: Entry): string | undefined {
  if (kind === "react") return card === "damage-control" ? "No critical" : REACTIONS[card];
  return kind === "plunge" ? `Plunge ${dice[0]}` : WORDS[kind];
}

/**
 * The marks of this turn, and until it has a shot of its own, of the turn before.
 * Plain hits add up, but a word goes only with the hits of its own attack.
 */
export function marksOf(log: Entry[], turn: number): Map<string, Mark> {
  const from = log.some((entry) => entry.turn === turn && entry.kind === "attack")
    ? turn
    : turn - 1;
  const marks = new Map<string, Mark>();
  log.forEach((entry, key) => {
    const { kind, ship, amount = 0 } = entry;
    if (entry.turn < from || !ship) return;
    const struck = kind === "burn" ? ship : kind === "attack" && entry.target;
    if (struck && marks.get(struck)?.word) marks.delete(struck);
    const old = marks.get(ship) ?? { key, hits: 0 };
    const word = wordFor(entry);
    if (word) marks.set(ship, { ...old, word, hits: kind === "plunge" ? old.hits : 0 });
    else if (kind === "miss") marks.set(ship, { ...old, key, effect: "splash" });
    else if (kind === "hit" || kind === "burn") {
      marks.set(ship, { ...old, key, effect: "burst", hits: old.hits + amount });
    }
  });
  return marks;
}
