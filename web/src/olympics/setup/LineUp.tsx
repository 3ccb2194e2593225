import { seatColour } from "../../shell/seats";
import { NameTag, ShipPiece } from "../board/Units";
import { centre, facingToward, hexAt, hexUnder, offset } from "../hex";
import type { Rink } from "../types";

const CIRCLE = 9;

interface Props {
  rink: Rink;
  ships: { name: string; type: string }[];
}

/** The chosen ships, posed round the centre circle. Where they start is decided at the table. */
export function LineUp({ rink, ships }: Props) {
  const middle = centre(hexAt(rink.columns >> 1, rink.rows >> 1));
  const names = ships.map(({ name }) => name);
  return (
    <g class="seated">
      {ships.map(({ name, type }, index) => {
        const hex = hexUnder(offset(middle, 300 + (360 * index) / ships.length, CIRCLE), rink);
        return (
          hex && (
            <g style={seatColour(names, name)}>
              <ShipPiece type={type} hex={hex} facing={facingToward(centre(hex), middle)} />
              <NameTag name={name} hex={hex} tier={1} />
            </g>
          )
        );
      })}
    </g>
  );
}
