import { olympics } from "./olympics";
import type { GameModule } from "./table/gameModule";
import { squadrons } from "./squadrons";

/** Every game that the page can show, by the server's name for it. */
export const games = new Map<string, GameModule>([
  ["olympics", olympics],
  ["squadrons", squadrons],
]);
