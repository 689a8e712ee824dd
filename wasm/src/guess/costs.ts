import { saysCost } from "../sheet/usual-names";
import { columnNote, type Finding } from "./finding";

/** With no decision, only its name can tell that less of a criterion is better. */
export function guessCost(found: Finding): Finding {
  const { column, format } = found.profile;
  const { direction, type = found.options.type } = column.options;
  if (direction || !format || type === "nominal" || !saysCost(column.name)) return found;
  const note = columnNote("cost", column, "is taken as a cost: lower is better", {
    "Higher is better": { direction: "gain" },
  });
  return { ...found, options: { ...found.options, direction: "cost" }, notes: [...found.notes, note] };
}
