import { hullNamed } from "./hulls";

/** A ship about two units long, bow up. `hull` is the field of that name on its sheet. */
export function ShipArt({ hull }: { hull: string }) {
  const { body, plates, lights, paint, size = 1 } = hullNamed(hull);
  const both = (path: string, fill?: string) => (
    <g class={fill ? undefined : "outline"} fill={fill}>
      <path d={path} />
      <path d={path} transform="scale(-1 1)" />
    </g>
  );
  const [bodyPaint, platePaint, lightPaint] = paint;
  return (
    <g class="ship-art" data-hull={hull} transform={`scale(${size / 10})`}>
      {both(body)}
      {both(body, bodyPaint)}
      {both(plates, platePaint)}
      {both(lights, lightPaint)}
      <path class="shade" d={body} />
    </g>
  );
}

/** A ship on a disc of ice, for lists and cards. */
export function Portrait({ hull }: { hull: string }) {
  return (
    <svg class="ship-portrait" viewBox="-1.3 -1.3 2.6 2.6" aria-hidden="true">
      <ShipArt hull={hull} />
    </svg>
  );
}
