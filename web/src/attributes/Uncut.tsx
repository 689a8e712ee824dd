import { agree, formatList } from "roughcut";
import { useResult, useWorkbench } from "../state";
import { Term } from "../ui";
import { intervalNames, useNumbers } from "./numbers";

/** Says which of the named conditions are a single interval, since their numbers then play no part. */
export function Uncut({ names }: { names: string[] }) {
  const { study } = useWorkbench();
  const numbers = useNumbers();
  const cut = study.value ? intervalNames(study.value, numbers).filter((name) => names.includes(name)) : [];
  const found = useResult((now, call) => now.associations(call), [], {
    keep: "attributes.associations",
    enabled: cut.length > 0,
  });
  const uncut = cut.filter(
    (name) => found.value?.find(({ attribute }) => attribute === name)?.intervals?.length === 1,
  );
  if (uncut.length === 0) return null;
  return (
    <p class="muted small">
      {formatList(uncut, "and", 4)} {agree(uncut.length, "has", "have")} no cut, so{" "}
      {agree(uncut.length, "its", "their")} numbers make one <Term name="interval">interval</Term> and tell no
      rows apart. You can set cuts in a column's settings.
    </p>
  );
}
