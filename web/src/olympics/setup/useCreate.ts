import { useState } from "preact/hooks";
import { api } from "../../shell/api";
import { isFilledIn } from "../../shell/fields";
import { messageOf } from "../../shell/http";
import { go, links } from "../../shell/router";
import { GAME } from "../view";

/** Makes a table and goes to it, unless its settings have a `problem`. */
export function useCreate() {
  const [request, setRequest] = useState<{ sending?: true; error?: string }>({});
  const create = (settings: object, problem: string | null) => {
    const error = isFilledIn(settings) ? problem : "Each box under Options needs a whole number.";
    if (error) return setRequest({ error });
    setRequest({ sending: true });
    api.create({ game: GAME, ...settings }).then(
      (id) => go(links.table(id)),
      (failure) => setRequest({ error: messageOf(failure) }),
    );
  };
  return { ...request, create };
}
