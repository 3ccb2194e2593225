import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Problem";
import { useKeys } from "../../ui/useKeys";
import { why } from "../../ui/Why";
import { capitalize } from "../../ui/words";
import type { RinkSession, Ship } from "../types";
import { decisionOf, focusOf, sheetOf, shipNamed, shipsOf, titleOf } from "../view";
import { FireFields, HabitFields, WakeFields } from "./fields";
import { type Standing, standingText } from "./standing";

interface FormProps {
  session: RinkSession;
  name: string;
  ship: Ship;
  inForce: Standing;
}

function Form({ session, name, ship, inForce }: FormProps) {
  const { table, busy } = session;
  const [{ standing, typed }, setDraft] = useState<{ standing: Standing; typed?: string }>({
    standing: inForce,
  });
  const fields = { standing, onChange: (standing: Standing) => setDraft({ standing }) };
  const woken = !!table.own[name]?.woken?.length;
  const text = typed ?? standingText(standing);
  const give = (text: string) =>
    session.send(`${name} orders ${text.replace(/^\s*orders\s/, "").trim() || "none"}`);

  const kinds = new Set(sheetOf(table, ship)?.systems.flatMap(({ kind }) => kind ?? []));
  const weapons = [...kinds].filter((kind) => !/^(rack|esg|snare)/.test(kind));
  const rivals = shipsOf(table).filter(([, other]) => other.seat !== ship.seat);
  const biathlon = table.rink.events.some(({ kind }) => kind === "targets");
  const targets = [...rivals.map(([rival]) => rival), ...(biathlon ? ["target"] : [])];
  const named = (id: string): [string, string] => [
    id,
    shipNamed(table, id) ? titleOf(table, id) : capitalize(id),
  ];
  return (
    <div class="standing-form">
      <WakeFields {...fields} />
      <HabitFields {...fields} />
      <FireFields
        {...fields}
        weapons={[...weapons, "all"].map(named)}
        targets={[["", "Nearest rival"], ["seekers", "Seekers"], ...targets.map(named)]}
      />
      <footer class="stack">
        <label class="in-words">
          <small>The same in words. If you type here, these words are what counts.</small>
          <input
            type="text"
            aria-label="Standing orders as text"
            value={text}
            onInput={(event) => setDraft({ standing, typed: event.currentTarget.value })}
            onKeyDown={({ key }) => key === "Enter" && give(text)}
          />
        </label>
        {woken && (
          <small>
            If the new orders would not have woken you now, your ship carries on at once.
          </small>
        )}
        <Problem text={session.refusal} />
        <div class="row">
          <button class="primary" disabled={busy} onClick={() => give(text)}>
            Give these orders
          </button>
          <button disabled={busy} onClick={() => give("default")}>
            Use the usual ones
          </button>
        </div>
      </footer>
    </div>
  );
}

/** A button that opens a ship's standing orders. The form closes once an order has been taken. */
export function StandingOrders({ session }: { session: RinkSession }) {
  const { table } = session;
  const [openAt, setOpenAt] = useState<string>();
  const { name, ship } = focusOf(table);
  const inForce = ship.in_play ? table.own[name]?.standing : undefined;
  const open = () => setOpenAt(decisionOf(table));
  useKeys({ o: open });
  if (!inForce) return null;
  return (
    <>
      <button
        class="standing"
        onClick={open}
        {...why(
          "When to wake you from a route, and what your ship does without asking.",
          "olympics/standing",
        )}
      >
        Standing orders <kbd>O</kbd>
      </button>
      {openAt === decisionOf(table) && (
        <Dialog
          title={
            ship.mother ? `Standing orders of ${titleOf(table, name)}` : `${name}'s standing orders`
          }
          onClose={() => setOpenAt(undefined)}
        >
          <Form {...{ session, name, ship, inForce }} />
        </Dialog>
      )}
    </>
  );
}
