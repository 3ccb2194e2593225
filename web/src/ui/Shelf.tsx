import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";

const SHORT_LIST = 5;

/** A list of tables on the home page. Its rows are undefined while they load. */
export function Shelf(props: { title: string; empty: string; rows?: ComponentChild[] }) {
  const { title, empty, rows } = props;
  const [length, setLength] = useState(SHORT_LIST);
  return (
    <section class="card table-list" aria-label={title}>
      <h2>{title}</h2>
      {rows?.slice(0, length)}
      {rows?.length === 0 && <p class="muted">{empty}</p>}
      {rows && rows.length > length && (
        <button onClick={() => setLength(Infinity)}>Show all {rows.length}</button>
      )}
    </section>
  );
}
