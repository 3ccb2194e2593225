import { ChoiceField } from "../../ui/fields";
import { IconButton } from "../../ui/Icon";
import type { Sheet } from "../types";

interface Props {
  label: string;
  hint: string;
  sheet: Sheet | undefined;
  value: string[];
  onChange(value: string[]): void;
}

/** Some of the ship's systems, in the order in which they were added. */
export function BoxList({ label, hint, sheet, value: listed, onChange: list }: Props) {
  const systems = sheet?.systems ?? [];
  const others = systems.filter(({ id }) => !listed.includes(id));
  return (
    <div>
      <ChoiceField
        label={label}
        hint={hint}
        choices={[["", "Add…"], ...others.map(({ id, name }): [string, string] => [id, name])]}
        value=""
        onChange={(id) => list([...listed, id])}
      />
      <ol>
        {listed.map((id, index) => {
          const name = systems.find((system) => system.id === id)?.name ?? id;
          const remove = () => list(listed.toSpliced(index, 1));
          return (
            <li class="field">
              {index + 1}. {name}
              <IconButton icon="close" label={`Take ${name} off the list`} onClick={remove} />
            </li>
          );
        })}
      </ol>
    </div>
  );
}
