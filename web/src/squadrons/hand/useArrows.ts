import { useKeys } from "../../ui/useKeys";

const CHOICES = [
  '.warship[data-role="target"] button',
  '.warship:not([data-role="target"]) button',
  ".helm .orders button:enabled",
];

/** The left and right arrows move the focus round the present choices: targets, other ships, buttons. */
export function useArrows(active: boolean): void {
  const move = (step: number) => () => {
    const choices = CHOICES.flatMap((selector) => [
      ...document.querySelectorAll<HTMLElement>(selector),
    ]);
    const place = choices.findIndex((element) => element === document.activeElement);
    choices.at((place < 0 ? Math.min(step, 0) : place + step) % choices.length)?.focus();
  };
  useKeys(active ? { arrowleft: move(-1), arrowright: move(1) } : {});
}
