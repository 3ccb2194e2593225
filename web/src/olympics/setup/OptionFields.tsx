import type { ComponentChildren } from "preact";
import { binder, CheckField, ChoiceField, NumberField } from "../../ui/fields";
import { why } from "../../ui/Why";
import { capitalize, oneTo } from "../../ui/words";
import type { Catalog } from "../types";
import { sheetsOnOffer } from "./fleet";
import { builtInEvents, isSetTo, optionsOf, type Settings, toggled } from "./settings";

interface Props {
  settings: Settings;
  catalog: Catalog;
  rivals: boolean;
  newestRules: number;
  onChange(settings: Settings): void;
}

const TIEBREAKS: [string, string][] = [
  ["gloves", "Drop the gloves"],
  ["shared", "Share the win"],
  ["events", "Most events"],
  ["die", "Roll a die"],
];

/** As its ships' names spell it, so that "isc" reads "ISC". */
function empireName({ ships }: Catalog, empire: string): string {
  const words = ships.flatMap(({ name }) => name.split(" "));
  return words.find((word) => word.toLowerCase() === empire) ?? capitalize(empire);
}

function Group({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <fieldset class="stack">
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

function Presets({ settings, catalog, onChange }: Props) {
  const present = catalog.presets.find((preset) => isSetTo(settings, optionsOf(catalog, preset)));
  return (
    <>
      <div class="chips" role="group" aria-label="Presets">
        {catalog.presets.map((preset) => (
          <button
            aria-pressed={preset === present}
            {...why(preset.blurb, "olympics/10")}
            onClick={() => onChange({ ...settings, ...optionsOf(catalog, preset) })}
          >
            {preset.name}
          </button>
        ))}
      </div>
      <small>{present?.blurb ?? "Your own mix of options."}</small>
    </>
  );
}

function GameFields({ settings, catalog: { limits }, rivals, newestRules, onChange }: Props) {
  const bind = binder(settings, onChange);
  return (
    <Group title="Game">
      <CheckField label="Practice" hint="Rewind freely, even past dice" {...bind("practice")} />
      <ChoiceField
        label="Rules"
        hint="Each version has its own records"
        choices={oneTo(newestRules)
          .toReversed()
          .map((version) => [`${version}`, `Version ${version}`])}
        value={`${settings.rules}`}
        onChange={(version) => bind("rules").onChange(Number(version))}
      />
      <NumberField label="Turns" min={1} max={limits.turns} {...bind("turns")} />
      {rivals && (
        <>
          <NumberField
            label="Start distance"
            hint="Least hexes between rivals"
            max={limits.start_distance}
            {...bind("start_distance")}
          />
          <ChoiceField label="Tie-break" choices={TIEBREAKS} {...bind("tiebreak")} />
        </>
      )}
      {rivals && settings.tiebreak === "gloves" && (
        <NumberField
          label="Quiet periods"
          hint="With nobody out in this many, the win is shared"
          min={1}
          max={limits.periods}
          {...bind("periods")}
        />
      )}
    </Group>
  );
}

function FleetFields({ settings, catalog, onChange }: Props) {
  const bind = binder(settings, onChange);
  const { empires } = settings;
  const offered = sheetsOnOffer(catalog, settings);
  const toggle = (empire: string) =>
    bind("empires").onChange(toggled(catalog.empires, empires, empire));
  return (
    <Group title="Ships">
      <NumberField
        label="Point budget"
        hint="For each seat. It adds more ships to buy; 0 is no budget"
        max={catalog.limits.budget}
        {...bind("budget")}
      />
      <CheckField
        label="Fighters only"
        hint="Small craft in place of ships"
        {...bind("fighters_only")}
      />
      <NumberField
        label="Free reinforcement"
        hint="Shield points each turn"
        max={catalog.limits.reinforcement}
        {...bind("reinforcement")}
      />
      <span>Allowed empires</span>
      <div class="chips" role="group" aria-label="Allowed empires">
        <button aria-pressed={!empires.length} onClick={() => bind("empires").onChange([])}>
          All
        </button>
        {catalog.empires.map((empire) => (
          <button
            aria-pressed={empires.includes(empire)}
            disabled={
              !empires.includes(empire) && offered.every((sheet) => sheet.empire !== empire)
            }
            onClick={() => toggle(empire)}
          >
            {empireName(catalog, empire)}
          </button>
        ))}
      </div>
    </Group>
  );
}

function RinkFields({ settings, onChange }: Props) {
  const bind = binder(settings, onChange);
  return (
    <Group title="Rink">
      <CheckField label="Ice" hint="Hasty maneuvers may fail" {...bind("ice")} />
      <CheckField label="Snow storms" {...bind("storms")} />
      <CheckField
        label="Snow on any hex"
        hint="Otherwise it lands on a grid"
        value={settings.snowballs === "anywhere"}
        onChange={(on) => bind("snowballs").onChange(on ? "anywhere" : "grid")}
      />
    </Group>
  );
}

function EventFields({ settings, catalog, onChange }: Props) {
  const bind = binder(settings, onChange);
  const offered = builtInEvents(catalog);
  const all = offered.map(({ id }) => id);
  return (
    <Group title="Events">
      {offered.map(({ id, label }) => (
        <CheckField
          label={label}
          value={settings.events.includes(id)}
          onChange={() => bind("events").onChange(toggled(all, settings.events, id))}
        />
      ))}
      <CheckField
        label={catalog.biathlon.name}
        hint="Adds a target to shoot"
        {...bind("biathlon")}
      />
      <label>
        Your own events
        <textarea
          rows={3}
          spellcheck={false}
          autocapitalize="off"
          value={settings.own_events.join("\n")}
          onInput={(event) => bind("own_events").onChange(event.currentTarget.value.split("\n"))}
        />
        <small>One a line, such as “luge gates 1023-1026 1420-1423”.</small>
      </label>
    </Group>
  );
}

function ScoringFields({ settings, catalog, onChange }: Props) {
  const bind = binder(settings, onChange);
  return (
    <Group title="Scoring">
      <CheckField label="Spins count" hint="Tumbling scores in figure skating" {...bind("spins")} />
      <NumberField
        label="Puck glide"
        hint="Impulses that a shot lasts"
        max={catalog.limits.glide}
        {...bind("glide")}
      />
      <CheckField
        label="Half points for craft"
        hint="Otherwise a ship's shuttles and fighters score nothing"
        value={settings.craft_points === "half"}
        onChange={(on) => bind("craft_points").onChange(on ? "half" : "none")}
      />
    </Group>
  );
}

export function OptionFields(props: Props) {
  const { settings, catalog, rivals, onChange } = props;
  return (
    <details class="card options">
      <summary>Options</summary>
      <div class="stack">
        {!rivals && (
          <>
            <label class="field">
              Your name
              <input
                type="text"
                placeholder="One word"
                maxLength={catalog.limits.name}
                value={settings.name}
                onInput={(event) => onChange({ ...settings, name: event.currentTarget.value })}
              />
            </label>
            <small>
              With any change below but the version of the rules, the game does not count for your
              bests.
            </small>
          </>
        )}
        <Presets {...props} />
        <GameFields {...props} />
        <FleetFields {...props} />
        <RinkFields {...props} />
        <EventFields {...props} />
        <ScoringFields {...props} />
      </div>
    </details>
  );
}
