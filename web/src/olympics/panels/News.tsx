import { Icon } from "../../ui/Icon";
import { LogText } from "../../table/Log";
import type { Entry } from "../types";

export function News({ entries, tone }: { entries: Entry[]; tone?: "good" | "risk" }) {
  if (!entries.length) return null;
  return (
    <div class={`note news ${tone ?? ""}`} role="status">
      {tone && <Icon name={tone === "good" ? "star" : "warning"} />}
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
