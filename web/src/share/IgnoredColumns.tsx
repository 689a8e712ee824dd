import { formatList } from "roughcut";
import { useWorkbench } from "../state";
import { mapColumns } from "../state/choices";

export function IgnoredColumns({
  names,
  ticked,
  onChange,
}: {
  names: string[];
  ticked: string[];
  onChange: (ticked: string[]) => void;
}) {
  const inView = new Set<string>();
  mapColumns(useWorkbench().choices.value, (name) => {
    if (names.includes(name) && !ticked.includes(name)) inView.add(name);
    return name;
  });
  return (
    <fieldset class="share-ignored">
      <legend class="muted small">Ignored columns are left out unless you tick them in.</legend>
      {names.map((name) => (
        <label key={name}>
          <input
            type="checkbox"
            checked={ticked.includes(name)}
            onChange={() => onChange(names.filter((other) => ticked.includes(other) !== (other === name)))}
          />
          {name}
        </label>
      ))}
      {inView.size > 0 && (
        <p class="muted small">
          Without {formatList([...inView])}, which a view uses, readers may see another result.
        </p>
      )}
    </fieldset>
  );
}
