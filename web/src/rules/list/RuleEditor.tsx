import { conditionsOf, type ListedRule, type Study } from "roughcut";
import { Button, Select } from "../../ui";
import { ConditionEditor, useFirstCondition } from "./ConditionEditor";

interface Props {
  rule: ListedRule;
  study: Study;
  /** Changes with the same `coalesce` key are undone as one. */
  onChange(rule: ListedRule, coalesce?: string): void;
  onMoveUp?(): void;
  onMoveDown?(): void;
  onDelete(): void;
}

/** One rule's conditions, decision and place. A rule that is changed is pinned, so that learning again keeps it. */
export function RuleEditor({ rule, study, onChange, onMoveUp, onMoveDown, onDelete }: Props) {
  const firstCondition = useFirstCondition(study);
  const { conditions, decision, pinned } = rule;
  const change = (part: Partial<ListedRule>, coalesce?: string) =>
    onChange({ ...rule, ...part, pinned: true }, coalesce);
  const columns = conditionsOf(study);
  const unused = columns.find(({ name }) => conditions.every(({ attribute }) => attribute !== name));
  const isLast = conditions.length === 0;

  return (
    <fieldset class="rule-editor" aria-label="Edit the rule">
      {conditions.map((condition, at) => (
        <fieldset key={at} class="rule-editor-line" aria-label={`Condition ${at + 1}`}>
          <span class="muted">{at === 0 ? "If" : "and"}</span>
          <ConditionEditor
            {...{ condition, study }}
            onChange={(next, typing) =>
              change({ conditions: conditions.with(at, next) }, typing ? `value ${at}` : undefined)
            }
          />
          <Button
            icon="close"
            label="Remove the condition"
            disabled={conditions.length === 1}
            onClick={() => change({ conditions: conditions.toSpliced(at, 1) })}
          />
        </fieldset>
      ))}
      <div class="rule-editor-line">
        <span class="muted">then</span>
        <Select
          label="Decision"
          hideLabel
          options={study.concepts.slice(1).map(({ name }) => name)}
          value={decision}
          onChange={(name) => change({ decision: name })}
        />
      </div>
      <div class="row">
        {!isLast && (
          <Button
            icon="plus"
            kind="quiet"
            onClick={() => change({ conditions: [...conditions, firstCondition(unused ?? columns[0])] })}
          >
            Add a condition
          </Button>
        )}
        <span class="spacer" />
        <Button
          icon="pin"
          label="Pin the rule"
          aria-pressed={!!pinned}
          onClick={() => onChange({ ...rule, pinned: pinned ? undefined : true })}
        />
        {!isLast && (
          <>
            <Button icon="up" label="Move the rule up" disabled={!onMoveUp} onClick={onMoveUp} />
            <Button icon="down" label="Move the rule down" disabled={!onMoveDown} onClick={onMoveDown} />
            <Button icon="trash" label="Delete the rule" onClick={onDelete} />
          </>
        )}
      </div>
    </fieldset>
  );
}
