import { links } from "../ui/router";
import type { Rule } from "./parse";

interface Props {
  game: string;
  book: Rule[];
  current: string;
  open: boolean;
}

export function Contents({ game, book, current, open }: Props) {
  return (
    <details class="contents" open={open}>
      <summary>Contents</summary>
      <nav aria-label="Contents of the rulebook">
        <ul>
          {book.map(({ id, title, depth }) => (
            <li key={id} data-depth={depth}>
              <a href={links.rule(`${game}/${id}`)} aria-current={id === current || undefined}>
                {title}
              </a>
            </li>
          ))}
        </ul>
      </nav>
    </details>
  );
}
