import { useEffect, useRef, useState } from "preact/hooks";
import { type Citation, openRule, RuleLink } from "./RuleLink";

const RULE_KEY = "F1";

/** Props that put an element's reason, and the rule behind it, one hover, tap or Tab away. */
export function why(reason: string, rule?: Citation) {
  return { "data-why": reason, "data-rule": rule, "aria-description": reason, tabindex: 0 };
}

/** The foot of a tooltip: its rule, and the key that opens it. */
export function TipRule({ rule }: { rule: Citation }) {
  return (
    <div class="split">
      <RuleLink to={rule} tabindex={-1} />
      <kbd>{RULE_KEY}</kbd>
    </div>
  );
}

const HALF_WIDTH = 140;
/** How long a mouse may rest on its way to the bubble's link, and how far outside the bubble. */
const LINGER_MS = 500;
const MARGIN = 10;

interface Tip {
  text: string;
  rule: Citation | null;
  box: DOMRect;
}

function tipFor({ target, type }: Event, inDialog: boolean): Tip | null {
  const owner = target instanceof Element ? target.closest("[data-why]") : null;
  const text = owner?.getAttribute("data-why");
  if (!owner || !text || (type === "click" && owner instanceof HTMLButtonElement)) return null;
  if (inDialog !== !!owner.closest("dialog")) return null;
  const rule = owner.getAttribute("data-rule") as Citation | null;
  return { text, rule, box: owner.getBoundingClientRect() };
}

function isMouseNear(event: Event, element: Element): boolean {
  if (!(event instanceof PointerEvent) || event.pointerType !== "mouse") return false;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.max(left - event.x, event.x - right, top - event.y, event.y - bottom) < MARGIN;
}

/**
 * The bubble that shows those reasons. Only its link takes the pointer from what lies beneath.
 * A dialog covers the page's bubble, and so has its own.
 */
export function WhyTip({ inDialog = false }) {
  const [tip, setTip] = useState<Tip | null>(null);
  const bubble = useRef<HTMLDivElement>(null);
  const cited = useRef(tip?.rule);
  cited.current = tip?.rule;
  useEffect(() => {
    let timer: number | undefined;
    const settle = (next: Tip | null) => {
      clearTimeout(timer);
      timer = undefined;
      setTip(next);
    };
    const show = (event: Event) => {
      const { type, target } = event;
      if (type === "pointermove" && timer === undefined) return;
      const linked = cited.current && bubble.current;
      clearTimeout(timer);
      if (linked && target instanceof Node && linked.contains(target)) return;
      const next = tipFor(event, inDialog);
      if (linked && type !== "click" && isMouseNear(event, linked))
        timer = setTimeout(() => settle(next), LINGER_MS);
      else settle(next);
    };
    const hide = (event: Event) => {
      if (event instanceof KeyboardEvent && event.key === RULE_KEY) {
        // Tabbing may have scrolled the page, which puts the bubble away.
        const rule = cited.current ?? tipFor(event, inDialog)?.rule;
        if (rule) event.preventDefault();
        if (rule) openRule(rule);
      }
      settle(null);
    };
    const controller = new AbortController();
    const options = { capture: true, signal: controller.signal };
    for (const type of ["pointerover", "pointermove", "focusin", "click"])
      addEventListener(type, show, options);
    for (const type of ["scroll", "keydown", "hashchange"]) addEventListener(type, hide, options);
    return () => controller.abort();
  }, [inDialog]);
  if (!tip) return null;

  const { left, width, top, bottom } = tip.box;
  const x = Math.max(HALF_WIDTH, Math.min(innerWidth - HALF_WIDTH, left + width / 2));
  const above = bottom > innerHeight - 140;
  const style = { left: `${x}px`, top: `${above ? top : bottom}px` };
  return (
    <section aria-label="Explanation">
      <div ref={bubble} class={above ? "why above" : "why"} role="tooltip" style={style}>
        {tip.text}
        {tip.rule && <TipRule rule={tip.rule} />}
      </div>
    </section>
  );
}
