import { conditionsOf, formatList, type Study } from "roughcut";
import { ProposeDirections } from "../../results/ProposeDirections";

const NAMED = 12;

/** What "better" means in this table, in one line. */
export function Criteria({ study }: { study: Study }) {
  const named = (direction?: string) =>
    formatList(
      conditionsOf(study).flatMap((column) => (column.direction === direction ? column.name : [])),
      "and",
      NAMED,
    );
  const parts = [
    ["Gains", named("gain")],
    ["Costs", named("cost")],
    ["Must be equal", named(undefined)],
  ];
  return (
    <p class="criteria controls-strip">
      {parts.map(
        ([label, names]) =>
          names && (
            <span key={label}>
              <b>{label}:</b> {names}.{" "}
            </span>
          ),
      )}
      {conditionsOf(study).some(({ direction, type }) => !direction && type === "numeric") && (
        <ProposeDirections label="Propose the other directions" />
      )}
    </p>
  );
}
