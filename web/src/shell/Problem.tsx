import { Icon } from "./Icon";

export function Problem({ text }: { text: string | null | undefined }) {
  if (!text) return null;
  return (
    <p class="note bad" role="alert">
      <Icon name="warning" />
      <span>{text}</span>
    </p>
  );
}
