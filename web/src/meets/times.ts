/** A meet's times, between the server's form and that of a `datetime-local` box, which is the viewer's zone. */

export function toServer(typed: string): string | null {
  return typed ? new Date(typed).toISOString() : null;
}

export function toBox(moment: string | null): string {
  if (!moment) return "";
  const time = new Date(moment);
  const asIfUtc = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return asIfUtc.toISOString().slice(0, "2026-01-31T18:00".length);
}
