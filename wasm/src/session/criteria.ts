import { RoughcutError } from "../api/error";
import type { Direction } from "../api/table";
import type { Session } from "./session";

/** The singles and then the pairs of `count` criteria, in the order of the core's terms. */
export function termSets(count: number): number[][] {
  const all = Array.from({ length: count }, (_, at) => at);
  return [...all.map((i) => [i]), ...all.flatMap((i) => all.slice(i + 1).map((j) => [i, j]))];
}

function refuseMissing(session: Session, attribute: number): void {
  const { conditions, counts, missing } = session.table;
  const { name: column, codes, valueCount } = conditions[attribute];
  const row = missing === "value" ? codes.findIndex((code, at) => code === valueCount && counts[at] > 0) : -1;
  if (row < 0) return;
  throw new RoughcutError(
    "not-a-number",
    `Row ${session.rowId(row)} has no value for "${column}". Type one, or have missing cells filled or their rows dropped.`,
    {
      place: { column },
      fixes: [
        { label: "Fill missing cells", options: { missing: "fill" } },
        { label: "Drop their rows", options: { missing: "drop" } },
      ],
    },
  );
}

/** The conditions that have numbers or an order, numbered as the core's `Criteria` numbers them. */
export class CriterionList {
  readonly attributes: number[];
  readonly names: string[];
  readonly directions: Direction[];
  readonly leftOut: string[];

  constructor(private readonly session: Session) {
    const { conditions } = session.table;
    this.attributes = conditions.flatMap(({ numbers }, at) => (numbers.length > 0 ? at : []));
    this.names = session.attributeNames(this.attributes);
    this.directions = this.attributes.map((at) => (conditions[at].direction === "cost" ? "cost" : "gain"));
    this.leftOut = conditions.flatMap(({ name, numbers }) => (numbers.length > 0 ? [] : name));
    for (const attribute of this.attributes) refuseMissing(session, attribute);
  }

  placeOf(column: string): number {
    const place = this.attributes.indexOf(this.session.attributeIndex(column));
    if (place >= 0) return place;
    const message = `"${column}" holds no numbers, so rows cannot be scored by it. Give its values an order.`;
    throw new RoughcutError("not-a-number", message, { place: { column } });
  }
}
