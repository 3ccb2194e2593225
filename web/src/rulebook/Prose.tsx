/** Draws Markdown's tokens as elements, so that no text is ever taken for HTML. */
import type { MarkedToken, Token, Tokens } from "marked";
import type { ComponentChildren } from "preact";
import { links } from "../ui/router";
import { citationFor } from "./books";
import { filesAt, type Linked } from "./files";
import { type Block, isMarked, OURS, type Rule } from "./parse";

/** A cell with more letters than this is kept wide, even if its table must then scroll. */
const LONG_CELL = 32;

interface Setting {
  rule: Rule;
  /** What the reader is searching for. */
  sought: RegExp | null;
  onOpen(linked: Linked): void;
}

export function marked(text: string, sought: RegExp | null): ComponentChildren {
  if (!sought) return text;
  return text.split(sought).map((part, index) => (index % 2 ? <mark>{part}</mark> : part));
}

function link({ href, tokens }: Tokens.Link, setting: Setting) {
  const words = drawAll(tokens, setting);
  if (href.startsWith("https:")) return <a href={href}>{words}</a>;
  const citation = citationFor(href, setting.rule.page);
  if (citation) return <a href={links.rule(citation)}>{words}</a>;
  const files = filesAt(href, setting.rule.page);
  if (!files.length) return words;
  const [, anchor] = href.split("#");
  return (
    <button class="file-link" onClick={() => setting.onOpen({ files, anchor })}>
      {words}
    </button>
  );
}

function table({ header, rows }: Tokens.Table, setting: Setting) {
  const cells = (row: Tokens.TableCell[]) =>
    row.map(({ header, text, tokens }) =>
      header && text ? (
        <th scope="col">{drawAll(tokens, setting)}</th>
      ) : (
        <td class={text.length > LONG_CELL ? "long" : undefined}>{drawAll(tokens, setting)}</td>
      ),
    );
  return (
    <div class="scrolls" role="group" aria-label={`Table in ${setting.rule.title}`} tabindex={0}>
      <table>
        <thead>
          <tr>{cells(header)}</tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>{cells(row)}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function draw(token: MarkedToken, setting: Setting): ComponentChildren {
  const inside = "tokens" in token && token.tokens && drawAll(token.tokens, setting);
  switch (token.type) {
    case "paragraph":
      return <p>{inside}</p>;
    case "strong":
      return token.text === OURS ? <b class="ours-mark">ours</b> : <strong>{inside}</strong>;
    case "em":
      return <em>{inside}</em>;
    case "codespan":
      return <code>{marked(token.text, setting.sought)}</code>;
    case "code":
      return (
        <pre class="scrolls" tabindex={0}>
          {token.text}
        </pre>
      );
    case "link":
      return link(token, setting);
    case "table":
      return table(token, setting);
    case "list":
      return token.ordered ? (
        <ol>{drawAll(token.items, setting)}</ol>
      ) : (
        <ul>{drawAll(token.items, setting)}</ul>
      );
    case "list_item":
      return <li class={isMarked(token) ? "ours" : undefined}>{inside}</li>;
    default:
      return inside || marked("text" in token ? token.text : "", setting.sought);
  }
}

function drawAll(tokens: Token[], setting: Setting): ComponentChildren {
  return (tokens as MarkedToken[]).map((token) => draw(token, setting));
}

export function Prose({ block: { token, ours }, ...setting }: Setting & { block: Block }) {
  // A list or table with marks of its own is ours only at those marks.
  const whole = ours && (token.type === "paragraph" || !isMarked(token));
  return <div class={whole ? "block ours" : "block"}>{draw(token, setting)}</div>;
}
