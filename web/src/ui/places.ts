/** The screens that the home page and the top bar lead to. */
import { CALENDAR, CUP } from "./Icon";
import { hallLinks, links } from "./router";
import { BOOK } from "./RuleLink";

export interface Place {
  link: string;
  icon: string;
  title: string;
  pitch: string;
}

export const DAILY: Place = {
  link: hallLinks.daily(),
  icon: CALENDAR,
  title: "Daily challenge",
  pitch: "One ship, one try, the same storms for everyone. Can you beat the coach?",
};

export const PUZZLES: Place = {
  link: links.puzzles(),
  icon: "M4 8h4.5a2.8 2.8 0 1 1 3 0H16v4.5a2.8 2.8 0 1 1 0 3V20H4v-4.5a2.6 2.6 0 1 0 0-3Z",
  title: "Puzzles",
  pitch: "One turn, one idea, no luck. From a single gate to four events at once.",
};

export const HALL: Place = {
  link: hallLinks.hall(),
  icon: CUP,
  title: "Hall of records",
  pitch: "The best in every event and ship, the scores of 1998, and the club's ratings.",
};

export const MEETS: Place = {
  link: links.meets,
  icon: "M9 20V6h6v14M9 11H3v9h18v-6h-6",
  title: "Meets",
  pitch: "Hold a competition for your club: one link, a closing date, and medals.",
};

export const RULEBOOK: Place = {
  link: links.rule(""),
  icon: BOOK,
  title: "Rulebook",
  pitch: "Both games' rules, with diagrams and a search. Our own rulings are marked.",
};

export const EDITOR: Place = {
  link: links.editor,
  icon: "M4 20l1-5L16 4l4 4L9 19ZM13.5 6.5l4 4",
  title: "Design an event",
  pitch: "Draw your own rink, ask the coach if it is any good, and share it.",
};
