import { Icon } from "../../shell/Icon";
import { LogText } from "../../shell/Log";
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
