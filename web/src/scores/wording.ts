import { type Evaluation, formatPercent } from "roughcut";

/** "78–85%". */
export function intervalText({ interval: { low, high } }: Evaluation): string {
  return `${Math.round(100 * low)}–${formatPercent(high).replace(">", "")}`;
}
