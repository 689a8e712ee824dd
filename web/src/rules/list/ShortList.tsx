import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  agree,
  conditionsOf,
  type Found,
  isFixedList,
  type ListedRule,
  type ListTest,
  plural,
  type SearchSettings,
  type Study,
} from "roughcut";
import { type Outcome, useWorkbench } from "../../state";
import { Button, Notice, Term } from "../../ui";
import { Shortfalls } from "../SearchSteps";
import { useOpenRows } from "../useOpenRows";
import { useFirstCondition } from "./ConditionEditor";
import { listShown, moved } from "./edits";
import { LengthChart } from "./LengthChart";
import { ListLine } from "./ListLine";
import { RuleEditor } from "./RuleEditor";

interface Props {
  study: Study;
  settings: SearchSettings;
  found?: Found;
  /** Whether `found` is of these settings. */
  current: boolean;
  test: Outcome<ListTest>;
}

/** The short list, in which any rule opens to show its rows and to be edited. */
export function ShortList({ study, settings, found, current, test }: Props) {
  const { doc, editRules, editable } = useWorkbench();
  const firstCondition = useFirstCondition(study);
  const list = listShown(settings, found?.rules);
  const fixed = isFixedList(settings);
  // While a learned list is out of date, an edit would fix the old one.
  const canEdit = editable.value.settings && (fixed || current);
  const [open, setOpen] = useState<number>();
  const [dragged, setDragged] = useState<number>();
  const focusOn = useFocusAfterEdit();

  useOpenRows(current && open !== undefined ? found?.taken[open]?.rows : undefined, () => setOpen(undefined));

  function save(ruleList: ListedRule[], coalesce?: string): void {
    editRules({ method: "list", ruleList, relearn: undefined }, { coalesce });
  }
  function move(from: number, to: number): void {
    const next = moved(list, from, to);
    if (!next) return;
    save(next);
    if (open !== undefined) setOpen(next.indexOf(list[open]));
    focusOn.place(to);
  }
  function remove(place: number): void {
    if (place === list.length - 1) return;
    save(list.toSpliced(place, 1));
    setOpen(undefined);
    focusOn.place(place);
  }
  function write(): void {
    const conditions = [firstCondition(conditionsOf(study)[0])];
    save([{ conditions, decision: list[0].decision, pinned: true }, ...list]);
    setOpen(0);
    focusOn.place(0);
  }
  function relearn(): void {
    editRules({ relearn: true });
    setOpen(undefined);
  }
  function onKeyDown(event: KeyboardEvent, place: number): void {
    const step = event.altKey ? { ArrowUp: -1, ArrowDown: 1 }[event.key] : undefined;
    if (!canEdit || (!step && event.key !== "Delete")) return;
    event.preventDefault();
    if (step) move(place, place + step);
    else remove(place);
  }

  if (list.length === 0) return null;
  const hidden = (doc.value.rules.ruleList?.length ?? 0) - (settings.ruleList?.length ?? 0);
  const measured = found?.rules.length === list.length ? found : undefined;
  return (
    <div
      class="stack short-list"
      ref={focusOn.box}
      data-fixed={fixed || undefined}
      data-stale={!current || undefined}
    >
      {hidden > 0 && (
        <Notice tone="warning">
          {plural(hidden, "rule")} of yours {agree(hidden, "is", "are")} left out, for naming a column or a
          decision that the table does not use now. Another edit of the list drops{" "}
          {agree(hidden, "it", "them")}.
        </Notice>
      )}
      <div>
        <div class="rule-line rule-heads">
          <span>The first rule that matches decides.</span>
          <Term name="rows decided">Rows</Term>
          <Term name="accuracy">Right</Term>
          {!fixed && <Term name="unseen">Unseen</Term>}
        </div>
        <ol aria-label="Rules">
          {list.map((rule, place) => (
            <li
              key={place}
              class="rule"
              onDragOver={(event) =>
                dragged !== undefined && moved(list, dragged, place) && event.preventDefault()
              }
              onDrop={(event) => {
                event.preventDefault();
                if (dragged !== undefined) move(dragged, place);
              }}
            >
              <button
                type="button"
                class="rule-line"
                aria-expanded={place === open}
                aria-keyshortcuts={canEdit ? "Alt+ArrowUp Alt+ArrowDown Delete" : undefined}
                draggable={canEdit && place < list.length - 1}
                onDragStart={() => setDragged(place)}
                onDragEnd={() => setDragged(undefined)}
                onClick={() => setOpen(place === open ? undefined : place)}
                onKeyDown={(event) => onKeyDown(event, place)}
              >
                <ListLine
                  {...{ rule, place, study }}
                  seen={
                    measured && { rows: measured.taken[place].count, right: measured.rules[place].support }
                  }
                  unseen={fixed ? undefined : (test.value?.rules[place] ?? "pending")}
                />
              </button>
              {place === open && canEdit && (
                <RuleEditor
                  {...{ rule, study }}
                  onChange={(next, coalesce) =>
                    save(list.with(place, next), coalesce && `rule ${place} ${coalesce}`)
                  }
                  onMoveUp={moved(list, place, place - 1) && (() => move(place, place - 1))}
                  onMoveDown={moved(list, place, place + 1) && (() => move(place, place + 1))}
                  onDelete={() => remove(place)}
                />
              )}
            </li>
          ))}
        </ol>
      </div>
      {editable.value.settings && (
        <div class="row list-actions">
          <Button icon="plus" disabled={!canEdit} onClick={write}>
            Write a rule
          </Button>
          {fixed && list.some(({ pinned }) => pinned) && (
            <Button onClick={relearn}>Learn around the pinned rules</Button>
          )}
          {doc.value.rules.ruleList && (
            <Button kind="link" onClick={() => editRules({ ruleList: undefined, relearn: undefined })}>
              Discard my edits
            </Button>
          )}
        </div>
      )}
      {found && found.withoutRule.length > 0 && (
        <div class="muted small">
          <Shortfalls list={found.withoutRule} />
        </div>
      )}
      {!fixed && <LengthChart test={test} length={list.length} maxRules={settings.maxRules} />}
    </div>
  );
}

/** Lines are keyed by place, so the focus has to follow a rule that moves. */
function useFocusAfterEdit() {
  const box = useRef<HTMLDivElement>(null);
  const wanted = useRef<number>(undefined);
  useLayoutEffect(() => {
    if (wanted.current === undefined) return;
    box.current?.querySelectorAll<HTMLElement>("li > button")[wanted.current]?.focus();
    wanted.current = undefined;
  });
  return {
    box,
    place(place: number): void {
      wanted.current = place;
    },
  };
}
