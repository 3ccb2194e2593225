import type { ComponentChildren } from "preact";
import { DoorLinks } from "../hall/Doors";
import { IconButton } from "./Icon";
import { links } from "./router";
import { switchTheme } from "./theme";

interface Props {
  title?: string;
  children?: ComponentChildren;
  tools?: ComponentChildren;
}

export function TopBar({ title, children, tools }: Props) {
  return (
    <header class="top-bar">
      <div class="brand">
        <a href={links.home} aria-label="Wardroom home">
          <img src="/icon.svg" alt="" width="26" height="26" />
          <span>Wardroom</span>
        </a>
        {title && <h1>{title}</h1>}
      </div>
      <div class="top-middle">{children}</div>
      <div class="row">
        {tools}
        <DoorLinks />
        <IconButton icon="theme" label="Switch between light and dark" onClick={switchTheme} />
      </div>
    </header>
  );
}
