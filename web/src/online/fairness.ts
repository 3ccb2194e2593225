/** This browser's part in a table's dice: the hash that it was first shown, and its own randomness. */
import { recallRecent, rememberRecent } from "../net/storage";

const KEPT = 300;

export interface Witness {
  hash: string;
  /** Made only once the hash is known, and kept so that a second try sends the same. */
  contribution?: string;
}

export function randomText(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

type Promised = { id: string; seed_hash: string };

export function witnessOf(id: string): Witness | undefined {
  return recallRecent<Witness>("dice", id);
}

export function noteHash({ id, seed_hash }: Promised): void {
  if (!witnessOf(id)) rememberRecent("dice", id, { hash: seed_hash }, KEPT);
}

export function contributionTo({ id, seed_hash }: Promised): string {
  const witness = { hash: seed_hash, contribution: randomText(), ...witnessOf(id) };
  rememberRecent("dice", id, witness, KEPT);
  return witness.contribution;
}
