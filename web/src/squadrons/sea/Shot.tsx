import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { prefersStillness } from "../../ui/theme";
import { count } from "../../ui/words";
import type { Attack, Card } from "../types";

/** An attack in the air, from one ship's card to another's. It covers its parent, which holds both. */
export function Shot({ attack, card }: { attack: Attack; card?: Card }) {
  const layer = useRef<HTMLDivElement>(null);
  const [ends, setEnds] = useState<DOMPoint[]>([]);
  useLayoutEffect(() => {
    const sea = layer.current?.parentElement;
    if (!sea) return;
    const cardOf = (name: string) => sea.querySelector(`[data-ship="${CSS.escape(name)}"]`);
    cardOf(attack.target)?.scrollIntoView({
      block: "nearest",
      behavior: prefersStillness() ? "instant" : "smooth",
    });
    const centreOf = (name: string) => {
      const box = cardOf(name)?.querySelector(".portrait")?.getBoundingClientRect();
      const { x, y } = sea.getBoundingClientRect();
      return box ? [new DOMPoint(box.x - x + box.width / 2, box.y - y + box.height * 0.7)] : [];
    };
    const observer = new ResizeObserver(() =>
      setEnds([attack.ship, attack.target].flatMap(centreOf)),
    );
    observer.observe(sea);
    return () => observer.disconnect();
  }, [attack.ship, attack.target]);

  const [from, to] = ends;
  const draw = (from: DOMPoint, to: DOMPoint) => {
    const bend = card?.kind === "torpedo" ? 0 : 0.16;
    const x = (from.x + to.x) / 2 + Math.abs(to.y - from.y) * bend * (to.x < from.x ? 1 : -1);
    const y = (from.y + to.y) / 2 - Math.abs(to.x - from.x) * bend * 0.5;
    const path = `M${from.x} ${from.y}Q${x} ${y} ${to.x} ${to.y}`;
    return (
      <>
        <svg>
          <path class="track" d={path} />
          <path class="tracer" d={path} pathLength={1} />
          <circle class="muzzle" cx={from.x} cy={from.y} r="22" />
          <circle class="sight" cx={to.x} cy={to.y} r="15" />
        </svg>
        <span
          style={{
            "--x": `${(from.x + 2 * x + to.x) / 4}px`,
            top: `${(from.y + 2 * y + to.y) / 4}px`,
          }}
        >
          {card?.title}: {count(attack.hits, "hit")}
          {attack.critical && ` + ${attack.critical}`}
        </span>
      </>
    );
  };
  return (
    <div ref={layer} class="shot" aria-hidden="true">
      {from && to && draw(from, to)}
    </div>
  );
}
