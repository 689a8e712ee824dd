import { useEffect, useState } from "preact/hooks";
import { parts } from "../app/parts";
import { saveToFile } from "../app/saveToFile";
import { useWorkbench } from "../state";
import { Button, copy, Dialog, formatCount, Notice, Segmented, Select, TextField } from "../ui";
import { type Choices, docChoices, startChoices } from "./choices";
import { elementSnippet, iframeSnippet, link, ownAddress } from "./snippets";
import { saveAsWebPage } from "./webPage";

/** Past this length, some mail and chat programs cut a link. */
const SAFE_LENGTH = 2000;

const kinds = [
  ["link", "Link"],
  ["iframe", "Iframe"],
  ["element", "Element"],
] as const;
const hints = {
  link: "Whoever opens it gets a copy of their own.",
  iframe: "For Moodle, Canvas, slides, and any page that takes no scripts.",
  element: "For pages that may load the site's roughcut.js.",
};
const edits = [
  ["all", "Everything"],
  ["case settings", "The case and settings"],
  ["case", "The case"],
  ["none", "Nothing"],
] as const;
const themes = [
  ["auto", "Automatic"],
  ["light", "Light"],
  ["dark", "Dark"],
] as const;

export function Share() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="share" kind="quiet" class="share-button" onClick={() => setOpen(true)}>
        <span>Share</span>
      </Button>
      {open && <ShareDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function ShareDialog({ onClose }: { onClose: () => void }) {
  const workbench = useWorkbench();
  const doc = workbench.doc.value;
  const [packed, setPacked] = useState<{ doc: typeof doc; study?: Choices }>();
  useEffect(() => void docChoices(doc).then((study) => setPacked({ doc, study }), workbench.fail), [doc]);
  const ready = packed?.doc === doc;
  const save = (how: typeof saveToFile) => () => {
    onClose();
    how(workbench);
  };

  return (
    <Dialog title={`Share “${doc.title}”`} onClose={onClose}>
      {!ready && <p class="muted">Packing the study…</p>}
      {ready && packed.study && <Texts study={packed.study} />}
      {ready && !packed.study && (
        <Notice>This study is too large for a link. Send it as a web page or as a file.</Notice>
      )}
      <div class="share-files">
        <p class="muted small">A web page is the whole app with this study inside. It works offline.</p>
        <Button icon="download" onClick={save(saveAsWebPage)}>
          Save as web page
        </Button>
        <Button kind="quiet" onClick={save(saveToFile)}>
          Save to a file
        </Button>
      </div>
    </Dialog>
  );
}

/** The address of the site that a user typed, if it is one. */
function siteAddress(typed: string): string | undefined {
  const text = typed.trim().replace(/[?#].*/, "");
  const full = /^https?:\/\//i.test(text) ? text : `https://${text}`;
  if (!URL.canParse(full)) return undefined;
  const { href } = new URL(full);
  return /(\/|\.html?)$/.test(href) ? href : `${href}/`;
}

function Texts({ study }: { study: Choices }) {
  const workbench = useWorkbench();
  const { tab, ...start } = startChoices(workbench);
  const [kind, setKind] = useState<keyof typeof hints>("link");
  const [view, setView] = useState("workbench");
  const [edit, setEdit] = useState("all");
  const [theme, setTheme] = useState("auto");
  const [typed, setTyped] = useState("");
  const [copied, setCopied] = useState<string>();

  const isLocal =
    location.protocol === "file:" || /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
  const address = siteAddress(typed) ?? ownAddress();
  const embedded = {
    view,
    tab: view === "workbench" ? tab : undefined,
    edit: edit === "all" ? undefined : edit,
    theme: theme === "auto" ? undefined : theme,
    ...start,
    ...study,
  };
  const text = {
    link: () => link(address, { tab, ...start, ...study }),
    iframe: () => iframeSnippet(address, embedded, workbench.doc.value.title),
    element: () => elementSnippet(address, embedded),
  }[kind]();
  const views = Object.entries(parts).map(([name, { label }]) => [name, label] as const);

  return (
    <>
      <div class="row">
        <Segmented label="Share as" options={kinds} value={kind} onChange={setKind} />
        <span class="muted small">{hints[kind]}</span>
      </div>
      {kind !== "link" && (
        <div class="share-options">
          <Select
            label="Show"
            options={[["workbench", "Everything"], ...views]}
            value={view}
            onChange={setView}
          />
          <Select label="Readers may edit" options={edits} value={edit} onChange={setEdit} />
          <Select label="Theme" options={themes} value={theme} onChange={setTheme} />
        </div>
      )}
      <textarea
        class="share-text"
        aria-label="Text to share"
        readOnly
        rows={kind === "link" ? 3 : 5}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="share-copy">
        <p class="muted small">
          {study.data ? "The whole table is in this text, ignored columns too. " : ""}
          {study.data && workbench.doc.value.secondTable ? "So is the second table. " : ""}
          Nothing is uploaded.
          {kind === "link" &&
            text.length > SAFE_LENGTH &&
            ` At ${formatCount(text.length)} characters, some mail programs will cut it off.`}
        </p>
        <Button
          kind="primary"
          icon={copied === text ? "check" : "copy"}
          onClick={() =>
            copy(workbench, text).then(() => setCopied(workbench.shownText.value ? undefined : text))
          }
        >
          {copied === text ? "Copied" : "Copy"}
        </Button>
      </div>
      {isLocal && (
        <Notice tone={address === ownAddress() ? "warning" : undefined}>
          Others cannot reach the Roughcut on this computer. Name a hosted copy, or send a web page.
          <TextField
            label="Hosted at"
            placeholder="https://example.org/roughcut/"
            value={typed}
            onChange={setTyped}
          />
        </Notice>
      )}
    </>
  );
}
