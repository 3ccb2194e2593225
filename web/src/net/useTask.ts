import { useState } from "preact/hooks";
import { messageOf } from "./http";

/** Runs what a button asks for, and holds why it failed. */
export function useTask() {
  const [state, setState] = useState<{ sending?: true; error?: string }>({});
  const run = (task: () => Promise<unknown>) => {
    setState({ sending: true });
    task().then(
      () => setState({}),
      (failure) => setState({ error: messageOf(failure) }),
    );
  };
  return { ...state, run, fail: (error: string) => setState({ error }) };
}
