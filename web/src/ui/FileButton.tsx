import { useRef } from "preact/hooks";
import { Icon } from "./Icon";

interface Props {
  text: string;
  /** Names the file, for assistive technology. */
  label: string;
  onOpen(file: File): void;
}

/** Asks for a file. The same one may be opened again after it is mended. */
export function FileButton({ text, label, onOpen }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="wide" onClick={() => picker.current?.click()}>
        <Icon name="open" /> {text}
      </button>
      <input
        ref={picker}
        type="file"
        aria-label={label}
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onOpen(file);
          currentTarget.value = "";
        }}
      />
    </>
  );
}
