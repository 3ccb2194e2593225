import { useContext, useState } from "preact/hooks";
import { Confirm } from "../ui/Confirm";
import { LinkField } from "../ui/Copy";
import { Dialog } from "../ui/Dialog";
import { Download } from "../ui/Download";
import { IconButton } from "../ui/Icon";
import { LATEST } from "../table/moments";
import { links } from "../ui/router";
import { TypingContext } from "../table/typed/commands";
import type { Session } from "../table/session";
import { useMe } from "./me";
import type { Fate } from "./types";
import { controlText, nameAt, playerAt } from "./words";

const CALLED_OFF = "Not everyone has moved, so the game is called off. It counts for nobody.";
const CLAIMS: Partial<Record<Fate, string>> = {
  called_off: CALLED_OFF,
  bot: "They lose, and a bot plays on in their seat.",
  resign: "They lose, as if they had resigned.",
};

interface ExitProps {
  who: string;
  fate: Fate;
  act(route: string): () => void;
}

/** The ways out of the game, each with what the server says will follow. */
function Exits({ who, fate, act }: ExitProps) {
  if (fate === "called_off")
    return (
      <Confirm label="Call off…" warning={CALLED_OFF} yes="Call it off" onConfirm={act("leave")} />
    );
  const leave = (warning: string) => (
    <Confirm label="Leave…" warning={warning} yes="Leave the game" onConfirm={act("leave")} />
  );
  if (fate === "win") return leave("Everyone else has gone, so the game ends here and you win.");
  return (
    <>
      {fate === "bot" &&
        leave(`A bot plays on for ${who}. You lose, whatever it scores, and cannot come back.`)}
      <Confirm
        label="Resign…"
        warning={`${who} gives up the game. This cannot be undone.`}
        yes="Resign the game"
        onConfirm={act("resign")}
      />
    </>
  );
}

/** What can be done with a game in play, besides playing it. */
export function TableMenu({ session }: { session: Session }) {
  const [open, setOpen] = useState(false);
  const local = useMe()?.local;
  const typing = useContext(TypingContext);
  const { table } = session;
  const { id, online, seat } = table;
  const act = (route: string, body?: object) => () => {
    setOpen(false);
    void session.command(route, body);
  };
  const fate = seat && table.on_leaving[seat];
  return (
    <>
      <IconButton icon="menu" label="This game" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title="This game" narrow onClose={() => setOpen(false)}>
          <p>
            {table.summary.title}. {online && `${controlText(online.clock)}.`}
          </p>
          {!local && !table.sealed && (
            <div class="stack">
              <small>Anyone with this link can watch. They see nobody's secrets.</small>
              <LinkField link={links.table(id)} label="Link for spectators" />
            </div>
          )}
          {!table.sealed && (
            <a class="button" href={links.table(id, LATEST)} onClick={() => setOpen(false)}>
              Look back, or link to a moment
            </a>
          )}
          {table.meet && (
            <a class="button" href={links.meet(table.meet)}>
              The meet's page
            </a>
          )}
          {typing && (
            <button
              onClick={() => {
                setOpen(false);
                // Nothing outside the dialog can take the focus until it has gone.
                setTimeout(typing.open);
              }}
            >
              Type orders <kbd>/</kbd>
            </button>
          )}
          {seat && !table.my_seats[1] && !table.sealed && <Download table={table} />}
          {table.can_claim.map((rival) => (
            <Confirm
              label={`Stop waiting for ${nameAt(table, rival)}…`}
              warning={`They have not moved for a week. ${CLAIMS[table.on_leaving[rival] ?? "resign"]}`}
              yes="Stop waiting"
              onConfirm={act("claim", { seat: rival })}
            />
          ))}
          {fate && <Exits who={playerAt(table, seat)} fate={fate} act={act} />}
          <small class="digest">Hash of the dice's seed: {table.seed_hash}</small>
        </Dialog>
      )}
    </>
  );
}
