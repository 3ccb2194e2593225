/** The right half of a ship, bow up, within 11 units of its middle. */
export interface Hull {
  body: string;
  plates: string;
  lights: string;
  paint: [body: string, plates: string, lights: string];
  /** The scale of a small craft's drawing. A ship's is 1. */
  size?: number;
}

const disc = (x: number, y: number, r: number) =>
  `M${x} ${y - r}a${r} ${r} 0 0 1 0 ${2 * r}a${r} ${r} 0 0 1 0 ${-2 * r}z`;

/** For a ship whose file names no hull that is drawn here. */
const PLAIN: Hull = {
  body: "M0-10.6l2.2 1.2L4-4.6v3l2.8 2v6.2L4 7.4 3.2 8.6H0z",
  plates: "M0-2.4h2v1.4H0zM0 .4h2v1.4H0zM0 3.2h2v1.4H0zM4.2.8l1.4 1v3.8l-1.4.4z",
  lights: "M0-7.8l1.2.6.6 2H0zM.5 8.6h2.2L1.6 11z",
  paint: ["#b4bfcc", "#46556a", "#6fe3ff"],
};

const SHUTTLE: Hull = {
  body: "M0-9.6h2.2l2.4 4V.6l2-1.2 1.6 1.6v7H5.4V6.4L3.6 8H0z",
  plates: "M0-1h2.6v6.6H0z",
  lights: "M0-7.4h1.4l1.4 2.8H0zM5.4 8h2.8l-1.4 3z",
  paint: ["#f1f4f8", "#5a6b84", "#ff9b3d"],
  size: 0.68,
};

const HULLS: Record<string, Hull> = {
  orion: {
    body: "M0-11l1.7 5 .9 5.2 3.6 2L7.4-5 9.2 3 7.6 7.4 3.6 5.8 2.8 8.4H0z",
    plates: "M0-7.6l1 3.4L1.6 6H0zM3 1.4l4.4 1.8L7 5.6 3.2 4z",
    lights: "M0-4.4l.8 2L0-.4zM.4 8.4h2.2L1.5 11z",
    paint: ["#35b072", "#124c38", "#ffd84d"],
  },
  federation: {
    body: "M0-11l2 .8L5.2-2.6v2.2L3 2v1l2.6 1V1.6L6.8-.2 8 1.6V9H5.6V6.6L2.8 6.2 1.8 8.4H0z",
    plates: "M0-8.8l1 .4 2.6 6.2L1.4.6 1 6.6H0zM6.4 2.2h.8v5.4h-.8z",
    lights: "M0-5l1 1.4L0-2.2zM5.8 9h2l-1 2.2z",
    paint: ["#dfe7f2", "#2f63b5", "#ff9b3d"],
  },
  klingon: {
    body: "M0-11l1.7 3.2-.5 2.8L5-6.2 8.8-2.2l.8 7.4L6.6 1 3.2.4l-.8 4.8L4.6 9 0 7.4z",
    plates: "M0-8.6l.6 1V5.6H0zM2.4-3.4l2.4-1 2.6 2.8.4 2-1-.8z",
    lights: "M0-2.6l1.3 1.4L0 .2zM.3 7.6l2.2.8L1 11z",
    paint: ["#77818f", "#6e1622", "#ff5a4d"],
  },
  kzinti: {
    body: "M0-10.8l1.6 4.2.4 3.8 2.2-.4.2-6.2 3 4.6.6 6.2-2.6 4.2.4 3.2-3-1.2L0 8.6z",
    plates: "M0-1.4 6.4-2l.2 1.2L0 .4zM0 2l6.2-.6-.8 1.4L0 3.6zM0 5.2l4-.4V6l-4 .6z",
    lights: "M0-7l.8 2.2L0-3.2zM2.8 8l2.6 1-1.6 2z",
    paint: ["#f0a03c", "#42210c", "#6fe3ff"],
  },
  gorn: {
    body: "M0-10.8h1.8L3-8.4 2.6-5.4l3 1 2.2-2.2.8 4.4L6 0l3 2.4-3 .8 1 4.4-3.2-1.4-.6 2.2H0z",
    plates:
      "M0-5.4l1.8.8v2.2L0-1.4zM0-.4l1.8-1v3.2l-1.8 1zM0 3.8l1.8-.9v2.6L0 7zM2.8-3.8l2.6.8 1.4-.8.2 1.2L4.6-.8 2.8-1.4zM2.8-.4l2 .6-.2 4.4L2.8 3z",
    lights: "M0-9.4h1.2l.6 1.6L0-7.2zM.6 8.4H3L1.8 11z",
    paint: ["#a3b544", "#3c4a16", "#ff5a3d"],
  },
  "romulan-firehawk": {
    body: "M0-11Q2.8-7.6 2.2-3.4 4.6-3.6 5.6-8.4 8-4.4 6.4-.4 8.2-.8 9.6-2.8 10 3.4 4 5.6L2.6 8.4H0z",
    plates:
      "M0-6.6Q1.2-4.4.8-1.2 3.8-1.2 5.4-3.4 5.4-.4 3.8 1.6 5.8 1.8 7.2 1.2 5.4 3.8 2.2 4.2L0 6.8z",
    lights: "M0-.6l1.4 2.2L0 4.2zM0 8.4h2L0 11.2z",
    paint: ["#e5533d", "#6b1420", "#ffd84d"],
  },
  "romulan-kr": {
    body: "M0-11l4.6 5.6-3-.6v3.6L8.6 4l.4 3.8-4.2-3-2 .4 1 3.8L0 7.8z",
    plates: "M0-8.8l1.6 2L.6-7v6.2L7 4.6 4.6 3.2 1.2 3.8 0 6z",
    lights: "M0-.2l1.3 1.6L0 3.2zM.2 7.9l2.2.7L1 11z",
    paint: ["#9db3b0", "#14524f", "#8dff6b"],
  },
  "romulan-king-eagle": {
    body: "M0-6.4h1.2v-3.8l1.8.8.6 3.2Q10.6-3.6 9.6 4.6L7.4 2.2 6.4 6.6 4.2 3.8 2.8 8.2H0z",
    plates: "M0-4.6Q7-4.6 8-.2 5.6-2.2 2.6-2L1.6 6.4H0zM3.8-.6l2 .4v3z",
    lights: `${disc(0, -1, 1.7)}M0-9h.7v2H0zM0 8.2h2L0 11z`,
    paint: ["#e3bd4f", "#7a1f2b", "#8dff6b"],
  },
  tholian: {
    body: "M0-11.2 3-3.6l3.8-2.8-1.4 6L3.6 1l3.2.8 2 5.6-5.6-1.8-1.4 2.8H0z",
    plates:
      "M0-7.8l1.3 4.2L0-2.8zM3.4-2.2 5-3.6l-.6 2.6-1 .6zM3.2 2.4l2.6.6 1 2.6-3.4-1.2zM0-1.8l2.2 1.4v3.2L0 5.6z",
    lights: "M0-.2l1 .7v1.8L0 3.6zM0 8.4h1.6L0 11z",
    paint: ["#ff8a66", "#8f1d3f", "#fff3b0"],
  },
  "neo-tholian": {
    body: "M0-11l3.4 4.4-2 2.8 2.4 3 1.4-.4L7.2-6.6 9.6 1 7 7.4 5.2 2.8l-1.4-.4L0 9.8z",
    plates: "M0-8.8l1.6 2.2L0-4.6zM0-3.2 2.6.8 0 6.6zM7.2-3l1.2 4L7.1 4.2 6 1z",
    lights: "M0-1l1.2 1.8L0 3.4zM7.2-.4l.5 1.4-.5 1.4L6.7 1z",
    paint: ["#f29ac8", "#75205c", "#fff3b0"],
  },
  hydran: {
    body: "M0-10.4C5-10.4 8.4-6.6 8.4-1.4L7.2 0v6L6 8 4.8 6V1.4L2 2.2V8.4H0z",
    plates: "M0-8.4c3.4 0 5.8 2.2 6.4 5.6L4.6-2C4.2-4.8 2.6-6.4 0-6.4zM0-1h.9v8H0zM5.6.6h.8v5h-.8z",
    lights: `${disc(0, -3.6, 1.2)}${disc(2.7, -0.9, 0.9)}M0 8.4h1.6L0 11.2z`,
    paint: ["#3fc3c9", "#0d4a63", "#f4ffb0"],
  },
  lyran: {
    body: "M0-11l2 3.2v2.6Q4.6-4.4 5.6-2L7-7 9 0 7.8 6.4 5.4 3.6Q4.4 5.6 3 6v2.4H0z",
    plates: `${disc(0, 0.6, 3.8)}M0-8.6l.8 1.4V-4H0zM7.1-2.6 7.8.2l-.5 3.4-.7-2.8z`,
    lights: `${disc(0, 0.6, 2)}M.6 8.4h2.2L1.7 11z`,
    paint: ["#f3dc82", "#6b4a14", "#4fe08f"],
  },
  ldr: {
    body: "M0-10.4l5.6 1.6L7.4-4.4 2.2-5.8v3.2l2.4 2v2L8 3.6v4.8L3.6 6 2.4 8.4H0z",
    plates: `M0-8.8l4.6 1.2.6 1.4L0-7.2zM0-6h.7v5H0z${disc(0, 2.2, 3)}M4.6 3l2.2 1.4v2L4.6 5z`,
    lights: `${disc(0, 2.2, 1.5)}M.4 8.4h2L1.3 11z`,
    paint: ["#d9c3a0", "#a3242f", "#ffd84d"],
  },
  "wyn-aux": {
    body: "M0-10.6h2l1.4 2.2v1.8H1.6v1.2h3v-3h1v3h1.2v4.8H1.6v1h5.2v5H3.8v3H0z",
    plates:
      "M2.4-4.4h3.4v1H2.4zM2.4-2.6h3.4v1H2.4zM2.4 1.4h3.4v1H2.4zM2.4 3.4h3.4v1H2.4zM0-6h.7V7H0z",
    lights: "M0-9.4h1.4l.8 1.4H0zM1 8.4h2.6L2.3 11z",
    paint: ["#c98a56", "#4a2a18", "#9fe8ff"],
  },
  "wyn-shark": {
    body: "M0-11.2l.8 1.4 1.6.6-1.2.8 1.8 1-1.4.8Q3.6-4.6 3.8-2.2L9.4 3.6 3 2.4 1.4 6l3.8 3.8L0 8.4z",
    plates: "M0-6.6Q1.8-4 1.8-1L0 6.4zM3.8-.4l2.8 2.4-3.2-.6z",
    lights: "M0-3.4l.8 2.2L0 1.6z",
    paint: ["#6d9bd1", "#16294d", "#ff6b6b"],
  },
  isc: {
    body: "M0-11Q3-8 2.6-2.4L5.4-1Q5.2-4.4 6.6-6.8 10.6-.6 7 7.6 5.4 5.4 5.2 3L2.6 4.4 2 8.4H0z",
    plates: "M0-8.4Q1.4-6 1.3-2L1 7H0zM7-3.6Q8.6.4 7.1 4.6 6.2.4 7-3.6zM2.4-.2l2.8.6v1.2l-2.8.6z",
    lights: `${disc(0, -3.8, 0.9)}${disc(0, -0.8, 0.9)}${disc(0, 2.2, 0.9)}M0 8.4h1.8L0 11z`,
    paint: ["#f5f1e4", "#1d8a8a", "#ffc933"],
  },
  andromedan: {
    body: "M0-8l2.2 5.6-.8 3.8v2A4.8 4.8 0 0 0 5.2-3.4L3.6-10Q10.2-5.6 9.2 1 8.2 7 2.6 8L0 10.8z",
    plates:
      "M6-5.8Q8.4-3 8 0L6.8-.2Q7-3 6-5.8zM7.6 1.4Q6.8 4.2 5 5.4l-.8-1Q5.8 3.2 6.4 1zM0 5.2l3-.4.6 1.4L0 7z",
    lights: "M0-4.6l1 2.4L0 1z",
    paint: ["#9670e0", "#2a1659", "#7dffd4"],
  },
  seltorian: {
    body: "M0-5.8l1.8-.6.8-2L1.4-11.2Q6-9 4-4.6l-.8 1 1.6 1 4-1.6-2 4.4 2.4 4.2-4-1.6Q4.6 7 2.6 8.4H0z",
    plates: "M0-2.6h2.2l1.6 1.4L0 0zM0 1l4-1.2v2L0 3zM0 4l3.8-1.2-.4 2L0 6z",
    lights: "M0-4.8l2-.2L0-3zM.4 8.4h2L1.4 11z",
    paint: ["#b5484f", "#38121f", "#ffb23d"],
  },
  shuttle: SHUTTLE,
  "stinger-1": {
    body: "M0-11l2 5.4.6 3L8.6 4.4 8 7.4 2.6 5.4 2 7.6H0z",
    plates: "M2.4.4l4.4 4.8-4.4-1.4z",
    lights: "M0-5.6l1.2 4L0 1zM0 7.6h2L0 11z",
    paint: ["#8fe0df", "#0d4a63", "#f08a24"],
    size: 0.68,
  },
  "stinger-2": {
    body: "M0-11l2.2 5.4.4 4 3 .6.4-6.4L8.6-1v6.8L3 5l-.8 2.6H0z",
    plates: "M2.8.4l4.4.6v3l-4.4-.6z",
    lights: "M0-5.6l1.3 4L0 1zM0 7.6h2L0 11z",
    paint: ["#3fa3d9", "#0d2f63", "#ffd84d"],
    size: 0.72,
  },
};

export function hullNamed(name: string): Hull {
  return (Object.hasOwn(HULLS, name) && HULLS[name]) || PLAIN;
}
