import { useState } from "preact/hooks";
import type { MeetView } from "../net/schema";
import { secretLinks } from "../net/secrets";
import { useTask } from "../net/useTask";
import { BotCommand, FriendsLink, LoopbackWarning } from "../online/Invitations";
import { Confirm } from "../ui/Confirm";
import { Problem } from "../ui/Problem";
import { links } from "../ui/router";
import { count } from "../ui/words";
import type { Command } from "./api";
import { TimeField } from "./TimeField";
import { toBox, toServer } from "./times";

interface Props {
  meet: MeetView;
  command: Command;
}

function DeadlineForm({ meet, command }: Props) {
  const stored = toBox(meet.deadline);
  const [typed, setTyped] = useState(stored);
  const { run, sending, error } = useTask();
  const save = (event: Event) => {
    event.preventDefault();
    run(() => command("deadline", { deadline: toServer(typed) }));
  };
  return (
    <form class="stack" onSubmit={save}>
      <TimeField label="Deadline" hint="In your own zone." value={typed} onChange={setTyped} />
      {typed !== stored && (
        <button disabled={sending}>{typed ? "Move the deadline" : "Have no deadline"}</button>
      )}
      <Problem text={error} />
    </form>
  );
}

/** The organiser's link and powers, while the meet is open. */
export function Organising({ meet, command }: Props) {
  const { run, sending, error } = useTask();
  const { rounds } = meet.format;
  const isTooLate = meet.stage === "final" || (rounds > 0 && meet.round >= rounds);
  const owing = meet.entrants.filter(({ to_play }) => to_play).length;
  const unfinished = owing
    ? `${count(owing, "entrant has", "entrants have")} still to play, and no unfinished game will count. `
    : "";
  return (
    <section class="card" aria-label="Organising">
      <h2>{isTooLate ? "The meet's link" : "Send everyone this link"}</h2>
      <FriendsLink link={secretLinks.meet(meet.id, meet.invitation ?? "")} seats="entrants" />
      <LoopbackWarning />
      {meet.format.bots && !isTooLate && <BotCommand />}
      {meet.stage === "entries" && (
        <button class="primary" disabled={sending} onClick={() => run(() => command("start"))}>
          {meet.format.kind === "heats" ? "Draw the first round" : "Open it now"}
        </button>
      )}
      <DeadlineForm meet={meet} command={command} />
      <Confirm
        label="Close the meet…"
        warning={`${unfinished}The medals are given, and this cannot be undone.`}
        yes="Close it"
        onConfirm={() => run(() => command("close"))}
      />
      <Problem text={error} />
      <small>
        Only you can run this meet. <a href={links.account}>Keep your private link</a>, in case this
        browser forgets you.
      </small>
    </section>
  );
}
