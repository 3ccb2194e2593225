const DAYS = new Intl.DateTimeFormat(undefined, { dateStyle: "full", timeZone: "UTC" });
const BRIEF_DAYS = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeZone: "UTC" });

export const dayText = (day: string) => DAYS.format(new Date(day));
export const briefDay = (moment: string) => BRIEF_DAYS.format(new Date(moment));

export const UNNAMED = "Unnamed captain";

export function againstPar(score: number, par: number | null): string {
  if (par === null) return "";
  return score === par
    ? "on par"
    : `${Math.abs(score - par)} ${score > par ? "above" : "below"} par`;
}

export function timeLeft(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
