import { useState } from "preact/hooks";
import { useTask } from "../net/useTask";
import { GAME as OLYMPICS } from "../olympics/view";
import { ensureNameInClub } from "../online/Name";
import { CLOCKS } from "../online/TermsFields";
import { controlText } from "../online/words";
import { GAME as SQUADRONS } from "../squadrons/view";
import { binder, CheckField, ChoiceField, NumberField } from "../ui/fields";
import { Problem } from "../ui/Problem";
import { go, links } from "../ui/router";
import { meets } from "./api";
import { type MeetRink, RinkField } from "./RinkField";
import { TimeField } from "./TimeField";
import { toServer } from "./times";

const LONGEST_NAME = 60;
const MOST_ATTEMPTS = 10;
const MOST_ROUNDS = 20;

const WAYS = {
  solitaire: ["Solitaire", "Each skates alone, in their own time, through the same storms."],
  heats: ["Heats", "Full contact at tables of up to four, drawn afresh each round."],
  duels: ["Squadrons", "Two-player battles, all against all."],
} as const;

const FIRST_DRAFT = {
  name: "",
  way: "solitaire" as keyof typeof WAYS,
  attempts: 2,
  rounds: 3,
  final: false,
  clock: controlText({ days: 3 }),
  edition: "pursuit",
  rink: null as MeetRink | null,
  bots: false,
  opens: "",
  deadline: "",
};

function requestFor(draft: typeof FIRST_DRAFT): object {
  const { name, way, attempts, rounds, final, edition, rink, bots } = draft;
  const common = { name, bots, opens: toServer(draft.opens), deadline: toServer(draft.deadline) };
  const heats = { final, clock: CLOCKS.find((clock) => controlText(clock) === draft.clock) };
  if (way === "duels") return { ...common, ...heats, game: SQUADRONS, options: { edition } };
  const olympics = { ...common, game: OLYMPICS, options: rink?.options, rules: rink?.rules };
  return way === "heats" ? { ...olympics, ...heats, rounds } : { ...olympics, attempts };
}

export function NewMeet() {
  const [draft, setDraft] = useState(FIRST_DRAFT);
  const bind = binder(draft, setDraft);
  const { run, sending, error } = useTask();
  const { way } = draft;
  const submit = (event: Event) => {
    event.preventDefault();
    run(async () => {
      if (await ensureNameInClub()) go(links.meet((await meets.make(requestFor(draft))).id));
    });
  };
  return (
    <form class="card new-meet" aria-label="Hold a meet" onSubmit={submit}>
      <h2>Hold a meet</h2>
      <label class="field">
        <span>The meet's name</span>
        <input
          type="text"
          required
          maxLength={LONGEST_NAME}
          placeholder="Winter Cup"
          value={draft.name}
          onInput={(event) => bind("name").onChange(event.currentTarget.value)}
        />
      </label>
      <div class="ways" role="group" aria-label="Kind of meet">
        {Object.entries(WAYS).map(([id, [title, pitch]]) => (
          <button
            type="button"
            aria-pressed={id === way}
            onClick={() => bind("way").onChange(id as typeof way)}
          >
            {title} <small>{pitch}</small>
          </button>
        ))}
      </div>
      {way === "solitaire" && (
        <NumberField
          label="Attempts"
          hint="For each entrant. The best counts."
          min={1}
          max={MOST_ATTEMPTS}
          {...bind("attempts")}
        />
      )}
      {way === "heats" && (
        <NumberField label="Rounds" min={1} max={MOST_ROUNDS} {...bind("rounds")} />
      )}
      {way !== "solitaire" && (
        <>
          <ChoiceField
            label="Clock"
            hint="Live, or by correspondence."
            choices={CLOCKS.map(controlText).map((text) => [text, text])}
            {...bind("clock")}
          />
          <CheckField
            label="End with a final"
            hint={`The best ${way === "duels" ? "two" : "four"} play for the medals.`}
            {...bind("final")}
          />
        </>
      )}
      {way === "duels" ? (
        <ChoiceField
          label="Edition"
          choices={[
            ["pursuit", "Pursuit"],
            ["classic", "Classic"],
          ]}
          {...bind("edition")}
        />
      ) : (
        <RinkField
          rink={draft.rink}
          onChange={(rink) => setDraft((latest) => ({ ...latest, rink }))}
        />
      )}
      <TimeField
        label="Start"
        hint={way === "solitaire" ? "If empty, at once." : "If empty, when you say so."}
        {...bind("opens")}
      />
      <TimeField
        label="Deadline"
        hint={
          way === "solitaire" ? "If empty, when you close it." : "If empty, after the last round."
        }
        {...bind("deadline")}
      />
      <CheckField label="Bots may enter" hint="They are marked as bots." {...bind("bots")} />
      <Problem text={error} />
      <button class="golden" disabled={sending}>
        Open the meet
      </button>
      <small>Times are in your own zone. You get one link to send, and need not play.</small>
    </form>
  );
}
