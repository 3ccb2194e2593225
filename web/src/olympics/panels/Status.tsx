import { capitalize } from "../../ui/words";
import type { Secrets, Ship } from "../types";

interface Props {
  ship: Ship;
  own?: Secrets;
  reword?: (text: string) => string;
}

/** A line for each system that has something to say: to everyone, and then to its owner. */
export function Status({ ship, own, reword = (text) => text }: Props) {
  const ids = Object.keys({ ...ship.systems, ...own?.systems });
  if (!ids.length) return null;
  return (
    <ul class="system-states" aria-label="Systems">
      {ids.map((id) => {
        const states = [ship.systems[id], own?.systems[id]].filter((state) => !!state);
        return (
          <li class="split">
            <span class="muted">{states[0]?.name}</span>
            {capitalize(states.map(({ text }) => reword(text)).join("; "))}
          </li>
        );
      })}
    </ul>
  );
}
