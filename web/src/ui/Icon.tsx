/** Strokes on a 16 by 16 grid. */
const paths = {
  undo: "M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H7",
  redo: "m10.5 3 3 3-3 3m3-3h-7a3.5 3.5 0 0 0 0 7H9",
  report: "M3.5 1.5h6l3 3v10h-9zM6 8h4M6 11h4",
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  close: "m4 4 8 8m0-8-8 8",
  check: "m3 8.5 3.5 3.5L13 4.5",
  up: "m4 10 4-4 4 4",
  down: "m4 6 4 4 4-4",
  left: "m10 4-4 4 4 4",
  right: "m6 4 4 4-4 4",
  menu: "M2.5 4h11M2.5 8h11M2.5 12h11",
  more: "M3 8h.5m4.25 0h.5m4.25 0h.5",
  download: "M8 2.5v8m-3-3 3 3 3-3M3 13.5h10",
  open: "M2 12.5v-9h4L7.5 5H14v7.5z",
  paste: "M5.5 3.5h-2v10.5h9V3.5h-2M5.5 2h5v3h-5z",
  copy: "M5.5 5.5h8v8h-8zM10.5 3V2.5h-8v8H3",
  share: "M8 10V2M5 5l3-3 3 3M3 9v4.5h10V9",
  edit: "m10.5 2.5 3 3-8 8h-3v-3z",
  pin: "M5 2.5h6M6 2.5V7L4 10h8l-2-3V2.5M8 10v4",
  trash: "M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.5 9h7l.5-9",
  fit: "M2.5 6V2.5H6m4 0h3.5V6m0 4v3.5H10m-4 0H2.5V10",
  sliders: "M2 5h6m3 0h3M2 11h3m3 0h6M9.5 3v4m-3 2v4",
  move: "M3.5 2.5v5a3 3 0 0 0 3 3H13m-3-3 3 3-3 3",
  select: "M2.5 5V2.5H5m6 0h2.5V5m0 6v2.5H11m-6 0H2.5V11m0-2.5v-1m11 1v-1m-6-5h1m-1 11h1m-3-5.5 2 2 3-4",
  tree: "M8 2.5V8m-4.5 5.5V8h9v5.5M8 8v5.5",
  info: "M8 14A6 6 0 1 0 8 2a6 6 0 0 0 0 12zm0-6.5V11m0-6v.1",
  warning: "M8 2.5 14 13H2zM8 6.5V9m0 2v.1",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
