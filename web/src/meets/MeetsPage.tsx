import "./meets.css";
import { useMe } from "../online/me";
import { TopBar } from "../table/TopBar";
import { Glyph } from "../ui/Icon";
import { Laurel } from "../ui/Laurel";
import { MEETS } from "../ui/places";
import { NewMeet } from "./NewMeet";
import { OwnMeets } from "./OwnMeets";

export function MeetsPage() {
  const isLocal = useMe()?.local;
  return (
    <>
      <TopBar />
      <main class="home meet">
        <header class="banner">
          <Laurel>
            <Glyph path={MEETS.icon} />
          </Laurel>
          <div>
            <h1>{MEETS.title}</h1>
            <p>{MEETS.pitch}</p>
          </div>
        </header>
        {isLocal && (
          <p class="note risk">
            <span>
              On this server everyone is the same player. For others to enter, start it with{" "}
              <code>wardroom serve --host 0.0.0.0</code>.
            </span>
          </p>
        )}
        <div class="meet-columns">
          <NewMeet />
          <OwnMeets />
        </div>
      </main>
    </>
  );
}
