import type { HelpPage } from "../family";
import { classes } from "../ui";
import { FuelIcon } from "./art/FuelIcon";
import { Legend, Prose, SampleCard } from "./Prose";
import type { Table } from "./types";
import { ruleText, t } from "./words";

const PHASES = ["auction", "fuel", "build", "power"] as const;

function Income({ table }: { table: Table }) {
  return (
    <>
      <h3>{t("help.income")}</h3>
      <dl class="pg-income" data-test="income-table">
        {table.components.income.map((income, cities) => (
          <div key={income}>
            <dt>{cities}</dt>
            <dd>{income}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Resupply({ table }: { table: Table }) {
  const steps = table.view.first_game ? [1] : [1, 2, 3];
  return (
    <>
      <h3>{t("help.resupply")}</h3>
      <table class="sheet pg-resupply">
        <thead>
          <tr>
            <th scope="col">{t("phase.fuel")}</th>
            {steps.map((step) => (
              <th key={step} scope="col">
                {t("status.step", { step })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.components.fuels.map((fuel) => (
            <tr key={fuel}>
              <th scope="row">
                <FuelIcon fuel={fuel} /> {t(`fuel.${fuel}`)}
              </th>
              {steps.map((step) => (
                <td key={step} class={classes(step === table.view.step && "pg-deciding")}>
                  {table.components.resupply[fuel]?.[step - 1]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function phasePage(table: Table, phase: (typeof PHASES)[number]): HelpPage {
  const body = (
    <>
      {phase === "auction" && <SampleCard table={table} />}
      <Prose table={table} text={`help.${phase}`} />
      {phase === "fuel" && <Resupply table={table} />}
      {phase === "power" && <Income table={table} />}
    </>
  );
  return { id: phase, title: t(`phase.${phase}`), body };
}

function overview(table: Table): HelpPage {
  const body = (
    <>
      <Prose table={table} text="help.game" />
      {!table.view.first_game && <Prose table={table} text="help.steps" />}
      <Prose
        table={table}
        text={table.components.tie_breaks.includes("cities") ? "help.end_with_cities" : "help.end"}
      />
      <Legend />
    </>
  );
  return { id: "game", title: t("help.game_title"), body };
}

function specialRules(table: Table): HelpPage {
  const paragraphs = table.components.rules.flatMap(({ code }) => ruleText(table, code).split("\n"));
  const body = (paragraphs.length ? paragraphs : [t("help.no_special")]).map((text) => <p key={text}>{text}</p>);
  return { id: "special", title: t("help.special"), body };
}

/** The page about the present moment comes first. */
export function help(table: Table): HelpPage[] {
  const tables = (
    <>
      <Income table={table} />
      <Resupply table={table} />
    </>
  );
  const pages = [
    overview(table),
    ...PHASES.map((phase) => phasePage(table, phase)),
    { id: "tables", title: t("help.tables"), body: tables },
    specialRules(table),
  ];
  const now = table.view.phase === "setup" ? "special" : table.view.phase;
  return [...pages.filter(({ id }) => id === now), ...pages.filter(({ id }) => id !== now)];
}
