import { useState } from "preact/hooks";
import { type CodeFormat, type Found, listReport, rulesReport } from "roughcut";
import { ExportMenu } from "../export/ExportMenu";
import { methods } from "../methods";
import { policyOf } from "../methods/inUse";
import { useResult, useWorkbench } from "../state";
import { Button, copy, Dialog, download, fileNameFor, Result, Segmented, Switch } from "../ui";

const languages: Record<CodeFormat, { label: string; extension: string; use: string }> = {
  sql: { label: "SQL", extension: "sql", use: "Put it in a query: SELECT *, CASE … END FROM your table." },
  excel: {
    label: "Excel",
    extension: "txt",
    use: "Paste it into row 2 of a sheet that has the table's columns from A1, and fill down.",
  },
  python: { label: "Python", extension: "py", use: "Call decide with a dict of cells by column name." },
  javascript: {
    label: "JavaScript",
    extension: "mjs",
    use: "Call decide with an object of cells by column name.",
  },
};

const formatsOf = ({ decides }: Found): CodeFormat[] =>
  decides === "vote" ? ["python", "javascript"] : ["sql", "excel", "python", "javascript"];

/** Exports the rules as a table, or as code that decides cases. */
export function RulesExport({ found, disabled }: { found: Found; disabled: boolean }) {
  const [shown, setShown] = useState(false);
  const hint = formatsOf(found)
    .map((format) => languages[format].label)
    .join(", ");
  return (
    <>
      <ExportMenu
        name="rules"
        report={() =>
          found.decides === "firstMatch" ? listReport(found.rules) : rulesReport(found.rules, found.fallback)
        }
        more={[{ label: "Code…", hint, run: () => setShown(true) }]}
        disabled={disabled}
      />
      {shown && (
        <Dialog title="The rules as code" onClose={() => setShown(false)}>
          <Code found={found} />
        </Dialog>
      )}
    </>
  );
}

function Code({ found }: { found: Found }) {
  const workbench = useWorkbench();
  const { method, settings } = found;
  const formats = formatsOf(found);
  const [format, setFormat] = useState(formats[0]);
  const [applied, setApplied] = useState(true);
  const policy = policyOf(workbench.inForce.value);
  const asked = {
    ...settings,
    ...(methods[method].levels && { method: "levelSearch" as const, learner: method }),
    ...(applied && policy),
    format,
  };
  const code = useResult((study, call) => study.exportModel({ ...asked, ...call }), [JSON.stringify(asked)]);
  const { value = "" } = code;
  const fileName = fileNameFor(`${workbench.doc.value.title} rules`, languages[format].extension);
  return (
    <>
      <div class="row">
        <Segmented
          label="Language"
          options={formats.map((name) => [name, languages[name].label] as const)}
          value={format}
          onChange={setFormat}
        />
        <span class="spacer" />
        <div class="row">
          <Button icon="download" disabled={!value} onClick={() => download(workbench, fileName, value)}>
            Save
          </Button>
          <Button icon="copy" disabled={!value} onClick={() => copy(workbench, value)}>
            Copy
          </Button>
        </div>
      </div>
      {Object.keys(policy).length > 0 && (
        <Switch
          label="Apply the costs and the least confidence set in Decisions"
          value={applied}
          onChange={setApplied}
        />
      )}
      <Result of={code} label="Writing">
        {(text) => (
          <textarea
            class="export-text"
            data-format={format}
            aria-label="Code"
            readOnly
            rows={14}
            value={text}
          />
        )}
      </Result>
      <p class="muted small">{languages[format].use}</p>
    </>
  );
}
