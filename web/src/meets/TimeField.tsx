interface Props {
  label: string;
  hint: string;
  /** As `times.ts` has it for a box, or empty for none. */
  value: string;
  onChange(value: string): void;
}

export function TimeField({ label, hint, value, onChange }: Props) {
  return (
    <label class="field time-field">
      <span>
        {label}
        <small>{hint}</small>
      </span>
      <input
        type="datetime-local"
        max="9999-12-31T23:59"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
