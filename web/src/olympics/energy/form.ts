export interface Form {
  speed: number;
  changes: { impulse: number; speed: number }[];
  double: string[];
  hets: number;
  tacs: number;
  impulse_tac: boolean;
  tractor: number;
  reinforce: number[];
  general: number;
  reserve: number;
  recharge: number;
  brake: number | null;
  shields: string;
  fire_control: boolean;
  hold: number | null;
  repair_shields: number[];
  repair: string | null;
  capacitor: number;
  arm: { weapon: string; number: number; mode: string }[];
  lose: string[];
  /** What follows each part that is named. */
  systems: Record<string, string>;
}

/** A part that a system adds to the form. */
export interface Part {
  name: string;
  label: string;
  help: string;
  takes: "switch" | "number" | "boxes";
  most: number;
}

export interface EnergyPreview {
  form: Form;
  order: string;
  legal: boolean;
  error: string | null;
  rule: string | null;
  words: string[];
  budget: {
    lines: { name: string; amount: string }[];
    power: string;
    spent: string;
    left: string;
  } | null;
  limits: {
    top_speed: number;
    craft: boolean;
    systems: Part[];
    free_reinforcement: number;
    can_double: string[];
    batteries: number;
    loaded: number;
    capacitor: number;
    armable: { weapon: string; number: number }[];
    repairable: string[];
  };
}
