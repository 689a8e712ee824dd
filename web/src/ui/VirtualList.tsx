import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { formatCount } from "roughcut";
import { usePrinting } from "./usePrinting";

const PAGE = 40;
const MAX_PRINTED = 25 * PAGE;
/** How far outside the scrolling panel a page is still drawn, in pixels. */
const REACH = 600;

interface VirtualListProps<T> {
  items: readonly T[];
  label: string;
  /** A guess at an item's height in pixels. Items may differ, and may grow. */
  itemHeight: number;
  class?: string;
  children: (item: T, index: number) => ComponentChildren;
}

/** A list of any length that scrolls with its panel, and draws only the pages of items that are near the view. */
export function VirtualList<T>(props: VirtualListProps<T>) {
  const printing = usePrinting();
  const count = printing ? Math.min(props.items.length, MAX_PRINTED) : props.items.length;
  const starts = Array.from({ length: Math.ceil(count / PAGE) }, (_, page) => page * PAGE);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a ul cannot hold the pages
    <div role="list" aria-label={props.label} class={props.class}>
      {starts.map((start) => (
        <Page key={start} {...props} start={start} printing={printing} />
      ))}
      {count < props.items.length && <p class="muted">And {formatCount(props.items.length - count)} more.</p>}
    </div>
  );
}

function Page<T>({
  items,
  itemHeight,
  start,
  printing,
  children,
}: VirtualListProps<T> & { start: number; printing: boolean }) {
  const ref = useRef<HTMLDivElement>(null);
  const [inReach, setInReach] = useState(start === 0);
  const near = inReach || printing;
  const drawnHeight = useRef(0);

  useEffect(() => {
    const page = ref.current;
    if (!page || start === 0) return;
    const observer = new IntersectionObserver(
      (entries) => {
        const { isIntersecting, boundingClientRect } = entries[entries.length - 1];
        if (page.firstChild) drawnHeight.current = boundingClientRect.height;
        setInReach(isIntersecting || page.matches(":focus-within"));
      },
      { root: page.closest("[role=tabpanel], .scrolls"), rootMargin: `${REACH}px` },
    );
    observer.observe(page);
    return () => observer.disconnect();
  }, []);

  const height = drawnHeight.current || Math.min(PAGE, items.length - start) * itemHeight;
  return (
    <div ref={ref} style={{ height: near ? undefined : `${height}px` }}>
      {near &&
        items.slice(start, start + PAGE).map((item, offset) => (
          // biome-ignore lint/a11y/useSemanticElements: an li cannot sit in a page
          <div key={offset} role="listitem" aria-setsize={items.length} aria-posinset={start + offset + 1}>
            {children(item, start + offset)}
          </div>
        ))}
    </div>
  );
}
