import { useState } from "preact/hooks";
import type { Case, ClassifySettings } from "roughcut";
import { useResult } from "../state";
import { Button, Result } from "../ui";
import { Verdict } from "./Verdict";

/** Decides a changed case on request, and leaves the real one as it is. */
export function Trial({ cells, settings }: { cells: Case; settings: ClassifySettings }) {
  const [enabled, setEnabled] = useState(false);
  const tried = useResult(
    (study, call) => study.classify([cells], { ...settings, ...call }),
    [JSON.stringify([cells, settings])],
    { enabled },
  );
  if (!enabled) return <Button onClick={() => setEnabled(true)}>Try it</Button>;
  return (
    <Result of={tried} label="Deciding">
      {([answer], study) => (
        <p>
          <Verdict answer={answer} study={study} />
          <br />
          <span class="muted small">{answer.reason}</span>
        </p>
      )}
    </Result>
  );
}
