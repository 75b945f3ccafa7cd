// The first code that the page runs.

import { keepOffline } from "./host.ts";

async function start(root: HTMLElement) {
  const { startStudio } = await import("../app.tsx");
  root.replaceChildren();
  await startStudio(root);
  keepOffline();
}

start(document.getElementById("studio") as HTMLElement);
