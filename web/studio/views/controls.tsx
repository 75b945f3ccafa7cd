// Pieces that several screens use.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { DOUBLE_TAP_MILLISECONDS } from "../../player/dom.js";
import { explain } from "../messages/failures.ts";
import { t } from "../messages/index.ts";
import { type Failure, update } from "../store.ts";

const ICONS = {
  close: "M6 6l12 12M18 6L6 18",
  undo: "M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3",
  again: "M20 12a8 8 0 11-2.5-5.8M19 3v4.5h-4.5",
  photo: "M4 5h16v14H4zM4 16l5-5 4 4 3-3 4 4M15.5 8.5v.1",
  list: "M4 6h14M4 11h14M4 16h7M18 15v6M15 18h6",
  download: "M12 4v11M8 11l4 4 4-4M5 19h14",
};
/** The second half of a double tap lands within this distance of the first. */
const DOUBLE_TAP_PIXELS = 20;

let lastPress = { time: Number.NEGATIVE_INFINITY, x: 0, y: 0 };

/** A handler that ignores the second half of a double tap, which lands on whatever moved there. */
export function once(act: () => void) {
  return ({ detail, timeStamp: time, clientX: x, clientY: y }: MouseEvent) => {
    const isNear = Math.hypot(x - lastPress.x, y - lastPress.y) < DOUBLE_TAP_PIXELS;
    const isPointer = detail > 0;
    if (isPointer && isNear && time - lastPress.time < DOUBLE_TAP_MILLISECONDS) return;
    lastPress = { time, x, y };
    act();
  };
}

interface ButtonProps {
  children: ComponentChildren;
  onClick: (event: MouseEvent) => void;
  class?: string;
  disabled?: boolean;
  "aria-label"?: string;
  "aria-expanded"?: boolean;
}

export function Button(props: ButtonProps) {
  return <button type="button" {...props} />;
}

interface ToolProps {
  icon: keyof typeof ICONS;
  label: string;
  onClick: (event: MouseEvent) => void;
  disabled?: boolean;
}

/** A button that shows only an icon. */
export function Tool({ icon, label, ...rest }: ToolProps) {
  return (
    <button type="button" class={`tool ${icon}`} title={label} aria-label={label} {...rest}>
      <svg class={`icon ${icon}`} viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is its child.
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

/** `items` are values with their names. */
export function Menu(props: ChoiceProps<string> & { items: [string, string][] }) {
  return (
    <Field label={props.label}>
      <select value={props.value} onChange={(event) => props.onChange(event.currentTarget.value)}>
        {props.items.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function Checkbox({ label, value, onChange }: ChoiceProps<boolean>) {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface FileButtonProps {
  label: string;
  /** It is given the first file, and then all that were chosen. */
  onFile: (file: File, all: File[]) => void;
  takesSeveral?: boolean;
  class?: string;
}

export function FileButton({ label, onFile, takesSeveral, ...rest }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const take = (chooser: HTMLInputElement) => {
    if (chooser.files?.[0]) onFile(chooser.files[0], [...chooser.files]);
    chooser.value = "";
  };
  return (
    <>
      <Button onClick={() => input.current?.click()} {...rest}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        multiple={takesSeveral}
        hidden
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}

/** Copying the text of a field. `said` is what came of that, for as long as the text is the same. */
export function useCopying<T extends HTMLInputElement | HTMLTextAreaElement>(text = "") {
  const field = useRef<T>(null);
  const [last, setLast] = useState({ text: "", said: "" });
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, said: t("share.copied") });
    } catch {
      setLast({ text, said: t("share.selected") });
    }
  };
  return { field, copy, said: last.text === text ? last.said : "" };
}

export function closeDialog() {
  update({ dialog: undefined });
}

interface ModalProps {
  title: string;
  children?: ComponentChildren;
  class?: string;
  onClose?: () => void;
}

/** A box over the page, for as long as it is drawn. */
export function Modal({ title, children, onClose = closeDialog, ...rest }: ModalProps) {
  const box = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = box.current;
    dialog?.showModal();
    // Closing it gives the focus back to whatever opened it.
    return () => dialog?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it too.
    <dialog
      ref={box}
      aria-label={title}
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onClick={(event) => event.target === box.current && once(onClose)(event)}
      {...rest}
    >
      <div>
        <h2 dir="auto">{title}</h2>
        {children}
        <Tool icon="close" label={t("close")} onClick={onClose} />
      </div>
    </dialog>
  );
}

export function Explanation({ failure }: { failure: Failure }) {
  const { cause, advice, detail } = explain(failure);
  return (
    <div class="text" role="alert">
      {cause && <p dir="auto">{cause}</p>}
      <p>{advice}</p>
      {detail && (
        <details>
          <summary>{t("error.inEnglish")}</summary>
          <p lang="en" dir="ltr">
            {detail}
          </p>
        </details>
      )}
    </div>
  );
}

/** A page as the engine drew it. */
export function Drawing({ svg }: { svg: string }) {
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const drawing = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    drawing.setAttribute("preserveAspectRatio", "xMidYMin");
    holder.current?.replaceChildren(drawing);
  }, [svg]);
  // The engine has put each piece of text in its place, and its order is not the studio's to change.
  return <span class="paper" dir="ltr" ref={holder} />;
}
