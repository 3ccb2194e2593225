/** The manual's other pages and the games' data files, which rules link to. Each loads when it is opened. */
const LOADERS = import.meta.glob<string>(
  ["../../../docs/**/*.md", "../../../src/wardroom/*/**/data/**/*.{toml,csv}"],
  // The second word keeps these apart from the copies that books.ts takes.
  { query: "?raw&linked", import: "default" },
);

export interface LinkedFile {
  /** From docs/rules/, as a rule's `page` is. */
  page: string;
  load(): Promise<string>;
}

export interface Linked {
  files: LinkedFile[];
  /** The heading that the link names. */
  anchor?: string;
}

/** Where a link on a page leads, from the project's root. */
export function pathOf(href: string, page: string): string {
  return new URL(href, `file:///docs/rules/${page}`).pathname.slice(1);
}

/** The file that a link leads to, or the files of the folder. */
export function filesAt(href: string, page: string): LinkedFile[] {
  const wanted = pathOf(href, page);
  return Object.entries(LOADERS).flatMap(([key, load]) => {
    const path = key.replaceAll("../", "");
    return path === wanted || path.startsWith(`${wanted}/`) ? { page: `../../${path}`, load } : [];
  });
}
