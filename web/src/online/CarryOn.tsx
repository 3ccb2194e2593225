import { type ComponentChildren, createContext } from "preact";
import { useCallback, useState } from "preact/hooks";
import { api } from "../net/api";
import type { BaseView } from "../net/types";
import { useLoad } from "../net/useLoad";
import { useTask } from "../net/useTask";
import { Dialog } from "../ui/Dialog";
import { ChoiceField } from "../ui/fields";
import { Problem } from "../ui/Problem";
import { go, links } from "../ui/router";
import { club } from "./api";
import { botName, offeredBots, usualBot } from "./words";

interface OpenedRecord {
  text: string;
  /** As the record leaves the game. */
  view: BaseView;
}

/** What opens the dialog, under a replay that can be played on. */
export const OfferToPlayOn = createContext<(() => void) | null>(null);

function Seating({ record: { text, view } }: { record: OpenedRecord }) {
  const { game } = view;
  const load = useCallback(() => api.catalog<{ bots: string[] }>(game), [game]);
  const catalog = useLoad(load);
  const seats = view.seats.filter((seat) => !view.resigned.includes(seat));
  const bots = offeredBots(catalog.value?.bots ?? ["greedy"]);
  const [chosen, setPlayers] = useState<string[]>();
  // An empty name is a person.
  const players = chosen ?? seats.map((_, place) => (place ? usualBot(bots) : ""));
  const { run, sending, error } = useTask();
  const begin = async () => {
    const seated = view.seats.map((seat) => [seat, players[seats.indexOf(seat)] ?? usualBot(bots)]);
    const made = await club.carryOn(text, Object.fromEntries(seated.filter(([, bot]) => bot)));
    go(links.table(made.id));
  };
  return (
    <>
      <p>
        A new, unranked game starts where the record stops, with fresh dice.
        {view.seats.length > 1 &&
          " Secrets stay as the file has them, and any cards that it hides are dealt anew."}
      </p>
      {view.seats.length > 1 &&
        seats.map((seat, place) => (
          <ChoiceField
            key={seat}
            label={seat}
            value={players[place] ?? ""}
            choices={[
              ["", "A person"],
              ...bots.map((bot): [string, string] => [bot, botName(bot)]),
            ]}
            onChange={(player) => setPlayers(players.with(place, player))}
          />
        ))}
      {players.filter((player) => !player).length > 1 && (
        <p class="note">People share this screen, with a curtain between their moves.</p>
      )}
      <button class="primary" disabled={sending} onClick={() => run(begin)}>
        Start playing
      </button>
      <Problem text={error ?? catalog.error} />
    </>
  );
}

/** Around a file's replay: if its game is unfinished, the dialog that makes a table to carry on from it. */
export function CarryOn(props: { record: OpenedRecord; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <OfferToPlayOn.Provider value={props.record.view.over ? null : () => setOpen(true)}>
      {props.children}
      {open && (
        <Dialog title="Play on from this record" narrow onClose={() => setOpen(false)}>
          <Seating record={props.record} />
        </Dialog>
      )}
    </OfferToPlayOn.Provider>
  );
}
