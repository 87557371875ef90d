import { settings } from "./settings";

/** Browsers offer notifications only on a secure origin. */
export const canNotify = isSecureContext && "Notification" in window;

let speaker: AudioContext | undefined;

/** Two soft notes, rising. */
export function chime(): void {
  if (navigator.userActivation?.hasBeenActive === false) return;
  speaker ??= new AudioContext();
  speaker.resume();
  for (const [index, hertz] of [587, 880].entries()) {
    const start = speaker.currentTime + index * 0.12;
    const tone = new OscillatorNode(speaker, { frequency: hertz });
    const fade = new GainNode(speaker);
    fade.gain.setValueAtTime(0.15, start);
    fade.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(fade).connect(speaker.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

export function alertTurn(title: string, body: string): void {
  if (settings.value.sound) chime();
  if (!settings.value.notify || !canNotify || document.hasFocus() || Notification.permission !== "granted") return;
  try {
    new Notification(title, { body, tag: "turn" }).onclick = () => window.focus();
  } catch {
    navigator.vibrate?.(200); // Android allows notifications only from a service worker
  }
}
