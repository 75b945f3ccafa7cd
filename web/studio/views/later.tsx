// Views that a first sheet can do without, and that a host therefore sends only when they are shown.

import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Unreachable } from "../loading/engine.ts";
import { t } from "../messages/index.ts";
import { update } from "../store.ts";

export function later<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  let View: ComponentType<Props> | undefined;
  return (props: Props) => {
    const [, setIsLoaded] = useState(false);
    useEffect(() => {
      const show = (loaded: ComponentType<Props>) => {
        View = loaded;
        setIsLoaded(true);
      };
      const failure = { cause: new Unreachable(), advice: "advice.retry" } as const;
      const fail = () => update({ dialog: { name: "failed", title: t("retry"), failure } });
      if (!View) load().then(show, fail);
    }, []);
    return View ? <View {...props} /> : null;
  };
}
