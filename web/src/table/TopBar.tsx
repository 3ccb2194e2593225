import type { ComponentChildren } from "preact";
import { DoorLinks } from "../hall/Doors";
import { RulebookLink } from "../rulebook/Ways";
import { Icon, IconButton } from "../ui/Icon";
import { Company } from "../online/Company";
import { useMe } from "../online/me";
import { TableMenu } from "../online/TableMenu";
import { links } from "../ui/router";
import { useSitting } from "../ui/sitting";
import { switchTheme } from "../ui/theme";

interface Props {
  title?: string;
  children?: ComponentChildren;
  tools?: ComponentChildren;
}

function AccountLink() {
  const me = useMe();
  if (!me || me.local) return null;
  const name = me.name ?? "You";
  return (
    <a
      class="button account"
      href={links.account}
      aria-label={`${name}: your name and private link`}
    >
      <Icon name="person" /> <bdi>{name}</bdi>
    </a>
  );
}

/** At an online table, the players and their clocks come with it. */
export function TopBar({ title, children, tools }: Props) {
  const session = useSitting();
  const status = session?.table.status;
  return (
    <>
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
          {session && status === "playing" && <TableMenu session={session} />}
          {!session && <AccountLink />}
          <DoorLinks />
          <RulebookLink />
          <IconButton icon="theme" label="Switch between light and dark" onClick={switchTheme} />
        </div>
      </header>
      {(status === "playing" || status === "over") && <Company />}
    </>
  );
}
