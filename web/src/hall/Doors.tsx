/** The ways in, from the home page and the top bar. */
import { Glyph, Icon } from "../ui/Icon";
import { CALENDAR, CUP, Laurel } from "./art";
import { hallLinks } from "./links";

const DOORS = [
  {
    link: hallLinks.daily(),
    icon: CALENDAR,
    title: "Daily challenge",
    pitch: "One ship, one try, the same storms for everyone. Can you beat the coach?",
  },
  {
    link: hallLinks.hall(),
    icon: CUP,
    title: "Hall of records",
    pitch: "The best in every event and ship, the scores of 1998, and the club's ratings.",
  },
];

export function Doors() {
  return (
    <div class="heroes">
      {DOORS.map(({ link, icon, title, pitch }) => (
        <a class="banner door" href={link}>
          <Laurel>
            <Glyph path={icon} />
          </Laurel>
          <div>
            <h2>{title}</h2>
            <p>{pitch}</p>
          </div>
          <Icon name="next" />
        </a>
      ))}
    </div>
  );
}

export function DoorLinks() {
  return (
    <>
      {DOORS.map(({ link, icon, title }) => (
        <a class="button door-link" href={link} aria-label={title} title={title}>
          <Glyph path={icon} />
        </a>
      ))}
    </>
  );
}
