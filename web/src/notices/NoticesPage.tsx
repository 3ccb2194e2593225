import { useState } from "preact/hooks";
import { Problem } from "../ui/Problem";
import { TopBar } from "../table/TopBar";
import { useLoad } from "../net/useLoad";
import { AddressCard } from "./AddressCard";
import { notices } from "./api";
import { standing, turnOff, turnOn } from "./browser";
import "./notices.css";

const WORDS = {
  on: "On. You get a notice while Wardroom is open in a tab that you are not looking at.",
  off: "Get a notice while Wardroom is open in a tab that you are not looking at.",
  blocked: "This browser blocks notices from Wardroom. Allow them in its settings for this site.",
  missing:
    "This browser cannot show notices here. They need an https address and, mostly, a computer.",
};

function BrowserCard() {
  const [now, setNow] = useState(standing);
  return (
    <section class="card" aria-label="In this browser">
      <h2>In this browser</h2>
      <p role="status">{WORDS[now]}</p>
      <div class="row">
        {now === "off" && <button onClick={() => void turnOn().then(setNow)}>Turn on</button>}
        {now === "on" && <button onClick={() => setNow(turnOff())}>Turn off</button>}
      </div>
    </section>
  );
}

export function NoticesPage() {
  const { value, error } = useLoad(notices.settings);
  return (
    <>
      <TopBar title="Notices" />
      <main class="notices">
        <p class="muted">Be told when it is your move in a game against other people.</p>
        <BrowserCard />
        <Problem text={error} />
        {value && <AddressCard first={value} />}
      </main>
    </>
  );
}
