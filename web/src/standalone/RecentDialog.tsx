import { useEffect, useState } from "preact/hooks";
import { useWorkbench } from "../state";
import { parseDoc } from "../storage/project";
import { type Kept, MOST_KEPT, type Shelf } from "../storage/shelf";
import { Button, Dialog, ErrorNotice, plural } from "../ui";

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function RecentDialog({ shelf, onClose }: { shelf: Shelf; onClose: () => void }) {
  const { intake } = useWorkbench();
  const [list, setList] = useState<Kept[]>();
  const [error, setError] = useState<Error>();
  const refresh = () =>
    shelf.list().then(setList, () => setError(new Error("This browser blocks storage here.")));
  useEffect(() => void refresh(), []);

  async function open(slot: string) {
    intake.show(await parseDoc(await shelf.read(slot)));
    onClose();
  }

  return (
    <Dialog title="Recent work" onClose={onClose}>
      <p class="muted">
        This browser keeps your last {MOST_KEPT} studies. To keep one for good, save it to a file.
      </p>
      {error && <ErrorNotice error={error} />}
      {list?.length === 0 && <p>Nothing is kept yet.</p>}
      <ul class="recent">
        {list?.map(({ slot, title, rowCount, savedAt }) => (
          <li key={slot}>
            <button type="button" onClick={() => open(slot).catch(setError)}>
              <b>{title}</b>
              <span class="muted small">
                {plural(rowCount, "row")} · {when.format(savedAt)}
              </span>
            </button>
            <Button
              icon="trash"
              label={`Forget ${title}`}
              onClick={() => shelf.remove([slot]).then(refresh, setError)}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
