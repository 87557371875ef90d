const PATHS = {
  back: "M15 5l-7 7 7 7",
  board: "M10 4a6 6 0 100 12 6 6 0 000-12zm4.5 10.5L20 20",
  bolt: "M14 2 5 14h6l-1 8 9-12h-6z",
  bot: "M5 9h14v10H5zM12 9V5m-1 0h2M9 13v2m6-2v2M2 13v3m20-3v3",
  chart: "M4 4v16h16M7 15l4-5 3 3 5-7",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  check: "M5 13l4 4L19 7",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zm0 4v5l3 2",
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  dice: "M4 4h16v16H4zM8.5 8.5h.1m6.9 0h.1M12 12h.1m-3.6 3.5h.1m6.9 0h.1",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zm10-3a3 3 0 100 6 3 3 0 000-6z",
  first: "M18 5l-7 7 7 7M6 5v14",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  forward: "M9 5l7 7-7 7",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2m0 3v.1",
  hint: "M9 18h6m-5 3h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  last: "M6 5l7 7-7 7M18 5v14",
  link: "M10 14l4-4M8 11l-3 3a3.5 3.5 0 005 5l3-3m3-3 3-3a3.5 3.5 0 00-5-5l-3 3",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14m6-12v14",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  moon: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",
  offline: "M5 12a10 10 0 0114 0M8.5 15.5a5 5 0 017 0M12 19v.1M4 4l16 16",
  pause: "M8 5v14M16 5v14",
  people: "M9 5a3 3 0 100 6 3 3 0 000-6zM3 20c0-7 12-7 12 0m1-15c4 1 4 5 0 6m2 4c2 1 3 3 3 5",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8zM4 21c0-8 16-8 16 0",
  phone: "M7 3h10v18H7zm4 15h2",
  play: "M7 4l13 8-13 8z",
  plus: "M5 12h14M12 5v14",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  redo: "M15 14l5-5-5-5M20 9H10a6 6 0 000 12h3",
  replay: "M4 12a8 8 0 103-6L4 9m0-5v5h5m3-1v4l3 2",
  send: "M4 12 20 4l-5 16-3-7z",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 100 4 2 2 0 000-4zM9 15a2 2 0 100 4 2 2 0 000-4z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 010 12h-3",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  warning: "M12 3 2 20h20zm0 7v4m0 3v.1",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
