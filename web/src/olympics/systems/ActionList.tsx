import { RuleLink } from "../../ui/RuleLink";
import { why } from "../../ui/Why";
import { type Action, timingOf } from "./actions";
import type { Actions } from "./useActions";

interface Props {
  actions: Actions;
  /** The unit that these actions are aimed at, or null for those that are aimed at none. */
  target: string | null;
  summary: string;
}

/** The actions that matter now as buttons, and the rest folded away, each with its reason. */
export function ActionList({ actions, target, summary }: Props) {
  const listed = actions.all.filter((action) => action.target === target);
  const leading = listed.filter((action) => action.prominent && !actions.reasonAgainst(action));
  const folded = listed.filter((action) => !leading.includes(action));
  const titleOf = ({ name, fields }: Action) => (fields.length ? `${name}…` : name);
  const aboutOf = (action: Action) => `${action.about} ${timingOf(action)}`.trim();
  const row = (action: Action) => {
    const reasonAgainst = actions.reasonAgainst(action);
    return (
      <li key={action.id}>
        <button disabled={!!reasonAgainst} onClick={() => actions.choose(action)}>
          {titleOf(action)}
        </button>
        <small>
          {reasonAgainst ?? aboutOf(action)} <RuleLink to={`olympics/${action.rule}`} />
        </small>
      </li>
    );
  };
  const groups = [...new Set(folded.map(({ group }) => group))];
  return (
    <>
      {leading.length > 0 && (
        <div class="row leading-actions">
          {leading.map((action) => (
            <button
              key={action.id}
              onClick={() => actions.choose(action)}
              {...why(aboutOf(action), `olympics/${action.rule}`)}
            >
              {titleOf(action)}
            </button>
          ))}
        </div>
      )}
      {folded.length > 0 && (
        <details class="action-list">
          <summary>{summary}</summary>
          {groups.map((group) => (
            <section key={group}>
              <h3>{group}</h3>
              <ul>{folded.filter((action) => action.group === group).map(row)}</ul>
            </section>
          ))}
        </details>
      )}
    </>
  );
}
