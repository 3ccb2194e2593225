import { useLayoutEffect, useRef } from "preact/hooks";
import { ChoiceField } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { useKeys } from "../../ui/useKeys";
import { angleOf, shapeOf } from "../hex";
import { heading } from "../words";
import { type ActionField, timingOf } from "./actions";
import type { Actions } from "./useActions";

/** More numbers than this take a slider. */
const MOST_KEYS = 6;

function Choice(props: { field: ActionField; value: string; onChange(value: string): void }) {
  const { field, value, onChange } = props;
  const { kind, label, options } = field;
  if (kind === "choice") return <ChoiceField {...{ label, value, onChange }} choices={options} />;
  if (kind === "hex") {
    return (
      <p class="field">
        <span>
          {label}
          <small>Pick one of the outlined hexes</small>
        </span>
        <b>{value}</b>
      </p>
    );
  }
  if (kind === "number" && options.length > MOST_KEYS) {
    return (
      <label class="field menu">
        <span class="amount">
          {label} <b>{value}</b>
        </span>
        <input
          type="range"
          min={options[0]?.[0]}
          max={options.at(-1)?.[0]}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
    );
  }
  return (
    <div role="group" aria-label={label}>
      <small>{label}</small>
      <div class="keypad">
        {options.map(([option, name]) => (
          <button
            aria-label={`${label} ${kind === "facing" ? heading(option) : name}`}
            aria-pressed={option === value}
            onClick={() => onChange(option)}
          >
            {kind === "facing" ? <Icon name="arrow" turn={angleOf(option)} /> : name}
          </button>
        ))}
      </div>
    </div>
  );
}

/** The choices of one action. It takes the place of the other orders until it is given or called off. */
export function ActionForm({ actions }: { actions: Actions }) {
  const { draft, workedOut, confirm, cancel } = actions;
  useKeys({ enter: confirm, escape: cancel });
  // The list that it replaces is long, so on a phone the page may have scrolled far past it.
  const title = useRef<HTMLHeadingElement>(null);
  const id = draft?.action.id;
  useLayoutEffect(() => {
    title.current?.parentElement?.scrollIntoView({ block: "end" });
  }, [id]);
  if (!draft) return null;
  const { action, values } = draft;
  const notes = workedOut && `${workedOut.forecast} ${timingOf(workedOut)}`.trim();
  return (
    <>
      <h2 ref={title}>{action.name}</h2>
      <p class="muted">{action.about}</p>
      {action.fields.map((field) => (
        <Choice
          key={field.name}
          field={field}
          value={values[field.name] ?? field.default}
          onChange={(value) => actions.set(field.name, value)}
        />
      ))}
      {notes && <p>{notes}</p>}
      <Problem
        text={actions.error ?? (workedOut && actions.reasonAgainst(workedOut))}
        rule={workedOut?.why_not && workedOut.rule}
      />
      <div class="row">
        <button class="primary wide" disabled={!confirm} onClick={confirm}>
          Confirm <kbd>Enter</kbd>
        </button>
        <button onClick={cancel}>
          Cancel <kbd>Esc</kbd>
        </button>
      </div>
    </>
  );
}

/** On the rink: the hexes that may be picked, and those that the action would cover. */
export function ActionMarks({ actions: { workedOut } }: { actions: Actions }) {
  if (!workedOut) return null;
  return (
    <g class="action-marks">
      <path class="open" d={shapeOf(workedOut.hexes)} />
      <path class={workedOut.why_not ? "covered barred" : "covered"} d={shapeOf(workedOut.marks)} />
    </g>
  );
}
