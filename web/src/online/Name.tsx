import { useLayoutEffect, useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { useTask } from "../net/useTask";
import { club } from "./api";
import { learn } from "./me";

const LONGEST = 30;

export function NameForm(props: { name?: string | null; action: string; onSaved?(): void }) {
  const [typed, setTyped] = useState(props.name ?? "");
  const { run, sending, error } = useTask();
  const name = typed.trim();
  const save = (event: Event) => {
    event.preventDefault();
    run(() => learn(club.rename(name)).then(props.onSaved));
  };
  return (
    <form class="stack" onSubmit={save}>
      <div class="row entry">
        <input
          type="text"
          aria-label="Your name"
          placeholder="Your name"
          autocomplete="nickname"
          autofocus={!props.name}
          maxLength={LONGEST}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button class="primary" disabled={sending || !name || name === props.name}>
          {props.action}
        </button>
      </div>
      <Problem text={error} />
    </form>
  );
}

type Answer = (named: boolean) => void;
let show: ((answer: Answer) => void) | undefined;

/** Asks for a name if the player has none. Tells whether they now have one. */
export async function ensureName(): Promise<boolean> {
  const { name } = await learn(club.me());
  return name !== null || new Promise((resolve) => show?.(resolve));
}

/** The same before a result that others will see. On a server for one computer, nobody else does. */
export async function ensureNameInClub(): Promise<boolean> {
  return (await learn(club.me())).local || ensureName();
}

/** Where `ensureName` asks. The page has one. */
export function NamePrompt() {
  const [asking, setAsking] = useState<{ answer: Answer }>();
  useLayoutEffect(() => void (show = (answer) => setAsking({ answer })), []);
  if (!asking) return null;
  const end = ({ named }: { named: boolean }) => {
    setAsking(undefined);
    asking.answer(named);
  };
  return (
    <Dialog title="What shall we call you?" narrow onClose={() => end({ named: false })}>
      <p>Other players see this name, and it stands beside your results. There is no sign-up.</p>
      <NameForm action="Continue" onSaved={() => end({ named: true })} />
    </Dialog>
  );
}
