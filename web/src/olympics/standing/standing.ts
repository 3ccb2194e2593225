export interface FireRule {
  weapon: string;
  within: number;
  /** A ship, "seekers", or "" for the nearest rival. */
  target: string;
}

export interface Standing {
  rival: number | null;
  seeker: number | null;
  wake: string[];
  fire: FireRule[];
  defend: boolean;
  bid: number | null;
  grab: boolean;
  bump: boolean;
  reinforce: boolean;
}

const SWITCHES = ["defend", "grab", "bump", "reinforce"] as const;

/** What follows the word `orders`. */
export function standingText(standing: Standing): string {
  const { rival, seeker, wake, fire, bid } = standing;
  const numbered = (words: string, number: number | null) =>
    number === null ? [] : [`${words} ${Number.isNaN(number) ? "?" : number}`];
  const parts = [
    ...numbered("wake rival", rival),
    ...numbered("wake seeker", seeker),
    ...wake.map((news) => `wake ${news}`),
    ...fire.map(
      ({ weapon, within, target }) =>
        numbered(`fire ${weapon} within`, within).join() + (target && ` at ${target}`),
    ),
    ...numbered("bid", bid),
    ...SWITCHES.filter((name) => standing[name]),
  ];
  return parts.join(", ") || "none";
}
