// The kinds of sheet and their options, as the engine's table lists them.

import { kindOf, settingsOf } from "../actions/layouts.ts";
import { choose } from "../actions/lists.ts";
import { nameFor, t } from "../messages/index.ts";
import type { Catalogue, Settings, SheetKind, SheetOption } from "../protocol.ts";
import { Checkbox, Field, Menu } from "./controls.tsx";
import { KindPicture } from "./pictures.tsx";

export function Kinds({ catalogue, chosen }: { catalogue?: Catalogue; chosen?: SheetKind }) {
  return (
    <div class="kinds" role="radiogroup" aria-label={t("sheet.kind")}>
      {catalogue?.kinds.map((kind) => (
        <label key={kind.name} class={kind === chosen ? "picked" : undefined}>
          <input
            type="radio"
            name="kind"
            checked={kind === chosen}
            onChange={() => choose({ kind: kind.name })}
          />
          <KindPicture kind={kind} />
          <span>{nameFor(`kind.${kind.name}`, kind.label)}</span>
        </label>
      ))}
    </div>
  );
}

function Option({ option, settings }: { option: SheetOption; settings: Settings }) {
  const { name, control } = option;
  const label = nameFor(`option.${name}`, name);
  const value = settings[name];
  const set = (chosen: unknown) => choose({ [name]: chosen });
  switch (control.type) {
    case "flag":
      return <Checkbox label={label} value={value === true} onChange={set} />;
    case "text":
      return (
        <div class="whole">
          <Field label={label}>
            <input
              dir="auto"
              value={String(value)}
              onInput={(event) => choose({ [name]: event.currentTarget.value }, name)}
            />
          </Field>
        </div>
      );
    case "number": {
      const length = control.most - control.least + 1;
      const numbers = Array.from({ length }, (_, at) => String(control.least + at));
      const items = numbers.map((number): [string, string] => [number, number]);
      return (
        <div class="half">
          <Menu
            label={label}
            items={items}
            value={String(value)}
            onChange={(number) => set(Number(number))}
          />
        </div>
      );
    }
    case "menu": {
      const items = control.items.map(([item, usual]): [string, string] => {
        return [item, nameFor(`option.${name}.${item}`, usual)];
      });
      return <Menu label={label} items={items} value={String(value)} onChange={set} />;
    }
  }
}

export function Options(props: { catalogue: Catalogue; chosen: Partial<Settings> }) {
  const settings = settingsOf(props.chosen, props.catalogue);
  return (
    <div class="fields options">
      {kindOf(props.chosen, props.catalogue).options.map((option) => (
        <Option key={option.name} option={option} settings={settings} />
      ))}
    </div>
  );
}
