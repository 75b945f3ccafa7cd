// What `web/pack.js` puts into the code as it packs it.

/** The worker's code, as text. */
declare const WORKER: string;

/** The address of each part, by its name. The one file has none, since it holds everything. */
declare const PARTS: Record<string, string> | null;

/** The library's table of kinds, for reading a link without the library. */
declare const KINDS: PlayedKind[];
type PlayedKind = Omit<import("../protocol.ts").SheetKind, "options">;

declare const IS_SITE: boolean;

/** The versions in `packing/oldest.js`, in words. */
declare const TO_PLAY: string;
declare const TO_MAKE: string;

/** What `browser-check.js` leaves for the scripts that follow it. */
declare var blanksBrowser: {
  isUsable: boolean;
  /** Whether the studio can run. If it cannot, the page says why. */
  checkForStudio(): boolean;
  tellUnloaded(): void;
};

/** What wasm-bindgen makes of `web/engine`. */
declare module "engine" {
  export default function load(options: {
    module_or_path: BufferSource;
  }): Promise<{ memory: WebAssembly.Memory }>;
  export function watch_parts(): void;
  export class Engine {
    ask(request: string, bytes: Uint8Array): string;
    take_bytes(): Uint8Array<ArrayBuffer>;
  }
}

/** The facts of `data/languages.txt` and `data/page.txt`. */
declare module "languages" {
  /** Each language's code and the facts about its letters, English first. */
  export const alphabets: Record<string, Record<string, string | undefined>>;
  export const loaders: Record<string, () => Promise<import("./link/language.ts").Phrases>>;
}

declare module "*.txt" {
  const text: string;
  export default text;
}
