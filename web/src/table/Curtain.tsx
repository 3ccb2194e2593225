import { Icon } from "../ui/Icon";
import { nextAtScreen, seatColour } from "./seats";
import type { Session } from "./session";

/**
 * Stands where a seat's secrets would, while a shared screen changes hands. It hides nothing itself:
 * until it lifts, the table is a spectator's.
 */
export function Curtain({ session, secrets }: { session: Session; secrets: string }) {
  const { table, busy, offline, sit } = session;
  const seat = nextAtScreen(table);
  if (!seat) return null;
  return (
    <section
      class="curtain"
      aria-label="Curtain"
      aria-busy={busy}
      style={seatColour(table.seats, seat)}
    >
      <h2>Pass the screen to {seat}</h2>
      <p>Everyone else, look away.</p>
      <button
        key={seat}
        class="golden"
        disabled={busy || offline}
        // The second half of a double click was meant for whatever stood here before.
        onClick={(event) => event.detail < 2 && sit(seat)}
      >
        <Icon name="eye" /> I am {seat}: show my {secrets}
      </button>
    </section>
  );
}
