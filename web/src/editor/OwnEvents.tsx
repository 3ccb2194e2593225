import { useLayoutEffect, useState } from "preact/hooks";
import { lookOf } from "../olympics/board/looks";
import type { Catalog, RinkEvent } from "../olympics/types";
import { CheckField, ChoiceField } from "../ui/fields";
import { Glyph, IconButton } from "../ui/Icon";
import { capitalize } from "../ui/words";
import { ownEvents } from "./design";
import { changeEvent, freshName, removeEvent, type Sketch } from "./edits";
import type { Draft } from "./useDraft";
import type { Tool } from "./useTool";

interface Props {
  draft: Draft;
  catalog: Catalog;
  onTool(tool: Tool): void;
}

/** A box whose text counts once it is left, or Enter is pressed. A refusal puts the value back. */
function Entry<T extends string | number>(props: {
  label: string;
  value: T;
  refusal?: string;
  onChange(text: string): void;
}) {
  const { label, value, refusal, onChange } = props;
  const [text, setText] = useState(String(value));
  useLayoutEffect(() => setText(String(value)), [value, refusal]);
  return (
    <label class="field">
      {label}
      <input
        type="text"
        class={typeof value}
        inputMode={typeof value === "number" ? "numeric" : "text"}
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onChange={(event) => onChange(event.currentTarget.value.trim())}
      />
    </label>
  );
}

const DRAWS = { gates: "Add a gate", nets: "Add a net", most: "Mark its area" };

function OwnEvent({ event, draft, catalog, onTool }: Props & { event: RinkEvent }) {
  const { id, kind, name, least, shortest_run, measure } = event;
  const { tone, icon } = lookOf(event, draft.design.rink.events);
  const change = (news: Partial<Sketch>) => draft.edit(changeEvent(event, () => news));
  const rename = (text: string) => change({ id: text.replaceAll(/\s+/g, "-") || id });
  return (
    <div class={`own-event stack ${tone}`} role="group" aria-label={name}>
      <div class="row">
        <Glyph path={icon} />
        <h3>{name}</h3>
        <IconButton
          icon="close"
          label={`Remove ${name}`}
          onClick={() => draft.edit(removeEvent(id))}
        />
      </div>
      <small>{event.goal}</small>
      <Entry label="Name" value={id} refusal={draft.refusal} onChange={rename} />
      {kind === "gates" && (
        <CheckField
          label="In the order placed"
          value={Boolean(event.ordered)}
          onChange={(ordered) => change({ ordered })}
        />
      )}
      {kind === "most" && measure && (
        <ChoiceField
          label="Most"
          choices={catalog.measures.map((measure) => [
            measure,
            capitalize(measure.replace("-", " ")),
          ])}
          value={measure.replace(" ", "-")}
          onChange={(measure) => change({ measure })}
        />
      )}
      {least && (
        <Entry
          label={kind === "most" ? "At least" : "Damage"}
          value={least}
          refusal={draft.refusal}
          onChange={(text) => change({ least: Number(text) || 0 })}
        />
      )}
      {shortest_run && (
        <Entry
          label="Shortest run"
          value={shortest_run}
          refusal={draft.refusal}
          onChange={(text) => change({ shortest_run: Number(text) || 0 })}
        />
      )}
      {kind !== "targets" && (
        <div class="chips">
          <button onClick={() => onTool({ kind, event: id })}>{DRAWS[kind]}</button>
          {event.bounds && (
            <button onClick={() => change({ bounds: undefined })}>Use the whole rink</button>
          )}
        </div>
      )}
    </div>
  );
}

export function OwnEvents(props: Props) {
  const { design, edit } = props.draft;
  const events = ownEvents(design);
  const addTargets = () =>
    edit((now) => changeEvent({ id: freshName(now, "targets"), kind: "targets" }, () => ({}))(now));
  return (
    <section class="card">
      <h2>Your events</h2>
      {!events.length && <p class="muted">Draw gates, nets or an area, and it becomes an event.</p>}
      {events.map((event) => (
        <OwnEvent event={event} {...props} />
      ))}
      {design.rink.events.every(({ kind }) => kind !== "targets") && (
        <button onClick={addTargets}>Add a target to shoot</button>
      )}
    </section>
  );
}
