import { Glyph } from "../ui/Icon";
import { useMe } from "../online/me";
import { links } from "../ui/router";

const BELL = "M4 17c2-2 2-4 2-8a6 6 0 0 1 12 0c0 4 0 6 2 8Zm6 4h4";

export function NoticesLink() {
  if (useMe()?.local !== false) return null;
  return (
    <a class="button door-link" href={links.notices} aria-label="Notices" title="Notices">
      <Glyph path={BELL} />
    </a>
  );
}
