import { useState } from "preact/hooks";
import { ranksRows } from "roughcut";
import { useWorkbench } from "../state";
import { AlternativeRanking } from "./AlternativeRanking";
import { CaseRanking } from "./CaseRanking";

export function RankingTab() {
  const doc = useWorkbench().inForce.value;
  const [open, setOpen] = useState(false);
  const panel = { open, onToggle: () => setOpen(!open) };
  return ranksRows(doc) ? (
    <AlternativeRanking capacity={doc.alternatives ?? []} {...panel} />
  ) : (
    <CaseRanking {...panel} />
  );
}
