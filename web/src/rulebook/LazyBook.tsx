import { Problem } from "../ui/Problem";
import { useLoad } from "../net/useLoad";
import type { BookProps } from "./Book";

const load = () => import("./Book");

/** The rules, their reader and their diagrams are fetched when first wanted. */
export function LazyBook(props: BookProps) {
  const { value, error } = useLoad(load);
  if (value) return <value.Book {...props} />;
  return (
    <div class="book-wait">
      {error ? (
        <Problem text="The rulebook did not load. Check that the server is running, and reload the page." />
      ) : (
        <p class="muted">Loading…</p>
      )}
    </div>
  );
}
