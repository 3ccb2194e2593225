import { useState } from "preact/hooks";
import { ownToken } from "../net/http";
import { secretLinks } from "../net/secrets";
import { recall, remember } from "../net/storage";
import type { Table } from "../net/types";
import { LinkField } from "../ui/Copy";
import { Dialog } from "../ui/Dialog";
import { useMe } from "./me";

export function PrivateLinkField() {
  return <LinkField link={secretLinks.player(ownToken() ?? "")} label="Your private link" />;
}

export function noteLinkOffered(): void {
  remember("link-offered", "yes");
}

/** Offers the private link at a game that may last for days, until it has been seen or put off. */
export function KeepLink({ table, look }: { table: Table; look: string }) {
  const me = useMe();
  const [step, setStep] = useState(recall("link-offered") ? "done" : "offered");
  const clock = table.online?.clock;
  const isSlow = !clock || "days" in clock;
  if (step === "done" || me?.local !== false || !isSlow) return null;
  const go = (next: string) => () => {
    noteLinkOffered();
    setStep(next);
  };
  return (
    <div class={look}>
      <span>This game may take days. Keep a way back to it.</span>
      <button onClick={go("shown")}>Private link</button>
      <button onClick={go("done")}>Not now</button>
      {step === "shown" && (
        <Dialog title="Your private link" narrow onClose={go("done")}>
          <p>
            Save this link, and send it to nobody: whoever has it can play as you. It opens your
            games on another device, or here if this browser forgets you.
          </p>
          <PrivateLinkField />
          <small>To see it again, press your name at the top of the home page.</small>
        </Dialog>
      )}
    </div>
  );
}
