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
import { controlText, nameAt } from "./words";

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
  const playing = seat !== null && !table.resigned.includes(seat);
  const fate = online?.absent === "bot" ? "A bot plays on for" : "That is a resignation by";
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
              warning={`They have not moved for a week. ${fate} ${rival}.`}
              yes="Stop waiting"
              onConfirm={act("claim", { seat: rival })}
            />
          ))}
          {playing && online?.absent === "bot" && (
            <Confirm
              label="Leave…"
              warning={`${fate} ${seat}, and you cannot come back.`}
              yes="Leave the game"
              onConfirm={act("leave")}
            />
          )}
          {playing && (
            <Confirm
              label="Resign…"
              warning={`${seat} gives up the game. This cannot be undone.`}
              yes="Resign the game"
              onConfirm={act("resign")}
            />
          )}
          <small class="digest">Hash of the dice's seed: {table.seed_hash}</small>
        </Dialog>
      )}
    </>
  );
}
