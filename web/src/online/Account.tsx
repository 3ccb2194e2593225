import { useState } from "preact/hooks";
import { Confirm } from "../ui/Confirm";
import { adoptToken, messageOf } from "../net/http";
import { Message } from "../table/Message";
import { Problem } from "../ui/Problem";
import { hallLinks } from "../ui/router";
import { TopBar } from "../table/TopBar";
import { useTask } from "../net/useTask";
import { club } from "./api";
import { useMe } from "./me";
import { NameForm } from "./Name";
import { noteLinkOffered, PrivateLinkField } from "./KeepLink";

function PrivateLink() {
  const [shown, setShown] = useState(false);
  const [replaced, setReplaced] = useState(false);
  const { run, error } = useTask();
  const reveal = () => {
    noteLinkOffered();
    setShown(true);
  };
  // The new token is safe in this browser before the old one ends, so any answer may be lost.
  const replace = async () => {
    setReplaced(false);
    try {
      await adoptToken(await club.addToken());
      await club.endOtherTokens();
    } catch (why) {
      throw new Error(`${messageOf(why)} The old link may still work, so replace it again.`, {
        cause: why,
      });
    }
    setReplaced(true);
    reveal();
  };
  return (
    <section class="card">
      <h2>Your private link</h2>
      <p>
        Open it on another device to play your games there. Keep a copy: if this browser forgets
        you, it is the only way back. Whoever has it can play as you.
      </p>
      {shown ? <PrivateLinkField /> : <button onClick={reveal}>Show my private link</button>}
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
          <a href={hallLinks.player("me")}>Your medals, bests, ratings and games</a>
        </section>
        {!me.local && <PrivateLink />}
      </main>
    </>
  );
}
