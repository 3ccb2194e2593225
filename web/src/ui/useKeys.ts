import { useLayoutEffect } from "preact/hooks";

/** Whether the focused control has its own use for this key. */
function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  const presses = key === "Enter" || key === " ";
  if (target.matches("[type=range]")) return !presses;
  if (target.closest("input, select, textarea, dialog")) return true;
  return presses && target.closest("button, a, summary") !== null;
}

/**
 * The shortcuts that a key press may mean, best first. Its own character comes first, so that AZERTY and
 * Dvorak keep their letters. In a script such as Russian or Arabic, it means the Latin letter on the same cap.
 */
function namesOf({ key, code }: KeyboardEvent): string[] {
  const [, letter, digit] = /^Key([A-Z])$|^Digit(\d)$/.exec(code) ?? [];
  const isOtherScript = /[^\p{ASCII}\p{Script=Latin}]/u.test(key);
  // AZERTY gives its digits only with Shift.
  const names = [key, isOtherScript ? letter : undefined, digit];
  // Russian has a full stop on the slash's key, and Arabic a letter.
  if (code === "Slash" && (isOtherScript || key === ".")) names.push("/");
  return names.flatMap((name) => name?.toLowerCase() ?? []);
}

/** Page-wide shortcuts, by `KeyboardEvent.key` in lower case. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const action = namesOf(event)
        .map((name) => actions[name])
        .find(Boolean);
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      if (belongsToControl(event)) return;
      // A held key may repeat a step, but must not confirm one decision after another.
      if (event.repeat && !event.key.startsWith("Arrow")) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [actions]);
}
