import { useEffect, useState } from "preact/hooks";

/** Props that put an element's reason one hover, tap or Tab away. */
export function why(reason: string) {
  return { "data-why": reason, "aria-description": reason, tabindex: 0 };
}

const HALF_WIDTH = 140;

/** The one bubble that shows those reasons. */
export function WhyTip() {
  const [tip, setTip] = useState<{ text: string; box: DOMRect } | null>(null);
  useEffect(() => {
    const show = ({ target, type }: Event) => {
      const owner = target instanceof Element ? target.closest("[data-why]") : null;
      const text = owner?.getAttribute("data-why");
      const pressed = type === "click" && owner instanceof HTMLButtonElement;
      setTip(owner && text && !pressed ? { text, box: owner.getBoundingClientRect() } : null);
    };
    const hide = () => setTip(null);
    const controller = new AbortController();
    const options = { capture: true, signal: controller.signal };
    for (const type of ["pointerover", "focusin", "click"]) addEventListener(type, show, options);
    for (const type of ["scroll", "keydown", "hashchange"]) addEventListener(type, hide, options);
    return () => controller.abort();
  }, []);
  if (!tip) return null;

  const { left, width, top, bottom } = tip.box;
  const x = Math.max(HALF_WIDTH, Math.min(innerWidth - HALF_WIDTH, left + width / 2));
  const above = bottom > innerHeight - 140;
  const style = { left: `${x}px`, top: `${above ? top : bottom}px` };
  return (
    <div class={above ? "why above" : "why"} role="tooltip" style={style}>
      {tip.text}
    </div>
  );
}
