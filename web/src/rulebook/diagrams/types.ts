/** The entries of docs/rules/diagrams.json, which tests/test_diagrams.py holds to the engine. */
import type { Facing, Hex } from "../../olympics/types";
import type { Range } from "../../squadrons/types";

/** A ship's moves, from a hex and facing such as "1210 A". */
export interface Run {
  from: string;
  /** Each is an order, the hex that it ends in, and perhaps "roll" or "damage". */
  moves: string[][];
  facing: Facing;
  /** Where it can send a puck that lies in its last hex. */
  shots?: Facing[];
}

export interface RinkScene {
  /** The hexes at the top left and bottom right. */
  view: Hex[];
  runs?: Run[];
  labels?: Record<Hex, string>;
  gate?: Hex[];
  snow?: Record<Hex, number>;
  /** A ship that stands still. What follows is drawn around it. */
  ship?: string;
  /** The hex two steps away in each direction. */
  directions?: Record<Facing, Hex>;
  shields?: boolean;
  /** A shot at it, and the shield that is hit. */
  fire?: { from: string; shield: number };
  /** The price of a beam at each range, from 0. */
  reach?: number[];
  arcs?: Record<string, number[]>;
}

export interface Meeting {
  postures: Range[];
  range: Range;
}

export interface Diagram {
  rule: string;
  caption: string;
  rink?: RinkScene;
  sea?: Meeting[];
}
