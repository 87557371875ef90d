import type { ComponentChildren } from "preact";

export interface Tab<Id extends string> {
  id: Id;
  label: ComponentChildren;
}

interface Props<Id extends string> {
  label: string;
  tabs: Tab<Id>[];
  current: Id;
  onPick(id: NoInfer<Id>): void;
}

/** A row of tabs, worked by the arrow keys too. The caller shows the panel. */
export function Tabs<Id extends string>({ label, tabs, current, onPick }: Props<Id>) {
  const step = (event: KeyboardEvent, index: number) => {
    const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!by) return;
    event.stopPropagation();
    const next = (index + by + tabs.length) % tabs.length;
    onPick(tabs[next]?.id ?? current);
    (event.currentTarget as HTMLElement).parentElement?.querySelectorAll("button")[next]?.focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label={label}>
      {tabs.map((tab, index) => (
        <button
          key={tab.id}
          type="button"
          role="tab"
          data-tab={tab.id}
          aria-selected={tab.id === current}
          tabIndex={tab.id === current ? 0 : -1}
          onClick={() => onPick(tab.id)}
          onKeyDown={(event) => step(event, index)}
        >
          {tab.label}
        </button>
      ))}
    </div>
  );
}
