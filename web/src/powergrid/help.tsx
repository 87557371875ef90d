import type { HelpPage } from "../family";
import { classes } from "../ui";
import { FuelIcon } from "./art/FuelIcon";
import { isSoldTo, type Market, marketsOf, rowOf } from "./market/rows";
import { Legend, Points, Prose, RuleList, SampleCard } from "./Prose";
import { changes, hasRule, rulesAbout, rulesOf, type Topic } from "./rules";
import type { Table } from "./types";
import { fuelTitle, t } from "./words";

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

function Refills({ table, title, rates }: { table: Table; title: string; rates: Record<string, number[]> }) {
  const steps = table.view.first_game || hasRule(table, "two_passes") ? [1] : [1, 2, 3];
  return (
    <>
      <h3>{title}</h3>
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
          {Object.entries(rates).map(([fuel, byStep]) => (
            <tr key={fuel}>
              <th scope="row">
                <FuelIcon fuel={fuel} /> {fuelTitle(fuel)}
              </th>
              {steps.map((step) => (
                <td key={step} class={classes(step === table.view.step && "pg-deciding")}>
                  {byStep[step - 1]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function Resupply({ table }: { table: Table }) {
  const { resupply, north, uranium_demand } = table.components;
  const title = (market: Market) => t("help.resupply") + (market ? `: ${t(`market.${market}`)}` : "");
  const sold = (market: Market, rates: Record<string, number[]>) =>
    Object.fromEntries(Object.entries(rates).filter(([fuel]) => rowOf(table, fuel, market) && !isSoldTo(table, fuel)));
  return (
    <>
      {marketsOf(table).map((market) => {
        const rates = sold(market, north && market === "north" ? north.resupply : resupply);
        return <Refills key={market} table={table} title={title(market)} rates={rates} />;
      })}
      {uranium_demand && <Refills table={table} title={t("help.demand")} rates={{ uranium: uranium_demand }} />}
    </>
  );
}

/** What this board does otherwise, beside the usual rule. */
function Otherwise({ table, topics }: { table: Table; topics: Topic[] }) {
  const rules = rulesAbout(table, ...topics);
  if (!rules.length) return null;
  return (
    <div class="note">
      <h3>{t("help.otherwise")}</h3>
      <RuleList table={table} rules={rules} />
    </div>
  );
}

function phasePage(table: Table, phase: (typeof PHASES)[number]): HelpPage {
  const body = (
    <>
      {phase === "auction" && <SampleCard table={table} />}
      <Prose table={table} text={`help.${phase}`} />
      <Otherwise table={table} topics={[phase]} />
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
      {table.components.step2_at !== null && <Prose table={table} text="help.steps" />}
      <Otherwise table={table} topics={["steps"]} />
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
  const rules = rulesOf(table.components);
  const body = rules.length ? <RuleList table={table} rules={rules} /> : <p>{t("help.no_special")}</p>;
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
  const house = changes(table.components);
  const pages = [
    overview(table),
    ...PHASES.map((phase) => phasePage(table, phase)),
    { id: "tables", title: t("help.tables"), body: tables },
    specialRules(table),
    ...(house.length ? [{ id: "house", title: t("house.title"), body: <Points paragraphs={house} /> }] : []),
  ];
  const now = table.view.phase === "setup" ? "special" : table.view.phase;
  return [...pages.filter(({ id }) => id === now), ...pages.filter(({ id }) => id !== now)];
}
