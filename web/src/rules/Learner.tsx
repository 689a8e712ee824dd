import { ruleMethods } from "roughcut";
import { methods } from "../methods";
import { NumberField, Select } from "../ui";
import { useSetting } from "./settings";

type Name = Parameters<ReturnType<typeof useSetting>>[0];
type Bound<T> = { value: T; onChange(value: T): void };

/** The choice of learner, and the settings that are its own. */
export function Learner() {
  const setting = useSetting();
  const { term, fields = [] } = methods[setting("method").value];
  return (
    <div class="fields">
      <Select
        label="Learner"
        term={term}
        {...setting("method")}
        options={ruleMethods.map((name) => [name, methods[name].label] as const)}
      />
      {fields.map(({ name, options, range, ...field }) =>
        options ? (
          <Select key={name} {...field} options={options} {...(setting(name as Name) as Bound<string>)} />
        ) : (
          <NumberField key={name} {...field} {...range} {...(setting(name as Name) as Bound<number>)} />
        ),
      )}
    </div>
  );
}
