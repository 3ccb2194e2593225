import { Icon } from "../ui/Icon";

export function Pager(props: { page: number; more: boolean; onTurn(page: number): void }) {
  const { page, more, onTurn } = props;
  if (!page && !more) return null;
  return (
    <div class="split pager">
      <button disabled={!page} onClick={() => onTurn(page - 1)}>
        <Icon name="previous" /> Back
      </button>
      <span class="muted">Page {page + 1}</span>
      <button disabled={!more} onClick={() => onTurn(page + 1)}>
        More <Icon name="next" />
      </button>
    </div>
  );
}
