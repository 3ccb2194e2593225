import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Session } from "../net/types";

/** The table that the page is at, for the parts that every game's screen shares. */
export const Sitting = createContext<Session | null>(null);

export const useSitting = () => useContext(Sitting);
