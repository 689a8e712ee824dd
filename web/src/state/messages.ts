import { signal } from "@preact/signals";

export interface Message {
  text: string;
  /** An error stays until it is dismissed; anything else leaves by itself. */
  tone?: "error";
  action?: { label: string; run: () => void };
}

const MAX_MESSAGES = 3;

export function createMessages() {
  const messages = signal<Message[]>([]);

  function say(text: string, options: Omit<Message, "text"> = {}): Message {
    const errors = messages.peek().filter((old) => old.tone === "error" && old.text !== text);
    const message = { text, ...options };
    messages.value = [...errors, message].slice(-MAX_MESSAGES);
    return message;
  }

  return {
    messages,
    /** Text shown in a dialog to be selected by hand, for hosts that block downloads and the clipboard. */
    shownText: signal<{ title: string; text: string }>(),
    say,
    fail(error: unknown): void {
      say(error instanceof Error ? error.message : String(error), { tone: "error" });
    },
    dismiss(message: Message): void {
      messages.value = messages.peek().filter((other) => other !== message);
    },
  };
}
