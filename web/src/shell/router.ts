import { useLayoutEffect, useState } from "preact/hooks";

export const links = {
  home: "#/",
  setup: (game: string) => `#/new/${game}`,
  table: (id: string) => `#/table/${id}`,
  record: "#/record",
};

export function go(link: string): void {
  location.hash = link;
}

/** The parts of the address after `#/`. */
export function useRoute(): string[] {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = () => {
      setHash(location.hash);
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return hash.split("/").slice(1);
}
