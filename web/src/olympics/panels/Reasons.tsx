import { Icon } from "../../ui/Icon";
import type { View } from "../types";
import { focusOf } from "../view";

/** More would push the orders out of sight. */
const MOST_SHOWN = 2;

/** Why else the route has paused. The prompt gives the first reason. */
export function Reasons({ view }: { view: View }) {
  const others = view.own[focusOf(view).name]?.woken?.slice(1) ?? [];
  if (!others.length) return null;
  return (
    <div class="note news risk">
      <Icon name="warning" />
      <div>
        {others.slice(0, MOST_SHOWN).map((reason) => (
          <p>{reason}</p>
        ))}
        {others.length > MOST_SHOWN && <p>And {others.length - MOST_SHOWN} more.</p>}
      </div>
    </div>
  );
}
