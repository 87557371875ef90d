import { useEffect, useState } from "preact/hooks";

/** A value outside the component tree that components can follow. */
export class Store<T> {
  private listeners = new Set<() => void>();

  constructor(public value: T) {}

  set(value: T): void {
    this.value = value;
    for (const listener of [...this.listeners]) listener();
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function useStore<T>(store: Store<T>): T {
  const [, show] = useState({ value: store.value });
  useEffect(() => {
    const update = () => show((shown) => (shown.value === store.value ? shown : { value: store.value }));
    update();
    return store.subscribe(update);
  }, [store]);
  return store.value;
}

/** Whether a media query matches, now and as it changes. */
export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    const update = () => setMatches(media.matches);
    media.addEventListener("change", update);
    return () => media.removeEventListener("change", update);
  }, [query]);
  return matches;
}
