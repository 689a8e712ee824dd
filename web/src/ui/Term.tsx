import type { ComponentChildren } from "preact";
import { glossary, type TermName } from "./glossary";
import { Icon } from "./Icon";
import { Floating, useTrigger } from "./Popover";

/** Words that explain themselves when pressed. With no children, a small mark to put after a label. */
export function Term({ name, children }: { name: TermName; children?: ComponentChildren }) {
  const { anchor, close, trigger } = useTrigger();
  return (
    <>
      <button
        type="button"
        class={children ? "term" : "term-mark"}
        aria-label={children ? undefined : "Explain"}
        title={glossary[name]}
        {...trigger}
      >
        {children ?? <Icon name="info" />}
      </button>
      {anchor && (
        <Floating anchor={anchor} label={name} class="term-note" onClose={close}>
          <b>{name}</b>
          {glossary[name]}
        </Floating>
      )}
    </>
  );
}
