import { games } from "../games";
import { Icon } from "../ui/Icon";
import { links } from "../ui/router";
import { Shelf } from "../ui/Shelf";
import { usePoll } from "../net/usePoll";
import { allOf, count } from "../ui/words";
import { club } from "./api";
import type { Gathering, LobbyRow } from "./types";
import { controlText, occupantName } from "./words";

/** Everyone who has a seat, or with `but`, everyone else. */
export function companyText({ players }: Gathering, but: string[] = []): string {
  const seated = Object.entries(players).filter(
    ([seat, { vacant }]) => !vacant && !but.includes(seat),
  );
  return allOf(seated.map(([, player]) => occupantName(player)));
}

function Row({ row }: { row: LobbyRow }) {
  const open = Object.values(row.players).filter(({ vacant }) => vacant === "open").length;
  const facts = [games.get(row.game)?.title, controlText(row.online?.clock ?? null)];
  return (
    <a href={links.table(row.id)}>
      <span>
        <strong>{companyText(row)}</strong>
        <small>{facts.join(" · ")}</small>
      </span>
      <b>{open ? count(open, "seat") : `turn ${Math.max(1, row.turn)}`}</b>
      <Icon name="next" />
    </a>
  );
}

/** Other people's tables. `mine` are the ids to leave out. */
export function Lobby({ mine }: { mine: string[] }) {
  const { latest: lobby } = usePoll(club.lobby);
  const rows = (all?: LobbyRow[]) =>
    all?.filter(({ id }) => !mine.includes(id)).map((row) => <Row key={row.id} row={row} />);
  return (
    <>
      <Shelf
        title="Open tables"
        empty="Nobody is waiting. Start a game, and leave a seat open to anyone."
        rows={rows(lobby?.open)}
      />
      <Shelf title="Games to watch" empty="No other game is on." rows={rows(lobby?.watch)} />
    </>
  );
}
