import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../ui";

interface Props {
  name: string;
  onFile(file: File): void;
  children: ComponentChildren;
}

export function FileButton({ name, onFile, children }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    currentTarget.value = ""; // so that the same file, once mended, can be chosen again
    if (file) onFile(file);
  };
  return (
    <>
      <Button icon="upload" onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input ref={input} hidden type="file" name={name} accept=".json,application/json" onChange={take} />
    </>
  );
}
