import { useLayoutEffect } from "preact/hooks";

/** Whether the focused control has its own use for this key. */
function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  const presses = key === "Enter" || key === " ";
  if (target.matches("[type=range]")) return !presses;
  if (target.closest("input, select, textarea, dialog")) return true;
  return presses && target.closest("button, a, summary") !== null;
}

/** Page-wide shortcuts, by `KeyboardEvent.key` in lower case. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const action = actions[event.key.toLowerCase()];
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
