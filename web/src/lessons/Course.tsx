import { Icon } from "../ui/Icon";
import { useLoad } from "../net/useLoad";
import { lessonLinks, listIdeas, listLessons } from "./api";
import { loadProgressIn } from "./progress";
import { type Studies, suggest } from "./suggestion";
import { Tick } from "./Tick";
import "./lessons.css";

async function loadStudies(): Promise<Studies> {
  const [lessons, ideas] = await Promise.all([listLessons(), listIdeas()]);
  return { lessons, ideas, ...(await loadProgressIn(lessons)) };
}

/** The home page's suggestion, and its list of lessons. It is quieter for someone who has games. */
export function Course({ hasPlayed }: { hasPlayed: boolean }) {
  const studies = useLoad(loadStudies).value;
  const next = studies && suggest(studies, hasPlayed);
  return (
    <section class="card course" aria-label="What next">
      <div>
        <h2>{next?.heading ?? "Learn by playing"}</h2>
        <p class="muted">{next?.reason ?? "Short lessons and puzzles, each with one goal."}</p>
      </div>
      {next && (
        <a class={hasPlayed ? "button" : "button primary"} href={next.link}>
          {next.label} <Icon name="next" />
        </a>
      )}
      <details>
        <summary>All lessons</summary>
        <ol class="lesson-list">
          {studies?.lessons.map(({ id, title }, index) => (
            <li key={id}>
              <a class="button" href={lessonLinks.start(id)}>
                <Tick number={index + 1} done={studies.passed.includes(id)} />
                {title}
              </a>
            </li>
          ))}
        </ol>
      </details>
    </section>
  );
}
