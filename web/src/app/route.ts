/** Addresses live after the `#`, which a browser never sends: tokens and invitations stay out of the server's log. */

import { Store } from "../ui/store";

function read(): string[] {
  return location.hash.split("/").slice(1).filter(Boolean);
}

export const route = new Store(read());
addEventListener("hashchange", () => route.set(read()));

export function go(path: string): void {
  location.hash = path;
}

/** Changes the address without a step in the browser's history. */
export function redirect(path: string): void {
  history.replaceState(null, "", `#${path}`);
  route.set(read());
}
