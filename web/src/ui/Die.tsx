/** The cells of a three by three grid that each face fills. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

export function Die({ roll }: { roll: number }) {
  const pips = PIPS[roll - 1];
  return (
    <svg class="die" viewBox="-10 -10 20 20" role="img" aria-label={`rolled ${roll}`}>
      <rect x="-9" y="-9" width="18" height="18" rx="4" />
      {pips ? (
        Array.from(pips, Number).map((cell) => (
          <circle cx={((cell % 3) - 1) * 4.5} cy={(Math.floor(cell / 3) - 1) * 4.5} r="1.8" />
        ))
      ) : (
        <text y="4">{roll}</text>
      )}
    </svg>
  );
}
