import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { type Commands, TypingContext } from "../../table/typed/commands";
import { count } from "../../ui/words";
import { isOnRink } from "../hex";
import type { Hex, View } from "../types";
import { heading } from "../words";
import type { Fact } from "./facts";
import type { Plot } from "./usePlot";
import { describeWays } from "./ways";

const HEX_LINE = /^(to |risk )?(\d{3,4})$/;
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
export function useTypedRoute(view: View, plot: Plot, { go, coast }: Steering): Commands {
  const typing = useContext(TypingContext);
  const say = (...lines: string[]) => typing?.say(...lines);
  const [asked, setAsked] = useState<{ hex: Hex; verb?: string; picked?: true } | null>(null);
  const end = plot.route.at(-1);
  const left = plot.maps.safe?.moves_left;
  const spare = left ? ` It leaves ${count(left, "move")}.` : "";
  const read = () =>
    say(
      end
        ? `Your route ends in ${end.hex} on impulse ${end.impulse}, facing ${heading(end.facing)}.${sentences(plot.factsOf(plot.route))}${spare} \`go\` sets off.`
        : "No route is plotted. `to 1207` starts one.",
    );

  const answer = () => {
    if (!asked) return;
    const { hex, verb, picked } = asked;
    if (!plot.active || plot.error) return setAsked(null);
    if (hex === end?.hex) {
      if (!plot.maps.safe) return;
      read();
      return setAsked(null);
    }
    const { ways, nothing, note, searching } = describeWays(view, plot, hex);
    if (picked || searching || !plot.maps.risky) return;
    if (verb && ways.length) {
      plot.pick(hex, { risky: verb === "risk" });
      return setAsked({ ...asked, picked: true });
    }
    const told = ways.map(({ title, facts }) => `${title}.${sentences(facts)}`);
    say(
      note,
      ...(told.length ? [...told, `\`to ${hex}\` adds it to your route.`] : [`${nothing}.`]),
    );
    setAsked(null);
  };
  useLayoutEffect(() => answer());

  if (!plot.active) return { help: HELP };
  return {
    help: HELP,
    working: asked !== null,
    words: {
      route: read,
      to: () => say("Name a hex, as in `to 1207`."),
      back: end ? plot.back : read,
      go: end ? go : read,
      "": end && go,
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
