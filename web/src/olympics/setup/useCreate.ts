import { isFilledIn } from "../../ui/fields";
import { openTable } from "../../online/starting";
import { useTask } from "../../net/useTask";
import { GAME } from "../view";

/** Makes a table and goes to it, unless its settings have a `problem`. */
export function useCreate() {
  const { run, fail, ...request } = useTask();
  const create = (settings: object, problem: string | null) => {
    const error = isFilledIn(settings) ? problem : "Each box under Options needs a whole number.";
    if (error) return fail(error);
    run(() => openTable({ game: GAME, ...settings }));
  };
  return { ...request, create };
}
