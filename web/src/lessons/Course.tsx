import { Icon } from "../ui/Icon";
import { useLoad } from "../net/useLoad";
import { lessonLinks, listLessons } from "./api";
import { isPassed } from "./progress";
import "./lessons.css";

/** The home page's way into the lessons. It is quieter for someone who has games. */
export function Course({ hasPlayed }: { hasPlayed: boolean }) {
  const lessons = useLoad(listLessons).value ?? [];
  const next = lessons.find(({ id }) => !isPassed(id));
  const passed = lessons.filter(({ id }) => isPassed(id)).length;
  const list = (
    <ol class="lesson-list">
      {lessons.map(({ id, title }, index) => (
        <li key={id}>
          <a class="button" href={lessonLinks.start(id)}>
            {isPassed(id) ? (
              <span class="tick" role="img" aria-label="Done:" data-done>
                <Icon name="check" />
              </span>
            ) : (
              <span class="tick">{index + 1}</span>
            )}
            {title}
          </a>
        </li>
      ))}
    </ol>
  );
  return (
    <section class="card course" aria-label="Lessons">
      <div>
        <h2>{passed || hasPlayed ? "Learn by playing" : "New here? Learn by playing"}</h2>
        <p class="muted">
          {passed
            ? `You have done ${passed} of ${lessons.length} lessons.`
            : "Short lessons, each with one small goal. The first ends in a point."}
        </p>
      </div>
      {next && (
        <a class={hasPlayed ? "button" : "button primary"} href={lessonLinks.start(next.id)}>
          {passed ? `Next: ${next.title}` : "Start the first lesson"} <Icon name="next" />
        </a>
      )}
      <details>
        <summary>All lessons</summary>
        {list}
      </details>
    </section>
  );
}
