import { Icon } from "../ui/Icon";
import type { Session } from "./session";
import { useKeys } from "../ui/useKeys";
import { why } from "../ui/Why";

export function Undo({ session }: { session: Session }) {
  const { can_undo, practice } = session.table;
  const reason = practice
    ? "Take back your last order (U). A practice game may rewind past the dice."
    : "Take back your last order (U), unless a die has been rolled since.";
  useKeys({ u: can_undo ? session.undo : undefined });
  return (
    <button aria-label="Undo" disabled={!can_undo} onClick={session.undo} {...why(reason)}>
      <Icon name="undo" />
      <span class="label">Undo</span>
    </button>
  );
}
