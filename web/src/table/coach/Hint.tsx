import { useState } from "preact/hooks";
import { Icon, IconButton } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { recall, remember } from "../../net/storage";
import { useCommands, useSaying, useTelling } from "../typed/commands";
import type { Replay, Table } from "../../net/types";
import type { Session } from "../session";
import { useKeys } from "../../ui/useKeys";
import { why } from "../../ui/Why";
import { allOf } from "../../ui/words";
import { Thinking } from "./Thinking";
import type { Advice, Voice } from "./types";
import { useAnswer } from "./useAnswer";

/** A game with bots, or for practice, never counts for the records, with or without hints. */
function mayCount({ bots, practice }: Table): boolean {
  return !practice && !Object.keys(bots).length;
}

/** The hint for the decision on screen. It closes when that decision is made. */
export function useHint({ table, send }: Session, ready: boolean) {
  const { id, seat, decision, hinted, ranked } = table;
  const available = ready && table.can_hint;
  const moment = `${seat} ${decision}`;
  const [opened, setOpened] = useState<{ moment: string; agreed: boolean }>();
  const open = available && opened?.moment === moment;
  const asking = open && opened.agreed && seat;
  const answer = useAnswer<Advice>(
    asking ? { table: id, seat, route: "hint", body: { decision } } : null,
  );
  // The player is warned of a mark that matters: always if it unranks the game, and otherwise once.
  const matters = mayCount(table) || table.seats.length - Object.keys(table.bots).length > 1;
  const warned =
    hinted.includes(seat ?? "") || (!ranked && (!matters || recall("hint-warning") !== null));
  const toggle = () => setOpened(open ? undefined : { moment, agreed: warned });
  useKeys({ h: available ? toggle : undefined });
  return {
    available,
    open,
    warning: open && !opened.agreed,
    cost: mayCount(table) ? "the game stays out of the records" : "it stays in the game's record",
    answer,
    advice: answer.result,
    toggle,
    agree() {
      remember("hint-warning", "seen");
      setOpened({ moment, agreed: true });
    },
    send,
  };
}

export type Hint = ReturnType<typeof useHint>;

/** On a result: who had hints, at the table or in the opened record. */
export function HintedNote({ replay, table }: { replay: Replay; table?: Table }) {
  const hinted = table?.hinted ?? replay.hinted ?? [];
  if (!hinted.length) return null;
  return <p class="note">{table ? hintedText(table) : `${allOf(hinted)} had hints.`}</p>;
}

function hintedText(table: Table): string {
  const had = `${table.seats.length > 1 ? allOf(table.hinted) : "You"} had hints`;
  return mayCount(table) ? `${had}, so this game stays out of the records.` : `${had}.`;
}

export function HintButton({ hint, table }: { hint: Hint; table: Table }) {
  if (table.lesson || (table.online && (table.ranked || !table.my_seats.length))) return null;
  const marked = table.hinted.length > 0;
  const caution = mayCount(table) ? "A hinted game stays out of the records." : "";
  const reason = `Ask what to do now (H). ${marked ? hintedText(table) : caution}`.trim();
  return (
    <button
      aria-label={marked ? "Hint: hinted game" : "Hint"}
      aria-pressed={hint.open}
      disabled={!hint.available}
      onClick={({ currentTarget, detail }) => {
        hint.toggle();
        // After a mouse click, Enter keeps its page-wide meaning.
        if (detail) currentTarget.blur();
      }}
      {...why(reason)}
    >
      <Icon name="hint" />
      <span class="label">Hint</span> {marked && <span class="hinted">hinted</span>}
    </button>
  );
}

export function HintCard({ hint, voice }: { hint: Hint; voice: Voice }) {
  const { answer, advice } = hint;
  const play = advice && (() => hint.send(advice.order));
  const ask = hint.warning ? hint.agree : hint.open ? undefined : hint.toggle;
  const help = [`\`hint\` asks the ${voice.name}, and \`play\` then gives its order.`];
  const told = advice && `Hint: ${voice.deed(advice)}. ${advice.reason} \`play\` gives that order.`;
  useCommands(hint.available ? { words: { hint: ask, play }, help } : {});
  useTelling("hint", hint.open && !hint.warning ? (told ?? "It is still thinking.") : undefined);
  useSaying(hint.warning && `A hint marks this game, and ${hint.cost}. Ask again to have it.`);
  useSaying(told);
  if (!hint.open) return null;
  return (
    <section class="card hint" aria-label="Hint">
      <div class="advice stack">
        {hint.warning && (
          <p>
            <b>A hint marks this game.</b> Every seat sees the mark, and {hint.cost}. This cannot be
            undone.
          </p>
        )}
        {advice && (
          <div>
            <h3>{voice.deed(advice)}</h3>
            <p>{advice.reason}</p>
            {!voice.isRuleOfThumb?.(advice) && (
              <p class="expected">
                {voice.measure}: <b>{voice.figure(advice.expected)}</b>
              </p>
            )}
          </div>
        )}
        <Problem text={answer.detail} />
      </div>
      <div class="row">
        {hint.warning ? (
          <button class="golden wide" onClick={hint.agree}>
            Show the hint
          </button>
        ) : (
          <button
            class="golden wide"
            disabled={!advice}
            onClick={({ detail }) => advice && detail < 2 && hint.send(advice.order)}
          >
            Play it
          </button>
        )}
        <IconButton icon="close" label="Close the hint" onClick={hint.toggle} />
      </div>
      {!hint.warning && !answer.ended && (
        <Thinking
          answer={answer}
          doing={`The ${voice.name} is ${advice ? "looking for better" : "thinking"}…`}
        />
      )}
    </section>
  );
}
