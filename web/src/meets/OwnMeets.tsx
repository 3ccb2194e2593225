import { games } from "../games";
import type { MeetListing } from "../net/schema";
import { usePoll } from "../net/usePoll";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";
import { links } from "../ui/router";
import { Shelf } from "../ui/Shelf";
import { count, whenText } from "../ui/words";
import { meets } from "./api";

function Row({ meet }: { meet: MeetListing }) {
  const { closed, deadline } = meet;
  const facts = [
    games.get(meet.game)?.title,
    count(meet.entrants, "entrant"),
    meet.is_organiser && "you organise it",
    closed ? `closed ${whenText(closed)}` : deadline && `closes ${whenText(deadline)}`,
  ];
  return (
    <a href={links.meet(meet.id)}>
      <span>
        <strong>
          <bdi>{meet.name}</bdi>
        </strong>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </span>
      <Icon name="next" />
    </a>
  );
}

/** Those that the viewer has entered or organised. With `unlessNone`, an empty list shows nothing. */
export function OwnMeets({ unlessNone }: { unlessNone?: boolean }) {
  const { latest, error } = usePoll(meets.own);
  if (unlessNone && !latest?.meets.length) return null;
  if (error && !latest) return <Problem text={error} />;
  return (
    <Shelf
      title="Your meets"
      empty="To enter a meet, open the link that its organiser sends."
      rows={latest?.meets.map((meet) => (
        <Row key={meet.id} meet={meet} />
      ))}
    />
  );
}
