import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { type CallOptions, type ExportFormat, type Report, type Study, writeReport } from "roughcut";
import { useResult, useWorkbench } from "../state";
import { Button, copy, Dialog, download, fileNameFor, Menu, type MenuItem, Result, Segmented } from "../ui";
import { formatNames, formats } from "./formats";

interface ExportProps {
  /** Names the menu and the files, as in "ranking". */
  name: string;
  /** The whole result, however little of it the page shows. */
  report: (study: Study, call: CallOptions) => Report | Promise<Report>;
  /** What is saved while there is no study, as when a cell keeps the table from opening. */
  withoutStudy?: () => Report;
  /** The result as a `Figure`, where the page does not already draw it as one. */
  chart?: ComponentChildren;
  /** Further ways to export it, listed last. */
  more?: MenuItem[];
  /** Set while the result on the page is out of date. */
  disabled?: boolean;
}

const textFormats = formatNames.filter((format) => format !== "xlsx");

/** Saves a result in any format, or shows it as text for hosts that block downloads. */
export function ExportMenu({ name, report, withoutStudy, chart, more = [], disabled }: ExportProps) {
  const workbench = useWorkbench();
  const [shown, setShown] = useState<"text" | "chart">();
  const close = () => setShown(undefined);

  async function save(format: ExportFormat) {
    const study = workbench.currentStudy.peek();
    const make = study ? (call: CallOptions) => report(study, call) : withoutStudy;
    if (!make) return;
    const { extension, type } = formats[format];
    const fileName = fileNameFor(`${workbench.doc.peek().title} ${name}`, extension);
    const abort = new AbortController();
    workbench.say(`Preparing ${fileName}…`, { action: { label: "Cancel", run: () => abort.abort() } });
    try {
      const data = await writeReport(await make({ signal: abort.signal }), format);
      // Excel takes a CSV file for UTF-8 only when it starts with a byte order mark.
      if (!abort.signal.aborted)
        download(workbench, fileName, format === "csv" ? `\ufeff${data}` : data, type);
    } catch (error) {
      if (!abort.signal.aborted) workbench.fail(error);
    }
  }

  const items: MenuItem[] = [
    ...formatNames.map((format) => ({
      label: formats[format].label,
      hint: `.${formats[format].extension}`,
      icon: "download" as const,
      run: () => save(format),
    })),
    "separator",
    {
      label: "Show as text…",
      icon: "copy",
      disabled: !workbench.currentStudy.value,
      run: () => setShown("text"),
    },
    ...(chart ? [{ label: "Chart…", hint: "SVG, PNG", run: () => setShown("chart") }] : []),
    ...more,
  ];
  return (
    <>
      <Menu
        icon="download"
        label={`Export the ${name}`}
        hideLabel
        items={items}
        disabled={disabled || !(workbench.currentStudy.value || withoutStudy)}
      />
      {shown && (
        <Dialog title={`The ${name} as ${shown === "text" ? "text" : "a chart"}`} onClose={close}>
          {shown === "text" ? <AsText report={report} /> : <div class="export-chart">{chart}</div>}
        </Dialog>
      )}
    </>
  );
}

function AsText({ report }: Pick<ExportProps, "report">) {
  const workbench = useWorkbench();
  const [format, setFormat] = useState<ExportFormat>("csv");
  const made = useRef<Report>(undefined);
  const text = useResult(
    async (study, call) => {
      made.current ??= await report(study, call);
      return String(await writeReport(made.current, format));
    },
    [format],
  );
  return (
    <>
      <div class="row">
        <Segmented
          label="Format"
          options={textFormats.map((name) => [name, formats[name].label] as const)}
          value={format}
          onChange={setFormat}
        />
        <span class="spacer" />
        <Button icon="copy" disabled={!text.value} onClick={() => copy(workbench, text.value ?? "")}>
          Copy
        </Button>
      </div>
      <Result of={text} label="Writing">
        {(value) => (
          <textarea class="export-text" aria-label="Exported text" readOnly rows={12} value={value} />
        )}
      </Result>
    </>
  );
}
