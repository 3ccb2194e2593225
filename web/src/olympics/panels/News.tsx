import { Icon } from "../../shell/Icon";
import { LogText } from "../../shell/Log";
import type { Entry } from "../types";

export function News({ entries, good }: { entries: Entry[]; good?: boolean }) {
  if (!entries.length) return null;
  return (
    <div class={`note news ${good ? "good" : "risk"}`} role="status">
      <Icon name={good ? "star" : "warning"} />
      <div>
        {entries.map((entry) => (
          <p>
            <LogText entry={entry} />
          </p>
        ))}
      </div>
    </div>
  );
}
