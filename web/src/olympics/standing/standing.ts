import type { OlympicsFireRuleView, OlympicsStandingView } from "../../net/schema";

export type FireRule = OlympicsFireRuleView;
export type Standing = OlympicsStandingView;

const SWITCHES = ["defend", "grab", "bump", "reinforce"] as const;

/** The standing orders as text, to follow the verb `orders`. */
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
