import { useState } from "preact/hooks";
import type { Kit, RuleFigure, RuleOffer } from "../api/protocol";
import { ruleText } from "../powergrid/rules";
import { fuelTerm } from "../powergrid/words";
import { Button, Check, Dialog, NumberField, numbersIn, Select, TextField } from "../ui";
import type { Draft, Rule } from "./draft";
import type { Editing } from "./useDraft";
import { words } from "./words";

const USUAL_END = 17;

/** The example's figures, with this map's cities and regions in place of its own. */
function fitted({ example, figures }: RuleOffer, { cities, regions }: Draft): Rule {
  const names = cities.map(({ name }) => name);
  const own: Partial<Record<string, unknown>> = {
    city: names[0] ?? "",
    cities: names.slice(0, 2),
    regions: regions.slice(0, 1),
  };
  const value = ({ key, kind }: RuleFigure) => own[kind] ?? withoutRegions(example[key]);
  return { code: String(example.code), ...Object.fromEntries(figures.map((figure) => [figure.key, value(figure)])) };
}

function withoutRegions(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value, (key, item) => (key === "region" ? undefined : item)));
}

interface FigureProps {
  figure: RuleFigure;
  value: unknown;
  draft: Draft;
  onChange(value: unknown): void;
}

function Figure({ figure: { key, kind, least = 1, most = 60, among = [] }, value, draft, onChange }: FigureProps) {
  const label = words.maybe(`figure.${key}`) ?? key;
  const cities = draft.cities.map(({ name }) => name).sort();
  const names = kind === "regions" ? draft.regions : kind.startsWith("cit") ? cities : among;
  const title = (name: string) => (among.length > 0 ? fuelTerm(name) : name);
  if (kind === "whole" || kind === "plant")
    return <NumberField label={label} value={value as number} least={least} most={most} onChange={onChange} />;
  if (kind === "choice" || kind === "city")
    return (
      <Select label={label} value={value} choices={names.map((name) => [name, title(name)])} onChange={onChange} />
    );
  if (kind === "plants" || kind === "other") {
    const read = (text: string) => {
      try {
        onChange(kind === "plants" ? (numbersIn(text) ?? JSON.parse("")) : JSON.parse(text));
        return undefined;
      } catch {
        return words(kind === "plants" ? "figure.numbers" : "figure.json");
      }
    };
    const text = kind === "plants" && Array.isArray(value) ? value.join(", ") : JSON.stringify(value);
    return <TextField label={label} value={text} onChange={read} />;
  }
  const chosen = Array.isArray(value) ? value : [];
  return (
    <fieldset class="editor-choices">
      <legend class="caption">{label}</legend>
      {names.map((name) => (
        <Check
          key={name}
          checked={chosen.includes(name)}
          onChange={(on) => onChange(on ? [...chosen, name] : chosen.filter((other) => other !== name))}
        >
          {title(name)}
        </Check>
      ))}
    </fieldset>
  );
}

/** A rule from a file may have figures that its text cannot print. */
function explained(rule: Rule): string {
  try {
    return ruleText(rule, USUAL_END);
  } catch {
    return rule.code;
  }
}

export function Rules({ editing: { draft, change }, kit }: { editing: Editing; kit: Kit }) {
  const [choosing, setChoosing] = useState(false);
  const offerOf = (code: string) => kit.rules.find((offer) => offer.code === code);
  const add = (offer: RuleOffer) => {
    const needed = Object.entries(offer.tables).map(([key, table]) => [key, key === "entry_costs" ? {} : table]);
    change({
      ...draft,
      rules: [...draft.rules, fitted(offer, draft)],
      tables: { ...Object.fromEntries(needed), ...draft.tables },
    });
    setChoosing(false);
  };
  const remove = (index: number, code: string) => {
    const own = Object.keys(offerOf(code)?.tables ?? {});
    const tables = Object.fromEntries(Object.entries(draft.tables).filter(([key]) => !own.includes(key)));
    change({ ...draft, rules: draft.rules.toSpliced(index, 1), tables });
  };
  return (
    <>
      {draft.rules.length === 0 && <p class="soft">{words("rules.none")}</p>}
      {draft.rules.map((rule, index) => (
        <div key={index} class="card stack" data-rule={rule.code}>
          <div class="row editor-line">
            <p class="grow">{explained(rule)}</p>
            <Button kind="quiet" icon="trash" label={words("rule.remove")} onClick={() => remove(index, rule.code)} />
          </div>
          {offerOf(rule.code)?.figures.map((figure) => (
            <Figure
              key={figure.key}
              figure={figure}
              value={rule[figure.key]}
              draft={draft}
              onChange={(value) =>
                change({ ...draft, rules: draft.rules.with(index, { ...rule, [figure.key]: value }) })
              }
            />
          ))}
        </div>
      ))}
      <Button icon="plus" data-test="add-rule" disabled={draft.cities.length === 0} onClick={() => setChoosing(true)}>
        {words("rule.add")}
      </Button>
      {choosing && (
        <Dialog wide title={words("rule.add")} onClose={() => setChoosing(false)}>
          <p class="soft">{words("rule.add.note")}</p>
          {kit.rules.map((offer) => (
            <Button key={offer.code} class="editor-rule" data-offer={offer.code} onClick={() => add(offer)}>
              {explained(fitted(offer, draft))}
            </Button>
          ))}
        </Dialog>
      )}
    </>
  );
}
