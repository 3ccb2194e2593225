import { binder, CheckField, ChoiceField, NumberField } from "../../ui/fields";
import { IconButton } from "../../ui/Icon";
import type { Standing } from "./standing";

interface Props {
  standing: Standing;
  onChange(standing: Standing): void;
}

const NEWS = {
  reach: "The puck comes in reach",
  puck: "The puck changes hands",
  launch: "A seeker is launched at me",
  tractor: "I am tractored",
  hit: "I am hit",
  always: "Stop me every impulse",
};

interface OptionalProps {
  label: string;
  measure: string;
  usual: number;
  value: number | null;
  onChange(value: number | null): void;
}

/** A switch with a number that matters only while it is on. */
function OptionalNumber({ label, measure, usual, value, onChange }: OptionalProps) {
  return (
    <div class="optional">
      <CheckField
        label={label}
        value={value !== null}
        onChange={(on) => onChange(on ? usual : null)}
      />
      {value !== null && <NumberField label={measure} value={value} onChange={onChange} />}
    </div>
  );
}

export function WakeFields({ standing, onChange }: Props) {
  const bind = binder(standing, onChange);
  const { wake } = standing;
  return (
    <fieldset class="stack">
      <legend>Wake me when</legend>
      <OptionalNumber
        label="A rival comes near"
        measure="Rival within, in hexes"
        usual={4}
        {...bind("rival")}
      />
      <OptionalNumber
        label="A seeker closes in"
        measure="Seeker within, in hexes"
        usual={3}
        {...bind("seeker")}
      />
      {Object.entries(NEWS).map(([news, label]) => (
        <CheckField
          label={label}
          value={wake.includes(news)}
          onChange={(on) =>
            bind("wake").onChange(on ? [...wake, news] : wake.filter((other) => other !== news))
          }
        />
      ))}
      <small>You are always woken when your route ends or fails.</small>
    </fieldset>
  );
}

export function HabitFields({ standing, onChange }: Props) {
  const bind = binder(standing, onChange);
  return (
    <fieldset class="stack habits">
      <legend>Without asking</legend>
      <CheckField label="Grab the puck" hint="Whenever the beam reaches it" {...bind("grab")} />
      <CheckField label="Bump the puck" hint="Straight on, as hard as I can" {...bind("bump")} />
      <CheckField label="Shoot down seekers" hint="With the lightest weapons" {...bind("defend")} />
      <CheckField
        label="Spend batteries on hits"
        hint="All that would help"
        {...bind("reinforce")}
      />
      <OptionalNumber
        label="Bid in tractor auctions"
        measure="Bid up to"
        usual={3}
        {...bind("bid")}
      />
    </fieldset>
  );
}

type Choices = [string, string][];

export function FireFields(props: Props & { weapons: Choices; targets: Choices }) {
  const { standing, weapons, targets } = props;
  const { value: rules, onChange } = binder(standing, props.onChange)("fire");
  const [weapon] = weapons[0] ?? [];
  return (
    <fieldset class="stack">
      <legend>Fire at will</legend>
      <small>Each rule fires all weapons of its kind as soon as that shot comes up.</small>
      {rules.map((rule, index) => {
        const bind = binder(rule, (changed) => onChange(rules.with(index, changed)));
        const remove = () => onChange(rules.toSpliced(index, 1));
        return (
          <div class="row speed-change fire-rule">
            <ChoiceField label="Weapon" choices={weapons} {...bind("weapon")} />
            <ChoiceField label="At" choices={targets} {...bind("target")} />
            <NumberField label="Within" {...bind("within")} />
            <IconButton icon="close" label="Remove this rule" onClick={remove} />
          </div>
        );
      })}
      {weapon && (
        <button onClick={() => onChange([...rules, { weapon, within: 4, target: "" }])}>
          Add a fire rule
        </button>
      )}
    </fieldset>
  );
}
