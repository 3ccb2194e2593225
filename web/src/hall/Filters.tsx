import { ChoiceField } from "../ui/fields";
import { type Room, type Rooms, roomWith, settingOf } from "./rooms";

const FILTERS: [filter: string, label: string, names: Record<string, string>][] = [
  ["list", "Show", { scores: "Best scores", ratings: "Ratings" }],
  ["mode", "Play", { solitaire: "Solitaire", contact: "Full contact" }],
  ["source", "From", { ranked: "Ranked", daily: "Daily tries", uploaded: "Uploaded" }],
  ["ladder", "Of", { people: "People", bots: "Bots" }],
];

interface Props {
  rooms: Rooms;
  shown: Room;
  onChoose(roomId: string): void;
}

/** The filters that bear on the list in view, and that leave a choice. */
export function Filters({ rooms, shown, onChoose }: Props) {
  const field = ([filter, label, names]: (typeof FILTERS)[0]) => {
    const leadsTo = (setting: string) => roomWith(rooms, shown, filter, setting) ?? "";
    const value = settingOf(shown, filter);
    const choices = Object.entries(names).filter(([setting]) => leadsTo(setting));
    if (!value || choices.length < 2) return null;
    const choose = (setting: string) => onChoose(leadsTo(setting));
    return <ChoiceField key={filter} {...{ label, value, choices }} onChange={choose} />;
  };
  return (
    <div class="filters" role="group" aria-label="Filters">
      {FILTERS.map(field)}
    </div>
  );
}
