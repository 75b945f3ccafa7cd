// Small pictures of sheets and grids.

import { useLayoutEffect, useRef } from "preact/hooks";
import { picture } from "../../player/picture.js";
import type { SheetKind } from "../protocol.ts";

/** A little grid's side, and where it starts on a sheet that is 40 wide and 52 high. */
const SQUARE = 6;
const LEFT = 5;
const TOP = 8;
const CROSSING_WORDS = [".X...", "ABCDE", ".X..X", ".X..X"];
const HIDDEN_WORDS = ["KWEAT", "ABCDE", "PLINO", "ECAUM"];

function squaresOf(rows: string[]) {
  return rows.flatMap((row, y) => [...row].map((letter, x) => ({ letter, x, y })));
}

function LittleGrid({ squares }: Pick<SheetKind, "squares">) {
  const isHidden = squares === "lettered";
  const used = squaresOf(isHidden ? HIDDEN_WORDS : CROSSING_WORDS).filter(
    ({ letter }) => letter !== ".",
  );
  return (
    <g transform={`translate(${LEFT} ${TOP}) scale(${SQUARE})`}>
      {isHidden && <rect class="lit" y={1} width={5} height={1} rx={0.5} />}
      {used.map(({ letter, x, y }) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
          {!isHidden && (
            <rect
              class={squares === "numbered" && y === 1 ? "lit" : "outlined"}
              width={1}
              height={1}
            />
          )}
          {(isHidden || (squares === "empty" && y === 1)) && (
            <text x={0.5} y={0.8}>
              {letter}
            </text>
          )}
        </g>
      ))}
    </g>
  );
}

/** The kinds that have no grid, each as a path. Any other is drawn as lines of writing. */
const FIGURES: Record<string, string> = {
  hangman:
    "M8 34h16M12 34V7h14v5a3 3 0 100 6 3 3 0 100-6m0 6v7l-3 5m3-5l3 5m-7-9h8M6 45h5m3 0h5m3 0h5m3 0h5",
  scramble:
    "M6 12l7-3 3 7-7 3zM23 9l8 2-2 8-8-2zM20 23v6m-3-3l3 3 3-3M6 34h28v9H6zm9.3 0v9m9.4-9v9",
  missing:
    "M5 24l4-12 4 12m-6.5-4h5M16 24h8M35 14a5.5 6 0 100 9M5 42h8M18 30v12h3a3 3 0 000-6 3 3 0 000-6zM27 42h8",
  match: "M5 12h7M5 26h7M5 40h7M28 12h7M28 26h7M28 40h7M15 12l10 28M15 26l10-14M15 40l10-14",
  bingo: "M6 12h28v28H6zM15.3 12v28M24.7 12v28M6 21.3h28M6 30.7h28M8 14l24 24",
  cards: "M6 8h22v16H6zM12 28h22v16H12zM11 16h12M17 36h12",
  pack: "M6 16h20v29H6zM10 16v-4h20v29h-4M14 12V8h20v29h-4M10 24h12M10 30h12M10 36h8",
};
const DENSE_GRID =
  "M8 8h24v24H8zM14 8v24M20 8v24M26 8v24M8 14h24M8 20h24M8 26h24M27 9h4v4h-4zm2 0v4M9 27h4v4H9zm2 0v4";
const WRITING =
  "M5 14h8M18 16h17M5 26h8M18 28h17M5 38h8M18 40h17M15.5 8v3m0 3v3m0 3v3m0 3v3m0 3v3m0 3v3";

/** A kind that has a grid is drawn from what the engine says of it. */
export function KindPicture({ kind }: { kind: SheetKind }) {
  const clues = "M5 38h13M5 42h11M5 46h13M22 38h13M22 42h13M22 46h9";
  const words = "M5 39h7M16 39h8M28 39h7M5 44h8M16 44h6M28 44h7";
  return (
    <svg class="little-sheet" viewBox="0 0 40 52" aria-hidden="true" direction="ltr">
      <rect class="leaf" x={0.5} y={0.5} width={39} height={51} rx={2} />
      {kind.squares ? (
        <>
          {kind.name === "newspaper" ? (
            <path class="figure" d={DENSE_GRID} />
          ) : (
            <LittleGrid squares={kind.squares} />
          )}
          <path class="lines" d={kind.clues === "unused" ? words : clues} />
        </>
      ) : (
        <path class="figure" d={FIGURES[kind.name] ?? WRITING} />
      )}
    </svg>
  );
}

/** A grid whose rows are parted by spaces, with # for a black square. */
export function GridPicture({ pattern }: { pattern: string }) {
  const rows = pattern.split(" ");
  return (
    <svg class="thumbnail" viewBox={`0 0 ${rows.length} ${rows.length}`} aria-hidden="true">
      {squaresOf(rows).map(({ letter, x, y }) => (
        <rect
          key={`${x} ${y}`}
          x={x}
          y={y}
          width={1}
          height={1}
          class={letter === "#" ? "dark" : undefined}
        />
      ))}
    </svg>
  );
}

/** The player's own drawing, complete. */
export function GamePicture({ isSnowman }: { isSnowman: boolean }) {
  const drawing = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => drawing.current?.replaceChildren(...picture(isSnowman, 1)), [isSnowman]);
  return <svg ref={drawing} class="drawing" viewBox="0 0 100 100" aria-hidden="true" />;
}
