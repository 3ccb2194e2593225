interface Art {
  hull: string;
  plates: string;
  lights: string;
}

/** The right half of each ship, bow up, within 10 units of its middle. */
const CRUISER: Art = {
  hull: "M0-10h1.6l4.6 3 .4 2.6-3.6.6-.4 3.6 3.2 1.4.2-3.2 1.2-1.4 1.3 1.4.3 10.4H6l-.1-3.4-3 .2L2 8.4H0z",
  plates: "M0-8.4h1.2l3.4 2.3-3 .7L1.2 6H0zM6.8-1h1l.2 7H6.7z",
  lights: "M0-6.8h.9L.7-4H0zM6.2 8.4h2.4l-1.2 2zM0 8.4h1.5L0 10.2z",
};

const RAIDER: Art = {
  hull: "M0-11l1.7 5 .9 5.2 3.6 2L7.4-5 9.2 3 7.6 7.4 3.6 5.8 2.8 8.4H0z",
  plates: "M0-7.6l1 3.4L1.6 6H0zM3 1.4l4.4 1.8L7 5.6 3.2 4z",
  lights: "M0-4.4l.8 2L0-.4zM.4 8.4h2.2L1.5 11z",
};

const ART: Record<string, Art> = { orion: RAIDER };

export function ShipArt({ type }: { type: string }) {
  const { hull, plates, lights } = ART[type] ?? CRUISER;
  const both = (name: string, path: string) => (
    <g class={name}>
      <path d={path} />
      <path d={path} transform="scale(-1 1)" />
    </g>
  );
  return (
    <g class="ship-art" data-type={type} transform="scale(.1)">
      {both("outline", hull)}
      {both("hull", hull)}
      {both("plates", plates)}
      {both("lights", lights)}
      <path class="shade" d={hull} />
    </g>
  );
}
