import { seatColour } from "../../table/seats";
import { Tag } from "../board/Labels";
import { tagText } from "../board/layout";
import { ShipPiece } from "../board/Units";
import { centre, facingToward, hexUnder, middleOf, offset, onHex } from "../hex";
import type { Rink } from "../types";
import type { Entrant } from "./fleet";

const CIRCLE = 9;

interface Props {
  rink: Rink;
  /** A ship that its player has yet to choose has no entrant. */
  ships: { name: string; seat?: string; entrant?: Entrant }[];
}

/** The chosen ships, posed round the centre circle. Where they start is decided at the table. */
export function LineUp({ rink, ships }: Props) {
  const middle = centre(middleOf(rink));
  const names = [...new Set(ships.map(({ name, seat }) => seat ?? name))];
  return (
    <g class="seated">
      {ships.map(({ name, seat = name, entrant }, index) => {
        const hex = hexUnder(offset(middle, 300 + (360 * index) / ships.length, CIRCLE), rink);
        return (
          hex && (
            <g style={seatColour(names, seat)}>
              {entrant ? (
                <ShipPiece
                  hull={entrant.sheet.hull}
                  hex={hex}
                  facing={facingToward(centre(hex), middle)}
                />
              ) : (
                <g class="to-choose" transform={onHex(hex)}>
                  <circle r="1.36" />
                  <text font-size="1.7">?</text>
                </g>
              )}
              <g class="name-tag" transform={`${onHex(hex)} translate(0 2.8)`}>
                <Tag text={tagText(name)} />
              </g>
            </g>
          )
        );
      })}
    </g>
  );
}
