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

interface NumberProps {
  label: string;
  bare?: boolean;
  name?: string;
  value: number | undefined;
  placeholder?: string;
  least: number;
  most: number;
  /** When the field is left, or Enter is pressed. Undefined if it was emptied. */
  onChange(value: number | undefined): void;
}

export function NumberField({ label, bare, name, value, placeholder, least, most, onChange }: NumberProps) {
  const commit = ({ currentTarget: field }: { currentTarget: HTMLInputElement }) => {
    if (field.reportValidity()) onChange(field.value === "" ? undefined : field.valueAsNumber);
  };
  return (
    <label class="field">
      <span class={bare ? "sr-only" : "caption"}>{label}</span>
      <input
        key={value}
        type="number"
        inputMode="numeric"
        name={name}
        min={least}
        max={most}
        defaultValue={value === undefined ? "" : String(value)}
        placeholder={placeholder}
        onChange={commit}
      />
    </label>
  );
}

interface TextProps {
  label: string;
  bare?: boolean;
  name?: string;
  value: string;
  longest?: number;
  /** When the field is left. It may give a sentence that says why the text will not do. */
  onChange(value: string): string | undefined;
}

export function TextField({ label, bare, name, value, longest, onChange }: TextProps) {
  const commit = ({ currentTarget: field }: { currentTarget: HTMLInputElement }) => {
    field.setCustomValidity(onChange(field.value.trim()) ?? "");
    field.reportValidity();
  };
  return (
    <label class="field grow">
      <span class={bare ? "sr-only" : "caption"}>{label}</span>
      <input
        key={value}
        name={name}
        defaultValue={value}
        maxLength={longest}
        autocomplete="off"
        onInput={(event) => event.currentTarget.setCustomValidity("")}
        onChange={commit}
      />
    </label>
  );
}

/** Whole numbers as people list them, or null. */
export function numbersIn(text: string): number[] | null {
  const words = text.split(/[\s,;]+/).filter(Boolean);
  return words.every((word) => /^\d{1,4}$/.test(word)) ? words.map(Number) : null;
}
