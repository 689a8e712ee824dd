import type { ComponentType } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { AttributesTab } from "../attributes/AttributesTab";
import { CompareTab } from "../compare/CompareTab";
import { DecisionsTab } from "../decisions/DecisionsTab";
import { RulesTab } from "../rules/RulesTab";
import { type Tab, useWorkbench } from "../state";
import { TablePanel } from "../table/TablePanel";
import { TreePanel } from "../tree/TreePanel";
import { ErrorNotice } from "../ui";
import { RankingTab } from "./RankingTab";

export type PartName = "table" | "tree" | Tab;

export const parts: Record<PartName, { label: string; View: ComponentType }> = {
  table: { label: "Table", View: TablePanel },
  tree: { label: "Tree", View: TreePanel },
  ranking: { label: "Ranking", View: RankingTab },
  rules: { label: "Rules", View: RulesTab },
  decisions: { label: "Decisions", View: DecisionsTab },
  attributes: { label: "Attributes", View: AttributesTab },
  compare: { label: "Compare", View: CompareTab },
};

/** One part of the workbench. It starts afresh with each loaded document, and a fault in it spares the rest. */
export function Part({ name }: { name: PartName }) {
  return <Guarded key={useWorkbench().visit.value} name={name} />;
}

function Guarded({ name }: { name: PartName }) {
  const [error, retry] = useErrorBoundary(reportError);
  const { label, View } = parts[name];
  if (!error) return <View />;
  return (
    <ErrorNotice
      error={new Error(`The ${label} view failed, but your work is intact. ${error}`)}
      onRetry={retry}
    />
  );
}
