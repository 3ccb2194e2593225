import "./styles/art.css";
import "./styles/layout.css";
import "./styles/sea.css";
import "./styles/waters.css";
import "./styles/warship.css";
import "./styles/hand.css";
import "./styles/setup.css";
import type { SquadronsMenu } from "../net/schema";
import type { ChooserProps, GameModule } from "../table/gameModule";
import { Cover } from "./art/Cover";
import { Play } from "./Play";
import { rewind } from "./playback";
import { Review } from "./Review";
import { Chooser } from "./setup/Chooser";
import { Setup } from "./setup/Setup";
import type { SeaReplay, SeaSession } from "./types";
import { CREDIT, TITLE } from "./view";

export const squadrons: GameModule = {
  title: TITLE,
  pitch: "A card game of battleships for two to six. Close in for the kill, or make smoke and run.",
  credit: CREDIT,
  invitation: "New battle",
  cover: () => <Cover />,
  setup: (friend) => <Setup friend={friend} />,
  chooser: (props: ChooserProps<SquadronsMenu>) => <Chooser {...props} />,
  play: (session: SeaSession) => <Play session={session} />,
  replay: (replay: SeaReplay) => <Review replay={replay} />,
  rewind,
};
