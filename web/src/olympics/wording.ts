/** Typed orders, as a reader would say them. */

const SALVO = /^(fire )?(\S+) (\d+|all) at (\S+)(?: (.+))?$/;

/** So many weapons of a kind or mount. Their names have no regular plural. */
export function weaponsInWords(weapon: string, number: string, mode = ""): string {
  const weapons = number === "all" ? `every ${weapon}` : `${number} × ${weapon}`;
  return mode ? `${weapons} (${mode})` : weapons;
}

function partInWords(part: string): string {
  if (part.startsWith("fire all at ")) return part.replace("all", "everything");
  const [, verb = "", weapon, number, target, mode] = SALVO.exec(part) ?? [];
  if (weapon && number) return `${verb}${weaponsInWords(weapon, number, mode)} at ${target}`;
  return part === "tractor puck" ? "grab the puck" : part;
}

/** Actions as one phrase, in which one that is repeated is told once. Units keep their typed names. */
export function actionsInWords(orders: string[]): string {
  const parts = orders.flatMap((order) => order.split(", "));
  const told = [...new Set(parts)].map((part) => {
    const times = parts.filter((other) => other === part).length;
    return times > 1 ? `${partInWords(part)} ${times} times` : partInWords(part);
  });
  return told.join(", ");
}
