import { Icon } from "../ui/Icon";

/** An item's number in a list, or a tick once it is done. */
export function Tick({ number, done }: { number: number; done: boolean }) {
  if (!done) return <span class="tick">{number}</span>;
  return (
    <span class="tick" role="img" aria-label="Done:" data-done>
      <Icon name="check" />
    </span>
  );
}
