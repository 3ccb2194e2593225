import { Icon } from "./Icon";
import { Quoting } from "./Quoting";
import { ruleBehind } from "../net/refusals";
import { RuleLink, useGameName } from "./RuleLink";

interface Props {
  text: string | null | undefined;
  /** Not needed for a request that the server refused, whose rule is known. */
  rule?: string | null;
}

export function Problem({ text, rule }: Props) {
  const game = useGameName();
  if (!text) return null;
  const cited = ruleBehind(text) ?? rule;
  return (
    <p class="note bad" role="alert">
      <Icon name="warning" />
      <span>
        <Quoting text={text} /> {game && cited && <RuleLink to={`${game}/${cited}`} />}
      </span>
    </p>
  );
}
