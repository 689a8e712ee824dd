/** Markdown on the standard output. Rows are printed as they come, since some take a while. */

/** @type {(text: string) => void} */
export const paragraph = (text) => console.log(`\n${text}`);

/** @type {(cells: string[]) => void} */
export const row = (cells) => console.log(`| ${cells.join(" | ")} |`);

/**
 * Starts a table.
 * @param {string[]} titles
 * @param {number} [textColumns] How many columns, from the first, are aligned left.
 * @returns {void}
 */
export function header(titles, textColumns = 1) {
  console.log();
  row(titles);
  row(titles.map((_, at) => (at < textColumns ? "---" : "--:")));
}

/** @type {(value: number) => string} */
export const count = (value) => Math.round(value).toLocaleString("en");

/** @type {(value: number) => string} */
const rounded = (value) => (value >= 9.95 ? count(value) : value.toPrecision(2));

/** @type {(seconds: number) => string} */
export const duration = (seconds) =>
  seconds < 0.9995 ? `${rounded(1000 * seconds)} ms` : `${seconds.toFixed(1)} s`;

/** @type {(megabytes: number) => string} */
export const memory = (megabytes) => `${count(megabytes)} MB`;

/** @type {(share: number) => string} */
export const percent = (share) => (100 * share).toFixed(1);

/** @typedef {{ seconds: number, cancelled?: boolean }} Time */

/** @type {(time: Time) => string} */
export const time = ({ seconds, cancelled }) =>
  cancelled ? `cancelled at ${count(seconds)} s` : duration(seconds);

/**
 * How many times as long the first took as the second.
 * @param {Time} first
 * @param {Time} second
 * @returns {string}
 */
export function ratio(first, second) {
  if (first.cancelled || second.cancelled) return "";
  const times = first.seconds / second.seconds;
  return `${times < 2 ? times.toFixed(2) : rounded(times)}×`;
}
