import { useEffect, useMemo, useState } from "preact/hooks";
import { formatCount, withoutColumns } from "roughcut";
import { parts } from "../app/parts";
import { saveToFile } from "../app/saveToFile";
import { type Doc, useWorkbench } from "../state";
import { remembered } from "../storage/remembered";
import { Button, copy, Dialog, Notice, Segmented, Select, TextField } from "../ui";
import { type Choices, docChoices, viewChoices } from "./choices";
import { IgnoredColumns } from "./IgnoredColumns";
import { ignoredColumns } from "./ignored";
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
  const whole = workbench.doc.value;
  const ignored = ignoredColumns(workbench);
  const [ticked, setTicked] = useState<string[]>([]);
  const leftOut = ignored.filter((name) => !ticked.includes(name));
  const doc = useMemo(
    () => (leftOut.length > 0 ? withoutColumns(workbench.guessed.peek(), leftOut) : whole),
    [whole, JSON.stringify(leftOut)],
  );
  const [packed, setPacked] = useState<{ doc: Doc; study?: Choices }>();
  useEffect(() => {
    let isLatest = true;
    docChoices(doc).then((study) => isLatest && setPacked({ doc, study }), workbench.fail);
    return () => {
      isLatest = false;
    };
  }, [doc]);
  const ready = packed?.doc === doc;
  const save = (how: typeof saveAsWebPage) => () => {
    onClose();
    how(workbench, doc);
  };

  return (
    <Dialog title={`Share “${doc.title}”`} onClose={onClose}>
      {ignored.length > 0 && <IgnoredColumns names={ignored} ticked={ticked} onChange={setTicked} />}
      {!ready && !packed?.study && <p class="muted">Packing the study…</p>}
      {packed?.study && <Texts study={packed.study} ready={ready} />}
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

/** `study` is out of date until it is `ready`. */
function Texts({ study, ready }: { study: Choices; ready: boolean }) {
  const workbench = useWorkbench();
  const { tab, ...start } = viewChoices(workbench);
  const [kind, setKind] = useState<keyof typeof hints>("link");
  const [view, setView] = useState("workbench");
  const [edit, setEdit] = useState("all");
  const [askedTheme, setTheme] = useState<string>();
  const defaultTheme = kind === "iframe" ? "light" : "auto";
  const theme = askedTheme ?? defaultTheme;
  const hostedAt = useMemo(() => remembered("localStorage", "roughcut-hosted-at"), []);
  const [copied, setCopied] = useState<string>();

  const isLocal =
    location.protocol === "file:" || /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
  const address = (isLocal && siteAddress(hostedAt.value)) || ownAddress();
  const embedded = {
    view,
    tab: view === "workbench" ? tab : undefined,
    edit: edit === "all" ? undefined : edit,
    theme: theme === defaultTheme ? undefined : theme,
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
        value={ready ? text : ""}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="share-copy">
        <p class="muted small">
          {study.data ? "The table is in this text. " : ""}
          {study.data && workbench.doc.value.secondTable ? "So is the second table. " : ""}
          Nothing is uploaded.
          {kind === "link" &&
            text.length > SAFE_LENGTH &&
            ` At ${formatCount(text.length)} characters, some mail programs will cut it off.`}
        </p>
        <Button
          kind="primary"
          disabled={!ready}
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
            value={hostedAt.value}
            onChange={(typed) => (hostedAt.value = typed)}
          />
        </Notice>
      )}
    </>
  );
}
