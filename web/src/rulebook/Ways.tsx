/** The ways in, from the home page and the top bar. */
import { Laurel } from "../hall/art";
import { Glyph, Icon } from "../ui/Icon";
import { links } from "../ui/router";
import { BOOK, RuleLink, useGameName } from "../ui/RuleLink";

export function RulebookDoor() {
  return (
    <a class="banner door" href={links.rule("")}>
      <Laurel>
        <Glyph path={BOOK} />
      </Laurel>
      <div>
        <h2>Rulebook</h2>
        <p>Both games' rules, with diagrams and a search. Our own rulings are marked.</p>
      </div>
      <Icon name="next" />
    </a>
  );
}

export function RulebookLink() {
  const game = useGameName() ?? "";
  return (
    <RuleLink to={`${game}/`} class="button book-link" label="Rulebook">
      <Glyph path={BOOK} />
    </RuleLink>
  );
}
