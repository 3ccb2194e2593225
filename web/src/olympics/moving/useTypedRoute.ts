import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { type Commands, TypingContext } from "../../table/typed/commands";
import { count } from "../../ui/words";
import { isOnRink } from "../hex";
import type { Hex, View } from "../types";
import { heading } from "../words";
import { type Fact, planFacts } from "./facts";
import type { Plot } from "./usePlot";
import { describeWays, stopFor } from "./ways";

const HEX_LINE = /^(to |risk |later )?(\d{3,4})$/;
const HELP = [
  "A hex is its column, from the left, and its row, from the top. Facings run clockwise from A, which is up.",
  "While you steer, a hex such as `1207` tells the way there. `to 1207` adds it to your route, and `risk 1207` takes the risky way.",
  "`route` reads your route, `back` drops its last waypoint, and `go` or Enter sets off. `coast` goes on to the turn's end.",
];

const sentences = (facts: Fact[]) => facts.map(({ text }) => ` ${text}.`).join("");

interface Steering {
  go(): void;
  coast(): void;
}

/** Plots a route by typed lines, and says what the tip and the orders panel would show. */
export function useTypedRoute(view: View, plot: Plot, steering: Steering | null): Commands {
  const typing = useContext(TypingContext);
  const say = (...lines: string[]) => typing?.say(...lines);
  const [asked, setAsked] = useState<{ hex: Hex; verb?: string; picked?: true } | null>(null);
  const end = plot.route.at(-1);
  const read = () => {
    const { plan } = plot;
    if (plan?.problem) say(plan.problem.reason);
    if (!plan || !end) return say("No route is plotted. `to 1207` starts one.");
    const facts = sentences(planFacts(plan, plot.factsOf(plot.route), view));
    const spare = plan.moves_left ? ` It leaves ${count(plan.moves_left, "move")}.` : "";
    say(
      `Your route ends in ${end.hex} on impulse ${end.impulse}, facing ${heading(end.facing)}.${facts}${spare} \`go\` sets off.`,
    );
  };

  const answer = () => {
    if (!asked) return;
    const { hex, verb, picked } = asked;
    if (!steering || plot.error) return setAsked(null);
    if (!plot.plan) return;
    if (picked || hex === end?.hex) {
      read();
      return setAsked(null);
    }
    const { ways, nothing, isLater, note, searching } = describeWays(view, plot, hex);
    if (searching) return;
    if (verb === "later" || (verb && ways.length)) {
      plot.add(stopFor(plot, hex, { shortcut: verb === "risk" }));
      return setAsked({ ...asked, picked: true });
    }
    say(note, ...ways.map(({ title, facts }) => `${title}.${sentences(facts)}`));
    if (ways.length) say(`\`to ${hex}\` adds it to your route.`);
    else say(`${nothing}.${isLater ? ` \`later ${hex}\` plans on into the next.` : ""}`);
    setAsked(null);
  };
  useLayoutEffect(() => answer());

  if (!steering) return { help: HELP };
  const { go, coast } = steering;
  const hasPlan = plot.stops.length > 0;
  return {
    help: HELP,
    working: asked !== null || (hasPlan && !plot.plan && !plot.error),
    words: {
      route: read,
      to: () => say("Name a hex, as in `to 1207`."),
      back: hasPlan ? plot.back : read,
      go: hasPlan ? go : read,
      "": hasPlan ? go : undefined,
      coast,
    },
    take(line) {
      const [, verb, digits] = HEX_LINE.exec(line.replace(/\s+/, " ")) ?? [];
      const hex = digits?.padStart(4, "0");
      if (hex && isOnRink(hex, view.rink)) setAsked({ hex, verb: verb?.trim() });
      else if (hex)
        say(`${hex} is off the rink, which ends at ${view.rink.columns}${view.rink.rows}.`);
      return hex !== undefined;
    },
  };
}
