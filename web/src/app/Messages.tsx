import { useEffect } from "preact/hooks";
import { useWorkbench } from "../state";
import type { Message } from "../state/messages";
import { Button, Dialog } from "../ui";
import { Progress } from "../ui/Result";

const SHOWN_MS = 6000;

export function Messages() {
  const { messages, shownText, intake } = useWorkbench();
  const shown = shownText.value;
  return (
    <>
      <div class="toasts" role="status">
        {intake.reading.value && <Progress label="Reading the table" onCancel={intake.cancel} />}
        {messages.value.map((message) => (
          <Toast key={message} message={message} />
        ))}
      </div>
      {shown && (
        <Dialog title={shown.title} onClose={() => (shownText.value = undefined)}>
          <textarea
            aria-label={shown.title}
            readOnly
            rows={14}
            wrap="off"
            value={shown.text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}

function Toast({ message }: { message: Message }) {
  const workbench = useWorkbench();
  const { text, tone, action } = message;
  const dismiss = () => workbench.dismiss(message);

  // A passing message is about the work as it was: its action must not outlive the next change.
  useEffect(() => {
    if (tone === "error") return;
    const timer = setTimeout(dismiss, SHOWN_MS);
    const about = workbench.doc.peek();
    const stop = workbench.doc.subscribe((doc) => doc === about || dismiss());
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [message]);

  return (
    <div class={`toast ${tone ?? ""}`}>
      <span>{text}</span>
      {action && (
        <Button
          kind="link"
          onClick={() => {
            dismiss();
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <Button icon="close" label="Dismiss" onClick={dismiss} />
    </div>
  );
}
