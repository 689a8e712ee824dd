import { useState } from "preact/hooks";
import {
  type Method,
  type ReportFormat,
  ranksRows,
  type Study,
  type StudyReport,
  studyReport,
  withoutColumns,
  withReported,
  writeProject,
  writeStudyReport,
} from "roughcut";
import { formats } from "../export/formats";
import { methods, methodsFor, settingsFor } from "../methods";
import { policyOf, useMethodInUse } from "../methods/inUse";
import { useResult, useWorkbench } from "../state";
import { Button, Dialog, download, fileNameFor, Result, Segmented, Select, Switch } from "../ui";
import { IgnoredColumns } from "./IgnoredColumns";
import { ignoredColumns } from "./ignored";

const files = {
  html: { label: "HTML", extension: "html", type: "text/html" },
  markdown: formats.markdown,
  latex: formats.latex,
};
const formatOptions = Object.entries(files).map(
  ([name, { label }]) => [name as ReportFormat, label] as const,
);

/** The command that makes the study's report. */
export function Report() {
  const [open, setOpen] = useState(false);
  const study = useWorkbench().study.value;
  return (
    <>
      <Button icon="report" kind="quiet" class="share-button" disabled={!study} onClick={() => setOpen(true)}>
        <span>Report</span>
      </Button>
      {open && study && <ReportDialog study={study} onClose={() => setOpen(false)} />}
    </>
  );
}

function ReportDialog({ study, onClose }: { study: Study; onClose: () => void }) {
  const workbench = useWorkbench();
  const [doc, guessed] = [workbench.inForce.value, workbench.guessed.value];
  const [method, setMethod] = useState<Method>(useMethodInUse(study).method);
  const [format, setFormat] = useState<ReportFormat>("html");
  const [withTable, setWithTable] = useState(false);
  const [ticked, setTicked] = useState<string[]>([]);
  const ignored = ignoredColumns(workbench);
  const settings = { ...settingsFor(doc, method), ...policyOf(doc), method };
  const made = useResult(
    (now, call) => {
      // The Ranking tab shows one case, which need not be the table's only new one.
      const shown =
        methods[method].tab === "ranking" && !doc.secondTable ? workbench.newCase.peek() : undefined;
      const project = { ...doc, notes: guessed.notes, levels: guessed.levels, case: doc.case ?? shown };
      return studyReport(now, project, { ...settings, notes: doc.source?.notes, ...call });
    },
    [doc, method],
  );

  async function save(report: StudyReport): Promise<void> {
    const leftOut = ignored.filter((name) => !ticked.includes(name));
    const project = withTable
      ? writeProject(withoutColumns(withReported(guessed, settings), leftOut))
      : undefined;
    const { extension, type } = files[format];
    const text = await writeStudyReport(report, format, project);
    onClose();
    download(workbench, fileNameFor(`${doc.title} report`, extension), text, type);
  }

  return (
    <Dialog title={`Report on “${doc.title}”`} onClose={onClose}>
      {!ranksRows(doc) && (
        <Select
          label="Method"
          options={methodsFor(study).map((name) => [name, methods[name].label] as const)}
          value={method}
          onChange={setMethod}
        />
      )}
      <Result of={made} label="Making the report">
        {({ sections: [finding, ...rest] }) => (
          <div class="report-summary">
            {finding.passages
              .slice(0, 2)
              .map((passage, at) =>
                typeof passage === "string" ? (
                  <p key={at}>{passage}</p>
                ) : (
                  "lead" in passage && <h3 key={at}>{passage.lead}</h3>
                ),
              )}
            <p class="muted small">{rest.map(({ heading }) => heading).join(" · ")}</p>
          </div>
        )}
      </Result>
      <Switch
        label="Include the table, so that the report opens as the study"
        value={withTable}
        onChange={setWithTable}
      />
      {withTable && ignored.length > 0 && (
        <IgnoredColumns names={ignored} ticked={ticked} onChange={setTicked} />
      )}
      <div class="share-files">
        <Segmented label="Format" options={formatOptions} value={format} onChange={setFormat} />
        <span class="spacer" />
        <Button
          icon="download"
          kind="primary"
          disabled={!made.value}
          onClick={() => made.value && save(made.value).catch(workbench.fail)}
        >
          Save the report
        </Button>
      </div>
    </Dialog>
  );
}
