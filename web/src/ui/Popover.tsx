import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, type ButtonProps } from "./Button";

const MARGIN = 8;
const GAP = 4;

/** Puts `box` under `anchor`, or over it when only that fits, and keeps it inside the window. */
export function placeBeside(box: HTMLElement, anchor: DOMRect): void {
  const { clientWidth } = document.documentElement;
  const lowest = innerHeight - box.offsetHeight - MARGIN;
  const above = anchor.top - GAP - box.offsetHeight;
  const top = anchor.bottom + GAP > lowest && above >= MARGIN ? above : Math.min(anchor.bottom + GAP, lowest);
  const fitsRight = anchor.left + box.offsetWidth + MARGIN <= clientWidth;
  box.style.top = `${Math.max(MARGIN, top)}px`;
  box.style.left = `${Math.max(MARGIN, fitsRight ? anchor.left : anchor.right - box.offsetWidth)}px`;
}

interface FloatingProps {
  anchor: Element;
  label: string;
  role?: "dialog" | "menu";
  class?: string;
  onClose: () => void;
  onKeyDown?: (event: KeyboardEvent) => void;
  children: ComponentChildren;
}

/** A box beside `anchor`, shown while it is rendered. Escape or a click outside closes it, and the focus goes back. */
export function Floating({ anchor, label, role = "dialog", class: extra = "", ...props }: FloatingProps) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = ref.current as HTMLDivElement;
    const root = box.getRootNode() as Document | ShadowRoot;
    const before = root.activeElement as HTMLElement | null;
    const at = anchor.getBoundingClientRect();
    box.showPopover();
    placeBeside(box, at);
    (box.querySelector<HTMLElement>("[role^=menuitem]:enabled") ?? box).focus({ preventScroll: true });
    const observer = new ResizeObserver(() => placeBeside(box, at));
    observer.observe(box);
    return () => {
      observer.disconnect();
      const now = root.activeElement;
      if (!now || now === document.body || box.contains(now)) before?.focus({ preventScroll: true });
    };
  }, [anchor]);

  return (
    <div
      ref={ref}
      popover="auto"
      class={`floating ${extra}`}
      tabIndex={-1}
      {...{ role: role as "dialog", "aria-label": label, onKeyDown: props.onKeyDown }}
      onToggle={(event) => event.newState === "closed" && props.onClose()}
    >
      {props.children}
    </div>
  );
}

/** The state of a button that opens a `Floating`. */
export function useTrigger() {
  const [anchor, setAnchor] = useState<Element>();
  // A press on the button first closes the open box, as any press outside does; its click must not open it again.
  const wasOpen = useRef(false);
  return {
    anchor,
    close: () => setAnchor(undefined),
    trigger: {
      "aria-expanded": anchor !== undefined,
      onPointerDown: () => {
        wasOpen.current = anchor !== undefined;
      },
      onClick: (event: MouseEvent) => {
        setAnchor(anchor || wasOpen.current ? undefined : (event.currentTarget as Element));
        wasOpen.current = false;
      },
    },
  };
}

export interface TriggerProps extends Pick<ButtonProps, "icon" | "kind" | "disabled" | "class"> {
  label: string;
  /** Shows only the icon. */
  hideLabel?: boolean;
}

export function TriggerButton({ label, hideLabel, ...rest }: TriggerProps & ButtonProps) {
  return hideLabel ? <Button label={label} {...rest} /> : <Button {...rest}>{label}</Button>;
}

/** A button that opens a small panel. */
export function Popover({ children, ...button }: TriggerProps & { children: ComponentChildren }) {
  const { anchor, close, trigger } = useTrigger();
  return (
    <>
      <TriggerButton {...button} {...trigger} aria-haspopup="dialog" />
      {anchor && (
        <Floating anchor={anchor} label={button.label} onClose={close} class="stack">
          {children}
        </Floating>
      )}
    </>
  );
}
