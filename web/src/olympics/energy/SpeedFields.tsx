import { binder, NumberField } from "../../ui/fields";
import { IconButton } from "../../ui/Icon";
import { count } from "../../ui/words";
import { type FieldsProps, type Form, formBinder } from "./form";

const CHANGES_APART = 8;

/** The speed at the turn's start, and each change of it. */
export function SpeedFields(props: FieldsProps) {
  const { form, limits, enter } = props;
  const { changes, speed } = form;
  const change = (changes: Form["changes"]) => enter({ speed, changes });
  const added = { impulse: (changes.at(-1)?.impulse ?? 0) + CHANGES_APART, speed };
  return (
    <>
      <div class="speed">
        <NumberField label="Speed" min={-99} {...formBinder(props)("speed")} />
        {!limits.craft && (
          <button aria-label="Add a change of speed" onClick={() => change([...changes, added])}>
            Add a change
          </button>
        )}
        <input
          type="range"
          aria-label="Speed"
          max={limits.top_speed}
          value={speed || 0}
          onInput={(event) => enter({ speed: event.currentTarget.valueAsNumber })}
        />
      </div>
      {speed < 0 && <small>{count(-speed, "hex", "hexes")} in reverse.</small>}
      {changes.map((one, index) => {
        const bind = binder(one, (changed) => change(changes.with(index, changed)));
        const remove = () => change(changes.toSpliced(index, 1));
        return (
          <div class="row speed-change">
            <NumberField label="New speed" min={-99} {...bind("speed")} />
            <NumberField label="From impulse" {...bind("impulse")} />
            <IconButton icon="close" label="Remove this change" onClick={remove} />
          </div>
        );
      })}
    </>
  );
}

/** Last turn's speeds and what went with them, which one press enters again. */
export function LastTurn({ last, enter }: Pick<FieldsProps, "enter"> & { last: Form }) {
  const { speed, changes, hets, tractor } = last;
  const figures = [
    `speed ${speed}`,
    ...changes.map((change) => `${change.speed} from impulse ${change.impulse}`),
    hets > 0 && count(hets, "high-energy turn"),
    tractor > 0 && `beam ${tractor}`,
  ];
  return (
    <div class="split last-turn">
      <small>Last turn: {figures.filter(Boolean).join(", ")}.</small>
      <button onClick={() => enter({ speed, changes, hets, tractor })}>Repeat</button>
    </div>
  );
}
