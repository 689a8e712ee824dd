import { formatList } from "roughcut";
import { without } from "../results/sets";
import { useWorkbench } from "../state";
import { Button, Term } from "../ui";

export function Core({ names }: { names: string[] }) {
  return (
    <>
      The <Term name="core">core</Term> is{" "}
      {names.length > 0 ? <b>{formatList(names, "and", names.length)}</b> : "empty"}.
    </>
  );
}

interface ReductLineProps {
  names: string[];
  core: string[];
  all: string[];
  onBlocks?: (names: string[]) => void;
}

export function ReductLine({ names, core, all, onBlocks }: ReductLineProps) {
  const { editable, editColumns, say, undo } = useWorkbench();
  const spare = without(all, names);

  function keep() {
    editColumns(Object.fromEntries(spare.map((name) => [name, { role: "ignore" }])));
    say(`Now ignoring ${formatList(spare)}.`, { action: { label: "Undo", run: undo } });
  }
  return (
    <div class="reduct">
      <span class="reduct-names">
        {names.length === 0 && "∅"}
        {names.map((name) => (
          <span key={name} data-core={core.includes(name) || undefined}>
            {name}{" "}
          </span>
        ))}
      </span>
      {onBlocks && (
        <Button kind="link" onClick={() => onBlocks(names)}>
          Blocks
        </Button>
      )}
      {editable.value.table && spare.length > 0 && names.length > 0 && (
        <Button kind="link" onClick={keep}>
          Keep only these
        </Button>
      )}
    </div>
  );
}
