import "./styles/art.css";
import "./styles/board.css";
import "./styles/routes.css";
import "./styles/orders.css";
import "./styles/panels.css";
import "./styles/ship.css";
import "./styles/display.css";
import "./styles/contact.css";
import "./styles/effects.css";
import "./styles/incidents.css";
import "./styles/systems.css";
import "./styles/setup.css";
import "./styles/coach.css";
import type { OlympicsMenu } from "../net/schema";
import type { ChooserProps, GameModule } from "../table/gameModule";
import { Cover } from "./board/Cover";
import { isDetail } from "./news";
import { Play } from "./Play";
import { rewind } from "./playback";
import { Review, type RinkReplay } from "./Review";
import { Chooser } from "./setup/Chooser";
import { Setup } from "./setup/Setup";
import type { RinkSession } from "./types";
import { TITLE } from "./view";

export const olympics: GameModule = {
  title: TITLE,
  pitch:
    "Take a starship out on the ice. Chase the records of 1998 alone, or fight up to seven rivals for every point.",
  credit: "Winter Olympics is a fan scenario for Star Fleet Battles by the Twirling Aces.",
  cover: () => <Cover />,
  setup: (friend) => <Setup friend={friend} />,
  chooser: (props: ChooserProps<OlympicsMenu>) => <Chooser {...props} />,
  play: (session: RinkSession) => <Play session={session} />,
  replay: (replay: RinkReplay) => <Review replay={replay} />,
  rewind,
  isDetail,
};
