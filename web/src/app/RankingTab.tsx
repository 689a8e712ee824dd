import { ranksRows } from "roughcut";
import { AlternativesTab } from "../alternatives/AlternativesTab";
import { GradeScoreView } from "../alternatives/GradeScoreView";
import { methodsFor } from "../methods";
import { CaseRanking } from "../ranking/CaseRanking";
import { useWorkbench } from "../state";
import { Disclosure } from "../ui";

/** The rows by their own values, or else past cases against a new one. */
export function RankingTab() {
  const { doc, study } = useWorkbench();
  if (ranksRows(doc.value)) return <AlternativesTab />;
  return (
    <div class="stack">
      <CaseRanking />
      {study.value && methodsFor(study.value).includes("score") && (
        <Disclosure summary="A score fitted to the grades">
          <GradeScoreView />
        </Disclosure>
      )}
    </div>
  );
}
