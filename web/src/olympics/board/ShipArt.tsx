interface Art {
  hull: string;
  plates: string;
  lights: string;
}

/** The right half of each ship, bow up, within 10 units of its middle. */
const CRUISER: Art = {
  hull: "M0-11l2 .8L5.2-2.6v2.2L3 2v1l2.6 1V1.6L6.8-.2 8 1.6V9H5.6V6.6L2.8 6.2 1.8 8.4H0z",
  plates: "M0-8.8l1 .4 2.6 6.2L1.4.6 1 6.6H0zM6.4 2.2h.8v5.4h-.8z",
  lights: "M0-5l1 1.4L0-2.2zM5.8 9h2l-1 2.2z",
};

const RAIDER: Art = {
  hull: "M0-11l1.7 5 .9 5.2 3.6 2L7.4-5 9.2 3 7.6 7.4 3.6 5.8 2.8 8.4H0z",
  plates: "M0-7.6l1 3.4L1.6 6H0zM3 1.4l4.4 1.8L7 5.6 3.2 4z",
  lights: "M0-4.4l.8 2L0-.4zM.4 8.4h2.2L1.5 11z",
};

const GLAIVE: Art = {
  hull: "M0-11l1.7 3.2-.5 2.8L5-6.2 8.8-2.2l.8 7.4L6.6 1 3.2.4l-.8 4.8L4.6 9 0 7.4z",
  plates: "M0-8.6l.6 1V5.6H0zM2.4-3.4l2.4-1 2.6 2.8.4 2-1-.8z",
  lights: "M0-2.6l1.3 1.4L0 .2zM.3 7.6l2.2.8L1 11z",
};

const CLAW: Art = {
  hull: "M0-10.8l1.6 4.2.4 3.8 2.2-.4.2-6.2 3 4.6.6 6.2-2.6 4.2.4 3.2-3-1.2L0 8.6z",
  plates: "M0-1.4 6.4-2l.2 1.2L0 .4zM0 2l6.2-.6-.8 1.4L0 3.6zM0 5.2l4-.4V6l-4 .6z",
  lights: "M0-7l.8 2.2L0-3.2zM2.8 8l2.6 1-1.6 2z",
};

const ART: Record<string, Art> = { orion: RAIDER, klingon: GLAIVE, kzinti: CLAW };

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
