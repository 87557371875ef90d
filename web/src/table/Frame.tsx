import type { Slots } from "../family";

export function Frame(slots: Slots) {
  return <main class={slots.class}>{slots.prompt}</main>;
}

export function SeatBadges(_: { seat: number }) {
  return null;
}
