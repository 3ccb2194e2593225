import { useState } from "preact/hooks";
import { IconButton } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { usePreview } from "../../net/useLoad";
import { percent } from "../../ui/words";
import type { RinkTable } from "../types";
import { shipNamed, titleOf } from "../view";
import { ShotFacts } from "./ShotFacts";
import { fireOrder, type Salvo, sameAim, type Shots, type WeaponOffer } from "./shots";

interface Props {
  table: RinkTable;
  target: string;
  offers: WeaponOffer[];
  act(order: string): void;
}

/** Fire put together weapon by weapon. Picks are kept from one target to the next. */
export function WeaponPicker({ table, target, offers, act }: Props) {
  const [salvos, setSalvos] = useState<Salvo[]>([]);
  const order = fireOrder(salvos);
  const { value, latest, error } = usePreview<Shots>(table, "shots", order ? { order } : null);
  const verdict = order ? latest?.order : undefined;

  const row = (offer: WeaponOffer) => {
    const { weapon, mode, label, about, most, ready, expected, why_not } = offer;
    const aim = { weapon, mode, target };
    const number = salvos.find((salvo) => sameAim(salvo, aim))?.number ?? 0;
    const set = (number: number) => {
      const others = salvos.filter((salvo) => !sameAim(salvo, aim));
      setSalvos(number > 0 ? [...others, { ...aim, number: Math.min(number, most) }] : others);
    };
    const title = mode ? `${offer.title}: ${label}` : offer.title;
    const effect = offer.harms
      ? `About ${expected} damage each`
      : `Works about ${percent(expected)} of the time`;
    const batteries = most > ready ? `; ${most - ready} on batteries` : "";
    if (!most && mode) return null;
    return (
      <li class="field">
        <span>
          {title}
          <small>{why_not ?? effect + batteries}</small>
          {about && <small>{about}</small>}
        </span>
        {most > 0 && (
          <span class="row stepper">
            <IconButton
              icon="minus"
              label={`One fewer: ${title}`}
              onClick={() => set(number - 1)}
            />
            <b>
              {number}/{most}
            </b>
            <IconButton icon="plus" label={`One more: ${title}`} onClick={() => set(number + 1)} />
          </span>
        )}
      </li>
    );
  };
  return (
    <details>
      <summary>Pick weapons</summary>
      <div class="stack">
        <ul class="stack">{offers.map(row)}</ul>
        {Object.entries(verdict?.effects ?? {}).map(([name, effect]) => (
          <div>
            <b>At {titleOf(table, name)}</b>
            <ShotFacts
              effect={effect}
              atShip={shipNamed(table, name)?.craft === null}
              guard={latest?.guard ?? 0}
            />
          </div>
        ))}
        {Number.parseFloat(verdict?.batteries ?? "") > 0 && (
          <small>It takes {verdict?.batteries} from the batteries.</small>
        )}
        <Problem text={error ?? verdict?.error} rule={verdict?.rule} />
        <button disabled={!value?.order?.legal} onClick={() => act(order)}>
          Fire these
        </button>
      </div>
    </details>
  );
}
