import { moverAt } from "../online/words";
import { nextAtScreen, sharesScreen } from "../table/seats";
import { allOf, count } from "../ui/words";
import { range } from "./hex";
import type { Hit } from "./moving/routes";
import type { Moving } from "./moving/useMoving";
import type { RinkTable, View } from "./types";
import { focusOf, isContested, seekersOf, titleOf, waitsForBots, withTitles } from "./view";

const TITLES: Record<string, string> = {
  bump: "Bump the puck?",
  reserve: "You are hit",
};

/** The characters that fit in a phone's two lines. A third line would shift the rink. */
const ROOM = 105;
const GLOVES = "Whoever takes most damage in 8 impulses is out.";

/** For someone with nothing to decide: whom the game waits for. */
export function waitingPrompt(table: RinkTable, { playing }: { playing: boolean }) {
  const due = `Waiting for ${allOf(table.waiting.map((seat) => moverAt(table, seat)))}.`;
  if (waitsForBots(table))
    return { title: table.impulse ? "Skating…" : "Getting ready…", text: due };
  if (playing) return { title: "Skating…", text: "Click the ice to skip ahead." };
  const next = nextAtScreen(table);
  return next
    ? {
        title: `${next} is next`,
        text: "Until the curtain lifts, the screen shows only what all may see.",
      }
    : { title: "Waiting", text: due };
}

export function wallPrompt({ through, inside }: Hit) {
  const cost = inside
    ? `${through} damage would land, and ${inside} of it breaks through into the ship.`
    : `${through} damage would get past your reinforcement.`;
  const text = `${cost} Give the order again to take it, or steer clear.`;
  return { title: "Into the wall?", text, aloud: text };
}

/** What has ended the last route. */
interface Upsets {
  spoiled: boolean;
  checked: boolean;
}

/** What to do now. Where one screen steers several ships, it says which. */
export function promptFor(table: RinkTable, moving: Moving, upsets: Upsets) {
  const { title, ...words } = advice(table, moving, upsets);
  const several = sharesScreen(table) || Object.keys(table.own).length > 1;
  return { title: several ? `${titleOf(table, focusOf(table).name)}: ${title}` : title, ...words };
}

/** The first reason why the route has paused, and then what to do, if there is room. `Reasons` lists the others. */
export function afterWaking(woken: string[], text: string) {
  const [first] = woken;
  if (!first) return { text };
  const both = `${first} ${text}`;
  return { text: both.length <= ROOM ? both : first, inFull: [...woken, text].join(" ") };
}

/** A seeker wakes a player only as it closes in, but it matters to every route that is plotted meanwhile. */
export function pursuit(view: View): string[] {
  const { name, ship } = focusOf(view);
  const [nearest, ...others] = seekersOf(view)
    .flatMap(([, { target, hex, owner, title }]) =>
      target === name && hex && ship.hex ? { owner, title, hexes: range(ship.hex, hex) } : [],
    )
    .sort((one, other) => one.hexes - other.hexes);
  if (!nearest) return [];
  const where = nearest.hexes ? `${count(nearest.hexes, "hex", "hexes")} off` : "in your hex";
  const more = others.length ? `, and ${count(others.length, "more follows", "more follow")}` : "";
  return [`${nearest.owner}'s ${nearest.title} is after you, ${where}${more}.`];
}

/** The stakes and the bids so far. The last sentence only calls for a bid, as the card below does. */
function auctionPrompt(prompt: string) {
  return { title: "Tractor auction", text: prompt.replace(/\. [^.]+\.$/, "."), inFull: prompt };
}

function advice(table: RinkTable, moving: Moving, { spoiled, checked }: Upsets) {
  const { plot, remainder, draft } = moving;
  const { question, legal } = table;
  if (!question) return waitingPrompt(table, { playing: false });
  if (draft) {
    const picks = draft.fields.some(({ kind }) => kind === "hex");
    const text = picks
      ? "Pick a hex on the ice, then confirm."
      : "Make your choices, then confirm.";
    return { title: draft.name, text };
  }
  if (moving.isLifting)
    return {
      title: "Move the waypoint",
      text: "Pick its new hex, or press Move again to leave it.",
    };
  const { snowbound } = focusOf(table).ship;
  if (snowbound && question.name === "energy")
    return { title: "Choose your speed", text: `Your ship is in snow. ${snowbound}` };
  if (snowbound && ["move", "activity"].includes(question.name) && !plot.stops.length)
    return { title: "Stuck in snow", text: snowbound };
  if (question.name === "energy") {
    if (focusOf(table).ship.craft)
      return {
        title: "Choose your speed",
        text: "A small craft has no energy to share out. You steer once the turn starts.",
      };
    if (table.gloves.length)
      return {
        title: "Gloves off",
        text: `The leaders are tied, and the events are over. ${GLOVES} Choose your speed.`,
      };
    if (spoiled)
      return {
        title: "Route spoiled",
        text: "A roll went against you, and the turn is over. Choose your speed for the next.",
      };
    const slower = isContested(table) ? "turns tighter and arms more weapons" : "turns tighter";
    const text = plot.stops.length
      ? "Your route is drawn for this speed. Start the turn, see the snow, and then press Go."
      : `Faster covers more ice; slower ${slower}. Shaded ice is out of reach.`;
    return { title: "Choose your speed", text };
  }

  const { name, ship } = focusOf(table);
  const moves = plot.plan?.moves_left;
  if (plot.stops.length) {
    if (plot.plan?.problem)
      return {
        title: "No way there",
        text: "Your route ends before the red stop. Change it, or step back.",
      };
    if (moves === 0)
      return { title: "Ready to go", text: "This route uses every move of the turn. Press Go." };
    const more = moves ? `You have ${count(moves, "move")} to spare: pick` : "Pick";
    return {
      title: "Go, or plot on",
      text: `${more} another hex, pick a point of the route to act there, or press Go.`,
    };
  }
  if (question.name === "auction") return auctionPrompt(withTitles(table, question.prompt));
  const title = TITLES[question.name];
  const aside = question.name === "bump" ? " To grab it instead, leave it lying first." : "";
  if (title) return { title, text: question.prompt + aside };

  const held = table.links.find(({ target }) =>
    legal.some((order) => order.startsWith(`rotate ${target} `)),
  );
  if (held && held.target !== "puck") {
    return {
      title: `Swing ${titleOf(table, held.target)}?`,
      text: "Move it one hex with the arrows, or leave it where it is and plot your route.",
    };
  }

  if (legal.includes("land")) {
    return {
      title: "Land, or fly on",
      text: `It is with ${ship.mother}, and may land. Or pick a hex to fly to.`,
    };
  }

  const left = table.own[name]?.moves_left ?? 0;
  const woken = table.own[name]?.woken ?? [];
  const told = (text: string) => afterWaking(woken.length ? woken : pursuit(table), text);
  const towing = table.units.puck.held_by === name ? " You are towing the puck." : "";
  if (legal.includes("tac left") && !left)
    return { title: "Turn on the spot?", ...told(question.prompt) };
  if (remainder.steps.length) {
    return {
      title: "Heads up",
      ...told(`Carry on, act, or pick a hex for a new route.${towing}`),
    };
  }
  const steer = `Pick a hex to skate to: you have ${count(left, "move")} left this turn.`;
  if (!left || ship.tumbling) {
    const coast = "Coast to the end of the turn, or give another order.";
    const text = table.gloves.length ? `${GLOVES} ${coast}` : coast;
    return { title: ship.tumbling ? "Tumbling" : "No moves left", ...told(text) };
  }
  if (spoiled) return { title: "Route spoiled", ...told(`The roll went against you. ${steer}`) };
  if (checked && !table.gloves.length)
    return { title: "Checked", ...told(`The hit has ended your route. ${steer}`) };
  if (legal.includes("tractor puck")) {
    return {
      title: "The puck is in reach",
      ...told("Grab it and tow it through a net, or pick a hex to skate to."),
    };
  }
  if (table.gloves.length) return { title: "Gloves off", ...told(`${GLOVES} ${steer}`) };
  return { title: "Plot your route", ...told(steer + towing) };
}
