/** Turns the mouse, fingers and keys into moves of the camera, taps and pointing. */

import { clamp, dragged, firstStep, pointAt, scaleOf, whole } from "./camera";
import type { Point } from "./types";
import type { Lens } from "./useCamera";

const MIDDLE = { x: 0, y: 0 };
const ZOOM_STEP = 1.6;
const KEY_STEP = 90; // pixels, as are the next two
const WOBBLE = { mouse: 4, finger: 10 }; // a tap may move this far
const REACH = { mouse: 7, finger: 26 }; // and miss by this much
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: KEY_STEP, y: 0 },
  ArrowRight: { x: -KEY_STEP, y: 0 },
  ArrowUp: { x: 0, y: KEY_STEP },
  ArrowDown: { x: 0, y: -KEY_STEP },
};

/** A point of the atlas, and how far from it something still counts as hit. */
export interface Aim extends Point {
  reach: number;
}

export function zoomStep(lens: Lens, direction: 1 | -1, towards = MIDDLE): void {
  lens.glide(dragged(lens.goal, lens.stage, towards, towards, ZOOM_STEP ** direction));
}

/** The first step goes to `spot`; later ones keep the middle of the view. */
export function zoomIn(lens: Lens, spot: Point): void {
  if (lens.zoomed) zoomStep(lens, 1);
  else lens.glide(firstStep(spot, ZOOM_STEP, lens.stage));
}

export function zoomToFit(lens: Lens): void {
  lens.glide(whole(lens.stage.frame));
  lens.wantsOverview = true;
}

/** Pixels from the middle of the element that listens. */
function offsetOf(event: MouseEvent): Point {
  const screen = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - screen.x - screen.width / 2, y: event.clientY - screen.y - screen.height / 2 };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function halfway(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

export class Gestures {
  private readonly pointers = new Map<number, Point>();
  private hand: "mouse" | "finger" = "mouse";
  /** Whether the last press became a drag or a pinch, so that its click is no tap. */
  moved = false;

  constructor(private readonly lens: Lens) {}

  get dragging(): boolean {
    return this.moved && this.pointers.size > 0;
  }

  aim(event: MouseEvent): Aim {
    const { camera, stage } = this.lens;
    return { ...pointAt(offsetOf(event), camera, stage), reach: REACH[this.hand] / scaleOf(camera, stage) };
  }

  press(event: PointerEvent): void {
    if (event.button !== 0) return;
    if (event.isPrimary) this.pointers.clear();
    this.hand = event.pointerType === "mouse" ? "mouse" : "finger";
    this.pointers.set(event.pointerId, offsetOf(event));
    this.moved = this.pointers.size > 1;
  }

  move(event: PointerEvent): void {
    if (event.pointerType === "mouse" && !event.buttons) this.release(event);
    const from = this.pointers.get(event.pointerId);
    const to = offsetOf(event);
    if (!from || (!this.moved && distance(from, to) < WOBBLE[this.hand])) return;
    this.moved = true;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, to);
    const other = [...this.pointers.values()].find((point) => point !== to);
    const { camera, stage } = this.lens;
    if (other) {
      const factor = distance(other, to) / Math.max(1, distance(other, from));
      this.lens.jump(dragged(camera, stage, halfway(other, from), halfway(other, to), factor));
    } else {
      this.lens.jump(dragged(camera, stage, from, to));
    }
  }

  release(event: PointerEvent): void {
    this.pointers.delete(event.pointerId);
  }

  /** A touchpad's pinch comes as a wheel with the control key held, in finer steps. */
  wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
    const offset = offsetOf(event);
    const goal = dragged(this.lens.goal, this.lens.stage, offset, offset, Math.exp(-clamp(pixels, -150, 150) / 450));
    if (Math.abs(event.deltaY) < 40) this.lens.jump(goal);
    else this.lens.glide(goal);
  }

  closerAt(event: MouseEvent): void {
    if (this.lens.zoomed) zoomStep(this.lens, 1, offsetOf(event));
    else zoomIn(this.lens, pointAt(offsetOf(event), this.lens.camera, this.lens.stage));
  }

  key(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow && this.lens.zoomed) this.lens.glide(dragged(this.lens.goal, this.lens.stage, MIDDLE, arrow));
    else if (event.key === "+" || event.key === "=") zoomStep(this.lens, 1);
    else if (event.key === "-") zoomStep(this.lens, -1);
    else if (event.key === "0") zoomToFit(this.lens);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
