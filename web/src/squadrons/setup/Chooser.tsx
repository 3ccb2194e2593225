import type { SquadronsMenu } from "../../net/schema";
import type { ChooserProps } from "../../table/gameModule";
import { ChoiceField } from "../../ui/fields";
import { NavyPicker } from "./NavyPicker";

/** A player's own navy. While choices are hidden a rival may want it too, so there is a second choice. */
export function Chooser({ menu, choice, hidden, onChange }: ChooserProps<SquadronsMenu>) {
  const [navy = menu.navies[0]?.name ?? "", second = ""] = choice;
  const others = menu.navies.map(({ name }) => name).filter((name) => name !== navy);
  const change = (...navies: string[]) => onChange([...new Set(navies)].filter(Boolean));
  return (
    <section class="card">
      <h2>Your navy</h2>
      <NavyPicker
        navies={menu.navies}
        navy={navy}
        label="Your navy"
        onChange={(first) => change(first, second)}
      />
      {hidden && others.length > 1 && (
        <ChoiceField
          label="Second choice"
          hint="If two want one navy, whoever chose first has it."
          value={second}
          choices={[
            ["", "Any of its era"],
            ...others.map((name): [string, string] => [name, name]),
          ]}
          onChange={(next) => change(navy, next)}
        />
      )}
    </section>
  );
}
