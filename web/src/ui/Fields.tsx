import type { ComponentChildren } from "preact";

interface CheckProps {
  checked: boolean;
  onChange(checked: boolean): void;
  note?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

export function Check({ checked, onChange, note, disabled, children }: CheckProps) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {children}
        {note && <small>{note}</small>}
      </span>
    </label>
  );
}

interface SelectProps<T> {
  label: string;
  /** Leaves the label to screen readers. */
  bare?: boolean;
  value: T;
  choices: readonly (readonly [value: T, text: string])[];
  onChange(value: T): void;
}

export function Select<T>({ label, bare, value, choices, onChange }: SelectProps<T>) {
  const pick = (index: number) => {
    const choice = choices[index];
    if (choice) onChange(choice[0]);
  };
  return (
    <label class="field">
      <span class={bare ? "sr-only" : "caption"}>{label}</span>
      <select aria-label={label} value={String(value)} onChange={(event) => pick(event.currentTarget.selectedIndex)}>
        {choices.map(([choice, text]) => (
          <option key={String(choice)} value={String(choice)}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
