import { Laurel } from "../hall/art";
import { Glyph, Icon } from "../ui/Icon";
import { links } from "../ui/router";

const PENCIL = "M4 20l1-5L16 4l4 4L9 19ZM13.5 6.5l4 4";

export function EditorDoor() {
  return (
    <a class="banner door" href={links.editor}>
      <Laurel>
        <Glyph path={PENCIL} />
      </Laurel>
      <div>
        <h2>Design an event</h2>
        <p>Draw your own rink, ask the coach if it is any good, and share it.</p>
      </div>
      <Icon name="next" />
    </a>
  );
}
