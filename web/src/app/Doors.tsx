import { Glyph, Icon } from "../ui/Icon";
import { Laurel } from "../ui/Laurel";
import type { Place } from "../ui/places";

/** A row of banners, each a link to another screen. */
export function Doors({ places }: { places: Place[] }) {
  return (
    <div class="heroes">
      {places.map(({ link, icon, title, pitch }) => (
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
