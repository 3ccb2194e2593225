import { ChoiceField } from "../../ui/fields";
import { Story } from "../panels/Story";
import type { BattleListing, Catalog, EditionListing } from "../types";

interface Props {
  catalog: Catalog;
  edition: EditionListing;
  onEdition(name: string): void;
  battle: BattleListing | undefined;
  /** Why no named battle can be chosen, if none can. */
  whyNoBattle: string | null;
  onBattle(id: string): void;
}

export function EditionPicker(props: Props) {
  const { catalog, edition, battle, whyNoBattle } = props;
  return (
    <section class="card edition-picker" aria-label="Edition and battle">
      <ChoiceField
        label="Edition"
        value={edition.name}
        choices={catalog.editions.map(({ name, title }) => [name, title])}
        onChange={props.onEdition}
      />
      <small>{edition.about}</small>
      {whyNoBattle ? (
        <p class="note">{whyNoBattle}</p>
      ) : (
        <ChoiceField
          label="Battle"
          value={battle?.id ?? ""}
          choices={[
            ["", "Any two navies"],
            ...catalog.battles.map(({ id, title, year }): [string, string] => [
              id,
              `${title}, ${year}`,
            ]),
          ]}
          onChange={props.onBattle}
        />
      )}
      {battle && <Story battle={battle} />}
    </section>
  );
}
