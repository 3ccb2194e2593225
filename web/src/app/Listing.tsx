import type { TableListing } from "../net/types";
import { GAME as OLYMPICS } from "../olympics/view";
import { companyText } from "../online/Lobby";
import { Icon } from "../ui/Icon";
import { links } from "../ui/router";
import { exitText, resultText, scoreText } from "./standing";

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** One of the viewer's games, on the home page. */
export function Listing({ table, due }: { table: TableListing; due: boolean }) {
  const gathering = table.status === "gathering";
  const rivals = table.online && companyText(table, [...table.my_seats, ...table.former_seats]);
  const facts = [
    rivals && `with ${rivals}`,
    table.my_seats.length === 0 &&
      (table.former_seats.length ? "a bot plays your seat" : "you watch"),
    exitText(table),
    table.meet && (table.online ? "heat of a meet" : "attempt in a meet"),
    table.practice && "practice",
    table.designed && "designed rink",
    table.status === "damaged" && "damaged",
    table.game === OLYMPICS && table.rules === 1 && "rules version 1",
    gathering && "waiting for players",
    table.status === "playing" && `turn ${Math.max(1, table.turn)}`,
    table.over && !table.ranked && !table.practice && "unranked",
    table.hinted.length > 0 && "hinted",
    dates.format(new Date(table.updated)),
  ];
  const standing = [resultText(table), scoreText(table)].filter(Boolean).join(", ");
  return (
    <a href={links.table(table.id)}>
      <span>
        <strong>{table.summary.title}</strong>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </span>
      {due && <b class="your-move">Your move</b>}
      {!gathering && <b>{standing}</b>}
      <Icon name="next" />
    </a>
  );
}
