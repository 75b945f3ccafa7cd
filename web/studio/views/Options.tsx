// The kinds of sheet and their options, as the engine's table lists them.

import { kindOf, settingsOf, valueOfOption } from "../actions/layouts.ts";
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

/** In a menu, this stands for leaving some help to the level. */
const BY_LEVEL = "level";

export function Ticks(props: {
  label: string;
  items: [string, string][];
  value: string[];
  onChange: (value: string[]) => void;
}) {
  const { label, items, value, onChange } = props;
  const toggle = (item: string, isOn: boolean) =>
    onChange(
      items.map(([name]) => name).filter((name) => (name === item ? isOn : value.includes(name))),
    );
  return (
    <fieldset class="ticks whole">
      <legend>{label}</legend>
      {items.map(([item, name]) => (
        <Checkbox
          key={item}
          label={name}
          value={value.includes(item)}
          onChange={(isOn) => toggle(item, isOn)}
        />
      ))}
    </fieldset>
  );
}

function Option({ option, settings }: { option: SheetOption; settings: Settings }) {
  const { name, control, usual } = option;
  const label = nameFor(`option.${name}`, name);
  const value = valueOfOption(option, settings);
  const set = (chosen: unknown) => choose({ [name]: chosen });
  const named = (items: [string, string][]) =>
    items.map(([item, english]): [string, string] => [
      item,
      nameFor(`option.${name}.${item}`, nameFor(`kind.${item}`, english)),
    ]);
  const followsLevel = usual !== null && settings.level !== "none";
  const menu = (items: [string, string][], read: (item: string) => unknown) => (
    <Menu
      label={label}
      items={followsLevel ? [[BY_LEVEL, t("option.byLevel")], ...items] : items}
      value={String(value ?? BY_LEVEL)}
      onChange={(item) => set(item === BY_LEVEL ? undefined : read(item))}
    />
  );
  switch (control.type) {
    case "flag":
      if (followsLevel)
        return menu(
          [
            ["true", t("option.yes")],
            ["false", t("option.no")],
          ],
          (item) => item === "true",
        );
      // What is back as it usually is, is left to any level again.
      return (
        <Checkbox
          label={label}
          value={value === true}
          onChange={(isOn) => set(isOn === usual ? undefined : isOn)}
        />
      );
    case "text":
      return (
        <div class="written">
          <Field label={label}>
            <input
              dir="auto"
              maxLength={control.most}
              value={String(value)}
              onInput={(event) => choose({ [name]: event.currentTarget.value }, name)}
            />
          </Field>
        </div>
      );
    case "number": {
      const length = control.most - control.least + 1;
      const numbers = Array.from({ length }, (_, at) => String(control.least + at));
      return menu(
        numbers.map((number) => [number, number]),
        Number,
      );
    }
    case "menu":
      return menu(named(control.items), String);
    case "ticks": {
      // Until it is chosen, the name line is the style's.
      const ticked = (value as string[] | null) ?? (settings.style === "gift" ? [] : ["name"]);
      return <Ticks label={label} items={named(control.items)} value={ticked} onChange={set} />;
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
