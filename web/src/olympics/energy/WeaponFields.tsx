import { useState } from "preact/hooks";
import { binder, ChoiceField, NumberField } from "../../ui/fields";
import { type FieldsProps, type Form, formBinder } from "./form";

type ArmingProps = FieldsProps & { armable: FieldsProps["limits"]["armable"][number] };

/** One kind of weapon. Its guns may be split among several loads. */
function Arming({ form, limits, enter, armable }: ArmingProps) {
  const { weapon, name, number: most, loads: modes } = armable;
  const listed = form.arm.filter((arming) => arming.weapon === weapon);
  const loads = listed.length ? listed : [{ weapon, number: 0, mode: "" }];
  // Once used, the fields stay, even at 0.
  const [isOpen, setOpen] = useState(false);
  const set = (changed: Form["arm"]) => {
    setOpen(true);
    const others = form.arm.filter((arming) => arming.weapon !== weapon);
    enter({ arm: [...others, ...changed.filter(({ number }) => number !== 0)] });
  };
  const armed = loads.reduce((sum, { number }) => sum + number, 0);
  const unused = modes.find(({ mode }) => loads.every((load) => load.mode !== mode));
  const keepsAll = (form.hold ?? limits.loaded) >= limits.loaded;
  const loaded = keepsAll ? armable.loaded : 0;
  if (loaded >= most && !listed.length && !isOpen)
    return (
      <div class="field">
        <span>
          {name}: <b>{loaded} loaded</b>
        </span>
        {modes.length > 1 && (
          <button
            aria-label={`Change the load: ${name}`}
            onClick={() => set([{ weapon, number: most, mode: "" }])}
          >
            Change
          </button>
        )}
      </div>
    );
  return (
    <>
      {loads.map((load, index) => {
        const bind = binder(load, (changed) => set(loads.with(index, changed)));
        return (
          <>
            <NumberField
              label={`${index ? "Also arm" : "Arm"} ${name}`}
              hint={loaded ? `${loaded} of ${most} loaded` : `Up to ${most}`}
              {...bind("number")}
            />
            {load.number > 0 && modes.length > 1 && (
              <ChoiceField
                label={`${name} load`}
                hint={modes.find(({ mode }) => mode === load.mode)?.about}
                choices={modes.map(({ mode, label }) => [mode, label])}
                {...bind("mode")}
              />
            )}
          </>
        );
      })}
      {unused && armed > 0 && armed < most && (
        <button onClick={() => set([...loads, { weapon, number: 1, mode: unused.mode }])}>
          Give another {name} a different load
        </button>
      )}
    </>
  );
}

export function WeaponFields(props: FieldsProps) {
  const { capacitor, armable } = props.limits;
  return (
    <div class="arming" role="group" aria-label="Weapons">
      {capacitor > 0 && (
        <NumberField
          label="Charge phasers"
          hint={`Room for ${capacitor}`}
          {...formBinder(props)("capacitor")}
        />
      )}
      {armable.map((weapons) => (
        <Arming key={weapons.weapon} {...props} armable={weapons} />
      ))}
    </div>
  );
}
