import { useState } from "preact/hooks";
import { Confirm } from "../ui/Confirm";
import { LinkField } from "../ui/Copy";
import { adoptToken, ownToken } from "../net/http";
import { Message } from "../table/Message";
import { Problem } from "../ui/Problem";
import { TopBar } from "../table/TopBar";
import { useTask } from "../net/useTask";
import { club } from "./api";
import { useMe } from "./me";
import { NameForm } from "./Name";
import { secretLinks } from "../net/secrets";

function PrivateLink() {
  const [shown, show] = useState(false);
  const [replaced, setReplaced] = useState(false);
  const { run, error } = useTask();
  const replace = async () => {
    adoptToken(await club.newToken());
    setReplaced(true);
    show(true);
  };
  return (
    <section class="card">
      <h2>Your private link</h2>
      <p>
        Open it on another device to play your games there. Keep a copy: if this browser forgets
        you, it is the only way back. Whoever has it can play as you.
      </p>
      {shown ? (
        <LinkField link={secretLinks.player(ownToken() ?? "")} label="Your private link" />
      ) : (
        <button onClick={() => show(true)}>Show my private link</button>
      )}
      {replaced && <p class="note good">This is your new link. The old one no longer works.</p>}
      <Confirm
        label="Replace the link…"
        warning="The old link stops working, and your other devices will need the new one."
        yes="Replace it"
        onConfirm={() => run(replace)}
      />
      <Problem text={error} />
    </section>
  );
}

export function Account() {
  const me = useMe();
  if (!me) return <Message text={null} />;
  return (
    <>
      <TopBar title="You" />
      <main class="sheet">
        <section class="card">
          <h2>Your name</h2>
          <p>Other players see it, and it stands beside your results.</p>
          <NameForm name={me.name} action="Save" />
        </section>
        {!me.local && <PrivateLink />}
      </main>
    </>
  );
}
