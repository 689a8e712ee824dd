import { useEffect, useState } from "preact/hooks";
import { plural } from "roughcut";
import type { Start } from "../share/choices";
import { useWorkbench } from "../state";
import { byStudy, type Kept, type Shelf } from "../storage/shelf";
import { Button, Dialog, Disclosure, ErrorNotice } from "../ui";

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

interface RecentProps {
  shelf: Shelf;
  read: (kept: Kept) => Promise<Start>;
  onClose: () => void;
}

export function RecentDialog({ shelf, read, onClose }: RecentProps) {
  const { openWith } = useWorkbench();
  const [list, setList] = useState<Kept[]>();
  const [error, setError] = useState<Error>();
  const refresh = () =>
    shelf.list().then(setList, () => setError(new Error("This browser blocks storage here.")));
  useEffect(() => void refresh(), []);

  async function open(kept: Kept) {
    const { doc, view } = await read(kept);
    openWith(doc, view);
    onClose();
  }
  const line = (kept: Kept) => (
    <Version
      key={kept.slot}
      kept={kept}
      onOpen={() => open(kept).catch(setError)}
      onDelete={() => shelf.remove(kept.slot).then(refresh, setError)}
    />
  );

  return (
    <Dialog title="Recent work" onClose={onClose}>
      <p class="muted">
        Roughcut deletes none of these unless you ask, but a browser may clear its storage. To keep a study
        for good, save it to a file.
      </p>
      {error && <ErrorNotice error={error} />}
      {list?.length === 0 && <p>Nothing is kept yet.</p>}
      <ul class="recent">
        {byStudy(list ?? []).map(([latest, ...others]) => (
          <li key={latest.slot}>
            {line(latest)}
            {others.length > 0 && (
              <Disclosure summary={plural(others.length, "other version")}>{others.map(line)}</Disclosure>
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

/** Deleting cannot be undone, so it takes a second click. */
function Version({ kept, onOpen, onDelete }: { kept: Kept; onOpen: () => void; onDelete: () => void }) {
  const [asking, setAsking] = useState(false);
  return (
    <div class="recent-version">
      <button type="button" onClick={onOpen}>
        <b>{kept.title}</b>
        <span class="muted small">
          {plural(kept.rowCount, "row")} · {when.format(kept.savedAt)}
        </span>
      </button>
      {asking && <Button onClick={onDelete}>Delete for good</Button>}
      <Button
        icon={asking ? "close" : "trash"}
        label={`${asking ? "Keep" : "Delete"} ${kept.title}`}
        onClick={() => setAsking(!asking)}
      />
    </div>
  );
}
