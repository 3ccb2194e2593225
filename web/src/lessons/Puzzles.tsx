import { useEffect, useRef } from "preact/hooks";
import { games } from "../games";
import { useLoad } from "../net/useLoad";
import { Message } from "../table/Message";
import { TopBar } from "../table/TopBar";
import { Glyph } from "../ui/Icon";
import { Laurel } from "../ui/Laurel";
import { PUZZLES } from "../ui/places";
import { lessonLinks, listIdeas } from "./api";
import { Grade } from "./Grade";
import { loadProgress } from "./progress";
import { Tick } from "./Tick";
import type { Idea } from "./types";
import "./lessons.css";
import "./puzzles.css";

const load = () => Promise.all([listIdeas(), loadProgress()]);

function solvedOf(ideas: Idea[], passed: string[]): string {
  const puzzles = ideas.flatMap((idea) => idea.puzzles);
  return `${puzzles.filter(({ id }) => passed.includes(id)).length} of ${puzzles.length}`;
}

function IdeaCard({ idea, passed, chosen }: { idea: Idea; passed: string[]; chosen: boolean }) {
  const card = useRef<HTMLElement>(null);
  useEffect(() => void (chosen && card.current?.scrollIntoView({ block: "center" })), [chosen]);
  return (
    <section class="card idea" aria-label={idea.title} data-chosen={chosen} ref={card}>
      <div class="split">
        <h3>{idea.title}</h3>
        <small>{solvedOf([idea], passed)}</small>
      </div>
      <p class="muted">{idea.about}</p>
      <ol>
        {idea.puzzles.map(({ id, title, goal, grade }, index) => (
          <li key={id}>
            <a href={lessonLinks.start(id, "puzzle")}>
              <Tick number={index + 1} done={passed.includes(id)} />
              <span class="what">
                <b>{title}</b> <small>{goal}</small>
              </span>
              <Grade grade={grade} />
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Every puzzle, by game and idea. The `chosen` idea is brought into sight. */
export function Puzzles({ chosen }: { chosen: string }) {
  const { value, error } = useLoad(load);
  if (!value) return <Message text={error} />;
  const [ideas, { passed }] = value;
  return (
    <>
      <TopBar />
      <main class="puzzles">
        <div class="banner">
          <Laurel>
            <Glyph path={PUZZLES.icon} />
          </Laurel>
          <div>
            <h1>Puzzles</h1>
            <p>Each takes one idea, and no luck. You have solved {solvedOf(ideas, passed)}.</p>
          </div>
        </div>
        {[...games].map(([name, { title }]) => (
          <section key={name} aria-label={title}>
            <h2>{title}</h2>
            {ideas
              .filter(({ game }) => game === name)
              .map((idea) => (
                <IdeaCard key={idea.id} {...{ idea, passed }} chosen={idea.id === chosen} />
              ))}
          </section>
        ))}
      </main>
    </>
  );
}
