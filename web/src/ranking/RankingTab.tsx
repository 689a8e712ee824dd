import { useState } from "preact/hooks";
import { useWorkbench } from "../state";
import { AlternativeRanking } from "./AlternativeRanking";
import { CaseRanking } from "./CaseRanking";

export function RankingTab() {
  const { alternatives } = useWorkbench().doc.value;
  const [open, setOpen] = useState(false);
  const panel = { open, onToggle: () => setOpen(!open) };
  return alternatives ? (
    <AlternativeRanking capacity={alternatives} {...panel} />
  ) : (
    <CaseRanking {...panel} />
  );
}
