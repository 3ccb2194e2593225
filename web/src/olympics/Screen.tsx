import type { ComponentChildren, ComponentProps } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useLessonParts } from "../lessons/useLessonParts";
import { Chat } from "../online/Chat";
import { useSitting } from "../table/session";
import { Stage } from "../table/Stage";
import { TopBar } from "../table/TopBar";
import { RuleLink } from "../ui/RuleLink";
import { useKeys } from "../ui/useKeys";
import { Displays } from "./display/Displays";
import { useYourMove } from "./incidents/useYourMove";
import { Clock } from "./panels/Clock";
import { Scoreboard } from "./panels/Events";
import { Glance } from "./panels/Glance";
import { RinkLog } from "./panels/RinkLog";
import { ShipCard } from "./panels/ShipCard";
import type { Entry, View } from "./types";
import { focusOf, shipNamed, TITLE } from "./view";

type Props = Pick<ComponentProps<typeof Stage>, "prompt" | "board" | "orders"> & {
  view: View;
  log: Entry[];
  plottedTo?: number;
  /** A ship to show as well as the viewer's. */
  inspected?: string;
  tools?: ComponentChildren;
};

/** What a game in play and a replay both show. */
export function Screen({ view, log, plottedTo, inspected, tools, board, ...rest }: Props) {
  const { name } = focusOf(view);
  const pinned = useSitting()?.table.over === false && Object.hasOwn(view.own, name);
  const [displayed, setDisplayed] = useState<string>();
  useKeys({ s: () => setDisplayed(inspected && shipNamed(view, inspected) ? inspected : name) });
  useYourMove(view, log);
  // Memoized, because each move of the pointer renders the screen again and changes none of these.
  const { glance, ...panels } = useMemo(
    () => ({
      glance: <Glance view={view} />,
      standings: (
        <>
          <Scoreboard view={view} />
          {view.rules === 1 && (
            <p class="note">
              <span>
                This game is played under{" "}
                <RuleLink to="olympics/versions">version 1 of the rules</RuleLink>.
              </span>
            </p>
          )}
        </>
      ),
      status: (
        <>
          {inspected && inspected !== name && (
            <ShipCard {...{ view, log }} name={inspected} onShow={setDisplayed} />
          )}
          <ShipCard {...{ view, log, name, pinned }} onShow={setDisplayed} />
          {displayed && <Displays {...{ view, log }} name={displayed} onShow={setDisplayed} />}
        </>
      ),
      log: (
        <>
          <Chat />
          <RinkLog log={log} />
        </>
      ),
    }),
    [view, log, inspected, name, pinned, displayed],
  );
  const { card, ...taught } = useLessonParts(log.length);
  const bar = (
    <TopBar title={TITLE} tools={tools}>
      <Clock view={view} plottedTo={plottedTo} />
    </TopBar>
  );
  return (
    <Stage
      bar={bar}
      board={
        <>
          {glance}
          {board}
        </>
      }
      {...panels}
      {...rest}
      {...taught}
      lesson={card}
    />
  );
}
