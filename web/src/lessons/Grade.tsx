const GRADES = ["Easy", "Medium", "Hard", "Expert"];

/** A puzzle's grade, as a word and as rising bars. */
export function Grade({ grade }: { grade: number }) {
  return (
    <span class="grade">
      <span aria-hidden="true">
        {GRADES.map((name, index) => (
          <i key={name} data-lit={index < grade} />
        ))}
      </span>
      {GRADES[grade - 1]}
    </span>
  );
}
