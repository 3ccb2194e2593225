import { useState } from "preact/hooks";
import { EngineFields, EquipmentFields, RepairFields, ShieldFields } from "./fields";
import type { EnergyPreview, FieldsProps } from "./form";
import { Budget } from "./Power";
import { SystemFields } from "./SystemFields";

type Props = FieldsProps & Pick<EnergyPreview, "budget"> & { armed: boolean };

/** The parts of the energy form that most turns do without. One at a time unfolds. */
export function EnergyForm({ budget, armed, ...fields }: Props) {
  const [open, setOpen] = useState<string>();
  const parts = [
    { name: "Engines", content: <EngineFields {...fields} /> },
    {
      name: "Defence",
      content: (
        <>
          <ShieldFields {...fields} />
          <RepairFields {...fields} armed={armed} />
        </>
      ),
    },
    {
      name: "Systems",
      content: (
        <>
          <SystemFields {...fields} />
          <EquipmentFields {...fields} />
        </>
      ),
    },
    { name: "Costs", content: budget && <Budget budget={budget} /> },
  ];
  return (
    <div class="stack" role="group" aria-label="Energy form">
      <div class="folds">
        {parts.map(({ name }) => (
          <button
            aria-expanded={name === open}
            onClick={() => setOpen(name === open ? undefined : name)}
          >
            {name}
          </button>
        ))}
      </div>
      {parts.find(({ name }) => name === open)?.content}
    </div>
  );
}
