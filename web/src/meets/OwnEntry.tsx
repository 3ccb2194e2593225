import { useCallback, useState } from "preact/hooks";
import { games } from "../games";
import type { MeetGameRow, MeetView, OwnEntry as Entry } from "../net/schema";
import { invitationTo } from "../net/secrets";
import { useLoad } from "../net/useLoad";
import { useTask } from "../net/useTask";
import { hasLeft } from "../online/HeatNote";
import { ensureName } from "../online/Name";
import { Confirm } from "../ui/Confirm";
import { Problem } from "../ui/Problem";
import { go, links } from "../ui/router";
import { allOf, count, whenText } from "../ui/words";
import { type Command, meets } from "./api";
import { GAME_STATES, gameTitle, nameOf } from "./words";

interface Props {
  meet: MeetView;
  command: Command;
}

function Entering({ meet, command }: Props) {
  const { run, sending, error } = useTask();
  const invitation = invitationTo(meet.id);
  if (meet.why_not_enter) return <p>{meet.why_not_enter}</p>;
  if (!(invitation ?? meet.me ?? meet.is_organiser))
    return <p>You are watching. To enter, ask the organiser for the meet's link.</p>;
  const enter = async () => {
    if (await ensureName()) await command("join", { invitation });
  };
  const orAbsent = meet.format.kind === "heats" ? ", or missed the start of a game" : "";
  const lead = meet.me
    ? `You have withdrawn${orAbsent}. Your results stand, and you can come back.`
    : meet.is_organiser
      ? "You need not play. If you do, you know no more than the others."
      : "You are invited.";
  return (
    <>
      <div class="row spread">
        <p>{lead}</p>
        <button
          class={meet.is_organiser ? "" : "golden"}
          disabled={sending}
          onClick={() => run(enter)}
        >
          {meet.me ? "Enter again" : "Enter the meet"}
        </button>
      </div>
      <Problem text={error} />
    </>
  );
}

function NextAttempt({ meet, number }: { meet: MeetView; number: number }) {
  const { id } = meet;
  const { latest: menu, error: noMenu } = useLoad(useCallback(() => meets.menu(id), [id]));
  const [choice, setChoice] = useState(meet.format.usual_choice);
  const { run, sending, error } = useTask();
  if (!menu) return <Problem text={noMenu} />;
  const start = async () => go(links.table((await meets.attempt(id, choice.join(), number)).id));
  return (
    <div class="stack next-attempt">
      {games
        .get(meet.game)
        ?.chooser?.({ menu: { ...menu, most_ships: 1 }, choice, onChange: setChoice })}
      <Problem text={error} />
      <div class="row spread">
        <p class="muted">It has no hints or rewinds, and counts once it is finished.</p>
        <button class="golden" disabled={sending} onClick={() => run(start)}>
          Start attempt {number}
        </button>
      </div>
    </div>
  );
}

function GameInPlay({ meet, game }: { meet: MeetView; game: MeetGameRow }) {
  const rivals = game.seats
    .filter((seat) => seat.entrant !== meet.me?.entrant && !hasLeft(meet, seat))
    .map(nameOf);
  const isAwaited = game.seats.some((seat) => seat.entrant === meet.me?.entrant && seat.awaited);
  const isToSayReady = game.state === "waiting" && isAwaited;
  return (
    <div class="row spread">
      <p>
        <strong>{gameTitle(meet, game)}</strong>
        {rivals.length > 0 && `, against ${allOf(rivals)},`} is {GAME_STATES[game.state]}.{" "}
        {isToSayReady && meet.ready_by && `Be ready by ${whenText(meet.ready_by)}, or you forfeit.`}
      </p>
      <a class={isAwaited ? "button golden" : "button"} href={links.table(game.table ?? "")}>
        {game.state === "waiting" ? "Go to your table" : "Carry on"}
      </a>
    </div>
  );
}

/** What an entrant with nothing to play is waiting for. */
function idleText({ stage, opens, format }: MeetView): string {
  if (stage === "entries" && format.kind === "heats" && opens && new Date(opens) < new Date())
    return "You have entered. The first round is drawn as soon as there is a second entrant.";
  if (stage === "entries")
    return `You have entered. Play starts ${opens ? `on ${whenText(opens)}` : "when the organiser says so"}.`;
  if (format.kind === "solitaire")
    return "You have made all your attempts. Medals come at the close.";
  if (stage === "final") return "The final is being played. Medals come when it ends.";
  return "You have nothing to play in this round. What follows starts by itself when its games end.";
}

function Playing({ meet, command, entry }: Props & { entry: Entry }) {
  const { run, error } = useTask();
  const [isChoosing, setChoosing] = useState(false);
  const inPlay = entry.games.filter((game) => game.table && entry.tables.includes(game.table));
  const isSolitaire = meet.format.kind === "solitaire";
  return (
    <>
      {inPlay.map((game) => (
        <GameInPlay key={game.number} meet={meet} game={game} />
      ))}
      {entry.can_attempt && (
        <div class="row spread">
          <p>You have {count(entry.attempts_left, "attempt")} left.</p>
          <button
            class={isChoosing || inPlay.length ? "" : "golden"}
            aria-expanded={isChoosing}
            onClick={() => setChoosing(!isChoosing)}
          >
            {isChoosing ? "Not now" : "Choose a ship"}
          </button>
        </div>
      )}
      {entry.can_attempt && isChoosing && (
        <NextAttempt meet={meet} number={entry.games.length + 1} />
      )}
      {!entry.can_attempt && !inPlay.length && <p>{idleText(meet)}</p>}
      <div class="row leaving">
        <Confirm
          label="Withdraw…"
          warning={`${isSolitaire ? "Nobody will wait for you" : "You forfeit any game in play, and are not drawn again"}. Your results stand, and you can come back.`}
          yes="Withdraw"
          onConfirm={() => run(() => command("withdraw"))}
        />
      </div>
      <Problem text={error} />
    </>
  );
}

/** What the viewer can do now in a meet that is open. */
export function OwnEntry({ meet, command }: Props) {
  const { me } = meet;
  return (
    <section class="card own-entry" aria-label="Your entry">
      {me?.state === "entered" ? (
        <Playing meet={meet} command={command} entry={me} />
      ) : (
        <Entering meet={meet} command={command} />
      )}
    </section>
  );
}
