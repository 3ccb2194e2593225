import type { ComponentChildren } from "preact";
import { DAILY, HALL } from "../ui/places";
import { BOOK, RuleLink, useGameName } from "../ui/RuleLink";
import { Glyph, Icon, IconButton } from "../ui/Icon";
import { Company } from "../online/Company";
import { useMe } from "../online/me";
import { MeetNote } from "../online/MeetNote";
import { TableMenu } from "../online/TableMenu";
import { links } from "../ui/router";
import { useSitting } from "./session";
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

function PlaceLinks() {
  const game = useGameName() ?? "";
  return (
    <>
      {[DAILY, HALL].map(({ link, icon, title }) => (
        <a class="button door-link" href={link} aria-label={title} title={title}>
          <Glyph path={icon} />
        </a>
      ))}
      <RuleLink to={`${game}/`} class="button book-link" label="Rulebook">
        <Glyph path={BOOK} />
      </RuleLink>
    </>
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
          <PlaceLinks />
          <IconButton icon="theme" label="Switch between light and dark" onClick={switchTheme} />
        </div>
      </header>
      {(status === "playing" || status === "over") && <Company />}
      {session?.table.meet && status !== "gathering" && (
        <MeetNote table={session.table} meetId={session.table.meet} />
      )}
    </>
  );
}
