import { useState } from "preact/hooks";

interface FieldProps<T> {
  label: string;
  hint?: string;
  value: T;
  onChange(value: T): void;
}

function Caption({ label, hint }: { label: string; hint?: string }) {
  return (
    <span>
      {label}
      {hint && <small>{hint}</small>}
    </span>
  );
}

/** A whole number. While the box holds anything else, its value is NaN. */
export function NumberField(props: FieldProps<number> & { min?: number; max?: number }) {
  const { value, onChange, min = 0, max } = props;
  const [typed, setTyped] = useState({ text: "", value: NaN });
  const type = (text: string) => {
    const number = /^-?\d{1,6}$/.test(text) ? Number(text) : NaN;
    setTyped({ text, value: number });
    onChange(number);
  };
  return (
    <label class="field">
      <Caption {...props} />
      <input
        type="number"
        required
        min={min}
        max={max}
        aria-invalid={Number.isNaN(value)}
        value={Object.is(typed.value, value) ? typed.text : value}
        onInput={(event) => type(event.currentTarget.value)}
      />
    </label>
  );
}

export function CheckField(props: FieldProps<boolean>) {
  return (
    <label class="field">
      <Caption {...props} />
      <input
        type="checkbox"
        checked={props.value}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export function ChoiceField(props: FieldProps<string> & { choices: [string, string][] }) {
  return (
    <label class="field">
      <Caption {...props} />
      <select value={props.value} onChange={(event) => props.onChange(event.currentTarget.value)}>
        {props.choices.map(([value, name]) => (
          <option value={value}>{name}</option>
        ))}
      </select>
    </label>
  );
}

/** Makes the `value` and `onChange` of a field from one key of an object. */
export function binder<T>(values: T, onChange: (values: T) => void) {
  return <K extends keyof T>(key: K) => ({
    value: values[key],
    onChange: (value: T[K]) => onChange({ ...values, [key]: value }),
  });
}

/** Whether every number box holds a number. JSON would turn the others into null. */
export function isFilledIn(value: unknown): boolean {
  if (typeof value === "object" && value) return Object.values(value).every(isFilledIn);
  return !Number.isNaN(value);
}
