import type { ComponentChildren } from "preact";
import type { HelpPage } from "../../family";
import { EffectSign } from "../panels/cards";
import { effectText, t } from "../text";
import type { Components, Table } from "../types";
import { Entry, Prose, SignLegend, TileLegend } from "./legend";

const PHASES = ["action", "move", "build", "join"] as const;
const ORDER_EFFECTS = ["line", "clear", "co2", "shift", "swap"] as const;

const page = (id: string, title: string, body: ComponentChildren) => ({
  id,
  title,
  body: <div class="stack">{body}</div>,
});

export function help({ view, components }: Table): HelpPage[] {
  const now = PHASES.filter((phase) => phase === view.phase);
  const phaseRules = (phase: (typeof PHASES)[number]) => <Prose id={`rules.${phase}`} components={components} />;
  const whole = [
    <Prose key="goal" id="rules.goal" components={components} />,
    ...PHASES.flatMap((phase) => [<h3 key={phase}>{t(`phase.${phase}`)}</h3>, phaseRules(phase)]),
  ];
  return [
    ...now.map((phase) => page("now", t(`phase.${phase}`), phaseRules(phase))),
    page("tiles", t("help.tiles"), <TileLegend components={components} />),
    page("signs", t("help.signs"), <SignLegend components={components} />),
    page("scoring", t("help.scoring"), <Prose id="rules.scoring" components={components} />),
    ...(components.modules.length > 0 ? [page("modules", t("help.modules"), <Modules components={components} />)] : []),
    page("game", t("help.game"), whole),
  ];
}

function Modules({ components }: { components: Components }) {
  return (
    <>
      {(components.modules as (1 | 2 | 3)[]).map((module) => (
        <Prose key={module} id={`rules.module_${module}`} components={components} />
      ))}
      {components.modules.includes(2) && (
        <ul class="plain fe-legend">
          {ORDER_EFFECTS.map((effect) => (
            <Entry key={effect} sign={<EffectSign effect={effect} />}>
              {effectText(effect, components)}
            </Entry>
          ))}
        </ul>
      )}
    </>
  );
}
