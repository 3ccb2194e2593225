import { builtInEvents, toggled } from "../olympics/setup/settings";
import type { Catalog } from "../olympics/types";
import { CheckField } from "../ui/fields";
import type { Draft } from "./useDraft";

/** The switches of a rink: built-in events, and the weather. */
export function BuiltIn({ draft, catalog }: { draft: Draft; catalog: Catalog }) {
  const settings = { ...catalog.options, ...draft.design.options };
  const offered = builtInEvents(catalog);
  const all = offered.map(({ id }) => id);
  const toggle = (id: string) =>
    draft.edit(({ options }) => ({
      ...options,
      events: toggled(all, options.events ?? catalog.options.events, id),
    }));
  const bind = (name: "biathlon" | "storms") => ({
    value: settings[name],
    onChange: (on: boolean) => draft.edit(({ options }) => ({ ...options, [name]: on })),
  });
  return (
    <section class="card built-in">
      <h2>Built in</h2>
      {offered.map(({ id, label }) => (
        <CheckField
          label={label}
          value={settings.events.includes(id)}
          onChange={() => toggle(id)}
        />
      ))}
      <CheckField label={catalog.biathlon.name} {...bind("biathlon")} />
      <CheckField label="Snow storms" {...bind("storms")} />
    </section>
  );
}
