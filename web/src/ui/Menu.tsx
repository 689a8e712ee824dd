import { Icon, type IconName } from "./Icon";
import { stepInRing } from "./keys";
import { Floating, TriggerButton, type TriggerProps, useTrigger } from "./Popover";

export type MenuItem =
  | { label: string; run: () => void; icon?: IconName; hint?: string; disabled?: boolean; checked?: boolean }
  | "separator";

interface ListProps {
  anchor: Element;
  label: string;
  items: MenuItem[];
  onClose: () => void;
}

export function MenuList({ items, ...floating }: ListProps) {
  function onKeyDown(event: KeyboardEvent) {
    const buttons = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>("button:enabled")];
    const at = buttons.indexOf(event.target as HTMLElement);
    const next = stepInRing(event.key, ["ArrowUp", "ArrowDown"], at, buttons.length);
    if (event.key === "Tab") floating.onClose();
    else if (next === undefined) return;
    else buttons[next]?.focus();
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <Floating {...floating} role="menu" class="menu" onKeyDown={onKeyDown}>
      {items.map((item) => {
        if (item === "separator") return <hr />;
        const icon = item.checked ? "check" : item.icon;
        const role = item.checked === undefined ? "menuitem" : "menuitemradio";
        return (
          <button
            key={item.label}
            type="button"
            {...{ role, "aria-checked": item.checked }}
            disabled={item.disabled}
            onClick={() => {
              floating.onClose();
              item.run();
            }}
          >
            {icon ? <Icon name={icon} /> : <span class="icon" />}
            {item.label}
            {item.hint && <small>{item.hint}</small>}
          </button>
        );
      })}
    </Floating>
  );
}

/** A button that opens a list of commands. */
export function Menu({ items, ...button }: TriggerProps & { items: MenuItem[] }) {
  const { anchor, close, trigger } = useTrigger();
  return (
    <>
      <TriggerButton {...button} {...trigger} aria-haspopup="menu" />
      {anchor && <MenuList anchor={anchor} label={button.label} items={items} onClose={close} />}
    </>
  );
}
