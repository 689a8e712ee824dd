import { type RuleMethod, votingMethods } from "roughcut";
import { methods } from "../methods";
import { NumberField, Select } from "../ui";
import { useSetting } from "./settings";

type Name = Parameters<ReturnType<typeof useSetting>>[0];
type Bound<T> = { value: T; onChange(value: T): void };

/** A method's own settings, after the choice among the learners of voting rules if it is one of them. */
export function Learner({ method }: { method: RuleMethod }) {
  const setting = useSetting();
  const { term, fields = [] } = methods[method];
  return (
    <div class="fields">
      {methods[method].panels?.includes("learner") && (
        <Select
          label="Learner"
          term={term}
          {...setting("method")}
          value={method}
          options={votingMethods.map((name) => [name, methods[name].label] as const)}
        />
      )}
      {fields.map(({ name, options, range, unset, ...field }) => {
        if (options)
          return (
            <Select key={name} {...field} options={options} {...(setting(name as Name) as Bound<string>)} />
          );
        const bound = setting(name as Name) as Bound<number | undefined>;
        return <NumberField key={name} {...field} {...range} {...bound} unset={unset} />;
      })}
    </div>
  );
}
