import { useMe } from "../online/me";
import { ensureName } from "../online/Name";
import { Problem } from "../ui/Problem";
import { hallLinks } from "../ui/router";
import { Share } from "./Share";
import { useDay } from "./useDay";
import { againstPar } from "./words";

/** At the end of a try, in place of all that stays closed until the day is over. */
export function DailyResult({ date, table }: { date: string; table: string }) {
  const { day, error } = useDay(date);
  const me = useMe();
  const mine = day?.mine?.table === table ? day.mine : null;
  return (
    <>
      {mine?.share && mine.score !== null && day && (
        <>
          <p class="note good">
            Place {mine.rank} of {day.players}
            {day.today && " so far"}
            {day.par !== null && `, ${againstPar(mine.score, day.par)}`}.
          </p>
          {me && !me.local && !me.name && (
            <button onClick={() => void ensureName()}>Put my name to it</button>
          )}
          <Share text={mine.share} />
        </>
      )}
      {mine && !mine.share && (
        <p class="note">This try was not finished by midnight, so it does not count.</p>
      )}
      <a class="button" href={hallLinks.daily(date)}>
        The day's standings
      </a>
      <Problem text={error} />
    </>
  );
}
